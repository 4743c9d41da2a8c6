//! A weapon's attack modes, and the rounds that each one fires.

use crate::games::phase_six::prelude::*;

const BURST_ROUNDS: i32 = 3;

/// The weapon's modes in the table's edition. One may come twice.
pub(crate) fn of<'w>(ctx: &Context, weapon: &'w Weapon) -> impl Iterator<Item = AttackMode> + use<'w> {
    weapon.modes().map(edition::of(ctx).fire_mode).chain(weapon.modes().next().is_none().then_some(AttackMode::Melee))
}

pub(crate) fn is_shot(mode: AttackMode) -> bool {
    !matches!(mode, AttackMode::Melee | AttackMode::Throw)
}

pub(crate) fn action(mode: AttackMode) -> Action {
    if mode == AttackMode::Melee { Action::Melee } else { Action::Ranged }
}

/// The classic book has a weapon on burst or semi-automatic unless its owner says otherwise.
pub(crate) fn usual(ctx: &Context, weapon: &Weapon) -> AttackMode {
    let modes = || of(ctx, weapon);
    let preferred = edition::of(ctx).usual_modes.iter().copied().find(|usual| modes().any(|mode| mode == *usual));
    preferred.or(modes().next()).unwrap_or(AttackMode::Melee)
}

/// The mode that a command names, or else the usual one.
pub(crate) fn choose(ctx: &Context, item: &Item, weapon: &Weapon, given: i32) -> Result<AttackMode> {
    match input::known("mode", given)? {
        AttackMode::Unspecified => Ok(usual(ctx, weapon)),
        mode if weapon.modes().any(|known| known == mode) => Ok(mode),
        mode => {
            let modes = Words::list(weapon.modes().map(narration::choice));
            refuse!(FailedPrecondition, "WRONG_MODE", item = item.name, mode = narration::choice(mode), modes = modes)
        }
    }
}

pub(crate) fn rounds(weapon: &Weapon, mode: AttackMode) -> i32 {
    match mode {
        AttackMode::Melee | AttackMode::Throw => 0,
        AttackMode::SingleShot => 1,
        _ if weapon.rounds > 0 => weapon.rounds,
        _ => BURST_ROUNDS,
    }
}

/// Whether it has too few rounds left for its usual mode.
pub(crate) fn lacks_rounds(ctx: &Context, weapon: &Weapon) -> bool {
    weapon.loaded.is_some_and(|loaded| loaded < rounds(weapon, usual(ctx, weapon)))
}

/// Whether it has enough rounds for its usual mode, or would have if it were full.
pub(crate) fn can_hold_a_shot(ctx: &Context, weapon: &Weapon) -> bool {
    !lacks_rounds(ctx, weapon) || weapons::effective(ctx, weapon).capacity >= rounds(weapon, usual(ctx, weapon))
}
