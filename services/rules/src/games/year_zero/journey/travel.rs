//! From hex to hex: the course, the speed of the slowest, navigation and fuel.

use JourneyStage as Stage;
use ShiftTask::{Drive, March, Sleep};
use dreadtable_proto::steps::{JourneyStage, JourneyStep};

use super::{
    best, camp, doing, edit, edit_leg, fleet, has_task, here,
    hexes::{self, DIRECTIONS},
    leg, march, mishaps, ongoing, party, roll, stage, then, then_for_all,
};
use crate::games::year_zero::{
    prelude::*,
    vehicles::{OFF_ROAD_SPEED, ROAD_SPEED},
};

const MAX_WAYPOINTS: usize = 100;
/// Ten tenths of a shift must make a whole one.
const SLACK: f64 = 1e-9;

/// A vehicle, or with `None` all who march or ride.
type Mover = Option<Who>;

fn movers(ctx: &Context) -> Result<Vec<Mover>> {
    let mut movers = Vec::new();
    for who in doing(ctx, &[March, Drive])?.iter().filter(|who| conditions::can_act(ctx, who).unwrap_or(false)) {
        let mover = riders::steered(ctx, who)?.filter(|_| ongoing(ctx).is_ok_and(|it| has_task(&it, who, &[Drive])));
        movers.extend(Some(mover).filter(|it| !movers.contains(it)));
    }
    Ok(movers)
}

fn way(ctx: &Context, mover: &Mover) -> Result<Way> {
    mover.as_ref().map_or(Ok(Way::Ground), |it| vehicles::way(ctx, it))
}

fn must_swim(from: &Hex, to: &Hex) -> bool {
    to.river && !to.ford && !to.road && !from.river
}

/// With no `from`, only what bars a hex from every side.
fn why_barred(ctx: &Context, movers: &[Mover], from: Option<&Hex>, to: &Hex) -> Result<Option<Refusal>> {
    let journey = ongoing(ctx)?;
    let is_on_road = to.road && from.is_none_or(|from| from.road);
    for mover in movers {
        let name = mover.as_ref().map_or("The party", |it| &it.name);
        let is_bound_to_roads = mover.as_ref().map_or(Ok(1), |it| traits::value(ctx, it, OFF_ROAD_SPEED))? == 0;
        let swims = mover.is_none() && journey.course.as_ref().is_some_and(|it| it.swim);
        let place = match way(ctx, mover)? {
            Way::Water if !hexes::is_wet(to) => "on land",
            Way::Water | Way::Air => continue,
            _ if to.terrain() == Terrain::Lake && !is_on_road => "on a lake",
            _ if from.is_some_and(|from| must_swim(from, to)) && !swims => match mover {
                Some(_) => "through a river that has no ford",
                None => "through a river that has no ford, unless its course says to swim",
            },
            _ if is_bound_to_roads && !is_on_road => "off the road",
            _ if mover.is_some() && from.is_some() && journey.roadblock == Some(hexes::spot(to)) => {
                "past the roadblock"
            }
            _ => continue,
        };
        return Ok(Some(refusal!(FailedPrecondition, "WRONG_TERRAIN.cannot-go", name = name, place = place)));
    }
    Ok(None)
}

pub(crate) fn require_passable_for_vehicles(ctx: &Context, hex: &Hex) -> Result<()> {
    let is_lake = hex.terrain() == Terrain::Lake;
    let fleet: Vec<Mover> = fleet(ctx)?.into_iter().filter(|_| is_lake).map(Some).collect();
    why_barred(ctx, &fleet, None, hex)?.map_or(Ok(()), Err)
}

pub(crate) fn set_course(ctx: &mut Context, course: &SetCourse) -> Result<()> {
    let journey = ongoing(ctx)?;
    let party = party(ctx)?;
    if !party.iter().any(|who| ctx.caller.controls(who)) {
        ctx.caller.require_gm_to("set-course-party-you")?;
    }
    input::at_most("waypoints", course.waypoints.len(), MAX_WAYPOINTS)?;
    let mut movers = Vec::new();
    for who in &party {
        movers.push(
            riders::conveyance(ctx, who)?.filter(|it| vehicles::is_vehicle(it) && !has_task(&journey, who, &[March])),
        );
    }
    for spot in &course.waypoints {
        // A refusal must not tell what lies in a hex that nobody has seen.
        let hex = hexes::find(ctx, *spot)?;
        why_barred(ctx, &movers, None, &hex)?.filter(|_| hex.discovered()).map_or(Ok(()), Err)?;
    }
    edit(ctx, |it| it.course = Some(course.clone()))?;
    let last = course.waypoints.last().copied().unwrap_or_default();
    ctx.tell(
        Report::public(if last.x == 0 { "course-dropped" } else { "course-set" })
            .number("x", last.x)
            .number("y", last.y),
    )
}

/// The hex that leads nearest to the next waypoint. Of two, an open one, and then one with a road.
fn next_hex(ctx: &Context, movers: &[Mover]) -> Result<Option<Hex>> {
    let here = here(ctx)?;
    let course = ongoing(ctx)?.course.unwrap_or_default();
    let Some(goal) = course.waypoints.into_iter().find(|it| *it != hexes::spot(&here)) else { return Ok(None) };
    let is_barred = |hex: &Hex| !matches!(why_barred(ctx, movers, Some(&here), hex), Ok(None));
    let around = hexes::around(ctx, hexes::spot(&here))?.into_iter().map(|it| it.1);
    Ok(around.min_by_key(|hex| (hexes::distance(hexes::spot(hex), goal), is_barred(hex), !hex.road)))
}

pub(crate) fn require_route(ctx: &Context) -> Result<()> {
    let movers = movers(ctx)?;
    let here = here(ctx)?;
    next_hex(ctx, &movers)?.map_or(Ok(None), |hex| why_barred(ctx, &movers, Some(&here), &hex))?.map_or(Ok(()), Err)
}

/// A vehicle's hexes in this shift, before the terrain slows it.
pub(crate) fn speed(ctx: &Context, vehicle: &Who, is_on_road: bool) -> Result<i32> {
    let is_on_road = is_on_road && vehicles::way(ctx, vehicle)? == Way::Ground;
    let speed = traits::value(ctx, vehicle, if is_on_road { ROAD_SPEED } else { OFF_ROAD_SPEED })?.max(1);
    Ok(if !is_on_road && ongoing(ctx)?.time_of_day() == TimeOfDay::Night { (speed + 1) / 2 } else { speed })
}

/// The part of a shift that the slowest takes for a hex.
fn cost(ctx: &Context, movers: &[Mover], to: &Hex, is_on_road: bool) -> Result<f64> {
    let mut most: f64 = 0.0;
    for mover in movers {
        let is_slowed = !is_on_road && way(ctx, mover)? == Way::Ground;
        let slowness = if is_slowed { hexes::ground(to.terrain()).slowness } else { 1 };
        most = most.max(match mover {
            Some(vehicle) => f64::from(slowness) / f64::from(speed(ctx, vehicle, is_on_road)?),
            None => f64::from(slowness.min(2)) / 2.0,
        });
    }
    Ok(most)
}

pub(crate) fn halt(ctx: &mut Context, report: Report) -> Result<()> {
    edit_leg(ctx, |leg| leg.left = 0.0)?;
    ctx.tell(report)
}

fn navigator(ctx: &Context) -> Result<Option<Who>> {
    let journey = ongoing(ctx)?;
    Ok(best(ctx, &Vec::from_iter(party(ctx)?.into_iter().filter(|it| !has_task(&journey, it, &[Sleep]))), "survival"))
}

/// Takes the next thing on the way, and comes again until the shift is used up.
pub(crate) fn advance(ctx: &mut Context) -> Result<()> {
    let journey = ongoing(ctx)?;
    let leg = leg(ctx)?;
    let movers = movers(ctx)?;
    let here = here(ctx)?;
    let can_move = !movers.is_empty() && leg.left > SLACK;
    let Some(next) = next_hex(ctx, &movers)?.filter(|_| can_move) else {
        if can_move && (leg.asking || !leg.departed) {
            let mut leaders = doing(ctx, &[March, Drive])?;
            leaders.retain(|who| conditions::can_act(ctx, who).unwrap_or(false));
            leaders.iter().min_by_key(|who| who.npc).inspect(|who| then(ctx, who, stage(Stage::Direction)));
        } else if !mishaps::suffer_next(ctx, None, here.road)? {
            return Ok(());
        }
        then_for_all(ctx, stage(Stage::Advance));
        return Ok(());
    };
    let is_on_road = here.road && next.road;
    let to = hexes::spot(&next);
    let whole = cost(ctx, &movers, &next, is_on_road)?;
    let rest = whole * (1.0 - if journey.entering == Some(to) { journey.progress } else { 0.0 });
    if why_barred(ctx, &movers, Some(&here), &next)?.is_some() {
        edit(ctx, |it| it.course.iter_mut().for_each(|course| course.waypoints.clear()))?;
        edit_leg(ctx, |leg| leg.asking = true)?;
        ctx.tell(Report::public("way-barred"))?;
    } else if !mishaps::can_go_on(ctx, &movers, is_on_road)? {
        edit_leg(ctx, |leg| leg.left = 0.0)?;
    } else if !leg.departed {
        depart(ctx, &movers, &next, is_on_road)?;
    } else if journey.delay > 0 || journey.detour > SLACK {
        let left = (leg.left - f64::from(journey.delay) * whole).max(0.0);
        let around = cost(ctx, &movers, &here, false)?;
        let covered = journey.detour.min(left / around);
        edit(ctx, |it| (it.delay, it.detour) = (0, it.detour - covered))?;
        edit_leg(ctx, |leg| leg.left = left - covered * around)?;
    } else if !leg.mishaps.is_empty() && leg.left - rest < 0.5 - SLACK {
        mishaps::suffer_next(ctx, Some(to), is_on_road)?;
    } else if rest > leg.left + SLACK {
        let progress = 1.0 - (rest - leg.left) / whole;
        edit(ctx, |it| (it.entering, it.progress) = (Some(to), progress))?;
        halt(ctx, Report::public("between-hexes").number("percent", (progress * 100.0).round() as i32))?;
    } else {
        edit_leg(ctx, |leg| leg.left -= rest)?;
        let has_a_line =
            |it: &Mover| way(ctx, it).is_ok_and(|way| way == Way::Air || (way == Way::Water && here.river));
        match navigator(ctx)?.filter(|_| !here.road && !movers.iter().any(has_a_line)) {
            Some(who) => {
                attempt::begin(ctx, &who, roll("survival", JourneyStep { to: Some(to), ..stage(Stage::Navigation) }))
            }
            None => cross(ctx, &next),
        }?;
    }
    then_for_all(ctx, stage(Stage::Advance));
    Ok(())
}

fn depart(ctx: &mut Context, movers: &[Mover], next: &Hex, is_on_road: bool) -> Result<()> {
    edit_leg(ctx, |leg| leg.departed = true)?;
    camp::strike(ctx)?;
    march::count(ctx)?;
    let is_night = ongoing(ctx)?.time_of_day() == TimeOfDay::Night;
    if let Some(who) = navigator(ctx)?.filter(|_| is_night && !is_on_road && movers.contains(&None)) {
        attempt::begin(ctx, &who, roll("survival", stage(Stage::NightMarch)))?;
    }
    mishaps::call_for_rolls(ctx, next, is_on_road)
}

pub(crate) fn navigate(ctx: &mut Context, who: &Who, to: Spot, has_passed: bool) -> Result<()> {
    let here = here(ctx)?;
    let movers = movers(ctx)?;
    let mut to = hexes::at(ctx, to)?;
    if !has_passed {
        let meant = (0..6).find(|way| Some(hexes::neighbour(hexes::spot(&here), *way)) == to.as_ref().map(hexes::spot));
        let is_right = throws::total(ctx, Some(who), "astray", "1d6")? % 2 == 0;
        to = hexes::at(ctx, hexes::neighbour(hexes::spot(&here), meant.unwrap_or(0) + if is_right { 1 } else { 5 }))?;
        ctx.tell(Report::public("went-astray").word("side", if is_right { "right" } else { "left" }))?;
    }
    match to {
        Some(to) if why_barred(ctx, &movers, Some(&here), &to)?.is_none() => cross(ctx, &to),
        _ => edit(ctx, |it| it.entering = None).and_then(|()| ctx.tell(Report::public("turned-back"))),
    }
}

fn cross(ctx: &mut Context, to: &Hex) -> Result<()> {
    if must_swim(&here(ctx)?, to) {
        march::swim(ctx)?;
    }
    then_for_all(ctx, JourneyStep { to: Some(hexes::spot(to)), ..stage(Stage::Enter) });
    Ok(())
}

pub(crate) fn enter(ctx: &mut Context, to: Spot) -> Result<()> {
    let from = here(ctx)?;
    let to = hexes::find(ctx, to)?;
    let is_on_road = from.road && to.road;
    mishaps::burn_fuel(ctx, &movers(ctx)?, is_on_road)?;
    edit_leg(ctx, |leg| leg.moved = true)?;
    leave_empty_ones(ctx, hexes::spot(&from))?;
    arrive(ctx, &to)?;
    if is_on_road || leg(ctx)?.rolled_for == to.terrain { Ok(()) } else { mishaps::call_for_rolls(ctx, &to, false) }
}

/// The vehicles and mounts that nobody is in or on stay behind.
fn leave_empty_ones(ctx: &mut Context, at: Spot) -> Result<()> {
    for it in ctx.all_characters()?.iter().filter(|it| it.conveyance() != Conveyance::Unspecified && !it.hidden) {
        if ctx.part::<Position>(it)?.left_at.is_none() && riders::aboard(ctx, it)?.is_empty() {
            ctx.change(it, |position: &mut Position| position.left_at = Some(at))?;
        }
    }
    Ok(())
}

fn describe(ctx: &Context, hex: &Hex) -> String {
    let features = [(hex.road, "road"), (hex.river, "river"), (hex.ford, "ford"), (hex.shelter, "shelter")];
    let features = features.into_iter().filter(|it| it.0).map(|it| it.1.to_owned());
    let labels =
        [narration::key(hex.terrain())].into_iter().chain(features).map(|key| ctx.narrator().label("terrain", &key));
    Vec::from_iter(Some(hex.name.clone()).filter(|name| !name.is_empty()).into_iter().chain(labels)).join(", ")
}

pub(crate) fn arrive(ctx: &mut Context, hex: &Hex) -> Result<()> {
    let at = hexes::spot(hex);
    edit(ctx, |it| {
        (it.at, it.entering, it.progress, it.roadblock, it.detour) = (Some(at), None, 0.0, None, 0.0);
        // A party that has strayed onto a later waypoint does not go back for the earlier ones.
        let waypoints = &mut it.course.get_or_insert_default().waypoints;
        waypoints.drain(..waypoints.iter().position(|it| *it == at).map_or(0, |index| index + 1));
    })?;
    hexes::discover(ctx, at)?;
    ctx.tell(Report::public("hex-entered").number("x", at.x).number("y", at.y).fill("place", describe(ctx, hex)))?;
    if hex.notes.is_empty() {
        Ok(())
    } else {
        ctx.tell(Report::only("hex-notes", None, Audience::gm()).word("notes", &hex.notes))
    }
}

pub(crate) fn ask_the_way(ctx: &Context, who: &Who) -> Result<Option<Question>> {
    let here = here(ctx)?;
    let movers = movers(ctx)?;
    let mut options = vec![prompts::choice(ctx.narrator(), "stop")];
    for (way, hex) in hexes::around(ctx, hexes::spot(&here))? {
        if why_barred(ctx, &movers, Some(&here), &hex)?.is_none() {
            let name = ctx.narrator().label("direction", DIRECTIONS[way].0);
            let label = if hex.discovered() { format!("{name}: {}", describe(ctx, &hex)) } else { name };
            options.push(labelled(DIRECTIONS[way].0, label));
        }
    }
    Ok(ask(ctx, who, questions::DIRECTION, Args::default(), options))
}

pub(crate) fn take_direction(ctx: &mut Context, option: &str) -> Result<()> {
    let Some(way) = DIRECTIONS.iter().position(|it| it.0 == option) else {
        return edit_leg(ctx, |leg| leg.left = 0.0);
    };
    let to = hexes::neighbour(hexes::spot(&here(ctx)?), way);
    edit_leg(ctx, |leg| leg.asking = true)?;
    edit(ctx, |it| it.course.get_or_insert_default().waypoints = vec![to])
}
