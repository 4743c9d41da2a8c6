//! Taking a character to another table. This is what all games share, and each module adds its own part of the file.
//! A file is checked like anything else that a user sends.

use std::collections::BTreeMap;

use dreadtable_proto::{json, limits, v1};

use super::{defaults::HEALTH, files::FileKind, traits::unknown_value};
use crate::common::prelude::*;
use crate::engine::{game_fields, ruleset::Ruleset};

const FORMAT: u32 = 1;
const MAX_ENTRY: usize = 300;
const MAX_ADJUSTMENT: i32 = 9999;

pub(crate) fn export(ctx: &Context, export: &ExportCharacter) -> Result<CharacterFile> {
    let who = lookup::find_own(ctx, &export.character)?;
    if who.conveyance() != Conveyance::Unspecified {
        refuse!(FailedPrecondition, "NOT_IN_THIS_GAME.no-export", name = who.name);
    }

    let gear = ctx.part::<Gear>(&who)?;
    let mut file = CharacterFile {
        format: FORMAT,
        game: ctx.game().id.into(),
        name: who.name.clone(),
        notes: ctx.part::<Sheet>(&who)?.notes.clone(),
        tracks: ctx.part::<Tracks>(&who)?.tracks.iter().map(|(key, track)| (key.clone(), track.value)).collect(),
        items: gear.items.iter().cloned().map(packed_up).collect(),
        money: gear.money,
        ..CharacterFile::default()
    };
    ctx.game().each_module(|module| (module.export)(ctx, &who, &mut file))?;
    Ok(file)
}

/// How far the own part of each trait is from where it starts.
pub(crate) fn adjustments<'k>(sheet: &Sheet, starts: impl Iterator<Item = (&'k str, i32)>) -> BTreeMap<String, i32> {
    let adjustment = |(key, start): (&str, i32)| Some((key.to_owned(), sheet.traits.get(key)?.own - start));
    starts.filter_map(adjustment).filter(|(_, by)| *by != 0).collect()
}

/// A weapon arrives neither stuck nor dropped.
fn packed_up(mut item: Item) -> Item {
    item.weapon.iter_mut().for_each(|weapon| (weapon.stuck, weapon.dropped) = (false, false));
    Item { id: String::new(), ..item }
}

/// Takes the entry out of a whole copy, since the next table may lack it. What has no name is taken from its entry.
pub(crate) fn take_entry(entry: &mut String, name: &str) -> Result<Option<String>> {
    (!name.is_empty()).then(|| text::line("entry", &std::mem::take(entry), MAX_ENTRY)).transpose()
}

pub(crate) fn put_entry_back(entry: &mut String, taken: Option<String>) {
    if let Some(taken) = taken {
        *entry = taken;
    }
}

/// The entries that were taken out of an item and out of its modifications.
struct ItemEntries {
    own: Option<String>,
    fitted: Vec<Option<String>>,
}

impl ItemEntries {
    fn take(item: &mut Item) -> Result<Self> {
        let fitted = item.weapon.iter_mut().flat_map(|weapon| &mut weapon.modifications);
        let fitted = fitted.map(|it| take_entry(&mut it.entry, &it.name)).collect::<Result<_>>()?;
        Ok(Self { own: take_entry(&mut item.entry, &item.name)?, fitted })
    }

    fn put_back(self, item: &mut Item) {
        put_entry_back(&mut item.entry, self.own);
        let fitted = item.weapon.iter_mut().flat_map(|weapon| &mut weapon.modifications);
        fitted.zip(self.fitted).for_each(|(it, taken)| put_entry_back(&mut it.entry, taken));
    }
}

pub(crate) fn import(ctx: &mut Context, import: &ImportCharacter) -> Result<()> {
    input::not_both(("text", !import.text.is_empty()), ("file", !import.file.is_empty()))?;
    let file = read(ctx, if import.file.is_empty() { import.text.as_bytes() } else { &import.file })?;
    let restored = restore(ctx, &file, &import.owner);
    // The command holds the file only as text, so the entries that it names are asked for here.
    packs::needs(ctx, &file).and(restored)
}

fn read(ctx: &Context, bytes: &[u8]) -> Result<CharacterFile> {
    let read_gcs_sheet = ctx.game().modules().iter().find_map(|module| module.read_gcs_sheet);
    let file = match (FileKind::of(bytes), read_gcs_sheet) {
        (Some(FileKind::GcsSheet), Some(read)) => return read(ctx.narrator(), &text::decode(bytes)?),
        (Some(FileKind::Character) | None, _) => read_export(&text::decode(bytes)?)?,
        (Some(other), _) => return Err(other.misplaced()),
    };

    let game = Ruleset::find(ctx.call.games, input::known::<v1::Game>("game", file.game)?);
    if game.id != ctx.game().id {
        refuse!(FailedPrecondition, "WRONG_GAME.character", game = Term(&["game"], &narration::key(game.id)));
    }
    game_fields::check(game, &file).map(|()| file)
}

fn read_export(text: &str) -> Result<CharacterFile> {
    if limits::json_values(text) > limits::MAX_JSON_VALUES {
        return Err(limits::too_many_values(Phrase("the-imported-file")));
    }

    let file: serde_json::Value = serde_json::from_str(input::required("file", text)?)
        .map_err(|cause| refusal!(InvalidArgument, "BAD_FILE.file-no-json", cause = cause))?;
    match file["format"].as_u64() {
        Some(format) if format == u64::from(FORMAT) => json::read(&file),
        Some(2..) => refuse!(FailedPrecondition, "FORMAT_TOO_NEW"),
        _ => refuse!(InvalidArgument, "BAD_FILE.file-not-what"),
    }
}

pub(crate) fn restore(ctx: &mut Context, file: &CharacterFile, owner: &str) -> Result<()> {
    let mut items = file.items.clone();
    let entries = items.iter_mut().map(ItemEntries::take).collect::<Result<Vec<_>>>()?;
    let create = CreateCharacter {
        name: file.name.clone(),
        owner: owner.to_owned(),
        notes: file.notes.clone(),
        items,
        money: file.money,
        ..CreateCharacter::default()
    };
    let who = &characters::bring_in(ctx, &create)?;
    ctx.change(who, |gear: &mut Gear| gear.items.iter_mut().zip(entries).for_each(|(it, taken)| taken.put_back(it)))?;

    ctx.game().each_module(|module| (module.import)(ctx, who, file))
}

/// Adds the file's adjustments to a new sheet. The game then works out what follows from them.
pub(crate) fn adjust_traits(ctx: &mut Context, who: &Who, file: &CharacterFile) -> Result<()> {
    let mut traits = ctx.part::<Sheet>(who)?.traits.clone();
    for (key, by) in &file.adjustments {
        let by = input::within(Term::value(key), *by, -MAX_ADJUSTMENT..=MAX_ADJUSTMENT)?;
        match traits.get_mut(key) {
            Some(found) => found.own += by,
            None => return Err(unknown_value(key, traits.keys())),
        }
    }
    ctx.change(who, |sheet: &mut Sheet| sheet.traits = traits)
}

/// Where the file's tracks stand at this table, whose settings may give other tracks and other limits. Nobody arrives
/// dying.
pub(crate) fn track_values(
    ctx: &Context,
    who: &Who,
    file: &CharacterFile,
    limit: fn(TrackKey, &Track) -> Option<i32>,
) -> Result<BTreeMap<String, i32>> {
    let mut values = BTreeMap::new();
    for (key, track) in &ctx.part::<Tracks>(who)?.tracks {
        let Some(value) = file.tracks.get(key) else { continue };
        let value = input::within(Term::value(key), *value, AMOUNT)?;
        let most = limit(TrackKey(key), track).unwrap_or(*AMOUNT.end());
        values.insert(key.clone(), value.min(most).max((*key == HEALTH).into()));
    }
    Ok(values)
}
