//! The Pantheon: grace and rites.

mod forms;
pub(crate) mod rites;
