//! The questions about a Phase Six character: where their values come from, and their file for another table.

use dreadtable_proto::v1::{finding::Answer, *};
use serde_json::{Value, json};

use crate::{
    support::harness::Harness,
    support::{Arrangement, Client, Server},
};

/// Luta has something of every kind, and a spell on herself.
fn making_of_luta() -> Vec<(&'static str, Value)> {
    let built = json!({ "templates": ["hedge-witch", "convent-school", "afraid-of-the-dark"], "finished": true });
    let items = json!([{ "entry": "revolver", "weapon": { "modifications": [{ "entry": "scope" }] } }]);
    let mail = json!({ "name": "Mail", "encumbrance": 2, "armour": { "protection": ["normal"] } });
    let quirk = json!({ "name": "Jumpy", "modifiers": { "courage": -1 } });
    let bees = json!([{ "name": "Bees", "skill": "nature", "value": 2 }]);
    vec![
        ("character.create", json!({ "name": "Luta", "notes": "Née Orlo", "items": items, "phaseSix": built })),
        ("character.add-item", json!({ "character": "Luta", "item": mail })),
        ("horror.set-quirk", json!({ "character": "Luta", "quirk": quirk })),
        (
            "gm.set",
            json!({ "character": "Luta", "values": { "courage": 4, "stress": 3, "health": 7 }, "knowledge": bees }),
        ),
        ("gm.award", json!({ "character": "Luta", "reputation": 4, "grace": -2 })),
        ("magic.learn", json!({ "character": "Luta", "entry": "bark-skin", "templates": ["long-range"] })),
    ]
}

fn settings() -> Value {
    json!({ "game": "phase-six", "phaseSix": { "magic": true, "pantheon": true } })
}

#[tokio::test]
async fn every_value_is_the_sum_of_its_shares() {
    let mut table = Harness::new(0, settings()).await;
    for (verb, data) in making_of_luta() {
        table.gm(verb, data).await;
    }
    let question = |name: &str| json!({ "sheetExplain": { "character": name } });
    let Ok(Answer::SheetExplain(explanation)) = table.ask(3, question("Luta")).await else { panic!() };
    let shares = |key: &str| Vec::from_iter(explanation.traits[key].shares.iter().map(|it| (&*it.label, it.value)));
    assert_eq!(
        shares("courage"),
        [("Willpower", 1), ("Afraid of the Dark", -2), ("Jumpy", -1), ("Entered by hand", 6)]
    );
    assert_eq!(shares("education"), [("Start", 1), ("Convent School", 1)]);
    assert_eq!(shares("knowledge:latin"), [("Communication", 2), ("Convent School", 2)]);
    assert_eq!(shares("evasion"), [("Quickness and Deftness", 1), ("Encumbrance", -2)]);
    for (key, found) in &table.all::<Sheet>("sheet/")[0].traits {
        assert_eq!(shares(key).iter().map(|share| share.1).sum::<i32>(), found.value, "{key}");
    }

    table.gm("character.add-foes", json!({ "entry": "ghoul" })).await;
    for question in [question("Ghoul"), json!({ "characterExport": { "character": "Ghoul" } })] {
        assert_eq!(table.ask(1, question).await.unwrap_err().reason, "NOT_YOUR_CHARACTER");
    }
}

#[tokio::test]
async fn an_exported_character_arrives_as_they_left() {
    let server = Server::start(Arrangement::Embedded, &[]);
    let mut files = Vec::new();
    for is_first in [true, false] {
        let mut gm = Client::connect(&server.address).await;
        let made = gm.must("table.create", json!({ "name": "A", "game": "phase-six", "settings": settings() })).await;
        gm.must("auth", json!({ "token": made["token"] })).await;
        let import = |file: &Value| vec![("character.import", json!({ "text": file.to_string() }))];
        for (verb, data) in if is_first { making_of_luta() } else { import(&files[0]) } {
            gm.must(verb, data).await;
        }
        let mut file = gm.must("character.export", json!({ "character": "Luta" })).await;
        file["spells"][0]["id"] = "".into();
        let explanation = gm.must("sheet.explain", json!({ "character": "Luta" })).await;
        files.extend([file, explanation]);
    }
    assert_eq!(files[..2], files[2..]);
    let file = &files[0];
    // 20 - 10 - 5 + 3 were left, and 4 were awarded. Bark Skin costs 4 and Long Range 2, of 10.
    assert_eq!((&file["career"]["pointsLeft"], &file["tracks"]["spell-points"]), (&json!(12), &json!(4)));
    assert_eq!(
        (&file["tracks"]["health"], &file["grace"], &file["notes"]),
        (&json!(7), &json!(-2), &json!("Née Orlo"))
    );
    assert_eq!(file["items"][0]["weapon"]["modifications"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn an_export_keeps_acquired_traits_and_entries() {
    let mut first = Harness::new(0, json!({ "game": "phase-six", "physicalDice": true })).await;
    let items = json!([{ "entry": "revolver", "weapon": { "modifications": [{ "entry": "scope" }] } }]);
    let fright = json!({ "will": 10, "points": 100 });
    first.gm("character.create", json!({ "name": "Luta", "items": items, "fright": fright })).await;
    first.gm("horror.set-quirk", json!({ "character": "Luta", "quirk": { "entry": "must-know" } })).await;

    // 11 fails by 1, and 15 + 1 on the table leaves a trait of 1 point.
    let faces = json!({ "faces": [4, 4, 3, 5, 5, 5, 1, 1] });
    first.send(0, "horror.confront", json!({ "fright": { "unreviewed": true } }), faces).await.unwrap();
    let prompt = first.all::<Prompt>("prompt/").remove(0).id;
    first.gm("prompt.answer", json!({ "prompt": prompt, "option": "name", "text": "Hates cellars" })).await;

    let question = json!({ "characterExport": { "character": "Luta" } });
    let Ok(Answer::CharacterExport(file)) = first.ask(0, question).await else { panic!() };
    let mut second = Harness::new(1, json!({ "game": "phase-six", "language": "de" })).await;
    second.gm("character.import", json!({ "text": dreadtable_bridge::json::write(&file).unwrap() })).await;

    let nerve = second.all::<Nerve>("nerve/").remove(0);
    assert_eq!(nerve.acquired, [AcquiredTrait { name: "Hates cellars".into(), points: 1 }]);
    assert_eq!(nerve.traits.unwrap().points, 99);
    assert_eq!(second.all::<Sheet>("sheet/")[0].quirks[0].entry, "must-know");
    let item = second.all::<Gear>("gear/").remove(0).items.remove(0);
    assert_eq!([&item.entry, &item.weapon.unwrap().modifications[0].entry], ["revolver", "scope"]);
}
