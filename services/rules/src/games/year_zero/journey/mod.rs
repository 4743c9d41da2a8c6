//! Journeys: a party on the travel map, shift by shift. This file has what the other chapters ask about one.

pub(crate) mod camp;
pub(crate) mod course;
mod food;
pub(crate) mod hexes;
pub(crate) mod hunting;
pub(crate) mod lookout;
mod march;
pub(crate) mod mishaps;
pub(crate) mod plans;
pub(crate) mod setup;
pub(crate) mod shift;
mod state;
mod travel;

pub(crate) use self::state::edit_traveller;
use self::state::*;
use crate::games::year_zero::prelude::*;

pub(crate) fn require_no_shift_under_way(ctx: &Context) -> Result<()> {
    if current(ctx)?.is_some_and(|it| it.under_way) {
        refuse!(FailedPrecondition, "SHIFT_UNDER_WAY");
    }
    Ok(())
}

pub(crate) fn includes(ctx: &Context, who: &Who) -> Result<bool> {
    Ok(journey_of(ctx, who)?.is_some())
}

/// Where a vehicle or a mount was left, if that is not where a traveller is.
pub(crate) fn left_elsewhere(ctx: &Context, who: &Who, conveyance: &Who) -> Result<Option<Spot>> {
    let Some(journey) = journey_of(ctx, who)? else { return Ok(None) };
    Ok(ctx.part::<Position>(conveyance)?.left_at.filter(|spot| Some(*spot) != journey.at))
}

/// How far the weather lets a character see.
pub(crate) fn visibility(ctx: &Context, who: &Who) -> Result<Range> {
    Ok(journey_of(ctx, who)?.map_or(Range::Extreme, |it| it.visibility()))
}

pub(crate) fn is_in_rain(ctx: &Context, who: &Who) -> Result<bool> {
    Ok(journey_of(ctx, who)?.is_some_and(|it| it.weather() == Weather::HeavyRain))
}

/// Takes a character out of the party.
pub(crate) fn leave_behind(ctx: &mut Context, who: &Who) -> Result<()> {
    if ctx.records.has(JOURNEY) { edit(ctx, |it| it.travellers.retain(|it| it.character != who.id)) } else { Ok(()) }
}

/// Takes the id of the last shift's lookout off the journey, if they have left the party and been hidden since.
pub(crate) fn forget_hidden_lookout(ctx: &mut Context) -> Result<()> {
    let Some(journey) = current(ctx)? else { return Ok(()) };
    ctx.rely_on(JOURNEY);
    let is_hidden = ctx.by_id(&journey.lookout)?.is_some_and(|who| who.hidden);
    if is_hidden { edit(ctx, |journey| journey.lookout.clear()) } else { Ok(()) }
}

/// Works out the day, the time of day and the visibility, and the tasks that are open to each traveller.
pub(crate) fn refresh(ctx: &mut Context) -> Result<()> {
    let Some(mut journey) = current(ctx)? else { return Ok(()) };
    let shifts = ((f64::from(clock::now(ctx)?) + journey.offset) / f64::from(SHIFT)).clamp(0.0, 100_000.0) as i32;
    let day = shifts / SHIFTS_IN_A_DAY + 1;
    if journey.day != day {
        journey.ridden.clear();
        journey.travellers.iter_mut().for_each(|it| it.marched = 0);
    }
    (journey.day, journey.time_of_day) = (day, shifts % SHIFTS_IN_A_DAY + 1);

    let is_dark = journey.time_of_day() >= TimeOfDay::Evening;
    journey.set_visibility(match (journey.weather(), is_dark) {
        (Weather::HeavyRain, true) => Range::Short,
        (Weather::Cloudy, true) => Range::Medium,
        (Weather::HeavyRain, _) | (_, true) => Range::Long,
        _ => Range::Extreme,
    });
    ctx.records.put(JOURNEY, journey, Audience::everyone());

    // An NPC's open tasks are left out, since they would give away what the NPC carries.
    for who in party(ctx)?.iter().filter(|who| !who.npc) {
        let open = plans::open_tasks(ctx, who)?.into_iter().map(i32::from).collect();
        edit_traveller(ctx, who, |it| it.open_tasks = open)?;
    }
    Ok(())
}
