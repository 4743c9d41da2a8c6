//! Undo restores the records from before a whole action. It never restores seats, or the count that keys the dice.

use dreadtable_proto::{
    Result, refuse,
    store::{Touch, UndoStep},
    v1::{Audience, Seat},
};

use crate::table::{
    draft::Draft,
    state::{EncodedUndoStep, State},
};

/// Adds a commit to what it takes to undo its action, and forgets the oldest actions past the limit.
pub(crate) fn remember(
    state: &State,
    action: u32,
    verb: &str,
    relies_on: &[String],
    draft: &mut Draft,
    limit: usize,
) -> Result<()> {
    let version = state.head.version + 1;
    let mut step = state.undo.get(&action).map(EncodedUndoStep::open).transpose()?.unwrap_or_else(|| UndoStep {
        action,
        verb: verb.to_owned(),
        witnesses: Some(Audience::nobody()),
        ..UndoStep::default()
    });
    step.last = version;

    for id in draft.patch.records.keys().chain(relies_on) {
        let touch = step.records.entry(id.clone()).or_insert(Touch { first: version, ..Touch::default() });
        touch.last = version;
        if !touch.changed && draft.patch.records.contains_key(id) {
            touch.changed = true;
            touch.before = state.record(id).cloned();
        }
    }

    let witnesses = step.witnesses.get_or_insert_default();
    for event in &draft.entry.events {
        witnesses.widen(event.audience.as_ref().unwrap_or(&Audience::gm()));
    }
    if draft.entry.events.is_empty() {
        witnesses.widen(&Audience::gm());
    }

    draft.entry.action = action;
    draft.patch.undo.insert(action, Some(EncodedUndoStep::new(&step)));
    forget_oldest(state, action, draft, limit);
    Ok(())
}

/// Drops the oldest of the other actions, so that `limit` remain with this one.
fn forget_oldest(state: &State, action: u32, draft: &mut Draft, limit: usize) {
    let mut others: Vec<_> =
        state.undo.iter().filter(|it| *it.0 != action).map(|(old, step)| (step.last, *old)).collect();
    others.sort_unstable();
    for (last, old) in others.into_iter().rev().skip(limit.saturating_sub(1)) {
        // What it changed is no longer known, so nothing that began before it ended is safe to undo.
        draft.patch.head.undo_floor = draft.patch.head.undo_floor.max(last);
        draft.patch.undo.insert(old, None);
    }
}

/// Makes a draft restore the records from before an action, or before the latest one if that is 0.
pub(crate) fn take_back(state: &State, seat: &Seat, action: u32, draft: &mut Draft) -> Result<()> {
    let was_seen = |step: &&UndoStep| step.witnesses.as_ref().is_some_and(|witnesses| witnesses.admits(seat));
    let steps = state.undo.values().map(EncodedUndoStep::open).collect::<Result<Vec<_>>>()?;
    let seen = steps.iter().filter(was_seen).filter(|step| action == 0 || step.action == action);
    let Some(step) = seen.max_by_key(|step| step.last).filter(|step| step.action > state.head.undo_floor) else {
        match action {
            0 => refuse!(FailedPrecondition, "NOTHING_TO_UNDO", "No action is left that can be undone."),
            _ => refuse!(
                FailedPrecondition,
                "NOTHING_TO_UNDO",
                "Action {action} is unknown, too old, or undone already.",
                action = action
            ),
        }
    };
    require_unblocked(step, &steps)?;

    for (id, touch) in
        step.records.iter().filter(|(id, touch)| touch.changed && touch.before.as_ref() != state.record(id))
    {
        draft.patch.records.insert(id.clone(), touch.before.clone());
    }
    draft.patch.undo.insert(step.action, None);
    draft.entry.undoes = step.action;

    // Those who saw nothing of an action must not learn that there was one.
    draft.entry.events.iter_mut().for_each(|event| event.audience.clone_from(&step.witnesses));
    Ok(())
}

/// Refuses if another action has since used a record of this one, and either of the two changed it.
fn require_unblocked(step: &UndoStep, steps: &[UndoStep]) -> Result<()> {
    for other in steps.iter().rev().filter(|other| other.action != step.action) {
        let clashes = |(id, mine): &(&String, &Touch)| {
            other.records.get(*id).is_some_and(|theirs| theirs.last > mine.first && (mine.changed || theirs.changed))
        };
        if let Some((record, _)) = step.records.iter().find(clashes) {
            refuse!(
                FailedPrecondition,
                "UNDO_BLOCKED",
                "Action {obstacle} ({verb}) has since used {record}. Undo that first, or override the values.",
                obstacle = other.action,
                verb = other.verb,
                record = record
            );
        }
    }
    Ok(())
}
