//! The way of a change: authenticate, draft it, write it atomically, and only then tell anyone.

pub(crate) mod retry;
pub(crate) mod write;
