//! Close combat that is not about damage: special attacks, grappling, and the coup de grace.

use super::actions::{Deed, GRAPPLED, PRONE};
use crate::games::year_zero::prelude::*;

pub(crate) fn without_a_blow(ctx: &mut Context, who: &Who, target: &Who, maneuver: Maneuver) -> Result<()> {
    let (holder, held) = if maneuver == Maneuver::Release { (who, target) } else { (target, who) };
    if maneuver != Maneuver::CoupDeGrace && stance(ctx, holder)?.holds != held.id {
        refuse!(FailedPrecondition, "WRONG_TARGET.not-hold", holder = holder.name, held = held.name);
    }
    let about = |key, purpose| Attempt { other: target.id.clone(), ..attempt::of(key, Some(purpose)) };
    match maneuver {
        Maneuver::Release => actions::require_turn(ctx, who, 0).and_then(|()| actions::release(ctx, who)),
        Maneuver::BreakFree => {
            actions::pay(ctx, who, Deed::Wrestle, true, 0)?;
            let mut struggle = about("melee", Purpose::BreakFree(()));
            attempt::oppose(&mut struggle, target, attempt::of("melee", None));
            attempt::begin(ctx, who, struggle)
        }
        _ => {
            actions::pay(ctx, who, Deed::Blow, true, 0)?;
            if !conditions::has(ctx, target, harm::BROKEN)? {
                refuse_unless_forced!(ctx, who, "WRONG_TARGET.not-broken", name = target.name);
            }
            if !zones::is_within(ctx, who, target, Range::Short)? {
                refuse_unless_forced!(ctx, who, "OUT_OF_REACH.another-zone", name = target.name);
            }
            if specialties::has(ctx, who, "merciless")? {
                return harm::coup_de_grace(ctx, who, target, true);
            }
            attempt::begin(ctx, who, Attempt { passive: true, ..about("empathy", Purpose::Mercy(())) })
        }
    }
}

/// What an unarmed maneuver does when it hits.
pub(crate) fn outmaneuver(ctx: &mut Context, who: &Who, target: &Who, maneuver: Maneuver) -> Result<()> {
    let held = equipment::in_hand(ctx, target)?;
    match (maneuver, held) {
        (Maneuver::Trip, _) => conditions::afflict(ctx, target, PRONE, 1, None),
        (Maneuver::Shove, _) => {
            actions::release(ctx, target)?;
            zones::leave_spot(ctx, target)?;
            ctx.tell(Report::effect("shoved", target))
        }
        (Maneuver::Disarm, Some(item)) => {
            gear::discard(ctx, target, &item.id)?;
            if gear::has_room(ctx, who)? {
                gear::put(ctx, who, Item { ready: Some(false), at_hand: None, ..Item::clone(&item) })?;
            }
            equipment::settle(ctx, who)?;
            ctx.tell(Report::effect("disarmed", target).word("item", &item.name))
        }
        (Maneuver::Grapple, held) => {
            [who, target].into_iter().try_for_each(|it| {
                actions::release(ctx, it).and_then(|()| conditions::afflict(ctx, it, PRONE, 1, None))
            })?;
            held.map_or(Ok(()), |item| crate::games::year_zero::horror::panic::drop_item(ctx, target, &item.id))?;
            adjust(ctx, who, |stance| stance.holds.clone_from(&target.id))?;
            conditions::afflict(ctx, who, actions::GRAPPLING, 1, None)?;
            conditions::afflict(ctx, target, GRAPPLED, 1, None)
        }
        _ => Ok(()),
    }
}
