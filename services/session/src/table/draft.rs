//! A commit that has yet to be stored, and one that has been.

use std::{collections::BTreeMap, sync::Arc};

use dreadtable_proto::{
    locales,
    store::Entry,
    v1::{Audience, Event, Outcome, Seat},
};

use super::{
    shared_entry::SharedEntry,
    state::{Patch, State},
};

#[derive(Default)]
pub(crate) struct Draft {
    /// What goes into the log.
    pub entry: Entry,
    /// What changes in the table's state.
    pub patch: Patch,
    /// Whether it takes something away, so that a full store should still take it.
    pub frees_room: bool,
    /// Whether its changes are left out of the log. Then no stream may go on past it.
    pub is_unlogged: bool,
}

/// The commit that answers a request.
#[derive(Clone)]
pub(crate) struct Committed {
    pub entry: Arc<SharedEntry>,
    /// The sender.
    pub seat: Seat,
    /// Whether the request was a repeat, and this is the commit that it made the first time.
    pub replayed: bool,
}

impl Draft {
    pub(crate) fn of(outcome: Outcome) -> Self {
        let mut records: BTreeMap<_, _> = outcome.changed.into_iter().map(|(id, record)| (id, Some(record))).collect();
        records.extend(outcome.removed.into_iter().map(|id| (id, None)));
        let mut patch = Patch { records, ..Patch::default() };
        patch.set_pictures_apart();
        Self { entry: Entry { events: outcome.events, ..Entry::default() }, patch, ..Self::default() }
    }

    /// Adds an event of session's own, whose sentence is in `locales/<tag>/session/`.
    pub(crate) fn tell(&mut self, state: &State, kind: &str, words: &[(&str, &str)], audience: Audience) {
        debug_assert!(locales::is_event_kind(kind), "{kind} is not in proto/event-kinds.txt");
        let words = words.iter().map(|(name, word)| ((*name).to_owned(), (*word).to_owned())).collect();
        let language = locales::of_records(&state.scene.records).unwrap_or(locales::ENGLISH);
        let text = locales::session_sentence(language, kind, &words);
        self.entry.events.push(Event {
            kind: kind.to_owned(),
            text,
            words,
            audience: Some(audience),
            ..Event::default()
        });
    }
}
