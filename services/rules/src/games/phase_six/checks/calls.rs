//! The checks that a command or an effect calls for.

use dreadtable_proto::steps::EffectTask;

use crate::dice::MAX_DICE_IN_TERM;
use crate::games::phase_six::prelude::*;

pub(crate) const DIFFICULTIES: &[(&str, i32)] = &[
    ("very-easy", -2),
    ("easy", -1),
    ("normal", 0),
    ("hard", 1),
    ("very-hard", 2),
    ("extremely-hard", 3),
    ("impossible", 4),
];

/// The check of `roll.check`.
pub(crate) fn called_for(ctx: &mut Context, who: Option<&Who>, call: &RollCheck) -> Result<Roll> {
    let mut check = match (who, call.r#trait.trim()) {
        (Some(_), "") if call.dice == 0 => refuse!(InvalidArgument, "MISSING_FIELD.give-trait-roll"),
        (_, "") => Check::without_trait(ctx, who, ctx.narrator().phrase("a-check"))?,
        (Some(who), name) => Check::by_name(ctx, who, name)?,
        (None, name) => refuse!(InvalidArgument, "MISSING_FIELD.name-character-who", name = name),
    };

    check.dice("dice", input::within("dice", call.dice, *MODIFIER.start()..=MAX_DICE_IN_TERM as i32)?);
    if let Some(minimum) = call.phase_six.and_then(|options| options.minimum) {
        check.start_from(input::within("minimum", minimum, MODIFIER)?);
    }
    check.difficulty(call.difficulty)?;
    check.remark.clone_from(&call.remark);
    check.needing(call.needed).roll(ctx)
}

/// Rolls the check of an effect if its trait is on every sheet, and returns whether it is.
pub(crate) fn for_effect(ctx: &mut Context, who: &Who, call: &EffectCheck, task: &EffectTask) -> Result<bool> {
    if !ctx.game().traits.iter().any(|it| call.r#trait == it.key) {
        return Ok(false);
    }
    let mut check = Check::by_name(ctx, who, &call.r#trait)?.needing(task.needed);
    check.difficulty(call.difficulty)?;
    let roll = check.roll(ctx)?;
    effects::checks::await_roll(ctx, who, task, roll);
    Ok(true)
}
