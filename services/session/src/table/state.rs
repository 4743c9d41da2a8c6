//! A table in memory, and the fields that it is stored as.

use std::collections::BTreeMap;

use dreadtable_proto::{
    Result,
    records::SHELF,
    refusal, refuse,
    store::{Entry, Head, SeatKey, UndoStep},
    v1::{Audience, Record, Scene, Seat},
};
use prost::Message;

use crate::{
    store::Fields,
    token::{self, Token},
};

/// The newest format of a stored table that this server can read.
pub(crate) const FORMAT: u32 = 1;

pub(crate) const HEAD: &str = "head";
pub(crate) const RECORD: &str = "record/";
const KEY: &str = "key/";
const UNDO: &str = "undo/";
const REDO: &str = "redo/";
const PICTURE_SIZE: &str = "picture-size/";

#[derive(Default)]
pub(crate) struct State {
    pub head: Head,
    /// Holds the records, so that they can be lent to the rules without a copy.
    pub scene: Scene,
    /// The packs' entries, which the rules get only when they ask.
    pub(super) pack_entries: BTreeMap<String, Record>,
    /// By seat id.
    pub keys: BTreeMap<String, SeatKey>,
    /// By action.
    pub undo: BTreeMap<u32, EncodedUndoStep>,
    /// The undos that can be taken back, by their versions.
    pub redo: BTreeMap<u32, EncodedUndoStep>,
    /// The size of each picture that is stored, by its id.
    pub pictures: BTreeMap<String, u32>,
    /// The encoded size of all records.
    pub bytes: usize,
}

/// An undo step as it is stored. Decoded, a table's steps would take several times the memory of the table.
pub(crate) struct EncodedUndoStep {
    /// The version of its last commit.
    pub last: u32,
    /// The action that it is a later part of, or 0.
    pub continues: u32,
    pub witnesses: Audience,
    bytes: Vec<u8>,
}

impl EncodedUndoStep {
    pub(crate) fn new(step: &UndoStep) -> Self {
        Self::with_bytes(step, step.encode_to_vec())
    }

    fn with_bytes(step: &UndoStep, bytes: Vec<u8>) -> Self {
        let witnesses = step.witnesses.clone().unwrap_or_else(Audience::nobody);
        Self { last: step.last, continues: step.continues, witnesses, bytes }
    }

    pub(crate) fn open(&self) -> Result<UndoStep> {
        decode(&self.bytes)
    }
}

/// What a commit does to a table. `None` removes.
#[derive(Default)]
pub(crate) struct Patch {
    pub head: Head,
    pub records: BTreeMap<String, Option<Record>>,
    pub keys: BTreeMap<String, Option<SeatKey>>,
    pub undo: BTreeMap<u32, Option<EncodedUndoStep>>,
    pub redo: BTreeMap<u32, Option<EncodedUndoStep>>,
    /// The encoded record of each file, by the id of its picture.
    pub pictures: BTreeMap<String, Option<Vec<u8>>>,
}

pub(crate) fn decode<T: Message + Default>(bytes: &[u8]) -> Result<T> {
    T::decode(bytes).map_err(|_| refusal!(DataLoss, "TABLE_DAMAGED"))
}

impl State {
    /// `None` if there is no such table.
    pub(crate) fn from_fields(fields: &Fields) -> Result<Option<Self>> {
        let Some(head) = fields.get(HEAD) else { return Ok(None) };
        let mut state = Self { head: decode(head)?, ..Self::default() };

        if state.head.format > FORMAT {
            refuse!(FailedPrecondition, "FORMAT_TOO_NEW.table", stored = state.head.format, known = FORMAT);
        }

        for (name, bytes) in fields {
            if let Some(id) = name.strip_prefix(RECORD) {
                state.bytes += bytes.len();
                state.map_for(id).insert(id.to_owned(), decode(bytes)?);
            } else if let Some(id) = name.strip_prefix(KEY) {
                state.keys.insert(id.to_owned(), decode(bytes)?);
            } else if let Some(id) = name.strip_prefix(PICTURE_SIZE) {
                state.pictures.insert(id.to_owned(), decode(bytes)?);
            } else if name.starts_with(UNDO) || name.starts_with(REDO) {
                let step: UndoStep = decode(bytes)?;
                let steps = if name.starts_with(UNDO) { &mut state.undo } else { &mut state.redo };
                steps.insert(step.action, EncodedUndoStep::with_bytes(&step, bytes.clone()));
            }
        }
        Ok(Some(state))
    }

    /// The map that a record belongs in.
    fn map_for(&mut self, id: &str) -> &mut BTreeMap<String, Record> {
        if id.starts_with(SHELF) { &mut self.pack_entries } else { &mut self.scene.records }
    }

    pub(crate) fn record(&self, id: &str) -> Option<&Record> {
        self.scene.records.get(id).or_else(|| self.pack_entries.get(id))
    }

    pub(crate) fn authenticate(&self, token: &Token) -> Result<(&Seat, &SeatKey)> {
        let key = self.keys.get(&token.seat).filter(|key| token::same(&key.token_hash, &token.claim().0));
        key.and_then(|key| Some((key.seat.as_ref()?, key))).ok_or_else(token::rejected)
    }

    /// The answer to a request that changed nothing: the table's version, with no events and no records.
    pub(crate) fn empty_entry(&self) -> Entry {
        Entry { version: self.head.version, id: self.head.commit_id.clone(), time: self.head.time, ..Entry::default() }
    }

    pub(crate) fn bytes_after(&self, records: &BTreeMap<String, Option<Record>>) -> usize {
        let size = |record: Option<&Record>| record.map_or(0, Message::encoded_len);
        records
            .iter()
            .fold(self.bytes, |bytes, (id, new)| (bytes + size(new.as_ref())).saturating_sub(size(self.record(id))))
    }

    pub(crate) fn apply(&mut self, patch: Patch) {
        fn merge<K: Ord, V>(map: &mut BTreeMap<K, V>, changes: impl IntoIterator<Item = (K, Option<V>)>) {
            for (key, value) in changes {
                match value {
                    Some(value) => map.insert(key, value),
                    None => map.remove(&key),
                };
            }
        }

        self.bytes = self.bytes_after(&patch.records);
        merge(&mut self.pictures, patch.picture_sizes());
        self.head = patch.head;
        for (id, record) in patch.records {
            merge(self.map_for(&id), [(id, record)]);
        }
        merge(&mut self.keys, patch.keys);
        merge(&mut self.undo, patch.undo);
        merge(&mut self.redo, patch.redo);
    }
}

impl Patch {
    fn picture_sizes(&self) -> BTreeMap<String, Option<u32>> {
        self.pictures.iter().map(|(id, file)| (id.clone(), file.as_ref().map(|file| file.len() as u32))).collect()
    }

    pub(crate) fn fields(&self) -> Vec<(String, Option<Vec<u8>>)> {
        fn named<V: Message>(
            prefix: &str,
            changes: &BTreeMap<String, Option<V>>,
        ) -> impl Iterator<Item = (String, Option<Vec<u8>>)> {
            changes.iter().map(move |(key, value)| ([prefix, key].concat(), value.as_ref().map(V::encode_to_vec)))
        }

        let steps = [(UNDO, &self.undo), (REDO, &self.redo)].into_iter().flat_map(|(prefix, steps)| {
            steps.iter().map(move |(number, it)| (format!("{prefix}{number}"), it.as_ref().map(|it| it.bytes.clone())))
        });
        let mut fields = vec![(HEAD.to_owned(), Some(self.head.encode_to_vec()))];
        fields.extend(named(RECORD, &self.records).chain(named(KEY, &self.keys)).chain(steps));
        fields.extend(named(PICTURE_SIZE, &self.picture_sizes()));
        fields
    }
}
