//! Looking people over for conspicuous gear.

use dreadtable_proto::steps::Sighting;

use crate::games::phase_six::prelude::*;

pub(crate) fn watch(ctx: &mut Context, watch: &RollConcealment) -> Result<()> {
    let who = lookup::find_own(ctx, &watch.character)?;
    let is_watched = |other: &Who| Ok(other.id != who.id && sides::is_with_party(other) && ctx.caller.may_read(other));
    let watched = lookup::named_or(ctx, &watch.watched, is_watched)?;
    for carrier in &watched {
        if carrier.id == who.id {
            refuse!(InvalidArgument, "OWN_TARGET", name = who.name);
        }
        // The size of the pool tells what is carried.
        if !ctx.caller.may_read(carrier) {
            ctx.caller.require_gm_to("call-roll-against-secret")?;
        }
    }

    let (concealment, sighting) = most_conspicuous(ctx, &watched)?.unwrap_or_default();
    conditions::require_able(ctx, &who)?;
    rolls::hide_dice_if_any_hidden(ctx, &watched);

    let mut check = Check::of(ctx, &who, PERCEPTION)?;
    check.dice("concealment", concealment);
    check.difficulty(watch.difficulty)?;
    check.roll_and(ctx, &who, Task::Sighting(sighting), 1)
}

/// The first of the items that are easiest to spot, with its value. A higher concealment is easier to spot.
fn most_conspicuous(ctx: &Context, carriers: &[Who]) -> Result<Option<(i32, Sighting)>> {
    let mut found: Option<(i32, Sighting)> = None;
    for carrier in carriers {
        for item in &ctx.part::<Gear>(carrier)?.items {
            let concealment = weapons::concealment(item);
            if found.as_ref().is_none_or(|(best, _)| concealment > *best) {
                found = Some((concealment, Sighting { carrier: carrier.id.clone(), item: item.name.clone() }));
            }
        }
    }
    Ok(found)
}

pub(crate) fn read_watch(ctx: &mut Context, who: &Who, sighting: &Sighting, successes: i32) -> Result<()> {
    match ctx.by_id(&sighting.carrier)?.filter(|_| successes > 0) {
        Some(carrier) => ctx.tell(Report::dice("item-spotted", Some(who)).other(&carrier).word("item", &sighting.item)),
        None => ctx.tell(Report::dice("nothing-spotted", Some(who))),
    }
}
