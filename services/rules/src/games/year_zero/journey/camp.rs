//! Making camp, its mishaps, and rest and sleep.

use CampMishap::*;
use JourneyStage as Stage;
use ShiftTask::{MakeCamp, Rest, Sleep};
use dreadtable_proto::steps::{JourneyStage, JourneyStep};

use super::{
    current, edit, edit_leg, edit_secrets, edit_traveller, food, has_task, here, leg, ongoing, party, roll, secrets,
    stage, then, traveller,
};
use crate::games::year_zero::{
    hazards::{fire, privation},
    prelude::*,
};

const MISHAPS: [CampMishap; 10] =
    [FoodSpoiled, Flooding, FireDies, Wildfire, Ants, Lice, Mosquitoes, SavageAnimal, LostGear, BrokenGear];

/// The camp stands whatever the roll shows, so that others can cook by its fire in the same shift.
pub(crate) fn begin(ctx: &mut Context, who: &Who, step: JourneyStep) -> Result<Attempt> {
    let fire = step.task() == MakeCamp;
    strike(ctx)?;
    edit(ctx, |it| it.camp = Some(Camp { fire, ..Camp::default() }))?;
    ctx.tell(Report::about("camp-made", who).number("fire", fire.into()))?;
    Ok(roll("survival", step))
}

pub(crate) fn pitch(ctx: &mut Context, has_passed: bool) -> Result<()> {
    if has_passed {
        return ctx.tell(Report::dice("camp-sheltered", None));
    }
    let has_fire = ongoing(ctx)?.camp.is_some_and(|it| it.fire);
    let has_food = food::has_any(ctx)?;
    let applies = |mishap: &CampMishap| match mishap {
        FireDies | Wildfire => has_fire,
        FoodSpoiled => has_food,
        _ => true,
    };
    let read = |row: usize| MISHAPS.get(row).copied().filter(applies);
    let mishap = ctx.secretly(|ctx| throws::row(ctx, None, ("camp-mishap", false), read))?;
    let label = ctx.narrator().label("camp", &narration::key(mishap));
    ctx.tell(
        Report::only("mishap-hidden", None, Audience::gm())
            .word("mishap", &narration::key(mishap))
            .fill("text", &label),
    )?;
    edit_secrets(ctx, |it| (it.mishap, it.label) = (mishap.into(), label))
}

/// A mishap that has not been sprung stays behind with the camp.
pub(crate) fn strike(ctx: &mut Context) -> Result<()> {
    edit(ctx, |it| it.camp = None)?;
    edit_secrets(ctx, |it| (it.mishap, it.label) = (0, String::new()))
}

pub(crate) fn is_kept_warm(ctx: &Context, who: &Who) -> Result<bool> {
    let Some(journey) = current(ctx)?.filter(|it| traveller(it, who).is_some()) else { return Ok(false) };
    Ok(journey.camp.is_some_and(|it| it.fire) || (here(ctx)?.shelter && !leg(ctx)?.departed))
}

/// A vehicle that is closed or on its way is as good as a roof.
fn has_a_roof(ctx: &Context, who: &Who) -> Result<bool> {
    let has_left = leg(ctx)?.departed;
    let vehicle = riders::conveyance(ctx, who)?.filter(vehicles::is_vehicle);
    Ok(vehicle.map_or(Ok(false), |it| Ok::<_, Refusal>(has_left || vehicles::is_closed(ctx, &it)?))?
        || (here(ctx)?.shelter && !has_left))
}

pub(crate) fn bedtime(ctx: &mut Context) -> Result<()> {
    let journey = ongoing(ctx)?;
    let leg = leg(ctx)?;
    let played = leg.played.unwrap_or_default();
    let camp = journey.camp;
    if played.interrupted {
        ctx.tell(Report::public("rest-interrupted"))?;
    }
    for who in &party(ctx)? {
        let sleeps = has_task(&journey, who, &[Sleep]) && !played.interrupted;
        let has_a_roof = has_a_roof(ctx, who)?;
        // Cold that the GM has set has its own place on the clock.
        let is_exposed = conditions::has(ctx, who, privation::COLD)?;
        let is_warm = is_kept_warm(ctx, who)? || (!is_exposed && (has_a_roof || journey.climate() == Climate::Warm));
        if is_warm {
            privation::warm(ctx, who)?;
        }
        let is_restless = traveller(&journey, who).is_some_and(|it| it.restless > 0) || camp.is_some_and(|it| it.ants);
        if sleeps && (is_restless || has_a_roof || leg.departed || camp.is_some() || conditions::is_helpless(ctx, who)?)
        {
            lie_down(ctx, who, !is_restless)?;
        } else if sleeps {
            ctx.tell(Report::about("bare-ground", who))?;
            attempt::begin(ctx, who, roll("survival", stage(Stage::BareGround)))?;
        } else if played.safe && !played.interrupted && has_task(&journey, who, &[Rest]) {
            stress::rest_safely(ctx, who)?;
        }
        let has_rolled = is_exposed || camp.is_some_and(|it| it.chilled);
        if !is_warm && !has_rolled && (sleeps || conditions::has(ctx, who, privation::HYPOTHERMIC)?) {
            privation::resist_cold(ctx, who, 0)?;
        }
    }
    Ok(())
}

pub(crate) fn lie_down(ctx: &mut Context, who: &Who, sleeps: bool) -> Result<()> {
    ctx.tell(Report::about(if sleeps { "slept" } else { "lay-awake" }, who))?;
    if !sleeps {
        return Ok(());
    }
    edit_leg(ctx, |leg| leg.slept.push(who.id.clone()))?;
    privation::sleep(ctx, who)?;
    if leg(ctx)?.played.is_some_and(|it| it.safe) { stress::rest_safely(ctx, who) } else { Ok(()) }
}

pub(crate) fn spring(ctx: &mut Context) -> Result<()> {
    let is_warm = ongoing(ctx)?.climate() == Climate::Warm;
    let party = party(ctx)?;
    let mishap = secrets(ctx)?.mishap();
    if mishap == Unspecified {
        refuse!(FailedPrecondition, "NO_MISHAP");
    }
    ctx.tell(
        Report::public("mishap-sprung").word("mishap", &narration::key(mishap)).fill("text", secrets(ctx)?.label),
    )?;
    edit_secrets(ctx, |it| (it.mishap, it.label) = (0, String::new()))?;
    edit(ctx, |it| {
        let camp = it.camp.get_or_insert_default();
        camp.fire &= !matches!(mishap, Flooding | FireDies);
        (camp.ants, camp.chilled) = (mishap == Ants, matches!(mishap, Flooding | FireDies));
        it.weather = if mishap == Flooding { Weather::HeavyRain.into() } else { it.weather };
    })?;
    let victims = match mishap {
        FoodSpoiled => return food::spoil(ctx),
        Lice | LostGear | BrokenGear => throws::pick(ctx, "victim", &party)?.into_iter().collect(),
        _ => party,
    };
    for who in &victims {
        match mishap {
            Flooding => {
                edit_traveller(ctx, who, |it| it.restless = it.restless.max(1))?;
                privation::resist_cold(ctx, who, 0)?;
            }
            FireDies if !is_warm => privation::resist_cold(ctx, who, 0)?,
            Wildfire => {
                for tent in ctx.part::<Gear>(who)?.items.iter().filter(|item| item.tent) {
                    perform(ctx, who, Stage::LoseGear, &tent.id, false)?;
                }
                fire::expose(ctx, who, 3);
                attempt::begin(ctx, who, roll("mobility", stage(Stage::SaveGear)))?;
            }
            Ants => stress::shift(ctx, who, 1)?,
            Lice => {
                edit_traveller(ctx, who, |it| it.restless = 4)?;
                privation::catch_lice(ctx, who)?;
            }
            Mosquitoes => {
                let bites = throws::sixes(ctx, who, "mosquitoes", 2)?;
                stress::shift(ctx, who, bites)?;
            }
            LostGear => then(ctx, who, stage(Stage::LoseGear)),
            BrokenGear => then(ctx, who, stage(Stage::BreakGear)),
            _ => {}
        }
    }
    Ok(())
}

pub(crate) fn ask_for_item(ctx: &Context, who: &Who, stage: Stage) -> Result<Option<Question>> {
    let gear = ctx.part::<Gear>(who)?;
    let items = gear.items.iter().filter(|it| it.weapon.as_ref().is_none_or(|weapon| !weapon.natural));
    let options: Vec<_> = items.map(|it| labelled(&it.id, &it.name)).chain(choices(ctx, &["nothing"])).collect();
    let kind = if stage == Stage::LoseGear { questions::LOST_GEAR } else { questions::BROKEN_GEAR };
    Ok(ask(ctx, who, kind, Args::default(), options).filter(|it| it.options.len() > 1))
}

pub(crate) fn perform(ctx: &mut Context, who: &Who, task: Stage, option: &str, has_failed: bool) -> Result<()> {
    if task == Stage::SaveGear && has_failed {
        then(ctx, who, stage(Stage::LoseGear));
    }
    let Some(item) = gear::by_id(ctx, who, option)? else { return Ok(()) };
    if task == Stage::LoseGear {
        gear::discard(ctx, who, &item.id)?;
        return ctx.tell(Report::sheet("gear-lost", who).word("item", &item.name));
    }
    gear::edit(ctx, who, &item.id, equipment::ruin)?;
    ctx.tell(Report::sheet("gear-worn", who).word("item", &item.name).number("left", 0))
}
