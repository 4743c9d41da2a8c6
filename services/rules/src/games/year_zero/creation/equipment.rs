//! Gear: what is carried and at hand, what wears out, and what runs out.

use super::sheet::CARRY_LIMIT;
use crate::common::{authorship, gear::Carried};
use crate::games::year_zero::{combat::actions::Deed, hazards::privation, prelude::*};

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

pub(crate) fn in_hand(ctx: &Context, who: &Who) -> Result<Option<Carried>> {
    gear::first(ctx, who, |item| item.ready() && is_held_weapon(item))
}

pub(crate) fn ranged_in_hand(ctx: &Context, who: &Who) -> Result<Carried> {
    let item = in_hand(ctx, who)?.filter(|item| item.weapon.as_ref().is_some_and(is_ranged));
    item.ok_or_else(|| refusal!(FailedPrecondition, "NOT_READY.no-ranged-weapon", name = who.name))
}

pub(crate) fn has_backpack(ctx: &Context, who: &Who) -> Result<bool> {
    Ok(ctx.part::<Gear>(who)?.items.iter().any(|item| item.backpack && item.ready()))
}

pub(crate) fn is_whole(item: &Item) -> bool {
    item.wear == 0 || bonus(item) > 0 || item.armour.is_some()
}

/// Breaks an item, even one that has no bonus to lose.
pub(crate) fn ruin(item: &mut Item) {
    item.wear = item.bonus.max(item.armour.as_ref().map_or(1, |armour| armour.rating));
}

pub(crate) fn require_unbroken(ctx: &mut Context, who: &Who, item: &Item) -> Result<()> {
    if !is_whole(item) {
        refuse_unless_forced!(ctx, who, "GEAR_BROKEN", item = item.name);
    }
    Ok(())
}

pub(crate) fn summary(ctx: &Context, item: &Item) -> String {
    let weapon = item.weapon.as_ref();
    let figures = [
        ("bonus", (item.bonus > 0).then(|| bonus(item))),
        ("damage", weapon.map(|it| it.damage.max(1))),
        ("rounds", weapon.and_then(|it| it.loaded)),
        ("rating", item.armour.as_ref().map(|_| rating(item))),
        ("supply", item.supply),
    ];
    let say = |(key, value): (&str, Option<i32>)| {
        Some(ctx.narrator().say(&format!("figure-{key}"), &Args::default().number("value", value?)))
    };
    figures.into_iter().filter_map(say).collect::<Vec<_>>().join(", ")
}

/// Works out what is at hand, what is carried, and the labels that go with the table's language.
pub(crate) fn settle(ctx: &mut Context, who: &Who) -> Result<()> {
    let mut gear = Gear::clone(&*ctx.part(who)?);
    let narrator = ctx.narrator();
    let in_fight = fight::includes(ctx, who)?;
    let mut at_hand = 0;
    let mut is_armed = false;
    let mut load = 0.0;
    let may_draw = !in_fight && in_hand(ctx, who)?.is_none();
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
        item.summary = summary(ctx, item);
    }
    ctx.change(who, |record| *record = gear)?;
    sheet::edit(ctx, who, |sheet| {
        sheet.specialties.iter_mut().for_each(|it| it.label = narrator.label("specialty", &it.key))
    })?;
    let is_led = vehicles::is_mount(who) && riders::aboard(ctx, who)?.is_empty();
    let limit = traits::value(ctx, who, CARRY_LIMIT)? * (1 + i32::from(is_led || has_backpack(ctx, who)?));
    let is_over = load > f64::from(limit) && !ctx.is_dead(who)? && !vehicles::is_vehicle(who);
    // Everyone sees conditions, so a player could measure an NPC's Strength by handing things over.
    let would_tell = is_over && !ctx.caller.may_read(who);
    if would_tell || is_over == conditions::has(ctx, who, ENCUMBERED)? {
        Ok(())
    } else {
        conditions::afflict(ctx, who, ENCUMBERED, i32::from(is_over), None)
    }
}

pub(crate) fn wear(ctx: &mut Context, who: &Who, id: &str, steps: i32) -> Result<()> {
    let Some(item) = gear::by_id(ctx, who, id)?.filter(|_| steps > 0) else { return Ok(()) };
    let left = if item.armour.is_some() { rating(&item) } else { bonus(&item) };
    gear::edit(ctx, who, id, |item| item.wear += steps.min(left))?;
    ctx.tell(Report::sheet("gear-worn", who).word("item", &item.name).number("left", (left - steps).max(0)))
}

pub(crate) fn repair(ctx: &mut Context, repair: &Repair) -> Result<()> {
    let who = lookup::find_own(ctx, &repair.character)?;
    let owner = if repair.target.is_empty() { who.clone() } else { lookup::find(ctx, &repair.target)? };
    if !ctx.caller.may_read(&owner) {
        ctx.caller.require_gm_to("reach-into-secret-sheet")?;
    }
    conditions::require_able(ctx, &who)?;
    if vehicles::is_vehicle(&owner) && repair.item.trim().is_empty() {
        return vehicles::repair::begin(ctx, &who, &owner, repair);
    }
    input::not_both(("item", true), ("part", !repair.part.is_empty()))?;
    let item = gear::find(ctx, &owner, &repair.item)?;
    if item.wear == 0 {
        refuse!(FailedPrecondition, "NO_CHANGE.needs-no-repair", item = item.name);
    }
    fight::require_not_in_fight(ctx, &who)?;
    let mut work = Attempt { other: owner.id.clone(), ..attempt::of("crafting", Some(Purpose::Repair(item.id))) };
    attempt::add_help(ctx, &who, &mut work, &repair.helpers, true)?;
    attempt::begin(ctx, &who, attempt::cued(work, "repair", true))
}

pub(crate) fn repaired(ctx: &mut Context, owner: &Who, id: &str) -> Result<()> {
    let Some(item) = gear::by_id(ctx, owner, id)? else { return Ok(()) };
    gear::edit(ctx, owner, id, |item| item.wear = 0)?;
    ctx.tell(Report::sheet("gear-repaired", owner).word("item", &item.name))
}

fn consumable(ctx: &Context, who: &Who, name: &str) -> Result<Item> {
    match gear::find(ctx, who, name)? {
        item if item.supply() > 0 => Ok(item),
        item => refuse!(FailedPrecondition, "USED_UP.no-supply-rating", item = item.name),
    }
}

pub(crate) fn supply(ctx: &mut Context, supply: &RollSupply) -> Result<()> {
    let who = lookup::find_own(ctx, &supply.character)?;
    roll_supply(ctx, &who, &consumable(ctx, &who, &supply.item)?)
}

pub(crate) fn roll_supply(ctx: &mut Context, who: &Who, item: &Item) -> Result<()> {
    let is_frugal = item.food && specialties::has(ctx, who, "light-eater")?;
    let count = if is_frugal { (item.supply() - 2).max(1) } else { item.supply() }.min(MAX_SUPPLY_DICE);
    let mut roll = ctx.new_roll(Some(who), ctx.narrator().label("roll", "supply"), Scoring::Faces);
    roll.dice = ctx.roller(Some(who), &roll.label).plain(count, false)?;
    let left = item.supply() - roll.dice.iter().filter(|die| die.total == 1).count() as i32;
    gear::edit(ctx, who, &item.id, |item| item.supply = Some(left.max(0)))?;
    ctx.tell_roll(Report::dice("supply-rolled", Some(who)).fill("dice", ctx.narrator().dice(&roll.dice)), &roll)?;
    ctx.tell(Report::sheet("supply-left", who).word("item", &item.name).number("left", left.max(0)))?;
    if item.food { privation::eat(ctx, who) } else { Ok(()) }
}

pub(crate) fn share(ctx: &mut Context, share: &ShareSupply) -> Result<()> {
    let who = lookup::find_own(ctx, &share.character)?;
    let target = lookup::find_other(ctx, &who, &share.target)?;
    let item = consumable(ctx, &who, &share.item)?;
    let amount = input::within("amount", share.amount, 1..=item.supply())?;
    if item.weapon.is_some() && !ctx.caller.may_read(&target) {
        ctx.caller.require_gm_to("hand-ammunition-someone-whose")?;
    }
    let theirs = gear::find(ctx, &target, &item.name).ok().filter(|theirs| theirs.supply.is_some());
    if theirs.is_none() && item.weapon.is_some() {
        refuse!(FailedPrecondition, "WRONG_ITEM.only-someone-such", item = item.name);
    }

    gear::edit(ctx, &who, &item.id, |item| item.supply = Some(item.supply() - amount))?;
    authorship::hand_over(ctx, &target, Item { supply: Some(0), ..item.clone() }, |ctx, empty| {
        let theirs = theirs.map_or_else(|| gear::put(ctx, &target, empty), Ok)?;
        gear::edit(ctx, &target, &theirs.id, |item| item.supply = Some((item.supply() + amount).min(99)))
    })?;
    ctx.tell(Report::about("supply-shared", &who).other(&target).word("item", &item.name).number("amount", amount))
}

pub(crate) fn ready(ctx: &mut Context, ready: &Ready) -> Result<()> {
    let who = lookup::find_own(ctx, &ready.character)?;
    let item = gear::find_preferring(ctx, &who, &ready.item, ready.stow)?;
    if item.ready.is_none() || item.ready() != ready.stow || (item.weapon.is_some() && !is_held_weapon(&item)) {
        refuse!(FailedPrecondition, "NO_CHANGE.way-already-nothing", item = item.name);
    }
    if is_held_weapon(&item) && (ready.stow || (item.at_hand() && specialties::has(ctx, &who, "quick-draw")?)) {
        actions::require_turn(ctx, &who, ready.manner)?;
    } else {
        actions::pay(ctx, &who, Deed::Draw, !item.at_hand(), ready.manner)?;
    }
    if ready.stow { gear::edit(ctx, &who, &item.id, |item| item.ready = Some(false)) } else { draw(ctx, &who, &item) }?;
    ctx.tell(Report::about(if ready.stow { "item-stowed" } else { "item-readied" }, &who).word("item", &item.name))
}

pub(crate) fn draw(ctx: &mut Context, who: &Who, item: &Item) -> Result<()> {
    if let Some(held) = in_hand(ctx, who)?.filter(|_| is_held_weapon(item)) {
        gear::edit(ctx, who, &held.id, |held| (held.ready, held.at_hand) = (Some(false), Some(item.at_hand())))?;
    }
    gear::edit(ctx, who, &item.id, |item| item.ready = Some(true))
}

pub(crate) fn hands(weapon: &Weapon) -> i32 {
    if weapon.natural { 0 } else { 1 + i32::from(weapon.two_handed) }
}

pub(crate) fn require_hands(ctx: &mut Context, who: &Who, item: &Item) -> Result<()> {
    if item.weapon.as_ref().map_or(0, hands) > (2 - injuries::useless_arms(ctx, who)?).max(0) {
        refuse_unless_forced!(ctx, who, "NO_FREE_HAND.too-injured-use", name = who.name, item = item.name);
    }
    Ok(())
}

/// Whether the weapon's rounds are counted. One that holds a single shot is always reloaded.
pub(crate) fn counts_rounds(ctx: &Context, weapon: &Weapon) -> bool {
    weapon.capacity == 1 || (weapon.capacity > 1 && settings(ctx).ammunition() != Ammunition::Supply)
}

pub(crate) fn reload(ctx: &mut Context, reload: &Reload) -> Result<()> {
    let who = lookup::find_own(ctx, &reload.character)?;
    let item = if reload.weapon.is_empty() {
        ranged_in_hand(ctx, &who)
    } else {
        gear::find(ctx, &who, &reload.weapon).map(Carried::from)
    }?;
    let weapon = gear::weapon_of(&item)?;
    if weapon.loaded() == weapon.capacity {
        refuse!(FailedPrecondition, "NO_CHANGE.needs-no-reloading", item = item.name);
    }
    actions::pay(ctx, &who, Deed::Draw, !weapon.bow && !specialties::has(ctx, &who, "rapid-reload")?, reload.manner)?;
    gear::set_rounds(ctx, &who, &item.id, weapon.capacity, summary)?;
    ctx.tell(Report::about(if weapon.bow { "nocked" } else { "reloaded" }, &who).word("item", &item.name))
}

/// A bow or a sling stays ready only for aiming and shooting.
pub(crate) fn unnock(ctx: &mut Context, who: &Who) -> Result<()> {
    let bow = in_hand(ctx, who)?.filter(|item| item.weapon.as_ref().is_some_and(|it| it.bow && it.loaded() > 0));
    bow.map_or(Ok(()), |bow| gear::set_rounds(ctx, who, &bow.id, 0, summary))
}
