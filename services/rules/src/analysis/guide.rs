//! What a table's game offers a seat. It is read from the declarations.

use std::collections::BTreeMap;

use dreadtable_proto::{
    v1::{character_command::Verb, command::Family, pack_entry::Body},
    verbs,
};

use crate::common::{horrors, orders, prelude::*, story};
use crate::engine::{command, game_fields};

const MAX_HORRORS: usize = 60;
const MAX_SPECIALTIES: usize = 200;
/// More than any game takes for a trait or a track.
const TOO_MUCH: i32 = 1_000_000;

/// The fields that no game takes from a player.
const GM_FIELDS: [&str; 10] = [
    "CreateCharacter.hidden",
    "CreateCharacter.npc",
    "CreateCharacter.owner",
    "CreateCharacter.side",
    "ImportCharacter.owner",
    "RollCheck.group",
    "UpdateCharacter.hidden",
    "UpdateCharacter.owner",
    "UpdateCharacter.side",
    "rules",
];

pub(crate) fn get(ctx: &Context, _: &GetGame) -> Result<GameGuide> {
    let narrator = ctx.narrator();
    let difficulty = |&(key, value): &(&str, i32)| NamedDifficulty {
        key: key.to_owned(),
        label: narrator.label("difficulty", key),
        value,
    };
    let (sheet, tracks, values) = blank_sheet(ctx)?;
    Ok(GameGuide {
        verbs: verbs::all().iter().filter(|verb| is_open(ctx, verb)).map(|verb| verb.name.clone()).collect(),
        foreign_fields: game_fields::of_other_games(ctx.game()),
        unusable: unusable(ctx),
        explanations: (ctx.game().explanations)(ctx)?,
        conditions: conditions::settable(ctx)?.into_iter().map(|it| explained(ctx, it)).collect::<Result<_>>()?,
        sheet: Some(sheet),
        tracks: Some(tracks),
        values,
        specialties: specialties(ctx)?,
        difficulties: ctx.game().difficulties.iter().map(difficulty).collect(),
        prompts: orders::list(ctx),
        scene_tags: if ctx.caller.is_gm() { rules::scene::tested_tags(ctx)? } else { Vec::new() },
        horrors: if ctx.caller.is_gm() { horrors(ctx)? } else { Vec::new() },
    })
}

fn unusable(ctx: &Context) -> Vec<String> {
    let mut all = (ctx.game().unusable)(ctx);
    if !ctx.caller.is_gm() {
        all.extend(GM_FIELDS);
    }
    all.into_iter().map(str::to_owned).collect()
}

fn explained(ctx: &Context, condition: Choice) -> Result<Choice> {
    Ok(Choice { about: rules::words::of_condition(ctx, ConditionKey(&condition.key))?, ..condition })
}

/// The game's own, and then those of the table's packs.
fn specialties(ctx: &Context) -> Result<Vec<Choice>> {
    let narrator = ctx.narrator();
    let own = |key: &&str| Choice {
        about: narrator.label("about-specialty", key),
        ..labelled(key, narrator.label("specialty", key))
    };
    let mut all: Vec<_> = ctx.game().specialties.iter().map(own).collect();
    for entry in packs::Index::of(ctx)?.entries(&[EntryKind::Specialty]).take(MAX_SPECIALTIES) {
        all.push(Choice { about: packs::about(ctx, entry)?, ..labelled(&entry.id, &entry.name) });
    }
    Ok(all)
}

/// Whether this seat can ever send the verb at this table.
fn is_open(ctx: &Context, verb: &verbs::Verb) -> bool {
    let empty = verb.command_of(Vec::new()).ok().and_then(|it| it.family);
    let declared = empty.and_then(|empty| ctx.game().verb(&empty));
    ctx.caller.seat.role() != Role::Spectator && declared.is_some_and(|it| it.require_open(ctx).is_ok())
}

/// Derived values are the game's to work out, so a character is made on a table of its own.
fn blank_sheet(ctx: &Context) -> Result<(Sheet, Tracks, BTreeMap<String, ValueGuide>)> {
    let scene = Scene { settings: Some(Settings::clone(&ctx.settings)), ..Scene::default() };
    let mut scratch = Context::for_query(&scene, ctx.call)?;

    let will = Some(WillTraits { will: 10, ..WillTraits::default() });
    let create = Verb::Create(CreateCharacter { name: "?".into(), fright: will, ..CreateCharacter::default() });
    command::run(&mut scratch, &Command { family: Some(Family::Character(CharacterCommand { verb: Some(create) })) })?;

    let who = lookup::find(&scratch, "?")?;
    let sheet = Sheet { character: String::new(), ..Sheet::clone(&*scratch.part(&who)?) };
    let tracks = Tracks { character: String::new(), ..Tracks::clone(&*scratch.part(&who)?) };

    let mut values = BTreeMap::new();
    for key in sheet.traits.keys().chain(tracks.tracks.keys()) {
        let (min, max) = ctx.caller.is_gm().then(|| range_of(&mut scratch, &who, key)).flatten().unzip();
        let own_maximum = tracks.tracks.get(key).and_then(|track| track.max);
        let about = ctx.narrator().try_label("about-value", key).unwrap_or_default();
        values.insert(key.clone(), ValueGuide { about, min, max: max.filter(|_| max != own_maximum) });
    }
    Ok((sheet, tracks, values))
}

/// What `gm.set` takes for a value. The game's own refusal says so, and there is no second list to keep in step.
fn range_of(scratch: &mut Context, who: &Who, key: &str) -> Option<(i32, i32)> {
    let set = SetValues { values: [(key.to_owned(), TOO_MUCH)].into(), ..SetValues::default() };
    let refusal = (scratch.game().sheets.set_values)(scratch, who, &set).err()?;
    let bound = |name: &str| refusal.metadata.get(name)?.parse().ok();
    bound("min").zip(bound("max"))
}

/// How bad an encounter is, in the figures that it is written with.
fn rating(confront: &Confront) -> String {
    match (&confront.fright, confront.horrors.first()) {
        (Some(fright), _) => (fright.monster + fright.modifier).to_string(),
        (_, Some(horror)) => horrors::rating(horror),
        _ => String::new(),
    }
}

/// Those of the scenes, then those of the packs' foes, then the game's own.
fn horrors(ctx: &Context) -> Result<Vec<ReadyHorror>> {
    let mut horrors = story::adventure::horrors(ctx)?;

    let foes = packs::list(ctx, &ListEntries { kind: EntryKind::Foe.into(), ..ListEntries::default() })?;
    for entry in foes.entries.into_iter().take(MAX_HORRORS) {
        if let Some(Body::Foe(Foe { passed, failed, stress, dread, .. })) = entry.body
            && (failed + stress > 0 || dread)
        {
            let id = format!("{}:{}", entry.pack, entry.id);
            let horror = Horror { entry: id, passed, failed, stress, dread, ..Horror::default() };
            horrors.push(packs::ready_horror(entry.name, horror));
        }
    }

    horrors.extend((ctx.game().packs.ready_horrors)(ctx));
    horrors.iter_mut().for_each(|it| it.rating = it.confront.as_ref().map(rating).unwrap_or_default());
    Ok(horrors)
}
