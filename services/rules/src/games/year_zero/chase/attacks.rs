//! The attacks of a chase: shots, the hidden prey's sneak attack, and the blow of a pursuer who has caught up.

use ChaseStage as Stage;
use dreadtable_proto::steps::{Blow, BlowStage, ChaseStage, ChaseStep};

use super::{close, members, obstacles, round, side, step, store};
use crate::games::year_zero::{
    combat::{
        actions::Deed,
        attack::{self, UNARMED},
    },
    prelude::*,
};

const RAM: &str = "ram";
const ESCAPE: &str = "escape";
const OVERTAKE: &str = "overtake";
const MAX_OPTIONS: usize = 24;
const AMBUSH_RANGES: [Range; 4] = [Range::Engaged, Range::Short, Range::Medium, Range::Long];

/// The other side, and what carries it. A blow does not reach those inside a vehicle.
fn targets(ctx: &Context, chase: &Chase, is_prey: bool, is_close: bool) -> Result<Vec<Who>> {
    let mut found = Vec::new();
    for who in members(ctx, chase, !is_prey)? {
        let conveyance = riders::conveyance(ctx, &who)?;
        let is_inside = conveyance.as_ref().map_or(Ok(false), |it| vehicles::is_closed(ctx, it))?;
        found.extend(conveyance.filter(|it| !found.contains(it)));
        found.extend(Some(who).filter(|_| !(is_close && is_inside)));
    }
    found.retain(|it| !it.hidden);
    Ok(found)
}

/// Each as `<weapon>/<target>`.
fn pairs(weapons: &[Choice], targets: &[Who]) -> Vec<Choice> {
    let pair = |weapon: &Choice, at: &Who| {
        labelled(format!("{}/{}", weapon.key, at.id), format!("{} → {}", weapon.label, at.name))
    };
    weapons.iter().flat_map(|weapon| targets.iter().map(move |it| pair(weapon, it))).take(MAX_OPTIONS).collect()
}

fn shots(
    ctx: &Context,
    who: &Who,
    chase: &Chase,
    is_prey: bool,
    fits: impl Fn(&Weapon) -> bool,
) -> Result<Vec<Choice>> {
    let mut items = [ctx.part::<Gear>(who)?.items.clone(), attack::mounted_weapons(ctx, who)?].concat();
    let reaches =
        |it: &Weapon| equipment::is_ranged(it) && it.reach() as i32 >= round::state(ctx).map_or(0, |it| it.distance);
    items.retain(|it| (it.ready() || it.at_hand()) && equipment::is_whole(it) && attack::is_loaded(ctx, it));
    items.retain(|it| it.weapon.as_ref().is_some_and(|it| reaches(it) && fits(it)));
    items.sort_by_key(|it| !it.ready());
    let weapons: Vec<Choice> = items.iter().map(|it| labelled(&it.id, &it.name)).collect();
    let may_shoot = actions::can_pay(ctx, who, Deed::Shot, true)?;
    Ok(if may_shoot { pairs(&weapons, &targets(ctx, chase, is_prey, false)?) } else { Vec::new() })
}

fn blows(ctx: &Context, who: &Who, chase: &Chase, is_prey: bool) -> Result<Vec<Choice>> {
    let narrator = ctx.narrator();
    let is_mounted = riders::is_mounted(ctx, who)?;
    let held =
        attack::close_weapon(ctx, who)?.filter(|it| !is_mounted || it.weapon.as_ref().is_some_and(|it| !it.two_handed));
    let weapon = match (riders::steered(ctx, who)?.filter(vehicles::is_vehicle), held) {
        _ if !actions::can_pay(ctx, who, Deed::Blow, true)? => return Ok(Vec::new()),
        (Some(vehicle), _) if vehicles::stoppage(ctx, &vehicle)?.is_some() => return Ok(Vec::new()),
        (Some(_), _) => labelled(RAM, narrator.label("option", RAM)),
        (_, Some(item)) => labelled(&item.id, &item.name),
        _ => labelled(UNARMED, narrator.label("option", UNARMED)),
    };
    Ok(pairs(&[weapon], &targets(ctx, chase, is_prey, true)?))
}

/// Whether a side has stopped to shoot, and nothing has come of that yet.
fn stands(ctx: &Context, chase: &Chase, is_prey: bool) -> Result<bool> {
    let effort = round::effort(ctx, is_prey)?;
    Ok(side(chase, is_prey).maneuver() == ChaseManeuver::StandAndShoot && !effort.cancelled && !effort.failed)
}

pub(crate) fn question(ctx: &Context, who: &Who, chase: &Chase, step: &ChaseStep) -> Result<Option<Question>> {
    let none = choices(ctx, &["none"]);
    let is_prey = step.prey;
    let narrator = ctx.narrator();
    let (kind, options) = match step.stage() {
        Stage::Shot => {
            let stands = stands(ctx, chase, is_prey)?;
            let place = ctx.part::<Position>(who)?;
            let is_passenger = !place.aboard.is_empty() && !place.drives;
            let fits = |it: &Weapon| stands || is_passenger || (place.drives && attack::is_automated(it));
            let shots = shots(ctx, who, chase, is_prey, fits)?;
            (questions::SHOT, if stands || who.npc { [shots, none] } else { [none, shots] }.concat())
        }
        Stage::Hidden => {
            let at = |range: Range| {
                let args = Args::default().text("range", narrator.label("range", &narration::key(range)));
                labelled(narration::key(range), narrator.say("option-sneak-attack", &args))
            };
            (questions::HIDDEN, [choices(ctx, &[ESCAPE]), AMBUSH_RANGES.map(at).into()].concat())
        }
        Stage::SneakAttack => {
            let blows = if chase.range() == Range::Engaged { blows(ctx, who, chase, is_prey)? } else { Vec::new() };
            (questions::SHOT, [blows, shots(ctx, who, chase, is_prey, |_| true)?, none].concat())
        }
        _ => {
            let is_ahead = round::state(ctx)?.distance < Range::Engaged as i32;
            let overtake = choices(ctx, if is_ahead { &[OVERTAKE] } else { &[] });
            (questions::CATCH, [blows(ctx, who, chase, is_prey)?, none, overtake].concat())
        }
    };
    Ok(ask(ctx, who, kind, Args::default(), options).filter(|it| it.options.len() > 1))
}

pub(crate) fn perform(ctx: &mut Context, who: &Who, chase: &Chase, task: &ChaseStep, option: &str) -> Result<()> {
    if let Some(range) = AMBUSH_RANGES.into_iter().find(|it| narration::key(it) == option) {
        round::set_distance(ctx, range as i32)?;
        then(ctx, who, Task::Chase(step(chase, Stage::SneakAttack, true)));
        return Ok(());
    }
    match option.split_once('/') {
        Some((weapon, target)) => strike(ctx, who, chase, task, weapon, target),
        None if option == ESCAPE => close(ctx, "escaped"),
        None if option == OVERTAKE => {
            store(ctx, Chase { prey: chase.pursuers.clone(), pursuers: chase.prey.clone(), ..chase.clone() });
            ctx.tell(Report::about("overtook", who))?;
            round::set_distance(
                ctx,
                (2 * Range::Engaged as i32 - round::state(ctx)?.distance).min(Range::Extreme as i32),
            )
        }
        None => Ok(()),
    }
}

fn strike(ctx: &mut Context, who: &Who, chase: &Chase, task: &ChaseStep, weapon: &str, target: &str) -> Result<()> {
    let (item, Some(target)) = (gear::by_id(ctx, who, weapon)?, ctx.by_id(target)?) else { return Ok(()) };
    if let Some(item) = item.as_ref().filter(|item| !item.ready()) {
        equipment::draw(ctx, who, item)?;
    }
    let arms = item.as_ref().and_then(|it| it.weapon.clone()).unwrap_or_default();
    let mut extra = Attempt::default();
    let is_shot = task.stage() == Stage::Shot;
    let stands = is_shot && stands(ctx, chase, task.prey)?;
    if stands && obstacles::draws_fire(chase.obstacle()) {
        ctx.tell(Report::about("drew-fire", who))?;
    }
    if stands {
        round::add_circumstances(ctx, &mut extra, chase, ChaseManeuver::StandAndShoot, round::effort(ctx, task.prey)?);
    } else if is_shot && !arms.targeting {
        attempt::modify(ctx, &mut extra, "reason", "on-the-move", -2);
    }
    let blow = Blow {
        attacker: who.id.clone(),
        target: target.id.clone(),
        weapon: item.map(|item| item.id.clone()).unwrap_or_default(),
        options: Some(YearZeroAttack { range: chase.range, ram: weapon == RAM, ..YearZeroAttack::default() }),
        close: !equipment::is_ranged(&arms),
        unaware: task.stage() == Stage::SneakAttack,
        modifiers: extra.modifiers,
        endangers: stands && obstacles::has_bystanders(chase.obstacle()),
        ..Blow::default()
    };
    blow::go(ctx, &target, blow, BlowStage::Block);
    Ok(())
}
