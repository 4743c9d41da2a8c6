//! Cold, hunger, want of sleep, and lice.

use dreadtable_proto::steps::PerilKind;

use super::{ASLEEP, against, give, peril, schedule, set};
use crate::games::year_zero::prelude::*;

pub(crate) const COLD: &str = "cold";
pub(crate) const HYPOTHERMIC: &str = "hypothermic";
/// These two count the time until the next two.
pub(crate) const HUNGRY: &str = "hungry";
pub(crate) const SLEEPLESS: &str = "sleepless";
pub(crate) const STARVING: &str = "starving";
pub(crate) const SLEEP_DEPRIVED: &str = "sleep-deprived";
pub(crate) const LICE: &str = "lice";

pub(crate) fn chill(ctx: &mut Context, who: &Who, cold: &Cold) -> Result<()> {
    let period = match input::known("every", cold.every)? {
        Interval::Stretch => STRETCH,
        Interval::Unspecified | Interval::Shift => SHIFT,
        Interval::Day => DAY,
    };
    let dice = input::within("dice", cold.dice, MODIFIER)?;
    give(ctx, who, COLD)?;
    conditions::edit(ctx, who, COLD, |it| it.modifier = dice)?;
    schedule(ctx, who, COLD, period)
}

pub(crate) fn resist_cold(ctx: &mut Context, who: &Who, dice: i32) -> Result<()> {
    ctx.tell(Report::about("cold-bites", who))?;
    if conditions::has(ctx, who, HYPOTHERMIC)? && conditions::has(ctx, who, harm::BROKEN)? {
        return harm::die(ctx, who);
    }
    let mut roll = against("stamina", peril(PerilKind::Cold, 0));
    attempt::modify(ctx, &mut roll, "reason", "protection", dice);
    attempt::begin(ctx, who, roll)
}

pub(crate) fn freeze(ctx: &mut Context, who: &Who) -> Result<()> {
    give(ctx, who, HYPOTHERMIC)?;
    stress::shift(ctx, who, 1)?;
    harm::lose(ctx, who, 1)
}

pub(crate) fn warm(ctx: &mut Context, who: &Who) -> Result<()> {
    set(ctx, who, HYPOTHERMIC, 0, None)
}

pub(crate) fn deprive(ctx: &mut Context, who: &Who, privation: &Privation) -> Result<()> {
    if !privation.food && !privation.sleep {
        refuse!(InvalidArgument, "MISSING_FIELD.say-whether-go");
    }
    for (is_meant, key, worse) in [(privation.food, HUNGRY, STARVING), (privation.sleep, SLEEPLESS, SLEEP_DEPRIVED)] {
        if is_meant && !conditions::has(ctx, who, worse)? {
            give(ctx, who, key)?;
        }
    }
    Ok(())
}

pub(crate) fn starve(ctx: &mut Context, who: &Who) -> Result<()> {
    conditions::write(ctx, who, HUNGRY, 0, None)?;
    give(ctx, who, STARVING)
}

pub(crate) fn wear_out(ctx: &mut Context, who: &Who) -> Result<()> {
    conditions::write(ctx, who, SLEEPLESS, 0, None)?;
    give(ctx, who, SLEEP_DEPRIVED)
}

pub(crate) fn eat(ctx: &mut Context, who: &Who) -> Result<()> {
    journey::edit_traveller(ctx, who, |it| it.unfed = 0)?;
    [HUNGRY, STARVING].into_iter().try_for_each(|key| set(ctx, who, key, 0, None))
}

pub(crate) fn sleep(ctx: &mut Context, who: &Who) -> Result<()> {
    journey::edit_traveller(ctx, who, |it| it.awake = 0)?;
    [SLEEPLESS, SLEEP_DEPRIVED].into_iter().try_for_each(|key| set(ctx, who, key, 0, None))
}

/// A mind that breaks for want of sleep takes what it needs.
pub(crate) fn collapse_if_worn_out(ctx: &mut Context, who: &Who) -> Result<()> {
    if conditions::has(ctx, who, SLEEP_DEPRIVED)? { set(ctx, who, ASLEEP, 1, None) } else { Ok(()) }
}

pub(crate) fn catch_lice(ctx: &mut Context, who: &Who) -> Result<()> {
    give(ctx, who, LICE)?;
    stress::shift(ctx, who, 1)
}

pub(crate) fn fall_due(ctx: &mut Context, who: &Who, condition: &Condition) -> Result<()> {
    match condition.key.as_str() {
        COLD if journey::is_kept_warm(ctx, who)? => Ok(()),
        COLD => resist_cold(ctx, who, condition.modifier),
        HUNGRY => starve(ctx, who),
        SLEEPLESS => wear_out(ctx, who),
        STARVING if conditions::has(ctx, who, harm::BROKEN)? => harm::die(ctx, who),
        STARVING => harm::lose(ctx, who, 1),
        LICE => stress::shift(ctx, who, 1),
        _ => Ok(()),
    }
}
