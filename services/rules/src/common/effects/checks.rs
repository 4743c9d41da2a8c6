//! The check that an effect calls for.

use dreadtable_proto::steps::{Cause, EffectStage, EffectTask};

use super::amounts::Amounts;
use crate::common::prelude::*;
use crate::engine::steps;

pub(super) fn begin(ctx: &mut Context, who: &Who, check: &EffectCheck, cause: &Cause) -> Result<()> {
    let effect = Effect { check: Some(check.clone().into()), ..Effect::default() };
    let needed = Amounts { ctx, who, cause }.count(&check.needed)?.max(1);
    let difficulty = check.difficulty + Amounts { ctx, who, cause }.modifier("strength", &check.difficulty_formula)?;
    let check = &EffectCheck { difficulty: difficulty.clamp(*MODIFIER.start(), *MODIFIER.end()), ..check.clone() };
    let task = EffectTask { needed, ..super::task(EffectStage::Check, &effect, cause) };

    ctx.secretly_if(cause.hidden, |ctx| {
        for module in ctx.game().modules().iter().filter(|_| who.conveyance() != Conveyance::Vehicle) {
            if (module.roll_for_effect)(ctx, who, check, &task)? {
                return Ok(());
            }
        }
        // Whoever lacks the trait, as a foe may lack a Will, is spared the check.
        read(ctx, who, &task, needed)
    })
}

/// Reads a roll that has been thrown, once its roller has made the most of it. Nobody is asked about a hidden one.
pub(crate) fn await_roll(ctx: &mut Context, who: &Who, task: &EffectTask, roll: Roll) {
    let reading = steps::reading(super::step(ctx, who, task.clone()), roll, task.needed);
    ctx.then(Step { roll_open: !is_hidden(task), ..reading });
}

pub(crate) fn is_hidden(task: &EffectTask) -> bool {
    task.cause.as_ref().is_some_and(|cause| cause.hidden)
}

pub(crate) fn read(ctx: &mut Context, who: &Who, task: &EffectTask, successes: i32) -> Result<()> {
    let Some(check) = task.effect.as_ref().and_then(|effect| effect.check.as_ref()) else { return Ok(()) };
    let mut cause = task.cause.clone().unwrap_or_default();
    cause.values.insert("successes".to_owned(), successes);

    let outcome = if successes >= task.needed { &check.passed } else { &check.failed };
    outcome.iter().for_each(|effect| super::send_later(ctx, who, effect, &cause));
    Ok(())
}
