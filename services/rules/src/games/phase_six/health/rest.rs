//! A rest: time passes, wounds heal, stress is dealt with, and dice come back.

use super::saving_throws::DYING;
use crate::common::clock::HOUR;
use crate::games::phase_six::{
    creation::sheet::{ARCANA, BASE_STRESS, BONUS_DICE, BOOSTS, DESTINY_DICE, HEALTH, REROLLS, STRESS, STRESS_TEST},
    horror::stress::DREAD,
    pantheon::rites,
    prelude::*,
};

const SHORTEST: i32 = 6;

pub(crate) fn begin(ctx: &mut Context, rest: &Rest) -> Result<()> {
    let hours = if rest.hours == 0 { SHORTEST } else { input::within("hours", rest.hours, SHORTEST..=999)? };
    let resting = lookup::named_or(ctx, &rest.characters, |who| Ok(!who.npc && !ctx.is_dead(who)?))?;
    clock::advance(ctx, hours.unsigned_abs() * HOUR)?;
    for who in &resting {
        conditions::require_alive(ctx, who)?;
        fight::require_not_in_fight(ctx, who)?;
        if conditions::has(ctx, who, DYING)? {
            refuse_unless_forced!(ctx, who, "DYING", name = who.name);
        }
        ctx.tell(Report::about("resting", who))?;
        rolls::close_open(ctx, who);
        ctx.then(step(who, Task::RestWounds(())));
        ctx.then(step(who, Task::RestArcana(())));
        ctx.then(step(who, Task::RestStress(())));
        rites::begin_day(ctx, who)?;
    }
    Ok(())
}

/// Rolls for the wounds that heal, or reads that roll.
pub(crate) fn heal(ctx: &mut Context, who: &Who, successes: Option<i32>) -> Result<()> {
    let wounds = tracks::get(ctx, who, HEALTH)?.lack();
    match successes {
        // Struck down while the roll was open.
        Some(_) if conditions::has(ctx, who, DYING)? => Ok(()),
        Some(successes) => wounds::mend(ctx, who, successes),
        None if wounds == 0 => Ok(()),
        None => roll_sum(ctx, who, "healing", ["resistance", "endurance", "willpower"], Task::RestWounds(()), wounds),
    }
}

pub(crate) fn regain_arcana(ctx: &mut Context, who: &Who, successes: Option<i32>) -> Result<()> {
    let lack = tracks::get(ctx, who, ARCANA)?.lack();
    match successes {
        Some(successes) => {
            let regained = tracks::adjust(ctx, who, ARCANA, successes)?;
            ctx.tell(Report::sheet("arcana-regained", who).number("arcana", regained).now(ARCANA))
        }
        None if lack == 0 || !edition::options(ctx).magic() => Ok(()),
        None => {
            let attributes = ["charm", "conscientiousness", "willpower"];
            roll_sum(ctx, who, "track-arcana", attributes, Task::RestArcana(()), lack)
        }
    }
}

fn roll_sum(ctx: &mut Context, who: &Who, label: &str, attributes: [&str; 3], reader: Task, enough: i32) -> Result<()> {
    let mut check = Check::bare(ctx, Some(who), ctx.narrator().phrase(label))?;
    for key in attributes {
        check.add("trait", key, traits::value(ctx, who, key)?, 0);
    }
    check.roll_and(ctx, who, reader, enough)
}

/// Rolls the stress test if one is due, or reads it. Then the rest is over.
pub(crate) fn recover(ctx: &mut Context, who: &Who, successes: Option<i32>) -> Result<()> {
    let stress = tracks::get(ctx, who, STRESS)?.value;
    let has_ticks = edition::has_ticks(ctx);
    let relief = edition::of(ctx).rest_relief;
    match successes {
        None if if has_ticks { stress > 0 } else { conditions::has(ctx, who, DREAD)? } => {
            let enough = if has_ticks { relief(stress) } else { 1 };
            return Check::of(ctx, who, STRESS_TEST)?.roll_and(ctx, who, Task::RestStress(()), enough);
        }
        Some(successes) if has_ticks => stress::relieve(ctx, who, relief(successes))?,
        Some(successes) if conditions::has(ctx, who, DREAD)? => resolve_dread(ctx, who, successes > 0)?,
        _ if !has_ticks && stress > tracks::get(ctx, who, BASE_STRESS)?.value => stress::relieve(ctx, who, stress)?,
        _ => {}
    }
    for pool in [BONUS_DICE, DESTINY_DICE, REROLLS] {
        tracks::set(ctx, who, pool, tracks::get(ctx, who, pool)?.max.unwrap_or(0))?;
    }
    if !edition::of(ctx).boosts_outlast_rest && tracks::get(ctx, who, BOOSTS)?.value > 0 {
        tracks::set(ctx, who, BOOSTS, 0)?;
        ctx.tell(Report::sheet("boosts-faded", who))?;
    }
    ctx.tell(Report::about("rested", who))
}

fn resolve_dread(ctx: &mut Context, who: &Who, passed: bool) -> Result<()> {
    if !passed {
        tracks::adjust(ctx, who, BASE_STRESS, 1)?;
        ctx.tell(Report::effect("base-stress-raised", who).now(BASE_STRESS))?;
        ctx.then(step(who, Task::Quirk(())));
    }
    let base = tracks::get(ctx, who, BASE_STRESS)?.value;
    if Some(base) > tracks::get(ctx, who, STRESS)?.max {
        return ctx.tell(Report::about("dread-lasts", who));
    }
    conditions::write(ctx, who, DREAD, 0, None)?;
    tracks::set(ctx, who, STRESS, base)?;
    ctx.tell(Report::about("dread-resolved", who).now(STRESS))
}
