//! What a player may write on an item or a spell, and what that may then do to other characters.

use dreadtable_proto::{
    Result,
    v1::{Conditions, Effect, Item, Modification, Spell, SpellEffect, Weapon},
};

use super::{effects, packs};
use crate::engine::{context::Table, parts::Who};

/// Refuses what only the GM may give, and marks an item whose values are a player's own.
///
/// `from_pack` gives the item as a pack has it. An exported item names no entry, so its name is tried instead.
pub(crate) fn check_item(table: &Table, item: &mut Item, from_pack: impl FnOnce(&str) -> Option<Item>) -> Result<()> {
    let written = values(item);
    if table.caller.is_gm() || (written == Item::default() && item.entry.is_empty()) {
        return Ok(());
    }
    let packed = from_pack(if item.entry.is_empty() { &item.name } else { &item.entry }).unwrap_or_default();

    if is_new(&item.artifact, &packed.artifact)
        || is_new(&item.store, &packed.store)
        || is_new(&item.sanctity, &packed.sanctity)
    {
        table.caller.gm_may("make an item an artifact, a store or holy")?;
    }
    if let Some(effect) = &item.effect {
        let packed = packed.effect.clone().unwrap_or_default();
        let has_new_points = effect.trait_points != 0 && effect.trait_points != packed.trait_points;
        if is_new(&effect.quirk, &packed.quirk) || has_new_points {
            table.caller.gm_may("have an item leave a quirk or a lasting trait")?;
        }
    }

    let mut fitted = item.weapon.iter().flat_map(|weapon| &weapon.modifications);
    item.player_written |= written != values(&packed) || fitted.any(|it| is_players_own(table, it));
    Ok(())
}

fn is_new<T: PartialEq>(written: &Option<T>, packed: &Option<T>) -> bool {
    written.is_some() && written != packed
}

/// An item without its wording, its price, its modifications and all that changes in play.
fn values(item: &Item) -> Item {
    let weapon = item.weapon.clone().map(|weapon| Weapon {
        loaded: None,
        off_hand: false,
        stuck: false,
        dropped: false,
        modifications: Vec::new(),
        ..weapon
    });
    Item {
        id: String::new(),
        name: String::new(),
        text: String::new(),
        entry: String::new(),
        summary: String::new(),
        price: 0.0,
        charges: None,
        ready: None,
        at_hand: None,
        wear: 0,
        supply: item.supply.map(|_| 0),
        player_written: false,
        weapon,
        ..item.clone()
    }
}

/// Whether a player sends a modification whose values no pack has.
pub(crate) fn is_players_own(table: &Table, it: &Modification) -> bool {
    let values = |it: &Modification| Modification {
        name: String::new(),
        text: String::new(),
        entry: String::new(),
        price: 0.0,
        ..it.clone()
    };
    let name = if it.entry.is_empty() { &it.name } else { &it.entry };
    !table.caller.is_gm() && values(it) != values(&packs::modification(table, name).unwrap_or_default())
}

/// Marks a spell that a player brings, if it does harm that no pack's spell of that name does.
pub(crate) fn check_spell(table: &Table, spell: &mut Spell) {
    let harms = |it: &SpellEffect| {
        let has_amount = [&it.hits, &it.wounds, &it.stress].iter().any(|amount| !amount.is_empty());
        has_amount || !it.conditions.is_empty() || !it.modifiers.is_empty() || ends_protection(table, &it.cures)
    };
    if !table.caller.is_gm() && spell.effect.as_ref().is_some_and(harms) {
        let name = if spell.entry.is_empty() { &spell.name } else { &spell.entry };
        spell.player_written |= packs::spell(table, name).ok().is_none_or(|packed| packed.effect != spell.effect);
    }
}

fn ends_protection(table: &Table, cures: &[String]) -> bool {
    table.game().conditions.iter().any(|it| it.is_protective && cures.iter().any(|key| key == it))
}

/// Hits do not count, since cover and protection work against them.
fn harms(table: &Table, effect: &Effect) -> bool {
    let has_amount = !effect.wounds.is_empty() || !effect.fatigue.is_empty();
    let leaves_a_mark = effect.quirk.is_some() || effect.trait_points > 0;
    has_amount
        || leaves_a_mark
        || effect.stress > 0
        || !effect.conditions.is_empty()
        || ends_protection(table, &effect.cures)
}

/// Refuses to let a player's own effect harm another's character, or read their sheet.
pub(crate) fn check_use(table: &Table, item: &Item, targets: &[Who]) -> Result<()> {
    let is_unsafe = item.effect.as_ref().is_some_and(|effect| harms(table, effect) || effects::reads_a_sheet(effect));
    if item.player_written && is_unsafe && !targets.iter().all(|target| table.caller.controls(target)) {
        table.caller.gm_may("have an effect that a player wrote harm someone else or read their sheet")?;
    }
    Ok(())
}

/// An artifact works with no roll, so a player's own spell in one must not reach another's character.
pub(crate) fn check_artifact(table: &Table, spell: &Spell, targets: &[Who]) -> Result<()> {
    if spell.player_written && !targets.iter().all(|target| table.caller.controls(target)) {
        table.caller.gm_may("set off a harmful spell that a player wrote against someone else")?;
    }
    Ok(())
}

/// Hands an item over by way of `put`. One that a player wrote is neither put on another's character nor weighs them down.
pub(crate) fn hand_over(
    table: &mut Table,
    target: &Who,
    mut item: Item,
    put: impl FnOnce(&mut Table, Item) -> Result<()>,
) -> Result<()> {
    if !item.player_written || table.caller.controls(target) {
        return put(table, item);
    }
    if item.weapon.is_some() || item.armour.is_some() || item.backpack {
        item.ready = Some(false);
    } else {
        item.ready = None;
    }

    let is_too_heavy = table.game().heaviest_gift.is_some_and(|limit| item.weight > limit);
    let conditions_before = table.part::<Conditions>(target)?.conditions.len();
    put(table, item)?;
    if is_too_heavy || table.part::<Conditions>(target)?.conditions.len() > conditions_before {
        table.caller.gm_may("weigh someone else down with an item that a player wrote")?;
    }
    Ok(())
}
