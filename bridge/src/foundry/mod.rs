//! What the bridge does for Foundry VTT: its module, and rolls in its own form.

pub(crate) mod package;
mod roll;

use axum::http::Uri;
use dreadtable_proto::{Result, json, refuse};
use serde_json::Value;

/// Whether a client has asked for Foundry's rolls beside ours, with `?rolls=foundry`.
#[derive(Clone, Copy)]
pub(crate) struct RollFormat {
    has_rolls: bool,
}

impl RollFormat {
    pub(crate) fn of(uri: &Uri) -> Result<Self> {
        match uri.query().unwrap_or_default().split('&').find_map(|pair| pair.strip_prefix("rolls=")) {
            None => Ok(Self { has_rolls: false }),
            Some("foundry") => Ok(Self { has_rolls: true }),
            Some(other) => refuse!(InvalidArgument, "BAD_VALUE.rolls", value = other),
        }
    }

    /// Adds Foundry's form to each roll in an outgoing frame. That is filtered already, so this adds nothing
    /// that the seat has not been given.
    pub(crate) fn apply(self, frame: String) -> String {
        let parsed = (self.has_rolls && frame.contains("\"roll\":{")).then(|| serde_json::from_str::<Value>(&frame));
        let Some(Ok(mut parsed)) = parsed else { return frame };
        let commits = match parsed.get_mut("data") {
            Some(data) if data.get("commits").is_some() => data["commits"].as_array_mut().map(Vec::as_mut_slice),
            data => data.map(std::slice::from_mut),
        };
        for event in
            commits.into_iter().flatten().filter_map(|commit| commit.get_mut("events")?.as_array_mut()).flatten()
        {
            if let Some(Ok(roll)) = event.get("roll").map(json::read) {
                event["foundryRoll"] = roll::to_json(&roll);
            }
        }
        parsed.to_string()
    }
}
