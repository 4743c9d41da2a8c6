//! A file in the wrong place is answered with what it is and where it goes.

use std::fs;

use serde_json::json;

use super::{gcs_sheet, upload};
use crate::support::{harness::Harness, repository, run_on_file};

struct Sample {
    kind: &'static str,
    bytes: Vec<u8>,
    /// What the sentence must say of it, in English and in German.
    words: [[&'static str; 2]; 2],
}

fn samples() -> Vec<Sample> {
    let released = |name: &str| fs::read(repository("tests/promises/0.1.0").join(name)).unwrap();
    let sample = |kind, bytes: &[u8], en, de| Sample { kind, bytes: bytes.to_vec(), words: [en, de] };
    let actor = br#"{"name":"Ray","type":"character","system":{},"items":[]}"#;
    let roll_table = br#"{"name":"A","results":[{"range":[1,1],"text":"a"}],"flags":{}}"#;
    let (load, laden, import, importieren) =
        ("Load pack", "Paket laden", "Import a character", "Charakter importieren");
    vec![
        sample("pack", &released("files/pack.toml"), ["content pack", load], ["Inhaltspaket", laden]),
        sample("pack", br#"{"name":"P","items":[{"name":"A"}]}"#, ["content pack", load], ["Inhaltspaket", laden]),
        sample(
            "character",
            &released("files/character.json"),
            ["character file", import],
            ["Charakterdatei", importieren],
        ),
        sample("gcs-sheet", gcs_sheet().to_string().as_bytes(), ["GCS", "fright checks"], ["GCS", "Schreckproben"]),
        sample("roll-table", roll_table, ["RollTable", load], ["Würfeltabelle", laden]),
        sample("foundry-document", actor, ["no RollTable", load], ["keine Würfeltabelle", laden]),
        sample("csv", b"W6;Text\n1-3;S\xe4bel\n4-6;Axt\n", ["CSV", load], ["CSV", laden]),
        sample("workbook", b"PK\x03\x04\x14\0", ["workbook", "saved as CSV"], ["Mappe", "als CSV"]),
        sample("picture", b"\x89PNG\r\n\x1a\n", ["picture", "handout"], ["Bild", "Handout"]),
        sample(
            "table-archive",
            &released("fright.table"),
            ["whole table", "table import"],
            ["ganzen Tisches", "table import"],
        ),
        sample("log", &released("files/log.jsonl"), ["log", "verify"], ["Protokoll", "verify"]),
        sample("scenario", &released("files/scenario.toml"), ["scenario", "play"], ["Szenario", "play"]),
    ]
}

#[track_caller]
fn assert_one_sentence(text: &str, words: &[&str]) {
    assert!(words.iter().all(|word| text.contains(word)) && text.ends_with('.') && !text.contains(". "), "{text}");
}

#[tokio::test]
async fn a_table_answers_in_its_language() {
    let places = [
        ("gm.load-pack", "BAD_PACK", &["pack", "csv", "roll-table"][..]),
        ("character.import", "BAD_FILE", &["character"]),
    ];
    for (index, language) in ["en", "de"].into_iter().enumerate() {
        let mut table = Harness::new(1, json!({ "game": "year-zero", "language": language })).await;
        for (verb, reason, taken) in places {
            for Sample { kind, bytes, words } in samples().into_iter().filter(|it| !taken.contains(&it.kind)) {
                let refusal = table.send(0, verb, upload(bytes), json!({})).await.unwrap_err();
                assert_eq!([&refusal.reason, &refusal.metadata["kind"]], [reason, kind]);
                assert_one_sentence(&refusal.localized_message(), &words[index]);
            }
        }

        for (verb, file) in [("gm.load-pack", &samples()[0]), ("character.import", &samples()[2])] {
            let refusal = table.send(0, verb, upload(&file.bytes), json!({})).await.unwrap_err();
            assert_eq!(refusal.reason, "WRONG_GAME");
            assert_one_sentence(&refusal.localized_message(), &["Phase Six", file.words[index][1]]);
        }
    }
}

#[test]
fn so_does_each_command_that_takes_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("unused");
    let unused = path.to_str().unwrap();
    let places: [(&[&str], &[&str], &[&str]); 6] = [
        (&["pack", "check"], &[], &["pack"]),
        (&["pack", "import"], &["--output", unused], &["csv", "roll-table"]),
        (&["table", "import"], &["--data", unused], &["table-archive"]),
        (&["verify"], &[], &["log"]),
        (&["play"], &[], &["scenario"]),
        (&["simulate"], &[], &[]),
    ];

    for (command, flags, taken) in places {
        for Sample { bytes, words, .. } in samples().into_iter().filter(|it| !taken.contains(&it.kind)) {
            let ran = run_on_file(command, bytes, flags);
            assert_eq!(ran.code, 2, "{command:?}: {}", ran.err);
            assert_one_sentence(ran.err.trim_end(), &words[0]);
        }
    }
    assert!(!path.exists());
}
