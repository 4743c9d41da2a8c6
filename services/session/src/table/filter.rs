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
pub(super) fn may_see(seat: &Seat, audience: Option<&Audience>) -> bool {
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
    commit_for(entry, &mut |audience| may_see(seat, audience))
}

/// It learns nothing of the seat but what `sees` says of audiences.
pub(super) fn commit_for(entry: &Entry, sees: &mut dyn FnMut(Option<&Audience>) -> bool) -> Commit {
    let mut changed = BTreeMap::new();
    let mut removed = Vec::new();
    for (id, change) in &entry.changes {
        if let Some(record) = change.after.as_ref().filter(|record| sees(record.audience.as_ref())) {
            changed.insert(id.clone(), record.clone());
        } else if change.seen_before.as_ref().is_some_and(|was| sees(Some(was))) {
            removed.push(id.clone());
        }
    }

    Commit {
        cursor: Cursor::after(entry).to_string(),
        version: entry.version,
        events: entry.events.iter().filter(|event| sees(event.audience.as_ref())).cloned().collect(),
        removed,
        changed,
        replayed: false,
        action: entry.action,
        undoes: entry.undoes,
        redoes: entry.redoes,
        seat: entry.seat.clone(),
        time: entry.time,
        given_faces: entry.given_faces,
        draws: entry.draws.iter().filter(|draw| sees(draw.audience.as_ref())).cloned().collect(),
        reveals: entry.reveals.iter().filter(|reveal| sees(reveal.audience.as_ref())).cloned().collect(),
    }
}

/// A commit that is wholly hidden from a seat is not sent: even an empty frame would tell that something happened.
pub(crate) fn is_worth_sending(commit: &Commit) -> bool {
    !commit.events.is_empty() || !commit.changed.is_empty() || !commit.removed.is_empty()
}

pub(crate) fn visible_commit(entry: &Entry, seat: &Seat) -> Option<Commit> {
    Some(commit(entry, seat)).filter(is_worth_sending)
}
