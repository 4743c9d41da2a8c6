//! Each commit notes what it takes to undo its action: the records from before it. Seats, and the count that keys the
//! dice, are never among those. `restore` makes use of the notes.
//!
//! A step is only ever blocked by one that ended later, so the latest can always be undone. To keep it so, an action
//! that goes on after another has used its records goes on in a step of its own.
//!
//! A step that no GM saw is secret. It blocks nothing and has no place in the limit. It is kept only so that what it
//! left open can be closed when the ground is taken from under it.

use std::{collections::BTreeSet, ops::RangeBounds};

use dreadtable_proto::{
    Result,
    store::{Touch, UndoStep},
    v1::{Audience, Record, Role},
};

use crate::table::{
    draft::Draft,
    record_uses::RecordUses,
    state::{EncodedUndoStep, State},
    undo_steps::add_captions,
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
    let mut witnesses = witnesses_of(state, draft);
    let earlier = state.undo.iter().rev().find(|(number, step)| **number == action || step.continues == action);
    let was_secret = earlier.is_some_and(|(_, step)| is_secret(state, &step.witnesses));
    if let Some((_, earlier)) = earlier.filter(|_| !was_secret) {
        witnesses.widen(&earlier.witnesses);
    }
    let stays_secret = is_secret(state, &witnesses);

    let with_commit = |step| add_commit(step, state, draft, relies_on, &witnesses);
    let joined = earlier.map(|(_, step)| step.open()).transpose()?.map(with_commit);
    let step = match joined {
        Some(step) if was_secret && stays_secret => step,
        Some(step) if !was_secret && can_be_undone(state, &step)? => step,
        _ => with_commit(UndoStep {
            action: version,
            continues: if action == version { 0 } else { action },
            verb: verb.to_owned(),
            ..UndoStep::default()
        }),
    };

    draft.entry.action = step.action;
    if stays_secret {
        return keep_secret(state, &step, draft);
    }
    draft.patch.undo.insert(step.action, Some(EncodedUndoStep::new(&step)));
    forget_oldest(state, step.action, draft, limit)
}

/// Those who are told of a commit, and the GM if it changes a record that the GM sees.
fn witnesses_of(state: &State, draft: &Draft) -> Audience {
    let mut witnesses = Audience::nobody();
    for event in &draft.entry.events {
        witnesses.widen(event.audience.as_ref().unwrap_or(&Audience::gm()));
    }

    let gm_sees = |record: &Record| record.audience.as_ref().is_none_or(|it| it.everyone || !it.without_gm);
    let mut records = draft.patch.records.iter().flat_map(|(id, after)| state.record(id).into_iter().chain(after));
    if draft.entry.events.is_empty() || records.any(gm_sees) {
        witnesses.widen(&Audience::gm());
    }
    witnesses
}

fn is_secret(state: &State, witnesses: &Audience) -> bool {
    let mut seats = state.keys.values().filter_map(|key| key.seat.as_ref());
    witnesses.without_gm && !seats.any(|seat| seat.role() == Role::Gm && witnesses.admits(seat))
}

fn add_commit(mut step: UndoStep, state: &State, draft: &Draft, relies_on: &[String], seen: &Audience) -> UndoStep {
    let version = state.head.version + 1;
    step.last = version;
    step.witnesses.get_or_insert_with(Audience::nobody).widen(seen);
    add_captions(&mut step, &draft.entry.events);

    for id in draft.patch.records.keys().chain(relies_on) {
        let touch = step.records.entry(id.clone()).or_insert(Touch { first: version, ..Touch::default() });
        touch.last = version;
        if !touch.changed && draft.patch.records.contains_key(id) {
            touch.changed = true;
            touch.before = state.record(id).cloned();
        }
    }
    step
}

fn can_be_undone(state: &State, step: &UndoStep) -> Result<bool> {
    let uses = RecordUses::of(step);
    let since = state.undo.iter().filter(|(number, other)| **number != step.action && other.last > step.action);
    for (_, other) in since.filter(|(_, other)| !is_secret(state, &other.witnesses)) {
        if uses.contested_by(&RecordUses::of_encoded(other)?).is_some() {
            return Ok(false);
        }
    }
    Ok(step.action > state.head.undo_floor)
}

pub(super) fn created(step: &UndoStep) -> impl Iterator<Item = &String> {
    step.records.iter().filter(|(_, touch)| touch.changed && touch.before.is_none()).map(|(id, _)| id)
}

/// Keeps the secret steps that made a record which stands or which an undo or a redo could bring back, and no others.
fn keep_secret(state: &State, step: &UndoStep, draft: &mut Draft) -> Result<()> {
    if !step.records.values().any(|touch| touch.changed) {
        return Ok(());
    }

    let mut secret = vec![step.clone()];
    let mut restorable = BTreeSet::new();
    for (_, other) in state.undo.iter().filter(|(number, _)| **number != step.action) {
        if is_secret(state, &other.witnesses) {
            secret.push(other.open()?);
        } else {
            restorable.extend(other.open()?.records.into_keys());
        }
    }
    for undo in state.redo.values() {
        restorable.extend(undo.open()?.records.into_keys());
    }

    draft.patch.undo.insert(step.action, Some(EncodedUndoStep::new(step)));
    let stands = |id: &String| draft.patch.records.get(id).map_or(state.record(id).is_some(), Option::is_some);
    for spent in secret.iter().filter(|step| !created(step).any(|id| stands(id) || restorable.contains(id))) {
        draft.patch.undo.insert(spent.action, None);
    }
    Ok(())
}

/// Drops the oldest of the other actions, so that `limit` remain with this one.
pub(super) fn forget_oldest(state: &State, action: u32, draft: &mut Draft, limit: usize) -> Result<()> {
    let others = state.undo.iter().filter(|(number, step)| **number != action && !is_secret(state, &step.witnesses));
    let mut others: Vec<_> = others.collect();
    others.sort_unstable_by_key(|(_, step)| std::cmp::Reverse(step.last));
    let (kept, forgotten) = others.split_at(others.len().min(limit.saturating_sub(1)));

    for (number, old) in forgotten {
        draft.patch.undo.insert(**number, None);
        // Without this step, nothing would show that it stands in the way of a redo.
        forget_undos(state, ..old.last, draft);
        // Release 0.1.0 stored steps that are blocked by one which ended earlier. They must stay blocked without it.
        for (_, overlapping) in kept.iter().filter(|(began, _)| **began < old.last) {
            if RecordUses::of_encoded(overlapping)?.contested_by(&RecordUses::of_encoded(old)?).is_some() {
                draft.patch.head.undo_floor = draft.patch.head.undo_floor.max(old.last);
            }
        }
    }
    Ok(())
}

/// Makes the undos of these versions final.
pub(super) fn forget_undos(state: &State, versions: impl RangeBounds<u32>, draft: &mut Draft) {
    draft.patch.redo.extend(state.redo.range(versions).map(|(version, _)| (*version, None)));
}

/// Makes the undos final, and then forgets the oldest actions, until those from before the draft fit in so many bytes.
pub(super) fn keep_within(state: &State, draft: &mut Draft, bytes: usize) -> Result<()> {
    let inherited = state.head.history.map_or(usize::MAX, |history| history.inherited_bytes as usize);
    let new_steps = draft.patch.undo.values().chain(draft.patch.redo.values()).flatten();
    let room = bytes.saturating_add(inherited).saturating_add(new_steps.map(|step| step.bytes.len()).sum());

    if state.undo_bytes_after(&draft.patch) > room {
        forget_undos(state, .., draft);
    }
    let mut limit = state.undo.len() + 1;
    while limit > 1 && state.undo_bytes_after(&draft.patch) > room {
        limit -= 1;
        forget_oldest(state, draft.entry.action.max(draft.entry.redoes), draft, limit)?;
    }
    Ok(())
}

/// Makes everything final, the draft too, so that nothing is kept of what it takes away.
pub(super) fn forget_all(state: &State, draft: &mut Draft) -> Result<()> {
    draft.entry.action = 0;
    draft.patch.undo = state.undo.keys().map(|action| (*action, None)).collect();
    draft.patch.redo = state.redo.keys().map(|version| (*version, None)).collect();
    state.drop_unused_pictures(&mut draft.patch, 0)
}
