//! Making camp, its mishaps, and rest and sleep.

use CampMishap::*;
use JourneyStage as Stage;
use ShiftTask::{MakeCamp, Rest, Sleep};
use dreadtable_proto::{
    Refusal, Result, refuse,
    steps::{Attempt, JourneyStage, JourneyStep},
    v1::{Audience, Camp, CampMishap, Climate, Gear, ShiftTask, Weather},
};

use super::{
    current, edit, edit_leg, edit_secrets, edit_traveller, food, has_task, here, leg, ongoing, party, roll, secrets,
    stage, then, traveller,
};
use crate::{
    common::{conditions, gear},
    engine::{
        context::Table,
        events::News,
        narration::{self, Args},
        parts::Who,
        prompts::{Asked, Question},
    },
    games::year_zero::{
        ask,
        checks::{attempt, throws},
        choices,
        creation::equipment,
        hazards::{fire, privation},
        horror::stress,
        labelled,
        vehicles::{self, riders},
    },
};

const MISHAPS: [CampMishap; 10] =
    [FoodSpoiled, Flooding, FireDies, Wildfire, Ants, Lice, Mosquitoes, SavageAnimal, LostGear, BrokenGear];

/// The camp stands whatever the roll shows, so that others can cook by its fire in the same shift.
pub(crate) fn begin(table: &mut Table, who: &Who, step: JourneyStep) -> Result<Attempt> {
    let fire = step.task() == MakeCamp;
    strike(table)?;
    edit(table, |it| it.camp = Some(Camp { fire, ..Camp::default() }))?;
    table.tell(News::about("camp-made", who).number("fire", fire.into()))?;
    Ok(roll("survival", step))
}

pub(crate) fn pitch(table: &mut Table, has_passed: bool) -> Result<()> {
    if has_passed {
        return table.tell(News::dice("camp-sheltered", None));
    }
    let (has_fire, has_food) = (ongoing(table)?.camp.is_some_and(|it| it.fire), food::has_any(table)?);
    let applies = |mishap: &CampMishap| match mishap {
        FireDies | Wildfire => has_fire,
        FoodSpoiled => has_food,
        _ => true,
    };
    let read = |row: usize| MISHAPS.get(row).copied().filter(applies);
    let mishap = table.secretly(|table| throws::row(table, None, ("camp-mishap", false), read))?;
    let label = table.narrator().label("camp", &narration::key(mishap));
    table.tell(
        News::only("mishap-hidden", None, Audience::gm()).word("mishap", &narration::key(mishap)).fill("text", &label),
    )?;
    edit_secrets(table, |it| (it.mishap, it.label) = (mishap.into(), label))
}

/// A mishap that has not been sprung stays behind with the camp.
pub(crate) fn strike(table: &mut Table) -> Result<()> {
    edit(table, |it| it.camp = None)?;
    edit_secrets(table, |it| (it.mishap, it.label) = (0, String::new()))
}

pub(crate) fn is_kept_warm(table: &Table, who: &Who) -> Result<bool> {
    let Some(journey) = current(table)?.filter(|it| traveller(it, who).is_some()) else { return Ok(false) };
    Ok(journey.camp.is_some_and(|it| it.fire) || (here(table)?.shelter && !leg(table)?.departed))
}

/// A vehicle that is closed or on its way is as good as a roof.
fn has_a_roof(table: &Table, who: &Who) -> Result<bool> {
    let has_left = leg(table)?.departed;
    let vehicle = riders::conveyance(table, who)?.filter(vehicles::is_vehicle);
    Ok(vehicle.map_or(Ok(false), |it| Ok::<_, Refusal>(has_left || vehicles::is_closed(table, &it)?))?
        || (here(table)?.shelter && !has_left))
}

pub(crate) fn bedtime(table: &mut Table) -> Result<()> {
    let (journey, leg) = (ongoing(table)?, leg(table)?);
    let (played, camp) = (leg.played.unwrap_or_default(), journey.camp);
    if played.interrupted {
        table.tell(News::public("rest-interrupted"))?;
    }
    for who in &party(table)? {
        let (sleeps, has_a_roof) = (has_task(&journey, who, &[Sleep]) && !played.interrupted, has_a_roof(table, who)?);
        // Cold that the GM has set has its own place on the clock.
        let is_exposed = conditions::has(table, who, privation::COLD)?;
        let is_warm = is_kept_warm(table, who)? || (!is_exposed && (has_a_roof || journey.climate() == Climate::Warm));
        if is_warm {
            privation::warm(table, who)?;
        }
        let is_restless = traveller(&journey, who).is_some_and(|it| it.restless > 0) || camp.is_some_and(|it| it.ants);
        if sleeps
            && (is_restless || has_a_roof || leg.departed || camp.is_some() || conditions::is_helpless(table, who)?)
        {
            lie_down(table, who, !is_restless)?;
        } else if sleeps {
            table.tell(News::about("bare-ground", who))?;
            attempt::begin(table, who, roll("survival", stage(Stage::BareGround)))?;
        } else if played.safe && !played.interrupted && has_task(&journey, who, &[Rest]) {
            stress::rest_safely(table, who)?;
        }
        let has_rolled = is_exposed || camp.is_some_and(|it| it.chilled);
        if !is_warm && !has_rolled && (sleeps || conditions::has(table, who, privation::HYPOTHERMIC)?) {
            privation::resist_cold(table, who, 0)?;
        }
    }
    Ok(())
}

pub(crate) fn lie_down(table: &mut Table, who: &Who, sleeps: bool) -> Result<()> {
    table.tell(News::about(if sleeps { "slept" } else { "lay-awake" }, who))?;
    if !sleeps {
        return Ok(());
    }
    edit_leg(table, |leg| leg.slept.push(who.id.clone()))?;
    privation::sleep(table, who)?;
    if leg(table)?.played.is_some_and(|it| it.safe) { stress::rest_safely(table, who) } else { Ok(()) }
}

pub(crate) fn spring(table: &mut Table) -> Result<()> {
    let (is_warm, party, mishap) =
        (ongoing(table)?.climate() == Climate::Warm, party(table)?, secrets(table)?.mishap());
    if mishap == Unspecified {
        refuse!(FailedPrecondition, "NO_MISHAP", "The camp has no mishap to spring.");
    }
    table.tell(
        News::public("mishap-sprung").word("mishap", &narration::key(mishap)).fill("text", secrets(table)?.label),
    )?;
    edit_secrets(table, |it| (it.mishap, it.label) = (0, String::new()))?;
    edit(table, |it| {
        let camp = it.camp.get_or_insert_default();
        camp.fire &= !matches!(mishap, Flooding | FireDies);
        (camp.ants, camp.chilled) = (mishap == Ants, matches!(mishap, Flooding | FireDies));
        it.weather = if mishap == Flooding { Weather::HeavyRain.into() } else { it.weather };
    })?;
    let victims = match mishap {
        FoodSpoiled => return food::spoil(table),
        Lice | LostGear | BrokenGear => throws::pick(table, "victim", &party)?.into_iter().collect(),
        _ => party,
    };
    for who in &victims {
        match mishap {
            Flooding => {
                edit_traveller(table, who, |it| it.restless = it.restless.max(1))?;
                privation::resist_cold(table, who, 0)?;
            }
            FireDies if !is_warm => privation::resist_cold(table, who, 0)?,
            Wildfire => {
                for tent in table.part::<Gear>(who)?.items.iter().filter(|item| item.tent) {
                    perform(table, who, Stage::LoseGear, &tent.id, false)?;
                }
                fire::expose(table, who, 3);
                attempt::begin(table, who, roll("mobility", stage(Stage::SaveGear)))?;
            }
            Ants => stress::shift(table, who, 1)?,
            Lice => {
                edit_traveller(table, who, |it| it.restless = 4)?;
                privation::catch_lice(table, who)?;
            }
            Mosquitoes => {
                let bites = throws::sixes(table, who, "mosquitoes", 2)?;
                stress::shift(table, who, bites)?;
            }
            LostGear => then(table, who, stage(Stage::LoseGear)),
            BrokenGear => then(table, who, stage(Stage::BreakGear)),
            _ => {}
        }
    }
    Ok(())
}

pub(crate) fn ask_for_item(table: &Table, who: &Who, stage: Stage) -> Result<Option<Question>> {
    let gear = table.part::<Gear>(who)?;
    let items = gear.items.iter().filter(|it| it.weapon.as_ref().is_none_or(|weapon| !weapon.natural));
    let options: Vec<_> = items.map(|it| labelled(&it.id, &it.name)).chain(choices(table, &["nothing"])).collect();
    let kind = if stage == Stage::LoseGear { "lost-gear" } else { "broken-gear" };
    Ok(ask(table, who, kind, Args::default(), options, Asked::AsReferee).filter(|it| it.options.len() > 1))
}

pub(crate) fn perform(table: &mut Table, who: &Who, task: Stage, option: &str, has_failed: bool) -> Result<()> {
    if task == Stage::SaveGear && has_failed {
        then(table, who, stage(Stage::LoseGear));
    }
    let Some(item) = gear::by_id(table, who, option)? else { return Ok(()) };
    if task == Stage::LoseGear {
        gear::discard(table, who, &item.id)?;
        return table.tell(News::sheet("gear-lost", who).word("item", &item.name));
    }
    gear::edit(table, who, &item.id, equipment::ruin)?;
    table.tell(News::sheet("gear-worn", who).word("item", &item.name).number("left", 0))
}
