//! Who is on whose side.

use crate::common::prelude::*;

pub(crate) const PARTY: &str = "party";
pub(crate) const FOES: &str = "foes";
const MAX_NAME: usize = 40;

fn usual(is_npc: bool) -> &'static str {
    if is_npc { FOES } else { PARTY }
}

/// Release 0.1.0 stored no side.
pub(crate) fn of(who: &Character) -> &str {
    if who.side.is_empty() { usual(who.npc) } else { &who.side }
}

/// Whether "everyone" in a command means them: every player character, and the NPCs in sight who are on their side.
/// Leaving out a player character who has changed sides would give them away.
pub(crate) fn is_with_party(who: &Character) -> bool {
    !who.npc || (!who.hidden && of(who) == PARTY)
}

/// The side that a command gives a character. Only the GM names another than the usual one.
pub(super) fn checked(ctx: &Context, given: &str, is_npc: bool) -> Result<String> {
    let side = text::line("side", given, MAX_NAME)?.to_lowercase();
    if side.is_empty() || side == usual(is_npc) {
        return Ok(usual(is_npc).to_owned());
    }
    ctx.caller.require_gm_to("choose-a-side").map(|()| side)
}

/// Whether their sides differ, or one has attacked the other in this fight.
pub(crate) fn are_enemies(ctx: &Context, a: &Who, b: &Who) -> Result<bool> {
    if of(a) != of(b) {
        return Ok(true);
    }
    let Some(fight) = fight::current(ctx)? else { return Ok(false) };
    let has_attacked =
        |a: &Who, b: &Who| fight.combatants.iter().any(|it| it.character == a.id && it.attacked.contains(&b.id));
    Ok(has_attacked(a, b) || has_attacked(b, a))
}

pub(crate) fn note_attack(ctx: &mut Context, attacker: &Who, target: &Who) -> Result<()> {
    if attacker.id == target.id || are_enemies(ctx, attacker, target)? || !fight::includes(ctx, attacker)? {
        return Ok(());
    }
    // Both keep it, so that it outlasts either of them leaving the fight and coming back.
    fight::edit(ctx, |fight| {
        for (own, other) in [(attacker, target), (target, attacker)] {
            let first = fight.combatants.iter_mut().find(|it| it.character == own.id);
            first.into_iter().for_each(|it| it.attacked.push(other.id.clone()));
        }
    })
}
