//! Passive rules: what they add to rolls, sheets and costs, and what they forbid.

use super::{
    Facts,
    facts::{self, Subject},
    holders::{self, Holder, Kind, Secrecy, Use},
};
use crate::common::{influences, prelude::*};

/// The key of a modifier whose reason is a secret.
const UNSEEN: &str = "unseen-rule";

/// What the rules of a roller, and of whom they attack, do to a roll.
#[derive(Default)]
pub(crate) struct RollChanges {
    pub modifiers: Vec<Modifier>,
    pub piercing: i32,
    pub pushes: i32,
    pub reroll_ones: bool,
    /// Those that the roll may rest on, each with the name of its rule.
    pub attributes: Vec<(String, String)>,
}

pub(super) fn changes_rolls(rule: &Rule) -> bool {
    let has_number = [rule.dice, rule.minimum_roll, rule.piercing, rule.critical, rule.pushes] != [0; 5];
    has_number || rule.reroll_ones || !rule.attribute.is_empty()
}

fn times(holder: &Holder, rule: &Rule) -> i32 {
    if rule.per_level { holder.level } else { 1 }
}

/// Whether a rule's modifiers can be shown on the sheet. Others are added to each roll of their traits instead.
fn is_for_the_sheet(holder: &Holder, rule: &Rule) -> bool {
    let is_steady = facts::of_rule(rule).all(|(subject, _)| matches!(subject, Subject::Bearer | Subject::Scene));
    is_steady && holder.secrecy != Secrecy::Hidden
}

pub(crate) fn for_roll(ctx: &Context, who: &Who, facts: &Facts) -> Result<RollChanges> {
    let mut changes = RollChanges::default();
    holders::each_rule(ctx, who, Use::Rolls, |holder, _, rule| {
        if !rule.incoming && facts.allow(ctx, who, holder, rule)? {
            let rolled = rule.modifiers.iter().filter(|(key, _)| facts.roll.contains(&key.as_str()));
            let for_traits = if is_for_the_sheet(holder, rule) { 0 } else { rolled.map(|(_, by)| by).sum() };
            changes.add(ctx, holder, rule, for_traits);
        }
        Ok(())
    })?;

    let Some(target) = facts.other.filter(|_| facts.roll.contains(&"attack")) else { return Ok(changes) };
    let theirs = Facts { other: Some(who), ..*facts };
    holders::each_rule(ctx, target, Use::Rolls, |holder, _, rule| {
        if rule.incoming && theirs.allow(ctx, target, holder, rule)? {
            changes.add(ctx, holder, rule, 0);
        }
        Ok(())
    })?;
    Ok(changes)
}

/// What influences and rules add to a value that is on no sheet, such as Will.
pub(crate) fn added_to(ctx: &Context, who: &Who, key: &str, facts: &Facts) -> Result<i32> {
    let mut sum = influences::sum(&*ctx.part(who)?, key);
    holders::each_rule(ctx, who, Use::Modifiers, |holder, _, rule| {
        if let Some(by) = rule.modifiers.get(key).filter(|_| !is_for_the_sheet(holder, rule))
            && facts.allow(ctx, who, holder, rule)?
        {
            sum += by * times(holder, rule);
        }
        Ok(())
    })?;
    Ok(sum)
}

impl RollChanges {
    fn add(&mut self, ctx: &Context, holder: &Holder, rule: &Rule, more_dice: i32) {
        let times = times(holder, rule);
        self.piercing += rule.piercing * times;
        self.pushes += rule.pushes * times;
        self.reroll_ones |= rule.reroll_ones;

        let (key, label) = match holder.kind {
            _ if holder.secrecy > Secrecy::Open => (UNSEEN, ctx.narrator().label("reason", UNSEEN)),
            Kind::Condition => (holder.id, holder.name_of(rule).to_owned()),
            _ => ("rule", holder.name_of(rule).to_owned()),
        };
        if !rule.attribute.is_empty() {
            self.attributes.push((rule.attribute.clone(), label.clone()));
        }
        let [dice, minimum, critical] = [rule.dice + more_dice, rule.minimum_roll, rule.critical].map(|it| it * times);
        if [dice, minimum, critical] != [0; 3] {
            self.modifiers.push(Modifier { key: key.to_owned(), label, dice, minimum, critical, total: 0 });
        }
    }
}

/// Keeps the influences that stand for the character's passive `modifiers` in step with the rules that apply.
pub(super) fn write_modifiers(ctx: &mut Context, who: &Who) -> Result<()> {
    let mut wanted = Vec::new();
    holders::each_rule(ctx, who, Use::Modifiers, |holder, _, rule| {
        if is_for_the_sheet(holder, rule) && Facts::default().allow(ctx, who, holder, rule)? {
            let modifiers = rule.modifiers.iter().map(|(key, by)| (key.clone(), by * times(holder, rule))).collect();
            let name = holder.name_of(rule).to_owned();
            wanted.push(Influence { name, modifiers, from_rule: true, ..Influence::default() });
        }
        Ok(())
    })?;
    influences::set_those_from_rules(ctx, who, wanted)
}

/// The refusal of an action that a rule forbids, if one does.
pub(crate) fn forbidding(ctx: &Context, who: &Who, action: Action) -> Result<Option<Refusal>> {
    let is_meant = |word: &String| word == Action::ANY || action.words().contains(&word.as_str());
    let mut refusal = None;
    holders::each_rule(ctx, who, Use::Actions, |holder, _, rule| {
        if refusal.is_some() || !rule.forbids.iter().any(is_meant) || !Facts::default().allow(ctx, who, holder, rule)? {
            return Ok(());
        }
        refusal = Some(if holder.secrecy > Secrecy::Open && !ctx.caller.is_gm() {
            refusal!(FailedPrecondition, "HINDERED.cannot-do-that", name = who.name)
        } else {
            let condition = if holder.kind == Kind::Condition { holder.id } else { holder.name_of(rule) };
            let source = holder.name_of(rule);
            refusal!(FailedPrecondition, "HINDERED", name = who.name, source = source).with("condition", condition)
        });
        Ok(())
    })?;
    Ok(refusal)
}

pub(crate) fn require_allowed(ctx: &mut Context, who: &Who, action: Action) -> Result<()> {
    forbidding(ctx, who, action)?.map_or(Ok(()), |refusal| ctx.refuse_unless_forced(who, refusal))
}

/// What the character's rules add to the cost of an action.
pub(crate) fn extra_cost(ctx: &Context, who: &Who, action: Action) -> Result<i32> {
    let facts = Facts { roll: action.words(), ..Facts::default() };
    let mut cost = 0;
    holders::each_rule(ctx, who, Use::Actions, |holder, _, rule| {
        if rule.cost != 0 && facts.allow(ctx, who, holder, rule)? {
            cost += rule.cost * times(holder, rule);
        }
        Ok(())
    })?;
    Ok(cost)
}

/// Whether a rule keeps a condition off the character. If so, the GM is told.
pub(crate) fn wards_off(ctx: &mut Context, who: &Who, key: ConditionKey) -> Result<bool> {
    let mut name = None;
    holders::each_rule(ctx, who, Use::Actions, |holder, _, rule| {
        if rule.forbids.iter().any(|word| *word == key) && Facts::default().allow(ctx, who, holder, rule)? {
            name = Some(holder.source_for(ctx, rule));
        }
        Ok(())
    })?;

    let Some(name) = name else { return Ok(false) };
    let report = Report::only("condition-warded-off", Some(who), Audience::gm()).word("source", name);
    ctx.tell(report.word("condition", key).fill("label", conditions::label(ctx, key)?)).map(|()| true)
}
