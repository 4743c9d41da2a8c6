//! The parts of an effect that Year Zero plays in its own way.

use crate::engine::game::Rolled;
use crate::games::year_zero::prelude::*;

pub(super) fn affect(ctx: &mut Context, who: &Who, effect: &Effect, rolled: Rolled) -> Result<()> {
    // A vehicle can be damaged, but has no mind and does not heal.
    if rolled.heals > 0 || effect.stress != 0 {
        vehicles::require_not_vehicle(who)?;
    }
    stress::adjust(ctx, who, effect.stress)?;
    effect.hits.iter().try_for_each(|hits| harm::hit_without_attacker(ctx, who, hits, rolled.source.clone()))?;
    healing::heal(ctx, who, rolled.heals)?;
    harm::damage_from(ctx, who, rolled.wounds, rolled.source)?;
    if vehicles::is_conveyance(who) || ctx.is_dead(who)? {
        return Ok(());
    }

    // A row of either table that called for its own table would never end.
    let is_from = |tag: &str| rolled.source.tags.iter().any(|own| own == tag);
    if effect.injury && !is_from(injuries::TAG) {
        injuries::begin(ctx, who, None)?;
    }
    if conditions::is_helpless(ctx, who)? {
        return Ok(());
    }
    if let Some(StressTest { stress, .. }) = effect.stress_test {
        // The rule that calls for it may be a secret, so the horror has no name.
        let name = ctx.narrator().phrase("something-terrible");
        stress::test(ctx, who, &Horror { name, stress, ..Horror::default() }, 0)?;
    }
    if effect.panic && !is_from(panic::TABLE) { panic::set_off(ctx, who, None) } else { Ok(()) }
}

/// With no map, those who are not engaged count as being at Short range.
pub(super) fn is_within(ctx: &Context, centre: &Who, other: &Who, range: Range) -> Result<bool> {
    if range == Range::Engaged {
        return zones::is_engaged(ctx, centre, other);
    }
    let is_elsewhere = zones::zone_of(ctx, centre)?.is_some() && zones::zone_of(ctx, other)?.is_none();
    Ok(!is_elsewhere && !are_separated(ctx, centre, other)? && zones::is_within(ctx, centre, other, range)?)
}
