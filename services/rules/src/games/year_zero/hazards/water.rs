//! Swimming, holding one's breath, and drowning.

use dreadtable_proto::{Result, steps::PerilKind, v1::Gear};

use super::{against, give, peril};
use crate::{
    common::conditions,
    engine::{context::Table, parts::Who},
    games::year_zero::{checks::attempt, health::harm},
};

pub(crate) const SWIMMING: &str = "swimming";
pub(crate) const UNDERWATER: &str = "underwater";
pub(crate) const DROWNING: &str = "drowning";
/// A character is in one of them at most.
pub(crate) const STATES: [&str; 3] = [SWIMMING, UNDERWATER, DROWNING];

pub(crate) fn sinks(table: &Table, who: &Who) -> Result<bool> {
    let gear = table.part::<Gear>(who)?;
    let is_in_metal = gear.items.iter().any(|it| it.ready() && it.armour.as_ref().is_some_and(|armour| armour.metal));
    Ok(is_in_metal || conditions::is_helpless(table, who)?)
}

pub(crate) fn enter(table: &mut Table, who: &Who, is_under: bool) -> Result<()> {
    conditions::end(table, who, super::BURNING)?;
    give(table, who, if is_under || sinks(table, who)? { UNDERWATER } else { SWIMMING })
}

pub(crate) fn fall_due(table: &mut Table, who: &Who, key: &str) -> Result<()> {
    match key {
        SWIMMING if sinks(table, who)? => give(table, who, UNDERWATER),
        SWIMMING => attempt::begin(table, who, against("stamina", peril(PerilKind::Swim, 0))),
        UNDERWATER if conditions::is_helpless(table, who)? => give(table, who, DROWNING),
        UNDERWATER => attempt::begin(table, who, against("stamina", peril(PerilKind::HoldBreath, 0))),
        _ if conditions::has(table, who, harm::BROKEN)? => harm::die(table, who),
        _ => harm::lose(table, who, 1),
    }
}
