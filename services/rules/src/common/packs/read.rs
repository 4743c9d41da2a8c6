//! From a pack file to its entries, or to every fault with its line.

use std::collections::HashMap;

use dreadtable_proto::{
    Result,
    json::{self, Faults},
    text,
    v1::*,
};
use serde_json::{Map, Value};

pub(crate) use super::entries::entry;
use super::{
    Checker, STARTER_ID,
    document::Document,
    index::Positions,
    meant, own,
    preparation::{self, Preparation},
    starter,
    translations::in_language,
};
use crate::{
    base::{
        locales,
        refusals::{Phrase, Words},
    },
    engine::ruleset::Ruleset,
};

pub(crate) const SECTIONS: [(&str, EntryKind); 15] = [
    ("weapons", EntryKind::Weapon),
    ("armour", EntryKind::Armour),
    ("items", EntryKind::Item),
    ("modifications", EntryKind::Modification),
    ("quirks", EntryKind::Quirk),
    ("foes", EntryKind::Foe),
    ("tables", EntryKind::Table),
    ("templates", EntryKind::Template),
    ("spells", EntryKind::Spell),
    ("spellTemplates", EntryKind::SpellTemplate),
    ("vehicles", EntryKind::Vehicle),
    ("conditions", EntryKind::Condition),
    ("specialties", EntryKind::Specialty),
    ("archetypes", EntryKind::Archetype),
    ("scenes", EntryKind::Scene),
];
pub(super) const MAX_ENTRIES: usize = 5000;
pub(super) const MAX_CONDITIONS: usize = 300;
/// Marks where a file's flat fields were moved into a sub-message, so that faults can name them as the file does.
const NESTED: [&str; 2] = ["weapon", "armour"];

/// One thing that is wrong with a pack.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct PackFault {
    pub line: usize,
    pub message: String,
    /// The message in any language. It names fields as the file does.
    pub(crate) words: Words,
}

impl PackFault {
    pub(crate) fn new(line: usize, words: Words) -> Self {
        Self { line, message: words.for_programs(), words }
    }
}

pub(crate) struct Contents {
    pub pack: Pack,
    pub entries: Vec<PackEntry>,
    pub preparation: Preparation,
    pub warnings: Vec<PackFault>,
    /// For the lines of its values.
    pub document: Document,
}

/// Where a pack comes from.
#[derive(Clone, Copy)]
pub(crate) enum Source {
    Starter(&'static Ruleset),
    /// It names one of these games.
    User(&'static [Ruleset]),
    /// The same, at a table of the second. A pack of nothing but result tables need name no game there.
    AtTable(&'static [Ruleset], &'static Ruleset),
    /// It names one of these games, and becomes a table's own pack.
    Own(&'static [Ruleset]),
}

pub(crate) fn pack(text: &str, language: &'static str, source: Source) -> Result<Contents, Vec<PackFault>> {
    let mut document = Document::parse(text)?;
    let mut faults = Faults::default();
    let mut header = document.root.as_object_mut().map(std::mem::take).unwrap_or_default();
    let sections = SECTIONS.map(|(section, kind)| (section, kind, take(&mut header, section, section, &mut faults)));
    let adventure = preparation::read(&mut header, language, &mut faults);
    let id = identify(&mut header, "", &mut faults);
    let id = if let Source::Own(_) = source { own::ID.to_owned() } else { id };
    let mut pack = Pack { id, ..json::read_all(&in_language(header.into(), language), "", &mut faults) };

    let has_only_tables = sections.iter().all(|(_, kind, value)| (*kind == EntryKind::Table) != value.is_null());
    let (game, is_users) = match source {
        Source::Starter(game) => (game, false),
        Source::AtTable(_, game) if has_only_tables && pack.game() == Game::Unspecified => (game, true),
        Source::User(games) | Source::AtTable(games, _) | Source::Own(games) => {
            (Ruleset::find(games, pack.game()), true)
        }
    };
    pack.set_game(game.id);
    let starter = is_users.then(|| starter::of(game, language));
    let mut checker = Checker::new(game, &mut faults);
    checker.conditions = conditions_named(&sections, language);
    checker
        .conditions
        .extend(starter.iter().flat_map(|it| &it.conditions).map(|(key, it)| (key.clone(), it.name.clone())));
    checker.header(&mut pack);
    checker.own_fields("", &Pack { rules: pack.rules.clone(), ..Pack::default() });
    checker.at_most("", "conditions", conditions_named(&sections, language).len(), MAX_CONDITIONS);
    if is_users && pack.id == STARTER_ID {
        checker.fault("id", Phrase("starter-has-that-id"));
    }

    let mut entries = Vec::new();
    let mut paths = Vec::new();
    for (section, kind, value) in sections {
        let items = match value {
            Value::Array(items) => items,
            Value::Null => continue,
            _ => {
                checker.fault_with(section, "section-is-a-list", &[("section", &section)]);
                continue;
            }
        };
        for (index, item) in items.into_iter().enumerate().take(MAX_ENTRIES + 1 - entries.len()) {
            let path = format!("{section}[{index}]");
            entries.push(PackEntry { pack: pack.id.clone(), ..entry(kind, item, &path, language, &mut checker) });
            paths.push(path);
        }
    }
    let preparation = Preparation::check(adventure, &mut entries, &paths, &mut checker);
    let needs_an_entry = pack.pairs.is_empty() && pack.rules.is_empty() && preparation.is_empty();
    if !(usize::from(needs_an_entry)..=MAX_ENTRIES).contains(&entries.len()) {
        checker.fault_with("", "number-of-entries", &[("limit", &MAX_ENTRIES)]);
    }

    let positions = Positions::of(&entries);
    for (path, kinds, name) in std::mem::take(&mut checker.references) {
        let mut candidates = positions.candidates(&entries, &name);
        candidates.extend(starter.iter().flat_map(|it| it.positions.candidates(&it.entries, &name)));
        if meant(candidates, kinds, &name).len() != 1 {
            checker.fault_with(&path, "not-one-entry", &[("name", &name)]);
        }
    }

    let mut first_use = HashMap::new();
    for (entry, path) in entries.iter().zip(&paths).filter(|(entry, _)| !entry.id.is_empty()) {
        // Weapons, armour and items are looked up together.
        let first =
            first_use.entry((entry.kind.max(EntryKind::Item.into()), entry.id.replace('-', ""))).or_insert(path);
        if *first != path {
            let line = document.line(first);
            checker.fault_with(path, "entry-twice", &[("name", &entry.name), ("line", &line)]);
        }
    }

    let warnings = checker.check_tags(starter.map_or(&[], |it| &it.entries));
    let warnings = warnings.into_iter().map(|(path, words)| PackFault::new(document.line(&path), words)).collect();

    let as_written =
        |text: &str| NESTED.iter().fold(text.to_owned(), |text, part| text.replace(&format!("].{part}."), "]."));
    let mut found = std::mem::take(&mut document.faults);
    found.extend(faults.0.iter().map(|(path, fault)| PackFault {
        line: document.line(&as_written(path)),
        message: as_written(&fault.message),
        words: fault.words().with_fields_as(&as_written),
    }));
    found.sort_by_key(|fault| fault.line);
    if found.is_empty() { Ok(Contents { pack, entries, preparation, warnings, document }) } else { Err(found) }
}

/// The ids and names of a pack's conditions, which its other entries may name before they are read.
fn conditions_named(sections: &[(&str, EntryKind, Value)], language: &str) -> Vec<(String, String)> {
    let section = sections.iter().filter(|(_, kind, _)| *kind == EntryKind::Condition);
    let entries = section.filter_map(|(.., value)| value.as_array()).flatten().filter_map(Value::as_object);
    let named = |entry: &Map<String, Value>| {
        let mut naming: Map<_, _> = entry
            .iter()
            .filter(|(key, _)| ["id", "name"].iter().any(|it| text::same_key(key, it)))
            .map(|(k, v)| (k.clone(), v.clone()))
            .collect();
        let id = identify(&mut naming, "", &mut Faults::default());
        let name = in_language(naming.into(), language)
            .as_object()
            .and_then(|it| it.values().next()?.as_str().map(str::to_owned));
        (id, name.unwrap_or_default())
    };
    entries.take(MAX_CONDITIONS + 1).map(named).collect()
}

/// Takes a field out of an object, however it is spelled.
pub(super) fn take(object: &mut Map<String, Value>, name: &str, path: &str, faults: &mut Faults) -> Value {
    let mut found = Vec::new();
    object.retain(|key, value| {
        let is_it = text::same_key(key, name) || (name == "armour" && text::same_key(key, "armor"));
        found.extend(is_it.then(|| value.take()));
        !is_it
    });
    if found.len() > 1 {
        faults.add(path, refusal!(InvalidArgument, "NAMED_TWICE.given-twice", field = path));
    }
    found.pop().unwrap_or_default()
}

/// The id that an object gives, or else one made from its English name, so that it is the same in every language.
pub(super) fn identify(object: &mut Map<String, Value>, path: &str, faults: &mut Faults) -> String {
    let given = take(object, "id", &format!("{path}.id"), faults);
    let name = object
        .iter()
        .find(|(key, _)| text::same_key(key, "name"))
        .map(|(_, name)| in_language(name.clone(), locales::ENGLISH));
    let source = if given.is_null() { name.unwrap_or_default() } else { given };
    let source = source
        .as_str()
        .map_or_else(|| if source.is_number() { source.to_string() } else { String::new() }, str::to_owned);
    let id: String = text::id_of(&source).chars().take(100).collect();
    if id.is_empty() && !source.trim().is_empty() {
        faults.add(path, refusal!(InvalidArgument, "BAD_VALUE.needs-id-letter", name = source));
    }
    id
}
