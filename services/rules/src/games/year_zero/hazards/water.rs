//! Swimming, holding one's breath, and drowning.

use super::{inflict, new_peril, roll_against};
use crate::games::year_zero::prelude::*;

/// A character is in one of them at most.
pub(super) const STATES: [ConditionKey; 3] = [SWIMMING, UNDERWATER, DROWNING];

/// Whether a character cannot swim, because they wear metal armour or are helpless.
pub(crate) fn sinks(ctx: &Context, who: &Who) -> Result<bool> {
    let metal = gear::first(ctx, who, |it| it.ready() && it.armour.as_ref().is_some_and(|armour| armour.metal))?;
    Ok(metal.is_some() || conditions::is_helpless(ctx, who)?)
}

/// Puts a character in the water, `SWIMMING` or `UNDERWATER`. That also puts out a fire.
pub(crate) fn enter(ctx: &mut Context, who: &Who, state: ConditionKey) -> Result<()> {
    conditions::end(ctx, who, BURNING)?;
    inflict(ctx, who, if sinks(ctx, who)? { UNDERWATER } else { state })
}

pub(super) fn fall_due(ctx: &mut Context, who: &Who, state: ConditionKey) -> Result<()> {
    match state {
        SWIMMING if sinks(ctx, who)? => inflict(ctx, who, UNDERWATER),
        SWIMMING => attempt::begin(ctx, who, roll_against(STAMINA, new_peril(PerilKind::Swim))),
        UNDERWATER if conditions::is_helpless(ctx, who)? => inflict(ctx, who, DROWNING),
        UNDERWATER => attempt::begin(ctx, who, roll_against(STAMINA, new_peril(PerilKind::HoldBreath))),
        _ if conditions::has(ctx, who, BROKEN)? => harm::die(ctx, who),
        _ => harm::damage_without_injury(ctx, who, 1, &[]).map(drop),
    }
}
