//! What the GM can undo and redo.

use std::cmp::Reverse;

use dreadtable_proto::{
    Result, refuse,
    store::UndoStep,
    v1::{ActionSummary, Role, Seat, UndoList},
};

use crate::table::{
    record_uses::RecordUses,
    state::State,
    undo_steps::{self, KnownSteps, SeenStep},
};

pub(crate) fn list(state: &State, seat: &Seat) -> Result<UndoList> {
    if seat.role() != Role::Gm {
        refuse!(PermissionDenied, "GM_ONLY.undo");
    }
    let steps = KnownSteps::of(state, seat)?;
    let summarise = |step: &UndoStep| ActionSummary {
        action: step.action,
        verb: step.verb.clone(),
        summary: undo_steps::summary(step, seat).to_owned(),
    };

    let is_meant_by_its_number = |step: &&SeenStep| steps.find(step.action).is_some_and(|it| it.action == step.action);
    let unblocked = steps.seen.iter().filter(|step| steps.obstacle(step.action, &step.uses).is_none());
    let mut undoable: Vec<_> = unblocked.filter(is_meant_by_its_number).map(|step| step.encoded).collect();
    undoable.sort_by_key(|step| Reverse(step.last));

    let undo = undo_steps::latest_undo(state, seat)?;
    let undo = undo.filter(|undo| steps.obstacle(undo.action, &RecordUses::of(undo)).is_none());
    Ok(UndoList {
        undoable: undoable.into_iter().map(|step| Ok(summarise(&step.open()?))).collect::<Result<_>>()?,
        redoable: undo.and_then(|undo| undo.undone.first().map(summarise)),
    })
}
