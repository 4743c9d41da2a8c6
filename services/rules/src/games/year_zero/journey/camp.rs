//! Making camp, its mishaps, and rest and sleep.

use CampMishap::*;

use super::{food, state::*};
use crate::games::year_zero::{hazards::privation::NO_PROTECTION, prelude::*};

/// The id of the table of mishaps.
pub(crate) const TABLE: &str = "camp-mishaps";
const WILDFIRE_INTENSITY: i32 = 3;
const MOSQUITO_DICE: i32 = 2;

/// Makes camp, and returns the roll for it. The camp stands at once, so that others can cook by its fire in this shift.
pub(super) fn begin(ctx: &mut Context, who: &Who, step: JourneyStep) -> Result<Attempt> {
    let fire = step.task() == ShiftTask::MakeCamp;
    leave(ctx)?;
    edit(ctx, |it| it.camp = Some(Camp { fire, ..Camp::default() }))?;
    ctx.tell(Report::about("camp-made", who).number("fire", fire.into()))?;
    Ok(roll_for(SURVIVAL, step))
}

/// After a failed roll to make camp, a mishap is rolled in secret, for the GM to spring when they like.
pub(super) fn roll_mishap(ctx: &mut Context) -> Result<()> {
    let has_fire = ongoing(ctx)?.camp.is_some_and(|it| it.fire);
    let has_food = food::has_any(ctx)?;
    let mishap_of = |row: &ResultRow| enum_named(&row.built_in).unwrap_or(Other);
    let applies = |row: &ResultRow| match mishap_of(row) {
        FireDies | Wildfire => has_fire,
        FoodSpoiled => has_food,
        _ => true,
    };
    let rolled = ctx.secretly(|ctx| plain_dice::roll_on_table(ctx, None, ("camp-mishap", TABLE), applies))?;
    let Some((row, _)) = rolled else { return Ok(()) };

    let mishap = mishap_of(&row);
    let report = Report::only("mishap-hidden", None, Audience::gm()).word("mishap", narration::key(mishap));
    ctx.tell(report.fill("text", &row.text))?;
    edit_secrets(ctx, |it| (it.mishap, it.label, it.effect) = (mishap.into(), row.text, row.effect))
}

fn clear_mishap(ctx: &mut Context) -> Result<()> {
    edit_secrets(ctx, |it| (it.mishap, it.label, it.effect) = Default::default())
}

/// Ends the camp, along with a mishap that has not been sprung.
pub(super) fn leave(ctx: &mut Context) -> Result<()> {
    edit(ctx, |it| it.camp = None)?;
    clear_mishap(ctx)
}

/// Whether a traveller is by a campfire or in a hex with shelter.
pub(crate) fn is_kept_warm(ctx: &Context, who: &Who) -> Result<bool> {
    let Some(journey) = journey_of(ctx, who)? else { return Ok(false) };
    Ok(journey.camp.is_some_and(|it| it.fire) || (here(ctx)?.shelter && !leg(ctx)?.departed))
}

/// A hex's shelter counts, and so does a vehicle that is closed or on its way.
fn has_a_roof(ctx: &Context, who: &Who) -> Result<bool> {
    let vehicle = riders::conveyance(ctx, who)?.filter(vehicles::is_vehicle);
    if leg(ctx)?.departed {
        return Ok(vehicle.is_some());
    }
    Ok(vehicle.map_or(Ok(false), |it| vehicles::is_closed(ctx, &it))? || here(ctx)?.shelter)
}

/// Each traveller warms up if they can, sleeps or rests if that is their task, and otherwise may have to resist the
/// cold.
pub(super) fn bedtime(ctx: &mut Context) -> Result<()> {
    let journey = ongoing(ctx)?;
    let played = leg(ctx)?.played.unwrap_or_default();
    if played.interrupted {
        ctx.tell(Report::public("rest-interrupted"))?;
    }

    for who in &party(ctx)? {
        // Cold that the GM has set calls for its own rolls, on the clock.
        let is_exposed = conditions::has(ctx, who, COLD)?;
        let is_mild = has_a_roof(ctx, who)? || journey.climate() == Climate::Warm;
        let is_warm = is_kept_warm(ctx, who)? || (is_mild && !is_exposed);
        if is_warm {
            hazards::end(ctx, who, HYPOTHERMIC)?;
        }

        let sleeps = !played.interrupted && has_task(&journey, who, &[ShiftTask::Sleep]);
        if sleeps {
            try_to_sleep(ctx, &journey, who)?;
        } else if played.safe && !played.interrupted && has_task(&journey, who, &[ShiftTask::Rest]) {
            stress::rest_safely(ctx, who)?;
        }

        let has_rolled = is_exposed || journey.camp.is_some_and(|it| it.chilled);
        if !is_warm && !has_rolled && (sleeps || conditions::has(ctx, who, HYPOTHERMIC)?) {
            privation::resist_cold(ctx, who, NO_PROTECTION)?;
        }
    }
    Ok(())
}

/// Some mishaps keep a traveller awake. On the bare ground, it takes a Survival roll to sleep.
fn try_to_sleep(ctx: &mut Context, journey: &Journey, who: &Who) -> Result<()> {
    if traveller(journey, who).is_some_and(|it| it.restless > 0) || journey.camp.is_some_and(|it| it.ants) {
        return ctx.tell(Report::about("lay-awake", who));
    }
    if has_a_roof(ctx, who)? || leg(ctx)?.departed || journey.camp.is_some() || conditions::is_helpless(ctx, who)? {
        return sleep(ctx, who);
    }
    ctx.tell(Report::about("bare-ground", who))?;
    attempt::begin(ctx, who, roll_for(SURVIVAL, new_step(Stage::BareGround)))
}

pub(super) fn sleep(ctx: &mut Context, who: &Who) -> Result<()> {
    ctx.tell(Report::about("slept", who))?;
    edit_leg(ctx, |leg| leg.slept.push(who.id.clone()))?;
    privation::sleep(ctx, who)?;
    if leg(ctx)?.played.is_some_and(|it| it.safe) { stress::rest_safely(ctx, who) } else { Ok(()) }
}

pub(crate) fn spring_mishap(ctx: &mut Context) -> Result<()> {
    let party = party(ctx)?;
    let hidden = secrets(ctx)?;
    let mishap = hidden.mishap();
    if mishap == Unspecified {
        refuse!(FailedPrecondition, "NO_MISHAP");
    }
    ctx.tell(Report::public("mishap-sprung").word("mishap", narration::key(mishap)).fill("text", hidden.label))?;
    clear_mishap(ctx)?;
    plain_dice::apply_to_each(ctx, &party, hidden.effect.as_ref(), &ctx.narrator().label("roll", "camp-mishap"));

    edit(ctx, |it| {
        let camp = it.camp.get_or_insert_default();
        camp.ants = mishap == Ants;
        camp.chilled = matches!(mishap, Flooding | FireDies);
        camp.fire &= !camp.chilled;
        it.weather = if mishap == Flooding { Weather::HeavyRain.into() } else { it.weather };
    })?;

    let victims = match mishap {
        FoodSpoiled => return food::spoil(ctx),
        Lice | LostGear | BrokenGear => Vec::from_iter(plain_dice::pick(ctx, "victim", &party)?),
        _ => party,
    };
    victims.iter().try_for_each(|who| suffer_mishap(ctx, who, mishap))
}

fn suffer_mishap(ctx: &mut Context, who: &Who, mishap: CampMishap) -> Result<()> {
    match mishap {
        Flooding => {
            edit_traveller(ctx, who, |it| it.restless = it.restless.max(1))?;
            privation::resist_cold(ctx, who, NO_PROTECTION)?;
        }
        FireDies if ongoing(ctx)?.climate() != Climate::Warm => privation::resist_cold(ctx, who, NO_PROTECTION)?,
        Wildfire => {
            gear::all(ctx, who, |item| item.tent)?.iter().try_for_each(|tent| lose_item(ctx, who, &tent.id))?;
            fire::expose(ctx, who, WILDFIRE_INTENSITY);
            attempt::begin(ctx, who, roll_for(MOBILITY, new_step(Stage::SaveGear)))?;
        }
        Ants => stress::adjust(ctx, who, 1)?,
        Lice => {
            edit_traveller(ctx, who, |it| it.restless = SHIFTS_IN_A_DAY)?;
            privation::catch_lice(ctx, who)?;
        }
        Mosquitoes => {
            let bites = plain_dice::roll_hazard(ctx, who, "mosquitoes", MOSQUITO_DICE)?;
            stress::adjust(ctx, who, bites)?;
        }
        LostGear => queue_stage(ctx, who, Stage::LoseGear),
        BrokenGear => queue_stage(ctx, who, Stage::BreakGear),
        _ => {}
    }
    Ok(())
}

/// Asks the GM which of a traveller's items is lost or broken.
pub(super) fn ask_for_item(ctx: &Context, who: &Who, kind: PromptDef) -> Result<Option<Question>> {
    let items = gear::all(ctx, who, |item| !weapons::of(item).natural)?;
    let options = items.iter().map(|it| gear::choice(it)).chain(choices(ctx, &["nothing"])).collect();
    Ok(ask(ctx, who, kind, Args::default(), options).filter(|_| !items.is_empty()))
}

pub(super) fn lose_item(ctx: &mut Context, who: &Who, id: &str) -> Result<()> {
    let Some(item) = gear::by_id(ctx, who, id)? else { return Ok(()) };
    gear::discard(ctx, who, &item.id)?;
    ctx.tell(Report::sheet("gear-lost", who).word("item", &item.name))
}
