//! How `play` reads a scenario and reports on it.

use std::fs;

use crate::support::{Ran, repository, run_on_file};

fn play(bytes: impl AsRef<[u8]>) -> Ran {
    run_on_file(&["play"], bytes, &[])
}

const ROLL: &str = "title = \"Würfel\"\n[[steps]]\ndo = \"roll.formula\"\ndata = { formula = \"2d6\" }\n";

#[test]
fn a_failed_scenario_shows_expected_beside_actual() {
    for (rest, code, shown) in [
        ("faces = [3, 4]\nexpect.roll.total = 8", 1, "expect.roll.total: expected 8, actual 7"),
        ("faces = [3, 4]\nexpect.roll.totl = 7", 1, "expect.roll.totl: expected 7, actual none"),
        ("faces = [3, 4]\nrefused = \"GM_ONLY\"", 1, "expected refusal GM_ONLY, actual no refusal"),
        ("faces = [3]", 1, "expected no refusal, actual refusal TOO_FEW_FACES"),
        ("", 1, "give its faces"),
        ("faces = [3, 4]\nexpcet.roll.total = 8", 2, "line 6"),
        ("seat = \"Nobody\"", 2, "no seat Nobody"),
    ] {
        let ran = play(format!("{ROLL}{rest}"));
        assert!(ran.code == code && (ran.out.clone() + &ran.err).contains(shown), "{rest}: {}{}", ran.out, ran.err);
    }
}

#[test]
fn a_scenario_loads_as_people_save_it() {
    let text = format!("{ROLL}faces = [3, 4]\n");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for bytes in [marked.clone().into(), utf16(&marked, u16::to_le_bytes), utf16(&text, u16::to_be_bytes)] {
        let ran = play(bytes);
        assert!(ran.code == 0 && ran.out.starts_with("Würfel"), "{}", ran.err);
    }
    let latin = play(text.chars().map(|c| c as u8).collect::<Vec<_>>());
    assert!(latin.code == 2 && latin.err.contains("save it as UTF-8"));
}

#[test]
fn the_narration_names_who_rolls_what_hinders_and_what_a_choice_comes_to() {
    let text = |file: &str| fs::read_to_string(repository("tests/scenarios").join(file)).unwrap();
    for (file, said) in [
        ("year-zero/travel/weather.toml", "Dreadtable rolls 1d6 (“the weather”)"),
        ("phase-six/conditions/classic-unconscious.toml", "Hagen cannot act: Unconscious."),
        ("fright/results/a-table-of-your-own.toml", "You sway. (harm 2, fatigue 3, a lasting trait worth 1)"),
    ] {
        let told = play(text(file)).out;
        assert!(told.contains(said), "{told}");
    }
    // Evasion 2, against 5 and the two hits.
    let labels = r#"labels = ["Dodge (2 dice at 7+)", "Parry with the shield", "Do not react"], kind = "reaction""#;
    let ran = play(text("phase-six/combat/dodge.toml").replacen(r#"kind = "reaction""#, labels, 1));
    assert_eq!(ran.code, 0, "{}", ran.out);
}
