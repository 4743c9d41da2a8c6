//! Foraging, hunting, fishing, cooking and eating.

use JourneyStage as Stage;
use ShiftTask::{Cook, FindWater, Fish, Forage, Hunt, Trap};
use dreadtable_proto::steps::{JourneyStage, JourneyStep};

use super::{edit, edit_secrets, here, hexes, ongoing, roll, secrets, then};
use crate::games::year_zero::{
    WEEK,
    hazards::{privation, sickness},
    prelude::*,
};

/// The key, the health, whether a snare takes it, and the rations that it yields.
type Animal = (&'static str, i32, bool, &'static str);
const ANIMALS: [Animal; 6] = [
    ("grouse", 1, false, "1"),
    ("rabbit", 1, true, "1"),
    ("fox", 1, true, "1d3"),
    ("deer", 2, false, "2d6"),
    ("boar", 3, false, "2d6*2"),
    ("moose", 5, false, "2d6*4"),
];
const COOKED_IN_A_SHIFT: i32 = 12;
/// The virulence of what is raw or badly cooked.
const PLANTS: i32 = 3;
const MEAT: i32 = 6;
const MAX_DEPLETIONS: usize = 200;

fn animal(face: i32) -> Animal {
    ANIMALS[face.clamp(1, 6) as usize - 1]
}

fn stock(ctx: &Context) -> Result<Provisions> {
    Ok(ongoing(ctx)?.provisions.unwrap_or_default())
}

fn add(ctx: &mut Context, store: fn(&mut Provisions) -> &mut Option<i32>, by: i32) -> Result<()> {
    edit(ctx, |journey| {
        let count = store(journey.provisions.get_or_insert_default());
        *count = Some((count.unwrap_or(0) + by).clamp(0, *AMOUNT.end()));
    })
}

fn find(ctx: &Context, who: &Who, fits: impl Fn(&Item) -> bool) -> Result<Option<Item>> {
    let gear = ctx.part::<Gear>(who)?;
    Ok(gear.items.iter().filter(|it| equipment::is_whole(it) && fits(it)).min_by_key(|it| !it.ready()).cloned())
}

pub(crate) fn hunting_weapon(ctx: &Context, who: &Who) -> Result<Option<Item>> {
    let is_out = |item: &Item| settings(ctx).ammunition() == Ammunition::Supply && item.supply == Some(0);
    find(ctx, who, |item| item.weapon.as_ref().is_some_and(equipment::is_ranged) && !is_out(item))
}

pub(crate) fn fishing_gear(ctx: &Context, who: &Who) -> Result<Option<Item>> {
    find(ctx, who, |item| item.fishing)
}

/// Counts one more shift of picking over this hex, and returns how many came before.
fn deplete(ctx: &mut Context, task: ShiftTask) -> Result<i32> {
    let now = clock::now(ctx)?;
    let ends_at = clock::after(ctx, if task == Fish { DAY } else { WEEK })?;
    edit(ctx, |journey| {
        let at = journey.at;
        let is_winter = journey.climate() == Climate::Winter;
        journey.depletions.retain(|it| it.ends_at > now || (is_winter && it.task() == Forage));
        let old =
            journey.depletions.extract_if(.., |it| it.at == at && it.task() == task).last().map_or(0, |it| it.times);
        journey.depletions.drain(..journey.depletions.len().saturating_sub(MAX_DEPLETIONS - 1));
        journey.depletions.push(Depletion { at, task: task.into(), times: (old + 1).min(99), ends_at });
        old
    })
}

pub(crate) fn begin(ctx: &mut Context, who: &Who, step: JourneyStep) -> Result<Option<Attempt>> {
    let task = step.task();
    let hex = here(ctx)?;
    let ground = hexes::ground(hex.terrain());
    let mut roll = roll("survival", step);
    let (kind, dice) = match task {
        Cook if hex.shelter || ongoing(ctx)?.camp.is_some_and(|camp| camp.fire) => return Ok(Some(roll)),
        Cook => return ctx.tell(Report::about("no-fire-to-cook", who)).map(|()| None),
        Forage | FindWater => (Forage, ground.foraging),
        Hunt | Trap => (Hunt, ground.hunting),
        _ => (Fish, 0),
    };
    if task == Fish {
        roll.gear = fishing_gear(ctx, who)?.map(|item| item.id).unwrap_or_default();
    }
    attempt::modify(ctx, &mut roll, "terrain", &narration::key(hex.terrain()), dice);
    let before = deplete(ctx, kind)?;
    attempt::modify(ctx, &mut roll, "reason", "picked-over", -before);
    Ok(Some(Attempt { enough: 0, ..roll }))
}

fn bring_in(ctx: &mut Context, who: &Who, what: &str, count: i32) -> Result<()> {
    let store: fn(&mut Provisions) -> &mut Option<i32> = match what {
        "plants" => |it| &mut it.raw_plants,
        "water" => |it| &mut it.drinking_water,
        _ => |it| &mut it.raw_meat,
    };
    add(ctx, store, count)?;
    ctx.tell(Report::about("food-found", who).word("food", what).number("rations", count))
}

pub(crate) fn read(ctx: &mut Context, who: &Who, step: &JourneyStep, successes: i32) -> Result<()> {
    match step.task() {
        Cook => cook(ctx, who, successes > 0),
        _ if successes == 0 => ctx.tell(Report::about("nothing-found", who)),
        Forage => bring_in(ctx, who, "plants", successes),
        FindWater => bring_in(ctx, who, "water", successes),
        Fish => bring_in(ctx, who, "fish", successes),
        _ => {
            let mut animals = Vec::new();
            for _ in 0..successes {
                let face = throws::total(ctx, Some(who), "prey", "1d6")?;
                let label = ctx.narrator().label("animal", animal(face).0);
                ctx.tell(Report::dice("prey-tracked", Some(who)).word("animal", animal(face).0).fill("label", label))?;
                animals
                    .extend(Some(face).filter(|it| !animals.contains(it) && (step.task() == Hunt || animal(face).2)));
            }
            then(ctx, who, JourneyStep { stage: Stage::Quarry.into(), animals, ..step.clone() });
            Ok(())
        }
    }
}

pub(crate) fn ask_for_quarry(ctx: &Context, who: &Who, step: &JourneyStep) -> Option<Question> {
    let option = |face: &i32| labelled(animal(*face).0, ctx.narrator().label("animal", animal(*face).0));
    let options = step.animals.iter().map(option).collect();
    ask(ctx, who, questions::QUARRY, Args::default(), options).filter(|_| step.animals.len() > 1)
}

pub(crate) fn hunt(ctx: &mut Context, who: &Who, step: &JourneyStep, option: &str, successes: i32) -> Result<()> {
    let chosen = step.animals.iter().find(|face| animal(**face).0 == option).or(step.animals.first());
    let Some(&face) = chosen else { return ctx.tell(Report::about("nothing-to-snare", who)) };
    let next = |stage: Stage| JourneyStep { stage: stage.into(), animals: vec![face], ..step.clone() };
    let (_, health, _, yields) = animal(face);
    let item = hunting_weapon(ctx, who)?.unwrap_or_default();
    let weapon = item.weapon.clone().unwrap_or_default();
    let is_critical = successes >= 2 && settings(ctx).crits_on_two_successes();
    match (step.stage(), step.task()) {
        (Stage::Quarry, Trap) => attempt::begin(ctx, who, roll("survival", next(Stage::Kill))),
        (Stage::Quarry, _) => attempt::begin(ctx, who, roll("observation", next(Stage::Stalk))),
        (Stage::Stalk, _) if successes > 0 => {
            let skill = if weapon.modes().any(|mode| mode == AttackMode::Throw) { "mobility" } else { "marksmanship" };
            let mut shot = Attempt { gear: item.id.clone(), enough: 0, ..roll(skill, next(Stage::Kill)) };
            attempt::modify(ctx, &mut shot, "reason", "heavy-rain", -i32::from(super::is_in_rain(ctx, who)?));
            let is_specialist = specialties::knows_weapon(ctx, who, &weapon.r#type)?;
            attempt::modify(ctx, &mut shot, "specialty", "weapon-specialist", is_specialist.into());
            if equipment::counts_rounds(ctx, &weapon) {
                gear::edit_weapon(ctx, who, &item.id, |it| it.loaded = Some((it.loaded() - 1).max(0)))?;
            }
            attempt::begin(ctx, who, shot)
        }
        (Stage::Kill, task)
            if successes > 0 && (task == Trap || is_critical || weapon.damage.max(1) + successes > health) =>
        {
            let rations = throws::total(ctx, Some(who), "yield", yields)?;
            bring_in(ctx, who, "meat", rations)
        }
        _ => ctx.tell(Report::about("prey-escaped", who)),
    }
}

/// Returns the animal's health.
pub(crate) fn run_over(ctx: &mut Context, vehicle: &Who) -> Result<i32> {
    let (key, health, _, yields) = animal(throws::total(ctx, Some(vehicle), "prey", "1d6")?);
    ctx.tell(
        Report::about("ran-over", vehicle).word("animal", key).fill("label", ctx.narrator().label("animal", key)),
    )?;
    let rations = throws::total(ctx, Some(vehicle), "yield", yields)?;
    bring_in(ctx, vehicle, "meat", rations).map(|()| health)
}

/// Meat first, since it is the worse to eat raw.
fn cook(ctx: &mut Context, who: &Who, has_passed: bool) -> Result<()> {
    let stock = stock(ctx)?;
    let meat = stock.raw_meat().min(COOKED_IN_A_SHIFT);
    let plants = stock.raw_plants().min(COOKED_IN_A_SHIFT - meat);
    add(ctx, |it| &mut it.raw_meat, -meat)?;
    add(ctx, |it| &mut it.raw_plants, -plants)?;
    add(ctx, |it| &mut it.rations, meat + plants)?;
    if !has_passed {
        edit_secrets(ctx, |it| {
            (it.bad_meat, it.bad_plants) = ((it.bad_meat + meat).min(999), (it.bad_plants + plants).min(999))
        })?;
    }
    ctx.tell(Report::about("cooked", who).number("rations", meat + plants))
}

fn own_food(ctx: &Context, who: &Who) -> Result<Option<Item>> {
    find(ctx, who, |item| item.food && item.supply() > 0)
}

pub(crate) fn ask_about_raw_food(ctx: &Context, who: &Who) -> Result<Option<Question>> {
    let stock = stock(ctx)?;
    let keys = [("go-hungry", 1), ("eat-plants", stock.raw_plants()), ("eat-meat", stock.raw_meat())];
    let keys: Vec<&str> = keys.into_iter().filter(|it| it.1 > 0).map(|it| it.0).collect();
    let has_no_better = keys.len() > 1 && stock.rations() == 0 && own_food(ctx, who)?.is_none();
    Ok(ask(ctx, who, questions::MEAL, Args::default(), choices(ctx, &keys)).filter(|_| has_no_better))
}

/// The party's rations come first, and of those the good ones. Then a traveller's own supply, and then what is raw.
pub(crate) fn eat(ctx: &mut Context, who: &Who, option: &str) -> Result<()> {
    let stock = stock(ctx)?;
    let bad = secrets(ctx)?;
    let virulence = match (option, own_food(ctx, who)?) {
        _ if stock.rations() > 0 => {
            let meat = bad.bad_meat.min(stock.rations());
            let plants = bad.bad_plants.min(stock.rations() - meat);
            let virulence = if stock.rations() > meat + plants {
                0
            } else if plants > 0 {
                PLANTS
            } else {
                MEAT
            };
            let left = (plants - i32::from(virulence == PLANTS), meat - i32::from(virulence == MEAT));
            edit_secrets(ctx, |it| (it.bad_plants, it.bad_meat) = left)?;
            add(ctx, |it| &mut it.rations, -1).map(|()| virulence)
        }
        (_, Some(item)) => equipment::roll_supply(ctx, who, &item).map(|()| 0),
        ("eat-plants", _) => add(ctx, |it| &mut it.raw_plants, -1).map(|()| PLANTS),
        ("eat-meat", _) => add(ctx, |it| &mut it.raw_meat, -1).map(|()| MEAT),
        _ => return ctx.tell(Report::about("went-hungry", who)).and_then(|()| privation::starve(ctx, who)),
    }?;
    add(ctx, |it| &mut it.drinking_water, -1)?;
    // The last of the raw food may have been on offer to others.
    crate::engine::prompts::touch_waiting(ctx)?;
    ctx.tell(Report::about("ate", who))?;
    privation::eat(ctx, who)?;
    if virulence > 0 { sickness::infect(ctx, who, virulence) } else { Ok(()) }
}

pub(crate) fn has_any(ctx: &Context) -> Result<bool> {
    let stock = stock(ctx)?;
    let party = super::party(ctx)?;
    let has_own = party.iter().any(|who| own_food(ctx, who).is_ok_and(|it| it.is_some()));
    Ok(has_own || stock.rations() + stock.raw_plants() + stock.raw_meat() > 0)
}

/// Half of it, rounded down, goes bad.
pub(crate) fn spoil(ctx: &mut Context) -> Result<()> {
    let stock = stock(ctx)?;
    add(ctx, |it| &mut it.rations, -(stock.rations() / 2))?;
    add(ctx, |it| &mut it.raw_plants, -(stock.raw_plants() / 2))?;
    add(ctx, |it| &mut it.raw_meat, -(stock.raw_meat() / 2))?;
    for who in &super::party(ctx)? {
        for item in ctx.part::<Gear>(who)?.items.iter().filter(|item| item.food && item.supply() > 1) {
            gear::edit(ctx, who, &item.id, |item| item.supply = Some(item.supply() - item.supply() / 2))?;
        }
    }
    Ok(())
}
