//! Who is in a vehicle or on a mount, and how they get in and out.

use super::{ALTITUDE, PASSENGERS, is_closed, is_mount};
use crate::games::year_zero::{combat::actions::Deed, prelude::*};

/// What a character is in or on.
pub(crate) fn conveyance(ctx: &Context, who: &Who) -> Result<Option<Who>> {
    ctx.by_id(&ctx.part::<Position>(who)?.aboard)
}

/// What a character has the wheel or the reins of.
pub(crate) fn steered(ctx: &Context, who: &Who) -> Result<Option<Who>> {
    if ctx.part::<Position>(who)?.drives { conveyance(ctx, who) } else { Ok(None) }
}

pub(crate) fn is_mounted(ctx: &Context, who: &Who) -> Result<bool> {
    Ok(conveyance(ctx, who)?.is_some_and(|it| is_mount(&it)))
}

/// The living who are aboard.
pub(crate) fn aboard(ctx: &Context, conveyance: &Who) -> Result<Vec<Who>> {
    let mut found = Vec::new();
    for who in ctx.people()? {
        if ctx.part::<Position>(&who)?.aboard == conveyance.id && !ctx.is_dead(&who)? {
            found.push(who);
        }
    }
    Ok(found)
}

pub(crate) fn driver(ctx: &Context, conveyance: &Who) -> Result<Option<Who>> {
    Ok(aboard(ctx, conveyance)?.into_iter().find(|who| ctx.part::<Position>(who).is_ok_and(|it| it.drives)))
}

pub(crate) fn put_out(ctx: &mut Context, who: &Who) -> Result<()> {
    let Some(conveyance) = conveyance(ctx, who)? else { return Ok(()) };
    ctx.change(who, |position: &mut Position| (position.aboard, position.drives) = (String::new(), false))?;
    ctx.tell(Report::about(if is_mount(&conveyance) { "dismounted" } else { "alighted" }, who).other(&conveyance))?;
    equipment::settle(ctx, &conveyance)
}

pub(crate) fn put_all_out(ctx: &mut Context, conveyance: &Who) -> Result<()> {
    let aboard = if conveyance.conveyance() == Conveyance::Unspecified { Vec::new() } else { aboard(ctx, conveyance)? };
    aboard.iter().try_for_each(|who| put_out(ctx, who))
}

/// Getting in or out is slow, but for a motorcycle or the like.
fn climb(ctx: &mut Context, who: &Who, conveyance: &Who) -> Result<()> {
    actions::pay(ctx, who, Deed::Move, is_mount(conveyance) || is_closed(ctx, conveyance)?, 0)?;
    if tracks::get(ctx, conveyance, ALTITUDE)?.value > 0 {
        refuse_unless_forced!(ctx, who, "OUT_OF_REACH.air", name = conveyance.name);
    }
    Ok(())
}

pub(crate) fn board(ctx: &mut Context, board: &Board) -> Result<()> {
    let who = &lookup::find_own(ctx, &board.character)?;
    let it = &lookup::find_other(ctx, who, crate::base::input::required("vehicle", &board.vehicle)?)?;
    if it.conveyance() == Conveyance::Unspecified || who.conveyance() != Conveyance::Unspecified {
        refuse!(FailedPrecondition, "WRONG_TARGET.cannot-carry", name = it.name, who = who.name);
    }
    // What one is aboard is on one's own record.
    if it.hidden && !who.hidden {
        refuse!(FailedPrecondition, "WRONG_TARGET.reveal-before-gets", name = it.name, who = who.name);
    }
    conditions::require_alive(ctx, it)?;
    let before = ctx.part::<Position>(who)?;
    let old_driver = driver(ctx, it)?;
    let drives = board.drives.unwrap_or(before.aboard == it.id || old_driver.is_none());
    if before.aboard == it.id && before.drives == drives {
        refuse!(FailedPrecondition, "NO_CHANGE.already", name = who.name);
    } else if before.aboard == it.id {
        actions::pay(ctx, who, Deed::Other, false, 0)?;
    } else {
        climb(ctx, who, it)?;
        if !zones::is_within(ctx, who, it, Range::Short)? {
            refuse_unless_forced!(ctx, who, "OUT_OF_REACH.another-zone", name = it.name);
        }
        if let Some(spot) = journey::left_elsewhere(ctx, who, it)? {
            refuse_unless_forced!(ctx, who, "LEFT_BEHIND", name = it.name, x = spot.x, y = spot.y);
        }
        let taken = aboard(ctx, it)?.iter().filter(|it| !it.hidden).count();
        let seats = traits::value(ctx, it, PASSENGERS)? + 1;
        if taken as i32 >= seats {
            refuse_unless_forced!(ctx, who, "NO_ROOM", name = it.name);
        }
        put_out(ctx, who)?;
        zones::leave_spot(ctx, who)?;
    }
    if let Some(old) = old_driver.filter(|_| drives) {
        ctx.change(&old, |position: &mut Position| position.drives = false)?;
    }
    let zone = Some(ctx.part::<Position>(it)?.zone.clone()).filter(|it| !it.is_empty()).unwrap_or(before.zone.clone());
    ctx.change(it, |position: &mut Position| (position.zone, position.left_at) = (zone.clone(), None))?;
    ctx.change(who, |at: &mut Position| (at.aboard, at.drives, at.zone) = (it.id.clone(), drives, zone))?;
    let kind = match (is_mount(it), drives) {
        (true, _) => "mounted",
        (_, true) => "took-the-wheel",
        _ => "boarded",
    };
    ctx.tell(Report::about(kind, who).other(it))?;
    equipment::settle(ctx, it)
}

pub(crate) fn alight(ctx: &mut Context, alight: &Alight) -> Result<()> {
    let who = &lookup::find_own(ctx, &alight.character)?;
    let Some(conveyance) = conveyance(ctx, who)? else {
        refuse!(FailedPrecondition, "NO_CHANGE.foot", name = who.name);
    };
    climb(ctx, who, &conveyance)?;
    put_out(ctx, who)
}

pub(crate) fn require_driver(ctx: &Context, who: &Who) -> Result<Who> {
    match steered(ctx, who)?.filter(super::is_vehicle) {
        Some(vehicle) => Ok(vehicle),
        None => refuse!(FailedPrecondition, "NOT_DRIVING.not-wheel-vehicle", name = who.name),
    }
}

pub(crate) fn start_engine(ctx: &mut Context, start: &StartEngine) -> Result<()> {
    let who = &lookup::find_own(ctx, &start.character)?;
    let vehicle = require_driver(ctx, who)?;
    if ctx.part::<Position>(&vehicle)?.running {
        refuse!(FailedPrecondition, "NO_CHANGE.engine-running-already", name = vehicle.name);
    }
    actions::pay(ctx, who, Deed::Other, false, 0)?;
    driving::require_drivable(ctx, who, &vehicle)?;
    ctx.change(&vehicle, |position: &mut Position| position.running = true)?;
    ctx.tell(Report::about("engine-started", who).other(&vehicle))
}
