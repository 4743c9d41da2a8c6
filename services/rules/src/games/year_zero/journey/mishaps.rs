//! What a shift's driving does to a vehicle: fuel, mishaps, and the work that they cause.

use dreadtable_proto::{
    Result,
    steps::{Attempt, JourneyStage, JourneyStep},
    v1::{Hex, Position, ShiftTask, Spot, Terrain, Way},
};

use super::{doing, edit, edit_leg, fleet, food, hexes, leg, ongoing, roll, stage, travel};
use crate::{
    common::{conditions, tracks, traits},
    engine::{context::Table, events::News, narration, parts::Who},
    games::year_zero::{
        checks::{attempt, throws},
        vehicles::{self, BOGGED_DOWN, CONSUMPTION, DIRTY_FUEL, FUEL, damage, driving, repair, riders},
    },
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

fn litres(table: &Table, vehicle: &Who, is_on_road: bool) -> Result<i32> {
    let is_off_road = !is_on_road && vehicles::way(table, vehicle)? == Way::Ground;
    Ok(traits::value(table, vehicle, CONSUMPTION)? * (1 + i32::from(is_off_road)))
}

/// Fills a tank that would not last the next hex from the spare fuel, and tells why the party cannot go on.
pub(crate) fn can_go_on(table: &mut Table, movers: &[Option<Who>], is_on_road: bool) -> Result<bool> {
    for vehicle in movers.iter().flatten() {
        let (needed, tank) = (litres(table, vehicle, is_on_road)?, tracks::get(table, vehicle, FUEL)?);
        let spare = ongoing(table)?.provisions.unwrap_or_default().fuel();
        if spare > 0 && (tank.value < needed || (conditions::has(table, vehicle, DIRTY_FUEL)? && !leg(table)?.departed))
        {
            let poured = if tank.max.is_some() { tracks::adjust(table, vehicle, FUEL, spare)? } else { 0 };
            edit(table, |it| it.provisions.get_or_insert_default().fuel = Some(spare - poured))?;
            table.tell(News::about("refuelled", vehicle).number("litres", poured))?;
            conditions::end(table, vehicle, DIRTY_FUEL)?;
        }
        if tracks::get(table, vehicle, FUEL)?.value < needed {
            return table.tell(News::about("out-of-fuel", vehicle)).map(|()| false);
        }
        if vehicles::stoppage(table, vehicle)?.is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}

pub(crate) fn burn_fuel(table: &mut Table, movers: &[Option<Who>], is_on_road: bool) -> Result<()> {
    for vehicle in movers.iter().flatten() {
        match litres(table, vehicle, is_on_road)? {
            0 => {}
            litres => drop(tracks::adjust(table, vehicle, FUEL, -litres)?),
        }
    }
    Ok(())
}

/// At the start of a shift, and off the road in each new terrain.
pub(crate) fn call_for_rolls(table: &mut Table, hex: &Hex, is_on_road: bool) -> Result<()> {
    let is_first = !leg(table)?.moved;
    edit_leg(table, |leg| leg.rolled_for = if is_on_road { 0 } else { hex.terrain })?;
    for who in &doing(table, &[ShiftTask::Drive])? {
        let Some(vehicle) = riders::steered(table, who)? else { continue };
        let (key, dice) = match vehicles::way(table, &vehicle)? {
            Way::Water | Way::Air if !is_first => continue,
            Way::Air => (String::new(), 0),
            Way::Water => ("lake".to_owned(), hexes::ground(Terrain::Lake).driving),
            _ if is_on_road => ("road".to_owned(), ON_A_ROAD),
            _ => (narration::key(hex.terrain()), hexes::ground(hex.terrain()).driving),
        };
        table.change(&vehicle, |position: &mut Position| position.running = true)?;
        let mut roll = driving::steer(table, who, roll("mobility", stage(JourneyStage::Driving)))?;
        attempt::modify(table, &mut roll, "terrain", &key, dice);
        attempt::begin(table, who, roll)?;
    }
    Ok(())
}

pub(crate) fn foresee(table: &mut Table, driver: &Who) -> Result<()> {
    let vehicle = riders::steered(table, driver)?;
    edit_leg(table, |leg| leg.mishaps.extend(vehicle.map(|it| it.id.clone())))
}

/// Rolls the next mishap that is coming, on the way to a hex or at the end of the way. Returns whether there was one.
pub(crate) fn suffer_next(table: &mut Table, to: Option<Spot>, is_on_road: bool) -> Result<bool> {
    let Some(id) = leg(table)?.mishaps.first().cloned() else { return Ok(false) };
    edit_leg(table, |leg| _ = leg.mishaps.remove(0))?;
    let Some(vehicle) = &table.by_id(&id)? else { return Ok(true) };
    let key = MISHAPS[throws::total(table, Some(vehicle), "mishap", "2d6")? as usize - 2];
    table
        .tell(News::about("mishap", vehicle).word("mishap", key).fill("text", table.narrator().label("mishap", key)))?;
    match key {
        "roadkill" => {
            let health = food::run_over(table, vehicle)?;
            damage::hit(table, vehicle, (health + 1) / 2, false)?;
        }
        "wrong-turn" => edit(table, |it| it.delay += 1)?,
        "roadblock" => edit(table, |it| it.roadblock = to)?,
        "crash" => {
            let is_on_road = is_on_road && vehicles::way(table, vehicle)? == Way::Ground;
            let speed = traits::value(
                table,
                vehicle,
                if is_on_road { vehicles::ROAD_SPEED } else { vehicles::OFF_ROAD_SPEED },
            )?;
            damage::hit(table, vehicle, speed, false)?;
        }
        "engine-blown" => damage::wreck(table, vehicle)?,
        // Where fuel is not counted, draining and filling the tank only costs the time.
        DIRTY_FUEL if tracks::get(table, vehicle, FUEL)?.max.is_none() => {
            travel::halt(table, News::public("stopped-for-the-shift"))?
        }
        "engine-overheated" => travel::halt(table, News::public("stopped-for-the-shift"))?,
        _ => {
            if key == DIRTY_FUEL {
                tracks::set(table, vehicle, FUEL, 0)?;
            }
            conditions::afflict(table, vehicle, key, 1, None)?;
            travel::halt(table, News::public("stopped-for-the-shift"))?;
        }
    }
    Ok(true)
}

/// What keeps the party from moving comes first. Another vehicle tows one that is bogged down, with no roll.
pub(crate) fn repair(table: &mut Table, who: &Who, step: JourneyStep) -> Result<Option<Attempt>> {
    let mut fleet = fleet(table)?;
    let is_sound = |it: &Who| vehicles::stoppage(table, it).is_ok_and(|it| it.is_none());
    let (can_tow, is_stuck) = (fleet.iter().any(is_sound), !fleet.iter().all(is_sound));
    fleet.sort_by_key(is_sound);
    if ongoing(table)?.roadblock.is_some() && !is_stuck {
        return Ok(Some(roll("force", step)));
    }
    for vehicle in &fleet {
        match repair::faults(table, vehicle)?.first() {
            Some(&BOGGED_DOWN) if can_tow => return conditions::end(table, vehicle, BOGGED_DOWN).map(|()| None),
            Some(part) => {
                table.tell(News::about("repairing", who).other(vehicle))?;
                return Ok(Some(repair::roll(table, vehicle, part)));
            }
            None => {}
        }
    }
    Ok(None)
}

pub(crate) fn clear_road(table: &mut Table) -> Result<()> {
    edit(table, |it| it.roadblock = None)?;
    table.tell(News::public("road-cleared"))
}
