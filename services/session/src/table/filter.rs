//! The one filter. Everything that a seat receives of a table has passed through here.

use std::collections::BTreeMap;

use dreadtable_proto::{
    Result, refuse,
    store::Entry,
    v1::{Audience, Commit, Record, Role, Seat, Snapshot},
};

use super::{cursor::Cursor, state::State};

/// For what concerns the table as a whole.
pub(crate) fn require_gm(seat: &Seat) -> Result<()> {
    if seat.role() != Role::Gm {
        refuse!(PermissionDenied, "GM_ONLY.table");
    }
    Ok(())
}

/// Whatever has no audience is the GM's alone.
fn may_see(seat: &Seat, audience: Option<&Audience>) -> bool {
    audience.unwrap_or(&Audience::gm()).admits(seat)
}

pub(crate) fn records<'a>(
    records: impl IntoIterator<Item = (&'a String, &'a Record)>,
    seat: &Seat,
) -> BTreeMap<String, Record> {
    let seen = records.into_iter().filter(|(_, record)| may_see(seat, record.audience.as_ref()));
    seen.map(|(id, record)| (id.clone(), record.clone())).collect()
}

pub(crate) fn snapshot(state: &State, seat: &Seat) -> Snapshot {
    Snapshot {
        cursor: Cursor::at(state).to_string(),
        version: state.head.version,
        records: records(&state.scene.records, seat),
    }
}

pub(crate) fn commit(entry: &Entry, seat: &Seat) -> Commit {
    let changed = records(entry.changes.iter().filter_map(|(id, change)| Some((id, change.after.as_ref()?))), seat);
    let seen_before =
        entry.changes.iter().filter(|(_, change)| change.seen_before.as_ref().is_some_and(|was| was.admits(seat)));
    Commit {
        cursor: Cursor::after(entry).to_string(),
        version: entry.version,
        events: entry.events.iter().filter(|event| may_see(seat, event.audience.as_ref())).cloned().collect(),
        removed: seen_before.map(|(id, _)| id).filter(|id| !changed.contains_key(*id)).cloned().collect(),
        changed,
        replayed: false,
        action: entry.action,
        undoes: entry.undoes,
        redoes: entry.redoes,
        seat: entry.seat.clone(),
        time: entry.time,
        given_faces: entry.given_faces,
        draws: entry.draws.iter().filter(|draw| may_see(seat, draw.audience.as_ref())).cloned().collect(),
        reveals: entry.reveals.iter().filter(|reveal| may_see(seat, reveal.audience.as_ref())).cloned().collect(),
    }
}

/// The commit, unless it is wholly hidden from the seat: even an empty frame would tell that something happened.
pub(crate) fn visible_commit(entry: &Entry, seat: &Seat) -> Option<Commit> {
    let commit = commit(entry, seat);
    (!commit.events.is_empty() || !commit.changed.is_empty() || !commit.removed.is_empty()).then_some(commit)
}
