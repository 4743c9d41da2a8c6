//! What characters carry.

use dreadtable_proto::{
    Result, refusal, refuse, text,
    v1::{AddItem, Gear, Item, RemoveItem},
};

use crate::{
    input::{self, AMOUNT, MODIFIER},
    table::{News, Table, Who},
};

const MAX_ITEMS: usize = 200;

pub(crate) fn add(table: &mut Table, add: &AddItem) -> Result<()> {
    let who = table.find_own(&add.character)?;
    let Some(item) = &add.item else { refuse!(InvalidArgument, "MISSING_FIELD", "Give the item to add.") };
    let item = stow(table, &who, item)?;
    table.tell(News::sheet("item-added", &who).word("item", &item.name))
}

pub(crate) fn remove(table: &mut Table, remove: &RemoveItem) -> Result<()> {
    let who = table.find_own(&remove.character)?;
    let item = find(table, &who, &remove.item)?;
    table.change(&who, |gear: &mut Gear| gear.items.retain(|kept| kept.id != item.id))?;
    table.tell(News::sheet("item-removed", &who).word("item", &item.name))
}

/// Checks an item and puts it on a sheet.
pub(crate) fn stow(table: &mut Table, who: &Who, item: &Item) -> Result<Item> {
    input::at_most("items on a sheet", table.part::<Gear>(who)?.items.len() + 1, MAX_ITEMS)?;
    input::within("concealment", item.concealment, MODIFIER)?;
    input::within("charges", item.charges.unwrap_or(0), AMOUNT)?;
    if let Some(kit) = item.first_aid {
        input::within("firstAid.dice", kit.dice, MODIFIER)?;
        input::within("firstAid.boosts", kit.boosts, AMOUNT)?;
    }
    let (name, text) = (text::name("the item's name", &item.name)?, text::prose("the item's text", &item.text)?);
    let item = Item { id: table.new_id(), name, text, ..item.clone() };
    table.change(who, |gear: &mut Gear| gear.items.push(item.clone()))?;
    Ok(item)
}

/// Finds an item by id or name. Of several with one name, the first that has a use left.
pub(crate) fn find(table: &Table, who: &Who, name: &str) -> Result<Item> {
    let (name, gear) = (input::required("item", name)?, table.part::<Gear>(who)?);
    let found = gear.items.iter().filter(|item| item.id == name || text::same_name(&item.name, name));
    found.min_by_key(|item| item.charges == Some(0)).cloned().ok_or_else(|| {
        refusal!(NotFound, "UNKNOWN_ITEM", "{name} carries no \"{item}\".", name = who.name, item = name)
            .suggest(name, gear.items.iter().map(|item| &item.name))
    })
}

/// Takes one charge off an item that counts them.
pub(crate) fn use_charge(table: &mut Table, who: &Who, id: &str) -> Result<()> {
    let gear = table.part::<Gear>(who)?;
    let Some(item) = gear.items.iter().find(|item| item.id == id) else { return Ok(()) };
    let Some(left) = item.charges.filter(|charges| *charges > 0).map(|charges| charges - 1) else { return Ok(()) };
    edit(table, who, id, |item| item.charges = Some(left))?;
    table.tell(News::sheet("charge-used", who).word("item", &item.name).number("left", left))
}

pub(crate) fn edit(table: &mut Table, who: &Who, id: &str, change: impl FnOnce(&mut Item)) -> Result<()> {
    table.change(who, |gear: &mut Gear| {
        if let Some(item) = gear.items.iter_mut().find(|item| item.id == id) {
            change(item);
        }
    })
}
