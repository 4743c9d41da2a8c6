use dreadtable_proto::v1::{Conditions, Tracks};
use serde_json::{Value, json};

use super::{Game, Words, harness::Harness, play_seeds, twins};

fn settings(seed: u64) -> Value {
    let bit = |index: u64| (seed >> index) % 2 == 1;
    let options =
        json!({ "mode": 1 + seed % 2, "ammunition": 1 + seed % 3, "hiddenInitiative": bit(1), "strictPanic": bit(2) });
    json!({ "game": "year-zero", "language": if bit(1) { "de" } else { "en" }, "yearZero": options })
}

fn opening() -> Vec<(&'static str, Value)> {
    let cast = [
        ("Hagen", "Ann", "bodyguard hardened lucky dodge hard-hitter true-grit second-wind"),
        ("Jamie", "Bo", "fast-reflexes killer sniper creative acrobatics calming-presence jab"),
        ("Ghoul", "", "killer bodyguard"),
        ("Lurker", "", "fast-reflexes lucky"),
    ];
    let create = |(name, owner, specialties): (&str, &str, &str)| {
        let weapon = if name == "Jamie" || name == "Ghoul" { "submachine-gun" } else { "club" };
        let items = [weapon, "pistol", "tactical-vest", "food", "first-aid-kit"].map(|entry| json!({ "entry": entry }));
        let (values, own) = (
            json!({ "maxHealth": 12, "stress": 2, "melee": 2 }),
            json!({ "specialties": specialties.split(' ').collect::<Vec<_>>() }),
        );
        json!({ "name": name, "owner": owner, "npc": owner.is_empty(), "hidden": name == "Lurker", "values": values, "items": items, "yearZero": own, "fright": { "will": 8 } })
    };
    let map = json!({ "zones": [{ "name": "Hall" }, { "name": "Yard", "cluttered": true }], "borders": [{ "from": "Hall", "to": "Yard" }] });
    cast.map(|who| ("character.create", create(who)))
        .into_iter()
        .chain([("combat.set-map", map), ("combat.start", json!({}))])
        .collect()
}

fn words(words: &mut Words) {
    words.add("trait skill opponent_trait values", ["melee", "mobility", "observation", "wits"]);
    words.add("values", ["stress", "health", "max-health", "strength"]);
    words.add("option value", ["push", "push-all", "survival-point", "keep"]);
    words.add("answers", ["spend", "block"]);
    words.add("item weapon gear", ["club", "pistol", "submachine-gun", "food", "tactical-vest"]);
    words.add(
        "condition injury",
        "fright-stunned prone broken dead sick frozen berserk crotch-hit ruptured-aorta cracked-spine punctured-lung"
            .split(' '),
    );
    words.add("zone", ["Hall", "Yard"]);
    words.add("engage opponent helper helpers teacher", ["Hagen", "Jamie", "Ghoul"]);
    words.add("entry", ["cultist", "knife"]);
    words.add("text", ["Thing"]);
}

fn check(tracks: &Tracks, conditions: &Conditions) {
    let has = |key: &str| conditions.conditions.iter().any(|it| it.key == key);
    if let Some(hull) = tracks.tracks.get("hull") {
        assert!(
            has("wrecked") == (hull.value == 0) && !tracks.tracks.contains_key("health"),
            "{tracks:?} {conditions:?}"
        );
        return;
    }
    assert!(has("dead") || has("broken") == (tracks.tracks["health"].value == 0), "{tracks:?} {conditions:?}");
    assert!(!has("dead") || conditions.conditions.len() == 1, "{conditions:?}");
    assert!(tracks.tracks["slow-left"].value <= 1 && tracks.tracks["actions-left"].value <= 2);
}

#[tokio::test]
async fn a_night_of_random_commands() {
    let often = &[
        "combat.attack",
        "combat.attack",
        "combat.next-turn",
        "combat.next-turn",
        "roll.check",
        "combat.move",
        "combat.start",
    ];
    let game = Game { settings, opening, words, often, check };
    play_seeds(&game, &["horror.panic", "gm.pass-time", "combat.sneak", "character.rest", "combat.wound"]).await;
}

fn roadside_opening() -> Vec<(&'static str, Value)> {
    let mut commands = opening();
    commands.pop();
    let gun = json!({ "name": "Gun", "weapon": { "modes": ["single-shot"], "reach": "long" } });
    let car = json!({ "name": "Car", "fuelCapacity": 20, "fuelConsumption": 1, "weapons": [gun] });
    let hex =
        |(x, y): (i32, i32)| json!({ "x": x, "y": y, "terrain": 1 + (x * y) % 7, "road": y == 2, "river": x == 3 });
    let hexes: Vec<Value> = (1..=8).flat_map(|x| (1..=8).map(move |y| (x, y))).map(hex).collect();
    commands.extend([
        ("character.add-vehicle", json!({ "entry": "car", "vehicle": car })),
        ("character.add-vehicle", json!({ "entry": "helicopter", "npc": true })),
        ("character.add-vehicle", json!({ "entry": "horse" })),
        ("combat.board", json!({ "character": "Hagen", "vehicle": "Car" })),
        ("combat.board", json!({ "character": "Jamie", "vehicle": "Car" })),
        ("journey.set-map", json!({ "width": 8, "height": 8 })),
        ("journey.paint", json!({ "hexes": hexes })),
        ("journey.start", json!({ "at": { "x": 1, "y": 2 }, "provisions": { "rawMeat": 3, "fuel": 9 } })),
    ]);
    commands
}

fn roadside_words(list: &mut Words) {
    words(list);
    list.add("vehicle", ["Car", "Car", "Horse"]);
    list.add("prey", ["Hagen", "Jamie", "Car"]);
    list.add("pursuers", ["Ghoul"]);
    list.add("condition", "burning drowning cold starving wrecked engine-disabled lice asleep".split(' '));
}

#[tokio::test]
async fn a_night_of_random_chases() {
    let often = &["chase.start", "chase.choose", "chase.reveal", "chase.reveal", "combat.expose", "combat.wound"];
    let game = Game { settings, opening: roadside_opening, words: roadside_words, often, check };
    play_seeds(&game, &["chase.end", "combat.board", "combat.alight", "gm.pass-time", "combat.move"]).await;
}

#[tokio::test]
async fn a_random_journey() {
    let often = &["journey.play-shift", "journey.play-shift", "journey.plan", "journey.set-course"];
    let game = Game { settings, opening: roadside_opening, words: roadside_words, often, check };
    play_seeds(&game, &["journey.encounter", "journey.update", "combat.board", "combat.alight", "journey.paint"]).await;
}

#[tokio::test]
async fn a_panic_among_60_ends() {
    let mut table = Harness::new(1, json!({ "game": "year-zero" })).await;
    for number in 0..60 {
        table.gm("character.create", json!({ "name": format!("Guest {number}"), "values": { "stress": 9 } })).await;
    }
    // At stress 9, half of all faces pass the panic on. Some roll is bound to.
    for _ in 0..40 {
        let commit = table.gm("horror.panic", json!({ "character": "Guest 0" })).await;
        let mut rollers: Vec<_> =
            commit.events.iter().filter(|it| it.kind == "panic-rolled").map(|it| &it.character).collect();
        if rollers.len() > 1 {
            assert_eq!(rollers.len(), 60);
            rollers.sort();
            rollers.dedup();
            return assert_eq!(rollers.len(), 60);
        }
        table.gm("gm.undo", json!({})).await;
    }
    panic!("the panic never spread");
}

fn another_sheet() -> Vec<(&'static str, Value)> {
    let mut commands = vec![("gm.set", json!({ "values": { "health": 5, "strength": 1, "stress": 5, "melee": 0 } }))];
    commands.extend(["pistol", "food", "tactical-vest"].map(|item| ("character.remove-item", json!({ "item": item }))));
    commands
}

#[tokio::test]
async fn twin_tables_answer_a_player_alike() {
    twins::play_seeds(&Game { settings, opening, words, often: &["combat.move"], check }, another_sheet).await;
}
