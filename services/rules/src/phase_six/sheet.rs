//! What is on a Phase Six sheet, and how its values derive from each other.

use std::{collections::BTreeMap, ops::RangeInclusive};

use dreadtable_proto::{
    Result, refusal, refuse, text,
    v1::{CreateCharacter, Gear, Knowledge, SetValues, Sheet, Track, Tracks, Trait, TraitKind},
};

use super::{
    edition::{self, Edition},
    horror, quirks, weapons,
};
use crate::{
    characters,
    input::{self, AMOUNT},
    sheet::{Values, find_trait},
    table::{Table, Who},
};

pub(super) const HEALTH: &str = "health";
pub(super) const BOOSTS: &str = "boosts";
pub(super) const STRESS: &str = "stress";
pub(super) const BASE_STRESS: &str = "base-stress";
pub(super) const BONUS_DICE: &str = "bonus-dice";
pub(super) const DESTINY_DICE: &str = "destiny-dice";
pub(super) const REROLLS: &str = "rerolls";
pub(super) const STRESS_TEST: &str = "stress-test";
pub(super) const MINIMUM_ROLL: &str = "minimum-roll";

pub(super) const ACTIONS: &str = "actions";
pub(super) const ACTIONS_LEFT: &str = "actions-left";
pub(super) const PROTECTION: &str = "protection";
const EVASION: &str = "evasion";

/// The values that are not rolled, each with a human's own part where no setting decides it.
const FIGURES: [(&str, i32); 11] = [
    (MINIMUM_ROLL, 5),
    (ACTIONS, 2),
    (PROTECTION, 0),
    ("walk", 0),
    ("run", 0),
    ("crawl", 0),
    ("max-health", 0),
    ("max-stress", 0),
    ("max-bonus-dice", 0),
    ("max-destiny-dice", 0),
    ("max-rerolls", 0),
];

pub(super) const PERSONA: [&str; 6] = ["education", "logic", "conscientiousness", "willpower", "apprehension", "charm"];
const PHYSIS: [&str; 6] = ["deftness", "strength", "attractiveness", "endurance", "resistance", "quickness"];

/// The skills, by the attribute that they rest on.
const SKILLS: [(&str, &[&str]); 8] = [
    ("apprehension", &["intimidation", "orientation", "investigation", "perception"]),
    ("conscientiousness", &["empathy", "stealth", "religion", "first-aid"]),
    ("charm", &["magic-knowledge", "politics", "deception", "performance"]),
    ("willpower", &["courage", "persuasion", "spell-casting"]),
    ("deftness", &["acrobatics", "driving", "shooting"]),
    ("education", &["history", "communication", "nature"]),
    ("logic", &["mechanics"]),
    ("strength", &["hand-to-hand-combat", "throwing"]),
];

/// The only pairs that the classic book names.
const PAIRS: [(&str, [&str; 2]); 3] = [
    ("intimidation", ["apprehension", "conscientiousness"]),
    ("spell-casting", ["willpower", "charm"]),
    ("magic-knowledge", ["education", "conscientiousness"]),
];

/// The tracks that start full. Each has its maximum in the trait `max-<key>`.
const POOLS: [&str; 4] = [HEALTH, BONUS_DICE, DESTINY_DICE, REROLLS];
const TRAIT_VALUES: RangeInclusive<i32> = -99..=99;
const MAX_TRAITS: usize = 200;

fn attribute_of(skill: &str) -> Option<&'static str> {
    SKILLS.iter().find(|(_, skills)| skills.contains(&skill)).map(|(attribute, _)| *attribute)
}

/// Whether a trait is a physis attribute, or rests on one.
pub(super) fn is_physical(key: &str) -> bool {
    key == EVASION || PHYSIS.contains(&attribute_of(key).unwrap_or(key))
}

/// What is on every sheet, with its kind and a human's own part.
pub(super) fn traits() -> impl Iterator<Item = (&'static str, TraitKind, i32)> {
    let attributes = PERSONA.into_iter().chain(PHYSIS).map(|key| (key, TraitKind::Attribute, 1));
    let skills = SKILLS.into_iter().flat_map(|(_, skills)| skills).map(|key| (*key, TraitKind::Skill, 0));
    let pools = [STRESS_TEST, EVASION].map(|key| (key, TraitKind::Pool, 0));
    attributes.chain(skills).chain(pools).chain(FIGURES.map(|(key, own)| (key, TraitKind::Figure, own)))
}

pub(super) fn create(table: &mut Table, who: &Who, create: &CreateCharacter) -> Result<()> {
    let has_ticks = edition::has_ticks(table);
    let max_stress = if has_ticks { edition::options(table).ticks_max_stress() } else { 10 };
    let edition = edition::of(table);
    let traits = traits().map(|(key, kind, own)| {
        let own = match key {
            "max-health" => edition.health,
            "max-stress" => max_stress,
            EVASION => i32::from(!edition.derived_evasion),
            _ => own,
        };
        (key.to_owned(), Trait { kind: kind.into(), own, ..Trait::default() })
    });
    table.change(who, |sheet: &mut Sheet| sheet.traits = traits.collect())?;
    let tracks = POOLS.into_iter().chain([BOOSTS, STRESS, ACTIONS_LEFT]).chain((!has_ticks).then_some(BASE_STRESS));
    table
        .change(who, |all: &mut Tracks| all.tracks = tracks.map(|key| (key.to_owned(), Track::default())).collect())?;
    characters::relabel(table, who)?;
    weapons::settle(table, who)?;

    learn(table, who, &create.knowledge)?;
    for quirk in &create.quirks {
        quirks::write(table, who, quirk, None)?;
    }
    let mut values = Values::sort(&create.values, &*table.part(who)?, &*table.part(who)?)?;
    for pool in POOLS {
        // A paper sheet has one number for these.
        if let Some(value) = values.tracks.get(pool) {
            input::within(pool, *value, AMOUNT)?;
            values.traits.entry(format!("max-{pool}")).or_insert(*value);
        }
    }
    derive(table, who, &values.traits)?;
    for pool in POOLS {
        values.tracks.entry(pool.to_owned()).or_insert(table.track(who, pool)?.max.unwrap_or(0));
    }
    set_tracks(table, who, &values.tracks)
}

pub(super) fn set(table: &mut Table, who: &Who, set: &SetValues) -> Result<()> {
    learn(table, who, &set.knowledge)?;
    let values = Values::sort(&set.values, &*table.part(who)?, &*table.part(who)?)?;
    derive(table, who, &values.traits)?;
    set_tracks(table, who, &values.tracks)
}

/// Works the sheet out again after its quirks have changed.
pub(super) fn settle(table: &mut Table, who: &Who) -> Result<()> {
    derive(table, who, &BTreeMap::new())?;
    horror::settle(table, who, false)
}

fn set_tracks(table: &mut Table, who: &Who, values: &BTreeMap<String, i32>) -> Result<()> {
    for (key, value) in values {
        let max = table.track(who, key)?.max.filter(|_| key != DESTINY_DICE);
        table.set_track(who, key, input::within(key, *value, 0..=max.unwrap_or(*AMOUNT.end()))?)?;
    }
    horror::settle(table, who, values.contains_key(STRESS))
}

fn learn(table: &mut Table, who: &Who, knowledge: &[Knowledge]) -> Result<()> {
    for entry in knowledge {
        let (name, sheet) = (text::name("the knowledge's name", &entry.name)?, table.part::<Sheet>(who)?);
        let key = match find_trait(&sheet, &name) {
            Some((key, found)) if found.kind() == TraitKind::Knowledge => key.clone(),
            Some(_) => refuse!(
                InvalidArgument,
                "NAME_TAKEN",
                "{name} is on every sheet. Name the knowledge otherwise.",
                name = name
            ),
            None => {
                input::required("the knowledge's skill", &entry.skill)?;
                input::at_most("traits on a sheet", sheet.traits.len() + 1, MAX_TRAITS)?;
                format!("knowledge:{}", name.to_lowercase())
            }
        };
        if entry.skill.is_empty() {
            table.change(who, |sheet: &mut Sheet| sheet.traits.remove(&key))?;
            continue;
        }
        let skills = sheet.traits.iter().filter(|(_, found)| found.kind() == TraitKind::Skill).map(|(key, _)| key);
        let Some((skill, _)) = find_trait(&sheet, &entry.skill).filter(|(_, found)| found.kind() == TraitKind::Skill)
        else {
            let refusal =
                refusal!(InvalidArgument, "UNKNOWN_TRAIT", "\"{name}\" is not one of the skills.", name = entry.skill);
            return Err(refusal.suggest(&entry.skill, skills));
        };
        let own = input::within(&name, entry.value, TRAIT_VALUES)?;
        let known = Trait { label: name, kind: TraitKind::Knowledge.into(), value: 0, own, skill: skill.clone() };
        table.change(who, |sheet: &mut Sheet| sheet.traits.insert(key, known))?;
    }
    Ok(())
}

/// Works out every trait from those that it rests on. One that is `wanted` at a value gets what it lacks as its own.
pub(super) fn derive(table: &mut Table, who: &Who, wanted: &BTreeMap<String, i32>) -> Result<()> {
    let edition = edition::of(table);
    let encumbrance =
        table.part::<Gear>(who)?.items.iter().filter(|item| item.ready()).map(|item| item.encumbrance).sum();
    let mut sheet = Sheet::clone(&*table.part(who)?);
    let mut keys: Vec<(i32, String)> = sheet.traits.iter().map(|(key, found)| (found.kind, key.clone())).collect();
    // The kinds are numbered so that each comes after those that it rests on.
    keys.sort();
    for (_, key) in keys {
        let marks = sheet.quirks.iter().filter_map(|quirk| quirk.modifiers.get(&key));
        let rest = marks.fold(base(&sheet, &key, edition, encumbrance), |sum, modifier| sum.saturating_add(*modifier));
        let range = match key.as_str() {
            "max-health" | "max-stress" => 1..=*AMOUNT.end(),
            MINIMUM_ROLL => 2..=*TRAIT_VALUES.end(),
            key if FIGURES.iter().any(|(figure, _)| *figure == key) => 0..=*TRAIT_VALUES.end(),
            _ => TRAIT_VALUES,
        };
        let Some(found) = sheet.traits.get_mut(&key) else { continue };
        if let Some(value) = wanted.get(&key) {
            found.own = input::within(&key, *value, range.clone())?.saturating_sub(rest);
        }
        found.value = rest.saturating_add(found.own).clamp(*range.start(), *range.end());
    }
    table.change(who, |all: &mut Tracks| {
        for (key, track) in &mut all.tracks {
            track.max = sheet.traits.get(&format!("max-{key}")).map(|max| max.value);
            if let Some(max) = track.max.filter(|_| key != DESTINY_DICE) {
                track.value = track.value.min(max);
            }
        }
    })?;
    table.change(who, |record| *record = sheet)
}

fn base(sheet: &Sheet, key: &str, edition: &Edition, encumbrance: i32) -> i32 {
    let value = |key: &str| sheet.traits.get(key).map_or(0, |found| found.value);
    if let Some((_, [first, second])) = PAIRS.iter().find(|(skill, _)| edition.attribute_pairs && *skill == key) {
        return half_up(value(first) + value(second));
    }
    match (key, sheet.traits.get(key)) {
        (STRESS_TEST, _) => value("logic") + value("willpower"),
        (EVASION, _) if edition.derived_evasion => half_up(value("quickness") + value("deftness")) - encumbrance,
        ("walk", _) => value("quickness") + 1,
        ("run", _) => (edition.run)(value("quickness")),
        ("crawl", _) => (edition.crawl)(value("quickness")),
        (_, Some(found)) if found.kind() == TraitKind::Knowledge => value(&found.skill),
        _ => attribute_of(key).map_or(0, value),
    }
}

pub(super) fn half_up(number: i32) -> i32 {
    (number + 1).div_euclid(2)
}
