//! Conditions that end as time passes.

use super::{edit_one, end_one, hidden_conditions};
use crate::common::prelude::*;

/// Ends those whose time has run out, and fires their rules for that.
pub(crate) fn end_expired(ctx: &mut Context, who: &Who) -> Result<()> {
    let now = clock::now(ctx)?;
    let open = ctx.part::<Conditions>(who)?;
    let hidden = ctx.part_if_any::<HiddenConditions>(who)?;
    let all = open.conditions.iter().chain(hidden.iter().flat_map(|it| &it.conditions));
    for ended in all.filter(|it| it.ends_at.is_some_and(|end| end <= now)) {
        // Those with a recovery roll count a fight's turns, and their own module ends them there.
        if !(has_recovery_roll(ctx, ended) && fight::includes(ctx, who)?) {
            rules::triggers::before_end(ctx, who, &ended.key)?;
            end_one(ctx, who, ended)?;
        }
    }
    Ok(())
}

fn has_recovery_roll(ctx: &Context, condition: &Condition) -> bool {
    ctx.game().condition(&condition.key).is_some_and(|it| it.has_recovery_roll)
}

/// Brings the end of each condition so many seconds nearer, and its next roll too unless that comes every round.
pub(crate) fn hurry(ctx: &mut Context, who: &Who, seconds: u32) -> Result<()> {
    hidden_conditions::hurry(ctx, who, seconds)?;
    let sooner = |moment: Option<u32>| moment.map(|moment| moment.saturating_sub(seconds));
    for old in &ctx.part::<Conditions>(who)?.conditions {
        let due_at = if old.period == seconds { old.due_at } else { sooner(old.due_at) };
        if (old.ends_at.is_some() || due_at != old.due_at) && !has_recovery_roll(ctx, old) {
            edit_one(ctx, who, old, |it| {
                (it.ends_at, it.due_at) = (sooner(it.ends_at), due_at);
                it.treated_at = sooner(it.treated_at);
            })?;
        }
    }
    Ok(())
}
