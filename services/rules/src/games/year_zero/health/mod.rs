//! Damage, critical injuries and healing.

pub(crate) mod armour;
pub(crate) mod first_aid;
pub(crate) mod harm;
pub(crate) mod healing;
pub(crate) mod injuries;
