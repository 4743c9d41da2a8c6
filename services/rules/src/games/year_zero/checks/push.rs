//! What can be done to a roll once its dice have fallen: pushing it, and spending a Survival Point.

use super::pool::{banes, details, score_and_tell};
use crate::games::year_zero::prelude::*;
use crate::{common::odds::PUSH, dice::MAX_DICE_IN_TERM};

/// A push that throws the sixes again too.
pub(crate) const PUSH_ALL: &str = "push-all";
pub(crate) const SURVIVAL_POINT: &str = "survival-point";

pub(crate) fn why_not(roll: &Roll, option: &str) -> Option<Refusal> {
    match &*details(roll) {
        _ if !option.starts_with(PUSH) => None,
        YearZeroRoll { max_pushes: 0, .. } => Some(refusal!(FailedPrecondition, "PASSIVE_ROLL")),
        it if it.pushes >= it.max_pushes => Some(refusal!(FailedPrecondition, "PUSHED_ALREADY")),
        _ => None,
    }
}

pub(crate) fn options(ctx: &Context, who: &Who, roll: &Roll) -> Result<Vec<Choice>> {
    if ctx.action.cancelled.contains(&roll.id) || ctx.is_dead(who)? {
        return Ok(Vec::new());
    }

    // A roll that has caused a panic can still be pushed, unless the table plays panic strictly.
    let details = details(roll);
    let is_barred = settings(ctx).strict_panic() && !details.ignores_panic && banes(roll, DieKind::Stress) > 0;
    let has_room = roll.dice.len() < MAX_DICE_IN_TERM;
    let mut keys = Vec::new();
    if details.pushes < details.max_pushes && !is_barred && has_room && !conditions::has(ctx, who, BROKEN)? {
        keys.push(PUSH);
        keys.extend(roll.dice.iter().any(|die| die.total == 6).then_some(PUSH_ALL));
    }

    keys.extend((tracks::get(ctx, who, SURVIVAL_POINTS)?.value > 0).then_some(SURVIVAL_POINT));
    Ok(choices(ctx, &keys))
}

pub(crate) fn spend(ctx: &mut Context, who: &Who, roll: &mut Roll, option: &str) -> Result<()> {
    if option != SURVIVAL_POINT {
        return push(ctx, who, roll, option);
    }
    tracks::adjust(ctx, who, SURVIVAL_POINTS, -1)?;
    roll.year_zero.get_or_insert_default().granted += 1;
    score_and_tell(ctx, Some(who), "survival-point-spent", roll)
}

pub(super) fn is_thrown_again(die: &Die, option: &str) -> bool {
    die.total != 1 && (die.total != 6 || option == PUSH_ALL)
}

/// Throws the dice again with one more stress die. Banes on gear dice wear the gear, and a new one on a stress die
/// causes a panic.
fn push(ctx: &mut Context, who: &Who, roll: &mut Roll, option: &str) -> Result<()> {
    let banes_before = banes(roll, DieKind::Stress);
    let place = roll.dice.iter().position(|die| die.kind() == DieKind::Ammo).unwrap_or(roll.dice.len());
    roll.dice.insert(place, Die { kind: DieKind::Stress.into(), ..Die::default() });
    let mut roller = ctx.roller(Some(who), &roll.label);
    for die in roll.dice.iter_mut().filter(|die| is_thrown_again(die, option)) {
        *die = roller.die(6, die.kind())?;
    }

    let wear = banes(roll, DieKind::Gear) - details(roll).worn;
    let counters = roll.year_zero.get_or_insert_default();
    counters.pushes += 1;
    counters.worn += wear;
    score_and_tell(ctx, Some(who), "roll-pushed", roll)?;

    stress::adjust(ctx, who, 1)?;
    equipment::wear(ctx, who, &details(roll).gear, wear)?;
    let panics = banes(roll, DieKind::Stress) > banes_before && !details(roll).ignores_panic;
    if panics { panic::set_off(ctx, who, Some(roll)) } else { Ok(()) }
}
