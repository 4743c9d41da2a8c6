//! What a shift's driving does to a vehicle: fuel, mishaps, and the work that they cause.

use dreadtable_proto::steps::{JourneyStage, JourneyStep};

use super::{doing, edit, edit_leg, fleet, food, hexes, leg, ongoing, roll, stage, travel};
use crate::games::year_zero::{
    prelude::*,
    vehicles::{BOGGED_DOWN, CONSUMPTION, DIRTY_FUEL, FUEL, damage, repair},
};

/// From 2 to 12.
const MISHAPS: [&str; 11] = [
    vehicles::BROKEN_AXLE,
    "roadkill",
    vehicles::BUSTED_GEARBOX,
    DIRTY_FUEL,
    BOGGED_DOWN,
    "wrong-turn",
    "roadblock",
    "engine-overheated",
    vehicles::BLOWN_TIRE,
    "crash",
    "engine-blown",
];
const ON_A_ROAD: i32 = 3;

fn litres(ctx: &Context, vehicle: &Who, is_on_road: bool) -> Result<i32> {
    let is_off_road = !is_on_road && vehicles::way(ctx, vehicle)? == Way::Ground;
    Ok(traits::value(ctx, vehicle, CONSUMPTION)? * (1 + i32::from(is_off_road)))
}

/// Fills a tank that would not last the next hex from the spare fuel, and tells why the party cannot go on.
pub(crate) fn can_go_on(ctx: &mut Context, movers: &[Option<Who>], is_on_road: bool) -> Result<bool> {
    for vehicle in movers.iter().flatten() {
        let needed = litres(ctx, vehicle, is_on_road)?;
        let tank = tracks::get(ctx, vehicle, FUEL)?;
        let spare = ongoing(ctx)?.provisions.unwrap_or_default().fuel();
        if spare > 0 && (tank.value < needed || (conditions::has(ctx, vehicle, DIRTY_FUEL)? && !leg(ctx)?.departed)) {
            let poured = if tank.max.is_some() { tracks::adjust(ctx, vehicle, FUEL, spare)? } else { 0 };
            edit(ctx, |it| it.provisions.get_or_insert_default().fuel = Some(spare - poured))?;
            ctx.tell(Report::about("refuelled", vehicle).number("litres", poured))?;
            conditions::end(ctx, vehicle, DIRTY_FUEL)?;
        }
        if tracks::get(ctx, vehicle, FUEL)?.value < needed {
            return ctx.tell(Report::about("out-of-fuel", vehicle)).map(|()| false);
        }
        if vehicles::stoppage(ctx, vehicle)?.is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}

pub(crate) fn burn_fuel(ctx: &mut Context, movers: &[Option<Who>], is_on_road: bool) -> Result<()> {
    for vehicle in movers.iter().flatten() {
        match litres(ctx, vehicle, is_on_road)? {
            0 => {}
            litres => drop(tracks::adjust(ctx, vehicle, FUEL, -litres)?),
        }
    }
    Ok(())
}

/// At the start of a shift, and off the road in each new terrain.
pub(crate) fn call_for_rolls(ctx: &mut Context, hex: &Hex, is_on_road: bool) -> Result<()> {
    let is_first = !leg(ctx)?.moved;
    edit_leg(ctx, |leg| leg.rolled_for = if is_on_road { 0 } else { hex.terrain })?;
    for who in &doing(ctx, &[ShiftTask::Drive])? {
        let Some(vehicle) = riders::steered(ctx, who)? else { continue };
        let (key, dice) = match vehicles::way(ctx, &vehicle)? {
            Way::Water | Way::Air if !is_first => continue,
            Way::Air => (String::new(), 0),
            Way::Water => ("lake".to_owned(), hexes::ground(Terrain::Lake).driving),
            _ if is_on_road => ("road".to_owned(), ON_A_ROAD),
            _ => (narration::key(hex.terrain()), hexes::ground(hex.terrain()).driving),
        };
        ctx.change(&vehicle, |position: &mut Position| position.running = true)?;
        let mut roll = driving::steer(ctx, who, roll("mobility", stage(JourneyStage::Driving)))?;
        attempt::modify(ctx, &mut roll, "terrain", &key, dice);
        attempt::begin(ctx, who, roll)?;
    }
    Ok(())
}

pub(crate) fn foresee(ctx: &mut Context, driver: &Who) -> Result<()> {
    let vehicle = riders::steered(ctx, driver)?;
    edit_leg(ctx, |leg| leg.mishaps.extend(vehicle.map(|it| it.id.clone())))
}

/// Rolls the next mishap that is coming, on the way to a hex or at the end of the way. Returns whether there was one.
pub(crate) fn suffer_next(ctx: &mut Context, to: Option<Spot>, is_on_road: bool) -> Result<bool> {
    let Some(id) = leg(ctx)?.mishaps.first().cloned() else { return Ok(false) };
    edit_leg(ctx, |leg| _ = leg.mishaps.remove(0))?;
    let Some(vehicle) = &ctx.by_id(&id)? else { return Ok(true) };
    let key = MISHAPS[throws::total(ctx, Some(vehicle), "mishap", "2d6")? as usize - 2];
    ctx.tell(Report::about("mishap", vehicle).word("mishap", key).fill("text", ctx.narrator().label("mishap", key)))?;
    match key {
        "roadkill" => {
            let health = food::run_over(ctx, vehicle)?;
            damage::hit(ctx, vehicle, (health + 1) / 2, false)?;
        }
        "wrong-turn" => edit(ctx, |it| it.delay += 1)?,
        "roadblock" => edit(ctx, |it| it.roadblock = to)?,
        "crash" => {
            let is_on_road = is_on_road && vehicles::way(ctx, vehicle)? == Way::Ground;
            let speed =
                traits::value(ctx, vehicle, if is_on_road { vehicles::ROAD_SPEED } else { vehicles::OFF_ROAD_SPEED })?;
            damage::hit(ctx, vehicle, speed, false)?;
        }
        "engine-blown" => damage::wreck(ctx, vehicle)?,
        // Where fuel is not counted, draining and filling the tank only costs the time.
        DIRTY_FUEL if tracks::get(ctx, vehicle, FUEL)?.max.is_none() => {
            travel::halt(ctx, Report::public("stopped-for-the-shift"))?
        }
        "engine-overheated" => travel::halt(ctx, Report::public("stopped-for-the-shift"))?,
        _ => {
            if key == DIRTY_FUEL {
                tracks::set(ctx, vehicle, FUEL, 0)?;
            }
            conditions::afflict(ctx, vehicle, key, 1, None)?;
            travel::halt(ctx, Report::public("stopped-for-the-shift"))?;
        }
    }
    Ok(true)
}

/// What keeps the party from moving comes first. Another vehicle tows one that is bogged down, with no roll.
pub(crate) fn repair(ctx: &mut Context, who: &Who, step: JourneyStep) -> Result<Option<Attempt>> {
    let mut fleet = fleet(ctx)?;
    let is_sound = |it: &Who| vehicles::stoppage(ctx, it).is_ok_and(|it| it.is_none());
    let can_tow = fleet.iter().any(is_sound);
    let is_stuck = !fleet.iter().all(is_sound);
    fleet.sort_by_key(is_sound);
    if ongoing(ctx)?.roadblock.is_some() && !is_stuck {
        return Ok(Some(roll("force", step)));
    }
    for vehicle in &fleet {
        match repair::faults(ctx, vehicle)?.first() {
            Some(&BOGGED_DOWN) if can_tow => return conditions::end(ctx, vehicle, BOGGED_DOWN).map(|()| None),
            Some(part) => {
                ctx.tell(Report::about("repairing", who).other(vehicle))?;
                return Ok(Some(repair::roll(ctx, vehicle, part)));
            }
            None => {}
        }
    }
    Ok(None)
}

pub(crate) fn clear_road(ctx: &mut Context) -> Result<()> {
    edit(ctx, |it| it.roadblock = None)?;
    ctx.tell(Report::public("road-cleared"))
}
