//! What harms a character besides an attack. Each hazard that lasts is a condition on the clock. A `Peril` is the step
//! in which a hazard rolls its dice, or in which the roll against it is read.

pub(crate) mod fire;
pub(crate) mod privation;
pub(crate) mod sickness;
pub(crate) mod water;

use std::ops::RangeInclusive;

use dreadtable_proto::v1::expose::Hazard;

use crate::games::year_zero::prelude::*;

/// How many dice a hazard may have.
const RATING: RangeInclusive<i32> = 1..=99;

/// A peril for the character whose step it is, with no rating.
fn new_peril(kind: PerilKind) -> Peril {
    Peril { kind: kind.into(), ..Peril::default() }
}

fn rated_peril(kind: PerilKind, rating: i32) -> Peril {
    Peril { rating, ..new_peril(kind) }
}

fn roll_against(skill: TraitKey, peril: Peril) -> Attempt {
    attempt::new(skill, Purpose::Peril(peril))
}

pub(crate) fn expose(ctx: &mut Context, expose: &Expose) -> Result<()> {
    let Some(hazard) = &expose.hazard else { refuse!(InvalidArgument, "MISSING_FIELD.give-hazard-fire") };
    for who in &lookup::named_or(ctx, &expose.characters, |who| Ok(!who.npc && !ctx.is_dead(who)?))? {
        conditions::require_alive(ctx, who)?;
        if !matches!(hazard, Hazard::Fire(_) | Hazard::Explosion(_)) {
            vehicles::require_not_vehicle(who)?;
        }

        match hazard {
            Hazard::Fire(it) => fire::expose(ctx, who, input::within("intensity", it.intensity, RATING)?),
            Hazard::Explosion(explosion) => fire::explode(ctx, who, explosion)?,
            Hazard::Fall(it) => fall_from_height(ctx, who, it)?,
            Hazard::Water(it) => water::enter(ctx, who, if it.under { UNDERWATER } else { SWIMMING })?,
            Hazard::Poison(poison) => sickness::poison(ctx, who, poison)?,
            Hazard::Disease(Disease { virulence: 0 }) => sickness::infect(ctx, who, sickness::USUAL_POTENCY)?,
            Hazard::Disease(it) => sickness::infect(ctx, who, input::within("virulence", it.virulence, RATING)?)?,
            Hazard::Cold(cold) => privation::expose_to_cold(ctx, who, cold)?,
            Hazard::Privation(it) => privation::deprive(ctx, who, it)?,
        }
    }
    Ok(())
}

/// A point of damage for every two metres. One who jumps rolls Mobility to lessen it.
fn fall_from_height(ctx: &mut Context, who: &Who, fall: &Fall) -> Result<()> {
    let damage = input::positive("metres", fall.metres)? / 2;
    ctx.tell(Report::about(if fall.jump { "jumped" } else { "fell" }, who).number("metres", fall.metres))?;
    if !fall.jump || damage == 0 || !conditions::can_act(ctx, who)? {
        return harm::damage(ctx, who, damage, &["fall"]);
    }

    let jump = Attempt { enough: damage, needed: 0, ..roll_against(MOBILITY, rated_peril(PerilKind::Jump, damage)) };
    attempt::begin(ctx, who, with_cue(jump, Cue::NIMBLE))
}

pub(crate) fn run_in_the_dark(ctx: &mut Context, who: &Who) -> Result<()> {
    ctx.tell(Report::about("ran-in-the-dark", who))?;
    attempt::begin(ctx, who, roll_against(MOBILITY, rated_peril(PerilKind::Stumble, 1)))
}

/// The seconds from one time that a condition is due to the next, or 0 if it never is.
fn period(ctx: &Context, who: &Who, key: ConditionKey) -> Result<u32> {
    Ok(match key {
        DROWNING if conditions::has(ctx, who, BROKEN)? => STRETCH,
        BURNING | MORTAL_BURNS | UNDERWATER | DROWNING | POISONED => ROUND,
        SWIMMING => STRETCH,
        COLD => SHIFT,
        SICK | HUNGRY | LICE => DAY,
        SLEEPLESS => DAY * traits::value(ctx, who, DAYS_BETWEEN_SLEEP)?.unsigned_abs(),
        STARVING => WEEK,
        _ => 0,
    })
}

/// Makes a condition fall due every `period` seconds from now, or with 0 never.
pub(crate) fn schedule(ctx: &mut Context, who: &Who, key: ConditionKey, period: u32) -> Result<()> {
    let due_at = (period > 0).then_some(clock::after(ctx, period)?);
    conditions::edit(ctx, who, key, |it| (it.due_at, it.period) = (due_at, period))
}

/// Gives the condition of a hazard. One that the character has already keeps its place on the clock.
pub(crate) fn start(ctx: &mut Context, who: &Who, key: ConditionKey, level: i32, ends_at: Option<u32>) -> Result<()> {
    let old = conditions::get(ctx, who, key)?;
    if water::STATES.contains(&key) {
        water::STATES.into_iter().filter(|it| *it != key).try_for_each(|other| end_without_telling(ctx, who, other))?;
    }

    let level = if key == BURNING { level } else { 1 };
    let ends_at = match key {
        PARALYSED => ends_at.or(Some(clock::after(ctx, STRETCH)?)),
        ASLEEP => ends_at.or(Some(clock::after(ctx, SHIFT)?)),
        _ => ends_at,
    };
    if old.as_ref().is_none_or(|old| (old.level, old.ends_at) != (level, ends_at)) {
        conditions::afflict(ctx, who, key, level, ends_at)?;
    }

    if old.is_none() {
        schedule(ctx, who, key, period(ctx, who, key)?)?;
    }
    healing::refresh(ctx, who)
}

/// Ends the condition of a hazard. Hypothermia ends with the cold, and sleep that has run its course counts as sleep.
pub(crate) fn end(ctx: &mut Context, who: &Who, key: ConditionKey) -> Result<()> {
    let ends_at = conditions::get(ctx, who, key)?.and_then(|it| it.ends_at);
    let now = clock::now(ctx)?;
    conditions::end(ctx, who, key)?;

    match key {
        COLD => conditions::end(ctx, who, HYPOTHERMIC)?,
        ASLEEP if ends_at.is_some_and(|end| end <= now) => privation::sleep(ctx, who)?,
        _ => {}
    }
    healing::refresh(ctx, who)
}

/// Gives a condition with no end to a character, unless they are dead.
fn inflict(ctx: &mut Context, who: &Who, key: ConditionKey) -> Result<()> {
    conditions::worsen(ctx, who, key, 1, None)
}

/// For someone who was just broken or has got up. Being broken starts the time that these conditions take to kill.
pub(crate) fn restart_deadlines(ctx: &mut Context, who: &Who) -> Result<()> {
    let keys: &[_] = if conditions::has(ctx, who, BROKEN)? { &[DROWNING, SICK, STARVING] } else { &[DROWNING] };
    for &key in keys {
        if conditions::has(ctx, who, key)? {
            schedule(ctx, who, key, period(ctx, who, key)?)?;
        }
    }
    Ok(())
}

/// Whether no hazard keeps the character from regaining health over time.
pub(crate) fn allow_healing(ctx: &Context, who: &Who) -> Result<bool> {
    Ok(!conditions::has_any(ctx, who, &[SICK, HYPOTHERMIC, STARVING, DEHYDRATED])?)
}

/// Whether no hazard keeps the character from losing stress over time or by resting.
pub(crate) fn allow_relief(ctx: &Context, who: &Who) -> Result<bool> {
    Ok(!conditions::has_any(ctx, who, &[HYPOTHERMIC, SLEEP_DEPRIVED, DEHYDRATED])?)
}

pub(crate) fn fall_due(ctx: &mut Context, who: &Who, condition: &Condition) -> Result<()> {
    match ConditionKey(&condition.key) {
        BURNING => fire::keep_burning(ctx, who, condition.level),
        state @ (SWIMMING | UNDERWATER | DROWNING) => water::fall_due(ctx, who, state),
        POISONED => sickness::poison_falls_due(ctx, who, condition),
        SICK => sickness::disease_falls_due(ctx, who, condition),
        _ => privation::fall_due(ctx, who, condition),
    }
}

/// Rolls a hazard's own dice, or reads the successes of the roll that was made against it.
pub(crate) fn perform(ctx: &mut Context, who: &Who, peril: &Peril, successes: Option<i32>) -> Result<()> {
    let victim = if peril.victim.is_empty() { &who.id } else { &peril.victim };
    let Some(who) = &find_living(ctx, victim)? else { return Ok(()) };
    let successes = successes.unwrap_or(0);
    let has_failed = successes == 0;

    match peril.kind() {
        PerilKind::Fire => fire::burn(ctx, who, peril.rating).map(drop),
        PerilKind::Blast | PerilKind::CloseBlast => fire::blast(ctx, who, peril),
        PerilKind::Jump | PerilKind::Stumble => harm::damage(ctx, who, peril.rating - successes, &["fall"]),
        PerilKind::Douse if !has_failed => conditions::end(ctx, who, BURNING),
        PerilKind::Swim if has_failed && conditions::has(ctx, who, SWIMMING)? => inflict(ctx, who, UNDERWATER),
        PerilKind::HoldBreath if has_failed && conditions::has(ctx, who, UNDERWATER)? => inflict(ctx, who, DROWNING),
        PerilKind::LethalPoison if has_failed => sickness::take_hold(ctx, who, POISONED, peril.rating),
        PerilKind::LastStand if has_failed => harm::die(ctx, who),
        PerilKind::LastStand => conditions::end(ctx, who, POISONED),
        PerilKind::ParalysingPoison if has_failed => inflict(ctx, who, PARALYSED),
        PerilKind::SleepingPoison if has_failed => inflict(ctx, who, ASLEEP),
        PerilKind::Infection if has_failed => {
            sickness::take_hold(ctx, who, SICK, peril.rating)?;
            harm::damage_without_injury(ctx, who, 1, &["disease"]).map(drop)
        }
        // Only the daily roll of someone who is sick names its victim.
        PerilKind::Infection if peril.victim == who.id => end(ctx, who, SICK),
        PerilKind::Cold if has_failed => privation::freeze(ctx, who),
        _ => Ok(()),
    }
}
