//! The Pantheon: grace and rites.

pub(crate) mod candidates;
mod forms;
pub(crate) mod rites;
