//! What each kind of request would change. Everything here fills a draft, and nothing here writes to the store.

pub(crate) mod campaign;
pub(crate) mod execute;
pub(crate) mod integrations;
pub(crate) mod pause;
pub(crate) mod restore;
pub(crate) mod seats;
pub(crate) mod seeds;
pub(crate) mod submission;
pub(crate) mod undo;
