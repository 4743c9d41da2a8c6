//! Rolls and their odds with no table, by `POST /api`. They go straight to the rules, as a gRPC call to those does.

use std::sync::Arc;

use dreadtable_proto::{
    Result, Rules, json, refusal, refuse,
    v1::{Commit, FrameSettings, Scene},
    verbs::Verb,
};
use prost_reflect::FieldDescriptor;
use subtle::ConstantTimeEq;

use crate::{
    decode::{Frame, ask_request, execute_request},
    json::{write, write_choice},
};

pub(crate) const TYPES: [&str; 3] = ["roll.formula", "roll.check", "odds.get"];

/// The rules, for callers who have no seat.
#[derive(Clone, Default)]
pub(crate) struct Tableless {
    pub rules: Option<Arc<dyn Rules>>,
    /// If there is one, only those who send it may call.
    pub key: Option<String>,
}

impl Tableless {
    /// Whether a frame is one for no table. Any other token than the key is taken for a seat's.
    pub(crate) fn takes(&self, kind: &str, token: Option<&str>) -> bool {
        let is_key = |token: &str| self.key.as_ref().is_some_and(|key| key.as_bytes().ct_eq(token.as_bytes()).into());
        TYPES.contains(&kind) && token.is_none_or(is_key)
    }

    pub(crate) fn admit(&self, token: Option<&str>) -> Result<&dyn Rules> {
        if self.key.is_some() && token.is_none() {
            refuse!(Unauthenticated, "NO_TOKEN.or-rules-key");
        }
        self.rules.as_deref().ok_or_else(|| refusal!(Unauthenticated, "NO_TOKEN.no-rules"))
    }
}

fn take_scene(frame: &mut Frame) -> Result<Scene> {
    let given: serde_json::Map<_, _> = frame.options.remove_entry("settings").into_iter().collect();
    let FrameSettings { settings } = json::Faults::first(|faults| json::read_all(&given.into(), "", faults))?;
    Ok(Scene { settings, ..Scene::default() })
}

/// The result has the form of a commit, with the version 0.
pub(crate) async fn roll(rules: &dyn Rules, verb: &Verb, mut frame: Frame) -> Result<String> {
    let scene = take_scene(&mut frame)?;
    let request = execute_request(verb, frame)?;
    let given_faces = !request.faces.is_empty();

    let outcome = rules.resolve(&Scene { faces: request.faces, ..scene }, &request.command.unwrap_or_default()).await?;
    write(&Commit { events: outcome.events, given_faces, ..Commit::default() })
}

pub(crate) async fn odds(rules: &dyn Rules, field: &FieldDescriptor, mut frame: Frame) -> Result<String> {
    let scene = take_scene(&mut frame)?;
    frame.require_no_options("odds.get")?;
    let query = ask_request(field, frame)?.query.unwrap_or_default();
    write_choice(&rules.consult(&scene, &query).await?.finding.unwrap_or_default())
}
