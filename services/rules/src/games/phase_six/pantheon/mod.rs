//! The Pantheon: grace and rites.

pub(crate) mod candidates;
mod forms;
pub(crate) mod rites;

pub(crate) use self::forms::FORMS;
