//! Vehicles and mounts. Each is a character that belongs to no group, so it can be named, placed, hidden and shot at.

pub(crate) mod damage;
pub(crate) mod driving;
pub(crate) mod repair;
pub(crate) mod riders;

use std::collections::BTreeMap;

use dreadtable_proto::steps::{Ride, RideStage};

use super::hazards::fire::BURNING;
use crate::common::{packs::Checker, traits::Values};
use crate::games::year_zero::prelude::*;

pub(crate) const HULL: &str = "hull";
pub(crate) const ARMOUR: &str = "armour";
pub(crate) const FUEL: &str = "fuel";
pub(crate) const ALTITUDE: &str = "altitude";
pub(crate) const PASSENGERS: &str = "passengers";
pub(crate) const MANEUVERABILITY: &str = "maneuverability";
pub(crate) const ROAD_SPEED: &str = "road-speed";
pub(crate) const OFF_ROAD_SPEED: &str = "off-road-speed";
pub(crate) const CONSUMPTION: &str = "fuel-consumption";

pub(crate) const WRECKED: &str = "wrecked";
pub(crate) const DESTROYED: &str = "destroyed";
pub(crate) const ENGINE_DISABLED: &str = "engine-disabled";
pub(crate) const BROKEN_AXLE: &str = "broken-axle";
pub(crate) const BUSTED_GEARBOX: &str = "busted-gearbox";
pub(crate) const BLOWN_TIRE: &str = "blown-tire";
pub(crate) const BOGGED_DOWN: &str = "bogged-down";
pub(crate) const DIRTY_FUEL: &str = "dirty-fuel";
pub(crate) const WINDSHIELD: &str = "windshield-shattered";
pub(crate) const WHEEL: &str = "wheel-blown";
pub(crate) const LAME: &str = "lame";
/// What keeps a vehicle from moving.
const STOPPAGES: [&str; 8] =
    [DESTROYED, WRECKED, ENGINE_DISABLED, BROKEN_AXLE, BUSTED_GEARBOX, BLOWN_TIRE, BOGGED_DOWN, DIRTY_FUEL];

pub(crate) fn conditions() -> impl Iterator<Item = &'static str> {
    STOPPAGES.into_iter().chain([WINDSHIELD, WHEEL])
}

pub(crate) fn is_vehicle(who: &Who) -> bool {
    who.conveyance() == Conveyance::Vehicle
}

pub(crate) fn is_mount(who: &Who) -> bool {
    who.conveyance() == Conveyance::Mount
}

pub(crate) fn require_not_vehicle(who: &Who) -> Result<()> {
    if is_vehicle(who) {
        refuse!(FailedPrecondition, "WRONG_TARGET.vehicle", name = who.name);
    }
    Ok(())
}

pub(crate) fn way(ctx: &Context, vehicle: &Who) -> Result<Way> {
    Ok(sheet::own(ctx, vehicle)?.way().max(Way::Ground))
}

/// Whether it has a body around those who are aboard.
pub(crate) fn is_closed(ctx: &Context, conveyance: &Who) -> Result<bool> {
    Ok(is_vehicle(conveyance) && !sheet::own(ctx, conveyance)?.open)
}

/// The key of what keeps a vehicle or a mount from moving, if anything does.
pub(crate) fn stoppage(ctx: &Context, conveyance: &Who) -> Result<Option<&'static str>> {
    for key in STOPPAGES.into_iter().chain([LAME, DEAD.0]) {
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
    let mut it = Checker::one(ctx, it, "vehicle", |checker, it, path| checker.vehicle(it, path))?;
    it.weapons.iter_mut().for_each(|item| item.weapon.get_or_insert_default().natural = true);
    let name = characters::free_names(ctx, &it.name, add.hidden, 1)?.concat();
    let notes = it.text.clone();
    let items = it.weapons.clone();
    let create = CreateCharacter { name, notes, items, npc: add.npc, hidden: add.hidden, ..CreateCharacter::default() };
    let plain = characters::bring_in(ctx, &create)?;
    let conveyance = if it.animal.is_some() { Conveyance::Mount } else { Conveyance::Vehicle };
    let who = &ctx.publish(Character { conveyance: conveyance.into(), ..Character::clone(&plain) })?;
    ctx.change(who, |orders: &mut StandingOrders| orders.automatic = true)?;

    let mut figures = vec![(PASSENGERS, it.passengers), (MANEUVERABILITY, it.maneuverability)];
    if let Some(Animal { strength, agility }) = it.animal {
        let values = [("strength", strength), ("agility", agility), ("wits", 1), ("empathy", 1)];
        let values = values.map(|(key, value)| (key.to_owned(), value)).into();
        sheet::create(ctx, who, &CreateCharacter { values, ..CreateCharacter::default() })?;
    } else {
        figures.extend([(ROAD_SPEED, it.road_speed), (OFF_ROAD_SPEED, it.off_road_speed)]);
        figures.extend((it.fuel_capacity > 0).then_some((CONSUMPTION, it.fuel_consumption)));
        let full = [(HULL, it.hull), (ARMOUR, it.armour), (FUEL, it.fuel_capacity)].into_iter().filter(|it| it.1 > 0);
        let full = full.map(|(key, max)| (key.to_owned(), Track { value: max, max: Some(max), ..Track::default() }));
        let altitude = (it.way() == Way::Air).then(|| (ALTITUDE.to_owned(), Track::default()));
        ctx.change(who, |all: &mut Tracks| all.tracks = full.chain(altitude).collect())?;
        sheet::edit(ctx, who, |sheet| (sheet.way, sheet.open) = (it.way().max(Way::Ground).into(), it.open))?;
    }
    let figure = |value| Trait { kind: TraitKind::Figure.into(), value, own: value, ..Trait::default() };
    let figures = figures.into_iter().map(|(key, value)| (key.to_owned(), figure(value)));
    ctx.change(who, |sheet: &mut Sheet| sheet.traits.extend(figures))?;
    characters::relabel(ctx, who)?;
    gear::changed(ctx, who)
}

/// Overrides the figures that only vehicles and mounts have.
pub(crate) fn set_figures(ctx: &mut Context, who: &Who, given: &BTreeMap<String, i32>) -> Result<()> {
    let values = Values::sort(given, &*ctx.part(who)?, &*ctx.part(who)?)?;
    let own = [PASSENGERS, MANEUVERABILITY, ROAD_SPEED, OFF_ROAD_SPEED, CONSUMPTION];
    for (key, value) in values.traits.iter().filter(|(key, _)| own.contains(&key.as_str())) {
        let value = input::within(key, *value, if key == MANEUVERABILITY { MODIFIER } else { 0..=99 })?;
        ctx.change(who, |it: &mut Sheet| it.traits.get_mut(key).map(|it| (it.value, it.own) = (value, value)))?;
    }
    for (key, value) in values.tracks.iter().filter(|_| is_vehicle(who)) {
        let most = tracks::get(ctx, who, key)?.max.unwrap_or(*AMOUNT.end());
        tracks::set(ctx, who, key, input::within(key, *value, 0..=most)?)?;
        if key == FUEL && *value > 0 {
            conditions::end(ctx, who, DIRTY_FUEL)?;
        }
    }
    if is_vehicle(who) { damage::settle(ctx, who) } else { Ok(()) }
}

pub(crate) fn set_condition(ctx: &mut Context, who: &Who, key: &str, level: i32, ends_at: Option<u32>) -> Result<()> {
    match key {
        _ if !is_vehicle(who) => refuse!(FailedPrecondition, "WRONG_TARGET.no-vehicle", name = who.name),
        BURNING => hazards::set(ctx, who, key, level, ends_at),
        WRECKED | DESTROYED if ends_at.is_some() => {
            refuse!(InvalidArgument, "CONFLICTING_FIELDS.not-end-time", key = key)
        }
        DESTROYED if level > 0 => damage::destroy(ctx, who),
        WRECKED => {
            tracks::set(ctx, who, HULL, i32::from(level == 0))?;
            damage::settle(ctx, who)
        }
        ENGINE_DISABLED if level > 0 => damage::disable_engine(ctx, who, ends_at),
        _ if conditions().any(|known| known == key) => conditions::afflict(ctx, who, key, level, ends_at),
        _ => require_not_vehicle(who),
    }
}

pub(crate) fn perform(ctx: &mut Context, who: &Who, ride: &Ride, successes: Option<i32>) -> Result<()> {
    let Some(vehicle) = &ctx.by_id(&ride.vehicle)? else { return Ok(()) };
    match ride.stage() {
        RideStage::Move => driving::travel(ctx, vehicle, ride, successes.unwrap_or(0)),
        RideStage::Repair => repair::finish(ctx, vehicle, &ride.part, successes.unwrap_or(0)),
        _ => damage::perform(ctx, who, vehicle, ride, successes),
    }
}

fn ride(stage: RideStage, vehicle: &Who, amount: i32) -> Ride {
    Ride { stage: stage.into(), vehicle: vehicle.id.clone(), amount, ..Ride::default() }
}

/// In zones: that of an aircraft, or of the one that a character is in.
pub(crate) fn altitude(ctx: &Context, who: &Who) -> Result<i32> {
    let craft = if is_vehicle(who) { Some(who.clone()) } else { riders::conveyance(ctx, who)? };
    craft.map_or(Ok(0), |it| Ok(tracks::get(ctx, &it, ALTITUDE)?.value))
}
