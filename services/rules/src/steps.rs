//! Long actions: a stack of steps that runs until it is empty, or until all that is left waits for prompts.

use dreadtable_proto::{
    Result, refuse,
    steps::{Action, Step, step::Task},
    v1::{Audience, Roll},
};

use crate::{
    clock, fight, fright, input,
    prompts::{self, Question, Reply},
    rolls,
    table::{Table, Who},
};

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
        let Some(index) = next(&table.action.steps) else { return suspend(table) };
        let Some((who, question)) = question(table, &table.action, index)? else {
            advance(table, index, None)?;
            continue;
        };
        if table.is_rehearsal {
            // Odds must not tell what others could do or have ordered, so nobody takes anything that is on offer.
            advance(table, index, None)?;
            continue;
        }
        match (prompts::standing_answer(table, &who, &question)?, table.trial()) {
            (Some(reply), _) => advance(table, index, Some(reply))?,
            (None, Some(trial)) => {
                let reply = trial.answer(question, table.action.steps[index].roll.as_deref());
                advance(table, index, Some(reply))?;
            }
            (None, None) => table.action.steps[index].prompt = prompts::open(table, &who, index, question)?,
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
    let question = match &step.roll {
        Some(roll) if step.roll_open => {
            let has = if let Some(Task::Tally(())) = step.task { rolls::gathered(action) } else { roll.successes };
            if step.enough > 0 && has >= step.enough { None } else { rolls::offer(table, &who, roll)? }
        }
        _ => match &step.task {
            Some(Task::Fright(task)) => fright::question(table, &who, task)?,
            _ => table.game().question(table, &who, step)?,
        },
    };
    Ok(question.map(|question| (who, question)))
}

/// Moves one step on: changes or closes its roll, or performs it and stacks what follows in its place.
pub(crate) fn advance(table: &mut Table, index: usize, reply: Option<Reply>) -> Result<()> {
    if table.action.steps[index].roll_open && reply.as_ref().is_none_or(|reply| reply.option == rolls::KEEP) {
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
            (Some(who), Some(roll), Some(reply)) => rolls::change(table, who, roll, &reply.option)?,
            _ => step.roll_open = false,
        }
        table.then(step);
    } else {
        match (&step.task, who) {
            (Some(Task::BeginRound(id)), _) => fight::begin_round(table, id)?,
            (Some(Task::BeginTurns(id)), _) => fight::begin_turns(table, id)?,
            (Some(Task::PassTime(until)), _) => clock::tick(table, *until)?,
            (Some(Task::Tally(())), _) => table.action.tally += step.roll.map_or(0, |roll| roll.successes),
            (Some(Task::CloseGroupRoll(needed)), _) => rolls::close_group(table, *needed)?,
            (Some(Task::Fright(task)), Some(who)) => fright::perform(table, &who, task, reply)?,
            (_, Some(who)) => table.game().perform(table, &who, step, reply)?,
            _ if step.character.is_empty() => table.game().perform_for_all(table, step)?,
            // The character has left the table.
            (_, None) => {}
        }
    }
    let place = table.action.steps.len() - above;
    table.action.steps.splice(place..place, table.next_steps.drain(..).rev());
    Ok(())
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
