//! Wounds, conditions, first aid and rest.

pub(crate) mod first_aid;
pub(crate) mod recovery;
pub(crate) mod rest;
pub(crate) mod saving_throws;
pub(crate) mod wounds;
