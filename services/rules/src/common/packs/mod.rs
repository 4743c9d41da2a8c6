//! Content packs: loading them into a table, and finding their entries.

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
pub(crate) mod read;
mod starter;
pub(crate) mod table_files;
pub(crate) mod translations;

use std::rc::Rc;

use dreadtable_proto::records::SHELF;

use self::{
    index::{ask_for_named_entries, meant},
    read::{Contents, Source},
};
use crate::base::locales;
use crate::common::prelude::*;
use crate::engine::{ruleset::Ruleset, settings};

pub(crate) use browse::{list, require_on_offer};
pub(crate) use checker::Checker;
pub(crate) use copies::copy;
pub(crate) use definitions::Definitions;
pub(crate) use find::*;
pub(crate) use index::Index;
pub use read::PackFault;

const PACK: &str = "pack/";
const NOTICE: &str = "pack-notice/";
const STARTER_ID: &str = "starter";
const MAX_PACKS: usize = 20;
/// A refusal has to fit in a gRPC header.
const FAULTS_IN_REFUSAL: usize = 5;

/// What a foe's `injuryTable` says if it has none.
pub(crate) const NO_TABLE: &str = "none";
pub(crate) const ITEMS: &[EntryKind] = &[EntryKind::Weapon, EntryKind::Armour, EntryKind::Item];

/// Says what a pack file holds, or all that is wrong with it in any language.
pub(crate) fn check(file: &[u8], games: &'static [Ruleset]) -> Result<String, Vec<PackFault>> {
    let text = text::decode(file).map_err(|refusal| {
        let line = refusal.metadata.get("line").and_then(|line| line.parse().ok()).unwrap_or(1);
        vec![PackFault::new(line, refusal.words())]
    })?;
    let Contents { pack, entries, warnings } = read::pack(&text, locales::ENGLISH, Source::User(games))?;
    for language in locales::tags().filter(|tag| *tag != locales::ENGLISH) {
        read::pack(&text, language, Source::User(games))?;
    }

    let count = |kind: EntryKind| entries.iter().filter(|entry| entry.kind() == kind).count();
    let counts = read::SECTIONS.iter().filter(|(_, kind)| count(*kind) > 0);
    let counts: Vec<String> = counts.map(|(section, kind)| format!("{section} {}", count(*kind))).collect();
    let house_rules = (!pack.rules.is_empty()).then(|| format!("house rules {}", pack.rules.len()));
    let counts: Vec<String> = counts.into_iter().chain(house_rules).collect();
    let warnings: String = warnings.iter().map(|it| format!("\nWarning, line {}: {}", it.line, it.message)).collect();
    Ok(format!("{} is sound: {}.{warnings}", pack.name, counts.join(", ")))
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

fn bad_pack(faults: Vec<PackFault>) -> Refusal {
    let lines = faults.iter().take(FAULTS_IN_REFUSAL).flat_map(|fault| {
        [Words::Plain("\n".to_owned()), phrase_with("fault-on-line", &[("line", &fault.line), ("fault", &fault.words)])]
    });
    refusal!(InvalidArgument, "BAD_PACK", faults = faults.len()).followed_by(Words::Joined(lines.collect()))
}

pub(crate) fn load(ctx: &mut Context, load: &LoadPack) -> Result<()> {
    input::not_both(("text", !load.text.is_empty()), ("file", !load.file.is_empty()))?;
    let (text, remarks) = table_files::pack_text(ctx, load)?;
    let Contents { pack, entries, warnings } =
        read::pack(&text, settings::language(&ctx.settings), Source::AtTable(ctx.call.games, ctx.game())).map_err(bad_pack)?;
    if pack.game() != ctx.settings.game() {
        refuse!(FailedPrecondition, "WRONG_GAME", name = pack.name, game = Term(&["game"], &narration::key(pack.game())));
    }

    let old_pairs = pairs(ctx)?;
    unload(ctx, &pack.id)?;
    input::at_most(Phrase("packs-at-a-table"), ctx.records.ids(PACK).len() + 1, MAX_PACKS)?;
    let report = Report::only("pack-loaded", None, Audience::gm())
        .word("name", &pack.name)
        .number("entries", entries.len() as i32);

    definitions::add(ctx, &pack, &entries)?;
    if entries.iter().any(|entry| browse::is_for_players(entry.kind())) {
        ctx.records.put(&format!("{NOTICE}{}", pack.id), PackNotice { loaded: ctx.version }, Audience::everyone());
    }
    let index = PackIndex { entries: entries.iter().map(without_body).collect() };
    for entry in entries {
        ctx.records.put(&shelf_id(&entry), entry, Audience::nobody());
    }
    ctx.records.put(&format!("{SHELF}{}", pack.id), index, Audience::nobody());
    ctx.records.put(&format!("{PACK}{}", pack.id), Pack { loaded: ctx.version, ..pack }, Audience::gm());

    ctx.pack_index.take();
    follow_pairs(ctx, &old_pairs)?;
    ctx.tell(report)?;
    remarks.iter().try_for_each(|it| ctx.tell(Report::only("pack-remark", None, Audience::gm()).word("text", it)))?;
    warnings.iter().take(FAULTS_IN_REFUSAL).try_for_each(|it| {
        ctx.tell(
            Report::only("pack-warning", None, Audience::gm()).number("line", it.line as i32).word("text", &it.message),
        )
    })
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
        let contents = ctx.records.fetch::<PackIndex>(&index)?;
        kept::keep_those_named(ctx, &contents)?;
        definitions::remove(ctx, pack)?;
        contents.entries.iter().for_each(|entry| ctx.records.remove(&shelf_id(entry)));
        ctx.records.remove(&index);
        ctx.records.remove(&record);
        ctx.records.remove(&format!("{NOTICE}{pack}"));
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
