//! The steps of Year Zero: how one is queued, what it asks, and what performs it.

use dreadtable_proto::steps::{YearZeroTask, step};

use super::{
    combat::{cards, defence},
    prelude::*,
};
use crate::engine::steps;

fn wrap(task: Task) -> step::Task {
    step::Task::YearZero(YearZeroTask { task: Some(task) }.into())
}

fn task_of(step: &Step) -> Option<&Task> {
    let Some(step::Task::YearZero(own)) = &step.task else { return None };
    own.task.as_ref()
}

pub(crate) fn new_step(ctx: &Context, who: &Who, task: Task) -> Step {
    steps::following(ctx, who, wrap(task))
}

/// Adds a step about a character to the current action.
pub(crate) fn queue(ctx: &mut Context, who: &Who, task: Task) {
    ctx.then(new_step(ctx, who, task));
}

/// Adds a step that is about no one character. It waits for all steps before it.
pub(crate) fn queue_for_all(ctx: &mut Context, task: Task) {
    ctx.then(Step { task: Some(wrap(task)), ..Step::default() });
}

pub(super) fn question(ctx: &Context, who: &Who, step: &Step) -> Result<Option<Question>> {
    match task_of(step) {
        Some(Task::Attempt(attempt)) if step.roll.is_none() => Ok(attempt::question(ctx, who, attempt)),
        Some(Task::Panic(chain)) => panic::question(ctx, who, chain),
        Some(Task::DropItem(())) => panic::ask_what_is_dropped(ctx, who),
        Some(Task::Card(cards)) => Ok(cards::question(ctx, who, cards)),
        Some(Task::Blow(blow)) => blow::question(ctx, who, blow),
        Some(Task::Injury(wounding)) => injuries::question(ctx, who, wounding),
        Some(Task::Witnessing(it)) => friends::question(ctx, who, it),
        Some(Task::SecondWind(())) => healing::ask_about_second_wind(ctx, who),
        Some(Task::Chase(it)) => chase::round::question(ctx, who, it),
        Some(Task::Journey(it)) => journey::shift::question(ctx, who, it),
        _ => Ok(None),
    }
}

pub(super) fn roll_for_answer(ctx: &mut Context, who: &Who, step: &Step, option: &str) -> Result<()> {
    match task_of(step) {
        Some(Task::Attempt(it)) if step.roll.is_none() => attempt::perform(ctx, who, it.clone(), None, option),
        Some(Task::Blow(blow)) => defence::roll_alone(ctx, who, blow, option),
        _ => Ok(()),
    }
}

pub(super) fn perform(ctx: &mut Context, who: &Who, step: Step, reply: Option<Reply>) -> Result<()> {
    let option = reply.map(|reply| reply.option).unwrap_or_default();
    let Some(step::Task::YearZero(own)) = step.task else { return Ok(()) };

    match own.task {
        // These concern others too, so they go on even if this character has died.
        Some(Task::Panic(chain)) => panic::perform(ctx, who, chain, &option),
        Some(Task::Blow(blow)) => blow::perform(ctx, who, blow, &option),
        Some(Task::Injury(wounding)) => injuries::perform(ctx, wounding, &option),
        Some(Task::Witnessing(it)) => friends::answer(ctx, &it, &option),
        _ if ctx.is_dead(who)? => Ok(()),
        Some(Task::Attempt(attempt)) => attempt::perform(ctx, who, attempt, step.roll.map(|roll| *roll), &option),
        Some(Task::DropItem(())) => equipment::drop_item(ctx, who, &option),
        Some(Task::Card(_)) => cards::keep(ctx, who, &option),
        Some(Task::SecondWind(())) => healing::second_wind(ctx, who, &option),
        Some(Task::Due(key)) => healing::perform_due(ctx, who, ConditionKey(&key), 0),
        Some(Task::DueInjury(due)) => healing::perform_due(ctx, who, ConditionKey(&due.key), due.number),
        Some(Task::Peril(peril)) => hazards::perform(ctx, who, &peril, None),
        Some(Task::Ride(ride)) => vehicles::perform(ctx, who, &ride, None),
        Some(Task::Chase(it)) => chase::round::perform(ctx, who, &it, &option, None),
        Some(Task::Journey(it)) => journey::shift::perform(ctx, who, &it, &option, None),
        None => Ok(()),
    }
}

pub(super) fn perform_for_all(ctx: &mut Context, step: Step) -> Result<()> {
    match task_of(&step) {
        Some(Task::Chase(it)) => chase::round::perform_for_all(ctx, it),
        Some(Task::Journey(it)) => journey::shift::perform_for_all(ctx, it),
        _ => Ok(()),
    }
}
