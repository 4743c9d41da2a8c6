//! Cold, hunger, want of sleep, and lice.

use dreadtable_proto::{
    Result, refuse,
    steps::PerilKind,
    v1::{Cold, Condition, Interval, Privation},
};

use super::{ASLEEP, against, give, peril, schedule, set};
use crate::{
    base::input::{self, MODIFIER},
    common::conditions,
    engine::{context::Table, events::News, parts::Who},
    games::year_zero::{DAY, SHIFT, STRETCH, checks::attempt, health::harm, horror::stress, journey},
};

pub(crate) const COLD: &str = "cold";
pub(crate) const HYPOTHERMIC: &str = "hypothermic";
/// These two count the time until the next two.
pub(crate) const HUNGRY: &str = "hungry";
pub(crate) const SLEEPLESS: &str = "sleepless";
pub(crate) const STARVING: &str = "starving";
pub(crate) const SLEEP_DEPRIVED: &str = "sleep-deprived";
pub(crate) const LICE: &str = "lice";

pub(crate) fn chill(table: &mut Table, who: &Who, cold: &Cold) -> Result<()> {
    let period = match input::known("every", cold.every)? {
        Interval::Stretch => STRETCH,
        Interval::Unspecified | Interval::Shift => SHIFT,
        Interval::Day => DAY,
    };
    let dice = input::within("dice", cold.dice, MODIFIER)?;
    give(table, who, COLD)?;
    conditions::edit(table, who, COLD, |it| it.modifier = dice)?;
    schedule(table, who, COLD, period)
}

pub(crate) fn resist_cold(table: &mut Table, who: &Who, dice: i32) -> Result<()> {
    table.tell(News::about("cold-bites", who))?;
    if conditions::has(table, who, HYPOTHERMIC)? && conditions::has(table, who, harm::BROKEN)? {
        return harm::die(table, who);
    }
    let mut roll = against("stamina", peril(PerilKind::Cold, 0));
    attempt::modify(table, &mut roll, "reason", "protection", dice);
    attempt::begin(table, who, roll)
}

pub(crate) fn freeze(table: &mut Table, who: &Who) -> Result<()> {
    give(table, who, HYPOTHERMIC)?;
    stress::shift(table, who, 1)?;
    harm::lose(table, who, 1)
}

pub(crate) fn warm(table: &mut Table, who: &Who) -> Result<()> {
    set(table, who, HYPOTHERMIC, 0, None)
}

pub(crate) fn deprive(table: &mut Table, who: &Who, privation: &Privation) -> Result<()> {
    if !privation.food && !privation.sleep {
        refuse!(InvalidArgument, "MISSING_FIELD", "Say whether they go without food, without sleep, or both.");
    }
    for (is_meant, key, worse) in [(privation.food, HUNGRY, STARVING), (privation.sleep, SLEEPLESS, SLEEP_DEPRIVED)] {
        if is_meant && !conditions::has(table, who, worse)? {
            give(table, who, key)?;
        }
    }
    Ok(())
}

pub(crate) fn starve(table: &mut Table, who: &Who) -> Result<()> {
    conditions::write(table, who, HUNGRY, 0, None)?;
    give(table, who, STARVING)
}

pub(crate) fn wear_out(table: &mut Table, who: &Who) -> Result<()> {
    conditions::write(table, who, SLEEPLESS, 0, None)?;
    give(table, who, SLEEP_DEPRIVED)
}

pub(crate) fn eat(table: &mut Table, who: &Who) -> Result<()> {
    journey::edit_traveller(table, who, |it| it.unfed = 0)?;
    [HUNGRY, STARVING].into_iter().try_for_each(|key| set(table, who, key, 0, None))
}

pub(crate) fn sleep(table: &mut Table, who: &Who) -> Result<()> {
    journey::edit_traveller(table, who, |it| it.awake = 0)?;
    [SLEEPLESS, SLEEP_DEPRIVED].into_iter().try_for_each(|key| set(table, who, key, 0, None))
}

/// A mind that breaks for want of sleep takes what it needs.
pub(crate) fn collapse_if_worn_out(table: &mut Table, who: &Who) -> Result<()> {
    if conditions::has(table, who, SLEEP_DEPRIVED)? { set(table, who, ASLEEP, 1, None) } else { Ok(()) }
}

pub(crate) fn catch_lice(table: &mut Table, who: &Who) -> Result<()> {
    give(table, who, LICE)?;
    stress::shift(table, who, 1)
}

pub(crate) fn fall_due(table: &mut Table, who: &Who, condition: &Condition) -> Result<()> {
    match condition.key.as_str() {
        COLD if journey::is_kept_warm(table, who)? => Ok(()),
        COLD => resist_cold(table, who, condition.modifier),
        HUNGRY => starve(table, who),
        SLEEPLESS => wear_out(table, who),
        STARVING if conditions::has(table, who, harm::BROKEN)? => harm::die(table, who),
        STARVING => harm::lose(table, who, 1),
        LICE => stress::shift(table, who, 1),
        _ => Ok(()),
    }
}
