//! A shift from its tasks to the next one's weather.

use JourneyStage as Stage;
use ShiftTask::{
    Cook, Explore, FindWater, Fish, Forage, Gather, Hunt, KeepWatch, MakeCamp, MakeColdCamp, Repair, Trap,
};
use dreadtable_proto::{
    Result, refuse,
    steps::{JourneyStage, JourneyStep, Leg},
    v1::*,
};

use super::{
    best, camp, current, doing, edit, edit_leg, edit_traveller, food, leg, lookout, march, mishaps, ongoing, party,
    plans, stage, then, then_for_all, travel, traveller,
};
use crate::{
    common::{clock, conditions, fight, traits},
    engine::{context::Table, events::News, parts::Who, prompts::Question},
    games::year_zero::{
        SHIFT, chase,
        checks::{attempt, throws},
        creation::sheet,
        hazards::privation,
    },
};

const SHIFTS_IN_A_DAY: i32 = 4;

pub(crate) fn play(table: &mut Table, play: &PlayShift) -> Result<()> {
    let (journey, party) = (ongoing(table)?, party(table)?);
    if play.shift != 0 && play.shift != journey.shift {
        refuse!(Aborted, "SHIFT_OVER", "The shift to come is number {shift}.", shift = journey.shift);
    }
    if party.is_empty() {
        refuse!(FailedPrecondition, "NOBODY_THERE", "Nobody of the party is left.");
    }
    clock::must_be_free(table, SHIFT)?;
    for who in &party {
        fight::must_spare(table, who)?;
        chase::must_spare(table, who)?;
        plans::review(table, who)?;
        then(table, who, stage(Stage::Task));
    }
    travel::must_have_a_way(table)?;
    edit(table, |it| it.under_way = true)?;
    edit_leg(table, |leg| *leg = Leg { played: Some(*play), left: 1.0, ..Leg::default() })?;
    let stages = [Stage::SetOut, Stage::Muster, Stage::Advance, Stage::Work, Stage::Bedtime];
    stages.into_iter().for_each(|it| then_for_all(table, stage(it)));
    clock::go_on(table, SHIFT)?;
    [Stage::Needs, Stage::Close].into_iter().for_each(|it| then_for_all(table, stage(it)));
    Ok(())
}

pub(crate) fn perform_for_all(table: &mut Table, step: &JourneyStep) -> Result<()> {
    match step.stage() {
        _ if current(table)?.is_none() => Ok(()),
        Stage::SetOut => march::set_out(table),
        Stage::Muster => march::muster(table),
        Stage::Advance => travel::advance(table),
        Stage::Enter => travel::enter(table, step.to.unwrap_or_default()),
        Stage::Work => work(table),
        Stage::Bedtime => camp::bedtime(table),
        Stage::Needs => needs(table),
        Stage::Close => close(table),
        _ => Ok(()),
    }
}

pub(crate) fn question(table: &Table, who: &Who, step: &JourneyStep) -> Result<Option<Question>> {
    match step.stage() {
        _ if current(table)?.is_none() => Ok(None),
        Stage::Task => plans::question(table, who),
        Stage::Stragglers => march::ask_about_stragglers(table, who),
        Stage::Direction => travel::ask_the_way(table, who),
        Stage::Rescue => Ok(march::ask_about_rescue(table, who)),
        Stage::Quarry => Ok(food::ask_for_quarry(table, who, step)),
        Stage::Meal => food::ask_about_raw_food(table, who),
        Stage::Sighting => Ok(lookout::question(table, who)),
        Stage::LoseGear | Stage::BreakGear => camp::ask_for_item(table, who, step.stage()),
        _ => Ok(None),
    }
}

pub(crate) fn perform(
    table: &mut Table,
    who: &Who,
    step: &JourneyStep,
    option: &str,
    successes: Option<i32>,
) -> Result<()> {
    let (has_failed, successes) = (successes == Some(0), successes.unwrap_or(0));
    match step.stage() {
        _ if current(table)?.is_none() => Ok(()),
        Stage::Task => plans::answer(table, who, option),
        Stage::ForcedMarch | Stage::Rain | Stage::HardRide if has_failed => march::falter(table, who, step.stage()),
        Stage::Stragglers => march::deal_with_stragglers(table, option),
        Stage::Direction => travel::take_direction(table, option),
        Stage::NightMarch if has_failed => travel::halt(table, News::public("lost-in-the-night")),
        Stage::Driving if has_failed => mishaps::foresee(table, who),
        Stage::Navigation => travel::navigate(table, who, step.to.unwrap_or_default(), !has_failed),
        Stage::Swim if has_failed => march::go_under(table, who),
        Stage::Rescue => march::rescue(table, who, option),
        Stage::Chore => match step.task() {
            MakeCamp | MakeColdCamp => camp::pitch(table, !has_failed),
            Repair if !has_failed => mishaps::clear_road(table),
            Repair => Ok(()),
            _ => food::read(table, who, step, successes),
        },
        Stage::Quarry | Stage::Stalk | Stage::Kill => food::hunt(table, who, step, option, successes),
        Stage::BareGround => camp::lie_down(table, who, !has_failed),
        Stage::Meal => food::eat(table, who, option),
        Stage::Lookout | Stage::Sighting => lookout::perform(table, who, option, successes),
        Stage::SaveGear | Stage::LoseGear | Stage::BreakGear => {
            camp::perform(table, who, step.stage(), option, has_failed)
        }
        _ => Ok(()),
    }
}

/// Of those who share a task, the ablest rolls and the others help.
fn work(table: &mut Table) -> Result<()> {
    let kinds: [&[ShiftTask]; 6] =
        [&[MakeCamp, MakeColdCamp], &[Cook], &[Forage, FindWater], &[Hunt, Trap], &[Fish], &[Repair]];
    for tasks in kinds {
        let (journey, workers) = (ongoing(table)?, doing(table, tasks)?);
        let crews = if tasks == [Cook] { workers.chunks(1).collect() } else { vec![&workers[..]] };
        for crew in crews {
            let Some(who) = &best(table, crew, if tasks == [Repair] { "crafting" } else { "survival" }) else {
                continue;
            };
            let task = traveller(&journey, who).and_then(|it| it.tasks().next()).unwrap_or_default();
            let step = JourneyStep { task: task.into(), ..stage(Stage::Chore) };
            let roll = match task {
                MakeCamp | MakeColdCamp => camp::begin(table, who, step).map(Some),
                Repair => mishaps::repair(table, who, step),
                _ => food::begin(table, who, step),
            };
            let Some(mut roll) = roll? else { continue };
            attempt::modify(table, &mut roll, "reason", "help", (crew.len() - 1).min(attempt::MAX_HELPERS) as i32);
            attempt::begin(table, who, roll)?;
        }
    }
    for (task, kind) in [(Explore, "explored"), (Gather, "gathered")] {
        doing(table, &[task])?.iter().try_for_each(|who| table.tell(News::about(kind, who)))?;
    }
    Ok(())
}

fn needs(table: &mut Table) -> Result<()> {
    let slept = leg(table)?.slept;
    for who in &party(table)? {
        edit_traveller(table, who, |it| {
            it.awake = if slept.contains(&who.id) { 0 } else { (it.awake + 1).min(999) };
            (it.unfed, it.restless) = ((it.unfed + 1).min(999), (it.restless - 1).max(0));
        })?;
        let own = traveller(&ongoing(table)?, who).cloned().unwrap_or_default();
        if own.awake >= SHIFTS_IN_A_DAY * traits::value(table, who, sheet::SLEEP)? {
            privation::wear_out(table, who)?;
        }
        if own.unfed >= SHIFTS_IN_A_DAY || conditions::has(table, who, privation::STARVING)? {
            then(table, who, stage(Stage::Meal));
        }
    }
    Ok(())
}

fn close(table: &mut Table) -> Result<()> {
    let weather = match ongoing(table)?.weather() {
        Weather::HeavyRain => Weather::Cloudy,
        same if leg(table)?.played.is_some_and(|it| it.keep_weather) => same,
        same => match (throws::total(table, None, "weather", "1d6")?, same) {
            (1, Weather::Cloudy) => Weather::HeavyRain,
            (1, _) => Weather::Cloudy,
            (6, _) => Weather::Fair,
            _ => same,
        },
    };
    let living = party(table)?;
    let lookout = doing(table, &[KeepWatch])?.first().map(|who| who.id.clone()).unwrap_or_default();
    edit(table, |it| {
        (it.shift, it.weather, it.lookout) = ((it.shift + 1).min(29_999), weather.into(), lookout);
        (it.under_way, it.delay) = (false, 0);
        it.travellers.retain(|traveller| living.iter().any(|who| who.id == traveller.character));
        it.travellers.iter_mut().for_each(|traveller| traveller.tasks.clear());
        it.camp.iter_mut().for_each(|camp| camp.chilled = false);
    })?;
    table.records.remove(super::LEG);
    super::refresh(table)?;
    super::announce(table)
}
