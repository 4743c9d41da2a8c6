//! Rules in words, in the table's language: what each does, and how and when it ends.

mod effect;

use std::collections::BTreeMap;

use dreadtable_proto::v1::pack_entry::Body;

pub(crate) use self::effect::{of_distance, of_effect};
use super::facts::{self, Subject};
use crate::common::prelude::*;

fn say(ctx: &Context, key: &str, value: impl Into<compact_str::CompactString>) -> String {
    ctx.narrator().say(&format!("words-{key}"), &Args::default().text("value", value))
}

fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

fn trait_label(narrator: Narrator, key: &str) -> String {
    narrator.try_label("trait", key).unwrap_or_else(|| narrator.label("fact", key))
}

/// "Logic +2".
pub(crate) fn of_modifiers(narrator: Narrator, modifiers: &BTreeMap<String, i32>) -> Vec<String> {
    let changes = modifiers.iter().filter(|(_, by)| **by != 0);
    changes.map(|(key, by)| format!("{} {by:+}", trait_label(narrator, key))).collect()
}

fn duration(ctx: &Context, span: &Span) -> String {
    ctx.narrator().duration(clock::seconds(span).unwrap_or(0))
}

/// A tag, a condition, or a word that the game knows.
fn word(ctx: &Context, word: &str) -> Result<String> {
    let narrator = ctx.narrator();
    if let Some(label) = narrator.try_label("fact", word).or_else(|| narrator.try_label("trait", word)) {
        return Ok(label);
    }
    let is_condition = ctx.game().condition(word).is_some() || packs::Definitions::of(ctx)?.condition(word).is_some();
    if is_condition { conditions::label(ctx, ConditionKey(word)) } else { Ok(say(ctx, "tag", word)) }
}

fn words(ctx: &Context, all: &[String]) -> Result<String> {
    Ok(ctx.narrator().list(&all.iter().map(|it| word(ctx, it)).collect::<Result<Vec<_>>>()?))
}

/// The tag of a scene or a source is only a tag, even if a condition has the same key.
fn of_fact(ctx: &Context, subject: Subject, it: &str) -> Result<String> {
    let as_tag = say(ctx, "tag", it);
    let said = match subject {
        Subject::Scene => as_tag.clone(),
        Subject::Source if !Action::WORDS.contains(&it) => as_tag.clone(),
        _ => word(ctx, it)?,
    };
    let is_tagged = said == as_tag && matches!(subject, Subject::Bearer | Subject::Other);
    Ok(say(ctx, &format!("{}{}", subject.prefix(), if is_tagged { "-tagged" } else { "" }), said))
}

/// ", if the scene is “night”, unless the source is “silver”".
fn circumstances(ctx: &Context, rule: &Rule) -> Result<String> {
    let mut text = String::new();
    for (key, facts) in [("when", &rule.when), ("unless", &rule.unless)] {
        let parsed = facts.iter().filter_map(|fact| facts::parse(fact));
        let clauses = parsed.map(|(subject, it)| of_fact(ctx, subject, it)).collect::<Result<Vec<_>>>()?;
        if !clauses.is_empty() {
            text += &say(ctx, key, clauses.join(&ctx.narrator().phrase(&format!("words-{key}-joiner"))));
        }
    }
    if !rule.ask.is_empty() {
        text += &say(ctx, "ask", &rule.ask);
    }
    Ok(text)
}

fn passive_parts(ctx: &Context, rule: &Rule) -> Result<Vec<String>> {
    let narrator = ctx.narrator();
    let mut parts = of_modifiers(narrator, &rule.modifiers);
    let numbers = [
        ("dice", rule.dice),
        ("minimum-roll", rule.minimum_roll),
        ("piercing", rule.piercing),
        ("critical", rule.critical),
    ];
    let numbers = numbers.into_iter().filter(|(_, by)| *by != 0).map(|(key, by)| say(ctx, key, format!("{by:+}")));
    let numbers = numbers.collect::<Vec<_>>().join(", ");
    parts.extend((!numbers.is_empty()).then(|| if rule.incoming { say(ctx, "incoming", numbers) } else { numbers }));

    let counts = [("pushes", rule.pushes), ("cost", rule.cost)].into_iter().filter(|(_, by)| *by != 0);
    parts.extend(counts.map(|(key, by)| say(ctx, key, format!("{by:+}"))));
    if rule.per_level {
        parts = vec![say(ctx, "per-level", parts.join(", "))];
    }

    parts.extend(rule.takes.map(|percent| say(ctx, "takes", percent.to_string())));
    parts.extend(rule.scores.map(|percent| say(ctx, "scores", percent.to_string())));
    parts.extend(rule.deals.map(|percent| say(ctx, "deals", percent.to_string())));
    parts.extend(rule.reroll_ones.then(|| narrator.phrase("words-reroll-ones")));
    parts.extend((!rule.attribute.is_empty()).then(|| say(ctx, "attribute", trait_label(narrator, &rule.attribute))));
    let is_action = |word: &String| word == Action::ANY || Action::WORDS.contains(&word.as_str());
    let (actions, conditions): (Vec<_>, Vec<_>) = rule.forbids.iter().cloned().partition(is_action);
    for (key, forbidden) in [("forbids", actions), ("immune", conditions)] {
        if !forbidden.is_empty() {
            parts.push(say(ctx, key, words(ctx, &forbidden)?));
        }
    }
    Ok(parts)
}

pub(crate) fn of_rule(ctx: &Context, rule: &Rule) -> Result<String> {
    let narrator = ctx.narrator();
    let every = rule.every.as_ref().map(|span| duration(ctx, span)).unwrap_or_default();
    let mut lead = match rule.on() {
        Trigger::Unspecified => narrator.phrase("words-passive"),
        Trigger::Use => narrator.say("words-on-use", &Args::default().number("cost", (1 + rule.cost).max(0))),
        trigger => say(ctx, &format!("on-{}", narration::key(trigger)), every),
    };
    if rule.once() != Period::Unspecified {
        lead += &narrator.phrase(&format!("words-once-{}", narration::key(rule.once())));
    }
    if !rule.name.is_empty() {
        lead = format!("{}. {lead}", rule.name);
    }

    let what = rule
        .effect
        .as_ref()
        .map_or_else(|| passive_parts(ctx, rule).map(|it| it.join("; ")), |it| of_effect(ctx, it))?;
    Ok(format!("{lead}{}: {what}.", circumstances(ctx, rule)?))
}

pub(crate) fn of_rules(ctx: &Context, rules: &[Rule], tags: &[String]) -> Result<String> {
    if ctx.narrator().is_mute() {
        return Ok(String::new());
    }
    let tags = if tags.is_empty() { String::new() } else { say(ctx, "is", words(ctx, tags)?) };
    Ok(sentences([tags].into_iter().chain(rules.iter().map(|rule| of_rule(ctx, rule)).collect::<Result<Vec<_>>>()?)))
}

/// The same, or that the server does nothing with it if it has no rule and nothing else that counts.
pub(crate) fn of_holder(ctx: &Context, rules: &[Rule], tags: &[String], does_more: bool) -> Result<String> {
    let is_inert = rules.is_empty() && tags.is_empty() && !does_more;
    if is_inert { Ok(ctx.narrator().phrase("words-for-the-table")) } else { of_rules(ctx, rules, tags) }
}

/// One of the game's own has sentences of its own, unless a pack has replaced it.
pub(crate) fn of_condition(ctx: &Context, key: ConditionKey) -> Result<String> {
    let narrator = ctx.narrator();
    let definitions = packs::Definitions::of(ctx)?;
    let written = narrator.try_label("about-condition", key.0).filter(|_| !definitions.is_from_a_pack(key.0));
    match definitions.condition(key.0).filter(|_| written.is_none() && !narrator.is_mute()) {
        Some(entry) => of_condition_entry(ctx, entry),
        None => Ok(written.unwrap_or_default()),
    }
}

pub(crate) fn of_condition_entry(ctx: &Context, entry: &ConditionEntry) -> Result<String> {
    let narrator = ctx.narrator();
    let flags = [("hidden", entry.hidden), ("helpless", entry.helpless)].into_iter().filter(|(_, is_so)| *is_so);
    let flags = flags.map(|(key, _)| narrator.phrase(&format!("words-{key}")));
    let rules = of_holder(ctx, &entry.rules, &entry.is, entry.helpless || entry.injury.is_some())?;
    let end = match (&entry.lasts, &entry.injury) {
        (_, Some(injury)) => of_injury(ctx, injury),
        (Some(span), _) => say(ctx, "ends-after", duration(ctx, span)),
        _ => narrator.phrase("words-ends-when-cured"),
    };
    Ok(sentences([entry.text.clone()].into_iter().chain(flags).chain([rules, end])))
}

fn of_injury(ctx: &Context, injury: &Injury) -> String {
    if injury.fatal {
        return ctx.narrator().phrase("words-fatal");
    }
    let disease = (injury.virulence > 0).then(|| say(ctx, "infects", injury.virulence.to_string()));
    let lethal = injury.death_save.as_ref().map(|span| say(ctx, "lethal", duration(ctx, span)));
    let heals = match injury.days.as_str() {
        _ if injury.until_treated => ctx.narrator().phrase("words-heals-when-treated"),
        "" => ctx.narrator().phrase("words-permanent"),
        days => say(ctx, "heals-in", days),
    };
    sentences(disease.into_iter().chain(lethal).chain([heals]))
}

pub(crate) fn of_item(ctx: &Context, item: &Item) -> Result<String> {
    let has_values =
        item.weapon.is_some() || item.armour.is_some() || item.first_aid.is_some() || item.supply.is_some();
    let is_magic = item.artifact.is_some() || item.store.is_some() || item.sanctity.is_some();
    let is_gear = item.bonus > 0 || item.backpack || item.tent || item.fishing;
    let mut parts =
        vec![of_holder(ctx, &item.rules, &item.is, has_values || is_magic || is_gear || item.effect.is_some())?];

    let uses = [
        ("first-aid", item.first_aid.is_some()),
        ("backpack", item.backpack),
        ("tent", item.tent),
        ("fishing", item.fishing),
    ];
    parts.extend(uses.iter().filter(|(_, is_so)| *is_so).map(|(key, _)| ctx.narrator().label("about-item", key)));

    if let Some(effect) = &item.effect {
        parts.push(say(
            ctx,
            if item.weapon.is_some() { "when-it-wounds" } else { "when-used" },
            of_effect(ctx, effect)?,
        ));
    }
    for part in item.weapon.iter().flat_map(|weapon| &weapon.modifications) {
        parts.push(of_rules(ctx, &part.rules, &part.is)?);
    }
    Ok(sentences(parts))
}

pub(crate) fn of_quirk(ctx: &Context, quirk: &Quirk) -> Result<String> {
    let modifiers = of_modifiers(ctx.narrator(), &quirk.modifiers).join(", ");
    let modifiers =
        (!modifiers.is_empty()).then(|| format!("{}: {modifiers}.", ctx.narrator().phrase("words-passive")));
    let rules = of_holder(ctx, &quirk.rules, &quirk.is, modifiers.is_some() || !quirk.knowledge.is_empty())?;
    Ok(sentences(modifiers.into_iter().chain([rules, ctx.narrator().phrase("words-until-therapy")])))
}

pub(crate) fn of_spell(ctx: &Context, spell: &Spell) -> Result<String> {
    let (when_cast, lasting): (Vec<_>, Vec<_>) =
        spell.rules.iter().cloned().partition(|rule| rule.on() == Trigger::Use);
    let mut parts = Vec::new();
    for rule in spell.effect.iter().map(effect::of_spell).chain(when_cast) {
        let effect = of_effect(ctx, &rule.effect.clone().unwrap_or_default())?;
        parts.push(format!(
            "{}{}: {effect}.",
            ctx.narrator().phrase("words-on-each-target"),
            circumstances(ctx, &rule)?
        ));
    }
    if !lasting.is_empty() {
        parts.push(say(ctx, "while-it-lasts", of_rules(ctx, &lasting, &[])?));
    }
    if parts.is_empty() { of_holder(ctx, &[], &[], false) } else { Ok(sentences(parts)) }
}

pub(crate) fn of_foe(ctx: &Context, foe: &Foe) -> Result<String> {
    let mut parts = vec![of_rules(ctx, &foe.rules, &foe.is)?];
    parts.extend((foe.turns > 1).then(|| say(ctx, "turns", foe.turns.to_string())));
    if foe.injury_table == packs::NO_TABLE {
        parts.push(ctx.narrator().phrase("words-no-injuries"));
    }
    for (key, table) in [("attack-table", &foe.attack_table), ("injury-table", &foe.injury_table)] {
        if !table.is_empty() && table != packs::NO_TABLE {
            parts.push(say(ctx, key, packs::name_of(ctx, &[EntryKind::Table], table)?));
        }
    }
    Ok(sentences(parts))
}

pub(crate) fn of_entry(ctx: &Context, entry: &PackEntry) -> Result<String> {
    match &entry.body {
        Some(Body::Item(it)) => of_item(ctx, it),
        Some(Body::Quirk(it)) => of_quirk(ctx, it),
        Some(Body::Spell(it)) => of_spell(ctx, it),
        Some(Body::Foe(it)) => of_foe(ctx, it),
        Some(Body::Condition(_)) => of_condition(ctx, ConditionKey(&entry.id)),
        Some(Body::Specialty(it)) => of_holder(ctx, &it.rules, &it.is, false),
        Some(Body::Modification(Modification { rules, is, .. }) | Body::Template(Template { rules, is, .. })) => {
            of_rules(ctx, rules, is)
        }
        _ => Ok(String::new()),
    }
}

/// Says again what a character's items, quirks, templates and own rules do, as after a change of language.
pub(crate) fn rewrite(ctx: &mut Context, who: &Who) -> Result<()> {
    let (mut gear, mut sheet) = (Gear::clone(&*ctx.part(who)?), Sheet::clone(&*ctx.part(who)?));
    let mut career = Career::clone(&*ctx.part(who)?);
    gear.items.iter_mut().try_for_each(|it| of_item(ctx, it).map(|about| it.about = about))?;
    sheet.quirks.iter_mut().try_for_each(|it| of_quirk(ctx, it).map(|about| it.about = about))?;
    career.templates.iter_mut().try_for_each(|it| of_rules(ctx, &it.rules, &it.is).map(|about| it.about = about))?;

    if let Some(own) = ctx.part_if_any::<CharacterRules>(who)?.filter(|own| !own.about.is_empty()) {
        let CharacterRules { rules, is, turns, attack_table, injury_table, .. } = CharacterRules::clone(&own);
        let about = of_foe(ctx, &Foe { rules, is, turns, attack_table, injury_table, ..Foe::default() })?;
        ctx.change(who, |own: &mut CharacterRules| own.about = about)?;
    }
    if !gear.items.is_empty() {
        ctx.change(who, |old| *old = gear)?;
    }
    if !career.templates.is_empty() {
        ctx.change(who, |old| *old = career)?;
    }
    ctx.change(who, |old| *old = sheet)
}
