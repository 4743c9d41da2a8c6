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

    // A push puts the gear at risk, so there is none once that has changed hands.
    let gear = &details(roll).gear;
    let has_gear = gear.is_empty() || gear::by_id(ctx, who, gear)?.is_some();
    let mut keys = if has_gear && !conditions::has(ctx, who, BROKEN)? { pushes(ctx, roll) } else { Vec::new() };

    keys.extend((tracks::get(ctx, who, SURVIVAL_POINTS)?.value > 0).then_some(SURVIVAL_POINT));
    Ok(choices(ctx, &keys))
}

/// A roll that has caused a panic can still be pushed, unless the table plays panic strictly.
fn pushes(ctx: &Context, roll: &Roll) -> Vec<&'static str> {
    let details = details(roll);
    let is_barred = settings(ctx).strict_panic() && !details.ignores_panic && banes(roll, DieKind::Stress) > 0;
    if details.pushes >= details.max_pushes || is_barred || roll.dice.len() >= MAX_DICE_IN_TERM {
        return Vec::new();
    }
    [PUSH].into_iter().chain(roll.dice.iter().any(|die| die.total == 6).then_some(PUSH_ALL)).collect()
}

pub(crate) fn pool_options(ctx: &Context, roll: &Roll) -> Vec<Choice> {
    choices(ctx, &pushes(ctx, roll))
}

/// With no character, the pool's stress dice stand for their stress.
pub(crate) fn push_pool(ctx: &mut Context, roll: &mut Roll, option: &str) -> Result<()> {
    let panics = throw_again(ctx, None, roll, option)?;
    let stress = roll.dice.iter().filter(|die| die.kind() == DieKind::Stress).count() as i32;
    if panics { panic::roll_die(ctx, None, stress).map(drop) } else { Ok(()) }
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

/// It costs a point of stress, and banes on gear dice wear the gear.
fn push(ctx: &mut Context, who: &Who, roll: &mut Roll, option: &str) -> Result<()> {
    let worn = details(roll).worn;
    let panics = throw_again(ctx, Some(who), roll, option)?;

    stress::adjust(ctx, who, 1)?;
    equipment::wear(ctx, who, &details(roll).gear, details(roll).worn - worn)?;
    if panics { panic::set_off(ctx, who, Some(roll)) } else { Ok(()) }
}

/// Throws the dice again with one more stress die. Returns whether a new bane on one of those causes a panic.
fn throw_again(ctx: &mut Context, who: Option<&Who>, roll: &mut Roll, option: &str) -> Result<bool> {
    let banes_before = banes(roll, DieKind::Stress);
    let place = roll.dice.iter().position(|die| die.kind() == DieKind::Ammo).unwrap_or(roll.dice.len());
    roll.dice.insert(place, Die { kind: DieKind::Stress.into(), ..Die::default() });
    let mut roller = ctx.roller(who, &roll.label);
    for die in roll.dice.iter_mut().filter(|die| is_thrown_again(die, option)) {
        *die = roller.die(6, die.kind())?;
    }

    let worn = banes(roll, DieKind::Gear);
    let counters = roll.year_zero.get_or_insert_default();
    (counters.pushes, counters.worn) = (counters.pushes + 1, worn);
    score_and_tell(ctx, who, "roll-pushed", roll)?;
    Ok(banes(roll, DieKind::Stress) > banes_before && !details(roll).ignores_panic)
}
