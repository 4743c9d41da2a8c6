//! How often a rule fires: `once` in a period, and `every` so long.

use std::collections::BTreeMap;

use super::{
    Facts,
    holders::{self, Use},
    triggers,
};
use crate::common::prelude::*;

/// The round, fight, day or evening that it is now. Outside a fight, each hour counts as one.
fn current(ctx: &Context, period: Period) -> Result<RuleUse> {
    let now = clock::now(ctx)?;
    let fight = fight::current(ctx)?.filter(|_| matches!(period, Period::Round | Period::Fight));
    let number = match (period, &fight) {
        (Period::Round, Some(fight)) => fight.round.unsigned_abs(),
        (Period::Round, None) => now / ctx.game().round_seconds,
        (Period::Fight, None) => now / clock::HOUR,
        (Period::Day, _) => now / clock::DAY,
        _ => 0,
    };
    Ok(RuleUse { period: period.into(), fight: fight.map(|it| it.fight.clone()).unwrap_or_default(), number })
}

pub(super) fn is_used_up(ctx: &Context, who: &Who, key: &str, rule: &Rule) -> Result<bool> {
    if rule.once() == Period::Unspecified {
        return Ok(false);
    }
    let now = current(ctx, rule.once())?;
    Ok(ctx
        .part_if_any::<CharacterRules>(who)?
        .is_some_and(|own| own.used.get(holders::without_item(key)) == Some(&now)))
}

pub(super) fn note_use(ctx: &mut Context, who: &Who, key: &str, rule: &Rule) -> Result<()> {
    if rule.once() == Period::Unspecified {
        return Ok(());
    }
    // Uses in periods that are over are dropped, so that they do not pile up.
    let periods = [Period::Round, Period::Fight, Period::Day, Period::Evening];
    let periods = periods.into_iter().map(|period| current(ctx, period)).collect::<Result<Vec<_>>>()?;
    let now = current(ctx, rule.once())?;
    ctx.change(who, |own: &mut CharacterRules| {
        own.used.retain(|_, used| periods.contains(used));
        own.used.insert(holders::without_item(key).to_owned(), now);
    })
}

/// Lets the rules with `once = "evening"` fire again.
pub(crate) fn begin_evening(ctx: &mut Context) -> Result<()> {
    let is_over = |used: &RuleUse| used.period() == Period::Evening;
    for who in ctx.all_characters()? {
        if ctx.part_if_any::<CharacterRules>(&who)?.is_some_and(|own| own.used.values().any(is_over)) {
            ctx.change(&who, |own: &mut CharacterRules| own.used.retain(|_, used| !is_over(used)))?;
        }
    }
    Ok(())
}

fn due(ctx: &Context, who: &Who) -> Result<BTreeMap<String, u32>> {
    Ok(ctx.part::<CharacterRules>(who)?.due.clone())
}

/// Starts the time of each new rule with `every`, and forgets those that the character no longer has.
pub(super) fn schedule(ctx: &mut Context, who: &Who) -> Result<()> {
    let old = due(ctx, who)?;
    let mut new = BTreeMap::new();
    holders::each_rule(ctx, who, Use::On(Trigger::Time), |holder, index, rule| {
        let key = holder.key_of(index);
        let first = clock::after(ctx, clock::seconds(&rule.every.unwrap_or_default())?)?;
        new.insert(key.clone(), old.get(&key).copied().unwrap_or(first));
        Ok(())
    })?;

    if !new.is_empty() && ctx.is_dead(who)? {
        new.clear();
    }
    if new == old { Ok(()) } else { ctx.change(who, |own: &mut CharacterRules| own.due = new) }
}

pub(crate) fn next_due(ctx: &Context, who: &Who) -> Result<Option<u32>> {
    Ok(ctx.part::<CharacterRules>(who)?.due.values().min().copied())
}

/// Brings each rule with `every` so many seconds nearer.
pub(crate) fn hurry(ctx: &mut Context, who: &Who, seconds: u32) -> Result<()> {
    if next_due(ctx, who)?.is_none() {
        return Ok(());
    }
    ctx.change(who, |own: &mut CharacterRules| {
        own.due.values_mut().for_each(|due| *due = due.saturating_sub(seconds))
    })?;
    fire_due(ctx, who)
}

pub(super) fn fire_due(ctx: &mut Context, who: &Who) -> Result<()> {
    let now = clock::now(ctx)?;
    if next_due(ctx, who)?.is_none_or(|due| due > now) {
        return Ok(());
    }

    let due = due(ctx, who)?;
    let mut firings = triggers::matching(ctx, who, Trigger::Time, &Facts::default(), &[])?;
    firings.retain(|it| due.get(&it.rule_key).is_some_and(|due| *due <= now));
    ctx.change(who, |own: &mut CharacterRules| own.due.retain(|_, due| *due > now))?;
    firings.into_iter().for_each(|task| effects::then(ctx, who, task));
    schedule(ctx, who)
}
