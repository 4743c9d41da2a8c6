//! What characters carry, and their money.

use std::{ops::Deref, rc::Rc};

use dreadtable_proto::{
    Result, refusal, refuse, text,
    v1::{
        AddItem, Career, EntryKind, FirstAid, Gear, GiveItem, Item, ModifyWeapon, Pay, Position, RemoveItem, UseItem,
        Weapon,
    },
};

use super::{
    authorship, conditions, effects, lookup,
    packs::{self, Audit},
};
use crate::{
    base::input,
    engine::{
        context::{Table, object},
        events::News,
        parts::Who,
    },
};

const MAX_ITEMS: usize = 200;

pub(crate) fn add(table: &mut Table, add: &AddItem) -> Result<()> {
    let who = lookup::find_own(table, &add.character)?;
    let Some(item) = &add.item else { refuse!(InvalidArgument, "MISSING_FIELD", "Give the item to add.") };
    acquire(table, &who, item, is_bought(table, &who, add.buy)?)
}

/// Until a player's character is finished, all that they have comes out of the starting capital.
fn is_bought(table: &Table, who: &Who, buy: bool) -> Result<bool> {
    Ok(buy || (!table.caller.is_gm() && table.part::<Career>(who)?.draft))
}

/// The GM can hand out anything, but only what the era has can be bought or taken.
pub(crate) fn acquire(table: &mut Table, who: &Who, given: &Item, is_bought: bool) -> Result<()> {
    if is_bought || !table.caller.is_gm() {
        packs::must_be_on_offer(table, who, packs::ITEMS, &given.entry)?;
    }
    let item = stow(table, who, given)?;
    table.tell(News::sheet("item-added", who).word("item", &item.name))?;
    if is_bought {
        spend(table, who, price(&item))?;
    }
    changed(table, who)
}

fn price(item: &Item) -> f64 {
    item.price + item.weapon.iter().flat_map(|weapon| &weapon.modifications).map(|it| it.price).sum::<f64>()
}

pub(crate) fn give(table: &mut Table, give: &GiveItem) -> Result<()> {
    let who = lookup::find_own(table, &give.character)?;
    let (target, mut item) = (lookup::find_other(table, &who, &give.target)?, find(table, &who, &give.item)?);
    if item.weapon.as_ref().is_some_and(|weapon| weapon.natural || weapon.stuck) {
        refuse!(FailedPrecondition, "WRONG_ITEM", "{item} cannot be handed over.", item = item.name);
    }
    discard(table, &who, &item.id)?;
    table.tell(News::about("item-given", &who).other(&target).word("item", &item.name))?;
    item.store.iter_mut().for_each(|store| store.own = false);
    authorship::hand_over(table, &target, Item { ready: None, at_hand: None, ..item }, |table, item| {
        put(table, &target, item)?;
        changed(table, &target)
    })
}

pub(crate) fn remove(table: &mut Table, remove: &RemoveItem) -> Result<()> {
    let who = lookup::find_own(table, &remove.character)?;
    let item = find(table, &who, &remove.item)?;
    discard(table, &who, &item.id)?;
    table.tell(News::sheet("item-removed", &who).word("item", &item.name))?;
    if remove.refund && !table.part::<Career>(&who)?.draft {
        table.caller.gm_may("refund an item of a finished character")?;
    }
    if remove.refund { move_money(table, &who, price(&item), "money-received") } else { Ok(()) }
}

pub(crate) fn discard(table: &mut Table, who: &Who, id: &str) -> Result<()> {
    table.change(who, |gear: &mut Gear| gear.items.retain(|kept| kept.id != id))?;
    changed(table, who)
}

/// Copies what an item names from the packs, checks it, and puts it on a sheet. Every new item comes this way.
pub(crate) fn stow(table: &mut Table, who: &Who, given: &Item) -> Result<Item> {
    let mut item = complete(table, given)?;
    let from_pack = |entry: &str| complete(table, &Item { entry: entry.to_owned(), ..Item::default() }).ok();
    authorship::check_item(table, &mut item, from_pack)?;
    put(table, who, item)
}

pub(crate) fn has_room(table: &Table, who: &Who) -> Result<bool> {
    Ok(table.part::<Gear>(who)?.items.len() < MAX_ITEMS)
}

/// Puts an item on a sheet as it is, under a new id.
pub(crate) fn put(table: &mut Table, who: &Who, mut item: Item) -> Result<Item> {
    input::at_most("items on a sheet", table.part::<Gear>(who)?.items.len() + 1, MAX_ITEMS)?;
    item.id = table.new_id();
    table.change(who, |gear: &mut Gear| gear.items.push(item.clone()))?;
    Ok(item)
}

/// Nothing on a sheet depends on a pack, which may be removed.
fn complete(table: &Table, given: &Item) -> Result<Item> {
    let mut item = packs::copy(table, given, &given.entry, packs::item)?;
    item.summary.clear();
    for it in item.weapon.iter_mut().flat_map(|weapon| &mut weapon.modifications) {
        *it = packs::copy(table, it, &it.entry, packs::modification)?;
    }
    if let Some(quirk) = item.effect.as_mut().and_then(|effect| effect.quirk.as_mut()) {
        *quirk = packs::copy(table, quirk, &quirk.entry, packs::quirk)?;
        quirk.entry.clear();
    }
    Audit::one(table.game(), item, "item", |audit, item, path| audit.item(item, path))
}

/// Finds an item by id, or else by name, or else by entry. Of several with one name, one in hand, or else the first that has a use left.
pub(crate) fn find(table: &Table, who: &Who, name: &str) -> Result<Item> {
    find_preferring(table, who, name, true)
}

pub(crate) fn find_preferring(table: &Table, who: &Who, name: &str, ready: bool) -> Result<Item> {
    let (name, gear) = (input::required("item", name)?, table.part::<Gear>(who)?);
    let best = |is_meant: &dyn Fn(&Item) -> bool| {
        let found = gear.items.iter().filter(|item| is_meant(item));
        found.min_by_key(|item| (item.charges == Some(0), item.ready() != ready))
    };
    let found = best(&|item| item.id == name)
        .or_else(|| best(&|item| text::same_name(&item.name, name)))
        .or_else(|| best(&|item| packs::is_entry(&item.entry, name)));
    found.cloned().ok_or_else(|| {
        refusal!(NotFound, "UNKNOWN_ITEM", "{name} carries no \"{item}\".", name = who.name, item = name)
            .suggest(name, gear.items.iter().map(|item| &item.name))
    })
}

pub(crate) fn by_id(table: &Table, who: &Who, id: &str) -> Result<Option<Carried>> {
    let is_it = |item: &Item| item.id == id;
    first(table, who, is_it)?.map_or_else(|| first(table, &bearer(table, who, id)?, is_it), |own| Ok(Some(own)))
}

pub(crate) fn first(table: &Table, who: &Who, fits: impl Fn(&Item) -> bool) -> Result<Option<Carried>> {
    let gear = table.part::<Gear>(who)?;
    Ok(gear.items.iter().position(fits).map(|index| Carried(gear, index)))
}

pub(crate) fn all(table: &Table, who: &Who, fits: impl Fn(&Item) -> bool) -> Result<Vec<Carried>> {
    let gear = table.part::<Gear>(who)?;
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
fn bearer(table: &Table, who: &Who, id: &str) -> Result<Who> {
    let is_own = id.is_empty() || table.part::<Gear>(who)?.items.iter().any(|item| item.id == id);
    let vehicle = if is_own { None } else { table.by_id(&table.part::<Position>(who)?.aboard)? };
    Ok(vehicle.unwrap_or_else(|| who.clone()))
}

pub(crate) fn must_have_a_use(table: &mut Table, who: &Who, item: &Item) -> Result<()> {
    if item.charges == Some(0) {
        object!(table, who, "USED_UP", "{item} is used up.", item = item.name);
    }
    Ok(())
}

/// What `combat.use-item` does once its action is paid for.
pub(crate) fn use_item(table: &mut Table, who: &Who, used: &UseItem) -> Result<()> {
    let target = if used.target.trim().is_empty() { who.clone() } else { lookup::find(table, &used.target)? };
    let item = find(table, who, &used.item)?;
    if item.first_aid.is_some() && item.effect.is_none() {
        refuse!(FailedPrecondition, "WRONG_ITEM", "{item} is used with combat.first-aid.", item = item.name);
    }
    if target.id != who.id && item.effect.as_ref().is_some_and(|effect| effect.hits.is_some()) {
        table.caller.gm_may("have an item hit someone with no roll; throw it")?;
    }
    authorship::check_use(table, &item, std::slice::from_ref(&target))?;
    conditions::must_live(table, &target)?;
    must_have_a_use(table, who, &item)?;
    let news = if target.id == who.id {
        News::about("item-used", who)
    } else {
        News::about("item-used-on", who).other(&target)
    };
    table.tell(news.word("item", &item.name))?;
    use_charge(table, who, &item.id)?;
    item.effect.map_or(Ok(()), |effect| effects::apply(table, &target, &effect))
}

/// The aid that first aid is given with: the one named, or else the first that has a use left.
pub(crate) fn first_aid_kit(table: &mut Table, who: &Who, aid: &FirstAid) -> Result<Option<Item>> {
    input::not_both(("item", !aid.item.is_empty()), ("bareHanded", aid.bare_handed))?;
    if aid.item.is_empty() {
        let usable = |item: &&Item| !aid.bare_handed && item.first_aid.is_some() && item.charges != Some(0);
        return Ok(table.part::<Gear>(who)?.items.iter().find(usable).cloned());
    }
    let item = find(table, who, &aid.item)?;
    if item.first_aid.is_none() {
        refuse!(FailedPrecondition, "WRONG_ITEM", "{item} is of no use in first aid.", item = item.name);
    }
    must_have_a_use(table, who, &item).map(|()| Some(item))
}

/// Takes one charge off an item that counts them.
pub(crate) fn use_charge(table: &mut Table, who: &Who, id: &str) -> Result<()> {
    let Some(item) = by_id(table, who, id)? else { return Ok(()) };
    let Some(left) = item.charges.filter(|charges| *charges > 0).map(|charges| charges - 1) else { return Ok(()) };
    edit(table, who, id, |item| item.charges = Some(left))?;
    table.tell(News::sheet("charge-used", who).word("item", &item.name).number("left", left))
}

pub(crate) fn edit(table: &mut Table, who: &Who, id: &str, change: impl FnOnce(&mut Item)) -> Result<()> {
    let who = &bearer(table, who, id)?;
    table.change(who, |gear: &mut Gear| gear.items.iter_mut().find(|item| item.id == id).map(change))?;
    changed(table, who)
}

pub(crate) fn edit_weapon(table: &mut Table, who: &Who, id: &str, change: impl FnOnce(&mut Weapon)) -> Result<()> {
    edit(table, who, id, |item| _ = item.weapon.as_mut().map(change))
}

/// Nothing follows from a weapon's rounds but its summary, so the rest of the sheet is not worked out again.
pub(crate) fn set_rounds(
    table: &mut Table,
    who: &Who,
    id: &str,
    rounds: i32,
    summary: fn(&Table, &Item) -> String,
) -> Result<()> {
    let who = &bearer(table, who, id)?;
    let edit = |table: &mut Table, change: &dyn Fn(&mut Item)| {
        table.change(who, |gear: &mut Gear| gear.items.iter_mut().filter(|item| item.id == id).for_each(change))
    };
    edit(table, &|item| item.weapon.iter_mut().for_each(|weapon| weapon.loaded = Some(rounds.max(0))))?;
    let told = by_id(table, who, id)?.filter(|_| !table.narrator().is_mute()).map(|item| summary(table, &item));
    told.map_or(Ok(()), |told| edit(table, &|item| item.summary.clone_from(&told)))
}

pub(crate) fn weapon_of(item: &Item) -> Result<&Weapon> {
    item.weapon
        .as_ref()
        .ok_or_else(|| refusal!(FailedPrecondition, "WRONG_ITEM", "{item} is no weapon.", item = item.name))
}

pub(crate) fn modify(table: &mut Table, modify: &ModifyWeapon) -> Result<()> {
    let who = lookup::find_own(table, &modify.character)?;
    let item = find(table, &who, input::required("weapon", &modify.weapon)?)?;
    input::not_both(("modification", modify.modification.is_some()), ("remove", !modify.remove.is_empty()))?;
    let mut weapon = weapon_of(&item)?.clone();
    let fitted = |name: &str| {
        let by_name = weapon.modifications.iter().position(|it| text::same_name(&it.name, name));
        by_name.or_else(|| weapon.modifications.iter().position(|it| packs::is_entry(&it.entry, name)))
    };
    let mut is_player_written = item.player_written;
    let (kind, name) = match &modify.modification {
        Some(given) => {
            let new = packs::copy(table, given, &given.entry, packs::modification)?;
            let is_bought = is_bought(table, &who, modify.buy)?;
            if is_bought || !table.caller.is_gm() {
                packs::must_be_on_offer(table, &who, &[EntryKind::Modification], &given.entry)?;
            }
            if !new.name.is_empty() && fitted(&new.name).is_some() {
                refuse!(AlreadyExists, "NAME_TAKEN", "{item} has {name} already.", item = item.name, name = new.name);
            }
            is_player_written |= authorship::is_players_own(table, &new);
            weapon.modifications.push(new.clone());
            weapon = Audit::one(
                table.game(),
                Item { weapon: Some(weapon), ..item.clone() },
                "item",
                |audit, item, path| audit.item(item, path),
            )?
            .weapon
            .unwrap_or_default();
            if is_bought {
                spend(table, &who, new.price)?;
            }
            ("modification-fitted", new.name)
        }
        None => match fitted(input::required("modification", &modify.remove)?) {
            Some(index) => ("modification-removed", weapon.modifications.remove(index).name),
            None => {
                refuse!(NotFound, "UNKNOWN_ITEM", "{item} has no \"{name}\".", item = item.name, name = modify.remove)
            }
        },
    };
    edit(table, &who, &item.id, |item| {
        item.weapon = Some(weapon);
        item.player_written = is_player_written;
    })?;
    table.tell(News::sheet(kind, &who).word("item", &item.name).word("name", name.trim()))
}

pub(crate) fn pay(table: &mut Table, pay: &Pay) -> Result<()> {
    let amount = input::money("amount", pay.amount)?;
    if amount == 0.0 {
        refuse!(InvalidArgument, "MISSING_FIELD", "Give a value for amount.");
    }
    if pay.character.trim().is_empty() {
        table.caller.gm_may("hand out money")?;
        input::required("target", &pay.target)?;
    } else {
        let who = lookup::find_own(table, &pay.character)?;
        spend(table, &who, amount)?;
    }
    if pay.target.trim().is_empty() {
        return Ok(());
    }
    let target = lookup::find(table, &pay.target)?;
    move_money(table, &target, amount, "money-received")
}

fn spend(table: &mut Table, who: &Who, amount: f64) -> Result<()> {
    let money = table.part::<Gear>(who)?.money;
    if money < amount {
        let name = &who.name;
        let short = refusal!(
            FailedPrecondition,
            "NO_MONEY",
            "{name} has {money}, not {amount}.",
            name = name,
            money = money,
            amount = amount
        );
        table.object(who, short)?;
    }
    move_money(table, who, -amount.min(money), "money-paid")
}

pub(crate) fn move_money(table: &mut Table, who: &Who, by: f64, kind: &str) -> Result<()> {
    let money = (table.part::<Gear>(who)?.money + by).clamp(0.0, input::MAX_MONEY);
    let money = input::money("money", money)?;
    table.change(who, |gear: &mut Gear| gear.money = money)?;
    let say =
        |amount: f64| format!("{} {}", table.narrator().decimal(amount), table.settings.currency()).trim().to_owned();
    table.tell(News::sheet(kind, who).word("amount", &say(by.abs())).word("money", &say(money)))
}

/// Has the game work out again whatever follows from a character's gear.
pub(crate) fn changed(table: &mut Table, who: &Who) -> Result<()> {
    (table.game().sheets.gear_changed)(table, who)
}
