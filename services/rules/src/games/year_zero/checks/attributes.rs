//! A roll that may rest on another attribute than its usual one, by a specialty or a rule.

use super::facts::RollFacts;
use crate::games::year_zero::prelude::*;

/// The dice that an attribute gives the roll as things stand, with all that rules add or take for it.
fn dice_with(ctx: &Context, who: &Who, roll: &Attempt, attribute: &str) -> Result<i32> {
    let changes = RollFacts::of(ctx, who, roll)?.resting_on(attribute).changes(ctx, who)?;
    Ok(traits::value(ctx, who, TraitKey(attribute))? + changes.modifiers.iter().map(|it| it.dice).sum::<i32>())
}

pub(crate) fn gives_more_dice(ctx: &Context, who: &Who, roll: &Attempt, attribute: &str) -> Result<bool> {
    Ok(dice_with(ctx, who, roll, attribute)? > dice_with(ctx, who, roll, &roll.attribute)?)
}

/// Lets the roll rest on an attribute if that gives more dice. A roller with a standing order about this has their say.
pub(crate) fn allow(ctx: &Context, who: &Who, roll: &mut Attempt, attribute: &str) -> Result<()> {
    if roll.attribute == attribute {
        return Ok(());
    }
    let mut other = attribute.to_owned();
    if gives_more_dice(ctx, who, roll, attribute)? {
        std::mem::swap(&mut roll.attribute, &mut other);
    }
    if ctx.part::<StandingOrders>(who)?.answers.contains_key(questions::ATTRIBUTE.key) {
        roll.other_attribute = other;
    }
    Ok(())
}

pub(crate) fn allow_those_of_rules(ctx: &Context, who: &Who, roll: &mut Attempt) -> Result<()> {
    let changes = RollFacts::of(ctx, who, roll)?.changes(ctx, who)?;
    changes.attributes.iter().try_for_each(|(attribute, _)| allow(ctx, who, roll, attribute))
}

pub(super) fn question(ctx: &Context, who: &Who, roll: &Attempt) -> Option<Question> {
    let label = |key| ctx.narrator().label("trait", key);
    let options = [&roll.attribute, &roll.other_attribute].map(|key| labelled(key, label(key)));
    let rolled = if roll.skill.is_empty() { &roll.attribute } else { &roll.skill };
    ask(ctx, who, questions::ATTRIBUTE, Args::default().text("label", label(rolled)), options.into())
}

pub(super) fn answer(roll: &mut Attempt, option: &str) {
    let other = std::mem::take(&mut roll.other_attribute);
    if option == other {
        roll.attribute = other;
    }
}
