//! Content packs: loading them into a table, and finding their entries.

pub(crate) mod browse;
pub(crate) mod checker;
pub(crate) mod document;
pub(crate) mod document_size;
pub(crate) mod index;
pub(crate) mod read;
mod starter;
pub(crate) mod translations;

use std::rc::Rc;

use dreadtable_proto::{records::SHELF, v1::pack_entry::Body};
use prost::Message;

use self::{
    index::{ask_for_named_entries, meant},
    read::{Contents, Source},
};
use crate::base::{budget::cost, locales};
use crate::common::prelude::*;
use crate::engine::{ruleset::Ruleset, settings};

pub(crate) use browse::{list, require_on_offer};
pub(crate) use checker::Checker;
pub(crate) use index::Index;
pub use read::PackFault;

const PACK: &str = "pack/";
const STARTER_ID: &str = "starter";
const MAX_PACKS: usize = 20;
/// A refusal has to fit in a gRPC header.
const FAULTS_IN_REFUSAL: usize = 5;

pub(crate) const ITEMS: &[EntryKind] = &[EntryKind::Weapon, EntryKind::Armour, EntryKind::Item];

/// Says what a pack file holds, or all that is wrong with it in any language.
pub(crate) fn check(file: &[u8], games: &'static [Ruleset]) -> Result<String, Vec<PackFault>> {
    let text = text::decode(file).map_err(|refusal| {
        let line = refusal.metadata.get("line").and_then(|line| line.parse().ok()).unwrap_or(1);
        vec![PackFault { line, message: refusal.to_string() }]
    })?;
    let Contents { pack, entries } = read::pack(&text, locales::ENGLISH, Source::User(games))?;
    for language in locales::tags().filter(|tag| *tag != locales::ENGLISH) {
        read::pack(&text, language, Source::User(games))?;
    }

    let count = |kind: EntryKind| entries.iter().filter(|entry| entry.kind() == kind).count();
    let counts = read::SECTIONS.iter().filter(|(_, kind)| count(*kind) > 0);
    let counts: Vec<String> = counts.map(|(section, kind)| format!("{section} {}", count(*kind))).collect();
    Ok(format!("{} is sound: {}.", pack.name, counts.join(", ")))
}

fn shelf_id(entry: &PackEntry) -> String {
    format!("{SHELF}{}/{}/{}", entry.pack, entry.kind, entry.id)
}

fn packs(ctx: &Context) -> Result<Vec<Rc<Pack>>> {
    let mut packs = ctx.records.all::<Pack>(PACK)?;
    packs.sort_by_key(|pack| std::cmp::Reverse(pack.loaded));
    Ok(packs)
}

/// Those of the latest pack first.
pub(crate) fn pairs(ctx: &Context) -> Result<Vec<SkillPair>> {
    Ok(packs(ctx)?.iter().flat_map(|pack| pack.pairs.clone()).collect())
}

/// Works every sheet out again if the pairs are no longer what they were.
fn follow_pairs(ctx: &mut Context, old: &[SkillPair]) -> Result<()> {
    let cast = if pairs(ctx)? == old { Vec::new() } else { ctx.people()? };
    cast.iter().try_for_each(|who| gear::changed(ctx, who))
}

pub(crate) fn load(ctx: &mut Context, load: &LoadPack) -> Result<()> {
    input::not_both(("text", !load.text.is_empty()), ("file", !load.file.is_empty()))?;
    let text = text::decode(if load.file.is_empty() { load.text.as_bytes() } else { &load.file })?;
    let Contents { pack, entries } = read::pack(&text, settings::language(&ctx.settings), Source::User(ctx.call.games))
        .map_err(|faults| {
            let shown = faults
                .iter()
                .take(FAULTS_IN_REFUSAL)
                .map(|it| format!("\nLine {}: {}", it.line, text::excerpt(&it.message)));
            let message = format!(
                "The pack cannot be used; `dreadtable pack check` lists every fault.{}",
                shown.collect::<String>()
            );
            dreadtable_proto::Refusal::new(dreadtable_proto::Code::InvalidArgument, "BAD_PACK", message)
                .with("faults", faults.len())
        })?;
    if pack.game() != ctx.settings.game() {
        refuse!(FailedPrecondition, "WRONG_GAME", name = pack.name);
    }

    let old_pairs = pairs(ctx)?;
    unload(ctx, &pack.id)?;
    input::at_most(Phrase("packs-at-a-table"), ctx.records.ids(PACK).len() + 1, MAX_PACKS)?;
    let report = Report::only("pack-loaded", None, Audience::gm())
        .word("name", &pack.name)
        .number("entries", entries.len() as i32);

    let index = PackIndex { entries: entries.iter().map(without_body).collect() };
    for entry in entries {
        ctx.records.put(&shelf_id(&entry), entry, Audience::nobody());
    }
    ctx.records.put(&format!("{SHELF}{}", pack.id), index, Audience::nobody());
    ctx.records.put(&format!("{PACK}{}", pack.id), Pack { loaded: ctx.version, ..pack }, Audience::gm());

    ctx.pack_index.take();
    follow_pairs(ctx, &old_pairs)?;
    ctx.tell(report)
}

pub(crate) fn remove(ctx: &mut Context, remove: &RemovePack) -> Result<()> {
    let name = input::required("pack", &remove.pack)?;
    let packs = packs(ctx)?;
    let Some(pack) = packs.iter().find(|pack| pack.id == name || text::same_name(&pack.name, name)) else {
        let refusal = refusal!(NotFound, "UNKNOWN_PACK", name = name);
        return Err(refusal.suggest(name, packs.iter().map(|pack| &pack.name)));
    };
    let old_pairs = pairs(ctx)?;
    unload(ctx, &pack.id)?;
    follow_pairs(ctx, &old_pairs)?;
    ctx.tell(Report::only("pack-removed", None, Audience::gm()).word("name", &pack.name))
}

fn unload(ctx: &mut Context, pack: &str) -> Result<()> {
    // Prompts may offer what a pack holds.
    prompts::touch_waiting(ctx)?;
    let record = format!("{PACK}{pack}");
    let index = format!("{SHELF}{pack}");
    if ctx.records.has(&record) {
        for entry in &ctx.records.fetch::<PackIndex>(&index)?.entries {
            ctx.records.remove(&shelf_id(entry));
        }
        ctx.records.remove(&index);
        ctx.records.remove(&record);
    }
    ctx.pack_index.take();
    Ok(())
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

/// An entry of the index with its body.
fn whole(ctx: &Context, entry: &PackEntry) -> Result<PackEntry> {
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

/// The one entry that a name means.
fn locate<'i>(index: &'i Index, kinds: &[EntryKind], name: &str) -> Result<&'i PackEntry> {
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

fn wrong_body(name: &str) -> dreadtable_proto::Refusal {
    refusal!(InvalidArgument, "BAD_RECORD.entry-not-what", name = name)
}

macro_rules! finders {
    ($($finder:ident: $body:ident($message:ty) in $kinds:expr;)*) => {
        $(pub(crate) fn $finder(ctx: &Context, name: &str) -> Result<$message> {
            match find(ctx, $kinds, name)? {
                Body::$body(found) => Ok(found),
                _ => Err(wrong_body(name)),
            }
        })*
    };
}

finders! {
    item: Item(Item) in ITEMS;
    modification: Modification(Modification) in &[EntryKind::Modification];
    quirk: Quirk(Quirk) in &[EntryKind::Quirk];
    foe: Foe(Foe) in &[EntryKind::Foe];
    result_table: Table(ResultTable) in &[EntryKind::Table];
    template: Template(Template) in &[EntryKind::Template];
    vehicle: Vehicle(Vehicle) in &[EntryKind::Vehicle];
    spell: Spell(Spell) in &[EntryKind::Spell];
    spell_template: SpellTemplate(SpellTemplate) in &[EntryKind::SpellTemplate];
}

/// What it is to see a foe.
pub(crate) fn sight_of(Foe { name, passed, failed, stress, supernatural, .. }: Foe) -> Horror {
    Horror { name, passed, failed, stress, supernatural, ..Horror::default() }
}

pub(crate) fn horror(ctx: &Context, given: &Horror) -> Result<Horror> {
    copy(ctx, given, &given.entry, |ctx, entry| foe(ctx, entry).map(sight_of))
}

/// What was given, laid over the entry that it names, if it names one. Lists add up.
pub(crate) fn copy<T: Message + Clone>(
    ctx: &Context,
    given: &T,
    entry: &str,
    find: fn(&Context, &str) -> Result<T>,
) -> Result<T> {
    if entry.trim().is_empty() {
        return Ok(given.clone());
    }
    let mut copy = find(ctx, entry)?;
    copy.merge(given.encode_to_vec().as_slice()).map(|()| copy).map_err(|_| wrong_body(entry))
}

/// An encounter with one horror, for the GM to pick.
pub(crate) fn ready_horror(label: String, horror: Horror) -> ReadyHorror {
    ReadyHorror {
        label,
        confront: Some(Confront { horrors: vec![horror], ..Confront::default() }),
        rating: String::new(),
    }
}
