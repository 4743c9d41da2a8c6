//! The facts that a rule's `when` and `unless` test.

use dreadtable_proto::steps::Source;

use super::{
    holders::{self, Holder},
    scene,
};
use crate::common::prelude::*;

/// How a roll has come out, for rules with `on = "rolled"`.
pub(crate) const OUTCOMES: [&str; 2] = ["success", "failure"];
/// The tags that a character has with no entry saying so. The last two are as the rule's bearer sees them.
pub(crate) const CHARACTER_TAGS: [&str; 4] = ["player", "npc", "ally", "enemy"];

/// What a fact is about.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Subject {
    Bearer,
    Other,
    Source,
    Roll,
    Scene,
}

impl Subject {
    pub(crate) const ALL: [Self; 5] = [Self::Bearer, Self::Other, Self::Source, Self::Roll, Self::Scene];

    pub(crate) fn prefix(self) -> &'static str {
        match self {
            Self::Bearer => "self",
            Self::Other => "other",
            Self::Source => "source",
            Self::Roll => "roll",
            Self::Scene => "scene",
        }
    }
}

/// Reads a fact as the checker has spelled it.
pub(crate) fn parse(fact: &str) -> Option<(Subject, &str)> {
    let (prefix, word) = fact.split_once(':')?;
    Some((Subject::ALL.into_iter().find(|it| it.prefix() == prefix)?, word))
}

pub(crate) fn of_rule(rule: &Rule) -> impl Iterator<Item = (Subject, &str)> {
    rule.when.iter().chain(&rule.unless).filter_map(|fact| parse(fact))
}

/// What is going on when rules are looked at.
#[derive(Clone, Copy, Default)]
pub(crate) struct Facts<'a> {
    /// The attacker, the victim or the target.
    pub other: Option<&'a Who>,
    pub source: Option<&'a Source>,
    /// The traits, the action and the outcome of the roll.
    pub roll: &'a [&'a str],
}

impl Facts<'_> {
    /// Whether a rule applies now.
    pub(super) fn allow(&self, ctx: &Context, who: &Who, holder: &Holder, rule: &Rule) -> Result<bool> {
        let is_in_use = match holder.item {
            Some(item) if item.weapon.is_some() && is_about_own_attacks(rule) => {
                self.source.is_some_and(|source| source.weapon == item.id)
            }
            _ => !holder.is_put_away(),
        };
        Ok(is_in_use && self.hold(ctx, who, rule)?)
    }

    /// Whether all of a rule's `when` hold, and none of its `unless`.
    pub(crate) fn hold(&self, ctx: &Context, who: &Who, rule: &Rule) -> Result<bool> {
        for (facts, wanted) in [(&rule.when, true), (&rule.unless, false)] {
            for fact in facts {
                if self.is_true(ctx, who, fact)? != wanted {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn is_true(&self, ctx: &Context, who: &Who, fact: &str) -> Result<bool> {
        match parse(fact) {
            Some((Subject::Bearer, word)) => is(ctx, who, word, who),
            Some((Subject::Other, word)) => self.other.map_or(Ok(false), |other| is(ctx, other, word, who)),
            Some((Subject::Source, word)) => Ok(self.source.is_some_and(|it| it.tags.iter().any(|tag| tag == word))),
            Some((Subject::Roll, word)) => Ok(self.roll.contains(&word)),
            Some((Subject::Scene, word)) => scene::has_tag(ctx, word),
            None => Ok(false),
        }
    }
}

/// Such a rule of a weapon is for attacks with that weapon alone.
fn is_about_own_attacks(rule: &Rule) -> bool {
    let scales = rule.deals.is_some() || rule.scores.is_some();
    rule.on() == Trigger::Hit || scales || (super::passive::changes_rolls(rule) && !rule.incoming)
}

/// Whether a character has a tag or a condition.
pub(crate) fn is(ctx: &Context, who: &Who, word: &str, seen_by: &Who) -> Result<bool> {
    match word {
        "player" => return Ok(!who.npc),
        "npc" => return Ok(who.npc),
        "enemy" => return sides::are_enemies(ctx, who, seen_by),
        "ally" => return Ok(!sides::are_enemies(ctx, who, seen_by)?),
        _ => {}
    }
    let may_know_hidden = !ctx.is_for_odds() || ctx.caller.is_gm();
    if conditions::has(ctx, who, ConditionKey(word))?
        || (may_know_hidden && conditions::hidden(ctx, who, word)?.is_some())
    {
        return Ok(true);
    }

    let mut is_tagged = false;
    holders::each(ctx, who, &mut |holder| {
        is_tagged |= !holder.is_put_away() && holder.tags.iter().any(|tag| tag == word);
        Ok(())
    })?;
    Ok(is_tagged)
}

/// The levels of a character's conditions that carry a tag, added up.
pub(crate) fn levels_tagged(ctx: &Context, who: &Who, tag: &str) -> Result<i32> {
    let conditions = ctx.part::<Conditions>(who)?;
    if conditions.conditions.is_empty() {
        return Ok(0);
    }
    let definitions = packs::Definitions::of(ctx)?;
    let is_tagged =
        |it: &&Condition| definitions.condition(&it.key).is_some_and(|it| it.is.iter().any(|own| own == tag));
    Ok(conditions.conditions.iter().filter(is_tagged).map(|it| it.level).sum())
}
