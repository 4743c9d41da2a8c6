//! The parts of an exported log that an audit reads.

use std::{collections::BTreeMap, ops::RangeInclusive};

use serde::Deserialize;

#[derive(Deserialize)]
pub(super) struct Log {
    pub commits: Vec<Commit>,
}

#[derive(Deserialize)]
pub(super) struct Commit {
    pub version: u32,
    pub events: Vec<Event>,
    pub changed: BTreeMap<String, Record>,
    pub draws: Vec<SeedUse>,
    pub reveals: Vec<Reveal>,
}

#[derive(Deserialize)]
pub(super) struct Event {
    pub kind: String,
    pub text: String,
    pub roll: Option<Roll>,
}

#[derive(Deserialize)]
pub(super) struct Record {
    pub body: Body,
}

/// Either the hashes of a seat's seeds, or an open roll, or nothing that matters here.
#[derive(Deserialize)]
pub(super) struct Body {
    #[serde(default)]
    pub seeds: Vec<SeedHash>,
    #[serde(default)]
    pub roll: serde_json::Value,
}

#[derive(Deserialize)]
pub(super) struct SeedHash {
    pub seed: u32,
    pub hash: String,
}

#[derive(Deserialize)]
pub(super) struct SeedUse {
    pub seed: u32,
    pub first: u32,
    pub count: u32,
    pub nonce: String,
}

#[derive(Deserialize)]
pub(super) struct Reveal {
    pub seed: u32,
    pub secret: String,
    pub faces: u32,
}

#[derive(Deserialize)]
pub(super) struct Roll {
    pub dice: Vec<Die>,
}

#[derive(Deserialize)]
pub(super) struct Die {
    sides: i32,
    kind: String,
    pub faces: Vec<i32>,
    total: i64,
    pub seed: u32,
    pub draws: Vec<u32>,
    pub given: bool,
}

impl Die {
    pub(super) fn shows(&self) -> RangeInclusive<i32> {
        match self.kind.as_str() {
            "DIE_KIND_FATE" => -1..=1,
            "DIE_KIND_COIN" => 0..=1,
            "DIE_KIND_D66" => 1..=6,
            _ => 1..=self.sides.max(1),
        }
    }

    pub(super) fn adds_up(&self) -> bool {
        let worth = |index: usize| if self.kind == "DIE_KIND_D66" && index.is_multiple_of(2) { 10 } else { 1 };
        self.total == self.faces.iter().enumerate().map(|(index, face)| worth(index) * i64::from(*face)).sum::<i64>()
    }
}
