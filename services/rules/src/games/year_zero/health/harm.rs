//! Cover, armour, damage, being broken, and death.

use dreadtable_proto::steps::{Blow, BlowStage};

use crate::games::year_zero::{
    creation::sheet::{HEALTH, NATURAL_ARMOUR},
    horror::panic::BERSERK,
    prelude::*,
};

pub(crate) const BROKEN: &str = "broken";

pub(crate) fn wound(ctx: &mut Context, wound: &Wound) -> Result<()> {
    let who = lookup::find_own(ctx, &wound.character)?;
    let points = effects::wounds_in(ctx, &who, wound)?;
    damage(ctx, &who, points)
}

pub(crate) fn hit(ctx: &mut Context, hit: &Hit) -> Result<()> {
    let hits = effects::hits_in(ctx, hit)?;
    for target in lookup::find_all(ctx, &hit.targets)? {
        conditions::require_alive(ctx, &target)?;
        loose(ctx, &target, &hits);
        hits.conditions.iter().try_for_each(|(key, level)| conditions::worsen(ctx, &target, key, *level, None))?;
    }
    Ok(())
}

/// Hits with no attacker. Each meets cover and armour.
pub(crate) fn loose(ctx: &mut Context, target: &Who, hits: &Hits) {
    for _ in 0..hits.count {
        blow::go(
            ctx,
            target,
            Blow { target: target.id.clone(), damage: hits.wounds.max(1), ..Blow::default() },
            BlowStage::Damage,
        );
    }
}

/// Rolls an armour rating. Returns the damage that gets through, and the steps that the rating loses.
pub(crate) fn soak(ctx: &mut Context, who: &Who, what: &str, rating: i32, damage: i32) -> Result<(i32, i32)> {
    if rating <= 0 || damage <= 0 {
        return Ok((damage, 0));
    }
    let mut roll = ctx.new_roll(Some(who), ctx.narrator().label("roll", what), Scoring::Successes);
    roll.dice = ctx.roller(Some(who), &roll.label).plain(rating, false)?;
    roll.dice.iter_mut().for_each(|die| die.successes = i32::from(die.total == 6));
    roll.successes = roll.dice.iter().map(|die| die.successes).sum();
    let left = (damage - roll.successes).max(0);
    let report = Report::dice("soaked", Some(who)).number("stopped", damage - left).number("damage", damage);
    ctx.tell_roll(report.fill("dice", ctx.narrator().dice(&roll.dice)), &roll)?;
    Ok((left, roll.dice.iter().filter(|die| die.total == 1 && left > 0).count() as i32))
}

pub(crate) fn land(ctx: &mut Context, who: &Who, blow: &Blow, attacker: Option<&Who>) -> Result<()> {
    if ctx.is_dead(who)? {
        return Ok(());
    }
    if vehicles::is_vehicle(who) {
        return vehicles::damage::hit(ctx, who, blow.damage, blow.close);
    }
    let points = match riders::conveyance(ctx, who)? {
        Some(it)
            if !blow.close && vehicles::is_closed(ctx, &it)? && !conditions::has(ctx, &it, vehicles::DESTROYED)? =>
        {
            vehicles::damage::soak(ctx, &it, blow.damage)?
        }
        _ => blow.damage,
    };
    let cover = if blow.close { 0 } else { ctx.part::<Stance>(who)?.cover };
    let (points, banes) = soak(ctx, who, "cover", cover, points)?;
    if banes > 0 {
        ctx.change(who, |stance: &mut Stance| stance.cover -= banes)?;
        ctx.tell(Report::effect("cover-worn", who).number("left", cover - banes))?;
    }
    let worn = gear::all(ctx, who, |item| item.ready() && equipment::rating(item) > 0)?;
    let rating =
        worn.iter().map(|item| equipment::rating(item)).sum::<i32>() + traits::value(ctx, who, NATURAL_ARMOUR)?;
    let (points, mut banes) = soak(ctx, who, "armour", rating, points)?;
    for item in worn {
        equipment::wear(ctx, who, &item.id, banes.min(equipment::rating(&item)))?;
        banes -= equipment::rating(&item);
    }
    suffer(ctx, who, points, blow, attacker)?;
    let item = attacker.map_or(Ok(None), |attacker| gear::by_id(ctx, attacker, &blow.weapon))?;
    item.iter()
        .flat_map(|item| &item.weapon)
        .filter(|_| points > 0)
        .flat_map(|it| &it.conditions)
        .try_for_each(|(key, level)| conditions::worsen(ctx, who, key, *level, None))
}

/// Damage that causes no critical injury.
pub(crate) fn lose(ctx: &mut Context, who: &Who, points: i32) -> Result<()> {
    if vehicles::is_vehicle(who) {
        return vehicles::damage::dent(ctx, who, points);
    }
    let breaks = take_health(ctx, who, points)?;
    offer_second_wind(ctx, who, breaks)
}

fn offer_second_wind(ctx: &mut Context, who: &Who, breaks: bool) -> Result<()> {
    if breaks && specialties::has(ctx, who, "second-wind")? {
        then(ctx, who, Task::SecondWind(()));
    }
    Ok(())
}

/// Returns whether that broke the character.
fn take_health(ctx: &mut Context, who: &Who, points: i32) -> Result<bool> {
    let was_broken = conditions::has(ctx, who, BROKEN)?;
    tracks::adjust(ctx, who, HEALTH, -points)?;
    ctx.tell(Report::effect("wounded", who).number("wounds", points).now(HEALTH))?;
    adjust(ctx, who, |stance| (stance.aim, stance.overwatch) = (0, false))?;
    healing::settle(ctx, who)?;
    Ok(!was_broken && conditions::has(ctx, who, BROKEN)?)
}

/// Damage that comes from no attack.
pub(crate) fn damage(ctx: &mut Context, who: &Who, points: i32) -> Result<()> {
    if points > 0 { suffer(ctx, who, points, &Blow::default(), None) } else { Ok(()) }
}

/// However many reasons and hits there are for one, an attack causes its victim at most one critical injury.
fn suffer(ctx: &mut Context, who: &Who, points: i32, blow: &Blow, attacker: Option<&Who>) -> Result<()> {
    if points <= 0 || ctx.is_dead(who)? {
        return Ok(());
    }
    if vehicles::is_vehicle(who) {
        return vehicles::damage::suffer(ctx, who, points, blow.close);
    }
    let breaks = take_health(ctx, who, points)?;
    let is_critical = blow.critical
        || conditions::has(ctx, who, BROKEN)?
        || (blow.successes >= 2 && settings(ctx).crits_on_two_successes());
    let mark = [&blow.roll, "/", &who.id].concat();
    if is_critical && !vehicles::is_mount(who) && !ctx.action.injured.contains(&mark) {
        ctx.action.injured.extend(attacker.map(|_| mark));
        injuries::begin(ctx, who, attacker)?;
    }
    offer_second_wind(ctx, who, breaks)
}

/// Ends what cannot go on with someone who is down: a grapple, their rage, and a rage against them.
pub(crate) fn fall(ctx: &mut Context, who: &Who) -> Result<()> {
    for other in ctx.people()? {
        if conditions::has(ctx, &other, BERSERK)?
            && (other.id == who.id || crate::games::year_zero::stance(ctx, &other)?.rages_at == who.id)
        {
            conditions::end(ctx, &other, BERSERK)?;
        }
    }
    actions::release(ctx, who)
}

pub(crate) fn die(ctx: &mut Context, who: &Who) -> Result<()> {
    fall(ctx, who)?;
    riders::put_all_out(ctx, who)?;
    tracks::set(ctx, who, HEALTH, 0)?;
    adjust(ctx, who, |stance| stance.recovers_at = None)?;
    conditions::kill(ctx, who)
}

pub(crate) fn coup_de_grace(ctx: &mut Context, who: &Who, victim: &Who, goes_through: bool) -> Result<()> {
    stress::shift(ctx, who, 1)?;
    if goes_through && !ctx.is_dead(victim)? { die(ctx, victim) } else { ctx.tell(Report::effect("spared", who)) }
}

pub(crate) fn set_condition(ctx: &mut Context, who: &Who, key: &str, level: i32, ends_at: Option<u32>) -> Result<()> {
    match key {
        _ if vehicles::is_vehicle(who) || vehicles::conditions().any(|known| known == key) => {
            vehicles::set_condition(ctx, who, key, level, ends_at)
        }
        _ if ends_at.is_some() && [DEAD.0, BROKEN].contains(&key) => {
            refuse!(InvalidArgument, "CONFLICTING_FIELDS.not-end-time", key = key)
        }
        _ if key == DEAD.0 && level > 0 => conditions::require_alive(ctx, who).and_then(|()| die(ctx, who)),
        _ if [DEAD.0, BROKEN].contains(&key) => {
            if key == DEAD.0 {
                conditions::write(ctx, who, DEAD, 0, None)?;
                ctx.tell(Report::about("revived", who))?;
            }
            tracks::set(ctx, who, HEALTH, i32::from(level == 0))?;
            healing::settle(ctx, who)
        }
        actions::GRAPPLED | actions::GRAPPLING if level == 0 => {
            actions::release(ctx, who).and_then(|()| conditions::end(ctx, who, key))
        }
        _ if hazards::CONDITIONS.contains(&key) => hazards::set(ctx, who, key, level, ends_at),
        _ if level > 0 && ends_at.is_none() && injuries::keys().any(|injury| injury == key) => {
            injuries::inflict_by_key(ctx, who, key)
        }
        _ => conditions::afflict(ctx, who, key, level.min(1), ends_at),
    }
}
