//! Dice that are no skill roll and cannot be pushed: those of a hazard or of armour, and those for a table.

use crate::games::year_zero::prelude::*;

/// How often a table is rolled again for a row that does not apply. Only given faces can reach this limit.
const MAX_REROLLS: usize = 200;

/// What a table of twelve rows is rolled with.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TableDice {
    /// It reaches only the first six rows.
    D6,
    /// The rows are 11-13, 14-16 and so on, to 64-66.
    D66,
}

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

/// Rolls on a table until `row_at` gives a row for the index that the dice show.
pub(crate) fn roll_on_table<T>(
    ctx: &mut Context,
    who: Option<&Who>,
    what: &str,
    dice: TableDice,
    row_at: impl Fn(usize) -> Option<T>,
) -> Result<T> {
    for _ in 0..MAX_REROLLS {
        let result = total(ctx, who, what, if dice == TableDice::D6 { "1d6" } else { "d66" })?;
        let index = if dice == TableDice::D6 { result - 1 } else { (result / 10 - 1) * 2 + i32::from(result % 10 > 3) };
        if let Some(row) = row_at(index as usize) {
            return Ok(row);
        }
    }
    refuse!(InvalidArgument, "TOO_MANY_DICE.table-rolled-most", limit = MAX_REROLLS)
}
