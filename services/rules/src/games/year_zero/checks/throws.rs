//! The dice that the world rolls: those of a hazard, and those for a table.

use crate::games::year_zero::prelude::*;

/// So many results in a row that do not apply come only from given faces.
const MAX_REROLLS: usize = 200;

/// Rolls dice against a character, and counts the sixes.
pub(crate) fn sixes(ctx: &mut Context, who: &Who, what: &str, count: i32) -> Result<i32> {
    let mut roll = ctx.new_roll(Some(who), ctx.narrator().label("roll", what), Scoring::Successes);
    roll.dice = ctx.roller(Some(who), &roll.label).plain(count, false)?;
    roll.dice.iter_mut().for_each(|die| die.successes = i32::from(die.total == 6));
    roll.successes = roll.dice.iter().map(|die| die.successes).sum();
    let report = Report::dice("hazard-rolled", Some(who)).word("hazard", what).number("successes", roll.successes);
    ctx.tell_roll(report.fill("dice", ctx.narrator().dice(&roll.dice)), &roll).map(|()| roll.successes)
}

pub(crate) fn total(ctx: &mut Context, who: Option<&Who>, what: &str, formula: &str) -> Result<i32> {
    if let Ok(number) = formula.parse() {
        return Ok(number);
    }
    let formula = format!("{formula} # {}", ctx.narrator().label("roll", what));
    Ok(rolls::roll_formula(ctx, who, &formula)? as i32)
}

/// One of some things at random. With one or none, no die is needed.
pub(crate) fn pick<T: Clone>(ctx: &mut Context, what: &str, things: &[T]) -> Result<Option<T>> {
    let face = if things.len() > 1 { total(ctx, None, what, &format!("1d{}", things.len()))? } else { 1 };
    Ok(things.get(face as usize - 1).cloned())
}

/// Rolls on a table of twelve rows, 11-13 to 64-66, or with one die on its first six, until `read` takes a row.
pub(crate) fn row<T>(
    ctx: &mut Context,
    who: Option<&Who>,
    (what, is_one_die): (&str, bool),
    read: impl Fn(usize) -> Option<T>,
) -> Result<T> {
    for _ in 0..MAX_REROLLS {
        let result = total(ctx, who, what, if is_one_die { "1d6" } else { "d66" })?;
        let index = if is_one_die { result - 1 } else { (result / 10 - 1) * 2 + i32::from(result % 10 > 3) };
        if let Some(row) = read(index as usize) {
            return Ok(row);
        }
    }
    refuse!(InvalidArgument, "TOO_MANY_DICE.table-rolled-most", limit = MAX_REROLLS)
}
