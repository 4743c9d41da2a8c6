//! The foes that an effect summons, and the items that it gives. They arrive as if the GM had sent for them.

use dreadtable_proto::steps::Cause;

use super::amounts::Amounts;
use crate::common::prelude::*;

/// Effects bring no foes to a table that has so many characters, so that a foe that multiplies cannot fill it.
const MAX_CHARACTERS: usize = 100;
const MAX_AT_ONCE: i32 = 20;

pub(super) fn summon(ctx: &mut Context, beside: &Who, summon: &Summon, cause: &Cause) -> Result<()> {
    let Some(foe) = packs::referred(ctx, &summon.foe, packs::foe_or_kept)? else {
        return super::tell_missing(ctx, beside, &summon.foe);
    };
    let room = MAX_CHARACTERS.saturating_sub(ctx.all_characters()?.len()) as i32;
    let count = Amounts { ctx, who: beside, cause }.count(&summon.count)?.min(MAX_AT_ONCE).min(room);
    if count == 0 {
        return Ok(());
    }

    let bringer = ctx.by_id(&cause.bearer)?.filter(|it| summon.ally || (it.npc && !cause.hidden));
    let side = bringer.as_deref().map_or(sides::FOES, sides::of).to_owned();
    let add = AddFoes { foe: Some(foe), count, hidden: summon.hidden, side, ..AddFoes::default() };
    let zone = ctx.part::<Position>(beside)?.zone.clone();
    ctx.as_gm(|ctx| {
        // Bringing them fails as a whole only if an item of theirs is in no pack any more.
        if let Some(item) = add.foe.iter().flat_map(|foe| &foe.items).find(|item| gear::complete(ctx, item).is_err()) {
            return super::tell_missing(ctx, beside, &item.entry);
        }
        let (_, arrived) = characters::add_foes(ctx, &add)?;
        for who in arrived.iter().filter(|_| !zone.is_empty()) {
            ctx.change(who, |position: &mut Position| position.zone.clone_from(&zone))?;
        }
        if fight::current(ctx)?.is_some() { fight::join(ctx, &arrived, &CardDraw::default()) } else { Ok(()) }
    })
}

pub(super) fn give(ctx: &mut Context, who: &Who, gift: &Gift, cause: &Cause) -> Result<()> {
    if packs::referred(ctx, &gift.item, packs::item_or_kept)?.is_none() {
        return super::tell_missing(ctx, who, &gift.item);
    }
    let item = Item { entry: gift.item.clone(), ..Item::default() };
    for _ in 0..(Amounts { ctx, who, cause }).count(&gift.count)?.min(MAX_AT_ONCE) {
        if gear::has_room(ctx, who)? {
            ctx.as_gm(|ctx| gear::acquire(ctx, who, &item, false))?;
        }
    }
    Ok(())
}
