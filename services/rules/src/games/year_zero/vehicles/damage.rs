//! What a hit does to a vehicle's armour and hull, and crashes.

use super::new_ride;
use crate::games::year_zero::prelude::*;

/// Rolls the vehicle's armour, which wears as body armour does. Returns the damage that gets through.
pub(crate) fn through_armour(ctx: &mut Context, vehicle: &Who, damage: i32) -> Result<i32> {
    let soaked = armour::roll(ctx, vehicle, "armour", tracks::get(ctx, vehicle, ARMOUR)?.value, damage)?;
    if soaked.wear > 0 {
        tracks::adjust(ctx, vehicle, ARMOUR, -soaked.wear)?;
        ctx.tell(Report::effect("armour-worn", vehicle).number("steps", soaked.wear).now(ARMOUR))?;
    }
    Ok(soaked.damage)
}

pub(crate) fn apply_hit(ctx: &mut Context, vehicle: &Who, damage: i32, kind: AttackKind) -> Result<()> {
    let points = through_armour(ctx, vehicle, damage)?;
    take_damage(ctx, vehicle, points, kind)
}

/// Running into something counts as a hit that can reach any component, as a shot can.
pub(crate) fn collide(ctx: &mut Context, vehicle: &Who, damage: i32) -> Result<()> {
    apply_hit(ctx, vehicle, damage, AttackKind::Ranged)
}

/// Takes damage off the hull. Half of the hull or more at once also hits a component.
pub(crate) fn take_damage(ctx: &mut Context, vehicle: &Who, points: i32, kind: AttackKind) -> Result<()> {
    let hull = tracks::get(ctx, vehicle, HULL)?;
    if points > 0 && hull.value > 0 && 2 * points >= hull.max.unwrap_or(0) {
        let stage = if kind == AttackKind::Close { RideStage::CloseComponent } else { RideStage::Component };
        queue(ctx, vehicle, Task::Ride(Ride { amount: points, ..new_ride(stage, vehicle) }));
    }
    lose_hull(ctx, vehicle, points)
}

/// Damage that hits no component.
pub(crate) fn lose_hull(ctx: &mut Context, vehicle: &Who, points: i32) -> Result<()> {
    if points > 0 {
        tracks::adjust(ctx, vehicle, HULL, -points)?;
        ctx.tell(Report::effect("wounded", vehicle).number("wounds", points).now(HULL))?;
    }
    refresh_wrecked(ctx, vehicle)
}

/// A vehicle is wrecked for as long as it has no hull. An aircraft that is wrecked falls.
pub(super) fn refresh_wrecked(ctx: &mut Context, vehicle: &Who) -> Result<()> {
    let is_wrecked = tracks::get(ctx, vehicle, HULL)?.value == 0;
    if is_wrecked == conditions::has(ctx, vehicle, WRECKED)? {
        return Ok(());
    }

    if is_wrecked {
        ctx.change(vehicle, |position: &mut Position| position.running = false)?;
        queue(ctx, vehicle, Task::Ride(new_ride(RideStage::Plunge, vehicle)));
    } else {
        conditions::end(ctx, vehicle, DESTROYED)?;
    }
    conditions::afflict(ctx, vehicle, WRECKED, is_wrecked.into(), None)
}

pub(crate) fn wreck(ctx: &mut Context, vehicle: &Who) -> Result<()> {
    tracks::set(ctx, vehicle, HULL, 0)?;
    refresh_wrecked(ctx, vehicle)
}

/// Wrecks a vehicle beyond repair.
pub(super) fn destroy(ctx: &mut Context, vehicle: &Who) -> Result<()> {
    wreck(ctx, vehicle)?;
    conditions::afflict(ctx, vehicle, DESTROYED, 1, None)
}

/// Stops the engine. In the air, the condition then falls due each round, and the aircraft glides down.
pub(super) fn disable_engine(ctx: &mut Context, vehicle: &Who, ends_at: Option<u32>) -> Result<()> {
    ctx.change(vehicle, |position: &mut Position| position.running = false)?;
    conditions::afflict(ctx, vehicle, ENGINE_DISABLED, 1, ends_at)?;
    let period = if tracks::get(ctx, vehicle, ALTITUDE)?.value > 0 { ROUND } else { 0 };
    hazards::schedule(ctx, vehicle, ENGINE_DISABLED, period)
}

/// An aircraft with no engine sinks by a zone.
pub(crate) fn glide(ctx: &mut Context, vehicle: &Who) -> Result<()> {
    let has_sunk = tracks::adjust(ctx, vehicle, ALTITUDE, -1)? > 0;
    let altitude = tracks::get(ctx, vehicle, ALTITUDE)?.value;
    if altitude == 0 {
        conditions::edit(ctx, vehicle, ENGINE_DISABLED, |it| (it.due_at, it.period) = (None, 0))?;
    }
    if has_sunk { ctx.tell(Report::about("flew", vehicle).number("altitude", altitude)) } else { Ok(()) }
}

/// Wrecks the vehicle, and queues an impact of `die` plus the altitude for each who is aboard. Only those who fall from
/// the air have the time to brace themselves with a roll.
pub(super) fn crash(ctx: &mut Context, vehicle: &Who, die: &str) -> Result<()> {
    let altitude = tracks::get(ctx, vehicle, ALTITUDE)?.value;
    if altitude > 0 {
        tracks::set(ctx, vehicle, ALTITUDE, 0)?;
    }
    ctx.tell(Report::about("crashed", vehicle))?;
    wreck(ctx, vehicle)?;

    for who in riders::aboard(ctx, vehicle)? {
        let impact = Ride { part: die.to_owned(), amount: altitude, ..new_ride(RideStage::Impact, vehicle) };
        if altitude > 0 && conditions::can_act(ctx, &who)? {
            let brace = Attempt { enough: 0, needed: 0, ..attempt::new(MOBILITY, Purpose::Ride(impact)) };
            attempt::begin(ctx, &who, brace)?;
        } else {
            queue(ctx, &who, Task::Ride(impact));
        }
    }
    Ok(())
}

/// What a crash does to one who is aboard, less the successes of bracing and what the vehicle's armour stops.
pub(super) fn apply_impact(
    ctx: &mut Context,
    who: &Who,
    vehicle: &Who,
    ride: &Ride,
    braced: Option<i32>,
) -> Result<()> {
    let damage = plain_dice::total(ctx, Some(who), "crash", &ride.part)? + ride.amount - braced.unwrap_or(0);
    let soaked = armour::roll(ctx, who, "armour", tracks::get(ctx, vehicle, ARMOUR)?.value, damage)?;
    harm::damage(ctx, who, soaked.damage, &[])
}
