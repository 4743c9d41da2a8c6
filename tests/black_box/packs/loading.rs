//! Content packs as files, and at a table.

use std::fs;

use dreadtable_proto::v1::{Gear, finding::Answer};
use serde_json::{Value, json};

use crate::support::{
    Arrangement, Group, Ran, Server, harness::Harness, in_both_arrangements, repository, run_on_file,
};

in_both_arrangements!(a_loaded_pack_keeps_its_foes_secret, a_large_pack_stays_out_of_snapshots);

pub(super) fn with_file(bytes: impl AsRef<[u8]>, args: &[&str]) -> Ran {
    run_on_file(&["pack", args[0]], bytes, &args[1..])
}

fn manuals_pack() -> String {
    let manual = fs::read_to_string(repository("docs/packs.md")).unwrap();
    manual.split("```toml\n").nth(1).unwrap().split("```").next().unwrap().to_owned()
}

/// The line and the message of each fault.
pub(super) fn faults(bytes: impl AsRef<[u8]>) -> Vec<(usize, String)> {
    let ran = with_file(bytes, &["check"]);
    assert_eq!(ran.code, 2, "{}", ran.out);
    let parts = ran.err.lines().skip(1).map(|line| line.splitn(3, ':').collect::<Vec<_>>());
    parts.map(|parts| (parts[1].parse().unwrap(), parts[2].trim().to_owned())).collect()
}

#[test]
fn a_pack_loads_as_people_save_it() {
    let text = manuals_pack();
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let shouted = text
        .replace("[[weapons]]", "[[Weapons]]")
        .replace("damagePotential", "DAMAGE_POTENTIAL")
        .replace("\"harpoon\"", "\"HARPOON\"");
    let as_json = serde_json::to_string_pretty(&text.parse::<toml::Table>().unwrap()).unwrap();
    let american = text.replace("[[armour]]", "[[armor]]");
    let files = [utf16(&windows, u16::to_le_bytes), utf16(&text, u16::to_be_bytes), utf16(&as_json, u16::to_le_bytes)];
    for bytes in [text, windows, shouted, as_json, american].map(String::into_bytes).into_iter().chain(files) {
        let ran = with_file(bytes, &["check"]);
        assert_eq!(ran.out, "The Harbour is sound: weapons 1, armour 1, foes 1, tables 1.\n", "{}", ran.err);
    }
}

#[test]
fn a_comment_in_json_is_named_as_the_fault() {
    let message = "This is no JSON: JSON has no comments. Take this one out.".to_owned();
    for (pack, line) in [
        ("// Mine\n{ \"name\": \"A\" }", 1),
        ("\n/* It's\nmine */ { \"name\": \"A\" }", 2),
        ("# Mine\n{}", 1),
        ("{\n  \"name\": \"Ä\", // mine\n}", 2),
    ] {
        assert_eq!(faults(pack), [(line, message.clone())]);
    }
}

#[tokio::test]
async fn names_in_any_script_are_found_and_stay_apart() {
    let mut table = Harness::new(1, json!({ "game": "phase-six" })).await;
    let names = ["Épée", "ข้าว", "ข่าว", "Maße", "Masse"];
    let pack = json!({ "name": "Words", "items": names.map(|name| json!({ "name": name })) });
    table.gm("gm.load-pack", json!({ "text": pack.to_string() })).await;
    table.gm("character.create", json!({ "name": "Zoë" })).await;

    for entry in ["E\u{301}PE\u{301}E", "ข้าว", "ข่าว", "Maße", "Masse"] {
        table.gm("character.add-item", json!({ "character": "Zoe\u{308}", "item": { "entry": entry } })).await;
    }
    let items = table.all::<Gear>("gear/").remove(0).items;
    assert_eq!(items.iter().map(|item| &item.name).collect::<Vec<_>>(), names);

    let Ok(Answer::PackList(list)) = table.ask(0, json!({ "packList": { "search": "epee" } })).await else { panic!() };
    assert_eq!(list.entries.iter().map(|entry| &entry.id).collect::<Vec<_>>(), ["épée"]);
}

#[test]
fn every_fault_is_reported_with_its_line() {
    let pack = r#"name = "Faulty"
[[weapons]]
name = "Axe"
pircing = 1
range = -3
modes = ["melee", "laser"]
conditions = { bleding = 1 }
[[items]]
name = "AXE"
[[foes]]
name = "Eel"
items = [{ entry = "trident" }]
[[foes.attacks]]
name = "Bite"
[[tables]]
name = "Nets"
formula = "1d6 fish"
rows = [{ from = 3, text = "a" },
        { from = 3, text = "b" }]
[[spels]]
"#;
    let expected = [
        (4, "weapons[0].pircing. Did you mean \"piercing\""),
        (5, "weapons[0].range must be from 0"),
        (6, "not \"laser\""),
        (7, "Did you mean \"bleeding\""),
        (8, "on line 2 already"),
        (12, "\"trident\" is not exactly one entry"),
        (13, "needs its dice"),
        (17, "\"fish\""),
        (19, "above the one before"),
        (20, "no field spels"),
    ];
    let found = faults(pack);
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    for ((line, message), (expected_line, words)) in found.iter().zip(expected) {
        assert!(*line == expected_line && message.contains(words), "{line}: {message}");
    }
}

#[test]
fn a_broken_or_ambiguous_file_is_refused_with_the_cause() {
    let deep = format!("name = 'P'\nitems = {}", "[".repeat(5000));
    for (file, line, cause) in [
        (&b"name = 'P'\n[[items]]\nname = 'A'\nName = 'B'"[..], 4, "given twice"),
        (b"{\"name\": \"P\",\n\"items\": [{\"name\": \"A\",\n\"name\": \"B\"}]}", 3, "given twice"),
        (b"{\"name\": \"P\",\n\"items\": [{\"name\": ", 2, "no JSON"),
        (b"name = 'P'\n[[items]]\nname = 'A", 3, "no TOML"),
        (b"name = 'P'\n[[items]]\nname = 'S\xe4bel'", 3, "save it as UTF-8"),
        (b"name = 'P'\n[items]\nname = 'A'", 1, "entries"),
        (b"name = 'Starter'\n[[items]]\nname = 'A'", 1, "built-in"),
        (b"", 1, "name"),
        ("name = “P”".as_bytes(), 1, "curly quotes"),
        ("name\u{a0}= 'P'".as_bytes(), 1, "no-break space"),
        (deep.as_bytes(), 2, "no TOML"),
    ] {
        let found = faults(file);
        assert!(found[0].0 == line && found[0].1.contains(cause), "{cause}: {found:?}");
    }
}

fn names(list: &Value) -> Vec<&str> {
    list["entries"].as_array().unwrap().iter().map(|entry| entry["name"].as_str().unwrap()).collect()
}

async fn a_loaded_pack_keeps_its_foes_secret(mut server: Server) {
    let Group { mut gm, mut ann, .. } = Group::gather(&server.address).await;
    let load = ["load", "--url", &server.address.clone(), "--token", &gm.token.clone()];
    assert_eq!(with_file(manuals_pack(), &load).out, "GM loads The Harbour, with 4 entries.\n");
    let before = gm.must("table.get", json!({})).await;
    let broken =
        json!({ "type": "gm.load-pack", "data": { "text": manuals_pack().replace("health = 8", "health = -8") } });
    let error = gm.send(broken).await["error"].take();
    assert!(error["reason"] == "BAD_PACK" && error["message"].as_str().unwrap().contains("Line 16"), "{error}");
    assert_eq!(gm.must("table.get", json!({})).await, before);

    server.session.kill();
    server.session.restart();
    server.until_ready().await;
    gm.resume(&server.address).await;
    ann.resume(&server.address).await;
    assert_eq!(names(&gm.must("pack.list", json!({ "search": "EEL P" })).await), ["Eel Priest"]);
    assert_eq!(names(&ann.must("pack.list", json!({})).await)[..3], ["Harpoon", "Oilskin", "Knife"]);
    assert_eq!(ann.send(json!({ "type": "pack.list", "data": { "kind": "foe" } })).await["error"]["reason"], "GM_ONLY");
    let fishing = json!({ "name": "Hagen", "items": [{ "entry": "Eel Priet" }] });
    assert_eq!(
        ann.send(json!({ "type": "character.create", "data": fishing })).await["error"]["reason"],
        "UNKNOWN_ENTRY"
    );
    gm.must("character.add-foes", json!({ "entry": "eel-priest", "hidden": true })).await;
    ann.must("table.history", json!({})).await;
    assert!(!["Eel Priest", "eel-priest", "Net Brings", "Ghoul"].iter().any(|secret| ann.heard().contains(secret)));

    let shown = gm.must("character.update", json!({ "character": "Eel Priest", "hidden": false })).await;
    ann.reach(&shown).await;
    assert!(ann.heard().contains("Eel Priest") && !ann.heard().contains("Bite"));
}

async fn a_large_pack_stays_out_of_snapshots(server: Server) {
    let Group { mut gm, ann, .. } = Group::gather(&server.address).await;
    let item = |number| format!("[[items]]\nname = 'Relic {number}'\ntext = '{}'\n", "dust ".repeat(700));
    let pack = format!("name = 'Attic'\n{}", (0..350).map(item).collect::<String>());
    assert!(pack.len() > 1 << 20);
    assert_ne!(with_file(&pack, &["load", "--url", &server.address, "--token", &ann.token]).code, 0);
    assert_eq!(with_file(&pack, &["load", "--url", &server.address, "--token", &gm.token]).code, 0);
    assert!(gm.must("table.get", json!({})).await.to_string().len() < 5000);

    let first = gm.must("pack.list", json!({ "search": "relic" })).await;
    let last = gm.must("pack.list", json!({ "search": "relic", "pageToken": "300" })).await;
    assert_eq!(
        (names(&first).len(), &first["nextPageToken"], names(&last).len(), &last["nextPageToken"]),
        (100, &json!("100"), 50, &json!(""))
    );
    gm.must(
        "character.create",
        json!({ "name": "Hagen", "items": [{ "entry": "relic 349" }, { "entry": "relic-0" }] }),
    )
    .await;
}

#[tokio::test]
async fn a_table_that_is_full_takes_no_more_and_plays_on() {
    let server = Server::start(Arrangement::Embedded, &[]);
    let Group { mut gm, .. } = Group::gather(&server.address).await;
    // 9.7 MiB each, where 28 fit.
    let load = |name: &str, token: &str| {
        let item = |number| format!("[[items]]\nname = '{name} {number}'\ntext = '{}'\n", "dust ".repeat(700));
        let pack = format!("name = '{name}'\n{}", (0..2900).map(item).collect::<String>());
        with_file(pack, &["load", "--url", &server.address, "--token", token])
    };
    assert_eq!([load("Attic", &gm.token).code, load("Cellar", &gm.token).code], [0, 0]);
    let before = gm.must("table.get", json!({})).await;
    let refused = load("Crypt", &gm.token);
    assert!(refused.code != 0 && refused.err.contains("A table holds 28 MiB."), "{}", refused.err);
    assert_eq!(gm.must("table.get", json!({})).await, before);
    gm.must("character.create", json!({ "name": "Hagen", "items": [{ "entry": "cellar-7" }] })).await;
}
