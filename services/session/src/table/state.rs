//! A table in memory, and what a commit does to it.

use std::{collections::BTreeMap, sync::Arc};

use dreadtable_proto::{
    Result,
    records::SHELF,
    store::{Entry, Head, SeatKey, Secret, SegmentListing, UndoStep},
    v1::{Audience, Record, Scene},
};
use prost::Message;

use crate::checksum;

#[derive(Default)]
pub(crate) struct State {
    pub head: Head,
    /// Holds the records, so that they can be lent to the rules without a copy. Between commands it has only those and the
    /// next version. Queries share it, and a commit copies it only if one of them is still under way.
    pub scene: Arc<Scene>,
    /// The number of the last check by which the store has confirmed this state. See `CachedTable::begin_check`.
    pub confirmed_by: u64,
    /// The packs' entries, which the rules get only when they ask.
    pub(super) pack_entries: BTreeMap<String, Record>,
    /// By seat id.
    pub keys: BTreeMap<String, SeatKey>,
    /// By the id of a token's or a webhook's record.
    pub secrets: BTreeMap<String, Secret>,
    /// By action.
    pub undo: BTreeMap<u32, EncodedUndoStep>,
    /// The undos that can be taken back, by their versions.
    pub redo: BTreeMap<u32, EncodedUndoStep>,
    /// The size of each picture that is stored, by its id.
    pub pictures: BTreeMap<String, u32>,
    /// By the version of their first commit.
    pub segments: BTreeMap<u32, SegmentListing>,
    /// The encoded size of all records.
    pub bytes: usize,
    /// The checksums of the stored fields, by their names. Those of undo steps are worked out again from their bytes.
    pub(super) checksums: BTreeMap<String, u32>,
    /// The sum of the checksums of all fields but the head.
    pub(super) fields_sum: u64,
}

/// An undo step as it is stored. Decoded, a table's steps would take several times the memory of the table.
pub(crate) struct EncodedUndoStep {
    /// The version of its last commit.
    pub last: u32,
    /// The action that it is a later part of, or 0.
    pub continues: u32,
    pub witnesses: Audience,
    pub bytes: Vec<u8>,
}

impl EncodedUndoStep {
    pub(crate) fn new(step: &UndoStep) -> Self {
        Self::with_bytes(step, step.encode_to_vec())
    }

    pub(super) fn with_bytes(step: &UndoStep, bytes: Vec<u8>) -> Self {
        let witnesses = step.witnesses.clone().unwrap_or_else(Audience::nobody);
        Self { last: step.last, continues: step.continues, witnesses, bytes }
    }

    pub(crate) fn open(&self) -> Result<UndoStep> {
        checksum::decode_unchecked(&self.bytes)
    }
}

/// What a commit does to a table. `None` removes.
#[derive(Default)]
pub(crate) struct Patch {
    pub head: Head,
    pub records: BTreeMap<String, Option<Record>>,
    pub keys: BTreeMap<String, Option<SeatKey>>,
    pub secrets: BTreeMap<String, Option<Secret>>,
    pub undo: BTreeMap<u32, Option<EncodedUndoStep>>,
    pub redo: BTreeMap<u32, Option<EncodedUndoStep>>,
    /// The encoded record of each file, by the id of its picture.
    pub pictures: BTreeMap<String, Option<Vec<u8>>>,
    /// The listing and the blob of each segment, by its first version.
    pub segments: BTreeMap<u32, Option<(SegmentListing, Vec<u8>)>>,
    /// Of the fields that it is stored as, once its write is prepared.
    pub checksums: Vec<(String, Option<u32>)>,
}

impl State {
    pub(crate) fn scene_mut(&mut self) -> &mut Scene {
        Arc::make_mut(&mut self.scene)
    }

    /// Leaves in the scene only what belongs to the table, and nothing of a command.
    pub(crate) fn reset_scene(&mut self) {
        let version = self.head.version + 1;
        let scene = self.scene_mut();
        *scene = Scene { records: std::mem::take(&mut scene.records), version, ..Scene::default() };
    }

    /// The map that a record belongs in.
    pub(super) fn map_for(&mut self, id: &str) -> &mut BTreeMap<String, Record> {
        if id.starts_with(SHELF) { &mut self.pack_entries } else { &mut self.scene_mut().records }
    }

    pub(crate) fn record(&self, id: &str) -> Option<&Record> {
        self.scene.records.get(id).or_else(|| self.pack_entries.get(id))
    }

    /// With the packs' entries.
    pub(crate) fn all_records(&self) -> impl Iterator<Item = (&String, &Record)> {
        self.scene.records.iter().chain(&self.pack_entries)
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

    /// The size of the undo steps and the undos once a patch is applied.
    pub(crate) fn undo_bytes_after(&self, patch: &Patch) -> usize {
        let bytes = |old: &BTreeMap<u32, EncodedUndoStep>, new: &BTreeMap<u32, Option<EncodedUndoStep>>| {
            let kept = old.iter().filter(|(number, _)| !new.contains_key(number)).map(|(_, step)| step);
            kept.chain(new.values().flatten()).map(|step| step.bytes.len()).sum::<usize>()
        };
        bytes(&self.undo, &patch.undo) + bytes(&self.redo, &patch.redo)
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
        merge(
            &mut self.segments,
            patch.segments.into_iter().map(|(first, it)| (first, it.map(|(listing, _)| listing))),
        );
        self.head = patch.head;
        self.fields_sum = self.head.fields_sum;
        self.reset_scene();
        for (id, record) in patch.records {
            merge(self.map_for(&id), [(id, record)]);
        }
        merge(&mut self.checksums, patch.checksums);
        merge(&mut self.keys, patch.keys);
        merge(&mut self.secrets, patch.secrets);
        merge(&mut self.undo, patch.undo);
        merge(&mut self.redo, patch.redo);
    }
}

impl Patch {
    pub(super) fn picture_sizes(&self) -> BTreeMap<String, Option<u32>> {
        self.pictures.iter().map(|(id, file)| (id.clone(), file.as_ref().map(|file| file.len() as u32))).collect()
    }

    /// Roughly what it writes.
    pub(crate) fn bytes(&self) -> usize {
        let records = self.records.values().flatten().map(Message::encoded_len);
        let steps = self.undo.values().chain(self.redo.values()).flatten().map(|step| step.bytes.len());
        let segments = self.segments.values().flatten().map(|(_, blob)| blob.len());
        records.chain(steps).chain(self.pictures.values().flatten().map(Vec::len)).chain(segments).sum()
    }
}
