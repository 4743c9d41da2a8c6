//! Making and changing the entries of the table's own pack.

use dreadtable_proto::{json::Faults, v1::pack_entry::Body};

use super::{
    Checker, ITEMS, borrowed,
    browse::is_for_players,
    entries::name_of,
    loading::NOTICE,
    meant,
    own::{self, OwnPack},
    read::{MAX_CONDITIONS, MAX_ENTRIES},
    require_entry,
};
use crate::common::{
    prelude::*,
    story::{clocks, notes, pictures, scenes},
};
use crate::engine::settings;

const MAX_ENTRY_BYTES: usize = 256 << 10;

/// The kinds among which an id must be unique.
fn kinds_like(kind: EntryKind) -> Vec<EntryKind> {
    if ITEMS.contains(&kind) { ITEMS.to_vec() } else { vec![kind] }
}

fn entry_of(id: &str, draft: Option<&EntryDraft>) -> Result<PackEntry> {
    let EntryDraft { foe, item, condition, table, scene } = draft.cloned().unwrap_or_default();
    let kind_of = |item: &Item| match (&item.weapon, &item.armour) {
        (Some(_), _) => EntryKind::Weapon,
        (_, Some(_)) => EntryKind::Armour,
        _ => EntryKind::Item,
    };
    let given = [
        foe.map(|it| (EntryKind::Foe, Body::Foe(it))),
        item.map(|it| (kind_of(&it), Body::Item(it))),
        condition.map(|it| (EntryKind::Condition, Body::Condition(it))),
        table.map(|it| (EntryKind::Table, Body::Table(it))),
        scene.map(|it| (EntryKind::Scene, Body::Scene(it))),
    ];
    let Ok([(kind, body)]) = <[_; 1]>::try_from(given.into_iter().flatten().collect::<Vec<_>>()) else {
        refuse!(InvalidArgument, "MISSING_FIELD.give-one-entry");
    };
    input::at_most(Phrase("bytes-in-an-entry"), body.encoded_len(), MAX_ENTRY_BYTES)?;

    let source = if id.trim().is_empty() { name_of(&body) } else { id };
    let id = text::id_of(source).chars().take(100).collect();
    Ok(PackEntry { pack: own::ID.to_owned(), id, kind: kind.into(), body: Some(body), ..PackEntry::default() })
}

/// Tidies an entry, and finds all of its faults. It may name itself, as a foe does that summons its own kind.
fn faults_of(ctx: &Context, entry: &mut PackEntry) -> Result<Faults> {
    let mut faults = Faults::default();
    let Some(body) = &mut entry.body else { return Ok(faults) };
    let mut checker = Checker::at_table(ctx, &mut faults)?;
    checker.entry_id.clone_from(&entry.id);
    if let Body::Condition(it) = body {
        checker.conditions.push((entry.id.clone(), it.name.clone()));
    }

    checker.body(body, "");
    match body {
        Body::Scene(scene) => checker.scene_links(scene, "", &handouts_and_clocks(ctx)?),
        Body::Item(item) if !item.entry.is_empty() => checker.fault("entry", Phrase("entries-are-not-copied")),
        _ => {}
    }
    entry.name = name_of(body).to_owned();
    if entry.id.is_empty() && !entry.name.is_empty() {
        checker.faults.add("name", refusal!(InvalidArgument, "BAD_VALUE.needs-id-letter", name = entry.name));
    }

    for (path, kinds, name) in std::mem::take(&mut checker.references) {
        if meant(vec![entry], kinds, &name).is_empty() {
            faults.note(&path, require_entry(ctx, kinds, &name));
        }
    }
    if super::picture_of(entry).is_some_and(|id| !id.is_empty() && !pictures::exists(ctx, id)) {
        faults.add("picture", refusal!(NotFound, "UNKNOWN_PICTURE"));
    }
    Ok(faults)
}

fn handouts_and_clocks(ctx: &Context) -> Result<Adventure> {
    Ok(Adventure {
        handouts: notes::of_the_gm(ctx)?.iter().map(|it| Note::clone(it)).collect(),
        clocks: clocks::all(ctx)?.iter().map(|it| Countdown::clone(it)).collect(),
        ..Adventure::default()
    })
}

pub(crate) fn check(ctx: &Context, asked: &CheckEntry) -> Result<EntryVerdict> {
    ctx.caller.require_gm()?;
    let mut entry = entry_of(&asked.id, asked.draft.as_deref())?;
    let Faults(faults) = faults_of(ctx, &mut entry)?;

    let rules = match &entry.body {
        Some(Body::Foe(Foe { rules, .. }) | Body::Item(Item { rules, .. })) => &rules[..],
        Some(Body::Condition(it)) => &it.rules,
        _ => &[],
    };
    let in_words = |(index, rule)| match faults.iter().any(|(path, _)| path.starts_with(&format!("rules[{index}]"))) {
        true => Ok(String::new()),
        false => rules::words::of_rule(ctx, rule),
    };
    let rules = rules.iter().enumerate().take(super::checker::MAX_RULES).map(in_words).collect::<Result<_>>()?;

    let (summary, about) = match entry.body.as_ref().filter(|_| faults.is_empty()) {
        Some(Body::Condition(it)) => (String::new(), rules::words::of_condition_entry(ctx, it)?),
        Some(body) => ((ctx.game().packs.summary)(ctx, body), rules::words::of_entry(ctx, &entry)?),
        None => Default::default(),
    };
    let language = settings::language(&ctx.settings);
    let fault =
        |(field, refusal)| EntryFault { field, text: ctx.game().localize(refusal, language).localized_message() };
    Ok(EntryVerdict { summary, rules, about, faults: faults.into_iter().map(fault).collect() })
}

pub(crate) fn save(ctx: &mut Context, save: &SaveEntry) -> Result<()> {
    let mut own = own::read(ctx)?;
    let mut entry = entry_of(&save.id, save.draft.as_deref())?;
    if !save.file.is_empty() {
        let Some(picture) = super::picture_of(&mut entry) else {
            refuse!(InvalidArgument, "CONFLICTING_FIELDS.entry-takes-no-picture");
        };
        *picture = pictures::upload(ctx, &save.file)?;
    }
    if let Some((_, fault)) = faults_of(ctx, &mut entry)?.0.into_iter().next() {
        return Err(fault);
    }

    place(&mut own.entries, &entry, save)?;
    let mut followed = write(ctx, own, &entry)?;
    followed.extend(super::picture_of(&mut entry).cloned());
    if let Some(scene) = super::as_scene(&entry) {
        scenes::follow_edit(ctx, &super::key(&entry), scene)?;
    }
    pictures::follow(ctx, followed)?;
    tell(ctx, "entry-saved", &entry)
}

/// Puts an entry among the others, in place of the one that has its id.
fn place(entries: &mut Vec<PackEntry>, entry: &PackEntry, save: &SaveEntry) -> Result<()> {
    let kinds = kinds_like(entry.kind());
    let old = entries.iter().position(|it| kinds.contains(&it.kind()) && text::same_key(&it.id, &entry.id));
    if old.is_some() && save.id.trim().is_empty() {
        return Err(refusal!(AlreadyExists, "NAME_TAKEN.entry", name = entry.name).with("field", "name"));
    }
    let listing = old.and_then(|index| entries.remove(index).listing);

    let of_its_kind = entries.iter().enumerate().filter(|(_, it)| kinds.contains(&it.kind())).map(|(index, _)| index);
    let index = match input::within("position", save.position, 0..=MAX_ENTRIES as i32)? {
        0 => old,
        position => of_its_kind.clone().nth(position as usize - 1),
    };
    entries.insert(index.unwrap_or(entries.len()), PackEntry { listing, ..entry.clone() });

    let conditions = entries.iter().filter(|it| it.kind() == EntryKind::Condition).count();
    input::at_most(Phrase("conditions-of-packs"), conditions, MAX_CONDITIONS)?;
    input::at_most(Phrase("entries-in-a-pack"), entries.len(), MAX_ENTRIES)
}

pub(crate) fn remove(ctx: &mut Context, remove: &RemoveEntry) -> Result<()> {
    let kinds = kinds_like(input::known("kind", remove.kind)?);
    let name = input::required("entry", &remove.entry)?;
    let OwnPack { pack, mut entries, adventure } = own::read(ctx)?;
    let Some(entry) = meant(entries.iter().collect(), &kinds, name).pop().cloned() else {
        return Err(refusal!(NotFound, "UNKNOWN_ENTRY", name = name).suggest(name, entries.iter().map(|it| &it.name)));
    };
    entries.retain(|it| *it != entry);

    let start = Adventure { clocks: handouts_and_clocks(ctx)?.clocks, ..adventure.clone() };
    if let Some(user) = borrowed::first_to_name(ctx, &entry, &entries, &start)? {
        refuse!(FailedPrecondition, "ENTRY_IN_USE", name = entry.name, user = user);
    }
    let old_pictures = write(ctx, OwnPack { pack, entries, adventure }, &entry)?;
    pictures::follow(ctx, old_pictures)?;
    tell(ctx, "entry-removed", &entry)
}

/// The players get no notice of a change to an entry that they cannot look up.
fn write(ctx: &mut Context, own: OwnPack, changed: &PackEntry) -> Result<Vec<String>> {
    let record = [NOTICE, own::ID].concat();
    let notice = ctx.records.get::<PackNotice>(&record)?.filter(|_| !is_for_players(changed.kind()));
    let old_pictures = own::write(ctx, own)?;
    notice.iter().for_each(|notice| ctx.records.put(&record, **notice, Audience::everyone()));
    Ok(old_pictures)
}

fn tell(ctx: &mut Context, kind: &str, entry: &PackEntry) -> Result<()> {
    ctx.tell(Report::only(kind, None, Audience::gm()).word("entry", super::key(entry)).word("name", &entry.name))
}
