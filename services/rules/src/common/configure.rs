//! Changing a table's settings. On a table that has none, this is what begins the game.

use dreadtable_proto::{
    Result,
    records::CHARACTER,
    refuse,
    v1::{Audience, Clock, Settings},
};

use super::{characters, clock, gear};
use crate::engine::{
    context::Table,
    events::News,
    settings::{self, ID},
};

pub(super) fn configure(table: &mut Table, patch: &Settings) -> Result<()> {
    let games = table.call.games;
    let is_new = !table.records.has(ID);
    let old = table.settings.clone();
    let new =
        if is_new { settings::from_defaults(games, patch)? } else { settings::merged(games, (*old).clone(), patch)? };
    if !is_new && new.game != old.game {
        refuse!(FailedPrecondition, "SETTING_FIXED", "A table keeps its game. Make a new table for another one.");
    }
    if (table.game().settings.reshapes_sheets)(&old, &new) && !table.records.ids(CHARACTER).is_empty() {
        refuse!(
            FailedPrecondition,
            "SETTING_FIXED",
            "The edition, the horror model and the mode shape the sheets, so they are fixed once a table has characters."
        );
    }

    table.use_settings(new.clone());
    if is_new {
        table.records.put(clock::ID, Clock::default(), Audience::everyone());
    }
    if settings::language(&new) != settings::language(&old) {
        for who in table.cast_and_conveyances()? {
            characters::relabel(table, &who)?;
            gear::changed(table, &who)?;
        }
    }
    table.records.put(ID, new, Audience::everyone());

    let game = table.narrator().label("game", &table.game().key);
    table.tell(News::public(if is_new { "table-opened" } else { "settings-changed" }).fill("game", game))
}
