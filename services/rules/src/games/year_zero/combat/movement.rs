//! Running, crawling, retreating, sneaking, and doors.

use dreadtable_proto::steps::{Blow, BlowStage, Pursuers};

use super::{
    actions::{Deed, PRONE},
    attack,
};
use crate::games::year_zero::prelude::*;

pub(crate) fn go(ctx: &mut Context, go: &Move) -> Result<()> {
    let who = lookup::find_own(ctx, &go.character)?;
    let movement = input::known("movement", go.movement)?;
    let is_prone = conditions::has(ctx, &who, PRONE)?;
    let name = &who.name;
    input::not_both(("zone", !go.zone.is_empty()), ("engage", !go.engage.is_empty()))?;
    match movement {
        Movement::Hunker if is_prone => {
            refuse!(FailedPrecondition, "NO_CHANGE.prone-already", name = name)
        }
        Movement::Stand if !is_prone => refuse!(FailedPrecondition, "NO_CHANGE.not-prone", name = name),
        Movement::Hunker => {
            return actions::require_turn(ctx, &who, go.manner)
                .and_then(|()| conditions::afflict(ctx, &who, PRONE, 1, None));
        }
        Movement::Stand => {
            return actions::pay(ctx, &who, Deed::Move, false, go.manner)
                .and_then(|()| conditions::end(ctx, &who, PRONE));
        }
        _ => {}
    }
    if let Some(conveyance) = riders::conveyance(ctx, &who)? {
        return driving::go(ctx, &who, &conveyance, go);
    }
    input::not_both(("being on foot", true), ("climb", go.climb != 0))?;
    let map = zones::map(ctx)?;
    let here = zones::zone_of(ctx, &who)?;
    let is_crawl = movement == Movement::Crawl;
    let there = (!go.zone.is_empty()).then(|| zones::named(&map, &go.zone)).transpose()?;
    let other = (!go.engage.is_empty()).then(|| lookup::find_other(ctx, &who, &go.engage)).transpose()?;
    actions::pay(ctx, &who, Deed::Move, is_crawl || injuries::slows(ctx, &who)?, go.manner)?;
    if !is_crawl && (is_prone || here.iter().chain(&there).any(|zone| zone.cramped)) {
        refuse_unless_forced!(ctx, &who, "MUST_CRAWL", name = name);
    }
    let is_blocked = |(here, there): (&Zone, &Zone)| {
        !map.borders.iter().any(|it| !it.locked && zones::joins(it, &here.name, &there.name))
    };
    let is_far =
        other.as_ref().map_or(Ok(false), |other| zones::is_within(ctx, &who, other, Range::Short).map(|near| !near))?;
    if is_far || here.as_ref().zip(there.as_ref()).is_some_and(is_blocked) {
        refuse_unless_forced!(ctx, &who, "NO_WAY.move-takes-through", name = name);
    }

    let ways = |(here, there): (&Zone, &Zone)| {
        map.borders.iter().filter(|it| !it.locked && zones::joins(it, &here.name, &there.name)).map(|it| it.door).min()
    };
    if here.as_ref().zip(there.as_ref()).and_then(ways) == Some(true) {
        // To open the door.
        actions::pay(ctx, &who, Deed::Move, false, go.manner)?;
    }

    let is_rough = here.iter().chain(&there).any(|zone| zone.cluttered || zone.cramped);
    if is_crawl && !is_prone {
        conditions::afflict(ctx, &who, PRONE, 1, None)?;
    }
    retreat(ctx, &who, other.as_ref(), is_rough)?;
    zones::leave_spot(ctx, &who)?;
    if !is_crawl && (go.dark || here.iter().chain(&there).any(|zone| zone.dark)) {
        hazards::run_in_the_dark(ctx, &who)?;
    }
    if let Some(other) = other {
        adjust(ctx, &who, |stance| stance.charged = if other.hidden { String::new() } else { other.id.clone() })?;
        return zones::engage(ctx, &who, &other);
    }
    let Some(there) = there else { return ctx.tell(Report::about("moved-off", &who)) };
    ctx.change(&who, |position: &mut Position| position.zone.clone_from(&there.name))?;
    ctx.tell(Report::about("moved", &who).word("zone", &there.name))?;
    if there.cluttered && !is_crawl {
        attempt::begin(ctx, &who, attempt::cued(attempt::of("mobility", Some(Purpose::Footing(()))), "nimble", true))?;
    }
    Ok(())
}

/// Rolls to get away from the enemies at Engaged range, but for one whom the move leads up to.
pub(crate) fn retreat(ctx: &mut Context, who: &Who, towards: Option<&Who>, is_rough: bool) -> Result<()> {
    let mut enemies = zones::engaged_enemies(ctx, who)?;
    enemies.retain(|enemy| Some(enemy) != towards);
    if enemies.is_empty() {
        return Ok(());
    }
    ctx.tell(Report::about("retreated", who))?;
    let purpose = Purpose::Retreat(Pursuers { characters: enemies.iter().map(|enemy| enemy.id.clone()).collect() });
    attempt::begin(ctx, who, attempt::cued(driving::roll(ctx, who, purpose)?, "nimble", is_rough))
}

pub(crate) fn free_attacks(ctx: &mut Context, who: &Who, enemies: &[String]) -> Result<()> {
    for id in enemies {
        let Some(enemy) = ctx.by_id(id)? else { continue };
        let weapon = attack::close_weapon(ctx, &enemy)?.map(|item| item.id.clone()).unwrap_or_default();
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
        blow::go(ctx, who, free, BlowStage::Block);
    }
    Ok(())
}

pub(crate) fn sneak(ctx: &mut Context, sneak: &Sneak) -> Result<()> {
    let who = lookup::find_own(ctx, &sneak.character)?;
    let target = lookup::find_other(ctx, &who, &sneak.target)?;
    actions::pay(ctx, &who, Deed::Move, false, 0)?;
    conditions::require_alive(ctx, &target)?;
    if sneak.close && !zones::is_within(ctx, &who, &target, Range::Short)? {
        refuse_unless_forced!(ctx, &who, "NO_WAY.same-zone-creep", name = who.name);
    }
    rolls::hide_dice_if_any_hidden(ctx, std::slice::from_ref(&target));
    let mut roll = Attempt { other: target.id.clone(), ..attempt::of("stealth", Some(Purpose::Sneak(sneak.close))) };
    attempt::modify(ctx, &mut roll, "reason", "modifier", input::within("dice", sneak.dice, MODIFIER)?);
    let is_hard = sneak.close && !specialties::has(ctx, &who, "assassin")?;
    attempt::modify(ctx, &mut roll, "reason", "sneaking-close", if is_hard { -2 } else { 0 });
    if sneak.watched {
        attempt::oppose(&mut roll, &target, attempt::against_a_sneak_attack());
    }
    attempt::begin(ctx, &who, roll)
}

pub(crate) fn sneaked(ctx: &mut Context, who: &Who, target: &Who, is_close: bool, successes: i32) -> Result<()> {
    ctx.tell(Report::dice(if successes > 0 { "sneaked" } else { "noticed" }, Some(who)).other(target))?;
    let is_kept = successes > 0 && (!target.hidden || who.npc);
    let until = crate::common::clock::after(ctx, crate::games::year_zero::STRETCH)?;
    adjust(ctx, who, |stance| {
        (stance.stalking, stance.stalks_until) = if is_kept { (target.id.clone(), until) } else { Default::default() }
    })?;
    if successes > 0 && is_close {
        let zone = ctx.part::<Position>(target)?.zone.clone();
        ctx.change(who, |position: &mut Position| position.zone = zone)?;
        zones::engage(ctx, who, target)?;
    }
    Ok(())
}

fn locked_door(ctx: &Context, who: &Who, zone: &str) -> Result<Option<usize>> {
    let here = ctx.part::<Position>(who)?;
    Ok(zones::map(ctx)?.borders.iter().position(|it| it.locked && zones::joins(it, &here.zone, zone)))
}

pub(crate) fn break_door(ctx: &mut Context, door: &BreakDoor) -> Result<()> {
    let who = lookup::find_own(ctx, &door.character)?;
    let zone = zones::named(&*zones::map(ctx)?, &door.zone)?.name;
    if locked_door(ctx, &who, &zone)?.is_none() {
        refuse!(FailedPrecondition, "NO_WAY.no-locked-door", name = who.name, zone = zone);
    }
    actions::pay(ctx, &who, Deed::Blow, true, 0)?;
    let gear = attack::close_weapon(ctx, &who)?.map(|item| item.id.clone()).unwrap_or_default();
    attempt::begin(ctx, &who, Attempt { gear, enough: 0, ..attempt::of("melee", Some(Purpose::Door(zone))) })
}

pub(crate) fn batter(ctx: &mut Context, who: &Who, zone: &str, weapon: &str, successes: i32) -> Result<()> {
    let (Some(index), mut map) = (locked_door(ctx, who, zone)?, Map::clone(&*zones::map(ctx)?)) else {
        return Ok(());
    };
    let base =
        gear::by_id(ctx, who, weapon)?.and_then(|item| item.weapon.as_ref().map(|it| it.damage)).unwrap_or(0).max(1);
    let door = &mut map.borders[index];
    let (damage, banes) = harm::soak(ctx, who, "door", door.armour, base + successes - 1)?;
    (door.armour, door.health) = (door.armour - banes, (door.health - damage).max(0));
    (door.door, door.locked) = (door.health > 0, door.health > 0);
    let report = Report::public("door-battered").word("zone", zone).number("health", door.health);
    ctx.records.put(zones::MAP, map, Audience::everyone());
    ctx.tell(report)
}
