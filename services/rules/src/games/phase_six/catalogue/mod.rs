//! From the appendix files of Phase Six's publisher to a pack.

mod draft;
mod gear;
mod lore;
mod readings;
mod spells;
mod tex;
mod words;

use std::collections::HashMap;

use dreadtable_proto::{Result, text, v1::EntryKind};
use heck::ToKebabCase;
use serde_json::{Value, json};

use crate::{
    common::packs::{ITEMS, read::SECTIONS},
    engine::ruleset::Ruleset,
};
use draft::{Draft, Imported};

type Reader = fn(&mut Draft);

/// As the publisher names its files.
const KINDS: [(&str, EntryKind, Reader); 9] = [
    ("templates", EntryKind::Template, lore::template),
    ("weapons", EntryKind::Weapon, gear::weapon),
    ("weapon_modifications", EntryKind::Modification, gear::modification),
    ("riot_gear", EntryKind::Armour, gear::armour),
    ("items", EntryKind::Item, gear::item),
    ("spells", EntryKind::Spell, spells::spell),
    ("spell_templates", EntryKind::SpellTemplate, spells::template),
    ("quirks", EntryKind::Quirk, lore::quirk),
    ("foes", EntryKind::Foe, lore::foe),
];

/// A catalogue as a pack.
#[non_exhaustive]
pub struct Catalogue {
    /// The pack, to be written as TOML or JSON.
    pub pack: Value,
    /// The number of entries of each of the publisher's kinds.
    pub counts: Vec<(&'static str, usize)>,
    /// The number of entries of each kind that got one of our readings of their mechanics.
    pub readings: Vec<(&'static str, usize)>,
    pub remarks: Vec<Remark>,
}

/// Something of an entry that stayed text, or that its file does not say.
#[non_exhaustive]
pub struct Remark {
    pub kind: &'static str,
    pub name: String,
    pub line: usize,
    pub cause: &'static str,
    /// The words in question, if they are few.
    pub detail: String,
}

/// The names of a world's files.
pub fn catalogue_files(world: &str, language: &str) -> [String; 9] {
    KINDS.map(|(kind, ..)| format!("{kind}_{world}_{language}.tex"))
}

/// Takes the contents of `catalogue_files`, with `None` for one that the world lacks.
pub fn import_catalogue(world: &str, language: &str, files: &[Option<Vec<u8>>]) -> Result<Catalogue> {
    let mut counts = Vec::new();
    let mut entries = Vec::new();
    for (((kind, section, read), name), file) in KINDS.into_iter().zip(catalogue_files(world, language)).zip(files) {
        let damaged = |cause: String| refusal!(InvalidArgument, "BAD_FILE.file-cause", file = name, cause = cause);
        let source = file.as_deref().map(text::decode).transpose().map_err(|cause| damaged(cause.to_string()))?;
        let found = source.as_deref().map_or(Ok(Vec::new()), tex::entries).map_err(damaged)?;
        for entry in &found {
            let mut draft = Draft::new(kind, section, entry);
            read(&mut draft);
            entries.push(draft.finish().map_err(|cause| damaged(format!("line {}: {cause}", entry.line)))?);
        }
        counts.push((kind, found.len()));
    }
    if entries.is_empty() {
        let example = &catalogue_files(world, language)[0];
        refuse!(InvalidArgument, "BAD_FILE.no-entry-files", file = example);
    }

    let applied = readings::apply(&mut entries, language);
    let readings = KINDS.map(|(kind, ..)| (kind, applied.kinds.iter().filter(|it| **it == kind).count())).into();
    let remarks = entries.iter().flat_map(remarks_on).collect();
    let mut entries: Vec<_> = entries.into_iter().map(|entry| (entry.section, entry.value)).collect();
    identify(&mut entries);
    entries.extend(applied.conditions.into_iter().map(|condition| (EntryKind::Condition, condition)));

    let mut pack = json!({
        "id": format!("catalogue-{world}-{language}"),
        "name": format!("Phase Six catalogue ({world}, {language})"),
        "game": "phase-six",
        "credit": "Sven Bröckling and the Phase Six authors, https://phasesix.org. Converted from the rulebook's appendix.",
        "licence": "CC BY-NC-SA 4.0, https://creativecommons.org/licenses/by-nc-sa/4.0/",
    });
    for (section, kind) in SECTIONS {
        let list: Vec<Value> = entries.extract_if(.., |(own, _)| *own == kind).map(|(_, entry)| entry).collect();
        if !list.is_empty() {
            pack[section] = list.into();
        }
    }
    Ok(Catalogue { pack, counts, readings, remarks })
}

fn remarks_on(entry: &Imported) -> impl Iterator<Item = Remark> {
    entry.remarks.iter().map(|(cause, detail)| Remark {
        kind: entry.kind,
        name: entry.name.clone(),
        line: entry.line,
        cause,
        detail: detail.clone(),
    })
}

/// Numbers the entries that share a name, so that the bare name means none of them.
fn identify(entries: &mut [(EntryKind, Value)]) {
    let id =
        |entry: &Value| entry["name"].as_str().unwrap_or_default().to_kebab_case().chars().take(90).collect::<String>();
    let key =
        |kind: &EntryKind, id: &str| (if ITEMS.contains(kind) { EntryKind::Item } else { *kind }, id.replace('-', ""));
    let mut uses = HashMap::<_, usize>::new();
    entries.iter().for_each(|(kind, entry)| *uses.entry(key(kind, &id(entry))).or_default() += 1);
    for (kind, entry) in entries {
        let plain = id(entry);
        if plain.is_empty() || uses[&key(kind, &plain)] > 1 {
            // Each number that is tried and taken belongs to another entry, so this ends.
            let free = (1..).map(|number| format!("{plain}-{number}")).find(|id| !uses.contains_key(&key(kind, id)));
            let free = free.unwrap_or_default();
            uses.insert(key(kind, &free), 1);
            entry["id"] = free.into();
        }
    }
}

fn rules() -> &'static Ruleset {
    Ruleset::find(crate::games::all(), dreadtable_proto::v1::Game::PhaseSix)
}
