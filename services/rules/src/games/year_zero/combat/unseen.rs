//! Taking the ids of hidden characters off the records of those who must not know of them.

use crate::common::hiding::is_hidden_from;
use crate::engine::parts::{Part, known_to, sheet_readers};
use crate::games::year_zero::prelude::*;

/// Takes the ids of the hidden off every record that can name a character.
pub(crate) fn forget_everywhere(ctx: &mut Context) -> Result<()> {
    for who in ctx.all_characters()? {
        forget(ctx, &who)?;
        // Undoing an earlier change to one of these could bring an id back.
        for id in [Position::id(&who), Stance::id(&who), Conditions::id(&who)] {
            ctx.rely_on(&id);
        }
    }
    journey::forget_hidden_lookout(ctx)
}

/// Takes the ids of the hidden off one character's records.
pub(crate) fn forget(ctx: &mut Context, who: &Who) -> Result<()> {
    forget_in_position(ctx, who)?;
    forget_in_stance(ctx, who)?;
    for condition in &ctx.part::<Conditions>(who)?.conditions {
        if hidden_from(ctx, &known_to(who), &condition.carer)?.is_some() {
            conditions::edit_one(ctx, who, condition, |it| it.carer.clear())?;
        }
    }
    Ok(())
}

/// The character with this id, if they are hidden from some of the audience.
fn hidden_from(ctx: &mut Context, audience: &Audience, id: &str) -> Result<Option<Who>> {
    let Some(other) = ctx.by_id(id)? else { return Ok(None) };
    // If their reveal were undone, they would be hidden with their id still on the record. So that is not allowed.
    ctx.rely_on_character(&other);
    Ok(is_hidden_from(audience, &other).then_some(other))
}

fn forget_in_position(ctx: &mut Context, who: &Who) -> Result<()> {
    let position = ctx.part::<Position>(who)?;
    for id in &position.engaged {
        let Some(other) = hidden_from(ctx, &known_to(who), id)? else { continue };
        ctx.change(who, |position: &mut Position| position.engaged.retain(|kept| kept != id))?;
        // The two stay engaged, unless each is hidden from the other's player.
        if !is_hidden_from(&known_to(&other), who) {
            ctx.change(&other, |position: &mut Position| position.engaged.push(who.id.clone()))?;
        }
    }

    // A vehicle cannot be hidden while a living character in plain sight is aboard.
    if hidden_from(ctx, &known_to(who), &position.aboard)?.is_some() && (who.hidden || ctx.is_dead(who)?) {
        ctx.change(who, |position: &mut Position| {
            position.aboard.clear();
            position.drives = false;
        })?;
    }
    Ok(())
}

fn forget_in_stance(ctx: &mut Context, who: &Who) -> Result<()> {
    let readers = sheet_readers(who);
    if hidden_from(ctx, &readers, &stance(ctx, who)?.holds)?.is_some() {
        maneuvers::end_grapple(ctx, who)?;
    }

    let old = stance(ctx, who)?.clone();
    let mut new = old.clone();
    for id in [&mut new.stalking, &mut new.charged, &mut new.helping, &mut new.rages_at] {
        if hidden_from(ctx, &readers, id)?.is_some() {
            id.clear();
        }
    }
    if new == old { Ok(()) } else { edit_stance(ctx, who, |stance| *stance = new) }
}

/// Refuses to hide someone in a chase or on a journey, or what a visible character is aboard: everyone sees those
/// records.
pub(crate) fn require_nobody_exposed(ctx: &Context, who: &Who) -> Result<()> {
    let shows = match who.hidden {
        true if !vehicles::is_conveyance(who) => chase::includes(ctx, who)? || journey::includes(ctx, who)?,
        true => riders::aboard(ctx, who)?.iter().any(|rider| !rider.hidden),
        false => riders::conveyance(ctx, who)?.is_some_and(|it| it.hidden),
    };
    if shows {
        refuse!(FailedPrecondition, "IN_PLAIN_SIGHT");
    }
    Ok(())
}
