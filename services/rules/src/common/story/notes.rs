//! Notes and handouts. A player's notes are theirs alone until they show them, and the GM's undo passes over them.

use std::rc::Rc;

use super::{pictures, recipients};
use crate::common::{packs::Checker, prelude::*};

const NOTE: &str = "note/";
pub(crate) const MAX_OF_THE_GM: usize = 300;
const MAX_OF_A_PLAYER: usize = 50;

/// Oldest first.
pub(super) fn all(ctx: &Context) -> Result<Vec<Rc<Note>>> {
    let mut notes = ctx.records.all::<Note>(NOTE)?;
    notes.sort_by_key(|note| note.written);
    Ok(notes)
}

pub(crate) fn of_the_gm(ctx: &Context) -> Result<Vec<Rc<Note>>> {
    Ok(all(ctx)?.into_iter().filter(|note| note.author.is_empty()).collect())
}

pub(super) fn readers(note: &Note) -> Audience {
    note.readers.clone().unwrap_or_default()
}

fn is_senders(ctx: &Context, note: &Note) -> bool {
    note.author == ctx.caller.seat.id || (note.author.is_empty() && ctx.caller.is_gm())
}

/// One that the sender may not read fails like one that never was.
fn find(ctx: &Context, given: &str) -> Result<Note> {
    let given = input::required("note", given)?;
    let mut known = all(ctx)?;
    known.retain(|note| readers(note).admits(&ctx.caller.seat));

    let found = super::find_named(&known, given, |note| (&note.id, &note.name))?;
    let unknown = || refusal!(NotFound, "UNKNOWN_NOTE", name = given).suggest(given, known.iter().map(|it| &it.name));
    found.map(|note| Note::clone(note)).ok_or_else(unknown)
}

fn find_own(ctx: &Context, given: &str) -> Result<Note> {
    let note = find(ctx, given)?;
    if !is_senders(ctx, &note) {
        refuse!(PermissionDenied, "NOT_YOUR_NOTE", name = note.name);
    }
    Ok(note)
}

fn put(ctx: &mut Context, note: &Note) {
    ctx.records.put(&[NOTE, &note.id].concat(), note.clone(), readers(note));
}

fn tell(ctx: &mut Context, kind: &str, note: &Note, audience: Audience, to: &str) -> Result<()> {
    ctx.outcome.cannot_be_undone = !note.author.is_empty();
    ctx.tell(Report::only(kind, None, audience).word("note", &note.id).word("name", &note.name).fill("to", to))
}

fn require_room(ctx: &Context, author: &str) -> Result<()> {
    let count = all(ctx)?.iter().filter(|note| note.author == author).count();
    input::at_most(Phrase("notes-of-a-seat"), count, if author.is_empty() { MAX_OF_THE_GM } else { MAX_OF_A_PLAYER })
}

pub(super) fn write(ctx: &mut Context, write: &WriteNote) -> Result<()> {
    input::not_both(("file", !write.file.is_empty()), ("removePicture", write.remove_picture))?;
    let is_new = write.note.trim().is_empty();
    let old = if is_new { blank(ctx) } else { find_own(ctx, &write.note)? };

    let note = Note { name: write.name.clone(), text: write.text.clone(), ..old.clone() };
    let mut note = Checker::one(ctx, note, "", |checker, note, path| checker.note(note, path))?;
    if !write.file.is_empty() {
        note.picture = pictures::upload(ctx, &write.file)?;
    } else if write.remove_picture {
        note.picture.clear();
    }

    put(ctx, &note);
    require_room(ctx, &note.author)?;
    pictures::follow(ctx, [old.picture, note.picture.clone()])?;
    tell(ctx, if is_new { "note-written" } else { "note-changed" }, &note, readers(&note), "")
}

fn blank(ctx: &mut Context) -> Note {
    Note {
        id: ctx.new_id(),
        author: if ctx.caller.is_gm() { String::new() } else { ctx.caller.seat.id.clone() },
        readers: Some(recipients::sender(ctx)),
        written: ctx.version,
        ..Note::default()
    }
}

pub(super) fn show(ctx: &mut Context, show: &ShowNote) -> Result<()> {
    input::not_both(("to", !show.to.is_empty()), ("hide", show.hide))?;
    let mut note = find_own(ctx, &show.note)?;
    let mut audience = readers(&note);

    if show.hide {
        audience = recipients::sender(ctx);
        tell(ctx, "note-hidden", &note, audience.clone(), "")?;
    } else if show.to.is_empty() {
        audience = Audience::everyone();
        tell(ctx, "note-shown", &note, Audience::everyone(), &ctx.narrator().phrase("everyone"))?;
    } else {
        let recipients = recipients::find(ctx, &show.to)?;
        audience.widen(&recipients.audience);
        tell(ctx, "note-shown", &note, recipients.audience, &recipients.names)?;
    }

    note.readers = Some(audience);
    put(ctx, &note);
    pictures::follow(ctx, [note.picture])
}

pub(super) fn remove(ctx: &mut Context, remove: &RemoveNote) -> Result<()> {
    let note = if ctx.caller.is_gm() { find(ctx, &remove.note)? } else { find_own(ctx, &remove.note)? };
    ctx.records.remove(&[NOTE, &note.id].concat());
    tell(ctx, "note-removed", &note, readers(&note), "")?;
    pictures::follow(ctx, [note.picture])
}

/// Puts a pack's handouts on the table. One that is there already gets the new text, and keeps its readers.
/// Returns the pictures that those had, which are yet to be followed.
pub(crate) fn add_from_pack(ctx: &mut Context, handouts: &[Note]) -> Result<Vec<String>> {
    let mut pictures = Vec::new();
    for handout in handouts {
        let blank = || Rc::new(Note { readers: Some(Audience::gm()), written: ctx.version, ..Note::default() });
        let old = ctx.records.get::<Note>(&[NOTE, &handout.id].concat())?.unwrap_or_else(blank);
        if old.author.is_empty() {
            put(
                ctx,
                &Note { author: String::new(), readers: old.readers.clone(), written: old.written, ..handout.clone() },
            );
        }
        pictures.push(old.picture.clone());
    }
    require_room(ctx, "").map(|()| pictures)
}
