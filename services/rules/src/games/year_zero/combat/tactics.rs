//! How a simulated fighter spends their turn: one attack, and what it takes.

use dreadtable_proto::v1::combat_command::Verb;

use super::{actions::Deed, attack};
use crate::games::year_zero::{horror::panic::FLEEING, prelude::*};

pub(crate) fn next_action(ctx: &Context, who: &Who, target: &Who) -> Result<Option<Verb>> {
    // Whatever keeps them from an attack makes the rest pointless, too.
    if !actions::can_pay(ctx, who, Deed::Blow, true)? {
        return Ok(None);
    }
    let gear = ctx.part::<Gear>(who)?;
    let arms = 2 - injuries::useless_arms(ctx, who)?;
    let character = who.id.clone();
    let is_usable = |(item, weapon): &(&Item, &Weapon)| {
        let can_be_loaded = equipment::counts_rounds(ctx, weapon) && weapon.loaded() < weapon.capacity;
        equipment::is_whole(item)
            && equipment::hands(weapon) <= arms.max(0)
            && (can_be_loaded || attack::is_loaded(ctx, item))
    };
    let armed = gear.items.iter().filter_map(|item| Some((item, item.weapon.as_ref()?))).filter(is_usable);
    let attack = |weapon, range: Range| {
        let year_zero = Some(YearZeroAttack { range: range.into(), ..YearZeroAttack::default() });
        Verb::Attack(Attack {
            character: character.clone(),
            target: target.id.clone(),
            weapon,
            year_zero,
            ..Attack::default()
        })
    };
    Ok(Some(match armed.min_by_key(|(item, weapon)| (!item.ready(), weapon.natural, !item.at_hand())) {
        None => attack(attack::UNARMED.to_owned(), Range::Unspecified),
        Some((item, _)) if !item.ready() => Verb::Ready(Ready { character, item: item.id.clone(), ..Ready::default() }),
        Some((item, _)) if !attack::is_loaded(ctx, item) => {
            Verb::Reload(Reload { character, weapon: item.id.clone(), ..Reload::default() })
        }
        Some((item, weapon)) if weapon.reach() < Range::Short => attack(item.id.clone(), Range::Engaged),
        Some((item, _)) => attack(item.id.clone(), Range::Unspecified),
    }))
}

pub(crate) fn has_fled(ctx: &Context, who: &Who) -> Result<bool> {
    conditions::has(ctx, who, FLEEING)
}
