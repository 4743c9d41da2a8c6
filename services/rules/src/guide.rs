//! What a table's game offers a seat. Most of it is found by trying, so that it cannot drift from the rules.

use dreadtable_proto::{
    Result, json,
    v1::{character_command::Verb, command::Family, pack_entry::Body, *},
    verbs,
};

use crate::{
    conditions, content, foreign,
    table::{Table, Who},
};

const MAX_HORRORS: usize = 60;

pub(crate) fn get(table: &Table) -> Result<GameGuide> {
    let label =
        |key: &str| Choice { key: key.to_owned(), label: table.narrator().label("condition", key), takes_text: false };
    let (sheet, tracks) = blank_sheet(table)?;
    Ok(GameGuide {
        verbs: verbs::all().iter().filter(|verb| is_open(table, verb)).map(|verb| verb.name.clone()).collect(),
        foreign_fields: foreign::fields(table.game()),
        conditions: conditions::settable(table).into_iter().map(label).collect(),
        sheet: Some(sheet),
        tracks: Some(tracks),
        specialties: table.game().specialties(table),
        horrors: if table.is_gm() { horrors(table)? } else { Vec::new() },
    })
}

/// The game, its extensions and the role are checked before the fields, so an empty command shows whether they are in the way.
fn is_open(table: &Table, verb: &verbs::Verb) -> bool {
    let empty = serde_json::json!({ verb.family.name(): { verb.field.name(): {} } });
    let tried = json::read(&empty).and_then(|command| crate::carry_out(&mut table.rehearsal()?, &command));
    let is_barred =
        |reason: &str| matches!(reason, "NOT_IN_THIS_GAME" | "GM_ONLY" | "EXTENSION_OFF" | "NOT_IN_THIS_EDITION");
    table.seat.role() != Role::Spectator && !tried.is_err_and(|refusal| is_barred(&refusal.reason))
}

fn blank_sheet(table: &Table) -> Result<(Sheet, Tracks)> {
    let scene = Scene { settings: Some(Settings::clone(&table.settings)), ..Scene::default() };
    let mut stage = Table::to_look_at(&scene, table.records.origin, table.records.budget)?;
    let will = Some(WillTraits { will: 10, ..WillTraits::default() });
    let create = Verb::Create(CreateCharacter { name: "?".into(), fright: will, ..CreateCharacter::default() });
    crate::carry_out(
        &mut stage,
        &Command { family: Some(Family::Character(CharacterCommand { verb: Some(create) })) },
    )?;
    let who: Who = stage.find("?")?;
    Ok((
        Sheet { character: String::new(), ..Sheet::clone(&*stage.part(&who)?) },
        Tracks { character: String::new(), ..Tracks::clone(&*stage.part(&who)?) },
    ))
}

pub(crate) fn ready(label: String, horror: Horror) -> ReadyHorror {
    ReadyHorror {
        label,
        confront: Some(Confront { horrors: vec![horror], ..Confront::default() }),
        rating: String::new(),
    }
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
        table.records.get::<Briefing>(content::BRIEFING)?.map(|it| it.horrors.clone()).unwrap_or_default();
    let foes = content::list(table, &ListEntries { kind: EntryKind::Foe.into(), ..ListEntries::default() })?;
    for entry in foes.entries.into_iter().take(MAX_HORRORS) {
        if let Some(Body::Foe(Foe { passed, failed, stress, .. })) = entry.body
            && failed + stress > 0
        {
            let horror =
                Horror { entry: format!("{}:{}", entry.pack, entry.id), passed, failed, stress, ..Horror::default() };
            horrors.push(ready(entry.name, horror));
        }
    }
    horrors.extend(table.game().horrors(table));
    horrors.iter_mut().for_each(|it| it.rating = it.confront.as_ref().map(rating).unwrap_or_default());
    Ok(horrors)
}
