//! Weapons and armour as they count in play: with their modifications, and in the table's edition.

use crate::common::gear::Carried;
use crate::games::phase_six::prelude::*;

/// The weapon's modes in the table's edition. One may come twice.
pub(crate) fn modes<'w>(ctx: &Context, weapon: &'w Weapon) -> impl Iterator<Item = AttackMode> + use<'w> {
    weapon.modes().map(edition::of(ctx).fire_mode).chain(weapon.modes().next().is_none().then_some(AttackMode::Melee))
}

/// The weapon with its modifications added in, and with every default filled in.
pub(crate) fn effective(ctx: &Context, weapon: &Weapon) -> Weapon {
    let mut it = weapon.clone();
    let mut reload = it.reload_actions.unwrap_or(1);
    let mut ready = it.ready_actions.unwrap_or(1);
    it.modes.clear();
    for mode in modes(ctx, weapon) {
        it.modes.extend((!it.modes.contains(&mode.into())).then_some(mode as i32));
    }
    it.wounds = it.wounds.max(1);
    for part in &weapon.modifications {
        it.damage_potential += part.damage_potential;
        it.accuracy += part.accuracy;
        it.piercing += part.piercing;
        it.wounds += part.wounds;
        it.bonus_wounds += part.bonus_wounds;
        it.recoil_compensation += part.recoil_compensation;
        it.range += part.range;
        it.capacity += part.capacity;
        (reload, ready) = (reload + part.reload_actions, ready + part.ready_actions);
        part.conditions.iter().for_each(|(key, level)| *it.conditions.entry(key.clone()).or_default() += level);
    }
    // What is not counted stays so, and what is counted cannot be modified away.
    it.range = if weapon.range == 0 { 0 } else { it.range.max(1) };
    it.capacity = if weapon.capacity == 0 { i32::from(weapon.bow) } else { it.capacity.max(1) };
    it.loaded = (it.capacity > 0).then(|| weapon.loaded.unwrap_or(it.capacity).min(it.capacity));
    (it.piercing, it.wounds, it.bonus_wounds) = (it.piercing.max(0), it.wounds.clamp(1, 99), it.bonus_wounds.max(0));
    it.recoil_compensation = it.recoil_compensation.max(0);
    Weapon { reload_actions: Some(reload.max(0)), ready_actions: Some(ready.max(weapon.dropped.into())), ..it }
}

pub(crate) fn concealment(item: &Item) -> i32 {
    item.concealment
        + item.weapon.iter().flat_map(|weapon| &weapon.modifications).map(|part| part.concealment).sum::<i32>()
}

pub(crate) fn is_shot(mode: AttackMode) -> bool {
    !matches!(mode, AttackMode::Melee | AttackMode::Throw)
}

pub(crate) fn is_shield(item: &Item) -> bool {
    item.armour.as_ref().is_some_and(|armour| armour.shield || armour.cover > 0)
}

/// The hands that holding it takes.
pub(crate) fn hands(item: &Item) -> i32 {
    match &item.weapon {
        Some(weapon) if weapon.natural => 0,
        Some(weapon) => 1 + i32::from(weapon.two_handed),
        None => i32::from(is_shield(item)),
    }
}

/// The weapons that are held, the main one first.
pub(crate) fn in_hand(ctx: &Context, who: &Who) -> Result<Vec<Carried>> {
    let mut held = gear::all(ctx, who, |it| it.ready() && it.weapon.is_some() && hands(it) > 0)?;
    held.sort_by_key(|item| item.weapon.as_ref().is_some_and(|weapon| weapon.off_hand));
    Ok(held)
}

pub(crate) fn same_type(a: &Item, b: &Item) -> bool {
    let class =
        |item: &Item| item.weapon.as_ref().map(|weapon| weapon.r#type.clone()).filter(|class| !class.is_empty());
    class(a).zip(class(b)).map_or(text::same_name(&a.name, &b.name), |(a, b)| text::same_name(&a, &b))
}

/// The cover that the shield in hand can give, in an edition that has shields.
pub(crate) fn shield(ctx: &Context, who: &Who) -> Result<Option<i32>> {
    let gear = ctx.part::<Gear>(who)?;
    let shields = gear.items.iter().filter(|item| item.ready() && is_shield(item) && edition::of(ctx).shields);
    Ok(shields.filter_map(|item| item.armour.as_ref()).map(|armour| armour.cover).filter(|cover| *cover > 0).min())
}

pub(crate) fn classic_protection(item: &Item) -> i32 {
    item.armour.as_ref().map_or(0, |armour| armour.classic_protection.unwrap_or(armour.protection.len() as i32))
}

/// Works out all that follows from a character's gear.
pub(crate) fn settle(ctx: &mut Context, who: &Who) -> Result<()> {
    let mut gear = Gear::clone(&*ctx.part(who)?);
    let in_fight = fight::includes(ctx, who)?;
    let mut free_hands = 2 - gear.items.iter().filter(|item| item.ready()).map(hands).sum::<i32>();
    let mut has_weapon = !in_hand(ctx, who)?.is_empty();
    for item in &mut gear.items {
        let is_held_weapon = item.weapon.is_some() && hands(item) > 0;
        if item.weapon.as_ref().is_some_and(|weapon| weapon.natural) {
            item.ready = Some(true);
        } else if item.ready.is_none() && (is_held_weapon || item.armour.is_some()) {
            // In a fight, taking something up costs actions.
            item.ready = Some(!in_fight && hands(item) <= free_hands && !(is_held_weapon && has_weapon));
            free_hands -= if item.ready() { hands(item) } else { 0 };
            has_weapon |= is_held_weapon && item.ready();
        }
    }
    let mut hands_used = 0;
    let mut weapons_held = 0;
    for item in &mut gear.items {
        hands_used += if item.ready() { hands(item) } else { 0 };
        if hands_used > 2 {
            (item.ready, hands_used) = (Some(false), hands_used - hands(item));
        }
        weapons_held += i32::from(item.ready() && item.weapon.is_some() && hands(item) > 0);
    }
    for item in &mut gear.items {
        let is_second = item.ready() && weapons_held == 2;
        if let Some(weapon) = &mut item.weapon {
            weapon.off_hand &= is_second;
            weapon.loaded = effective(ctx, weapon).loaded;
        }
        item.summary = crate::games::phase_six::summary::of_item(ctx, item);
    }
    let mut held: Vec<_> =
        gear.items.iter_mut().filter(|it| it.ready() && hands(it) > 0).filter_map(|it| it.weapon.as_mut()).collect();
    if let [first, second] = &mut held[..] {
        second.off_hand = !first.off_hand;
    }
    ctx.change(who, |record| *record = gear)?;
    refill_protection(ctx, who)?;
    crate::games::phase_six::creation::derive::all(ctx, who, &Default::default())
}

/// Works out the protection pool, and what else of a stance depends on what is worn and held.
pub(crate) fn refill_protection(ctx: &mut Context, who: &Who) -> Result<()> {
    let gear = ctx.part::<Gear>(who)?;
    let worn = gear.items.iter().filter(|item| item.ready());
    let mut pool: Vec<i32> =
        worn.clone().filter_map(|item| item.armour.as_ref()).flat_map(|it| it.protection.clone()).collect();
    pool.retain(|_| edition::of(ctx).protection_pool);
    pool.sort();
    actions::adjust(ctx, who, |stance| {
        for unit in &stance.spent {
            pool.iter().position(|left| left == unit).map(|index| pool.remove(index));
        }
        stance.protection = pool;
        stance.shield_block &= worn.clone().any(is_shield);
        if !worn.clone().any(|item| item.id == stance.braced) {
            stance.braced.clear();
        }
    })
}

pub(crate) fn mode_key(mode: AttackMode) -> String {
    crate::engine::narration::key(mode)
}

pub(crate) fn unit_key(unit: Protection) -> String {
    format!("{unit:?}").to_lowercase()
}

/// "2 normal, 1 critical".
pub(crate) fn units(narrator: Narrator, units: impl Iterator<Item = Protection>) -> String {
    let mut units: Vec<Protection> = units.filter(|_| !narrator.is_mute()).collect();
    units.sort();
    let run = |run: &[Protection]| format!("{} {}", run.len(), narrator.label("protection", &unit_key(run[0])));
    units.chunk_by(|a, b| a == b).map(run).collect::<Vec<_>>().join(", ")
}
