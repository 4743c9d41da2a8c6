//! How the values of a sheet follow from each other, and from templates, quirks and spells.

use std::{collections::BTreeMap, ops::RangeInclusive};

use super::sheet::{DESTINY_DICE, EVASION, MAX_TRAITS, MINIMUM_ROLL, STRESS_TEST, TRAIT_VALUES, half_up};
use crate::games::phase_six::{edition::Edition, prelude::*};

/// The only pairs that the classic book names.
const PAIRS: [(&str, [&str; 2]); 3] = [
    ("intimidation", ["apprehension", "conscientiousness"]),
    ("spell-casting", ["willpower", "charm"]),
    ("magic-knowledge", ["education", "conscientiousness"]),
];

/// A template, a quirk, a spell or a prayer.
struct Layer<'a> {
    name: &'a str,
    modifiers: &'a BTreeMap<String, i32>,
    knowledge: &'a [Knowledge],
}

impl Layer<'_> {
    fn adds(&self, key: &str, to: &Trait) -> i32 {
        if to.kind() != TraitKind::Knowledge {
            return self.modifiers.get(key).copied().unwrap_or(0);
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

fn range(key: &str, kind: TraitKind) -> RangeInclusive<i32> {
    match key {
        "max-health" | "max-stress" => 1..=*AMOUNT.end(),
        "max-arcana" | "max-spell-points" => AMOUNT,
        MINIMUM_ROLL => 2..=*TRAIT_VALUES.end(),
        _ if kind == TraitKind::Figure => 0..=*TRAIT_VALUES.end(),
        _ => TRAIT_VALUES,
    }
}

/// The traits that one rests on, and what they come to.
fn footing<'a>(
    traits: &'a BTreeMap<String, Trait>,
    key: &str,
    edition: &Edition,
    pairs: &'a [SkillPair],
) -> (Vec<&'a str>, i32) {
    let sum = |keys: &[&'a str], then: fn(i32) -> i32| {
        (keys.to_vec(), then(keys.iter().filter_map(|key| traits.get(*key)).map(|found| found.value).sum()))
    };
    if let Some(pair) = pairs.iter().find(|pair| edition.attribute_pairs && pair.skill == key) {
        return sum(&Vec::from_iter(pair.attributes.iter().map(String::as_str)), half_up);
    }
    if let Some((_, pair)) = PAIRS.iter().find(|(skill, _)| edition.attribute_pairs && *skill == key) {
        return sum(pair, half_up);
    }
    match (key, traits.get(key)) {
        (STRESS_TEST, _) => sum(&["logic", "willpower"], |it| it),
        (EVASION, _) if edition.derived_evasion => sum(&["quickness", "deftness"], half_up),
        ("walk", _) => sum(&["quickness"], |quickness| quickness + 1),
        ("run", _) => sum(&["quickness"], edition.run),
        ("crawl", _) => sum(&["quickness"], edition.crawl),
        (_, Some(found)) if found.kind() == TraitKind::Knowledge => sum(&[&found.skill], |it| it),
        _ => sum(sheet::attribute_of(key).as_slice(), |it| it),
    }
}

/// Puts the knowledge that the layers bring on a sheet, and takes off what they no longer bring.
fn grant(traits: &mut BTreeMap<String, Trait>, layers: &[Layer]) {
    let brought = || layers.iter().flat_map(|layer| layer.knowledge).map(|it| (sheet::knowledge_key(&it.name), it));
    traits.retain(|key, found| !found.granted || found.own != 0 || brought().any(|(brought, _)| brought == *key));
    for (key, Knowledge { name, skill, .. }) in brought() {
        if traits.len() < MAX_TRAITS {
            let new =
                Trait { label: name.clone(), kind: TraitKind::Knowledge.into(), granted: true, ..Trait::default() };
            let found = traits.entry(key).or_insert(new);
            if found.skill.is_empty() {
                found.skill.clone_from(skill);
            }
        }
    }
}

/// Works out every trait from those that it rests on. One that is `wanted` at a value gets what it lacks as its own.
pub(crate) fn all(ctx: &mut Context, who: &Who, wanted: &BTreeMap<String, i32>) -> Result<()> {
    let edition = edition::of(ctx);
    let encumbrance = encumbrance(ctx, who)?;
    let pairs = packs::pairs(ctx)?;
    let sheet = ctx.part::<Sheet>(who)?;
    let career = ctx.part::<Career>(who)?;
    let layers = layers(&sheet, &career);
    let mut traits = sheet.traits.clone();
    grant(&mut traits, &layers);
    let mut keys: Vec<(i32, String)> = traits.iter().map(|(key, found)| (found.kind, key.clone())).collect();
    // The kinds are numbered so that each comes after those that it rests on.
    keys.sort();
    for (_, key) in keys {
        let base = footing(&traits, &key, edition, &pairs).1 - if key == EVASION { encumbrance } else { 0 };
        let Some(found) = traits.get_mut(&key) else { continue };
        let rest = layers.iter().fold(base, |sum, layer| sum.saturating_add(layer.adds(&key, found)));
        let range = range(&key, found.kind());
        if let Some(value) = wanted.get(&key) {
            found.own = input::within(&key, *value, range.clone())?.saturating_sub(rest);
        }
        found.value = rest.saturating_add(found.own).clamp(*range.start(), *range.end());
    }
    ctx.change(who, |all: &mut Tracks| {
        for (key, track) in &mut all.tracks {
            track.max = traits.get(&format!("max-{key}")).map(|max| max.value);
            if let Some(max) = track.max.filter(|_| key != DESTINY_DICE) {
                track.value = track.value.min(max);
            }
        }
    })?;
    ctx.change(who, |sheet: &mut Sheet| sheet.traits = traits)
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
    let shares = |(key, found): (&String, &Trait)| {
        let (keys, base) = footing(&sheet.traits, key, edition::of(ctx), &pairs);
        let labels: Vec<String> = keys.iter().map(|key| narrator.label("trait", key)).collect();
        let start = human.get(key).map_or(0, |it| it.own);
        let mut parts = vec![(narrator.phrase("share-start"), start), (narrator.list(&labels), base)];
        parts.extend(layers.iter().map(|layer| (layer.name.to_owned(), layer.adds(key, found))));
        parts.push((narrator.phrase("share-encumbrance"), if key == EVASION { -encumbrance } else { 0 }));
        parts.push((narrator.phrase("share-entered"), found.own - start));
        let sum = parts.iter().fold(0, |sum: i32, part| sum.saturating_add(part.1));
        parts.push((narrator.phrase("share-limit"), found.value.saturating_sub(sum)));
        let shares = parts.into_iter().filter(|part| part.1 != 0).map(|(label, value)| Share { label, value });
        (key.clone(), Shares { shares: shares.collect() })
    };
    Ok(SheetExplanation { traits: sheet.traits.iter().map(shares).collect() })
}
