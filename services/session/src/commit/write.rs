//! Writing one draft to the store.

use std::{collections::BTreeMap, sync::Arc, time::SystemTime};

use dreadtable_proto::{
    Code, Refusal, Result,
    limits::{self, Deadline},
    records::SETTINGS,
    store::{Change, Head},
    v1::{Audience, Record},
};

use super::upkeep::Upkeep;
use crate::{
    shared::Shared,
    store::{LogEntry, Verdict, Write},
    table::{
        cache::{CachedTable, WatchSignal},
        draft::Draft,
        history,
        shared_entry::SharedEntry,
        state::{Patch, State},
    },
    token,
};

/// What goes with a draft to the store.
pub(crate) struct Terms {
    pub repeat_key: String,
    pub deadline: Deadline,
    /// Whether the store has refused it once for being full.
    pub is_store_full: bool,
}

pub(crate) enum Written {
    Stored(Arc<SharedEntry>),
    /// The table has no room for it.
    Refused(Refusal),
    /// The request has made this version before.
    Repeat(u32),
    /// The store has a later commit than the state that the draft was made from.
    Stale,
}

impl Shared {
    /// Stores a draft, and if that worked applies it to the state and wakes the watchers.
    pub(crate) async fn write(
        &self,
        table: &CachedTable,
        terms: Terms,
        state: &mut State,
        draft: Draft,
    ) -> Result<Written> {
        let mut draft = complete(draft, state, &terms.repeat_key);
        let mut upkeep = Upkeep::begin(self, &table.id, state, &draft.patch).await?;
        if terms.is_store_full {
            upkeep.count_entry(&draft);
        } else if let Err(refusal) = upkeep.run(&mut draft).await {
            return if refusal.reason == "QUOTA_REACHED" { Ok(Written::Refused(refusal)) } else { Err(refusal) };
        }

        let Draft { entry, mut patch, .. } = draft;
        let write = Write {
            forgotten: upkeep.finish(&mut patch),
            entry: Some(LogEntry { version: entry.version, request: terms.repeat_key, bytes: history::encode(&entry) }),
            deadline: terms.deadline,
            frees_room: terms.is_store_full,
            ..state.prepare_write(&table.id, &mut patch)
        };

        Ok(match self.store.commit(write).await? {
            Verdict::Stored => {
                let entry = SharedEntry::new(entry);
                let changes_settings = patch.records.contains_key(SETTINGS);
                state.apply(patch);
                if changes_settings {
                    table.note_language(state);
                }
                table.signal(WatchSignal::Commit(entry.clone()));
                Written::Stored(entry)
            }
            Verdict::Repeat(version) => Written::Repeat(version),
            Verdict::Stale => Written::Stale,
            Verdict::Late => return Err(limits::too_late()),
        })
    }

    /// Takes one step of a table's migration from format 1, with no commit. Returns whether there was one to take.
    pub(crate) async fn migrate_step(&self, id: &str) -> Result<bool> {
        let table = self.cache.get(id);
        let mut cached = table.lock().await?;
        let mut state = match self.refresh(id, cached.take()).await {
            Err(refusal) if refusal.code == Code::Unauthenticated => return Ok(false),
            state => state?,
        };
        if history::is_migrated(&state.head) {
            return Ok(false);
        }

        let mut patch = Patch { head: Head { revision: rand::random(), ..state.head.clone() }, ..Patch::default() };
        let mut upkeep = Upkeep::begin(self, id, &state, &patch).await?;
        upkeep.seal(&mut patch).await?;
        upkeep.finish(&mut patch);
        if self.store.commit(state.prepare_write(id, &mut patch)).await? == Verdict::Stored {
            state.apply(patch);
            *cached = Some(state);
        }
        Ok(true)
    }
}

/// Gives a draft its id, its time and its place after the state's last commit.
fn complete(mut draft: Draft, state: &State, repeat_key: &str) -> Draft {
    let Draft { entry, patch, is_unlogged, .. } = &mut draft;
    entry.version = entry.version.max(state.head.version + 1);
    entry.id = token::random_id();
    entry.request = repeat_key.to_owned();
    entry.parent.clone_from(&state.head.commit_id);
    entry.time = Some(SystemTime::now().into());
    if !*is_unlogged {
        entry.changes = visible_changes(state, patch);
        patch.head.next_part = state.head.next_part;
    }

    patch.head = Head {
        time: entry.time,
        version: entry.version,
        commit_id: entry.id.clone(),
        undo_floor: state.head.undo_floor.max(patch.head.undo_floor),
        seeds: state.head.seeds.max(patch.head.seeds),
        revision: state.head.revision,
        granted_bytes: state.head.granted_bytes,
        ..std::mem::take(&mut patch.head)
    };
    draft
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
