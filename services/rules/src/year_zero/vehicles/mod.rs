//! Vehicles and mounts. Each is a character that belongs to no group, so it can be named, placed, hidden and shot at.

pub(super) mod damage;
pub(super) mod driving;
pub(super) mod repair;
pub(super) mod riders;

use std::collections::BTreeMap;

use dreadtable_proto::{
    Result, refuse,
    steps::{Ride, RideStage},
    v1::*,
};

use super::{hazards, hazards::fire::BURNING, sheet};
use crate::{
    characters,
    content::{self, Audit},
    input::{self, AMOUNT, MODIFIER},
    sheet::Values,
    table::{Table, Who},
};

pub(super) const HULL: &str = "hull";
pub(super) const ARMOUR: &str = "armour";
pub(super) const FUEL: &str = "fuel";
pub(super) const ALTITUDE: &str = "altitude";
pub(super) const PASSENGERS: &str = "passengers";
pub(super) const MANEUVERABILITY: &str = "maneuverability";
pub(super) const ROAD_SPEED: &str = "road-speed";
pub(super) const OFF_ROAD_SPEED: &str = "off-road-speed";
pub(super) const CONSUMPTION: &str = "fuel-consumption";

pub(super) const WRECKED: &str = "wrecked";
pub(super) const DESTROYED: &str = "destroyed";
pub(super) const ENGINE_DISABLED: &str = "engine-disabled";
pub(super) const BROKEN_AXLE: &str = "broken-axle";
pub(super) const BUSTED_GEARBOX: &str = "busted-gearbox";
pub(super) const BLOWN_TIRE: &str = "blown-tire";
pub(super) const BOGGED_DOWN: &str = "bogged-down";
pub(super) const DIRTY_FUEL: &str = "dirty-fuel";
pub(super) const WINDSHIELD: &str = "windshield-shattered";
pub(super) const WHEEL: &str = "wheel-blown";
pub(super) const LAME: &str = "lame";
/// What keeps a vehicle from moving.
const STOPPAGES: [&str; 8] =
    [DESTROYED, WRECKED, ENGINE_DISABLED, BROKEN_AXLE, BUSTED_GEARBOX, BLOWN_TIRE, BOGGED_DOWN, DIRTY_FUEL];

pub(super) fn conditions() -> impl Iterator<Item = &'static str> {
    STOPPAGES.into_iter().chain([WINDSHIELD, WHEEL])
}

pub(super) fn is_vehicle(who: &Who) -> bool {
    who.conveyance() == Conveyance::Vehicle
}

pub(super) fn is_mount(who: &Who) -> bool {
    who.conveyance() == Conveyance::Mount
}

pub(super) fn must_not_be_one(who: &Who) -> Result<()> {
    if is_vehicle(who) {
        refuse!(FailedPrecondition, "WRONG_TARGET", "{name} is a vehicle.", name = who.name);
    }
    Ok(())
}

pub(super) fn way(table: &Table, vehicle: &Who) -> Result<Way> {
    Ok(sheet::own(table, vehicle)?.way().max(Way::Ground))
}

/// Whether it has a body around those who are aboard.
pub(super) fn is_closed(table: &Table, conveyance: &Who) -> Result<bool> {
    Ok(is_vehicle(conveyance) && !sheet::own(table, conveyance)?.open)
}

/// The key of what keeps a vehicle or a mount from moving, if anything does.
pub(super) fn stoppage(table: &Table, conveyance: &Who) -> Result<Option<&'static str>> {
    for key in STOPPAGES.into_iter().chain([LAME, crate::conditions::DEAD]) {
        if table.has(conveyance, key)? {
            return Ok(Some(key));
        }
    }
    Ok(None)
}

pub(super) fn add(table: &mut Table, add: &AddVehicle) -> Result<()> {
    table.gm_only()?;
    if add.vehicle.is_none() {
        input::required("entry", &add.entry)?;
    }
    let it = content::copy(table, &add.vehicle.clone().unwrap_or_default(), &add.entry, content::vehicle)?;
    let mut it = Audit::one(table.game(), it, "vehicle", |audit, it, path| audit.vehicle(it, path))?;
    it.weapons.iter_mut().for_each(|item| item.weapon.get_or_insert_default().natural = true);
    let name = characters::free_names(table, &it.name, add.hidden, 1)?.concat();
    let (notes, items) = (it.text.clone(), it.weapons.clone());
    let create = CreateCharacter { name, notes, items, npc: add.npc, hidden: add.hidden, ..CreateCharacter::default() };
    let plain = characters::bring_in(table, &create)?;
    let conveyance = if it.animal.is_some() { Conveyance::Mount } else { Conveyance::Vehicle };
    let who = &table.publish(Character { conveyance: conveyance.into(), ..Character::clone(&plain) })?;
    table.change(who, |orders: &mut StandingOrders| orders.automatic = true)?;

    let mut figures = vec![(PASSENGERS, it.passengers), (MANEUVERABILITY, it.maneuverability)];
    if let Some(Animal { strength, agility }) = it.animal {
        let values = [("strength", strength), ("agility", agility), ("wits", 1), ("empathy", 1)];
        let values = values.map(|(key, value)| (key.to_owned(), value)).into();
        sheet::create(table, who, &CreateCharacter { values, ..CreateCharacter::default() })?;
    } else {
        figures.extend([(ROAD_SPEED, it.road_speed), (OFF_ROAD_SPEED, it.off_road_speed)]);
        figures.extend((it.fuel_capacity > 0).then_some((CONSUMPTION, it.fuel_consumption)));
        let full = [(HULL, it.hull), (ARMOUR, it.armour), (FUEL, it.fuel_capacity)].into_iter().filter(|it| it.1 > 0);
        let full = full.map(|(key, max)| (key.to_owned(), Track { value: max, max: Some(max), ..Track::default() }));
        let altitude = (it.way() == Way::Air).then(|| (ALTITUDE.to_owned(), Track::default()));
        table.change(who, |all: &mut Tracks| all.tracks = full.chain(altitude).collect())?;
        sheet::edit(table, who, |sheet| (sheet.way, sheet.open) = (it.way().max(Way::Ground).into(), it.open))?;
    }
    let figure = |value| Trait { kind: TraitKind::Figure.into(), value, own: value, ..Trait::default() };
    let figures = figures.into_iter().map(|(key, value)| (key.to_owned(), figure(value)));
    table.change(who, |sheet: &mut Sheet| sheet.traits.extend(figures))?;
    characters::relabel(table, who)?;
    table.game().gear_changed(table, who)
}

/// Overrides the figures that only vehicles and mounts have.
pub(super) fn set_figures(table: &mut Table, who: &Who, given: &BTreeMap<String, i32>) -> Result<()> {
    let values = Values::sort(given, &*table.part(who)?, &*table.part(who)?)?;
    let own = [PASSENGERS, MANEUVERABILITY, ROAD_SPEED, OFF_ROAD_SPEED, CONSUMPTION];
    for (key, value) in values.traits.iter().filter(|(key, _)| own.contains(&key.as_str())) {
        let value = input::within(key, *value, if key == MANEUVERABILITY { MODIFIER } else { 0..=99 })?;
        table.change(who, |it: &mut Sheet| it.traits.get_mut(key).map(|it| (it.value, it.own) = (value, value)))?;
    }
    for (key, value) in values.tracks.iter().filter(|_| is_vehicle(who)) {
        let most = table.track(who, key)?.max.unwrap_or(*AMOUNT.end());
        table.set_track(who, key, input::within(key, *value, 0..=most)?)?;
        if key == FUEL && *value > 0 {
            table.end(who, DIRTY_FUEL)?;
        }
    }
    if is_vehicle(who) { damage::settle(table, who) } else { Ok(()) }
}

pub(super) fn set_condition(table: &mut Table, who: &Who, key: &str, level: i32, ends_at: Option<u32>) -> Result<()> {
    match key {
        _ if !is_vehicle(who) => refuse!(FailedPrecondition, "WRONG_TARGET", "{name} is no vehicle.", name = who.name),
        BURNING => hazards::set(table, who, key, level, ends_at),
        WRECKED | DESTROYED if ends_at.is_some() => {
            refuse!(InvalidArgument, "CONFLICTING_FIELDS", "{key} does not end with time.", key = key)
        }
        DESTROYED if level > 0 => damage::destroy(table, who),
        WRECKED => {
            table.set_track(who, HULL, i32::from(level == 0))?;
            damage::settle(table, who)
        }
        ENGINE_DISABLED if level > 0 => damage::disable_engine(table, who, ends_at),
        _ if conditions().any(|known| known == key) => table.afflict(who, key, level, ends_at),
        _ => must_not_be_one(who),
    }
}

pub(super) fn perform(table: &mut Table, who: &Who, ride: &Ride, successes: Option<i32>) -> Result<()> {
    let Some(vehicle) = &table.by_id(&ride.vehicle)? else { return Ok(()) };
    match ride.stage() {
        RideStage::Move => driving::travel(table, vehicle, ride, successes.unwrap_or(0)),
        RideStage::Repair => repair::finish(table, vehicle, &ride.part, successes.unwrap_or(0)),
        _ => damage::perform(table, who, vehicle, ride, successes),
    }
}

fn ride(stage: RideStage, vehicle: &Who, amount: i32) -> Ride {
    Ride { stage: stage.into(), vehicle: vehicle.id.clone(), amount, ..Ride::default() }
}

/// In zones: that of an aircraft, or of the one that a character is in.
pub(super) fn altitude(table: &Table, who: &Who) -> Result<i32> {
    let craft = if is_vehicle(who) { Some(who.clone()) } else { riders::conveyance(table, who)? };
    craft.map_or(Ok(0), |it| Ok(table.track(&it, ALTITUDE)?.value))
}
