use dreadtable_proto::v1::{Conditions, Tracks};
use serde_json::{Value, json};

use super::{Game, Words, play_seeds};

fn settings(seed: u64) -> Value {
    let pick = |choices: [&'static str; 2], bit: u64| choices[(seed >> bit) as usize % 2];
    let options = json!({ "edition": pick(["revised", "classic"], 0), "horror": pick(["dread", "ticks"], 2) });
    json!({ "game": "phase-six", "language": pick(["en", "de"], 1), "phaseSix": options })
}

fn opening() -> Vec<(&'static str, Value)> {
    let values = json!({ "bonusDice": 6, "destinyDice": 3, "rerolls": 3, "stress": 6, "logic": 2 });
    let items = json!([{ "name": "Kit", "charges": 3, "firstAid": {} }]);
    let cast = [("Hagen", "Ann", false), ("Jamie", "Bo", false), ("Ghoul", "", true), ("Lurker", "", true)];
    let create = |(name, owner, npc)| json!({ "name": name, "owner": owner, "npc": npc, "hidden": name == "Lurker", "values": values, "items": items });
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
    ];
    let game = Game { settings, opening, words, often, check };
    play_seeds(&game, &["combat.first-aid", "horror.calm", "horror.set-quirk", "gm.undo", "character.remove"]).await;
}
