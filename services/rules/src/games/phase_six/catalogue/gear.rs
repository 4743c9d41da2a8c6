//! The publisher's weapons, modifications, armour and items.

use serde_json::{Value, json};

use super::draft::{Draft, FIGURES_ARE_TEXT, Field, Field::*, number};
use super::words::{CONDITIONS, Terms, WEAPON_VALUES, find};

const MODES: Terms = &[
    ("melee", &["Hand to Hand", "Nahkampf"]),
    ("single-shot", &["Single shot", "Einzelschuss"]),
    ("burst", &["Burst mode", "Burst", "Feuerstoß"]),
    ("throw", &["Throwing", "Werfen"]),
];

/// What a section says of all that is in it.
const CLASSES: Terms = &[
    ("blunt", &["Blunt Weapons", "Hiebwaffen"]),
    ("bow", &["Bows", "Bögen", "Slings", "Schleudern"]),
    ("heavy", &["Heavy armour", "Heavy armor", "Schwere Rüstung"]),
    ("shield", &["Shield", "Shields", "Schild", "Schilde"]),
];

const PROTECTION: Terms = &[
    ("normal", &["N"]),
    ("critical", &["C", "K"]),
    ("sticky", &["H"]),
    ("bleeding", &["B"]),
    ("poison", &["P", "G"]),
    ("fire", &["F"]),
    ("reflective", &["R"]),
    ("shock", &["S"]),
];

const ITEM_VALUES: Terms = &[
    ("price", &["price"]),
    ("weight", &["weight"]),
    ("concealment", &["concealment"]),
    ("encumbrance", &["encumbrance"]),
    ("charges", &["charges"]),
];

const FIRST_AID: [&str; 2] = ["enables the use of first aid", "ermöglicht die anwendung von erster hilfe"];

pub(crate) fn weapon_value(label: &str, value: &str) -> Option<(Field, Value)> {
    let condition = || find(CONDITIONS, label).map(|key| Nested("conditions", key));
    find(WEAPON_VALUES, label).map(Plain).or_else(condition).zip(number(value))
}

fn item_value(label: &str, value: &str) -> Option<(Field, Value)> {
    find(ITEM_VALUES, label).map(Plain).zip(number(value))
}

fn classify(draft: &mut Draft) -> Option<&'static str> {
    let section = &draft.entry.section;
    find(CLASSES, section).inspect(|class| draft.set(Plain(class), true, section))
}

pub(crate) fn weapon(draft: &mut Draft) {
    let entry = draft.entry;
    draft.set(Plain("type"), entry.section.as_str(), &entry.section);
    classify(draft);
    for mode in &entry.small {
        match find(MODES, mode) {
            Some(key) => draft.set(List("modes"), key, mode),
            None => draft.keep_as_text(mode),
        }
    }

    // With no mode at all it would be a weapon for blows.
    let holds_rounds = entry.rows.iter().any(|(label, _)| find(WEAPON_VALUES, label) == Some("capacity"));
    if holds_rounds && !entry.small.iter().any(|mode| find(MODES, mode).is_some()) {
        draft.set(List("modes"), "single-shot", "");
        draft.remark("it holds rounds and has no known attack mode, so it fires single shots", "");
    }
    draft.read_rows(|_, label, value| weapon_value(label, value));
}

pub(crate) fn modification(draft: &mut Draft) {
    draft.read_rows(|_, label, value| weapon_value(label, value));
}

pub(crate) fn armour(draft: &mut Draft) {
    if classify(draft) == Some("shield") {
        draft.remark("a shield has no cover value; give armour.cover when you take it", "");
    }

    for (label, value) in &draft.entry.rows {
        if label != "protection" {
            draft.take_row(label, value, item_value(label, value));
            continue;
        }
        for letter in value.split_whitespace() {
            draft.take_row(label, letter, find(PROTECTION, letter).map(|unit| (List("protection"), unit.into())));
        }
    }
}

pub(crate) fn item(draft: &mut Draft) {
    let text = draft.text.to_lowercase();
    if FIRST_AID.iter().any(|phrase| text.starts_with(phrase)) {
        draft.set(Plain("firstAid"), json!({}), "");
    }
    if text.contains(|c: char| c.is_ascii_digit()) {
        draft.remark(FIGURES_ARE_TEXT, "");
    }
    draft.read_rows(|_, label, value| match label {
        "rarity" => Some((List("tags"), value.into())),
        _ => item_value(label, value),
    });
}
