//! The map: zones, borders, range and line of sight. Whoever is not on it counts as near.

use std::{
    collections::{BTreeMap, VecDeque},
    rc::Rc,
    slice,
};

use crate::games::year_zero::prelude::*;

pub(crate) const MAP: &str = "map";
const MAX_ZONES: usize = 100;
/// The health of a locked door that is given none.
const DOOR_HEALTH: i32 = 5;

/// The part of the map that the players know.
pub(crate) fn map(ctx: &Context) -> Result<Rc<Map>> {
    Ok(ctx.records.get_at(ctx.records.fixed(MAP))?.unwrap_or_default())
}

pub(crate) fn find(map: &Map, name: &str) -> Result<Zone> {
    let unknown = || refusal!(NotFound, "UNKNOWN_ZONE", name = name).suggest(name, map.zones.iter().map(|it| &it.name));
    map.zones.iter().find(|zone| text::same_name(&zone.name, name)).cloned().ok_or_else(unknown)
}

/// For an optional field of a command that names a zone.
pub(crate) fn find_if_named(ctx: &Context, name: &str) -> Result<Option<Zone>> {
    (!name.is_empty()).then(|| find(&*map(ctx)?, name)).transpose()
}

/// The same for the GM, who can name a hidden zone too.
fn find_any_if_named(ctx: &Context, name: &str) -> Result<Option<Zone>> {
    (!name.is_empty()).then(|| find(&*hidden_zones::whole_map(ctx)?, name)).transpose()
}

pub(crate) fn zone_of(ctx: &Context, who: &Who) -> Result<Option<Zone>> {
    let at = ctx.part::<Position>(who)?;
    if at.zone.is_empty() {
        return Ok(None);
    }
    Ok(hidden_zones::whole_map(ctx)?.zones.iter().find(|it| text::same_name(&it.name, &at.zone)).cloned())
}

/// Whether a border lies between the zones of these names.
pub(crate) fn joins(border: &Border, a: &str, b: &str) -> bool {
    (border.from == a && border.to == b) || (border.from == b && border.to == a)
}

/// The name of the zone on the other side of a border.
pub(crate) fn beyond<'b>(border: &'b Border, zone: &Zone) -> &'b String {
    if border.from == zone.name { &border.to } else { &border.from }
}

pub(crate) fn set_map(ctx: &mut Context, given: &Map) -> Result<()> {
    let whole = checked(given)?;
    follow_renames(ctx, given, &whole)?;
    hidden_zones::write(ctx, whole);
    ctx.tell(Report::public("map-set").number("zones", map(ctx)?.zones.len() as i32))?;

    let party = ctx.people()?.into_iter().filter(|who| sides::is_with_party(who) && !who.absent);
    let characters: Vec<String> = party.map(|who| who.id.clone()).collect();
    if given.party_zone.is_empty() || characters.is_empty() {
        return Ok(());
    }
    place(ctx, &Place { characters, zone: given.party_zone.clone(), ..Place::default() })
}

/// The map as it is stored.
pub(crate) fn checked(given: &Map) -> Result<Map> {
    input::at_most(Phrase("yz-zones"), given.zones.len(), MAX_ZONES)?;
    input::at_most(Phrase("yz-borders"), given.borders.len(), 4 * MAX_ZONES)?;

    let mut map = Map::default();
    for zone in &given.zones {
        if find(&map, &zone.name).is_ok() {
            refuse!(InvalidArgument, "NAMED_TWICE.named-twice", name = zone.name);
        }
        let name = text::name_of(Phrase("yz-zone-name"), &zone.name)?;
        map.zones.push(Zone { name, formerly: String::new(), ..zone.clone() });
    }
    map.borders = given.borders.iter().map(|border| checked_border(&map, border)).collect::<Result<_>>()?;
    if !given.party_zone.is_empty() {
        find(&map, &given.party_zone)?;
    }
    Ok(map)
}

/// Keeps everyone in a zone that gets a new name. `checked` is the given map with its names tidied.
fn follow_renames(ctx: &mut Context, given: &Map, checked: &Map) -> Result<()> {
    let mut new_names = BTreeMap::new();
    for (zone, Zone { name, .. }) in given.zones.iter().zip(&checked.zones) {
        let Some(old) = find_any_if_named(ctx, &zone.formerly)? else { continue };
        if new_names.insert(old.name, name).is_some() {
            refuse!(InvalidArgument, "NAMED_TWICE.named-twice", name = zone.formerly);
        }
    }
    new_names.retain(|old, new| old != *new);

    for who in ctx.all_characters()? {
        if let Some(name) = zone_of(ctx, &who)?.and_then(|zone| new_names.get(&zone.name)) {
            put_in(ctx, &who, name)?;
        }
    }
    Ok(())
}

fn checked_border(map: &Map, given: &Border) -> Result<Border> {
    let from = find(map, &given.from)?.name;
    let to = find(map, &given.to)?.name;
    input::within("health", given.health, 0..=99)?;
    input::within("armour", given.armour, 0..=99)?;

    let health = if given.health == 0 && given.locked { DOOR_HEALTH } else { given.health };
    Ok(Border { from, to, health, door: given.door || given.locked, ..given.clone() })
}

/// A vehicle or a mount takes along all who are aboard. A rider who is placed without it gets off.
pub(crate) fn place(ctx: &mut Context, place: &Place) -> Result<()> {
    input::required("characters", place.characters.first().map_or("", String::as_str))?;
    let zone = find_any_if_named(ctx, &place.zone)?;
    let mut placed = lookup::find_all(ctx, &place.characters)?;
    for who in placed.clone() {
        let aboard = riders::aboard(ctx, &who)?;
        placed.extend(Vec::from_iter(aboard.into_iter().filter(|it| !placed.contains(it))));
    }

    for who in &placed {
        if zone.is_some() && riders::conveyance(ctx, who)?.is_some_and(|it| !placed.contains(&it)) {
            riders::put_out(ctx, who)?;
        }
        leave_spot(ctx, who)?;
        if let Some(zone) = &zone {
            put_in(ctx, who, &zone.name)?;
            ctx.tell(Report::about("placed", who).word("zone", &zone.name))?;
        }
        find_other_if_named(ctx, who, &place.engage)?.map_or(Ok(()), |other| place_next_to(ctx, who, &other))?;
    }
    Ok(())
}

pub(crate) fn put_in(ctx: &mut Context, who: &Who, zone: &str) -> Result<()> {
    ctx.change(who, |position: &mut Position| zone.clone_into(&mut position.zone))
}

/// Puts a character in another's zone, at Engaged range.
pub(crate) fn place_next_to(ctx: &mut Context, who: &Who, other: &Who) -> Result<()> {
    put_in(ctx, who, &ctx.part::<Position>(other)?.zone)?;
    engage(ctx, who, other)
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

/// Takes a character out of their cover, and away from all who are at Engaged range.
pub(crate) fn leave_spot(ctx: &mut Context, who: &Who) -> Result<()> {
    ctx.change(who, |stance: &mut Stance| stance.cover = 0)?;
    for other in ctx.all_characters()? {
        let is_parted = |id: &String| *id == who.id || other.id == who.id;
        if ctx.part::<Position>(&other)?.engaged.iter().any(is_parted) {
            ctx.change(&other, |position: &mut Position| position.engaged.retain(|id| !is_parted(id)))?;
        }
    }
    Ok(())
}

/// One who is hidden or helpless does not count.
pub(crate) fn engaged_enemies(ctx: &Context, who: &Who) -> Result<Vec<Who>> {
    keep_those(neighbours(ctx, who)?, |other| sides::are_enemies(ctx, who, other))
}

/// Those at Engaged range who are in plain sight and on their feet.
fn neighbours(ctx: &Context, who: &Who) -> Result<Vec<Who>> {
    keep_those(ctx.people()?, |other| {
        Ok(!other.hidden && is_engaged(ctx, who, other)? && !conditions::is_helpless(ctx, other)?)
    })
}

/// In a cramped zone, whoever is next to a character is between them and everyone else.
pub(crate) fn one_between(ctx: &Context, who: &Who, target: &Who) -> Result<Option<Who>> {
    let is_cramped = zone_of(ctx, who)?.is_some_and(|zone| zone.cramped);
    Ok(if is_cramped && !is_engaged(ctx, who, target)? { neighbours(ctx, who)?.pop() } else { None })
}

/// The map does not say on which side someone is, so the GM can force it for a target on the other.
pub(crate) fn require_nobody_between(ctx: &mut Context, who: &Who, target: &Who) -> Result<()> {
    if let Some(other) = one_between(ctx, who, target)? {
        refuse_unless_forced!(ctx, who, "IN_THE_WAY", name = who.name, other = other.name);
    }
    Ok(())
}

pub(crate) fn is_in_the_dark(ctx: &Context, who: &Who) -> Result<bool> {
    Ok(zone_of(ctx, who)?.is_some_and(|zone| zone.dark))
}

/// The zones to enter on the shortest way from one to another. `is_open` says whether a border leads out of a zone.
pub(crate) fn route(map: &Map, from: &str, to: &str, is_open: impl Fn(&Border, &Zone) -> bool) -> Option<Vec<String>> {
    let mut queue = VecDeque::from([(find(map, from).ok()?, Vec::new())]);
    let mut seen = vec![from.to_owned()];

    while let Some((zone, path)) = queue.pop_front() {
        if zone.name == to {
            return Some(path);
        }
        let ways = map.borders.iter().filter(|it| (it.from == zone.name || it.to == zone.name) && is_open(it, &zone));
        for next in ways.map(|border| beyond(border, &zone)) {
            if !seen.contains(next) {
                seen.push(next.clone());
                queue.extend(find(map, next).ok().map(|zone| (zone, [&path[..], slice::from_ref(next)].concat())));
            }
        }
    }
    None
}

/// The range across so many borders.
pub(crate) fn range_of(zones: usize) -> Range {
    match zones {
        0 => Range::Short,
        1 => Range::Medium,
        2..=4 => Range::Long,
        _ => Range::Extreme,
    }
}

/// `None` unless both characters are on the map.
pub(crate) fn both_zones(ctx: &Context, a: &Who, b: &Who) -> Result<Option<(Zone, Zone)>> {
    zone_of(ctx, a)?.map_or(Ok(None), |first| Ok(Some(first).zip(zone_of(ctx, b)?)))
}

/// Whether two characters are within a range of each other. Doors do not matter, since a scream carries through them.
pub(crate) fn is_within(ctx: &Context, a: &Who, b: &Who, range: Range) -> Result<bool> {
    Ok(both_zones(ctx, a, b)?.is_none() || distance(ctx, a, b)?.is_some_and(|distance| distance <= range))
}

/// Refuses an action on someone in another zone, unless the GM forces it.
pub(crate) fn require_in_same_zone(ctx: &mut Context, who: &Who, other: &Who) -> Result<()> {
    if !is_within(ctx, who, other, Range::Short)? {
        refuse_unless_forced!(ctx, who, "OUT_OF_REACH.another-zone", name = other.name);
    }
    Ok(())
}

/// `None` if one of them is not on the map, or no way leads from one to the other.
pub(crate) fn distance(ctx: &Context, a: &Who, b: &Who) -> Result<Option<Range>> {
    let Some((from, to)) = both_zones(ctx, a, b)? else { return Ok(None) };
    Ok(route(&*map(ctx)?, &from.name, &to.name, |_, _| true).map(|route| range_of(route.len())))
}

/// How many borders a line of sight crosses. It passes no dim or dark zone, and no door but one that is peeked through.
pub(crate) fn line_of_sight(ctx: &Context, from: &Zone, to: &Zone, is_peeking: bool) -> Result<Option<usize>> {
    let is_clear = |border: &Border, zone: &Zone| {
        if zone == from { is_peeking || !border.door } else { !border.door && !zone.dimly_lit && !zone.dark }
    };
    Ok(route(&*map(ctx)?, &from.name, &to.name, is_clear).map(|route| route.len()))
}

pub(crate) fn can_see(ctx: &Context, who: &Who, other: &Who) -> Result<bool> {
    let is_peeking = false;
    both_zones(ctx, who, other)?
        .map_or(Ok(true), |(from, to)| Ok(line_of_sight(ctx, &from, &to, is_peeking)?.is_some()))
}
