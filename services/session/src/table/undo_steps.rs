//! A table's undo steps as one seat knows them: which it saw, what each is called, and what stands in the way of one.

use dreadtable_proto::{
    Result,
    store::{Caption, Touch, UndoStep},
    v1::{Audience, Event, Seat},
};

use super::state::{EncodedUndoStep, State};

const MAX_CAPTION_CHARACTERS: usize = 100;

pub(crate) struct KnownSteps {
    /// In the order in which they began.
    pub seen: Vec<UndoStep>,
    pub unseen: Vec<UndoStep>,
    undo_floor: u32,
}

impl KnownSteps {
    pub(crate) fn of(state: &State, seat: &Seat) -> Result<Self> {
        let was_seen = |step: &UndoStep| step.witnesses.as_ref().is_some_and(|witnesses| witnesses.admits(seat));
        let steps = state.undo.values().map(EncodedUndoStep::open).collect::<Result<Vec<_>>>()?;
        let (seen, unseen) = steps.into_iter().partition(was_seen);
        Ok(Self { seen, unseen, undo_floor: state.head.undo_floor })
    }

    /// The step that an action's number means, or with 0 the latest. Of an action in several parts, it is the latest part.
    pub(crate) fn find(&self, action: u32) -> Option<&UndoStep> {
        let named = self.seen.iter().filter(|step| action == 0 || step.action == action || step.continues == action);
        named.max_by_key(|step| step.last).filter(|step| step.action > self.undo_floor)
    }

    /// The latest action that keeps a step from being taken back, with the record that both have used.
    pub(crate) fn obstacle<'s>(&'s self, step: &'s UndoStep) -> Option<(&'s UndoStep, &'s String)> {
        let mut others = self.seen.iter().rev().filter(|other| other.action != step.action);
        others.find_map(|other| Some((other, contested_record(step, other)?)))
    }
}

/// A record of the step that the other has used since, if either of the two changed it.
pub(crate) fn contested_record<'s>(step: &'s UndoStep, other: &UndoStep) -> Option<&'s String> {
    let clashes = |(id, mine): &(&String, &Touch)| {
        other.records.get(*id).is_some_and(|theirs| theirs.last > mine.first && (mine.changed || theirs.changed))
    };
    step.records.iter().find(clashes).map(|(id, _)| id)
}

/// The latest undo that the seat was told of and that has not been taken back.
pub(crate) fn latest_undo(state: &State, seat: &Seat) -> Result<Option<UndoStep>> {
    state.redo.values().rev().find(|undo| undo.witnesses.admits(seat)).map(EncodedUndoStep::open).transpose()
}

/// Keeps enough of a commit's sentences for each GM to find the first one that they were told.
pub(crate) fn add_captions(step: &mut UndoStep, events: &[Event]) {
    let is_for_every_gm = |it: &Caption| it.audience.as_ref().is_none_or(|it| it.everyone || !it.without_gm);
    for event in events {
        if step.captions.last().is_some_and(is_for_every_gm) {
            return;
        }
        if step.captions.iter().all(|it| it.audience != event.audience) {
            let sentence = if event.headline.is_empty() { &event.text } else { &event.headline };
            step.captions.push(Caption { text: shortened(sentence), audience: event.audience.clone() });
        }
    }
}

/// The first sentence that the seat was told of a step, or else "".
pub(crate) fn summary<'s>(step: &'s UndoStep, seat: &Seat) -> &'s str {
    let was_told = |it: &&Caption| it.audience.as_ref().unwrap_or(&Audience::gm()).admits(seat);
    step.captions.iter().find(was_told).map_or("", |it| &it.text)
}

/// Cuts a long text after a whole word, if it has one.
fn shortened(text: &str) -> String {
    let Some((end, _)) = text.char_indices().nth(MAX_CAPTION_CHARACTERS) else { return text.to_owned() };
    let start = &text[..end];
    format!("{}…", start.rsplit_once(' ').map_or(start, |(words, _)| words))
}
