//! The JSON of the latest commits. Most seats of a table are sent the same commit, and its sender gets it twice.

use std::{
    hash::{BuildHasher, RandomState},
    sync::{Arc, LazyLock, Mutex, PoisonError},
};

use dreadtable_proto::{Result, v1::Commit};

use crate::json;

/// A commit reaches all of its seats within a moment, so few need be kept.
const SLOTS: usize = 256;
const MAX_BYTES: usize = 32 << 10;

type Slot = Mutex<Option<(Commit, Arc<str>)>>;

/// The JSON is shared only if the commits are equal, so what session has filtered out for one seat cannot reach it.
pub(crate) fn json_of(commit: Commit) -> Result<Arc<str>> {
    static KEPT: [Slot; SLOTS] = [const { Mutex::new(None) }; SLOTS];
    static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);

    // The GM often sees more of a commit than the players do, and must not take their slot.
    let slot = &KEPT[HASHER.hash_one((&commit.cursor, commit.events.len(), commit.changed.len())) as usize % SLOTS];
    let lock = || slot.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, text)) = lock().as_ref().filter(|(known, _)| *known == commit) {
        return Ok(text.clone());
    }

    let text: Arc<str> = json::write(&commit)?.into();
    if text.len() <= MAX_BYTES {
        *lock() = Some((commit, text.clone()));
    }
    Ok(text)
}
