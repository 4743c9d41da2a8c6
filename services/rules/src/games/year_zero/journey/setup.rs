//! The GM's verbs that start, change and end a journey.

use super::{camp, course, hexes, state::*, travel};
use crate::games::year_zero::prelude::*;

const MAX_TRAVELLERS: usize = 50;

/// Makes or resizes the travel map. The party's hex must stay on it.
pub(crate) fn set_map(ctx: &mut Context, set: &SetTravelMap) -> Result<()> {
    hexes::set_map(ctx, set)?;
    let Some(at) = current(ctx)?.and_then(|it| it.at) else { return Ok(()) };
    hexes::find(ctx, at).and_then(|_| hexes::discover(ctx, at))
}

pub(crate) fn start(ctx: &mut Context, setup: &JourneySetup) -> Result<()> {
    if ctx.records.has(JOURNEY) {
        refuse!(FailedPrecondition, "JOURNEY_UNDER_WAY");
    }
    if setup.at.is_none() {
        refuse!(InvalidArgument, "MISSING_FIELD.give-value-field", field = Words::field("at"));
    }
    let party = lookup::named_or(ctx, &setup.characters, |who| Ok(!who.npc && !who.hidden && !ctx.is_dead(who)?))?;

    let none = Some(0);
    let provisions = Provisions { rations: none, raw_plants: none, raw_meat: none, drinking_water: none, fuel: none };
    let journey = Journey {
        shift: 1,
        day: 1,
        weather: Weather::Fair.into(),
        climate: Climate::Mild.into(),
        provisions: Some(provisions),
        offset: -f64::from(clock::now(ctx)?),
        ..Journey::default()
    };
    apply(ctx, journey, &JourneySetup { characters: ids_of(&party), ..setup.clone() }, "journey-started")
}

pub(crate) fn update(ctx: &mut Context, setup: &JourneySetup) -> Result<()> {
    apply(ctx, ongoing(ctx)?, setup, "journey-updated")
}

pub(crate) fn end(ctx: &mut Context) -> Result<()> {
    ongoing(ctx)?;
    [JOURNEY, SECRETS].into_iter().for_each(|id| ctx.records.remove(id));
    prompts::touch_waiting(ctx)?;
    ctx.tell(Report::public("journey-ended"))
}

/// Writes all that the setup gives into the journey, and tells the table in an event of this kind.
fn apply(ctx: &mut Context, mut journey: Journey, setup: &JourneySetup, kind: &str) -> Result<()> {
    if !setup.characters.is_empty() {
        input::at_most(Phrase("yz-travellers"), setup.characters.len(), MAX_TRAVELLERS)?;
        let named = lookup::find_all(ctx, &setup.characters)?;
        journey.travellers = named.iter().map(|who| admit(ctx, &journey, who)).collect::<Result<_>>()?;
    }
    set_time_and_weather(ctx, &mut journey, setup)?;
    set_provisions(journey.provisions.get_or_insert_default(), setup.provisions.unwrap_or_default())?;
    let moves_to = setup.at.filter(|at| Some(*at) != journey.at).map(|at| hexes::find(ctx, at)).transpose()?;

    ctx.records.put(JOURNEY, journey, Audience::everyone());
    ctx.tell(Report::public(kind))?;
    if let Some(hex) = moves_to {
        course::require_passable_for_vehicles(ctx, &hex)?;
        camp::leave(ctx)?;
        travel::arrive(ctx, &hex)?;
    }
    announce_shift(ctx)
}

/// A character as a traveller. One who is of the party already keeps their counts.
fn admit(ctx: &mut Context, journey: &Journey, who: &Who) -> Result<Traveller> {
    conditions::require_alive(ctx, who)?;
    ctx.rely_on_character(who);
    if who.hidden || vehicles::is_conveyance(who) {
        refuse!(FailedPrecondition, "WRONG_TARGET.hidden-vehicle-mount", name = who.name);
    }
    Ok(traveller(journey, who).cloned().unwrap_or(Traveller { character: who.id.clone(), ..Traveller::default() }))
}

fn set_time_and_weather(ctx: &Context, journey: &mut Journey, setup: &JourneySetup) -> Result<()> {
    if input::known::<TimeOfDay>("timeOfDay", setup.time_of_day)? != TimeOfDay::Unspecified {
        let earlier_days = f64::from(journey.day - 1) * f64::from(DAY);
        journey.offset =
            earlier_days + f64::from(setup.time_of_day - 1) * f64::from(SHIFT) - f64::from(clock::now(ctx)?);
    }
    if input::known::<Weather>("weather", setup.weather)? != Weather::Unspecified {
        journey.weather = setup.weather;
    }
    if input::known::<Climate>("climate", setup.climate)? != Climate::Unspecified {
        journey.climate = setup.climate;
    }
    Ok(())
}

fn set_provisions(own: &mut Provisions, given: Provisions) -> Result<()> {
    let checked = |field, count: Option<i32>| count.map(|count| input::within(field, count, AMOUNT)).transpose();
    own.rations = checked("rations", given.rations)?.or(own.rations);
    own.raw_plants = checked("rawPlants", given.raw_plants)?.or(own.raw_plants);
    own.raw_meat = checked("rawMeat", given.raw_meat)?.or(own.raw_meat);
    own.drinking_water = checked("drinkingWater", given.drinking_water)?.or(own.drinking_water);
    own.fuel = checked("fuel", given.fuel)?.or(own.fuel);
    Ok(())
}

/// Brings the journey up to date, and tells the table the day, the time and the weather of the shift to come.
pub(super) fn announce_shift(ctx: &mut Context) -> Result<()> {
    journey::refresh(ctx)?;

    let journey = ongoing(ctx)?;
    let narrator = ctx.narrator();
    let time = narration::key(journey.time_of_day());
    let weather = narration::key(journey.weather());
    let report = Report::public("shift-began").number("day", journey.day).word("time", &time).word("weather", &weather);
    ctx.tell(report.fill("when", narrator.label("time", &time)).fill("sky", narrator.label("weather", &weather)))
}
