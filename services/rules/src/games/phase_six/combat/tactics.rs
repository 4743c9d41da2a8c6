//! How a simulated fighter spends their actions: all of them on harmful spells and attacks, and on what those take.

use dreadtable_proto::v1::{combat_command::Verb, command::Family, magic_command};

use super::{cost::can_pay, modes, weapons::UNARMED};
use crate::games::phase_six::{magic::tactics::best_spell, prelude::*};

pub(crate) fn next_action(ctx: &Context, who: &Who, target: &Who) -> Result<Option<Family>> {
    if tracks::get(ctx, who, ACTIONS_LEFT)?.value == 0 {
        return Ok(None);
    }
    if let Some(cast) = best_spell(ctx, who, target)? {
        return Ok(Some(Family::Magic(MagicCommand { verb: Some(magic_command::Verb::Cast(cast)) })));
    }

    let gear = ctx.part::<Gear>(who)?;
    let character = who.id.clone();
    let (verb, action) = match preferred_weapon(ctx, &gear) {
        Some((item, weapon)) if !weapon.natural && (weapon.stuck || !item.ready()) => {
            (Verb::Ready(Ready { character, item: item.id.clone(), ..Ready::default() }), Action::Ready)
        }
        Some((item, weapon)) if modes::lacks_rounds(ctx, weapon) => {
            (Verb::Reload(Reload { character, weapon: item.id.clone(), ..Reload::default() }), Action::Ready)
        }
        found => {
            let action = found.map_or(Action::Melee, |(_, weapon)| modes::action(modes::usual(ctx, weapon)));
            let weapon = found.map_or(UNARMED, |(item, _)| &item.id).to_owned();
            (Verb::Attack(Attack { character, target: target.id.clone(), weapon, ..Attack::default() }), action)
        }
    };
    if !can_pay(ctx, who, action, 1)? {
        return Ok(None);
    }
    Ok(Some(Family::Combat(CombatCommand { verb: Some(verb) })))
}

/// What is ready comes before what is not, a made weapon before a natural one, and the main hand before the off hand.
fn preferred_weapon<'g>(ctx: &Context, gear: &'g Gear) -> Option<(&'g Item, &'g Weapon)> {
    let unspent = gear.items.iter().filter(|item| item.charges != Some(0));
    let weapons = unspent.filter_map(|item| Some((item, item.weapon.as_ref()?)));
    let usable = weapons.filter(|(_, weapon)| modes::can_hold_a_shot(ctx, weapon));
    usable.min_by_key(|(item, weapon)| (!item.ready(), weapon.natural, weapon.off_hand))
}
