//! A table in memory, and what a seat may see of it.

pub(crate) mod access;
pub(crate) mod answers;
pub(crate) mod cache;
pub(crate) mod cursor;
pub(crate) mod deliveries;
pub(crate) mod draft;
pub(crate) mod fields;
pub(crate) mod filter;
pub(crate) mod history;
pub(crate) mod listings;
pub(crate) mod pack_entries;
pub(crate) mod parts;
pub(crate) mod pictures;
pub(crate) mod record_uses;
pub(crate) mod shared_entry;
pub(crate) mod state;
pub(crate) mod twins;
pub(crate) mod undo_steps;
