//! Time in the game.

use std::rc::Rc;

use dreadtable_proto::steps::{self, step::Task};

use super::story::clocks;
use crate::common::prelude::*;
use crate::engine::steps::ACTION;

pub(crate) const ID: &str = "clock";
pub(crate) const HOUR: u32 = 3600;
pub(crate) const DAY: u32 = 24 * HOUR;
/// The clock stops after 100 years, which leaves room in 32 bits for whatever is still to end.
const LAST_SECOND: u32 = 100 * 365 * DAY;

pub(crate) fn now(ctx: &Context) -> Result<u32> {
    Ok(ctx.records.get_at::<Clock>(ctx.records.fixed(ID))?.map_or(0, |clock| clock.seconds))
}

/// The moment at which so many seconds will have passed.
pub(crate) fn after(ctx: &Context, seconds: u32) -> Result<u32> {
    Ok(now(ctx)?.saturating_add(seconds))
}

pub(crate) fn seconds(span: &Span) -> Result<u32> {
    let minutes = input::within("minutes", span.minutes, 0..=10_000)?
        + input::within("hours", span.hours, 0..=10_000)? * 60
        + input::within("days", span.days, 0..=3650)? * 24 * 60;
    let seconds = minutes * 60 + input::within("seconds", span.seconds, 0..=10_000)?;
    if seconds == 0 {
        refuse!(InvalidArgument, "MISSING_FIELD.give-time-seconds");
    }
    Ok(seconds.unsigned_abs())
}

pub(crate) fn pass_time(ctx: &mut Context, span: &Span) -> Result<()> {
    advance(ctx, seconds(span)?)
}

/// Adds the step that moves the clock.
pub(crate) fn advance(ctx: &mut Context, seconds: u32) -> Result<()> {
    require_time_can_pass(ctx, seconds)?;
    conditions::danger::warn_before_passing(ctx, seconds)?;
    let time = ctx.narrator().duration(seconds);
    ctx.tell(Report::public("time-passed").number("minutes", (seconds / 60) as i32).fill("time", time))?;
    go_on(ctx, seconds)
}

pub(crate) fn require_time_can_pass(ctx: &Context, seconds: u32) -> Result<()> {
    if after(ctx, seconds)? > LAST_SECOND {
        refuse!(OutOfRange, "END_OF_TIME");
    }
    let is_passing =
        |action: &Rc<steps::Action>| action.steps.iter().any(|step| matches!(step.task, Some(Task::PassTime(_))));
    if ctx.records.all::<steps::Action>(ACTION)?.iter().any(|it| is_passing(it) && it.number != ctx.action.number) {
        refuse!(FailedPrecondition, "TIME_STOPPED");
    }
    Ok(())
}

/// Adds that step without an event.
pub(crate) fn go_on(ctx: &mut Context, seconds: u32) -> Result<()> {
    ctx.then(Step { task: Some(Task::PassTime(after(ctx, seconds)?.min(LAST_SECOND))), ..Step::default() });
    Ok(())
}

/// Goes to the next moment at which something ends or falls due. The rest of the way is a step of its own, so time
/// stops wherever someone has a choice to make.
pub(crate) fn tick(ctx: &mut Context, until: u32) -> Result<()> {
    if ctx.is_busy() && until > now(ctx)? {
        let left = ctx.narrator().duration(until - now(ctx)?);
        return ctx.tell(Report::public("time-halted").fill("time", left));
    }

    let cast = ctx.all_characters()?;
    let next = next_moment(ctx, &cast)?.filter(|moment| *moment <= until);
    let seconds = next.unwrap_or(until).max(now(ctx)?);
    ctx.records.put(ID, Clock { seconds }, Audience::everyone());
    if next.is_none() {
        return Ok(());
    }

    cast.iter().try_for_each(|who| fall_due(ctx, who))?;
    clocks::fall_due(ctx, 0)?;
    ctx.then(Step { task: Some(Task::PassTime(until)), ..Step::default() });
    Ok(())
}

/// When something next ends or falls due for any of them, or for a countdown.
fn next_moment(ctx: &Context, cast: &[Who]) -> Result<Option<u32>> {
    let mut moments = vec![clocks::next_due(ctx)?];
    for who in cast {
        moments.extend(ctx.part::<Conditions>(who)?.conditions.iter().flat_map(|it| [it.ends_at, it.due_at]));
        moments.extend(
            ctx.part_if_any::<HiddenConditions>(who)?.iter().flat_map(|it| &it.conditions).map(|it| it.ends_at),
        );
        for module in ctx.game().modules() {
            moments.push((module.next_due)(ctx, who)?);
        }
    }
    Ok(moments.into_iter().flatten().min())
}

fn fall_due(ctx: &mut Context, who: &Who) -> Result<()> {
    conditions::time::end_expired(ctx, who)?;
    ctx.game().each_module(|module| (module.fall_due)(ctx, who))
}

/// A fight does not move the clock, so as each round ends, all that lasts comes a round nearer to its end.
pub(super) fn pass_round(ctx: &mut Context) -> Result<()> {
    let seconds = ctx.game().round_seconds;
    for who in &ctx.all_characters()? {
        conditions::time::hurry(ctx, who, seconds)?;
        conditions::time::end_expired(ctx, who)?;
        super::influences::run_out(ctx, who, seconds)?;
        rules::hurry(ctx, who, seconds)?;
    }
    clocks::fall_due(ctx, seconds)
}
