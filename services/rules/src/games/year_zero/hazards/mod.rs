//! What harms a character besides an attack. Each hazard that lasts is a condition on the clock.

pub(crate) mod fire;
pub(crate) mod privation;
pub(crate) mod sickness;
pub(crate) mod water;

use dreadtable_proto::{
    Result, refuse,
    steps::{Attempt, Peril, PerilKind, attempt::Purpose, year_zero_task::Task},
    v1::{expose::Hazard, *},
};

use super::{
    DAY, ROUND, SHIFT, STRETCH, WEEK,
    checks::attempt,
    creation::sheet,
    health::{harm, healing},
    then, vehicles,
};
use crate::{
    base::input,
    common::{clock, conditions, lookup, traits},
    engine::{context::Table, events::News, parts::Who},
};
use fire::{BURNING, MORTAL_BURNS};
use privation::{COLD, HUNGRY, HYPOTHERMIC, LICE, SLEEP_DEPRIVED, SLEEPLESS, STARVING};
use sickness::{ASLEEP, PARALYSED, POISONED, SICK};
use water::{DROWNING, SWIMMING, UNDERWATER};

/// The book says what it does and not when it comes, so only the GM gives it.
const DEHYDRATED: &str = "dehydrated";

pub(crate) const CONDITIONS: [&str; 17] = [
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

pub(crate) fn expose(table: &mut Table, expose: &Expose) -> Result<()> {
    let Some(hazard) = &expose.hazard else {
        refuse!(
            InvalidArgument,
            "MISSING_FIELD",
            "Give the hazard: a fire, an explosion, a fall, a poison or the like."
        );
    };
    for who in lookup::named_or(table, &expose.characters, |who| Ok(!who.npc && !table.is_dead(who)?))? {
        conditions::must_live(table, &who)?;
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
    if !fall.jump || damage == 0 || !conditions::can_act(table, who)? {
        return harm::damage(table, who, damage);
    }
    let jump = Attempt { enough: damage, needed: 0, ..against("mobility", peril(PerilKind::Jump, damage)) };
    attempt::begin(table, who, attempt::cued(jump, "nimble", true))
}

pub(crate) fn run_in_the_dark(table: &mut Table, who: &Who) -> Result<()> {
    table.tell(News::about("ran-in-the-dark", who))?;
    attempt::begin(table, who, against("mobility", peril(PerilKind::Stumble, 1)))
}

/// The seconds from one of a condition's rolls or blows to the next.
fn period(table: &Table, who: &Who, key: &str) -> Result<u32> {
    Ok(match key {
        DROWNING if conditions::has(table, who, harm::BROKEN)? => STRETCH,
        BURNING | MORTAL_BURNS | UNDERWATER | DROWNING | POISONED => ROUND,
        SWIMMING => STRETCH,
        COLD => SHIFT,
        SICK | HUNGRY | LICE => DAY,
        SLEEPLESS => DAY * traits::value(table, who, sheet::SLEEP)?.unsigned_abs(),
        STARVING => WEEK,
        _ => 0,
    })
}

fn schedule(table: &mut Table, who: &Who, key: &str, period: u32) -> Result<()> {
    let due_at = (period > 0).then_some(clock::after(table, period)?);
    conditions::edit(table, who, key, |it| (it.due_at, it.period) = (due_at, period))
}

/// Gives or ends one of the conditions. One that a character has already keeps its place on the clock.
pub(crate) fn set(table: &mut Table, who: &Who, key: &str, level: i32, ends_at: Option<u32>) -> Result<()> {
    let old = conditions::get(table, who, key)?;
    if level <= 0 {
        conditions::end(table, who, key)?;
        let now = clock::now(table)?;
        match key {
            COLD => conditions::end(table, who, HYPOTHERMIC)?,
            ASLEEP if old.is_some_and(|it| it.ends_at.is_some_and(|end| end <= now)) => privation::sleep(table, who)?,
            _ => {}
        }
        return healing::settle(table, who);
    }
    if water::STATES.contains(&key) {
        water::STATES
            .iter()
            .filter(|other| **other != key)
            .try_for_each(|other| conditions::write(table, who, other, 0, None))?;
    }
    let lasts = [(PARALYSED, STRETCH), (ASLEEP, SHIFT)].into_iter().find(|it| it.0 == key);
    let ends_at = ends_at.or(lasts.map(|it| clock::after(table, it.1)).transpose()?);
    let level = if key == BURNING { level } else { 1 };
    if old.as_ref().is_none_or(|old| (old.level, old.ends_at) != (level, ends_at)) {
        conditions::afflict(table, who, key, level, ends_at)?;
    }
    if old.is_none() {
        schedule(table, who, key, period(table, who, key)?)?;
    }
    healing::settle(table, who)
}

fn give(table: &mut Table, who: &Who, key: &str) -> Result<()> {
    if table.is_dead(who)? { Ok(()) } else { conditions::worsen(table, who, key, 1, None) }
}

/// Being broken starts the time that drowning, sickness and hunger take to kill.
pub(crate) fn broken_or_risen(table: &mut Table, who: &Who) -> Result<()> {
    let keys: &[&str] =
        if conditions::has(table, who, harm::BROKEN)? { &[DROWNING, SICK, STARVING] } else { &[DROWNING] };
    keys.iter().try_for_each(|key| schedule(table, who, key, period(table, who, key)?))
}

pub(crate) fn heals_damage(table: &Table, who: &Who) -> Result<bool> {
    Ok(!conditions::has_any(table, who, &[SICK, HYPOTHERMIC, STARVING, DEHYDRATED])?)
}

pub(crate) fn heals_stress(table: &Table, who: &Who) -> Result<bool> {
    Ok(!conditions::has_any(table, who, &[HYPOTHERMIC, SLEEP_DEPRIVED, DEHYDRATED])?)
}

pub(crate) fn fall_due(table: &mut Table, who: &Who, condition: &Condition) -> Result<()> {
    match condition.key.as_str() {
        BURNING => fire::burn_on(table, who, condition.level),
        SWIMMING | UNDERWATER | DROWNING => water::fall_due(table, who, &condition.key),
        POISONED | SICK => sickness::fall_due(table, who, condition),
        _ => privation::fall_due(table, who, condition),
    }
}

/// Rolls a hazard's own dice, or reads the roll that was made against it.
pub(crate) fn perform(table: &mut Table, who: &Who, peril: &Peril, successes: i32) -> Result<()> {
    let victim = if peril.victim.is_empty() { Some(who.clone()) } else { table.by_id(&peril.victim)? };
    let Some(who) = &victim.filter(|it| !table.is_dead(it).unwrap_or(true)) else { return Ok(()) };
    let has_failed = successes == 0;
    match peril.kind() {
        PerilKind::Fire => fire::burn(table, who, peril.rating).map(drop),
        PerilKind::Blast => fire::blast(table, who, peril.rating, 0),
        PerilKind::CloseBlast => fire::blast(table, who, peril.rating, 1),
        PerilKind::Jump | PerilKind::Stumble => harm::damage(table, who, peril.rating - successes),
        PerilKind::Douse if !has_failed => conditions::end(table, who, BURNING),
        PerilKind::Swim if has_failed && conditions::has(table, who, SWIMMING)? => give(table, who, UNDERWATER),
        PerilKind::HoldBreath if has_failed && conditions::has(table, who, UNDERWATER)? => give(table, who, DROWNING),
        PerilKind::LethalPoison if has_failed => sickness::take_hold(table, who, POISONED, peril.rating),
        PerilKind::LastStand if has_failed => harm::die(table, who),
        PerilKind::LastStand => conditions::end(table, who, POISONED),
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
