//! An effect in words.

use super::{duration, say, trait_label, word, words};
use crate::common::{
    effects::{amounts::VALUES, near},
    prelude::*,
};

/// A formula with its values named: "2×power".
fn amount(ctx: &Context, formula: &str) -> String {
    let named = |text: String, name: &str| text.replace(&format!("@{name}"), &ctx.narrator().label("value", name));
    VALUES.into_iter().fold(formula.to_owned(), named).replace('@', "").replace('*', "×")
}

/// Of a number and a formula, the one that is given.
fn number_or(ctx: &Context, number: i32, formula: &str) -> Option<String> {
    if formula.is_empty() { (number != 0).then(|| number.to_string()) } else { Some(amount(ctx, formula)) }
}

fn signed(amount: String) -> String {
    match amount.starts_with(['-', '+']) {
        true => amount,
        false if amount.contains(' ') => format!("+({amount})"),
        false => format!("+{amount}"),
    }
}

pub(crate) fn of_distance(ctx: &Context, within: &str) -> String {
    if near::range_named(within).is_some() {
        ctx.narrator().label("distance", within)
    } else {
        say(ctx, "metres", within)
    }
}

/// A spell's own kind of effect as a rule.
pub(super) fn of_spell(it: &SpellEffect) -> Rule {
    let effect = Effect {
        hits: (!it.hits.is_empty()).then(|| Hits {
            formula: it.hits.clone(),
            piercing: it.piercing,
            ..Hits::default()
        }),
        wounds: it.wounds.clone(),
        heals: it.heals.clone(),
        boosts_formula: it.boosts.clone(),
        stress_formula: it.stress.clone(),
        condition_formulas: it.conditions.clone(),
        cures: it.cures.clone(),
        modifiers: it.modifiers.clone(),
        ..Effect::default()
    };
    Rule { effect: Some(effect), ..Rule::default() }
}

pub(crate) fn of_effect(ctx: &Context, effect: &Effect) -> Result<String> {
    let parts = [amounts(ctx, effect)?, what_lasts(ctx, effect)?, what_is_called_for(ctx, effect)?].concat();
    let own = (!parts.is_empty()).then(|| for_whom(ctx, effect).map(|whom| whom + &parts.join(", "))).transpose()?;
    let further = effect.also.iter().map(|it| of_effect(ctx, it)).collect::<Result<Vec<_>>>()?;
    Ok(own.into_iter().chain(further).collect::<Vec<_>>().join("; "))
}

fn for_whom(ctx: &Context, effect: &Effect) -> Result<String> {
    let mut parts = Vec::new();
    parts.extend(match effect.to() {
        Recipient::Unspecified => None,
        Recipient::Near if !effect.within.is_empty() => Some(say(ctx, "to-within", of_distance(ctx, &effect.within))),
        to => Some(ctx.narrator().phrase(&format!("words-to-{}", narration::key(to)))),
    });
    if !effect.only.is_empty() {
        parts.push(say(ctx, "only", words(ctx, &effect.only)?));
    }
    if !effect.except.is_empty() {
        let spared = effect.except.iter().map(|it| word(ctx, it)).collect::<Result<Vec<_>>>()?;
        parts.push(say(ctx, "except", spared.join(&ctx.narrator().phrase("words-unless-joiner"))));
    }
    Ok(if parts.is_empty() { String::new() } else { format!("({}) ", parts.join(", ")) })
}

fn amounts(ctx: &Context, effect: &Effect) -> Result<Vec<String>> {
    let mut parts = Vec::new();
    if let Some(hits) = &effect.hits {
        let mut details = Vec::new();
        details.extend(number_or(ctx, hits.wounds, &hits.wounds_formula).map(|each| say(ctx, "wounds-each", each)));
        details.extend((hits.piercing > 0).then(|| say(ctx, "piercing", hits.piercing.to_string())));
        details.extend((!hits.is.is_empty()).then(|| words(ctx, &hits.is)).transpose()?);
        details.extend(levels(ctx, hits.conditions.iter().map(|(key, level)| (key, level.to_string())))?);
        let count = say(ctx, "hits", number_or(ctx, hits.count, &hits.formula).unwrap_or_default());
        parts.push(if details.is_empty() { count } else { format!("{count} ({})", details.join(", ")) });
    }

    let plain = [
        ("wounds", number_or(ctx, 0, &effect.wounds)),
        ("heals", number_or(ctx, 0, &effect.heals)),
        ("boosts", number_or(ctx, effect.boosts, &effect.boosts_formula)),
        ("stress", number_or(ctx, effect.stress, &effect.stress_formula).map(signed)),
        ("fatigue", number_or(ctx, 0, &effect.fatigue)),
        ("trait-points", number_or(ctx, effect.trait_points, "")),
    ];
    parts.extend(plain.into_iter().filter_map(|(key, amount)| Some(say(ctx, key, amount?))));
    let adjusted =
        |(key, by): (&String, &String)| format!("{} {}", ctx.narrator().label("track", key), signed(amount(ctx, by)));
    parts.extend(effect.adjust.iter().map(adjusted));
    Ok(parts)
}

/// "Bleeding 2", or at a level of 1 just "Bleeding".
fn levels<'k>(ctx: &Context, levels: impl Iterator<Item = (&'k String, String)>) -> Result<Vec<String>> {
    let say = |(key, level): (&String, String)| {
        let label = conditions::label(ctx, ConditionKey(key))?;
        Ok(if level == "1" { label } else { format!("{label} {level}") })
    };
    levels.map(say).collect()
}

fn what_lasts(ctx: &Context, effect: &Effect) -> Result<Vec<String>> {
    let numbers = effect.conditions.iter().map(|(key, level)| (key, level.to_string()));
    let mut parts =
        levels(ctx, numbers.chain(effect.condition_formulas.iter().map(|(key, it)| (key, amount(ctx, it)))))?;
    let modified =
        |(key, by): (&String, &String)| format!("{} {}", trait_label(ctx.narrator(), key), signed(amount(ctx, by)));
    parts.extend(effect.modifiers.iter().map(modified));

    let seconds = number_or(ctx, 0, &effect.lasts_seconds).map(|it| say(ctx, "seconds", it));
    if let Some((time, last)) = seconds.or(effect.lasts.as_ref().map(|span| duration(ctx, span))).zip(parts.last_mut())
    {
        *last += &say(ctx, "lasts", time);
    }
    // What is cured and given again just begins anew.
    let cured: Vec<_> = effect.cures.iter().filter(|key| !effect.conditions.contains_key(*key)).cloned().collect();
    if !cured.is_empty() {
        parts.push(say(ctx, "cures", words(ctx, &cured)?));
    }
    if let Some(it) = &effect.quirk {
        let name =
            if it.name.is_empty() { packs::name_of(ctx, &[EntryKind::Quirk], &it.entry)? } else { it.name.clone() };
        parts.push(say(ctx, "quirk", name));
    }
    Ok(parts)
}

fn what_is_called_for(ctx: &Context, effect: &Effect) -> Result<Vec<String>> {
    let narrator = ctx.narrator();
    let counted =
        |count: &str, name: String| if count.is_empty() { name } else { format!("{} × {name}", amount(ctx, count)) };
    let mut parts = Vec::new();
    if let Some(it) = &effect.summon {
        parts.push(say(ctx, "summon", counted(&it.count, packs::name_of(ctx, &[EntryKind::Foe], &it.foe)?)));
    }
    if let Some(it) = &effect.give {
        parts.push(say(ctx, "give", counted(&it.count, packs::name_of(ctx, packs::ITEMS, &it.item)?)));
    }
    if !effect.table.is_empty() {
        parts.push(say(ctx, "table", packs::name_of(ctx, &[EntryKind::Table], &effect.table)?));
    }
    parts.extend(effect.attack.as_deref().map(|it| of_attack(ctx, it)).transpose()?);
    parts.extend(effect.check.as_deref().map(|it| of_check(ctx, it)).transpose()?);

    let rating =
        |it: StressTest| if it.stress > 0 { it.stress.to_string() } else { format!("{}/{}", it.passed, it.failed) };
    parts.extend(effect.stress_test.map(|it| say(ctx, "stress-test", rating(it))));
    let flags = [("dread", effect.dread), ("panic", effect.panic), ("injury", effect.injury), ("kills", effect.kills)];
    parts
        .extend(flags.into_iter().filter(|(_, is_so)| *is_so).map(|(key, _)| narrator.phrase(&format!("words-{key}"))));
    parts.extend(ctx.game().modules().iter().filter_map(|module| (module.describe_effect)(narrator, effect)));
    Ok(parts)
}

fn of_attack(ctx: &Context, attack: &EffectAttack) -> Result<String> {
    let mut details: Vec<String> = (!attack.name.is_empty()).then(|| attack.name.clone()).into_iter().collect();
    details.extend((attack.dice > 0).then(|| say(ctx, "pool", attack.dice.to_string())));
    details.extend((attack.wounds > 1).then(|| say(ctx, "wounds", attack.wounds.to_string())));
    details.extend(
        attack.effect.as_deref().map(|it| of_effect(ctx, it).map(|it| say(ctx, "if-it-wounds", it))).transpose()?,
    );
    Ok(say(ctx, "attack", details.join(", ")))
}

fn of_check(ctx: &Context, check: &EffectCheck) -> Result<String> {
    let mut details = Vec::new();
    details.extend(
        number_or(ctx, check.difficulty, &check.difficulty_formula).map(|it| say(ctx, "difficulty", signed(it))),
    );
    details.extend(number_or(ctx, 0, &check.needed).map(|it| say(ctx, "needed", it)));
    for (key, outcome) in [("passed", &check.passed), ("failed", &check.failed)] {
        details.extend(outcome.as_deref().map(|it| of_effect(ctx, it).map(|it| say(ctx, key, it))).transpose()?);
    }
    Ok(format!("{} ({})", say(ctx, "check", trait_label(ctx.narrator(), &check.r#trait)), details.join("; ")))
}
