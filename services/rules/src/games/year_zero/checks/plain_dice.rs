//! Dice that are no skill roll and cannot be pushed: those of a hazard or of armour, and those for a table.

use dreadtable_proto::steps::Cause;

use crate::games::year_zero::prelude::*;

/// How often a table is rolled again for a row that does not apply. Only given faces can reach this limit.
const MAX_REROLLS: usize = 200;

/// The `builtIn` of a row that is no result.
pub(crate) const ROLL_AGAIN: &str = "roll-again";

/// Rolls six-sided dice under the label `roll-<what>`, and leaves it to the caller to tell the table.
pub(crate) fn roll(ctx: &mut Context, who: &Who, what: &str, scoring: Scoring, count: i32) -> Result<Roll> {
    let mut roll = ctx.new_roll(Some(who), ctx.narrator().label("roll", what), scoring);
    roll.dice = ctx.roller(Some(who), &roll.label).plain(count, false)?;
    if scoring == Scoring::Successes {
        roll.successes = score_sixes(&mut roll.dice);
    }
    Ok(roll)
}

/// Marks each six as a success, and counts them.
pub(crate) fn score_sixes(dice: &mut [Die]) -> i32 {
    dice.iter_mut().for_each(|die| die.successes = i32::from(die.total == 6));
    dice.iter().map(|die| die.successes).sum()
}

pub(crate) fn count_ones(roll: &Roll) -> i32 {
    roll.dice.iter().filter(|die| die.total == 1).count() as i32
}

/// Rolls a hazard's dice against a character, tells the table, and returns the number of sixes.
pub(crate) fn roll_hazard(ctx: &mut Context, who: &Who, what: &str, count: i32) -> Result<i32> {
    let roll = roll(ctx, who, what, Scoring::Successes, count)?;
    let report = Report::dice("hazard-rolled", Some(who)).word("hazard", what).number("successes", roll.successes);
    ctx.tell_roll(report.fill("dice", ctx.narrator().dice(&roll.dice)), &roll).map(|()| roll.successes)
}

/// Rolls a formula and tells the table. A formula that is only a number is not told.
pub(crate) fn total(ctx: &mut Context, who: Option<&Who>, what: &str, formula: &str) -> Result<i32> {
    if let Ok(number) = formula.parse() {
        return Ok(number);
    }
    let formula = format!("{formula} # {}", ctx.narrator().label("roll", what));
    Ok(rolls::roll_formula(ctx, who, &formula)? as i32)
}

/// Picks one of some things at random. With one or none, no die is rolled.
pub(crate) fn pick<T: Clone>(ctx: &mut Context, what: &str, things: &[T]) -> Result<Option<T>> {
    let face = if things.len() > 1 { total(ctx, None, what, &format!("1d{}", things.len()))? } else { 1 };
    Ok(things.get(face as usize - 1).cloned())
}

/// Rolls a formula until `result_for` gives something for its total.
pub(crate) fn roll_until<T>(
    ctx: &mut Context,
    who: Option<&Who>,
    (what, formula): (&str, &str),
    result_for: impl Fn(i32) -> Option<T>,
) -> Result<T> {
    for _ in 0..MAX_REROLLS {
        if let Some(result) = result_for(total(ctx, who, what, formula)?) {
            return Ok(result);
        }
    }
    refuse!(InvalidArgument, "TOO_MANY_DICE.table-rolled-most", limit = MAX_REROLLS)
}

/// Rolls on one of the game's tables until a row `applies`, and gives that row with the table's name. `None` if no row does.
pub(crate) fn roll_on_table(
    ctx: &mut Context,
    who: Option<&Who>,
    (what, id): (&str, &str),
    applies: impl Fn(&ResultRow) -> bool,
) -> Result<Option<(ResultRow, String)>> {
    let table = packs::games_table(ctx, id)?;
    let is_result = |row: &&ResultRow| row.built_in != ROLL_AGAIN && applies(row);
    if !table.rows.iter().any(|row| is_result(&row)) {
        return Ok(None);
    }
    let row = roll_until(ctx, who, (what, &table.formula), |total| tables::row_for(&table, total).filter(is_result))?;
    Ok(Some((row.clone(), table.name.clone())))
}

/// Applies the effect of a row that is nobody's doing to each of some characters.
pub(crate) fn apply_to_each(ctx: &mut Context, victims: &[Who], effect: Option<&Effect>, name: &str) {
    for (who, effect) in victims.iter().filter_map(|who| Some((who, effect?))) {
        effects::send_later(
            ctx,
            who,
            effect,
            &Cause { bearer: who.id.clone(), name: name.to_owned(), ..Cause::default() },
        );
    }
}
