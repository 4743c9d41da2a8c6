//! Repairing a vehicle's hull, its armour and its parts.

use dreadtable_proto::{
    Result, refusal, refuse,
    steps::{Attempt, Ride, RideStage, attempt::Purpose},
    v1::Repair,
};

use super::{ARMOUR, BLOWN_TIRE, BOGGED_DOWN, DESTROYED, DIRTY_FUEL, HULL, WRECKED, damage, ride};
use crate::{
    base::input,
    common::{clock, conditions, fight, tracks},
    engine::{
        context::{Table, object},
        events::News,
        parts::Who,
    },
    games::year_zero::{SHIFT, adjust, checks::attempt, stance},
};

/// What can be repaired, the most pressing first.
pub(crate) fn faults(table: &Table, vehicle: &Who) -> Result<Vec<&'static str>> {
    let mut faults = Vec::new();
    if !super::is_vehicle(vehicle) || conditions::has(table, vehicle, DESTROYED)? {
        return Ok(faults);
    }
    for key in super::conditions().filter(|key| *key != DIRTY_FUEL) {
        faults.extend(conditions::has(table, vehicle, key)?.then_some(if key == WRECKED { HULL } else { key }));
    }
    for key in [HULL, ARMOUR] {
        faults.extend((tracks::get(table, vehicle, key)?.lack() > 0 && !faults.contains(&key)).then_some(key));
    }
    Ok(faults)
}

/// A shift's work on one part.
pub(crate) fn roll(table: &Table, vehicle: &Who, part: &str) -> Attempt {
    let purpose = Some(Purpose::Ride(Ride { part: part.to_owned(), ..ride(RideStage::Repair, vehicle, 0) }));
    let mut roll =
        attempt::cued(attempt::of(if part == BOGGED_DOWN { "force" } else { "crafting" }, purpose), "repair", true);
    attempt::modify(table, &mut roll, "condition", BLOWN_TIRE, if part == BLOWN_TIRE { 2 } else { 0 });
    Attempt { enough: i32::from(part != HULL), ..roll }
}

pub(crate) fn begin(table: &mut Table, who: &Who, vehicle: &Who, repair: &Repair) -> Result<()> {
    let (faults, name) = (faults(table, vehicle)?, &vehicle.name);
    let part = match faults.first() {
        _ if conditions::has(table, vehicle, DESTROYED)? => {
            refuse!(FailedPrecondition, "BEYOND_REPAIR", "{name} is beyond repair.", name = name)
        }
        None => refuse!(FailedPrecondition, "NO_CHANGE", "{item} needs no repair.", item = name),
        Some(first) if repair.part.trim().is_empty() => first,
        _ => input::key(&repair.part, faults.iter().copied()).ok_or_else(|| {
            let faults = faults.join(", ");
            refusal!(FailedPrecondition, "NO_CHANGE", "What {name} needs is: {faults}.", name = name, faults = faults)
        })?,
    };
    fight::must_spare(table, who)?;
    if clock::now(table)? < stance(table, vehicle)?.busy_until {
        object!(table, who, "TOO_SOON", "{name} can be worked on once a shift. The GM must pass time.", name = name);
    }
    let until = clock::after(table, SHIFT)?;
    adjust(table, vehicle, |stance| stance.busy_until = until)?;
    let mut roll = roll(table, vehicle, part);
    attempt::add_help(table, who, &mut roll, &repair.helpers, true)?;
    attempt::begin(table, who, roll)
}

pub(crate) fn finish(table: &mut Table, vehicle: &Who, part: &str, successes: i32) -> Result<()> {
    match part {
        _ if successes == 0 || conditions::has(table, vehicle, DESTROYED)? => {
            table.tell(News::dice("repair-failed", Some(vehicle)))
        }
        HULL => {
            let points = tracks::adjust(table, vehicle, HULL, successes)?;
            table.tell(News::recovery("hull-repaired", vehicle).number("points", points).now(HULL))?;
            damage::settle(table, vehicle)
        }
        ARMOUR => {
            tracks::adjust(table, vehicle, ARMOUR, tracks::get(table, vehicle, ARMOUR)?.lack())?;
            table.tell(News::effect("armour-repaired", vehicle))
        }
        _ => conditions::end(table, vehicle, part),
    }
}
