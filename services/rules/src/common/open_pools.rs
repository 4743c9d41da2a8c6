//! A pool that was rolled for no character. The seat that rolled it can change it until it rolls another.

use super::rolls::record_id;
use crate::common::prelude::*;
use crate::engine::{spending, visibility::narrow_to_viewers};

/// What stands in its record's id where a character's would.
fn holder(seat: &str) -> String {
    format!("seat-{seat}")
}

pub(crate) fn leave_open(ctx: &mut Context, roll: Roll) {
    let seat = ctx.caller.seat.id.clone();
    ctx.records.ids(&record_id(&holder(&seat), "")).iter().for_each(|id| ctx.records.remove(id));
    keep(ctx, seat, roll);
}

fn keep(ctx: &mut Context, seat: String, roll: Roll) {
    let id = record_id(&holder(&seat), &roll.id);
    let options = (ctx.game().rolls.pool_options)(ctx, &roll);
    let veil = ctx.dice_viewers();
    let audience = narrow_to_viewers(&veil, Audience::gm_and(&seat));
    ctx.records.put(
        &id,
        OpenRoll { roll: Some(roll), options, veil: Some(veil), version: ctx.version, seat },
        audience,
    );
}

/// Only the GM and the seat that rolled it see its record, so whoever has found that may do this.
pub(super) fn spend(ctx: &mut Context, record: &str, open: &OpenRoll, option: &str) -> Result<()> {
    let mut roll = open.roll.clone().unwrap_or_default();
    let options = (ctx.game().rolls.pool_options)(ctx, &roll);
    let option = prompts::offered(&options, option)
        .map_err(|refusal| (ctx.game().rolls.why_not)(&roll, option).unwrap_or(refusal))?;

    ctx.action.veil.clone_from(&open.veil);
    ctx.records.remove(record);
    spending::renew(ctx, &mut roll);
    (ctx.game().rolls.spend_on_pool)(ctx, &mut roll, &option.key)?;
    keep(ctx, open.seat.clone(), roll);
    Ok(())
}
