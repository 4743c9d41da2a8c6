//! Traits, in the one form that all games share.

use std::collections::BTreeMap;

use crate::common::prelude::*;

/// Finds a trait by its key or its label, however they are spelled.
pub(crate) fn find_trait<'a>(sheet: &'a Sheet, name: &str) -> Option<(&'a String, &'a Trait)> {
    let traits = &sheet.traits;
    traits
        .get_key_value(name)
        .or_else(|| traits.iter().find(|(key, _)| text::same_key(key, name)))
        .or_else(|| traits.iter().find(|(_, found)| text::same_key(&found.label, name)))
}

pub(crate) fn unknown_value<'a>(name: &str, keys: impl IntoIterator<Item = &'a String>) -> Refusal {
    refusal!(InvalidArgument, "UNKNOWN_TRAIT.sheet-no", name = name).suggest(name, keys)
}

/// Values that a user gave, sorted into traits and tracks under their proper keys.
#[derive(Default)]
pub(crate) struct Values {
    pub traits: BTreeMap<String, i32>,
    pub tracks: BTreeMap<String, i32>,
}

impl Values {
    pub(crate) fn sort(given: &BTreeMap<String, i32>, sheet: &Sheet, tracks: &Tracks) -> Result<Self> {
        let mut values = Self::default();
        for (name, value) in given {
            let track = tracks
                .tracks
                .iter()
                .find(|(key, track)| text::same_key(key, name) || text::same_key(&track.label, name));
            let (key, sorted) = match (track, find_trait(sheet, name)) {
                (Some((key, _)), _) => (key, &mut values.tracks),
                (_, Some((key, _))) => (key, &mut values.traits),
                _ => return Err(unknown_value(name, sheet.traits.keys().chain(tracks.tracks.keys()))),
            };
            if sorted.insert(key.clone(), *value).is_some() {
                refuse!(InvalidArgument, "NAMED_TWICE.named-twice", name = Term::value(key));
            }
        }
        Ok(values)
    }
}

pub(crate) fn set_values(ctx: &mut Context, set: &SetValues) -> Result<()> {
    let who = lookup::find(ctx, &set.character)?;
    if set.values.is_empty() && set.knowledge.is_empty() {
        refuse!(InvalidArgument, "MISSING_FIELD.give-values-set");
    }
    (ctx.game().sheets.set_values)(ctx, &who, set)?;

    let sheet = ctx.part::<Sheet>(&who)?;
    let tracks = ctx.part::<Tracks>(&who)?;
    let values = Values::sort(&set.values, &sheet, &tracks)?;
    let traits = values.traits.keys().map(|key| (key, &sheet.traits[key].label, sheet.traits[key].value));
    let tracks = values.tracks.keys().map(|key| (key, &tracks.tracks[key].label, tracks.tracks[key].value));
    let knowledge = set.knowledge.iter().filter_map(|knowledge| find_trait(&sheet, knowledge.name.trim()));
    for (key, label, value) in
        traits.chain(tracks).chain(knowledge.map(|(key, found)| (key, &found.label, found.value)))
    {
        ctx.tell(Report::sheet("overridden", &who).word("key", key).number("value", value).fill("label", label))?;
    }

    for struck in set.knowledge.iter().filter(|knowledge| knowledge.skill.is_empty()) {
        ctx.tell(Report::sheet("struck-off", &who).word("name", struck.name.trim()))?;
    }
    Ok(())
}

/// What `@name` stands for in a formula: a trait, a track, or with `.max` a track's maximum.
pub(crate) fn formula_value(sheet: &Sheet, tracks: &Tracks, name: &str) -> Result<i32> {
    let track = |name: &str| tracks.tracks.iter().find(|(key, _)| text::same_key(key, name)).map(|(_, track)| track);
    find_trait(sheet, name)
        .map(|(_, found)| found.value)
        .or_else(|| track(name).map(|track| track.value))
        .or_else(|| track(name.strip_suffix(".max")?)?.max)
        .ok_or_else(|| unknown_value(name, sheet.traits.keys().chain(tracks.tracks.keys())))
}

/// A trait's value, or 0 if the sheet lacks it.
pub(crate) fn value(ctx: &Context, who: &Who, key: TraitKey) -> Result<i32> {
    Ok(ctx.part::<Sheet>(who)?.traits.get(key.0).map_or(0, |found| found.value))
}
