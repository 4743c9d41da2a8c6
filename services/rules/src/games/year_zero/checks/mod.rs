//! Rolls: pools of dice, pushing, and their odds.

pub(crate) mod attempt;
pub(crate) mod attributes;
pub(crate) mod check;
pub(crate) mod factors;
mod facts;
pub(crate) mod help;
pub(crate) mod odds;
pub(crate) mod plain_dice;
pub(crate) mod pool;
pub(crate) mod push;
