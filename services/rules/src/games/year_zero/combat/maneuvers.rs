//! Close combat that is not about damage: special attacks, grappling, and the coup de grace.

use dreadtable_proto::{
    Result, refuse,
    steps::{Attempt, attempt::Purpose},
    v1::{Item, Maneuver, Range},
};

use super::{
    actions::{self, Deed, GRAPPLED, PRONE},
    zones,
};
use crate::{
    common::{conditions, gear},
    engine::{
        context::{Table, object},
        events::News,
        parts::Who,
    },
    games::year_zero::{
        adjust,
        checks::attempt,
        creation::{equipment, specialties},
        health::harm,
        stance,
    },
};

pub(crate) fn without_a_blow(table: &mut Table, who: &Who, target: &Who, maneuver: Maneuver) -> Result<()> {
    let (holder, held) = if maneuver == Maneuver::Release { (who, target) } else { (target, who) };
    if maneuver != Maneuver::CoupDeGrace && stance(table, holder)?.holds != held.id {
        refuse!(
            FailedPrecondition,
            "WRONG_TARGET",
            "{holder} does not hold {held}.",
            holder = holder.name,
            held = held.name
        );
    }
    let about = |key, purpose| Attempt { other: target.id.clone(), ..attempt::of(key, Some(purpose)) };
    match maneuver {
        Maneuver::Release => actions::must_have_turn(table, who, 0).and_then(|()| actions::release(table, who)),
        Maneuver::BreakFree => {
            actions::pay(table, who, Deed::Wrestle, true, 0)?;
            let mut struggle = about("melee", Purpose::BreakFree(()));
            attempt::oppose(&mut struggle, target, attempt::of("melee", None));
            attempt::begin(table, who, struggle)
        }
        _ => {
            actions::pay(table, who, Deed::Blow, true, 0)?;
            if !conditions::has(table, target, harm::BROKEN)? {
                object!(table, who, "WRONG_TARGET", "{name} is not broken.", name = target.name);
            }
            if !zones::is_within(table, who, target, Range::Short)? {
                object!(table, who, "OUT_OF_REACH", "{name} is in another zone.", name = target.name);
            }
            if specialties::has(table, who, "merciless")? {
                return harm::coup_de_grace(table, who, target, true);
            }
            attempt::begin(table, who, Attempt { passive: true, ..about("empathy", Purpose::Mercy(())) })
        }
    }
}

/// What an unarmed maneuver does when it hits.
pub(crate) fn outmaneuver(table: &mut Table, who: &Who, target: &Who, maneuver: Maneuver) -> Result<()> {
    let held = equipment::in_hand(table, target)?;
    match (maneuver, held) {
        (Maneuver::Trip, _) => conditions::afflict(table, target, PRONE, 1, None),
        (Maneuver::Shove, _) => {
            actions::release(table, target)?;
            zones::leave_spot(table, target)?;
            table.tell(News::effect("shoved", target))
        }
        (Maneuver::Disarm, Some(item)) => {
            gear::discard(table, target, &item.id)?;
            if gear::has_room(table, who)? {
                gear::put(table, who, Item { ready: Some(false), at_hand: None, ..Item::clone(&item) })?;
            }
            equipment::settle(table, who)?;
            table.tell(News::effect("disarmed", target).word("item", &item.name))
        }
        (Maneuver::Grapple, held) => {
            [who, target].into_iter().try_for_each(|it| {
                actions::release(table, it).and_then(|()| conditions::afflict(table, it, PRONE, 1, None))
            })?;
            held.map_or(Ok(()), |item| crate::games::year_zero::horror::panic::drop_item(table, target, &item.id))?;
            adjust(table, who, |stance| stance.holds.clone_from(&target.id))?;
            conditions::afflict(table, who, actions::GRAPPLING, 1, None)?;
            conditions::afflict(table, target, GRAPPLED, 1, None)
        }
        _ => Ok(()),
    }
}
