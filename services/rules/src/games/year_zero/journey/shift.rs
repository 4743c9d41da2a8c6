//! A shift, from its tasks to the next one's weather.

use ShiftTask::*;

use super::{camp, course, food, hunting, lookout, march, mishaps, plans, setup, state::*, travel};
use crate::games::year_zero::prelude::*;

/// Queues all the stages of a shift.
pub(crate) fn play(ctx: &mut Context, play: &PlayShift) -> Result<()> {
    let journey = ongoing(ctx)?;
    let party = party(ctx)?;
    if play.shift != 0 && play.shift != journey.shift {
        refuse!(Aborted, "SHIFT_OVER", shift = journey.shift);
    }
    if party.is_empty() {
        refuse!(FailedPrecondition, "NOBODY_THERE.nobody-party-left");
    }
    clock::require_time_can_pass(ctx, SHIFT)?;
    conditions::danger::warn_before_passing(ctx, SHIFT)?;

    for who in &party {
        fight::require_not_in_fight(ctx, who)?;
        chase::require_not_in_chase(ctx, who)?;
        plans::drop_if_impossible(ctx, who)?;
        queue_stage(ctx, who, Stage::Task);
    }
    course::require_open_route(ctx)?;

    edit(ctx, |it| it.under_way = true)?;
    edit_leg(ctx, |leg| *leg = Leg { played: Some(*play), left: 1.0, ..Leg::default() })?;
    let stages = [Stage::SetOut, Stage::Muster, Stage::Advance, Stage::Work, Stage::Bedtime];
    stages.into_iter().for_each(|stage| queue_for_party(ctx, new_step(stage)));
    clock::go_on(ctx, SHIFT)?;
    [Stage::Needs, Stage::Close].into_iter().for_each(|stage| queue_for_party(ctx, new_step(stage)));
    Ok(())
}

pub(crate) fn perform_for_all(ctx: &mut Context, step: &JourneyStep) -> Result<()> {
    match step.stage() {
        _ if current(ctx)?.is_none() => Ok(()),
        Stage::SetOut => march::set_out(ctx),
        Stage::Muster => march::muster(ctx),
        Stage::Advance => travel::advance(ctx),
        Stage::Enter => travel::enter(ctx, step.to.unwrap_or_default()),
        Stage::Work => work(ctx),
        Stage::Bedtime => camp::bedtime(ctx),
        Stage::Needs => party(ctx)?.iter().try_for_each(|who| count_needs(ctx, who)),
        Stage::Close => close(ctx),
        _ => Ok(()),
    }
}

pub(crate) fn question(ctx: &Context, who: &Who, step: &JourneyStep) -> Result<Option<Question>> {
    match step.stage() {
        _ if current(ctx)?.is_none() => Ok(None),
        Stage::Task => plans::question(ctx, who),
        Stage::Stragglers => march::ask_about_stragglers(ctx, who),
        Stage::Direction => course::ask_for_direction(ctx, who),
        Stage::Rescue => Ok(march::ask_about_rescue(ctx, who)),
        Stage::Quarry => Ok(hunting::ask_for_quarry(ctx, who, step)),
        Stage::Meal => food::ask_about_raw_food(ctx, who),
        Stage::Sighting => Ok(lookout::question(ctx, who)),
        Stage::LoseGear => camp::ask_for_item(ctx, who, questions::LOST_GEAR),
        Stage::BreakGear => camp::ask_for_item(ctx, who, questions::BROKEN_GEAR),
        _ => Ok(None),
    }
}

/// Performs a traveller's step, with the answer to its question or with the successes that were `rolled` for it.
pub(crate) fn perform(
    ctx: &mut Context,
    who: &Who,
    step: &JourneyStep,
    option: &str,
    rolled: Option<i32>,
) -> Result<()> {
    let has_failed = rolled == Some(0);
    let successes = rolled.unwrap_or(0);
    match step.stage() {
        _ if current(ctx)?.is_none() => Ok(()),
        Stage::Task => plans::answer(ctx, who, option),
        Stage::ForcedMarch | Stage::HardRide if has_failed => march::give_out(ctx, who),
        Stage::Rain if has_failed => march::slow_down_in_rain(ctx, who),
        Stage::Stragglers if option == "leave-behind" => march::leave_stragglers(ctx),
        Stage::Stragglers => march::wait_for_stragglers(ctx),

        Stage::Direction => course::take_direction(ctx, option),
        Stage::NightMarch if has_failed => travel::halt(ctx, Report::public("lost-in-the-night")),
        Stage::Driving if has_failed => mishaps::schedule(ctx, who),
        Stage::Navigation if has_failed => travel::go_astray(ctx, who, step.to.unwrap_or_default()),
        Stage::Navigation => travel::cross_if_open(ctx, step.to.unwrap_or_default()),
        Stage::Swim if has_failed => march::go_under(ctx, who),
        Stage::Rescue => march::rescue(ctx, who, option),

        Stage::Chore => resolve_chore(ctx, who, step, successes),
        Stage::Quarry | Stage::Stalk | Stage::Kill => hunting::perform(ctx, who, step, option, successes),
        Stage::BareGround if has_failed => ctx.tell(Report::about("lay-awake", who)),
        Stage::BareGround => camp::sleep(ctx, who),
        Stage::Meal => food::eat(ctx, who, option),

        Stage::Lookout => lookout::resolve_roll(ctx, who, successes),
        Stage::Sighting => lookout::answer(ctx, option),
        Stage::SaveGear if has_failed => {
            queue_stage(ctx, who, Stage::LoseGear);
            Ok(())
        }
        Stage::LoseGear => camp::lose_item(ctx, who, option),
        Stage::BreakGear => gear::by_id(ctx, who, option)?.map_or(Ok(()), |item| equipment::ruin(ctx, who, &item)),
        _ => Ok(()),
    }
}

/// Begins the tasks that are not about moving. Those who do the same kind of work are one crew, but cooks work alone.
fn work(ctx: &mut Context) -> Result<()> {
    begin_chore(ctx, &doing(ctx, &[MakeCamp, MakeColdCamp])?, SURVIVAL)?;
    doing(ctx, &[Cook])?.chunks(1).try_for_each(|cook| begin_chore(ctx, cook, SURVIVAL))?;
    begin_chore(ctx, &doing(ctx, &[Forage, FindWater])?, SURVIVAL)?;
    begin_chore(ctx, &doing(ctx, &[Hunt, Trap])?, SURVIVAL)?;
    begin_chore(ctx, &doing(ctx, &[Fish])?, SURVIVAL)?;
    begin_chore(ctx, &doing(ctx, &[Repair])?, CRAFTING)?;

    doing(ctx, &[Explore])?.iter().try_for_each(|who| ctx.tell(Report::about("explored", who)))?;
    doing(ctx, &[Gather])?.iter().try_for_each(|who| ctx.tell(Report::about("gathered", who)))
}

/// The one of a crew who is best at the skill rolls for their own task, and the others help.
fn begin_chore(ctx: &mut Context, crew: &[Who], skill: TraitKey) -> Result<()> {
    let Some(who) = &best_at(ctx, crew, skill) else { return Ok(()) };
    let task = traveller(&ongoing(ctx)?, who).and_then(|it| it.tasks().next()).unwrap_or_default();
    let step = JourneyStep { task: task.into(), ..new_step(Stage::Chore) };
    let roll = match task {
        MakeCamp | MakeColdCamp => Some(camp::begin(ctx, who, step)?),
        Repair => mishaps::begin_repair(ctx, who, step)?,
        Cook => food::begin_cooking(ctx, who, step)?,
        _ => Some(food::begin_search(ctx, who, step)?),
    };

    let Some(mut roll) = roll else { return Ok(()) };
    add_reason(ctx, &mut roll, "help", (crew.len() - 1).min(help::MAX_HELPERS) as i32);
    attempt::begin(ctx, who, roll)
}

fn resolve_chore(ctx: &mut Context, who: &Who, step: &JourneyStep, successes: i32) -> Result<()> {
    match step.task() {
        MakeCamp | MakeColdCamp if successes > 0 => ctx.tell(Report::dice("camp-sheltered", None)),
        MakeCamp | MakeColdCamp => camp::roll_mishap(ctx),
        Repair if successes > 0 => mishaps::clear_road(ctx),
        Repair => Ok(()),
        Cook => food::cook(ctx, who, successes),
        _ if successes == 0 => ctx.tell(Report::about("nothing-found", who)),
        Forage => food::bring_in(ctx, who, "plants", food::RAW_PLANTS, successes),
        FindWater => food::bring_in(ctx, who, "water", food::WATER, successes),
        Fish => food::bring_in(ctx, who, "fish", food::RAW_MEAT, successes),
        _ => hunting::track(ctx, who, step, successes),
    }
}

/// Counts one more shift without sleep and without food. After a day, the one is sleep deprivation and the other calls
/// for a meal.
fn count_needs(ctx: &mut Context, who: &Who) -> Result<()> {
    let has_slept = leg(ctx)?.slept.contains(&who.id);
    edit_traveller(ctx, who, |it| {
        it.awake = if has_slept { 0 } else { (it.awake + 1).min(999) };
        it.unfed = (it.unfed + 1).min(999);
        it.restless = (it.restless - 1).max(0);
    })?;

    let own = traveller(&ongoing(ctx)?, who).cloned().unwrap_or_default();
    if own.awake >= SHIFTS_IN_A_DAY * traits::value(ctx, who, DAYS_BETWEEN_SLEEP)? {
        privation::deprive_of_sleep(ctx, who)?;
    }
    if own.unfed >= SHIFTS_IN_A_DAY || conditions::has(ctx, who, STARVING)? {
        queue_stage(ctx, who, Stage::Meal);
    }
    Ok(())
}

/// Heavy rain lasts one shift. Otherwise a 1 makes the weather worse, and a 6 clears it.
fn next_weather(ctx: &mut Context) -> Result<Weather> {
    Ok(match ongoing(ctx)?.weather() {
        Weather::HeavyRain => Weather::Cloudy,
        same if leg(ctx)?.played.is_some_and(|it| it.keep_weather) => same,
        same => match (plain_dice::total(ctx, None, "weather", "1d6")?, same) {
            (1, Weather::Cloudy) => Weather::HeavyRain,
            (1, _) => Weather::Cloudy,
            (6, _) => Weather::Fair,
            _ => same,
        },
    })
}

/// Ends the shift: the dead leave the party, and all tasks are cleared.
fn close(ctx: &mut Context) -> Result<()> {
    let weather = next_weather(ctx)?;
    let living = party(ctx)?;
    let lookout = doing(ctx, &[KeepWatch])?.first().map(|who| who.id.clone()).unwrap_or_default();

    edit(ctx, |it| {
        it.shift = (it.shift + 1).min(29_999);
        it.set_weather(weather);
        it.lookout = lookout;
        it.under_way = false;
        it.delay = 0;
        it.travellers.retain(|traveller| living.iter().any(|who| who.id == traveller.character));
        it.travellers.iter_mut().for_each(|traveller| traveller.tasks.clear());
        it.camp.iter_mut().for_each(|camp| camp.chilled = false);
    })?;
    ctx.records.remove(LEG);
    setup::announce_shift(ctx)
}
