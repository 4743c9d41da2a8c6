//! Damage, being broken, and death.

use dreadtable_proto::steps::Source;

use crate::common::rules::Wounds;
use crate::games::year_zero::prelude::*;

pub(crate) fn wound(ctx: &mut Context, wound: &Wound) -> Result<()> {
    let who = lookup::find_own(ctx, &wound.character)?;
    let (count, source) = effects::wounds_in(ctx, &who, wound)?;
    take_damage(ctx, &who, Wounds { count, source: source.as_ref() }, &Blow::default(), None).map(drop)
}

pub(crate) fn hit(ctx: &mut Context, hit: &Hit) -> Result<()> {
    let hits = effects::hits_in(ctx, hit)?;
    for target in lookup::find_all(ctx, &hit.targets)? {
        conditions::require_alive(ctx, &target)?;
        hit_without_attacker(ctx, &target, &hits, Source::default())?;
    }
    Ok(())
}

/// Queues the hits. Each meets cover and armour on its own.
pub(crate) fn hit_without_attacker(ctx: &mut Context, target: &Who, hits: &Hits, source: Source) -> Result<()> {
    let weapon = Weapon { conditions: hits.conditions.clone(), ..Weapon::default() };
    let blow = Blow {
        damage: hits.wounds.max(1),
        source: Some(rules::source_of_hits(ctx, hits, source)?.into()),
        item: (!hits.conditions.is_empty()).then(|| Item { weapon: Some(weapon), ..Item::default() }.into()),
        ..Blow::default()
    };
    (0..hits.count).for_each(|_| blow::queue_damage(ctx, target, blow.clone()));
    Ok(())
}

/// Takes a blow's damage through cover and armour. If any is left, the victim also gets the weapon's conditions.
pub(crate) fn apply_hit(ctx: &mut Context, who: &Who, blow: &Blow, attacker: Option<&Who>) -> Result<()> {
    if ctx.is_dead(who)? {
        return Ok(());
    }
    let item =
        attacker.map_or(Ok(blow.item.as_ref().map(|it| Item::clone(it).into())), |it| blow::item(ctx, it, blow))?;
    let mut given = weapons::or_fists(item.as_deref()).conditions.iter();
    if vehicles::is_vehicle(who) {
        let hull = tracks::get(ctx, who, HULL)?.value;
        vehicles::damage::apply_hit(ctx, who, blow.damage, blow::kind(blow))?;
        let is_damaged = tracks::get(ctx, who, HULL)?.value < hull;
        let fire = given.find(|(key, _)| **key == BURNING && is_damaged);
        return fire.map_or(Ok(()), |(_, level)| conditions::worsen(ctx, who, BURNING, *level, None));
    }

    let no_source = Source::default();
    let source = blow.source.as_deref().unwrap_or(&no_source);
    let points = if blow.close { blow.damage } else { armour::through_cover(ctx, who, blow.damage, source)? };
    let count = armour::through_armour(ctx, who, points)?;
    if take_damage(ctx, who, Wounds { count, source: Some(source) }, blow, attacker)? == 0 {
        return Ok(());
    }
    given.try_for_each(|(key, level)| conditions::worsen(ctx, who, ConditionKey(key), *level, None))
}

/// Damage that comes from no attack, and so meets no armour. Rules can test its tags.
pub(crate) fn damage(ctx: &mut Context, who: &Who, count: i32, tags: &[&str]) -> Result<()> {
    if count > 0 { damage_from(ctx, who, count, &rules::tagged(tags)) } else { Ok(()) }
}

pub(crate) fn damage_from(ctx: &mut Context, who: &Who, count: i32, source: &Source) -> Result<()> {
    take_damage(ctx, who, Wounds { count, source: Some(source) }, &Blow::default(), None).map(drop)
}

/// Damage that meets no armour and never causes a critical injury, such as that of fire or hunger. Returns how much of
/// it the character's rules have left.
pub(crate) fn damage_without_injury(ctx: &mut Context, who: &Who, count: i32, tags: &[&str]) -> Result<i32> {
    if vehicles::is_vehicle(who) {
        return vehicles::damage::lose_hull(ctx, who, count).map(|()| count);
    }
    rules::deal_wounds(ctx, who, Wounds { count, source: Some(&rules::tagged(tags)) }, |ctx, points| {
        let breaks = lose_health(ctx, who, points)?;
        offer_second_wind(ctx, who, breaks)
    })
}

/// Takes damage off health, and rolls a critical injury if one is due. Returns how much the rules have made of it.
fn take_damage(ctx: &mut Context, who: &Who, wounds: Wounds, blow: &Blow, attacker: Option<&Who>) -> Result<i32> {
    if wounds.count <= 0 || ctx.is_dead(who)? {
        return Ok(0);
    }
    if vehicles::is_vehicle(who) {
        return vehicles::damage::take_damage(ctx, who, wounds.count, blow::kind(blow)).map(|()| wounds.count);
    }

    let is_from_an_injury = wounds.source.is_some_and(|it| it.tags.iter().any(|tag| tag == injuries::TAG));
    rules::deal_wounds(ctx, who, wounds, |ctx, points| {
        let breaks = lose_health(ctx, who, points)?;
        // An injury must not kill a foe before its own rule gets it up again.
        let will_get_up = breaks && ctx.may_get_up && ctx.part::<Sheet>(who)?.short;
        if points > 0 && !is_from_an_injury && !will_get_up {
            injure_if_critical(ctx, who, blow, attacker)?;
        }
        offer_second_wind(ctx, who, breaks)
    })
}

/// However often one attack roll hits a victim, it causes them at most one critical injury.
fn injure_if_critical(ctx: &mut Context, who: &Who, blow: &Blow, attacker: Option<&Who>) -> Result<()> {
    let roll_and_victim = [&blow.roll, "/", &who.id].concat();
    let is_critical = blow.critical || conditions::has(ctx, who, BROKEN)? || are_critical(ctx, blow.successes);
    if !is_critical || ctx.action.injured.contains(&roll_and_victim) {
        return Ok(());
    }
    ctx.action.injured.extend(attacker.map(|_| roll_and_victim));
    injuries::begin(ctx, who, attacker)
}

/// Whether an attack with so many successes causes a critical injury at this table, even if it breaks nobody.
pub(crate) fn are_critical(ctx: &Context, successes: i32) -> bool {
    successes >= 2 && settings(ctx).crits_on_two_successes()
}

/// Returns whether that broke the character.
fn lose_health(ctx: &mut Context, who: &Who, points: i32) -> Result<bool> {
    let was_broken = conditions::has(ctx, who, BROKEN)?;
    tracks::adjust(ctx, who, HEALTH, -points)?;
    ctx.tell(Report::effect("wounded", who).number("wounds", points).now(HEALTH))?;
    if points == 0 {
        return Ok(false);
    }

    edit_stance(ctx, who, |stance| {
        stance.aim = 0;
        stance.overwatch = false;
    })?;
    healing::refresh(ctx, who)?;
    Ok(!was_broken && conditions::has(ctx, who, BROKEN)?)
}

fn offer_second_wind(ctx: &mut Context, who: &Who, was_just_broken: bool) -> Result<()> {
    if was_just_broken && specialties::has(ctx, who, SECOND_WIND)? {
        queue(ctx, who, Task::SecondWind(()));
    }
    Ok(())
}

/// For someone who goes down. It ends their own rage, that of anyone who rages at them, and their grapple.
pub(crate) fn end_rage_and_grapple(ctx: &mut Context, who: &Who) -> Result<()> {
    for other in ctx.people()? {
        if conditions::has(ctx, &other, BERSERK)? && (other.id == who.id || stance(ctx, &other)?.rages_at == who.id) {
            conditions::end(ctx, &other, BERSERK)?;
        }
    }
    maneuvers::end_grapple(ctx, who)
}

pub(crate) fn die(ctx: &mut Context, who: &Who) -> Result<()> {
    let friends = friends::near(ctx, who)?;
    end_rage_and_grapple(ctx, who)?;
    riders::put_all_out(ctx, who)?;
    tracks::set(ctx, who, HEALTH, 0)?;
    edit_stance(ctx, who, |stance| stance.recovers_at = None)?;
    conditions::kill(ctx, who)?;
    friends::may_see(ctx, who, Situation::FriendDies, friends);
    Ok(())
}

/// Gives any condition of the game a level and an end, with all that follows from it.
pub(crate) fn set_condition(
    ctx: &mut Context,
    who: &Who,
    key: ConditionKey,
    level: i32,
    end: Option<u32>,
) -> Result<()> {
    if vehicles::is_vehicle(who) || is_among(key, VEHICLE_FAULTS) {
        return vehicles::set_condition(ctx, who, key, level, end);
    }

    match (key, injuries::find(ctx, key.0)?) {
        (DEAD | BROKEN, _) if end.is_some() => {
            refuse!(InvalidArgument, "CONFLICTING_FIELDS.not-end-time", key = Term::condition(key.0))
        }
        (DEAD, _) if level > 0 => conditions::require_alive(ctx, who).and_then(|()| die(ctx, who)),
        (DEAD | BROKEN, _) => {
            if key == DEAD {
                end_without_telling(ctx, who, DEAD)?;
                ctx.tell(Report::about("revived", who))?;
            }
            tracks::set(ctx, who, HEALTH, i32::from(level == 0))?;
            healing::refresh(ctx, who)
        }
        (GRAPPLED | GRAPPLING, _) if level == 0 => {
            maneuvers::end_grapple(ctx, who).and_then(|()| conditions::end(ctx, who, key))
        }
        (_, Some(injury)) if level > 0 && end.is_none() => injuries::inflict(ctx, who, key, &injury),
        (_, Some(_)) if level > 0 => conditions::add_another(ctx, who, key, end).map(drop),
        (BERSERK, _) if level > 0 => berserk::begin(ctx, who, end),
        (FROZEN | SEEKING_COVER | SCREAMING, _) if level > 0 && end.is_none() && ctx.is_in_a_chain() => {
            turns::lose_turn(ctx, who, key)
        }
        _ if is_among(key, HAZARDS) && level <= 0 => hazards::end(ctx, who, key),
        _ if is_among(key, HAZARDS) => hazards::start(ctx, who, key, level, end),
        _ => conditions::afflict(ctx, who, key, level.min(1), end),
    }
}
