//! The rules about wounds: `takes` and `deals` before them, and `hit`, `wounded` and `down` after them.

use dreadtable_proto::steps::{Cause, Source};

use super::{
    Facts,
    holders::{self, Secrecy, Use},
    triggers,
};
use crate::common::{defaults::HEALTH, prelude::*};

/// Wounds that protection has not stopped.
#[derive(Clone, Copy)]
pub(crate) struct Wounds<'a> {
    pub count: i32,
    /// With none, they are taken as they are: no rule scales them, and only `down` fires.
    pub source: Option<&'a Source>,
}

/// The source of wounds that nobody deals, such as those of a fire.
pub(crate) fn tagged(tags: &[&str]) -> Source {
    Source { tags: tags.iter().map(|tag| (*tag).to_owned()).collect(), ..Source::default() }
}

pub(crate) fn source_of_weapon(ctx: &Context, attacker: &Who, item: &Item, action: Action) -> Result<Source> {
    let mut tags = item.is.clone();
    let mut caused = Vec::new();
    if let Some(weapon) = &item.weapon {
        tags.extend(weapon.modifications.iter().flat_map(|part| part.is.clone()));
        tags.extend(weapon.blunt.then(|| "blunt".to_owned()));
        caused.extend(weapon.conditions.keys().chain(weapon.modifications.iter().flat_map(|it| it.conditions.keys())));
    }
    add_tags_of_conditions(ctx, &mut tags, caused)?;
    tags.extend(action.words().iter().map(|word| (*word).to_owned()));

    Ok(Source {
        attacker: attacker.id.clone(),
        weapon: item.id.clone(),
        tags,
        effect: item.effect.clone().map(Box::new),
        successes: 0,
        name: if item.effect.is_some() { item.name.clone() } else { String::new() },
    })
}

/// The source of hits, which carry their own tags on top of another source's.
pub(crate) fn source_of_hits(ctx: &Context, hits: &Hits, mut source: Source) -> Result<Source> {
    source.tags.extend(hits.is.iter().cloned());
    add_tags_of_conditions(ctx, &mut source.tags, hits.conditions.keys().collect())?;
    Ok(source)
}

/// What sets someone on fire is fire.
fn add_tags_of_conditions(ctx: &Context, tags: &mut Vec<String>, keys: Vec<&String>) -> Result<()> {
    if !keys.is_empty() {
        let definitions = packs::Definitions::of(ctx)?;
        tags.extend(keys.into_iter().filter_map(|key| definitions.condition(key)).flat_map(|it| it.is.clone()));
    }
    Ok(())
}

/// Scales wounds, has `take` put them on the sheet, and fires the rules that follow. Returns how many they came to.
pub(crate) fn deal_wounds(
    ctx: &mut Context,
    who: &Who,
    wounds: Wounds,
    take: impl FnOnce(&mut Context, i32) -> Result<()>,
) -> Result<i32> {
    let attacker = wounds.source.map_or(Ok(None), |source| ctx.by_id(&source.attacker))?;
    let facts = Facts { other: attacker.as_ref(), source: wounds.source, roll: &[] };
    let count = if wounds.source.is_some() { scale(ctx, who, &facts, wounds.count)? } else { wounds.count };
    let values = [("wounds", count), ("successes", wounds.source.map_or(0, |source| source.successes))];

    // Death takes the conditions, and their rules, so the rules are looked at first.
    let is_wounded = count > 0 && wounds.source.is_some();
    let mut firings =
        if is_wounded { triggers::matching(ctx, who, Trigger::Wounded, &facts, &values)? } else { Vec::new() };
    let when_down = triggers::matching(ctx, who, Trigger::Down, &facts, &values)?;
    let was_up = !when_down.is_empty() && tracks::get(ctx, who, HEALTH)?.value > 0;

    let may_get_up = was_up && when_down.iter().filter_map(|it| it.effect.as_ref()).any(may_heal);
    let outer = std::mem::replace(&mut ctx.may_get_up, may_get_up);
    take(ctx, count)?;
    ctx.may_get_up = outer;

    if let Some((attacker, source)) = attacker.as_ref().zip(wounds.source).filter(|_| is_wounded) {
        after_hit(ctx, attacker, who, source, &values)?;
    }
    if was_up && tracks::get(ctx, who, HEALTH)?.value == 0 {
        firings.extend(when_down);
    }
    firings.into_iter().for_each(|task| effects::then(ctx, who, task));
    Ok(count)
}

fn may_heal(effect: &Effect) -> bool {
    let heals = !effect.heals.is_empty() || !effect.cures.is_empty() || effect.adjust.contains_key(HEALTH.0);
    heals || !effect.table.is_empty() || effects::parts(effect).any(may_heal)
}

fn after_hit(ctx: &mut Context, attacker: &Who, victim: &Who, source: &Source, values: triggers::Values) -> Result<()> {
    if !source.tags.iter().any(|tag| tag == "attack") {
        return Ok(());
    }
    if let Some(effect) = &source.effect {
        let cause = Cause {
            bearer: attacker.id.clone(),
            other: victim.id.clone(),
            name: source.name.clone(),
            secret: attacker.npc,
            values: values.iter().map(|(name, value)| ((*name).to_owned(), *value)).collect(),
            ..Cause::default()
        };
        effects::send_later(ctx, victim, effect, &cause);
    }
    let facts = Facts { other: Some(victim), source: Some(source), roll: &[] };
    triggers::fire(ctx, attacker, Trigger::Hit, &facts, values).map(drop)
}

fn scale(ctx: &mut Context, who: &Who, facts: &Facts, count: i32) -> Result<i32> {
    let mut factors = Factors::default();
    factors.gather(ctx, who, facts, |rule| rule.takes)?;
    if let Some(attacker) = facts.other {
        factors.gather(ctx, attacker, &Facts { other: Some(who), ..*facts }, |rule| rule.deals)?;
    }
    factors.apply(ctx, who, count, "wounds-scaled")
}

/// What the attacker's rules with `scores` make of the hits of a hit roll.
pub(crate) fn scale_hits(ctx: &mut Context, attacker: &Who, facts: &Facts, count: i32) -> Result<i32> {
    let mut factors = Factors::default();
    factors.gather(ctx, attacker, facts, |rule| rule.scores)?;
    factors.apply(ctx, attacker, count, "hits-scaled")
}

#[derive(Default)]
struct Factors {
    percents: Vec<i32>,
    names: Vec<String>,
    is_secret: bool,
}

impl Factors {
    /// The percentages multiply, and the result is rounded down once. An event of this kind tells of it.
    fn apply(&self, ctx: &mut Context, who: &Who, count: i32, kind: &'static str) -> Result<i32> {
        if self.percents.is_empty() {
            return Ok(count);
        }

        // Floats are exact this far, but for a last digit that must not cost a wound.
        let exact = self.percents.iter().fold(f64::from(count), |count, percent| count * f64::from(*percent) / 100.0);
        let scaled = ((exact + 1e-9) as i32).min(*AMOUNT.end());
        let report =
            if self.is_secret { Report::only(kind, Some(who), Audience::gm()) } else { Report::effect(kind, who) };
        let report = report.number("before", count).number(kind.trim_end_matches("-scaled"), scaled);
        ctx.tell(report.word("source", self.names.join(", "))).map(|()| scaled)
    }

    fn gather(&mut self, ctx: &Context, who: &Who, facts: &Facts, percent: fn(&Rule) -> Option<i32>) -> Result<()> {
        holders::each_rule(ctx, who, Use::Wounds, |holder, _, rule| {
            if let Some(percent) = percent(rule)
                && facts.allow(ctx, who, holder, rule)?
            {
                self.percents.push(percent);
                self.names.push(holder.source_for(ctx, rule));
                self.is_secret |= holder.secrecy > Secrecy::Open || who.npc || facts.other.is_some_and(|it| it.npc);
            }
            Ok(())
        })
    }
}
