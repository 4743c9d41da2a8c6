//! Fitting modifications to weapons, and taking them off.

use super::{authorship, money, packs::Checker};
use crate::common::prelude::*;

pub(crate) fn modify_weapon(ctx: &mut Context, modify: &ModifyWeapon) -> Result<()> {
    let who = lookup::find_own(ctx, &modify.character)?;
    let mut item = gear::find(ctx, &who, input::required("weapon", &modify.weapon)?)?;
    input::not_both(("modification", modify.modification.is_some()), ("remove", !modify.remove.is_empty()))?;
    gear::weapon_of(&item)?;

    let report = match &modify.modification {
        Some(given) => fit(ctx, &who, &mut item, given, modify)?,
        None => take_off(ctx, &who, &mut item, &modify.remove)?,
    };
    item.about = rules::words::of_item(ctx, &item)?;
    gear::edit(ctx, &who, &item.id, |old| old.clone_from(&item))?;
    ctx.tell(report.word("item", &item.name))
}

fn position(item: &Item, name: &str) -> Option<usize> {
    let fitted = &item.weapon.as_ref()?.modifications;
    let by_name = fitted.iter().position(|it| text::same_name(&it.name, name));
    by_name.or_else(|| fitted.iter().position(|it| packs::is_entry(&it.entry, name)))
}

fn fit(ctx: &mut Context, who: &Who, item: &mut Item, given: &Modification, modify: &ModifyWeapon) -> Result<Report> {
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
    let report = Report::sheet("modification-fitted", who).word("name", new.name.trim());
    Ok(gear::with_payment(ctx, report, new.price, is_bought))
}

fn take_off(ctx: &mut Context, who: &Who, item: &mut Item, name: &str) -> Result<Report> {
    let Some(index) = position(item, input::required("modification", name)?) else {
        refuse!(NotFound, "UNKNOWN_ITEM.no", item = item.name, name = name);
    };
    let removed = item.weapon.get_or_insert_default().modifications.remove(index);
    gear::refund_draft(ctx, who, removed.price)?;
    Ok(Report::sheet("modification-removed", who).word("name", removed.name.trim()))
}
