//! The GM calls for a check, and each character is asked to roll it.

use dreadtable_proto::{
    steps::{CalledRoll, step::Task},
    v1::{command::Family, roll_command::Verb},
};

use crate::common::{prelude::*, questions};
use crate::engine::{mode, steps, verbs::InFamily};

pub(crate) const ROLL: &str = "roll";
pub(crate) const DECLINE: &str = "decline";

pub(super) fn call(ctx: &mut Context, call: &CallForRoll) -> Result<()> {
    let check = call.check.clone().unwrap_or_default();
    if !check.character.is_empty() || check.group.is_some() {
        refuse!(InvalidArgument, "CONFLICTING_FIELDS.call-names-its-characters");
    }
    let asked = rolls::group(ctx, &call.characters)?;
    if call.secret || asked.iter().any(|who| who.hidden) {
        ctx.hide_dice();
    }
    let secret = ctx.dice_viewers().drawn;

    let mut label = String::new();
    for who in &asked {
        // Its odds show that the check can be rolled, so that nobody is left with a button that is refused.
        let check = RollCheck { character: who.id.clone(), ..check.clone() };
        let odds = mode::odds_of(ctx, &Command { family: Some(Verb::Check(check.clone()).wrap()) })?;
        label = odds.map(|odds| odds.label).unwrap_or_default();
        ctx.then(step(who, CalledRoll { check: Some(check), label: label.clone(), secret }));
    }
    ctx.then(Step { task: Some(Task::CloseCall(asked.len() as i32)), ..Step::default() });

    let names: Vec<&str> = asked.iter().map(|who| who.name.as_str()).collect();
    ctx.tell(Report::dice("roll-called", None).fill("label", label).fill("names", names.join(", ")))
}

fn step(who: &Who, called: CalledRoll) -> Step {
    steps::of(who, Task::CalledRoll(called.into()))
}

pub(crate) fn question(ctx: &Context, who: &Who, called: &CalledRoll) -> Result<Option<Question>> {
    let Some(check) = &called.check else { return Ok(None) };
    if !conditions::can_act(ctx, who)? {
        return Ok(None);
    }

    let asked = if called.secret { Asked::InSecret } else { Asked::Openly };
    let remark = check.remark.trim();
    let label = if remark.is_empty() { called.label.clone() } else { format!("{} ({remark})", called.label) };
    let args = Args::default().text("label", label).number("secret", called.secret.into());
    let kind = PromptDef { asked, ..questions::CALLED_ROLL };
    let options = [ROLL, DECLINE].map(|key| prompts::choice_from(ctx.narrator(), kind.labels, key));
    Ok(ask(ctx, who, kind, args, options.into()))
}

fn send(ctx: &mut Context, check: &RollCheck) -> Result<()> {
    let family: Family = Verb::Check(check.clone()).wrap();
    ctx.game().verb(&family).map_or(Ok(()), |verb| (verb.handler)(ctx, &family))
}

/// The odds of a secret check would tell how hard it is.
pub(crate) fn roll_for_answer(ctx: &mut Context, step: &Step, option: &str) -> Result<()> {
    match &step.task {
        Some(Task::CalledRoll(called)) if option == ROLL && !called.secret => {
            called.check.iter().try_for_each(|check| send(ctx, check))
        }
        _ => Ok(()),
    }
}

pub(crate) fn perform(
    ctx: &mut Context,
    who: &Who,
    called: &CalledRoll,
    finished: Option<&Roll>,
    option: Option<&str>,
) -> Result<()> {
    match (&called.check, finished) {
        (None, Some(roll)) => count(ctx, roll),
        (None, None) => return follow_roll(ctx, who, called.secret),
        (Some(_), _) if option != Some(ROLL) => return ctx.tell(Report::dice("call-declined", Some(who))),
        (Some(check), _) => {
            // A game may throw the dice in a step of its own, so they are looked at in the one after it.
            send(ctx, check)?;
            ctx.then(step(who, CalledRoll { secret: called.secret, ..CalledRoll::default() }));
        }
    }
    Ok(())
}

/// A roll that can be changed is changed within this action, so that its result is counted and stands on its card.
fn follow_roll(ctx: &mut Context, who: &Who, secret: bool) -> Result<()> {
    match rolls::take_newly_open(ctx, who)? {
        Some(open) if secret => count(ctx, &open),
        Some(open) => {
            let enough = open.needed.max(1);
            ctx.then(steps::reading(step(who, CalledRoll::default()), open, enough));
        }
        None => {
            let mut own = ctx.outcome.events.iter().filter(|event| event.character == who.id);
            own.find_map(|event| event.roll.clone()).inspect(|roll| count(ctx, roll));
        }
    }
    Ok(())
}

fn count(ctx: &mut Context, roll: &Roll) {
    ctx.action.tally += i32::from(roll.success && !ctx.action.cancelled.contains(&roll.id));
}

pub(crate) fn close(ctx: &mut Context, asked: i32) -> Result<()> {
    let passed = ctx.action.tally;
    ctx.tell(Report::dice("call-closed", None).number("passed", passed).number("asked", asked))
}
