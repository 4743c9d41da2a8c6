//! A table with the publisher's catalogue, for the tests of our readings.

use std::{path::PathBuf, sync::OnceLock};

use dreadtable_proto::v1::*;
use serde_json::{Value, json};

use super::{force, imported};
use crate::support::harness::Harness;

pub(super) const LANGUAGES: [&str; 2] = ["en", "de"];

pub(super) fn publishers_folder() -> PathBuf {
    std::env::var_os("CATALOGUE").expect("CATALOGUE must name the folder").into()
}

pub(super) fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

pub(super) fn name_of(entry: &Value) -> &str {
    entry.get("id").unwrap_or(&entry["name"]).as_str().unwrap()
}

pub(super) fn acting<'p>(pack: &'p Value, section: &str) -> Vec<&'p Value> {
    list(&pack[section]).filter(|it| it.get("effect").or(it.get("rules")).is_some()).collect()
}

/// A table with the publisher's catalogue.
pub(super) struct Table {
    pub(super) harness: Harness,
    pub(super) pack: Value,
    pub(super) language: &'static str,
}

impl Table {
    pub(super) async fn new(language: &'static str) -> Self {
        // An import takes seconds, so the tests share one for each language.
        static PACKS: [OnceLock<Value>; 2] = [const { OnceLock::new() }; 2];
        let import = || imported(&publishers_folder(), "phasesix", language).1;
        let pack = PACKS[usize::from(language == "de")].get_or_init(import).clone();

        let options = json!({ "magic": true, "magicLevel": 3 });
        let settings = json!({ "game": "phase-six", "language": language, "physicalDice": true, "phaseSix": options });
        let mut harness = Harness::new(0, settings).await;
        harness.gm("gm.load-pack", json!({ "text": pack.to_string() })).await;
        Self { harness, pack, language }
    }

    pub(super) fn pick(&self, english: &'static str, german: &'static str) -> &'static str {
        if self.language == "en" { english } else { german }
    }

    pub(super) async fn force(&mut self, verb: &str, data: Value) {
        force(&mut self.harness, verb, data).await;
    }

    pub(super) async fn roll(&mut self, verb: &str, data: Value, faces: &[i32]) {
        let sent = self.harness.send(0, verb, data.clone(), json!({ "force": true, "faces": faces })).await;
        sent.unwrap_or_else(|refusal| panic!("{verb} {data}: {refusal}"));
        self.harness.answer_all().await;
    }

    /// The data of a `combat.next-turn`.
    pub(super) fn this_turn(&self) -> Value {
        json!({ "turn": self.harness.all::<Initiative>("initiative")[0].turn })
    }

    pub(super) async fn add_hero(&mut self, values: Value) {
        self.force("character.create", json!({ "name": "Hero", "values": values })).await;
    }

    pub(super) async fn add_foe(&mut self, entry: &str) {
        self.force("character.add-foes", json!({ "entry": entry })).await;
    }

    pub(super) async fn learn(&mut self, who: &str, spell: &str) {
        self.force("magic.learn", json!({ "character": who, "entry": spell })).await;
    }

    pub(super) async fn give(&mut self, item: Value) {
        self.force("character.add-item", json!({ "character": "Hero", "item": item })).await;
    }

    pub(super) fn part<T: prost::Name + Default>(&self, kind: &str, name: &str) -> Option<T> {
        let who = self.harness.all::<Character>("character/").into_iter().find(|it| it.name == name).unwrap();
        self.harness.all::<T>(&format!("{kind}/{}", who.id)).pop()
    }

    pub(super) fn health(&self, name: &str) -> i32 {
        self.part::<Tracks>("tracks", name).unwrap().tracks["health"].value
    }

    pub(super) fn conditions(&self, name: &str) -> Vec<(String, i32)> {
        let conditions = self.part::<Conditions>("conditions", name).unwrap_or_default().conditions;
        conditions.into_iter().map(|it| (it.key, it.level)).collect()
    }
}
