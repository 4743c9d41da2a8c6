//! The limits of making a character from an archetype. Each `unmet_` function puts those that are not met into words.

use crate::common::traits::Values;
use crate::games::year_zero::prelude::*;

pub(super) const MAX_ATTRIBUTE: i32 = 5;

pub(super) fn require_met(
    ctx: &mut Context,
    who: &Who,
    archetype: &ArchetypeInfo,
    create: &CreateCharacter,
    values: &Values,
) -> Result<()> {
    let mut unmet = unmet_for_traits(archetype, &*ctx.part(who)?);
    unmet.extend(unmet_for_specialties(archetype, &sheet::get(ctx, who)?.specialties));
    unmet.extend(unmet_for_gear(archetype, create.year_zero.as_ref().map_or(&[], |given| &given.gear)));
    unmet.extend(has_extras(create, values).then(|| Phrase("yz-limit-extras").to_words()));
    require_none_unmet(ctx, who, archetype, &unmet)
}

/// Adds what each attribute and skill may start at.
pub(super) fn with_ranges(archetype: ArchetypeInfo) -> ArchetypeInfo {
    let range = |it: &TraitDef| match it.kind {
        TraitKind::Attribute => Some((it.key.to_string(), attribute_range(&archetype, it.key))),
        TraitKind::Skill => Some((it.key.to_string(), skill_range(&archetype, it.key))),
        _ => None,
    };
    ArchetypeInfo { starting_ranges: TRAITS.iter().filter_map(range).collect(), ..archetype }
}

fn attribute_range(archetype: &ArchetypeInfo, key: TraitKey) -> StartingRange {
    StartingRange { min: 2, max: if archetype.key_attribute == key { MAX_ATTRIBUTE } else { 4 } }
}

fn skill_range(archetype: &ArchetypeInfo, key: TraitKey) -> StartingRange {
    StartingRange { min: 0, max: if archetype.key_skills.iter().any(|it| *it == key) { 3 } else { 1 } }
}

/// What a specialty or a house rule adds to a trait was not bought with points.
fn unmet_for_traits(archetype: &ArchetypeInfo, sheet: &Sheet) -> Vec<Words> {
    let bought = |key: TraitKey| sheet.traits.get(key.0).map_or(0, |it| it.own);
    let mut unmet = Vec::new();
    for attribute in TRAITS.iter().filter(|it| it.kind == TraitKind::Attribute).map(|it| it.key) {
        unmet.extend(unmet_for_attribute(archetype, attribute, bought(attribute)));
        let skills = TRAITS.iter().filter(|it| it.attribute == Some(attribute));
        unmet.extend(skills.filter_map(|it| unmet_for_skill(archetype, it.key, bought(it.key))));
    }

    let unmet_sum = |kind, points: i32, phrase| {
        let spent: i32 = TRAITS.iter().filter(|it| it.kind == kind).map(|it| bought(it.key)).sum();
        (spent != points).then(|| phrase_with(phrase, &[("points", &points), ("spent", &spent)]))
    };
    unmet.extend(unmet_sum(TraitKind::Attribute, archetype.attribute_points, "yz-limit-attribute-points"));
    unmet.extend(unmet_sum(TraitKind::Skill, archetype.skill_points, "yz-limit-skill-points"));
    unmet
}

fn unmet_for_attribute(archetype: &ArchetypeInfo, key: TraitKey, value: i32) -> Option<Words> {
    let best = &archetype.key_attribute;
    let StartingRange { min, max: most } = attribute_range(archetype, key);
    let (key, best) = (Term::value(key.0), Term::value(best));
    let values: [(_, &dyn ToWords); _] = [("key", &key), ("most", &most), ("value", &value), ("best", &best)];
    (!(min..=most).contains(&value)).then(|| phrase_with("yz-limit-attribute", &values))
}

fn unmet_for_skill(archetype: &ArchetypeInfo, key: TraitKey, value: i32) -> Option<Words> {
    let best = Words::list(archetype.key_skills.iter().map(|it| Term::value(it)));
    let most = skill_range(archetype, key).max;
    (value > most)
        .then(|| phrase_with("yz-limit-skill", &[("key", &Term::value(key.0)), ("most", &most), ("best", &best)]))
}

fn unmet_for_specialties(archetype: &ArchetypeInfo, chosen: &[Specialty]) -> Option<Words> {
    let is_met = matches!(chosen, [one] if archetype.specialties.contains(&one.key));
    let keys = Words::list(archetype.specialties.iter().map(|it| Term(&["specialty"], it)));
    (!is_met).then(|| phrase_with("yz-limit-specialty", &[("keys", &keys)]))
}

fn unmet_for_gear(archetype: &ArchetypeInfo, chosen: &[String]) -> Option<Words> {
    let has = |row: &GearRow, name| row.entries.iter().any(|entry| text::same_key(entry, name));
    let row_of = |name| archetype.gear.iter().position(|row| has(row, name));
    let is_met = matches!(chosen, [a, b] if row_of(a).zip(row_of(b)).is_some_and(|(a, b)| a != b));
    let rows = Words::list(archetype.gear.iter().map(|row| Words::list_with(&row.entries, Phrase("yz-or"))));
    (!is_met).then(|| phrase_with("yz-limit-gear", &[("rows", &rows)]))
}

/// Whether the command gives anything besides attributes, skills and health.
fn has_extras(create: &CreateCharacter, values: &Values) -> bool {
    let is_rated = |key: &String| TRAITS.iter().any(|it| *key == it.key && it.kind != TraitKind::Figure);
    let has_other_values = !values.traits.keys().all(is_rated) || values.tracks.keys().any(|key| *key != HEALTH);
    has_other_values || create.money > 0.0 || !create.items.is_empty()
}

/// Refuses with the first limit that is not met, and says how many more there are.
fn require_none_unmet(ctx: &mut Context, who: &Who, archetype: &ArchetypeInfo, unmet: &[Words]) -> Result<()> {
    let [first, others @ ..] = unmet else { return Ok(()) };
    let more = match others.len() {
        0 => "".to_words(),
        1 => Words::spaced(Phrase("yz-one-more-limit")),
        count => Words::spaced(phrase_with("yz-more-limits", &[("count", &count)])),
    };
    refuse_unless_forced!(ctx, who, "CREATION_LIMIT", label = archetype.label, limit = *first, more = more);
    Ok(())
}
