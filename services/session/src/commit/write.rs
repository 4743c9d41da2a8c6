//! Writing one draft to the store.

use std::{collections::BTreeMap, sync::Arc, time::SystemTime};

use dreadtable_proto::{
    Result,
    records::SETTINGS,
    store::{Change, Entry, Head},
    v1::{Audience, Record},
};
use prost::Message;

use crate::{
    shared::Shared,
    store::{Verdict, Write},
    table::{
        cache::{CachedTable, WatchSignal},
        draft::Draft,
        state::{FORMAT, Patch, State},
    },
    token,
};

pub(crate) enum Written {
    Stored(Arc<Entry>),
    /// The request has made a commit before, and this is its encoded entry.
    Repeat(Vec<u8>),
    /// The store has a later commit than the state that the draft was made from.
    Stale,
}

impl Shared {
    /// Stores a draft, and if that worked applies it to the state and wakes the watchers.
    pub(crate) async fn write(
        &self,
        table: &CachedTable,
        repeat_key: &str,
        state: &mut State,
        draft: Draft,
    ) -> Result<Written> {
        let Draft { entry, patch } = complete(draft, state, repeat_key);
        let write = Write {
            table: table.id.clone(),
            parent: entry.parent.clone(),
            id: entry.id.clone(),
            version: entry.version,
            request: repeat_key.to_owned(),
            entry: entry.encode_to_vec(),
            fields: patch.fields(),
            pictures: patch.pictures.clone(),
        };

        Ok(match self.store.commit(write).await? {
            Verdict::Stored => {
                let entry = Arc::new(entry);
                let changes_settings = patch.records.contains_key(SETTINGS);
                state.apply(patch);
                if changes_settings {
                    table.note_language(state);
                }
                table.signal(WatchSignal::Commit(entry.clone()));
                Written::Stored(entry)
            }
            Verdict::Repeat(entry) => Written::Repeat(entry),
            Verdict::Stale => Written::Stale,
        })
    }
}

/// Gives a draft its id, its time and its place after the state's last commit.
fn complete(Draft { mut entry, mut patch }: Draft, state: &State, repeat_key: &str) -> Draft {
    entry.version = state.head.version + 1;
    entry.id = token::random_id();
    entry.request = repeat_key.to_owned();
    entry.parent.clone_from(&state.head.commit_id);
    entry.time = Some(SystemTime::now().into());
    entry.changes = visible_changes(state, &patch);

    patch.head = Head {
        format: FORMAT,
        time: entry.time,
        version: entry.version,
        commit_id: entry.id.clone(),
        undo_floor: state.head.undo_floor.max(patch.head.undo_floor),
        seeds: state.head.seeds.max(patch.head.seeds),
    };
    Draft { entry, patch }
}

/// The changes to records that some seat could see before or can see now. The log is for seats, so it keeps no others.
fn visible_changes(state: &State, patch: &Patch) -> BTreeMap<String, Change> {
    let audience = |record: &Record| record.audience.clone().unwrap_or_else(Audience::gm);
    let mut changes = BTreeMap::new();
    for (id, after) in &patch.records {
        let seen_before = state.record(id).map(audience);
        if seen_before.iter().cloned().chain(after.iter().map(audience)).any(|it| it != Audience::nobody()) {
            changes.insert(id.clone(), Change { after: after.clone(), seen_before });
        }
    }
    changes
}
