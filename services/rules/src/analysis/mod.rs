//! What is learnt by playing the rules without keeping the result: odds, simulations, and what a seat can do.

pub(crate) mod actions;
pub(crate) mod guide;
pub(crate) mod odds;
pub(crate) mod rests_on;
pub(crate) mod simulator;
