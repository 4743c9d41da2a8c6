//! Cold, hunger, want of sleep, and lice.

use super::{inflict, new_peril, roll_against};
use crate::games::year_zero::prelude::*;

/// The modifier to a roll against cold that a journey calls for.
pub(crate) const NO_PROTECTION: i32 = 0;

pub(super) fn expose_to_cold(ctx: &mut Context, who: &Who, cold: &Cold) -> Result<()> {
    let period = match input::known("every", cold.every)? {
        Interval::Stretch => STRETCH,
        Interval::Unspecified | Interval::Shift => SHIFT,
        Interval::Day => DAY,
    };
    let dice = input::within("dice", cold.dice, MODIFIER)?;

    inflict(ctx, who, COLD)?;
    conditions::edit(ctx, who, COLD, |it| it.modifier = dice)?;
    hazards::schedule(ctx, who, COLD, period)
}

/// Rolls Stamina against the cold. Someone who is hypothermic and broken dies of it with no roll.
pub(crate) fn resist_cold(ctx: &mut Context, who: &Who, protection: i32) -> Result<()> {
    ctx.tell(Report::about("cold-bites", who))?;
    if conditions::has(ctx, who, HYPOTHERMIC)? && conditions::has(ctx, who, BROKEN)? {
        return harm::die(ctx, who);
    }

    let mut roll = roll_against(STAMINA, new_peril(PerilKind::Cold));
    add_reason(ctx, &mut roll, "protection", protection);
    attempt::begin(ctx, who, roll)
}

/// What a failed roll against the cold does.
pub(super) fn freeze(ctx: &mut Context, who: &Who) -> Result<()> {
    inflict(ctx, who, HYPOTHERMIC)?;
    stress::adjust(ctx, who, 1)?;
    harm::damage_without_injury(ctx, who, 1, &["cold"]).map(drop)
}

/// Starts to count the time that a character goes without food or sleep.
pub(super) fn deprive(ctx: &mut Context, who: &Who, privation: &Privation) -> Result<()> {
    if !privation.food && !privation.sleep {
        refuse!(InvalidArgument, "MISSING_FIELD.say-whether-go");
    }
    if privation.food && !conditions::has(ctx, who, STARVING)? {
        inflict(ctx, who, HUNGRY)?;
    }
    if privation.sleep && !conditions::has(ctx, who, SLEEP_DEPRIVED)? {
        inflict(ctx, who, SLEEPLESS)?;
    }
    Ok(())
}

pub(crate) fn starve(ctx: &mut Context, who: &Who) -> Result<()> {
    end_without_telling(ctx, who, HUNGRY)?;
    inflict(ctx, who, STARVING)
}

pub(crate) fn deprive_of_sleep(ctx: &mut Context, who: &Who) -> Result<()> {
    end_without_telling(ctx, who, SLEEPLESS)?;
    inflict(ctx, who, SLEEP_DEPRIVED)
}

pub(crate) fn eat(ctx: &mut Context, who: &Who) -> Result<()> {
    journey::edit_traveller(ctx, who, |it| it.unfed = 0)?;
    [HUNGRY, STARVING].into_iter().try_for_each(|key| hazards::end(ctx, who, key))
}

pub(crate) fn sleep(ctx: &mut Context, who: &Who) -> Result<()> {
    journey::edit_traveller(ctx, who, |it| it.awake = 0)?;
    [SLEEPLESS, SLEEP_DEPRIVED].into_iter().try_for_each(|key| hazards::end(ctx, who, key))
}

/// Someone who turns catatonic while deprived of sleep falls asleep for a shift.
pub(crate) fn collapse_if_sleep_deprived(ctx: &mut Context, who: &Who) -> Result<()> {
    if conditions::has(ctx, who, SLEEP_DEPRIVED)? { hazards::start(ctx, who, ASLEEP, 1, None) } else { Ok(()) }
}

pub(crate) fn catch_lice(ctx: &mut Context, who: &Who) -> Result<()> {
    inflict(ctx, who, LICE)?;
    stress::adjust(ctx, who, 1)
}

pub(super) fn fall_due(ctx: &mut Context, who: &Who, condition: &Condition) -> Result<()> {
    match ConditionKey(&condition.key) {
        COLD if journey::camp::is_kept_warm(ctx, who)? => Ok(()),
        COLD => resist_cold(ctx, who, condition.modifier),
        HUNGRY => starve(ctx, who),
        SLEEPLESS => deprive_of_sleep(ctx, who),
        STARVING if conditions::has(ctx, who, BROKEN)? => harm::die(ctx, who),
        STARVING => harm::damage_without_injury(ctx, who, 1, &[]).map(drop),
        LICE => stress::adjust(ctx, who, 1),
        _ => Ok(()),
    }
}
