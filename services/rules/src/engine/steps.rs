//! Long actions: a stack of steps that runs until it is empty, or until all that is left waits for prompts.

use dreadtable_proto::{
    Result, refuse,
    steps::{Action, Step, step::Task},
    v1::{Audience, Roll},
};

use super::{
    context::Table,
    mode::{self, Handling},
    module::Module,
    parts::Who,
    prompts::{self, Question, Reply},
    spending,
};
use crate::base::input;

pub(crate) const ACTION: &str = "action/";
const MAX_OPEN_ACTIONS: usize = 200;
/// Far more than a round start or a panic at the largest table takes.
const MAX_STEPS: usize = 20_000;

/// A step about one character, in their own lane.
pub(crate) fn of(who: &Who, task: Task) -> Step {
    Step { character: who.id.clone(), lane: who.id.clone(), task: Some(task), ..Step::default() }
}

/// The step, to be performed once the roller has made the most of the roll. See `Step::enough`.
pub(crate) fn reading(step: Step, roll: Roll, enough: i32) -> Step {
    Step { roll: Some(roll.into()), roll_open: true, enough, ..step }
}

pub(crate) fn run(table: &mut Table) -> Result<()> {
    table.action.steps.extend(table.next_steps.drain(..).rev());
    for _ in 0..MAX_STEPS {
        if table.mode.has_odds() {
            return Ok(());
        }
        let Some(index) = next(&table.action.steps) else { return suspend(table) };
        let Some((who, question)) = question(table, &table.action, index)? else {
            advance(table, index, None)?;
            continue;
        };
        match mode::handle_question(table, &who, question, table.action.steps[index].roll.as_deref())? {
            Handling::Continue(reply) => advance(table, index, reply)?,
            Handling::Prompt(question) => {
                table.action.steps[index].prompt = prompts::open(table, &who, index, question)?
            }
        }
    }
    refuse!(ResourceExhausted, "TOO_MANY_STEPS", "One command takes at most {limit} steps.", limit = MAX_STEPS)
}

/// The topmost step that waits for nothing.
fn next(steps: &[Step]) -> Option<usize> {
    let mut held: Vec<&str> = Vec::new();
    for (index, step) in steps.iter().enumerate().rev() {
        if step.lane.is_empty() && !(held.is_empty() && step.prompt.is_empty()) {
            return None;
        }
        if !step.prompt.is_empty() {
            held.push(&step.lane);
        } else if !held.contains(&step.lane.as_str()) {
            return Some(index);
        }
    }
    None
}

/// What a step must ask before it is performed, and whom.
pub(crate) fn question(table: &Table, action: &Action, index: usize) -> Result<Option<(Who, Question)>> {
    let step = &action.steps[index];
    let Some(who) = table.by_id(&step.character)? else { return Ok(None) };
    let question = match owner(table, step) {
        _ if step.roll_open && step.roll.is_some() => spending::question(table, &who, action, step)?,
        Some(module) if !table.is_dead(&who)? => (module.question)(table, &who, step)?,
        _ => None,
    };
    debug_assert!(question.iter().all(|it| table.game().prompts().any(|declared| declared.key == it.kind)));
    Ok(question.map(|question| (who, question)))
}

fn owner(table: &Table, step: &Step) -> Option<&'static Module> {
    let task = step.task.as_ref()?;
    table.game().modules().iter().find(|module| (module.owns)(task))
}

/// Moves one step on: changes or closes its roll, or performs it and stacks what follows in its place.
pub(crate) fn advance(table: &mut Table, index: usize, reply: Option<Reply>) -> Result<()> {
    if table.action.steps[index].roll_open && reply.as_ref().is_none_or(|reply| reply.option == spending::KEEP) {
        let step = &mut table.action.steps[index];
        (step.roll_open, step.prompt) = (false, String::new());
        return Ok(());
    }
    let mut step = table.action.steps.remove(index);
    // Steps may be added at the bottom meanwhile, so the place is kept as a distance from the top.
    let above = table.action.steps.len() - index;
    let who = table.by_id(&step.character)?;
    step.prompt.clear();
    table.lane.clone_from(&step.lane);
    if step.roll_open {
        match (&who, &mut step.roll, reply) {
            (Some(who), Some(roll), Some(reply)) => spending::change(table, who, roll, &reply.option)?,
            _ => step.roll_open = false,
        }
        table.then(step);
    } else {
        perform(table, who, step, reply)?;
    }

    let place = table.action.steps.len() - above;
    table.action.steps.splice(place..place, table.next_steps.drain(..).rev());
    Ok(())
}

fn perform(table: &mut Table, who: Option<Who>, step: Step, reply: Option<Reply>) -> Result<()> {
    if let Some(Task::Tally(())) = step.task {
        table.action.tally += step.roll.map_or(0, |roll| roll.successes);
        return Ok(());
    }
    match (owner(table, &step), who) {
        (Some(module), Some(who)) => (module.perform)(table, &who, step, reply),
        (Some(module), None) if step.character.is_empty() => (module.perform_for_all)(table, step),
        // The character has left the table.
        _ => Ok(()),
    }
}

/// The number under which the action will be kept. A caller with no table may give every command the same version.
pub(crate) fn reserve_number(table: &mut Table) -> u32 {
    let waits = table.action.steps.iter().any(|step| !step.prompt.is_empty());
    while !waits && !table.is_resuming && table.records.has(&format!("{ACTION}{}", table.action.number)) {
        table.action.number = table.action.number.wrapping_add(1);
    }
    table.action.number
}

fn suspend(table: &mut Table) -> Result<()> {
    let number = table.action.number;
    let id = || format!("{ACTION}{number}");
    if !table.action.steps.is_empty() {
        table.records.put(&id(), table.action.clone(), Audience::nobody());
        input::at_most("actions that wait for prompts", table.records.ids(ACTION).len(), MAX_OPEN_ACTIONS)?;
    } else if table.is_resuming {
        table.records.remove(&id());
    }
    Ok(())
}
