//! The way of a change: authenticate, draft it, write it atomically, and only then tell anyone.

mod budget;
pub(crate) mod retry;
#[cfg(test)]
mod tests;
mod upkeep;
pub(crate) mod write;
