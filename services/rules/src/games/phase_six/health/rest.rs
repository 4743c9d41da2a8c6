//! A rest: time passes, wounds heal, stress is dealt with, and dice come back.

use dreadtable_proto::{Result, steps::phase_six_task::Task, v1::Rest};

use super::{saving_throws::DYING, wounds};
use crate::{
    base::input,
    common::{
        clock::{self, HOUR},
        conditions, fight, lookup, rolls, tracks, traits,
    },
    engine::{
        context::{Table, object},
        events::News,
        parts::Who,
    },
    games::phase_six::{
        checks::check::Check,
        creation::sheet::{
            ARCANA, BASE_STRESS, BONUS_DICE, BOOSTS, DESTINY_DICE, HEALTH, REROLLS, STRESS, STRESS_TEST,
        },
        edition,
        horror::stress::{self, DREAD},
        pantheon::rites,
        step,
    },
};

const SHORTEST: i32 = 6;

pub(crate) fn begin(table: &mut Table, rest: &Rest) -> Result<()> {
    let hours = if rest.hours == 0 { SHORTEST } else { input::within("hours", rest.hours, SHORTEST..=999)? };
    let resting = lookup::named_or(table, &rest.characters, |who| Ok(!who.npc && !table.is_dead(who)?))?;
    clock::advance(table, hours.unsigned_abs() * HOUR)?;
    for who in &resting {
        conditions::must_live(table, who)?;
        fight::must_spare(table, who)?;
        if conditions::has(table, who, DYING)? {
            object!(table, who, "DYING", "{name} must be stabilised first.", name = who.name);
        }
        table.tell(News::about("resting", who))?;
        rolls::close_open(table, who);
        table.then(step(who, Task::RestWounds(())));
        table.then(step(who, Task::RestArcana(())));
        table.then(step(who, Task::RestStress(())));
        rites::begin_day(table, who)?;
    }
    Ok(())
}

/// Rolls for the wounds that heal, or reads that roll.
pub(crate) fn heal(table: &mut Table, who: &Who, successes: Option<i32>) -> Result<()> {
    let wounds = tracks::get(table, who, HEALTH)?.lack();
    match successes {
        // Struck down while the roll was open.
        Some(_) if conditions::has(table, who, DYING)? => Ok(()),
        Some(successes) => wounds::mend(table, who, successes),
        None if wounds == 0 => Ok(()),
        None => roll_sum(table, who, "healing", ["resistance", "endurance", "willpower"], Task::RestWounds(()), wounds),
    }
}

pub(crate) fn regain_arcana(table: &mut Table, who: &Who, successes: Option<i32>) -> Result<()> {
    let lack = tracks::get(table, who, ARCANA)?.lack();
    match successes {
        Some(successes) => {
            let regained = tracks::adjust(table, who, ARCANA, successes)?;
            table.tell(News::sheet("arcana-regained", who).number("arcana", regained).now(ARCANA))
        }
        None if lack == 0 || !edition::options(table).magic() => Ok(()),
        None => {
            let attributes = ["charm", "conscientiousness", "willpower"];
            roll_sum(table, who, "track-arcana", attributes, Task::RestArcana(()), lack)
        }
    }
}

fn roll_sum(table: &mut Table, who: &Who, label: &str, attributes: [&str; 3], reader: Task, enough: i32) -> Result<()> {
    let mut check = Check::bare(table, Some(who), table.narrator().phrase(label))?;
    for key in attributes {
        check.add("trait", key, traits::value(table, who, key)?, 0);
    }
    check.roll_and(table, who, reader, enough)
}

/// Rolls the stress test if one is due, or reads it. Then the rest is over.
pub(crate) fn recover(table: &mut Table, who: &Who, successes: Option<i32>) -> Result<()> {
    let (stress, has_ticks) = (tracks::get(table, who, STRESS)?.value, edition::has_ticks(table));
    let relief = edition::of(table).rest_relief;
    match successes {
        None if if has_ticks { stress > 0 } else { conditions::has(table, who, DREAD)? } => {
            let enough = if has_ticks { relief(stress) } else { 1 };
            return Check::of(table, who, STRESS_TEST)?.roll_and(table, who, Task::RestStress(()), enough);
        }
        Some(successes) if has_ticks => stress::relieve(table, who, relief(successes))?,
        Some(successes) if conditions::has(table, who, DREAD)? => resolve_dread(table, who, successes > 0)?,
        _ if !has_ticks && stress > tracks::get(table, who, BASE_STRESS)?.value => stress::relieve(table, who, stress)?,
        _ => {}
    }
    for pool in [BONUS_DICE, DESTINY_DICE, REROLLS] {
        tracks::set(table, who, pool, tracks::get(table, who, pool)?.max.unwrap_or(0))?;
    }
    if !edition::of(table).boosts_outlast_rest && tracks::get(table, who, BOOSTS)?.value > 0 {
        tracks::set(table, who, BOOSTS, 0)?;
        table.tell(News::sheet("boosts-faded", who))?;
    }
    table.tell(News::about("rested", who))
}

fn resolve_dread(table: &mut Table, who: &Who, passed: bool) -> Result<()> {
    if !passed {
        tracks::adjust(table, who, BASE_STRESS, 1)?;
        table.tell(News::effect("base-stress-raised", who).now(BASE_STRESS))?;
        table.then(step(who, Task::Quirk(())));
    }
    let base = tracks::get(table, who, BASE_STRESS)?.value;
    if Some(base) > tracks::get(table, who, STRESS)?.max {
        return table.tell(News::about("dread-lasts", who));
    }
    conditions::write(table, who, DREAD, 0, None)?;
    tracks::set(table, who, STRESS, base)?;
    table.tell(News::about("dread-resolved", who).now(STRESS))
}
