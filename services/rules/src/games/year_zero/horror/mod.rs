//! Horror: stress and panic.

pub(crate) mod berserk;
pub(crate) mod friends;
pub(crate) mod panic;
pub(crate) mod stress;
