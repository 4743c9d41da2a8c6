//! What is on a Year Zero sheet.

use std::collections::BTreeMap;

use super::{archetypes, growth};
use crate::common::traits::Values;
use crate::games::year_zero::prelude::*;

pub(crate) const HEALTH: &str = "health";
pub(crate) const STRESS: &str = "stress";
pub(crate) const EXPERIENCE: &str = "experience";
pub(crate) const SURVIVAL_POINTS: &str = "survival-points";
pub(crate) const ACTIONS_LEFT: &str = "actions-left";
pub(crate) const SLOW_LEFT: &str = "slow-left";
pub(crate) const NATURAL_ARMOUR: &str = "natural-armour";
pub(crate) const CARRY_LIMIT: &str = "carry-limit";
const MAX_HEALTH: &str = "max-health";
pub(crate) const SLEEP: &str = "days-between-sleep";
const MAX_SURVIVAL_POINTS: i32 = 3;

pub(crate) const SKILLS: [(&str, [&str; 3]); 4] = [
    ("strength", ["force", "melee", "stamina"]),
    ("agility", ["marksmanship", "mobility", "stealth"]),
    ("wits", ["crafting", "observation", "survival"]),
    ("empathy", ["healing", "insight", "persuasion"]),
];

pub(crate) fn attribute_of(skill: &str) -> Option<&'static str> {
    SKILLS.iter().find(|(_, skills)| skills.contains(&skill)).map(|(attribute, _)| *attribute)
}

/// What is on every sheet, with its kind and where it starts.
pub(crate) fn traits() -> impl Iterator<Item = (&'static str, TraitKind, i32)> {
    let attributes = SKILLS.into_iter().map(|(key, _)| (key, TraitKind::Attribute, 3));
    let skills = SKILLS.into_iter().flat_map(|(_, skills)| skills).map(|key| (key, TraitKind::Skill, 0));
    attributes
        .chain(skills)
        .chain([MAX_HEALTH, CARRY_LIMIT, NATURAL_ARMOUR, SLEEP].map(|key| (key, TraitKind::Figure, 0)))
}

pub(crate) fn own(ctx: &Context, who: &Who) -> Result<YearZeroSheet> {
    Ok(ctx.part::<Sheet>(who)?.year_zero.clone().unwrap_or_default())
}

pub(crate) fn edit(ctx: &mut Context, who: &Who, change: impl FnOnce(&mut YearZeroSheet)) -> Result<()> {
    ctx.change(who, |sheet: &mut Sheet| change(sheet.year_zero.get_or_insert_default()))
}

pub(crate) fn create(ctx: &mut Context, who: &Who, create: &CreateCharacter) -> Result<()> {
    let given = create.year_zero.clone().unwrap_or_default();
    let archetype: Archetype = input::known("archetype", given.archetype)?;
    if archetype == Archetype::Unspecified {
        ctx.caller.require_gm_to("make-character-no-archetype")?;
        input::not_both(("no archetype", true), ("gear", !given.gear.is_empty()))?;
    }
    let traits =
        traits().map(|(key, kind, own)| (key.to_owned(), Trait { kind: kind.into(), own, ..Trait::default() }));
    ctx.change(who, |sheet: &mut Sheet| sheet.traits = traits.collect())?;
    let (earned, max) = match settings(ctx).mode() {
        PlayMode::Flick => (SURVIVAL_POINTS, Some(MAX_SURVIVAL_POINTS)),
        _ => (EXPERIENCE, None),
    };
    let tracks = [(HEALTH, None), (STRESS, None), (ACTIONS_LEFT, None), (SLOW_LEFT, None), (earned, max)];
    let tracks = tracks.map(|(key, max)| (key.to_owned(), Track { max, ..Track::default() }));
    ctx.change(who, |all: &mut Tracks| all.tracks = tracks.into())?;
    characters::relabel(ctx, who)?;
    edit(ctx, who, |sheet| sheet.archetype = given.archetype)?;
    input::at_most("specialties", given.specialties.len(), 60)?;
    given.specialties.iter().try_for_each(|name| specialties::learn(ctx, who, name))?;
    growth::write_personality(ctx, who, &given.personality.clone().unwrap_or_default())?;

    let mut values = Values::sort(&create.values, &*ctx.part(who)?, &*ctx.part(who)?)?;
    derive(ctx, who, &values.traits)?;
    values.tracks.entry(HEALTH.to_owned()).or_insert(traits::value(ctx, who, MAX_HEALTH)?);
    set_tracks(ctx, who, &values.tracks)?;
    if archetype != Archetype::Unspecified {
        archetypes::begin(ctx, who, archetype, create, &values)?;
    }
    equipment::settle(ctx, who)
}

pub(crate) fn create_foe(ctx: &mut Context, who: &Who, foe: &Foe) -> Result<()> {
    let mut values = foe.values.clone();
    values.extend((foe.health > 0).then(|| (MAX_HEALTH.to_owned(), foe.health)));
    values.extend((foe.protection > 0).then(|| (NATURAL_ARMOUR.to_owned(), foe.protection)));
    let year_zero = Some(YearZeroCharacter { specialties: foe.specialties.clone(), ..YearZeroCharacter::default() });
    create(ctx, who, &CreateCharacter { values, year_zero, ..CreateCharacter::default() })?;
    ctx.change(who, |sheet: &mut Sheet| sheet.short = true)
}

pub(crate) fn set(ctx: &mut Context, who: &Who, given: &BTreeMap<String, i32>) -> Result<()> {
    let values = Values::sort(given, &*ctx.part(who)?, &*ctx.part(who)?)?;
    derive(ctx, who, &values.traits)?;
    set_tracks(ctx, who, &values.tracks)?;
    equipment::settle(ctx, who)
}

fn set_tracks(ctx: &mut Context, who: &Who, values: &BTreeMap<String, i32>) -> Result<()> {
    for (key, value) in values {
        tracks::set(
            ctx,
            who,
            key,
            input::within(key, *value, 0..=tracks::get(ctx, who, key)?.max.unwrap_or(*AMOUNT.end()))?,
        )?;
    }
    healing::settle(ctx, who)
}

/// Works the figures out again. A trait that is `wanted` at a value gets what it lacks as its own.
pub(crate) fn derive(ctx: &mut Context, who: &Who, wanted: &BTreeMap<String, i32>) -> Result<()> {
    let mut sheet = Sheet::clone(&*ctx.part(who)?);
    let taken = |key| specialties::times(ctx, who, key);
    let tough = taken("tough")?;
    let mule = taken("pack-mule")?;
    let sleeper = taken("light-sleeper")?;
    for (key, kind, _) in traits() {
        let strength = sheet.traits.get("strength").map_or(0, |it| it.value);
        let (base, range) = match key {
            MAX_HEALTH => (strength + 2 * tough, 1..=*AMOUNT.end()),
            CARRY_LIMIT => (2 * strength + 2 * mule, AMOUNT),
            SLEEP => (1 + sleeper, 1..=99),
            _ => (0, i32::from(kind == TraitKind::Attribute)..=99),
        };
        let Some(found) = sheet.traits.get_mut(key) else { continue };
        if let Some(value) = wanted.get(key) {
            found.own = input::within(key, *value, range.clone())? - base;
        }
        found.value = (base + found.own).clamp(*range.start(), *range.end());
    }
    let max = sheet.traits.get(MAX_HEALTH).map_or(1, |it| it.value);
    ctx.change(who, |record| *record = sheet)?;
    ctx.change(who, |all: &mut Tracks| {
        let health = all.tracks.entry(HEALTH.to_owned()).or_default();
        (health.max, health.value) = (Some(max), health.value.min(max));
    })
}
