//! Content packs: loading them into a table, and finding their entries.

pub(crate) mod borrowed;
pub(crate) mod browse;
pub(crate) mod checker;
mod copies;
mod definitions;
pub(crate) mod document;
pub(crate) mod document_size;
mod entries;
mod find;
pub(crate) mod index;
mod kept;
mod loading;
pub(crate) mod own;
mod preparation;
pub(crate) mod read;
mod starter;
pub(crate) mod table_files;
pub(crate) mod translations;
pub(crate) mod workshop;
pub(crate) mod write;

use std::rc::Rc;

use dreadtable_proto::{records::SHELF, v1::pack_entry::Body};

use self::{
    index::{ask_for_named_entries, meant},
    read::Source,
};
use crate::base::locales;
use crate::common::{prelude::*, story};
use crate::engine::context::Call;

pub(crate) use browse::{list, require_on_offer};
pub(crate) use checker::Checker;
pub(crate) use copies::copy;
pub(crate) use definitions::Definitions;
pub(crate) use find::*;
pub(crate) use index::Index;
pub(crate) use loading::{bad_pack, load, remove, tell_warnings, wrong_game};
pub use read::PackFault;

const PACK: &str = "pack/";
const STARTER_ID: &str = "starter";

/// What a foe's `injuryTable` says if it has none.
pub(crate) const NO_TABLE: &str = "none";
pub(crate) const ITEMS: &[EntryKind] = &[EntryKind::Weapon, EntryKind::Armour, EntryKind::Item];

/// Says what a pack file holds, or all that is wrong with it in any language.
pub(crate) fn check(file: &[u8], call: Call) -> Result<String, Vec<PackFault>> {
    let text = text::decode(file).map_err(|refusal| {
        let line = refusal.metadata.get("line").and_then(|line| line.parse().ok()).unwrap_or(1);
        vec![PackFault::new(line, refusal.words())]
    })?;
    let sound = check_in(&text, locales::ENGLISH, call)?;
    locales::tags().filter(|tag| *tag != locales::ENGLISH).try_for_each(|tag| check_in(&text, tag, call).map(drop))?;
    Ok(sound)
}

fn check_in(text: &str, language: &'static str, call: Call) -> Result<String, Vec<PackFault>> {
    let contents = read::pack(text, language, Source::User(call.games))?;
    let Adventure { characters, exported, handouts, clocks, .. } = &contents.preparation.adventure;
    let count = |kind: EntryKind| contents.entries.iter().filter(|entry| entry.kind() == kind).count();
    let others = [
        ("house rules", contents.pack.rules.len()),
        ("characters", characters.len() + exported.len()),
        ("handouts", handouts.len()),
        ("clocks", clocks.len()),
    ];
    let counts = read::SECTIONS.iter().map(|(section, kind)| (*section, count(*kind))).chain(others);
    let counts: Vec<String> =
        counts.filter(|it| it.1 > 0).map(|(section, count)| format!("{section} {count}")).collect();
    let warnings: String =
        contents.warnings.iter().map(|it| format!("\nWarning, line {}: {}", it.line, it.message)).collect();
    let sound = format!("{} is sound: {}.{warnings}", contents.pack.name, counts.join(", "));

    if contents.preparation.has_a_start() {
        story::adventure::rehearse(text, language, call).map_err(|fault| vec![fault])?;
    }
    Ok(sound)
}

/// Tells an entry from those of other packs.
pub(crate) fn key(entry: &PackEntry) -> String {
    format!("{}:{}", entry.pack, entry.id)
}

pub(crate) fn as_scene(entry: &PackEntry) -> Option<&AdventureScene> {
    if let Some(Body::Scene(scene)) = &entry.body { Some(scene) } else { None }
}

/// The field for a picture, in an entry of a kind that has one.
pub(crate) fn picture_of(entry: &mut PackEntry) -> Option<&mut String> {
    match &mut entry.body {
        Some(Body::Foe(foe)) => Some(&mut foe.portrait),
        Some(Body::Scene(scene)) => Some(&mut scene.picture),
        _ => None,
    }
}

fn shelf_id(entry: &PackEntry) -> String {
    format!("{SHELF}{}/{}/{}", entry.pack, entry.kind, entry.id)
}

/// The latest first.
pub(crate) fn loaded(ctx: &Context) -> Result<Vec<Rc<Pack>>> {
    let mut packs = ctx.records.all::<Pack>(PACK)?;
    packs.sort_by_key(|pack| std::cmp::Reverse(pack.loaded));
    Ok(packs)
}

/// Those of the latest pack first.
pub(crate) fn pairs(ctx: &Context) -> Result<Vec<SkillPair>> {
    Ok(loaded(ctx)?.iter().flat_map(|pack| pack.pairs.clone()).collect())
}

/// The ids of the shelf's records that a request has stopped for, if it has.
pub(crate) fn needs<T: prost::Name>(ctx: &Context, request: &T) -> Result<Vec<String>> {
    if !ctx.records.needs().is_empty() {
        ask_for_named_entries(ctx, request)?;
    }
    Ok(ctx.records.needs())
}

fn without_body(entry: &PackEntry) -> PackEntry {
    PackEntry {
        pack: entry.pack.clone(),
        id: entry.id.clone(),
        kind: entry.kind,
        name: entry.name.clone(),
        listing: entry.listing.clone(),
        ..PackEntry::default()
    }
}

/// What it is to see a foe.
pub(crate) fn sight_of(Foe { name, passed, failed, stress, supernatural, dread, .. }: Foe) -> Horror {
    Horror { name, passed, failed, stress, supernatural, dread, ..Horror::default() }
}

pub(crate) fn horror(ctx: &Context, given: &Horror) -> Result<Horror> {
    copy(ctx, given, &given.entry, |ctx, entry| foe(ctx, entry).map(sight_of))
}

/// An encounter with one horror, for the GM to pick.
pub(crate) fn ready_horror(label: String, horror: Horror) -> ReadyHorror {
    ReadyHorror {
        label,
        confront: Some(Confront { horrors: vec![horror], ..Confront::default() }),
        rating: String::new(),
    }
}
