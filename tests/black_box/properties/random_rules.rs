//! Random packs. Their rules are drawn from the whole vocabulary, and those that the checker refuses are drawn again.

use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

/// In every name and tag that only the GM may learn.
pub(super) const SECRET: &str = "arcanum";
pub(super) const FOES: [&str; 2] = ["Brute", "Imp"];
pub(super) const ITEMS: [&str; 2] = ["Blade", "Charm"];
pub(super) const CONDITIONS: [&str; 3] = ["slimed", "dazed", "arcanum-curse"];

const TRIGGERS: [&str; 13] = [
    "use",
    "fight-start",
    "turn-start",
    "turn-end",
    "time",
    "hit",
    "hit",
    "wounded",
    "wounded",
    "wounded",
    "down",
    "rolled",
    "ended",
];
const AMOUNTS: [&str; 7] = ["1", "2", "1d3", "@wounds", "@successes", "@level", "@strength"];

/// The lists of rules, each with whether only the GM may read it.
const HOLDERS: [(&str, bool); 8] = [
    ("/foes/0/rules", true),
    ("/foes/1/rules", true),
    ("/conditions/2/rules", true),
    ("/conditions/0/rules", false),
    ("/conditions/1/rules", false),
    ("/weapons/0/rules", false),
    ("/items/0/rules", false),
    ("/rules", false),
];

pub(super) fn pack(rng: &mut ChaCha8Rng, game: &str) -> Value {
    let blank = blank(game);
    let mut pack = blank.clone();
    let rows = [("/tables/0/rows", true), ("/tables/1/rows", false)];
    for (path, is_secret) in HOLDERS.into_iter().chain(rows) {
        let count = if path == "/rules" { 1 } else { rng.random_range(2..5) };
        let mut draw = Draw { rng, is_secret };
        let mut kept = Vec::new();
        while kept.len() < count {
            let drawn = if path.ends_with("rows") { draw.row(kept.len()) } else { draw.rule() };
            let mut trial = blank.clone();
            *trial.pointer_mut(path).unwrap() = json!([drawn]);
            kept.extend(dreadtable_rules::check_pack(trial.to_string().as_bytes()).is_ok().then_some(drawn));
        }
        *pack.pointer_mut(path).unwrap() = kept.into();
    }
    pack
}

fn blank(game: &str) -> Value {
    let attacks = if game == "fright" { json!([]) } else { json!([{ "name": "Bite", "dice": 4 }]) };
    let table = |name| json!({ "name": name, "formula": "1d4", "rows": [{ "from": 1, "text": "Nothing." }] });
    let pack = json!({
        "name": "Random",
        "game": game,
        "rules": [],
        "foes": [
            { "name": FOES[0], "health": 9, "is": ["arcanum-tag"], "attacks": attacks, "rules": [] },
            { "name": FOES[1], "health": 3, "turns": 2, "attackTable": "arcanum-table", "rules": [] },
        ],
        "weapons": [{ "name": ITEMS[0], "is": ["silver"], "rules": [] }],
        "items": [{ "name": ITEMS[1], "rules": [] }],
        "conditions": [
            { "name": CONDITIONS[0], "rules": [] },
            { "name": CONDITIONS[1], "lasts": { "seconds": 20 }, "rules": [] },
            { "name": CONDITIONS[2], "lasts": { "minutes": 1 }, "hidden": true, "rules": [] },
        ],
        "tables": [table("arcanum-table"), table("Omens")],
    });
    dreadtable_rules::check_pack(pack.to_string().as_bytes()).map(|_| pack).unwrap()
}

struct Draw<'r> {
    rng: &'r mut ChaCha8Rng,
    /// What players can read names no secret.
    is_secret: bool,
}

impl Draw<'_> {
    fn pick<'w>(&mut self, words: &[&'w str]) -> &'w str {
        let allowed: Vec<_> = words.iter().filter(|word| self.is_secret || !word.contains(SECRET)).collect();
        allowed.choose(self.rng).unwrap()
    }

    fn one_of<const N: usize>(&mut self, values: [Value; N]) -> Value {
        values.choose(self.rng).unwrap().clone()
    }

    /// Adds the fields of `more` to an object, with a chance.
    fn maybe(&mut self, chance: f64, object: &mut Value, more: Value) {
        if self.rng.random_bool(chance) {
            object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        }
    }

    fn row(&mut self, index: usize) -> Value {
        json!({ "from": index + 1, "text": "Something.", "effect": self.effect(1) })
    }

    fn rule(&mut self) -> Value {
        let mut rule = if self.rng.random_bool(0.3) { self.passive() } else { self.firing() };
        let facts = [
            "self:slimed",
            "self:arcanum-curse",
            "other:arcanum-tag",
            "other:player",
            "source:silver",
            "scene:night",
            "roll:strength",
        ];
        let (list, fact) = (self.pick(&["when", "unless", "unless"]), self.pick(&facts));
        self.maybe(0.4, &mut rule, json!({ list: [fact] }));
        if self.is_secret {
            rule["name"] = format!("arcanum-{}", self.rng.random::<u16>()).into();
        }
        rule
    }

    fn passive(&mut self) -> Value {
        let by = *[-2, -1, 1, 2].choose(self.rng).unwrap();
        let percent = *[0, 50, 200].choose(self.rng).unwrap();
        let number = self.pick(&["dice", "minimumRoll", "piercing", "critical", "pushes", "cost"]);
        let changed = self.pick(&["strength", "will", "max-health", "actions"]);
        let forbidden = self.pick(&["move", "defend", "attack", "slimed", "arcanum-curse"]);
        self.one_of([
            json!({ number: by }),
            json!({ number: by, "incoming": true }),
            json!({ number: by, "perLevel": true }),
            json!({ "modifiers": { changed: by } }),
            json!({ "takes": percent }),
            json!({ "deals": percent }),
            json!({ "forbids": [forbidden] }),
            json!({ "rerollOnes": true, "attribute": "strength" }),
        ])
    }

    fn firing(&mut self) -> Value {
        let mut rule = json!({ "on": self.pick(&TRIGGERS), "effect": self.effect(2) });
        if rule["on"] == "time" {
            rule["every"] = json!({ "seconds": 30 });
        }
        let once = self.pick(&["round", "fight", "day", "evening"]);
        self.maybe(0.2, &mut rule, json!({ "once": once }));
        let question = self.pick(&["arcanum?", "Now?"]);
        self.maybe(0.15, &mut rule, json!({ "ask": question }));
        rule
    }

    fn effect(&mut self, depth: u32) -> Value {
        let mut effect = if depth > 0 && self.rng.random_bool(0.35) { self.nested(depth - 1) } else { self.plain() };
        let to = self.pick(&["self", "other", "other", "near"]);
        self.maybe(0.5, &mut effect, json!({ "to": to }));
        if effect["to"] == "near" {
            self.maybe(0.3, &mut effect, json!({ "within": "short" }));
            self.maybe(0.3, &mut effect, json!({ "only": ["enemy"] }));
        }
        effect
    }

    fn nested(&mut self, depth: u32) -> Value {
        let rolled = self.pick(&["strength", "will"]);
        let (first, second) = (self.effect(depth), self.effect(depth));
        self.one_of([
            json!({ "check": { "trait": rolled, "passed": first, "failed": second } }),
            json!({ "attack": { "name": "Lash", "dice": 3, "effect": first } }),
            json!({ "also": [first, second] }),
        ])
    }

    fn plain(&mut self) -> Value {
        let (amount, condition) = (self.pick(&AMOUNTS), self.pick(&CONDITIONS));
        let table = self.pick(&["arcanum-table", "omens"]);
        let (flag, cured) =
            (self.pick(&["dread", "panic", "injury", "kills"]), self.pick(&["dying", "broken", condition]));
        let horror = self.one_of([
            json!({ flag: true }),
            json!({ "stressTest": { "failed": 2 } }),
            json!({ "stressTest": { "stress": 2 } }),
            json!({ "fright": { "modifier": -1 } }),
        ]);
        self.one_of([
            json!({ "wounds": amount }),
            json!({ "hits": { "formula": amount, "is": ["silver"] } }),
            json!({ "heals": amount, "cures": [cured] }),
            json!({ "stress": amount }),
            json!({ "adjust": { "health": amount } }),
            json!({ "conditions": { condition: 1 } }),
            json!({ "conditions": { condition: amount }, "lasts": { "seconds": 30 } }),
            json!({ "modifiers": { "strength": amount }, "lasts": { "seconds": 30 } }),
            json!({ "summon": FOES[1] }),
            json!({ "give": ITEMS[1] }),
            json!({ "table": table }),
            horror,
        ])
    }
}
