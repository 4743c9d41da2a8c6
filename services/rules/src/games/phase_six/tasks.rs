//! The steps of Phase Six: what each asks, and what performs it.

use dreadtable_proto::steps::{PhaseSixTask, step};

use super::{
    checks::concealment,
    combat::{handling, reaction},
    health::{first_aid, recovery, rest, saving_throws},
    horror::quirks,
    magic,
    pantheon::rites,
};
use crate::engine::{module::FightStage, steps};
use crate::games::phase_six::prelude::*;

pub(crate) fn step(who: &Who, task: Task) -> Step {
    steps::of(who, step::Task::PhaseSix(PhaseSixTask { task: Some(task) }.into()))
}

fn task_of(step: &Step) -> Option<&Task> {
    match &step.task {
        Some(step::Task::PhaseSix(inner)) => inner.task.as_ref(),
        _ => None,
    }
}

/// Tells why something that a character has begun comes to nothing. What it cost stays paid.
pub(crate) fn lapse(ctx: &mut Context, who: &Who, cause: &str) -> Result<()> {
    ctx.tell(Report::dice("lapsed", Some(who)).word("cause", cause))
}

pub(super) fn question(ctx: &Context, who: &Who, step: &Step) -> Result<Option<Question>> {
    match task_of(step) {
        Some(Task::Quirk(())) => quirks::question(ctx, who),
        Some(Task::Strike(strike)) => strike::question(ctx, who, strike),
        Some(Task::Praying(praying)) => Ok(rites::question(ctx, who, praying)),
        Some(task) => magic::question(ctx, who, task),
        None => Ok(None),
    }
}

pub(super) fn perform(ctx: &mut Context, who: &Who, step: Step, reply: Option<Reply>) -> Result<()> {
    let successes = step.roll.as_ref().map(|roll| roll.successes);
    let Some(step::Task::PhaseSix(inner)) = step.task else { return Ok(()) };
    let task = inner.task;

    match task {
        _ if ctx.is_dead(who)? => step.roll.map_or(Ok(()), |_| lapse(ctx, who, "dead")),
        Some(Task::SavingThrow(key)) => saving_throws::save(ctx, who, ConditionKey(&key), successes),
        Some(Task::Encounter(confront)) => stress::encounter(ctx, who, &confront, successes),
        Some(Task::Quirk(())) => quirks::gain(ctx, who, reply),
        Some(Task::Strike(strike)) => strike::advance(ctx, who, strike, step.roll.as_deref(), reply),
        Some(Task::Flight(flight)) => handling::read_throw(ctx, who, &flight, successes.unwrap_or(0)),
        Some(Task::QuickReaction(())) => actions::quick_reaction(ctx, who, successes),
        Some(Task::RestWounds(())) => rest::heal_wounds(ctx, who, successes),
        Some(Task::RestStress(())) => rest::relieve_stress(ctx, who, successes),
        Some(Task::Treatment(treatment)) => first_aid::treat(ctx, who, &treatment, &step.roll.unwrap_or_default()),
        Some(Task::Sighting(sighting)) => concealment::read_watch(ctx, who, &sighting, successes.unwrap_or(0)),
        Some(Task::RestArcana(())) => rest::regain_arcana(ctx, who, successes),
        Some(Task::Praying(praying)) => rites::advance(ctx, who, *praying, successes, reply),
        Some(task) => magic::perform(ctx, who, &task, step.roll.as_deref(), reply),
        None => Ok(()),
    }
}

pub(super) fn roll_for_answer(ctx: &mut Context, who: &Who, step: &Step, option: &str) -> Result<()> {
    match task_of(step) {
        Some(Task::Strike(strike)) if reaction::is_defence(option) => {
            reaction::react(ctx, who, strike.clone(), Some(Reply { option: option.to_owned(), text: String::new() }))
        }
        _ => Ok(()),
    }
}

pub(super) fn at(ctx: &mut Context, who: &Who, stage: FightStage) -> Result<()> {
    match stage {
        FightStage::FightOpens => actions::before_round_one(ctx, who),
        FightStage::RoundBegins => saving_throws::begin_round(ctx, who),
        FightStage::Joins if fight::is_round_yet_to_pass(ctx, who)? => {
            ongoing::put_off(ctx, who, ctx.game().round_seconds)
        }
        FightStage::Joins => Ok(()),
        FightStage::RoundPasses => {
            ongoing::count_down(ctx, who, ctx.game().round_seconds)?;
            if fight::includes(ctx, who)? { Ok(()) } else { recovery::watch_round(ctx, who) }
        }
        FightStage::TurnBegins => actions::begin_turn(ctx, who),
        FightStage::TurnEnds => actions::end_turn(ctx, who),
        FightStage::StandsDown => actions::stand_down(ctx, who),
    }
}
