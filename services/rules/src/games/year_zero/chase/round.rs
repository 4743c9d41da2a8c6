//! A round of a chase, from the reveal to the range that it ends at.

use ChaseManeuver::{Block, CutOff, Flee, Hide, Other, Pursue, StandAndShoot};
use ChaseStage as Stage;
use dreadtable_proto::steps::{ChaseEffort, ChaseRound, ChaseStage, ChaseStep};

use super::{attacks, close, current, members, obstacles, side, side_mut, step, store};
use crate::games::year_zero::{combat::actions::Deed, prelude::*, then_for_all};

pub(crate) const ROUND_RECORD: &str = "chase-round";
const ENGAGED: i32 = Range::Engaged as i32;
const EXTREME: i32 = Range::Extreme as i32;

pub(crate) fn state(ctx: &Context) -> Result<ChaseRound> {
    Ok(ctx.records.get::<ChaseRound>(ROUND_RECORD)?.map(|it| *it).unwrap_or_default())
}

pub(crate) fn effort(ctx: &Context, is_prey: bool) -> Result<ChaseEffort> {
    state(ctx).map(|it| if is_prey { it.prey } else { it.pursuers }.unwrap_or_default())
}

pub(crate) fn edit_effort(ctx: &mut Context, is_prey: bool, edit: impl FnOnce(&mut ChaseEffort)) -> Result<()> {
    let mut round = state(ctx)?;
    edit(if is_prey { &mut round.prey } else { &mut round.pursuers }.get_or_insert_default());
    ctx.records.put(ROUND_RECORD, round, Audience::nobody());
    Ok(())
}

pub(crate) fn set_distance(ctx: &mut Context, distance: i32) -> Result<()> {
    let round = ChaseRound { distance, ..state(ctx)? };
    let mut chase = super::ongoing(ctx)?;
    ctx.records.put(ROUND_RECORD, round, Audience::nobody());
    chase.range = distance.clamp(ENGAGED, EXTREME);
    let key = if distance > EXTREME { "beyond".to_owned() } else { narration::key(chase.range()) };
    store(ctx, chase);
    ctx.tell(Report::public("range-changed").word("range", &key).fill("label", ctx.narrator().label("range", &key)))
}

fn is_driving(ctx: &Context, who: Option<&Who>) -> Result<bool> {
    who.map_or(Ok(false), |who| Ok(riders::steered(ctx, who)?.is_some_and(|it| vehicles::is_vehicle(&it))))
}

pub(crate) fn reveal(ctx: &mut Context, reveal: &RevealManeuvers) -> Result<()> {
    let mut chase = super::ongoing(ctx)?;
    if chase.revealed || (reveal.round != 0 && reveal.round != chase.round) {
        refuse!(Aborted, "ROUND_OVER");
    }
    let mut leaders = Vec::new();
    for is_prey in [true, false] {
        let leader = ctx.by_id(&side(&chase, is_prey).leader)?;
        let card =
            ctx.records.get::<FaceDownManeuver>(&format!("{}{}", super::FACE_DOWN, side(&chase, is_prey).leader))?;
        if let Some(who) =
            leader.as_ref().filter(|who| card.is_none() && conditions::can_act(ctx, who).unwrap_or(false))
        {
            refuse_unless_forced!(ctx, who, "NOT_CHOSEN", name = who.name);
        }
        let maneuver = card.map_or(Other, |card| card.maneuver());
        let own = side_mut(&mut chase, is_prey);
        (own.maneuver, own.label) = (maneuver.into(), super::label(ctx, maneuver));
        leaders.push(leader);
    }
    super::clear_maneuvers(ctx, &mut chase)?;
    let obstacle = match input::known("obstacle", reveal.obstacle)? {
        Obstacle::Unspecified => obstacles::roll(ctx, is_driving(ctx, leaders[0].as_ref())?)?,
        obstacle => obstacle,
    };
    let key = narration::key(obstacle);
    let narrator = ctx.narrator();
    (chase.obstacle, chase.revealed) = (obstacle.into(), true);
    chase.obstacle_text = format!("{}: {}", narrator.label("obstacle", &key), narrator.label("effect", &key));
    ctx.tell(Report::public("obstacle").word("obstacle", &key).fill("text", &chase.obstacle_text))?;
    for (leader, is_prey) in leaders.iter().zip([true, false]).filter_map(|(it, is_prey)| Some((it.as_ref()?, is_prey)))
    {
        let own = side(&chase, is_prey);
        let report = Report::about("maneuver-revealed", leader).word("maneuver", &narration::key(own.maneuver()));
        ctx.tell(report.fill("label", own.label))?;
    }
    let of =
        |field, dice| input::within(field, dice, MODIFIER).map(|dice| Some(ChaseEffort { dice, ..Default::default() }));
    let prey = of("preyDice", reveal.prey_dice)?;
    let pursuers = of("pursuerDice", reveal.pursuer_dice)?;
    ctx.records.put(ROUND_RECORD, ChaseRound { distance: chase.range, prey, pursuers }, Audience::nobody());

    let stages = |is_prey| {
        [Stage::Cancel, Stage::Obstacle, Stage::Unblock, Stage::Maneuver, Stage::Shot].map(|it| (it, is_prey))
    };
    let mut stages = [stages(true), stages(false)].concat();
    // Both must be through an alley before either maneuver is made.
    if obstacle == Obstacle::Alleyway {
        stages.sort_by_key(|it| (it.0 as i32).min(Stage::Unblock as i32));
    }
    chase.id.clone_into(&mut ctx.lane);
    for (stage, is_prey) in stages {
        let leader = leaders[usize::from(!is_prey)].iter().cloned().collect();
        let actors = if stage == Stage::Shot { members(ctx, &chase, is_prey)? } else { leader };
        actors.iter().for_each(|who| then(ctx, who, Task::Chase(step(&chase, stage, is_prey))));
    }
    then_for_all(ctx, Task::Chase(step(&chase, Stage::Settle, false)));
    store(ctx, chase);
    Ok(())
}

/// The chase that a step belongs to, unless that has ended.
fn chase_of(ctx: &Context, step: &ChaseStep) -> Result<Option<Chase>> {
    Ok(current(ctx)?.filter(|chase| chase.id == step.chase))
}

fn is_hindered(ctx: &Context, who: &Who, maneuver: ChaseManeuver) -> Result<bool> {
    let is_stopped = riders::steered(ctx, who)?.map_or(Ok(None), |it| vehicles::stoppage(ctx, &it))?.is_some();
    let deed = if maneuver == StandAndShoot { Deed::Shot } else { Deed::Move };
    Ok(!actions::can_pay(ctx, who, deed, false)? || (is_stopped && deed == Deed::Move))
}

pub(crate) fn question(ctx: &Context, who: &Who, step: &ChaseStep) -> Result<Option<Question>> {
    let Some(chase) = chase_of(ctx, step)? else { return Ok(None) };
    let own = side(&chase, step.prey);
    let is_cancelled = effort(ctx, step.prey)?.cancelled;
    match step.stage() {
        Stage::Choose => super::ask_for_maneuver(ctx, who, &chase, step.prey),
        Stage::Cancel if !is_cancelled && !is_hindered(ctx, who, own.maneuver())? => {
            let matters = own.maneuver() != Other || chase.obstacle() == Obstacle::Alleyway;
            let args = Args::default().text("label", own.label);
            let options = choices(ctx, &["go-on", "cancel"]);
            Ok(ask(ctx, who, questions::CANCEL, args, options).filter(|_| matters))
        }
        Stage::Obstacle if !is_cancelled => obstacles::question(ctx, who, &chase, step.prey),
        Stage::Shot | Stage::Hidden | Stage::SneakAttack | Stage::Catch => attacks::question(ctx, who, &chase, step),
        _ => Ok(None),
    }
}

pub(crate) fn cancel(ctx: &mut Context, who: &Who, is_prey: bool) -> Result<()> {
    edit_effort(ctx, is_prey, |effort| effort.cancelled = true)?;
    ctx.tell(Report::about("maneuver-cancelled", who))
}

pub(crate) fn perform(
    ctx: &mut Context,
    who: &Who,
    step: &ChaseStep,
    option: &str,
    successes: Option<i32>,
) -> Result<()> {
    let Some(chase) = &chase_of(ctx, step)? else { return Ok(()) };
    let is_prey = step.prey;
    let effort = effort(ctx, step.prey)?;
    let maneuver = side(chase, step.prey).maneuver();
    match (step.stage(), successes) {
        (Stage::Choose, _) => {
            let chosen = super::all_maneuvers().find(|it| narration::key(it) == option);
            chosen.map_or(Ok(()), |maneuver| super::choose(ctx, who, maneuver))
        }
        (Stage::Obstacle, None) => obstacles::meet(ctx, who, chase, step, effort, option),
        (Stage::Obstacle, Some(successes)) => obstacles::read(ctx, who, chase, is_prey, successes > 0),
        (Stage::Shot | Stage::Hidden | Stage::SneakAttack | Stage::Catch, _) => {
            attacks::perform(ctx, who, chase, step, option)
        }
        _ if effort.cancelled => Ok(()),
        (Stage::Cancel | Stage::Maneuver, None) if option == "cancel" || is_hindered(ctx, who, maneuver)? => {
            cancel(ctx, who, is_prey)
        }
        (Stage::Unblock, None) if effort.blocked && !effort.failed => {
            attempt::begin(ctx, who, shove(ctx, who, Purpose::Chase(step.clone()))?)
        }
        (Stage::Unblock, Some(0)) => cancel(ctx, who, is_prey),
        (Stage::Maneuver, None) if effort.failed || matches!(maneuver, StandAndShoot | Other) => {
            outcome(ctx, who, chase, is_prey, i32::from(!effort.failed))
        }
        (Stage::Maneuver, None) => attempt::begin(ctx, who, roll(ctx, who, chase, step, effort)?),
        (Stage::Maneuver, Some(successes)) => outcome(ctx, who, chase, is_prey, successes),
        _ => Ok(()),
    }
}

/// Force on foot, and Mobility at the wheel.
fn shove(ctx: &Context, who: &Who, purpose: Purpose) -> Result<Attempt> {
    if is_driving(ctx, Some(who))? { driving::roll(ctx, who, purpose) } else { Ok(attempt::of("force", Some(purpose))) }
}

fn roll(ctx: &Context, who: &Who, chase: &Chase, step: &ChaseStep, effort: ChaseEffort) -> Result<Attempt> {
    let maneuver = side(chase, step.prey).maneuver();
    let purpose = Purpose::Chase(step.clone());
    let other = ctx.by_id(&side(chase, !step.prey).leader)?;
    let range = chase.range();
    let (mut roll, range_dice) = match maneuver {
        Hide => (attempt::of("stealth", Some(purpose)), 2 * (range as i32 - Range::Long as i32)),
        Block => (shove(ctx, who, purpose)?, 0),
        CutOff => (driving::roll(ctx, who, purpose)?, if range >= Range::Long { -2 } else { 0 }),
        _ => (Attempt { enough: 0, ..driving::roll(ctx, who, purpose)? }, 0),
    };
    if let Some(other) = other.as_ref().filter(|_| matches!(maneuver, Hide | CutOff)) {
        let theirs = attempt::of(if maneuver == Hide { "observation" } else { "mobility" }, None);
        attempt::oppose(&mut roll, other, driving::steer(ctx, other, theirs)?);
    }
    if let Some(it) = riders::steered(ctx, who)?.filter(|_| maneuver == Hide) {
        attempt::modify(ctx, &mut roll, "trait", vehicles::MANEUVERABILITY, driving::handling(ctx, &it)?);
    }
    let outruns = chase.open_ground && matches!(maneuver, Flee | Pursue) && is_driving(ctx, Some(who))?;
    let is_on_foot = other.as_ref().map_or(Ok(false), |it| riders::conveyance(ctx, it).map(|it| it.is_none()))?;
    attempt::modify(ctx, &mut roll, "reason", "open-ground", if outruns && is_on_foot { 2 } else { 0 });
    attempt::modify(ctx, &mut roll, "reason", &format!("{}-range", narration::key(range)), range_dice);
    add_circumstances(ctx, &mut roll, chase, maneuver, effort);
    Ok(roll)
}

pub(crate) fn add_circumstances(
    ctx: &Context,
    roll: &mut Attempt,
    chase: &Chase,
    maneuver: ChaseManeuver,
    effort: ChaseEffort,
) {
    let obstacle = chase.obstacle();
    attempt::modify(ctx, roll, "obstacle", &narration::key(obstacle), obstacles::dice(obstacle, maneuver));
    attempt::modify(ctx, roll, "reason", "modifier", effort.dice);
}

fn outcome(ctx: &mut Context, who: &Who, chase: &Chase, is_prey: bool, successes: i32) -> Result<()> {
    let distance = state(ctx)?.distance;
    let obstacle = chase.obstacle();
    match (side(chase, is_prey).maneuver(), successes > 0) {
        (Flee, true) => set_distance(ctx, distance + successes),
        (Pursue, true) => set_distance(ctx, distance - successes),
        (Flee | Pursue, false) => obstacles::collide(ctx, who, obstacle),
        (Hide, true) => {
            edit_effort(ctx, false, |effort| effort.cancelled = true)?;
            then(ctx, who, Task::Chase(step(chase, Stage::Hidden, true)));
            Ok(())
        }
        (Block, true) => {
            edit_effort(ctx, false, |effort| effort.blocked = true)?;
            set_distance(ctx, distance + 1)
        }
        (CutOff, true) => set_distance(ctx, ENGAGED),
        (CutOff, false) if distance >= EXTREME => close(ctx, "escaped"),
        (CutOff, false) => set_distance(ctx, EXTREME),
        (StandAndShoot, false) if obstacles::has_bystanders(obstacle) => {
            ctx.tell(Report::dice("bystander-hit", Some(who)))
        }
        _ => Ok(()),
    }
}

pub(crate) fn perform_for_all(ctx: &mut Context, task: &ChaseStep) -> Result<()> {
    let Some(chase) = chase_of(ctx, task)? else { return Ok(()) };
    let distance = state(ctx)?.distance;
    if task.stage() == Stage::NextRound {
        ctx.records.remove(ROUND_RECORD);
        return super::open_round(ctx, chase);
    }
    if distance > EXTREME {
        return close(ctx, "escaped");
    }
    if let Some(pursuer) = ctx.by_id(&side(&chase, false).leader)?.filter(|_| distance <= ENGAGED) {
        then(ctx, &pursuer, Task::Chase(step(&chase, Stage::Catch, false)));
    }
    // The clock would count the round a second time for those who fight on elsewhere.
    if fight::current(ctx)?.is_none() {
        clock::go_on(ctx, ROUND)?;
    } else {
        let all = [members(ctx, &chase, true)?, members(ctx, &chase, false)?].concat();
        all.iter().try_for_each(|who| healing::due_each_round(ctx, who))?;
    }
    then_for_all(ctx, Task::Chase(step(&chase, Stage::NextRound, false)));
    Ok(())
}
