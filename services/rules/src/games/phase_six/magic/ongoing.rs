//! Spells that last, and how they end. What one of them does to one sheet is an influence.

use super::upkeep;
use crate::common::hiding;
use crate::games::phase_six::prelude::*;

pub(crate) fn spell_of(active: &ActiveSpell) -> Spell {
    active.spell.clone().unwrap_or_default()
}

/// Takes a spell's influence off all sheets. Its record names no targets, since one may be hidden from its readers.
pub(crate) fn remove_everywhere(ctx: &mut Context, id: &str) -> Result<()> {
    ctx.people()?.iter().try_for_each(|who| influences::remove(ctx, who, |it| it.spell == id))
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
    if let Some(oldest) =
        kept.iter().filter(|it| it.known_to.is_some() == is_secret).rev().nth(influences::MAX_AT_ONCE - 1)
    {
        end_spells(ctx, who, "spell-ended", |it| *it == oldest.active)?;
    }
    upkeep::add(ctx, who, active)
}

pub(crate) fn next_end(ctx: &Context, who: &Who) -> Result<Option<u32>> {
    Ok(upkeep::all(ctx, who)?.into_iter().filter_map(|it| it.active.ends_at).min())
}

/// For one who joins a fight, and would otherwise have the same round counted again on their turn.
pub(crate) fn put_off(ctx: &mut Context, who: &Who, seconds: u32) -> Result<()> {
    upkeep::edit_all(ctx, who, |it| it.ends_at = it.ends_at.map(|end| end.saturating_add(seconds)))
}

/// Brings a character's spells so many seconds nearer to their end, and ends those that reach it.
pub(crate) fn count_down(ctx: &mut Context, who: &Who, seconds: u32) -> Result<()> {
    if next_end(ctx, who)?.is_none() {
        return Ok(());
    }

    let now = clock::now(ctx)?;
    upkeep::edit_all(ctx, who, |it| it.ends_at = it.ends_at.map(|end| end.saturating_sub(seconds)))?;
    end_spells(ctx, who, "spell-ended", |it| it.ends_at.is_some_and(|end| end <= now))
}
