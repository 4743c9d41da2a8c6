//! Combat: cards, zones, actions, attacks and maneuvers.

pub(crate) mod actions;
pub(crate) mod attack;
pub(crate) mod blow;
pub(crate) mod cards;
pub(crate) mod maneuvers;
pub(crate) mod movement;
pub(crate) mod tactics;
pub(crate) mod unseen;
pub(crate) mod zones;
