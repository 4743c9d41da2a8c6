//! The publisher's spells and spell templates.

use serde_json::{Value, json};

use super::draft::{DURATION_IS_TEXT, Draft, EFFECT_IS_TEXT, Field, Field::*, number};
use super::words::{Terms, find};

const SPELL_VALUES: Terms = &[
    ("points", &["spell_points"]),
    ("arcana", &["arcana_cost", "Arcana", "Arkana"]),
    ("power", &["Power", "Stärke"]),
    ("range", &["Range", "Reichweite"]),
    ("actions", &["Actions", "Aktionen"]),
];

const SCHOOLS: Terms = &[
    ("damage", &["Damage", "Schaden"]),
    ("control", &["Control", "Kontrolle"]),
    ("transmutation", &["Transmutation"]),
    ("healing", &["Healing", "Heilung"]),
    ("illusion", &["Illusion"]),
    ("divination", &["Divination", "Weissagung"]),
    ("abjuration", &["Abjuration", "Revocation", "Widerrufung"]),
    ("conjuration", &["Conjuration", "Summoning", "Beschwörung"]),
    ("enchantment", &["Enchantment", "Verzauberung"]),
];

const UNITS: Terms = &[
    ("seconds", &["seconds", "Sekunden"]),
    ("actions", &["actions", "Aktionen"]),
    ("rounds", &["rounds", "Runden"]),
    ("minutes", &["minutes", "Minuten"]),
    ("hours", &["hours", "Stunden"]),
    ("days", &["days", "Tage"]),
    ("weeks", &["weeks", "Wochen"]),
    ("months", &["months", "Monate"]),
    ("years", &["years", "Jahre"]),
];

const ANSWERS: Terms = &[("yes", &["Yes", "Ja", "True"]), ("no", &["No", "Nein", "False"])];
const POWERFUL_SPELL: Terms = &[("classicPoints", &["Powerful Spell", "Kraftvoller Zauber"])];

/// The terms for the two values of a formula, the longer first. Each is replaced by a capital in lower-case text.
const VARIABLES: [(&str, &str); 6] = [
    ("spell power", "P"),
    ("zauberstärke", "P"),
    ("power", "P"),
    ("stärke", "P"),
    ("magic level", "M"),
    ("magieniveau", "M"),
];

fn abbreviated(text: &str) -> String {
    VARIABLES.iter().fold(text.to_lowercase(), |text, (term, letter)| text.replace(term, letter))
}

/// "P*2 d6" is `(@power*2)d6`.
fn formula(abbreviated: &str) -> Option<String> {
    let text = abbreviated.replace('w', "d");
    let (count, die) = text.rsplit_once(" d").map_or((&text[..], None), |(count, sides)| (count, Some(sides)));
    let is_arithmetic = |text: &str| !text.is_empty() && text.chars().all(|c| "0123456789+-*/()PMd".contains(c));
    let whole = die.map_or(count.to_owned(), |sides| format!("({count})d{sides}"));
    is_arithmetic(&whole).then(|| whole.replace('M', "@magicLevel").replace('P', "@power"))
}

fn value(label: &str, value: &str) -> Option<(Field, Value)> {
    Some(match label {
        "type" => (Plain("school"), find(SCHOOLS, value)?.into()),
        "variant" => (Plain("element"), value.into()),
        "shape" => (Plain("shape"), value.into()),
        "concentration" => (Plain("concentration"), (find(ANSWERS, value)? == "yes").into()),
        _ => (Plain(find(SPELL_VALUES, label)?), number(value)?),
    })
}

fn duration(draft: &mut Draft, text: &str) -> Value {
    let counted = text.rsplit_once(' ').and_then(|(amount, unit)| formula(&abbreviated(amount)).zip(find(UNITS, unit)));
    counted.map(|(amount, unit)| json!({ "amount": amount, "unit": unit })).unwrap_or_else(|| {
        draft.remark(DURATION_IS_TEXT, text);
        json!({ "text": text })
    })
}

/// Only where the text opens by saying that the caster heals so many wounds, and has no other figure.
fn healing(text: &str) -> Option<String> {
    let text = abbreviated(text);
    let rest = ["the caster heals ", "der zaubernde heilt "].iter().find_map(|opening| text.strip_prefix(opening))?;
    let words: Vec<&str> = rest.split_whitespace().collect();
    let is_figure = |word: &str| word.contains(|c: char| c.is_ascii_digit() || c.is_ascii_uppercase());
    let counted = words.windows(2).find(|pair| ["wounds", "wunden"].contains(&pair[1].trim_end_matches('.')))?;
    formula(counted[0]).filter(|_| words.iter().filter(|word| is_figure(word)).count() == 1)
}

pub(crate) fn spell(draft: &mut Draft) {
    match healing(&draft.text) {
        Some(heals) => draft.set(Nested("effect", "heals"), heals, ""),
        None => draft.remark(EFFECT_IS_TEXT, ""),
    }
    draft.read_rows(|draft, label, text| match label {
        "duration" => Some((Plain("duration"), duration(draft, text))),
        _ => value(label, text),
    });
}

pub(crate) fn template(draft: &mut Draft) {
    let text = draft.text.to_lowercase();
    let says = |phrases: [&str; 2]| phrases.iter().any(|phrase| text.contains(phrase));
    if says(["affects one additional target", "erfasst ein ziel zusätzlich"]) {
        draft.set(Plain("targets"), 1, "");
    }
    if says(["duration of the spell is doubled", "dauer des zaubers wird verdoppelt"]) {
        draft.set(Plain("doublesDuration"), true, "");
    }

    // The classic book's price, which the catalogue does not print.
    find(POWERFUL_SPELL, &draft.entry.name).inspect(|field| draft.set(Plain(field), 1, ""));
    draft.read_rows(|_, label, text| match label {
        "attribute" => text.rsplit_once(' ').and_then(|(label, by)| value(label, by)),
        _ => value(label, text),
    });
}
