//! What the rules are handed for a command, and what is made of their outcome.

use dreadtable_proto::{
    Result, refuse,
    v1::{ExecuteRequest, Scene, Seat},
};

use super::{restore, seeds, undo};
use crate::{
    shared::Shared,
    table::{draft::Draft, state::State},
    token::{self, Token},
};

impl Shared {
    pub(crate) async fn execute(
        &self,
        token: &Token,
        state: &mut State,
        seat: &Seat,
        request: &ExecuteRequest,
        nonce: &[u8],
    ) -> Result<Draft> {
        let Some(command) = &request.command else { refuse!(InvalidArgument, "NO_COMMAND.request-holds-no-command") };
        if let Some(expected) = request.expected_version.filter(|expected| *expected != state.head.version) {
            refuse!(Aborted, "VERSION_MISMATCH", version = state.head.version, expected = expected);
        }

        let mut key = state.keys.get(&seat.id).cloned().unwrap_or_default();
        *state.scene_mut() = Scene {
            records: std::mem::take(&mut state.scene_mut().records),
            settings: None,
            seat: Some(seat.clone()),
            version: state.head.version + 1,
            seed: token::hash(&[&key.seed, &key.commands.to_be_bytes(), nonce]).to_vec(),
            faces: request.faces.clone(),
            visibility: request.visibility,
            force: request.force,
            cautious: request.cautious,
            sources: seeds::sources(state, &seat.id, nonce),
        };
        let outcome = state.resolve(&*self.rules, command, self.picture_files(token)).await;
        state.reset_scene();
        let mut outcome = outcome?;

        let relies_on = std::mem::take(&mut outcome.relies_on);
        let drawn = std::mem::take(&mut outcome.drawn);
        let action = outcome.action;
        let undo = outcome.undo;
        let redo = outcome.redo;
        let closes_evening = outcome.closes_evening;
        let can_be_undone = !outcome.cannot_be_undone;
        let typed_verb = std::mem::take(&mut outcome.verb);
        let mut draft = Draft::of(outcome);
        draft.entry.given_faces = !request.faces.is_empty();

        key.commands = key.commands.wrapping_add(1);
        draft.patch.keys.insert(seat.id.clone(), Some(key));
        seeds::record_draws(state, &mut draft, &drawn, nonce);

        let limit = self.limits.undo_steps;
        if let Some(undo) = undo {
            restore::undo(state, seat, undo.action, &mut draft, limit)?;
        } else if let Some(redo) = redo {
            restore::redo(state, seat, redo.action, &mut draft, limit)?;
        } else if closes_evening {
            seeds::close_evening(state, &mut draft);
            // It changes records and leaves no step that could stand in the way of a redo.
            undo::forget_undos(state, .., &mut draft);
        } else if can_be_undone {
            let verb = if typed_verb.is_empty() { command.verb().map_or("", |verb| &verb.name) } else { &typed_verb };
            undo::remember(state, action, verb, &relies_on, &mut draft, limit)?;
        }
        undo::keep_within(state, &mut draft, self.limits.undo_bytes())?;
        state.drop_unused_pictures(&mut draft.patch, self.limits.undo_bytes())?;
        Ok(draft)
    }
}
