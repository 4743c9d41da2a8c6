//! Driving and riding from zone to zone.

use dreadtable_proto::{
    Refusal, Result, refusal, refuse,
    steps::{Attempt, Ride, RideStage, attempt::Purpose},
    v1::{Move, Movement, Position, Range, Way},
};

use super::{ALTITUDE, FUEL, MANEUVERABILITY, WHEEL, WINDSHIELD, is_closed, is_mount, ride, riders, stoppage, way};
use crate::{
    base::input,
    common::{conditions, fight, lookup, tracks, traits},
    engine::{
        context::{Table, object},
        events::News,
        parts::Who,
    },
    games::year_zero::{
        checks::attempt,
        combat::{
            actions::{self, Deed},
            movement, zones,
        },
        journey,
    },
};

/// Makes a Mobility roll one that is made with what the character drives or rides, if anything.
pub(crate) fn steer(table: &Table, who: &Who, mut roll: Attempt) -> Result<Attempt> {
    let Some(it) = riders::steered(table, who)?.filter(|_| roll.skill == "mobility") else { return Ok(roll) };
    attempt::modify(table, &mut roll, "trait", MANEUVERABILITY, traits::value(table, &it, MANEUVERABILITY)?);
    attempt::modify(table, &mut roll, "condition", WINDSHIELD, -conditions::level(table, &it, WINDSHIELD)?);
    attempt::modify(table, &mut roll, "condition", WHEEL, -2 * conditions::level(table, &it, WHEEL)?);
    let is_wet = !is_mount(&it) && journey::is_in_rain(table, who)?;
    attempt::modify(table, &mut roll, "reason", "heavy-rain", if is_wet { -2 } else { 0 });
    Ok(if is_mount(&it) { Attempt { mount: it.id.clone(), ..roll } } else { attempt::cued(roll, "driving", true) })
}

/// Its Maneuverability as it is now.
pub(crate) fn handling(table: &Table, it: &Who) -> Result<i32> {
    Ok(traits::value(table, it, MANEUVERABILITY)? - conditions::level(table, it, WINDSHIELD)?)
}

pub(crate) fn roll(table: &Table, who: &Who, purpose: Purpose) -> Result<Attempt> {
    steer(table, who, attempt::of("mobility", Some(purpose)))
}

pub(crate) fn why_stopped(table: &Table, it: &Who) -> Result<Option<Refusal>> {
    let why = stoppage(table, it)?.map(|key| table.narrator().label("condition", key));
    Ok(why.map(|why| refusal!(FailedPrecondition, "IMMOBILE", "{name} cannot move: {why}.", name = it.name, why = why)))
}

pub(crate) fn must_be_sound(table: &mut Table, who: &Who, it: &Who) -> Result<()> {
    let fuel = tracks::get(table, it, FUEL)?;
    if fuel.max.is_some() && fuel.value == 0 {
        object!(table, who, "NO_FUEL", "{name} has no fuel.", name = it.name);
    }
    why_stopped(table, it)?.map_or(Ok(()), |objection| table.object(who, objection))
}

/// Outside a fight the engine is started as a matter of course.
pub(crate) fn must_run(table: &mut Table, who: &Who, it: &Who) -> Result<()> {
    must_be_sound(table, who, it)?;
    if is_mount(it) || table.part::<Position>(it)?.running {
        return Ok(());
    }
    if fight::includes(table, who)? {
        object!(table, who, "ENGINE_OFF", "The engine of {name} is off. Use combat.start-engine.", name = it.name);
    }
    table.change(it, |position: &mut Position| position.running = true)
}

/// The zones on the way, as far as one action can lead.
fn path(table: &mut Table, who: &Who, it: &Who, name: &str) -> Result<Vec<String>> {
    let map = zones::map(table)?;
    let (there, here) = (zones::named(&map, name)?, zones::zone_of(table, it)?);
    let is_flying = tracks::get(table, it, ALTITUDE)?.value > 0;
    let is_open = |name: &str| is_flying || zones::named(&map, name).is_ok_and(|zone| !zone.cramped);
    let found = match &here {
        Some(here) => zones::route(&map, &here.name, &there.name, |border, from| {
            (is_flying || !border.locked) && is_open(if border.from == from.name { &border.to } else { &border.from })
        }),
        None => Some(vec![there.name.clone()]).filter(|_| is_open(&there.name)),
    };
    let Some(mut path) = found.filter(|path| !path.is_empty()) else {
        object!(table, who, "NO_WAY", "{name} has no way into {zone}.", name = it.name, zone = there.name);
        return Ok(vec![there.name]);
    };
    let is_cluttered = |name: &String| zones::named(&map, name).is_ok_and(|zone| zone.cluttered);
    if let Some(index) = here.map(|it| it.name).iter().chain(&path).position(is_cluttered).filter(|_| is_mount(it)) {
        path.truncate(index.max(1));
    }
    Ok(path)
}

/// `combat.move` for someone who is aboard.
pub(crate) fn go(table: &mut Table, who: &Who, it: &Who, go: &Move) -> Result<()> {
    if !table.part::<Position>(who)?.drives {
        refuse!(FailedPrecondition, "NOT_DRIVING", "{name} is a passenger. Use combat.alight.", name = who.name);
    }
    input::not_both(("climb", go.climb != 0), ("a zone or a target", !go.zone.is_empty() || !go.engage.is_empty()))?;
    let height = tracks::get(table, it, ALTITUDE)?.value;
    if go.climb != 0 && (is_mount(it) || way(table, it)? != Way::Air) {
        refuse!(FailedPrecondition, "WRONG_TARGET", "{name} does not fly.", name = it.name);
    }
    input::within("climb", go.climb, -height..=99 - height.min(99))?;
    actions::pay(table, who, Deed::Move, false, go.manner)?;
    must_run(table, who, it)?;
    let other = (!go.engage.is_empty()).then(|| lookup::find_other(table, who, &go.engage)).transpose()?;
    if !is_closed(table, it)? {
        movement::retreat(table, who, other.as_ref(), false)?;
    }
    if let Some(other) = other {
        if !zones::is_within(table, who, &other, Range::Short)? {
            object!(table, who, "NO_WAY", "{name} is in another zone.", name = other.name);
        }
        zones::leave_spot(table, who)?;
        return zones::engage(table, who, &other);
    }
    let path = if go.zone.is_empty() { Vec::new() } else { path(table, who, it, &go.zone)? };
    let further = (path.len() as i32).max(go.climb.abs()) - 1;
    let journey = Ride { path, ..ride(RideStage::Move, it, go.climb) };
    // With no map there is no zone to name, so a run asks how far one gets.
    if further == 0 || (further < 0 && go.movement() != Movement::Run) {
        return travel(table, it, &journey, 0);
    }
    attempt::begin(
        table,
        who,
        Attempt { enough: further.max(0), needed: 0, ..roll(table, who, Purpose::Ride(journey))? },
    )
}

pub(crate) fn travel(table: &mut Table, it: &Who, ride: &Ride, successes: i32) -> Result<()> {
    let (reach, aboard) = (1 + successes, riders::aboard(table, it)?);
    aboard.iter().chain([it]).try_for_each(|who| zones::leave_spot(table, who))?;
    if ride.amount != 0 {
        tracks::adjust(table, it, ALTITUDE, ride.amount.clamp(-reach, reach))?;
        return table.tell(News::about("flew", it).number("altitude", tracks::get(table, it, ALTITUDE)?.value));
    }
    let Some(zone) = ride.path.iter().take(reach as usize).next_back() else {
        return table.tell(News::about("covered-zones", it).number("zones", reach));
    };
    aboard.iter().chain([it]).try_for_each(|who| table.change(who, |at: &mut Position| at.zone.clone_from(zone)))?;
    table.tell(News::about("moved", it).word("zone", zone))
}
