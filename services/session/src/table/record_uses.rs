//! Which records an undo step has used, and when. That is all it takes to tell whether one step blocks another.

use dreadtable_proto::{
    Result,
    store::UndoStep,
    wire::{self, Value},
};

use super::state::EncodedUndoStep;
use crate::checksum::damaged;

/// The numbers of the fields in `UndoStep` and `Touch`.
const RECORDS: u32 = 4;
const CHANGED: u32 = 2;
const FIRST: u32 = 3;
const LAST: u32 = 4;

#[derive(Default)]
struct Use<'s> {
    id: &'s str,
    changed: bool,
    first: u32,
    last: u32,
}

/// In the order of the ids.
pub(crate) struct RecordUses<'s>(Vec<Use<'s>>);

impl<'s> RecordUses<'s> {
    pub(crate) fn of(step: &'s UndoStep) -> Self {
        let uses = step.records.iter().map(|(id, it)| Use { id, changed: it.changed, first: it.first, last: it.last });
        Self(uses.collect())
    }

    /// The GM's page has all steps compared after each action, so this passes over the old records that they hold.
    pub(crate) fn of_encoded(step: &'s EncodedUndoStep) -> Result<Self> {
        let mut uses = Vec::new();
        let mut bytes = &step.bytes[..];
        while !bytes.is_empty() {
            if let (RECORDS, Value::Bytes(entry)) = wire::field(&mut bytes).ok_or_else(damaged)? {
                uses.push(read_use(entry).ok_or_else(damaged)?);
            }
        }
        uses.sort_by_key(|it| it.id);
        Ok(Self(uses))
    }

    /// A record of this step that the other has used since, if either of the two changed it.
    pub(crate) fn contested_by(&self, other: &RecordUses) -> Option<&'s str> {
        let latest = other.0.iter().map(|it| it.last).max()?;
        let clashes = |mine: &&Use| {
            let theirs = other.0.binary_search_by_key(&mine.id, |it| it.id).map(|index| &other.0[index]);
            theirs.is_ok_and(|theirs| theirs.last > mine.first && (mine.changed || theirs.changed))
        };
        self.0.iter().filter(|mine| latest > mine.first).find(clashes).map(|it| it.id)
    }
}

fn read_use(entry: &[u8]) -> Option<Use<'_>> {
    let [id, mut touch] = wire::pair(entry)?.map(|it| if let Some(Value::Bytes(bytes)) = it { bytes } else { &[] });
    let mut found = Use { id: str::from_utf8(id).ok()?, ..Use::default() };
    while !touch.is_empty() {
        match wire::field(&mut touch)? {
            (CHANGED, Value::Number(number)) => found.changed = number != 0,
            (FIRST, Value::Number(number)) => found.first = number as u32,
            (LAST, Value::Number(number)) => found.last = number as u32,
            _ => {}
        }
    }
    Some(found)
}
