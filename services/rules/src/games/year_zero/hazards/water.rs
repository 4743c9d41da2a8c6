//! Swimming, holding one's breath, and drowning.

use dreadtable_proto::steps::PerilKind;

use super::{against, give, peril};
use crate::games::year_zero::prelude::*;

pub(crate) const SWIMMING: &str = "swimming";
pub(crate) const UNDERWATER: &str = "underwater";
pub(crate) const DROWNING: &str = "drowning";
/// A character is in one of them at most.
pub(crate) const STATES: [&str; 3] = [SWIMMING, UNDERWATER, DROWNING];

pub(crate) fn sinks(ctx: &Context, who: &Who) -> Result<bool> {
    let gear = ctx.part::<Gear>(who)?;
    let is_in_metal = gear.items.iter().any(|it| it.ready() && it.armour.as_ref().is_some_and(|armour| armour.metal));
    Ok(is_in_metal || conditions::is_helpless(ctx, who)?)
}

pub(crate) fn enter(ctx: &mut Context, who: &Who, is_under: bool) -> Result<()> {
    conditions::end(ctx, who, super::BURNING)?;
    give(ctx, who, if is_under || sinks(ctx, who)? { UNDERWATER } else { SWIMMING })
}

pub(crate) fn fall_due(ctx: &mut Context, who: &Who, key: &str) -> Result<()> {
    match key {
        SWIMMING if sinks(ctx, who)? => give(ctx, who, UNDERWATER),
        SWIMMING => attempt::begin(ctx, who, against("stamina", peril(PerilKind::Swim, 0))),
        UNDERWATER if conditions::is_helpless(ctx, who)? => give(ctx, who, DROWNING),
        UNDERWATER => attempt::begin(ctx, who, against("stamina", peril(PerilKind::HoldBreath, 0))),
        _ if conditions::has(ctx, who, harm::BROKEN)? => harm::die(ctx, who),
        _ => harm::lose(ctx, who, 1),
    }
}
