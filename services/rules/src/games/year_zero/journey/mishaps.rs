//! What a shift's driving does to a vehicle: fuel, mishaps, and the work that they cause.

use super::travel::{self, Mover, Surface};
use super::{food, hexes, hunting, state::*};
use crate::games::year_zero::{prelude::*, vehicles::damage};

/// The modifier to a driving roll.
const ON_A_ROAD: i32 = 3;

/// The id of the table of driving mishaps.
pub(crate) const TABLE: &str = "driving-mishaps";

/// What a row of that table can name as `builtIn`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Mishap(&'static str);

declare!(MISHAPS: Mishap {
    AXLE = Mishap(BROKEN_AXLE.0);
    ROADKILL = Mishap("roadkill");
    GEARBOX = Mishap(BUSTED_GEARBOX.0);
    BAD_FUEL = Mishap(DIRTY_FUEL.0);
    BOG = Mishap(BOGGED_DOWN.0);
    WRONG_TURN = Mishap("wrong-turn");
    ROADBLOCK = Mishap("roadblock");
    ENGINE_OVERHEATED = Mishap("engine-overheated");
    TIRE = Mishap(BLOWN_TIRE.0);
    CRASH = Mishap("crash");
    ENGINE_BLOWN = Mishap("engine-blown");
});

pub(crate) fn built_ins() -> Vec<String> {
    MISHAPS.iter().map(|it| it.0.to_owned()).collect()
}

/// The fuel for one hex, which is twice as much off the road.
fn litres(ctx: &Context, vehicle: &Who, surface: Surface) -> Result<i32> {
    let is_off_road = surface == Surface::OffRoad && vehicles::way(ctx, vehicle)? == Way::Ground;
    Ok(traits::value(ctx, vehicle, FUEL_CONSUMPTION)? * (1 + i32::from(is_off_road)))
}

/// Refuels the vehicles that need it, and returns whether all of them can make the next hex.
pub(super) fn refuel_and_check(ctx: &mut Context, movers: &[Mover], surface: Surface) -> Result<bool> {
    for vehicle in movers.iter().flatten() {
        let needed = litres(ctx, vehicle, surface)?;
        let was_drained = conditions::has(ctx, vehicle, DIRTY_FUEL)? && !leg(ctx)?.departed;
        if food::stock(ctx)?.fuel() > 0 && (was_drained || tracks::get(ctx, vehicle, FUEL)?.value < needed) {
            refuel(ctx, vehicle)?;
        }

        if tracks::get(ctx, vehicle, FUEL)?.value < needed {
            return ctx.tell(Report::about("out-of-fuel", vehicle)).map(|()| false);
        }
        if vehicles::stoppage(ctx, vehicle)?.is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Fills the tank from the party's spare fuel.
fn refuel(ctx: &mut Context, vehicle: &Who) -> Result<()> {
    let spare = food::stock(ctx)?.fuel();
    let has_tank = tracks::get(ctx, vehicle, FUEL)?.max.is_some();
    let poured = if has_tank { tracks::adjust(ctx, vehicle, FUEL, spare)? } else { 0 };
    edit(ctx, |it| it.provisions.get_or_insert_default().fuel = Some(spare - poured))?;
    ctx.tell(Report::about("refuelled", vehicle).number("litres", poured))?;
    conditions::end(ctx, vehicle, DIRTY_FUEL)
}

pub(super) fn burn_fuel(ctx: &mut Context, movers: &[Mover], surface: Surface) -> Result<()> {
    movers.iter().flatten().try_for_each(|it| tracks::adjust(ctx, it, FUEL, -litres(ctx, it, surface)?).map(drop))
}

/// Has each driver roll: at the start of a shift, and off the road in each new terrain.
pub(super) fn begin_driving_rolls(ctx: &mut Context, hex: &Hex, surface: Surface) -> Result<()> {
    let is_first = !leg(ctx)?.moved;
    edit_leg(ctx, |leg| leg.rolled_for = if surface == Surface::Road { 0 } else { hex.terrain })?;

    for who in &doing(ctx, &[ShiftTask::Drive])? {
        let Some(vehicle) = riders::steered(ctx, who)? else { continue };
        let terrain = |it: Terrain| attempt::modifier(ctx, "terrain", narration::key(it), hexes::ground(it).driving);
        let modifier = match vehicles::way(ctx, &vehicle)? {
            Way::Water | Way::Air if !is_first => continue,
            Way::Air => None,
            Way::Water => terrain(Terrain::Lake),
            _ if surface == Surface::Road => attempt::modifier(ctx, "terrain", "road", ON_A_ROAD),
            _ => terrain(hex.terrain()),
        };

        ctx.change(&vehicle, |position: &mut Position| position.running = true)?;
        let mut roll = driving::mobility_roll(ctx, who, Purpose::Journey(new_step(Stage::Driving)))?;
        roll.modifiers.extend(modifier);
        attempt::begin(ctx, who, roll)?;
    }
    Ok(())
}

/// After a failed driving roll, the vehicle will have a mishap later in the shift.
pub(super) fn schedule(ctx: &mut Context, driver: &Who) -> Result<()> {
    let vehicle = riders::steered(ctx, driver)?;
    edit_leg(ctx, |leg| leg.mishaps.extend(vehicle.map(|it| it.id.clone())))
}

/// Rolls the next mishap that is scheduled, on the way `to` a hex or at the end of the way.
pub(super) fn roll_next(ctx: &mut Context, to: Option<Spot>, surface: Surface) -> Result<()> {
    let Some(id) = leg(ctx)?.mishaps.first().cloned() else { return Ok(()) };
    edit_leg(ctx, |leg| _ = leg.mishaps.remove(0))?;
    let Some(vehicle) = &ctx.by_id(&id)? else { return Ok(()) };

    let Some((row, table)) = plain_dice::roll_on_table(ctx, Some(vehicle), ("mishap", TABLE), |_| true)? else {
        return Ok(());
    };
    let key = if row.key.is_empty() { &row.built_in } else { &row.key };
    ctx.tell(Report::about("mishap", vehicle).word("mishap", key).fill("text", &row.text))?;
    plain_dice::apply_to_each(ctx, &riders::aboard(ctx, vehicle)?, row.effect.as_ref(), &table);

    let Some(&mishap) = MISHAPS.iter().find(|it| it.0 == row.built_in) else { return Ok(()) };
    match mishap {
        ROADKILL => {
            let health = hunting::run_over(ctx, vehicle)?;
            damage::collide(ctx, vehicle, (health + 1) / 2)
        }
        WRONG_TURN => edit(ctx, |it| it.delay += 1),
        ROADBLOCK => edit(ctx, |it| it.roadblock = to),
        CRASH => damage::collide(ctx, vehicle, traits::value(ctx, vehicle, travel::speed_key(ctx, vehicle, surface)?)?),
        ENGINE_BLOWN => damage::wreck(ctx, vehicle),
        _ => break_down(ctx, vehicle, mishap),
    }
}

/// For a mishap that stops the party for the rest of the shift. Most of those are also a condition of the vehicle.
fn break_down(ctx: &mut Context, vehicle: &Who, mishap: Mishap) -> Result<()> {
    match mishap {
        ENGINE_OVERHEATED => {}
        // Where fuel is not counted, draining and filling the tank only costs the time.
        BAD_FUEL if tracks::get(ctx, vehicle, FUEL)?.max.is_none() => {}
        BAD_FUEL => {
            tracks::set(ctx, vehicle, FUEL, 0)?;
            conditions::afflict(ctx, vehicle, DIRTY_FUEL, 1, None)?;
        }
        Mishap(key) => conditions::afflict(ctx, vehicle, ConditionKey(key), 1, None)?,
    }
    travel::halt(ctx, Report::public("stopped-for-the-shift"))
}

/// The roll for the task of repairing, if it takes one. A vehicle that cannot move comes first, and then a roadblock.
pub(super) fn begin_repair(ctx: &mut Context, who: &Who, step: JourneyStep) -> Result<Option<Attempt>> {
    let mut fleet = fleet(ctx)?;
    let can_move = |it: &Who| vehicles::stoppage(ctx, it).is_ok_and(|it| it.is_none());
    if ongoing(ctx)?.roadblock.is_some() && fleet.iter().all(can_move) {
        return Ok(Some(roll_for(FORCE, step)));
    }
    let can_tow = fleet.iter().any(can_move);
    fleet.sort_by_key(can_move);

    for vehicle in &fleet {
        let Some(&part) = repair::needs(ctx, vehicle)?.first() else { continue };
        if part == Repairable::Fault(BOGGED_DOWN) && can_tow {
            return conditions::end(ctx, vehicle, BOGGED_DOWN).map(|()| None);
        }
        ctx.tell(Report::about("repairing", who).other(vehicle))?;
        return Ok(Some(repair::roll(ctx, vehicle, part)));
    }
    Ok(None)
}

pub(super) fn clear_road(ctx: &mut Context) -> Result<()> {
    edit(ctx, |it| it.roadblock = None)?;
    ctx.tell(Report::public("road-cleared"))
}
