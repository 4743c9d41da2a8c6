//! The two tables of obstacles, and what each asks of a side before its maneuver.

use ChaseManeuver::{Block, CutOff, Flee, Hide, Pursue, StandAndShoot};
use Obstacle::{Alleyway, Cart, Crowd, Cyclists, DeadEnd, Downpour, FoodStall, Freeway, Garbage, Guards, Monks};
use Obstacle::{OldMan, OpenSpace, PatrolCar, RedLights, Roadwork, Thugs, Traffic, Truck};

use super::{Side, close, round};
use crate::games::year_zero::{prelude::*, vehicles::damage};

/// The ids of the two tables.
pub(crate) const ON_FOOT: &str = "obstacles-on-foot";
pub(crate) const BY_VEHICLE: &str = "obstacles-by-vehicle";
/// What the old man takes, where the book says "some money".
const ALMS: f64 = 1.0;

/// Sets the round's obstacle and tells the table. Unless the GM gives one, it is rolled on the table that fits the
/// prey.
pub(super) fn set(ctx: &mut Context, chase: &mut Chase, given: Obstacle) -> Result<()> {
    let (row, table) =
        if given == Obstacle::Unspecified { roll(ctx, chase)? } else { (row_of(ctx, given)?, String::new()) };
    let obstacle = enum_named(&row.built_in).unwrap_or(Obstacle::None);
    chase.set_obstacle(obstacle);
    chase.obstacle_text = row.text;
    ctx.tell(Report::public("obstacle").word("obstacle", narration::key(obstacle)).fill("text", &chase.obstacle_text))?;

    let leaders = [Side::Prey.leader(ctx, chase)?, Side::Pursuers.leader(ctx, chase)?];
    plain_dice::apply_to_each(ctx, &Vec::from_iter(leaders.into_iter().flatten()), row.effect.as_ref(), &table);
    Ok(())
}

fn roll(ctx: &mut Context, chase: &Chase) -> Result<(ResultRow, String)> {
    let vehicle = Side::Prey.leader(ctx, chase)?.map_or(Ok(None), |leader| riders::driven(ctx, &leader))?;
    let table = if vehicle.is_some() { BY_VEHICLE } else { ON_FOOT };
    let rolled = plain_dice::roll_on_table(ctx, None, ("obstacle", table), |_| true)?;
    rolled.map_or_else(|| Ok((row_of(ctx, Obstacle::None)?, String::new())), Ok)
}

/// The row of an obstacle that the GM names. If neither table has it, its name stands for its text.
pub(crate) fn row_of(ctx: &Context, obstacle: Obstacle) -> Result<ResultRow> {
    let key = narration::key(obstacle);
    for id in [ON_FOOT, BY_VEHICLE] {
        if let Some(row) = packs::games_table(ctx, id)?.rows.iter().find(|row| row.built_in == key) {
            return Ok(row.clone());
        }
    }
    let parts = ["obstacle", "effect"].into_iter().filter_map(|family| ctx.narrator().try_label(family, &key));
    Ok(ResultRow { text: Vec::from_iter(parts).join(": "), built_in: key, ..ResultRow::default() })
}

/// What an obstacle adds to each maneuver.
#[derive(Default)]
struct Dice {
    run: i32,
    hide: i32,
    block: i32,
    cut_off: i32,
    shoot: i32,
}

pub(super) fn dice(obstacle: Obstacle, maneuver: ChaseManeuver) -> i32 {
    let none = Dice::default();
    let dice = match obstacle {
        Cart => Dice { run: 2, cut_off: -2, shoot: 2, ..none },
        Crowd => Dice { hide: 2, ..none },
        Guards | PatrolCar => Dice { run: -2, hide: -2, shoot: -2, ..none },
        Garbage | Traffic => Dice { run: -2, block: 2, ..none },
        OpenSpace => Dice { hide: -2, shoot: 2, ..none },
        Downpour => Dice { run: -2, hide: 2, ..none },
        RedLights => Dice { run: -2, cut_off: 2, shoot: -2, ..none },
        Freeway => Dice { run: 2, hide: -2, block: -2, shoot: 2, ..none },
        Roadwork => Dice { run: -2, hide: 2, block: 2, cut_off: 2, shoot: -2 },
        Cyclists => Dice { run: -2, block: 2, shoot: -2, ..none },
        Truck => Dice { run: -2, cut_off: 2, ..none },
        _ => none,
    };

    match maneuver {
        Flee | Pursue => dice.run,
        Hide => dice.hide,
        Block => dice.block,
        CutOff => dice.cut_off,
        StandAndShoot => dice.shoot,
        _ => 0,
    }
}

/// Whether a shot that misses hits a bystander.
pub(super) fn has_bystanders(obstacle: Obstacle) -> bool {
    matches!(obstacle, Crowd | RedLights | Cyclists)
}

/// Whether someone who stands and shoots is shot at in return.
pub(super) fn draws_fire(obstacle: Obstacle) -> bool {
    matches!(obstacle, Guards | PatrolCar)
}

/// What a failed Pursue or Flee runs into.
pub(super) fn collide(ctx: &mut Context, who: &Who, obstacle: Obstacle) -> Result<()> {
    let die = match obstacle {
        RedLights | Cyclists => return ctx.tell(Report::dice("collateral-damage", Some(who))),
        Traffic | Roadwork => "1d3",
        Truck => "1d6",
        _ => return Ok(()),
    };

    let Some(vehicle) = riders::driven(ctx, who)? else { return Ok(()) };
    let points = plain_dice::total(ctx, Some(&vehicle), "collision", die)?;
    damage::collide(ctx, &vehicle, points)
}

/// Asks a pursuer who has money how they get past the old man.
pub(super) fn question(ctx: &Context, who: &Who, chase: &Chase, side: Side) -> Result<Option<Question>> {
    let can_pay = chase.obstacle() == OldMan && side == Side::Pursuers && ctx.part::<Gear>(who)?.money >= ALMS;
    Ok(ask(ctx, who, questions::OLD_MAN, Args::default(), choices(ctx, &["shove", "give-alms"])).filter(|_| can_pay))
}

/// Begins the roll that the obstacle asks of a side's leader, if it asks for one.
pub(super) fn meet(ctx: &mut Context, who: &Who, chase: &Chase, step: &ChaseStep, option: &str) -> Result<()> {
    let side = Side::of_step(step);
    let is_moving = matches!(side.maneuver(chase), Flee | Hide | Block);
    let skill = match (chase.obstacle(), side) {
        (Thugs, Side::Prey) => {
            let count = plain_dice::total(ctx, None, "thugs", "1d6")?;
            ctx.tell(Report::public("thugs-appear").number("count", count))?;
            PERSUASION
        }
        _ if round::effort(ctx, side)?.cancelled => return Ok(()),
        (DeadEnd, Side::Prey) if is_moving => return thwart(ctx, who, side),
        (FoodStall, Side::Prey) if is_moving => FORCE,
        (Monks, Side::Prey) => PERSUASION,
        (Crowd, Side::Pursuers) => OBSERVATION,
        (OldMan, _) if option == "give-alms" => return money::adjust(ctx, who, -ALMS, "money-paid"),
        (OldMan, Side::Pursuers) => FORCE,
        (Alleyway, _) if riders::driven(ctx, who)?.is_some() => MOBILITY,
        _ => return Ok(()),
    };

    let roll = Attempt { passive: skill == OBSERVATION, ..attempt::new(skill, Purpose::Chase(step.clone())) };
    attempt::begin(ctx, who, driving::with_handling(ctx, who, roll)?)
}

/// The side's maneuver fails with no roll.
fn thwart(ctx: &mut Context, who: &Who, side: Side) -> Result<()> {
    round::edit_effort(ctx, side, |effort| effort.failed = true)?;
    ctx.tell(Report::dice("maneuver-thwarted", Some(who)))
}

pub(super) fn resolve_roll(ctx: &mut Context, who: &Who, chase: &Chase, side: Side, successes: i32) -> Result<()> {
    match (chase.obstacle(), successes > 0) {
        (Thugs, true) => {
            let victim = Side::Pursuers.leader(ctx, chase)?;
            victim.map_or(Ok(()), |victim| ctx.tell(Report::about("thug-attacks", &victim)))
        }
        (Monks, true) if Side::Prey.maneuver(chase) == Hide => round::edit_effort(ctx, side, |it| it.dice += 2),
        (_, true) => Ok(()),
        (Thugs, false) => ctx.tell(Report::about("thug-attacks", who)).and_then(|()| thwart(ctx, who, side)),
        (FoodStall, false) => {
            round::cancel(ctx, who, side)?;
            let points = plain_dice::total(ctx, Some(who), "collision", "1d3")?;
            harm::damage(ctx, who, points, &[])
        }
        (Alleyway, false) => {
            riders::steered(ctx, who)?.map_or(Ok(()), |vehicle| damage::wreck(ctx, &vehicle))?;
            close(ctx, side.defeat())
        }
        (_, false) => thwart(ctx, who, side),
    }
}
