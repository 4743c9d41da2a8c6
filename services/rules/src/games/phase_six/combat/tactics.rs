//! How a simulated fighter spends their actions: all of them on attacks, and on what an attack takes.

use dreadtable_proto::v1::combat_command::Verb;

use super::{modes, weapons::UNARMED};
use crate::games::phase_six::prelude::*;

pub(crate) fn next_action(ctx: &Context, who: &Who, target: &Who) -> Result<Option<Verb>> {
    if tracks::get(ctx, who, ACTIONS_LEFT)?.value == 0 || !conditions::can_act(ctx, who)? {
        return Ok(None);
    }

    let gear = ctx.part::<Gear>(who)?;
    let character = who.id.clone();
    Ok(Some(match preferred_weapon(ctx, &gear) {
        Some((item, weapon)) if !weapon.natural && (weapon.stuck || !item.ready()) => {
            Verb::Ready(Ready { character, item: item.id.clone(), ..Ready::default() })
        }
        Some((item, weapon)) if modes::lacks_rounds(ctx, weapon) => {
            Verb::Reload(Reload { character, weapon: item.id.clone(), ..Reload::default() })
        }
        found => {
            let weapon = found.map_or(UNARMED, |(item, _)| &item.id).to_owned();
            Verb::Attack(Attack { character, target: target.id.clone(), weapon, ..Attack::default() })
        }
    }))
}

/// What is ready comes before what is not, a made weapon before a natural one, and the main hand before the off hand.
fn preferred_weapon<'g>(ctx: &Context, gear: &'g Gear) -> Option<(&'g Item, &'g Weapon)> {
    let unspent = gear.items.iter().filter(|item| item.charges != Some(0));
    let weapons = unspent.filter_map(|item| Some((item, item.weapon.as_ref()?)));
    let usable = weapons.filter(|(_, weapon)| modes::can_hold_a_shot(ctx, weapon));
    usable.min_by_key(|(item, weapon)| (!item.ready(), weapon.natural, weapon.off_hand))
}
