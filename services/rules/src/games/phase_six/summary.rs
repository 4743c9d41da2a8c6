//! The values of an item, a template or a spell in one line.

use std::collections::BTreeMap;

use dreadtable_proto::v1::pack_entry::Body;

use super::{combat::weapons::mode_key, creation::career};
use crate::games::phase_six::prelude::*;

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

fn pairs(map: &BTreeMap<String, i32>) -> impl Iterator<Item = (&str, i32)> {
    map.iter().map(|(key, value)| (key.as_str(), *value))
}

fn line(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
}

pub(crate) fn of_modifiers(narrator: Narrator, modifiers: &BTreeMap<String, i32>, knowledge: &[Knowledge]) -> String {
    let knowledge = knowledge.iter().map(|it| format!("{} {:+}", it.name, it.value));
    line(changes(narrator, "trait", pairs(modifiers)).chain(knowledge))
}

pub(crate) fn of_entry(ctx: &Context, entry: &Body) -> String {
    let narrator = ctx.narrator();
    match entry {
        Body::Item(item) => of_item(ctx, item),
        Body::Spell(spell) => of_spell(narrator, spell),
        Body::Quirk(quirk) => of_modifiers(narrator, &quirk.modifiers, &quirk.knowledge),
        Body::Template(template) => {
            let it = career::as_taken(ctx, template.clone());
            let others = it.shadows.into_iter().map(|shadow| shadow.name).chain(it.traditions);
            let points = changes(narrator, "change", [("career-points", it.career_points)]);
            line([of_modifiers(narrator, &it.modifiers, &it.knowledge)].into_iter().chain(points).chain(others))
        }
        Body::SpellTemplate(it) => {
            let points = figures(narrator, [("spell-points", (edition::of(ctx).spell_template_points)(it))]);
            let values = [
                ("power", it.power),
                ("arcana", it.arcana),
                ("range", it.range),
                ("actions", it.actions),
                ("targets", it.targets),
            ];
            let words = [it.element.clone(), it.shape.clone(), school(narrator, it.school())];
            line(points.chain(changes(narrator, "change", values)).chain(words))
        }
        Body::Modification(it) => {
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
            line(changes(narrator, "change", values).chain(changes(narrator, "condition", pairs(&it.conditions))))
        }
        Body::Foe(_) | Body::Table(_) | Body::Vehicle(_) => String::new(),
    }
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
    let duration = spell.duration.as_ref().map(|it| match it.amount.as_str() {
        "" => it.text.clone(),
        amount => {
            let amount = effects::with_power(amount, narrator.phrase("the-power"), narrator.phrase("the-magic-level"));
            format!("{} {}", amount.replace('*', "×"), narrator.label("unit", &narration::key(it.unit())))
        }
    });
    let words = [school(narrator, spell.school()), spell.element.clone(), spell.shape.clone()];
    let concentration = spell.concentration.then(|| narrator.phrase("concentration"));
    line(words.into_iter().chain(figures(narrator, values)).chain(duration).chain(concentration))
}

pub(crate) fn refresh_spells(ctx: &mut Context, who: &Who) -> Result<()> {
    let narrator = ctx.narrator();
    let book = ctx.part::<Spellbook>(who)?;
    if book.spells.is_empty() {
        return Ok(());
    }
    ctx.change(who, |book: &mut Spellbook| book.spells.iter_mut().for_each(|it| it.summary = of_spell(narrator, it)))
}

pub(crate) fn of_item(ctx: &Context, item: &Item) -> String {
    let narrator = ctx.narrator();
    let edition = edition::of(ctx);
    let mut parts = Vec::new();
    if let Some(weapon) = item.weapon.as_ref().map(|weapon| weapons::effective(ctx, weapon)) {
        parts.push(weapon.modes().map(|mode| narrator.label("mode", &mode_key(mode))).collect::<Vec<_>>().join(" / "));
        let values = [
            ("dice", weapon.dice),
            ("damage-potential", if edition.damage_potential { weapon.damage_potential } else { 0 }),
            ("accuracy", weapon.accuracy),
            ("piercing", weapon.piercing),
            ("wounds", if weapon.wounds > 1 { weapon.wounds } else { 0 }),
            ("bonus-wounds", if edition.bonus_wounds { weapon.bonus_wounds } else { 0 }),
            ("range", weapon.range),
        ];
        parts.extend(figures(narrator, values));
        parts.extend(
            weapon.conditions.iter().map(|(key, level)| format!("{} {level}", narrator.label("condition", key))),
        );
        let rounds = |loaded| {
            narrator.say("figure-loaded", &Args::default().number("value", loaded).number("max", weapon.capacity))
        };
        parts.extend(weapon.loaded.map(rounds));
    }
    if let Some(armour) = &item.armour {
        match edition.protection_pool {
            true => parts.push(weapons::units(narrator, armour.protection())),
            false => parts.extend(figures(narrator, [("protection", weapons::classic_protection(item))])),
        }
        parts.extend(figures(narrator, [("cover", if edition.shields { armour.cover } else { 0 })]));
    }
    parts.extend(figures(narrator, [("encumbrance", if edition.derived_evasion { item.encumbrance } else { 0 })]));
    line(parts.into_iter().chain(enchantments(narrator, item)))
}

fn enchantments(narrator: Narrator, item: &Item) -> impl Iterator<Item = String> {
    let artifact = item.artifact.as_ref().map(|it| {
        let spell = it.spell.clone().unwrap_or_default();
        let args = Args::default().number("power", spell.power()).number("level", it.level).text("spell", spell.name);
        narrator.say("figure-artifact", &args.number("uses", it.uses.unwrap_or(-1)))
    });
    let trigger = item.artifact.as_ref().map(|it| it.trigger.clone());
    let store = item
        .store
        .map(|it| narrator.say("figure-store", &Args::default().number("arcana", it.arcana).number("level", it.level)));
    let Sanctity { relic, blessed, consecrated, ensouled } = item.sanctity.unwrap_or_default();
    let holy = [("blessed", blessed), ("consecrated", consecrated), ("ensouled", ensouled)];
    let holy =
        figures(narrator, holy.map(|(key, is_so)| (key, i32::from(is_so))).into_iter().chain([("relic", relic)]));
    artifact.into_iter().chain(trigger).chain(store).chain(holy)
}
