//! Cover, armour, damage, being broken, and death.

use dreadtable_proto::{
    Result, refuse,
    steps::{Blow, BlowStage, year_zero_task::Task},
    v1::{Hit, Hits, Scoring, Stance, Wound},
};

use super::{healing, injuries};
use crate::{
    common::{conditions, effects, gear, lookup, tracks, traits},
    engine::{context::Table, definitions::DEAD, events::News, parts::Who},
    games::year_zero::{
        adjust,
        combat::{actions, blow},
        creation::{
            equipment,
            sheet::{HEALTH, NATURAL_ARMOUR},
            specialties,
        },
        hazards,
        horror::{panic::BERSERK, stress},
        settings, then,
        vehicles::{self, riders},
    },
};

pub(crate) const BROKEN: &str = "broken";

pub(crate) fn wound(table: &mut Table, wound: &Wound) -> Result<()> {
    let who = lookup::find_own(table, &wound.character)?;
    let points = effects::wounds_in(table, &who, wound)?;
    damage(table, &who, points)
}

pub(crate) fn hit(table: &mut Table, hit: &Hit) -> Result<()> {
    let hits = effects::hits_in(table, hit)?;
    for target in lookup::find_all(table, &hit.targets)? {
        conditions::must_live(table, &target)?;
        loose(table, &target, &hits);
        hits.conditions.iter().try_for_each(|(key, level)| conditions::worsen(table, &target, key, *level, None))?;
    }
    Ok(())
}

/// Hits with no attacker. Each meets cover and armour.
pub(crate) fn loose(table: &mut Table, target: &Who, hits: &Hits) {
    for _ in 0..hits.count {
        blow::go(
            table,
            target,
            Blow { target: target.id.clone(), damage: hits.wounds.max(1), ..Blow::default() },
            BlowStage::Damage,
        );
    }
}

/// Rolls an armour rating. Returns the damage that gets through, and the steps that the rating loses.
pub(crate) fn soak(table: &mut Table, who: &Who, what: &str, rating: i32, damage: i32) -> Result<(i32, i32)> {
    if rating <= 0 || damage <= 0 {
        return Ok((damage, 0));
    }
    let mut roll = table.new_roll(Some(who), table.narrator().label("roll", what), Scoring::Successes);
    roll.dice = table.hand(Some(who), &roll.label).plain(rating, false)?;
    roll.dice.iter_mut().for_each(|die| die.successes = i32::from(die.total == 6));
    roll.successes = roll.dice.iter().map(|die| die.successes).sum();
    let left = (damage - roll.successes).max(0);
    let news = News::dice("soaked", Some(who)).number("stopped", damage - left).number("damage", damage);
    table.tell_roll(news.fill("dice", table.narrator().dice(&roll.dice)), &roll)?;
    Ok((left, roll.dice.iter().filter(|die| die.total == 1 && left > 0).count() as i32))
}

pub(crate) fn land(table: &mut Table, who: &Who, blow: &Blow, attacker: Option<&Who>) -> Result<()> {
    if table.is_dead(who)? {
        return Ok(());
    }
    if vehicles::is_vehicle(who) {
        return vehicles::damage::hit(table, who, blow.damage, blow.close);
    }
    let points = match riders::conveyance(table, who)? {
        Some(it)
            if !blow.close
                && vehicles::is_closed(table, &it)?
                && !conditions::has(table, &it, vehicles::DESTROYED)? =>
        {
            vehicles::damage::soak(table, &it, blow.damage)?
        }
        _ => blow.damage,
    };
    let cover = if blow.close { 0 } else { table.part::<Stance>(who)?.cover };
    let (points, banes) = soak(table, who, "cover", cover, points)?;
    if banes > 0 {
        table.change(who, |stance: &mut Stance| stance.cover -= banes)?;
        table.tell(News::effect("cover-worn", who).number("left", cover - banes))?;
    }
    let worn = gear::all(table, who, |item| item.ready() && equipment::rating(item) > 0)?;
    let rating =
        worn.iter().map(|item| equipment::rating(item)).sum::<i32>() + traits::value(table, who, NATURAL_ARMOUR)?;
    let (points, mut banes) = soak(table, who, "armour", rating, points)?;
    for item in worn {
        equipment::wear(table, who, &item.id, banes.min(equipment::rating(&item)))?;
        banes -= equipment::rating(&item);
    }
    suffer(table, who, points, blow, attacker)?;
    let item = attacker.map_or(Ok(None), |attacker| gear::by_id(table, attacker, &blow.weapon))?;
    item.iter()
        .flat_map(|item| &item.weapon)
        .filter(|_| points > 0)
        .flat_map(|it| &it.conditions)
        .try_for_each(|(key, level)| conditions::worsen(table, who, key, *level, None))
}

/// Damage that causes no critical injury.
pub(crate) fn lose(table: &mut Table, who: &Who, points: i32) -> Result<()> {
    if vehicles::is_vehicle(who) {
        return vehicles::damage::dent(table, who, points);
    }
    let breaks = take_health(table, who, points)?;
    offer_second_wind(table, who, breaks)
}

fn offer_second_wind(table: &mut Table, who: &Who, breaks: bool) -> Result<()> {
    if breaks && specialties::has(table, who, "second-wind")? {
        then(table, who, Task::SecondWind(()));
    }
    Ok(())
}

/// Returns whether that broke the character.
fn take_health(table: &mut Table, who: &Who, points: i32) -> Result<bool> {
    let was_broken = conditions::has(table, who, BROKEN)?;
    tracks::adjust(table, who, HEALTH, -points)?;
    table.tell(News::effect("wounded", who).number("wounds", points).now(HEALTH))?;
    adjust(table, who, |stance| (stance.aim, stance.overwatch) = (0, false))?;
    healing::settle(table, who)?;
    Ok(!was_broken && conditions::has(table, who, BROKEN)?)
}

/// Damage that comes from no attack.
pub(crate) fn damage(table: &mut Table, who: &Who, points: i32) -> Result<()> {
    if points > 0 { suffer(table, who, points, &Blow::default(), None) } else { Ok(()) }
}

/// However many reasons and hits there are for one, an attack causes its victim at most one critical injury.
fn suffer(table: &mut Table, who: &Who, points: i32, blow: &Blow, attacker: Option<&Who>) -> Result<()> {
    if points <= 0 || table.is_dead(who)? {
        return Ok(());
    }
    if vehicles::is_vehicle(who) {
        return vehicles::damage::suffer(table, who, points, blow.close);
    }
    let breaks = take_health(table, who, points)?;
    let is_critical = blow.critical
        || conditions::has(table, who, BROKEN)?
        || (blow.successes >= 2 && settings(table).crits_on_two_successes());
    let mark = [&blow.roll, "/", &who.id].concat();
    if is_critical && !vehicles::is_mount(who) && !table.action.injured.contains(&mark) {
        table.action.injured.extend(attacker.map(|_| mark));
        injuries::begin(table, who, attacker)?;
    }
    offer_second_wind(table, who, breaks)
}

/// Ends what cannot go on with someone who is down: a grapple, their rage, and a rage against them.
pub(crate) fn fall(table: &mut Table, who: &Who) -> Result<()> {
    for other in table.cast()? {
        if conditions::has(table, &other, BERSERK)?
            && (other.id == who.id || crate::games::year_zero::stance(table, &other)?.rages_at == who.id)
        {
            conditions::end(table, &other, BERSERK)?;
        }
    }
    actions::release(table, who)
}

pub(crate) fn die(table: &mut Table, who: &Who) -> Result<()> {
    fall(table, who)?;
    riders::put_all_out(table, who)?;
    tracks::set(table, who, HEALTH, 0)?;
    adjust(table, who, |stance| stance.recovers_at = None)?;
    conditions::kill(table, who)
}

pub(crate) fn coup_de_grace(table: &mut Table, who: &Who, victim: &Who, goes_through: bool) -> Result<()> {
    stress::shift(table, who, 1)?;
    if goes_through && !table.is_dead(victim)? { die(table, victim) } else { table.tell(News::effect("spared", who)) }
}

pub(crate) fn set_condition(table: &mut Table, who: &Who, key: &str, level: i32, ends_at: Option<u32>) -> Result<()> {
    match key {
        _ if vehicles::is_vehicle(who) || vehicles::conditions().any(|known| known == key) => {
            vehicles::set_condition(table, who, key, level, ends_at)
        }
        _ if ends_at.is_some() && [DEAD.key, BROKEN].contains(&key) => {
            refuse!(InvalidArgument, "CONFLICTING_FIELDS", "{key} does not end with time.", key = key)
        }
        _ if key == DEAD.key && level > 0 => conditions::must_live(table, who).and_then(|()| die(table, who)),
        _ if [DEAD.key, BROKEN].contains(&key) => {
            if key == DEAD.key {
                conditions::write(table, who, DEAD, 0, None)?;
                table.tell(News::about("revived", who))?;
            }
            tracks::set(table, who, HEALTH, i32::from(level == 0))?;
            healing::settle(table, who)
        }
        actions::GRAPPLED | actions::GRAPPLING if level == 0 => {
            actions::release(table, who).and_then(|()| conditions::end(table, who, key))
        }
        _ if hazards::CONDITIONS.contains(&key) => hazards::set(table, who, key, level, ends_at),
        _ if level > 0 && ends_at.is_none() && injuries::keys().any(|injury| injury == key) => {
            injuries::inflict_by_key(table, who, key)
        }
        _ => conditions::afflict(table, who, key, level.min(1), ends_at),
    }
}
