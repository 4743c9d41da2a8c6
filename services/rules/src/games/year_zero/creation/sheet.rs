//! Making a Year Zero sheet, and keeping its figures up to date.

use std::collections::BTreeMap;

use super::{archetypes, growth};
use crate::common::{influences, traits::Values};
use crate::games::year_zero::prelude::*;

const MAX_SURVIVAL_POINTS: i32 = 3;
pub(super) const MAX_SPECIALTIES: usize = 60;

/// Year Zero's part of a character's sheet.
pub(crate) fn get(ctx: &Context, who: &Who) -> Result<YearZeroSheet> {
    Ok(ctx.part::<Sheet>(who)?.year_zero.clone().unwrap_or_default())
}

pub(crate) fn edit(ctx: &mut Context, who: &Who, change: impl FnOnce(&mut YearZeroSheet)) -> Result<()> {
    ctx.change(who, |sheet: &mut Sheet| change(sheet.year_zero.get_or_insert_default()))
}

/// The key of the skill or the attribute that a command names.
pub(crate) fn find_rollable(ctx: &Context, who: &Who, name: &str) -> Result<String> {
    let sheet = ctx.part::<Sheet>(who)?;
    match traits::find_trait(&sheet, name.trim()) {
        Some((key, found)) if found.kind() != TraitKind::Figure => Ok(key.clone()),
        Some((key, _)) => refuse!(InvalidArgument, "NOT_ROLLED", name = Term::value(key.as_ref())),
        None => Err(traits::unknown_value(name, sheet.traits.keys())),
    }
}

pub(crate) fn create(ctx: &mut Context, who: &Who, create: &CreateCharacter) -> Result<()> {
    fill_in(ctx, who, create)?;
    get(ctx, who)?.specialties.iter().try_for_each(|it| specialties::require_weapon_type(ctx, who, it, &create.items))
}

fn fill_in(ctx: &mut Context, who: &Who, create: &CreateCharacter) -> Result<()> {
    let given = create.year_zero.clone().unwrap_or_default();
    let archetype = archetypes::find(ctx, &given)?;
    let has_no_archetype = archetype.is_none();
    if has_no_archetype {
        ctx.caller.require_gm_to("make-character-no-archetype")?;
    }
    input::not_both((Phrase("yz-no-archetype"), has_no_archetype), ("gear", !given.gear.is_empty()))?;

    write_blank(ctx, who)?;
    let pack_name = archetype.iter().filter(|it| !it.entry.is_empty()).map(|it| it.label.as_str()).collect();
    edit(ctx, who, |sheet| (sheet.archetype, sheet.archetype_name) = (given.archetype, pack_name))?;
    input::at_most(Phrase("yz-specialties"), given.specialties.len(), MAX_SPECIALTIES)?;
    given.specialties.iter().try_for_each(|name| specialties::learn(ctx, who, name))?;
    growth::write_personality(ctx, who, &given.personality.unwrap_or_default())?;

    let mut values = Values::sort(&create.values, &*ctx.part(who)?, &*ctx.part(who)?)?;
    refresh_traits(ctx, who, &values.traits)?;
    values.tracks.entry(HEALTH.to_string()).or_insert(traits::value(ctx, who, MAX_HEALTH)?);
    set_tracks(ctx, who, &values.tracks)?;

    archetype.iter().try_for_each(|it| archetypes::apply(ctx, who, it, create, &values))?;
    gear::changed(ctx, who)
}

/// Writes every trait and track at its start. A Flick has no experience, and a Franchise no Survival Points.
pub(super) fn write_blank(ctx: &mut Context, who: &Who) -> Result<()> {
    let new_trait = |it: &TraitDef| Trait { kind: it.kind.into(), own: it.start, ..Trait::default() };
    let traits = TRAITS.iter().map(|it| (it.key.to_string(), new_trait(it)));
    ctx.change(who, |sheet: &mut Sheet| sheet.traits = traits.collect())?;

    let left_out = if settings(ctx).mode() == PlayMode::Flick { EXPERIENCE } else { SURVIVAL_POINTS };
    let max_of = |key| (key == SURVIVAL_POINTS).then_some(MAX_SURVIVAL_POINTS);
    let new_track = |it: &TrackDef| Track { value: it.start, max: max_of(it.key), ..Track::default() };
    let tracks = TRACKS.iter().filter(|it| it.key != left_out).map(|it| (it.key.to_string(), new_track(it)));
    ctx.change(who, |all: &mut Tracks| all.tracks = tracks.collect())?;
    characters::relabel(ctx, who)
}

pub(crate) fn create_foe(ctx: &mut Context, who: &Who, foe: &Foe) -> Result<()> {
    let mut values = foe.values.clone();
    values.extend((foe.health > 0).then(|| (MAX_HEALTH.to_string(), foe.health)));
    values.extend((foe.protection > 0).then(|| (NATURAL_ARMOUR.to_string(), foe.protection)));

    let year_zero = Some(YearZeroCharacter { specialties: foe.specialties.clone(), ..YearZeroCharacter::default() });
    fill_in(ctx, who, &CreateCharacter { values, year_zero, ..CreateCharacter::default() })?;
    ctx.change(who, |sheet: &mut Sheet| sheet.short = true)
}

/// Overrides traits and tracks, and works out again all that follows from the sheet.
pub(crate) fn set_values(ctx: &mut Context, who: &Who, given: &BTreeMap<String, i32>) -> Result<()> {
    let values = Values::sort(given, &*ctx.part(who)?, &*ctx.part(who)?)?;
    refresh_traits(ctx, who, &values.traits)?;
    set_tracks(ctx, who, &values.tracks)?;
    equipment::refresh(ctx, who)
}

/// After a change to the influences on a sheet.
pub(crate) fn refresh(ctx: &mut Context, who: &Who) -> Result<()> {
    // A sheet that is still being made has no health yet, and its owner must not be broken for that.
    let is_made = tracks::get(ctx, who, HEALTH)?.max.is_some();
    if is_made { set_values(ctx, who, &BTreeMap::new()) } else { Ok(()) }
}

pub(super) fn set_tracks(ctx: &mut Context, who: &Who, values: &BTreeMap<String, i32>) -> Result<()> {
    values.iter().try_for_each(|(key, value)| set_track(ctx, who, TrackKey(key), *value))?;
    healing::refresh(ctx, who)
}

/// Sets a track to a value that a command gives, which must not be above its maximum.
pub(crate) fn set_track(ctx: &mut Context, who: &Who, key: TrackKey, value: i32) -> Result<()> {
    let most = tracks::get(ctx, who, key)?.max.unwrap_or(*AMOUNT.end());
    tracks::set(ctx, who, key, input::within(Term::value(key.0), value, 0..=most)?)
}

/// Works out every trait again, as what the rules give it plus its `own` and its influences. For a trait that is `wanted` at a value,
/// `own` becomes the difference.
pub(crate) fn refresh_traits(ctx: &mut Context, who: &Who, wanted: &BTreeMap<String, i32>) -> Result<()> {
    let mut sheet = Sheet::clone(&*ctx.part(who)?);
    let times = |key| specialties::times_taken(ctx, who, key);
    for TraitDef { key, kind, .. } in TRAITS {
        let strength = sheet.traits.get(STRENGTH.0).map_or(0, |it| it.value);
        let (base, range) = match *key {
            MAX_HEALTH => (strength + 2 * times(TOUGH)?, 1..=*AMOUNT.end()),
            CARRY_LIMIT => (2 * strength + 2 * times(PACK_MULE)?, AMOUNT),
            DAYS_BETWEEN_SLEEP => (1 + times(LIGHT_SLEEPER)?, 1..=99),
            _ => (0, i32::from(*kind == TraitKind::Attribute)..=99),
        };

        let influence = influences::sum(&sheet, key.0);
        let Some(found) = sheet.traits.get_mut(key.0) else { continue };
        if let Some(value) = wanted.get(key.0) {
            found.own = input::within(Term::value(key.0), *value, range.clone())? - base;
        }
        found.value = (base + found.own + influence).clamp(*range.start(), *range.end());
    }

    let max = sheet.traits.get(MAX_HEALTH.0).map_or(1, |it| it.value);
    ctx.change(who, |record| *record = sheet)?;
    ctx.change(who, |all: &mut Tracks| {
        let health = all.tracks.entry(HEALTH.to_string()).or_default();
        (health.max, health.value) = (Some(max), health.value.min(max));
    })
}
