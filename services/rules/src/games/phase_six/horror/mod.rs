//! Horror: stress, dread, ticks and quirks.

pub(crate) mod dread;
pub(crate) mod quirks;
pub(crate) mod stress;
