//! Weapons and armour as they count in play: with their modifications, and in the table's edition.

use super::modes;
use crate::games::phase_six::prelude::*;

pub(crate) const UNARMED: &str = "unarmed";

/// The weapon with its modifications added in, and with every default filled in.
pub(crate) fn effective(ctx: &Context, weapon: &Weapon) -> Weapon {
    let mut it = weapon.clone();
    it.modes.clear();
    for mode in modes::of(ctx, weapon) {
        it.modes.extend((!it.modes.contains(&mode.into())).then_some(mode as i32));
    }

    it.wounds = it.wounds.max(1);
    it.reload_actions.get_or_insert(1);
    it.ready_actions.get_or_insert(1);
    weapon.modifications.iter().for_each(|part| add_modification(&mut it, part));

    // A range or a capacity of 0 means that it is not counted. No modification changes whether it is.
    it.range = if weapon.range == 0 { 0 } else { it.range.max(1) };
    it.capacity = if weapon.capacity == 0 { i32::from(weapon.bow) } else { it.capacity.max(1) };
    it.loaded = (it.capacity > 0).then(|| weapon.loaded.unwrap_or(it.capacity).min(it.capacity));

    it.piercing = it.piercing.max(0);
    it.wounds = it.wounds.clamp(1, 99);
    it.bonus_wounds = it.bonus_wounds.max(0);
    it.recoil_compensation = it.recoil_compensation.max(0);
    it.reload_actions = Some(it.reload_actions().max(0));
    it.ready_actions = Some(it.ready_actions().max(weapon.dropped.into()));
    it
}

fn add_modification(it: &mut Weapon, part: &Modification) {
    it.damage_potential += part.damage_potential;
    it.accuracy += part.accuracy;
    it.piercing += part.piercing;
    it.wounds += part.wounds;
    it.bonus_wounds += part.bonus_wounds;
    it.recoil_compensation += part.recoil_compensation;
    it.range += part.range;
    it.capacity += part.capacity;
    it.reload_actions = Some(it.reload_actions() + part.reload_actions);
    it.ready_actions = Some(it.ready_actions() + part.ready_actions);
    part.conditions.iter().for_each(|(key, level)| *it.conditions.entry(key.clone()).or_default() += level);
}

pub(crate) fn concealment(item: &Item) -> i32 {
    let parts = item.weapon.iter().flat_map(|weapon| &weapon.modifications);
    item.concealment + parts.map(|part| part.concealment).sum::<i32>()
}

/// Fists, claws, teeth and the like.
pub(crate) fn is_natural(item: &Item) -> bool {
    item.weapon.as_ref().is_some_and(|weapon| weapon.natural)
}

pub(crate) fn is_hand_weapon(item: &Item) -> bool {
    item.weapon.is_some() && !is_natural(item)
}

pub(crate) fn is_wielded(item: &Item) -> bool {
    item.ready() && is_hand_weapon(item)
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
    let mut held = gear::all(ctx, who, is_wielded)?;
    held.sort_by_key(|item| item.weapon.as_ref().is_some_and(|weapon| weapon.off_hand));
    Ok(held)
}

/// The weapon in the main hand.
pub(crate) fn main(ctx: &Context, who: &Who) -> Result<Option<Carried>> {
    Ok(in_hand(ctx, who)?.into_iter().next())
}

/// The weapon for an attack. With no name it is the weapon in hand, or else a natural one, or else the fists.
pub(crate) fn choose(ctx: &Context, who: &Who, name: &str) -> Result<Carried> {
    let unarmed = ctx.narrator().phrase(UNARMED);
    let found = match name {
        "" => main(ctx, who)?.or(gear::first(ctx, who, is_natural)?),
        id => gear::first(ctx, who, |item| item.id == id)?,
    };

    match found {
        Some(item) => Ok(item),
        None if name.is_empty() || text::same_key(name, UNARMED) || text::same_name(name, &unarmed) => {
            Ok(Item { name: unarmed, ready: Some(true), weapon: Some(fists(ctx, who)?), ..Item::default() }.into())
        }
        None => gear::find(ctx, who, name).map(Carried::from),
    }
}

fn fists(ctx: &Context, who: &Who) -> Result<Weapon> {
    let is_strong = traits::value(ctx, who, STRENGTH)? > 2;
    let piercing = i32::from(is_strong && !edition::of(ctx).bonus_wounds);
    Ok(Weapon { natural: true, piercing, bonus_wounds: is_strong.into(), ..Weapon::default() })
}

pub(crate) fn require_main(ctx: &Context, who: &Who) -> Result<Carried> {
    main(ctx, who)?.ok_or_else(|| refusal!(FailedPrecondition, "NOT_READY.no-weapon-hand", name = who.name))
}

/// By their names, unless both have a type.
pub(crate) fn same_type(a: &Item, b: &Item) -> bool {
    let class = |item: &Item| item.weapon.as_ref().map(|it| it.r#type.clone()).filter(|class| !class.is_empty());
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

pub(crate) fn unit_key(unit: Protection) -> String {
    unit.as_str_name().trim_start_matches("PROTECTION_").to_lowercase()
}

/// "2 normal, 1 critical".
pub(crate) fn describe_units(narrator: Narrator, units: impl IntoIterator<Item = Protection>) -> String {
    let mut units: Vec<Protection> = units.into_iter().filter(|_| !narrator.is_mute()).collect();
    units.sort();
    let run = |run: &[Protection]| format!("{} {}", run.len(), narrator.label("protection", unit_key(run[0])));
    units.chunk_by(|a, b| a == b).map(run).collect::<Vec<_>>().join(", ")
}
