//! What a player may write on an item or a spell, and what that may then do to other characters.

use crate::common::prelude::*;

/// Refuses what only the GM may give, and marks an item whose values are a player's own.
///
/// `from_pack` gives the item as a pack has it. An exported item names no entry, so its name is tried instead.
pub(crate) fn check_item(ctx: &Context, item: &mut Item, from_pack: impl FnOnce(&str) -> Option<Item>) -> Result<()> {
    let written = values(item);
    if ctx.caller.is_gm() || (written == Item::default() && item.entry.is_empty()) {
        return Ok(());
    }
    let packed = from_pack(if item.entry.is_empty() { &item.name } else { &item.entry }).unwrap_or_default();

    if is_new(&item.artifact, &packed.artifact)
        || is_new(&item.store, &packed.store)
        || is_new(&item.sanctity, &packed.sanctity)
    {
        ctx.caller.require_gm_to("make-item-artifact-store")?;
    }
    check_rules(ctx, &item.rules, &packed.rules)?;
    item.weapon.iter().flat_map(|weapon| &weapon.modifications).try_for_each(|it| check_modification(ctx, it))?;
    if let Some(effect) = &item.effect {
        if item.effect != packed.effect && !is_plain(effect) {
            ctx.caller.require_gm_to("write-rules")?;
        }
        let packed = packed.effect.clone().unwrap_or_default();
        let has_new_points = effect.trait_points != 0 && effect.trait_points != packed.trait_points;
        if is_new(&effect.quirk, &packed.quirk) || has_new_points {
            ctx.caller.require_gm_to("item-leave-quirk-lasting")?;
        }
    }

    let mut fitted = item.weapon.iter().flat_map(|weapon| &weapon.modifications);
    item.player_written |= written != values(&packed) || fitted.any(|it| is_players_own(ctx, it));
    if item.player_written && names_added_condition(ctx, item) {
        ctx.caller.require_gm_to("write-rules")?;
    }
    Ok(())
}

/// Only the GM writes rules. A player's must be those of the pack's entry.
fn check_rules(ctx: &Context, written: &[Rule], packed: &[Rule]) -> Result<()> {
    if written.is_empty() || written == packed { Ok(()) } else { ctx.caller.require_gm_to("write-rules") }
}

/// The same for something that names its entry, or else has the name of one. `find` gives an entry's rules.
pub(crate) fn check_copy(
    ctx: &Context,
    written: &[Rule],
    (entry, name): (&str, &str),
    find: fn(&Context, &str) -> Result<Vec<Rule>>,
) -> Result<()> {
    if written.is_empty() || ctx.caller.is_gm() {
        return Ok(());
    }
    check_rules(ctx, written, &find(ctx, if entry.is_empty() { name } else { entry }).unwrap_or_default())
}

pub(crate) fn check_modification(ctx: &Context, it: &Modification) -> Result<()> {
    check_copy(ctx, &it.rules, (&it.entry, &it.name), |ctx, name| Ok(packs::modification(ctx, name)?.rules))
}

/// Whether an effect has only amounts and conditions, and reaches only whom it is used on.
fn is_plain(effect: &Effect) -> bool {
    let plain = Effect {
        hits: effect.hits.clone(),
        wounds: effect.wounds.clone(),
        heals: effect.heals.clone(),
        boosts: effect.boosts,
        stress: effect.stress,
        conditions: effect.conditions.clone(),
        lasts: effect.lasts,
        cures: effect.cures.clone(),
        quirk: effect.quirk.clone(),
        lasts_seconds: effect.lasts_seconds.clone(),
        recovery_seconds: effect.recovery_seconds,
        recovery_modifier: effect.recovery_modifier,
        recovery_by_ht: effect.recovery_by_ht,
        fatigue: effect.fatigue.clone(),
        trait_points: effect.trait_points,
        ..Effect::default()
    };
    plain == *effect
}

/// The conditions that a player's own item gives or cures must be the game's own, since a pack's come with rules.
fn names_added_condition(ctx: &Context, item: &Item) -> bool {
    let hits = item.effect.iter().flat_map(|it| &it.hits).map(|it| &it.conditions);
    let fitted = item.weapon.iter().flat_map(|it| &it.modifications).map(|it| &it.conditions);
    let given = item.effect.iter().map(|it| &it.conditions).chain(item.weapon.iter().map(|it| &it.conditions));
    let mut keys =
        given.chain(hits).chain(fitted).flat_map(|it| it.keys()).chain(item.effect.iter().flat_map(|it| &it.cures));
    keys.any(|key| ctx.game().condition(key).is_none_or(|it| !it.is_affliction))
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
        about: String::new(),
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
pub(crate) fn is_players_own(ctx: &Context, it: &Modification) -> bool {
    let values = |it: &Modification| Modification {
        name: String::new(),
        text: String::new(),
        entry: String::new(),
        price: 0.0,
        ..it.clone()
    };
    let name = if it.entry.is_empty() { &it.name } else { &it.entry };
    !ctx.caller.is_gm() && values(it) != values(&packs::modification(ctx, name).unwrap_or_default())
}

/// Marks a spell that a player brings, if it does harm that no pack's spell of that name does.
pub(crate) fn check_spell(ctx: &Context, spell: &mut Spell) -> Result<()> {
    let name = if spell.entry.is_empty() { &spell.name } else { &spell.entry };
    check_copy(ctx, &spell.rules, (&spell.entry, &spell.name), |ctx, name| Ok(packs::spell(ctx, name)?.rules))?;

    let harms = |it: &SpellEffect| {
        let has_amount = [&it.hits, &it.wounds, &it.stress].iter().any(|amount| !amount.is_empty());
        has_amount || !it.conditions.is_empty() || !it.modifiers.is_empty() || ends_protection(ctx, &it.cures)
    };
    if !ctx.caller.is_gm() && spell.effect.as_ref().is_some_and(harms) {
        spell.player_written |= packs::spell(ctx, name).ok().is_none_or(|packed| packed.effect != spell.effect);
    }
    Ok(())
}

fn ends_protection(ctx: &Context, cures: &[String]) -> bool {
    ctx.game().conditions.iter().any(|it| it.is_protective && cures.iter().any(|key| *key == it.key))
}

/// Hits do not count, since cover and protection work against them.
fn harms(ctx: &Context, effect: &Effect) -> bool {
    let has_amount = !effect.wounds.is_empty() || !effect.fatigue.is_empty();
    let leaves_a_mark = effect.quirk.is_some() || effect.trait_points > 0;
    has_amount
        || leaves_a_mark
        || effect.stress > 0
        || !effect.conditions.is_empty()
        || ends_protection(ctx, &effect.cures)
}

/// Refuses to let a player's own effect harm another's character, or read their sheet.
pub(crate) fn check_use(ctx: &Context, item: &Item, targets: &[Who]) -> Result<()> {
    let is_unsafe = item
        .effect
        .as_ref()
        .is_some_and(|effect| harms(ctx, effect) || effects::amounts::reads_a_sheet(effect, &Default::default()));
    if item.player_written && is_unsafe && !targets.iter().all(|target| ctx.caller.controls(target)) {
        ctx.caller.require_gm_to("effect-player-wrote-harm")?;
    }
    Ok(())
}

/// An artifact works with no roll, so a player's own spell in one must not reach another's character.
pub(crate) fn check_artifact(ctx: &Context, spell: &Spell, targets: &[Who]) -> Result<()> {
    if spell.player_written && !targets.iter().all(|target| ctx.caller.controls(target)) {
        ctx.caller.require_gm_to("set-off-harmful-spell")?;
    }
    Ok(())
}

/// Hands an item over by way of `put`. One that a player wrote is neither put on another's character nor weighs them down.
pub(crate) fn hand_over(
    ctx: &mut Context,
    target: &Who,
    mut item: Item,
    put: impl FnOnce(&mut Context, Item) -> Result<()>,
) -> Result<()> {
    if !item.player_written || ctx.caller.controls(target) {
        return put(ctx, item);
    }
    if item.weapon.is_some() || item.armour.is_some() || item.backpack {
        item.ready = Some(false);
    } else {
        item.ready = None;
    }

    let is_too_heavy = ctx.game().heaviest_gift.is_some_and(|limit| item.weight > limit);
    let conditions_before = ctx.part::<Conditions>(target)?.conditions.len();
    put(ctx, item)?;
    if is_too_heavy || ctx.part::<Conditions>(target)?.conditions.len() > conditions_before {
        ctx.caller.require_gm_to("weigh-someone-else-down")?;
    }
    Ok(())
}
