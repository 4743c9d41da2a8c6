//! Taking a character to another table. A file is checked like anything else that a user sends.

use std::collections::BTreeMap;

use dreadtable_proto::{json, limits};

use super::career::{self, MAX_TEMPLATES};
use super::{awards::MAX_POINTS, sheet::MAX_TRAITS};
use crate::common::{authorship, packs::Checker, traits::unknown_value};
use crate::games::phase_six::{magic::book, pantheon::rites, prelude::*};

const FORMAT: u32 = 1;
const MAX_ENTRY: usize = 300;
const MAX_ACQUIRED: usize = 100;

pub(crate) fn export(ctx: &Context, export: &ExportCharacter) -> Result<CharacterFile> {
    let who = lookup::find_own(ctx, &export.character)?;
    let sheet = ctx.part::<Sheet>(&who)?;
    let gear = ctx.part::<Gear>(&who)?;
    let tracks = ctx.part::<Tracks>(&who)?;

    let tracks = tracks.tracks.iter().filter(|(key, _)| **key != ACTIONS_LEFT);

    Ok(CharacterFile {
        format: FORMAT,
        name: who.name.clone(),
        notes: sheet.notes.clone(),
        adjustments: adjustments(ctx, &sheet),
        tracks: tracks.map(|(key, track)| (key.clone(), track.value)).collect(),
        knowledge: own_knowledge(&sheet),
        quirks: sheet.quirks.clone(),
        items: gear.items.iter().cloned().map(packed_up).collect(),
        money: gear.money,
        career: Some(Career { character: String::new(), ..Career::clone(&*ctx.part(&who)?) }),
        spells: ctx.part::<Spellbook>(&who)?.spells.clone(),
        grace: ctx.part::<Faith>(&who)?.grace,
        fright: ctx.part::<Nerve>(&who)?.traits.clone(),
        acquired: ctx.part::<Nerve>(&who)?.acquired.clone(),
    })
}

/// How far the own part of each trait is from a human's, which differs between the editions.
fn adjustments(ctx: &Context, sheet: &Sheet) -> BTreeMap<String, i32> {
    let adjustment = |(key, start): (&String, &Trait)| Some((key.clone(), sheet.traits.get(key)?.own - start.own));
    sheet::human(ctx).iter().filter_map(adjustment).filter(|(_, by)| *by != 0).collect()
}

/// What templates and quirks grant comes back with them.
fn own_knowledge(sheet: &Sheet) -> Vec<Knowledge> {
    let is_own = |it: &&Trait| it.kind() == TraitKind::Knowledge && (!it.granted || it.own != 0);
    let knowledge = |it: &Trait| Knowledge { name: it.label.clone(), skill: it.skill.clone(), value: it.own };
    sheet.traits.values().filter(is_own).map(knowledge).collect()
}

/// A weapon arrives neither stuck nor dropped.
fn packed_up(mut item: Item) -> Item {
    item.weapon.iter_mut().for_each(|weapon| (weapon.stuck, weapon.dropped) = (false, false));
    Item { id: String::new(), ..item }
}

/// Takes the entry out of a whole copy, since the next table may lack it. What has no name is taken from its entry.
fn take_entry(entry: &mut String, name: &str) -> Result<Option<String>> {
    (!name.is_empty()).then(|| text::line("entry", &std::mem::take(entry), MAX_ENTRY)).transpose()
}

fn put_entry_back(entry: &mut String, taken: Option<String>) {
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

fn parse_file(import: &ImportCharacter) -> Result<CharacterFile> {
    input::not_both(("text", !import.text.is_empty()), ("file", !import.file.is_empty()))?;
    let text = text::decode(if import.file.is_empty() { import.text.as_bytes() } else { &import.file })?;
    if limits::json_values(&text) > limits::MAX_JSON_VALUES {
        return Err(limits::too_many_values(Phrase("the-imported-file")));
    }

    let file: serde_json::Value = serde_json::from_str(input::required("file", &text)?)
        .map_err(|cause| refusal!(InvalidArgument, "BAD_FILE.file-no-json", cause = cause))?;
    match file["format"].as_u64() {
        Some(format) if format == u64::from(FORMAT) => json::read(&file),
        Some(2..) => refuse!(FailedPrecondition, "FORMAT_TOO_NEW"),
        _ => refuse!(InvalidArgument, "BAD_FILE.file-not-what"),
    }
}

pub(crate) fn import(ctx: &mut Context, import: &ImportCharacter) -> Result<()> {
    let file = parse_file(import)?;
    let restored = restore(ctx, &file, import);
    // The command holds the file only as text, so the entries that it names are asked for here.
    packs::needs(ctx, &file).and(restored)
}

fn restore(ctx: &mut Context, file: &CharacterFile, import: &ImportCharacter) -> Result<()> {
    let CharacterFile { name, notes, mut quirks, mut items, money, fright, .. } = file.clone();
    let item_entries = items.iter_mut().map(ItemEntries::take).collect::<Result<Vec<_>>>()?;
    let quirk_entries = quirks.iter_mut().map(|it| take_entry(&mut it.entry, &it.name)).collect::<Result<Vec<_>>>()?;
    let owner = import.owner.clone();
    let create = CreateCharacter { name, owner, notes, quirks, items, money, fright, ..CreateCharacter::default() };
    let who = &characters::bring_in(ctx, &create)?;
    sheet::create(ctx, who, &create)?;

    ctx.change(who, |gear: &mut Gear| {
        gear.items.iter_mut().zip(item_entries).for_each(|(it, taken)| taken.put_back(it));
    })?;
    ctx.change(who, |sheet: &mut Sheet| {
        sheet.quirks.iter_mut().zip(quirk_entries).for_each(|(it, taken)| put_entry_back(&mut it.entry, taken));
    })?;
    restore_acquired(ctx, who, &file.acquired)?;

    restore_career(ctx, who, file.career.clone().unwrap_or_default())?;
    restore_traits(ctx, who, file)?;
    file.spells.iter().try_for_each(|spell| book::write(ctx, who, spell.clone()).map(drop))?;
    summary::refresh_spells(ctx, who)?;

    let grace = input::within("grace", file.grace, -rites::MAX_GRACE..=rites::MAX_GRACE)?;
    ctx.change(who, |faith: &mut Faith| faith.grace = grace)?;
    restore_tracks(ctx, who, file)
}

fn restore_acquired(ctx: &mut Context, who: &Who, acquired: &[AcquiredTrait]) -> Result<()> {
    input::at_most(Phrase("traits-on-a-sheet"), acquired.len(), MAX_ACQUIRED)?;
    for it in acquired {
        let it = AcquiredTrait {
            name: text::name("acquired", &it.name)?,
            points: input::within("points", it.points, AMOUNT)?,
        };
        ctx.change(who, |nerve: &mut Nerve| nerve.acquired.push(it))?;
    }
    Ok(())
}

/// Another edition has other maximums, and another horror model other tracks. Nobody arrives dying.
fn restore_tracks(ctx: &mut Context, who: &Who, file: &CharacterFile) -> Result<()> {
    let mut values = BTreeMap::new();
    for (key, track) in &ctx.part::<Tracks>(who)?.tracks {
        let Some(value) = file.tracks.get(key) else { continue };
        let limit = sheet::track_limit(TrackKey(key), track.max).unwrap_or(*AMOUNT.end());
        values.insert(
            key.clone(),
            input::within(Term::value(key), *value, AMOUNT)?.min(limit).max((*key == HEALTH).into()),
        );
    }
    sheet::set_tracks(ctx, who, &values)
}

fn restore_career(ctx: &mut Context, who: &Who, mut career: Career) -> Result<()> {
    input::at_most(Phrase("templates-on-a-sheet"), career.templates.len(), MAX_TEMPLATES)?;
    input::within("pointsLeft", career.points_left, 0..=MAX_POINTS)?;
    input::within("reputation", career.reputation, 0..=MAX_POINTS)?;

    for template in &mut career.templates {
        let it = Checker::one(ctx, template.clone(), "template", |checker, it, at| checker.template(it, at))?;
        authorship::check_copy(ctx, &it.rules, (&it.entry, &it.name), |ctx, name| {
            Ok(packs::template(ctx, name)?.rules)
        })?;
        *template = Template { about: rules::words::of_rules(ctx, &it.rules, &it.is)?, ..career::as_taken(ctx, it) };
    }
    ctx.change(who, |record| *record = Career { character: who.id.clone(), ..career })
}

fn restore_traits(ctx: &mut Context, who: &Who, file: &CharacterFile) -> Result<()> {
    let mut traits = ctx.part::<Sheet>(who)?.traits.clone();
    for (key, by) in &file.adjustments {
        let by = input::within(Term::value(key), *by, -MAX_POINTS..=MAX_POINTS)?;
        match traits.get_mut(key) {
            Some(found) => found.own += by,
            None => return Err(unknown_value(key, traits.keys())),
        }
    }

    input::at_most(Phrase("traits-on-a-sheet"), traits.len() + file.knowledge.len(), MAX_TRAITS)?;
    for given in &file.knowledge {
        let it = Checker::one(ctx, given.clone(), "knowledge", |checker, it, path| checker.knowledge(it, path))?;
        let key = sheet::knowledge_key(&it.name);
        let kind = TraitKind::Knowledge.into();
        traits.insert(key, Trait { label: it.name, kind, own: it.value, skill: it.skill, ..Trait::default() });
    }

    ctx.change(who, |sheet: &mut Sheet| sheet.traits = traits)?;
    sheet::refresh(ctx, who)
}
