//! Our readings of the catalogue's mechanics. Those tests that apply them need the publisher's files.

use std::{fs, path::PathBuf};

use dreadtable_proto::v1::*;
use serde_json::{Value, json};

use super::{force, imported, own_copy};
use crate::support::{harness::Harness, run};

const LANGUAGES: [&str; 2] = ["en", "de"];
const REWORDED: &str = "not worded as it was";

fn publishers_folder() -> PathBuf {
    std::env::var_os("CATALOGUE").expect("CATALOGUE must name the folder").into()
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn name_of(entry: &Value) -> &str {
    entry.get("id").unwrap_or(&entry["name"]).as_str().unwrap()
}

fn entry<'p>(pack: &'p Value, section: &str, name: &str) -> &'p Value {
    list(&pack[section]).find(|it| it["name"] == name).unwrap_or_else(|| panic!("there is no {name}"))
}

fn acting<'p>(pack: &'p Value, section: &str) -> Vec<&'p Value> {
    list(&pack[section]).filter(|it| it.get("effect").or(it.get("rules")).is_some()).collect()
}

/// The names of the entries that have a remark with these words in its cause.
fn remarked<'r>(report: &'r Value, words: &str) -> Vec<&'r str> {
    let remarks = list(&report["unstructured"]).filter(|it| it["cause"].as_str().unwrap().contains(words));
    remarks.map(|it| it["name"].as_str().unwrap()).collect()
}

/// A table with the publisher's catalogue.
struct Table {
    harness: Harness,
    pack: Value,
    language: &'static str,
}

impl Table {
    async fn new(language: &'static str) -> Self {
        let (_, pack) = imported(&publishers_folder(), "phasesix", language);
        let options = json!({ "magic": true });
        let settings = json!({ "game": "phase-six", "language": language, "physicalDice": true, "phaseSix": options });
        let mut harness = Harness::new(0, settings).await;
        harness.gm("gm.load-pack", json!({ "text": pack.to_string() })).await;
        Self { harness, pack, language }
    }

    fn pick(&self, english: &'static str, german: &'static str) -> &'static str {
        if self.language == "en" { english } else { german }
    }

    async fn force(&mut self, verb: &str, data: Value) {
        force(&mut self.harness, verb, data).await;
    }

    async fn roll(&mut self, verb: &str, data: Value, faces: &[i32]) {
        let sent = self.harness.send(0, verb, data.clone(), json!({ "force": true, "faces": faces })).await;
        sent.unwrap_or_else(|refusal| panic!("{verb} {data}: {refusal}"));
        self.harness.answer_all().await;
    }

    async fn add_hero(&mut self, values: Value) {
        self.force("character.create", json!({ "name": "Hero", "values": values, "phaseSix": {} })).await;
    }

    async fn add_foe(&mut self, entry: &str) {
        self.force("character.add-foes", json!({ "entry": format!("{}:{entry}", name_of(&self.pack)) })).await;
    }

    async fn give(&mut self, mut item: Value) {
        if let Some(entry) = item["entry"].as_str() {
            item["entry"] = format!("{}:{entry}", name_of(&self.pack)).into();
        }
        self.force("character.add-item", json!({ "character": "Hero", "item": item })).await;
    }

    /// The hero and a target that is everything which a reading asks for.
    async fn set_stage(&mut self) {
        self.add_hero(json!({ "spellCasting": 6, "throwing": 30, "health": 900 })).await;
        let tags = ["undead", "vampire", "animal", "ghost"];
        self.force("character.add-foes", json!({ "foe": { "name": "Target", "health": 900, "is": tags } })).await;
    }

    /// Lets two rounds and some days pass, so that lasting rules fire and end. Then everyone leaves.
    async fn play_out(&mut self, what: &str) {
        self.force("combat.start", json!({})).await;
        for _ in 0..4 {
            self.force("combat.next-turn", json!({})).await;
        }
        self.force("combat.end", json!({})).await;
        self.force("gm.pass-time", json!({ "days": 2 })).await;

        let faults = ["effect-failed", "entry-missing", "chain-cut"];
        let events = std::mem::take(&mut self.harness.seats[0].events);
        assert_eq!(events.iter().find(|it| faults.contains(&it.kind.as_str())), None, "{what}");
        for who in self.harness.all::<Character>("character/") {
            self.force("character.remove", json!({ "character": who.id })).await;
        }
    }

    fn has_seen(&self, kind: &str) -> bool {
        self.harness.seats[0].events.iter().any(|it| it.kind == kind)
    }

    fn part<T: prost::Name + Default>(&self, kind: &str, name: &str) -> Option<T> {
        let who = self.harness.all::<Character>("character/").into_iter().find(|it| it.name == name).unwrap();
        self.harness.all::<T>(&format!("{kind}/{}", who.id)).pop()
    }

    fn health(&self, name: &str) -> i32 {
        self.part::<Tracks>("tracks", name).unwrap().tracks["health"].value
    }

    fn conditions(&self, name: &str) -> Vec<(String, i32)> {
        let conditions = self.part::<Conditions>("conditions", name).unwrap_or_default().conditions;
        conditions.into_iter().map(|it| (it.key, it.level)).collect()
    }

    /// The wounds that the hero's attack with these faces deals to a new foe.
    async fn wounds_of_attack(&mut self, foe: &str, faces: &[i32]) -> i32 {
        self.add_foe(foe).await;
        let before = self.health(foe);
        let attack = json!({ "character": "Hero", "target": foe, "weapon": "Heirloom", "unaware": true });
        self.roll("combat.attack", attack, faces).await;

        let wounds = before - self.health(foe);
        self.force("character.remove", json!({ "character": foe })).await;
        wounds
    }

    /// A hero whose weapon rolls three dice.
    async fn arm_hero(&mut self, mode: &str, modification: &str) {
        self.add_hero(json!({})).await;
        let modification = format!("{}:{modification}", name_of(&self.pack));
        let weapon = json!({ "modes": [mode], "dice": 3, "modifications": [{ "entry": modification }] });
        self.give(json!({ "name": "Heirloom", "weapon": weapon })).await;
    }
}

#[test]
fn an_entry_that_only_shares_a_name_with_a_reading_stays_prose_and_is_listed() {
    let folder = own_copy();
    let file = folder.path().join("spells_harbour_en.tex");
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("{Fog}", "{Fireball}")).unwrap();

    let (report, pack) = imported(folder.path(), "harbour", "en");
    assert_eq!(remarked(&report, REWORDED), ["Fireball"]);
    assert!(remarked(&report, "its effect stays text").contains(&"Fireball"));
    assert_eq!([&entry(&pack, "spells", "Fireball")["rules"], &pack["conditions"]], [&Value::Null; 2]);
    assert_eq!(report["readings"]["spells"], 0);
}

#[test]
fn the_kinds_of_file_that_are_passed_over_are_named() {
    let folder = own_copy();
    for name in ["tides_harbour_en.tex", "body_parts_harbour_en.tex", "buoys_harbour_de.tex", "maps_nexus_en.tex"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    let (report, _) = imported(folder.path(), "harbour", "en");
    assert_eq!(report["passedOver"], json!(["body_parts", "tides"]));

    let output = folder.path().join("pack.toml");
    let [dir, output] = [folder.path(), &output].map(|path| path.to_str().unwrap());
    let ran = run(&["pack", "import", dir, "--world", "harbour", "--output", output]);
    assert!(ran.out.contains("passed over: body_parts, tides."), "{}", ran.out);
}

#[test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
fn every_reading_applies_in_both_languages() {
    for language in LANGUAGES {
        let (report, pack) = imported(&publishers_folder(), "phasesix", language);
        assert_eq!(remarked(&report, "so they stay text"), [""; 0]);
        assert_eq!(report["readings"], super::counts([9, 2, 3, 0, 26, 83, 0, 8, 35]));
        assert_eq!(["spells", "items"].map(|section| acting(&pack, section).len()), [83, 26]);
        assert_eq!(remarked(&report, "its effect stays text").len(), 207 - 83);
        assert!(list(&pack["foes"]).all(|foe| foe.get("is").is_some()));
    }
}

#[test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
fn a_changed_word_or_value_keeps_a_reading_off_and_a_changed_layout_does_not() {
    let spells = fs::read_to_string(publishers_folder().join("spells_phasesix_en.tex")).unwrap();
    let (before, after) = spells.split_at(spells.find("{Fireball}").unwrap());
    let changes = [("hits", "wounds", true), ("& 15", "& 16", true), (" hits", "  \r\n\\textit{hits}", false)];

    for (old, new, is_reworded) in changes {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("spells_phasesix_en.tex"), [before, &after.replacen(old, new, 1)].concat()).unwrap();
        let (report, pack) = imported(folder.path(), "phasesix", "en");
        assert_eq!(remarked(&report, REWORDED), Vec::from_iter(is_reworded.then_some("Fireball")), "{new}");
        assert_eq!(entry(&pack, "spells", "Fireball").get("rules").is_none(), is_reworded, "{new}");

        // The folder has no foes.
        assert_eq!(remarked(&report, "bring a foe"), ["Awaken zombie"]);
    }
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn every_spell_with_a_reading_is_cast() {
    for language in LANGUAGES {
        let mut table = Table::new(language).await;
        let pack = table.pack.clone();
        for spell in acting(&pack, "spells") {
            table.set_stage().await;
            let entry = format!("{}:{}", name_of(&pack), name_of(spell));
            table.force("magic.learn", json!({ "character": "Hero", "entry": entry })).await;

            let cast = json!({ "character": "Hero", "spell": spell["name"], "targets": ["Target"] });
            for _ in 0..20 {
                if !table.has_seen("spell-worked") {
                    table.force("magic.cast", cast.clone()).await;
                }
            }
            assert!(table.has_seen("spell-worked"), "{entry}");
            table.play_out(&entry).await;
        }
    }
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn every_item_with_a_reading_is_used() {
    for language in LANGUAGES {
        let mut table = Table::new(language).await;
        let pack = table.pack.clone();
        for item in acting(&pack, "items") {
            table.set_stage().await;
            table.give(json!({ "entry": name_of(item) })).await;
            table.force("combat.use-item", json!({ "character": "Hero", "item": item["name"], "target": "Target" })).await;
            table.play_out(name_of(item)).await;
        }
    }
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn every_ability_of_a_foe_a_quirk_or_a_template_is_used() {
    for language in LANGUAGES {
        let mut table = Table::new(language).await;
        let pack = table.pack.clone();
        for section in ["foes", "quirks", "templates"] {
            let abilities = list(&pack[section]).flat_map(|it| list(&it["rules"]).map(move |rule| (it, rule)));
            for (owner, rule) in abilities.filter(|(_, rule)| rule["on"] == "use") {
                table.set_stage().await;
                let entry = format!("{}:{}", name_of(&pack), name_of(owner));
                let (verb, data) = match section {
                    "foes" => ("character.add-foes", json!({ "entry": entry })),
                    "quirks" => ("horror.set-quirk", json!({ "character": "Hero", "quirk": { "entry": entry } })),
                    _ => ("character.advance", json!({ "character": "Hero", "template": entry })),
                };
                table.force(verb, data).await;

                let user = if section == "foes" { owner["name"].as_str().unwrap() } else { "Hero" };
                let ability = rule.get("name").unwrap_or(&owner["name"]);
                table.force("combat.use-ability", json!({ "character": user, "ability": ability, "targets": ["Hero"] })).await;
                assert!(table.has_seen("rule-fired"), "{ability}");
                table.play_out(&entry).await;
            }
        }
    }
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn the_grenade_hurts() {
    for language in LANGUAGES {
        let mut table = Table::new(language).await;
        table.add_hero(json!({ "throwing": 30 })).await;
        for (name, protection) in [("Bare", 0), ("Plated", 2)] {
            let foe = json!({ "name": name, "health": 20, "protection": protection });
            table.force("character.add-foes", json!({ "foe": foe })).await;
        }

        let grenade = table.pick("HE-Grenade", "Explosivgranate");
        table.give(json!({ "entry": grenade })).await;
        table.force("combat.throw", json!({ "character": "Hero", "item": grenade, "targets": ["Bare", "Plated"] })).await;
        // Three hits of 2 wounds. Piercing 1 leaves one point of protection, which stops one of them.
        assert_eq!([table.health("Bare"), table.health("Plated")], [14, 16]);
    }
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn silver_bullets_throw_ones_again_against_werewolves_and_vampires() {
    for language in LANGUAGES {
        let mut table = Table::new(language).await;
        table.arm_hero("single-shot", table.pick("Silver Bullets", "Silbermunition")).await;

        for foe in [table.pick("Werewolf", "Werwolf"), table.pick("Vampire spawn", "Vampirbrut")] {
            assert_eq!(table.wounds_of_attack(foe, &[1, 1, 5, 5, 1]).await, 2, "{foe}");
        }
        assert_eq!(table.wounds_of_attack(table.pick("Bear", "Bär"), &[1, 1, 5]).await, 1);
    }
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn a_silvered_blade_wounds_werewolves_and_vampires_twice_over() {
    for language in LANGUAGES {
        let mut table = Table::new(language).await;
        table.arm_hero("melee", table.pick("Silvered Blade", "Versilberte Klinge")).await;

        for foe in [table.pick("Werewolf", "Werwolf"), table.pick("Vampire spawn", "Vampirbrut")] {
            assert_eq!(table.wounds_of_attack(foe, &[5, 5, 1]).await, 4, "{foe}");
        }
        assert_eq!(table.wounds_of_attack(table.pick("Bear", "Bär"), &[5, 5, 1]).await, 2);
    }
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn a_zombie_takes_half_from_fire_and_does_not_burn() {
    for language in LANGUAGES {
        let mut table = Table::new(language).await;
        let bear = table.pick("Bear", "Bär");
        table.add_hero(json!({ "throwing": 30 })).await;
        table.add_foe("Zombie").await;
        table.add_foe(bear).await;

        table.give(json!({ "entry": "Molotov Cocktail" })).await;
        let throw = json!({ "character": "Hero", "item": "Molotov Cocktail", "targets": ["Zombie", bear] });
        table.force("combat.throw", throw).await;
        assert_eq!((table.health("Zombie"), table.conditions("Zombie")), (6, vec![]));
        assert_eq!((table.health(bear), table.conditions(bear)), (7, vec![("burning".to_owned(), 2)]));

        table.force("combat.wound", json!({ "character": "Zombie", "wounds": 5, "is": ["fire"] })).await;
        assert_eq!(table.health("Zombie"), 4);
        table.force("combat.wound", json!({ "character": "Zombie", "wounds": 3, "is": ["steel"] })).await;
        assert_eq!(table.health("Zombie"), 1);
    }
}
