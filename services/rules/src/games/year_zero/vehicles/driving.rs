//! Driving and riding from zone to zone.

use super::{is_closed, is_mount, new_ride, stoppage, way};
use crate::games::year_zero::{combat::movement, prelude::*};

/// If the character drives or rides, a Mobility roll is made with the conveyance. Any other roll stays as it is.
pub(crate) fn with_handling(ctx: &Context, who: &Who, mut roll: Attempt) -> Result<Attempt> {
    let Some(it) = &riders::steered(ctx, who)?.filter(|_| roll.skill == MOBILITY) else { return Ok(roll) };
    let level = |fault| conditions::level(ctx, it, fault);

    attempt::add_modifier(ctx, &mut roll, "trait", MANEUVERABILITY, traits::value(ctx, it, MANEUVERABILITY)?);
    attempt::add_modifier(ctx, &mut roll, "condition", WINDSHIELD_SHATTERED, -level(WINDSHIELD_SHATTERED)?);
    attempt::add_modifier(ctx, &mut roll, "condition", WHEEL_BLOWN, -2 * level(WHEEL_BLOWN)?);
    add_reason(ctx, &mut roll, "heavy-rain", dice_if(!is_mount(it) && journey::is_in_rain(ctx, who)?, -2));
    Ok(if is_mount(it) { Attempt { mount: it.id.clone(), ..roll } } else { with_cue(roll, Cue::DRIVING) })
}

/// A Mobility roll on foot, in the saddle or at the wheel, whichever applies.
pub(crate) fn mobility_roll(ctx: &Context, who: &Who, purpose: Purpose) -> Result<Attempt> {
    with_handling(ctx, who, attempt::new(MOBILITY, purpose))
}

/// A conveyance's Maneuverability, less what a shattered windshield takes.
pub(crate) fn maneuverability(ctx: &Context, it: &Who) -> Result<i32> {
    Ok(traits::value(ctx, it, MANEUVERABILITY)? - conditions::level(ctx, it, WINDSHIELD_SHATTERED)?)
}

pub(crate) fn why_stopped(ctx: &Context, it: &Who) -> Result<Option<Refusal>> {
    let why = stoppage(ctx, it)?.map(|key| ctx.narrator().label("condition", key));
    Ok(why.map(|why| refusal!(FailedPrecondition, "IMMOBILE.cannot-move", name = it.name, why = why)))
}

pub(super) fn require_drivable(ctx: &mut Context, who: &Who, it: &Who) -> Result<()> {
    let fuel = tracks::get(ctx, it, FUEL)?;
    if fuel.max.is_some() && fuel.value == 0 {
        refuse_unless_forced!(ctx, who, "NO_FUEL", name = it.name);
    }
    why_stopped(ctx, it)?.map_or(Ok(()), |refusal| ctx.refuse_unless_forced(who, refusal))
}

/// In a fight, starting the engine is an action of its own. Outside one, this starts it.
pub(crate) fn require_engine_running(ctx: &mut Context, who: &Who, it: &Who) -> Result<()> {
    require_drivable(ctx, who, it)?;
    if is_mount(it) || ctx.part::<Position>(it)?.running {
        return Ok(());
    }
    if fight::includes(ctx, who)? {
        refuse_unless_forced!(ctx, who, "ENGINE_OFF", name = it.name);
    }
    ctx.change(it, |position: &mut Position| position.running = true)
}

/// The zones to enter on the way to the one that is named. On the ground, locked doors and cramped zones bar the way.
fn find_path(ctx: &mut Context, who: &Who, it: &Who, name: &str) -> Result<Vec<String>> {
    let map = zones::map(ctx)?;
    let there = zones::find(&map, name)?;
    let here = zones::zone_of(ctx, it)?;
    let is_flying = tracks::get(ctx, it, ALTITUDE)?.value > 0;
    let has_room = |name: &str| is_flying || zones::find(&map, name).is_ok_and(|zone| !zone.cramped);
    let is_open = |border: &Border, from: &Zone| (is_flying || !border.locked) && has_room(zones::beyond(border, from));

    let found = match &here {
        Some(here) => zones::route(&map, &here.name, &there.name, is_open),
        None => Some(vec![there.name.clone()]).filter(|_| has_room(&there.name)),
    };
    let Some(mut path) = found.filter(|path| !path.is_empty()) else {
        refuse_unless_forced!(ctx, who, "NO_WAY.no-way-into", name = it.name, zone = there.name);
        return Ok(vec![there.name]);
    };

    // A mount stops in the first cluttered zone, and gets only one zone out of one.
    let is_cluttered = |name: &String| zones::find(&map, name).is_ok_and(|zone| zone.cluttered);
    if let Some(index) = here.map(|it| it.name).iter().chain(&path).position(is_cluttered).filter(|_| is_mount(it)) {
        path.truncate(index.max(1));
    }
    Ok(path)
}

/// `combat.move` for someone who is aboard.
pub(crate) fn drive(ctx: &mut Context, who: &Who, it: &Who, command: &Move) -> Result<()> {
    if !ctx.part::<Position>(who)?.drives {
        refuse!(FailedPrecondition, "NOT_DRIVING.passenger-use-combat", name = who.name);
    }
    check_climb(ctx, it, command)?;
    actions::require_no_manner(command.manner)?;
    actions::pay(ctx, who, Action::Move, Speed::Fast)?;
    require_engine_running(ctx, who, it)?;

    let other = find_other_if_named(ctx, who, &command.engage)?;
    if !is_closed(ctx, it)? {
        movement::retreat(ctx, who, other.as_ref(), None)?;
    }
    let Some(other) = other else { return set_off(ctx, who, it, command) };

    if !zones::is_within(ctx, who, &other, Range::Short)? {
        refuse_unless_forced!(ctx, who, "NO_WAY.another-zone", name = other.name);
    }
    zones::leave_spot(ctx, who)?;
    zones::engage(ctx, who, &other)
}

/// Only an aircraft climbs or sinks, and not in the same action as it moves on.
fn check_climb(ctx: &Context, it: &Who, command: &Move) -> Result<()> {
    let has_goal = !command.zone.is_empty() || !command.engage.is_empty();
    input::not_both(("climb", command.climb != 0), (Phrase("yz-zone-or-target"), has_goal))?;
    if command.climb != 0 && (is_mount(it) || way(ctx, it)? != Way::Air) {
        refuse!(FailedPrecondition, "WRONG_TARGET.not-fly", name = it.name);
    }
    let height = tracks::get(ctx, it, ALTITUDE)?.value;
    input::within("climb", command.climb, -height..=99 - height.min(99)).map(drop)
}

/// The first zone is free, and each further one takes a success of a Mobility roll.
fn set_off(ctx: &mut Context, who: &Who, it: &Who, command: &Move) -> Result<()> {
    let path = if command.zone.is_empty() { Vec::new() } else { find_path(ctx, who, it, &command.zone)? };
    let further = (path.len() as i32).max(command.climb.abs()) - 1;
    let ride = Ride { path, amount: command.climb, ..new_ride(RideStage::Move, it) };

    // With no map there is no zone to name, so a run rolls to see how far one gets.
    if further == 0 || (further < 0 && command.movement() != Movement::Run) {
        return cover_distance(ctx, it, &ride, None);
    }
    let roll = mobility_roll(ctx, who, Purpose::Ride(ride))?;
    attempt::begin(ctx, who, Attempt { enough: further.max(0), needed: 0, ..roll })
}

/// Moves the conveyance and all who are aboard, by one zone and by one more for each success.
pub(super) fn cover_distance(ctx: &mut Context, it: &Who, ride: &Ride, successes: Option<i32>) -> Result<()> {
    let reach = 1 + successes.unwrap_or(0);
    let aboard = riders::aboard(ctx, it)?;
    aboard.iter().chain([it]).try_for_each(|who| zones::leave_spot(ctx, who))?;
    if ride.amount != 0 {
        tracks::adjust(ctx, it, ALTITUDE, ride.amount.clamp(-reach, reach))?;
        return ctx.tell(Report::about("flew", it).number("altitude", tracks::get(ctx, it, ALTITUDE)?.value));
    }

    let Some(zone) = ride.path.iter().take(reach as usize).next_back() else {
        return ctx.tell(Report::about("covered-zones", it).number("zones", reach));
    };
    aboard.iter().chain([it]).try_for_each(|who| zones::put_in(ctx, who, zone))?;
    ctx.tell(Report::about("moved", it).word("zone", zone))
}
