//! The Pantheon: grace and rites.

pub(crate) mod rites;
