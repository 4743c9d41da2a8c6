//! Vehicles and mounts, which together are conveyances. Each is a character, so it can be named, placed, hidden and
//! shot at. A `Ride` is a step about one.

pub(crate) mod components;
pub(crate) mod damage;
pub(crate) mod driving;
pub(crate) mod repair;
pub(crate) mod riders;

use std::collections::BTreeMap;

use crate::common::{packs::Checker, traits::Values};
use crate::games::year_zero::prelude::*;

pub(crate) fn is_vehicle(who: &Who) -> bool {
    who.conveyance() == Conveyance::Vehicle
}

pub(crate) fn is_mount(who: &Who) -> bool {
    who.conveyance() == Conveyance::Mount
}

pub(crate) fn is_conveyance(who: &Who) -> bool {
    who.conveyance() != Conveyance::Unspecified
}

pub(crate) fn require_not_vehicle(who: &Who) -> Result<()> {
    if is_vehicle(who) {
        refuse!(FailedPrecondition, "WRONG_TARGET.vehicle", name = who.name);
    }
    Ok(())
}

/// Whether it goes on the ground, on water or through the air.
pub(crate) fn way(ctx: &Context, vehicle: &Who) -> Result<Way> {
    Ok(sheet::get(ctx, vehicle)?.way().max(Way::Ground))
}

/// Whether it has a body around those who are aboard.
pub(crate) fn is_closed(ctx: &Context, conveyance: &Who) -> Result<bool> {
    Ok(is_vehicle(conveyance) && !sheet::get(ctx, conveyance)?.open)
}

/// In zones: that of an aircraft, or of the one that a character is in.
pub(crate) fn altitude(ctx: &Context, who: &Who) -> Result<i32> {
    let craft = if is_vehicle(who) { Some(who.clone()) } else { riders::conveyance(ctx, who)? };
    craft.map_or(Ok(0), |it| Ok(tracks::get(ctx, &it, ALTITUDE)?.value))
}

/// The condition that keeps a vehicle or a mount from moving, if any does.
pub(crate) fn stoppage(ctx: &Context, conveyance: &Who) -> Result<Option<ConditionKey<'static>>> {
    let faults =
        VEHICLE_FAULTS.iter().map(|it| it.key).filter(|key| !matches!(*key, WINDSHIELD_SHATTERED | WHEEL_BLOWN));
    for key in faults.chain([LAME, DEAD]) {
        if conditions::has(ctx, conveyance, key)? {
            return Ok(Some(key));
        }
    }
    Ok(None)
}

pub(crate) fn add(ctx: &mut Context, add: &AddVehicle) -> Result<()> {
    if add.vehicle.is_none() {
        input::required("entry", &add.entry)?;
    }
    let it = packs::copy(ctx, &add.vehicle.clone().unwrap_or_default(), &add.entry, packs::vehicle)?;
    let it = Checker::one(ctx, it, "vehicle", |checker, it, path| checker.vehicle(it, path))?;
    let who = &create_character(ctx, &it, add)?;

    match it.animal {
        Some(animal) => write_animal(ctx, who, animal)?,
        None => write_machine(ctx, who, &it)?,
    }
    write_figure(ctx, who, PASSENGERS, it.passengers)?;
    write_figure(ctx, who, MANEUVERABILITY, it.maneuverability)?;
    characters::relabel(ctx, who)?;
    gear::changed(ctx, who)
}

/// Brings a conveyance to the table as a character with no sheet yet, whose questions answer themselves.
fn create_character(ctx: &mut Context, it: &Vehicle, add: &AddVehicle) -> Result<Who> {
    let mut items = it.weapons.clone();
    items.iter_mut().for_each(|item| item.weapon.get_or_insert_default().natural = true);
    let name = characters::free_names(ctx, &it.name, add.hidden, 1)?.concat();
    let notes = it.text.clone();
    let create = CreateCharacter { name, notes, items, npc: add.npc, hidden: add.hidden, ..CreateCharacter::default() };
    let plain = characters::bring_in(ctx, &create)?;

    let conveyance = if it.animal.is_some() { Conveyance::Mount } else { Conveyance::Vehicle };
    let who = ctx.publish(Character { conveyance: conveyance.into(), ..Character::clone(&plain) })?;
    ctx.change(&who, |orders: &mut StandingOrders| orders.automatic = true)?;
    Ok(who)
}

/// A mount has the sheet of a person.
fn write_animal(ctx: &mut Context, who: &Who, Animal { strength, agility }: Animal) -> Result<()> {
    let values = [(STRENGTH, strength), (AGILITY, agility), (WITS, 1), (EMPATHY, 1)];
    let values = values.map(|(key, value)| (key.to_string(), value)).into();
    sheet::create(ctx, who, &CreateCharacter { values, ..CreateCharacter::default() })
}

/// A vehicle has only the tracks that it has a maximum for, and starts with them full.
fn write_machine(ctx: &mut Context, who: &Who, it: &Vehicle) -> Result<()> {
    let full = [(HULL, it.hull), (ARMOUR, it.armour), (FUEL, it.fuel_capacity)].into_iter().filter(|(_, max)| *max > 0);
    let full = full.map(|(key, max)| (key.to_string(), Track { value: max, max: Some(max), ..Track::default() }));
    let altitude = (it.way() == Way::Air).then(|| (ALTITUDE.to_string(), Track::default()));
    ctx.change(who, |all: &mut Tracks| all.tracks = full.chain(altitude).collect())?;

    sheet::edit(ctx, who, |sheet| {
        sheet.set_way(it.way().max(Way::Ground));
        sheet.open = it.open;
    })?;
    write_figure(ctx, who, ROAD_SPEED, it.road_speed)?;
    write_figure(ctx, who, OFF_ROAD_SPEED, it.off_road_speed)?;
    if it.fuel_capacity > 0 { write_figure(ctx, who, FUEL_CONSUMPTION, it.fuel_consumption) } else { Ok(()) }
}

fn write_figure(ctx: &mut Context, who: &Who, key: TraitKey, value: i32) -> Result<()> {
    ctx.change(who, |sheet: &mut Sheet| {
        let figure = sheet.traits.entry(key.to_string()).or_default();
        figure.set_kind(TraitKind::Figure);
        (figure.value, figure.own) = (value, value);
    })
}

/// Overrides the figures that only conveyances have, and the tracks of a vehicle.
pub(crate) fn set_figures(ctx: &mut Context, who: &Who, given: &BTreeMap<String, i32>) -> Result<()> {
    let values = Values::sort(given, &*ctx.part(who)?, &*ctx.part(who)?)?;
    for (key, value) in values.traits.iter().filter(|(key, _)| VEHICLE_FIGURES.iter().any(|it| **key == it.key)) {
        let value = input::within(Term::value(key), *value, if *key == MANEUVERABILITY { MODIFIER } else { 0..=99 })?;
        write_figure(ctx, who, TraitKey(key), value)?;
    }

    for (key, value) in values.tracks.iter().filter(|_| is_vehicle(who)) {
        sheet::set_track(ctx, who, TrackKey(key), *value)?;
        if *key == FUEL && *value > 0 {
            conditions::end(ctx, who, DIRTY_FUEL)?;
        }
    }
    if is_vehicle(who) { damage::refresh_wrecked(ctx, who) } else { Ok(()) }
}

/// For any condition of a vehicle, and for a vehicle's fault that is set on anyone.
pub(crate) fn set_condition(
    ctx: &mut Context,
    who: &Who,
    key: ConditionKey,
    level: i32,
    end: Option<u32>,
) -> Result<()> {
    match key {
        _ if !is_vehicle(who) => refuse!(FailedPrecondition, "WRONG_TARGET.no-vehicle", name = who.name),
        BURNING if level <= 0 => hazards::end(ctx, who, key),
        BURNING => hazards::start(ctx, who, key, level, end),
        WRECKED | DESTROYED if end.is_some() => {
            refuse!(InvalidArgument, "CONFLICTING_FIELDS.not-end-time", key = Term::condition(key.0))
        }
        DESTROYED if level > 0 => damage::destroy(ctx, who),
        WRECKED => tracks::set(ctx, who, HULL, i32::from(level == 0)).and_then(|()| damage::refresh_wrecked(ctx, who)),
        ENGINE_DISABLED if level > 0 => damage::disable_engine(ctx, who, end),
        _ if is_among(key, VEHICLE_FAULTS) => conditions::afflict(ctx, who, key, level, end),
        _ => require_not_vehicle(who),
    }
}

fn new_ride(stage: RideStage, vehicle: &Who) -> Ride {
    Ride { stage: stage.into(), vehicle: vehicle.id.clone(), ..Ride::default() }
}

/// Performs a step about a conveyance. `successes` are those of the roll that was made for it, if any.
pub(crate) fn perform(ctx: &mut Context, who: &Who, ride: &Ride, successes: Option<i32>) -> Result<()> {
    let Some(vehicle) = &ctx.by_id(&ride.vehicle)? else { return Ok(()) };
    match ride.stage() {
        RideStage::Move => driving::cover_distance(ctx, vehicle, ride, successes),
        RideStage::Repair => repair::finish(ctx, vehicle, Repairable::from_key(&ride.part), successes.unwrap_or(0)),
        RideStage::Component | RideStage::CloseComponent => components::roll(ctx, vehicle, ride),
        RideStage::Skid | RideStage::Spin if successes == Some(0) => components::lose_control(ctx, who, vehicle, ride),
        RideStage::Plunge if tracks::get(ctx, vehicle, ALTITUDE)?.value > 0 => damage::crash(ctx, vehicle, "1d3"),
        RideStage::Impact => damage::apply_impact(ctx, who, vehicle, ride, successes),
        _ => Ok(()),
    }
}
