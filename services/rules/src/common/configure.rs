//! Changing a table's settings. On a table that has none, this is what begins the game.

use dreadtable_proto::records::CHARACTER;

use crate::common::prelude::*;
use crate::engine::settings::{self, ID};

pub(super) fn configure(ctx: &mut Context, patch: &Settings) -> Result<()> {
    let games = ctx.call.games;
    let is_new = !ctx.records.has(ID);
    let old = ctx.settings.clone();
    let new =
        if is_new { settings::from_defaults(games, patch)? } else { settings::merged(games, (*old).clone(), patch)? };
    if !is_new && new.game != old.game {
        refuse!(FailedPrecondition, "SETTING_FIXED.table-keeps-game");
    }
    if (ctx.game().settings.reshapes_sheets)(&old, &new) && !ctx.records.ids(CHARACTER).is_empty() {
        refuse!(FailedPrecondition, "SETTING_FIXED.edition-horror-model");
    }

    ctx.use_settings(new.clone());
    if is_new {
        ctx.records.put(clock::ID, Clock::default(), Audience::everyone());
    }
    if settings::language(&new) != settings::language(&old) {
        for who in ctx.all_characters()? {
            characters::relabel(ctx, &who)?;
            gear::changed(ctx, &who)?;
        }
    }
    ctx.records.put(ID, new, Audience::everyone());

    let game = ctx.narrator().label("game", &ctx.game().key);
    ctx.tell(Report::public(if is_new { "table-opened" } else { "settings-changed" }).fill("game", game))
}
