//! The publisher's weapons, modifications, armour and items.

use serde_json::{Value, json};

use super::{
    draft::{Draft, FIGURES_ARE_TEXT, number},
    words::{self, CONDITIONS, Terms, WEAPON_VALUES, find},
};

const MODES: Terms = &[
    ("melee", "Hand to Hand|Nahkampf"),
    ("single-shot", "Single shot|Einzelschuss"),
    ("burst", "Burst mode|Burst|Feuerstoß"),
    ("throw", "Throwing|Werfen"),
];

/// What a section says of all that is in it.
const CLASSES: Terms = &[
    ("blunt", "Blunt Weapons|Hiebwaffen"),
    ("bow", "Bows|Bögen|Slings|Schleudern"),
    ("heavy", "Heavy armour|Heavy armor|Schwere Rüstung"),
    ("shield", "Shield|Shields|Schild|Schilde"),
];

const PROTECTION: Terms = &[
    ("normal", "N"),
    ("critical", "C|K"),
    ("sticky", "H"),
    ("bleeding", "B"),
    ("poison", "P|G"),
    ("fire", "F"),
    ("reflective", "R"),
    ("shock", "S"),
];

const ITEM_VALUES: Terms = &[
    ("price", "price"),
    ("weight", "weight"),
    ("concealment", "concealment"),
    ("encumbrance", "encumbrance"),
    ("charges", "charges"),
];

const FIRST_AID: [&str; 2] = ["enables the use of first aid", "ermöglicht die anwendung von erster hilfe"];

pub(crate) fn weapon_value(label: &str, value: &str) -> Option<(String, Value)> {
    let condition = || find(CONDITIONS, label).map(|key| format!("conditions/{key}"));
    find(WEAPON_VALUES, label).map(str::to_owned).or_else(condition).zip(number(value))
}

fn item_value(label: &str, value: &str) -> Option<(String, Value)> {
    find(ITEM_VALUES, label).map(str::to_owned).zip(number(value))
}

fn classify(draft: &mut Draft) -> Option<&'static str> {
    let section = &draft.entry.section;
    find(CLASSES, section).inspect(|class| draft.set(class, true, section))
}

pub(crate) fn weapon(draft: &mut Draft) {
    let entry = draft.entry;
    draft.set("type", entry.section.as_str(), &entry.section);
    classify(draft);
    for mode in &entry.small {
        match find(MODES, mode) {
            Some(key) => draft.set("modes/", key, mode),
            None => draft.keep_as_text(mode),
        }
    }
    // Or it would be a club.
    let holds_rounds = entry.rows.iter().any(|(label, _)| find(WEAPON_VALUES, label) == Some("capacity"));
    if holds_rounds && !entry.small.iter().any(|mode| find(MODES, mode).is_some()) {
        draft.set("modes/", "single-shot", "");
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
    draft.read_rows(|draft, label, value| {
        if label != "protection" {
            return item_value(label, value);
        }
        for letter in value.split_whitespace() {
            match words::find(PROTECTION, letter) {
                Some(unit) => draft.set("protection/", unit, &format!("{label}: {letter}")),
                None => draft.keep_as_text(&format!("{label}: {letter}")),
            }
        }
        Some(Default::default())
    });
}

pub(crate) fn item(draft: &mut Draft) {
    let text = draft.text.to_lowercase();
    if FIRST_AID.iter().any(|phrase| text.starts_with(phrase)) {
        draft.set("firstAid", json!({}), "");
    }
    if text.contains(|c: char| c.is_ascii_digit()) {
        draft.remark(FIGURES_ARE_TEXT, "");
    }
    draft.read_rows(|_, label, value| match label {
        "rarity" => Some(("tags/".to_owned(), value.into())),
        _ => item_value(label, value),
    });
}
