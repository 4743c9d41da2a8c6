//! `pack import`, on small files of our own and, where they are at hand, on the publisher's.

mod every_reading;
mod figures;
mod readings;
mod table;

use std::{
    fs,
    path::{Path, PathBuf},
};

use dreadtable_proto::v1::*;
use prost::Message;
use serde_json::{Value, json};

use crate::{
    support::harness::Harness,
    support::{Ran, repository, run},
};

fn import(dir: &Path, world: &str, language: &str, output: &Path) -> Ran {
    let (dir, output) = (dir.to_str().unwrap(), output.to_str().unwrap());
    run(&["pack", "import", dir, "--world", world, "--language", language, "--output", output, "--json"])
}

/// The report, and the pack. It is written in both formats, and both pass `pack check`.
fn imported(dir: &Path, world: &str, language: &str) -> (Value, Value) {
    let folder = tempfile::tempdir().unwrap();
    let reports = ["pack.toml", "pack.json"].map(|name| {
        let (file, ran) = (folder.path().join(name), import(dir, world, language, &folder.path().join(name)));
        assert_eq!(ran.code, 0, "{}", ran.err);
        assert_eq!(run(&["pack", "check", file.to_str().unwrap()]).code, 0);
        ran.out
    });
    let pack = fs::read_to_string(folder.path().join("pack.json")).unwrap();
    (serde_json::from_str(&reports[0]).unwrap(), serde_json::from_str(&pack).unwrap())
}

fn counts(
    [templates, weapons, modifications, armour, items, spells, spell_templates, quirks, foes]: [i32; 9],
) -> Value {
    json!({
        "templates": templates, "weapons": weapons, "weapon_modifications": modifications, "riot_gear": armour,
        "items": items, "spells": spells, "spell_templates": spell_templates, "quirks": quirks, "foes": foes,
    })
}

fn own_copy() -> tempfile::TempDir {
    let copy = tempfile::tempdir().unwrap();
    for file in fs::read_dir(repository("tests/catalogue")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
    }
    copy
}

#[test]
fn what_has_a_field_gets_it_and_the_rest_stays_text() {
    let (report, pack) = imported(&repository("tests/catalogue"), "harbour", "en");
    assert_eq!(report["counts"], counts([4, 2, 1, 2, 2, 3, 1, 1, 1]));
    assert!(
        pack["licence"].as_str().unwrap().contains("CC BY-NC-SA")
            && pack["credit"].as_str().unwrap().contains("Bröckling")
    );

    let keeper = json!({
        "name": "Lamp & Bell Keeper", "group": "Occupation", "category": "occupation", "cost": 6,
        "text": "Once a night, you see 100% of what moves at sea.\n\nA keeper:\nIt was lit when I left.\n\ntide sense: +1",
        "eras": ["victorian", "world-wars"], "extensions": ["magic"], "tags": ["anchor"],
        "shadows": [{ "name": "Sleepless", "text": "The light must never go out." }], "traditions": ["Sea Magic"],
        "modifiers": { "max-destiny-dice": 1, "perception": 2, "charm": -1 }, "knowledge": [{ "name": "Signals", "value": 2 }],
    });
    let pin = json!({
        "name": "Belaying Pin", "text": "A short wooden club.\n\nSplinters: 2", "group": "Blunt Weapons", "type": "Blunt Weapons",
        "blunt": true, "modes": ["melee", "throw"], "weight": 0.5, "price": 3, "damagePotential": 1, "readyActions": 0,
        "conditions": { "shocked": 1 },
    });
    let attacks = json!([
        { "name": "Bite", "dice": 5, "piercing": 1, "conditions": { "poisoned": 2 } },
        { "name": "Sermon", "dice": 4, "text": "All who hear it walk towards the water." },
    ]);

    let expected = [
        ("/templates/0", keeper),
        ("/templates/1/eras", Value::Null),
        ("/templates/1/id", json!("diver-1")),
        ("/templates/2/id", json!("diver-2")),
        ("/templates/3/cost", json!(-2)),
        ("/weapons/0", pin),
        ("/weapons/1/text", json!("Range: 90000")),
        ("/weapons/1/id", json!("line-gun-1")),
        ("/modifications/0/critical", json!(-1)),
        ("/armour/0/protection", json!(["normal", "critical", "poison"])),
        ("/armour/0/text", json!("protection: D")),
        ("/armour/0/heavy", json!(true)),
        ("/armour/1", json!({ "name": "Hatch Cover", "group": "Shield", "shield": true, "encumbrance": 2 })),
        ("/items/0/firstAid", json!({})),
        ("/items/0/tags", json!(["Common"])),
        ("/spells/0/effect", json!({ "heals": "@power*@magicLevel" })),
        ("/spells/1/effect", Value::Null),
        ("/spells/1/duration", json!({ "amount": "(@magicLevel+1)d6", "unit": "minutes" })),
        ("/spells/1/concentration", json!(true)),
        ("/spells/2/duration", json!({ "text": "2 tides" })),
        ("/spells/2/text", json!("The sea holds still.\n\ntype: Weather")),
        (
            "/spellTemplates/0",
            json!({ "name": "Deep Spell", "group": "Basic", "points": 2, "range": 20, "school": "control" }),
        ),
        ("/quirks/0/modifiers", json!({ "courage": -1, "max-stress": 1 })),
        ("/foes/0/health", json!(8)),
        ("/foes/0/attacks", attacks),
    ];
    for (pointer, value) in expected {
        assert_eq!(pack.pointer(pointer).unwrap_or(&Value::Null), &value, "{pointer}");
    }

    let listed: Vec<&Value> = report["unstructured"].as_array().unwrap().iter().map(|it| &it["detail"]).collect();
    for detail in [
        "tide sense: +1",
        "Signals",
        "Curses of the Coast",
        "Splinters: 2",
        "Range: 90000",
        "protection: D",
        "2 tides",
        "Sermon",
    ] {
        assert!(listed.contains(&&json!(detail)), "{detail} is not listed");
    }
}

#[test]
fn a_file_that_is_cut_off_anywhere_is_refused_and_nothing_is_written() {
    let folder = own_copy();
    let (file, output) = (folder.path().join("foes_harbour_en.tex"), folder.path().join("pack.toml"));
    let whole = fs::read_to_string(&file).unwrap();
    fs::write(&output, "the old pack").unwrap();
    let cuts = (0..whole.trim_end().len()).step_by(23).map(|end| whole[..end].to_owned());
    for cut in cuts.chain([whole.replace("\\end{tabular}", ""), whole[whole.find("\\section").unwrap()..].to_owned()]) {
        fs::write(&file, &cut).unwrap();
        let ran = import(folder.path(), "harbour", "en", &output);
        let names_the_cause = ran.err.contains("cut off") || ran.err.contains("a part is missing");
        assert!(ran.code == 2 && ran.err.contains("foes_harbour_en.tex") && names_the_cause, "{cut}: {}", ran.err);
        assert_eq!(fs::read_to_string(&output).unwrap(), "the old pack");
    }
}

#[test]
fn a_missing_kind_is_named_and_a_missing_world_is_refused() {
    let folder = own_copy();
    fs::remove_file(folder.path().join("quirks_harbour_en.tex")).unwrap();
    let weapons = folder.path().join("weapons_harbour_en.tex");
    fs::write(&weapons, format!("\u{feff}{}", fs::read_to_string(&weapons).unwrap().replace('\n', "\r\n"))).unwrap();
    let (report, pack) = imported(folder.path(), "harbour", "en");
    assert_eq!((&report["counts"]["quirks"], &report["missingFiles"]), (&json!(0), &json!(["quirks_harbour_en.tex"])));
    assert_eq!(pack["weapons"][0]["modes"], json!(["melee", "throw"]));
    let ran = import(folder.path(), "nexus", "en", &folder.path().join("pack.toml"));
    assert!(ran.code == 2 && ran.err.contains("templates_nexus_en.tex"), "{}", ran.err);
}

async fn table_with(pack: &Value, language: &str) -> Harness {
    let mut table = Harness::new(
        0,
        json!({ "game": "phase-six", "language": language, "phaseSix": { "magic": true, "pantheon": true } }),
    )
    .await;
    table.gm("gm.load-pack", json!({ "text": pack.to_string() })).await;
    table
}

async fn force(table: &mut Harness, verb: &str, data: Value) {
    table
        .send(0, verb, data.clone(), json!({ "force": true }))
        .await
        .unwrap_or_else(|it| panic!("{verb} {data}: {it}"));
    table.answer_all().await;
}

/// Takes every template, uses every weapon and item, casts every spell and fights every foe.
async fn play_everything(pack: &Value, language: &str) {
    let mut table = table_with(pack, language).await;
    let names = |section: &str| -> Vec<String> {
        let name = |it: &Value| it.get("id").unwrap_or(&it["name"]).as_str().unwrap().to_owned();
        pack[section].as_array().unwrap().iter().map(name).collect()
    };
    let hero = json!({ "name": "Hero", "values": { "spellCasting": 30, "health": 900 }, "phaseSix": {} });
    let target = json!({ "name": "Target", "npc": true, "values": { "health": 900 } });

    // A new hero for each few entries keeps the sheets small.
    let sections =
        ["templates", "weapons", "armour", "items", "modifications", "spells", "spellTemplates", "quirks", "foes"];
    for (section, few) in
        sections.iter().flat_map(|it| Vec::from_iter(names(it).chunks(10).map(|few| (*it, few.to_vec()))))
    {
        force(&mut table, "character.create", hero.clone()).await;
        force(&mut table, "character.create", target.clone()).await;
        for name in few {
            let item = |entry: &str| {
                ("character.add-item", json!({ "character": "Hero", "item": { "entry": entry, "name": entry } }))
            };
            let attack = |by: &str, on: &str, with: &str| {
                ("combat.attack", json!({ "character": by, "target": on, "weapon": with }))
            };

            let commands = match section {
                "templates" => vec![("character.advance", json!({ "character": "Hero", "template": name }))],
                "weapons" => vec![item(&name), attack("Hero", "Target", &name)],
                "armour" | "items" => vec![item(&name)],
                "modifications" => {
                    let pistol = json!({ "entry": "starter:pistol", "weapon": { "modifications": [{ "entry": name }] }, "name": name });
                    vec![
                        ("character.add-item", json!({ "character": "Hero", "item": pistol })),
                        attack("Hero", "Target", &name),
                    ]
                }
                "spells" => vec![
                    ("magic.learn", json!({ "character": "Hero", "entry": name })),
                    ("magic.cast", json!({ "character": "Hero", "spell": name, "targets": ["Target"] })),
                ],
                "spellTemplates" => {
                    vec![(
                        "magic.learn",
                        json!({ "character": "Hero", "entry": "starter:lullaby", "templates": [name] }),
                    )]
                }
                "quirks" => vec![("horror.set-quirk", json!({ "character": "Hero", "quirk": { "entry": name } }))],
                _ => {
                    let foe = pack["foes"].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap();
                    let attacks = foe["attacks"].as_array().unwrap().iter();
                    let arrival = [("character.add-foes", json!({ "entry": name })), ("combat.start", json!({}))];
                    let blows = attacks.map(|it| attack(&name, "Target", it["name"].as_str().unwrap()));
                    let end = [("combat.end", json!({})), ("character.remove", json!({ "character": name }))];
                    arrival.into_iter().chain(blows).chain([attack("Hero", &name, "unarmed")]).chain(end).collect()
                }
            };
            for (verb, data) in commands {
                force(&mut table, verb, data).await;
            }
        }

        // Those whom a spell has summoned leave too.
        for who in table.all::<Character>("character/") {
            force(&mut table, "character.remove", json!({ "character": who.id })).await;
        }
    }
}

/// A pack's entries reach neither a seat's snapshot nor the rules' scene for a roll.
async fn weighs_nothing(pack: &Value) {
    let mut table = Harness::new(0, json!({ "game": "phase-six" })).await;
    table.gm("character.create", json!({ "name": "Hero" })).await;
    let mut seen = Vec::new();
    for is_loaded in [false, true] {
        if is_loaded {
            table.gm("gm.load-pack", json!({ "text": pack.to_string() })).await;
        }
        let sizes = [table.snapshot(0).await.encoded_len(), table.snapshot(1).await.encoded_len()];
        table.gm("roll.formula", json!({ "formula": "1d6" })).await;
        seen.push((sizes, table.ids_at_last_call().len()));
    }
    let [([gm, player], records), after] = seen[..] else { panic!() };
    // The GM has a record with the pack's name, credit and licence, and one with its conditions if it has any.
    let has_conditions = pack["conditions"].as_array().is_some_and(|all| !all.is_empty());
    let (more_bytes, more_records) = if has_conditions { (8000, 2) } else { (400, 1) };
    // Everyone has the notice that there are entries to list.
    assert!(after.0[0] < gm + more_bytes + 120 && after.0[1] < player + 120, "{seen:?}");
    assert_eq!(after.1, records + more_records + 1);
}

#[tokio::test]
async fn all_of_our_own_files_can_be_played() {
    let (_, pack) = imported(&repository("tests/catalogue"), "harbour", "en");
    play_everything(&pack, "en").await;
    weighs_nothing(&pack).await;
}

async fn the_publishers_catalogue(language: &str, human: &str) {
    let folder = PathBuf::from(std::env::var_os("CATALOGUE").expect("CATALOGUE must name the folder"));
    let (report, pack) = imported(&folder, "phasesix", language);
    assert_eq!(report["counts"], counts([297, 148, 33, 131, 254, 207, 31, 37, 35]));

    let mut table = table_with(&pack, language).await;
    let built = json!({ "lineage": human, "templates": ["Journalist"] });
    table.gm("character.create", json!({ "name": "Vera", "phaseSix": built })).await;
    let (sheet, tracks) = (table.all::<Sheet>("sheet/").remove(0), table.all::<Tracks>("tracks/").remove(0));
    assert_eq!(table.all::<Career>("career/")[0].points_left, 12);
    assert_eq!(["education", "communication", "investigation"].map(|key| sheet.traits[key].value), [2, 4, 3]);
    assert_eq!(["destiny-dice", "bonus-dice"].map(|key| tracks.tracks[key].value), [1, 2]);

    play_everything(&pack, language).await;
    crate::rules::simulator::fight_with_everything(&mut table).await;
    weighs_nothing(&pack).await;
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn the_publishers_catalogue_in_english() {
    the_publishers_catalogue("en", "Human").await;
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn the_publishers_catalogue_in_german() {
    the_publishers_catalogue("de", "Mensch").await;
}
