//! A shift from its tasks to the next one's weather.

use JourneyStage as Stage;
use ShiftTask::{
    Cook, Explore, FindWater, Fish, Forage, Gather, Hunt, KeepWatch, MakeCamp, MakeColdCamp, Repair, Trap,
};
use dreadtable_proto::steps::{JourneyStage, JourneyStep, Leg};

use super::{
    best, camp, current, doing, edit, edit_leg, edit_traveller, food, leg, lookout, march, mishaps, ongoing, party,
    plans, stage, then, then_for_all, travel, traveller,
};
use crate::games::year_zero::{hazards::privation, prelude::*};

const SHIFTS_IN_A_DAY: i32 = 4;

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
    for who in &party {
        fight::require_not_in_fight(ctx, who)?;
        chase::require_not_in_chase(ctx, who)?;
        plans::review(ctx, who)?;
        then(ctx, who, stage(Stage::Task));
    }
    travel::require_route(ctx)?;
    edit(ctx, |it| it.under_way = true)?;
    edit_leg(ctx, |leg| *leg = Leg { played: Some(*play), left: 1.0, ..Leg::default() })?;
    let stages = [Stage::SetOut, Stage::Muster, Stage::Advance, Stage::Work, Stage::Bedtime];
    stages.into_iter().for_each(|it| then_for_all(ctx, stage(it)));
    clock::go_on(ctx, SHIFT)?;
    [Stage::Needs, Stage::Close].into_iter().for_each(|it| then_for_all(ctx, stage(it)));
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
        Stage::Needs => needs(ctx),
        Stage::Close => close(ctx),
        _ => Ok(()),
    }
}

pub(crate) fn question(ctx: &Context, who: &Who, step: &JourneyStep) -> Result<Option<Question>> {
    match step.stage() {
        _ if current(ctx)?.is_none() => Ok(None),
        Stage::Task => plans::question(ctx, who),
        Stage::Stragglers => march::ask_about_stragglers(ctx, who),
        Stage::Direction => travel::ask_the_way(ctx, who),
        Stage::Rescue => Ok(march::ask_about_rescue(ctx, who)),
        Stage::Quarry => Ok(food::ask_for_quarry(ctx, who, step)),
        Stage::Meal => food::ask_about_raw_food(ctx, who),
        Stage::Sighting => Ok(lookout::question(ctx, who)),
        Stage::LoseGear | Stage::BreakGear => camp::ask_for_item(ctx, who, step.stage()),
        _ => Ok(None),
    }
}

pub(crate) fn perform(
    ctx: &mut Context,
    who: &Who,
    step: &JourneyStep,
    option: &str,
    successes: Option<i32>,
) -> Result<()> {
    let has_failed = successes == Some(0);
    let successes = successes.unwrap_or(0);
    match step.stage() {
        _ if current(ctx)?.is_none() => Ok(()),
        Stage::Task => plans::answer(ctx, who, option),
        Stage::ForcedMarch | Stage::Rain | Stage::HardRide if has_failed => march::falter(ctx, who, step.stage()),
        Stage::Stragglers => march::deal_with_stragglers(ctx, option),
        Stage::Direction => travel::take_direction(ctx, option),
        Stage::NightMarch if has_failed => travel::halt(ctx, Report::public("lost-in-the-night")),
        Stage::Driving if has_failed => mishaps::foresee(ctx, who),
        Stage::Navigation => travel::navigate(ctx, who, step.to.unwrap_or_default(), !has_failed),
        Stage::Swim if has_failed => march::go_under(ctx, who),
        Stage::Rescue => march::rescue(ctx, who, option),
        Stage::Chore => match step.task() {
            MakeCamp | MakeColdCamp => camp::pitch(ctx, !has_failed),
            Repair if !has_failed => mishaps::clear_road(ctx),
            Repair => Ok(()),
            _ => food::read(ctx, who, step, successes),
        },
        Stage::Quarry | Stage::Stalk | Stage::Kill => food::hunt(ctx, who, step, option, successes),
        Stage::BareGround => camp::lie_down(ctx, who, !has_failed),
        Stage::Meal => food::eat(ctx, who, option),
        Stage::Lookout | Stage::Sighting => lookout::perform(ctx, who, option, successes),
        Stage::SaveGear | Stage::LoseGear | Stage::BreakGear => {
            camp::perform(ctx, who, step.stage(), option, has_failed)
        }
        _ => Ok(()),
    }
}

/// Of those who share a task, the ablest rolls and the others help.
fn work(ctx: &mut Context) -> Result<()> {
    let kinds: [&[ShiftTask]; 6] =
        [&[MakeCamp, MakeColdCamp], &[Cook], &[Forage, FindWater], &[Hunt, Trap], &[Fish], &[Repair]];
    for tasks in kinds {
        let journey = ongoing(ctx)?;
        let workers = doing(ctx, tasks)?;
        let crews = if tasks == [Cook] { workers.chunks(1).collect() } else { vec![&workers[..]] };
        for crew in crews {
            let Some(who) = &best(ctx, crew, if tasks == [Repair] { "crafting" } else { "survival" }) else {
                continue;
            };
            let task = traveller(&journey, who).and_then(|it| it.tasks().next()).unwrap_or_default();
            let step = JourneyStep { task: task.into(), ..stage(Stage::Chore) };
            let roll = match task {
                MakeCamp | MakeColdCamp => camp::begin(ctx, who, step).map(Some),
                Repair => mishaps::repair(ctx, who, step),
                _ => food::begin(ctx, who, step),
            };
            let Some(mut roll) = roll? else { continue };
            attempt::modify(ctx, &mut roll, "reason", "help", (crew.len() - 1).min(attempt::MAX_HELPERS) as i32);
            attempt::begin(ctx, who, roll)?;
        }
    }
    for (task, kind) in [(Explore, "explored"), (Gather, "gathered")] {
        doing(ctx, &[task])?.iter().try_for_each(|who| ctx.tell(Report::about(kind, who)))?;
    }
    Ok(())
}

fn needs(ctx: &mut Context) -> Result<()> {
    let slept = leg(ctx)?.slept;
    for who in &party(ctx)? {
        edit_traveller(ctx, who, |it| {
            it.awake = if slept.contains(&who.id) { 0 } else { (it.awake + 1).min(999) };
            (it.unfed, it.restless) = ((it.unfed + 1).min(999), (it.restless - 1).max(0));
        })?;
        let own = traveller(&ongoing(ctx)?, who).cloned().unwrap_or_default();
        if own.awake >= SHIFTS_IN_A_DAY * traits::value(ctx, who, sheet::SLEEP)? {
            privation::wear_out(ctx, who)?;
        }
        if own.unfed >= SHIFTS_IN_A_DAY || conditions::has(ctx, who, privation::STARVING)? {
            then(ctx, who, stage(Stage::Meal));
        }
    }
    Ok(())
}

fn close(ctx: &mut Context) -> Result<()> {
    let weather = match ongoing(ctx)?.weather() {
        Weather::HeavyRain => Weather::Cloudy,
        same if leg(ctx)?.played.is_some_and(|it| it.keep_weather) => same,
        same => match (throws::total(ctx, None, "weather", "1d6")?, same) {
            (1, Weather::Cloudy) => Weather::HeavyRain,
            (1, _) => Weather::Cloudy,
            (6, _) => Weather::Fair,
            _ => same,
        },
    };
    let living = party(ctx)?;
    let lookout = doing(ctx, &[KeepWatch])?.first().map(|who| who.id.clone()).unwrap_or_default();
    edit(ctx, |it| {
        (it.shift, it.weather, it.lookout) = ((it.shift + 1).min(29_999), weather.into(), lookout);
        (it.under_way, it.delay) = (false, 0);
        it.travellers.retain(|traveller| living.iter().any(|who| who.id == traveller.character));
        it.travellers.iter_mut().for_each(|traveller| traveller.tasks.clear());
        it.camp.iter_mut().for_each(|camp| camp.chilled = false);
    })?;
    ctx.records.remove(super::LEG);
    super::refresh(ctx)?;
    super::announce(ctx)
}
