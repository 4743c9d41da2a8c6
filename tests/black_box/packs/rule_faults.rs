//! What is wrong with a rule is a fault with its line. The manual's examples have none.

use std::fs;

use super::loading::{faults, with_file};
use crate::support::repository;

/// Checks a pack whose fifth line is one rule of a foe or a condition.
fn faults_of(section: &str, rule: &str) -> Vec<(usize, String)> {
    faults(format!("name = \"Faulty\"\n[[{section}]]\nname = \"Webbed\"\nrules = [\n{rule},\n]\n"))
}

#[test]
fn a_misspelt_word_is_a_fault_with_its_line() {
    for (rule, words) in [
        (r#"{ on = "woundet", effect.heals = "1" }"#, "not \"woundet\""),
        (r#"{ modifiers.strenght = 1 }"#, "Did you mean \"strength\""),
        (r#"{ when = ["roll:curage"], dice = 1 }"#, "Did you mean \"courage\""),
        (r#"{ when = ["self:bleding"], dice = 1 }"#, "spelled \"bleeding\""),
        (r#"{ when = ["other:webed"], dice = 1 }"#, "spelled \"webbed\""),
        (r#"{ when = ["self:strenght"], dice = 1 }"#, "tested as \"roll:strength\""),
        (r#"{ when = ["target:undead"], dice = 1 }"#, "must be self:"),
        (r#"{ forbids = ["moove"] }"#, "Did you mean \"move\""),
        (r#"{ attribute = "logik" }"#, "Did you mean \"logic\""),
        (r#"{ on = "use", effect.conditions.webed = 1 }"#, "Did you mean \"webbed\""),
        (r#"{ on = "use", effect.cures = ["poisond"] }"#, "Did you mean \"poisoned\""),
        (r#"{ on = "use", effect.adjust.helth = "1" }"#, "Did you mean \"health\""),
        (r#"{ on = "use", effect.heals = "@strenght" }"#, "Did you mean \"strength\""),
        (r#"{ on = "use", effect.check = { trait = "endurence", failed.stress = 1 } }"#, "Did you mean \"endurance\""),
        (r#"{ on = "use", effect.summon = "gool" }"#, "\"gool\" is not exactly one entry"),
        (r#"{ on = "use", effect.give = "roap" }"#, "\"roap\" is not exactly one entry"),
        (r#"{ on = "use", effect.table = "tiks" }"#, "\"tiks\" is not exactly one entry"),
    ] {
        let found = faults_of("conditions", rule);
        assert!(matches!(&found[..], [(5, message)] if message.contains(words)), "{rule}: {found:?}");
    }
}

#[test]
fn a_field_that_would_be_ignored_is_a_fault() {
    for (section, rule, words) in [
        ("foes", r#"{ when = ["scene:night"] }"#, "it does nothing"),
        ("foes", r#"{ on = "hit" }"#, "it does nothing"),
        ("foes", r#"{ effect.heals = "1" }"#, "need on"),
        ("foes", r#"{ takes = 50, once = "round" }"#, "need on"),
        ("foes", r#"{ on = "hit", dice = 1, effect.heals = "1" }"#, "a rule of its own"),
        ("foes", r#"{ on = "time", effect.heals = "1" }"#, "go together"),
        ("foes", r#"{ on = "ended", effect.heals = "1" }"#, "only a condition's time"),
        ("foes", r#"{ on = "turn-end", when = ["source:fire"], effect.heals = "1" }"#, "can never hold"),
        ("foes", r#"{ when = ["self:attack"], dice = 1 }"#, "tested as \"roll:attack\""),
        ("foes", r#"{ when = ["source:courage"], dice = 1 }"#, "tested as \"roll:courage\""),
        ("foes", r#"{ when = ["roll:aim"], dice = 1 }"#, "can never hold"),
        ("foes", r#"{ pushes = 1 }"#, "no use for pushes"),
        ("foes", r#"{ on = "use", effect.panic = true }"#, "no use for panic"),
        ("foes", r#"{ when = ["roll:failure"], dice = 1 }"#, "can never hold"),
        ("foes", r#"{ on = "turn-end", effect = { to = "other", stress = 1 } }"#, "no other character"),
        ("foes", r#"{ on = "turn-end", effect.heals = "@wounds" }"#, "\"wounds\""),
        ("foes", r#"{ on = "wounded", effect.attack = { name = "Tail", dice = 2 } }"#, "own bearer"),
        ("foes", r#"{ on = "use", effect.modifiers.logic = "1" }"#, "they need lasts"),
        ("foes", r#"{ on = "use", effect = { stress = 1, lasts.hours = 1 } }"#, "has neither"),
        ("foes", r#"{ on = "use", effect = { stress = 1, within = "3" } }"#, "it goes with to"),
        ("foes", r#"{ when = ["other:player"], modifiers.protection = 1 }"#, "only what is rolled"),
        ("foes", r#"{ incoming = true, dice = 1, rerollOnes = true }"#, "in another rule"),
        ("foes", r#"{ perLevel = true, dice = 1 }"#, "only a condition has levels"),
        ("conditions", r#"{ perLevel = true, takes = 50 }"#, "it goes with modifiers"),
    ] {
        let found = faults_of(section, rule);
        assert!(matches!(&found[..], [(5, message)] if message.contains(words)), "{rule}: {found:?}");
    }
}

#[test]
fn a_tag_that_nothing_carries_is_a_warning() {
    let pack = "name = \"Odd\"\n[[foes]]\nname = \"Elf\"\nrules = [{ takes = 200, when = [\"source:rowan\"] }]\n";
    let warning = "Warning, line 4: Nothing in this pack or the starter pack carries the tag \"rowan\".";
    assert_eq!(with_file(pack, &["check"]).out, format!("Odd is sound: foes 1.\n{warning}\n"));

    let with_rowan = format!("{pack}[[weapons]]\nname = \"Switch\"\nis = [\"Rowan\"]\n");
    assert_eq!(with_file(with_rowan, &["check"]).out, "Odd is sound: weapons 1, foes 1.\n");
}

#[test]
fn a_tag_that_the_server_gives_counts_only_where_it_is_given() {
    let warns = |fact| {
        let pack =
            format!("name = \"Odd\"\n[[foes]]\nname = \"Elf\"\nrules = [{{ takes = 200, when = [\"{fact}\"] }}]\n");
        with_file(pack, &["check"]).out.contains("Warning, line 4")
    };
    assert_eq!(["source:spell", "self:spell", "other:npc", "source:npc"].map(warns), [false, true, false, true]);
}

#[test]
fn a_field_of_another_game_is_a_fault_at_its_own_line() {
    let second_rule = "rules = [\n{ dice = 1 },\n{ pushes = 1 },\n]\n";
    for (start, line) in [("", 4), ("[[foes]]\nname = \"Elf\"\n", 6), ("[[weapons]]\nname = \"Switch\"\n", 6)] {
        let found = faults(format!("name = \"Odd\"\n{start}{second_rule}"));
        assert_eq!(found, [(line, "phase-six has no use for pushes.".to_owned())], "{start}");
    }
}

#[test]
fn the_pack_of_the_moor_is_sound() {
    let ran = with_file(fs::read(repository("docs/examples/things-on-the-moor.toml")).unwrap(), &["check"]);
    assert_eq!(ran.out, "Things on the Moor is sound: modifications 1, foes 3, tables 1, conditions 2.\n");
}

/// `tests/scenarios/rules-as-data/manual` plays that file.
#[test]
fn the_manual_teaches_by_the_pack_that_the_scenarios_play() {
    let read = |path| fs::read_to_string(repository(path)).unwrap();
    let (manual, pack) = (read("docs/packs.md"), read("docs/examples/the-mill.toml"));
    let lesson = manual.split_once("\n## Writing rules\n").unwrap().1.split("\n## ").next().unwrap();
    let examples: Vec<_> = lesson.split("```toml\n").skip(1).map(|it| it.split("```").next().unwrap()).collect();
    assert_eq!(examples.join("\n"), pack);
    assert!(!with_file(pack, &["check"]).out.contains("Warning"));
}
