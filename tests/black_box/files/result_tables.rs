//! `pack import` and `pack load` with a CSV file or a Foundry RollTable.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Arrangement, Group, Ran, Server, repository, run, run_on_file};

const CSV: &str = "Roll,Result\n4-5,\"Still, and pale.\"\n6,Die Zähne klappern – hörbar.\n7-12,You run.\n13-39,You fall.\n40+,Dark.\n";

fn run_import(bytes: impl AsRef<[u8]>, flags: &[&str]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("pack.toml");
    let ran =
        run_on_file(&["pack", "import"], bytes, &[&["--json", "--output", output.to_str().unwrap()], flags].concat());
    assert_eq!(output.exists(), ran.code == 0, "{}", ran.err);
    ran
}

fn import(bytes: impl AsRef<[u8]>) -> Value {
    let ran = run_import(bytes, &[]);
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{}", ran.err))
}

/// Such as `1d6; 1 Rain; 4 Fog`.
fn outline(imported: &Value) -> String {
    let table = &imported["table"];
    let rows =
        table["rows"].as_array().unwrap().iter().map(|it| format!("; {} {}", it["from"], it["text"].as_str().unwrap()));
    table["formula"].as_str().unwrap().to_owned() + &String::from_iter(rows)
}

#[test]
fn a_table_reads_the_same_however_a_spreadsheet_saves_it() {
    let with = |separator: &str| CSV.replace(',', separator).replace(&format!("Still{separator}"), "Still,");
    let utf16 = format!("\u{feff}{}", with("\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows_1252 = with(";").chars().map(|c| if c == '–' { 0x96 } else { c as u8 }).collect();
    let texts = [
        CSV.to_owned(),
        format!("\u{feff}sep=;\r\n{}", with(";").replace('\n', "\r\n")),
        CSV.replace('\n', "\r"),
        format!("Frights of 1926,\n,\n{}", CSV.replace('\n', ",\n,,\n\n")),
        CSV.replace("Roll,Result\n", ""),
        CSV.replace("7-12", "Roll,Result\n7-12") + "From page 12,\n",
        CSV.replace("4-5", "4 – 5").replace("7-12", "7 to 12").replace("40+", "40 or more"),
        CSV.replace("4-5", "\"4, 5\"").replace("7-12", "'7-12").replace("6,", "6.0,"),
        CSV.replace("4-5", "5-Apr").replace("7-12", "12-Jul"),
        with(";").replace("4-5", "04. Mai").replace("7-12", "07.12.2026"),
        CSV.replace("4-5", "2026-04-05").replace("7-12", "7/12/26"),
        CSV.replace("Roll", "From,To").replace('-', ",").replace("6,", "6,6,").replace("40+", "40,"),
        CSV.replace("\"Still, and pale.\"", "Still, and pale.").replace("You run.", "You\n,run."),
        CSV.lines().enumerate().map(|(index, line)| format!("{index},{line}\n")).skip(1).collect(),
        Vec::from_iter(CSV.lines().skip(1)).into_iter().rev().map(|line| format!(",{line}\n")).collect(),
    ];

    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16, windows_1252]) {
        let expected = "3d6; 4 Still, and pale.; 6 Die Zähne klappern – hörbar.; 7 You run.; 13 You fall.; 40 Dark.";
        assert_eq!(outline(&import(&bytes)), expected, "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn the_dice_come_from_the_header_or_from_the_rows() {
    let manual = fs::read_to_string(repository("docs/packs.md")).unwrap();
    let manuals = manual.split("```csv\n").nth(1).unwrap().split("```").next().unwrap();
    for (file, expected) in [
        (manuals, "2d6; 2 The candles gutter.; 7 A dog howls, and stops.; 8 Something knocks."),
        ("Wurf (W20);Text\n1-10;a\n11+;b", "W20; 1 a; 11 b"),
        ("01-50,a\n51-00,b", "1d100; 1 a; 51 b"),
        ("01-99,a\n0,b", "1d100; 1 a; 100 b"),
        ("3-10,a\n11-18,b", "3d6; 3 a; 11 b"),
        ("11-36,a\n41-66,b", "d66; 11 a; 41 b"),
        ("1-36,a\n37-66,b", "1d(66); 1 a; 37 b"),
        ("-2--1,a\n0-3,b", "1d6-3; -2 a; 0 b"),
        ("Text,Roll\na,1\nb,2", "1d2; 1 a; 2 b"),
        ("1,Rats,They bite.\n2,Bats,", "1d2; 1 Rats – They bite.; 2 Bats"),
    ] {
        assert_eq!(outline(&import(file)), expected);
    }

    let remarks = import(CSV.replace("4-5", "5-Apr") + "See page 12.")["remarks"].to_string();
    for words in ["the table has 3d6", "Line 2: the date “5-Apr” was read as the range 4-5", "Line 7 is no row"] {
        assert!(remarks.contains(words), "{remarks}");
    }
}

#[test]
fn a_slip_is_refused_with_its_line() {
    let too_many = String::from_iter((1..=201).map(|total| format!("{total},a\n")));
    for (file, flags, cause) in [
        (CSV.replace("7-12", "\n\n8-12"), &[][..], "Line 6 begins at 8, so no row has 7."),
        (CSV.replace("7-12", "6-12"), &[], "Line 4 and line 3 both have 6."),
        (CSV.replace("7-12", "seven"), &[], "Line 4: “seven” is no roll"),
        (CSV.replace("4-5", "4 or so"), &[], "Line 2: “4 or so” is no roll"),
        (CSV.replace("40+", "40ish"), &[], "Line 6: “40ish” is no roll"),
        (CSV.replace("You run.", ""), &[], "Line 4: the roll 7-12 has no text."),
        (CSV.replace("4-5", "46117"), &[], "Line 2: the spreadsheet has turned a range into the date “46117”."),
        (CSV.replace("7-12", "1-Jul"), &[], "into the date “1-Jul”."),
        (CSV.replace("You run.", "\"You run."), &[], "Line 4 opens a quotation mark"),
        (CSV.replace("Dark.", &"a".repeat(1001)), &[], "Line 6: a row's text has at most 1000"),
        (too_many, &[], "200 rows"),
        ("Roll,Result\n".to_owned(), &[], "no result table"),
        (CSV.to_owned(), &["--formula", "3d6 fish"], "“3d6 fish” cannot be rolled"),
        (CSV.to_owned(), &["--replaces", "feer"], "Did you mean \"fear\""),
        (r#"{"results":[{"range":[3,1]}]}"#.to_owned(), &[], "Row 1 has no range"),
        (r#"{"results":[{"ra"#.to_owned(), &[], "The RollTable cannot be read"),
    ] {
        let ran = run_import(file, flags);
        assert!(ran.code == 2 && ran.err.contains(cause), "{cause}: {}", ran.err);
    }
}

#[test]
fn a_roll_table_of_each_version_reads_the_same() {
    let html = "<p>A <b>cr</b>ow &amp; [[/r 1d4]]</p><p>@UUID[Actor.x]{rats}.</p><style>p{}</style>";
    let versions = [
        json!([{ "type": 0, "text": html, "range": [1, 2] }, { "type": 1, "text": "Ghoul", "collection": "Actor", "resultId": "x", "range": [3, 6] }]),
        json!([{ "type": "pack", "text": "Ghoul", "documentCollection": "a.b", "range": [3, 6] }, { "type": "text", "text": html, "range": [1, 2] }]),
        json!([{ "type": "text", "name": "", "description": html, "range": [1, 2] }, { "type": "document", "name": "Ghoul", "documentUuid": "Actor.x", "range": [3, 6] }]),
        json!([{ "text": html, "weight": 2 }, { "name": "Ghoul", "text": "Ghoul", "range": [], "weight": 4 }]),
    ];
    for results in versions {
        let imported = import(json!({ "name": "Omens", "results": results }).to_string());
        assert_eq!(outline(&imported), "1d6; 1 A crow & 1d4 rats.; 3 Ghoul");
        assert_eq!(imported["table"]["name"], "Omens");
    }
}

#[test]
fn a_roll_table_gives_what_foundry_would_draw() {
    let table = |formula: &str, rows: &[(i32, i32, &str)]| {
        let row = |(low, high, text): &(i32, i32, &str)| json!({ "range": [low, high], "text": text });
        outline(&import(json!({ "formula": formula, "results": Value::from_iter(rows.iter().map(row)) }).to_string()))
    };
    assert_eq!(table("1d8", &[(1, 4, "a"), (3, 5, "b"), (8, 8, "c")]), "1d8; 1 a; 3 a + b; 5 b; 6 Roll again.; 8 c");
    assert_eq!(table("10*1d6+1d6", &[(11, 16, "a"), (21, 66, "b")]), "10*1d6+1d6; 11 a; 21 b");
    assert_eq!(table("1d66", &[(1, 66, "a")]), "1d(66); 1 a");

    let link = json!({ "results": [{ "range": [1, 1], "name": "Worse", "documentUuid": "RollTable.x" }] });
    assert!(import(link.to_string())["remarks"].to_string().contains("“Worse” links to another table"));
}

#[tokio::test]
async fn the_books_table_reaches_a_fright_check_in_any_game() {
    let server = Server::start(Arrangement::Embedded, &[]);
    let folder = tempfile::tempdir().unwrap();
    let [csv, pack] = ["Book.csv", "book.toml"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    fs::write(&csv, CSV).unwrap();
    assert_eq!(run(&["pack", "import", &csv, "--replaces", "fear", "--output", &pack]).code, 0);

    for (game, file) in
        [("fright", &[&*pack][..]), ("year-zero", &[&pack]), ("phase-six", &[&csv, "--replaces", "Fear"])]
    {
        let Group { mut gm, .. } = Group::gather_for(&server.address, game, json!({ "physicalDice": true })).await;
        let loaded = run(&[&["pack", "load", "--url", &server.address, "--token", &gm.token], file].concat());
        assert!(loaded.out.starts_with("GM loads Book"), "{}", loaded.err);

        // 12 fails by 2, and 6 + 2 is 8.
        gm.must("character.create", json!({ "name": "Ann", "fright": { "will": 10 } })).await;
        let commit = gm.roll("horror.confront", json!({ "fright": { "unreviewed": true } }), &[4, 4, 4, 2, 2, 2]).await;
        assert!(commit["events"].to_string().contains("You run."), "{game}");
    }
}
