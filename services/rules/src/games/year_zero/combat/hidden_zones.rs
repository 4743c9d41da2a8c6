//! Zones that the players have yet to find. The rules play on the map without them, so no way and no refusal tells of one.

use std::rc::Rc;

use crate::games::year_zero::prelude::*;

/// There only while the map has hidden zones.
const WHOLE_MAP: &str = "map/gm";

pub(crate) fn whole_map(ctx: &Context) -> Result<Rc<Map>> {
    ctx.records.get_at(ctx.records.fixed(WHOLE_MAP))?.map_or_else(|| zones::map(ctx), Ok)
}

/// Stores a map, and for the players the part of it that they know.
pub(crate) fn write(ctx: &mut Context, whole: Map) {
    let mut known = whole.clone();
    known.zones.retain(|zone| !zone.hidden);
    let is_known = |name: &String| known.zones.iter().any(|zone| zone.name == *name);
    known.borders.retain(|border| is_known(&border.from) && is_known(&border.to));

    match known == whole {
        true => ctx.records.remove(WHOLE_MAP),
        false => ctx.records.put(WHOLE_MAP, whole, Audience::gm()),
    }
    match known.zones.is_empty() {
        true => ctx.records.remove(zones::MAP),
        false => ctx.records.put(zones::MAP, known, Audience::everyone()),
    }
}

pub(crate) fn reveal_command(ctx: &mut Context, command: &RevealZone) -> Result<()> {
    let zone = zones::find(&*whole_map(ctx)?, input::required("zone", &command.zone)?)?;
    if !zone.hidden {
        refuse!(FailedPrecondition, "ZONE_NOT_HIDDEN", name = zone.name);
    }
    reveal(ctx, &zone.name)
}

fn reveal(ctx: &mut Context, name: &str) -> Result<()> {
    let mut whole = Map::clone(&*whole_map(ctx)?);
    whole.zones.iter_mut().filter(|zone| zone.name == name).for_each(|zone| zone.hidden = false);
    write(ctx, whole);
    ctx.tell(Report::public("zone-revealed").word("zone", name))
}

/// Everyone sees where a character stands who is not hidden, so such a zone cannot stay hidden either.
pub(crate) fn reveal_occupied(ctx: &mut Context) -> Result<()> {
    if !ctx.records.has(WHOLE_MAP) {
        return Ok(());
    }
    for who in ctx.all_characters()?.iter().filter(|who| !who.hidden) {
        if let Some(zone) = zones::zone_of(ctx, who)?.filter(|zone| zone.hidden) {
            reveal(ctx, &zone.name)?;
        }
    }
    Ok(())
}
