//! The requests of a seat that make no commit.

pub(crate) mod ask;
pub(crate) mod attendance;
pub(crate) mod campaign;
pub(crate) mod history;
pub(crate) mod lookups;
pub(crate) mod pages;
mod pictures;
pub(crate) mod simulate;
pub(crate) mod undo_list;
pub(crate) mod watch;
