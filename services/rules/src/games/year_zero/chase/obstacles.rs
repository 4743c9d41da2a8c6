//! The two tables of obstacles, and what each asks of a side before its maneuver.

use Obstacle::*;
use dreadtable_proto::steps::{ChaseEffort, ChaseStep};

use super::{round::edit_effort, side};
use crate::games::year_zero::{prelude::*, vehicles::damage};

const ON_FOOT: [Obstacle; 10] = [DeadEnd, FoodStall, Cart, Crowd, Monks, Guards, OldMan, Garbage, OpenSpace, Thugs];
const BY_VEHICLE: [Obstacle; 10] =
    [DeadEnd, Downpour, Traffic, RedLights, PatrolCar, Freeway, Roadwork, Cyclists, Truck, Alleyway];
/// What the old man takes for "some money".
const ALMS: f64 = 1.0;

pub(crate) fn roll(ctx: &mut Context, is_by_vehicle: bool) -> Result<Obstacle> {
    let rows = if is_by_vehicle { BY_VEHICLE } else { ON_FOOT };
    throws::row(ctx, Option::None, ("obstacle", false), |row| rows.get(row).copied())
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
pub(crate) fn collide(ctx: &mut Context, who: &Who, obstacle: Obstacle) -> Result<()> {
    let die = match obstacle {
        RedLights | Cyclists => return ctx.tell(Report::dice("collateral-damage", Some(who))),
        Traffic | Roadwork => "1d3",
        Truck => "1d6",
        _ => return Ok(()),
    };
    let Some(vehicle) = riders::steered(ctx, who)?.filter(vehicles::is_vehicle) else { return Ok(()) };
    let points = throws::total(ctx, Some(&vehicle), "collision", die)?;
    damage::hit(ctx, &vehicle, points, false)
}

pub(crate) fn question(ctx: &Context, who: &Who, chase: &Chase, is_prey: bool) -> Result<Option<Question>> {
    let can_pay = chase.obstacle() == OldMan && !is_prey && ctx.part::<Gear>(who)?.money >= ALMS;
    let options = choices(ctx, &["shove", "give-alms"]);
    Ok(ask(ctx, who, questions::OLD_MAN, Args::default(), options).filter(|_| can_pay))
}

pub(crate) fn meet(
    ctx: &mut Context,
    who: &Who,
    chase: &Chase,
    step: &ChaseStep,
    effort: ChaseEffort,
    option: &str,
) -> Result<()> {
    use ChaseManeuver::{Block, Flee, Hide};
    let is_prey = step.prey;
    let purpose = Purpose::Chase(step.clone());
    let is_moving = is_prey && matches!(side(chase, true).maneuver(), Flee | Hide | Block);
    let skill = match chase.obstacle() {
        Thugs if is_prey => {
            let count = throws::total(ctx, Option::None, "thugs", "1d6")?;
            ctx.tell(Report::public("thugs-appear").number("count", count))?;
            "persuasion"
        }
        _ if effort.cancelled => return Ok(()),
        DeadEnd if is_moving => return fail(ctx, who, is_prey),
        FoodStall if is_moving => "force",
        Monks if is_prey => "persuasion",
        Crowd if !is_prey => "observation",
        OldMan if option == "give-alms" => return money::adjust(ctx, who, -ALMS, "money-paid"),
        OldMan if !is_prey => "force",
        Alleyway if riders::steered(ctx, who)?.is_some_and(|it| vehicles::is_vehicle(&it)) => "mobility",
        _ => return Ok(()),
    };
    let roll = Attempt { passive: skill == "observation", ..attempt::of(skill, Some(purpose)) };
    attempt::begin(ctx, who, driving::steer(ctx, who, roll)?)
}

fn fail(ctx: &mut Context, who: &Who, is_prey: bool) -> Result<()> {
    edit_effort(ctx, is_prey, |effort| effort.failed = true)?;
    ctx.tell(Report::dice("maneuver-thwarted", Some(who)))
}

pub(crate) fn read(ctx: &mut Context, who: &Who, chase: &Chase, is_prey: bool, has_passed: bool) -> Result<()> {
    match chase.obstacle() {
        Thugs => {
            let victim = if has_passed { ctx.by_id(&side(chase, false).leader)? } else { Some(who.clone()) };
            victim.map_or(Ok(()), |victim| ctx.tell(Report::about("thug-attacks", &victim)))?;
            if has_passed { Ok(()) } else { fail(ctx, who, is_prey) }
        }
        Monks if has_passed && side(chase, true).maneuver() == ChaseManeuver::Hide => {
            edit_effort(ctx, is_prey, |effort| effort.dice += 2)
        }
        _ if has_passed => Ok(()),
        FoodStall => {
            super::round::cancel(ctx, who, is_prey)?;
            let points = throws::total(ctx, Some(who), "collision", "1d3")?;
            harm::damage(ctx, who, points)
        }
        Alleyway => {
            riders::steered(ctx, who)?.map_or(Ok(()), |vehicle| damage::wreck(ctx, &vehicle))?;
            super::close(ctx, if is_prey { "caught" } else { "escaped" })
        }
        _ => fail(ctx, who, is_prey),
    }
}
