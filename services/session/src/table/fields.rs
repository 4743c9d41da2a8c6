//! The fields that a table is stored as. The head has a checksum of its own and the sum of those of all others, so a
//! field that is changed, missing or added is noticed.

use std::collections::BTreeMap;

use dreadtable_proto::{
    Result,
    records::FORMAT,
    refuse,
    store::{Head, UndoStep},
};
use prost::Message;

use super::{
    history, pictures,
    state::{EncodedUndoStep, Patch, State},
};
use crate::{
    checksum::{self, damaged, decode_unchecked},
    store::{Fields, Store, TIP, Write},
};

pub(crate) const HEAD: &str = "head";
pub(crate) const RECORD: &str = "record/";
pub(crate) const KEY: &str = "key/";
const SECRET: &str = "secret/";
const UNDO: &str = "undo/";
const REDO: &str = "redo/";
const PICTURE_SIZE: &str = "picture-size/";
/// The start of the tip of a table that is being restored.
pub(crate) const UNFINISHED: &str = "~unfinished.";

pub(crate) fn decode_head(bytes: &[u8]) -> Result<Head> {
    let head: Head = checksum::decode_any_format(HEAD, bytes)?;
    if head.format != 1 && !checksum::is_in(bytes) {
        return Err(damaged());
    }
    if head.format > FORMAT {
        refuse!(FailedPrecondition, "FORMAT_TOO_NEW.table", stored = head.format, known = FORMAT);
    }
    Ok(head)
}

pub(crate) async fn head(store: &dyn Store, table: &str) -> Result<Option<Head>> {
    store.field(table, HEAD).await?.map(|bytes| decode_head(&bytes)).transpose()
}

/// In format 1 it is the commit's id alone. So a server of that format can never write after one of this format has.
pub(crate) fn tip_of(head: &Head) -> String {
    if head.format < 2 { head.commit_id.clone() } else { format!("{}.{}", head.commit_id, head.revision) }
}

pub(crate) fn commit_at(tip: &str) -> &str {
    tip.split_once('.').map_or(tip, |(commit, _)| commit)
}

/// Whether the fields are no table's: there are none, or they are what a restore that has not ended has written.
pub(crate) fn hold_no_table(fields: &Fields) -> bool {
    fields.keys().all(|name| name == TIP) || fields.get(TIP).is_some_and(|tip| tip.starts_with(UNFINISHED.as_bytes()))
}

/// Whether a field holds the table itself, and does not only say where its pictures and commits are.
pub(crate) fn is_content(name: &str) -> bool {
    [RECORD, KEY, SECRET, UNDO, REDO].iter().any(|prefix| name.starts_with(prefix))
}

fn is_a_step(name: &str) -> bool {
    name.starts_with(UNDO) || name.starts_with(REDO)
}

impl State {
    /// `None` if there is no such table.
    pub(crate) fn from_fields(fields: &Fields) -> Result<Option<Self>> {
        if hold_no_table(fields) {
            return Ok(None);
        }
        let head = decode_head(fields.get(HEAD).ok_or_else(damaged)?)?;
        let state = Self::with_head(head, fields)?;

        let is_whole = state.head.format == 1 || state.head.fields_sum == state.fields_sum;
        if !is_whole || fields.get(TIP).is_none_or(|tip| *tip != state.tip().as_bytes()) {
            return Err(damaged());
        }
        Ok(Some(state))
    }

    /// Reads the fields without comparing them with the head.
    pub(crate) fn with_head(head: Head, fields: &Fields) -> Result<Self> {
        let mut state = Self { head, ..Self::default() };
        state.reset_scene();
        for (name, bytes) in fields.iter().filter(|(name, _)| ![HEAD, TIP].contains(&name.as_str())) {
            let sum = checksum::of(name, bytes);
            state.fields_sum += u64::from(sum);
            if !is_a_step(name) {
                state.checksums.insert(name.clone(), sum);
            }

            if let Some(id) = name.strip_prefix(RECORD) {
                state.bytes += bytes.len();
                state.map_for(id).insert(id.to_owned(), decode_unchecked(bytes)?);
            } else if let Some(id) = name.strip_prefix(KEY) {
                state.keys.insert(id.to_owned(), decode_unchecked(bytes)?);
            } else if let Some(id) = name.strip_prefix(SECRET) {
                state.secrets.insert(id.to_owned(), decode_unchecked(bytes)?);
            } else if let Some(id) = name.strip_prefix(PICTURE_SIZE) {
                state.pictures.insert(id.to_owned(), decode_unchecked(bytes)?);
            } else if let Some(first) = name.strip_prefix(history::SEGMENT) {
                state.segments.insert(first.parse().map_err(|_| damaged())?, decode_unchecked(bytes)?);
            } else if is_a_step(name) {
                let step: UndoStep = decode_unchecked(bytes)?;
                if name.split_once('/').and_then(|(_, number)| number.parse().ok()) != Some(step.action) {
                    return Err(damaged());
                }
                let steps = if name.starts_with(UNDO) { &mut state.undo } else { &mut state.redo };
                steps.insert(step.action, EncodedUndoStep::with_bytes(&step, bytes.clone()));
            }
        }
        Ok(state)
    }

    pub(crate) fn tip(&self) -> String {
        tip_of(&self.head)
    }

    fn checksum_of(&self, name: &str) -> Option<u32> {
        let (steps, number) = match (name.strip_prefix(UNDO), name.strip_prefix(REDO)) {
            (Some(action), _) => (&self.undo, action),
            (_, Some(version)) => (&self.redo, version),
            _ => return self.checksums.get(name).copied(),
        };
        Some(checksum::of(name, &steps.get(&number.parse().ok()?)?.bytes))
    }

    /// The write that stores a patch, whose head it completes.
    pub(crate) fn prepare_write(&self, table: &str, patch: &mut Patch) -> Write {
        let mut write = Write::new(table, self.tip(), String::new());
        patch.add_to(&mut write);

        let mut sum = self.fields_sum;
        for (name, value) in &write.fields {
            let new = value.as_ref().map(|bytes| checksum::of(name, bytes));
            let old = self.checksum_of(name);
            sum = sum.wrapping_add(new.unwrap_or(0).into()).wrapping_sub(old.unwrap_or(0).into());
            patch.checksums.extend((!is_a_step(name)).then(|| (name.clone(), new)));
        }

        patch.head.format = FORMAT;
        patch.head.fields_sum = sum;
        write.fields.push((HEAD.to_owned(), Some(checksum::encode(HEAD, &patch.head))));
        write.tip = tip_of(&patch.head);
        write.keep_from = patch.head.history.map_or(0, |history| history.sealed + 1);
        write
    }
}

impl Patch {
    /// Adds its fields, all but the head, and its blobs.
    pub(crate) fn add_to(&self, write: &mut Write) {
        fn named<V: Message>(
            prefix: &str,
            changes: &BTreeMap<String, Option<V>>,
        ) -> impl Iterator<Item = (String, Option<Vec<u8>>)> {
            changes.iter().map(move |(key, value)| ([prefix, key].concat(), value.as_ref().map(V::encode_to_vec)))
        }

        let steps = [(UNDO, &self.undo), (REDO, &self.redo)].into_iter().flat_map(|(prefix, steps)| {
            steps.iter().map(move |(number, it)| (format!("{prefix}{number}"), it.as_ref().map(|it| it.bytes.clone())))
        });
        write.fields.extend(named(RECORD, &self.records).chain(named(KEY, &self.keys)).chain(steps));
        write.fields.extend(named(SECRET, &self.secrets));

        write.fields.extend(named(PICTURE_SIZE, &self.picture_sizes()));
        for (id, file) in &self.pictures {
            let name = pictures::blob_name(id);
            write.blobs.push((name.clone(), file.clone().map(|file| checksum::add(&name, file))));
        }
        for (first, segment) in &self.segments {
            let name = history::segment_name(*first);
            write.fields.push((name.clone(), segment.as_ref().map(|(listing, _)| listing.encode_to_vec())));
            write.blobs.push((name, segment.as_ref().map(|(_, blob)| blob.clone())));
        }
    }
}
