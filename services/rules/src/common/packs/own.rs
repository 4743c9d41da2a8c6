//! The table's own pack, which the workshop edits and an adventure becomes.

use dreadtable_proto::records::SHELF;

use super::{PACK, shelf_id};
use crate::common::prelude::*;

/// No file can give a pack this id.
pub(crate) const ID: &str = "~own";
pub(super) const ADVENTURE: &str = "shelf/~own/adventure";

pub(crate) struct OwnPack {
    pub pack: Pack,
    pub entries: Vec<PackEntry>,
    /// How the adventure starts, kept so that it can be saved again.
    pub adventure: Adventure,
}

pub(crate) fn exists(ctx: &Context) -> bool {
    ctx.records.has(&[PACK, ID].concat())
}

/// An empty one if the table has none yet.
pub(crate) fn read(ctx: &Context) -> Result<OwnPack> {
    let Some(pack) = ctx.records.get::<Pack>(&[PACK, ID].concat())? else {
        let name = ctx.narrator().phrase("own-pack");
        let pack = Pack { id: ID.to_owned(), name, game: ctx.settings.game, ..Pack::default() };
        return Ok(OwnPack { pack, entries: Vec::new(), adventure: Adventure::default() });
    };

    // Both are asked for before one can fail.
    let adventure = ctx.records.fetch::<Adventure>(ADVENTURE);
    let index = ctx.records.fetch::<PackIndex>(&[SHELF, ID].concat())?;
    let entries = ctx.records.fetch_all::<PackEntry>(index.entries.iter().map(shelf_id))?;
    Ok(OwnPack {
        pack: Pack::clone(&pack),
        entries: entries.iter().map(|entry| PackEntry::clone(entry)).collect(),
        adventure: Adventure::clone(&*adventure?),
    })
}

/// Returns the pictures that it had before, which are yet to be followed.
pub(crate) fn write(ctx: &mut Context, OwnPack { pack, entries, adventure }: OwnPack) -> Result<Vec<String>> {
    let picture_ids = adventure.portraits.values().cloned().collect();
    let old_pictures = super::loading::install(ctx, Pack { picture_ids, ..pack }, entries)?;
    ctx.records.put(ADVENTURE, adventure, Audience::nobody());
    Ok(old_pictures)
}
