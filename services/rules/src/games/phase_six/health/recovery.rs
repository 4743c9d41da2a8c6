//! The saving throws that can end a condition, for those who are in no fight. Nobody is asked to spend on them.

use super::saving_throws;
use crate::games::phase_six::prelude::*;

const ENDED_BY_A_THROW: [ConditionKey; 3] = [UNCONSCIOUS, SHOCKED, POISONED];
/// After so many throws a round apart, each waits twice as long as the last, so that a week is not 60,000 rolls.
const EVERY_ROUND: i32 = 30;

fn had(ctx: &Context, who: &Who) -> Result<Vec<Condition>> {
    let all = &ctx.part::<Conditions>(who)?.conditions;
    Ok(ENDED_BY_A_THROW.iter().filter_map(|key| all.iter().find(|it| it.key == *key)).cloned().collect())
}

/// Outside a fight, one that was given for a time lasts that time.
fn without_an_end(ctx: &Context, who: &Who) -> Result<Vec<Condition>> {
    Ok(had(ctx, who)?.into_iter().filter(|it| it.ends_at.is_none()).collect())
}

/// The first throw is set when time begins to pass.
pub(crate) fn next_due(ctx: &Context, who: &Who) -> Result<Option<u32>> {
    Ok(without_an_end(ctx, who)?.iter().map(|it| it.due_at.unwrap_or(0)).min())
}

pub(crate) fn fall_due(ctx: &mut Context, who: &Who) -> Result<()> {
    let now = clock::now(ctx)?;
    // A throw that was set before the condition got an end would stop the clock for good.
    for timed in had(ctx, who)?.iter().filter(|it| it.ends_at.is_some() && it.due_at.is_some()) {
        start_over(ctx, who, ConditionKey(&timed.key))?;
    }
    for condition in without_an_end(ctx, who)?.iter().filter(|it| it.due_at.is_none_or(|due| due <= now)) {
        let key = ConditionKey(&condition.key);
        let tries = condition.tries + i32::from(condition.due_at.is_some());
        if condition.due_at.is_some() {
            throw(ctx, who, key)?;
        }

        let period = ctx.game().round_seconds << (tries + 1 - EVERY_ROUND).clamp(0, 24);
        let due_at = Some(clock::after(ctx, period)?);
        conditions::edit(ctx, who, key, |it| (it.due_at, it.period, it.tries) = (due_at, period, tries))?;
    }
    Ok(())
}

/// A new dose is thrown against every round again, however long the old one has lasted.
pub(super) fn start_over(ctx: &mut Context, who: &Who, key: ConditionKey) -> Result<()> {
    conditions::edit(ctx, who, key, |it| (it.due_at, it.period, it.tries) = (None, 0, 0))
}

/// A round of a fight has passed that the character has no part in.
pub(crate) fn watch_round(ctx: &mut Context, who: &Who) -> Result<()> {
    had(ctx, who)?.iter().try_for_each(|it| throw(ctx, who, ConditionKey(&it.key)))
}

fn throw(ctx: &mut Context, who: &Who, key: ConditionKey) -> Result<()> {
    let Some(check) = saving_throws::check(ctx, who, key)? else { return Ok(()) };
    let successes = check.roll(ctx)?.successes;
    saving_throws::save(ctx, who, key, Some(successes))
}
