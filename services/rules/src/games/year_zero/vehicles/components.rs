//! The table of what a heavy hit does to a vehicle besides its hull.

use super::{damage, new_ride};
use crate::games::year_zero::prelude::*;

const FUEL_FIRE_INTENSITY: i32 = 6;
const BLAST_POWER: i32 = 9;

/// A row of the table, by its key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Component(&'static str);

declare!(COMPONENTS: Component {
    RICOCHET = Component("ricochet");
    SKID = Component("skid");
    WINDSHIELD = Component(WINDSHIELD_SHATTERED.0);
    DRIVER_HIT = Component("driver-hit");
    PASSENGER_HIT = Component("passenger-hit");
    WHEEL = Component(WHEEL_BLOWN.0);
    SEVERE_SPIN = Component("severe-spin");
    FUEL_FIRE = Component("fuel-fire");
    WEAPON_DISABLED = Component("weapon-disabled");
    MASSIVE_CRASH = Component("massive-crash");
    ENGINE = Component(ENGINE_DISABLED.0);
    EXPLOSION = Component("explosion");
});

/// Rolls until a row applies to the vehicle, and does what it says. Close combat reaches only the first six rows.
pub(super) fn roll(ctx: &mut Context, vehicle: &Who, ride: &Ride) -> Result<()> {
    let has_passengers = !passengers(ctx, vehicle)?.is_empty();
    let has_weapons = !working_weapons(ctx, vehicle)?.is_empty();
    let applies = |it: &Component| (*it != PASSENGER_HIT || has_passengers) && (*it != WEAPON_DISABLED || has_weapons);

    // With a D66 the rows are 11-13, 14-16 and so on, to 64-66.
    let is_close = ride.stage() == RideStage::CloseComponent;
    let index = |total: i32| if is_close { total - 1 } else { (total / 10 - 1) * 2 + i32::from(total % 10 > 3) };
    let row_for = |total| COMPONENTS.get(index(total) as usize).copied().filter(applies);
    let component =
        plain_dice::roll_until(ctx, Some(vehicle), ("component", if is_close { "1d6" } else { "d66" }), row_for)?;

    let label = ctx.narrator().label("component", component.0);
    ctx.tell(Report::dice("component-hit", Some(vehicle)).word("component", component.0).fill("result", label))?;
    apply(ctx, vehicle, component, ride.amount)
}

fn apply(ctx: &mut Context, vehicle: &Who, component: Component, damage: i32) -> Result<()> {
    // A hit on someone inside counts as close, so that the vehicle's body does not protect them a second time.
    let inside = Blow { damage, close: true, ..Blow::default() };
    match component {
        RICOCHET => hit_one_of(ctx, &bystanders(ctx, vehicle)?, Blow { damage, ..Blow::default() }),
        DRIVER_HIT => hit_one_of(ctx, riders::driver(ctx, vehicle)?.as_slice(), inside),
        PASSENGER_HIT => hit_one_of(ctx, &passengers(ctx, vehicle)?, Blow { critical: true, ..inside }),
        SKID => roll_for_control(ctx, vehicle, RideStage::Skid),
        SEVERE_SPIN => roll_for_control(ctx, vehicle, RideStage::Spin),
        FUEL_FIRE => {
            let aboard = riders::aboard(ctx, vehicle)?;
            [vehicle].into_iter().chain(&aboard).for_each(|who| fire::expose(ctx, who, FUEL_FIRE_INTENSITY));
            Ok(())
        }
        WEAPON_DISABLED => {
            let weapon = plain_dice::pick(ctx, "weapon", &working_weapons(ctx, vehicle)?)?;
            weapon.map_or(Ok(()), |item| equipment::ruin(ctx, vehicle, &item))
        }
        MASSIVE_CRASH => damage::crash(ctx, vehicle, "1d6"),
        ENGINE => damage::disable_engine(ctx, vehicle, None),
        EXPLOSION => {
            damage::destroy(ctx, vehicle)?;
            let explosion = Explosion { blast_power: BLAST_POWER, ..Explosion::default() };
            riders::aboard(ctx, vehicle)?.iter().try_for_each(|who| fire::explode(ctx, who, &explosion))
        }
        // The windshield and a wheel are conditions, which get worse with each hit.
        Component(key) => conditions::adjust(ctx, vehicle, ConditionKey(key), 1),
    }
}

fn hit_one_of(ctx: &mut Context, victims: &[Who], blow: Blow) -> Result<()> {
    plain_dice::pick(ctx, "victim", victims)?.inspect(|victim| blow::queue_damage(ctx, victim, blow));
    Ok(())
}

fn passengers(ctx: &Context, vehicle: &Who) -> Result<Vec<Who>> {
    let driver = riders::driver(ctx, vehicle)?;
    keep_those(riders::aboard(ctx, vehicle)?, |who| Ok(Some(who) != driver.as_ref() && !who.hidden))
}

fn working_weapons(ctx: &Context, vehicle: &Who) -> Result<Vec<Carried>> {
    gear::all(ctx, vehicle, |item| weapons::of(item).natural && equipment::is_whole(item))
}

/// Those whom a ricochet can hit: all in the zone, or with no map the others in the fight or the chase.
fn bystanders(ctx: &Context, vehicle: &Who) -> Result<Vec<Who>> {
    let aboard = riders::aboard(ctx, vehicle)?;
    keep_those(ctx.all_characters()?, |who| {
        let is_near = match zones::both_zones(ctx, vehicle, who)? {
            Some((here, there)) => here == there,
            None => fight::includes(ctx, who)? || chase::includes(ctx, who)?,
        };
        Ok(is_near && who.id != vehicle.id && !who.hidden && !aboard.contains(who) && !ctx.is_dead(who)?)
    })
}

/// The driver rolls to keep control in a skid or a spin. One who cannot act fails.
fn roll_for_control(ctx: &mut Context, vehicle: &Who, stage: RideStage) -> Result<()> {
    let Some(driver) = &riders::driver(ctx, vehicle)? else { return Ok(()) };
    let ride = new_ride(stage, vehicle);
    if !conditions::can_act(ctx, driver)? {
        return lose_control(ctx, driver, vehicle, &ride);
    }
    attempt::begin(ctx, driver, driving::mobility_roll(ctx, driver, Purpose::Ride(ride))?)
}

/// A skid costs the driver their next turn, and a spin ends in a crash.
pub(super) fn lose_control(ctx: &mut Context, driver: &Who, vehicle: &Who, ride: &Ride) -> Result<()> {
    match ride.stage() {
        RideStage::Skid => turns::lose_turn(ctx, driver, SKIDDING),
        _ => damage::crash(ctx, vehicle, "1d3"),
    }
}
