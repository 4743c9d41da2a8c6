//! What harms a character besides an attack. Each hazard that lasts is a condition on the clock.

pub(super) mod fire;
pub(super) mod privation;
pub(super) mod sickness;
pub(super) mod water;

use dreadtable_proto::{
    Result, refuse,
    steps::{Attempt, Peril, PerilKind, attempt::Purpose, year_zero_task::Task},
    v1::{expose::Hazard, *},
};
use fire::{BURNING, MORTAL_BURNS};
use privation::{COLD, HUNGRY, HYPOTHERMIC, LICE, SLEEP_DEPRIVED, SLEEPLESS, STARVING};
use sickness::{ASLEEP, PARALYSED, POISONED, SICK};
use water::{DROWNING, SWIMMING, UNDERWATER};

use super::{DAY, ROUND, SHIFT, STRETCH, WEEK, attempt, harm, healing, sheet, then, vehicles};
use crate::{
    clock,
    conditions::DEAD,
    input,
    table::{News, Table, Who},
};

/// The book says what it does and not when it comes, so only the GM gives it.
const DEHYDRATED: &str = "dehydrated";

pub(super) const CONDITIONS: [&str; 17] = [
    BURNING,
    MORTAL_BURNS,
    SWIMMING,
    UNDERWATER,
    DROWNING,
    POISONED,
    PARALYSED,
    ASLEEP,
    SICK,
    COLD,
    HYPOTHERMIC,
    HUNGRY,
    STARVING,
    DEHYDRATED,
    SLEEPLESS,
    SLEEP_DEPRIVED,
    LICE,
];

/// How many dice a hazard may have.
const RATING: std::ops::RangeInclusive<i32> = 1..=99;

fn peril(kind: PerilKind, rating: i32) -> Peril {
    Peril { kind: kind.into(), rating, victim: String::new() }
}

/// The roll that a peril calls for.
fn against(skill: &str, peril: Peril) -> Attempt {
    attempt::of(skill, Some(Purpose::Peril(peril)))
}

pub(super) fn expose(table: &mut Table, expose: &Expose) -> Result<()> {
    table.gm_only()?;
    let Some(hazard) = &expose.hazard else {
        refuse!(
            InvalidArgument,
            "MISSING_FIELD",
            "Give the hazard: a fire, an explosion, a fall, a poison or the like."
        );
    };
    for who in table.named_or(&expose.characters, |who| Ok(!who.npc && !table.has(who, DEAD)?))? {
        table.must_live(&who)?;
        if !matches!(hazard, Hazard::Fire(_) | Hazard::Explosion(_)) {
            vehicles::must_not_be_one(&who)?;
        }
        match hazard {
            Hazard::Fire(it) => {
                input::within("intensity", it.intensity, RATING).map(|it| fire::expose(table, &who, it))
            }
            Hazard::Explosion(explosion) => fire::explode(table, &who, explosion),
            Hazard::Fall(it) => fall(table, &who, it),
            Hazard::Water(it) => water::enter(table, &who, it.under),
            Hazard::Poison(poison) => sickness::poison(table, &who, poison),
            Hazard::Disease(Disease { virulence: 0 }) => sickness::infect(table, &who, sickness::USUAL),
            Hazard::Disease(it) => sickness::infect(table, &who, input::within("virulence", it.virulence, RATING)?),
            Hazard::Cold(cold) => privation::chill(table, &who, cold),
            Hazard::Privation(it) => privation::deprive(table, &who, it),
        }?;
    }
    Ok(())
}

fn fall(table: &mut Table, who: &Who, fall: &Fall) -> Result<()> {
    let damage = input::positive("metres", fall.metres)? / 2;
    table.tell(News::about(if fall.jump { "jumped" } else { "fell" }, who).number("metres", fall.metres))?;
    if !fall.jump || damage == 0 || !table.can_act(who)? {
        return harm::damage(table, who, damage);
    }
    let jump = Attempt { enough: damage, needed: 0, ..against("mobility", peril(PerilKind::Jump, damage)) };
    attempt::begin(table, who, attempt::cued(jump, "nimble", true))
}

pub(super) fn run_in_the_dark(table: &mut Table, who: &Who) -> Result<()> {
    table.tell(News::about("ran-in-the-dark", who))?;
    attempt::begin(table, who, against("mobility", peril(PerilKind::Stumble, 1)))
}

/// The seconds from one of a condition's rolls or blows to the next.
fn period(table: &Table, who: &Who, key: &str) -> Result<u32> {
    Ok(match key {
        DROWNING if table.has(who, harm::BROKEN)? => STRETCH,
        BURNING | MORTAL_BURNS | UNDERWATER | DROWNING | POISONED => ROUND,
        SWIMMING => STRETCH,
        COLD => SHIFT,
        SICK | HUNGRY | LICE => DAY,
        SLEEPLESS => DAY * table.value(who, sheet::SLEEP)?.unsigned_abs(),
        STARVING => WEEK,
        _ => 0,
    })
}

fn schedule(table: &mut Table, who: &Who, key: &str, period: u32) -> Result<()> {
    let due_at = (period > 0).then_some(clock::after(table, period)?);
    table.edit_condition(who, key, |it| (it.due_at, it.period) = (due_at, period))
}

/// Gives or ends one of the conditions. One that a character has already keeps its place on the clock.
pub(super) fn set(table: &mut Table, who: &Who, key: &str, level: i32, ends_at: Option<u32>) -> Result<()> {
    let old = table.condition(who, key)?;
    if level <= 0 {
        table.end(who, key)?;
        let now = clock::now(table)?;
        match key {
            COLD => table.end(who, HYPOTHERMIC)?,
            ASLEEP if old.is_some_and(|it| it.ends_at.is_some_and(|end| end <= now)) => privation::sleep(table, who)?,
            _ => {}
        }
        return healing::settle(table, who);
    }
    if water::STATES.contains(&key) {
        water::STATES.iter().filter(|other| **other != key).try_for_each(|other| table.note(who, other, 0, None))?;
    }
    let lasts = [(PARALYSED, STRETCH), (ASLEEP, SHIFT)].into_iter().find(|it| it.0 == key);
    let ends_at = ends_at.or(lasts.map(|it| clock::after(table, it.1)).transpose()?);
    let level = if key == BURNING { level } else { 1 };
    if old.as_ref().is_none_or(|old| (old.level, old.ends_at) != (level, ends_at)) {
        table.afflict(who, key, level, ends_at)?;
    }
    if old.is_none() {
        schedule(table, who, key, period(table, who, key)?)?;
    }
    healing::settle(table, who)
}

fn give(table: &mut Table, who: &Who, key: &str) -> Result<()> {
    if table.has(who, DEAD)? { Ok(()) } else { table.worsen(who, key, 1, None) }
}

/// Being broken starts the time that drowning, sickness and hunger take to kill.
pub(super) fn broken_or_risen(table: &mut Table, who: &Who) -> Result<()> {
    let keys: &[&str] = if table.has(who, harm::BROKEN)? { &[DROWNING, SICK, STARVING] } else { &[DROWNING] };
    keys.iter().try_for_each(|key| schedule(table, who, key, period(table, who, key)?))
}

pub(super) fn heals_damage(table: &Table, who: &Who) -> Result<bool> {
    Ok(!table.has_any(who, &[SICK, HYPOTHERMIC, STARVING, DEHYDRATED])?)
}

pub(super) fn heals_stress(table: &Table, who: &Who) -> Result<bool> {
    Ok(!table.has_any(who, &[HYPOTHERMIC, SLEEP_DEPRIVED, DEHYDRATED])?)
}

pub(super) fn fall_due(table: &mut Table, who: &Who, condition: &Condition) -> Result<()> {
    match condition.key.as_str() {
        BURNING => fire::burn_on(table, who, condition.level),
        SWIMMING | UNDERWATER | DROWNING => water::fall_due(table, who, &condition.key),
        POISONED | SICK => sickness::fall_due(table, who, condition),
        _ => privation::fall_due(table, who, condition),
    }
}

/// Rolls a hazard's own dice, or reads the roll that was made against it.
pub(super) fn perform(table: &mut Table, who: &Who, peril: &Peril, successes: i32) -> Result<()> {
    let victim = if peril.victim.is_empty() { Some(who.clone()) } else { table.by_id(&peril.victim)? };
    let Some(who) = &victim.filter(|it| !table.has(it, DEAD).unwrap_or(true)) else { return Ok(()) };
    let has_failed = successes == 0;
    match peril.kind() {
        PerilKind::Fire => fire::burn(table, who, peril.rating).map(drop),
        PerilKind::Blast => fire::blast(table, who, peril.rating, 0),
        PerilKind::CloseBlast => fire::blast(table, who, peril.rating, 1),
        PerilKind::Jump | PerilKind::Stumble => harm::damage(table, who, peril.rating - successes),
        PerilKind::Douse if !has_failed => table.end(who, BURNING),
        PerilKind::Swim if has_failed && table.has(who, SWIMMING)? => give(table, who, UNDERWATER),
        PerilKind::HoldBreath if has_failed && table.has(who, UNDERWATER)? => give(table, who, DROWNING),
        PerilKind::LethalPoison if has_failed => sickness::take_hold(table, who, POISONED, peril.rating),
        PerilKind::LastStand if has_failed => harm::die(table, who),
        PerilKind::LastStand => table.end(who, POISONED),
        PerilKind::ParalysingPoison if has_failed => set(table, who, PARALYSED, 1, None),
        PerilKind::SleepingPoison if has_failed => set(table, who, ASLEEP, 1, None),
        PerilKind::Infection if has_failed => {
            sickness::take_hold(table, who, SICK, peril.rating)?;
            harm::lose(table, who, 1)
        }
        PerilKind::Infection if peril.victim == who.id => set(table, who, SICK, 0, None),
        PerilKind::Cold if has_failed => privation::freeze(table, who),
        _ => Ok(()),
    }
}

fn follow(table: &mut Table, who: &Who, kind: PerilKind, rating: i32) {
    then(table, who, Task::Peril(peril(kind, rating)));
}
