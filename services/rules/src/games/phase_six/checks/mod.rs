//! Checks: pools of dice against a minimum roll, and their odds.

pub(crate) mod check;
pub(crate) mod concealment;
pub(crate) mod odds;
