//! The party's provisions: searching for food, cooking it, and eating.

use ShiftTask::{FindWater, Fish, Forage, Hunt, Trap};

use super::{hexes, state::*};
use crate::games::year_zero::prelude::*;

const COOKED_IN_A_SHIFT: i32 = 12;
/// For food that is raw or badly cooked.
const VIRULENCE_OF_PLANTS: i32 = 3;
const VIRULENCE_OF_MEAT: i32 = 6;
const MAX_DEPLETIONS: usize = 200;

/// One of the counts of the provisions.
pub(super) type Store = fn(&mut Provisions) -> &mut Option<i32>;
const RATIONS: Store = |it| &mut it.rations;
pub(super) const RAW_PLANTS: Store = |it| &mut it.raw_plants;
pub(super) const RAW_MEAT: Store = |it| &mut it.raw_meat;
pub(super) const WATER: Store = |it| &mut it.drinking_water;

pub(super) fn stock(ctx: &Context) -> Result<Provisions> {
    Ok(ongoing(ctx)?.provisions.unwrap_or_default())
}

fn adjust(ctx: &mut Context, store: Store, by: i32) -> Result<()> {
    edit(ctx, |journey| {
        let count = store(journey.provisions.get_or_insert_default());
        *count = Some((count.unwrap_or(0) + by).clamp(0, *AMOUNT.end()));
    })
}

/// A traveller's item that fits and is not broken. One that is ready comes first.
pub(super) fn find_item(ctx: &Context, who: &Who, fits: impl Fn(&Item) -> bool) -> Result<Option<Carried>> {
    Ok(gear::all(ctx, who, |it| equipment::is_whole(it) && fits(it))?.into_iter().min_by_key(|it| !it.ready()))
}

/// Counts one more search of this kind in the party's hex, and returns how many came before it. A hex recovers in a
/// week, fish in a day, and in winter nothing grows back.
fn deplete(ctx: &mut Context, task: ShiftTask) -> Result<i32> {
    let now = clock::now(ctx)?;
    let ends_at = clock::after(ctx, if task == Fish { DAY } else { WEEK })?;
    edit(ctx, |journey| {
        let at = journey.at;
        let is_winter = journey.climate() == Climate::Winter;
        let all = &mut journey.depletions;
        all.retain(|it| it.ends_at > now || (is_winter && it.task() == Forage));

        let before = all.extract_if(.., |it| it.at == at && it.task() == task).last().map_or(0, |it| it.times);
        all.drain(..all.len().saturating_sub(MAX_DEPLETIONS - 1));
        all.push(Depletion { at, task: task.into(), times: (before + 1).min(99), ends_at });
        before
    })
}

/// The Survival roll to forage, hunt or fish. Each earlier search of the hex takes a die.
pub(super) fn begin_search(ctx: &mut Context, who: &Who, step: JourneyStep) -> Result<Attempt> {
    let terrain = here(ctx)?.terrain();
    let (kind, dice) = match step.task() {
        Forage | FindWater => (Forage, hexes::ground(terrain).foraging),
        Hunt | Trap => (Hunt, hexes::ground(terrain).hunting),
        _ => (Fish, 0),
    };
    let tackle = find_item(ctx, who, |item| item.fishing && step.task() == Fish)?;
    let gear = tackle.map(|item| item.id.clone()).unwrap_or_default();
    let earlier = deplete(ctx, kind)?;

    let mut roll = Attempt { gear, enough: 0, ..roll_for(SURVIVAL, step) };
    attempt::add_modifier(ctx, &mut roll, "terrain", narration::key(terrain), dice);
    add_reason(ctx, &mut roll, "picked-over", -earlier);
    Ok(roll)
}

/// Adds what was found to a store. `food` is the word for it in the event.
pub(super) fn bring_in(ctx: &mut Context, who: &Who, food: &str, store: Store, count: i32) -> Result<()> {
    adjust(ctx, store, count)?;
    ctx.tell(Report::about("food-found", who).word("food", food).number("rations", count))
}

/// The roll to cook, if there is a campfire or shelter to cook in.
pub(super) fn begin_cooking(ctx: &mut Context, who: &Who, step: JourneyStep) -> Result<Option<Attempt>> {
    if here(ctx)?.shelter || ongoing(ctx)?.camp.is_some_and(|camp| camp.fire) {
        return Ok(Some(roll_for(SURVIVAL, step)));
    }
    ctx.tell(Report::about("no-fire-to-cook", who)).map(|()| None)
}

/// Turns raw food into rations, meat first since it is the worse to eat raw. After a failed roll they are secretly bad.
pub(super) fn cook(ctx: &mut Context, who: &Who, successes: i32) -> Result<()> {
    let stock = stock(ctx)?;
    let meat = stock.raw_meat().min(COOKED_IN_A_SHIFT);
    let plants = stock.raw_plants().min(COOKED_IN_A_SHIFT - meat);
    adjust(ctx, RAW_MEAT, -meat)?;
    adjust(ctx, RAW_PLANTS, -plants)?;
    adjust(ctx, RATIONS, meat + plants)?;

    if successes == 0 {
        edit_secrets(ctx, |it| {
            it.bad_meat = (it.bad_meat + meat).min(999);
            it.bad_plants = (it.bad_plants + plants).min(999);
        })?;
    }
    ctx.tell(Report::about("cooked", who).number("rations", meat + plants))
}

fn own_food(ctx: &Context, who: &Who) -> Result<Option<Carried>> {
    find_item(ctx, who, |item| item.food && item.supply() > 0)
}

/// Asks a traveller who has nothing better whether they eat something raw.
pub(super) fn ask_about_raw_food(ctx: &Context, who: &Who) -> Result<Option<Question>> {
    let stock = stock(ctx)?;
    let mut keys = vec!["go-hungry"];
    keys.extend((stock.raw_plants() > 0).then_some("eat-plants"));
    keys.extend((stock.raw_meat() > 0).then_some("eat-meat"));

    let has_no_better = keys.len() > 1 && stock.rations() == 0 && own_food(ctx, who)?.is_none();
    Ok(ask(ctx, who, questions::MEAL, Args::default(), choices(ctx, &keys)).filter(|_| has_no_better))
}

/// A day's meal: from the party's rations, or else from the traveller's own supply, or else the raw food that they
/// chose.
pub(super) fn eat(ctx: &mut Context, who: &Who, option: &str) -> Result<()> {
    let virulence = match (option, own_food(ctx, who)?) {
        _ if stock(ctx)?.rations() > 0 => take_ration(ctx)?,
        (_, Some(item)) => supplies::roll(ctx, who, &item).map(|()| None)?,
        ("eat-plants", _) => adjust(ctx, RAW_PLANTS, -1).map(|()| Some(VIRULENCE_OF_PLANTS))?,
        ("eat-meat", _) => adjust(ctx, RAW_MEAT, -1).map(|()| Some(VIRULENCE_OF_MEAT))?,
        _ => return ctx.tell(Report::about("went-hungry", who)).and_then(|()| privation::starve(ctx, who)),
    };
    adjust(ctx, WATER, -1)?;
    // The last of the raw food may have been on offer to others.
    prompts::touch_waiting(ctx)?;

    ctx.tell(Report::about("ate", who))?;
    privation::eat(ctx, who)?;
    virulence.map_or(Ok(()), |virulence| sickness::infect(ctx, who, virulence))
}

/// Takes one ration, and returns its virulence if it is bad. The good ones go first, and bad meat last.
fn take_ration(ctx: &mut Context) -> Result<Option<i32>> {
    let rations = stock(ctx)?.rations();
    let bad = secrets(ctx)?;
    let meat = bad.bad_meat.min(rations);
    let plants = bad.bad_plants.min(rations - meat);
    let virulence =
        (rations <= meat + plants).then_some(if plants > 0 { VIRULENCE_OF_PLANTS } else { VIRULENCE_OF_MEAT });

    edit_secrets(ctx, |it| {
        it.bad_plants = plants - i32::from(virulence == Some(VIRULENCE_OF_PLANTS));
        it.bad_meat = meat - i32::from(virulence == Some(VIRULENCE_OF_MEAT));
    })?;
    adjust(ctx, RATIONS, -1).map(|()| virulence)
}

/// Whether the party or any traveller has food.
pub(super) fn has_any(ctx: &Context) -> Result<bool> {
    let stock = stock(ctx)?;
    let has_own = party(ctx)?.iter().any(|who| own_food(ctx, who).is_ok_and(|it| it.is_some()));
    Ok(has_own || stock.rations() + stock.raw_plants() + stock.raw_meat() > 0)
}

/// Half of all food, rounded down, is lost.
pub(super) fn spoil(ctx: &mut Context) -> Result<()> {
    let stock = stock(ctx)?;
    adjust(ctx, RATIONS, -(stock.rations() / 2))?;
    adjust(ctx, RAW_PLANTS, -(stock.raw_plants() / 2))?;
    adjust(ctx, RAW_MEAT, -(stock.raw_meat() / 2))?;

    for who in &party(ctx)? {
        for item in gear::all(ctx, who, |item| item.food && item.supply() > 1)? {
            gear::edit(ctx, who, &item.id, |item| item.supply = Some(item.supply() - item.supply() / 2))?;
        }
    }
    Ok(())
}
