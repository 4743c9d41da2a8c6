//! Saving a GM's preparation as a pack that any table can begin.

use std::collections::{BTreeMap, BTreeSet};

use dreadtable_proto::{records::TABLE, text::MAX_FILE_BYTES, v1::pack_entry::Body};

use super::{clocks, notes, pictures};
use crate::common::{
    packs::{
        borrowed,
        own::{self, OwnPack},
        read::{self, Source},
        write,
    },
    prelude::*,
    transfer,
};
use crate::engine::settings;

pub(crate) fn export(ctx: &Context, asked: &ExportAdventure) -> Result<AdventureFile> {
    ctx.caller.require_gm()?;
    let OwnPack { pack, mut entries, adventure } = own::read(ctx)?;
    let pack = header(ctx, pack, asked)?;
    let mut adventure = Adventure {
        settings: Some(shared_settings(ctx)),
        handouts: notes::of_the_gm(ctx)?.iter().map(|it| Note::clone(it)).collect(),
        clocks: clocks::all(ctx)?.iter().map(|it| Countdown { waiting: false, ..Countdown::clone(it) }).collect(),
        ..adventure
    };
    if !asked.opening.trim().is_empty() {
        adventure.opening = text::prose("opening", &asked.opening)?;
    }
    if asked.with_characters {
        take_characters(ctx, &mut adventure)?;
    }

    let renamed = borrowed::add(ctx, &mut entries, &adventure)?;
    drop_lost_links(&mut entries, &adventure);
    add_pictures(ctx, &mut entries, &mut adventure)?;
    let text = write::pack(&pack, &entries, &adventure, &renamed)?;
    if text.len() > MAX_FILE_BYTES {
        refuse!(ResourceExhausted, "FILE_TOO_LARGE", limit = MAX_FILE_BYTES >> 20);
    }

    // A file that is found to be unusable only on the evening of play is worse than none.
    if let Err(faults) = read::pack(&text, settings::language(&ctx.settings), Source::Own(ctx.call.games)) {
        let cause = faults.into_iter().next().map(|fault| fault.words).unwrap_or(Words::Plain(String::new()));
        refuse!(FailedPrecondition, "ADVENTURE_INCOMPLETE", cause = cause);
    }
    Ok(AdventureFile { file_name: format!("{}.toml", pack.id), text })
}

fn header(ctx: &Context, own: Pack, asked: &ExportAdventure) -> Result<Pack> {
    let table = ctx.records.get::<Table>(TABLE)?.map(|table| table.name.clone());
    let title = ctx.records.get::<Story>(super::adventure::STORY)?.map(|story| story.title.clone());
    let name = match asked.name.trim() {
        "" => title.or(table).unwrap_or_else(|| own.name.clone()),
        name => text::name("name", name)?,
    };
    let id = Some(text::id_of(&name)).filter(|id| !id.is_empty()).unwrap_or_else(|| "adventure".to_owned());
    Ok(Pack { id, name, game: ctx.settings.game, loaded: 0, ..own })
}

/// Leaves out what each group chooses for itself.
fn shared_settings(ctx: &Context) -> Settings {
    Settings {
        game: 0,
        language: 0,
        language_tag: String::new(),
        physical_dice: None,
        ..Settings::clone(&ctx.settings)
    }
}

/// The living player characters, and the hidden foes that come from an entry.
fn take_characters(ctx: &Context, adventure: &mut Adventure) -> Result<()> {
    let Adventure { characters, exported, portraits, waiting, afflictions, .. } = adventure;
    characters.clear();
    exported.clear();
    portraits.clear();
    waiting.clear();
    afflictions.clear();

    for who in ctx.people()? {
        let entry = ctx.part::<Sheet>(&who)?.entry.clone();
        if ctx.is_dead(&who)? {
            continue;
        } else if !who.npc {
            exported.push(transfer::export(ctx, &ExportCharacter { character: who.id.clone() })?);
            portraits.extend((!who.portrait.is_empty()).then(|| (who.name.clone(), who.portrait.clone())));
        } else if who.hidden && packs::key_of(ctx, EntryKind::Foe, &entry).is_ok() {
            waiting.push(AddFoes {
                entry,
                name: who.name.clone(),
                hidden: true,
                side: who.side.clone(),
                ..AddFoes::default()
            });
        }
    }
    Ok(())
}

/// A scene may still name a handout or a clock that the GM has removed.
fn drop_lost_links(entries: &mut [PackEntry], adventure: &Adventure) {
    for entry in entries {
        if let Some(Body::Scene(scene)) = &mut entry.body {
            scene.handouts.retain(|id| adventure.handouts.iter().any(|it| it.id == *id));
            scene.clocks.retain(|id| adventure.clocks.iter().any(|it| it.id == *id));
        }
    }
}

/// Each picture is named by its id.
fn add_pictures(ctx: &Context, entries: &mut [PackEntry], adventure: &mut Adventure) -> Result<()> {
    let of_handouts = adventure.handouts.iter_mut().map(|it| &mut it.picture);
    let named =
        entries.iter_mut().filter_map(packs::picture_of).chain(of_handouts).chain(adventure.portraits.values_mut());

    let mut ids = BTreeSet::new();
    for id in named {
        // A foe that a removed pack has left at the table has lost its portrait.
        if pictures::exists(ctx, id) { _ = ids.insert(id.clone()) } else { id.clear() }
    }
    let files = pictures::files(ctx, ids.iter())?;
    adventure.pictures = BTreeMap::from_iter(ids.into_iter().zip(files.iter().map(|file| file.data.clone())));
    Ok(())
}
