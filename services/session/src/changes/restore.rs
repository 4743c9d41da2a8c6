//! `gm.undo` and `gm.redo`. Both put back the records from before a step, and neither rolls or rewinds any dice.
//!
//! An undo is kept as a step too, so a later action blocks a redo just as it blocks an undo.

use dreadtable_proto::{
    Result, refuse,
    store::{Touch, UndoStep},
    v1::Seat,
    words::{ToWords, Words},
};

use super::undo::{created, forget_oldest, forget_undos};
use crate::table::{
    draft::Draft,
    record_uses::RecordUses,
    state::{EncodedUndoStep, State},
    undo_steps::{self, KnownSteps},
};

/// Makes a draft take back an action, or the latest one if that is 0.
pub(crate) fn undo(state: &State, seat: &Seat, action: u32, draft: &mut Draft, limit: usize) -> Result<()> {
    let steps = KnownSteps::of(state, seat)?;
    let Some(step) = steps.find(action) else {
        match action {
            0 => refuse!(FailedPrecondition, "NOTHING_TO_UNDO"),
            _ => refuse!(FailedPrecondition, "NOTHING_TO_UNDO.action", action = action),
        }
    };
    if let Some((obstacle, record)) = steps.obstacle(step.action, &step.uses) {
        let obstacle = &obstacle.open()?;
        refuse!(
            FailedPrecondition,
            "UNDO_BLOCKED",
            summary = name_of(obstacle, seat),
            obstacle = obstacle.action,
            verb = obstacle.verb,
            record = record
        );
    }

    let step = &step.encoded.open()?;
    let closed = restore(state, step, &steps.unseen, draft)?;
    draft.patch.undo.insert(step.action, None);
    draft.entry.undoes = step.action;

    let undo = step_of_undo(state, step, closed, draft);
    draft.patch.redo.insert(undo.action, Some(EncodedUndoStep::new(&undo)));
    if let Some(too_old) = state.redo.keys().rev().nth(limit.saturating_sub(1)) {
        forget_undos(state, ..=*too_old, draft);
    }
    Ok(())
}

/// Makes a draft take back the latest undo. Unless `action` is 0, that must be the undo of this action.
pub(crate) fn redo(state: &State, seat: &Seat, action: u32, draft: &mut Draft, limit: usize) -> Result<()> {
    let undo = undo_steps::latest_undo(state, seat)?.unwrap_or_default();
    let Some((step, closed)) = undo.undone.split_first().filter(|(step, _)| [0, step.action].contains(&action)) else {
        refuse!(FailedPrecondition, "NOTHING_TO_REDO");
    };
    let steps = KnownSteps::of(state, seat)?;
    if let Some((obstacle, _)) = steps.obstacle(undo.action, &RecordUses::of(&undo)) {
        let obstacle = &obstacle.open()?;
        refuse!(
            FailedPrecondition,
            "REDO_BLOCKED",
            summary = name_of(obstacle, seat),
            obstacle = obstacle.action,
            verb = obstacle.verb
        );
    }

    restore(state, &undo, &steps.unseen, draft)?;
    draft.entry.redoes = step.action;
    // Any later undo is one that only another GM knows of, and it may rest on this one.
    forget_undos(state, undo.action.., draft);

    // The action is the latest again.
    let step = UndoStep { last: state.head.version + 1, ..step.clone() };
    draft.patch.undo.extend(closed.iter().chain([&step]).map(|it| (it.action, Some(EncodedUndoStep::new(it)))));
    forget_oldest(state, step.action, draft, limit)
}

/// The first sentence that the seat was told of an action, or else its verb.
fn name_of(step: &UndoStep, seat: &Seat) -> Words {
    match undo_steps::summary(step, seat) {
        "" => Words::Verb(step.verb.clone()),
        summary => summary.to_words(),
    }
}

/// Puts back the records from before a step. Returns the secret steps that this closes.
fn restore(state: &State, step: &UndoStep, unseen: &[&EncodedUndoStep], draft: &mut Draft) -> Result<Vec<UndoStep>> {
    let mut closed = unseen.iter().map(|secret| secret.open()).collect::<Result<Vec<_>>>()?;
    closed.retain(|secret| loses_its_ground(state, secret, step));
    for secret in &closed {
        let standing = created(secret).filter(|id| state.record(id).is_some());
        draft.patch.records.extend(standing.map(|id| (id.clone(), None)));
        draft.patch.undo.insert(secret.action, None);
    }

    let changed = step.records.iter().filter(|(id, touch)| touch.changed && touch.before.as_ref() != state.record(id));
    draft.patch.records.extend(changed.map(|(id, touch)| (id.clone(), touch.before.clone())));

    // Those who saw nothing of an action must not learn that there was one.
    draft.entry.events.iter_mut().for_each(|event| event.audience.clone_from(&step.witnesses));
    Ok(closed)
}

/// What it takes to take back the undo that is in the draft. It relies on all that the undone steps did.
fn step_of_undo(state: &State, step: &UndoStep, closed: Vec<UndoStep>, draft: &Draft) -> UndoStep {
    let version = state.head.version + 1;
    let undone: Vec<_> = [step.clone()].into_iter().chain(closed).collect();

    let touch = |id: &String| {
        let changed = draft.patch.records.contains_key(id) || step.records.get(id).is_some_and(|it| it.changed);
        let before = state.record(id).filter(|_| changed).cloned();
        (id.clone(), Touch { before, changed, first: version, last: version })
    };
    let used = undone.iter().flat_map(|it| it.records.keys());
    let records = used.chain(draft.patch.records.keys()).map(touch).collect();

    let witnesses = step.witnesses.clone();
    UndoStep { action: version, last: version, records, witnesses, undone, ..UndoStep::default() }
}

/// Whether undoing a step overwrites what a later secret one wrote, removes what it relied on, or changes who may see
/// that. A secret roll outlasts the undoing of a new name, but not that of its character's arrival or new owner.
fn loses_its_ground(state: &State, secret: &UndoStep, undone: &UndoStep) -> bool {
    let changed = || undone.records.iter().filter(|(_, touch)| touch.changed);
    let changes_viewers = changed().any(|(id, touch)| match (&touch.before, state.record(id)) {
        (Some(before), Some(now)) => before.audience != now.audience,
        _ => false,
    });

    changed().any(|(id, touch)| {
        let used_since = secret.records.get(id).filter(|theirs| theirs.last > touch.first);
        used_since.is_some_and(|theirs| theirs.changed || touch.before.is_none() || changes_viewers)
    })
}
