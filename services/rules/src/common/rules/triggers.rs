//! Rules that fire. Each is a step, so it waits for what set it off and can ask the GM.

use dreadtable_proto::steps::{Cause, EffectStage, EffectTask};

use super::{
    Facts,
    holders::{self, Holder, Kind, Secrecy, Use},
    periods, words,
};
use crate::common::{prelude::*, questions};

pub(crate) const YES: &str = "yes";
pub(crate) const NO: &str = "no";

/// What stands for `@wounds` and the like.
pub(crate) type Values<'v> = &'v [(&'static str, i32)];

/// Adds a step for each of the character's rules that the trigger sets off. Returns whether there was one.
pub(crate) fn fire(ctx: &mut Context, who: &Who, trigger: Trigger, facts: &Facts, values: Values) -> Result<bool> {
    if !holders::has_any(ctx, who, &[Use::On(trigger)])? {
        return Ok(false);
    }
    let firings = matching(ctx, who, trigger, facts, values)?;
    let has_any = !firings.is_empty();
    firings.into_iter().for_each(|task| effects::then(ctx, who, task));
    Ok(has_any)
}

/// After a check. `facts` are those that it was rolled with.
pub(crate) fn after_roll(ctx: &mut Context, who: &Who, facts: &Facts, roll: &Roll) -> Result<()> {
    if !holders::has_any(ctx, who, &[Use::On(Trigger::Rolled)])? {
        return Ok(());
    }
    let words = [facts.roll, &[if roll.success { "success" } else { "failure" }]].concat();
    let facts = Facts { roll: &words, ..*facts };
    fire(ctx, who, Trigger::Rolled, &facts, &[("successes", roll.successes)]).map(drop)
}

/// For a condition whose time has run out, just before it ends.
pub(crate) fn before_end(ctx: &mut Context, who: &Who, key: &str) -> Result<()> {
    let is_its_own = |holder: &Holder| holder.kind == Kind::Condition && holder.id == key;
    for task in matching_of(ctx, who, Trigger::Ended, &Facts::default(), &[], is_its_own)? {
        effects::then(ctx, who, task);
    }
    Ok(())
}

pub(super) fn matching(
    ctx: &Context,
    who: &Who,
    trigger: Trigger,
    facts: &Facts,
    values: Values,
) -> Result<Vec<EffectTask>> {
    matching_of(ctx, who, trigger, facts, values, |_| true)
}

fn matching_of(
    ctx: &Context,
    who: &Who,
    trigger: Trigger,
    facts: &Facts,
    values: Values,
    is_wanted: impl Fn(&Holder) -> bool,
) -> Result<Vec<EffectTask>> {
    let mut found = Vec::new();
    holders::each_rule(ctx, who, Use::On(trigger), |holder, index, rule| {
        if is_wanted(holder) && facts.allow(ctx, who, holder, rule)? {
            let task = firing(who, holder, index, facts.other, values);
            found.extend(can_fire(ctx, who, &task)?.then_some(task));
        }
        Ok(())
    })?;
    Ok(found)
}

/// The step in which one of a holder's rules fires.
pub(super) fn firing(who: &Who, holder: &Holder, index: usize, other: Option<&Who>, values: Values) -> EffectTask {
    let mut rule = holder.rules[index].clone();
    let values = values.iter().copied().chain([("level", holder.level)]);
    let cause = Cause {
        bearer: who.id.clone(),
        other: other.map(|other| other.id.clone()).unwrap_or_default(),
        name: holder.name_of(&rule).to_owned(),
        // That a house rule fires for an NPC could tell of their tags.
        secret: holder.secrecy > Secrecy::Open || (holder.kind == Kind::House && who.npc),
        hidden: holder.secrecy == Secrecy::Hidden,
        tags: if holder.kind == Kind::Foe { Vec::new() } else { holder.tags.to_vec() },
        values: values
            .map(|(name, value)| (name.to_owned(), value))
            .chain(holder.values.cloned().unwrap_or_default())
            .collect(),
        spell: if holder.kind == Kind::Influence { holder.id.to_owned() } else { String::new() },
    };
    EffectTask {
        stage: EffectStage::Fire.into(),
        effect: rule.effect.take(),
        cause: Some(cause),
        rule: Some(rule),
        rule_key: holder.key_of(index),
        ..EffectTask::default()
    }
}

/// Whether a rule has yet to fire in this chain, and in the period of its `once`.
pub(super) fn can_fire(ctx: &Context, who: &Who, task: &EffectTask) -> Result<bool> {
    let Some(rule) = &task.rule else { return Ok(false) };
    Ok(!ctx.has_fired(&who.id, &task.rule_key) && !periods::is_used_up(ctx, who, &task.rule_key, rule)?)
}

pub(crate) fn question(ctx: &Context, who: &Who, task: &EffectTask) -> Option<Question> {
    let rule = task.rule.as_ref().filter(|rule| !rule.ask.is_empty())?;
    let source = &task.cause.as_ref()?.name;
    let args =
        Args::default().text("source", source).number("own", (*source == who.name).into()).text("question", &rule.ask);
    ask(ctx, who, questions::RULE, args, choices(ctx, &[YES, NO]))
}

/// `who` is the rule's bearer, or for a spell its target.
pub(crate) fn perform(ctx: &mut Context, who: &Who, task: EffectTask, option: Option<&str>) -> Result<()> {
    let EffectTask { rule: Some(rule), effect: Some(effect), cause: Some(cause), .. } = &task else { return Ok(()) };
    if (!rule.ask.is_empty() && option != Some(YES)) || !can_fire(ctx, who, &task)? {
        return Ok(());
    }

    ctx.in_chain(|ctx| {
        ctx.note_fired(&who.id, &task.rule_key);
        periods::note_use(ctx, who, &task.rule_key, rule)?;
        tell(ctx, who, cause, effect)?;
        effects::send(ctx, who, effect, cause)
    })
}

/// One line of the log, with the rule's source.
pub(super) fn tell(ctx: &mut Context, who: &Who, cause: &Cause, effect: &Effect) -> Result<()> {
    if ctx.narrator().is_mute() {
        return Ok(());
    }
    let report = if cause.secret || names_hidden_condition(&packs::Definitions::of(ctx)?, effect) {
        Report::only("rule-fired", Some(who), Audience::gm())
    } else {
        Report::effect("rule-fired", who)
    };
    let words = words::of_effect(ctx, &effects::amounts::filled_in(effect, cause))?;
    ctx.tell(report.word("source", &cause.name).number("own", (cause.name == who.name).into()).fill("effect", words))
}

fn names_hidden_condition(definitions: &packs::Definitions, effect: &Effect) -> bool {
    let given = effect
        .conditions
        .keys()
        .chain(effect.condition_formulas.keys())
        .chain(effect.hits.iter().flat_map(|it| it.conditions.keys()));
    let mut named = given.chain(&effect.cures).chain(&effect.only).chain(&effect.except);
    let mut further = effects::parts(effect).chain(effect.attack.iter().filter_map(|it| it.effect.as_deref()));
    named.any(|key| definitions.condition(key).is_some_and(|it| it.hidden))
        || further.any(|it| names_hidden_condition(definitions, it))
}

/// Fires the rules with `use` of a spell that has taken effect.
pub(crate) fn fire_spell(ctx: &mut Context, caster: &Who, target: &Who, spell: &Spell, cause: &Cause) -> Result<()> {
    let facts = Facts { other: Some(target), ..Facts::default() };
    for (index, rule) in spell.rules.iter().enumerate().filter(|(_, rule)| rule.on() == Trigger::Use) {
        if !facts.hold(ctx, caster, rule)? {
            continue;
        }
        let task = EffectTask {
            stage: EffectStage::Fire.into(),
            effect: rule.effect.clone(),
            // A rule that tests an NPC would tell of their tags by firing.
            cause: Some(Cause { other: target.id.clone(), secret: cause.secret || target.npc, ..cause.clone() }),
            rule: Some(Rule { effect: None, ..rule.clone() }),
            rule_key: format!("{} {index}", spell.entry),
            ..EffectTask::default()
        };
        effects::then(ctx, target, task);
    }
    Ok(())
}
