//! Running, crawling, retreating, and breaking doors.

use dreadtable_proto::steps::Pursuers;

use crate::games::year_zero::prelude::*;

pub(crate) fn move_command(ctx: &mut Context, command: &Move) -> Result<()> {
    let who = lookup::find_own(ctx, &command.character)?;
    let movement = input::known("movement", command.movement)?;
    input::not_both(("zone", !command.zone.is_empty()), ("engage", !command.engage.is_empty()))?;
    if matches!(movement, Movement::Hunker | Movement::Stand) {
        return change_posture(ctx, &who, command);
    }

    let conveyance = riders::conveyance(ctx, &who)?;
    input::not_both((Phrase("yz-being-on-foot"), conveyance.is_none()), ("climb", command.climb != 0))?;
    match conveyance {
        Some(conveyance) => driving::drive(ctx, &who, &conveyance, command),
        None => move_on_foot(ctx, &who, command),
    }
}

/// Dropping prone is free, and getting up is a fast action.
fn change_posture(ctx: &mut Context, who: &Who, command: &Move) -> Result<()> {
    let is_prone = conditions::has(ctx, who, PRONE)?;
    match command.movement() {
        Movement::Hunker if is_prone => refuse!(FailedPrecondition, "NO_CHANGE.prone-already", name = who.name),
        Movement::Stand if !is_prone => refuse!(FailedPrecondition, "NO_CHANGE.not-prone", name = who.name),
        _ => actions::require_no_manner(command.manner)?,
    }

    if !is_prone {
        return actions::require_turn(ctx, who).and_then(|()| actions::fall_prone(ctx, who));
    }
    actions::pay(ctx, who, Action::Move, Speed::Fast)?;
    conditions::end(ctx, who, PRONE)
}

/// A move on foot: into a zone, up to a character, or with neither just away.
struct Walk {
    from: Option<Zone>,
    to: Option<Zone>,
    towards: Option<Who>,
    is_crawl: bool,
}

impl Walk {
    /// Whether the move begins or ends in such a zone.
    fn touches(&self, fits: fn(&Zone) -> bool) -> bool {
        self.from.iter().chain(&self.to).any(fits)
    }
}

fn move_on_foot(ctx: &mut Context, who: &Who, command: &Move) -> Result<()> {
    let walk = Walk {
        from: zones::zone_of(ctx, who)?,
        to: zones::find_if_named(ctx, &command.zone)?,
        towards: find_other_if_named(ctx, who, &command.engage)?,
        is_crawl: command.movement() == Movement::Crawl,
    };
    let is_prone = conditions::has(ctx, who, PRONE)?;

    actions::require_no_manner(command.manner)?;
    let speed = actions::speed_by_rules(ctx, who, Action::Move, Speed::slow_if(walk.is_crawl))?;
    actions::pay(ctx, who, Action::Move, speed)?;
    if !walk.is_crawl && (is_prone || walk.touches(|zone| zone.cramped)) {
        refuse_unless_forced!(ctx, who, "MUST_CRAWL", name = who.name);
    }
    require_way(ctx, who, &walk)?;

    if walk.is_crawl && !is_prone {
        actions::fall_prone(ctx, who)?;
    }
    let is_rough = walk.touches(|zone| zone.cluttered || zone.cramped);
    retreat(ctx, who, walk.towards.as_ref(), is_rough.then_some(Cue::NIMBLE))?;
    zones::leave_spot(ctx, who)?;
    if !walk.is_crawl && (command.dark || walk.touches(|zone| zone.dark)) {
        hazards::run_in_the_dark(ctx, who)?;
    }
    arrive(ctx, who, walk)
}

/// Refuses a goal that is more than one open border away. An unlocked door is opened as part of the move.
fn require_way(ctx: &mut Context, who: &Who, walk: &Walk) -> Result<()> {
    let map = zones::map(ctx)?;
    let crossing = walk.from.as_ref().zip(walk.to.as_ref());
    let is_way = |it: &&Border| crossing.is_some_and(|(from, to)| !it.locked && zones::joins(it, &from.name, &to.name));
    let border = map.borders.iter().find(is_way);

    let is_near = walk.towards.as_ref().map_or(Ok(true), |other| zones::is_within(ctx, who, other, Range::Short))?;
    if !is_near || (crossing.is_some() && border.is_none()) {
        refuse_unless_forced!(ctx, who, "NO_WAY.move-takes-through", name = who.name);
    }
    walk.towards.iter().try_for_each(|other| zones::require_nobody_between(ctx, who, other))
}

/// Engages the character whom the move leads up to, or enters the zone. Running into clutter takes a roll.
fn arrive(ctx: &mut Context, who: &Who, walk: Walk) -> Result<()> {
    if let Some(other) = walk.towards {
        edit_stance(ctx, who, |stance| stance.charged = if other.hidden { String::new() } else { other.id.clone() })?;
        return zones::engage(ctx, who, &other);
    }

    let Some(zone) = walk.to else { return ctx.tell(Report::about("moved-off", who)) };
    zones::put_in(ctx, who, &zone.name)?;
    ctx.tell(Report::about("moved", who).word("zone", &zone.name))?;
    if zone.cluttered && !walk.is_crawl {
        attempt::begin(ctx, who, with_cue(attempt::new(MOBILITY, Purpose::Footing(())), Cue::NIMBLE))?;
    }
    Ok(())
}

/// Rolls to get away from the enemies at Engaged range, except for the one whom the move leads up to.
pub(crate) fn retreat(ctx: &mut Context, who: &Who, towards: Option<&Who>, cue: Option<Cue>) -> Result<()> {
    let mut enemies = zones::engaged_enemies(ctx, who)?;
    enemies.retain(|enemy| Some(enemy) != towards);
    if enemies.is_empty() {
        return Ok(());
    }

    ctx.tell(Report::about("retreated", who))?;
    let roll = driving::mobility_roll(ctx, who, Purpose::Retreat(Pursuers { characters: ids_of(&enemies) }))?;
    attempt::begin(ctx, who, with_cue(roll, cue))
}

/// After a failed retreat, each of the enemies has an attack that cannot be blocked.
pub(crate) fn free_attacks(ctx: &mut Context, who: &Who, enemies: &[String]) -> Result<()> {
    for id in enemies {
        let Some(enemy) = ctx.by_id(id)? else { continue };
        let weapon = weapons::for_close_combat(ctx, &enemy)?;
        let free = blow::new(&enemy, who, weapon.as_deref(), blow::at_range(Range::Engaged));
        blow::queue_stage(ctx, who, Blow { close: true, unblockable: true, ..free }, BlowStage::Block);
    }
    Ok(())
}

/// The index of the border with a locked door between a character and a zone.
fn locked_door(ctx: &Context, who: &Who, zone: &str) -> Result<Option<usize>> {
    let here = ctx.part::<Position>(who)?;
    Ok(zones::map(ctx)?.borders.iter().position(|it| it.locked && zones::joins(it, &here.zone, zone)))
}

pub(crate) fn break_door(ctx: &mut Context, door: &BreakDoor) -> Result<()> {
    let who = lookup::find_own(ctx, &door.character)?;
    let zone = zones::find(&*zones::map(ctx)?, &door.zone)?.name;
    if locked_door(ctx, &who, &zone)?.is_none() {
        refuse!(FailedPrecondition, "NO_WAY.no-locked-door", name = who.name, zone = zone);
    }

    actions::pay(ctx, &who, Action::Melee, Speed::Slow)?;
    let gear = weapons::id_of(weapons::for_close_combat(ctx, &who)?.as_deref());
    attempt::begin(ctx, &who, Attempt { gear, enough: 0, ..attempt::new(MELEE, Purpose::Door(zone)) })
}

/// Deals a hit's damage to a door. With no health left, it is an open border.
pub(crate) fn batter_door(ctx: &mut Context, who: &Who, zone: &str, weapon: &str, successes: i32) -> Result<()> {
    let Some(index) = locked_door(ctx, who, zone)? else { return Ok(()) };
    let base = weapons::or_fists(gear::by_id(ctx, who, weapon)?.as_deref()).damage.max(1);
    let known = zones::map(ctx)?.borders[index].clone();
    let mut map = Map::clone(&*hidden_zones::whole_map(ctx)?);
    let Some(door) = map.borders.iter_mut().find(|it| **it == known) else { return Ok(()) };

    let soaked = armour::roll(ctx, who, "door", door.armour, base + successes - 1)?;
    door.armour -= soaked.wear;
    door.health = (door.health - soaked.damage).max(0);
    (door.door, door.locked) = (door.health > 0, door.health > 0);

    let report = Report::public("door-battered").word("zone", zone).number("health", door.health);
    hidden_zones::write(ctx, map);
    ctx.tell(report)
}
