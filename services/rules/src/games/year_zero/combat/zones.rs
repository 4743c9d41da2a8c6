//! The map: zones, borders, range and line of sight. Whoever is not on it counts as near.

use std::{collections::VecDeque, rc::Rc};

use crate::games::year_zero::prelude::*;

pub(crate) const MAP: &str = "map";
const MAX_ZONES: usize = 100;

pub(crate) fn map(ctx: &Context) -> Result<Rc<Map>> {
    Ok(ctx.records.get(MAP)?.unwrap_or_default())
}

pub(crate) fn named(map: &Map, name: &str) -> Result<Zone> {
    map.zones.iter().find(|zone| text::same_name(&zone.name, name)).cloned().ok_or_else(|| {
        refusal!(NotFound, "UNKNOWN_ZONE", name = name).suggest(name, map.zones.iter().map(|it| &it.name))
    })
}

pub(crate) fn zone_of(ctx: &Context, who: &Who) -> Result<Option<Zone>> {
    let at = ctx.part::<Position>(who)?;
    Ok(if at.zone.is_empty() {
        None
    } else {
        map(ctx)?.zones.iter().find(|it| text::same_name(&it.name, &at.zone)).cloned()
    })
}

pub(crate) fn joins(border: &Border, a: &str, b: &str) -> bool {
    (border.from == a && border.to == b) || (border.from == b && border.to == a)
}

pub(crate) fn set_map(ctx: &mut Context, given: &Map) -> Result<()> {
    input::at_most("zones", given.zones.len(), MAX_ZONES)?;
    input::at_most("borders", given.borders.len(), 4 * MAX_ZONES)?;
    let mut map = Map::default();
    for zone in &given.zones {
        if named(&map, &zone.name).is_ok() {
            refuse!(InvalidArgument, "NAMED_TWICE.named-twice", name = zone.name);
        }
        map.zones.push(Zone { name: text::name("the zone's name", &zone.name)?, ..zone.clone() });
    }
    for border in &given.borders {
        let from = named(&map, &border.from)?.name;
        let to = named(&map, &border.to)?.name;
        let health = match input::within("health", border.health, 0..=99)? {
            0 if border.locked => 5,
            health => health,
        };
        input::within("armour", border.armour, 0..=99)?;
        map.borders.push(Border { from, to, health, door: border.door || border.locked, ..border.clone() });
    }
    if map.zones.is_empty() {
        ctx.records.remove(MAP)
    } else {
        ctx.records.put(MAP, map, Audience::everyone())
    }
    ctx.tell(Report::public("map-set").number("zones", given.zones.len() as i32))
}

pub(crate) fn place(ctx: &mut Context, place: &Place) -> Result<()> {
    input::required("characters", place.characters.first().map_or("", String::as_str))?;
    let zone = (!place.zone.is_empty()).then(|| named(&*map(ctx)?, &place.zone)).transpose()?;
    let mut placed = lookup::find_all(ctx, &place.characters)?;
    for who in placed.clone() {
        let aboard = riders::aboard(ctx, &who)?;
        placed.extend(Vec::from_iter(aboard.into_iter().filter(|it| !placed.contains(it))));
    }
    for who in placed.clone() {
        if zone.is_some() && riders::conveyance(ctx, &who)?.is_some_and(|it| !placed.contains(&it)) {
            riders::put_out(ctx, &who)?;
        }
        leave_spot(ctx, &who)?;
        if let Some(zone) = &zone {
            ctx.change(&who, |position: &mut Position| position.zone.clone_from(&zone.name))?;
            ctx.tell(Report::about("placed", &who).word("zone", &zone.name))?;
        }
        if !place.engage.is_empty() {
            let other = lookup::find_other(ctx, &who, &place.engage)?;
            let theirs = ctx.part::<Position>(&other)?.zone.clone();
            ctx.change(&who, |position: &mut Position| position.zone = theirs)?;
            engage(ctx, &who, &other)?;
        }
    }
    Ok(())
}

pub(crate) fn is_engaged(ctx: &Context, a: &Who, b: &Who) -> Result<bool> {
    Ok(ctx.part::<Position>(a)?.engaged.contains(&b.id) || ctx.part::<Position>(b)?.engaged.contains(&a.id))
}

pub(crate) fn engage(ctx: &mut Context, who: &Who, other: &Who) -> Result<()> {
    if is_engaged(ctx, who, other)? {
        return Ok(());
    }
    // A hidden character's id must stay off the other's record.
    let (keeper, kept) = if other.hidden { (other, who) } else { (who, other) };
    ctx.change(keeper, |position: &mut Position| position.engaged.push(kept.id.clone()))?;
    ctx.tell(Report::about("engaged", who).other(other))
}

pub(crate) fn disengage(ctx: &mut Context, who: &Who) -> Result<()> {
    for other in ctx.all_characters()? {
        let engaged = &ctx.part::<Position>(&other)?.engaged;
        if engaged.contains(&who.id) || (other.id == who.id && !engaged.is_empty()) {
            ctx.change(&other, |position: &mut Position| {
                position.engaged.retain(|id| *id != who.id && other.id != who.id)
            })?;
        }
    }
    Ok(())
}

pub(crate) fn leave_spot(ctx: &mut Context, who: &Who) -> Result<()> {
    ctx.change(who, |stance: &mut Stance| stance.cover = 0)?;
    disengage(ctx, who)
}

/// Player characters and NPCs are each other's enemies. One who is hidden or helpless holds nobody back.
pub(crate) fn engaged_enemies(ctx: &Context, who: &Who) -> Result<Vec<Who>> {
    let mut enemies = Vec::new();
    for other in ctx.people()?.into_iter().filter(|other| other.npc != who.npc && !other.hidden) {
        if is_engaged(ctx, who, &other)? && !conditions::is_helpless(ctx, &other)? {
            enemies.push(other);
        }
    }
    Ok(enemies)
}

/// The zones to enter on the shortest way from one to another, over the borders that may be crossed out of a zone.
pub(crate) fn route(
    map: &Map,
    from: &str,
    to: &str,
    may_cross: impl Fn(&Border, &Zone) -> bool,
) -> Option<Vec<String>> {
    let mut queue = VecDeque::from([(named(map, from).ok()?, Vec::new())]);
    let mut seen = vec![from.to_owned()];
    while let Some((zone, path)) = queue.pop_front() {
        if zone.name == to {
            return Some(path);
        }
        for border in
            map.borders.iter().filter(|it| (it.from == zone.name || it.to == zone.name) && may_cross(it, &zone))
        {
            let next = if border.from == zone.name { &border.to } else { &border.from };
            if !seen.contains(next) {
                seen.push(next.clone());
                queue
                    .extend(named(map, next).ok().map(|zone| (zone, [&path[..], std::slice::from_ref(next)].concat())));
            }
        }
    }
    None
}

pub(crate) fn range_of(zones: usize) -> Range {
    match zones {
        0 => Range::Short,
        1 => Range::Medium,
        2..=4 => Range::Long,
        _ => Range::Extreme,
    }
}

pub(crate) fn both_zones(ctx: &Context, a: &Who, b: &Who) -> Result<Option<(Zone, Zone)>> {
    zone_of(ctx, a)?.map_or(Ok(None), |first| Ok(Some(first).zip(zone_of(ctx, b)?)))
}

/// Doors do not matter here: a scream carries through them.
pub(crate) fn is_within(ctx: &Context, a: &Who, b: &Who, range: Range) -> Result<bool> {
    Ok(both_zones(ctx, a, b)?.is_none() || distance(ctx, a, b)?.is_some_and(|distance| distance <= range))
}

/// `None` if one of them is not on the map, or no way leads from one to the other.
pub(crate) fn distance(ctx: &Context, a: &Who, b: &Who) -> Result<Option<Range>> {
    let Some((from, to)) = both_zones(ctx, a, b)? else { return Ok(None) };
    Ok(route(&*map(ctx)?, &from.name, &to.name, |_, _| true).map(|route| range_of(route.len())))
}

/// The zones along a line of sight, which passes no door but one that is peeked through, and no dim zone.
pub(crate) fn sight(ctx: &Context, from: &Zone, to: &Zone, is_peeking: bool) -> Result<Option<usize>> {
    let is_clear = |border: &Border, zone: &Zone| {
        if zone == from { is_peeking || !border.door } else { !border.door && !zone.dimly_lit && !zone.dark }
    };
    Ok(route(&*map(ctx)?, &from.name, &to.name, is_clear).map(|route| route.len()))
}

pub(crate) fn can_see(ctx: &Context, who: &Who, other: &Who) -> Result<bool> {
    both_zones(ctx, who, other)?.map_or(Ok(true), |(from, to)| Ok(sight(ctx, &from, &to, false)?.is_some()))
}
