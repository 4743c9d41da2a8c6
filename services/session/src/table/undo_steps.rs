//! A table's undo steps as one seat knows them: which it saw, what each is called, and what stands in the way of one.

use dreadtable_proto::{
    Result,
    store::{Caption, UndoStep},
    v1::{Audience, Event, Seat},
};

use super::{
    record_uses::RecordUses,
    state::{EncodedUndoStep, State},
};

const MAX_CAPTION_CHARACTERS: usize = 100;

pub(crate) struct KnownSteps<'s> {
    /// In the order in which they began.
    pub seen: Vec<SeenStep<'s>>,
    pub unseen: Vec<&'s EncodedUndoStep>,
    undo_floor: u32,
}

pub(crate) struct SeenStep<'s> {
    pub action: u32,
    pub encoded: &'s EncodedUndoStep,
    pub uses: RecordUses<'s>,
}

impl<'s> KnownSteps<'s> {
    pub(crate) fn of(state: &'s State, seat: &Seat) -> Result<Self> {
        let mut steps = Self { seen: Vec::new(), unseen: Vec::new(), undo_floor: state.head.undo_floor };
        for (&action, encoded) in &state.undo {
            if encoded.witnesses.admits(seat) {
                steps.seen.push(SeenStep { action, encoded, uses: RecordUses::of_encoded(encoded)? });
            } else {
                steps.unseen.push(encoded);
            }
        }
        Ok(steps)
    }

    /// The step that an action's number means, or with 0 the latest. Of an action in several parts, it is the latest part.
    pub(crate) fn find(&self, action: u32) -> Option<&SeenStep<'s>> {
        let named = self.seen.iter().filter(|it| action == 0 || it.action == action || it.encoded.continues == action);
        named.max_by_key(|it| it.encoded.last).filter(|it| it.action > self.undo_floor)
    }

    /// The latest step that keeps an action from being taken back, with the record that both have used.
    pub(crate) fn obstacle<'u>(&self, action: u32, uses: &RecordUses<'u>) -> Option<(&'s EncodedUndoStep, &'u str)> {
        let mut others = self.seen.iter().rev().filter(|other| other.action != action);
        others.find_map(|other| Some((other.encoded, uses.contested_by(&other.uses)?)))
    }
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
