//! Who is in a vehicle or on a mount, and how they get in and out.

use super::{is_closed, is_conveyance, is_mount, is_vehicle};
use crate::games::year_zero::prelude::*;

/// What a character is in or on.
pub(crate) fn conveyance(ctx: &Context, who: &Who) -> Result<Option<Who>> {
    ctx.by_id(&ctx.part::<Position>(who)?.aboard)
}

/// The vehicle or the mount that a character has the wheel or the reins of.
pub(crate) fn steered(ctx: &Context, who: &Who) -> Result<Option<Who>> {
    if ctx.part::<Position>(who)?.drives { conveyance(ctx, who) } else { Ok(None) }
}

/// The vehicle that a character has the wheel of.
pub(crate) fn driven(ctx: &Context, who: &Who) -> Result<Option<Who>> {
    Ok(steered(ctx, who)?.filter(is_vehicle))
}

pub(crate) fn require_driver(ctx: &Context, who: &Who) -> Result<Who> {
    driven(ctx, who)?.ok_or_else(|| refusal!(FailedPrecondition, "NOT_DRIVING.not-wheel-vehicle", name = who.name))
}

pub(crate) fn is_mounted(ctx: &Context, who: &Who) -> Result<bool> {
    Ok(conveyance(ctx, who)?.is_some_and(|it| is_mount(&it)))
}

/// The living who are aboard. Nobody is aboard a person.
pub(crate) fn aboard(ctx: &Context, conveyance: &Who) -> Result<Vec<Who>> {
    let people = if is_conveyance(conveyance) { ctx.people()? } else { Vec::new() };
    keep_those(people, |who| Ok(ctx.part::<Position>(who)?.aboard == conveyance.id && !ctx.is_dead(who)?))
}

pub(crate) fn driver(ctx: &Context, conveyance: &Who) -> Result<Option<Who>> {
    Ok(aboard(ctx, conveyance)?.into_iter().find(|who| ctx.part::<Position>(who).is_ok_and(|it| it.drives)))
}

/// Takes a character out of whatever they are aboard, at no cost.
pub(crate) fn put_out(ctx: &mut Context, who: &Who) -> Result<()> {
    let Some(conveyance) = conveyance(ctx, who)? else { return Ok(()) };
    ctx.change(who, |position: &mut Position| (position.aboard, position.drives) = (String::new(), false))?;
    ctx.tell(Report::about(if is_mount(&conveyance) { "dismounted" } else { "alighted" }, who).other(&conveyance))?;
    equipment::refresh(ctx, &conveyance)
}

pub(crate) fn put_all_out(ctx: &mut Context, conveyance: &Who) -> Result<()> {
    aboard(ctx, conveyance)?.iter().try_for_each(|who| put_out(ctx, who))
}

/// Getting in or out is a slow action, or a fast one for an open vehicle such as a motorcycle.
fn pay_to_get_in_or_out(ctx: &mut Context, who: &Who, conveyance: &Who) -> Result<()> {
    actions::pay(ctx, who, Action::Move, Speed::slow_if(is_mount(conveyance) || is_closed(ctx, conveyance)?))?;
    if tracks::get(ctx, conveyance, ALTITUDE)?.value > 0 {
        refuse_unless_forced!(ctx, who, "OUT_OF_REACH.air", name = conveyance.name);
    }
    Ok(())
}

/// Gets in or on, or changes seats for one who is aboard already.
pub(crate) fn board(ctx: &mut Context, board: &Board) -> Result<()> {
    let who = &lookup::find_own(ctx, &board.character)?;
    let it = &lookup::find_other(ctx, who, input::required("vehicle", &board.vehicle)?)?;
    if !is_conveyance(it) || is_conveyance(who) {
        refuse!(FailedPrecondition, "WRONG_TARGET.cannot-carry", name = it.name, who = who.name);
    }
    // The conveyance's id goes on the rider's record, where others would see it.
    if it.hidden && !who.hidden {
        refuse!(FailedPrecondition, "WRONG_TARGET.reveal-before-gets", name = it.name, who = who.name);
    }
    conditions::require_alive(ctx, it)?;

    let before = ctx.part::<Position>(who)?;
    let old_driver = driver(ctx, it)?;
    let drives = board.drives.unwrap_or(before.aboard == it.id || old_driver.is_none());
    match before.aboard == it.id {
        true if before.drives == drives => refuse!(FailedPrecondition, "NO_CHANGE.already", name = who.name),
        true => actions::pay(ctx, who, Action::Other, Speed::Fast)?,
        false => get_in(ctx, who, it)?,
    }

    if let Some(old) = old_driver.filter(|_| drives) {
        ctx.change(&old, |position: &mut Position| position.drives = false)?;
    }
    take_seat(ctx, who, it, drives)
}

/// Pays for getting in from outside, checks that it is in reach and has room, and leaves the old place.
fn get_in(ctx: &mut Context, who: &Who, it: &Who) -> Result<()> {
    pay_to_get_in_or_out(ctx, who, it)?;
    zones::require_in_same_zone(ctx, who, it)?;
    if let Some(spot) = journey::left_elsewhere(ctx, who, it)? {
        refuse_unless_forced!(ctx, who, "LEFT_BEHIND", name = it.name, x = spot.x, y = spot.y);
    }

    let taken = aboard(ctx, it)?.iter().filter(|it| !it.hidden).count() as i32;
    let seats = traits::value(ctx, it, PASSENGERS)? + 1;
    if taken >= seats {
        refuse_unless_forced!(ctx, who, "NO_ROOM", name = it.name);
    }

    put_out(ctx, who)?;
    zones::leave_spot(ctx, who)
}

/// The rider is now in the conveyance's zone. One that is not on the map comes to the rider's.
fn take_seat(ctx: &mut Context, who: &Who, it: &Who, drives: bool) -> Result<()> {
    let is_on_map = !ctx.part::<Position>(it)?.zone.is_empty();
    let zone = ctx.part::<Position>(if is_on_map { it } else { who })?.zone.clone();
    [it, who].into_iter().try_for_each(|either| zones::put_in(ctx, either, &zone))?;
    ctx.change(it, |position: &mut Position| position.left_at = None)?;
    ctx.change(who, |position: &mut Position| (position.aboard, position.drives) = (it.id.clone(), drives))?;

    let kind = match drives {
        _ if is_mount(it) => "mounted",
        true => "took-the-wheel",
        false => "boarded",
    };
    ctx.tell(Report::about(kind, who).other(it))?;
    equipment::refresh(ctx, it)
}

pub(crate) fn alight(ctx: &mut Context, alight: &Alight) -> Result<()> {
    let who = &lookup::find_own(ctx, &alight.character)?;
    let Some(it) = conveyance(ctx, who)? else { refuse!(FailedPrecondition, "NO_CHANGE.foot", name = who.name) };
    pay_to_get_in_or_out(ctx, who, &it)?;
    put_out(ctx, who)
}

pub(crate) fn start_engine(ctx: &mut Context, start: &StartEngine) -> Result<()> {
    let who = &lookup::find_own(ctx, &start.character)?;
    let vehicle = require_driver(ctx, who)?;
    if ctx.part::<Position>(&vehicle)?.running {
        refuse!(FailedPrecondition, "NO_CHANGE.engine-running-already", name = vehicle.name);
    }

    actions::pay(ctx, who, Action::Other, Speed::Fast)?;
    driving::require_drivable(ctx, who, &vehicle)?;
    ctx.change(&vehicle, |position: &mut Position| position.running = true)?;
    ctx.tell(Report::about("engine-started", who).other(&vehicle))
}
