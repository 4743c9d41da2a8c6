//! Combat: cards, zones, actions, attacks and maneuvers.

pub(crate) mod actions;
pub(crate) mod attack;
pub(crate) mod attack_roll;
pub(crate) mod blow;
pub(crate) mod cards;
pub(crate) mod darkness;
pub(crate) mod defence;
pub(crate) mod hidden_zones;
pub(crate) mod maneuvers;
mod more_fire;
pub(crate) mod movement;
pub(crate) mod overwatch;
pub(crate) mod reach;
pub(crate) mod sneaking;
pub(crate) mod tactics;
pub(crate) mod turns;
pub(crate) mod unseen;
pub(crate) mod weapons;
pub(crate) mod zones;
