//! Spells and prayers that last, and how they end. What one of them does to one sheet is an influence.

use super::upkeep;
use crate::common::hiding;
use crate::games::phase_six::prelude::*;

/// Past this many, the oldest gives way.
pub(crate) const MAX_AT_ONCE: usize = 50;

pub(crate) fn spell_of(active: &ActiveSpell) -> Spell {
    active.spell.clone().unwrap_or_default()
}

pub(crate) fn add(ctx: &mut Context, who: &Who, influence: &Influence) -> Result<()> {
    if let Some(oldest) = ctx.part::<Sheet>(who)?.influences.iter().rev().nth(MAX_AT_ONCE - 1) {
        remove(ctx, who, |it| it == oldest)?;
    }
    ctx.change(who, |sheet: &mut Sheet| sheet.influences.push(influence.clone()))?;
    sheet::refresh(ctx, who)?;

    let changes = summary::of_modifiers(ctx.narrator(), &influence.modifiers, &[]);
    if !changes.is_empty() {
        ctx.tell(Report::sheet("influenced", who).word("name", &influence.name).fill("changes", changes))?;
    }
    influence
        .conditions
        .iter()
        .try_for_each(|(key, level)| conditions::worsen(ctx, who, ConditionKey(key), *level, None))
}

pub(crate) fn remove(ctx: &mut Context, who: &Who, is_over: impl Fn(&Influence) -> bool) -> Result<()> {
    let sheet = ctx.part::<Sheet>(who)?;
    for influence in sheet.influences.iter().filter(|it| is_over(it)) {
        ctx.change(who, |sheet: &mut Sheet| sheet.influences.retain(|kept| kept != influence))?;
        sheet::refresh(ctx, who)?;

        if !influence.modifiers.is_empty() {
            ctx.tell(Report::sheet("influence-ended", who).word("name", &influence.name))?;
        }
        if !ctx.is_dead(who)? {
            let mut given = influence.conditions.iter();
            given.try_for_each(|(key, level)| conditions::adjust(ctx, who, ConditionKey(key), -level))?;
        }
    }
    Ok(())
}

/// Takes conditions that have ended off the influences that gave them. If one comes back, it does not end with those.
pub(crate) fn forget_ended(ctx: &mut Context, who: &Who) -> Result<()> {
    if !ctx.has_changed::<Conditions>(who) && !ctx.has_changed::<Sheet>(who) {
        return Ok(());
    }

    let sheet = ctx.part::<Sheet>(who)?;
    let had = ctx.part::<Conditions>(who)?;
    let lasts = |key: &String| had.conditions.iter().any(|it| it.key == *key);
    if sheet.influences.iter().all(|it| it.conditions.keys().all(lasts)) {
        return Ok(());
    }
    ctx.change(who, |sheet: &mut Sheet| {
        sheet.influences.iter_mut().for_each(|it| it.conditions.retain(|key, _| lasts(key)))
    })
}

/// Takes a spell's influence off all sheets. Its record names no targets, since one may be hidden from its readers.
pub(crate) fn remove_everywhere(ctx: &mut Context, id: &str) -> Result<()> {
    ctx.people()?.iter().try_for_each(|who| remove(ctx, who, |it| it.spell == id))
}

/// Ends some of the spells that a character keeps up, with an event of this kind for each.
pub(crate) fn end_spells(
    ctx: &mut Context,
    who: &Who,
    kind: &str,
    is_over: impl Fn(&ActiveSpell) -> bool,
) -> Result<()> {
    for kept in upkeep::all(ctx, who)?.iter().filter(|it| is_over(&it.active)) {
        let spell = spell_of(&kept.active);
        upkeep::remove(ctx, who, kept)?;
        ctx.tell(kept.report(kind, who).word("spell", &spell.name))?;
        remove_everywhere(ctx, &spell.id)?;
    }
    Ok(())
}

pub(crate) fn needs_concentration(active: &ActiveSpell) -> bool {
    active.spell.as_ref().is_some_and(|spell| spell.concentration)
}

pub(crate) fn break_concentration(ctx: &mut Context, who: &Who) -> Result<()> {
    end_spells(ctx, who, "concentration-broken", needs_concentration)
}

/// Makes a character the one who keeps a spell up. Nobody concentrates on two.
pub(crate) fn keep_up(ctx: &mut Context, who: &Who, active: ActiveSpell) -> Result<()> {
    if needs_concentration(&active) {
        break_concentration(ctx, who)?;
    }

    // Secret spells have a limit of their own. If they made an open one end, that would give them away.
    let is_secret = hiding::are_dice_hidden_from_readers(ctx, who);
    let kept = upkeep::all(ctx, who)?;
    if let Some(oldest) = kept.iter().filter(|it| it.known_to.is_some() == is_secret).rev().nth(MAX_AT_ONCE - 1) {
        end_spells(ctx, who, "spell-ended", |it| *it == oldest.active)?;
    }
    upkeep::add(ctx, who, active)
}

pub(crate) fn next_end(ctx: &Context, who: &Who) -> Result<Option<u32>> {
    let sheet = ctx.part::<Sheet>(who)?;
    let spells = upkeep::all(ctx, who)?.into_iter().filter_map(|it| it.active.ends_at);
    Ok(sheet.influences.iter().filter_map(|it| it.ends_at).chain(spells).min())
}

/// Ends what has run out by the clock.
pub(crate) fn end_expired(ctx: &mut Context, who: &Who) -> Result<()> {
    count_down(ctx, who, 0)
}

/// Brings a character's spells and prayers so many seconds nearer to their end, and ends those that reach it.
pub(crate) fn count_down(ctx: &mut Context, who: &Who, seconds: u32) -> Result<()> {
    if next_end(ctx, who)?.is_none() {
        return Ok(());
    }

    let now = clock::now(ctx)?;
    let sooner = |end: &mut Option<u32>| *end = end.map(|end| end.saturating_sub(seconds));
    ctx.change(who, |sheet: &mut Sheet| sheet.influences.iter_mut().for_each(|it| sooner(&mut it.ends_at)))?;
    upkeep::edit_all(ctx, who, |it| sooner(&mut it.ends_at))?;

    let is_past = |end: Option<u32>| end.is_some_and(|end| end <= now);
    remove(ctx, who, |it| is_past(it.ends_at))?;
    end_spells(ctx, who, "spell-ended", |it| is_past(it.ends_at))
}
