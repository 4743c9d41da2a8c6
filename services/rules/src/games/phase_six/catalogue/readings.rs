//! Our own readings of what the publisher's entries do, as rules. They are model-labelled, and hold none of its text.
//!
//! A reading has the `name` of its entry, and the `hash` of the wording that was read, in each language. It is `partial`
//! if the entry has rules that it leaves out. Its other fields are a pack's, and replace the entry's.

use serde_json::{Map, Value};

use super::draft::{
    ATTACK_IS_TEXT, DURATION_IS_TEXT, EFFECT_IS_TEXT, FIGURES_ARE_TEXT, Imported, RULE_IS_TEXT, VALUE_IS_TEXT,
};
use crate::common::packs::translations::in_language;

/// Each file, with the publisher's kind that it is about.
const FILES: [(&str, &str); 9] = [
    ("templates", include_str!("readings/templates.toml")),
    ("weapons", include_str!("readings/weapons.toml")),
    ("weapon_modifications", include_str!("readings/modifications.toml")),
    ("items", include_str!("readings/items.toml")),
    ("spells", include_str!("readings/spells-harm.toml")),
    ("spells", include_str!("readings/spells-help.toml")),
    ("spells", include_str!("readings/spells-control.toml")),
    ("quirks", include_str!("readings/quirks.toml")),
    ("foes", include_str!("readings/foes.toml")),
];
const CONDITIONS: &str = include_str!("readings/conditions.toml");

const REWORDED: &str = "it is not worded as it was when its rules were read, so they stay text";
const FOE_IS_MISSING: &str = "its rules bring a foe that the files do not have exactly once, so they stay text";
const PARTLY_READ: &str = "a part of its rules stays text, for the GM to apply";

/// What came of applying the readings.
pub(crate) struct Applied {
    /// The kind of each entry that got one.
    pub kinds: Vec<&'static str>,
    /// The conditions that those entries use.
    pub conditions: Vec<Value>,
}

pub(crate) fn apply(entries: &mut [Imported], language: &str) -> Applied {
    apply_files(&FILES, entries, language)
}

fn apply_files(files: &[(&'static str, &str)], entries: &mut [Imported], language: &str) -> Applied {
    let foes: Vec<String> = entries.iter().filter(|it| it.kind == "foes").map(|it| it.name.clone()).collect();
    let mut conditions = list(CONDITIONS, "conditions", language);
    let mut kinds = Vec::new();
    let mut used = Vec::new();

    for &(kind, file) in files {
        for reading in list(file, "readings", language) {
            let Some(entry) = entry_for(entries, kind, &reading) else { continue };
            let needed = conditions_for(&reading, &conditions);
            let mut summoned = needed.iter().copied().chain([&reading]).flat_map(foes_in);
            if let Some(foe) = summoned.find(|foe| foes.iter().filter(|name| name == foe).count() != 1) {
                entry.remarks.push((FOE_IS_MISSING, foe.to_owned()));
                continue;
            }

            used.extend(needed.iter().map(|condition| condition["id"].clone()));
            settle_remarks(entry, &reading);
            merge(&mut entry.value, &reading);
            kinds.push(kind);
        }
    }

    conditions.retain(|condition| used.contains(&condition["id"]));
    Applied { kinds, conditions }
}

fn list(file: &str, key: &str, language: &str) -> Vec<Value> {
    let file: Value = toml::from_str(file).expect("the readings are part of the build, and a test reads them all");
    items(&file[key]).map(|item| in_language(item.clone(), language)).collect()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// The entry that a reading was made from. If none of that name has its wording, those are remarked on with their hash.
fn entry_for<'e>(entries: &'e mut [Imported], kind: &str, reading: &Value) -> Option<&'e mut Imported> {
    let named = entries.iter_mut().filter(|entry| entry.kind == kind && reading["name"] == entry.name);
    let (mut same, reworded): (Vec<_>, Vec<_>) = named.partition(|entry| reading["hash"] == entry.hash);
    if same.is_empty() {
        reworded.into_iter().for_each(|entry| entry.remarks.push((REWORDED, entry.hash.clone())));
    }
    same.pop()
}

/// Every field in a value, at any depth.
fn fields_in(value: &Value) -> Vec<(&str, &Value)> {
    let own = value.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value));
    let parts = own.clone().map(|(_, part)| part).chain(items(value));
    own.chain(parts.flat_map(fields_in)).collect()
}

fn foes_in(value: &Value) -> impl Iterator<Item = &str> {
    fields_in(value).into_iter().filter(|(key, _)| *key == "summon").filter_map(|(_, summon)| summon["foe"].as_str())
}

/// Whether anything in a value gives a condition, or tests for it.
fn uses_condition(value: &Value, id: &str) -> bool {
    let is_about_it =
        |fact: &Value| fact.as_str().and_then(|it| it.split_once(':')).is_some_and(|(_, word)| word == id);
    fields_in(value).into_iter().any(|(key, value)| match key {
        "conditions" => value.get(id).is_some(),
        "when" | "unless" => items(value).any(is_about_it),
        _ => false,
    })
}

/// Those that a reading uses, and those that they use in turn.
fn conditions_for<'c>(reading: &Value, conditions: &'c [Value]) -> Vec<&'c Value> {
    let mut found = Vec::new();
    let mut others: Vec<&Value> = conditions.iter().collect();
    let mut user = Some(reading);
    let mut next = 0;
    while let Some(value) = user {
        found.extend(others.extract_if(.., |it| it["id"].as_str().is_some_and(|id| uses_condition(value, id))));
        user = found.get(next).copied();
        next += 1;
    }
    found
}

/// Drops the remarks that the reading makes untrue.
fn settle_remarks(entry: &mut Imported, reading: &Value) {
    let has_resistances = items(&reading["rules"]).any(|rule| rule.get("takes").is_some());
    let names = |name: &str| items(&reading["attacks"]).chain(items(&reading["rules"])).any(|it| it["name"] == name);
    entry.remarks.retain(|(cause, detail)| match *cause {
        EFFECT_IS_TEXT | FIGURES_ARE_TEXT | RULE_IS_TEXT => false,
        DURATION_IS_TEXT => reading.get("duration").is_none(),
        ATTACK_IS_TEXT => !names(detail),
        VALUE_IS_TEXT => !(has_resistances && detail.starts_with("resistances:")),
        _ => true,
    });

    if reading["partial"] == true {
        entry.remarks.push((PARTLY_READ, String::new()));
    }
}

fn merge(entry: &mut Value, reading: &Value) {
    for (key, value) in reading.as_object().into_iter().flatten() {
        match key.as_str() {
            "name" | "hash" | "partial" => {}
            "attacks" => items(value).for_each(|attack| add_to_attack(entry, attack)),
            _ => entry[key] = value.clone(),
        }
    }
    items(&reading["rules"]).filter_map(|rule| rule["name"].as_str()).for_each(|name| retire_attack(entry, name));
}

fn add_to_attack(foe: &mut Value, reading: &Value) {
    let attacks = foe.get_mut("attacks").and_then(Value::as_array_mut).into_iter().flatten();
    for attack in attacks.filter(|it| it["name"] == reading["name"]).filter_map(Value::as_object_mut) {
        attack.extend(reading.as_object().map_or_else(Map::new, Map::clone));
    }
}

/// The publisher lists a foe's abilities among its attacks. The text of one that became a rule moves to the foe's.
fn retire_attack(foe: &mut Value, name: &str) {
    let Some(attacks) = foe.get_mut("attacks").and_then(Value::as_array_mut) else { return };
    let Some(attack) = attacks.extract_if(.., |attack| attack["name"] == name).next() else { return };

    let [own_text, text] = [&*foe, &attack].map(|it| it["text"].as_str().unwrap_or_default());
    foe["text"] = format!("{own_text}\n\n{name} ({}): {text}", attack["dice"]).trim().into();
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::games::phase_six::catalogue::{KINDS, read_file};

    fn spells(text: &str) -> Vec<Imported> {
        let file = format!("\\begin{{multicols}}\n\\subsection*{{Bind}}\n{text}\n\\end{{multicols}}");
        read_file(KINDS.iter().find(|it| it.name == "spells").unwrap(), file.as_bytes()).unwrap()
    }

    #[test]
    fn a_reading_applies_to_the_wording_that_was_read_and_to_no_other() {
        let mut read = spells("The victim stays put.");
        let reading = format!("[[readings]]\nname = 'Bind'\nhash = '{}'\neffect.conditions.rooted = 1", read[0].hash);
        let applied = apply_files(&[("spells", &reading)], &mut read, "en");
        assert_eq!(read[0].value["effect"], json!({ "conditions": { "rooted": 1 } }));
        assert_eq!((applied.conditions.len(), &applied.conditions[0]["name"]), (1, &json!("Rooted")));
        assert_eq!(read[0].remarks, []);

        let mut reworded = spells("The caster stays put.");
        let applied = apply_files(&[("spells", &reading)], &mut reworded, "en");
        assert_eq!((reworded[0].value.get("effect"), applied.conditions.len()), (None, 0));
        assert_eq!(reworded[0].remarks.last(), Some(&(REWORDED, reworded[0].hash.clone())));
    }
}
