//! Characters: archetypes, sheets, specialties, gear and experience.

pub(crate) mod archetypes;
pub(crate) mod equipment;
pub(crate) mod growth;
mod limits;
pub(crate) mod sheet;
pub(crate) mod specialties;
pub(crate) mod specialty_table;
pub(crate) mod supplies;
pub(crate) mod transfer;
