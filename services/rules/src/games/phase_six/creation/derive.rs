//! How the values of a sheet follow from each other, and from templates, quirks and spells.

use std::{collections::BTreeMap, ops::RangeInclusive};

use super::sheet::{MAX_TRAITS, TRAIT_VALUES};
use crate::games::phase_six::{edition::Edition, prelude::*};

/// Something that changes traits: a template, a quirk, a spell or a prayer.
struct Layer<'a> {
    name: &'a str,
    modifiers: &'a BTreeMap<String, i32>,
    knowledge: &'a [Knowledge],
}

impl Layer<'_> {
    fn adds(&self, key: TraitKey, to: &Trait) -> i32 {
        if to.kind() != TraitKind::Knowledge {
            return self.modifiers.get(key.0).copied().unwrap_or(0);
        }
        self.knowledge.iter().filter(|it| sheet::knowledge_key(&it.name) == key).map(|it| it.value).sum()
    }
}

fn layers<'a>(sheet: &'a Sheet, career: &'a Career) -> Vec<Layer<'a>> {
    let layer = |name: &'a String, modifiers, knowledge| Layer { name, modifiers, knowledge };
    let templates = career.templates.iter().map(|it| layer(&it.name, &it.modifiers, &it.knowledge[..]));
    let quirks = sheet.quirks.iter().map(|it| layer(&it.name, &it.modifiers, &it.knowledge[..]));
    templates.chain(quirks).chain(sheet.influences.iter().map(|it| layer(&it.name, &it.modifiers, &[]))).collect()
}

fn encumbrance(ctx: &Context, who: &Who) -> Result<i32> {
    let gear = ctx.part::<Gear>(who)?;
    let worn = gear.items.iter().filter(|item| item.ready() && edition::of(ctx).derived_evasion);
    Ok(worn.map(|item| item.encumbrance).sum())
}

fn range(key: TraitKey, kind: TraitKind) -> RangeInclusive<i32> {
    match key {
        MAX_HEALTH | MAX_STRESS => 1..=*AMOUNT.end(),
        MAX_ARCANA | MAX_SPELL_POINTS => AMOUNT,
        MINIMUM_ROLL => 2..=*TRAIT_VALUES.end(),
        _ if kind == TraitKind::Figure => 0..=*TRAIT_VALUES.end(),
        _ => TRAIT_VALUES,
    }
}

/// The part of a trait that follows from others, with the keys of those.
fn base_value<'a>(
    traits: &'a BTreeMap<String, Trait>,
    key: TraitKey,
    edition: &Edition,
    pairs: &'a [SkillPair],
) -> (i32, Vec<TraitKey<'a>>) {
    let sum = |keys: &[TraitKey<'a>], then: fn(i32) -> i32| {
        (then(keys.iter().filter_map(|key| traits.get(key.0)).map(|found| found.value).sum()), keys.to_vec())
    };
    if let Some(pair) = pairs.iter().find(|pair| edition.attribute_pairs && pair.skill == key) {
        return sum(&Vec::from_iter(pair.attributes.iter().map(|key| TraitKey(key))), half_up);
    }

    match (key, traits.get(key.0)) {
        // The only pairs that the classic book names.
        (INTIMIDATION, _) if edition.attribute_pairs => sum(&[APPREHENSION, CONSCIENTIOUSNESS], half_up),
        (SPELL_CASTING, _) if edition.attribute_pairs => sum(&[WILLPOWER, CHARM], half_up),
        (MAGIC_KNOWLEDGE, _) if edition.attribute_pairs => sum(&[EDUCATION, CONSCIENTIOUSNESS], half_up),

        (STRESS_TEST, _) => sum(&[LOGIC, WILLPOWER], |it| it),
        (EVASION, _) if edition.derived_evasion => sum(&[QUICKNESS, DEFTNESS], half_up),
        (WALK, _) => sum(&[QUICKNESS], |quickness| quickness + 1),
        (RUN, _) => sum(&[QUICKNESS], edition.run),
        (CRAWL, _) => sum(&[QUICKNESS], edition.crawl),
        (_, Some(found)) if found.kind() == TraitKind::Knowledge => sum(&[TraitKey(&found.skill)], |it| it),
        _ => sum(attribute_of(key).as_slice(), |it| it),
    }
}

/// Puts the knowledge that the layers bring on a sheet, and takes off what they no longer bring.
fn grant_knowledge(traits: &mut BTreeMap<String, Trait>, layers: &[Layer]) {
    let brought = || layers.iter().flat_map(|layer| layer.knowledge).map(|it| (sheet::knowledge_key(&it.name), it));
    traits.retain(|key, found| !found.granted || found.own != 0 || brought().any(|(brought, _)| brought == *key));

    for (key, Knowledge { name, skill, .. }) in brought() {
        if traits.len() < MAX_TRAITS {
            let new = Trait { kind: TraitKind::Knowledge.into(), granted: true, ..Trait::default() };
            let found = traits.entry(key).or_insert(Trait { label: name.clone(), ..new });
            if found.skill.is_empty() {
                found.skill.clone_from(skill);
            }
        }
    }
}

/// Works out every trait from those that it rests on. For a trait in `wanted`, its own part is set to reach that value.
pub(crate) fn all(ctx: &mut Context, who: &Who, wanted: &BTreeMap<String, i32>) -> Result<()> {
    let encumbrance = encumbrance(ctx, who)?;
    let pairs = packs::pairs(ctx)?;
    let sheet = ctx.part::<Sheet>(who)?;
    let career = ctx.part::<Career>(who)?;
    let layers = layers(&sheet, &career);
    let mut traits = sheet.traits.clone();
    grant_knowledge(&mut traits, &layers);

    // The kinds are numbered so that each comes after those that it rests on.
    let mut keys: Vec<(i32, String)> = traits.iter().map(|(key, found)| (found.kind, key.clone())).collect();
    keys.sort();
    for key in keys.iter().map(|(_, key)| TraitKey(key)) {
        let (base, _) = base_value(&traits, key, edition::of(ctx), &pairs);
        let base = if key == EVASION { base - encumbrance } else { base };
        let Some(found) = traits.get_mut(key.0) else { continue };
        let derived = layers.iter().fold(base, |sum, layer| sum.saturating_add(layer.adds(key, found)));
        set_value(found, key, derived, wanted.get(key.0))?;
    }

    ctx.change(who, |tracks: &mut Tracks| set_maximums(tracks, &traits))?;
    ctx.change(who, |sheet: &mut Sheet| sheet.traits = traits)
}

fn set_value(found: &mut Trait, key: TraitKey, derived: i32, wanted: Option<&i32>) -> Result<()> {
    let range = range(key, found.kind());
    if let Some(value) = wanted {
        found.own = input::within(Term::value(key.0), *value, range.clone())?.saturating_sub(derived);
    }
    found.value = derived.saturating_add(found.own).clamp(*range.start(), *range.end());
    Ok(())
}

fn set_maximums(tracks: &mut Tracks, traits: &BTreeMap<String, Trait>) {
    for (key, track) in &mut tracks.tracks {
        track.max = maximum_of(TrackKey(key)).and_then(|maximum| traits.get(maximum.0)).map(|found| found.value);
        track.value = track.value.min(sheet::track_limit(TrackKey(key), track.max).unwrap_or(i32::MAX));
    }
}

pub(crate) fn explain(ctx: &Context, explain: &ExplainSheet) -> Result<SheetExplanation> {
    let who = lookup::find_readable(ctx, &explain.character)?;
    let narrator = ctx.narrator();
    let human = sheet::human(ctx);
    let sheet = ctx.part::<Sheet>(&who)?;
    let career = ctx.part::<Career>(&who)?;
    let encumbrance = encumbrance(ctx, &who)?;
    let layers = layers(&sheet, &career);
    let pairs = packs::pairs(ctx)?;

    let shares = |key: TraitKey, found: &Trait| {
        let (base, sources) = base_value(&sheet.traits, key, edition::of(ctx), &pairs);
        let labels: Vec<String> = sources.iter().map(|key| narrator.label("trait", key)).collect();
        let start = human.get(key.0).map_or(0, |it| it.own);

        let mut parts = vec![(narrator.phrase("share-start"), start), (narrator.list(&labels), base)];
        parts.extend(layers.iter().map(|layer| (layer.name.to_owned(), layer.adds(key, found))));
        parts.push((narrator.phrase("share-encumbrance"), if key == EVASION { -encumbrance } else { 0 }));
        parts.push((narrator.phrase("share-entered"), found.own - start));

        let sum = parts.iter().fold(0, |sum: i32, (_, value)| sum.saturating_add(*value));
        parts.push((narrator.phrase("share-limit"), found.value.saturating_sub(sum)));
        parts.into_iter().map(|(label, value)| Share { label, value }).filter(|share| share.value != 0).collect()
    };

    let traits = sheet.traits.iter().map(|(key, found)| (key.clone(), Shares { shares: shares(TraitKey(key), found) }));
    Ok(SheetExplanation { traits: traits.collect() })
}
