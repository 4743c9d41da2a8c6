//! Pictures. Each has a record whose audience is everyone who sees something that shows it, and goes when nothing does.

use std::{collections::BTreeMap, rc::Rc};

use data_encoding::HEXLOWER;
use dreadtable_proto::{
    records::{PICTURE, PICTURE_FILE},
    text::MAX_PICTURE_BYTES,
};
use imagesize::ImageType;
use sha2::{Digest, Sha256};

use super::{notes, scenes};
use crate::common::{files::FileKind, prelude::*};
use crate::engine::parts::known_to;

/// A small file can claim a size that takes gigabytes to show.
const MAX_PIXELS: usize = 40_000_000;
const MAX_PICTURES: usize = 500;
/// Less than a table holds, so that pictures alone never stop play.
const MAX_BYTES_AT_A_TABLE: usize = 20 << 20;
const MAX_BYTES_OF_A_PLAYER: usize = 5 << 20;

/// Goes by what the file holds, whatever it is called.
pub(crate) fn checked(data: &[u8]) -> Result<PictureFile> {
    if data.len() > MAX_PICTURE_BYTES {
        refuse!(ResourceExhausted, "FILE_TOO_LARGE", limit = MAX_PICTURE_BYTES >> 20);
    }
    let media_type = match (imagesize::image_type(data), FileKind::of(data)) {
        (Ok(ImageType::Png), _) => "image/png",
        (Ok(ImageType::Jpeg), _) => "image/jpeg",
        (Ok(ImageType::Webp), _) => "image/webp",
        (_, None | Some(FileKind::Picture)) => refuse!(InvalidArgument, "BAD_PICTURE"),
        (_, Some(other)) => return Err(other.misplaced()),
    };

    let pixels = imagesize::blob_size(data).map_or(0, |size| size.width.saturating_mul(size.height));
    match pixels {
        0 => refuse!(InvalidArgument, "BAD_PICTURE"),
        1..=MAX_PIXELS => Ok(PictureFile { media_type: media_type.to_owned(), data: data.to_vec() }),
        _ => refuse!(InvalidArgument, "BAD_PICTURE.too-many-pixels", limit = MAX_PIXELS / 1_000_000),
    }
}

/// A pack's picture is known by its content, so that loading the pack again stores nothing twice.
pub(crate) fn id_in_a_pack(file: &PictureFile) -> String {
    HEXLOWER.encode(&Sha256::digest(&file.data)[..12])
}

pub(crate) fn exists(ctx: &Context, id: &str) -> bool {
    ctx.records.has(&[PICTURE, id].concat())
}

/// Stores a file that a command has brought, and returns its id. `follow` must come once something shows it.
pub(crate) fn upload(ctx: &mut Context, data: &[u8]) -> Result<String> {
    let id = ctx.new_id();
    store(ctx, &id, checked(data)?);
    Ok(id)
}

pub(crate) fn store(ctx: &mut Context, id: &str, file: PictureFile) {
    if exists(ctx, id) {
        return;
    }
    let owner = if ctx.caller.is_gm() { String::new() } else { ctx.caller.seat.id.clone() };
    let picture = Picture { id: id.to_owned(), size: file.data.len() as u32, owner };
    ctx.records.put(&[PICTURE, id].concat(), picture, Audience::nobody());
    ctx.records.put(&[PICTURE_FILE, id].concat(), file, Audience::nobody());
}

pub(super) fn files<'i>(ctx: &Context, ids: impl Iterator<Item = &'i String>) -> Result<Vec<Rc<PictureFile>>> {
    ctx.records.fetch_all(ids.map(|id| [PICTURE_FILE, id].concat()))
}

/// Brings some pictures up to date after what shows them has come, changed or gone. Empty ids are passed over.
pub(crate) fn follow(ctx: &mut Context, ids: impl IntoIterator<Item = String>) -> Result<()> {
    let ids: Vec<String> = ids.into_iter().filter(|id| !id.is_empty()).collect();
    if ids.is_empty() {
        return Ok(());
    }

    let viewers = viewers(ctx)?;
    let mut has_new = false;
    for id in ids {
        let record = [PICTURE, &id].concat();
        let Some(picture) = ctx.records.get::<Picture>(&record)? else { continue };
        has_new |= !ctx.records.given().contains_key(&record);
        match viewers.get(&id) {
            Some(audience) => ctx.records.put(&record, Picture::clone(&picture), audience.clone()),
            None => ctx.records.remove(&record),
        }
        ctx.rely_on(&record);
    }
    if has_new { require_room(ctx) } else { Ok(()) }
}

/// Who sees something that shows each picture, by its id.
fn viewers(ctx: &Context) -> Result<BTreeMap<String, Audience>> {
    let mut viewers = BTreeMap::new();
    let mut add = |id: &String, audience| viewers.entry(id.clone()).or_insert_with(Audience::nobody).widen(&audience);

    notes::all(ctx)?.iter().for_each(|note| add(&note.picture, notes::readers(note)));
    ctx.all_characters()?.iter().for_each(|who| add(&who.portrait, known_to(who)));
    scenes::current(ctx)?.iter().for_each(|scene| add(&scene.picture, Audience::everyone()));
    packs::loaded(ctx)?.iter().flat_map(|pack| &pack.picture_ids).for_each(|id| add(id, Audience::gm()));
    Ok(viewers)
}

fn require_room(ctx: &Context) -> Result<()> {
    let all = ctx.records.all::<Picture>(PICTURE)?;
    let size = |picture: &Rc<Picture>| picture.size as usize;
    let own = || all.iter().filter(|picture| picture.owner == ctx.caller.seat.id);
    if own().map(size).sum::<usize>() > MAX_BYTES_OF_A_PLAYER {
        refuse!(ResourceExhausted, "TOO_MANY_PICTURES.player", limit = MAX_BYTES_OF_A_PLAYER >> 20);
    }
    if all.iter().map(size).sum::<usize>() > MAX_BYTES_AT_A_TABLE {
        refuse!(ResourceExhausted, "TOO_MANY_PICTURES", limit = MAX_BYTES_AT_A_TABLE >> 20);
    }
    input::at_most(Phrase("pictures-at-a-table"), all.len(), MAX_PICTURES)
}

pub(super) fn set_portrait(ctx: &mut Context, set: &SetPortrait) -> Result<()> {
    let who = lookup::find_own(ctx, &set.character)?;
    if set.file.is_empty() && who.portrait.is_empty() {
        refuse!(InvalidArgument, "MISSING_FIELD.give-value-field", field = Words::field("file"));
    }
    let portrait = if set.file.is_empty() { String::new() } else { upload(ctx, &set.file)? };
    let kind = if portrait.is_empty() { "portrait-removed" } else { "portrait-set" };

    let who = give_portrait(ctx, &who, portrait)?;
    ctx.tell(Report::about(kind, &who))
}

/// Returns the character as they now are.
pub(crate) fn give_portrait(ctx: &mut Context, who: &Who, portrait: String) -> Result<Who> {
    let changed = ctx.publish(Character { portrait, ..Character::clone(who) })?;
    follow(ctx, [who.portrait.clone(), changed.portrait.clone()])?;
    Ok(changed)
}
