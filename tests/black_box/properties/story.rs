//! Random talk, notes, pictures, clocks, calls and scenes. No seat gets a text or a picture that is not for it.

use std::collections::BTreeSet;

use dreadtable_proto::{Code, v1::*};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::{Harness, check_nothing_dangles, check_views, seeds, take_an_offer};

const PICTURE: &str = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==";
const SEATS: [&str; 4] = ["gm", "Ann", "Bo", "Sam"];
/// The names of a note that is never shown, a clock that is never open and a zone that is never found, and a scene's notes.
const SECRETS: [&str; 4] = ["Sealed", "Doom", "Oubliette", "Backstage"];
const VERBS: [&str; 22] = [
    "story.say",
    "story.write-note",
    "story.show-note",
    "story.remove-note",
    "story.set-portrait",
    "story.set-clock",
    "story.start-clock",
    "story.move-clock",
    "story.remove-clock",
    "story.call-for-roll",
    "story.open-scene",
    "story.bring-foes",
    "gm.save-entry",
    "gm.remove-entry",
    "combat.reveal-zone",
    "combat.place",
    "character.add-foes",
    "character.update",
    "character.remove",
    "gm.pass-time",
    "gm.undo",
    "gm.redo",
];

fn adventure() -> Value {
    let zones =
        json!([{ "name": "Hall" }, { "name": "Crypt", "hidden": true }, { "name": "Oubliette", "hidden": true }]);
    let map = json!({ "zones": zones, "borders": [{ "from": "Hall", "to": "Oubliette" }], "partyZone": "Hall" });
    json!({
        "name": "Random", "game": "year-zero", "pictures": { "dot": PICTURE },
        "characters": [{ "name": "Hagen", "owner": "Ann" }, { "name": "Jamie", "owner": "Bo" }],
        "foes": [{ "name": "Ghoul", "portrait": "dot" }],
        "handouts": [{ "name": "Sealed", "picture": "dot" }],
        "clocks": [{ "name": "Doom", "steps": 9, "every": { "minutes": 5 }, "effect": { "stress": 1 } }],
        "scenes": [{ "name": "Cellar", "notes": "Backstage", "map": map }],
    })
}

fn random_data(rng: &mut ChaCha8Rng, table: &Harness, seat: usize, verb: &str) -> Value {
    let seen = |prefix: &str| -> Vec<&str> {
        let ids = table.seats[seat].records.keys().filter_map(|id| id.strip_prefix(prefix));
        ids.filter(|id| !["sealed", "doom"].contains(id)).collect()
    };
    let [note, character, clock] =
        ["note/", "character/", "countdown/"].map(|prefix| seen(prefix).choose(rng).copied().unwrap_or("none"));
    let to: Vec<&str> = SEATS.into_iter().filter(|_| rng.random_bool(0.3)).collect();
    let file = if rng.random_bool(0.6) { PICTURE } else { "" };
    let coin = rng.random_bool(0.5);
    let any_clock = if rng.random_bool(0.3) { "Doom" } else { clock };

    match verb {
        "story.say" => json!({ "text": "Psst", "to": to }),
        "story.write-note" => json!({ "note": if coin { note } else { "" }, "name": "Letter", "file": file }),
        "story.show-note" => json!({ "note": note, "hide": to.is_empty() && coin, "to": to }),
        "story.remove-note" => json!({ "note": note }),
        "story.set-portrait" => json!({ "character": character, "file": file }),
        "story.set-clock" => json!({ "name": "Tide", "steps": 2, "open": coin, "effect": { "summon": "ghoul" } }),
        "story.start-clock" => json!({ "clock": any_clock, "open": coin && any_clock != "Doom" }),
        "story.move-clock" => json!({ "clock": any_clock, "steps": rng.random_range(-1..3) }),
        "story.remove-clock" => json!({ "clock": clock }),
        "story.call-for-roll" => json!({ "check": { "trait": "wits" }, "secret": coin }),
        "story.open-scene" => json!({ "scene": if coin { "cellar" } else { "attic" } }),
        "story.bring-foes" => json!({ "entry": "ghoul", "zone": "Hall" }),
        "gm.save-entry" if coin => json!({ "id": "ghoul", "draft": { "foe": { "name": "Ghoul" } }, "file": file }),
        "gm.save-entry" => {
            json!({ "id": "attic", "draft": { "scene": { "name": "Attic", "notes": "Backstage" } }, "file": file })
        }
        "gm.remove-entry" => json!({ "kind": "scene", "entry": "attic" }),
        "combat.reveal-zone" => json!({ "zone": "Crypt" }),
        "combat.place" => json!({ "characters": [character], "zone": "Hall" }),
        "character.add-foes" => json!({ "entry": "ghoul", "hidden": true }),
        "character.update" => json!({ "character": character, "hidden": coin }),
        "character.remove" => json!({ "character": character }),
        "gm.pass-time" => json!({ "minutes": 7 }),
        _ => json!({}),
    }
}

/// The pictures that a seat's own records show.
fn pictures_shown(table: &Harness, seat: usize) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for (id, record) in &table.seats[seat].records {
        ids.extend(record.open::<Note>(id).map(|it| it.picture));
        ids.extend(record.open::<Character>(id).map(|it| it.portrait));
        ids.extend(record.open::<CurrentScene>(id).map(|it| it.picture));
        ids.extend(record.open::<Pack>(id).into_iter().flat_map(|it| it.picture_ids));
    }
    ids.remove("");
    ids
}

/// Of all pictures that the table has ever had, each seat is served exactly those that its records show.
async fn check_pictures(table: &Harness, ever: &mut BTreeSet<String>, context: &str) {
    let shown: Vec<_> = (0..SEATS.len()).map(|seat| pictures_shown(table, seat)).collect();
    ever.extend(shown.iter().flatten().cloned());
    for (seat, shown) in shown.iter().enumerate() {
        for id in ever.iter() {
            let served = table.picture(seat, id).await;
            assert_eq!(served.is_ok(), shown.contains(id), "picture {id} for seat {seat}; {context}");
        }
    }
}

fn check_whisper(table: &Harness, sender: usize, to: &Value, context: &str) {
    let names = to.as_array().unwrap();
    for (index, seat) in table.seats.iter().enumerate() {
        let is_meant = index == sender || names.is_empty() || names.contains(&SEATS[index].into());
        assert_eq!(seat.events.iter().any(|it| it.text.contains("Psst")), is_meant, "seat {index}; {context}");
    }
}

async fn play(seed: u64, accepted: &mut BTreeSet<&str>) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut table = Harness::new(seed, json!({ "game": "phase-six" })).await;
    table.gm("story.begin", json!({ "text": adventure().to_string() })).await;
    let secrets = SECRETS.map(str::to_owned);
    let mut ever = BTreeSet::new();

    for step in 0..150 {
        // Players have the first five verbs too.
        let verb = *VERBS[..if rng.random_bool(0.4) { 5 } else { VERBS.len() }].choose(&mut rng).unwrap();
        let seat = if VERBS[..5].contains(&verb) { rng.random_range(0..3) } else { 0 };
        let data = random_data(&mut rng, &table, seat, verb);
        let context = format!("seed {seed}, step {step}: seat {seat} {verb} {data}");

        let before = table.snapshot(0).await;
        match table.send(seat, verb, data.clone(), json!({})).await {
            Ok(_) if verb == "story.say" => check_whisper(&table, seat, &data["to"], &context),
            Ok(_) => {}
            Err(refusal) => {
                assert_ne!(refusal.code, Code::Internal, "{context}");
                assert_eq!(table.snapshot(0).await, before, "{context}");
            }
        }
        accepted.extend((table.snapshot(0).await.version > before.version).then_some(verb));

        take_an_offer(&mut table, &mut rng).await;
        check_views(&mut table, &secrets, &context).await;
        if step % 3 == 0 {
            check_pictures(&table, &mut ever, &context).await;
        }
    }
    check_nothing_dangles(&mut table, &format!("seed {seed}")).await;
}

#[tokio::test]
async fn an_evening_of_random_storytelling() {
    let mut accepted = BTreeSet::new();
    for seed in 0..seeds().div_ceil(2) {
        play(seed, &mut accepted).await;
    }
    assert_eq!(accepted, BTreeSet::from(VERBS));
}
