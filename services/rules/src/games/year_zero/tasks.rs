//! The steps of Year Zero: what each asks, and what performs it.

use dreadtable_proto::steps::{YearZeroTask, step};

use super::{combat::cards, horror::panic};
use crate::engine::steps;
use crate::games::year_zero::prelude::*;

/// All that follows from one deed stays in its lane, whoever it happens to, and so keeps its order.
pub(crate) fn step(ctx: &Context, who: &Who, task: Task) -> Step {
    let mut step = steps::of(who, step::Task::YearZero(YearZeroTask { task: Some(task) }.into()));
    if !ctx.lane.is_empty() {
        step.lane.clone_from(&ctx.lane);
    }
    step
}

pub(crate) fn then(ctx: &mut Context, who: &Who, task: Task) {
    ctx.then(step(ctx, who, task));
}

/// A step that is about nobody, and waits for all before it.
pub(crate) fn then_for_all(ctx: &mut Context, task: Task) {
    ctx.then(Step { task: Some(step::Task::YearZero(YearZeroTask { task: Some(task) }.into())), ..Step::default() });
}

pub(crate) fn task_of(step: &Step) -> Option<&Task> {
    match &step.task {
        Some(step::Task::YearZero(inner)) => inner.task.as_ref(),
        _ => None,
    }
}

pub(super) fn question(ctx: &Context, who: &Who, step: &Step) -> Result<Option<Question>> {
    match task_of(step) {
        Some(Task::Attempt(attempt)) if step.roll.is_none() => Ok(attempt::question(ctx, who, attempt)),
        Some(Task::Panic(chain)) => panic::question(ctx, who, chain),
        Some(Task::DropItem(())) => panic::what_is_dropped(ctx, who),
        Some(Task::Card(cards)) => Ok(cards::question(ctx, who, cards)),
        Some(Task::Blow(blow)) => blow::question(ctx, who, blow),
        Some(Task::Injury(wounding)) => Ok(injuries::question(ctx, who, wounding)),
        Some(Task::SecondWind(())) => healing::offer_second_wind(ctx, who),
        Some(Task::Chase(it)) => chase::question(ctx, who, it),
        Some(Task::Journey(it)) => journey::question(ctx, who, it),
        _ => Ok(None),
    }
}

pub(super) fn perform(ctx: &mut Context, who: &Who, step: Step, reply: Option<Reply>) -> Result<()> {
    let option = reply.map(|reply| reply.option).unwrap_or_default();
    let Some(step::Task::YearZero(own)) = step.task else { return Ok(()) };
    match own.task {
        // These go on for others, whatever has become of this character.
        Some(Task::Panic(chain)) => panic::advance(ctx, who, chain, &option),
        Some(Task::Blow(blow)) => blow::advance(ctx, who, blow, &option),
        Some(Task::Injury(wounding)) => injuries::advance(ctx, wounding, &option),
        _ if ctx.is_dead(who)? => Ok(()),
        Some(Task::Attempt(attempt)) => attempt::advance(ctx, who, attempt, step.roll.map(|roll| *roll), &option),
        Some(Task::DropItem(())) => panic::drop_item(ctx, who, &option),
        Some(Task::Card(_)) => cards::keep(ctx, who, &option),
        Some(Task::SecondWind(())) => healing::second_wind(ctx, who, &option),
        Some(Task::Due(key)) => healing::deal_with(ctx, who, &key),
        Some(Task::Peril(peril)) => hazards::perform(ctx, who, &peril, 0),
        Some(Task::Ride(ride)) => vehicles::perform(ctx, who, &ride, None),
        Some(Task::Chase(it)) => chase::perform(ctx, who, &it, &option, None),
        Some(Task::Journey(it)) => journey::perform(ctx, who, &it, &option, None),
        None => Ok(()),
    }
}

pub(super) fn perform_for_all(ctx: &mut Context, step: Step) -> Result<()> {
    match task_of(&step) {
        Some(Task::Chase(it)) => chase::perform_for_all(ctx, it),
        Some(Task::Journey(it)) => journey::perform_for_all(ctx, it),
        _ => Ok(()),
    }
}
