//! Horror: stress, dread, ticks and quirks.

pub(crate) mod quirks;
pub(crate) mod stress;
