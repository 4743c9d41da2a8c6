//! What a hit does to a vehicle: armour, hull, components, and crashes.

use dreadtable_proto::{
    Result,
    steps::{Attempt, Blow, BlowStage, Ride, RideStage, attempt::Purpose, year_zero_task::Task},
    v1::*,
};

use super::{ALTITUDE, ARMOUR, DESTROYED, ENGINE_DISABLED, HULL, WHEEL, WINDSHIELD, WRECKED, driving, ride, riders};
use crate::{
    common::{clock, conditions, fight, gear, tracks},
    engine::{context::Table, events::News, parts::Who},
    games::year_zero::{
        ROUND, chase,
        checks::{attempt, throws},
        combat::{actions, blow, zones},
        creation::equipment,
        hazards::fire,
        health::harm,
        then,
    },
};

const COMPONENTS: [&str; 12] = [
    "ricochet",
    "skid",
    WINDSHIELD,
    "driver-hit",
    "passenger-hit",
    WHEEL,
    "severe-spin",
    "fuel-fire",
    "weapon-disabled",
    "massive-crash",
    ENGINE_DISABLED,
    "explosion",
];

/// Rolls the vehicle's armour, which wears as body armour does. Returns the damage that gets through.
pub(crate) fn soak(table: &mut Table, vehicle: &Who, damage: i32) -> Result<i32> {
    let (left, banes) = harm::soak(table, vehicle, "armour", tracks::get(table, vehicle, ARMOUR)?.value, damage)?;
    if banes > 0 {
        tracks::adjust(table, vehicle, ARMOUR, -banes)?;
        table.tell(News::effect("armour-worn", vehicle).number("steps", banes).now(ARMOUR))?;
    }
    Ok(left)
}

pub(crate) fn hit(table: &mut Table, vehicle: &Who, damage: i32, is_close: bool) -> Result<()> {
    let points = soak(table, vehicle, damage)?;
    suffer(table, vehicle, points, is_close)
}

pub(crate) fn suffer(table: &mut Table, vehicle: &Who, points: i32, is_close: bool) -> Result<()> {
    let hull = tracks::get(table, vehicle, HULL)?;
    if points > 0 && hull.value > 0 && 2 * points >= hull.max.unwrap_or(0) {
        let stage = if is_close { RideStage::CloseComponent } else { RideStage::Component };
        then(table, vehicle, Task::Ride(ride(stage, vehicle, points)));
    }
    dent(table, vehicle, points)
}

pub(crate) fn dent(table: &mut Table, vehicle: &Who, points: i32) -> Result<()> {
    if points > 0 {
        tracks::adjust(table, vehicle, HULL, -points)?;
        table.tell(News::effect("wounded", vehicle).number("wounds", points).now(HULL))?;
    }
    settle(table, vehicle)
}

/// Keeps being wrecked in step with the hull.
pub(crate) fn settle(table: &mut Table, vehicle: &Who) -> Result<()> {
    let is_wrecked = tracks::get(table, vehicle, HULL)?.value == 0;
    if is_wrecked == conditions::has(table, vehicle, WRECKED)? {
        return Ok(());
    }
    if is_wrecked {
        table.change(vehicle, |position: &mut Position| position.running = false)?;
        then(table, vehicle, Task::Ride(ride(RideStage::Plunge, vehicle, 0)));
    } else {
        conditions::end(table, vehicle, DESTROYED)?;
    }
    conditions::afflict(table, vehicle, WRECKED, is_wrecked.into(), None)
}

pub(crate) fn wreck(table: &mut Table, vehicle: &Who) -> Result<()> {
    tracks::set(table, vehicle, HULL, 0)?;
    settle(table, vehicle)
}

pub(crate) fn destroy(table: &mut Table, vehicle: &Who) -> Result<()> {
    wreck(table, vehicle)?;
    conditions::afflict(table, vehicle, DESTROYED, 1, None)
}

/// An aircraft then sinks a zone each round.
pub(crate) fn disable_engine(table: &mut Table, vehicle: &Who, ends_at: Option<u32>) -> Result<()> {
    table.change(vehicle, |position: &mut Position| position.running = false)?;
    conditions::afflict(table, vehicle, ENGINE_DISABLED, 1, ends_at)?;
    let due_at = (tracks::get(table, vehicle, ALTITUDE)?.value > 0).then_some(clock::after(table, ROUND)?);
    conditions::edit(table, vehicle, ENGINE_DISABLED, |it| {
        (it.due_at, it.period) = (due_at, due_at.map_or(0, |_| ROUND))
    })
}

pub(crate) fn glide(table: &mut Table, vehicle: &Who) -> Result<()> {
    let has_sunk = tracks::adjust(table, vehicle, ALTITUDE, -1)? > 0;
    let altitude = tracks::get(table, vehicle, ALTITUDE)?.value;
    if altitude == 0 {
        conditions::edit(table, vehicle, ENGINE_DISABLED, |it| (it.due_at, it.period) = (None, 0))?;
    }
    if has_sunk { table.tell(News::about("flew", vehicle).number("altitude", altitude)) } else { Ok(()) }
}

/// Each who is inside takes a die and the altitude. Only those who fall have the time to brace themselves.
fn crash(table: &mut Table, vehicle: &Who, die: &str) -> Result<()> {
    let altitude = tracks::get(table, vehicle, ALTITUDE)?.value;
    if altitude > 0 {
        tracks::set(table, vehicle, ALTITUDE, 0)?;
    }
    table.tell(News::about("crashed", vehicle))?;
    wreck(table, vehicle)?;
    for who in riders::aboard(table, vehicle)? {
        let impact = Ride { part: die.to_owned(), ..ride(RideStage::Impact, vehicle, altitude) };
        if altitude > 0 && conditions::can_act(table, &who)? {
            let brace = Attempt { enough: 0, needed: 0, ..attempt::of("mobility", Some(Purpose::Ride(impact))) };
            attempt::begin(table, &who, brace)?;
        } else {
            then(table, &who, Task::Ride(impact));
        }
    }
    Ok(())
}

pub(crate) fn perform(table: &mut Table, who: &Who, vehicle: &Who, ride: &Ride, successes: Option<i32>) -> Result<()> {
    match ride.stage() {
        RideStage::Component => component(table, vehicle, ride.amount, false),
        RideStage::CloseComponent => component(table, vehicle, ride.amount, true),
        RideStage::Skid if successes == Some(0) => actions::lose_turn(table, who, actions::SKIDDING),
        RideStage::Spin if successes == Some(0) => crash(table, vehicle, "1d3"),
        RideStage::Plunge if tracks::get(table, vehicle, ALTITUDE)?.value > 0 => crash(table, vehicle, "1d3"),
        RideStage::Impact => {
            let damage = throws::total(table, Some(who), "crash", &ride.part)? + ride.amount - successes.unwrap_or(0);
            let (points, _) = harm::soak(table, who, "armour", tracks::get(table, vehicle, ARMOUR)?.value, damage)?;
            harm::damage(table, who, points)
        }
        _ => Ok(()),
    }
}

/// Those whom a ricochet can hit. With no map, they are the others in the fight or the chase.
fn bystanders(table: &Table, vehicle: &Who) -> Result<Vec<Who>> {
    let (mut found, aboard) = (Vec::new(), riders::aboard(table, vehicle)?);
    for who in table.cast_and_conveyances()? {
        let is_near = match zones::both_zones(table, vehicle, &who)? {
            Some((here, there)) => here == there,
            None => fight::includes(table, &who)? || chase::includes(table, &who)?,
        };
        if is_near && who.id != vehicle.id && !who.hidden && !aboard.contains(&who) && !table.is_dead(&who)? {
            found.push(who);
        }
    }
    Ok(found)
}

fn component(table: &mut Table, vehicle: &Who, damage: i32, is_close: bool) -> Result<()> {
    let (aboard, driver) = (riders::aboard(table, vehicle)?, riders::driver(table, vehicle)?);
    let passengers: Vec<Who> = aboard.iter().filter(|it| Some(*it) != driver.as_ref() && !it.hidden).cloned().collect();
    let mut weapons = table.part::<Gear>(vehicle)?.items.clone();
    weapons.retain(|it| it.weapon.as_ref().is_some_and(|weapon| weapon.natural) && equipment::is_whole(it));
    let applies = |key: &&str| match *key {
        "passenger-hit" => !passengers.is_empty(),
        "weapon-disabled" => !weapons.is_empty(),
        _ => true,
    };
    let key = throws::row(table, Some(vehicle), ("component", is_close), |row| Some(COMPONENTS[row]).filter(applies))?;
    let label = table.narrator().label("component", key);
    table.tell(News::dice("component-hit", Some(vehicle)).word("component", key).fill("result", label))?;
    // The blow has come through the body, so that is no cover now.
    let strike = |table: &mut Table, who: Option<Who>, close, critical| {
        let blow = Blow { damage, close, critical, ..Blow::default() };
        who.iter()
            .for_each(|who| blow::go(table, who, Blow { target: who.id.clone(), ..blow.clone() }, BlowStage::Damage));
    };
    match key {
        "ricochet" => {
            let struck = throws::pick(table, "victim", &bystanders(table, vehicle)?)?;
            strike(table, struck, false, false);
        }
        "driver-hit" => strike(table, driver, true, false),
        "passenger-hit" => {
            let struck = throws::pick(table, "victim", &passengers)?;
            strike(table, struck, true, true);
        }
        "skid" | "severe-spin" => {
            let Some(driver) = &driver else { return Ok(()) };
            let task = ride(if key == "skid" { RideStage::Skid } else { RideStage::Spin }, vehicle, 0);
            if !conditions::can_act(table, driver)? {
                return perform(table, driver, vehicle, &task, Some(0));
            }
            attempt::begin(table, driver, driving::roll(table, driver, Purpose::Ride(task))?)?;
        }
        "fuel-fire" => [vehicle].into_iter().chain(&aboard).for_each(|who| fire::expose(table, who, 6)),
        "weapon-disabled" => {
            if let Some(item) = throws::pick(table, "weapon", &weapons)? {
                gear::edit(table, vehicle, &item.id, equipment::ruin)?;
                table.tell(News::sheet("gear-worn", vehicle).word("item", &item.name).number("left", 0))?;
            }
        }
        "massive-crash" => crash(table, vehicle, "1d6")?,
        ENGINE_DISABLED => disable_engine(table, vehicle, None)?,
        "explosion" => {
            destroy(table, vehicle)?;
            aboard.iter().try_for_each(|who| fire::explode(table, who, &Explosion { blast_power: 9, range: 0 }))?;
        }
        _ => conditions::adjust(table, vehicle, key, 1)?,
    }
    Ok(())
}
