//! An operator's and a tenant's work: making, listing, checking, backing up and deleting tables.

pub(crate) mod archive;
pub(crate) mod backup;
pub(crate) mod check;
pub(crate) mod create;
pub(crate) mod directory;
pub(crate) mod old_archive;
pub(crate) mod restore;
pub(crate) mod tenants;
