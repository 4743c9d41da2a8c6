//! Result tables: those that the GM or an effect rolls on, and those that a game rolls on itself.

use dreadtable_proto::steps::Cause;

use crate::common::prelude::*;
use crate::dice::{Roller, formula};

pub(crate) fn roll_table(ctx: &mut Context, roll: &RollTable) -> Result<()> {
    let who = (!roll.character.trim().is_empty()).then(|| lookup::find(ctx, &roll.character)).transpose()?;
    let table = packs::result_table(ctx, input::required("table", &roll.table)?)?;
    roll_on(ctx, who.as_ref(), &table, input::within("modifier", roll.modifier, MODIFIER)?)
}

fn roll_total(ctx: &mut Context, who: Option<&Who>, table: &ResultTable, modifier: i32) -> Result<i32> {
    let formula = formula::parse(&table.formula)?.expr;
    let formula = if modifier == 0 { formula.to_string() } else { format!("{formula}{modifier:+}") };
    Ok(rolls::roll_formula(ctx, who, &format!("{formula} # {}", table.name))? as i32)
}

pub(crate) fn roll_on(ctx: &mut Context, who: Option<&Who>, table: &ResultTable, modifier: i32) -> Result<()> {
    let total = roll_total(ctx, who, table, modifier)?;
    read_row(ctx, who, table, total, Moment::Unspecified)
}

pub(crate) fn row_for(table: &ResultTable, total: i32) -> Option<&ResultRow> {
    table.rows.iter().rfind(|row| row.from <= total).or(table.rows.first())
}

/// The cause of what a row does, where nobody brings it about.
pub(crate) fn cause_of(who: &Who, table: &ResultTable) -> Cause {
    Cause { bearer: who.id.clone(), name: table.name.clone(), ..Cause::default() }
}

pub(crate) fn read_row(
    ctx: &mut Context,
    who: Option<&Who>,
    table: &ResultTable,
    total: i32,
    moment: Moment,
) -> Result<()> {
    let Some(row) = row_for(table, total) else { return Ok(()) };
    ctx.tell(report_row(who, row, Some(total)).moment(moment))?;
    who.zip(row.effect.as_ref()).map_or(Ok(()), |(who, effect)| effects::apply(ctx, who, effect, &cause_of(who, table)))
}

fn report_row(who: Option<&Who>, row: &ResultRow, total: Option<i32>) -> Report {
    let whom = who.map_or(String::new(), |who| format!("{}: ", who.name));
    let report = Report::dice("table-result", who).word("text", &row.text).fill("whom", whom);
    total.into_iter().fold(report, |report, total| report.number("total", total))
}

/// Of a foe's table the players learn only the row.
pub(crate) fn roll_for_effect(ctx: &mut Context, who: &Who, name: &str, cause: &Cause) -> Result<()> {
    let Some(table) = packs::referred(ctx, name, packs::table_or_kept)? else {
        return effects::tell_missing(ctx, who, name);
    };
    if !effects::amounts::has_a_result(ctx, who, [table.formula.as_str()], cause)? {
        return ctx.tell(Report::sheet("effect-failed", who));
    }

    let table = ResultTable { formula: effects::amounts::with_values(&table.formula, cause), ..table };
    let bearer = ctx.by_id(&cause.bearer)?.filter(|_| cause.secret && !table.formula.contains('@'));
    let total = ctx.secretly_if(cause.secret, |ctx| roll_total(ctx, bearer.as_ref().or(Some(who)), &table, 0))?;
    let Some(row) = row_for(&table, total) else { return Ok(()) };
    ctx.secretly_if(cause.hidden, |ctx| ctx.tell(report_row(Some(who), row, Some(total).filter(|_| !cause.secret))))?;
    row.effect.iter().for_each(|effect| effects::send_later(ctx, who, effect, cause));
    Ok(())
}

/// Gives a total, and the dice that make it.
type Throw = fn(&mut Roller) -> Result<(i32, Vec<Die>)>;

/// Throws the dice of a table that a game rolls on itself. `usual` throws them if the formula is still the book's.
pub(crate) fn throw(
    ctx: &mut Context,
    who: Option<&Who>,
    table: &ResultTable,
    roll: &mut Roll,
    (book_formula, usual): (&str, Throw),
) -> Result<i32> {
    let (total, dice) = if table.formula == book_formula {
        usual(&mut ctx.roller(who, &roll.label))?
    } else {
        let parts = who.map(|who| Ok::<_, Refusal>((ctx.part::<Sheet>(who)?, ctx.part::<Tracks>(who)?))).transpose()?;
        let value =
            |name: &str| Ok(parts.as_ref().and_then(|it| traits::formula_value(&it.0, &it.1, name).ok()).unwrap_or(0));
        let (total, dice) =
            formula::roll(&formula::parse(&table.formula)?.expr, &mut ctx.roller(who, &roll.label), &value)?;
        (total.clamp(-9999.0, 9999.0) as i32, dice)
    };
    roll.dice = dice;
    roll.total = f64::from(total);
    Ok(total)
}
