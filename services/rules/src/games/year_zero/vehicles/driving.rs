//! Driving and riding from zone to zone.

use dreadtable_proto::steps::{Ride, RideStage};

use super::{ALTITUDE, FUEL, MANEUVERABILITY, WHEEL, WINDSHIELD, is_closed, is_mount, ride, stoppage, way};
use crate::games::year_zero::{
    combat::{actions::Deed, movement},
    prelude::*,
};

/// Makes a Mobility roll one that is made with what the character drives or rides, if anything.
pub(crate) fn steer(ctx: &Context, who: &Who, mut roll: Attempt) -> Result<Attempt> {
    let Some(it) = riders::steered(ctx, who)?.filter(|_| roll.skill == "mobility") else { return Ok(roll) };
    attempt::modify(ctx, &mut roll, "trait", MANEUVERABILITY, traits::value(ctx, &it, MANEUVERABILITY)?);
    attempt::modify(ctx, &mut roll, "condition", WINDSHIELD, -conditions::level(ctx, &it, WINDSHIELD)?);
    attempt::modify(ctx, &mut roll, "condition", WHEEL, -2 * conditions::level(ctx, &it, WHEEL)?);
    let is_wet = !is_mount(&it) && journey::is_in_rain(ctx, who)?;
    attempt::modify(ctx, &mut roll, "reason", "heavy-rain", if is_wet { -2 } else { 0 });
    Ok(if is_mount(&it) { Attempt { mount: it.id.clone(), ..roll } } else { attempt::cued(roll, "driving", true) })
}

/// Its Maneuverability as it is now.
pub(crate) fn handling(ctx: &Context, it: &Who) -> Result<i32> {
    Ok(traits::value(ctx, it, MANEUVERABILITY)? - conditions::level(ctx, it, WINDSHIELD)?)
}

pub(crate) fn roll(ctx: &Context, who: &Who, purpose: Purpose) -> Result<Attempt> {
    steer(ctx, who, attempt::of("mobility", Some(purpose)))
}

pub(crate) fn why_stopped(ctx: &Context, it: &Who) -> Result<Option<Refusal>> {
    let why = stoppage(ctx, it)?.map(|key| ctx.narrator().label("condition", key));
    Ok(why.map(|why| refusal!(FailedPrecondition, "IMMOBILE.cannot-move", name = it.name, why = why)))
}

pub(crate) fn require_drivable(ctx: &mut Context, who: &Who, it: &Who) -> Result<()> {
    let fuel = tracks::get(ctx, it, FUEL)?;
    if fuel.max.is_some() && fuel.value == 0 {
        refuse_unless_forced!(ctx, who, "NO_FUEL", name = it.name);
    }
    why_stopped(ctx, it)?.map_or(Ok(()), |refusal| ctx.refuse_unless_forced(who, refusal))
}

/// Outside a fight the engine is started as a matter of course.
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

/// The zones on the way, as far as one action can lead.
fn path(ctx: &mut Context, who: &Who, it: &Who, name: &str) -> Result<Vec<String>> {
    let map = zones::map(ctx)?;
    let there = zones::named(&map, name)?;
    let here = zones::zone_of(ctx, it)?;
    let is_flying = tracks::get(ctx, it, ALTITUDE)?.value > 0;
    let is_open = |name: &str| is_flying || zones::named(&map, name).is_ok_and(|zone| !zone.cramped);
    let found = match &here {
        Some(here) => zones::route(&map, &here.name, &there.name, |border, from| {
            (is_flying || !border.locked) && is_open(if border.from == from.name { &border.to } else { &border.from })
        }),
        None => Some(vec![there.name.clone()]).filter(|_| is_open(&there.name)),
    };
    let Some(mut path) = found.filter(|path| !path.is_empty()) else {
        refuse_unless_forced!(ctx, who, "NO_WAY.no-way-into", name = it.name, zone = there.name);
        return Ok(vec![there.name]);
    };
    let is_cluttered = |name: &String| zones::named(&map, name).is_ok_and(|zone| zone.cluttered);
    if let Some(index) = here.map(|it| it.name).iter().chain(&path).position(is_cluttered).filter(|_| is_mount(it)) {
        path.truncate(index.max(1));
    }
    Ok(path)
}

/// `combat.move` for someone who is aboard.
pub(crate) fn go(ctx: &mut Context, who: &Who, it: &Who, go: &Move) -> Result<()> {
    if !ctx.part::<Position>(who)?.drives {
        refuse!(FailedPrecondition, "NOT_DRIVING.passenger-use-combat", name = who.name);
    }
    input::not_both(("climb", go.climb != 0), ("a zone or a target", !go.zone.is_empty() || !go.engage.is_empty()))?;
    let height = tracks::get(ctx, it, ALTITUDE)?.value;
    if go.climb != 0 && (is_mount(it) || way(ctx, it)? != Way::Air) {
        refuse!(FailedPrecondition, "WRONG_TARGET.not-fly", name = it.name);
    }
    input::within("climb", go.climb, -height..=99 - height.min(99))?;
    actions::pay(ctx, who, Deed::Move, false, go.manner)?;
    require_engine_running(ctx, who, it)?;
    let other = (!go.engage.is_empty()).then(|| lookup::find_other(ctx, who, &go.engage)).transpose()?;
    if !is_closed(ctx, it)? {
        movement::retreat(ctx, who, other.as_ref(), false)?;
    }
    if let Some(other) = other {
        if !zones::is_within(ctx, who, &other, Range::Short)? {
            refuse_unless_forced!(ctx, who, "NO_WAY.another-zone", name = other.name);
        }
        zones::leave_spot(ctx, who)?;
        return zones::engage(ctx, who, &other);
    }
    let path = if go.zone.is_empty() { Vec::new() } else { path(ctx, who, it, &go.zone)? };
    let further = (path.len() as i32).max(go.climb.abs()) - 1;
    let journey = Ride { path, ..ride(RideStage::Move, it, go.climb) };
    // With no map there is no zone to name, so a run asks how far one gets.
    if further == 0 || (further < 0 && go.movement() != Movement::Run) {
        return travel(ctx, it, &journey, 0);
    }
    attempt::begin(ctx, who, Attempt { enough: further.max(0), needed: 0, ..roll(ctx, who, Purpose::Ride(journey))? })
}

pub(crate) fn travel(ctx: &mut Context, it: &Who, ride: &Ride, successes: i32) -> Result<()> {
    let reach = 1 + successes;
    let aboard = riders::aboard(ctx, it)?;
    aboard.iter().chain([it]).try_for_each(|who| zones::leave_spot(ctx, who))?;
    if ride.amount != 0 {
        tracks::adjust(ctx, it, ALTITUDE, ride.amount.clamp(-reach, reach))?;
        return ctx.tell(Report::about("flew", it).number("altitude", tracks::get(ctx, it, ALTITUDE)?.value));
    }
    let Some(zone) = ride.path.iter().take(reach as usize).next_back() else {
        return ctx.tell(Report::about("covered-zones", it).number("zones", reach));
    };
    aboard.iter().chain([it]).try_for_each(|who| ctx.change(who, |at: &mut Position| at.zone.clone_from(zone)))?;
    ctx.tell(Report::about("moved", it).word("zone", zone))
}
