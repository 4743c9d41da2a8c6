//! The pause that anyone may ask for. Its commit does not say who did.

use dreadtable_proto::{
    Result, refuse,
    v1::{Audience, Pause, Record, Role, Seat},
};

use crate::commit::Draft;

const ID: &str = "pause";

pub(crate) fn set(by: &Seat, paused: bool) -> Result<Draft> {
    if !paused && by.role() != Role::Gm {
        refuse!(PermissionDenied, "GM_ONLY", "Only the GM can end a pause.");
    }
    let mut draft = Draft::default();
    draft.patch.records.insert(ID.to_owned(), Some(Record::new(&Pause { paused }, Audience::everyone())));
    Ok(draft)
}
