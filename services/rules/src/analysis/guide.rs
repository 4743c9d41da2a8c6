//! What a table's game offers a seat. It is read from the declarations.

use dreadtable_proto::{
    v1::{character_command::Verb, command::Family, pack_entry::Body},
    verbs,
};

use crate::common::{one_shot, prelude::*};
use crate::engine::{command, game_fields};

const MAX_HORRORS: usize = 60;

pub(crate) fn get(ctx: &Context, _: &GetGame) -> Result<GameGuide> {
    let label = |key| labelled(key, ctx.narrator().label("condition", key));
    let (sheet, tracks) = blank_sheet(ctx)?;
    Ok(GameGuide {
        verbs: verbs::all().iter().filter(|verb| is_open(ctx, verb)).map(|verb| verb.name.clone()).collect(),
        foreign_fields: game_fields::of_other_games(ctx.game()),
        conditions: conditions::settable(ctx).into_iter().map(label).collect(),
        sheet: Some(sheet),
        tracks: Some(tracks),
        specialties: (ctx.game().packs.specialties)(ctx),
        horrors: if ctx.caller.is_gm() { horrors(ctx)? } else { Vec::new() },
    })
}

/// Whether this seat can ever send the verb at this table.
fn is_open(ctx: &Context, verb: &verbs::Verb) -> bool {
    let empty = verb.command(&prost_reflect::DynamicMessage::new(verb.data.clone())).ok().and_then(|it| it.family);
    let declared = empty.and_then(|empty| ctx.game().verb(&empty));
    ctx.caller.seat.role() != Role::Spectator && declared.is_some_and(|it| it.require_open(ctx).is_ok())
}

/// Derived values are the game's to work out, so a character is made on a table of its own.
fn blank_sheet(ctx: &Context) -> Result<(Sheet, Tracks)> {
    let scene = Scene { settings: Some(Settings::clone(&ctx.settings)), ..Scene::default() };
    let mut scratch = Context::for_query(&scene, ctx.call)?;

    let will = Some(WillTraits { will: 10, ..WillTraits::default() });
    let create = Verb::Create(CreateCharacter { name: "?".into(), fright: will, ..CreateCharacter::default() });
    command::run(&mut scratch, &Command { family: Some(Family::Character(CharacterCommand { verb: Some(create) })) })?;

    let who = lookup::find(&scratch, "?")?;
    let sheet = Sheet { character: String::new(), ..Sheet::clone(&*scratch.part(&who)?) };
    Ok((sheet, Tracks { character: String::new(), ..Tracks::clone(&*scratch.part(&who)?) }))
}

/// How bad an encounter is, in the figures that it is written with.
fn rating(confront: &Confront) -> String {
    match (&confront.fright, confront.horrors.first()) {
        (Some(fright), _) => (fright.monster + fright.modifier).to_string(),
        (_, Some(horror)) if horror.stress > 0 => horror.stress.to_string(),
        (_, Some(horror)) => format!("{}/{}", horror.passed, horror.failed),
        _ => String::new(),
    }
}

/// Those of the one-shot, then those of the packs' foes, then the game's own.
fn horrors(ctx: &Context) -> Result<Vec<ReadyHorror>> {
    let mut horrors = ctx.records.get::<Briefing>(one_shot::BRIEFING)?.map(|it| it.horrors.clone()).unwrap_or_default();

    let foes = packs::list(ctx, &ListEntries { kind: EntryKind::Foe.into(), ..ListEntries::default() })?;
    for entry in foes.entries.into_iter().take(MAX_HORRORS) {
        if let Some(Body::Foe(Foe { passed, failed, stress, .. })) = entry.body
            && failed + stress > 0
        {
            let id = format!("{}:{}", entry.pack, entry.id);
            let horror = Horror { entry: id, passed, failed, stress, ..Horror::default() };
            horrors.push(packs::ready_horror(entry.name, horror));
        }
    }

    horrors.extend((ctx.game().packs.ready_horrors)(ctx));
    horrors.iter_mut().for_each(|it| it.rating = it.confront.as_ref().map(rating).unwrap_or_default());
    Ok(horrors)
}
