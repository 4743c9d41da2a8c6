//! Undo restores the records from before a whole action. It never restores seats, or the count that keys the dice.
//!
//! A step is only ever blocked by one that ended later, so the latest can always be undone. To keep it so, an action
//! that goes on after another has used its records goes on in a step of its own.
//!
//! A step that no GM saw is secret. It blocks nothing and has no place in the limit. It is kept only so that what it
//! left open can be closed when the ground is taken from under it.

use std::collections::BTreeSet;

use dreadtable_proto::{
    Result, refuse,
    store::{Touch, UndoStep},
    v1::{Audience, Record, Role, Seat},
    words::Words,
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
    let since = state.undo.iter().filter(|(number, other)| **number != step.action && other.last > step.action);
    for (_, other) in since.filter(|(_, other)| !is_secret(state, &other.witnesses)) {
        if contested_record(step, &other.open()?).is_some() {
            return Ok(false);
        }
    }
    Ok(step.action > state.head.undo_floor)
}

/// A record of the step that the other has used since, if either of the two changed it.
fn contested_record<'s>(step: &'s UndoStep, other: &UndoStep) -> Option<&'s String> {
    let clashes = |(id, mine): &(&String, &Touch)| {
        other.records.get(*id).is_some_and(|theirs| theirs.last > mine.first && (mine.changed || theirs.changed))
    };
    step.records.iter().find(clashes).map(|(id, _)| id)
}

fn created(step: &UndoStep) -> impl Iterator<Item = &String> {
    step.records.iter().filter(|(_, touch)| touch.changed && touch.before.is_none()).map(|(id, _)| id)
}

/// Keeps the secret steps that made a record which stands or which an undo could bring back, and no others.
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

    draft.patch.undo.insert(step.action, Some(EncodedUndoStep::new(step)));
    let stands = |id: &String| draft.patch.records.get(id).map_or(state.record(id).is_some(), Option::is_some);
    for spent in secret.iter().filter(|step| !created(step).any(|id| stands(id) || restorable.contains(id))) {
        draft.patch.undo.insert(spent.action, None);
    }
    Ok(())
}

/// Drops the oldest of the other actions, so that `limit` remain with this one.
fn forget_oldest(state: &State, action: u32, draft: &mut Draft, limit: usize) -> Result<()> {
    let others = state.undo.iter().filter(|(number, step)| **number != action && !is_secret(state, &step.witnesses));
    let mut others: Vec<_> = others.collect();
    others.sort_unstable_by_key(|(_, step)| std::cmp::Reverse(step.last));
    let (kept, forgotten) = others.split_at(others.len().min(limit.saturating_sub(1)));

    for (number, old) in forgotten {
        draft.patch.undo.insert(**number, None);
        // Release 0.1.0 stored steps that are blocked by one which ended earlier. They must stay blocked without it.
        for (_, overlapping) in kept.iter().filter(|(began, _)| **began < old.last) {
            if contested_record(&overlapping.open()?, &old.open()?).is_some() {
                draft.patch.head.undo_floor = draft.patch.head.undo_floor.max(old.last);
            }
        }
    }
    Ok(())
}

/// Makes a draft restore the records from before an action, or before the latest one if that is 0. Of an action in
/// several parts, it is the latest part.
pub(crate) fn take_back(state: &State, seat: &Seat, action: u32, draft: &mut Draft) -> Result<()> {
    let was_seen = |step: &UndoStep| step.witnesses.as_ref().is_some_and(|witnesses| witnesses.admits(seat));
    let steps = state.undo.values().map(EncodedUndoStep::open).collect::<Result<Vec<_>>>()?;
    let (seen, unseen): (Vec<_>, Vec<_>) = steps.into_iter().partition(was_seen);

    let named = seen.iter().filter(|step| action == 0 || step.action == action || step.continues == action);
    let Some(step) = named.max_by_key(|step| step.last).filter(|step| step.action > state.head.undo_floor) else {
        match action {
            0 => refuse!(FailedPrecondition, "NOTHING_TO_UNDO"),
            _ => refuse!(FailedPrecondition, "NOTHING_TO_UNDO.action", action = action),
        }
    };
    require_unblocked(step, &seen)?;

    for secret in unseen.iter().filter(|secret| loses_its_ground(state, secret, step)) {
        let standing = created(secret).filter(|id| state.record(id).is_some());
        draft.patch.records.extend(standing.map(|id| (id.clone(), None)));
        draft.patch.undo.insert(secret.action, None);
    }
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

/// Refuses if another action has since used a record of this one, and either of the two changed it.
fn require_unblocked(step: &UndoStep, steps: &[UndoStep]) -> Result<()> {
    for other in steps.iter().rev().filter(|other| other.action != step.action) {
        if let Some(record) = contested_record(step, other) {
            refuse!(
                FailedPrecondition,
                "UNDO_BLOCKED",
                obstacle = other.action,
                verb = Words::Verb(other.verb.clone()),
                record = record
            );
        }
    }
    Ok(())
}
