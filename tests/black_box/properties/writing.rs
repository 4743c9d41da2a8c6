//! Random commands in which players write their own items, effects, ids and character files.

use dreadtable_proto::{
    v1::{Character, Item},
    verbs::{self, Verb},
};
use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::{
    generate::{self, Words},
    harness::Harness,
};

pub(super) const FLASK: &str = "Flask";
const FORMULAS: [&str; 6] = ["999", "1d6", "@health*1000+@strength", "1/(@stress-2)", "@nothing", "(@health)d6"];

pub(super) fn verb(name: &str) -> &'static Verb {
    verbs::all().iter().find(|verb| verb.name == name).unwrap()
}

fn item(rng: &mut ChaCha8Rng, words: &Words) -> Value {
    let formula = FORMULAS.choose(rng).unwrap();
    let effects = [
        json!({ "heals": formula }),
        json!({ "heals": formula, "stress": -3 }),
        json!({ "wounds": formula }),
        json!({ "fatigue": formula }),
        json!({ "stress": 9 }),
        json!({ "conditions": { "fright-stunned": 1 }, "lastsSeconds": formula }),
        json!({ "hits": { "count": 2 } }),
        json!({ "traitPoints": 5 }),
    ];
    let mut item = if rng.random_bool(0.2) {
        generate::message(&verbs::descriptor::<Item>(), rng, words)
    } else {
        json!({ "weight": ([0, 1, 2, 999].choose(rng)) })
    };
    item["name"] = FLASK.into();
    item["effect"] = effects.choose(rng).unwrap().clone();
    item
}

/// A command for a player's seat. It names only characters whom the seat knows.
pub(super) fn command(rng: &mut ChaCha8Rng, words: &Words, table: &Harness, seat: usize) -> (&'static Verb, Value) {
    let cast = table.all::<Character>("character/");
    let known: Vec<&Character> = cast.iter().filter(|who| !who.hidden).collect();
    let own = cast.iter().find(|who| who.owner == table.seats[seat].id).map_or("", |who| &who.id);
    let other = known.choose(rng).map_or(Character::default(), |who| (*who).clone());
    let any_id = *[other.name.as_str(), &other.id, "Actor.1", "Actor.2"].choose(rng).unwrap();

    let (name, data) = match rng.random_range(0..12) {
        0..=3 => ("character.add-item", json!({ "character": own, "item": item(rng, words) })),
        4..=6 => ("combat.use-item", json!({ "character": own, "item": FLASK, "target": other.id })),
        7 => ("combat.throw", json!({ "character": own, "item": FLASK, "targets": [other.id] })),
        8 | 9 => ("character.give-item", json!({ "character": own, "item": FLASK, "target": other.id })),
        10 => ("character.update", json!({ "character": own, "vttId": any_id })),
        _ => {
            let file = json!({ "format": 1, "name": "Thing", "items": [item(rng, words)] });
            ("character.import", json!({ "text": file.to_string() }))
        }
    };
    (verb(name), data)
}
