//! The steps of Year Zero: what each asks, and what performs it.

use dreadtable_proto::{
    Result,
    steps::{Step, YearZeroTask, step, year_zero_task::Task},
    v1::Choice,
};

use super::{
    chase,
    checks::attempt,
    combat::{blow, cards},
    hazards,
    health::{healing, injuries},
    horror::panic,
    journey, vehicles,
};
use crate::engine::{
    context::Table,
    narration::Args,
    parts::Who,
    prompts::{self, Asked, Question, Reply},
    steps,
};

/// All that follows from one deed stays in its lane, whoever it happens to, and so keeps its order.
pub(crate) fn step(table: &Table, who: &Who, task: Task) -> Step {
    let mut step = steps::of(who, step::Task::YearZero(YearZeroTask { task: Some(task) }.into()));
    if !table.lane.is_empty() {
        step.lane.clone_from(&table.lane);
    }
    step
}

pub(crate) fn then(table: &mut Table, who: &Who, task: Task) {
    table.then(step(table, who, task));
}

/// A step that is about nobody, and waits for all before it.
pub(crate) fn then_for_all(table: &mut Table, task: Task) {
    table.then(Step { task: Some(step::Task::YearZero(YearZeroTask { task: Some(task) }.into())), ..Step::default() });
}

pub(crate) fn task_of(step: &Step) -> Option<&Task> {
    match &step.task {
        Some(step::Task::YearZero(inner)) => inner.task.as_ref(),
        _ => None,
    }
}

/// A question whose sentence is `ask-<kind>`, and whose first option is its default.
pub(crate) fn ask(
    table: &Table,
    who: &Who,
    kind: &'static str,
    args: Args,
    options: Vec<Choice>,
    asked: Asked,
) -> Option<Question> {
    let text = table.narrator().say(&["ask-", kind].concat(), &args.text("who", &who.name));
    Some(Question { kind, text, default: options.first()?.key.clone(), options, asked })
}

pub(crate) fn choices(table: &Table, keys: &[&str]) -> Vec<Choice> {
    keys.iter().map(|key| prompts::choice(table.narrator(), key)).collect()
}

pub(crate) fn labelled(key: impl ToString, label: impl ToString) -> Choice {
    Choice { key: key.to_string(), label: label.to_string(), takes_text: false }
}

pub(super) fn question(table: &Table, who: &Who, step: &Step) -> Result<Option<Question>> {
    match task_of(step) {
        Some(Task::Attempt(attempt)) if step.roll.is_none() => Ok(attempt::question(table, who, attempt)),
        Some(Task::Panic(chain)) => panic::question(table, who, chain),
        Some(Task::DropItem(())) => panic::what_is_dropped(table, who),
        Some(Task::Card(cards)) => Ok(cards::question(table, who, cards)),
        Some(Task::Blow(blow)) => blow::question(table, who, blow),
        Some(Task::Injury(wounding)) => Ok(injuries::question(table, who, wounding)),
        Some(Task::SecondWind(())) => healing::offer_second_wind(table, who),
        Some(Task::Chase(it)) => chase::question(table, who, it),
        Some(Task::Journey(it)) => journey::question(table, who, it),
        _ => Ok(None),
    }
}

pub(super) fn perform(table: &mut Table, who: &Who, step: Step, reply: Option<Reply>) -> Result<()> {
    let option = reply.map(|reply| reply.option).unwrap_or_default();
    let Some(step::Task::YearZero(own)) = step.task else { return Ok(()) };
    match own.task {
        // These go on for others, whatever has become of this character.
        Some(Task::Panic(chain)) => panic::advance(table, who, chain, &option),
        Some(Task::Blow(blow)) => blow::advance(table, who, blow, &option),
        Some(Task::Injury(wounding)) => injuries::advance(table, wounding, &option),
        _ if table.is_dead(who)? => Ok(()),
        Some(Task::Attempt(attempt)) => attempt::advance(table, who, attempt, step.roll.map(|roll| *roll), &option),
        Some(Task::DropItem(())) => panic::drop_item(table, who, &option),
        Some(Task::Card(_)) => cards::keep(table, who, &option),
        Some(Task::SecondWind(())) => healing::second_wind(table, who, &option),
        Some(Task::Due(key)) => healing::deal_with(table, who, &key),
        Some(Task::Peril(peril)) => hazards::perform(table, who, &peril, 0),
        Some(Task::Ride(ride)) => vehicles::perform(table, who, &ride, None),
        Some(Task::Chase(it)) => chase::perform(table, who, &it, &option, None),
        Some(Task::Journey(it)) => journey::perform(table, who, &it, &option, None),
        None => Ok(()),
    }
}

pub(super) fn perform_for_all(table: &mut Table, step: Step) -> Result<()> {
    match task_of(&step) {
        Some(Task::Chase(it)) => chase::perform_for_all(table, it),
        Some(Task::Journey(it)) => journey::perform_for_all(table, it),
        _ => Ok(()),
    }
}
