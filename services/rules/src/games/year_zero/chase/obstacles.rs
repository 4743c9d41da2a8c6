//! The two tables of obstacles, and what each asks of a side before its maneuver.

use Obstacle::*;
use dreadtable_proto::{
    Result,
    steps::{Attempt, ChaseEffort, ChaseStep, attempt::Purpose},
    v1::{Chase, ChaseManeuver, Gear, Obstacle},
};

use super::{round::edit_effort, side};
use crate::{
    common::gear,
    engine::{
        context::Table,
        events::News,
        narration::Args,
        parts::Who,
        prompts::{Asked, Question},
    },
    games::year_zero::{
        ask,
        checks::{attempt, throws},
        choices,
        health::harm,
        vehicles::{self, damage, driving, riders},
    },
};

const ON_FOOT: [Obstacle; 10] = [DeadEnd, FoodStall, Cart, Crowd, Monks, Guards, OldMan, Garbage, OpenSpace, Thugs];
const BY_VEHICLE: [Obstacle; 10] =
    [DeadEnd, Downpour, Traffic, RedLights, PatrolCar, Freeway, Roadwork, Cyclists, Truck, Alleyway];
/// What the old man takes for "some money".
const ALMS: f64 = 1.0;

pub(crate) fn roll(table: &mut Table, is_by_vehicle: bool) -> Result<Obstacle> {
    let rows = if is_by_vehicle { BY_VEHICLE } else { ON_FOOT };
    throws::row(table, Option::None, ("obstacle", false), |row| rows.get(row).copied())
}

pub(crate) fn dice(obstacle: Obstacle, maneuver: ChaseManeuver) -> i32 {
    let [run, hide, block, cut_off, shoot] = match obstacle {
        Cart => [2, 0, 0, -2, 2],
        Crowd => [0, 2, 0, 0, 0],
        Guards | PatrolCar => [-2, -2, 0, 0, -2],
        Garbage | Traffic => [-2, 0, 2, 0, 0],
        OpenSpace => [0, -2, 0, 0, 2],
        Downpour => [-2, 2, 0, 0, 0],
        RedLights => [-2, 0, 0, 2, -2],
        Freeway => [2, -2, -2, 0, 2],
        Roadwork => [-2, 2, 2, 2, -2],
        Cyclists => [-2, 0, 2, 0, -2],
        Truck => [-2, 0, 0, 2, 0],
        _ => [0; 5],
    };
    match maneuver {
        ChaseManeuver::Flee | ChaseManeuver::Pursue => run,
        ChaseManeuver::Hide => hide,
        ChaseManeuver::Block => block,
        ChaseManeuver::CutOff => cut_off,
        ChaseManeuver::StandAndShoot => shoot,
        _ => 0,
    }
}

pub(crate) fn has_bystanders(obstacle: Obstacle) -> bool {
    matches!(obstacle, Crowd | RedLights | Cyclists)
}

pub(crate) fn draws_fire(obstacle: Obstacle) -> bool {
    matches!(obstacle, Guards | PatrolCar)
}

/// What a failed Pursue or Flee runs into.
pub(crate) fn collide(table: &mut Table, who: &Who, obstacle: Obstacle) -> Result<()> {
    let die = match obstacle {
        RedLights | Cyclists => return table.tell(News::dice("collateral-damage", Some(who))),
        Traffic | Roadwork => "1d3",
        Truck => "1d6",
        _ => return Ok(()),
    };
    let Some(vehicle) = riders::steered(table, who)?.filter(vehicles::is_vehicle) else { return Ok(()) };
    let points = throws::total(table, Some(&vehicle), "collision", die)?;
    damage::hit(table, &vehicle, points, false)
}

pub(crate) fn question(table: &Table, who: &Who, chase: &Chase, is_prey: bool) -> Result<Option<Question>> {
    let can_pay = chase.obstacle() == OldMan && !is_prey && table.part::<Gear>(who)?.money >= ALMS;
    let options = choices(table, &["shove", "give-alms"]);
    Ok(ask(table, who, "old-man", Args::default(), options, Asked::Openly).filter(|_| can_pay))
}

pub(crate) fn meet(
    table: &mut Table,
    who: &Who,
    chase: &Chase,
    step: &ChaseStep,
    effort: ChaseEffort,
    option: &str,
) -> Result<()> {
    use ChaseManeuver::{Block, Flee, Hide};
    let (is_prey, purpose) = (step.prey, Purpose::Chase(step.clone()));
    let is_moving = is_prey && matches!(side(chase, true).maneuver(), Flee | Hide | Block);
    let skill = match chase.obstacle() {
        Thugs if is_prey => {
            let count = throws::total(table, Option::None, "thugs", "1d6")?;
            table.tell(News::public("thugs-appear").number("count", count))?;
            "persuasion"
        }
        _ if effort.cancelled => return Ok(()),
        DeadEnd if is_moving => return fail(table, who, is_prey),
        FoodStall if is_moving => "force",
        Monks if is_prey => "persuasion",
        Crowd if !is_prey => "observation",
        OldMan if option == "give-alms" => return gear::move_money(table, who, -ALMS, "money-paid"),
        OldMan if !is_prey => "force",
        Alleyway if riders::steered(table, who)?.is_some_and(|it| vehicles::is_vehicle(&it)) => "mobility",
        _ => return Ok(()),
    };
    let roll = Attempt { passive: skill == "observation", ..attempt::of(skill, Some(purpose)) };
    attempt::begin(table, who, driving::steer(table, who, roll)?)
}

fn fail(table: &mut Table, who: &Who, is_prey: bool) -> Result<()> {
    edit_effort(table, is_prey, |effort| effort.failed = true)?;
    table.tell(News::dice("maneuver-thwarted", Some(who)))
}

pub(crate) fn read(table: &mut Table, who: &Who, chase: &Chase, is_prey: bool, has_passed: bool) -> Result<()> {
    match chase.obstacle() {
        Thugs => {
            let victim = if has_passed { table.by_id(&side(chase, false).leader)? } else { Some(who.clone()) };
            victim.map_or(Ok(()), |victim| table.tell(News::about("thug-attacks", &victim)))?;
            if has_passed { Ok(()) } else { fail(table, who, is_prey) }
        }
        Monks if has_passed && side(chase, true).maneuver() == ChaseManeuver::Hide => {
            edit_effort(table, is_prey, |effort| effort.dice += 2)
        }
        _ if has_passed => Ok(()),
        FoodStall => {
            super::round::cancel(table, who, is_prey)?;
            let points = throws::total(table, Some(who), "collision", "1d3")?;
            harm::damage(table, who, points)
        }
        Alleyway => {
            riders::steered(table, who)?.map_or(Ok(()), |vehicle| damage::wreck(table, &vehicle))?;
            super::close(table, if is_prey { "caught" } else { "escaped" })
        }
        _ => fail(table, who, is_prey),
    }
}
