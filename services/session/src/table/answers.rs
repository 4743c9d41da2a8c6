//! The rules' latest answers. One is given again for as long as the records that it was worked out from are unchanged.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use dreadtable_proto::{
    records::under,
    v1::{Finding, Query, Seat},
};
use prost::Message;
use quick_cache::{Weighter, sync::Cache};

use super::{fields::RECORD, state::State};
use crate::token;

/// For all tables of a process together.
const MAX_BYTES: u64 = 16 << 20;
const USUAL_BYTES: u64 = 2 << 10;
/// What a string takes in memory beside its text.
const STRING_BYTES: usize = 32;

pub(crate) type Key = [u8; 32];

struct Answer {
    finding: Vec<u8>,
    /// As the rules name them.
    reads: Vec<String>,
    fingerprint: u64,
}

#[derive(Clone)]
struct BySize;

impl Weighter<Key, Arc<Answer>> for BySize {
    fn weight(&self, key: &Key, answer: &Arc<Answer>) -> u64 {
        (key.len() + answer.finding.len() + answer.reads.iter().map(|it| it.len() + STRING_BYTES).sum::<usize>()) as u64
    }
}

pub(crate) struct Answers(Cache<Key, Arc<Answer>, BySize>);

impl Default for Answers {
    fn default() -> Self {
        Self(Cache::with_weighter((MAX_BYTES / USUAL_BYTES) as usize, MAX_BYTES, BySize))
    }
}

pub(crate) fn key(table: &str, seat: &Seat, query: &Query) -> Key {
    token::hash(&[table.as_bytes(), &seat.encode_to_vec(), &query.encode_to_vec()])
}

/// A hash of the checksums of the records that were read.
fn fingerprint(state: &State, reads: &[String]) -> u64 {
    let mut hasher = DefaultHasher::new();
    let mut field = RECORD.to_owned();
    for read in reads {
        field.replace_range(RECORD.len().., read);
        if field.ends_with('/') {
            under(&state.checksums, &field).for_each(|it| it.hash(&mut hasher));
        } else {
            state.checksums.get(&field).hash(&mut hasher);
        }
    }
    hasher.finish()
}

impl Answers {
    pub(crate) fn get(&self, key: &Key, state: &State) -> Option<Finding> {
        let answer = self.0.get(key).filter(|it| it.fingerprint == fingerprint(state, &it.reads))?;
        Finding::decode(&answer.finding[..]).ok()
    }

    /// The state must be the one that the finding was worked out from.
    pub(crate) fn keep(&self, key: Key, state: &State, finding: &Finding, reads: Vec<String>) {
        let fingerprint = fingerprint(state, &reads);
        self.0.insert(key, Arc::new(Answer { finding: finding.encode_to_vec(), reads, fingerprint }));
    }
}
