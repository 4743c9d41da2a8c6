use dreadtable_proto::v1::{Conditions, Tracks};
use serde_json::{Value, json};

use super::{Game, Words, play_seeds, twins};

fn settings(seed: u64) -> Value {
    let pick = |choices: [&'static str; 2], bit: u64| choices[(seed >> bit) as usize % 2];
    let options = json!({ "edition": pick(["revised", "classic"], 0), "horror": pick(["dread", "ticks"], 2) });
    json!({ "game": "phase-six", "language": pick(["en", "de"], 1), "phaseSix": options })
}

fn opening() -> Vec<(&'static str, Value)> {
    let values = json!({ "bonusDice": 6, "destinyDice": 3, "rerolls": 3, "stress": 6, "logic": 2 });
    let items = json!([{ "name": "Kit", "charges": 3, "firstAid": {} }]);
    let cast = [("Hagen", "Ann", false), ("Jamie", "Bo", false), ("Ghoul", "", true), ("Lurker", "", true)];
    let create = |(name, owner, npc)| json!({ "name": name, "owner": owner, "npc": npc, "hidden": name == "Lurker", "values": values, "items": items, "fright": { "will": 8 } });
    cast.map(|who| ("character.create", create(who))).to_vec()
}

fn words(words: &mut Words) {
    words.add("trait skill values modifiers", ["courage", "perception", "endurance", "first-aid", "stress-test"]);
    words.add("values modifiers", ["max-stress", "max-health", "max-bonus-dice"]);
    words.add("values", ["stress", "base-stress", "health", "bonus-dice", "destiny-dice"]);
    words.add("option value", ["bonus-die", "destiny-die", "reroll", "destiny-reroll", "keep"]);
    words.add("answers", ["spend", "quirk"]);
    words.add("item quirks replaces", ["Kit", "Thing"]);
    let conditions = "dying unconscious shocked burning bleeding bleeding poisoned hunkered dead dread dread-panic";
    words.add("condition", conditions.split(' '));
}

fn check(tracks: &Tracks, conditions: &Conditions) {
    let level = |key: &str| conditions.conditions.iter().find(|it| it.key == key).map_or(0, |it| it.level);
    let (stress, base) = (&tracks.tracks["stress"], tracks.tracks.get("base-stress").map_or(0, |base| base.value));
    assert!(level("dying") < 6);
    assert!(stress.value >= base.min(stress.max()), "{tracks:?}");
    assert!(level("dread") == 0 || stress.value == stress.max(), "{tracks:?}");
    assert!(base <= stress.max() || level("dread") + level("dead") > 0, "{tracks:?}");
}

#[tokio::test]
async fn an_evening_of_random_commands() {
    let often = &[
        "horror.confront",
        "combat.start",
        "combat.next-turn",
        "combat.set-condition",
        "roll.check",
        "character.rest",
        "combat.wound",
        "combat.first-aid",
    ];
    let game = Game { settings, opening, words, often, check };
    play_seeds(&game, &["horror.calm", "horror.set-quirk", "gm.undo", "character.remove"]).await;
}

fn armed_opening() -> Vec<(&'static str, Value)> {
    let mut commands = opening();
    let plate = ["normal", "critical", "sticky", "bleeding", "poison", "fire", "reflective", "shock"];
    for name in ["Hagen", "Jamie", "Ghoul", "Lurker"] {
        let values =
            json!({ "maxHealth": 25, "health": 25, "strength": 4, "deftness": 3, "perception": 3, "actions": 3 });
        commands.push(("gm.set", json!({ "character": name, "values": values })));
        let entries =
            ["crowbar", "knife", "submachine-gun", "riot-shield", "firebomb"].map(|entry| json!({ "entry": entry }));
        for item in entries.into_iter().chain([json!({ "name": "Plate", "armour": { "protection": plate } })]) {
            commands.push(("character.add-item", json!({ "character": name, "item": item })));
        }
    }
    commands.push(("combat.start", json!({})));
    commands
}

fn fighting_words(list: &mut Words) {
    words(list);
    list.add("item weapon", ["crowbar", "knife", "submachine-gun", "riot-shield", "firebomb", "Plate", "unarmed"]);
    list.add("entry", ["ghoul", "grenade", "scope", "must-know", "adrenaline"]);
    list.add("table", ["ticks", "in-the-dark"]);
    list.add("conditions cures", ["bleeding", "shocked"]);
    list.add("text", ["Thing"]);
}

#[tokio::test]
async fn a_fight_of_random_commands() {
    let often =
        &["combat.attack", "combat.attack", "combat.attack", "combat.next-turn", "combat.next-turn", "combat.start"];
    let game = Game { settings, opening: armed_opening, words: fighting_words, often, check };
    play_seeds(
        &game,
        &["combat.hit", "combat.ready", "combat.throw", "combat.aim", "combat.gain-action", "roll.table"],
    )
    .await;
}

fn magical_settings(seed: u64) -> Value {
    let mut settings = settings(seed);
    let options = &mut settings["phaseSix"];
    (options["magic"], options["pantheon"]) = (true.into(), (options["edition"] == "revised").into());
    settings
}

const SPELLS: [&str; 6] = ["simple-healing", "witchfire", "bark-skin", "leaden-limbs", "lullaby", "corpse-candle"];

fn magical_opening() -> Vec<(&'static str, Value)> {
    let mut commands = opening();
    for name in ["Hagen", "Jamie", "Ghoul", "Lurker"] {
        let values = json!({ "maxHealth": 40, "health": 40, "spellCasting": 2, "maxArcana": 60, "arcana": 50, "maxSpellPoints": 60, "spellPoints": 60 });
        commands.push(("gm.set", json!({ "character": name, "values": values })));
        commands.push(("gm.award", json!({ "character": name, "reputation": 20 })));
        commands.extend(SPELLS.map(|entry| ("magic.learn", json!({ "character": name, "entry": entry }))));
        let spell = json!({ "name": "Spark", "duration": { "amount": "1d6", "unit": "rounds" }, "effect": { "hits": "@power" } });
        let items = [
            json!({ "name": "Stone", "store": { "arcana": 3 } }),
            json!({ "name": "Wand", "artifact": { "level": 2, "spell": spell } }),
        ];
        commands.extend(items.map(|item| ("character.add-item", json!({ "character": name, "item": item }))));
    }
    commands
}

fn magical_words(list: &mut Words) {
    words(list);
    list.add("spell entry", SPELLS);
    list.add("item", ["Stone", "Wand", "", "", "", "", "", ""]);
    list.add("template templates", ["twin-spell", "sphere", "blood-magic", "hard-to-kill", "second-sight"]);
    list.add("trait", ["", "", "", "", ""]);
}

#[tokio::test]
async fn a_night_of_random_magic() {
    let often =
        &["magic.cast", "magic.cast", "magic.cast", "magic.rite", "magic.duel", "magic.use-artifact", "magic.redirect"];
    let game = Game { settings: magical_settings, opening: magical_opening, words: magical_words, often, check };
    let rare = ["magic.dismiss", "magic.take-over", "magic.store", "character.advance", "gm.pass-time"];
    play_seeds(&game, &rare).await;
}

fn another_sheet() -> Vec<(&'static str, Value)> {
    let values = json!({ "maxHealth": 31, "health": 9, "strength": 1, "stress": 2, "evasion": 5, "bonusDice": 0 });
    vec![
        ("gm.set", json!({ "values": values, "knowledge": [{ "name": "Nothings", "skill": "nature", "value": 2 }] })),
        ("character.remove-item", json!({ "item": "Kit" })),
        ("character.add-item", json!({ "item": { "name": "Amulet", "concealment": 5, "armour": {} } })),
    ]
}

#[tokio::test]
async fn twin_tables_answer_a_player_alike_in_a_fight() {
    let game = Game { settings, opening: armed_opening, words: fighting_words, often: &[], check };
    twins::play_seeds(&game, another_sheet).await;
}

#[tokio::test]
async fn twin_tables_answer_a_magician_alike() {
    let often = &["magic.cast", "magic.cast", "magic.rite", "magic.duel", "magic.take-over", "magic.use-artifact"];
    let game = Game { settings: magical_settings, opening: magical_opening, words: magical_words, often, check };
    twins::play_seeds(&game, another_sheet).await;
}
