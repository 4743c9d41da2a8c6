//! What harms a character besides an attack. Each hazard that lasts is a condition on the clock.

pub(crate) mod fire;
pub(crate) mod privation;
pub(crate) mod sickness;
pub(crate) mod water;

use dreadtable_proto::{
    steps::{Peril, PerilKind},
    v1::expose::Hazard,
};

use self::{
    fire::{BURNING, MORTAL_BURNS},
    privation::{COLD, HUNGRY, HYPOTHERMIC, LICE, SLEEP_DEPRIVED, SLEEPLESS, STARVING},
    sickness::{ASLEEP, PARALYSED, POISONED, SICK},
    water::{DROWNING, SWIMMING, UNDERWATER},
};
use super::WEEK;
use crate::games::year_zero::prelude::*;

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

pub(crate) fn expose(ctx: &mut Context, expose: &Expose) -> Result<()> {
    let Some(hazard) = &expose.hazard else {
        refuse!(InvalidArgument, "MISSING_FIELD.give-hazard-fire");
    };
    for who in lookup::named_or(ctx, &expose.characters, |who| Ok(!who.npc && !ctx.is_dead(who)?))? {
        conditions::require_alive(ctx, &who)?;
        if !matches!(hazard, Hazard::Fire(_) | Hazard::Explosion(_)) {
            vehicles::require_not_vehicle(&who)?;
        }
        match hazard {
            Hazard::Fire(it) => input::within("intensity", it.intensity, RATING).map(|it| fire::expose(ctx, &who, it)),
            Hazard::Explosion(explosion) => fire::explode(ctx, &who, explosion),
            Hazard::Fall(it) => fall(ctx, &who, it),
            Hazard::Water(it) => water::enter(ctx, &who, it.under),
            Hazard::Poison(poison) => sickness::poison(ctx, &who, poison),
            Hazard::Disease(Disease { virulence: 0 }) => sickness::infect(ctx, &who, sickness::USUAL),
            Hazard::Disease(it) => sickness::infect(ctx, &who, input::within("virulence", it.virulence, RATING)?),
            Hazard::Cold(cold) => privation::chill(ctx, &who, cold),
            Hazard::Privation(it) => privation::deprive(ctx, &who, it),
        }?;
    }
    Ok(())
}

fn fall(ctx: &mut Context, who: &Who, fall: &Fall) -> Result<()> {
    let damage = input::positive("metres", fall.metres)? / 2;
    ctx.tell(Report::about(if fall.jump { "jumped" } else { "fell" }, who).number("metres", fall.metres))?;
    if !fall.jump || damage == 0 || !conditions::can_act(ctx, who)? {
        return harm::damage(ctx, who, damage);
    }
    let jump = Attempt { enough: damage, needed: 0, ..against("mobility", peril(PerilKind::Jump, damage)) };
    attempt::begin(ctx, who, attempt::cued(jump, "nimble", true))
}

pub(crate) fn run_in_the_dark(ctx: &mut Context, who: &Who) -> Result<()> {
    ctx.tell(Report::about("ran-in-the-dark", who))?;
    attempt::begin(ctx, who, against("mobility", peril(PerilKind::Stumble, 1)))
}

/// The seconds from one of a condition's rolls or blows to the next.
fn period(ctx: &Context, who: &Who, key: &str) -> Result<u32> {
    Ok(match key {
        DROWNING if conditions::has(ctx, who, harm::BROKEN)? => STRETCH,
        BURNING | MORTAL_BURNS | UNDERWATER | DROWNING | POISONED => ROUND,
        SWIMMING => STRETCH,
        COLD => SHIFT,
        SICK | HUNGRY | LICE => DAY,
        SLEEPLESS => DAY * traits::value(ctx, who, sheet::SLEEP)?.unsigned_abs(),
        STARVING => WEEK,
        _ => 0,
    })
}

fn schedule(ctx: &mut Context, who: &Who, key: &str, period: u32) -> Result<()> {
    let due_at = (period > 0).then_some(clock::after(ctx, period)?);
    conditions::edit(ctx, who, key, |it| (it.due_at, it.period) = (due_at, period))
}

/// Gives or ends one of the conditions. One that a character has already keeps its place on the clock.
pub(crate) fn set(ctx: &mut Context, who: &Who, key: &str, level: i32, ends_at: Option<u32>) -> Result<()> {
    let old = conditions::get(ctx, who, key)?;
    if level <= 0 {
        conditions::end(ctx, who, key)?;
        let now = clock::now(ctx)?;
        match key {
            COLD => conditions::end(ctx, who, HYPOTHERMIC)?,
            ASLEEP if old.is_some_and(|it| it.ends_at.is_some_and(|end| end <= now)) => privation::sleep(ctx, who)?,
            _ => {}
        }
        return healing::settle(ctx, who);
    }
    if water::STATES.contains(&key) {
        water::STATES
            .iter()
            .filter(|other| **other != key)
            .try_for_each(|other| conditions::write(ctx, who, other, 0, None))?;
    }
    let lasts = [(PARALYSED, STRETCH), (ASLEEP, SHIFT)].into_iter().find(|it| it.0 == key);
    let ends_at = ends_at.or(lasts.map(|it| clock::after(ctx, it.1)).transpose()?);
    let level = if key == BURNING { level } else { 1 };
    if old.as_ref().is_none_or(|old| (old.level, old.ends_at) != (level, ends_at)) {
        conditions::afflict(ctx, who, key, level, ends_at)?;
    }
    if old.is_none() {
        schedule(ctx, who, key, period(ctx, who, key)?)?;
    }
    healing::settle(ctx, who)
}

fn give(ctx: &mut Context, who: &Who, key: &str) -> Result<()> {
    if ctx.is_dead(who)? { Ok(()) } else { conditions::worsen(ctx, who, key, 1, None) }
}

/// Being broken starts the time that drowning, sickness and hunger take to kill.
pub(crate) fn broken_or_risen(ctx: &mut Context, who: &Who) -> Result<()> {
    let keys: &[&str] =
        if conditions::has(ctx, who, harm::BROKEN)? { &[DROWNING, SICK, STARVING] } else { &[DROWNING] };
    keys.iter().try_for_each(|key| schedule(ctx, who, key, period(ctx, who, key)?))
}

pub(crate) fn heals_damage(ctx: &Context, who: &Who) -> Result<bool> {
    Ok(!conditions::has_any(ctx, who, &[SICK, HYPOTHERMIC, STARVING, DEHYDRATED])?)
}

pub(crate) fn heals_stress(ctx: &Context, who: &Who) -> Result<bool> {
    Ok(!conditions::has_any(ctx, who, &[HYPOTHERMIC, SLEEP_DEPRIVED, DEHYDRATED])?)
}

pub(crate) fn fall_due(ctx: &mut Context, who: &Who, condition: &Condition) -> Result<()> {
    match condition.key.as_str() {
        BURNING => fire::burn_on(ctx, who, condition.level),
        SWIMMING | UNDERWATER | DROWNING => water::fall_due(ctx, who, &condition.key),
        POISONED | SICK => sickness::fall_due(ctx, who, condition),
        _ => privation::fall_due(ctx, who, condition),
    }
}

/// Rolls a hazard's own dice, or reads the roll that was made against it.
pub(crate) fn perform(ctx: &mut Context, who: &Who, peril: &Peril, successes: i32) -> Result<()> {
    let victim = if peril.victim.is_empty() { Some(who.clone()) } else { ctx.by_id(&peril.victim)? };
    let Some(who) = &victim.filter(|it| !ctx.is_dead(it).unwrap_or(true)) else { return Ok(()) };
    let has_failed = successes == 0;
    match peril.kind() {
        PerilKind::Fire => fire::burn(ctx, who, peril.rating).map(drop),
        PerilKind::Blast => fire::blast(ctx, who, peril.rating, 0),
        PerilKind::CloseBlast => fire::blast(ctx, who, peril.rating, 1),
        PerilKind::Jump | PerilKind::Stumble => harm::damage(ctx, who, peril.rating - successes),
        PerilKind::Douse if !has_failed => conditions::end(ctx, who, BURNING),
        PerilKind::Swim if has_failed && conditions::has(ctx, who, SWIMMING)? => give(ctx, who, UNDERWATER),
        PerilKind::HoldBreath if has_failed && conditions::has(ctx, who, UNDERWATER)? => give(ctx, who, DROWNING),
        PerilKind::LethalPoison if has_failed => sickness::take_hold(ctx, who, POISONED, peril.rating),
        PerilKind::LastStand if has_failed => harm::die(ctx, who),
        PerilKind::LastStand => conditions::end(ctx, who, POISONED),
        PerilKind::ParalysingPoison if has_failed => set(ctx, who, PARALYSED, 1, None),
        PerilKind::SleepingPoison if has_failed => set(ctx, who, ASLEEP, 1, None),
        PerilKind::Infection if has_failed => {
            sickness::take_hold(ctx, who, SICK, peril.rating)?;
            harm::lose(ctx, who, 1)
        }
        PerilKind::Infection if peril.victim == who.id => set(ctx, who, SICK, 0, None),
        PerilKind::Cold if has_failed => privation::freeze(ctx, who),
        _ => Ok(()),
    }
}

fn follow(ctx: &mut Context, who: &Who, kind: PerilKind, rating: i32) {
    then(ctx, who, Task::Peril(peril(kind, rating)));
}
