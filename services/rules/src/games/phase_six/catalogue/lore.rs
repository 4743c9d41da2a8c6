//! The publisher's character templates, quirks and foes.

use serde_json::{Value, json};

use super::draft::{ATTACK_IS_TEXT, Draft, Field, Field::*, RULE_IS_TEXT, number};
use super::words::{self, Terms, find};
use super::{gear, tex};

const CATEGORIES: Terms = &[
    ("lineage", &["Lineage", "Abstammung"]),
    ("occupation", &["Occupation", "Beruf"]),
    ("education", &["Education", "Bildung"]),
    ("interests", &["Interests", "Interessen"]),
    ("character", &["Character", "Charakter"]),
    ("talent", &["Talent"]),
    ("environment", &["Environment", "Lebensumstände"]),
];

/// The one template whose rule the books spell out.
const BLOOD_MAGIC: Terms = &[("bloodMagic", &["Blood Magic", "Blutmagie"])];

const FOE_VALUES: Terms = &[
    ("health", &["wounds"]),
    ("movement", &["movement"]),
    ("strength", &["strength"]),
    ("dexterity", &["dexterity"]),
    ("mind", &["mind"]),
    ("protection", &["protection"]),
];

/// A row that names no trait names a knowledge. The files do not say which skill that adds to.
fn modifier(draft: &mut Draft, label: &str, value: &str) -> Option<(Field, Value)> {
    let value = number(value)?;
    match words::trait_key(label) {
        Some(key) => Some((Nested("modifiers", key), value)),
        None if label.starts_with(char::is_lowercase) || find(words::OTHER_VALUES, label).is_some() => None,
        None => {
            draft.remark("a knowledge has no skill; gm.set can give it one", label);
            Some((List("knowledge"), json!({ "name": label, "value": value })))
        }
    }
}

pub(crate) fn template(draft: &mut Draft) {
    let entry = draft.entry;
    match find(CATEGORIES, &entry.section) {
        Some(category) => draft.set(Plain("category"), category, &entry.section),
        None => draft.remark("its category is unknown, so reputation cannot buy it", &entry.section),
    }

    let rest = take_shadows(draft);
    draft.text = tex::plain(&rest);
    if let Some(rule) = find(BLOOD_MAGIC, &entry.name) {
        draft.set(Plain(rule), true, "");
    } else if !tex::plain(rest.split("\\begin{pquote}").next().unwrap_or_default()).is_empty() {
        draft.remark(RULE_IS_TEXT, "");
    }

    match entry.aside.split_whitespace().next().and_then(number) {
        Some(cost) => draft.set(Plain("cost"), cost, &entry.aside),
        None => draft.remark("it has no cost", &entry.aside),
    }
    draft.read_rows(|draft, label, value| match value {
        "True" => Some((List("traditions"), label.into())),
        _ => modifier(draft, label, value),
    });
}

/// Reads the lines of the form `\textit{Name}: text` as shadows, and returns the others.
fn take_shadows(draft: &mut Draft) -> String {
    let shadow = |line: &str| {
        let (name, rest) = tex::group(line.strip_prefix("\\textit")?)?;
        Some(json!({ "name": tex::plain(name), "text": tex::plain(rest.strip_prefix(':')?) }))
    };

    let mut rest = String::new();
    for line in draft.entry.above.lines().chain(draft.entry.below.lines()) {
        match shadow(line) {
            Some(shadow) => draft.set(List("shadows"), shadow, &tex::plain(line)),
            None => rest.extend([line, "\n"]),
        }
    }
    rest
}

pub(crate) fn quirk(draft: &mut Draft) {
    draft.read_rows(modifier);
}

struct Attack {
    name: String,
    dice: i32,
    /// The LaTeX below its heading.
    body: String,
}

/// `\textbf{Bite} (8)\\`
fn attack_heading(line: &str) -> Option<Attack> {
    let (name, rest) = tex::group(line.strip_prefix("\\textbf")?)?;
    let dice = rest.trim().strip_prefix('(')?.strip_suffix(")\\\\")?.parse().ok()?;
    Some(Attack { name: tex::plain(name), dice, body: String::new() })
}

/// "Piercing 1, Bleeding 2", if it is nothing but such values.
fn attack_values(text: &str) -> Option<Vec<(Field, Value)>> {
    let value = |part: &str| match part.split_whitespace().collect::<Vec<_>>()[..] {
        [label, value] => gear::weapon_value(label, value),
        [value, "m" | "Meter" | "meters", label] => gear::weapon_value(label, value),
        _ => None,
    };
    text.split(',').map(value).collect()
}

pub(crate) fn foe(draft: &mut Draft) {
    let mut rest = draft.entry.above.clone();
    let mut attacks = Vec::<Attack>::new();
    for line in draft.entry.below.lines() {
        match (attack_heading(line), attacks.last_mut()) {
            (Some(attack), _) => attacks.push(attack),
            (None, Some(attack)) => attack.body.extend([line, "\n"]),
            (None, None) => rest.extend([line, "\n"]),
        }
    }

    draft.text = tex::plain(&rest);
    draft.remark("a foe has no stress values", "");
    draft.read_rows(|_, label, value| find(FOE_VALUES, label).map(Plain).zip(number(value)));
    attacks.into_iter().for_each(|attack| add_attack(draft, attack));
}

fn add_attack(draft: &mut Draft, Attack { name, dice, body }: Attack) {
    let text = tex::plain(&body);
    let mut attack = json!({ "name": name, "dice": dice });
    match attack_values(&text) {
        Some(values) => values.into_iter().for_each(|(field, value)| field.write(&mut attack, value)),
        None if text.is_empty() => {}
        None => {
            attack["text"] = text.as_str().into();
            draft.remark(ATTACK_IS_TEXT, &name);
        }
    }
    draft.set(List("attacks"), attack, &format!("{name} ({dice}) {text}"));
}
