//! A commit that has yet to be stored.

use std::collections::BTreeMap;

use dreadtable_proto::{store::Entry, v1::Outcome};

use super::state::Patch;

#[derive(Default)]
pub(crate) struct Draft {
    /// What goes into the log.
    pub entry: Entry,
    /// What changes in the table's state.
    pub patch: Patch,
}

impl Draft {
    pub(crate) fn of(outcome: Outcome) -> Self {
        let mut records: BTreeMap<_, _> = outcome.changed.into_iter().map(|(id, record)| (id, Some(record))).collect();
        records.extend(outcome.removed.into_iter().map(|id| (id, None)));
        let mut patch = Patch { records, ..Patch::default() };
        patch.set_pictures_apart();
        Self { entry: Entry { events: outcome.events, ..Entry::default() }, patch }
    }
}
