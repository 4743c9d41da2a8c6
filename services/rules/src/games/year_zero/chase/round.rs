//! A round of a chase, from the reveal to the range that it ends at. A side's effort is how its maneuver fares.

use ChaseManeuver::{Block, CutOff, Flee, Hide, Other, Pursue, StandAndShoot};
use dreadtable_proto::steps::{ChaseEffort, ChaseRound};

use super::{Side, Stage, attacks, choosing, close, current, new_task, obstacles, sides, store};
use crate::games::year_zero::{prelude::*, tasks::queue_for_all};

pub(super) const ROUND_RECORD: &str = "chase-round";
/// A distance is a range as a number, which can lie beyond these two until both sides have moved.
pub(super) const ENGAGED: i32 = Range::Engaged as i32;
pub(super) const EXTREME: i32 = Range::Extreme as i32;

fn state(ctx: &Context) -> Result<ChaseRound> {
    Ok(ctx.records.get::<ChaseRound>(ROUND_RECORD)?.map(|it| *it).unwrap_or_default())
}

pub(super) fn effort(ctx: &Context, side: Side) -> Result<ChaseEffort> {
    state(ctx).map(|round| side.pick(round.prey, round.pursuers).unwrap_or_default())
}

pub(super) fn edit_effort(ctx: &mut Context, side: Side, edit: impl FnOnce(&mut ChaseEffort)) -> Result<()> {
    let mut round = state(ctx)?;
    edit(side.pick(&mut round.prey, &mut round.pursuers).get_or_insert_default());
    ctx.records.put(ROUND_RECORD, round, Audience::nobody());
    Ok(())
}

pub(super) fn distance(ctx: &Context) -> Result<i32> {
    Ok(state(ctx)?.distance)
}

pub(super) fn set_distance(ctx: &mut Context, distance: i32) -> Result<()> {
    let chase = Chase { range: distance.clamp(ENGAGED, EXTREME), ..super::ongoing(ctx)? };
    let key = if distance > EXTREME { "beyond".to_owned() } else { narration::key(chase.range()) };
    ctx.records.put(ROUND_RECORD, ChaseRound { distance, ..state(ctx)? }, Audience::nobody());
    store(ctx, chase);
    ctx.tell(Report::public("range-changed").word("range", &key).fill("label", ctx.narrator().label("range", &key)))
}

/// Queues all of a round whose maneuvers have been revealed: the prey's stages, the pursuers', and the end.
pub(super) fn queue_stages(ctx: &mut Context, chase: &Chase, reveal: &RevealManeuvers) -> Result<()> {
    let new_effort = |dice| Some(ChaseEffort { dice, ..ChaseEffort::default() });
    let prey = new_effort(input::within("preyDice", reveal.prey_dice, MODIFIER)?);
    let pursuers = new_effort(input::within("pursuerDice", reveal.pursuer_dice, MODIFIER)?);
    ctx.records.put(ROUND_RECORD, ChaseRound { distance: chase.range, prey, pursuers }, Audience::nobody());

    let of_one_side = [Stage::Cancel, Stage::Obstacle, Stage::Unblock, Stage::Maneuver, Stage::Shot];
    let mut stages = Side::BOTH.map(|side| of_one_side.map(|stage| (stage, side))).concat();
    // Both sides must be through an alley before either maneuver is made.
    if chase.obstacle() == Obstacle::Alleyway {
        stages.sort_by_key(|(stage, _)| Stage::Unblock.min(*stage));
    }

    chase.id.clone_into(&mut ctx.lane);
    for (stage, side) in stages {
        let leader = Vec::from_iter(side.leader(ctx, chase)?);
        let actors = if stage == Stage::Shot { side.members(ctx, chase)? } else { leader };
        actors.iter().for_each(|who| queue(ctx, who, new_task(chase, stage, side)));
    }
    queue_for_all(ctx, new_task(chase, Stage::Settle, Side::Pursuers));
    Ok(())
}

/// The chase that a step belongs to, unless that has ended.
fn chase_of(ctx: &Context, step: &ChaseStep) -> Result<Option<Chase>> {
    Ok(current(ctx)?.filter(|chase| chase.id == step.chase))
}

/// Whether a leader's condition, or that of their conveyance, keeps them from their maneuver.
fn is_hindered(ctx: &Context, who: &Who, maneuver: ChaseManeuver) -> Result<bool> {
    let is_stopped = riders::steered(ctx, who)?.map_or(Ok(None), |it| vehicles::stoppage(ctx, &it))?.is_some();
    let kind = if maneuver == StandAndShoot { Action::Ranged } else { Action::Move };
    Ok(!actions::can_pay(ctx, who, kind, Speed::Fast)? || (is_stopped && kind == Action::Move))
}

pub(crate) fn question(ctx: &Context, who: &Who, step: &ChaseStep) -> Result<Option<Question>> {
    let Some(chase) = &chase_of(ctx, step)? else { return Ok(None) };
    let side = Side::of_step(step);
    let maneuver = side.maneuver(chase);
    let can_be_cancelled = maneuver != Other || chase.obstacle() == Obstacle::Alleyway;

    match step.stage() {
        Stage::Choose => choosing::question(ctx, who, chase, side),
        Stage::Shot | Stage::Hidden | Stage::SneakAttack | Stage::Catch => attacks::question(ctx, who, chase, step),
        _ if effort(ctx, side)?.cancelled => Ok(None),
        Stage::Cancel if can_be_cancelled && !is_hindered(ctx, who, maneuver)? => {
            let args = Args::default().text("label", side.get(chase).label);
            Ok(ask(ctx, who, questions::CANCEL, args, choices(ctx, &["go-on", "cancel"])))
        }
        Stage::Obstacle => obstacles::question(ctx, who, chase, side),
        _ => Ok(None),
    }
}

/// Performs a stage. One that takes a roll comes twice: first to begin the roll, and then with the successes `rolled`.
pub(crate) fn perform(ctx: &mut Context, who: &Who, step: &ChaseStep, option: &str, rolled: Option<i32>) -> Result<()> {
    let Some(chase) = &chase_of(ctx, step)? else { return Ok(()) };
    let side = Side::of_step(step);
    let effort = effort(ctx, side)?;
    let maneuver = side.maneuver(chase);

    match (step.stage(), rolled) {
        (Stage::Choose, _) => choosing::answer(ctx, who, option),
        (Stage::Obstacle, None) => obstacles::meet(ctx, who, chase, step, option),
        (Stage::Obstacle, Some(successes)) => obstacles::resolve_roll(ctx, who, chase, side, successes),
        (Stage::Shot | Stage::Hidden | Stage::SneakAttack | Stage::Catch, _) => {
            attacks::answer(ctx, who, chase, step, option)
        }
        _ if effort.cancelled => Ok(()),
        (Stage::Cancel | Stage::Maneuver, None) if option == "cancel" || is_hindered(ctx, who, maneuver)? => {
            cancel(ctx, who, side)
        }
        (Stage::Unblock, None) if effort.blocked && !effort.failed => {
            attempt::begin(ctx, who, blocking_roll(ctx, who, Purpose::Chase(step.clone()))?)
        }
        (Stage::Unblock, Some(0)) => cancel(ctx, who, side),
        (Stage::Maneuver, None) if effort.failed || matches!(maneuver, StandAndShoot | Other) => {
            resolve_maneuver(ctx, who, chase, side, i32::from(!effort.failed))
        }
        (Stage::Maneuver, None) => attempt::begin(ctx, who, maneuver_roll(ctx, who, chase, step)?),
        (Stage::Maneuver, Some(successes)) => resolve_maneuver(ctx, who, chase, side, successes),
        _ => Ok(()),
    }
}

pub(super) fn cancel(ctx: &mut Context, who: &Who, side: Side) -> Result<()> {
    edit_effort(ctx, side, |effort| effort.cancelled = true)?;
    ctx.tell(Report::about("maneuver-cancelled", who))
}

/// The roll to block the way or to get through a block: Mobility at the wheel, and otherwise Force.
fn blocking_roll(ctx: &Context, who: &Who, purpose: Purpose) -> Result<Attempt> {
    let skill = if riders::driven(ctx, who)?.is_some() { MOBILITY } else { FORCE };
    driving::with_handling(ctx, who, attempt::new(skill, purpose))
}

fn maneuver_roll(ctx: &Context, who: &Who, chase: &Chase, step: &ChaseStep) -> Result<Attempt> {
    let side = Side::of_step(step);
    let maneuver = side.maneuver(chase);
    let purpose = Purpose::Chase(step.clone());
    let mut roll = match maneuver {
        Hide => attempt::new(STEALTH, purpose),
        Block => blocking_roll(ctx, who, purpose)?,
        CutOff => driving::mobility_roll(ctx, who, purpose)?,
        _ => Attempt { enough: 0, ..driving::mobility_roll(ctx, who, purpose)? },
    };

    let other = side.other().leader(ctx, chase)?;
    if let Some(other) = other.as_ref().filter(|_| matches!(maneuver, Hide | CutOff)) {
        let theirs = attempt::plain(if maneuver == Hide { OBSERVATION } else { MOBILITY });
        attempt::oppose(&mut roll, other, driving::with_handling(ctx, other, theirs)?);
    }

    if let Some(it) = riders::steered(ctx, who)?.filter(|_| maneuver == Hide) {
        attempt::add_modifier(ctx, &mut roll, "trait", MANEUVERABILITY, driving::maneuverability(ctx, &it)?);
    }
    let speeds_up = chase.open_ground && matches!(maneuver, Flee | Pursue) && riders::driven(ctx, who)?.is_some();
    let is_other_on_foot = other.map_or(Ok(false), |it| riders::conveyance(ctx, &it).map(|it| it.is_none()))?;
    add_reason(ctx, &mut roll, "open-ground", dice_if(speeds_up && is_other_on_foot, 2));
    add_reason(
        ctx,
        &mut roll,
        &format!("{}-range", narration::key(chase.range())),
        range_dice(maneuver, chase.range()),
    );
    roll.modifiers.extend(circumstances(ctx, chase, side)?);
    Ok(roll)
}

fn range_dice(maneuver: ChaseManeuver, range: Range) -> i32 {
    match maneuver {
        Hide => 2 * (range as i32 - Range::Long as i32),
        CutOff if range >= Range::Long => -2,
        _ => 0,
    }
}

/// The dice that the obstacle and the GM give to a side's maneuver.
pub(super) fn circumstances(ctx: &Context, chase: &Chase, side: Side) -> Result<Vec<Modifier>> {
    let dice = obstacles::dice(chase.obstacle(), side.maneuver(chase));
    let obstacle = attempt::modifier(ctx, "obstacle", narration::key(chase.obstacle()), dice);
    Ok(obstacle.into_iter().chain(attempt::modifier(ctx, "reason", "modifier", effort(ctx, side)?.dice)).collect())
}

fn resolve_maneuver(ctx: &mut Context, who: &Who, chase: &Chase, side: Side, successes: i32) -> Result<()> {
    let distance = distance(ctx)?;
    match (side.maneuver(chase), successes > 0) {
        (Flee, true) => set_distance(ctx, distance + successes),
        (Pursue, true) => set_distance(ctx, distance - successes),
        (Flee | Pursue, false) => obstacles::collide(ctx, who, chase.obstacle()),
        (Hide, true) => {
            queue(ctx, who, new_task(chase, Stage::Hidden, Side::Prey));
            edit_effort(ctx, Side::Pursuers, |effort| effort.cancelled = true)
        }
        (Block, true) => {
            edit_effort(ctx, Side::Pursuers, |effort| effort.blocked = true)?;
            set_distance(ctx, distance + 1)
        }
        (CutOff, true) => set_distance(ctx, ENGAGED),
        (CutOff, false) if distance >= EXTREME => close(ctx, Side::Pursuers.defeat()),
        (CutOff, false) => set_distance(ctx, EXTREME),
        (StandAndShoot, false) if obstacles::has_bystanders(chase.obstacle()) => {
            ctx.tell(Report::dice("bystander-hit", Some(who)))
        }
        _ => Ok(()),
    }
}

pub(crate) fn perform_for_all(ctx: &mut Context, step: &ChaseStep) -> Result<()> {
    let Some(chase) = chase_of(ctx, step)? else { return Ok(()) };
    if step.stage() != Stage::NextRound {
        return end_round(ctx, &chase);
    }
    ctx.records.remove(ROUND_RECORD);
    super::begin_round(ctx, chase)
}

/// Once both sides have moved, the prey may have escaped or be in reach. Then the round's time passes.
fn end_round(ctx: &mut Context, chase: &Chase) -> Result<()> {
    let distance = distance(ctx)?;
    if distance > EXTREME {
        return close(ctx, Side::Pursuers.defeat());
    }
    if let Some(pursuer) = Side::Pursuers.leader(ctx, chase)?.filter(|_| distance <= ENGAGED) {
        queue(ctx, &pursuer, new_task(chase, Stage::Catch, Side::Pursuers));
    }

    // While others fight on elsewhere the clock must stand still, or their rounds would count twice.
    match fight::current(ctx)? {
        None => clock::go_on(ctx, ROUND)?,
        Some(_) => sides::everyone(ctx, chase)?.iter().try_for_each(|who| healing::queue_due_each_round(ctx, who))?,
    }
    queue_for_all(ctx, new_task(chase, Stage::NextRound, Side::Pursuers));
    Ok(())
}
