//! Where the party is headed, and which hexes are closed to it.

use super::hexes::{self, DIRECTIONS};
use super::state::*;
use super::travel::{self, Mover};
use crate::games::year_zero::prelude::*;

const MAX_WAYPOINTS: usize = 100;
/// The option to go no further in this shift.
pub(crate) const STOP: &str = "stop";

/// Whether the way into a hex leads through a river with no ford and no bridge.
pub(super) fn must_swim(from: &Hex, to: &Hex) -> bool {
    to.river && !to.ford && !to.road && !from.river
}

/// Where a mover would have to go and cannot, if anywhere. With no `from`, only what closes a hex from every side
/// counts.
fn barrier(ctx: &Context, journey: &Journey, mover: &Mover, from: Option<&Hex>, to: &Hex) -> Result<Option<Phrase>> {
    let is_on_road = to.road && from.is_none_or(|from| from.road);
    let has_river = from.is_some_and(|from| must_swim(from, to));
    let may_swim = journey.course.as_ref().is_some_and(|it| it.swim);

    Ok(Some(match (travel::way(ctx, mover)?, mover) {
        (Way::Water, _) if !hexes::is_wet(to) => Phrase("yz-on-land"),
        (Way::Water | Way::Air, _) => return Ok(None),
        _ if to.terrain() == Terrain::Lake && !is_on_road => Phrase("yz-on-a-lake"),
        (_, None) if has_river && !may_swim => Phrase("yz-through-a-river-on-foot"),
        (_, Some(_)) if has_river => Phrase("yz-through-a-river"),
        (_, Some(it)) if !is_on_road && traits::value(ctx, it, OFF_ROAD_SPEED)? == 0 => Phrase("yz-off-the-road"),
        (_, Some(_)) if from.is_some() && journey.roadblock == Some(hexes::spot(to)) => Phrase("yz-past-the-roadblock"),
        _ => return Ok(None),
    }))
}

/// Why the first of the movers who cannot enter a hex cannot.
pub(super) fn why_barred(ctx: &Context, movers: &[Mover], from: Option<&Hex>, to: &Hex) -> Result<Option<Refusal>> {
    let journey = ongoing(ctx)?;
    for mover in movers {
        if let Some(place) = barrier(ctx, &journey, mover, from, to)? {
            let name = mover.as_ref().map_or_else(|| Phrase("yz-the-party").to_words(), |it| it.name.to_words());
            return Ok(Some(refusal!(FailedPrecondition, "WRONG_TERRAIN.cannot-go", name = name, place = place)));
        }
    }
    Ok(None)
}

/// Refuses to put the party on a lake while it has a vehicle that cannot be there.
pub(super) fn require_passable_for_vehicles(ctx: &Context, hex: &Hex) -> Result<()> {
    let fleet: Vec<Mover> = fleet(ctx)?.into_iter().filter(|_| hex.terrain() == Terrain::Lake).map(Some).collect();
    why_barred(ctx, &fleet, None, hex)?.map_or(Ok(()), Err)
}

pub(crate) fn set_course(ctx: &mut Context, course: &SetCourse) -> Result<()> {
    let journey = ongoing(ctx)?;
    let party = party(ctx)?;
    if !party.iter().any(|who| ctx.caller.controls(who)) {
        ctx.caller.require_gm_to("set-course-party-you")?;
    }
    input::at_most(Phrase("yz-waypoints"), course.waypoints.len(), MAX_WAYPOINTS)?;

    let goes_by = |who: &Who, it: &Who| vehicles::is_vehicle(it) && !has_task(&journey, who, &[ShiftTask::March]);
    let mover_of = |who| Ok(riders::conveyance(ctx, who)?.filter(|it| goes_by(who, it)));
    let movers = party.iter().map(mover_of).collect::<Result<Vec<Mover>>>()?;
    for spot in &course.waypoints {
        // A refusal must not tell what lies in a hex that nobody has seen.
        let hex = hexes::find(ctx, *spot)?;
        why_barred(ctx, &movers, None, &hex)?.filter(|_| hex.discovered()).map_or(Ok(()), Err)?;
    }

    edit(ctx, |it| it.course = Some(course.clone()))?;
    let Spot { x, y } = course.waypoints.last().copied().unwrap_or_default();
    let kind = if course.waypoints.is_empty() { "course-dropped" } else { "course-set" };
    ctx.tell(Report::public(kind).number("x", x).number("y", y))
}

/// The neighbouring hex that is nearest to the next waypoint. Of two, an open one is taken, and then one with a road.
pub(super) fn next_hex(ctx: &Context, movers: &[Mover]) -> Result<Option<Hex>> {
    let here = here(ctx)?;
    let course = ongoing(ctx)?.course.unwrap_or_default();
    let Some(goal) = course.waypoints.into_iter().find(|it| *it != hexes::spot(&here)) else { return Ok(None) };

    let is_barred = |hex: &Hex| !matches!(why_barred(ctx, movers, Some(&here), hex), Ok(None));
    let around = hexes::around(ctx, hexes::spot(&here))?.into_iter();
    Ok(around.min_by_key(|hex| (hexes::distance(hexes::spot(hex), goal), is_barred(hex), !hex.road)))
}

/// Refuses if the next hex of the course is closed to those who move.
pub(super) fn require_open_route(ctx: &Context) -> Result<()> {
    let movers = travel::movers(ctx)?;
    let Some(next) = next_hex(ctx, &movers)? else { return Ok(()) };
    why_barred(ctx, &movers, Some(&here(ctx)?), &next)?.map_or(Ok(()), Err)
}

/// Asks a party with no course which way it goes.
pub(super) fn ask_for_direction(ctx: &Context, who: &Who) -> Result<Option<Question>> {
    let here = here(ctx)?;
    let movers = travel::movers(ctx)?;

    let mut options = choices(ctx, &[STOP]);
    for direction in &DIRECTIONS {
        let Some(hex) = hexes::at(ctx, hexes::neighbour(hexes::spot(&here), direction))? else { continue };
        if why_barred(ctx, &movers, Some(&here), &hex)?.is_none() {
            let name = ctx.narrator().label("direction", direction.key);
            let label = if hex.discovered() { format!("{name}: {}", hexes::describe(ctx, &hex)) } else { name };
            options.push(labelled(direction.key, label));
        }
    }
    Ok(ask(ctx, who, questions::DIRECTION, Args::default(), options))
}

/// Sets a course for the next hex only, so that the party is asked again there.
pub(super) fn take_direction(ctx: &mut Context, option: &str) -> Result<()> {
    let Some(direction) = DIRECTIONS.iter().find(|it| it.key == option) else {
        return edit_leg(ctx, |leg| leg.left = 0.0);
    };
    let to = hexes::neighbour(hexes::spot(&here(ctx)?), direction);
    edit_leg(ctx, |leg| leg.asking = true)?;
    edit(ctx, |it| it.course.get_or_insert_default().waypoints = vec![to])
}
