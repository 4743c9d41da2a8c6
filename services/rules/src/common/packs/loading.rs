//! Loading a pack into a table, and removing it.

use dreadtable_proto::records::SHELF;

use super::{
    PACK, PackFault, browse, definitions, kept, loaded, own, pairs, picture_of,
    read::{self, Contents, Source},
    shelf_id, table_files, without_body,
};
use crate::common::{prelude::*, story::pictures};
use crate::engine::settings;

pub(super) const NOTICE: &str = "pack-notice/";
const MAX_PACKS: usize = 20;
/// A refusal has to fit in a gRPC header.
const FAULTS_IN_REFUSAL: usize = 5;

pub(crate) fn bad_pack(faults: Vec<PackFault>) -> Refusal {
    let lines = faults.iter().take(FAULTS_IN_REFUSAL).flat_map(|fault| {
        [Words::Plain("\n".to_owned()), phrase_with("fault-on-line", &[("line", &fault.line), ("fault", &fault.words)])]
    });
    refusal!(InvalidArgument, "BAD_PACK", faults = faults.len()).followed_by(Words::Joined(lines.collect()))
}

pub(crate) fn wrong_game(pack: &Pack) -> Refusal {
    refusal!(FailedPrecondition, "WRONG_GAME", name = pack.name, game = Term(&["game"], &narration::key(pack.game())))
}

pub(crate) fn load(ctx: &mut Context, load: &LoadPack) -> Result<()> {
    input::not_both(("text", !load.text.is_empty()), ("file", !load.file.is_empty()))?;
    let (text, remarks) = table_files::pack_text(ctx, load)?;
    let source = Source::AtTable(ctx.call.games, ctx.game());
    let Contents { pack, entries, preparation, warnings, .. } =
        read::pack(&text, settings::language(&ctx.settings), source).map_err(bad_pack)?;
    if pack.game() != ctx.settings.game() {
        return Err(wrong_game(&pack));
    }

    let report = Report::only("pack-loaded", None, Audience::gm()).word("name", &pack.name);
    let report = report.number("entries", entries.len() as i32);
    let has_a_start = preparation.has_a_start();
    preparation.bring(ctx, |ctx, _| install(ctx, Pack { picture_ids: Vec::new(), ..pack }, entries))?;

    ctx.tell(report)?;
    if has_a_start {
        ctx.tell(Report::only("pack-start-left-out", None, Audience::gm()))?;
    }
    remarks.iter().try_for_each(|it| ctx.tell(Report::only("pack-remark", None, Audience::gm()).word("text", it)))?;
    tell_warnings(ctx, &warnings)
}

pub(crate) fn tell_warnings(ctx: &mut Context, warnings: &[PackFault]) -> Result<()> {
    warnings.iter().take(FAULTS_IN_REFUSAL).try_for_each(|it| {
        let text = ctx.game().say(&it.words, settings::language(&ctx.settings));
        ctx.tell(Report::only("pack-warning", None, Audience::gm()).number("line", it.line as i32).word("text", text))
    })
}

/// Puts a pack in place of the one with its id. Returns the pictures of that one, which are yet to be followed.
pub(super) fn install(ctx: &mut Context, mut pack: Pack, mut entries: Vec<PackEntry>) -> Result<Vec<String>> {
    let old_pairs = pairs(ctx)?;
    let old_pictures = unload(ctx, &pack.id)?;
    input::at_most(Phrase("packs-at-a-table"), ctx.records.ids(PACK).len() + 1, MAX_PACKS)?;

    definitions::add(ctx, &pack, &entries)?;
    if entries.iter().any(|entry| browse::is_for_players(entry.kind())) {
        ctx.records.put(&format!("{NOTICE}{}", pack.id), PackNotice { loaded: ctx.version }, Audience::everyone());
    }
    let pictures = entries.iter_mut().filter_map(picture_of).filter(|id| !id.is_empty());
    pack.picture_ids.extend(pictures.map(|id| id.clone()));

    let index = PackIndex { entries: entries.iter().map(without_body).collect() };
    for entry in entries {
        ctx.records.put(&shelf_id(&entry), entry, Audience::nobody());
    }
    ctx.records.put(&format!("{SHELF}{}", pack.id), index, Audience::nobody());
    ctx.records.put(&format!("{PACK}{}", pack.id), Pack { loaded: ctx.version, ..pack }, Audience::gm());

    ctx.pack_index.take();
    follow_pairs(ctx, &old_pairs).map(|()| old_pictures)
}

pub(crate) fn remove(ctx: &mut Context, remove: &RemovePack) -> Result<()> {
    let name = input::required("pack", &remove.pack)?;
    let packs = loaded(ctx)?;
    let Some(pack) = packs.iter().find(|pack| pack.id == name || text::same_name(&pack.name, name)) else {
        let refusal = refusal!(NotFound, "UNKNOWN_PACK", name = name);
        return Err(refusal.suggest(name, packs.iter().map(|pack| &pack.name)));
    };

    let old_pairs = pairs(ctx)?;
    let old_pictures = unload(ctx, &pack.id)?;
    if pack.id == own::ID {
        ctx.records.remove(own::ADVENTURE);
    }
    pictures::follow(ctx, old_pictures)?;
    follow_pairs(ctx, &old_pairs)?;
    ctx.tell(Report::only("pack-removed", None, Audience::gm()).word("name", &pack.name))
}

/// Returns the pack's pictures.
fn unload(ctx: &mut Context, id: &str) -> Result<Vec<String>> {
    // Prompts may offer what a pack holds.
    prompts::touch_waiting(ctx)?;
    let record = format!("{PACK}{id}");
    let Some(pack) = ctx.records.get::<Pack>(&record)? else { return Ok(Vec::new()) };

    let index = format!("{SHELF}{id}");
    let contents = ctx.records.fetch::<PackIndex>(&index)?;
    kept::keep_those_named(ctx, &contents)?;
    definitions::remove(ctx, id)?;
    contents.entries.iter().for_each(|entry| ctx.records.remove(&shelf_id(entry)));
    ctx.records.remove(&index);
    ctx.records.remove(&record);
    ctx.records.remove(&format!("{NOTICE}{id}"));

    ctx.pack_index.take();
    Ok(pack.picture_ids.clone())
}

/// Works every sheet out again if the pairs are no longer what they were.
fn follow_pairs(ctx: &mut Context, old: &[SkillPair]) -> Result<()> {
    let cast = if pairs(ctx)? == old { Vec::new() } else { ctx.people()? };
    cast.iter().try_for_each(|who| gear::changed(ctx, who))
}
