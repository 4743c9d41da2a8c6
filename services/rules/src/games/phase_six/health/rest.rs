//! A rest: time passes, wounds heal, stress is dealt with, and dice come back.

use crate::games::phase_six::{horror::dread, pantheon::rites, prelude::*};

const MIN_HOURS: i32 = 6;
const HEALING: [TraitKey; 3] = [RESISTANCE, ENDURANCE, WILLPOWER];
const REGAINING: [TraitKey; 3] = [CHARM, CONSCIENTIOUSNESS, WILLPOWER];

pub(crate) fn begin(ctx: &mut Context, rest: &Rest) -> Result<()> {
    let hours = if rest.hours == 0 { MIN_HOURS } else { input::within("hours", rest.hours, MIN_HOURS..=999)? };
    let resting = lookup::named_or(ctx, &rest.characters, |who| Ok(sides::is_with_party(who) && !ctx.is_dead(who)?))?;
    clock::advance(ctx, hours.unsigned_abs() * HOUR)?;
    resting.iter().try_for_each(|who| begin_for(ctx, who))
}

fn begin_for(ctx: &mut Context, who: &Who) -> Result<()> {
    conditions::require_alive(ctx, who)?;
    fight::require_not_in_fight(ctx, who)?;
    if conditions::has(ctx, who, DYING)? {
        refuse_unless_forced!(ctx, who, "DYING", name = who.name);
    }

    ctx.tell(Report::about("resting", who))?;
    rolls::close_open(ctx, who);
    ctx.next_steps.extend([Task::RestWounds(()), Task::RestArcana(()), Task::RestStress(())].map(|it| step(who, it)));
    rites::begin_day(ctx, who)
}

/// Rolls for the wounds that heal, or reads that roll.
pub(crate) fn heal_wounds(ctx: &mut Context, who: &Who, successes: Option<i32>) -> Result<()> {
    let wounds = tracks::get(ctx, who, HEALTH)?.lack();
    match successes {
        // Struck down while the roll was open.
        Some(_) if conditions::has(ctx, who, DYING)? => Ok(()),
        Some(successes) => wounds::heal(ctx, who, successes),
        None if wounds == 0 => Ok(()),
        None => sum_of(ctx, who, "healing", HEALING)?.roll_and(ctx, who, Task::RestWounds(()), wounds),
    }
}

/// Rolls for the arcana that come back, or reads that roll.
pub(crate) fn regain_arcana(ctx: &mut Context, who: &Who, successes: Option<i32>) -> Result<()> {
    let lack = tracks::get(ctx, who, ARCANA)?.lack();
    match successes {
        Some(successes) => {
            let regained = tracks::adjust(ctx, who, ARCANA, successes)?;
            ctx.tell(Report::sheet("arcana-regained", who).number("arcana", regained).now(ARCANA))
        }
        None if lack == 0 || !edition::options(ctx).magic() => Ok(()),
        None => sum_of(ctx, who, "track-arcana", REGAINING)?.roll_and(ctx, who, Task::RestArcana(()), lack),
    }
}

fn sum_of(ctx: &Context, who: &Who, label: &str, attributes: [TraitKey; 3]) -> Result<Check> {
    let mut check = Check::without_trait(ctx, Some(who), ctx.narrator().phrase(label))?;
    for key in attributes {
        check.add("trait", key, Change { dice: traits::value(ctx, who, key)?, ..NO_CHANGE });
    }
    Ok(check)
}

/// Rolls the stress test if one is due, or reads it. Then the rest is over.
pub(crate) fn relieve_stress(ctx: &mut Context, who: &Who, successes: Option<i32>) -> Result<()> {
    let stress = tracks::get(ctx, who, STRESS)?.value;
    let has_ticks = edition::has_ticks(ctx);
    let has_dread = !has_ticks && conditions::has(ctx, who, DREAD)?;
    let relief = edition::of(ctx).rest_relief;

    match successes {
        None if has_dread || (has_ticks && stress > 0) => {
            let enough = if has_ticks { relief(stress) } else { 1 };
            return Check::of(ctx, who, STRESS_TEST)?.roll_and(ctx, who, Task::RestStress(()), enough);
        }
        Some(successes) if has_ticks => stress::relieve(ctx, who, relief(successes))?,
        Some(successes) if has_dread => dread::resolve(ctx, who, successes)?,
        _ if !has_ticks && stress > tracks::get(ctx, who, BASE_STRESS)?.value => stress::relieve(ctx, who, stress)?,
        _ => {}
    }
    finish(ctx, who)
}

fn finish(ctx: &mut Context, who: &Who) -> Result<()> {
    for track in [BONUS_DICE, DESTINY_DICE, REROLLS] {
        tracks::set(ctx, who, track, tracks::get(ctx, who, track)?.max.unwrap_or(0))?;
    }
    if !edition::of(ctx).boosts_outlast_rest && tracks::get(ctx, who, BOOSTS)?.value > 0 {
        tracks::set(ctx, who, BOOSTS, 0)?;
        ctx.tell(Report::sheet("boosts-faded", who))?;
    }
    ctx.tell(Report::about("rested", who))
}
