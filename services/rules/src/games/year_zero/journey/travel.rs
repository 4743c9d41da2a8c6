//! From hex to hex: the speed of the slowest, delays, and navigation. Time is counted in parts of a shift.

use ShiftTask::{Drive, March, Sleep};

use super::hexes::{self, DIRECTIONS};
use super::{camp, course, march, mishaps, state::*};
use crate::games::year_zero::prelude::*;

/// The allowance for rounding, so that ten tenths of a shift make a whole one.
const SLACK: f64 = 1e-9;

/// A vehicle, or with `None` all who march or ride.
pub(super) type Mover = Option<Who>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Surface {
    Road,
    OffRoad,
}

impl Surface {
    fn between(from: &Hex, to: &Hex) -> Self {
        if from.road && to.road { Self::Road } else { Self::OffRoad }
    }
}

/// The travellers who march or drive in this shift, and are able to.
fn moving_travellers(ctx: &Context) -> Result<Vec<Who>> {
    keep_those(doing(ctx, &[March, Drive])?, |who| conditions::can_act(ctx, who))
}

pub(super) fn movers(ctx: &Context) -> Result<Vec<Mover>> {
    let journey = ongoing(ctx)?;
    let mut movers = Vec::new();
    for who in &moving_travellers(ctx)? {
        let mover = riders::steered(ctx, who)?.filter(|_| has_task(&journey, who, &[Drive]));
        movers.extend(Some(mover).filter(|it| !movers.contains(it)));
    }
    Ok(movers)
}

pub(super) fn way(ctx: &Context, mover: &Mover) -> Result<Way> {
    mover.as_ref().map_or(Ok(Way::Ground), |it| vehicles::way(ctx, it))
}

/// Which of a vehicle's two speeds applies. A road does nothing for a boat or an aircraft.
pub(super) fn speed_key(ctx: &Context, vehicle: &Who, surface: Surface) -> Result<TraitKey<'static>> {
    Ok(if surface == Surface::Road && vehicles::way(ctx, vehicle)? == Way::Ground {
        ROAD_SPEED
    } else {
        OFF_ROAD_SPEED
    })
}

/// A vehicle's hexes in this shift, before the terrain slows it. Off the road, the night halves them.
fn speed(ctx: &Context, vehicle: &Who, surface: Surface) -> Result<i32> {
    let key = speed_key(ctx, vehicle, surface)?;
    let speed = traits::value(ctx, vehicle, key)?.max(1);
    Ok(if key == OFF_ROAD_SPEED && ongoing(ctx)?.time_of_day() == TimeOfDay::Night { (speed + 1) / 2 } else { speed })
}

/// The part of a shift that the slowest mover takes for a hex.
fn time_for(ctx: &Context, movers: &[Mover], to: &Hex, surface: Surface) -> Result<f64> {
    let mut most: f64 = 0.0;
    for mover in movers {
        let is_slowed = surface == Surface::OffRoad && way(ctx, mover)? == Way::Ground;
        let slowness = if is_slowed { hexes::ground(to.terrain()).slowness } else { 1 };
        most = most.max(match mover {
            Some(vehicle) => f64::from(slowness) / f64::from(speed(ctx, vehicle, surface)?),
            None => f64::from(slowness.min(2)) / 2.0,
        });
    }
    Ok(most)
}

/// Ends the party's movement for this shift, and tells why.
pub(super) fn halt(ctx: &mut Context, why: Report) -> Result<()> {
    edit_leg(ctx, |leg| leg.left = 0.0)?;
    ctx.tell(why)
}

/// The best at Survival of those who are awake.
fn navigator(ctx: &Context) -> Result<Option<Who>> {
    let journey = ongoing(ctx)?;
    Ok(best_at(ctx, &keep_those(party(ctx)?, |who| Ok(!has_task(&journey, who, &[Sleep])))?, SURVIVAL))
}

/// Deals with the next thing on the way, and queues itself again until the party has stopped and no mishap is left.
pub(super) fn advance(ctx: &mut Context) -> Result<()> {
    let leg = leg(ctx)?;
    let movers = movers(ctx)?;
    let here = here(ctx)?;
    let can_move = !movers.is_empty() && leg.left > SLACK;

    match course::next_hex(ctx, &movers)? {
        Some(next) if can_move => head_for(ctx, &movers, &here, &next)?,
        _ if can_move && (leg.asking || !leg.departed) => {
            moving_travellers(ctx)?
                .iter()
                .min_by_key(|who| who.npc)
                .inspect(|who| queue_stage(ctx, who, Stage::Direction));
        }
        _ if leg.mishaps.is_empty() => return Ok(()),
        _ => mishaps::roll_next(ctx, None, Surface::between(&here, &here))?,
    }
    queue_for_party(ctx, new_step(Stage::Advance));
    Ok(())
}

/// Does the first that is due on the way to the next hex: giving up, setting out, losing time, or moving.
fn head_for(ctx: &mut Context, movers: &[Mover], here: &Hex, next: &Hex) -> Result<()> {
    let journey = ongoing(ctx)?;
    let surface = Surface::between(here, next);
    let time = time_for(ctx, movers, next, surface)?;

    if course::why_barred(ctx, movers, Some(here), next)?.is_some() {
        edit(ctx, |it| it.course.iter_mut().for_each(|course| course.waypoints.clear()))?;
        edit_leg(ctx, |leg| leg.asking = true)?;
        ctx.tell(Report::public("way-barred"))
    } else if !mishaps::refuel_and_check(ctx, movers, surface)? {
        edit_leg(ctx, |leg| leg.left = 0.0)
    } else if !leg(ctx)?.departed {
        depart(ctx, movers, next, surface)
    } else if journey.delay > 0 || journey.detour > SLACK {
        lose_time(ctx, time, time_for(ctx, movers, here, Surface::OffRoad)?)
    } else {
        move_on(ctx, movers, here, next, time)
    }
}

/// Breaks camp, and begins the rolls for a march by night and for driving.
fn depart(ctx: &mut Context, movers: &[Mover], next: &Hex, surface: Surface) -> Result<()> {
    edit_leg(ctx, |leg| leg.departed = true)?;
    camp::leave(ctx)?;
    march::count_shift(ctx)?;

    let is_night = ongoing(ctx)?.time_of_day() == TimeOfDay::Night;
    if let Some(who) = navigator(ctx)?.filter(|_| is_night && surface == Surface::OffRoad && movers.contains(&None)) {
        attempt::begin(ctx, &who, roll_for(SURVIVAL, new_step(Stage::NightMarch)))?;
    }
    mishaps::begin_driving_rolls(ctx, next, surface)
}

/// Spends the hexes of delay and of detour, each at its own time for a hex. What is left of a detour goes on next
/// shift.
fn lose_time(ctx: &mut Context, for_delay: f64, for_detour: f64) -> Result<()> {
    let Journey { delay, detour, .. } = ongoing(ctx)?;
    let left = (leg(ctx)?.left - f64::from(delay) * for_delay).max(0.0);
    let covered = detour.min(left / for_detour);

    edit(ctx, |it| {
        it.delay = 0;
        it.detour -= covered;
    })?;
    edit_leg(ctx, |leg| leg.left = left - covered * for_detour)
}

/// Moves towards a hex that takes `time` in all. A mishap that is scheduled comes once half of the shift is gone.
fn move_on(ctx: &mut Context, movers: &[Mover], here: &Hex, next: &Hex, time: f64) -> Result<()> {
    let journey = ongoing(ctx)?;
    let leg = leg(ctx)?;
    let to = Some(hexes::spot(next));
    let needed = time * (1.0 - if journey.entering == to { journey.progress } else { 0.0 });

    if !leg.mishaps.is_empty() && leg.left - needed < 0.5 - SLACK {
        return mishaps::roll_next(ctx, to, Surface::between(here, next));
    }
    if needed > leg.left + SLACK {
        let progress = 1.0 - (needed - leg.left) / time;
        edit(ctx, |it| (it.entering, it.progress) = (to, progress))?;
        return halt(ctx, Report::public("between-hexes").number("percent", (progress * 100.0).round() as i32));
    }
    edit_leg(ctx, |leg| leg.left -= needed)?;

    // Nobody loses their way from a road, in the air, or in a boat on a river.
    let knows_the_way = |it: &Mover| way(ctx, it).is_ok_and(|way| way == Way::Air || (way == Way::Water && here.river));
    match navigator(ctx)?.filter(|_| !here.road && !movers.iter().any(knows_the_way)) {
        Some(who) => attempt::begin(ctx, &who, roll_for(SURVIVAL, JourneyStep { to, ..new_step(Stage::Navigation) })),
        None => cross(ctx, next),
    }
}

/// After a failed navigation roll, the party heads for the hex to the left or the right of the one that it meant.
pub(super) fn go_astray(ctx: &mut Context, who: &Who, meant: Spot) -> Result<()> {
    let from = hexes::spot(&here(ctx)?);
    let is_on_map = hexes::at(ctx, meant)?.is_some();
    let index = DIRECTIONS.iter().position(|it| is_on_map && hexes::neighbour(from, it) == meant).unwrap_or(0);

    let is_right = plain_dice::total(ctx, Some(who), "astray", "1d6")? % 2 == 0;
    ctx.tell(Report::public("went-astray").word("side", if is_right { "right" } else { "left" }))?;
    let turns_clockwise = if is_right { 1 } else { DIRECTIONS.len() - 1 };
    cross_if_open(ctx, hexes::neighbour(from, &DIRECTIONS[(index + turns_clockwise) % DIRECTIONS.len()]))
}

/// The party turns back if the hex is off the map or closed to it.
pub(super) fn cross_if_open(ctx: &mut Context, to: Spot) -> Result<()> {
    let here = here(ctx)?;
    match hexes::at(ctx, to)? {
        Some(to) if course::why_barred(ctx, &movers(ctx)?, Some(&here), &to)?.is_none() => cross(ctx, &to),
        _ => edit(ctx, |it| it.entering = None).and_then(|()| ctx.tell(Report::public("turned-back"))),
    }
}

/// Queues the entry into a hex, after the rolls to swim its river if there is one in the way.
fn cross(ctx: &mut Context, to: &Hex) -> Result<()> {
    if course::must_swim(&here(ctx)?, to) {
        march::swim(ctx)?;
    }
    queue_for_party(ctx, JourneyStep { to: Some(hexes::spot(to)), ..new_step(Stage::Enter) });
    Ok(())
}

pub(super) fn enter(ctx: &mut Context, to: Spot) -> Result<()> {
    let from = here(ctx)?;
    let to = hexes::find(ctx, to)?;
    let surface = Surface::between(&from, &to);

    mishaps::burn_fuel(ctx, &movers(ctx)?, surface)?;
    edit_leg(ctx, |leg| leg.moved = true)?;
    leave_empty_conveyances(ctx, hexes::spot(&from))?;
    arrive(ctx, &to)?;

    let is_new_terrain = surface == Surface::OffRoad && leg(ctx)?.rolled_for != to.terrain;
    if is_new_terrain { mishaps::begin_driving_rolls(ctx, &to, surface) } else { Ok(()) }
}

/// The vehicles and mounts that nobody is in or on stay behind.
fn leave_empty_conveyances(ctx: &mut Context, at: Spot) -> Result<()> {
    for it in ctx.all_characters()?.iter().filter(|it| vehicles::is_conveyance(it) && !it.hidden) {
        if ctx.part::<Position>(it)?.left_at.is_none() && riders::aboard(ctx, it)?.is_empty() {
            ctx.change(it, |position: &mut Position| position.left_at = Some(at))?;
        }
    }
    Ok(())
}

/// Puts the party in a hex, and tells the table what it is like and the GM their notes.
pub(super) fn arrive(ctx: &mut Context, hex: &Hex) -> Result<()> {
    let at = hexes::spot(hex);
    edit(ctx, |it| {
        it.at = Some(at);
        (it.entering, it.progress) = (None, 0.0);
        it.roadblock = None;
        it.detour = 0.0;

        // A party that has strayed onto a later waypoint does not go back for the earlier ones.
        let waypoints = &mut it.course.get_or_insert_default().waypoints;
        waypoints.drain(..waypoints.iter().position(|it| *it == at).map_or(0, |index| index + 1));
    })?;
    hexes::discover(ctx, at)?;

    let place = hexes::describe(ctx, hex);
    ctx.tell(Report::public("hex-entered").number("x", at.x).number("y", at.y).fill("place", place))?;
    let notes = Report::only("hex-notes", None, Audience::gm()).word("notes", &hex.notes);
    if hex.notes.is_empty() { Ok(()) } else { ctx.tell(notes) }
}
