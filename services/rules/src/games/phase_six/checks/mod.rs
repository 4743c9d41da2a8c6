//! Checks: pools of dice against a minimum roll, what can be spent on them, and their odds.

pub(crate) mod calls;
pub(crate) mod check;
pub(crate) mod concealment;
pub(crate) mod odds;
mod scoring;
pub(crate) mod spend;
