//! A round of a chase, from the reveal to the range that it ends at.

use ChaseManeuver::{Block, CutOff, Flee, Hide, Other, Pursue, StandAndShoot};
use ChaseStage as Stage;
use dreadtable_proto::{
    Result, refuse,
    steps::{Attempt, ChaseEffort, ChaseRound, ChaseStage, ChaseStep, attempt::Purpose, year_zero_task::Task},
    v1::*,
};

use super::{attacks, close, current, members, obstacles, side, side_mut, step, store};
use crate::{
    base::input::{self, MODIFIER},
    common::{clock, conditions, fight},
    engine::{
        context::{Table, object},
        events::News,
        narration::{self, Args},
        parts::Who,
        prompts::{Asked, Question},
    },
    games::year_zero::{
        ROUND, ask,
        checks::attempt,
        choices,
        combat::actions::{self, Deed},
        health::healing,
        then, then_for_all,
        vehicles::{self, driving, riders},
    },
};

pub(crate) const ROUND_RECORD: &str = "chase-round";
const ENGAGED: i32 = Range::Engaged as i32;
const EXTREME: i32 = Range::Extreme as i32;

pub(crate) fn state(table: &Table) -> Result<ChaseRound> {
    Ok(table.records.get::<ChaseRound>(ROUND_RECORD)?.map(|it| *it).unwrap_or_default())
}

pub(crate) fn effort(table: &Table, is_prey: bool) -> Result<ChaseEffort> {
    state(table).map(|it| if is_prey { it.prey } else { it.pursuers }.unwrap_or_default())
}

pub(crate) fn edit_effort(table: &mut Table, is_prey: bool, edit: impl FnOnce(&mut ChaseEffort)) -> Result<()> {
    let mut round = state(table)?;
    edit(if is_prey { &mut round.prey } else { &mut round.pursuers }.get_or_insert_default());
    table.records.put(ROUND_RECORD, round, Audience::nobody());
    Ok(())
}

pub(crate) fn set_distance(table: &mut Table, distance: i32) -> Result<()> {
    let (round, mut chase) = (ChaseRound { distance, ..state(table)? }, super::ongoing(table)?);
    table.records.put(ROUND_RECORD, round, Audience::nobody());
    chase.range = distance.clamp(ENGAGED, EXTREME);
    let key = if distance > EXTREME { "beyond".to_owned() } else { narration::key(chase.range()) };
    store(table, chase);
    table.tell(News::public("range-changed").word("range", &key).fill("label", table.narrator().label("range", &key)))
}

fn is_driving(table: &Table, who: Option<&Who>) -> Result<bool> {
    who.map_or(Ok(false), |who| Ok(riders::steered(table, who)?.is_some_and(|it| vehicles::is_vehicle(&it))))
}

pub(crate) fn reveal(table: &mut Table, reveal: &RevealManeuvers) -> Result<()> {
    let mut chase = super::ongoing(table)?;
    if chase.revealed || (reveal.round != 0 && reveal.round != chase.round) {
        refuse!(Aborted, "ROUND_OVER", "The maneuvers of that round have been revealed already.");
    }
    let mut leaders = Vec::new();
    for is_prey in [true, false] {
        let leader = table.by_id(&side(&chase, is_prey).leader)?;
        let card =
            table.records.get::<FaceDownManeuver>(&format!("{}{}", super::FACE_DOWN, side(&chase, is_prey).leader))?;
        if let Some(who) =
            leader.as_ref().filter(|who| card.is_none() && conditions::can_act(table, who).unwrap_or(false))
        {
            object!(table, who, "NOT_CHOSEN", "{name} has not chosen a maneuver yet.", name = who.name);
        }
        let maneuver = card.map_or(Other, |card| card.maneuver());
        let own = side_mut(&mut chase, is_prey);
        (own.maneuver, own.label) = (maneuver.into(), super::label(table, maneuver));
        leaders.push(leader);
    }
    super::clear_maneuvers(table, &mut chase)?;
    let obstacle = match input::known("obstacle", reveal.obstacle)? {
        Obstacle::Unspecified => obstacles::roll(table, is_driving(table, leaders[0].as_ref())?)?,
        obstacle => obstacle,
    };
    let (key, narrator) = (narration::key(obstacle), table.narrator());
    (chase.obstacle, chase.revealed) = (obstacle.into(), true);
    chase.obstacle_text = format!("{}: {}", narrator.label("obstacle", &key), narrator.label("effect", &key));
    table.tell(News::public("obstacle").word("obstacle", &key).fill("text", &chase.obstacle_text))?;
    for (leader, is_prey) in leaders.iter().zip([true, false]).filter_map(|(it, is_prey)| Some((it.as_ref()?, is_prey)))
    {
        let own = side(&chase, is_prey);
        let news = News::about("maneuver-revealed", leader).word("maneuver", &narration::key(own.maneuver()));
        table.tell(news.fill("label", own.label))?;
    }
    let of =
        |field, dice| input::within(field, dice, MODIFIER).map(|dice| Some(ChaseEffort { dice, ..Default::default() }));
    let (prey, pursuers) = (of("preyDice", reveal.prey_dice)?, of("pursuerDice", reveal.pursuer_dice)?);
    table.records.put(ROUND_RECORD, ChaseRound { distance: chase.range, prey, pursuers }, Audience::nobody());

    let stages = |is_prey| {
        [Stage::Cancel, Stage::Obstacle, Stage::Unblock, Stage::Maneuver, Stage::Shot].map(|it| (it, is_prey))
    };
    let mut stages = [stages(true), stages(false)].concat();
    // Both must be through an alley before either maneuver is made.
    if obstacle == Obstacle::Alleyway {
        stages.sort_by_key(|it| (it.0 as i32).min(Stage::Unblock as i32));
    }
    chase.id.clone_into(&mut table.lane);
    for (stage, is_prey) in stages {
        let leader = leaders[usize::from(!is_prey)].iter().cloned().collect();
        let actors = if stage == Stage::Shot { members(table, &chase, is_prey)? } else { leader };
        actors.iter().for_each(|who| then(table, who, Task::Chase(step(&chase, stage, is_prey))));
    }
    then_for_all(table, Task::Chase(step(&chase, Stage::Settle, false)));
    store(table, chase);
    Ok(())
}

/// The chase that a step belongs to, unless that has ended.
fn chase_of(table: &Table, step: &ChaseStep) -> Result<Option<Chase>> {
    Ok(current(table)?.filter(|chase| chase.id == step.chase))
}

fn is_hindered(table: &Table, who: &Who, maneuver: ChaseManeuver) -> Result<bool> {
    let is_stopped = riders::steered(table, who)?.map_or(Ok(None), |it| vehicles::stoppage(table, &it))?.is_some();
    let deed = if maneuver == StandAndShoot { Deed::Shot } else { Deed::Move };
    Ok(!actions::can_pay(table, who, deed, false)? || (is_stopped && deed == Deed::Move))
}

pub(crate) fn question(table: &Table, who: &Who, step: &ChaseStep) -> Result<Option<Question>> {
    let Some(chase) = chase_of(table, step)? else { return Ok(None) };
    let (own, is_cancelled) = (side(&chase, step.prey), effort(table, step.prey)?.cancelled);
    match step.stage() {
        Stage::Choose => super::ask_for_maneuver(table, who, &chase, step.prey),
        Stage::Cancel if !is_cancelled && !is_hindered(table, who, own.maneuver())? => {
            let matters = own.maneuver() != Other || chase.obstacle() == Obstacle::Alleyway;
            let (args, options) = (Args::default().text("label", own.label), choices(table, &["go-on", "cancel"]));
            Ok(ask(table, who, "cancel", args, options, Asked::Openly).filter(|_| matters))
        }
        Stage::Obstacle if !is_cancelled => obstacles::question(table, who, &chase, step.prey),
        Stage::Shot | Stage::Hidden | Stage::SneakAttack | Stage::Catch => attacks::question(table, who, &chase, step),
        _ => Ok(None),
    }
}

pub(crate) fn cancel(table: &mut Table, who: &Who, is_prey: bool) -> Result<()> {
    edit_effort(table, is_prey, |effort| effort.cancelled = true)?;
    table.tell(News::about("maneuver-cancelled", who))
}

pub(crate) fn perform(
    table: &mut Table,
    who: &Who,
    step: &ChaseStep,
    option: &str,
    successes: Option<i32>,
) -> Result<()> {
    let Some(chase) = &chase_of(table, step)? else { return Ok(()) };
    let (is_prey, effort, maneuver) = (step.prey, effort(table, step.prey)?, side(chase, step.prey).maneuver());
    match (step.stage(), successes) {
        (Stage::Choose, _) => {
            let chosen = super::all_maneuvers().find(|it| narration::key(it) == option);
            chosen.map_or(Ok(()), |maneuver| super::choose(table, who, maneuver))
        }
        (Stage::Obstacle, None) => obstacles::meet(table, who, chase, step, effort, option),
        (Stage::Obstacle, Some(successes)) => obstacles::read(table, who, chase, is_prey, successes > 0),
        (Stage::Shot | Stage::Hidden | Stage::SneakAttack | Stage::Catch, _) => {
            attacks::perform(table, who, chase, step, option)
        }
        _ if effort.cancelled => Ok(()),
        (Stage::Cancel | Stage::Maneuver, None) if option == "cancel" || is_hindered(table, who, maneuver)? => {
            cancel(table, who, is_prey)
        }
        (Stage::Unblock, None) if effort.blocked && !effort.failed => {
            attempt::begin(table, who, shove(table, who, Purpose::Chase(step.clone()))?)
        }
        (Stage::Unblock, Some(0)) => cancel(table, who, is_prey),
        (Stage::Maneuver, None) if effort.failed || matches!(maneuver, StandAndShoot | Other) => {
            outcome(table, who, chase, is_prey, i32::from(!effort.failed))
        }
        (Stage::Maneuver, None) => attempt::begin(table, who, roll(table, who, chase, step, effort)?),
        (Stage::Maneuver, Some(successes)) => outcome(table, who, chase, is_prey, successes),
        _ => Ok(()),
    }
}

/// Force on foot, and Mobility at the wheel.
fn shove(table: &Table, who: &Who, purpose: Purpose) -> Result<Attempt> {
    if is_driving(table, Some(who))? {
        driving::roll(table, who, purpose)
    } else {
        Ok(attempt::of("force", Some(purpose)))
    }
}

fn roll(table: &Table, who: &Who, chase: &Chase, step: &ChaseStep, effort: ChaseEffort) -> Result<Attempt> {
    let (maneuver, purpose) = (side(chase, step.prey).maneuver(), Purpose::Chase(step.clone()));
    let (other, range) = (table.by_id(&side(chase, !step.prey).leader)?, chase.range());
    let (mut roll, range_dice) = match maneuver {
        Hide => (attempt::of("stealth", Some(purpose)), 2 * (range as i32 - Range::Long as i32)),
        Block => (shove(table, who, purpose)?, 0),
        CutOff => (driving::roll(table, who, purpose)?, if range >= Range::Long { -2 } else { 0 }),
        _ => (Attempt { enough: 0, ..driving::roll(table, who, purpose)? }, 0),
    };
    if let Some(other) = other.as_ref().filter(|_| matches!(maneuver, Hide | CutOff)) {
        let theirs = attempt::of(if maneuver == Hide { "observation" } else { "mobility" }, None);
        attempt::oppose(&mut roll, other, driving::steer(table, other, theirs)?);
    }
    if let Some(it) = riders::steered(table, who)?.filter(|_| maneuver == Hide) {
        attempt::modify(table, &mut roll, "trait", vehicles::MANEUVERABILITY, driving::handling(table, &it)?);
    }
    let outruns = chase.open_ground && matches!(maneuver, Flee | Pursue) && is_driving(table, Some(who))?;
    let is_on_foot = other.as_ref().map_or(Ok(false), |it| riders::conveyance(table, it).map(|it| it.is_none()))?;
    attempt::modify(table, &mut roll, "reason", "open-ground", if outruns && is_on_foot { 2 } else { 0 });
    attempt::modify(table, &mut roll, "reason", &format!("{}-range", narration::key(range)), range_dice);
    add_circumstances(table, &mut roll, chase, maneuver, effort);
    Ok(roll)
}

pub(crate) fn add_circumstances(
    table: &Table,
    roll: &mut Attempt,
    chase: &Chase,
    maneuver: ChaseManeuver,
    effort: ChaseEffort,
) {
    let obstacle = chase.obstacle();
    attempt::modify(table, roll, "obstacle", &narration::key(obstacle), obstacles::dice(obstacle, maneuver));
    attempt::modify(table, roll, "reason", "modifier", effort.dice);
}

fn outcome(table: &mut Table, who: &Who, chase: &Chase, is_prey: bool, successes: i32) -> Result<()> {
    let (distance, obstacle) = (state(table)?.distance, chase.obstacle());
    match (side(chase, is_prey).maneuver(), successes > 0) {
        (Flee, true) => set_distance(table, distance + successes),
        (Pursue, true) => set_distance(table, distance - successes),
        (Flee | Pursue, false) => obstacles::collide(table, who, obstacle),
        (Hide, true) => {
            edit_effort(table, false, |effort| effort.cancelled = true)?;
            then(table, who, Task::Chase(step(chase, Stage::Hidden, true)));
            Ok(())
        }
        (Block, true) => {
            edit_effort(table, false, |effort| effort.blocked = true)?;
            set_distance(table, distance + 1)
        }
        (CutOff, true) => set_distance(table, ENGAGED),
        (CutOff, false) if distance >= EXTREME => close(table, "escaped"),
        (CutOff, false) => set_distance(table, EXTREME),
        (StandAndShoot, false) if obstacles::has_bystanders(obstacle) => {
            table.tell(News::dice("bystander-hit", Some(who)))
        }
        _ => Ok(()),
    }
}

pub(crate) fn perform_for_all(table: &mut Table, task: &ChaseStep) -> Result<()> {
    let Some(chase) = chase_of(table, task)? else { return Ok(()) };
    let distance = state(table)?.distance;
    if task.stage() == Stage::NextRound {
        table.records.remove(ROUND_RECORD);
        return super::open_round(table, chase);
    }
    if distance > EXTREME {
        return close(table, "escaped");
    }
    if let Some(pursuer) = table.by_id(&side(&chase, false).leader)?.filter(|_| distance <= ENGAGED) {
        then(table, &pursuer, Task::Chase(step(&chase, Stage::Catch, false)));
    }
    // The clock would count the round a second time for those who fight on elsewhere.
    if fight::current(table)?.is_none() {
        clock::go_on(table, ROUND)?;
    } else {
        let all = [members(table, &chase, true)?, members(table, &chase, false)?].concat();
        all.iter().try_for_each(|who| healing::due_each_round(table, who))?;
    }
    then_for_all(table, Task::Chase(step(&chase, Stage::NextRound, false)));
    Ok(())
}
