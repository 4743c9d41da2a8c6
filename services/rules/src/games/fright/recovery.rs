//! The conditions that a fright leaves, and the rolls of Will or HT that end them.

use super::will;
use crate::common::prelude::*;
use crate::engine::definitions::Incapacity;

const fn condition(key: &'static str, incapacity: Incapacity) -> ConditionDef {
    ConditionDef { incapacity, has_recovery_roll: true, ..ConditionDef::affliction(key) }
}

declare!(CONDITIONS: ConditionDef as ConditionKey {
    STUNNED = condition("fright-stunned", Incapacity::Stunned);
    FAINTED = condition("fright-fainted", Incapacity::Helpless);
    SICK = condition("fright-sick", Incapacity::None);
    PANICKED = condition("fright-panicked", Incapacity::None).controlling();
    ENTRANCED = condition("fright-entranced", Incapacity::None).controlling();
});

fn is_fright(key: ConditionKey) -> bool {
    CONDITIONS.iter().any(|it| it.key == key)
}

fn frights(ctx: &Context, who: &Who) -> Result<Vec<Condition>> {
    Ok(ctx.part::<Conditions>(who)?.conditions.iter().filter(|it| is_fright(ConditionKey(&it.key))).cloned().collect())
}

/// Sets when the recovery rolls are due for the conditions that an effect has just given.
pub(crate) fn schedule(ctx: &mut Context, who: &Who, effect: &Effect) -> Result<()> {
    let period = effect.recovery_seconds.unsigned_abs();
    let due_at = clock::after(ctx, period)?;

    for key in effect.conditions.keys().map(|key| ConditionKey(key)).filter(|key| period > 0 && is_fright(*key)) {
        // A milder fright does not ease the recovery from a worse one.
        conditions::edit(ctx, who, key, |it| {
            it.modifier = it.due_at.map_or(i32::MAX, |_| it.modifier).min(effect.recovery_modifier);
            if it.due_at.is_none() || period >= it.period {
                it.by_ht = effect.recovery_by_ht;
            }
            it.due_at = it.due_at.max(Some(due_at));
            it.period = it.period.max(period);
        })?;
    }
    Ok(())
}

/// The clock stands still in a fight, so each turn takes a round off what is left of a fright.
pub(crate) fn begin_turn(ctx: &mut Context, who: &Who) -> Result<()> {
    let frights = frights(ctx, who)?;
    if frights.is_empty() {
        return Ok(());
    }
    let now = clock::now(ctx)?;
    let round = ctx.game().round_seconds;
    let sooner = |moment: Option<u32>| moment.map(|moment| moment.saturating_sub(round).max(now));

    for condition in frights {
        let key = ConditionKey(&condition.key);
        if condition.ends_at.is_some_and(|end| end <= now) {
            conditions::end(ctx, who, key)?;
        }
        conditions::edit(ctx, who, key, |it| [it.ends_at, it.due_at] = [it.ends_at, it.due_at].map(sooner))?;
    }
    roll_due(ctx, who)
}

/// Rolls Will or HT against each of a fright's conditions that is due. Whoever has no Will recovers at once.
pub(crate) fn roll_due(ctx: &mut Context, who: &Who) -> Result<()> {
    let now = clock::now(ctx)?;
    for condition in frights(ctx, who)?.iter().filter(|it| it.due_at.is_some_and(|due| due <= now)) {
        let key = ConditionKey(&condition.key);
        let value = ctx.part::<Nerve>(who)?.traits.as_ref().map(|traits| will::will_or_ht(traits, condition.by_ht));
        let reasons = value.map(|value| [value, ("modifier", condition.modifier)]);
        let roll = reasons.map(|it| will::roll(ctx, Some(who), "recovery-roll", &condition.label, &it)).transpose()?;

        if roll.is_none_or(|roll| roll.success) {
            conditions::end(ctx, who, key)?;
        } else {
            let due_at = Some(clock::after(ctx, condition.period.max(1))?);
            conditions::edit(ctx, who, key, |it| it.due_at = due_at)?;
        }
    }
    Ok(())
}
