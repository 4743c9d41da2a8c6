//! Fitting modifications to weapons, and taking them off.

use super::{authorship, money, packs::Checker};
use crate::common::prelude::*;

pub(crate) fn modify_weapon(ctx: &mut Context, modify: &ModifyWeapon) -> Result<()> {
    let who = lookup::find_own(ctx, &modify.character)?;
    let mut item = gear::find(ctx, &who, input::required("weapon", &modify.weapon)?)?;
    input::not_both(("modification", modify.modification.is_some()), ("remove", !modify.remove.is_empty()))?;
    gear::weapon_of(&item)?;

    let (kind, name) = match &modify.modification {
        Some(given) => ("modification-fitted", fit(ctx, &who, &mut item, given, modify)?),
        None => ("modification-removed", take_off(&mut item, &modify.remove)?),
    };
    item.about = rules::words::of_item(ctx, &item)?;
    gear::edit(ctx, &who, &item.id, |old| old.clone_from(&item))?;
    ctx.tell(Report::sheet(kind, &who).word("item", &item.name).word("name", name.trim()))
}

fn position(item: &Item, name: &str) -> Option<usize> {
    let fitted = &item.weapon.as_ref()?.modifications;
    let by_name = fitted.iter().position(|it| text::same_name(&it.name, name));
    by_name.or_else(|| fitted.iter().position(|it| packs::is_entry(&it.entry, name)))
}

/// Returns the modification's name.
fn fit(ctx: &mut Context, who: &Who, item: &mut Item, given: &Modification, modify: &ModifyWeapon) -> Result<String> {
    let new = packs::copy(ctx, given, &given.entry, packs::modification)?;
    let is_bought = gear::is_bought(ctx, who, modify.buy)?;
    if is_bought || !ctx.caller.is_gm() {
        packs::require_on_offer(ctx, who, &[EntryKind::Modification], &given.entry)?;
    }
    if !new.name.is_empty() && position(item, &new.name).is_some() {
        refuse!(AlreadyExists, "NAME_TAKEN.already", item = item.name, name = new.name);
    }

    authorship::check_modification(ctx, &new)?;
    item.player_written |= authorship::is_players_own(ctx, &new);
    item.weapon.get_or_insert_default().modifications.push(new.clone());
    item.weapon = Checker::one(ctx, item.clone(), "item", |checker, item, path| checker.item(item, path))?.weapon;
    if is_bought {
        money::spend(ctx, who, new.price)?;
    }
    Ok(new.name)
}

/// Returns the modification's name.
fn take_off(item: &mut Item, name: &str) -> Result<String> {
    let Some(index) = position(item, input::required("modification", name)?) else {
        refuse!(NotFound, "UNKNOWN_ITEM.no", item = item.name, name = name);
    };
    Ok(item.weapon.get_or_insert_default().modifications.remove(index).name)
}
