//! What lasts on a sheet for a time: the modifiers, conditions and rules of a spell, a prayer or an effect.

use crate::common::prelude::*;

/// Past this many, the oldest gives way.
pub(crate) const MAX_AT_ONCE: usize = 50;

fn refresh_sheet(ctx: &mut Context, who: &Who) -> Result<()> {
    (ctx.game().sheets.refresh)(ctx, who)
}

pub(crate) fn add(ctx: &mut Context, who: &Who, influence: &Influence) -> Result<()> {
    let sheet = ctx.part::<Sheet>(who)?;
    if let Some(oldest) = sheet.influences.iter().filter(|it| !it.from_rule).rev().nth(MAX_AT_ONCE - 1) {
        remove(ctx, who, |it| it == oldest)?;
    }
    ctx.change(who, |sheet: &mut Sheet| sheet.influences.push(influence.clone()))?;
    refresh_sheet(ctx, who)?;
    rules::refresh(ctx, who)?;

    let changes = rules::words::of_modifiers(ctx.narrator(), &influence.modifiers).join(", ");
    if !changes.is_empty() {
        ctx.tell(Report::sheet("influenced", who).word("name", &influence.name).fill("changes", changes))?;
    }
    influence
        .conditions
        .iter()
        .try_for_each(|(key, level)| conditions::worsen(ctx, who, ConditionKey(key), *level, None))
}

/// Has some levels of a condition that the character already has end before the rest of it.
pub(super) fn end_levels_at(ctx: &mut Context, who: &Who, key: ConditionKey, levels: i32, end: u32) -> Result<()> {
    if levels <= 0 || ctx.part::<Sheet>(who)?.influences.len() >= MAX_AT_ONCE {
        return Ok(());
    }
    let (name, conditions) = (conditions::label(ctx, key)?, [(key.to_string(), levels)].into());
    let influence = Influence { name, conditions, ends_at: Some(end), ..Influence::default() };
    ctx.change(who, |sheet: &mut Sheet| sheet.influences.push(influence))
}

/// The level and the end that the GM gives a condition replace those that effects gave it.
pub(super) fn forget_timed_levels(ctx: &mut Context, who: &Who, key: ConditionKey) -> Result<()> {
    let is_timed = |it: &Influence| it.spell.is_empty() && it.modifiers.is_empty() && it.conditions.contains_key(key.0);
    if !ctx.part::<Sheet>(who)?.influences.iter().any(is_timed) {
        return Ok(());
    }
    ctx.change(who, |sheet: &mut Sheet| sheet.influences.retain(|it| !is_timed(it)))
}

/// Ends some of a character's influences, and the levels of conditions that they gave.
pub(crate) fn remove(ctx: &mut Context, who: &Who, is_over: impl Fn(&Influence) -> bool) -> Result<()> {
    let sheet = ctx.part::<Sheet>(who)?;
    for influence in sheet.influences.iter().filter(|it| !it.from_rule && is_over(it)) {
        ctx.change(who, |sheet: &mut Sheet| {
            sheet.influences.iter().position(|it| it == influence).map(|index| sheet.influences.remove(index))
        })?;
        refresh_sheet(ctx, who)?;
        rules::refresh(ctx, who)?;

        if !influence.modifiers.is_empty() {
            ctx.tell(Report::sheet("influence-ended", who).word("name", &influence.name))?;
        }
        if !ctx.is_dead(who)? {
            influence
                .conditions
                .iter()
                .try_for_each(|(key, level)| conditions::adjust(ctx, who, ConditionKey(key), -level))?;
        }
    }
    Ok(())
}

/// Replaces those that stand for passive rules.
pub(super) fn set_those_from_rules(ctx: &mut Context, who: &Who, wanted: Vec<Influence>) -> Result<()> {
    // Working a sheet out can change a condition, whose rules could change the sheet back without end.
    let sheet = ctx.part::<Sheet>(who)?;
    if ctx.is_refreshing_sheet || sheet.influences.iter().filter(|it| it.from_rule).eq(&wanted) {
        return Ok(());
    }
    ctx.change(who, |sheet: &mut Sheet| {
        sheet.influences.retain(|it| !it.from_rule);
        sheet.influences.extend(wanted);
    })?;

    ctx.is_refreshing_sheet = true;
    let done = refresh_sheet(ctx, who);
    ctx.is_refreshing_sheet = false;
    done
}

/// What a character's influences add to a trait.
pub(crate) fn sum(sheet: &Sheet, key: &str) -> i32 {
    sheet.influences.iter().filter_map(|it| it.modifiers.get(key)).sum()
}

/// A condition that has ended some other way is no longer a spell's to end, should it come back.
pub(super) fn forget_ended_conditions(ctx: &mut Context, who: &Who) -> Result<()> {
    if !ctx.has_changed::<Conditions>(who) && !ctx.has_changed::<Sheet>(who) {
        return Ok(());
    }
    let had = ctx.part::<Conditions>(who)?;
    let lasts = |key: &String| had.conditions.iter().any(|it| it.key == *key);
    if ctx.part::<Sheet>(who)?.influences.iter().all(|it| it.conditions.keys().all(lasts)) {
        return Ok(());
    }
    ctx.change(who, |sheet: &mut Sheet| {
        sheet.influences.iter_mut().for_each(|it| it.conditions.retain(|key, _| lasts(key)))
    })
}

pub(super) fn next_end(ctx: &Context, who: &Who) -> Result<Option<u32>> {
    Ok(ctx.part::<Sheet>(who)?.influences.iter().filter_map(|it| it.ends_at).min())
}

/// Brings each that ends by itself so many seconds nearer to that, and ends those that reach it.
pub(super) fn run_out(ctx: &mut Context, who: &Who, seconds: u32) -> Result<()> {
    if next_end(ctx, who)?.is_none() {
        return Ok(());
    }
    ctx.change(who, |sheet: &mut Sheet| {
        sheet
            .influences
            .iter_mut()
            .filter_map(|it| it.ends_at.as_mut())
            .for_each(|end| *end = end.saturating_sub(seconds))
    })?;
    let now = clock::now(ctx)?;
    remove(ctx, who, |it| it.ends_at.is_some_and(|end| end <= now))
}
