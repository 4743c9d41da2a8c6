//! Filling an item with arcana, and drawing them from it.

use super::{artifacts, pay_arcana, require_arcana};
use crate::games::phase_six::prelude::*;

pub(crate) fn held(item: &Item) -> i32 {
    item.store.map_or(0, |store| store.arcana)
}

/// Someone else's store takes as much Magic Knowledge as its maker had.
fn require_access(ctx: &mut Context, who: &Who, item: &Item) -> Result<()> {
    let ArcanaStore { arcana, own, level } = item.store.unwrap_or_default();
    let knowledge = traits::value(ctx, who, MAGIC_KNOWLEDGE)?;

    if arcana > 0 && !own && knowledge < level {
        let name = &who.name;
        refuse_unless_forced!(
            ctx,
            who,
            "LEVEL_TOO_HIGH",
            item = item.name,
            level = level,
            name = name,
            knowledge = knowledge
        );
    }
    Ok(())
}

pub(crate) fn set_held(ctx: &mut Context, who: &Who, item: &Item, arcana: i32) -> Result<()> {
    let store = item.store.filter(|_| arcana > 0).map(|store| ArcanaStore { arcana, ..store });
    gear::edit(ctx, who, &item.id, |item| item.store = store)
}

pub(crate) fn fill(ctx: &mut Context, fill: &StoreArcana) -> Result<()> {
    let who = lookup::find_own(ctx, &fill.character)?;
    let item = gear::find(ctx, &who, &fill.item)?;
    let arcana = input::within("arcana", fill.arcana, 1..=AMOUNT.end() - held(&item))?;
    if artifacts::is_charged(&item) {
        refuse!(FailedPrecondition, "WRONG_ITEM.holds-magic-already", item = item.name);
    }

    conditions::require_able(ctx, &who)?;
    fight::require_not_in_fight(ctx, &who)?;
    require_access(ctx, &who, &item)?;
    require_arcana(ctx, &who, arcana)?;

    let level = traits::value(ctx, &who, MAGIC_KNOWLEDGE)?;
    let store = Some(ArcanaStore { arcana: held(&item) + arcana, level, own: true });
    let report = Report::sheet("arcana-stored", &who).word("item", &item.name).number("hours", arcana);
    let time = ctx.narrator().duration(arcana.unsigned_abs() * HOUR);
    ctx.tell(report.fill("time", time).number("held", held(&item) + arcana))?;

    // An item is a store or an artifact, never both.
    gear::edit(ctx, &who, &item.id, |item| (item.store, item.artifact) = (store, None))?;
    pay_arcana(ctx, &who, arcana).map(drop)
}

pub(crate) fn draw(ctx: &mut Context, draw: &DrawArcana) -> Result<()> {
    let who = lookup::find_own(ctx, &draw.character)?;
    let item = gear::find(ctx, &who, &draw.item)?;
    let room = tracks::get(ctx, &who, ARCANA)?.lack();
    if held(&item) == 0 {
        refuse!(FailedPrecondition, "WRONG_ITEM.holds-no-arcana", item = item.name);
    }

    let arcana = if draw.arcana == 0 { held(&item).min(room).max(1) } else { draw.arcana };
    if input::within("arcana", arcana, 1..=held(&item))? > room {
        refuse!(FailedPrecondition, "ARCANA_FULL", name = who.name, room = room);
    }

    require_access(ctx, &who, &item)?;
    ActionCost::new("draw", 1).in_manner(draw.manner)?.pay(ctx, &who)?;

    set_held(ctx, &who, &item, held(&item) - arcana)?;
    tracks::adjust(ctx, &who, ARCANA, arcana)?;
    ctx.tell(Report::sheet("arcana-drawn", &who).word("item", &item.name).number("arcana", arcana).now(ARCANA))
}
