//! Gear: what is carried and at hand, what wears out, and what runs out.

use dreadtable_proto::{
    Result, refusal, refuse,
    steps::{Attempt, attempt::Purpose},
    v1::*,
};

use super::{
    sheet::{self, CARRY_LIMIT},
    specialties,
};
use crate::{
    base::input,
    common::{
        authorship, conditions, fight,
        gear::{self, Carried},
        lookup, traits,
    },
    engine::{
        context::{Table, object},
        events::News,
        narration::Args,
        parts::Who,
    },
    games::year_zero::{
        checks::attempt,
        combat::actions::{self, Deed},
        hazards::privation,
        health::injuries,
        settings,
        vehicles::{self, riders},
    },
};

const ENCUMBERED: &str = "encumbered";
/// What a heavy item counts as.
pub(crate) const HEAVY: f64 = 2.0;
const MAX_AT_HAND: usize = 3;
const MAX_SUPPLY_DICE: i32 = 6;

pub(crate) fn bonus(item: &Item) -> i32 {
    (item.bonus - item.wear).max(0)
}

pub(crate) fn rating(item: &Item) -> i32 {
    item.armour.as_ref().map_or(0, |armour| (armour.rating - item.wear).max(0))
}

pub(crate) fn is_held_weapon(item: &Item) -> bool {
    item.weapon.as_ref().is_some_and(|weapon| !weapon.natural)
}

pub(crate) fn is_ranged(weapon: &Weapon) -> bool {
    weapon.modes().any(|mode| mode != AttackMode::Melee)
}

pub(crate) fn in_hand(table: &Table, who: &Who) -> Result<Option<Carried>> {
    gear::first(table, who, |item| item.ready() && is_held_weapon(item))
}

pub(crate) fn ranged_in_hand(table: &Table, who: &Who) -> Result<Carried> {
    let item = in_hand(table, who)?.filter(|item| item.weapon.as_ref().is_some_and(is_ranged));
    item.ok_or_else(|| {
        refusal!(FailedPrecondition, "NOT_READY", "{name} has no ranged weapon in hand.", name = who.name)
    })
}

pub(crate) fn has_backpack(table: &Table, who: &Who) -> Result<bool> {
    Ok(table.part::<Gear>(who)?.items.iter().any(|item| item.backpack && item.ready()))
}

pub(crate) fn is_whole(item: &Item) -> bool {
    item.wear == 0 || bonus(item) > 0 || item.armour.is_some()
}

/// Breaks an item, even one that has no bonus to lose.
pub(crate) fn ruin(item: &mut Item) {
    item.wear = item.bonus.max(item.armour.as_ref().map_or(1, |armour| armour.rating));
}

pub(crate) fn must_be_whole(table: &mut Table, who: &Who, item: &Item) -> Result<()> {
    if !is_whole(item) {
        object!(table, who, "GEAR_BROKEN", "{item} is broken, and needs repair.", item = item.name);
    }
    Ok(())
}

pub(crate) fn summary(table: &Table, item: &Item) -> String {
    let weapon = item.weapon.as_ref();
    let figures = [
        ("bonus", (item.bonus > 0).then(|| bonus(item))),
        ("damage", weapon.map(|it| it.damage.max(1))),
        ("rounds", weapon.and_then(|it| it.loaded)),
        ("rating", item.armour.as_ref().map(|_| rating(item))),
        ("supply", item.supply),
    ];
    let say = |(key, value): (&str, Option<i32>)| {
        Some(table.narrator().say(&format!("figure-{key}"), &Args::default().number("value", value?)))
    };
    figures.into_iter().filter_map(say).collect::<Vec<_>>().join(", ")
}

/// Works out what is at hand, what is carried, and the labels that go with the table's language.
pub(crate) fn settle(table: &mut Table, who: &Who) -> Result<()> {
    let (mut gear, narrator, in_fight) =
        (Gear::clone(&*table.part(who)?), table.narrator(), fight::includes(table, who)?);
    let (mut at_hand, mut is_armed, mut load) = (0, false, 0.0);
    let may_draw = !in_fight && in_hand(table, who)?.is_none();
    for item in &mut gear.items {
        if is_held_weapon(item) {
            item.ready = Some(item.ready.unwrap_or(may_draw) && !is_armed);
            item.at_hand = Some((item.ready() || item.at_hand.unwrap_or(true)) && at_hand < MAX_AT_HAND);
            (at_hand, is_armed) = (at_hand + usize::from(item.at_hand()), is_armed || item.ready());
        } else if item.weapon.is_some() || item.armour.is_some() || item.backpack {
            item.ready.get_or_insert(!in_fight || item.weapon.is_some());
        }
        if let Some(weapon) = item.weapon.as_mut().filter(|weapon| weapon.capacity > 0) {
            weapon.loaded =
                Some(weapon.loaded.unwrap_or(if weapon.bow { 0 } else { weapon.capacity }).min(weapon.capacity));
        }
        load += match item.supply {
            _ if item.at_hand() || item.backpack || (item.ready() && !is_held_weapon(item)) => 0.0,
            Some(1..) if item.weapon.is_none() => 1.0,
            _ => item.weight,
        };
        item.summary = summary(table, item);
    }
    table.change(who, |record| *record = gear)?;
    sheet::edit(table, who, |sheet| {
        sheet.specialties.iter_mut().for_each(|it| it.label = narrator.label("specialty", &it.key))
    })?;
    let is_led = vehicles::is_mount(who) && riders::aboard(table, who)?.is_empty();
    let limit = traits::value(table, who, CARRY_LIMIT)? * (1 + i32::from(is_led || has_backpack(table, who)?));
    let is_over = load > f64::from(limit) && !table.is_dead(who)? && !vehicles::is_vehicle(who);
    // Everyone sees conditions, so a player could measure an NPC's Strength by handing things over.
    let would_tell = is_over && !table.caller.may_read(who);
    if would_tell || is_over == conditions::has(table, who, ENCUMBERED)? {
        Ok(())
    } else {
        conditions::afflict(table, who, ENCUMBERED, i32::from(is_over), None)
    }
}

pub(crate) fn wear(table: &mut Table, who: &Who, id: &str, steps: i32) -> Result<()> {
    let Some(item) = gear::by_id(table, who, id)?.filter(|_| steps > 0) else { return Ok(()) };
    let left = if item.armour.is_some() { rating(&item) } else { bonus(&item) };
    gear::edit(table, who, id, |item| item.wear += steps.min(left))?;
    table.tell(News::sheet("gear-worn", who).word("item", &item.name).number("left", (left - steps).max(0)))
}

pub(crate) fn repair(table: &mut Table, repair: &Repair) -> Result<()> {
    let who = lookup::find_own(table, &repair.character)?;
    let owner = if repair.target.is_empty() { who.clone() } else { lookup::find(table, &repair.target)? };
    if !table.caller.may_read(&owner) {
        table.caller.gm_may("reach into a secret sheet")?;
    }
    conditions::must_be_able(table, &who)?;
    if vehicles::is_vehicle(&owner) && repair.item.trim().is_empty() {
        return vehicles::repair::begin(table, &who, &owner, repair);
    }
    input::not_both(("item", true), ("part", !repair.part.is_empty()))?;
    let item = gear::find(table, &owner, &repair.item)?;
    if item.wear == 0 {
        refuse!(FailedPrecondition, "NO_CHANGE", "{item} needs no repair.", item = item.name);
    }
    fight::must_spare(table, &who)?;
    let mut work = Attempt { other: owner.id.clone(), ..attempt::of("crafting", Some(Purpose::Repair(item.id))) };
    attempt::add_help(table, &who, &mut work, &repair.helpers, true)?;
    attempt::begin(table, &who, attempt::cued(work, "repair", true))
}

pub(crate) fn repaired(table: &mut Table, owner: &Who, id: &str) -> Result<()> {
    let Some(item) = gear::by_id(table, owner, id)? else { return Ok(()) };
    gear::edit(table, owner, id, |item| item.wear = 0)?;
    table.tell(News::sheet("gear-repaired", owner).word("item", &item.name))
}

fn consumable(table: &Table, who: &Who, name: &str) -> Result<Item> {
    match gear::find(table, who, name)? {
        item if item.supply() > 0 => Ok(item),
        item => refuse!(FailedPrecondition, "USED_UP", "{item} has no Supply rating left.", item = item.name),
    }
}

pub(crate) fn supply(table: &mut Table, supply: &RollSupply) -> Result<()> {
    let who = lookup::find_own(table, &supply.character)?;
    roll_supply(table, &who, &consumable(table, &who, &supply.item)?)
}

pub(crate) fn roll_supply(table: &mut Table, who: &Who, item: &Item) -> Result<()> {
    let is_frugal = item.food && specialties::has(table, who, "light-eater")?;
    let count = if is_frugal { (item.supply() - 2).max(1) } else { item.supply() }.min(MAX_SUPPLY_DICE);
    let mut roll = table.new_roll(Some(who), table.narrator().label("roll", "supply"), Scoring::Faces);
    roll.dice = table.hand(Some(who), &roll.label).plain(count, false)?;
    let left = item.supply() - roll.dice.iter().filter(|die| die.total == 1).count() as i32;
    gear::edit(table, who, &item.id, |item| item.supply = Some(left.max(0)))?;
    table.tell_roll(News::dice("supply-rolled", Some(who)).fill("dice", table.narrator().dice(&roll.dice)), &roll)?;
    table.tell(News::sheet("supply-left", who).word("item", &item.name).number("left", left.max(0)))?;
    if item.food { privation::eat(table, who) } else { Ok(()) }
}

pub(crate) fn share(table: &mut Table, share: &ShareSupply) -> Result<()> {
    let who = lookup::find_own(table, &share.character)?;
    let (target, item) = (lookup::find_other(table, &who, &share.target)?, consumable(table, &who, &share.item)?);
    let amount = input::within("amount", share.amount, 1..=item.supply())?;
    if item.weapon.is_some() && !table.caller.may_read(&target) {
        table.caller.gm_may("hand ammunition to someone whose weapons are secret")?;
    }
    let theirs = gear::find(table, &target, &item.name).ok().filter(|theirs| theirs.supply.is_some());
    if theirs.is_none() && item.weapon.is_some() {
        refuse!(
            FailedPrecondition,
            "WRONG_ITEM",
            "Only someone with such a weapon can take the ammunition of {item}.",
            item = item.name
        );
    }

    gear::edit(table, &who, &item.id, |item| item.supply = Some(item.supply() - amount))?;
    authorship::hand_over(table, &target, Item { supply: Some(0), ..item.clone() }, |table, empty| {
        let theirs = theirs.map_or_else(|| gear::put(table, &target, empty), Ok)?;
        gear::edit(table, &target, &theirs.id, |item| item.supply = Some((item.supply() + amount).min(99)))
    })?;
    table.tell(News::about("supply-shared", &who).other(&target).word("item", &item.name).number("amount", amount))
}

pub(crate) fn ready(table: &mut Table, ready: &Ready) -> Result<()> {
    let who = lookup::find_own(table, &ready.character)?;
    let item = gear::find_preferring(table, &who, &ready.item, ready.stow)?;
    if item.ready.is_none() || item.ready() != ready.stow || (item.weapon.is_some() && !is_held_weapon(&item)) {
        refuse!(
            FailedPrecondition,
            "NO_CHANGE",
            "{item} is that way already, or is nothing to ready.",
            item = item.name
        );
    }
    if is_held_weapon(&item) && (ready.stow || (item.at_hand() && specialties::has(table, &who, "quick-draw")?)) {
        actions::must_have_turn(table, &who, ready.manner)?;
    } else {
        actions::pay(table, &who, Deed::Draw, !item.at_hand(), ready.manner)?;
    }
    if ready.stow {
        gear::edit(table, &who, &item.id, |item| item.ready = Some(false))
    } else {
        draw(table, &who, &item)
    }?;
    table.tell(News::about(if ready.stow { "item-stowed" } else { "item-readied" }, &who).word("item", &item.name))
}

pub(crate) fn draw(table: &mut Table, who: &Who, item: &Item) -> Result<()> {
    if let Some(held) = in_hand(table, who)?.filter(|_| is_held_weapon(item)) {
        gear::edit(table, who, &held.id, |held| (held.ready, held.at_hand) = (Some(false), Some(item.at_hand())))?;
    }
    gear::edit(table, who, &item.id, |item| item.ready = Some(true))
}

pub(crate) fn hands(weapon: &Weapon) -> i32 {
    if weapon.natural { 0 } else { 1 + i32::from(weapon.two_handed) }
}

pub(crate) fn must_have_hands(table: &mut Table, who: &Who, item: &Item) -> Result<()> {
    if item.weapon.as_ref().map_or(0, hands) > (2 - injuries::useless_arms(table, who)?).max(0) {
        object!(table, who, "NO_FREE_HAND", "{name} is too injured to use {item}.", name = who.name, item = item.name);
    }
    Ok(())
}

/// Whether the weapon's rounds are counted. One that holds a single shot is always reloaded.
pub(crate) fn counts_rounds(table: &Table, weapon: &Weapon) -> bool {
    weapon.capacity == 1 || (weapon.capacity > 1 && settings(table).ammunition() != Ammunition::Supply)
}

pub(crate) fn reload(table: &mut Table, reload: &Reload) -> Result<()> {
    let who = lookup::find_own(table, &reload.character)?;
    let item = if reload.weapon.is_empty() {
        ranged_in_hand(table, &who)
    } else {
        gear::find(table, &who, &reload.weapon).map(Carried::from)
    }?;
    let weapon = gear::weapon_of(&item)?;
    if weapon.loaded() == weapon.capacity {
        refuse!(FailedPrecondition, "NO_CHANGE", "{item} needs no reloading.", item = item.name);
    }
    actions::pay(
        table,
        &who,
        Deed::Draw,
        !weapon.bow && !specialties::has(table, &who, "rapid-reload")?,
        reload.manner,
    )?;
    gear::set_rounds(table, &who, &item.id, weapon.capacity, summary)?;
    table.tell(News::about(if weapon.bow { "nocked" } else { "reloaded" }, &who).word("item", &item.name))
}

/// A bow or a sling stays ready only for aiming and shooting.
pub(crate) fn unnock(table: &mut Table, who: &Who) -> Result<()> {
    let bow = in_hand(table, who)?.filter(|item| item.weapon.as_ref().is_some_and(|it| it.bow && it.loaded() > 0));
    bow.map_or(Ok(()), |bow| gear::set_rounds(table, who, &bow.id, 0, summary))
}
