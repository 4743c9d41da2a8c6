//! An operator's and a tenant's work: making, listing, exporting and deleting tables.

pub(crate) mod archive;
pub(crate) mod create;
pub(crate) mod directory;
pub(crate) mod tenants;
