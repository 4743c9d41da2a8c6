//! The parts of an effect that Phase Six plays in its own way.

use super::{combat::strike, horror::quirks};
use crate::engine::game::Rolled;
use crate::games::phase_six::prelude::*;

pub(super) fn affect(ctx: &mut Context, who: &Who, effect: &Effect, rolled: Rolled) -> Result<()> {
    affect_mind(ctx, who, effect)?;
    if let Some(hits) = &effect.hits {
        let source = Some(rules::source_of_hits(ctx, hits, rolled.source.clone())?.into());
        strike::hit_without_attacker(ctx, who, Strike { source, ..strike::of(hits) }, "")?;
    }

    if rolled.heals > 0 {
        wounds::heal(ctx, who, rolled.heals)?;
    }
    if effect.boosts > 0 {
        wounds::boost(ctx, who, effect.boosts)?;
    }
    if rolled.wounds > 0 {
        wounds::take(ctx, who, rolled.wounds, Some(rolled.source))?;
    }
    Ok(())
}

fn affect_mind(ctx: &mut Context, who: &Who, effect: &Effect) -> Result<()> {
    match effect.stress {
        0 => {}
        1.. => stress::gain(ctx, who, effect.stress)?,
        relief => stress::relieve(ctx, who, -relief)?,
    }
    effect.quirk.iter().try_for_each(|quirk| quirks::add_from_effect(ctx, who, quirk))?;
    if effect.dread {
        stress::reach_maximum(ctx, who)?;
    }

    if let Some(StressTest { passed, failed, .. }) = effect.stress_test
        && !conditions::is_helpless(ctx, who)?
    {
        // The rule that calls for it may be a secret, so the horror has no name.
        let horror = Horror { name: ctx.narrator().phrase("something-terrible"), passed, failed, ..Horror::default() };
        ctx.then(step(who, Task::Encounter(Confront { horrors: vec![horror], ..Confront::default() })));
    }
    Ok(())
}

pub(super) fn after(ctx: &mut Context, who: &Who, effect: &Effect) -> Result<()> {
    // Wounds deepen the dying of someone who was dying before, so at its first level these wounds have begun it.
    if !matches!(effect.wounds.as_str(), "" | "0") && conditions::level(ctx, who, DYING)? == 1 {
        wounds::clear_for_dying(ctx, who)?;
    }
    wounds::stop_if_helpless(ctx, who)
}
