//! A table's pictures. The rules hand their files over as records. They are stored apart from the others, since every
//! replica that serves the table loads those, often many times.

use std::collections::BTreeSet;

use dreadtable_proto::{
    Result,
    records::{PICTURE, PICTURE_FILE},
    v1::Record,
};
use prost::Message;

use super::state::{EncodedUndoStep, Patch, State};
use crate::{checksum, store::Store};

pub(super) fn blob_name(id: &str) -> String {
    [PICTURE, id].concat()
}

/// Where one table's pictures are.
#[derive(Clone, Copy)]
pub(crate) struct PictureFiles<'a> {
    pub store: &'a dyn Store,
    pub table: &'a str,
}

impl PictureFiles<'_> {
    pub(crate) async fn get(&self, id: &str) -> Result<Option<Record>> {
        let name = blob_name(id);
        self.store.blob(self.table, &name).await?.map(|bytes| checksum::decode(&name, &bytes)).transpose()
    }
}

impl Patch {
    /// Moves the files of new pictures out of the records.
    pub(crate) fn set_pictures_apart(&mut self) {
        for (id, record) in self.records.extract_if(.., |id, _| id.starts_with(PICTURE_FILE)) {
            let file = record.as_ref().map(Record::encode_to_vec);
            self.pictures.insert(id[PICTURE_FILE.len()..].to_owned(), file);
        }
    }
}

impl State {
    /// Each file that is stored once a patch is applied: its id, its size, and whether the table still has its record.
    fn pictures_after<'a>(&'a self, patch: &'a Patch) -> impl Iterator<Item = (&'a String, usize, bool)> {
        let old = self.pictures.iter().filter(|(id, _)| !patch.pictures.contains_key(*id));
        let new = patch.pictures.iter().filter_map(|(id, file)| Some((id, file.as_ref()?.len())));
        old.map(|(id, size)| (id, *size as usize)).chain(new).map(|(id, size)| {
            let record = [PICTURE, id].concat();
            (id, size, patch.records.get(&record).map_or_else(|| self.record(&record).is_some(), Option::is_some))
        })
    }

    /// The bytes of the pictures that are in use once a patch is applied.
    pub(crate) fn picture_bytes_after(&self, patch: &Patch) -> usize {
        self.pictures_after(patch).filter(|(.., is_used)| *is_used).map(|(_, size, _)| size).sum()
    }

    /// The same with those that are kept for an undo.
    pub(crate) fn stored_picture_bytes_after(&self, patch: &Patch) -> usize {
        self.pictures_after(patch).map(|(_, size, _)| size).sum()
    }

    /// Has a patch remove the files that no record uses, but for up to `max_bytes` that an undo or a redo could bring back.
    pub(crate) fn drop_unused_pictures(&self, patch: &mut Patch, max_bytes: usize) -> Result<()> {
        let unused = self.pictures_after(patch).filter(|(.., is_used)| !is_used);
        let unused: Vec<(String, usize)> = unused.map(|(id, size, _)| (id.clone(), size)).collect();
        if unused.is_empty() {
            return Ok(());
        }

        let new_steps = patch.undo.values().chain(patch.redo.values()).flatten();
        let mut restorable = pictures_in(new_steps)?;
        if unused.iter().map(|(_, size)| size).sum::<usize>() <= max_bytes {
            let undo = self.undo.iter().filter(|(number, _)| !patch.undo.contains_key(number));
            let redo = self.redo.iter().filter(|(number, _)| !patch.redo.contains_key(number));
            restorable.extend(pictures_in(undo.chain(redo).map(|(_, step)| step))?);
        } else if unused.iter().any(|(id, _)| !restorable.contains(id)) {
            // The earlier actions lose their pictures, so they become final.
            patch.head.undo_floor = self.head.version;
            patch.redo.extend(self.redo.keys().map(|version| (*version, None)));
        }

        patch.pictures.extend(unused.into_iter().filter(|(id, _)| !restorable.contains(id)).map(|(id, _)| (id, None)));
        Ok(())
    }
}

fn pictures_in<'a>(steps: impl Iterator<Item = &'a EncodedUndoStep>) -> Result<BTreeSet<String>> {
    let mut ids = BTreeSet::new();
    for step in steps {
        ids.extend(step.open()?.records.keys().filter_map(|id| id.strip_prefix(PICTURE)).map(str::to_owned));
    }
    Ok(ids)
}
