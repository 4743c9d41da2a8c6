//! The publisher's character templates, quirks and foes.

use serde_json::{Value, json};

use super::{
    draft::{ATTACK_IS_TEXT, Draft, RULE_IS_TEXT, number},
    gear, tex,
    words::{self, Terms, find},
};

const CATEGORIES: Terms = &[
    ("lineage", "Lineage|Abstammung"),
    ("occupation", "Occupation|Beruf"),
    ("education", "Education|Bildung"),
    ("interests", "Interests|Interessen"),
    ("character", "Character|Charakter"),
    ("talent", "Talent"),
    ("environment", "Environment|Lebensumstände"),
];

/// The one template whose rule the books spell out.
const BLOOD_MAGIC: Terms = &[("bloodMagic", "Blood Magic|Blutmagie")];

const FOE_VALUES: Terms = &[
    ("health", "wounds"),
    ("movement", "movement"),
    ("strength", "strength"),
    ("dexterity", "dexterity"),
    ("mind", "mind"),
    ("protection", "protection"),
];

/// A row that names no trait names a knowledge. The files do not say which skill that adds to.
fn modifier(draft: &mut Draft, label: &str, value: &str) -> Option<(String, Value)> {
    let value = number(value)?;
    match words::trait_key(label) {
        Some(key) => Some((format!("modifiers/{key}"), value)),
        None if label.starts_with(char::is_lowercase) || find(words::OTHER_VALUES, label).is_some() => None,
        None => {
            draft.remark("a knowledge has no skill; gm.set can give it one", label);
            Some(("knowledge/".to_owned(), json!({ "name": label, "value": value })))
        }
    }
}

pub(crate) fn template(draft: &mut Draft) {
    let entry = draft.entry;
    match find(CATEGORIES, &entry.section) {
        Some(category) => draft.set("category", category, &entry.section),
        None => draft.remark("its category is unknown, so reputation cannot buy it", &entry.section),
    }
    let shadow = |line: &str| {
        let (name, rest) = tex::group(line.strip_prefix("\\textit")?)?;
        Some(json!({ "name": tex::plain(name), "text": tex::plain(rest.strip_prefix(':')?) }))
    };
    let mut rest = String::new();
    for line in entry.above.lines().chain(entry.below.lines()) {
        match shadow(line) {
            Some(shadow) => draft.set("shadows/", shadow, &tex::plain(line)),
            None => rest.extend([line, "\n"]),
        }
    }
    draft.text = tex::plain(&rest);
    if let Some(rule) = find(BLOOD_MAGIC, &entry.name) {
        draft.set(rule, true, "");
    } else if !tex::plain(rest.split("\\begin{pquote}").next().unwrap_or_default()).is_empty() {
        draft.remark(RULE_IS_TEXT, "");
    }
    match entry.aside.split_whitespace().next().and_then(number) {
        Some(cost) => draft.set("cost", cost, &entry.aside),
        None => draft.remark("it has no cost", &entry.aside),
    }
    draft.read_rows(|draft, label, value| match value {
        "True" => Some(("traditions/".to_owned(), label.into())),
        _ => modifier(draft, label, value),
    });
}

pub(crate) fn quirk(draft: &mut Draft) {
    draft.read_rows(modifier);
}

/// `\textbf{Bite} (8)\\`
fn attack_heading(line: &str) -> Option<(String, i32)> {
    let (name, rest) = tex::group(line.strip_prefix("\\textbf")?)?;
    Some((tex::plain(name), rest.trim().strip_prefix('(')?.strip_suffix(")\\\\")?.parse().ok()?))
}

/// "Piercing 1, Bleeding 2", if it is nothing but such values.
fn attack_values(text: &str) -> Option<Vec<(String, Value)>> {
    let value = |part: &str| match part.split_whitespace().collect::<Vec<_>>()[..] {
        [label, value] => gear::weapon_value(label, value),
        [value, "m" | "Meter" | "meters", label] => gear::weapon_value(label, value),
        _ => None,
    };
    text.split(',').map(value).collect()
}

pub(crate) fn foe(draft: &mut Draft) {
    let mut rest = draft.entry.above.clone();
    let mut attacks = Vec::<(String, i32, String)>::new();
    for line in draft.entry.below.lines() {
        match (attack_heading(line), attacks.last_mut()) {
            (Some((name, dice)), _) => attacks.push((name, dice, String::new())),
            (None, Some((.., text))) => text.extend([line, "\n"]),
            (None, None) => rest.extend([line, "\n"]),
        }
    }
    draft.text = tex::plain(&rest);
    draft.remark("a foe has no stress values", "");
    draft.read_rows(|_, label, value| find(FOE_VALUES, label).map(str::to_owned).zip(number(value)));
    for (name, dice, text) in attacks {
        let text = tex::plain(&text);
        let mut attack = json!({ "name": name, "dice": dice });
        match attack_values(&text) {
            Some(values) => values.into_iter().for_each(|(path, value)| {
                *path.split('/').fold(&mut attack, |part, name| &mut part[name]) = value;
            }),
            None if text.is_empty() => {}
            None => {
                attack["text"] = text.as_str().into();
                draft.remark(ATTACK_IS_TEXT, &name);
            }
        }
        draft.set("attacks/", attack, &format!("{name} ({dice}) {text}"));
    }
}
