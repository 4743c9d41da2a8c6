//! The steps of Phase Six: what each asks, and what performs it.

use dreadtable_proto::{
    Result,
    steps::{PhaseSixTask, Step, phase_six_task::Task, step},
};

use super::{
    checks::concealment,
    combat::{actions, handling, strike},
    health::{first_aid, rest, saving_throws},
    horror::{quirks, stress},
    magic::{self, influences},
    pantheon::rites,
};
use crate::engine::{
    context::Table,
    module::Moment,
    parts::Who,
    prompts::{Question, Reply},
    steps,
};

pub(crate) fn step(who: &Who, task: Task) -> Step {
    steps::of(who, step::Task::PhaseSix(PhaseSixTask { task: Some(task) }))
}

fn task_of(step: &Step) -> Option<&Task> {
    match &step.task {
        Some(step::Task::PhaseSix(inner)) => inner.task.as_ref(),
        _ => None,
    }
}

pub(super) fn question(table: &Table, who: &Who, step: &Step) -> Result<Option<Question>> {
    match task_of(step) {
        Some(Task::Quirk(())) => quirks::question(table, who),
        Some(Task::Strike(strike)) => strike::question(table, who, strike),
        Some(Task::Praying(praying)) => Ok(rites::question(table, who, praying)),
        Some(task) => magic::question(table, who, task),
        None => Ok(None),
    }
}

pub(super) fn perform(table: &mut Table, who: &Who, step: Step, reply: Option<Reply>) -> Result<()> {
    let successes = step.roll.as_ref().map(|roll| roll.successes);
    let Some(step::Task::PhaseSix(PhaseSixTask { task })) = step.task else { return Ok(()) };
    match task {
        _ if table.is_dead(who)? => Ok(()),
        Some(Task::SavingThrow(key)) => saving_throws::save(table, who, &key, successes),
        Some(Task::Encounter(confront)) => stress::encounter(table, who, &confront, successes),
        Some(Task::Quirk(())) => quirks::gain(table, who, reply),
        Some(Task::Strike(strike)) => strike::advance(table, who, strike, step.roll.as_deref(), reply),
        Some(Task::Flight(flight)) => handling::land(table, who, &flight, successes.unwrap_or(0)),
        Some(Task::QuickReaction(())) => actions::quick_reaction(table, who, successes),
        Some(Task::RestWounds(())) => rest::heal(table, who, successes),
        Some(Task::RestStress(())) => rest::recover(table, who, successes),
        Some(Task::Treatment(treatment)) => first_aid::treat(table, who, &treatment, successes.unwrap_or(0)),
        Some(Task::Sighting(sighting)) => concealment::sight(table, who, &sighting, successes.unwrap_or(0)),
        Some(Task::RestArcana(())) => rest::regain_arcana(table, who, successes),
        Some(Task::Praying(praying)) => rites::go_on(table, who, *praying, successes, reply),
        Some(task) => magic::perform(table, who, &task, step.roll.as_deref(), reply),
        None => Ok(()),
    }
}

pub(super) fn at(table: &mut Table, who: &Who, moment: Moment) -> Result<()> {
    let steps = match moment {
        Moment::FightOpens => actions::before_round_one(table, who)?,
        Moment::RoundBegins => saving_throws::saving_throws(table, who)?,
        Moment::Joins => return Ok(()),
        Moment::TurnBegins => {
            influences::run_out(table, who, table.game().round_seconds)?;
            return actions::refresh(table, who);
        }
        Moment::TurnEnds => return actions::end_turn(table, who),
        Moment::StandsDown => return actions::stand_down(table, who),
    };
    table.next_steps.extend(steps);
    Ok(())
}
