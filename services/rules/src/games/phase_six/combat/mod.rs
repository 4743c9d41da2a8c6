//! Combat: initiative, actions, attacks, reactions and protection.

pub(crate) mod actions;
pub(crate) mod attack;
pub(crate) mod cost;
pub(crate) mod handling;
pub(crate) mod harm;
pub(crate) mod loadout;
pub(crate) mod modes;
pub(crate) mod other_actions;
pub(crate) mod protection;
pub(crate) mod reaction;
mod requirements;
pub(crate) mod strike;
pub(crate) mod tactics;
pub(crate) mod weapons;
