//! Close combat that is not about damage: special attacks, grappling, and the coup de grace.

use crate::games::year_zero::prelude::*;

/// Letting go, breaking free and the coup de grace, none of which can be blocked.
pub(crate) fn without_attack_roll(ctx: &mut Context, who: &Who, target: &Who, maneuver: Maneuver) -> Result<()> {
    if maneuver == Maneuver::CoupDeGrace {
        return coup_de_grace(ctx, who, target);
    }
    let (holder, held) = if maneuver == Maneuver::Release { (who, target) } else { (target, who) };
    if stance(ctx, holder)?.holds != held.id {
        refuse!(FailedPrecondition, "WRONG_TARGET.not-hold", holder = holder.name, held = held.name);
    }
    if maneuver == Maneuver::Release {
        return actions::require_turn(ctx, who).and_then(|()| end_grapple(ctx, who));
    }

    actions::pay(ctx, who, Action::Wrestle, Speed::Slow)?;
    let mut struggle = Attempt { other: target.id.clone(), ..attempt::new(MELEE, Purpose::BreakFree(())) };
    attempt::oppose(&mut struggle, target, attempt::plain(MELEE));
    attempt::begin(ctx, who, with_cue(struggle, Cue::WRESTLE))
}

/// To kill someone who is broken, a character must be Merciless or fail an Empathy roll.
fn coup_de_grace(ctx: &mut Context, who: &Who, victim: &Who) -> Result<()> {
    actions::pay(ctx, who, Action::Melee, Speed::Slow)?;
    if !conditions::has(ctx, victim, BROKEN)? {
        refuse_unless_forced!(ctx, who, "WRONG_TARGET.not-broken", name = victim.name);
    }
    zones::require_in_same_zone(ctx, who, victim)?;

    if specialties::has(ctx, who, MERCILESS)? {
        return resolve_coup_de_grace(ctx, who, victim, None);
    }
    let roll = Attempt { passive: true, other: victim.id.clone(), ..attempt::new(EMPATHY, Purpose::Mercy(())) };
    attempt::begin(ctx, who, roll)
}

/// `empathy` is the successes of the Empathy roll, if one was made.
pub(crate) fn resolve_coup_de_grace(ctx: &mut Context, who: &Who, victim: &Who, empathy: Option<i32>) -> Result<()> {
    stress::adjust(ctx, who, 1)?;
    let kills = empathy.unwrap_or(0) == 0 && !ctx.is_dead(victim)?;
    if kills { harm::die(ctx, victim) } else { ctx.tell(Report::effect("spared", who)) }
}

/// What an unarmed maneuver does when it hits.
pub(crate) fn apply(ctx: &mut Context, who: &Who, target: &Who, maneuver: Maneuver) -> Result<()> {
    match (maneuver, weapons::in_hand(ctx, target)?) {
        (Maneuver::Trip, _) => actions::fall_prone(ctx, target),
        (Maneuver::Shove, _) => {
            end_grapple(ctx, target)?;
            zones::leave_spot(ctx, target)?;
            ctx.tell(Report::effect("shoved", target))
        }
        (Maneuver::Disarm, Some(item)) => disarm(ctx, who, target, &item),
        (Maneuver::Grapple, held) => grapple(ctx, who, target, held),
        _ => Ok(()),
    }
}

fn disarm(ctx: &mut Context, who: &Who, target: &Who, item: &Item) -> Result<()> {
    gear::discard(ctx, target, &item.id)?;
    if gear::has_room(ctx, who)? {
        gear::put(ctx, who, Item { ready: Some(false), at_hand: None, ..item.clone() })?;
    }
    equipment::refresh(ctx, who)?;
    ctx.tell(Report::effect("disarmed", target).word("item", &item.name))
}

/// Both go to the ground, and the target drops the weapon that they held.
fn grapple(ctx: &mut Context, who: &Who, target: &Who, held: Option<Carried>) -> Result<()> {
    [who, target].into_iter().try_for_each(|it| end_grapple(ctx, it).and_then(|()| actions::fall_prone(ctx, it)))?;
    held.map_or(Ok(()), |item| equipment::drop_item(ctx, target, &item.id))?;

    edit_stance(ctx, who, |stance| stance.holds.clone_from(&target.id))?;
    conditions::afflict(ctx, who, GRAPPLING, 1, None)?;
    conditions::afflict(ctx, target, GRAPPLED, 1, None)
}

/// Ends the grapple that a character is in, on either side of it.
pub(crate) fn end_grapple(ctx: &mut Context, who: &Who) -> Result<()> {
    if !conditions::has(ctx, who, GRAPPLED)? && stance(ctx, who)?.holds.is_empty() {
        return Ok(());
    }

    for holder in ctx.people()? {
        let held = stance(ctx, &holder)?.holds.clone();
        if !held.is_empty() && (holder.id == who.id || held == who.id) {
            edit_stance(ctx, &holder, |stance| stance.holds.clear())?;
            conditions::end(ctx, &holder, GRAPPLING)?;
            ctx.by_id(&held)?.map_or(Ok(()), |held| conditions::end(ctx, &held, GRAPPLED))?;
        }
    }
    conditions::end(ctx, who, GRAPPLED)
}
