//! What a hit does to a vehicle: armour, hull, components, and crashes.

use dreadtable_proto::steps::{Blow, BlowStage, Ride, RideStage};

use super::{ALTITUDE, ARMOUR, DESTROYED, ENGINE_DISABLED, HULL, WHEEL, WINDSHIELD, WRECKED, ride};
use crate::games::year_zero::{hazards::fire, prelude::*};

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
pub(crate) fn soak(ctx: &mut Context, vehicle: &Who, damage: i32) -> Result<i32> {
    let (left, banes) = harm::soak(ctx, vehicle, "armour", tracks::get(ctx, vehicle, ARMOUR)?.value, damage)?;
    if banes > 0 {
        tracks::adjust(ctx, vehicle, ARMOUR, -banes)?;
        ctx.tell(Report::effect("armour-worn", vehicle).number("steps", banes).now(ARMOUR))?;
    }
    Ok(left)
}

pub(crate) fn hit(ctx: &mut Context, vehicle: &Who, damage: i32, is_close: bool) -> Result<()> {
    let points = soak(ctx, vehicle, damage)?;
    suffer(ctx, vehicle, points, is_close)
}

pub(crate) fn suffer(ctx: &mut Context, vehicle: &Who, points: i32, is_close: bool) -> Result<()> {
    let hull = tracks::get(ctx, vehicle, HULL)?;
    if points > 0 && hull.value > 0 && 2 * points >= hull.max.unwrap_or(0) {
        let stage = if is_close { RideStage::CloseComponent } else { RideStage::Component };
        then(ctx, vehicle, Task::Ride(ride(stage, vehicle, points)));
    }
    dent(ctx, vehicle, points)
}

pub(crate) fn dent(ctx: &mut Context, vehicle: &Who, points: i32) -> Result<()> {
    if points > 0 {
        tracks::adjust(ctx, vehicle, HULL, -points)?;
        ctx.tell(Report::effect("wounded", vehicle).number("wounds", points).now(HULL))?;
    }
    settle(ctx, vehicle)
}

/// Keeps being wrecked in step with the hull.
pub(crate) fn settle(ctx: &mut Context, vehicle: &Who) -> Result<()> {
    let is_wrecked = tracks::get(ctx, vehicle, HULL)?.value == 0;
    if is_wrecked == conditions::has(ctx, vehicle, WRECKED)? {
        return Ok(());
    }
    if is_wrecked {
        ctx.change(vehicle, |position: &mut Position| position.running = false)?;
        then(ctx, vehicle, Task::Ride(ride(RideStage::Plunge, vehicle, 0)));
    } else {
        conditions::end(ctx, vehicle, DESTROYED)?;
    }
    conditions::afflict(ctx, vehicle, WRECKED, is_wrecked.into(), None)
}

pub(crate) fn wreck(ctx: &mut Context, vehicle: &Who) -> Result<()> {
    tracks::set(ctx, vehicle, HULL, 0)?;
    settle(ctx, vehicle)
}

pub(crate) fn destroy(ctx: &mut Context, vehicle: &Who) -> Result<()> {
    wreck(ctx, vehicle)?;
    conditions::afflict(ctx, vehicle, DESTROYED, 1, None)
}

/// An aircraft then sinks a zone each round.
pub(crate) fn disable_engine(ctx: &mut Context, vehicle: &Who, ends_at: Option<u32>) -> Result<()> {
    ctx.change(vehicle, |position: &mut Position| position.running = false)?;
    conditions::afflict(ctx, vehicle, ENGINE_DISABLED, 1, ends_at)?;
    let due_at = (tracks::get(ctx, vehicle, ALTITUDE)?.value > 0).then_some(clock::after(ctx, ROUND)?);
    conditions::edit(ctx, vehicle, ENGINE_DISABLED, |it| (it.due_at, it.period) = (due_at, due_at.map_or(0, |_| ROUND)))
}

pub(crate) fn glide(ctx: &mut Context, vehicle: &Who) -> Result<()> {
    let has_sunk = tracks::adjust(ctx, vehicle, ALTITUDE, -1)? > 0;
    let altitude = tracks::get(ctx, vehicle, ALTITUDE)?.value;
    if altitude == 0 {
        conditions::edit(ctx, vehicle, ENGINE_DISABLED, |it| (it.due_at, it.period) = (None, 0))?;
    }
    if has_sunk { ctx.tell(Report::about("flew", vehicle).number("altitude", altitude)) } else { Ok(()) }
}

/// Each who is inside takes a die and the altitude. Only those who fall have the time to brace themselves.
fn crash(ctx: &mut Context, vehicle: &Who, die: &str) -> Result<()> {
    let altitude = tracks::get(ctx, vehicle, ALTITUDE)?.value;
    if altitude > 0 {
        tracks::set(ctx, vehicle, ALTITUDE, 0)?;
    }
    ctx.tell(Report::about("crashed", vehicle))?;
    wreck(ctx, vehicle)?;
    for who in riders::aboard(ctx, vehicle)? {
        let impact = Ride { part: die.to_owned(), ..ride(RideStage::Impact, vehicle, altitude) };
        if altitude > 0 && conditions::can_act(ctx, &who)? {
            let brace = Attempt { enough: 0, needed: 0, ..attempt::of("mobility", Some(Purpose::Ride(impact))) };
            attempt::begin(ctx, &who, brace)?;
        } else {
            then(ctx, &who, Task::Ride(impact));
        }
    }
    Ok(())
}

pub(crate) fn perform(ctx: &mut Context, who: &Who, vehicle: &Who, ride: &Ride, successes: Option<i32>) -> Result<()> {
    match ride.stage() {
        RideStage::Component => component(ctx, vehicle, ride.amount, false),
        RideStage::CloseComponent => component(ctx, vehicle, ride.amount, true),
        RideStage::Skid if successes == Some(0) => actions::lose_turn(ctx, who, actions::SKIDDING),
        RideStage::Spin if successes == Some(0) => crash(ctx, vehicle, "1d3"),
        RideStage::Plunge if tracks::get(ctx, vehicle, ALTITUDE)?.value > 0 => crash(ctx, vehicle, "1d3"),
        RideStage::Impact => {
            let damage = throws::total(ctx, Some(who), "crash", &ride.part)? + ride.amount - successes.unwrap_or(0);
            let (points, _) = harm::soak(ctx, who, "armour", tracks::get(ctx, vehicle, ARMOUR)?.value, damage)?;
            harm::damage(ctx, who, points)
        }
        _ => Ok(()),
    }
}

/// Those whom a ricochet can hit. With no map, they are the others in the fight or the chase.
fn bystanders(ctx: &Context, vehicle: &Who) -> Result<Vec<Who>> {
    let mut found = Vec::new();
    let aboard = riders::aboard(ctx, vehicle)?;
    for who in ctx.all_characters()? {
        let is_near = match zones::both_zones(ctx, vehicle, &who)? {
            Some((here, there)) => here == there,
            None => fight::includes(ctx, &who)? || chase::includes(ctx, &who)?,
        };
        if is_near && who.id != vehicle.id && !who.hidden && !aboard.contains(&who) && !ctx.is_dead(&who)? {
            found.push(who);
        }
    }
    Ok(found)
}

fn component(ctx: &mut Context, vehicle: &Who, damage: i32, is_close: bool) -> Result<()> {
    let aboard = riders::aboard(ctx, vehicle)?;
    let driver = riders::driver(ctx, vehicle)?;
    let passengers: Vec<Who> = aboard.iter().filter(|it| Some(*it) != driver.as_ref() && !it.hidden).cloned().collect();
    let mut weapons = ctx.part::<Gear>(vehicle)?.items.clone();
    weapons.retain(|it| it.weapon.as_ref().is_some_and(|weapon| weapon.natural) && equipment::is_whole(it));
    let applies = |key: &&str| match *key {
        "passenger-hit" => !passengers.is_empty(),
        "weapon-disabled" => !weapons.is_empty(),
        _ => true,
    };
    let key = throws::row(ctx, Some(vehicle), ("component", is_close), |row| Some(COMPONENTS[row]).filter(applies))?;
    let label = ctx.narrator().label("component", key);
    ctx.tell(Report::dice("component-hit", Some(vehicle)).word("component", key).fill("result", label))?;
    // The blow has come through the body, so that is no cover now.
    let strike = |ctx: &mut Context, who: Option<Who>, close, critical| {
        let blow = Blow { damage, close, critical, ..Blow::default() };
        who.iter()
            .for_each(|who| blow::go(ctx, who, Blow { target: who.id.clone(), ..blow.clone() }, BlowStage::Damage));
    };
    match key {
        "ricochet" => {
            let struck = throws::pick(ctx, "victim", &bystanders(ctx, vehicle)?)?;
            strike(ctx, struck, false, false);
        }
        "driver-hit" => strike(ctx, driver, true, false),
        "passenger-hit" => {
            let struck = throws::pick(ctx, "victim", &passengers)?;
            strike(ctx, struck, true, true);
        }
        "skid" | "severe-spin" => {
            let Some(driver) = &driver else { return Ok(()) };
            let task = ride(if key == "skid" { RideStage::Skid } else { RideStage::Spin }, vehicle, 0);
            if !conditions::can_act(ctx, driver)? {
                return perform(ctx, driver, vehicle, &task, Some(0));
            }
            attempt::begin(ctx, driver, driving::roll(ctx, driver, Purpose::Ride(task))?)?;
        }
        "fuel-fire" => [vehicle].into_iter().chain(&aboard).for_each(|who| fire::expose(ctx, who, 6)),
        "weapon-disabled" => {
            if let Some(item) = throws::pick(ctx, "weapon", &weapons)? {
                gear::edit(ctx, vehicle, &item.id, equipment::ruin)?;
                ctx.tell(Report::sheet("gear-worn", vehicle).word("item", &item.name).number("left", 0))?;
            }
        }
        "massive-crash" => crash(ctx, vehicle, "1d6")?,
        ENGINE_DISABLED => disable_engine(ctx, vehicle, None)?,
        "explosion" => {
            destroy(ctx, vehicle)?;
            aboard.iter().try_for_each(|who| fire::explode(ctx, who, &Explosion { blast_power: 9, range: 0 }))?;
        }
        _ => conditions::adjust(ctx, vehicle, key, 1)?,
    }
    Ok(())
}
