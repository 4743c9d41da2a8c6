//! Who is in a vehicle or on a mount, and how they get in and out.

use dreadtable_proto::{
    Result, refuse,
    v1::{Alight, Board, Conveyance, Position, Range, StartEngine},
};

use super::{ALTITUDE, PASSENGERS, driving, is_closed, is_mount};
use crate::{
    common::{conditions, lookup, tracks, traits},
    engine::{
        context::{Table, object},
        events::News,
        parts::Who,
    },
    games::year_zero::{
        combat::{
            actions::{self, Deed},
            zones,
        },
        creation::equipment,
        journey,
    },
};

/// What a character is in or on.
pub(crate) fn conveyance(table: &Table, who: &Who) -> Result<Option<Who>> {
    table.by_id(&table.part::<Position>(who)?.aboard)
}

/// What a character has the wheel or the reins of.
pub(crate) fn steered(table: &Table, who: &Who) -> Result<Option<Who>> {
    if table.part::<Position>(who)?.drives { conveyance(table, who) } else { Ok(None) }
}

pub(crate) fn is_mounted(table: &Table, who: &Who) -> Result<bool> {
    Ok(conveyance(table, who)?.is_some_and(|it| is_mount(&it)))
}

/// The living who are aboard.
pub(crate) fn aboard(table: &Table, conveyance: &Who) -> Result<Vec<Who>> {
    let mut found = Vec::new();
    for who in table.cast()? {
        if table.part::<Position>(&who)?.aboard == conveyance.id && !table.is_dead(&who)? {
            found.push(who);
        }
    }
    Ok(found)
}

pub(crate) fn driver(table: &Table, conveyance: &Who) -> Result<Option<Who>> {
    Ok(aboard(table, conveyance)?.into_iter().find(|who| table.part::<Position>(who).is_ok_and(|it| it.drives)))
}

pub(crate) fn put_out(table: &mut Table, who: &Who) -> Result<()> {
    let Some(conveyance) = conveyance(table, who)? else { return Ok(()) };
    table.change(who, |position: &mut Position| (position.aboard, position.drives) = (String::new(), false))?;
    table.tell(News::about(if is_mount(&conveyance) { "dismounted" } else { "alighted" }, who).other(&conveyance))?;
    equipment::settle(table, &conveyance)
}

pub(crate) fn put_all_out(table: &mut Table, conveyance: &Who) -> Result<()> {
    let aboard =
        if conveyance.conveyance() == Conveyance::Unspecified { Vec::new() } else { aboard(table, conveyance)? };
    aboard.iter().try_for_each(|who| put_out(table, who))
}

/// Getting in or out is slow, but for a motorcycle or the like.
fn climb(table: &mut Table, who: &Who, conveyance: &Who) -> Result<()> {
    actions::pay(table, who, Deed::Move, is_mount(conveyance) || is_closed(table, conveyance)?, 0)?;
    if tracks::get(table, conveyance, ALTITUDE)?.value > 0 {
        object!(table, who, "OUT_OF_REACH", "{name} is in the air.", name = conveyance.name);
    }
    Ok(())
}

pub(crate) fn board(table: &mut Table, board: &Board) -> Result<()> {
    let who = &lookup::find_own(table, &board.character)?;
    let it = &lookup::find_other(table, who, crate::base::input::required("vehicle", &board.vehicle)?)?;
    if it.conveyance() == Conveyance::Unspecified || who.conveyance() != Conveyance::Unspecified {
        refuse!(FailedPrecondition, "WRONG_TARGET", "{name} cannot carry {who}.", name = it.name, who = who.name);
    }
    // What one is aboard is on one's own record.
    if it.hidden && !who.hidden {
        refuse!(
            FailedPrecondition,
            "WRONG_TARGET",
            "Reveal {name} before {who} gets in.",
            name = it.name,
            who = who.name
        );
    }
    conditions::must_live(table, it)?;
    let (before, old_driver) = (table.part::<Position>(who)?, driver(table, it)?);
    let drives = board.drives.unwrap_or(before.aboard == it.id || old_driver.is_none());
    if before.aboard == it.id && before.drives == drives {
        refuse!(FailedPrecondition, "NO_CHANGE", "{name} is there already.", name = who.name);
    } else if before.aboard == it.id {
        actions::pay(table, who, Deed::Other, false, 0)?;
    } else {
        climb(table, who, it)?;
        if !zones::is_within(table, who, it, Range::Short)? {
            object!(table, who, "OUT_OF_REACH", "{name} is in another zone.", name = it.name);
        }
        if let Some(spot) = journey::left_elsewhere(table, who, it)? {
            object!(
                table,
                who,
                "LEFT_BEHIND",
                "{name} was left in the hex {x}, {y}.",
                name = it.name,
                x = spot.x,
                y = spot.y
            );
        }
        let (taken, seats) =
            (aboard(table, it)?.iter().filter(|it| !it.hidden).count(), traits::value(table, it, PASSENGERS)? + 1);
        if taken as i32 >= seats {
            object!(table, who, "NO_ROOM", "{name} has no room for another.", name = it.name);
        }
        put_out(table, who)?;
        zones::leave_spot(table, who)?;
    }
    if let Some(old) = old_driver.filter(|_| drives) {
        table.change(&old, |position: &mut Position| position.drives = false)?;
    }
    let zone =
        Some(table.part::<Position>(it)?.zone.clone()).filter(|it| !it.is_empty()).unwrap_or(before.zone.clone());
    table.change(it, |position: &mut Position| (position.zone, position.left_at) = (zone.clone(), None))?;
    table.change(who, |at: &mut Position| (at.aboard, at.drives, at.zone) = (it.id.clone(), drives, zone))?;
    let kind = match (is_mount(it), drives) {
        (true, _) => "mounted",
        (_, true) => "took-the-wheel",
        _ => "boarded",
    };
    table.tell(News::about(kind, who).other(it))?;
    equipment::settle(table, it)
}

pub(crate) fn alight(table: &mut Table, alight: &Alight) -> Result<()> {
    let who = &lookup::find_own(table, &alight.character)?;
    let Some(conveyance) = conveyance(table, who)? else {
        refuse!(FailedPrecondition, "NO_CHANGE", "{name} is on foot.", name = who.name);
    };
    climb(table, who, &conveyance)?;
    put_out(table, who)
}

pub(crate) fn must_drive(table: &Table, who: &Who) -> Result<Who> {
    match steered(table, who)?.filter(super::is_vehicle) {
        Some(vehicle) => Ok(vehicle),
        None => refuse!(FailedPrecondition, "NOT_DRIVING", "{name} is not at the wheel of a vehicle.", name = who.name),
    }
}

pub(crate) fn start_engine(table: &mut Table, start: &StartEngine) -> Result<()> {
    let who = &lookup::find_own(table, &start.character)?;
    let vehicle = must_drive(table, who)?;
    if table.part::<Position>(&vehicle)?.running {
        refuse!(FailedPrecondition, "NO_CHANGE", "The engine of {name} is running already.", name = vehicle.name);
    }
    actions::pay(table, who, Deed::Other, false, 0)?;
    driving::must_be_sound(table, who, &vehicle)?;
    table.change(&vehicle, |position: &mut Position| position.running = true)?;
    table.tell(News::about("engine-started", who).other(&vehicle))
}
