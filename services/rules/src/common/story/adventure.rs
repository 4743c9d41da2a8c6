//! Setting a table up for an adventure. Its pack becomes the table's own, so that the GM can rework it.

use dreadtable_proto::{
    records::CHARACTER,
    v1::{character_command, combat_command, command::Family, gm_command},
};

use super::{pictures, scenes};
use crate::common::{
    files::FileKind,
    packs::{
        PackFault,
        own::{self, OwnPack},
        read::{self, Contents, Source},
    },
    prelude::*,
    transfer,
};
use crate::engine::{command, context::Call, settings, verbs::InFamily};

pub(super) const STORY: &str = "story";
const BRIEFING: &str = "briefing";

pub(super) fn begin(ctx: &mut Context, begin: &BeginAdventure) -> Result<()> {
    input::not_both(("text", !begin.text.is_empty()), ("file", !begin.file.is_empty()))?;
    let file = if begin.file.is_empty() { begin.text.as_bytes() } else { &begin.file };
    if file.is_empty() {
        refuse!(InvalidArgument, "MISSING_FIELD.give-value-field", field = Words::field("file"));
    }
    if let Some(other) = FileKind::of(file).filter(|kind| *kind != FileKind::Pack) {
        return Err(other.misplaced());
    }

    set_up(ctx, &text::decode(file)?)?;
    open_first_scene(ctx)
}

pub(super) fn open_one_shot(ctx: &mut Context, open: &OpenOneShot) -> Result<()> {
    let source = ctx.game().one_shot;
    if source.is_empty() {
        return Err(ctx.game().lacks(Phrase("one-shot")));
    }
    set_up(ctx, source)?;
    write_briefing(ctx)?;
    if open.begin { open_first_scene(ctx) } else { Ok(()) }
}

/// Programs that were written before there were scenes read the GM's notes from this record.
fn write_briefing(ctx: &mut Context) -> Result<()> {
    let scenes = scenes::all(ctx)?;
    let truth = Story { title: ctx.narrator().phrase("the-truth"), text: own::read(ctx)?.pack.text };
    let notes = scenes.iter().map(|scene| Story { title: scene.name.clone(), text: scene.notes.clone() });
    let briefing = Briefing { parts: [truth].into_iter().chain(notes).collect(), horrors: horrors_of(&scenes) };
    ctx.records.put(BRIEFING, briefing, Audience::gm());
    Ok(())
}

/// The encounters of all scenes. A one-shot that release 0.1.0 opened has none, and keeps its own in its briefing.
pub(crate) fn horrors(ctx: &Context) -> Result<Vec<ReadyHorror>> {
    let scenes = scenes::all(ctx)?;
    let briefing = ctx.records.get::<Briefing>(BRIEFING)?.filter(|_| scenes.is_empty());
    Ok(briefing.map_or_else(|| horrors_of(&scenes), |it| it.horrors.clone()))
}

fn horrors_of(scenes: &[AdventureScene]) -> Vec<ReadyHorror> {
    let all = scenes.iter().flat_map(|scene| scene.horrors.clone());
    all.map(|SceneHorror { label, confront }| ReadyHorror { label, confront, rating: String::new() }).collect()
}

fn set_up(ctx: &mut Context, source: &str) -> Result<()> {
    if !ctx.records.ids(CHARACTER).is_empty() || own::exists(ctx) {
        refuse!(FailedPrecondition, "TABLE_IN_USE");
    }
    let language = settings::language(&ctx.settings);
    let contents = read::pack(source, language, Source::Own(ctx.call.games)).map_err(packs::bad_pack)?;
    take_game(ctx, &contents.pack)?;

    let warnings = contents.warnings.clone();
    lay_out(ctx, contents).map_err(|fault| packs::bad_pack(vec![fault]))?;
    packs::tell_warnings(ctx, &warnings)
}

/// Begins a sound pack on a table of its own, to find the faults that only show then.
pub(crate) fn rehearse(source: &str, language: &'static str, call: Call) -> Result<(), PackFault> {
    let contents = read::pack(source, language, Source::Own(call.games)).map_err(|mut faults| faults.remove(0))?;
    let settings = Settings { game: contents.pack.game, language_tag: language.to_owned(), ..Settings::default() };
    let scene = Scene { settings: Some(settings), ..Scene::default() };

    let mut ctx = Context::for_query(&scene, call).map_err(|refusal| PackFault::new(1, refusal.words()))?;
    ctx.records.put(settings::ID, Settings::clone(&ctx.settings), Audience::everyone());
    lay_out(&mut ctx, contents)
}

/// A table that holds nothing of its game yet takes the adventure's.
fn take_game(ctx: &mut Context, pack: &Pack) -> Result<()> {
    if pack.game() == ctx.settings.game() {
        return Ok(());
    }
    let of_a_blank_table = ["table", "settings", "clock", "pause", "seat", "seeds"];
    let is_prepared = |id: &String| !of_a_blank_table.contains(&id.split('/').next().unwrap_or_default());
    if ctx.records.given().keys().any(is_prepared) {
        return Err(packs::wrong_game(pack));
    }

    let Settings { language, language_tag, physical_dice, .. } = Settings::clone(&ctx.settings);
    let language = if language_tag.is_empty() { language } else { 0 };
    let kept = Settings { game: pack.game, language, language_tag, physical_dice, ..Settings::default() };
    let new = settings::from_defaults(ctx.call.games, &kept)?;
    ctx.use_settings(new.clone());
    ctx.records.put(settings::ID, new, Audience::everyone());
    Ok(())
}

/// Plays an adventure in through the verbs that a GM would send. A refusal becomes a fault at its line of the file.
fn lay_out(ctx: &mut Context, contents: Contents) -> Result<(), PackFault> {
    let Contents { pack, entries, preparation, document, .. } = contents;
    let at =
        |path: &str, done: Result<()>| done.map_err(|refusal| PackFault::new(document.line(path), refusal.words()));
    let adventure = preparation.adventure.clone();
    let first_map = entries.iter().find_map(|entry| packs::as_scene(entry)).and_then(|scene| scene.map.clone());

    at("opening", tell_opening(ctx, &pack.name, &adventure.opening))?;
    for settings in adventure.settings.iter().cloned() {
        at("settings", send(ctx, gm_command::Verb::Configure(settings).wrap()))?;
    }
    at("", preparation.bring(ctx, |ctx, adventure| own::write(ctx, OwnPack { pack, entries, adventure })))?;

    for (index, it) in adventure.characters.into_iter().enumerate() {
        at(&format!("characters[{index}]"), send(ctx, character_command::Verb::Create(it).wrap()))?;
    }
    for (index, file) in adventure.exported.iter().enumerate() {
        at(&format!("exported[{index}]"), transfer::restore(ctx, file, ""))?;
    }
    for (index, it) in adventure.waiting.into_iter().enumerate() {
        at(&format!("waiting[{index}]"), send(ctx, character_command::Verb::AddFoes(it).wrap()))?;
    }
    for (index, it) in adventure.afflictions.into_iter().enumerate() {
        at(&format!("afflictions[{index}]"), send(ctx, combat_command::Verb::SetCondition(it).wrap()))?;
    }
    for (name, picture) in adventure.portraits {
        let given = lookup::find(ctx, &name).and_then(|who| pictures::give_portrait(ctx, &who, picture));
        at("portraits", given.map(drop))?;
    }
    first_map.map_or(Ok(()), |map| at("scenes[0].map", send(ctx, combat_command::Verb::SetMap(map).wrap())))
}

fn send(ctx: &mut Context, family: Family) -> Result<()> {
    command::run(ctx, &Command { family: Some(family) })
}

fn tell_opening(ctx: &mut Context, title: &str, opening: &str) -> Result<()> {
    ctx.records.put(STORY, Story { title: title.to_owned(), text: opening.to_owned() }, Audience::everyone());
    ctx.tell(Report::public("story-opened").word("title", title).fill("text", opening))
}

fn open_first_scene(ctx: &mut Context) -> Result<()> {
    let first = own::read(ctx)?.entries.into_iter().find(|entry| entry.kind() == EntryKind::Scene);
    first.map_or(Ok(()), |entry| scenes::open(ctx, &OpenScene { scene: packs::key(&entry) }))
}
