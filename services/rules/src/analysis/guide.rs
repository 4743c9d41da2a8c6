//! What a table's game offers a seat. It is read from the declarations.

use dreadtable_proto::{
    Result,
    v1::{character_command::Verb, command::Family, pack_entry::Body, *},
    verbs,
};

use crate::{
    common::{conditions, lookup, one_shot, packs},
    engine::{command, context::Table, game_fields, parts::Who},
};

const MAX_HORRORS: usize = 60;

pub(crate) fn get(table: &Table, _: &GetGame) -> Result<GameGuide> {
    let label =
        |key: &str| Choice { key: key.to_owned(), label: table.narrator().label("condition", key), takes_text: false };
    let (sheet, tracks) = blank_sheet(table)?;
    Ok(GameGuide {
        verbs: verbs::all().iter().filter(|verb| is_open(table, verb)).map(|verb| verb.name.clone()).collect(),
        foreign_fields: game_fields::of_other_games(table.game()),
        conditions: conditions::settable(table).into_iter().map(label).collect(),
        sheet: Some(sheet),
        tracks: Some(tracks),
        specialties: (table.game().packs.specialties)(table),
        horrors: if table.caller.is_gm() { horrors(table)? } else { Vec::new() },
    })
}

fn is_open(table: &Table, verb: &verbs::Verb) -> bool {
    let empty = verb.command(&prost_reflect::DynamicMessage::new(verb.data.clone())).ok().and_then(|it| it.family);
    let declared = empty.and_then(|empty| table.game().verb(&empty));
    table.caller.seat.role() != Role::Spectator && declared.is_some_and(|it| it.require_open(table).is_ok())
}

/// Derived values are the game's to work out, so a character is made on a table of its own.
fn blank_sheet(table: &Table) -> Result<(Sheet, Tracks)> {
    let scene = Scene { settings: Some(Settings::clone(&table.settings)), ..Scene::default() };
    let mut stage = Table::for_query(&scene, table.call)?;
    let will = Some(WillTraits { will: 10, ..WillTraits::default() });
    let create = Verb::Create(CreateCharacter { name: "?".into(), fright: will, ..CreateCharacter::default() });
    command::run(&mut stage, &Command { family: Some(Family::Character(CharacterCommand { verb: Some(create) })) })?;
    let who: Who = lookup::find(&stage, "?")?;
    Ok((
        Sheet { character: String::new(), ..Sheet::clone(&*stage.part(&who)?) },
        Tracks { character: String::new(), ..Tracks::clone(&*stage.part(&who)?) },
    ))
}

fn rating(confront: &Confront) -> String {
    match (&confront.fright, confront.horrors.first()) {
        (Some(fright), _) => (fright.monster + fright.modifier).to_string(),
        (_, Some(horror)) if horror.stress > 0 => horror.stress.to_string(),
        (_, Some(horror)) => format!("{}/{}", horror.passed, horror.failed),
        _ => String::new(),
    }
}

fn horrors(table: &Table) -> Result<Vec<ReadyHorror>> {
    let mut horrors =
        table.records.get::<Briefing>(one_shot::BRIEFING)?.map(|it| it.horrors.clone()).unwrap_or_default();
    let foes = packs::list(table, &ListEntries { kind: EntryKind::Foe.into(), ..ListEntries::default() })?;
    for entry in foes.entries.into_iter().take(MAX_HORRORS) {
        if let Some(Body::Foe(Foe { passed, failed, stress, .. })) = entry.body
            && failed + stress > 0
        {
            let horror =
                Horror { entry: format!("{}:{}", entry.pack, entry.id), passed, failed, stress, ..Horror::default() };
            horrors.push(packs::ready_horror(entry.name, horror));
        }
    }
    horrors.extend((table.game().packs.ready_horrors)(table));
    horrors.iter_mut().for_each(|it| it.rating = it.confront.as_ref().map(rating).unwrap_or_default());
    Ok(horrors)
}
