//! What is on a Phase Six sheet.

use std::{collections::BTreeMap, ops::RangeInclusive};

use super::derive;
use crate::common::traits::{Values, find_trait};
use crate::games::phase_six::{horror::quirks, prelude::*};

pub(crate) const HEALTH: &str = "health";
pub(crate) const BOOSTS: &str = "boosts";
pub(crate) const STRESS: &str = "stress";
pub(crate) const BASE_STRESS: &str = "base-stress";
pub(crate) const BONUS_DICE: &str = "bonus-dice";
pub(crate) const DESTINY_DICE: &str = "destiny-dice";
pub(crate) const REROLLS: &str = "rerolls";
pub(crate) const ARCANA: &str = "arcana";
pub(crate) const SPELL_POINTS: &str = "spell-points";
pub(crate) const STRESS_TEST: &str = "stress-test";
pub(crate) const MINIMUM_ROLL: &str = "minimum-roll";

pub(crate) const ACTIONS: &str = "actions";
pub(crate) const ACTIONS_LEFT: &str = "actions-left";
pub(crate) const PROTECTION: &str = "protection";
pub(crate) const EVASION: &str = "evasion";

/// The values that are not rolled, each with a human's own part where no setting decides it.
const FIGURES: [(&str, i32); 13] = [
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
    ("max-arcana", 0),
    ("max-spell-points", 0),
];

pub(crate) const PERSONA: [&str; 6] = ["education", "logic", "conscientiousness", "willpower", "apprehension", "charm"];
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

/// The tracks that start full. Each has its maximum in the trait `max-<key>`.
pub(crate) const POOLS: [&str; 6] = [HEALTH, BONUS_DICE, DESTINY_DICE, REROLLS, ARCANA, SPELL_POINTS];
pub(crate) const TRAIT_VALUES: RangeInclusive<i32> = -99..=99;
pub(crate) const MAX_TRAITS: usize = 200;

pub(crate) fn attribute_of(skill: &str) -> Option<&'static str> {
    SKILLS.iter().find(|(_, skills)| skills.contains(&skill)).map(|(attribute, _)| *attribute)
}

/// Whether a trait is a physis attribute, or rests on one.
pub(crate) fn is_physical(key: &str) -> bool {
    key == EVASION || PHYSIS.contains(&attribute_of(key).unwrap_or(key))
}

/// What is on every sheet, with its kind and a human's own part.
pub(crate) fn traits() -> impl Iterator<Item = (&'static str, TraitKind, i32)> {
    let attributes = PERSONA.into_iter().chain(PHYSIS).map(|key| (key, TraitKind::Attribute, 1));
    let skills = SKILLS.into_iter().flat_map(|(_, skills)| skills).map(|key| (*key, TraitKind::Skill, 0));
    let pools = [STRESS_TEST, EVASION].map(|key| (key, TraitKind::Pool, 0));
    attributes.chain(skills).chain(pools).chain(FIGURES.map(|(key, own)| (key, TraitKind::Figure, own)))
}

/// The traits of a human at this table, with only their own parts.
pub(crate) fn human(ctx: &Context) -> BTreeMap<String, Trait> {
    let max_stress = if edition::has_ticks(ctx) { edition::options(ctx).ticks_max_stress() } else { 10 };
    let edition = edition::of(ctx);
    let traits = traits().map(|(key, kind, own)| {
        let own = match key {
            "max-health" => edition.health,
            "max-stress" => max_stress,
            EVASION => i32::from(!edition.derived_evasion),
            _ => own,
        };
        (key.to_owned(), Trait { kind: kind.into(), own, ..Trait::default() })
    });
    traits.collect()
}

pub(crate) fn knowledge_key(name: &str) -> String {
    format!("knowledge:{}", name.to_lowercase())
}

pub(crate) fn create(ctx: &mut Context, who: &Who, create: &CreateCharacter) -> Result<()> {
    let traits = human(ctx);
    let has_ticks = edition::has_ticks(ctx);
    ctx.change(who, |sheet: &mut Sheet| sheet.traits = traits)?;
    let tracks = POOLS.into_iter().chain([BOOSTS, STRESS, ACTIONS_LEFT]).chain((!has_ticks).then_some(BASE_STRESS));
    ctx.change(who, |all: &mut Tracks| all.tracks = tracks.map(|key| (key.to_owned(), Track::default())).collect())?;
    characters::relabel(ctx, who)?;
    weapons::settle(ctx, who)?;

    learn(ctx, who, &create.knowledge)?;
    for quirk in &create.quirks {
        quirks::write(ctx, who, quirk, None)?;
    }
    let mut values = Values::sort(&create.values, &*ctx.part(who)?, &*ctx.part(who)?)?;
    for pool in POOLS {
        // A paper sheet has one number for these.
        if let Some(value) = values.tracks.get(pool) {
            input::within(pool, *value, AMOUNT)?;
            values.traits.entry(format!("max-{pool}")).or_insert(*value);
        }
    }
    derive::all(ctx, who, &values.traits)?;
    for pool in POOLS {
        values.tracks.entry(pool.to_owned()).or_insert(tracks::get(ctx, who, pool)?.max.unwrap_or(0));
    }
    set_tracks(ctx, who, &values.tracks)
}

pub(crate) fn set(ctx: &mut Context, who: &Who, set: &SetValues) -> Result<()> {
    learn(ctx, who, &set.knowledge)?;
    let values = Values::sort(&set.values, &*ctx.part(who)?, &*ctx.part(who)?)?;
    derive::all(ctx, who, &values.traits)?;
    set_tracks(ctx, who, &values.tracks)
}

/// Works the sheet out again after its quirks, templates or influences have changed.
pub(crate) fn settle(ctx: &mut Context, who: &Who) -> Result<()> {
    derive::all(ctx, who, &BTreeMap::new())?;
    stress::settle(ctx, who, false)
}

pub(crate) fn set_tracks(ctx: &mut Context, who: &Who, values: &BTreeMap<String, i32>) -> Result<()> {
    for (key, value) in values {
        let max = tracks::get(ctx, who, key)?.max.filter(|_| key != DESTINY_DICE);
        tracks::set(ctx, who, key, input::within(key, *value, 0..=max.unwrap_or(*AMOUNT.end()))?)?;
    }
    stress::settle(ctx, who, values.contains_key(STRESS))
}

fn learn(ctx: &mut Context, who: &Who, knowledge: &[Knowledge]) -> Result<()> {
    for entry in knowledge {
        let name = text::name("the knowledge's name", &entry.name)?;
        let sheet = ctx.part::<Sheet>(who)?;
        let key = match find_trait(&sheet, &name) {
            Some((key, found)) if found.kind() == TraitKind::Knowledge => key.clone(),
            Some(_) => refuse!(InvalidArgument, "NAME_TAKEN.every-sheet-name", name = name),
            None => {
                input::required("the knowledge's skill", &entry.skill)?;
                input::at_most("traits on a sheet", sheet.traits.len() + 1, MAX_TRAITS)?;
                knowledge_key(&name)
            }
        };
        if entry.skill.is_empty() {
            ctx.change(who, |sheet: &mut Sheet| sheet.traits.remove(&key))?;
            continue;
        }
        let skills = sheet.traits.iter().filter(|(_, found)| found.kind() == TraitKind::Skill).map(|(key, _)| key);
        let Some((skill, _)) = find_trait(&sheet, &entry.skill).filter(|(_, found)| found.kind() == TraitKind::Skill)
        else {
            let refusal = refusal!(InvalidArgument, "UNKNOWN_TRAIT.not-skills", name = entry.skill);
            return Err(refusal.suggest(&entry.skill, skills));
        };
        let own = input::within(&name, entry.value, TRAIT_VALUES)?;
        let kind = TraitKind::Knowledge.into();
        let known = Trait { label: name, kind, own, skill: skill.clone(), ..Trait::default() };
        ctx.change(who, |sheet: &mut Sheet| sheet.traits.insert(key, known))?;
    }
    Ok(())
}

pub(crate) fn half_up(number: i32) -> i32 {
    (number + 1).div_euclid(2)
}
