//! Repairing a vehicle's hull, its armour and its faults.

use Repairable::{Armour, Fault, Hull};

use super::{damage, new_ride};
use crate::games::year_zero::prelude::*;

/// What one repair of a vehicle works on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Repairable<'k> {
    Hull,
    Armour,
    Fault(ConditionKey<'k>),
}

impl<'k> Repairable<'k> {
    /// How a command names it, and how a step keeps it.
    fn key(self) -> &'k str {
        match self {
            Hull => HULL.0,
            Armour => ARMOUR.0,
            Fault(key) => key.0,
        }
    }

    pub(super) fn from_key(key: &'k str) -> Self {
        [Hull, Armour].into_iter().find(|it| it.key() == key).unwrap_or(Fault(ConditionKey(key)))
    }
}

/// What can be repaired on a vehicle, the most pressing first.
pub(crate) fn needs(ctx: &Context, vehicle: &Who) -> Result<Vec<Repairable<'static>>> {
    let mut needs = Vec::new();
    if !vehicles::is_vehicle(vehicle) || conditions::has(ctx, vehicle, DESTROYED)? {
        return Ok(needs);
    }

    for key in VEHICLE_FAULTS.iter().map(|it| it.key).filter(|key| *key != DIRTY_FUEL) {
        needs.extend(conditions::has(ctx, vehicle, key)?.then_some(if key == WRECKED { Hull } else { Fault(key) }));
    }
    needs.extend((tracks::get(ctx, vehicle, HULL)?.lack() > 0 && !needs.contains(&Hull)).then_some(Hull));
    needs.extend((tracks::get(ctx, vehicle, ARMOUR)?.lack() > 0).then_some(Armour));
    Ok(needs)
}

/// The roll for a shift's work on one part.
pub(crate) fn roll(ctx: &Context, vehicle: &Who, part: Repairable) -> Attempt {
    let purpose = Purpose::Ride(Ride { part: part.key().to_owned(), ..new_ride(RideStage::Repair, vehicle) });
    let skill = if part == Fault(BOGGED_DOWN) { FORCE } else { CRAFTING };
    let mut roll = Attempt { enough: i32::from(part != Hull), ..attempt::new(skill, purpose) };
    attempt::add_modifier(ctx, &mut roll, "condition", BLOWN_TIRE, dice_if(part == Fault(BLOWN_TIRE), 2));
    with_cue(roll, Cue::REPAIR)
}

/// The part that a command names, or else the most pressing one.
fn find_part(ctx: &Context, vehicle: &Who, given: &str) -> Result<Repairable<'static>> {
    let name = &vehicle.name;
    let needs = needs(ctx, vehicle)?;
    match needs.iter().find(|it| given.trim().is_empty() || text::same_key(it.key(), given)) {
        Some(part) => Ok(*part),
        None if conditions::has(ctx, vehicle, DESTROYED)? => refuse!(FailedPrecondition, "BEYOND_REPAIR", name = name),
        None if needs.is_empty() => refuse!(FailedPrecondition, "NO_CHANGE.needs-no-repair", item = name),
        None => {
            let faults = Words::list(needs.iter().map(|it| Term(&["condition", "track"], it.key())));
            refuse!(FailedPrecondition, "NO_CHANGE.what-needs", name = name, faults = faults)
        }
    }
}

pub(crate) fn begin(ctx: &mut Context, who: &Who, vehicle: &Who, repair: &Repair) -> Result<()> {
    let part = find_part(ctx, vehicle, &repair.part)?;
    fight::require_not_in_fight(ctx, who)?;
    if clock::now(ctx)? < stance(ctx, vehicle)?.busy_until {
        refuse_unless_forced!(ctx, who, "TOO_SOON.worked-once-shift", name = vehicle.name);
    }
    let until = clock::after(ctx, SHIFT)?;
    edit_stance(ctx, vehicle, |stance| stance.busy_until = until)?;

    let mut roll = roll(ctx, vehicle, part);
    help::add(ctx, who, &mut roll, &repair.helpers)?;
    attempt::begin(ctx, who, roll)
}

/// The hull regains a point for each success, and anything else is as good as new.
pub(crate) fn finish(ctx: &mut Context, vehicle: &Who, part: Repairable, successes: i32) -> Result<()> {
    if successes == 0 || conditions::has(ctx, vehicle, DESTROYED)? {
        return ctx.tell(Report::dice("repair-failed", Some(vehicle)));
    }

    match part {
        Hull => {
            let points = tracks::adjust(ctx, vehicle, HULL, successes)?;
            ctx.tell(Report::recovery("hull-repaired", vehicle).number("points", points).now(HULL))?;
            damage::refresh_wrecked(ctx, vehicle)
        }
        Armour => {
            tracks::adjust(ctx, vehicle, ARMOUR, tracks::get(ctx, vehicle, ARMOUR)?.lack())?;
            ctx.tell(Report::effect("armour-repaired", vehicle))
        }
        Fault(key) => conditions::end(ctx, vehicle, key),
    }
}
