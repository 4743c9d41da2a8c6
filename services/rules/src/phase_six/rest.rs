//! A rest: time passes, wounds heal, stress is dealt with, and dice come back.

use dreadtable_proto::{Result, steps::phase_six_task::Task, v1::Rest};

use super::{
    check::Check,
    conditions::DYING,
    edition,
    horror::{self, DREAD},
    rites,
    sheet::{ARCANA, BASE_STRESS, BONUS_DICE, BOOSTS, DESTINY_DICE, HEALTH, REROLLS, STRESS, STRESS_TEST},
    step, wounds,
};
use crate::{
    clock::{self, HOUR},
    conditions::DEAD,
    fight, input, rolls,
    table::{News, Table, Who, object},
};

const SHORTEST: i32 = 6;

pub(super) fn begin(table: &mut Table, rest: &Rest) -> Result<()> {
    table.gm_only()?;
    let hours = if rest.hours == 0 { SHORTEST } else { input::within("hours", rest.hours, SHORTEST..=999)? };
    let resting = table.named_or(&rest.characters, |who| Ok(!who.npc && !table.has(who, DEAD)?))?;
    clock::advance(table, hours.unsigned_abs() * HOUR)?;
    for who in &resting {
        table.must_live(who)?;
        fight::must_spare(table, who)?;
        if table.has(who, DYING)? {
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
pub(super) fn heal(table: &mut Table, who: &Who, successes: Option<i32>) -> Result<()> {
    let wounds = table.track(who, HEALTH)?.lack();
    match successes {
        // Struck down while the roll was open.
        Some(_) if table.has(who, DYING)? => Ok(()),
        Some(successes) => wounds::mend(table, who, successes),
        None if wounds == 0 => Ok(()),
        None => roll_sum(table, who, "healing", ["resistance", "endurance", "willpower"], Task::RestWounds(()), wounds),
    }
}

pub(super) fn regain_arcana(table: &mut Table, who: &Who, successes: Option<i32>) -> Result<()> {
    let lack = table.track(who, ARCANA)?.lack();
    match successes {
        Some(successes) => {
            let regained = table.move_track(who, ARCANA, successes)?;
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
        check.add("trait", key, table.value(who, key)?, 0);
    }
    check.roll_and(table, who, reader, enough)
}

/// Rolls the stress test if one is due, or reads it. Then the rest is over.
pub(super) fn recover(table: &mut Table, who: &Who, successes: Option<i32>) -> Result<()> {
    let (stress, has_ticks) = (table.track(who, STRESS)?.value, edition::has_ticks(table));
    let relief = edition::of(table).rest_relief;
    match successes {
        None if if has_ticks { stress > 0 } else { table.has(who, DREAD)? } => {
            let enough = if has_ticks { relief(stress) } else { 1 };
            return Check::of(table, who, STRESS_TEST)?.roll_and(table, who, Task::RestStress(()), enough);
        }
        Some(successes) if has_ticks => horror::relieve(table, who, relief(successes))?,
        Some(successes) if table.has(who, DREAD)? => resolve_dread(table, who, successes > 0)?,
        _ if !has_ticks && stress > table.track(who, BASE_STRESS)?.value => horror::relieve(table, who, stress)?,
        _ => {}
    }
    for pool in [BONUS_DICE, DESTINY_DICE, REROLLS] {
        table.set_track(who, pool, table.track(who, pool)?.max.unwrap_or(0))?;
    }
    if !edition::of(table).boosts_outlast_rest && table.track(who, BOOSTS)?.value > 0 {
        table.set_track(who, BOOSTS, 0)?;
        table.tell(News::sheet("boosts-faded", who))?;
    }
    table.tell(News::about("rested", who))
}

fn resolve_dread(table: &mut Table, who: &Who, passed: bool) -> Result<()> {
    if !passed {
        table.move_track(who, BASE_STRESS, 1)?;
        table.tell(News::effect("base-stress-raised", who).now(BASE_STRESS))?;
        table.then(step(who, Task::Quirk(())));
    }
    let base = table.track(who, BASE_STRESS)?.value;
    if Some(base) > table.track(who, STRESS)?.max {
        return table.tell(News::about("dread-lasts", who));
    }
    table.note(who, DREAD, 0, None)?;
    table.set_track(who, STRESS, base)?;
    table.tell(News::about("dread-resolved", who).now(STRESS))
}
