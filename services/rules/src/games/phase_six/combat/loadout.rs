//! What a character holds and wears, and all that follows from it.

use super::weapons::{hands, is_hand_weapon, is_natural, is_shield};
use crate::games::phase_six::{creation::derive, prelude::*};

const HANDS: i32 = 2;

/// Works out again all that follows from a character's gear.
pub(crate) fn refresh(ctx: &mut Context, who: &Who) -> Result<()> {
    let mut gear = Gear::clone(&*ctx.part(who)?);
    ready_new_items(&mut gear.items, fight::includes(ctx, who)?);
    stow_what_no_hand_holds(&mut gear.items);

    for item in &mut gear.items {
        item.weapon.iter_mut().for_each(|weapon| weapon.loaded = weapons::effective(ctx, weapon).loaded);
        item.summary = summary::of_item(ctx, item);
    }
    assign_off_hand(&mut gear.items);

    ctx.change(who, |record| *record = gear)?;
    refresh_protection(ctx, who)?;
    derive::all(ctx, who, &Default::default())
}

/// New armour is put on and a first weapon is taken in hand, except in a fight, where that costs actions.
fn ready_new_items(items: &mut [Item], in_fight: bool) {
    let mut free_hands = HANDS - items.iter().filter(|item| item.ready()).map(hands).sum::<i32>();
    let mut has_weapon = items.iter().any(weapons::is_wielded);

    for item in items {
        if is_natural(item) {
            item.ready = Some(true);
        } else if item.ready.is_none() && (is_hand_weapon(item) || item.armour.is_some()) {
            item.ready = Some(!in_fight && hands(item) <= free_hands && !(is_hand_weapon(item) && has_weapon));
            free_hands -= if item.ready() { hands(item) } else { 0 };
            has_weapon |= weapons::is_wielded(item);
        }
    }
}

/// Earlier items keep their hands.
fn stow_what_no_hand_holds(items: &mut [Item]) {
    let mut free_hands = HANDS;
    for item in items.iter_mut().filter(|item| item.ready()) {
        item.ready = Some(hands(item) <= free_hands);
        free_hands -= if item.ready() { hands(item) } else { 0 };
    }
}

/// Of two weapons in hand exactly one is in the off hand. A single one never is.
fn assign_off_hand(items: &mut [Item]) {
    let holds_two = items.iter().filter(|item| weapons::is_wielded(item)).count() == 2;
    for item in items.iter_mut().filter(|item| !(holds_two && item.ready())) {
        item.weapon.iter_mut().for_each(|weapon| weapon.off_hand = false);
    }

    let mut held = items.iter_mut().filter(|item| weapons::is_wielded(item)).filter_map(|item| item.weapon.as_mut());
    if let Some((first, second)) = held.next().zip(held.next()) {
        second.off_hand = !first.off_hand;
    }
}

/// Works out the protection pool, and what else of a stance depends on what is worn and held.
pub(crate) fn refresh_protection(ctx: &mut Context, who: &Who) -> Result<()> {
    let gear = ctx.part::<Gear>(who)?;
    let worn = gear.items.iter().filter(|item| item.ready());
    let armour = worn.clone().filter_map(|item| item.armour.as_ref()).filter(|_| edition::of(ctx).protection_pool);
    let mut pool: Vec<i32> = armour.flat_map(|it| &it.protection).copied().collect();
    pool.sort();

    actions::edit_stance(ctx, who, |stance| {
        for unit in &stance.spent {
            pool.iter().position(|left| left == unit).map(|index| pool.remove(index));
        }
        stance.protection = pool;
        stance.shield_block &= worn.clone().any(is_shield);
        if !worn.clone().any(|item| item.id == stance.braced) {
            stance.braced.clear();
        }
    })?;
    show_spent_units(ctx, who)
}

/// Writes on each piece of armour what is left of it. A spent unit counts against the first piece that has one.
fn show_spent_units(ctx: &mut Context, who: &Who) -> Result<()> {
    if ctx.narrator().is_mute() {
        return Ok(());
    }
    let mut spent = actions::stance(ctx, who)?.spent.clone();
    let mut gear = Gear::clone(&*ctx.part(who)?);

    for item in gear.items.iter_mut().filter(|item| item.armour.is_some()) {
        let mut left = item.clone();
        let mut lost = Armour::default();
        let units = &mut left.armour.get_or_insert_default().protection;
        for unit in std::mem::take(units) {
            match spent.iter().position(|it| *it == unit).filter(|_| item.ready()) {
                Some(index) => lost.protection.push(spent.remove(index)),
                None => units.push(unit),
            }
        }
        item.summary = summary::of_spent_armour(ctx, &left, &lost);
    }
    if gear == *ctx.part(who)? { Ok(()) } else { ctx.change(who, |record| *record = gear) }
}
