//! Journeys: a party on the travel map, shift by shift.

pub(crate) mod camp;
pub(crate) mod food;
pub(crate) mod hexes;
pub(crate) mod lookout;
pub(crate) mod march;
pub(crate) mod mishaps;
pub(crate) mod plans;
pub(crate) mod shift;
pub(crate) mod travel;

pub(crate) use camp::is_kept_warm;
use dreadtable_proto::steps::{JourneyStage, JourneyStep, Leg};

use crate::games::year_zero::prelude::*;

pub(crate) use shift::{perform, perform_for_all, question};

const JOURNEY: &str = "journey";
const SECRETS: &str = "journey-secrets";
const LEG: &str = "journey-leg";
const MAX_TRAVELLERS: usize = 50;

/// Wraps a verb's handler, so that it is refused while a shift waits for answers.
pub(crate) fn between_shifts<T>(
    handler: impl FnOnce(&mut Context, &T) -> Result<()>,
) -> impl FnOnce(&mut Context, &T) -> Result<()> {
    |ctx, data| {
        if current(ctx)?.is_some_and(|it| it.under_way) {
            refuse!(FailedPrecondition, "SHIFT_UNDER_WAY");
        }
        handler(ctx, data)
    }
}

pub(crate) fn set_map(ctx: &mut Context, set: &SetTravelMap) -> Result<()> {
    hexes::set_map(ctx, set)?;
    let Some(at) = current(ctx)?.and_then(|it| it.at) else { return Ok(()) };
    hexes::find(ctx, at).and_then(|_| hexes::discover(ctx, at))
}

pub(crate) fn update(ctx: &mut Context, setup: &JourneySetup) -> Result<()> {
    set_up(ctx, ongoing(ctx)?, setup, "journey-updated")
}

pub(crate) fn end(ctx: &mut Context) -> Result<()> {
    ongoing(ctx)?;
    [JOURNEY, SECRETS].into_iter().for_each(|id| ctx.records.remove(id));
    prompts::touch_waiting(ctx)?;
    ctx.tell(Report::public("journey-ended"))
}

fn current(ctx: &Context) -> Result<Option<Journey>> {
    Ok(ctx.records.get::<Journey>(JOURNEY)?.map(|it| Journey::clone(&it)))
}

fn ongoing(ctx: &Context) -> Result<Journey> {
    current(ctx)?.ok_or_else(|| refusal!(FailedPrecondition, "NO_JOURNEY"))
}

fn edit<T>(ctx: &mut Context, change: impl FnOnce(&mut Journey) -> T) -> Result<T> {
    let mut journey = ongoing(ctx)?;
    let result = change(&mut journey);
    ctx.records.put(JOURNEY, journey, Audience::everyone());
    Ok(result)
}

fn secrets(ctx: &Context) -> Result<JourneySecrets> {
    Ok(ctx.records.get::<JourneySecrets>(SECRETS)?.map(|it| JourneySecrets::clone(&it)).unwrap_or_default())
}

fn edit_secrets(ctx: &mut Context, change: impl FnOnce(&mut JourneySecrets)) -> Result<()> {
    let mut secrets = secrets(ctx)?;
    change(&mut secrets);
    ctx.records.put(SECRETS, secrets, Audience::gm());
    Ok(())
}

fn leg(ctx: &Context) -> Result<Leg> {
    Ok(ctx.records.get::<Leg>(LEG)?.map(|it| Leg::clone(&it)).unwrap_or_default())
}

fn edit_leg(ctx: &mut Context, change: impl FnOnce(&mut Leg)) -> Result<()> {
    let mut leg = leg(ctx)?;
    change(&mut leg);
    ctx.records.put(LEG, leg, Audience::nobody());
    Ok(())
}

fn traveller<'j>(journey: &'j Journey, who: &Who) -> Option<&'j Traveller> {
    journey.travellers.iter().find(|it| it.character == who.id)
}

/// Does nothing for one who is not on a journey.
pub(crate) fn edit_traveller(ctx: &mut Context, who: &Who, change: impl FnOnce(&mut Traveller)) -> Result<()> {
    if !includes(ctx, who)? {
        return Ok(());
    }
    edit(ctx, |journey| _ = journey.travellers.iter_mut().find(|it| it.character == who.id).map(change))
}

pub(crate) fn leave_behind(ctx: &mut Context, who: &Who) -> Result<()> {
    if ctx.records.has(JOURNEY) { edit(ctx, |it| it.travellers.retain(|it| it.character != who.id)) } else { Ok(()) }
}

/// The last shift's lookout may have left the party and been hidden since.
pub(crate) fn forget_hidden_lookout(ctx: &mut Context) -> Result<()> {
    let Some(journey) = current(ctx)? else { return Ok(()) };
    ctx.rely_on(JOURNEY);
    if ctx.by_id(&journey.lookout)?.is_some_and(|who| who.hidden) {
        edit(ctx, |journey| journey.lookout.clear())?;
    }
    Ok(())
}

fn has_task(journey: &Journey, who: &Who, tasks: &[ShiftTask]) -> bool {
    traveller(journey, who).is_some_and(|it| it.tasks().any(|task| tasks.contains(&task)))
}

/// The living travellers.
fn party(ctx: &Context) -> Result<Vec<Who>> {
    let mut party = Vec::new();
    for traveller in ongoing(ctx)?.travellers {
        party.extend(ctx.by_id(&traveller.character)?.filter(|who| !ctx.is_dead(who).unwrap_or(true)));
    }
    Ok(party)
}

/// Those who have one of some tasks.
fn doing(ctx: &Context, tasks: &[ShiftTask]) -> Result<Vec<Who>> {
    let journey = ongoing(ctx)?;
    Ok(party(ctx)?.into_iter().filter(|who| has_task(&journey, who, tasks)).collect())
}

/// Of some travellers, the first with the most dice for a skill.
fn best(ctx: &Context, among: &[Who], skill: &str) -> Option<Who> {
    let attribute = super::creation::sheet::attribute_of(skill).unwrap_or_default();
    let dice =
        |who: &Who| traits::value(ctx, who, attribute).unwrap_or(0) + traits::value(ctx, who, skill).unwrap_or(0);
    among.iter().filter(|who| conditions::can_act(ctx, who).unwrap_or(false)).min_by_key(|who| -dice(who)).cloned()
}

fn here(ctx: &Context) -> Result<Hex> {
    hexes::find(ctx, ongoing(ctx)?.at.unwrap_or_default())
}

fn stage(stage: JourneyStage) -> JourneyStep {
    JourneyStep { stage: stage.into(), ..JourneyStep::default() }
}

fn then(ctx: &mut Context, who: &Who, step: JourneyStep) {
    super::then(ctx, who, Task::Journey(step));
}

fn then_for_all(ctx: &mut Context, step: JourneyStep) {
    super::then_for_all(ctx, Task::Journey(step));
}

/// A roll after which a step goes on with its successes.
fn roll(skill: &str, step: JourneyStep) -> Attempt {
    attempt::of(skill, Some(Purpose::Journey(step)))
}

pub(crate) fn includes(ctx: &Context, who: &Who) -> Result<bool> {
    Ok(current(ctx)?.is_some_and(|it| traveller(&it, who).is_some()))
}

/// Where a vehicle or a mount stands, if a traveller is not there.
pub(crate) fn left_elsewhere(ctx: &Context, who: &Who, conveyance: &Who) -> Result<Option<Spot>> {
    let Some(journey) = current(ctx)?.filter(|it| traveller(it, who).is_some()) else { return Ok(None) };
    Ok(ctx.part::<Position>(conveyance)?.left_at.filter(|spot| Some(*spot) != journey.at))
}

/// How far the weather lets a character see.
pub(crate) fn visibility(ctx: &Context, who: &Who) -> Result<Range> {
    Ok(current(ctx)?.filter(|it| traveller(it, who).is_some()).map_or(Range::Extreme, |it| it.visibility()))
}

pub(crate) fn is_in_rain(ctx: &Context, who: &Who) -> Result<bool> {
    Ok(current(ctx)?.is_some_and(|it| it.weather() == Weather::HeavyRain && traveller(&it, who).is_some()))
}

pub(crate) fn start(ctx: &mut Context, setup: &JourneySetup) -> Result<()> {
    if ctx.records.has(JOURNEY) {
        refuse!(FailedPrecondition, "JOURNEY_UNDER_WAY");
    }
    if setup.at.is_none() {
        refuse!(InvalidArgument, "MISSING_FIELD.give-value-field", field = "at");
    }
    let party = lookup::named_or(ctx, &setup.characters, |who| Ok(!who.npc && !who.hidden && !ctx.is_dead(who)?))?;
    let none = Some(0);
    let journey = Journey {
        shift: 1,
        day: 1,
        weather: Weather::Fair.into(),
        climate: Climate::Mild.into(),
        provisions: Some(Provisions {
            rations: none,
            raw_plants: none,
            raw_meat: none,
            drinking_water: none,
            fuel: none,
        }),
        offset: -f64::from(clock::now(ctx)?),
        ..Journey::default()
    };
    let characters = party.iter().map(|who| who.id.clone()).collect();
    set_up(ctx, journey, &JourneySetup { characters, ..setup.clone() }, "journey-started")
}

fn set_up(ctx: &mut Context, mut journey: Journey, setup: &JourneySetup, kind: &str) -> Result<()> {
    if !setup.characters.is_empty() {
        input::at_most("travellers", setup.characters.len(), MAX_TRAVELLERS)?;
        let mut travellers = Vec::new();
        for who in lookup::find_all(ctx, &setup.characters)? {
            conditions::require_alive(ctx, &who)?;
            ctx.rely_on_character(&who);
            if who.hidden || who.conveyance() != Conveyance::Unspecified {
                refuse!(FailedPrecondition, "WRONG_TARGET.hidden-vehicle-mount", name = who.name);
            }
            let new = Traveller { character: who.id.clone(), ..Traveller::default() };
            travellers.push(traveller(&journey, &who).cloned().unwrap_or(new));
        }
        journey.travellers = travellers;
    }
    if input::known::<TimeOfDay>("timeOfDay", setup.time_of_day)? != TimeOfDay::Unspecified {
        let since_day_1 =
            f64::from(journey.day - 1) * f64::from(DAY) + f64::from(setup.time_of_day - 1) * f64::from(SHIFT);
        journey.offset = since_day_1 - f64::from(clock::now(ctx)?);
    }
    if input::known::<Weather>("weather", setup.weather)? != Weather::Unspecified {
        journey.weather = setup.weather;
    }
    if input::known::<Climate>("climate", setup.climate)? != Climate::Unspecified {
        journey.climate = setup.climate;
    }
    let given = setup.provisions.unwrap_or_default();
    let own = journey.provisions.get_or_insert_default();
    for (field, given, own) in [
        ("rations", given.rations, &mut own.rations),
        ("rawPlants", given.raw_plants, &mut own.raw_plants),
        ("rawMeat", given.raw_meat, &mut own.raw_meat),
        ("drinkingWater", given.drinking_water, &mut own.drinking_water),
        ("fuel", given.fuel, &mut own.fuel),
    ] {
        *own = given.map(|count| input::within(field, count, AMOUNT)).transpose()?.or(*own);
    }
    let moves_to = setup.at.filter(|at| Some(*at) != journey.at).map(|at| hexes::find(ctx, at)).transpose()?;
    ctx.records.put(JOURNEY, journey, Audience::everyone());
    ctx.tell(Report::public(kind))?;
    if let Some(hex) = moves_to {
        travel::require_passable_for_vehicles(ctx, &hex)?;
        camp::strike(ctx)?;
        travel::arrive(ctx, &hex)?;
    }
    refresh(ctx)?;
    announce(ctx)
}

fn announce(ctx: &mut Context) -> Result<()> {
    let journey = ongoing(ctx)?;
    let narrator = ctx.narrator();
    let time = narration::key(journey.time_of_day());
    let weather = narration::key(journey.weather());
    let report = Report::public("shift-began").number("day", journey.day).word("time", &time).word("weather", &weather);
    ctx.tell(report.fill("when", narrator.label("time", &time)).fill("sky", narrator.label("weather", &weather)))
}

/// Works out what follows from the clock, the weather and the travellers.
pub(crate) fn refresh(ctx: &mut Context) -> Result<()> {
    let Some(mut journey) = current(ctx)? else { return Ok(()) };
    let shifts = ((f64::from(clock::now(ctx)?) + journey.offset) / f64::from(SHIFT)).clamp(0.0, 100_000.0) as i32;
    if journey.day != shifts / 4 + 1 {
        journey.ridden.clear();
        journey.travellers.iter_mut().for_each(|it| it.marched = 0);
    }
    (journey.day, journey.time_of_day) = (shifts / 4 + 1, shifts % 4 + 1);
    journey.set_visibility(match (journey.weather(), journey.time_of_day() >= TimeOfDay::Evening) {
        (Weather::HeavyRain, true) => Range::Short,
        (Weather::Cloudy, true) => Range::Medium,
        (Weather::HeavyRain, _) | (_, true) => Range::Long,
        _ => Range::Extreme,
    });
    ctx.records.put(JOURNEY, journey, Audience::everyone());
    // What an NPC could do would tell what they carry.
    for who in party(ctx)?.iter().filter(|who| !who.npc) {
        let open = plans::open_tasks(ctx, who)?.into_iter().map(i32::from).collect();
        edit_traveller(ctx, who, |it| it.open_tasks = open)?;
    }
    Ok(())
}

/// The vehicles that the travellers are in.
fn fleet(ctx: &Context) -> Result<Vec<Who>> {
    let mut fleet = Vec::new();
    for who in party(ctx)? {
        fleet.extend(
            vehicles::riders::conveyance(ctx, &who)?.filter(|it| vehicles::is_vehicle(it) && !fleet.contains(it)),
        );
    }
    Ok(fleet)
}
