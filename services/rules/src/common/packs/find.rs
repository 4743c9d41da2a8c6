//! Finding the entry that a name means.

use std::borrow::Cow;

use dreadtable_proto::v1::pack_entry::Body;
use prost::Message;

use super::{ITEMS, Index, STARTER_ID, kept, meant, shelf_id};
use crate::base::budget::cost;
use crate::common::prelude::*;

/// An entry of the index with its body.
pub(super) fn whole(ctx: &Context, entry: &PackEntry) -> Result<PackEntry> {
    let fetched = entry.body.is_none().then(|| ctx.records.fetch::<PackEntry>(&shelf_id(entry))).transpose()?;
    let whole = fetched.as_deref().unwrap_or(entry);
    ctx.records.budget.spend(whole.encoded_len() * cost::RECORD_BYTE)?;
    Ok(whole.clone())
}

/// Whether a copy's entry is the one named, with or without its pack.
pub(crate) fn is_entry(entry: &str, name: &str) -> bool {
    let [entry, name] = [entry, name].map(|it| it.rsplit(':').next().unwrap_or(it));
    !entry.is_empty() && text::same_key(entry, name)
}

fn find(ctx: &Context, kinds: &[EntryKind], name: &str) -> Result<Body> {
    whole(ctx, locate(&Index::of(ctx)?, kinds, name)?)?.body.ok_or_else(|| wrong_body(name))
}

/// As `find`, but what a removed pack has left at the table goes before the starter pack.
fn find_or_kept(ctx: &Context, kinds: &[EntryKind], name: &str) -> Result<Body> {
    let is_loaded = locate(&Index::of(ctx)?, kinds, name).is_ok_and(|entry| entry.pack != STARTER_ID);
    let kept = if is_loaded { None } else { kept::find(ctx, kinds, name.trim())? };
    kept.and_then(|entry| entry.body).map_or_else(|| find(ctx, kinds, name), Ok)
}

/// The entry that a rule or an effect names. `None` if there is none any more, which must not refuse the command.
pub(crate) fn referred<T>(ctx: &Context, name: &str, find: fn(&Context, &str) -> Result<T>) -> Result<Option<T>> {
    match find(ctx, name) {
        Err(refusal) if matches!(refusal.reason.as_str(), "UNKNOWN_ENTRY" | "AMBIGUOUS_ENTRY") => Ok(None),
        found => found.map(Some),
    }
}

pub(super) fn require_entry(ctx: &Context, kinds: &[EntryKind], name: &str) -> Result<()> {
    let index = Index::of(ctx)?;
    let found = locate(&index, kinds, name).map(drop);
    if found.is_err() && kept::find(ctx, kinds, name)?.is_some() { Ok(()) } else { found }
}

/// What an entry that a rule names is called in the table's language.
pub(crate) fn name_of(ctx: &Context, kinds: &[EntryKind], name: &str) -> Result<String> {
    match locate(&Index::of(ctx)?, kinds, name) {
        Ok(entry) => Ok(entry.name.clone()),
        Err(_) => Ok(kept::find(ctx, kinds, name)?.map_or_else(|| name.to_owned(), |entry| entry.name)),
    }
}

/// The one entry that a name means.
pub(super) fn locate<'i>(index: &'i Index, kinds: &[EntryKind], name: &str) -> Result<&'i PackEntry> {
    let name = name.trim();
    match meant(index.candidates(name), kinds, name)[..] {
        [entry] => Ok(entry),
        [] => Err(refusal!(NotFound, "UNKNOWN_ENTRY", name = name)
            .suggest(name, index.entries(kinds).map(|entry| &entry.name))),
        ref several => refuse!(
            InvalidArgument,
            "AMBIGUOUS_ENTRY",
            name = name,
            ids = several.iter().map(|entry| entry.id.as_str()).collect::<Vec<_>>().join(", ")
        ),
    }
}

pub(super) fn wrong_body(name: &str) -> dreadtable_proto::Refusal {
    refusal!(InvalidArgument, "BAD_RECORD.entry-not-what", name = name)
}

macro_rules! finders {
    ($($finder:ident: $body:ident($message:ty) in $kinds:expr, by $find:ident;)*) => {
        $(pub(crate) fn $finder(ctx: &Context, name: &str) -> Result<$message> {
            match $find(ctx, $kinds, name)? {
                Body::$body(found) => Ok(found),
                _ => Err(wrong_body(name)),
            }
        })*
    };
}

finders! {
    item: Item(Item) in ITEMS, by find;
    modification: Modification(Modification) in &[EntryKind::Modification], by find;
    quirk: Quirk(Quirk) in &[EntryKind::Quirk], by find;
    foe: Foe(Foe) in &[EntryKind::Foe], by find;
    result_table: Table(ResultTable) in &[EntryKind::Table], by find;
    template: Template(Template) in &[EntryKind::Template], by find;
    vehicle: Vehicle(Vehicle) in &[EntryKind::Vehicle], by find;
    spell: Spell(Spell) in &[EntryKind::Spell], by find;
    spell_template: SpellTemplate(SpellTemplate) in &[EntryKind::SpellTemplate], by find;
    specialty: Specialty(SpecialtyEntry) in &[EntryKind::Specialty], by find;
    archetype: Archetype(ArchetypeEntry) in &[EntryKind::Archetype], by find;
    scene: Scene(AdventureScene) in &[EntryKind::Scene], by find;
    item_or_kept: Item(Item) in ITEMS, by find_or_kept;
    quirk_or_kept: Quirk(Quirk) in &[EntryKind::Quirk], by find_or_kept;
    foe_or_kept: Foe(Foe) in &[EntryKind::Foe], by find_or_kept;
    table_or_kept: Table(ResultTable) in &[EntryKind::Table], by find_or_kept;
}

/// Whether a loaded pack has an entry of this id, which then takes the place of the starter pack's.
pub(crate) fn is_replaced(ctx: &Context, kind: EntryKind, id: &str) -> Result<bool> {
    let index = Index::of(ctx)?;
    Ok(index.has_loaded_packs() && locate(&index, &[kind], id).is_ok_and(|entry| entry.pack != STARTER_ID))
}

/// A table that the game rolls on itself. The starter pack's is not copied, since a simulation asks for it often.
pub(crate) fn games_table(ctx: &Context, id: &str) -> Result<Cow<'static, ResultTable>> {
    let starter = super::starter::of_table(ctx);
    match starter.tables.get(id).and_then(|position| starter.entries[*position].body.as_ref()) {
        Some(Body::Table(table)) if !is_replaced(ctx, EntryKind::Table, id)? => Ok(Cow::Borrowed(table)),
        _ => result_table(ctx, id).map(Cow::Owned),
    }
}

pub(crate) fn id_of(ctx: &Context, kind: EntryKind, name: &str) -> Result<String> {
    Ok(locate(&Index::of(ctx)?, &[kind], name)?.id.clone())
}

pub(crate) fn key_of(ctx: &Context, kind: EntryKind, name: &str) -> Result<String> {
    locate(&Index::of(ctx)?, &[kind], name).map(super::key)
}

/// What an entry of the index does, in words.
pub(crate) fn about(ctx: &Context, entry: &PackEntry) -> Result<String> {
    if ctx.narrator().is_mute() { Ok(String::new()) } else { rules::words::of_entry(ctx, &whole(ctx, entry)?) }
}
