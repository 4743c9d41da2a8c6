//! Conditions that can kill or take away control, and the warning before time passes over one that can kill.

use crate::common::prelude::*;
use crate::engine::definitions::{Danger, Incapacity};

/// What the game or a pack has declared of a condition.
pub(crate) fn of(ctx: &Context, key: &str) -> Result<Danger> {
    let definitions = packs::Definitions::of(ctx)?;
    let entry = definitions.condition(key);
    if entry.and_then(|it| it.injury.as_ref()).is_some_and(|injury| injury.death_save.is_some()) {
        return Ok(Danger::DeathSaves);
    }

    let declared = ctx.game().condition(key).map_or(Danger::None, |it| it.danger);
    let is_marked =
        ctx.game().incapacity(key) != Incapacity::None || entry.is_some_and(|it| it.helpless || it.dangerous);
    Ok(if is_marked { declared.max(Danger::LossOfControl) } else { declared })
}

/// Refuses a cautious GM if a condition that can kill falls due within so many seconds.
pub(crate) fn warn_before_passing(ctx: &Context, seconds: u32) -> Result<()> {
    if !ctx.is_cautious() {
        return Ok(());
    }
    let now = clock::now(ctx)?;

    let mut threats = Vec::new();
    for who in ctx.people()? {
        for condition in &ctx.part::<Conditions>(&who)?.conditions {
            let due_at = condition.due_at.filter(|due| condition.ends_at.is_none_or(|end| *due < end));
            let Some(wait) = due_at.map(|due| due.saturating_sub(now)).filter(|wait| *wait <= seconds) else {
                continue;
            };
            if of(ctx, &condition.key)? >= Danger::Death {
                let time = ctx.narrator().duration(wait.max(1));
                let args = Args::default().text("who", &who.name).text("label", &condition.label).text("time", time);
                threats.push((who.npc, wait, ctx.narrator().say("threat-to-life", &args)));
            }
        }
    }
    if threats.is_empty() {
        return Ok(());
    }

    // A refusal quotes only the start of a long list, so player characters come first.
    threats.sort();
    let threats: Vec<_> = threats.into_iter().map(|(_, _, words)| words).collect();
    Err(refusal!(FailedPrecondition, "LIFE_AT_RISK", threats = threats.join("; ")).with("forceable", true))
}
