//! The attacks of a chase: shots, the hidden prey's sneak attack, and the blow of a pursuer who has caught up.

use super::round::{self, ENGAGED, EXTREME};
use super::{Side, Stage, close, new_task, obstacles, store};
use crate::games::year_zero::{combat::weapons::UNARMED, prelude::*, questions::Keyed};

const RAM: &str = "ram";
pub(crate) const ESCAPE: &str = "escape";
pub(crate) const OVERTAKE: &str = "overtake";
const MAX_OPTIONS: usize = 24;

/// The ranges that hidden prey can let the pursuers come to before it attacks.
pub(crate) const AMBUSH_RANGES: [Keyed<Range>; 4] = [
    Keyed { key: "engaged", value: Range::Engaged },
    Keyed { key: "short", value: Range::Short },
    Keyed { key: "medium", value: Range::Medium },
    Keyed { key: "long", value: Range::Long },
];

/// The other side, and what carries it. Close combat does not reach those inside a vehicle.
fn targets(ctx: &Context, chase: &Chase, side: Side, kind: AttackKind) -> Result<Vec<Who>> {
    let mut found = Vec::new();
    for who in side.other().members(ctx, chase)? {
        let conveyance = riders::conveyance(ctx, &who)?;
        let is_inside = conveyance.as_ref().map_or(Ok(false), |it| vehicles::is_closed(ctx, it))?;
        found.extend(conveyance.filter(|it| !found.contains(it)));
        found.extend(Some(who).filter(|_| kind == AttackKind::Ranged || !is_inside));
    }
    found.retain(|it| !it.hidden);
    Ok(found)
}

/// An option for each weapon against each target, with the key `<weapon>/<target>`.
fn pair_up(weapons: &[Choice], targets: &[Who]) -> Vec<Choice> {
    let pair = |weapon: &Choice, at: &Who| {
        labelled(format!("{}/{}", weapon.key, at.id), format!("{} → {}", weapon.label, at.name))
    };
    weapons.iter().flat_map(|weapon| targets.iter().map(move |it| pair(weapon, it))).take(MAX_OPTIONS).collect()
}

/// The options to shoot with a weapon that `fits`, of the character's own or of their vehicle.
fn shots(ctx: &Context, who: &Who, chase: &Chase, side: Side, fits: impl Fn(&Weapon) -> bool) -> Result<Vec<Choice>> {
    let distance = round::distance(ctx)?;
    let reaches = |it: &Weapon| weapons::is_ranged(it) && it.reach() as i32 >= distance;
    let mut items = [ctx.part::<Gear>(who)?.items.clone(), weapons::mounted(ctx, who)?].concat();
    items.retain(|it| (it.ready() || it.at_hand()) && equipment::is_whole(it) && weapons::is_loaded(ctx, it));
    items.retain(|it| reaches(weapons::of(it)) && fits(weapons::of(it)));
    items.sort_by_key(|it| !it.ready());

    let may_shoot = actions::can_pay(ctx, who, Action::Ranged, Speed::Slow)?;
    let weapons: Vec<Choice> = items.iter().filter(|_| may_shoot).map(gear::choice).collect();
    Ok(pair_up(&weapons, &targets(ctx, chase, side, AttackKind::Ranged)?))
}

/// The options for close combat: ramming for a driver, and for anyone else their weapon or their fists.
fn close_attacks(ctx: &Context, who: &Who, chase: &Chase, side: Side) -> Result<Vec<Choice>> {
    let is_mounted = riders::is_mounted(ctx, who)?;
    let held = weapons::for_close_combat(ctx, who)?.filter(|it| !is_mounted || !weapons::of(it).two_handed);
    let weapon = match (riders::driven(ctx, who)?, held) {
        _ if !actions::can_pay(ctx, who, Action::Melee, Speed::Slow)? => return Ok(Vec::new()),
        (Some(vehicle), _) if vehicles::stoppage(ctx, &vehicle)?.is_some() => return Ok(Vec::new()),
        (Some(_), _) => prompts::choice(ctx.narrator(), RAM),
        (_, Some(item)) => gear::choice(&item),
        _ => prompts::choice(ctx.narrator(), UNARMED),
    };
    Ok(pair_up(&[weapon], &targets(ctx, chase, side, AttackKind::Close)?))
}

/// Whether a side has revealed Stand and Shoot, and that has neither failed nor been cancelled.
fn stands_to_shoot(ctx: &Context, chase: &Chase, side: Side) -> Result<bool> {
    let effort = round::effort(ctx, side)?;
    Ok(side.maneuver(chase) == ChaseManeuver::StandAndShoot && !effort.cancelled && !effort.failed)
}

/// While a side moves, only its passengers can shoot, and a driver with an automated weapon. A player character's
/// default is then to hold their fire.
fn options_to_shoot(ctx: &Context, who: &Who, chase: &Chase, side: Side) -> Result<Vec<Choice>> {
    let stands = stands_to_shoot(ctx, chase, side)?;
    let place = ctx.part::<Position>(who)?;
    let is_passenger = !place.aboard.is_empty() && !place.drives;
    let shots =
        shots(ctx, who, chase, side, |it| stands || is_passenger || (place.drives && weapons::is_automated(it)))?;

    let none = choices(ctx, &["none"]);
    Ok(if stands || who.npc { [shots, none] } else { [none, shots] }.concat())
}

fn option_to_ambush(ctx: &Context, range: Keyed<Range>) -> Choice {
    let args = Args::default().text("range", ctx.narrator().label("range", range.key));
    labelled(range.key, ctx.narrator().say("option-sneak-attack", &args))
}

pub(super) fn question(ctx: &Context, who: &Who, chase: &Chase, step: &ChaseStep) -> Result<Option<Question>> {
    let side = Side::of_step(step);
    let none = choices(ctx, &["none"]);

    let (kind, options) = match step.stage() {
        Stage::Shot => (questions::SHOT, options_to_shoot(ctx, who, chase, side)?),
        Stage::Hidden => {
            let ambushes = AMBUSH_RANGES.map(|range| option_to_ambush(ctx, range));
            (questions::HIDDEN, [choices(ctx, &[ESCAPE]), ambushes.into()].concat())
        }
        Stage::SneakAttack => {
            let close =
                if chase.range() == Range::Engaged { close_attacks(ctx, who, chase, side)? } else { Vec::new() };
            (questions::SHOT, [close, shots(ctx, who, chase, side, |_| true)?, none].concat())
        }
        _ => {
            let overtake = choices(ctx, if round::distance(ctx)? < ENGAGED { &[OVERTAKE] } else { &[] });
            (questions::CATCH, [close_attacks(ctx, who, chase, side)?, none, overtake].concat())
        }
    };
    Ok(ask(ctx, who, kind, Args::default(), options).filter(|it| it.options.len() > 1))
}

pub(super) fn answer(ctx: &mut Context, who: &Who, chase: &Chase, step: &ChaseStep, option: &str) -> Result<()> {
    if let Some(range) = AMBUSH_RANGES.iter().find(|it| it.key == option) {
        queue(ctx, who, new_task(chase, Stage::SneakAttack, Side::Prey));
        return round::set_distance(ctx, range.value as i32);
    }

    match option.split_once('/') {
        Some((weapon, target)) => queue_attack(ctx, who, chase, step, weapon, target),
        None if option == ESCAPE => close(ctx, Side::Pursuers.defeat()),
        None if option == OVERTAKE => overtake(ctx, who, chase),
        None => Ok(()),
    }
}

/// The sides change roles, and the new prey is as far ahead as it has overshot.
fn overtake(ctx: &mut Context, who: &Who, chase: &Chase) -> Result<()> {
    store(ctx, Chase { prey: chase.pursuers.clone(), pursuers: chase.prey.clone(), ..chase.clone() });
    ctx.tell(Report::about("overtook", who))?;
    round::set_distance(ctx, (2 * ENGAGED - round::distance(ctx)?).min(EXTREME))
}

fn queue_attack(
    ctx: &mut Context,
    who: &Who,
    chase: &Chase,
    step: &ChaseStep,
    weapon: &str,
    target: &str,
) -> Result<()> {
    let Some(target) = ctx.by_id(target)? else { return Ok(()) };
    let item = gear::by_id(ctx, who, weapon)?;
    item.iter().filter(|item| !item.ready()).try_for_each(|item| weapons::draw(ctx, who, item))?;

    let stands = step.stage() == Stage::Shot && stands_to_shoot(ctx, chase, Side::of_step(step))?;
    if stands && obstacles::draws_fire(chase.obstacle()) {
        ctx.tell(Report::about("drew-fire", who))?;
    }

    let options = YearZeroAttack { ram: weapon == RAM, ..blow::at_range(chase.range()) };
    let blow = Blow {
        close: !weapons::is_ranged(weapons::or_fists(item.as_deref())),
        unaware: step.stage() == Stage::SneakAttack,
        modifiers: attack_modifiers(ctx, chase, step, weapons::or_fists(item.as_deref()))?,
        endangers: stands && obstacles::has_bystanders(chase.obstacle()),
        ..blow::new(who, &target, item.as_deref(), options)
    };
    blow::queue_stage(ctx, &target, blow, BlowStage::Block);
    Ok(())
}

/// A shot from a side that stands gets the dice of its maneuver. One on the move loses two, unless the weapon aims
/// itself.
fn attack_modifiers(ctx: &Context, chase: &Chase, step: &ChaseStep, weapon: &Weapon) -> Result<Vec<Modifier>> {
    let side = Side::of_step(step);
    Ok(match step.stage() {
        Stage::Shot if stands_to_shoot(ctx, chase, side)? => round::circumstances(ctx, chase, side)?,
        Stage::Shot if !weapon.targeting => Vec::from_iter(attempt::modifier(ctx, "reason", "on-the-move", -2)),
        _ => Vec::new(),
    })
}
