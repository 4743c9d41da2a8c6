//! Filling in a sheet, and setting its values.

use std::{collections::BTreeMap, ops::RangeInclusive};

use super::derive;
use crate::common::{
    authorship,
    traits::{Values, find_trait},
};
use crate::games::phase_six::horror::dread::{self, Changed};
use crate::games::phase_six::{combat::loadout, horror::quirks, prelude::*};

pub(crate) const TRAIT_VALUES: RangeInclusive<i32> = -99..=99;
pub(crate) const MAX_TRAITS: usize = 200;

/// The traits of a human at this table, with only their own parts.
pub(crate) fn human(ctx: &Context) -> BTreeMap<String, Trait> {
    let edition = edition::of(ctx);
    let own = |it: &TraitDef| match it.key {
        MAX_HEALTH => edition.health,
        MAX_STRESS if edition::has_ticks(ctx) => edition::options(ctx).ticks_max_stress(),
        EVASION => i32::from(!edition.derived_evasion),
        _ => it.start,
    };

    let blank = |it: &TraitDef| Trait { kind: it.kind.into(), own: own(it), ..Trait::default() };
    TRAITS.into_iter().flatten().map(|it| (it.key.to_string(), blank(it))).collect()
}

pub(crate) fn knowledge_key(name: &str) -> String {
    format!("knowledge:{}", name.to_lowercase())
}

pub(crate) fn create(ctx: &mut Context, who: &Who, create: &CreateCharacter) -> Result<()> {
    write_blank(ctx, who)?;
    learn(ctx, who, &create.knowledge)?;
    for quirk in &create.quirks {
        authorship::check_copy(ctx, &quirk.rules, (&quirk.entry, &quirk.name), |ctx, it| {
            Ok(packs::quirk(ctx, it)?.rules)
        })?;
        quirks::write(ctx, who, quirk, None)?;
    }

    // A paper sheet has one number for each reserve, so what is given for the track is also its maximum.
    let mut values = Values::sort(&create.values, &*ctx.part(who)?, &*ctx.part(who)?)?;
    for TrackDef { key, .. } in RESERVES {
        if let Some((value, maximum)) = values.tracks.get(key.0).zip(maximum_of(*key)) {
            values.traits.entry(maximum.to_string()).or_insert(input::within(Term::value(key.0), *value, AMOUNT)?);
        }
    }
    derive::all(ctx, who, &values.traits)?;

    for TrackDef { key, .. } in RESERVES {
        values.tracks.entry(key.to_string()).or_insert(tracks::get(ctx, who, *key)?.max.unwrap_or(0));
    }
    set_tracks(ctx, who, &values.tracks)
}

fn write_blank(ctx: &mut Context, who: &Who) -> Result<()> {
    let traits = human(ctx);
    let tracks = ctx.game().tracks.iter().filter(|it| it.key != BASE_STRESS || !edition::has_ticks(ctx));
    let tracks = tracks.map(|it| (it.key.to_string(), Track::default())).collect();

    ctx.change(who, |sheet: &mut Sheet| sheet.traits = traits)?;
    ctx.change(who, |all: &mut Tracks| all.tracks = tracks)?;
    characters::relabel(ctx, who)?;
    loadout::refresh(ctx, who)
}

pub(crate) fn set(ctx: &mut Context, who: &Who, set: &SetValues) -> Result<()> {
    learn(ctx, who, &set.knowledge)?;
    let values = Values::sort(&set.values, &*ctx.part(who)?, &*ctx.part(who)?)?;
    derive::all(ctx, who, &values.traits)?;
    set_tracks(ctx, who, &values.tracks)
}

/// Works the sheet out again after its quirks, templates or influences have changed.
pub(crate) fn refresh(ctx: &mut Context, who: &Who) -> Result<()> {
    derive::all(ctx, who, &BTreeMap::new())?;
    dread::refresh(ctx, who, Changed::OtherValues)
}

/// Destiny dice can be awarded past their maximum.
pub(crate) fn track_limit(key: TrackKey, max: Option<i32>) -> Option<i32> {
    max.filter(|_| key != DESTINY_DICE)
}

pub(crate) fn set_tracks(ctx: &mut Context, who: &Who, values: &BTreeMap<String, i32>) -> Result<()> {
    for (key, value) in values {
        let key = TrackKey(key);
        let limit = track_limit(key, tracks::get(ctx, who, key)?.max).unwrap_or(*AMOUNT.end());
        tracks::set(ctx, who, key, input::within(Term::value(key.0), *value, 0..=limit)?)?;
    }
    dread::refresh(ctx, who, if values.contains_key(STRESS.0) { Changed::Stress } else { Changed::OtherValues })
}

/// Writes fields of knowledge on a sheet. One that is given with no skill is struck off.
fn learn(ctx: &mut Context, who: &Who, knowledge: &[Knowledge]) -> Result<()> {
    for entry in knowledge {
        let name = text::name_of(Phrase("name-of-the-knowledge"), &entry.name)?;
        let sheet = ctx.part::<Sheet>(who)?;
        let key = key_for(&sheet, &name, entry)?;
        if entry.skill.is_empty() {
            ctx.change(who, |sheet: &mut Sheet| sheet.traits.remove(&key))?;
            continue;
        }

        let skill = find_skill(&sheet, &entry.skill)?;
        let own = input::within(Term::value(&name), entry.value, TRAIT_VALUES)?;
        let known = Trait { label: name, kind: TraitKind::Knowledge.into(), own, skill, ..Trait::default() };
        ctx.change(who, |sheet: &mut Sheet| sheet.traits.insert(key, known))?;
    }
    Ok(())
}

/// The key that a knowledge has on the sheet, or a new one if there is room for it.
fn key_for(sheet: &Sheet, name: &str, entry: &Knowledge) -> Result<String> {
    match find_trait(sheet, name) {
        Some((key, found)) if found.kind() == TraitKind::Knowledge => Ok(key.clone()),
        Some(_) => refuse!(InvalidArgument, "NAME_TAKEN.every-sheet-name", name = name),
        None => {
            input::required(Phrase("skill-of-the-knowledge"), &entry.skill)?;
            input::at_most(Phrase("traits-on-a-sheet"), sheet.traits.len() + 1, MAX_TRAITS)
                .map(|()| knowledge_key(name))
        }
    }
}

/// Returns its key.
fn find_skill(sheet: &Sheet, name: &str) -> Result<String> {
    let is_skill = |(_, found): &(&String, &Trait)| found.kind() == TraitKind::Skill;
    let skills = sheet.traits.iter().filter(is_skill).map(|(key, _)| key);
    let found = find_trait(sheet, name).filter(is_skill).map(|(key, _)| key.clone());
    found.ok_or_else(|| refusal!(InvalidArgument, "UNKNOWN_TRAIT.not-skills", name = name).suggest(name, skills))
}

/// Half of a number, rounded up.
pub(crate) fn half_up(number: i32) -> i32 {
    (number + 1).div_euclid(2)
}
