//! Random commands, made from the descriptors so that a new verb is played with no further code.

use dreadtable_proto::verbs::{self, Verb};
use prost_reflect::{FieldDescriptor, Kind, MessageDescriptor};
use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

/// What fields of a name are filled from.
#[derive(Default)]
pub(super) struct Words {
    by_field: Vec<(&'static str, String)>,
    /// The fields of another game, as `game.get` lists them.
    pub foreign: Vec<String>,
}

impl Words {
    pub(super) fn add(&mut self, fields: &'static str, words: impl IntoIterator<Item = impl ToString>) {
        self.by_field.extend(words.into_iter().map(|word| (fields, word.to_string())));
    }

    fn is_foreign(&self, field: &FieldDescriptor) -> bool {
        let full_name = format!("{}.{}", field.parent_message().name(), field.json_name());
        self.foreign.iter().any(|it| *it == full_name || it == field.json_name())
    }

    fn pick(&self, field: &str, rng: &mut ChaCha8Rng) -> Option<&str> {
        let fitting: Vec<_> =
            self.by_field.iter().filter(|(fields, _)| fields.split(' ').any(|it| it == field)).collect();
        fitting.choose(rng).map(|(_, word)| word.as_str())
    }
}

/// The fields that a command is seldom accepted without.
const USUAL: &str = "character name trait roll option turn prompt condition horrors failed wounds item activity quirk \
                     values formula hours stress target targets hits count movement entry table amount situation will \
                     spell active_spell template form arcana vehicle maneuver tasks prey pursuers x y waypoints \
                     intensity blast_power metres kind toxicity";

pub(super) fn command(rng: &mut ChaCha8Rng, words: &Words, often: &[&str]) -> (&'static Verb, Value) {
    let name = often.choose(rng).filter(|_| rng.random_bool(0.5));
    let verb = verbs::all().iter().find(|verb| Some(&verb.name.as_str()) == name);
    let verb = verb.unwrap_or_else(|| verbs::all().choose(rng).unwrap());
    (verb, message(&verb.data, rng, words))
}

pub(super) fn message(descriptor: &MessageDescriptor, rng: &mut ChaCha8Rng, words: &Words) -> Value {
    let mut data = json!({});
    for field in descriptor.fields() {
        // Another game's field has the whole command refused.
        if words.is_foreign(&field) && rng.random_bool(0.95) {
            continue;
        }
        let is_usual = USUAL.split(' ').any(|usual| usual == field.name());
        // In a message of many fields, one of them would nearly always be wrong.
        if rng.random_bool(if is_usual { 0.85 } else { (1.0 / descriptor.fields().len() as f64).min(0.2) }) {
            data[field.name()] = match field.kind() {
                Kind::Message(entry) if field.is_map() => {
                    let key = words.pick(field.name(), rng).unwrap_or("?").to_owned();
                    json!({ key: single(&entry.map_entry_value_field(), rng, words) })
                }
                _ if field.is_list() => (0..rng.random_range(1..3)).map(|_| single(&field, rng, words)).collect(),
                _ => single(&field, rng, words),
            };
        }
    }
    data
}

fn single(field: &FieldDescriptor, rng: &mut ChaCha8Rng, words: &Words) -> Value {
    match field.kind() {
        Kind::Message(descriptor) => message(&descriptor, rng, words),
        Kind::Enum(choices) => rng.random_range(0..choices.values().len()).into(),
        Kind::Bytes => "".into(),
        Kind::Bool => rng.random_bool(0.5).into(),
        Kind::String => {
            words.pick(field.name(), rng).unwrap_or(if field.name() == "name" { "Thing" } else { "" }).into()
        }
        _ if rng.random_bool(0.04) => json!([i32::MAX, i32::MIN, -1, 99, 999].choose(rng)),
        _ => json!([0, 1, 1, 2, 2, 3, 4, 6, 8].choose(rng)),
    }
}
