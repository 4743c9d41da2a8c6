//! Which records a query has looked at. Its answer holds for as long as none of those changes.

use std::{
    collections::BTreeSet,
    sync::{Mutex, PoisonError},
};

/// Each is a record's id, whether or not there is one, or a prefix that ends in `/` and stands for all ids with it.
/// The empty name stands for all records.
#[derive(Default)]
pub(crate) struct Reads(Mutex<BTreeSet<String>>);

impl Reads {
    pub(super) fn note(&self, name: &str) {
        let mut names = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !names.contains(name) {
            names.insert(name.to_owned());
        }
    }

    /// A prefix within a part of an id is widened to that part's start.
    pub(super) fn note_prefix(&self, prefix: &str) {
        self.note(prefix.rfind('/').map_or("", |slash| &prefix[..=slash]));
    }

    pub(crate) fn take(&self) -> Vec<String> {
        std::mem::take(&mut *self.0.lock().unwrap_or_else(PoisonError::into_inner)).into_iter().collect()
    }
}
