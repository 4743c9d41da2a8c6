//! A character sheet from GCS, the GURPS Character Sheet program, in the versions 2 to 5 of its format.

use std::collections::BTreeMap;

use dreadtable_proto::{limits, v1};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, value::RawValue};

use super::nerve::{MAX_SELF_CONTROL, SELF_CONTROL_NUMBERS};
use crate::common::{defaults::HEALTH, prelude::*};

/// For each part of a sheet that is read. The others, such as the equipment and the portrait, may be of any size.
const MAX_VALUES: usize = 200_000;
/// Leaves room for a number within the length of a name.
const MAX_NAME: usize = 90;
const MAX_NOTES: usize = 25;
/// What Combat Reflexes adds to a fright check, and Combat Paralysis takes off.
const REFLEXES: i32 = 2;

#[derive(Deserialize)]
struct GcsSheet<'a> {
    profile: Option<Profile>,
    total_points: Option<f64>,
    #[serde(borrow)]
    attributes: Option<&'a RawValue>,
    #[serde(borrow, alias = "advantages")]
    traits: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Profile {
    name: Option<String>,
}

/// A heading in the list has no `calc`.
#[derive(Deserialize)]
struct Attribute {
    attr_id: Option<String>,
    calc: Option<Calculated>,
}

#[derive(Deserialize, Clone, Copy)]
struct Calculated {
    value: Option<f64>,
    current: Option<f64>,
}

#[derive(Deserialize)]
struct GcsTrait {
    name: Option<String>,
    disabled: Option<bool>,
    /// A number, or in version 2 a text.
    levels: Option<Value>,
    /// The self-control number.
    cr: Option<Value>,
    cr_adj: Option<String>,
    /// What the parts of the name between `@` stand for.
    replacements: Option<BTreeMap<String, String>>,
    children: Option<Vec<GcsTrait>>,
}

fn number(value: Option<&Value>) -> Option<i32> {
    let number = value?.as_f64().or_else(|| value?.as_str()?.trim().parse().ok())?;
    Some(whole(number))
}

fn whole(number: f64) -> i32 {
    number.clamp(-9999.0, 9999.0).floor() as i32
}

fn shortened(name: &str) -> String {
    text::one_line(name).chars().take(MAX_NAME).collect()
}

impl GcsTrait {
    fn name(&self) -> String {
        let parts = self.name.as_deref().unwrap_or_default().split('@').take(MAX_NAME);
        let replaced = |part| self.replacements.as_ref().and_then(|all| all.get(part)).map_or(part, String::as_str);
        shortened(&String::from_iter(parts.map(|part| text::excerpt(replaced(part)))))
    }

    /// Whether it has one of these names, apart from a level or a remark in brackets.
    fn is(&self, names: &[&str]) -> bool {
        let name = self.name.as_deref().unwrap_or_default().split(['(', ':', '[']).next().unwrap_or_default();
        let name = name.trim().trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
        names.iter().any(|known| known.eq_ignore_ascii_case(name))
    }

    fn self_control(&self) -> Option<i32> {
        number(self.cr.as_ref()).filter(|number| *number > 0)
    }

    /// From 1 for a self-control number of 15, to 4 for one of 6. The usual number is 12.
    fn severity(&self) -> i32 {
        ((18 - self.self_control().unwrap_or(12)) / 3).clamp(1, 4)
    }
}

/// The traits that count, at any depth. A container that is disabled takes its contents with it.
fn enabled(traits: &[GcsTrait]) -> Vec<&GcsTrait> {
    let own = traits.iter().filter(|it| it.disabled != Some(true));
    own.flat_map(|it| [vec![it], enabled(it.children.as_deref().unwrap_or_default())]).flatten().collect()
}

fn unreadable(cause: serde_json::Error) -> Refusal {
    refusal!(InvalidArgument, "BAD_FILE.no-gcs-sheet", cause = cause)
}

fn list<T: DeserializeOwned>(part: Option<&RawValue>) -> Result<Vec<T>> {
    let text = part.map_or("[]", RawValue::get);
    if limits::json_values(text) > MAX_VALUES {
        return Err(limits::too_many_values(Phrase("the-imported-file")));
    }
    serde_json::from_str(text).map_err(unreadable)
}

pub(super) fn read(narrator: Narrator, text: &str) -> Result<CharacterFile> {
    let sheet: GcsSheet = serde_json::from_str(text).map_err(unreadable)?;
    let attributes: Vec<Attribute> = list(sheet.attributes)?;
    let all_traits: Vec<GcsTrait> = list(sheet.traits)?;
    let traits = enabled(&all_traits);

    let calculated = |id: &str| attributes.iter().find(|it| it.attr_id.as_deref() == Some(id))?.calc;
    let value = |id: &str| calculated(id)?.value.map(whole);
    let current = |id: &str| calculated(id)?.current.map(whole).or(value(id));
    let Some(will) = value("will") else { refuse!(InvalidArgument, "BAD_FILE.gcs-without-will") };

    let (self_control, notes) = disadvantages(narrator, &traits);
    let fright = WillTraits {
        will,
        ht: value("ht").filter(|ht| *ht > 0),
        fatigue_points: value("fp").map(|points| points.max(0)),
        fatigue_lost: value("fp").zip(current("fp")).map_or(0, |(all, left)| (all - left).clamp(0, *AMOUNT.end())),
        points: sheet.total_points.map_or(0, whole),
        self_control,
        ..what_bears_on_frights(&traits, value("fright_check").map(|check| check - will))
    };

    let name = shortened(&sheet.profile.and_then(|it| it.name).unwrap_or_default());
    let health = |value: Option<i32>| BTreeMap::from_iter(value.map(|value| (HEALTH.to_string(), value.max(1))));
    Ok(CharacterFile {
        game: v1::Game::Fright.into(),
        name: if name.is_empty() { narrator.phrase("unnamed-character") } else { name },
        notes,
        maximums: health(value("hp")),
        tracks: health(current("hp")),
        fright: Some(fright),
        ..CharacterFile::default()
    })
}

/// `total` is what GCS has added to Will for a fright check. It holds all that always applies, so what the traits do not
/// explain counts as Fearlessness, and nothing counts twice.
fn what_bears_on_frights(traits: &[&GcsTrait], total: Option<i32>) -> WillTraits {
    let named = |names: &'static [&str]| traits.iter().filter(move |it| it.is(names));
    let has = |names| named(names).next().is_some();
    let levels = |names| named(names).map(|it| number(it.levels.as_ref()).unwrap_or(1).clamp(0, 99)).sum::<i32>();
    let severity = |names| named(names).map(|it| it.severity()).max().unwrap_or(0);

    let levels = levels(&["Fearlessness"]) - levels(&["Fearfulness"]);
    let reflexes = REFLEXES * (i32::from(has(&["Combat Reflexes"])) - i32::from(has(&["Combat Paralysis"])));
    let total = total.unwrap_or(levels + reflexes);
    let is_in_total = (total - levels) * reflexes.signum() >= REFLEXES;
    let reflexes = if is_in_total { reflexes } else { 0 };

    WillTraits {
        fearlessness: total - reflexes,
        combat_reflexes: reflexes > 0,
        combat_paralysis: reflexes < 0,
        cowardice: severity(&["Cowardice"]),
        xenophilia: severity(&["Xenophilia"]),
        daredevil: has(&["Daredevil"]),
        higher_purpose: has(&["Higher Purpose"]),
        unfazable: has(&["Unfazeable", "Unfazable"]),
        ..WillTraits::default()
    }
}

/// The self-control numbers by name, and notes on what the server cannot apply.
fn disadvantages(narrator: Narrator, traits: &[&GcsTrait]) -> (BTreeMap<String, i32>, String) {
    let mut numbers = BTreeMap::new();
    let mut notes = Vec::new();
    for (it, number) in traits.iter().filter_map(|it| Some((it, it.self_control()?))).take(2 * MAX_SELF_CONTROL) {
        let name = Some(it.name()).filter(|name| !name.is_empty()).unwrap_or_else(|| narrator.phrase("unnamed-trait"));
        let about_it = || Args::default().text("name", name.as_str());

        let sign = match it.cr_adj.as_deref() {
            _ if it.is(&["Cowardice", "Xenophilia"]) => 0,
            Some("fright_check_penalty") => -1,
            Some("fright_check_bonus") => 1,
            _ => 0,
        };
        if sign != 0 {
            let modifier = format!("{:+}", sign * it.severity());
            notes.push(narrator.say("gcs-fright-modifier", &about_it().text("modifier", modifier)));
        }

        if SELF_CONTROL_NUMBERS.contains(&number) && numbers.len() < MAX_SELF_CONTROL {
            numbers.insert(free_name(&numbers, &name), number);
        } else {
            notes.push(narrator.say("gcs-self-control", &about_it().number("number", number)));
        }
    }

    notes.truncate(MAX_NOTES);
    (numbers, notes.join("\n"))
}

/// A second "Phobia" is "Phobia 2".
fn free_name(taken: &BTreeMap<String, i32>, name: &str) -> String {
    let is_free = |name: &String| !taken.keys().any(|other| text::same_name(other, name));
    let numbered = (2..=MAX_SELF_CONTROL + 1).map(|number| format!("{name} {number}"));
    std::iter::once(name.to_owned()).chain(numbered).find(is_free).unwrap_or_default()
}
