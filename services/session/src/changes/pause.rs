//! The pause that anyone may ask for. Its commit does not say who did.

use dreadtable_proto::{
    Result, refuse,
    v1::{Audience, Pause, PauseTableRequest, Record, Role, Seat},
};

use crate::table::{draft::Draft, state::State};

const ID: &str = "pause";

/// `None` if nothing would change. Only the GM ends a pause, so nobody can fill the history with anonymous commits.
pub(crate) fn set(state: &State, by: &Seat, request: &PauseTableRequest) -> Result<Option<Draft>> {
    let paused = !request.resume;
    if !paused && by.role() != Role::Gm {
        refuse!(PermissionDenied, "GM_ONLY.pause");
    }
    let current: Option<Pause> = state.record(ID).map(|record| record.open(ID)).transpose()?;
    if current.unwrap_or_default().paused == paused {
        return Ok(None);
    }

    let mut draft = Draft::default();
    draft.patch.records.insert(ID.to_owned(), Some(Record::new(&Pause { paused }, Audience::everyone())));
    Ok(Some(draft))
}
