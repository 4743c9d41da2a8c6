//! Where a table's commits are, and reading them back. The newest are in the store's log, each with its checksum. Older
//! ones are sealed: a run of them is compressed into one segment.

use dreadtable_proto::{
    Result, limits,
    store::{Entry, Head, Segment, SegmentListing},
};

use super::{fields, parts, state::State};
use crate::{
    checksum::{self, damaged},
    store::Store,
};

/// The id of the record that warns the GM before the oldest commits are dropped.
pub(crate) const HISTORY_NOTICE: &str = "history-notice";
pub(crate) const SEGMENT: &str = "segment/";
/// A run ends with either, in a segment as in one read of the log.
pub(crate) const RUN_COMMITS: u32 = 250;
pub(crate) const RUN_BYTES: usize = 1 << 20;
/// Far more than a run and one commit of the largest size.
const MAX_SEGMENT_BYTES: usize = 128 << 20;
/// About what a store needs to list a segment.
const LISTING_BYTES: usize = 200;

pub(crate) fn segment_name(first: u32) -> String {
    format!("{SEGMENT}{first}")
}

pub(crate) fn encode(entry: &Entry) -> Vec<u8> {
    checksum::encode("", entry)
}

/// Refuses an entry that is damaged, or is not the one of this version.
pub(crate) fn decode(bytes: &[u8], version: u32) -> Result<Entry> {
    checksum::decode("", bytes).ok().filter(|entry: &Entry| entry.version == version).ok_or_else(damaged)
}

/// The listing and the blob of a segment that is not empty.
pub(crate) fn seal(segment: &Segment) -> Result<(SegmentListing, Vec<u8>)> {
    let blob = checksum::add(&segment_name(segment.first), parts::pack(segment)?);
    let last = segment.first + segment.entries.len() as u32 - 1;
    Ok((SegmentListing { last, bytes: (blob.len() + LISTING_BYTES) as u32 }, blob))
}

/// The entries of a segment, or none if the store lacks it.
pub(crate) async fn open_segment(store: &dyn Store, table: &str, first: u32) -> Result<Vec<Vec<u8>>> {
    let name = segment_name(first);
    let Some(blob) = store.blob(table, &name).await? else { return Ok(Vec::new()) };
    let packed = checksum::verify(&name, &blob)?;
    let bytes = limits::blocking(|| parts::unpack(packed, MAX_SEGMENT_BYTES)).ok_or_else(damaged)?;
    Ok(checksum::decode_unchecked::<Segment>(&bytes)?.entries)
}

fn versions(from: u32, to: u32) -> impl Iterator<Item = u32> {
    (0..=from.abs_diff(to)).map(move |step| if from <= to { from + step } else { from - step })
}

/// Reads the log, and gives an entry that is older than `checked_from` the checksum that it was stored without.
pub(crate) async fn read_log(
    store: &dyn Store,
    table: &str,
    (from, to): (u32, u32),
    checked_from: u32,
) -> Result<Vec<Vec<u8>>> {
    let entries = versions(from, to).zip(store.log(table, from, to, RUN_BYTES).await?);
    Ok(entries.map(|(version, bytes)| if version < checked_from { checksum::add("", bytes) } else { bytes }).collect())
}

/// The entries from a version on, as far as they are sound.
pub(crate) fn sound_entries(entries: &[Vec<u8>], from: u32, to: u32) -> Vec<Entry> {
    versions(from, to).zip(entries).map_while(|(version, bytes)| decode(bytes, version).ok()).collect()
}

/// Whether a table has no commit of format 1 left in its log.
pub(crate) fn is_migrated(head: &Head) -> bool {
    head.history.is_some_and(|history| history.sealed + 1 >= history.checked_from)
}

/// Whether so many bytes are within a fifth of a limit.
pub(crate) fn is_near(bytes: u64, limit: u64) -> bool {
    bytes > limit - limit / 5
}

/// Where a commit was when a table had a certain head.
pub(crate) struct Place {
    head: Head,
    version: u32,
    /// The first version of its segment, if it is sealed.
    segment: Option<u32>,
}

impl State {
    /// The version of the oldest commit that seats can read. Format 1 does not say, and its log may begin later.
    pub(crate) fn first_version(&self) -> u32 {
        self.head.history.map_or(1, |history| history.first)
    }

    pub(crate) fn is_nearly_full(&self) -> bool {
        is_near(self.head.bytes, self.head.granted_bytes)
    }

    pub(crate) fn place_of(&self, version: u32) -> Place {
        let segment = self.segments.range(..=version).next_back().filter(|(_, listing)| version <= listing.last);
        Place { head: self.head.clone(), version, segment: segment.map(|(first, _)| *first) }
    }
}

impl Place {
    /// Reads its commit and those that follow it toward another version, up to the end of its run or to a damaged one.
    /// Returns `None` if it has been moved meanwhile, and nothing if it is older than a log of format 1.
    pub(crate) async fn read(&self, store: &dyn Store, table: &str, to: u32) -> Result<Option<Vec<Entry>>> {
        let from = self.version;
        let stored = match self.segment {
            Some(first) => {
                let mut all = open_segment(store, table, first).await?;
                let run = versions(from, to).map_while(|version| version.checked_sub(first));
                run.map_while(|index| all.get_mut(index as usize).map(std::mem::take)).collect()
            }
            None => {
                let checked_from = self.head.history.map_or(u32::MAX, |history| history.checked_from);
                read_log(store, table, (from, to), checked_from).await?
            }
        };
        let entries = sound_entries(&stored, from, to);
        if !entries.is_empty() {
            return Ok(Some(entries));
        }

        let layout = |head: &Head| (head.revision, head.history.map(|history| (history.first, history.sealed)));
        match fields::head(store, table).await? {
            Some(now) if layout(&now) == layout(&self.head) && now.version >= from => {
                if now.history.is_none() && stored.is_empty() { Ok(Some(entries)) } else { Err(damaged()) }
            }
            _ => Ok(None),
        }
    }
}
