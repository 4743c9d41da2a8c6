//! A step that reads a roll first lets its roller change it, with a push, a bonus die or whatever else the game offers.

use dreadtable_proto::{
    Result,
    steps::{Action, Step, step::Task},
    v1::Roll,
};

use super::{
    context::Context,
    definitions::{Asked, PromptDef},
    narration::Args,
    parts::Who,
    prompts::{self, Question},
};

/// A game that offers it declares it with its own `orders`.
pub(crate) const SPEND: PromptDef = PromptDef::new("spend", Asked::OfDiceViewers, &[]);
pub(crate) const KEEP: &str = "keep";

/// The question whether to change a step's roll, if it is not good enough and there is anything to change it with.
pub(super) fn question(ctx: &Context, who: &Who, action: &Action, step: &Step) -> Result<Option<Question>> {
    let Some(roll) = &step.roll else { return Ok(None) };
    let successes = if let Some(Task::Tally(())) = step.task { group_successes(action) } else { roll.successes };
    if step.enough > 0 && successes >= step.enough {
        return Ok(None);
    }

    let mut options = (ctx.game().rolls.options)(ctx, who, roll)?;
    if options.is_empty() || ctx.is_dead(who)? {
        return Ok(None);
    }
    let narrator = ctx.narrator();
    options.push(prompts::choice(narrator, KEEP));
    let args = Args::default().text("who", &who.name).text("label", &roll.label).number("successes", roll.successes);
    let text = narrator.say("ask-spend", &args);
    Ok(Some(Question { kind: SPEND, text, options, default: KEEP.to_owned() }))
}

/// With those of the members who have yet to decide.
fn group_successes(action: &Action) -> i32 {
    let pending = action.steps.iter().filter(|step| matches!(step.task, Some(Task::Tally(()))));
    pending.filter_map(|step| step.roll.as_ref()).fold(action.tally, |sum, roll| sum.saturating_add(roll.successes))
}

/// Takes an option on a roll.
pub(crate) fn change(ctx: &mut Context, who: &Who, roll: &mut Roll, option: &str) -> Result<()> {
    renew(ctx, roll);
    (ctx.game().rolls.spend)(ctx, who, roll, option)
}

/// Gives a roll that is about to change a new id, so that the same click cannot count twice.
pub(crate) fn renew(ctx: &mut Context, roll: &mut Roll) {
    roll.replaces = std::mem::replace(&mut roll.id, ctx.new_id());
    keep_dice(roll);
}

/// Before a roll is told again. Dice that are thrown after this are new ones.
pub(crate) fn keep_dice(roll: &mut Roll) {
    roll.dice.iter_mut().for_each(|die| die.kept = true);
}
