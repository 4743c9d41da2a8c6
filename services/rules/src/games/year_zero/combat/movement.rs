//! Running, crawling, retreating, sneaking, and doors.

use dreadtable_proto::{
    Result, refuse,
    steps::{Attempt, Blow, BlowStage, Pursuers, attempt::Purpose},
    v1::*,
};

use super::{
    actions::{self, Deed, PRONE},
    attack, blow, zones,
};
use crate::{
    base::input::{self, MODIFIER},
    common::{conditions, gear, lookup, rolls},
    engine::{
        context::{Table, object},
        events::News,
        parts::Who,
    },
    games::year_zero::{
        adjust,
        checks::attempt,
        creation::specialties,
        hazards,
        health::{harm, injuries},
        vehicles::{driving, riders},
    },
};

pub(crate) fn go(table: &mut Table, go: &Move) -> Result<()> {
    let who = lookup::find_own(table, &go.character)?;
    let (movement, is_prone, name) =
        (input::known("movement", go.movement)?, conditions::has(table, &who, PRONE)?, &who.name);
    input::not_both(("zone", !go.zone.is_empty()), ("engage", !go.engage.is_empty()))?;
    match movement {
        Movement::Hunker if is_prone => {
            refuse!(FailedPrecondition, "NO_CHANGE", "{name} is prone already.", name = name)
        }
        Movement::Stand if !is_prone => refuse!(FailedPrecondition, "NO_CHANGE", "{name} is not prone.", name = name),
        Movement::Hunker => {
            return actions::must_have_turn(table, &who, go.manner)
                .and_then(|()| conditions::afflict(table, &who, PRONE, 1, None));
        }
        Movement::Stand => {
            return actions::pay(table, &who, Deed::Move, false, go.manner)
                .and_then(|()| conditions::end(table, &who, PRONE));
        }
        _ => {}
    }
    if let Some(conveyance) = riders::conveyance(table, &who)? {
        return driving::go(table, &who, &conveyance, go);
    }
    input::not_both(("being on foot", true), ("climb", go.climb != 0))?;
    let (map, here, is_crawl) = (zones::map(table)?, zones::zone_of(table, &who)?, movement == Movement::Crawl);
    let there = (!go.zone.is_empty()).then(|| zones::named(&map, &go.zone)).transpose()?;
    let other = (!go.engage.is_empty()).then(|| lookup::find_other(table, &who, &go.engage)).transpose()?;
    actions::pay(table, &who, Deed::Move, is_crawl || injuries::slows(table, &who)?, go.manner)?;
    if !is_crawl && (is_prone || here.iter().chain(&there).any(|zone| zone.cramped)) {
        object!(table, &who, "MUST_CRAWL", "{name} is prone or in a cramped zone, and can only crawl.", name = name);
    }
    let is_blocked = |(here, there): (&Zone, &Zone)| {
        !map.borders.iter().any(|it| !it.locked && zones::joins(it, &here.name, &there.name))
    };
    let is_far = other
        .as_ref()
        .map_or(Ok(false), |other| zones::is_within(table, &who, other, Range::Short).map(|near| !near))?;
    if is_far || here.as_ref().zip(there.as_ref()).is_some_and(is_blocked) {
        object!(
            table,
            &who,
            "NO_WAY",
            "One move takes {name} through one open border, or up to someone in the zone.",
            name = name
        );
    }

    let ways = |(here, there): (&Zone, &Zone)| {
        map.borders.iter().filter(|it| !it.locked && zones::joins(it, &here.name, &there.name)).map(|it| it.door).min()
    };
    if here.as_ref().zip(there.as_ref()).and_then(ways) == Some(true) {
        // To open the door.
        actions::pay(table, &who, Deed::Move, false, go.manner)?;
    }

    let is_rough = here.iter().chain(&there).any(|zone| zone.cluttered || zone.cramped);
    if is_crawl && !is_prone {
        conditions::afflict(table, &who, PRONE, 1, None)?;
    }
    retreat(table, &who, other.as_ref(), is_rough)?;
    zones::leave_spot(table, &who)?;
    if !is_crawl && (go.dark || here.iter().chain(&there).any(|zone| zone.dark)) {
        hazards::run_in_the_dark(table, &who)?;
    }
    if let Some(other) = other {
        adjust(table, &who, |stance| stance.charged = if other.hidden { String::new() } else { other.id.clone() })?;
        return zones::engage(table, &who, &other);
    }
    let Some(there) = there else { return table.tell(News::about("moved-off", &who)) };
    table.change(&who, |position: &mut Position| position.zone.clone_from(&there.name))?;
    table.tell(News::about("moved", &who).word("zone", &there.name))?;
    if there.cluttered && !is_crawl {
        attempt::begin(
            table,
            &who,
            attempt::cued(attempt::of("mobility", Some(Purpose::Footing(()))), "nimble", true),
        )?;
    }
    Ok(())
}

/// Rolls to get away from the enemies at Engaged range, but for one whom the move leads up to.
pub(crate) fn retreat(table: &mut Table, who: &Who, towards: Option<&Who>, is_rough: bool) -> Result<()> {
    let mut enemies = zones::engaged_enemies(table, who)?;
    enemies.retain(|enemy| Some(enemy) != towards);
    if enemies.is_empty() {
        return Ok(());
    }
    table.tell(News::about("retreated", who))?;
    let purpose = Purpose::Retreat(Pursuers { characters: enemies.iter().map(|enemy| enemy.id.clone()).collect() });
    attempt::begin(table, who, attempt::cued(driving::roll(table, who, purpose)?, "nimble", is_rough))
}

pub(crate) fn free_attacks(table: &mut Table, who: &Who, enemies: &[String]) -> Result<()> {
    for id in enemies {
        let Some(enemy) = table.by_id(id)? else { continue };
        let weapon = attack::close_weapon(table, &enemy)?.map(|item| item.id.clone()).unwrap_or_default();
        let options = Some(YearZeroAttack { range: Range::Engaged.into(), ..YearZeroAttack::default() });
        let free = Blow {
            attacker: enemy.id.clone(),
            target: who.id.clone(),
            weapon,
            options,
            close: true,
            unblockable: true,
            ..Blow::default()
        };
        blow::go(table, who, free, BlowStage::Block);
    }
    Ok(())
}

pub(crate) fn sneak(table: &mut Table, sneak: &Sneak) -> Result<()> {
    let who = lookup::find_own(table, &sneak.character)?;
    let target = lookup::find_other(table, &who, &sneak.target)?;
    actions::pay(table, &who, Deed::Move, false, 0)?;
    conditions::must_live(table, &target)?;
    if sneak.close && !zones::is_within(table, &who, &target, Range::Short)? {
        object!(table, &who, "NO_WAY", "{name} must be in the same zone to creep that close.", name = who.name);
    }
    rolls::veil_if_hidden(table, std::slice::from_ref(&target));
    let mut roll = Attempt { other: target.id.clone(), ..attempt::of("stealth", Some(Purpose::Sneak(sneak.close))) };
    attempt::modify(table, &mut roll, "reason", "modifier", input::within("dice", sneak.dice, MODIFIER)?);
    let is_hard = sneak.close && !specialties::has(table, &who, "assassin")?;
    attempt::modify(table, &mut roll, "reason", "sneaking-close", if is_hard { -2 } else { 0 });
    if sneak.watched {
        attempt::oppose(&mut roll, &target, attempt::against_a_sneak_attack());
    }
    attempt::begin(table, &who, roll)
}

pub(crate) fn sneaked(table: &mut Table, who: &Who, target: &Who, is_close: bool, successes: i32) -> Result<()> {
    table.tell(News::dice(if successes > 0 { "sneaked" } else { "noticed" }, Some(who)).other(target))?;
    let is_kept = successes > 0 && (!target.hidden || who.npc);
    let until = crate::common::clock::after(table, crate::games::year_zero::STRETCH)?;
    adjust(table, who, |stance| {
        (stance.stalking, stance.stalks_until) = if is_kept { (target.id.clone(), until) } else { Default::default() }
    })?;
    if successes > 0 && is_close {
        let zone = table.part::<Position>(target)?.zone.clone();
        table.change(who, |position: &mut Position| position.zone = zone)?;
        zones::engage(table, who, target)?;
    }
    Ok(())
}

fn locked_door(table: &Table, who: &Who, zone: &str) -> Result<Option<usize>> {
    let here = table.part::<Position>(who)?;
    Ok(zones::map(table)?.borders.iter().position(|it| it.locked && zones::joins(it, &here.zone, zone)))
}

pub(crate) fn break_door(table: &mut Table, door: &BreakDoor) -> Result<()> {
    let who = lookup::find_own(table, &door.character)?;
    let zone = zones::named(&*zones::map(table)?, &door.zone)?.name;
    if locked_door(table, &who, &zone)?.is_none() {
        refuse!(
            FailedPrecondition,
            "NO_WAY",
            "No locked door leads from {name} to {zone}.",
            name = who.name,
            zone = zone
        );
    }
    actions::pay(table, &who, Deed::Blow, true, 0)?;
    let gear = attack::close_weapon(table, &who)?.map(|item| item.id.clone()).unwrap_or_default();
    attempt::begin(table, &who, Attempt { gear, enough: 0, ..attempt::of("melee", Some(Purpose::Door(zone))) })
}

pub(crate) fn batter(table: &mut Table, who: &Who, zone: &str, weapon: &str, successes: i32) -> Result<()> {
    let (Some(index), mut map) = (locked_door(table, who, zone)?, Map::clone(&*zones::map(table)?)) else {
        return Ok(());
    };
    let base =
        gear::by_id(table, who, weapon)?.and_then(|item| item.weapon.as_ref().map(|it| it.damage)).unwrap_or(0).max(1);
    let door = &mut map.borders[index];
    let (damage, banes) = harm::soak(table, who, "door", door.armour, base + successes - 1)?;
    (door.armour, door.health) = (door.armour - banes, (door.health - damage).max(0));
    (door.door, door.locked) = (door.health > 0, door.health > 0);
    let news = News::public("door-battered").word("zone", zone).number("health", door.health);
    table.records.put(zones::MAP, map, Audience::everyone());
    table.tell(news)
}
