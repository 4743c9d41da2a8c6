//! Weapons: which one is in hand, whether it can be used, and drawing and loading it.

use std::sync::LazyLock;

use crate::games::year_zero::prelude::*;

/// What a command names in place of a weapon, to attack with none.
pub(crate) const UNARMED: &str = "unarmed";

static FISTS: LazyLock<Weapon> = LazyLock::new(Weapon::default);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum AttackKind {
    Close,
    Ranged,
}

/// The weapon that an item is. One that is no weapon has the values of an unarmed attack.
pub(crate) fn of(item: &Item) -> &Weapon {
    item.weapon.as_ref().unwrap_or(&FISTS)
}

pub(crate) fn or_fists(item: Option<&Item>) -> &Weapon {
    item.map_or(&FISTS, of)
}

/// What a Weapon Specialist for it names. That is its own name if it has no type.
pub(crate) fn type_of(item: &Item) -> &str {
    if of(item).r#type.is_empty() { &item.name } else { &of(item).r#type }
}

/// The id that a step keeps for a weapon, which is empty for an unarmed attack.
pub(crate) fn id_of(item: Option<&Item>) -> String {
    item.map(|item| item.id.clone()).unwrap_or_default()
}

/// Whether it is a weapon that takes a hand, unlike claws or a gun that is mounted on a vehicle.
pub(crate) fn is_held(item: &Item) -> bool {
    item.weapon.as_ref().is_some_and(|weapon| !weapon.natural)
}

pub(crate) fn is_ranged(weapon: &Weapon) -> bool {
    weapon.modes().any(|mode| mode != AttackMode::Melee)
}

pub(crate) fn is_thrown(weapon: &Weapon) -> bool {
    weapon.modes().any(|mode| mode == AttackMode::Throw)
}

/// Whether it aims by itself, so that a driver can fire it without an action.
pub(crate) fn is_automated(weapon: &Weapon) -> bool {
    weapon.targeting && weapon.dice > 0
}

/// Whether the weapon's rounds are counted. One that holds a single shot must always be reloaded.
pub(crate) fn counts_rounds(ctx: &Context, weapon: &Weapon) -> bool {
    weapon.capacity == 1 || (weapon.capacity > 1 && settings(ctx).ammunition() != Ammunition::Supply)
}

pub(crate) fn is_out_of_supply(ctx: &Context, item: &Item) -> bool {
    settings(ctx).ammunition() == Ammunition::Supply && item.supply == Some(0)
}

pub(crate) fn is_loaded(ctx: &Context, item: &Item) -> bool {
    !is_out_of_supply(ctx, item) && (!counts_rounds(ctx, of(item)) || of(item).loaded() > 0)
}

pub(crate) fn hands_needed(item: &Item) -> i32 {
    if is_held(item) { 1 + i32::from(of(item).two_handed) } else { 0 }
}

pub(crate) fn in_hand(ctx: &Context, who: &Who) -> Result<Option<Carried>> {
    gear::first(ctx, who, |item| item.ready() && is_held(item))
}

pub(crate) fn ranged_in_hand(ctx: &Context, who: &Who) -> Result<Carried> {
    let item = in_hand(ctx, who)?.filter(|item| is_ranged(of(item)));
    item.ok_or_else(|| refusal!(FailedPrecondition, "NOT_READY.no-ranged-weapon", name = who.name))
}

/// What the character strikes or blocks with in close combat, unless they are unarmed.
pub(crate) fn for_close_combat(ctx: &Context, who: &Who) -> Result<Option<Carried>> {
    let fits = |item: &Item| item.ready() && equipment::is_whole(item) && item.weapon.is_some() && !is_ranged(of(item));
    Ok(gear::all(ctx, who, fits)?.into_iter().min_by_key(|item| !is_held(item)))
}

/// The weapons of the vehicle that the character is in.
pub(crate) fn mounted(ctx: &Context, who: &Who) -> Result<Vec<Item>> {
    let Some(vehicle) = riders::conveyance(ctx, who)? else { return Ok(Vec::new()) };
    Ok(ctx.part::<Gear>(&vehicle)?.items.iter().filter(|item| of(item).natural).cloned().collect())
}

/// Finds a weapon that a command names, among the character's own and then among those of their vehicle.
pub(crate) fn find(ctx: &Context, who: &Who, name: &str) -> Result<Carried> {
    let is_meant = |item: &Item| item.id == name || text::same_name(&item.name, name);
    let on_vehicle = |unknown| mounted(ctx, who)?.into_iter().find(is_meant).ok_or(unknown);
    let by_name = || gear::find(ctx, who, name).or_else(on_vehicle).map(Carried::from);

    let item = gear::first(ctx, who, |item| item.id == name)?.map_or_else(by_name, Ok)?;
    gear::weapon_of(&item)?;
    Ok(item)
}

fn is_drawn_for_free(ctx: &Context, who: &Who, item: &Item) -> Result<bool> {
    Ok(item.at_hand() && specialties::has(ctx, who, QUICK_DRAW)?)
}

/// Draws a weapon for an attack if that takes no action, and refuses one that is empty, broken or needs a lost arm.
pub(crate) fn prepare_for_attack(ctx: &mut Context, who: &Who, item: &Item) -> Result<()> {
    if !item.ready() {
        if fight::includes(ctx, who)? && !is_drawn_for_free(ctx, who, item)? {
            refuse_unless_forced!(ctx, who, "NOT_READY.not-hand-use", item = item.name);
        }
        draw(ctx, who, item)?;
    }

    if !is_loaded(ctx, item) {
        refuse_unless_forced!(ctx, who, "WEAPON_EMPTY.nothing-shoot", item = item.name);
    }
    equipment::require_unbroken(ctx, who, item)?;
    if hands_needed(item) > injuries::usable_arms(ctx, who)? {
        refuse_unless_forced!(ctx, who, "NO_FREE_HAND.too-injured-use", name = who.name, item = item.name);
    }
    Ok(())
}

/// Draws or stows a weapon, or puts armour or a backpack on or off.
pub(crate) fn ready(ctx: &mut Context, ready: &Ready) -> Result<()> {
    let who = lookup::find_own(ctx, &ready.character)?;
    let item = gear::find_preferring(ctx, &who, &ready.item, ready.stow)?;
    if item.ready.is_none() || item.ready() != ready.stow || of(&item).natural {
        refuse!(FailedPrecondition, "NO_CHANGE.way-already-nothing", item = item.name);
    }

    actions::require_no_manner(ready.manner)?;
    if is_held(&item) && (ready.stow || is_drawn_for_free(ctx, &who, &item)?) {
        actions::require_turn(ctx, &who)?;
    } else {
        actions::pay(ctx, &who, Action::Ready, Speed::slow_if(!item.at_hand()))?;
    }

    if ready.stow { gear::edit(ctx, &who, &item.id, |item| item.ready = Some(false)) } else { draw(ctx, &who, &item) }?;
    ctx.tell(Report::about(if ready.stow { "item-stowed" } else { "item-readied" }, &who).word("item", &item.name))
}

/// Makes an item ready. A weapon swaps places with the one that was in hand.
pub(crate) fn draw(ctx: &mut Context, who: &Who, item: &Item) -> Result<()> {
    if let Some(held) = in_hand(ctx, who)?.filter(|_| is_held(item)) {
        gear::edit(ctx, who, &held.id, |held| (held.ready, held.at_hand) = (Some(false), Some(item.at_hand())))?;
    }
    gear::edit(ctx, who, &item.id, |item| item.ready = Some(true))
}

pub(crate) fn reload(ctx: &mut Context, reload: &Reload) -> Result<()> {
    let who = lookup::find_own(ctx, &reload.character)?;
    let name = &reload.weapon;
    let item = if name.is_empty() { ranged_in_hand(ctx, &who)? } else { gear::find(ctx, &who, name)?.into() };
    let weapon = gear::weapon_of(&item)?;
    if weapon.loaded() == weapon.capacity {
        refuse!(FailedPrecondition, "NO_CHANGE.needs-no-reloading", item = item.name);
    }

    let speed = Speed::slow_if(!weapon.bow && !specialties::has(ctx, &who, RAPID_RELOAD)?);
    actions::require_no_manner(reload.manner)?;
    actions::pay(ctx, &who, Action::Ready, speed)?;

    gear::set_rounds(ctx, &who, &item.id, weapon.capacity, equipment::summary)?;
    ctx.tell(Report::about(if weapon.bow { "nocked" } else { "reloaded" }, &who).word("item", &item.name))
}

/// Unloads a bow or a sling, which stays loaded only while its bearer aims or shoots.
pub(crate) fn unnock(ctx: &mut Context, who: &Who) -> Result<()> {
    let bow = in_hand(ctx, who)?.filter(|item| of(item).bow && of(item).loaded() > 0);
    bow.map_or(Ok(()), |bow| gear::set_rounds(ctx, who, &bow.id, 0, equipment::summary))
}
