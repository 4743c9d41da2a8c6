//! Each spell, item and ability that has a reading is really used, and must change somebody.

use std::collections::BTreeMap;

use dreadtable_proto::v1::{finding::Answer, *};
use serde_json::{Value, json};

use super::table::{LANGUAGES, Table, acting, list, name_of};

/// What a rule could change, for each character by name.
type State = BTreeMap<String, String>;

/// The one whom the target strikes, so that rules about its attacks fire.
const DUMMY: &str = "Dummy";

impl Table {
    /// A poisoned hero, and a target that is all that a reading asks for. Both have wounds to heal.
    async fn set_stage(&mut self) {
        let magic = json!({ "spellCasting": 12, "magicKnowledge": 4, "maxArcana": 30, "arcana": 0, "health": 900 });
        self.add_hero(magic).await;
        self.force("combat.wound", json!({ "character": "Hero", "wounds": 400 })).await;
        self.force("combat.set-condition", json!({ "character": "Hero", "condition": "poisoned", "level": 1 })).await;

        let tags = ["undead", "vampire", "animal", "ghost"];
        let attacks = [json!({ "name": "Maul", "weapon": { "dice": 30 } })];
        let values = json!({ "maxArcana": 30 });
        let target = json!({ "name": "Target", "health": 900, "is": tags, "attacks": attacks, "values": values });
        self.force("character.add-foes", json!({ "foe": target })).await;
        self.force("combat.wound", json!({ "character": "Target", "wounds": 400 })).await;
        self.force("gm.set", json!({ "character": "Target", "values": { "arcana": 15 } })).await;
        self.force("character.create", json!({ "name": DUMMY, "values": { "maxHealth": 900, "health": 900 } })).await;
    }

    /// Traits, tracks, conditions and the odds of a check. What only says that a spell is there does not count.
    async fn state(&self) -> State {
        let mut state = State::new();
        for Character { name, .. } in self.harness.all::<Character>("character/") {
            let traits = self.part::<Sheet>("sheet", &name).unwrap().traits;
            let traits: Vec<_> = traits.iter().map(|(key, it)| (key, it.value)).collect();
            let mut tracks = self.part::<Tracks>("tracks", &name).unwrap().tracks;
            tracks.remove("actions-left");
            let hidden = self.part::<HiddenConditions>("hidden-conditions", &name).unwrap_or_default().conditions;

            let check = json!({ "oddsGet": { "check": { "character": name, "trait": "magic-knowledge", "dice": 3 } } });
            let odds = match self.harness.ask(0, check).await {
                Ok(Answer::OddsGet(odds)) => Ok(odds.success),
                other => Err(other.unwrap_err().reason.clone()),
            };
            state.insert(name.clone(), format!("{:?}", (traits, tracks, self.conditions(&name), hidden, odds)));
        }
        state.remove(DUMMY);
        state
    }

    /// Plays a round and two days, so that lasting rules fire and end. Then everyone leaves. Returns whether anyone
    /// was ever other than `before`.
    async fn play_out(&mut self, what: &str, before: &State) -> bool {
        let mut has_changed = self.state().await != *before;
        let poisoned = json!({ "character": "Hero", "condition": "poisoned", "level": 0 });
        if self.conditions("Hero").iter().any(|(key, _)| key == "poisoned") {
            self.force("combat.set-condition", poisoned).await;
        }

        let before = self.state().await;
        let mut commands = vec![("combat.start", json!({}))];
        if !self.conditions("Target").iter().any(|(key, _)| key == "dead") {
            commands.push(("combat.attack", json!({ "character": "Target", "target": DUMMY, "unaware": true })));
        }
        commands.extend(vec![("combat.next-turn", json!({})); 4]);
        commands.push(("combat.end", json!({})));
        commands.extend([json!({ "minutes": 1 }), json!({ "days": 2 })].map(|span| ("gm.pass-time", span)));
        for (verb, data) in commands {
            let data = if verb == "combat.next-turn" { self.this_turn() } else { data };
            self.force(verb, data).await;
            has_changed = has_changed || self.state().await != before;
        }

        let faults = ["effect-failed", "entry-missing", "chain-cut"];
        let events = std::mem::take(&mut self.harness.seats[0].events);
        assert_eq!(events.iter().find(|it| faults.contains(&it.kind.as_str())), None, "{what}");
        for who in self.harness.all::<Character>("character/") {
            self.force("character.remove", json!({ "character": who.id })).await;
        }
        has_changed
    }

    fn has_seen(&self, kind: &str) -> bool {
        self.harness.seats[0].events.iter().any(|it| it.kind == kind)
    }

    /// The hero has no arcana to lose, since the GM forces the casting.
    async fn spell_changes_somebody(&mut self, spell: &Value) -> bool {
        self.set_stage().await;
        self.learn("Hero", name_of(spell)).await;
        let before = self.state().await;

        let cast = json!({ "character": "Hero", "spell": spell["name"], "targets": ["Target"] });
        for _ in 0..40 {
            if self.has_seen("spell-worked") || self.has_seen("spell-described") {
                return self.play_out(name_of(spell), &before).await;
            }
            self.force("magic.cast", cast.clone()).await;
        }
        panic!("{} never took effect", name_of(spell));
    }

    async fn item_changes_somebody(&mut self, item: &Value) -> bool {
        self.set_stage().await;
        let before = self.state().await;
        self.give(json!({ "entry": name_of(item) })).await;
        self.force("combat.use-item", json!({ "character": "Hero", "item": item["name"], "target": "Target" })).await;
        self.play_out(name_of(item), &before).await
    }

    async fn ability_changes_somebody(&mut self, section: &str, owner: &Value, rule: &Value) -> bool {
        self.set_stage().await;
        let entry = name_of(owner);
        let (verb, data) = match section {
            "foes" => ("character.add-foes", json!({ "entry": entry })),
            "quirks" => ("horror.set-quirk", json!({ "character": "Hero", "quirk": { "entry": entry } })),
            _ => ("character.advance", json!({ "character": "Hero", "template": entry })),
        };
        self.force(verb, data).await;
        let before = self.state().await;

        let user = if section == "foes" { owner["name"].as_str().unwrap() } else { "Hero" };
        let ability = rule.get("name").unwrap_or(&owner["name"]);
        self.force("combat.use-ability", json!({ "character": user, "ability": ability, "targets": ["Hero"] })).await;
        assert!(self.has_seen("rule-fired"), "{ability}");
        self.play_out(entry, &before).await
    }
}

/// A saving throw can leave everyone as they were, so each is tried a few times.
async fn ever(mut changes: impl AsyncFnMut() -> bool) -> bool {
    for _ in 0..10 {
        if changes().await {
            return true;
        }
    }
    false
}

/// Some that have no reading, which must change nobody.
fn prose<'p>(pack: &'p Value, section: &str) -> impl Iterator<Item = &'p Value> {
    let acting = acting(pack, section);
    list(&pack[section]).filter(move |it| !acting.contains(it) && it.get("firstAid").is_none()).step_by(25)
}

async fn every_spell_changes_somebody(language: &'static str) {
    let mut table = Table::new(language).await;
    let pack = table.pack.clone();
    let mut idle = Vec::new();
    for spell in acting(&pack, "spells") {
        if !ever(async || table.spell_changes_somebody(spell).await).await {
            idle.push(name_of(spell));
        }
    }
    // This one only forbids, and has a test of its own.
    assert_eq!(idle, [table.pick("Banish magic", "Magie bannen")]);

    for spell in prose(&pack, "spells") {
        assert!(!table.spell_changes_somebody(spell).await, "{}", name_of(spell));
    }
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn every_english_spell_with_a_reading_changes_somebody() {
    every_spell_changes_somebody("en").await;
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn every_german_spell_with_a_reading_changes_somebody() {
    every_spell_changes_somebody("de").await;
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn every_item_with_a_reading_changes_somebody() {
    for language in LANGUAGES {
        let mut table = Table::new(language).await;
        let pack = table.pack.clone();
        for item in acting(&pack, "items") {
            assert!(ever(async || table.item_changes_somebody(item).await).await, "{}", name_of(item));
        }
        for item in prose(&pack, "items") {
            assert!(!table.item_changes_somebody(item).await, "{}", name_of(item));
        }
    }
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn every_ability_of_a_foe_a_quirk_or_a_template_changes_somebody() {
    for language in LANGUAGES {
        let mut table = Table::new(language).await;
        let pack = table.pack.clone();
        let mut idle = Vec::new();
        for section in ["foes", "quirks", "templates"] {
            let abilities = list(&pack[section]).flat_map(|it| list(&it["rules"]).map(move |rule| (it, rule)));
            for (owner, rule) in abilities.filter(|(_, rule)| rule["on"] == "use") {
                if !ever(async || table.ability_changes_somebody(section, owner, rule).await).await {
                    idle.push(name_of(owner));
                }
            }
        }
        // This one only moves an action, and has a test of its own.
        assert_eq!(idle, [table.pick("Leader", "Führer")]);
    }
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn the_simulator_plays_a_caster_of_every_spell() {
    let mut table = Table::new("en").await;
    let pack = table.pack.clone();
    for spell in acting(&pack, "spells") {
        table
            .add_hero(json!({ "spellCasting": 6, "maxArcana": 30, "arcana": 30, "maxHealth": 20, "health": 20 }))
            .await;
        table.learn("Hero", name_of(spell)).await;
        let foes = ["Zombie", "Wild Dog"].map(|name| json!({ "entry": name }));
        let forecast = table.harness.simulate(json!({ "foes": foes, "runs": 10, "seed": 1 })).await;
        assert_eq!(forecast.unwrap_or_else(|it| panic!("{}: {it}", name_of(spell))).runs, 10);
        table.force("character.remove", json!({ "character": "Hero" })).await;
    }
}
