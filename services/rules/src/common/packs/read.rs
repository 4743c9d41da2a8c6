//! From a pack file to its entries, or to every fault with its line.

use std::collections::HashMap;

use dreadtable_proto::{
    Result,
    json::{self, Faults},
    text,
    v1::{pack_entry::Body, *},
    verbs,
};
use serde_json::{Map, Value};

use super::{Checker, STARTER_ID, document::Document, index::Positions, meant, starter, translations::in_language};
use crate::{
    base::{locales, refusals::Phrase},
    engine::{game_fields, ruleset::Ruleset},
};

pub(crate) const SECTIONS: [(&str, EntryKind); 11] = [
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
];
const MAX_ENTRIES: usize = 5000;
/// Marks where a file's flat fields were moved into a sub-message, so that faults can name them as the file does.
const NESTED: [&str; 2] = ["weapon", "armour"];

/// One thing that is wrong with a pack.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct PackFault {
    pub line: usize,
    pub message: String,
}

pub(crate) struct Contents {
    pub pack: Pack,
    pub entries: Vec<PackEntry>,
}

/// Where a pack comes from.
#[derive(Clone, Copy)]
pub(crate) enum Source {
    Starter(&'static Ruleset),
    /// It names one of these games.
    User(&'static [Ruleset]),
}

pub(crate) fn pack(text: &str, language: &'static str, source: Source) -> Result<Contents, Vec<PackFault>> {
    let mut document = Document::parse(text)?;
    let mut faults = Faults::default();
    let mut header = document.root.as_object_mut().map(std::mem::take).unwrap_or_default();
    let sections = SECTIONS.map(|(section, kind)| (section, kind, take(&mut header, section, section, &mut faults)));
    let id = identify(&mut header, "", &mut faults);
    let mut pack = Pack { id, ..json::read_all(&in_language(header.into(), language), "", &mut faults) };

    let (game, is_users) = match source {
        Source::Starter(game) => (game, false),
        Source::User(games) => (Ruleset::find(games, pack.game()), true),
    };
    pack.set_game(game.id);
    let mut checker = Checker::new(game, &mut faults);
    checker.header(&mut pack);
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
    if !(usize::from(pack.pairs.is_empty())..=MAX_ENTRIES).contains(&entries.len()) {
        checker.fault_with("", "number-of-entries", &[("limit", &MAX_ENTRIES)]);
    }

    let positions = Positions::of(&entries);
    let starter = is_users.then(|| starter::of(game, language));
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

    let as_written =
        |text: &str| NESTED.iter().fold(text.to_owned(), |text, part| text.replace(&format!("].{part}."), "]."));
    let mut found = std::mem::take(&mut document.faults);
    found.extend(faults.0.iter().map(|(path, fault)| PackFault {
        line: document.line(&as_written(path)),
        message: as_written(&fault.message),
    }));
    found.sort_by_key(|fault| fault.line);
    if found.is_empty() { Ok(Contents { pack, entries }) } else { Err(found) }
}

/// Takes a field out of an object, however it is spelled.
fn take(object: &mut Map<String, Value>, name: &str, path: &str, faults: &mut Faults) -> Value {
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
fn identify(object: &mut Map<String, Value>, path: &str, faults: &mut Faults) -> String {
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

/// A pack writes a weapon's values beside its name. The message has them in a part of their own.
fn nest(item: &mut Value, part: &str) {
    let Value::Object(fields) = item else { return };
    let own = verbs::descriptor::<Item>();
    let (mut outer, inner): (Map<_, _>, Map<_, _>) = std::mem::take(fields)
        .into_iter()
        .partition(|(key, _)| own.fields().any(|field| text::same_key(field.name(), key)));
    if !inner.is_empty() || !outer.contains_key(part) {
        outer.insert(if outer.contains_key(part) { part.to_uppercase() } else { part.to_owned() }, inner.into());
    }
    *fields = outer;
}

fn listing(entry: &mut Value, path: &str, checker: &mut Checker) -> Option<Listing> {
    let fields = entry.as_object_mut()?;
    let own = verbs::descriptor::<Listing>();
    let given = own.fields().map(|it| (it.name().to_owned(), take(fields, it.name(), path, checker.faults)));
    let mut listing: Listing = json::read_all(&given.collect(), path, checker.faults);
    checker.listing(&mut listing, path);
    checker.faults.note(path, game_fields::check(checker.game, &listing));
    Some(listing).filter(|listing| *listing != Listing::default())
}

pub(crate) fn entry(kind: EntryKind, mut value: Value, path: &str, language: &str, checker: &mut Checker) -> PackEntry {
    let earlier_references = checker.references.len();
    let id = value.as_object_mut().map(|object| identify(object, path, checker.faults)).unwrap_or_default();
    let mut value = in_language(value, language);
    let listing = listing(&mut value, path, checker);
    match kind {
        EntryKind::Weapon => nest(&mut value, "weapon"),
        EntryKind::Armour => nest(&mut value, "armour"),
        EntryKind::Foe | EntryKind::Vehicle => {
            let list = if kind == EntryKind::Foe { "attacks" } else { "weapons" };
            let attacks = value.as_object_mut().into_iter().flatten().filter(|(key, _)| text::same_key(key, list));
            attacks
                .filter_map(|(_, attacks)| attacks.as_array_mut())
                .flatten()
                .for_each(|attack| nest(attack, "weapon"));
        }
        _ => {}
    }

    macro_rules! read {
        ($body:ident, $check:ident) => {{
            let mut body = json::read_all(&value, path, checker.faults);
            checker.$check(&mut body, path);
            checker.faults.note(path, game_fields::check(checker.game, &body));
            (body.name.clone(), Body::$body(body))
        }};
    }
    let (name, mut body) = match kind {
        EntryKind::Template => read!(Template, template),
        EntryKind::Spell => read!(Spell, spell),
        EntryKind::SpellTemplate => read!(SpellTemplate, spell_template),
        EntryKind::Modification => read!(Modification, modification),
        EntryKind::Quirk => read!(Quirk, quirk),
        EntryKind::Foe => read!(Foe, foe),
        EntryKind::Vehicle => read!(Vehicle, vehicle),
        EntryKind::Table => read!(Table, table),
        _ => read!(Item, item),
    };

    if checker.references[earlier_references..]
        .iter()
        .any(|(reference, ..)| reference.strip_suffix(".entry") == Some(path))
    {
        checker.fault(&format!("{path}.entry"), Phrase("entries-are-not-copied"));
    }
    if let Body::Template(Template { entry, .. }) | Body::Spell(Spell { entry, .. }) = &mut body {
        entry.clone_from(&id);
    }
    PackEntry { id, kind: kind.into(), name, body: Some(body), listing, ..PackEntry::default() }
}
