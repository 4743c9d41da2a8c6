//! Horror: stress and panic.

pub(crate) mod panic;
pub(crate) mod stress;
