//! How a simulated fighter spends their turn: on one attack, after drawing or reloading if they must.

use dreadtable_proto::v1::{combat_command::Verb, command::Family};

use crate::games::year_zero::prelude::*;

pub(crate) fn next_action(ctx: &Context, who: &Who, target: &Who) -> Result<Option<Family>> {
    // Drawing and reloading are pointless for one who cannot attack. An attack table is rolled as the turn begins.
    if !actions::can_pay(ctx, who, Action::Melee, Speed::Slow)? || rules::attack_tables::table_of(ctx, who)?.is_some() {
        return Ok(None);
    }
    let nearest = berserk::targets(ctx, who)?;
    let target = nearest.iter().find(|it| it.id == target.id).or(nearest.first()).unwrap_or(target);
    Ok(Some(Family::Combat(CombatCommand { verb: Some(next_verb(ctx, who, target)?) })))
}

fn next_verb(ctx: &Context, who: &Who, target: &Who) -> Result<Verb> {
    let character = who.id.clone();
    let attack = |character, weapon, range| {
        let year_zero = Some(blow::at_range(range));
        Verb::Attack(Attack { character, target: target.id.clone(), weapon, year_zero, ..Attack::default() })
    };
    let gear = ctx.part::<Gear>(who)?;
    let weapon = best_weapon(ctx, &gear, injuries::usable_arms(ctx, who)?);
    let (kind, speed) = match weapon {
        Some(item) if !item.ready() => (Action::Ready, Speed::slow_if(!item.at_hand())),
        Some(item) if !weapons::is_loaded(ctx, item) => (Action::Ready, Speed::Slow),
        Some(item) if weapons::is_ranged(weapons::of(item)) => (Action::Ranged, Speed::Slow),
        _ => (Action::Melee, Speed::Slow),
    };
    Ok(match if kind == Action::Melee || actions::can_pay(ctx, who, kind, speed)? { weapon } else { None } {
        None => attack(character, weapons::UNARMED.to_owned(), Range::Unspecified),
        Some(item) if !item.ready() => Verb::Ready(Ready { character, item: item.id.clone(), ..Ready::default() }),
        Some(item) if !weapons::is_loaded(ctx, item) => {
            Verb::Reload(Reload { character, weapon: item.id.clone(), ..Reload::default() })
        }
        Some(item) if weapons::of(item).reach() < Range::Short => attack(character, item.id.clone(), Range::Engaged),
        Some(item) => attack(character, item.id.clone(), Range::Unspecified),
    })
}

/// Of the weapons that can be used, the one that is the quickest to attack with.
fn best_weapon<'g>(ctx: &Context, gear: &'g Gear, arms: i32) -> Option<&'g Item> {
    let is_usable = |item: &&Item| {
        let Some(weapon) = &item.weapon else { return false };
        let can_be_loaded = weapons::counts_rounds(ctx, weapon) && weapon.loaded() < weapon.capacity;
        let has_rounds = can_be_loaded || weapons::is_loaded(ctx, item);
        has_rounds && equipment::is_whole(item) && weapons::hands_needed(item) <= arms
    };
    gear.items.iter().filter(is_usable).min_by_key(|item| (!item.ready(), weapons::of(item).natural, !item.at_hand()))
}

pub(crate) fn has_fled(ctx: &Context, who: &Who) -> Result<bool> {
    conditions::has(ctx, who, FLEEING)
}
