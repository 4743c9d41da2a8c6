//! What every part of a journey uses: its records, its party, and its steps.

pub(super) use dreadtable_proto::steps::{JourneyStage as Stage, Leg};

use super::hexes;
use crate::games::year_zero::{prelude::*, tasks};

pub(super) const JOURNEY: &str = "journey";
pub(super) const SECRETS: &str = "journey-secrets";
pub(super) const LEG: &str = "journey-leg";
pub(super) const SHIFTS_IN_A_DAY: i32 = (DAY / SHIFT) as i32;

pub(super) fn current(ctx: &Context) -> Result<Option<Journey>> {
    Ok(ctx.records.get_at::<Journey>(ctx.records.fixed(JOURNEY))?.map(|it| Journey::clone(&it)))
}

pub(super) fn ongoing(ctx: &Context) -> Result<Journey> {
    current(ctx)?.ok_or_else(|| refusal!(FailedPrecondition, "NO_JOURNEY"))
}

/// The journey, if this character is on it.
pub(super) fn journey_of(ctx: &Context, who: &Who) -> Result<Option<Journey>> {
    Ok(current(ctx)?.filter(|it| traveller(it, who).is_some()))
}

pub(super) fn edit<T>(ctx: &mut Context, change: impl FnOnce(&mut Journey) -> T) -> Result<T> {
    let mut journey = ongoing(ctx)?;
    let result = change(&mut journey);
    ctx.records.put(JOURNEY, journey, Audience::everyone());
    Ok(result)
}

/// What only the GM knows: the camp's mishap, and which rations are bad.
pub(super) fn secrets(ctx: &Context) -> Result<JourneySecrets> {
    Ok(ctx.records.get::<JourneySecrets>(SECRETS)?.map(|it| JourneySecrets::clone(&it)).unwrap_or_default())
}

pub(super) fn edit_secrets(ctx: &mut Context, change: impl FnOnce(&mut JourneySecrets)) -> Result<()> {
    let mut secrets = secrets(ctx)?;
    change(&mut secrets);
    ctx.records.put(SECRETS, secrets, Audience::gm());
    Ok(())
}

/// How far the shift that is being played has come.
pub(super) fn leg(ctx: &Context) -> Result<Leg> {
    Ok(ctx.records.get::<Leg>(LEG)?.map(|it| Leg::clone(&it)).unwrap_or_default())
}

pub(super) fn edit_leg(ctx: &mut Context, change: impl FnOnce(&mut Leg)) -> Result<()> {
    let mut leg = leg(ctx)?;
    change(&mut leg);
    ctx.records.put(LEG, leg, Audience::nobody());
    Ok(())
}

pub(super) fn traveller<'j>(journey: &'j Journey, who: &Who) -> Option<&'j Traveller> {
    journey.travellers.iter().find(|it| it.character == who.id)
}

/// Does nothing for one who is not on a journey.
pub(crate) fn edit_traveller(ctx: &mut Context, who: &Who, change: impl FnOnce(&mut Traveller)) -> Result<()> {
    if journey_of(ctx, who)?.is_none() {
        return Ok(());
    }
    edit(ctx, |journey| _ = journey.travellers.iter_mut().find(|it| it.character == who.id).map(change))
}

pub(super) fn has_task(journey: &Journey, who: &Who, tasks: &[ShiftTask]) -> bool {
    traveller(journey, who).is_some_and(|it| it.tasks().any(|task| tasks.contains(&task)))
}

/// The living travellers.
pub(super) fn party(ctx: &Context) -> Result<Vec<Who>> {
    ongoing(ctx)?.travellers.iter().filter_map(|it| find_living(ctx, &it.character).transpose()).collect()
}

/// The travellers who have one of some tasks.
pub(super) fn doing(ctx: &Context, tasks: &[ShiftTask]) -> Result<Vec<Who>> {
    let journey = ongoing(ctx)?;
    keep_those(party(ctx)?, |who| Ok(has_task(&journey, who, tasks)))
}

/// The vehicles that the travellers are in.
pub(super) fn fleet(ctx: &Context) -> Result<Vec<Who>> {
    let mut fleet = Vec::new();
    for who in party(ctx)? {
        fleet.extend(riders::conveyance(ctx, &who)?.filter(|it| vehicles::is_vehicle(it) && !fleet.contains(it)));
    }
    Ok(fleet)
}

/// Of some travellers, the first who can act and has the most dice for a skill.
pub(super) fn best_at(ctx: &Context, among: &[Who], skill: TraitKey) -> Option<Who> {
    let keys = attribute_of(skill).into_iter().chain([skill]);
    let dice = |who: &Who| keys.clone().map(|key| traits::value(ctx, who, key).unwrap_or(0)).sum::<i32>();
    among.iter().filter(|who| conditions::can_act(ctx, who).unwrap_or(false)).min_by_key(|who| -dice(who)).cloned()
}

/// The hex that the party is in.
pub(super) fn here(ctx: &Context) -> Result<Hex> {
    hexes::find(ctx, ongoing(ctx)?.at.unwrap_or_default())
}

pub(super) fn new_step(stage: Stage) -> JourneyStep {
    JourneyStep { stage: stage.into(), ..JourneyStep::default() }
}

pub(super) fn queue_stage(ctx: &mut Context, who: &Who, stage: Stage) {
    queue(ctx, who, Task::Journey(new_step(stage)));
}

pub(super) fn queue_for_party(ctx: &mut Context, step: JourneyStep) {
    tasks::queue_for_all(ctx, Task::Journey(step));
}

/// A roll whose successes go to a step of the journey.
pub(super) fn roll_for(skill: TraitKey, step: JourneyStep) -> Attempt {
    attempt::new(skill, Purpose::Journey(step))
}
