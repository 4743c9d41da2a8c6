//! The values of an item, a template or a spell in one line.

use std::collections::BTreeMap;

use dreadtable_proto::v1::pack_entry::Body;

use super::creation::career;
use crate::games::phase_six::prelude::*;

/// A few words for each figure that is not 0.
fn figures<'a>(narrator: Narrator, figures: impl IntoIterator<Item = (&'a str, i32)>) -> impl Iterator<Item = String> {
    let say = move |(key, value)| narrator.say(&format!("figure-{key}"), &Args::default().number("value", value));
    figures.into_iter().filter(|(_, value)| *value != 0).map(say)
}

/// "Logic +2".
fn changes<'a>(
    narrator: Narrator,
    family: &'a str,
    changes: impl IntoIterator<Item = (&'a str, i32)>,
) -> impl Iterator<Item = String> {
    let say = move |(key, by): (&str, i32)| format!("{} {by:+}", narrator.label(family, key));
    changes.into_iter().filter(|(_, by)| *by != 0).map(say)
}

fn entries(map: &BTreeMap<String, i32>) -> impl Iterator<Item = (&str, i32)> {
    map.iter().map(|(key, value)| (key.as_str(), *value))
}

fn line(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
}

pub(crate) fn of_modifiers(narrator: Narrator, modifiers: &BTreeMap<String, i32>, knowledge: &[Knowledge]) -> String {
    let knowledge = knowledge.iter().map(|it| format!("{} {:+}", it.name, it.value));
    line(changes(narrator, "trait", entries(modifiers)).chain(knowledge))
}

pub(crate) fn of_entry(ctx: &Context, entry: &Body) -> String {
    let narrator = ctx.narrator();
    match entry {
        Body::Item(item) if is_idle_shield(ctx, item) => narrator.phrase("about-item-idle-shield"),
        Body::Item(item) => of_item(ctx, item),
        Body::Spell(spell) => of_spell(narrator, spell),
        Body::Quirk(quirk) => of_modifiers(narrator, &quirk.modifiers, &quirk.knowledge),
        Body::Template(template) => of_template(narrator, career::as_taken(ctx, template.clone())),
        Body::SpellTemplate(template) => of_spell_template(ctx, template),
        Body::Modification(part) => of_modification(narrator, part),
        _ => String::new(),
    }
}

/// Whether it gives only cover, at a table that has no rules for shields.
fn is_idle_shield(ctx: &Context, item: &Item) -> bool {
    !edition::of(ctx).shields && item.armour.as_ref().is_some_and(|it| it.cover > 0) && of_item(ctx, item).is_empty()
}

fn of_template(narrator: Narrator, it: Template) -> String {
    let others = it.shadows.into_iter().map(|shadow| shadow.name).chain(it.traditions);
    let points = changes(narrator, "change", [("career-points", it.career_points)]);
    line([of_modifiers(narrator, &it.modifiers, &it.knowledge)].into_iter().chain(points).chain(others))
}

fn of_spell_template(ctx: &Context, it: &SpellTemplate) -> String {
    let narrator = ctx.narrator();
    let points = figures(narrator, [("spell-points", (edition::of(ctx).spell_template_points)(it))]);
    let SpellTemplate { power, arcana, range, actions, targets, .. } = *it;
    let values = [("power", power), ("arcana", arcana), ("range", range), ("actions", actions), ("targets", targets)];
    let words = [it.element.clone(), it.shape.clone(), school(narrator, it.school())];
    line(points.chain(changes(narrator, "change", values)).chain(words))
}

fn of_modification(narrator: Narrator, it: &Modification) -> String {
    let values = [
        ("damage-potential", it.damage_potential),
        ("accuracy", it.accuracy),
        ("piercing", it.piercing),
        ("wounds", it.wounds),
        ("range", it.range),
        ("capacity", it.capacity),
        ("critical", it.critical),
        ("recoil-compensation", it.recoil_compensation),
        ("reload-actions", it.reload_actions),
        ("ready-actions", it.ready_actions),
        ("concealment", it.concealment),
    ];
    line(changes(narrator, "change", values).chain(changes(narrator, "condition", entries(&it.conditions))))
}

fn school(narrator: Narrator, school: School) -> String {
    narrator.try_label("school", &narration::key(school)).unwrap_or_default()
}

fn of_spell(narrator: Narrator, spell: &Spell) -> String {
    let values = [
        ("arcana", spell.arcana),
        ("power", spell.power()),
        ("range", spell.range),
        ("actions", spell.actions),
        ("targets", if spell.targets > 1 { spell.targets } else { 0 }),
    ];
    let duration = spell.duration.as_ref().map(|duration| of_duration(narrator, duration));
    let words = [school(narrator, spell.school()), spell.element.clone(), spell.shape.clone()];
    let concentration = spell.concentration.then(|| narrator.phrase("concentration"));
    line(words.into_iter().chain(figures(narrator, values)).chain(duration).chain(concentration))
}

fn of_duration(narrator: Narrator, it: &SpellDuration) -> String {
    if it.amount.is_empty() {
        return it.text.clone();
    }
    let amount =
        effects::amounts::with_power(&it.amount, narrator.phrase("the-power"), narrator.phrase("the-magic-level"));
    format!("{} {}", amount.replace('*', "×"), narrator.label_of("unit", it.unit()))
}

pub(crate) fn refresh_spells(ctx: &mut Context, who: &Who) -> Result<()> {
    let narrator = ctx.narrator();
    let mut spells = ctx.part::<Spellbook>(who)?.spells.clone();
    if spells.is_empty() || narrator.is_mute() {
        return Ok(());
    }
    for spell in &mut spells {
        (spell.summary, spell.about) = (of_spell(narrator, spell), rules::words::of_spell(ctx, spell)?);
    }
    ctx.change(who, |book: &mut Spellbook| book.spells = spells)
}

pub(crate) fn of_item(ctx: &Context, item: &Item) -> String {
    let narrator = ctx.narrator();
    let edition = edition::of(ctx);
    let mut parts = item.weapon.as_ref().map_or(Vec::new(), |weapon| of_weapon(ctx, &weapons::effective(ctx, weapon)));

    if let Some(armour) = &item.armour {
        match edition.protection_pool {
            true => parts.push(weapons::describe_units(narrator, armour.protection())),
            false => parts.extend(figures(narrator, [("protection", weapons::classic_protection(item))])),
        }
        parts.extend(figures(narrator, [("cover", if edition.shields { armour.cover } else { 0 })]));
    }

    parts.extend(figures(narrator, [("encumbrance", if edition.derived_evasion { item.encumbrance } else { 0 })]));
    line(parts.into_iter().chain(enchantments(narrator, item)))
}

/// `left` is the item with only the units that it still has in this fight.
pub(crate) fn of_spent_armour(ctx: &Context, left: &Item, lost: &Armour) -> String {
    let narrator = ctx.narrator();
    let units = Args::default().text("units", weapons::describe_units(narrator, lost.protection()));
    let spent = (!lost.protection.is_empty()).then(|| narrator.say("figure-spent", &units));
    line([of_item(ctx, left)].into_iter().chain(spent))
}

fn of_weapon(ctx: &Context, weapon: &Weapon) -> Vec<String> {
    let narrator = ctx.narrator();
    let edition = edition::of(ctx);
    let modes: Vec<_> = weapon.modes().map(|mode| narrator.label_of("mode", mode)).collect();
    let values = [
        ("dice", weapon.dice),
        ("damage-potential", if edition.damage_potential { weapon.damage_potential } else { 0 }),
        ("accuracy", weapon.accuracy),
        ("piercing", weapon.piercing),
        ("wounds", if weapon.wounds > 1 { weapon.wounds } else { 0 }),
        ("bonus-wounds", if edition.bonus_wounds { weapon.bonus_wounds } else { 0 }),
        ("range", weapon.range),
    ];

    let conditions = weapon.conditions.iter().map(|(key, by)| format!("{} {by}", narrator.label("condition", key)));
    let rounds = weapon.loaded.map(|loaded| Args::default().number("value", loaded).number("max", weapon.capacity));
    let rounds = rounds.map(|args| narrator.say("figure-loaded", &args));
    [modes.join(" / ")].into_iter().chain(figures(narrator, values)).chain(conditions).chain(rounds).collect()
}

fn enchantments(narrator: Narrator, item: &Item) -> impl Iterator<Item = String> {
    let artifact = item.artifact.as_ref().map(|it| {
        let spell = it.spell.clone().unwrap_or_default();
        let args = Args::default().number("power", spell.power()).number("level", it.level).text("spell", spell.name);
        narrator.say("figure-artifact", &args.number("uses", it.uses.unwrap_or(-1)))
    });
    let trigger = item.artifact.as_ref().map(|it| it.trigger.clone());

    let store = item.store.map(|it| Args::default().number("arcana", it.arcana).number("level", it.level));
    let store = store.map(|args| narrator.say("figure-store", &args));

    let Sanctity { relic, blessed, consecrated, ensouled } = item.sanctity.unwrap_or_default();
    let holy = [("blessed", blessed), ("consecrated", consecrated), ("ensouled", ensouled)];
    let holy = holy.map(|(key, is_so)| (key, i32::from(is_so))).into_iter().chain([("relic", relic)]);
    artifact.into_iter().chain(trigger).chain(store).chain(figures(narrator, holy))
}
