//! Abilities: rules with `on = "use"`, which a character sets off by spending an action.

use dreadtable_proto::steps::EffectTask;

use super::{
    Facts,
    holders::{self, Holder, Kind, Secrecy, Use},
    periods, triggers, words,
};
use crate::common::prelude::*;

const MAX_TARGETS: usize = 50;

pub(crate) struct Ability {
    /// What `combat.use-ability` can name it by, whatever else has its name.
    pub key: String,
    pub name: String,
    pub rule: Rule,
    holder_name: String,
    item: Option<Item>,
    task: EffectTask,
}

/// Those that the sender may know of.
pub(crate) fn all(ctx: &Context, who: &Who) -> Result<Vec<Ability>> {
    let may_know = |holder: &Holder| {
        ctx.caller.is_gm()
            || (holder.kind != Kind::Foe && holder.secrecy != Secrecy::Hidden && ctx.caller.may_read(who))
    };
    let mut found = Vec::new();
    holders::each_rule(ctx, who, Use::On(Trigger::Use), |holder, index, rule| {
        found.extend(may_know(holder).then(|| Ability {
            key: holder.key_of(index),
            name: holder.name_of(rule).to_owned(),
            rule: rule.clone(),
            holder_name: holder.name.to_owned(),
            item: holder.item.cloned(),
            task: triggers::firing(who, holder, index, None, &[]),
        }));
        Ok(())
    })?;
    Ok(found)
}

pub(crate) fn list(ctx: &Context, list: &ListAbilities) -> Result<AbilityList> {
    let who = lookup::find_own(ctx, &list.character)?;
    let explained = |it: Ability| {
        let about = words::of_rule(ctx, &Rule { name: String::new(), ..it.rule })?;
        Ok(Choice { about, ..labelled(it.key, it.name) })
    };
    Ok(AbilityList {
        rests_on: Vec::new(),
        abilities: all(ctx, &who)?.into_iter().map(explained).collect::<Result<_>>()?,
    })
}

impl Ability {
    pub(crate) fn cost(&self) -> i32 {
        (1 + self.rule.cost).max(0)
    }

    /// Why it cannot be used on a target now, if it cannot.
    pub(crate) fn why_not(&self, ctx: &Context, who: &Who, target: &Who) -> Result<Option<Refusal>> {
        if self.item.as_ref().is_some_and(|item| item.charges == Some(0)) {
            return Ok(Some(refusal!(FailedPrecondition, "USED_UP.used-up", item = self.holder_name)));
        }
        if periods::is_used_up(ctx, who, &self.key, &self.rule)? {
            let period = narration::choice(self.rule.once());
            return Ok(Some(refusal!(FailedPrecondition, "USED_UP.once-a-period", name = self.name, period = period)));
        }
        // A refusal must not tell of a secret sheet, so there the ability is used and does nothing.
        if ctx.caller.may_read(target) && !self.applies_to(ctx, who, target)? {
            return Ok(Some(refusal!(FailedPrecondition, "WRONG_TARGET.ability-does-not-apply", name = self.name)));
        }
        Ok(None)
    }

    fn applies_to(&self, ctx: &Context, who: &Who, target: &Who) -> Result<bool> {
        Facts { other: Some(target), ..Facts::default() }.hold(ctx, who, &self.rule)
    }

    fn set_off(&self, ctx: &mut Context, who: &Who, targets: &[Who]) -> Result<()> {
        periods::note_use(ctx, who, &self.key, &self.rule)?;
        for target in targets {
            if !self.applies_to(ctx, who, target)? {
                continue;
            }
            let mut task = self.task.clone();
            task.rule.get_or_insert_default().set_once(Period::Unspecified);
            let cause = task.cause.get_or_insert_default();
            cause.other.clone_from(&target.id);
            cause.secret |= target.npc;
            effects::then(ctx, target, task);
        }
        Ok(())
    }
}

fn find(ctx: &Context, who: &Who, name: &str) -> Result<Ability> {
    let mut all = all(ctx, who)?;
    all.sort_by_key(|it| it.item.as_ref().is_some_and(|item| item.charges == Some(0)));
    let by_key = all.iter().position(|it| it.key == name);
    let by_name = || all.iter().position(|it| text::same_name(&it.name, name));
    let by_holder = || all.iter().position(|it| text::same_name(&it.holder_name, name));
    match by_key.or_else(by_name).or_else(by_holder) {
        Some(index) => Ok(all.swap_remove(index)),
        None if name.is_empty() && all.len() == 1 => Ok(all.swap_remove(0)),
        None => {
            let refusal = refusal!(NotFound, "UNKNOWN_ABILITY", who = who.name, name = name);
            Err(refusal.suggest(name, all.iter().map(|it| &it.name)))
        }
    }
}

pub(crate) fn use_ability(ctx: &mut Context, used: &UseAbility) -> Result<()> {
    let who = lookup::find_own(ctx, &used.character)?;
    let ability = find(ctx, &who, used.ability.trim())?;
    input::at_most(Phrase("targets"), used.targets.len(), MAX_TARGETS)?;
    let targets = if used.targets.is_empty() { vec![who.clone()] } else { lookup::find_all(ctx, &used.targets)? };
    if targets.len() > 1 {
        ctx.caller.require_gm_to("use-ability-on-several")?;
    }

    for target in &targets {
        conditions::require_alive(ctx, target)?;
        if let Some(refusal) = ability.why_not(ctx, &who, target)? {
            ctx.refuse_unless_forced(&who, refusal)?;
        }
    }
    (ctx.game().effects.pay)(ctx, &who, Action::Other, ability.cost())?;

    let is_secret = ability.task.cause.as_ref().is_some_and(|cause| cause.secret);
    let report = if is_secret {
        Report::only("ability-used", Some(&who), Audience::gm())
    } else {
        Report::dice("ability-used", Some(&who))
    };
    ctx.tell(report.word("ability", &ability.name).number("own", (ability.name == who.name).into()))?;
    if let Some(item) = &ability.item {
        gear::use_charge(ctx, &who, &item.id)?;
    }
    ability.set_off(ctx, &who, &targets)
}

/// Sets off the abilities of an item that is used or thrown. Those that are used up stay still.
pub(crate) fn use_item(ctx: &mut Context, who: &Who, item: &Item, targets: &[Who]) -> Result<()> {
    let secrecy = if who.npc { Secrecy::Secret } else { Secrecy::Open };
    let (name, rules) = (&item.name, &item.rules);
    let holder = Holder { item: Some(item), ..Holder::new(Kind::Item, name, rules, &item.is, secrecy) };
    for (index, rule) in rules.iter().enumerate().filter(|(_, rule)| rule.on() == Trigger::Use) {
        let ability = Ability {
            key: holder.key_of(index),
            name: name.clone(),
            rule: rule.clone(),
            holder_name: name.clone(),
            item: None,
            task: triggers::firing(who, &holder, index, None, &[]),
        };
        if !periods::is_used_up(ctx, who, &ability.key, rule)? {
            ability.set_off(ctx, who, targets)?;
        }
    }
    Ok(())
}
