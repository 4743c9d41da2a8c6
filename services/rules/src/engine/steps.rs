//! Long actions: a stack of steps that runs until it is empty, or until all that is left waits for prompts.

use dreadtable_proto::{
    Result,
    steps::{Action, Step, step::Task},
    v1::{Audience, Roll},
};

use super::{
    context::Context,
    mode::{self, Handling},
    module::Module,
    parts::Who,
    prompts::{self, Question, Reply},
    spending,
};
use crate::base::{input, refusals::Phrase};

pub(crate) const ACTION: &str = "action/";
const MAX_OPEN_ACTIONS: usize = 200;
/// Far more than a round start or a panic at the largest table takes.
const MAX_STEPS: usize = 20_000;

/// A step about one character, in their own lane.
pub(crate) fn of(who: &Who, task: Task) -> Step {
    in_lane(&who.id, who, task)
}

/// A step in the lane of the one that is being performed, whoever it is about. That keeps the results of an action in
/// their order.
pub(crate) fn following(ctx: &Context, who: &Who, task: Task) -> Step {
    in_lane(if ctx.lane.is_empty() { &who.id } else { &ctx.lane }, who, task)
}

fn in_lane(lane: &str, who: &Who, task: Task) -> Step {
    Step { character: who.id.clone(), lane: lane.to_owned(), task: Some(task), ..Step::default() }
}

/// The step, to be performed once the roller has made the most of the roll. See `Step::enough`.
pub(crate) fn reading(step: Step, roll: Roll, enough: i32) -> Step {
    Step { roll: Some(roll.into()), roll_open: true, enough, ..step }
}

pub(crate) fn run(ctx: &mut Context) -> Result<()> {
    ctx.action.steps.extend(ctx.next_steps.drain(..).rev());
    for _ in 0..MAX_STEPS {
        let Some(index) = next(&ctx.action.steps) else { return suspend(ctx) };
        let who = ctx.by_id(&ctx.action.steps[index].character)?;
        let question = who.as_ref().map_or(Ok(None), |who| question_for(ctx, who, &ctx.action, index))?;
        let (Some(asked), Some(question)) = (&who, question) else {
            advance_for(ctx, who, index, None)?;
            continue;
        };
        match mode::handle_question(ctx, asked, question, ctx.action.steps[index].roll.as_deref())? {
            Handling::Continue(reply) => advance_for(ctx, who, index, reply)?,
            Handling::Prompt(question) => ctx.action.steps[index].prompt = prompts::open(ctx, asked, index, question)?,
        }
    }
    refuse!(ResourceExhausted, "TOO_MANY_STEPS", limit = MAX_STEPS)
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
pub(crate) fn question(ctx: &Context, action: &Action, index: usize) -> Result<Option<(Who, Question)>> {
    let Some(who) = ctx.by_id(&action.steps[index].character)? else { return Ok(None) };
    Ok(question_for(ctx, &who, action, index)?.map(|question| (who, question)))
}

fn question_for(ctx: &Context, who: &Who, action: &Action, index: usize) -> Result<Option<Question>> {
    let step = &action.steps[index];
    if step.roll_open && step.roll.is_some() {
        return spending::question(ctx, who, action, step);
    }
    match owner(ctx, step) {
        // The dead choose nothing, but the GM is still asked about their rules.
        Some(module) if matches!(step.task, Some(Task::Effect(_))) || !ctx.is_dead(who)? => {
            (module.question)(ctx, who, step)
        }
        _ => Ok(None),
    }
}

fn owner(ctx: &Context, step: &Step) -> Option<&'static Module> {
    let task = step.task.as_ref()?;
    ctx.game().modules().iter().find(|module| (module.owns)(task))
}

/// Moves one step on: changes or closes its roll, or performs it and stacks what follows in its place.
pub(crate) fn advance(ctx: &mut Context, index: usize, reply: Option<Reply>) -> Result<()> {
    advance_for(ctx, ctx.by_id(&ctx.action.steps[index].character)?, index, reply)
}

fn advance_for(ctx: &mut Context, who: Option<Who>, index: usize, reply: Option<Reply>) -> Result<()> {
    if ctx.action.steps[index].roll_open && reply.as_ref().is_none_or(|reply| reply.option == spending::KEEP) {
        let step = &mut ctx.action.steps[index];
        (step.roll_open, step.prompt) = (false, String::new());
        return Ok(());
    }
    let mut step = ctx.action.steps.remove(index);
    // Steps may be added at the bottom meanwhile, so the place is kept as a distance from the top.
    let above = ctx.action.steps.len() - index;
    step.prompt.clear();
    ctx.lane.clone_from(&step.lane);
    ctx.chain = step.chain;
    ctx.steps_done += 1;
    if step.roll_open {
        match (&who, &mut step.roll, reply) {
            (Some(who), Some(roll), Some(reply)) => spending::change(ctx, who, roll, &reply.option)?,
            _ => step.roll_open = false,
        }
        ctx.then(step);
    } else {
        perform(ctx, who, step, reply)?;
    }

    ctx.chain = 0;
    let place = ctx.action.steps.len() - above;
    while let Some(next) = ctx.next_steps.pop() {
        ctx.action.steps.push(next);
    }
    if above > 0 {
        ctx.action.steps[place..].rotate_left(above);
    }
    Ok(())
}

fn perform(ctx: &mut Context, who: Option<Who>, step: Step, reply: Option<Reply>) -> Result<()> {
    if let Some(Task::Tally(())) = step.task {
        ctx.action.tally += step.roll.map_or(0, |roll| roll.successes);
        return Ok(());
    }
    match (owner(ctx, &step), who) {
        (Some(module), Some(who)) => (module.perform)(ctx, &who, step, reply),
        (Some(module), None) if step.character.is_empty() => (module.perform_for_all)(ctx, step),
        // The character has left the table.
        _ => Ok(()),
    }
}

/// The number under which the action will be kept. A caller with no table may give every command the same version.
pub(crate) fn reserve_number(ctx: &mut Context) -> u32 {
    let waits = ctx.action.steps.iter().any(|step| !step.prompt.is_empty());
    while !waits && !ctx.is_resuming && ctx.records.has(&format!("{ACTION}{}", ctx.action.number)) {
        ctx.action.number = ctx.action.number.wrapping_add(1);
    }
    ctx.action.number
}

fn suspend(ctx: &mut Context) -> Result<()> {
    let number = ctx.action.number;
    let id = || format!("{ACTION}{number}");
    if !ctx.action.steps.is_empty() {
        ctx.drop_ended_chains();
        ctx.records.put(&id(), ctx.action.clone(), Audience::nobody());
        input::at_most(Phrase("actions-that-wait-for-prompts"), ctx.records.ids(ACTION).len(), MAX_OPEN_ACTIONS)?;
    } else if ctx.is_resuming {
        ctx.records.remove(&id());
    }
    Ok(())
}
