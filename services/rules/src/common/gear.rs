//! What characters carry.

use std::{ops::Deref, rc::Rc};

use dreadtable_proto::steps::Cause;

use super::{authorship, money, packs::Checker};
use crate::common::prelude::*;

const MAX_ITEMS: usize = 200;

pub(crate) fn add(ctx: &mut Context, add: &AddItem) -> Result<()> {
    let who = lookup::find_own(ctx, &add.character)?;
    let Some(item) = &add.item else { refuse!(InvalidArgument, "MISSING_FIELD.give-item-add") };
    acquire(ctx, &who, item, is_bought(ctx, &who, add.buy)?)
}

/// Until a player's character is finished, all that they have comes out of the starting capital.
pub(super) fn is_bought(ctx: &Context, who: &Who, buy: bool) -> Result<bool> {
    Ok(buy || is_players_draft(ctx, who)?)
}

fn is_players_draft(ctx: &Context, who: &Who) -> Result<bool> {
    Ok(!ctx.caller.is_gm() && ctx.part::<Career>(who)?.draft)
}

/// The GM can hand out anything, but only what the era has can be bought or taken.
pub(crate) fn acquire(ctx: &mut Context, who: &Who, given: &Item, is_bought: bool) -> Result<()> {
    if is_bought || !ctx.caller.is_gm() {
        packs::require_on_offer(ctx, who, packs::ITEMS, &given.entry)?;
    }
    let item = stow(ctx, who, given)?;
    let report = Report::sheet("item-added", who).word("item", &item.name);
    ctx.tell(with_payment(ctx, report, price(&item), is_bought))?;
    if is_bought {
        money::spend(ctx, who, price(&item))?;
    }
    changed(ctx, who)
}

/// Adds to an event how something was come by, so that the log shows what a player took without paying.
pub(super) fn with_payment(ctx: &Context, report: Report, price: f64, is_bought: bool) -> Report {
    let payment = match is_bought {
        true => "bought",
        false if ctx.caller.is_gm() => "given",
        false if price > 0.0 => "unpaid",
        false => "free",
    };
    report.word("payment", payment).fill("price", money::in_words(ctx, price))
}

pub(super) fn price(item: &Item) -> f64 {
    item.price + item.weapon.iter().flat_map(|weapon| &weapon.modifications).map(|it| it.price).sum::<f64>()
}

pub(crate) fn give(ctx: &mut Context, give: &GiveItem) -> Result<()> {
    let who = lookup::find_own(ctx, &give.character)?;
    let target = lookup::find_other(ctx, &who, &give.target)?;
    let mut item = find(ctx, &who, &give.item)?;
    if item.weapon.as_ref().is_some_and(|weapon| weapon.natural || weapon.stuck) {
        refuse!(FailedPrecondition, "WRONG_ITEM.cannot-handed-over", item = item.name);
    }

    discard(ctx, &who, &item.id)?;
    ctx.tell(Report::about("item-given", &who).other(&target).word("item", &item.name))?;
    item.store.iter_mut().for_each(|store| store.own = false);
    authorship::hand_over(ctx, &target, Item { ready: None, at_hand: None, ..item }, |ctx, item| {
        // It keeps its id, so that a roll that is open about it can follow it.
        put_under_own_id(ctx, &target, item)?;
        changed(ctx, &target)
    })
}

pub(crate) fn remove(ctx: &mut Context, remove: &RemoveItem) -> Result<()> {
    let who = lookup::find_own(ctx, &remove.character)?;
    let item = find(ctx, &who, &remove.item)?;
    discard(ctx, &who, &item.id)?;
    ctx.tell(Report::sheet("item-removed", &who).word("item", &item.name))?;
    if remove.refund && !may_refund(ctx, &who)? {
        ctx.caller.require_gm_to("refund-item-finished-character")?;
    }
    if remove.refund {
        money::adjust(ctx, &who, price(&item), "money-received")
    } else {
        refund_draft(ctx, &who, price(&item))
    }
}

/// Whether the sender may have a character give an item back for its price.
pub(super) fn may_refund(ctx: &Context, who: &Who) -> Result<bool> {
    Ok(ctx.caller.is_gm() || ctx.part::<Career>(who)?.draft)
}

/// A player pays for all that their draft has, so they get back the price of what they take off it.
pub(super) fn refund_draft(ctx: &mut Context, who: &Who, price: f64) -> Result<()> {
    let was_paid = price > 0.0 && is_players_draft(ctx, who)?;
    if was_paid { money::adjust(ctx, who, price, "money-received") } else { Ok(()) }
}

pub(crate) fn discard(ctx: &mut Context, who: &Who, id: &str) -> Result<()> {
    ctx.change(who, |gear: &mut Gear| gear.items.retain(|kept| kept.id != id))?;
    changed(ctx, who)
}

/// Copies what an item names from the packs, checks it, and puts it on a sheet. Every new item comes this way.
pub(crate) fn stow(ctx: &mut Context, who: &Who, given: &Item) -> Result<Item> {
    let mut item = complete(ctx, given)?;
    let from_pack = |entry: &str| complete(ctx, &Item { entry: entry.to_owned(), ..Item::default() }).ok();
    authorship::check_item(ctx, &mut item, from_pack)?;
    item.about = rules::words::of_item(ctx, &item)?;
    put(ctx, who, item)
}

pub(crate) fn has_room(ctx: &Context, who: &Who) -> Result<bool> {
    Ok(ctx.part::<Gear>(who)?.items.len() < MAX_ITEMS)
}

/// Puts an item on a sheet as it is, under a new id.
pub(crate) fn put(ctx: &mut Context, who: &Who, item: Item) -> Result<Item> {
    let id = ctx.new_id();
    put_under_own_id(ctx, who, Item { id, ..item })
}

fn put_under_own_id(ctx: &mut Context, who: &Who, item: Item) -> Result<Item> {
    input::at_most(Phrase("items-on-a-sheet"), ctx.part::<Gear>(who)?.items.len() + 1, MAX_ITEMS)?;
    ctx.change(who, |gear: &mut Gear| gear.items.push(item.clone()))?;
    Ok(item)
}

/// Nothing on a sheet depends on a pack, which may be removed.
pub(crate) fn complete(ctx: &Context, given: &Item) -> Result<Item> {
    let mut item = packs::copy(ctx, given, &given.entry, packs::item_or_kept)?;
    item.summary.clear();
    for it in item.weapon.iter_mut().flat_map(|weapon| &mut weapon.modifications) {
        *it = packs::copy(ctx, it, &it.entry, packs::modification)?;
    }
    if let Some(quirk) = item.effect.as_mut().and_then(|effect| effect.quirk.as_mut()) {
        *quirk = packs::copy(ctx, quirk, &quirk.entry, packs::quirk)?;
        quirk.entry.clear();
    }
    Checker::one(ctx, item, "item", |checker, item, path| checker.item(item, path))
}

/// Finds an item by id, or else by name, or else by entry. Of several with one name, one in hand, or else the first that has a use left.
pub(crate) fn find(ctx: &Context, who: &Who, name: &str) -> Result<Item> {
    find_preferring(ctx, who, name, true)
}

pub(crate) fn find_preferring(ctx: &Context, who: &Who, name: &str, ready: bool) -> Result<Item> {
    let name = input::required("item", name)?;
    let gear = ctx.part::<Gear>(who)?;
    let best = |is_meant: &dyn Fn(&Item) -> bool| {
        let found = gear.items.iter().filter(|item| is_meant(item));
        found.min_by_key(|item| (item.charges == Some(0), item.ready() != ready))
    };
    let found = best(&|item| item.id == name)
        .or_else(|| best(&|item| text::same_name(&item.name, name)))
        .or_else(|| best(&|item| packs::is_entry(&item.entry, name)));
    found.cloned().ok_or_else(|| {
        refusal!(NotFound, "UNKNOWN_ITEM.carries-no", name = who.name, item = name)
            .suggest(name, gear.items.iter().map(|item| &item.name))
    })
}

pub(crate) fn by_id(ctx: &Context, who: &Who, id: &str) -> Result<Option<Carried>> {
    if id.is_empty() {
        return Ok(None);
    }
    let is_it = |item: &Item| item.id == id;
    first(ctx, who, is_it)?.map_or_else(|| first(ctx, &bearer(ctx, who, id)?, is_it), |own| Ok(Some(own)))
}

pub(crate) fn first(ctx: &Context, who: &Who, fits: impl Fn(&Item) -> bool) -> Result<Option<Carried>> {
    let gear = ctx.part::<Gear>(who)?;
    Ok(gear.items.iter().position(fits).map(|index| Carried(gear, index)))
}

pub(crate) fn all(ctx: &Context, who: &Who, fits: impl Fn(&Item) -> bool) -> Result<Vec<Carried>> {
    let gear = ctx.part::<Gear>(who)?;
    Ok((0..gear.items.len())
        .filter(|index| fits(&gear.items[*index]))
        .map(|index| Carried(gear.clone(), index))
        .collect())
}

/// An item as it was when it was looked at, with no copy made.
#[derive(Clone)]
pub(crate) struct Carried(Rc<Gear>, usize);

impl Deref for Carried {
    type Target = Item;

    fn deref(&self) -> &Item {
        &self.0.items[self.1]
    }
}

impl From<Item> for Carried {
    fn from(item: Item) -> Self {
        Self(Rc::new(Gear { items: vec![item], ..Gear::default() }), 0)
    }
}

/// A weapon that is mounted on a vehicle is used by those aboard as if it were theirs.
fn bearer(ctx: &Context, who: &Who, id: &str) -> Result<Who> {
    let is_own = id.is_empty() || ctx.part::<Gear>(who)?.items.iter().any(|item| item.id == id);
    let vehicle = if is_own { None } else { ctx.by_id(&ctx.part::<Position>(who)?.aboard)? };
    Ok(vehicle.unwrap_or_else(|| who.clone()))
}

pub(crate) fn require_charge(ctx: &mut Context, who: &Who, item: &Item) -> Result<()> {
    if item.charges == Some(0) {
        refuse_unless_forced!(ctx, who, "USED_UP.used-up", item = item.name);
    }
    Ok(())
}

/// What `combat.use-item` does once its action is paid for.
pub(crate) fn use_item(ctx: &mut Context, who: &Who, used: &UseItem) -> Result<()> {
    let target = if used.target.trim().is_empty() { who.clone() } else { lookup::find(ctx, &used.target)? };
    let item = find(ctx, who, &used.item)?;
    if item.first_aid.is_some() && item.effect.is_none() {
        refuse!(FailedPrecondition, "WRONG_ITEM.used-combat-first", item = item.name);
    }
    if target.id != who.id && item.effect.as_ref().is_some_and(|effect| effect.hits.is_some()) {
        ctx.caller.require_gm_to("item-hit-someone-no")?;
    }
    authorship::check_use(ctx, &item, std::slice::from_ref(&target))?;
    conditions::require_alive(ctx, &target)?;
    require_charge(ctx, who, &item)?;

    let report = if target.id == who.id {
        Report::about("item-used", who)
    } else {
        Report::about("item-used-on", who).other(&target)
    };
    ctx.tell(report.word("item", &item.name))?;
    use_charge(ctx, who, &item.id)?;
    apply_to(ctx, who, &item, &[target])
}

/// What an item does to those whom it is used on, or thrown at.
pub(crate) fn apply_to(ctx: &mut Context, who: &Who, item: &Item, targets: &[Who]) -> Result<()> {
    for (target, effect) in targets.iter().filter_map(|target| Some((target, item.effect.as_ref()?))) {
        let (bearer, other) = (who.id.clone(), target.id.clone());
        let cause = Cause { bearer, other, name: item.name.clone(), tags: item.is.clone(), ..Cause::default() };
        effects::apply(ctx, target, effect, &cause)?;
    }
    rules::abilities::use_item(ctx, who, item, targets)
}

/// The aid that first aid is given with: the one named, or else the first that has a use left.
pub(crate) fn first_aid_kit(ctx: &mut Context, who: &Who, aid: &FirstAid) -> Result<Option<Item>> {
    input::not_both(("item", !aid.item.is_empty()), ("bareHanded", aid.bare_handed))?;
    if aid.item.is_empty() {
        let usable = |item: &&Item| !aid.bare_handed && item.first_aid.is_some() && item.charges != Some(0);
        return Ok(ctx.part::<Gear>(who)?.items.iter().find(usable).cloned());
    }
    let item = find(ctx, who, &aid.item)?;
    if item.first_aid.is_none() {
        refuse!(FailedPrecondition, "WRONG_ITEM.no-use-first", item = item.name);
    }
    require_charge(ctx, who, &item).map(|()| Some(item))
}

/// An item as an option of a question.
pub(crate) fn choice(item: &Item) -> Choice {
    Choice { about: item.summary.clone(), ..labelled(&item.id, &item.name) }
}

/// Takes one charge off an item that counts them.
pub(crate) fn use_charge(ctx: &mut Context, who: &Who, id: &str) -> Result<()> {
    let Some(item) = by_id(ctx, who, id)? else { return Ok(()) };
    let Some(left) = item.charges.filter(|charges| *charges > 0).map(|charges| charges - 1) else { return Ok(()) };
    edit(ctx, who, id, |item| item.charges = Some(left))?;
    ctx.tell(Report::sheet("charge-used", who).word("item", &item.name).number("left", left))
}

pub(crate) fn edit(ctx: &mut Context, who: &Who, id: &str, change: impl FnOnce(&mut Item)) -> Result<()> {
    let who = &bearer(ctx, who, id)?;
    ctx.change(who, |gear: &mut Gear| gear.items.iter_mut().find(|item| item.id == id).map(change))?;
    changed(ctx, who)
}

pub(crate) fn edit_weapon(ctx: &mut Context, who: &Who, id: &str, change: impl FnOnce(&mut Weapon)) -> Result<()> {
    edit(ctx, who, id, |item| _ = item.weapon.as_mut().map(change))
}

/// Nothing follows from a weapon's rounds but its summary, so the rest of the sheet is not worked out again.
pub(crate) fn set_rounds(
    ctx: &mut Context,
    who: &Who,
    id: &str,
    rounds: i32,
    summary: fn(&Context, &Item) -> String,
) -> Result<()> {
    let who = &bearer(ctx, who, id)?;
    let edit = |ctx: &mut Context, change: &dyn Fn(&mut Item)| {
        ctx.change(who, |gear: &mut Gear| gear.items.iter_mut().filter(|item| item.id == id).for_each(change))
    };
    edit(ctx, &|item| item.weapon.iter_mut().for_each(|weapon| weapon.loaded = Some(rounds.max(0))))?;
    let told = by_id(ctx, who, id)?.filter(|_| !ctx.narrator().is_mute()).map(|item| summary(ctx, &item));
    told.map_or(Ok(()), |told| edit(ctx, &|item| item.summary.clone_from(&told)))
}

pub(crate) fn weapon_of(item: &Item) -> Result<&Weapon> {
    item.weapon.as_ref().ok_or_else(|| refusal!(FailedPrecondition, "WRONG_ITEM.no-weapon", item = item.name))
}

/// Has the game work out again whatever follows from a character's gear.
pub(crate) fn changed(ctx: &mut Context, who: &Who) -> Result<()> {
    (ctx.game().sheets.gear_changed)(ctx, who)?;
    rules::refresh(ctx, who)
}
