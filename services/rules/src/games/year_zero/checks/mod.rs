//! Rolls: pools of dice, pushing, and their odds.

pub(crate) mod attempt;
pub(crate) mod odds;
pub(crate) mod pool;
pub(crate) mod throws;
