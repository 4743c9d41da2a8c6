//! How a simulated fighter spends their actions: all of them on attacks, and on what an attack takes.

use dreadtable_proto::v1::combat_command::Verb;

use super::attack;
use crate::games::phase_six::{creation::sheet::ACTIONS_LEFT, prelude::*};

pub(crate) fn next_action(ctx: &Context, who: &Who, target: &Who) -> Result<Option<Verb>> {
    if tracks::get(ctx, who, ACTIONS_LEFT)?.value == 0 || !conditions::can_act(ctx, who)? {
        return Ok(None);
    }
    let gear = ctx.part::<Gear>(who)?;
    let character = who.id.clone();
    let usable = gear.items.iter().filter(|item| item.charges != Some(0));
    let armed = usable
        .filter_map(|item| Some((item, item.weapon.as_ref()?)))
        .filter(|(_, it)| attack::can_hold_a_shot(ctx, it));
    let rank = |item: &Item, is_natural: bool| (!item.ready(), is_natural);
    let attack =
        |weapon| Attack { character: character.clone(), target: target.id.clone(), weapon, ..Attack::default() };
    Ok(Some(match armed.min_by_key(|(item, weapon)| (rank(item, weapon.natural), weapon.off_hand)) {
        None => Verb::Attack(attack(attack::UNARMED.to_owned())),
        Some((item, weapon)) if weapons::hands(item) > 0 && (weapon.stuck || !item.ready()) => {
            Verb::Ready(Ready { character, item: item.id.clone(), ..Ready::default() })
        }
        Some((item, weapon)) if attack::lacks_rounds(ctx, weapon) => {
            Verb::Reload(Reload { character, weapon: item.id.clone(), ..Reload::default() })
        }
        Some((item, _)) => Verb::Attack(attack(item.id.clone())),
    }))
}
