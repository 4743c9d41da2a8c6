//! From the appendix files of Phase Six's publisher to a pack.

mod draft;
mod gear;
mod lore;
mod readings;
mod spells;
mod tex;
mod words;

use std::{collections::HashMap, fmt::Display};

use dreadtable_proto::v1::{EntryKind, Game};
use dreadtable_proto::{Result, text};
use serde_json::{Value, json};

use self::draft::{Draft, Imported};
use crate::base::refusals::phrase_with;
use crate::common::packs::{ITEMS, read::SECTIONS};
use crate::{engine::ruleset::Ruleset, games};

/// One of the publisher's files.
struct Kind {
    /// As the publisher names the file.
    name: &'static str,
    section: EntryKind,
    read: fn(&mut Draft),
}

const KINDS: [Kind; 9] = [
    Kind { name: "templates", section: EntryKind::Template, read: lore::template },
    Kind { name: "weapons", section: EntryKind::Weapon, read: gear::weapon },
    Kind { name: "weapon_modifications", section: EntryKind::Modification, read: gear::modification },
    Kind { name: "riot_gear", section: EntryKind::Armour, read: gear::armour },
    Kind { name: "items", section: EntryKind::Item, read: gear::item },
    Kind { name: "spells", section: EntryKind::Spell, read: spells::spell },
    Kind { name: "spell_templates", section: EntryKind::SpellTemplate, read: spells::template },
    Kind { name: "quirks", section: EntryKind::Quirk, read: lore::quirk },
    Kind { name: "foes", section: EntryKind::Foe, read: lore::foe },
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
    KINDS.map(|kind| format!("{}_{world}_{language}.tex", kind.name))
}

/// Takes the contents of `catalogue_files`, with `None` for one that the world lacks.
pub fn import_catalogue(world: &str, language: &str, files: &[Option<Vec<u8>>]) -> Result<Catalogue> {
    let mut counts = Vec::new();
    let mut entries = Vec::new();
    let names = catalogue_files(world, language);
    for ((kind, name), file) in KINDS.iter().zip(&names).zip(files) {
        let found = file.as_deref().map_or(Ok(Vec::new()), |bytes| read_file(kind, bytes));
        let found =
            found.map_err(|cause| refusal!(InvalidArgument, "BAD_FILE.file-cause", file = name, cause = cause))?;
        counts.push((kind.name, found.len()));
        entries.extend(found);
    }
    if entries.is_empty() {
        refuse!(InvalidArgument, "BAD_FILE.no-entry-files", file = names[0]);
    }

    let applied = readings::apply(&mut entries, language);
    let readings = KINDS.map(|kind| (kind.name, applied.kinds.iter().filter(|it| **it == kind.name).count())).into();
    let remarks = entries.iter().flat_map(remarks_on).collect();

    let mut entries: Vec<_> = entries.into_iter().map(|entry| (entry.section, entry.value)).collect();
    number_namesakes(&mut entries);
    entries.extend(applied.conditions.into_iter().map(|condition| (EntryKind::Condition, condition)));
    Ok(Catalogue { pack: pack_of(world, language, entries), counts, readings, remarks })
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

/// The error says what is wrong with the file.
fn read_file(kind: &Kind, bytes: &[u8]) -> Result<Vec<Imported>, String> {
    let source = text::decode(bytes).map_err(|cause| cause.to_string())?;
    let read = |entry: &tex::Entry| {
        let mut draft = Draft::new(kind, entry);
        (kind.read)(&mut draft);
        draft.finish().map_err(|cause| fault_at("catalogue-bad-entry", entry.line, cause))
    };
    tex::entries(&source)?.iter().map(read).collect()
}

/// A phrase about something on a line of a file.
fn fault_at(phrase: &str, line: usize, what: impl Display) -> String {
    phrase_with(phrase, &[("line", &line), ("what", &what)]).for_programs()
}

fn pack_of(world: &str, language: &str, mut entries: Vec<(EntryKind, Value)>) -> Value {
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
    pack
}

/// Numbers the entries that share a name, so that the bare name means none of them.
fn number_namesakes(entries: &mut [(EntryKind, Value)]) {
    let id =
        |entry: &Value| text::id_of(entry["name"].as_str().unwrap_or_default()).chars().take(90).collect::<String>();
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
    Ruleset::find(games::all(), Game::PhaseSix)
}
