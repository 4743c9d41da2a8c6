//! Repairing a vehicle's hull, its armour and its parts.

use dreadtable_proto::steps::{Ride, RideStage};

use super::{ARMOUR, BLOWN_TIRE, BOGGED_DOWN, DESTROYED, DIRTY_FUEL, HULL, WRECKED, damage, ride};
use crate::games::year_zero::prelude::*;

/// What can be repaired, the most pressing first.
pub(crate) fn faults(ctx: &Context, vehicle: &Who) -> Result<Vec<&'static str>> {
    let mut faults = Vec::new();
    if !super::is_vehicle(vehicle) || conditions::has(ctx, vehicle, DESTROYED)? {
        return Ok(faults);
    }
    for key in super::conditions().filter(|key| *key != DIRTY_FUEL) {
        faults.extend(conditions::has(ctx, vehicle, key)?.then_some(if key == WRECKED { HULL } else { key }));
    }
    for key in [HULL, ARMOUR] {
        faults.extend((tracks::get(ctx, vehicle, key)?.lack() > 0 && !faults.contains(&key)).then_some(key));
    }
    Ok(faults)
}

/// A shift's work on one part.
pub(crate) fn roll(ctx: &Context, vehicle: &Who, part: &str) -> Attempt {
    let purpose = Some(Purpose::Ride(Ride { part: part.to_owned(), ..ride(RideStage::Repair, vehicle, 0) }));
    let mut roll =
        attempt::cued(attempt::of(if part == BOGGED_DOWN { "force" } else { "crafting" }, purpose), "repair", true);
    attempt::modify(ctx, &mut roll, "condition", BLOWN_TIRE, if part == BLOWN_TIRE { 2 } else { 0 });
    Attempt { enough: i32::from(part != HULL), ..roll }
}

pub(crate) fn begin(ctx: &mut Context, who: &Who, vehicle: &Who, repair: &Repair) -> Result<()> {
    let faults = faults(ctx, vehicle)?;
    let name = &vehicle.name;
    let part = match faults.first() {
        _ if conditions::has(ctx, vehicle, DESTROYED)? => {
            refuse!(FailedPrecondition, "BEYOND_REPAIR", name = name)
        }
        None => refuse!(FailedPrecondition, "NO_CHANGE.needs-no-repair", item = name),
        Some(first) if repair.part.trim().is_empty() => first,
        _ => input::key(&repair.part, faults.iter().copied()).ok_or_else(|| {
            let faults = faults.join(", ");
            refusal!(FailedPrecondition, "NO_CHANGE.what-needs", name = name, faults = faults)
        })?,
    };
    fight::require_not_in_fight(ctx, who)?;
    if clock::now(ctx)? < stance(ctx, vehicle)?.busy_until {
        refuse_unless_forced!(ctx, who, "TOO_SOON.worked-once-shift", name = name);
    }
    let until = clock::after(ctx, SHIFT)?;
    adjust(ctx, vehicle, |stance| stance.busy_until = until)?;
    let mut roll = roll(ctx, vehicle, part);
    attempt::add_help(ctx, who, &mut roll, &repair.helpers, true)?;
    attempt::begin(ctx, who, roll)
}

pub(crate) fn finish(ctx: &mut Context, vehicle: &Who, part: &str, successes: i32) -> Result<()> {
    match part {
        _ if successes == 0 || conditions::has(ctx, vehicle, DESTROYED)? => {
            ctx.tell(Report::dice("repair-failed", Some(vehicle)))
        }
        HULL => {
            let points = tracks::adjust(ctx, vehicle, HULL, successes)?;
            ctx.tell(Report::recovery("hull-repaired", vehicle).number("points", points).now(HULL))?;
            damage::settle(ctx, vehicle)
        }
        ARMOUR => {
            tracks::adjust(ctx, vehicle, ARMOUR, tracks::get(ctx, vehicle, ARMOUR)?.lack())?;
            ctx.tell(Report::effect("armour-repaired", vehicle))
        }
        _ => conditions::end(ctx, vehicle, part),
    }
}
