//! Time in the game.

use std::rc::Rc;

use dreadtable_proto::{
    Result, refuse,
    steps::{Action, Step, step::Task},
    v1::{Audience, Clock, Conditions, Span},
};

use crate::{
    base::input,
    engine::{context::Table, events::News, steps::ACTION},
};

pub(crate) const ID: &str = "clock";
pub(crate) const HOUR: u32 = 3600;
pub(crate) const DAY: u32 = 24 * HOUR;
/// The clock stops after 100 years, which leaves room in 32 bits for whatever is still to end.
const LAST_SECOND: u32 = 100 * 365 * DAY;

pub(crate) fn now(table: &Table) -> Result<u32> {
    Ok(table.records.get::<Clock>(ID)?.map_or(0, |clock| clock.seconds))
}

/// The moment at which so many seconds will have passed.
pub(crate) fn after(table: &Table, seconds: u32) -> Result<u32> {
    Ok(now(table)?.saturating_add(seconds))
}

pub(crate) fn seconds(span: &Span) -> Result<u32> {
    let minutes = input::within("minutes", span.minutes, 0..=10_000)?
        + input::within("hours", span.hours, 0..=10_000)? * 60
        + input::within("days", span.days, 0..=3650)? * 24 * 60;
    let seconds = minutes * 60 + input::within("seconds", span.seconds, 0..=10_000)?;
    if seconds == 0 {
        refuse!(InvalidArgument, "MISSING_FIELD", "Give the time in seconds, minutes, hours or days.");
    }
    Ok(seconds.unsigned_abs())
}

pub(crate) fn pass_time(table: &mut Table, span: &Span) -> Result<()> {
    advance(table, seconds(span)?)
}

/// Adds the step that moves the clock.
pub(crate) fn advance(table: &mut Table, seconds: u32) -> Result<()> {
    must_be_free(table, seconds)?;
    let time = table.narrator().duration(seconds);
    table.tell(News::public("time-passed").number("minutes", (seconds / 60) as i32).fill("time", time))?;
    go_on(table, seconds)
}

pub(crate) fn must_be_free(table: &Table, seconds: u32) -> Result<()> {
    if after(table, seconds)? > LAST_SECOND {
        refuse!(OutOfRange, "END_OF_TIME", "The clock holds 100 years.");
    }
    let is_passing = |action: &Rc<Action>| action.steps.iter().any(|step| matches!(step.task, Some(Task::PassTime(_))));
    if table.records.all::<Action>(ACTION)?.iter().any(|it| is_passing(it) && it.number != table.action.number) {
        refuse!(FailedPrecondition, "TIME_STOPPED", "Time stands still until the open prompts are answered.");
    }
    Ok(())
}

/// Adds that step with no word of it.
pub(crate) fn go_on(table: &mut Table, seconds: u32) -> Result<()> {
    table.then(Step { task: Some(Task::PassTime(after(table, seconds)?.min(LAST_SECOND))), ..Step::default() });
    Ok(())
}

/// Goes to the next moment at which something ends or falls due. The rest of the way is a step of its own, so time
/// stops wherever someone has a choice to make.
pub(crate) fn tick(table: &mut Table, until: u32) -> Result<()> {
    if table.is_busy() && until > now(table)? {
        let left = table.narrator().duration(until - now(table)?);
        return table.tell(News::public("time-halted").fill("time", left));
    }
    let (cast, mut next) = (table.cast_and_conveyances()?, None::<u32>);
    for who in &cast {
        let conditions = table.part::<Conditions>(who)?;
        let mut moments: Vec<_> = conditions.conditions.iter().flat_map(|it| [it.ends_at, it.due_at]).collect();
        for module in table.game().modules() {
            moments.push((module.next_due)(table, who)?);
        }
        next = moments.into_iter().flatten().filter(|moment| *moment <= until).chain(next).min();
    }
    let seconds = next.unwrap_or(until).max(now(table)?);
    table.records.put(ID, Clock { seconds }, Audience::everyone());
    if next.is_none() {
        return Ok(());
    }
    for who in &cast {
        let conditions = table.part::<Conditions>(who)?;
        for ended in conditions.conditions.iter().filter(|it| it.ends_at.is_some_and(|end| end <= seconds)) {
            (table.game().sheets.set_condition)(table, who, &ended.key, 0, None)?;
        }
        table.game().each_module(|module| (module.fall_due)(table, who))?;
    }
    table.then(Step { task: Some(Task::PassTime(until)), ..Step::default() });
    Ok(())
}
