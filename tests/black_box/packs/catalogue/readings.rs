//! Our readings of the catalogue's mechanics. Those tests that apply them need the publisher's files.

use std::fs;

use serde_json::{Value, json};

use super::table::{LANGUAGES, acting, list, publishers_folder};
use super::{imported, own_copy};
use crate::support::run;

const REWORDED: &str = "not worded as it was";

fn entry<'p>(pack: &'p Value, section: &str, name: &str) -> &'p Value {
    list(&pack[section]).find(|it| it["name"] == name).unwrap_or_else(|| panic!("there is no {name}"))
}

/// The names of the entries that have a remark with these words in its cause.
fn remarked<'r>(report: &'r Value, words: &str) -> Vec<&'r str> {
    let remarks = list(&report["unstructured"]).filter(|it| it["cause"].as_str().unwrap().contains(words));
    remarks.map(|it| it["name"].as_str().unwrap()).collect()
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
fn the_hash_follows_the_words_and_not_the_layout() {
    let hash_with = |old: &str, new: &str| {
        let folder = own_copy();
        let file = folder.path().join("spells_harbour_en.tex");
        let spells = fs::read_to_string(&file).unwrap().replace("{Fog}", "{Fireball}");
        let (before, after) = spells.split_at(spells.find("{Fireball}").unwrap());
        assert!(after.contains(old));
        fs::write(&file, [before, &after.replacen(old, new, 1)].concat()).unwrap();

        let (report, _) = imported(folder.path(), "harbour", "en");
        list(&report["unstructured"]).find(|it| it["cause"].as_str().unwrap().contains(REWORDED)).unwrap()["detail"]
            .clone()
    };

    let hash = hash_with("", "");
    assert_eq!(hash_with(" boats", "  \r\n\\textit{boats}"), hash);
    assert_ne!(hash_with(" boats", " smoke"), hash);
    assert_ne!(hash_with("minutes", "hours"), hash);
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
        fs::write(folder.path().join("spells_phasesix_en.tex"), [before, &after.replacen(old, new, 1)].concat())
            .unwrap();
        let (report, pack) = imported(folder.path(), "phasesix", "en");
        assert_eq!(remarked(&report, REWORDED), Vec::from_iter(is_reworded.then_some("Fireball")), "{new}");
        assert_eq!(entry(&pack, "spells", "Fireball").get("rules").is_none(), is_reworded, "{new}");

        // The folder has no foes.
        assert_eq!(remarked(&report, "bring a foe"), ["Awaken zombie"]);
    }
}
