//! From one entry of a pack file to its message.

use dreadtable_proto::{
    json::{self, Faults},
    text,
    v1::{pack_entry::Body, *},
    verbs,
};
use serde_json::{Map, Value};

use super::{
    Checker,
    read::{identify, take},
    translations::in_language,
};
use crate::{base::refusals::Phrase, engine::game_fields};

/// A spell's `effect` may use all of an effect's vocabulary. It is then short for a rule with `on = "use"`.
fn move_spell_effect(spell: &mut Value) {
    let Value::Object(fields) = spell else { return };
    let plain = verbs::descriptor::<SpellEffect>();
    let is_plain = |(key, value): (&String, &Value)| {
        plain.fields().any(|it| text::same_key(it.name(), key)) && !(text::same_key(key, "hits") && value.is_object())
    };
    let is_known = |key: &String| verbs::descriptor::<Effect>().fields().any(|it| text::same_key(it.name(), key));
    let needs_more = |effect: &Map<String, Value>| !effect.iter().all(is_plain) && effect.keys().all(is_known);
    if !fields.get("effect").and_then(Value::as_object).is_some_and(needs_more) {
        return;
    }

    let rule = serde_json::json!({ "on": "use", "effect": fields.remove("effect") });
    if let Value::Array(rules) = fields.entry("rules").or_insert(Value::Array(Vec::new())) {
        rules.push(rule);
    }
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
    checker.own_fields(path, &listing);
    Some(listing).filter(|listing| *listing != Listing::default())
}

pub(crate) fn entry(kind: EntryKind, mut value: Value, path: &str, language: &str, checker: &mut Checker) -> PackEntry {
    let earlier_references = checker.references.len();
    let id = value.as_object_mut().map(|object| identify(object, path, checker.faults)).unwrap_or_default();
    let mut value = in_language(value, language);
    checker.entry_id.clone_from(&id);
    let listing = listing(&mut value, path, checker);
    match kind {
        EntryKind::Weapon => nest(&mut value, "weapon"),
        EntryKind::Armour => nest(&mut value, "armour"),
        EntryKind::Spell => move_spell_effect(&mut value),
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

    let mut body = read_body(kind, &value, path, checker.faults);
    checker.body(&mut body, path);
    let only_the_body = PackEntry { body: Some(body.clone()), ..PackEntry::default() };
    if let Some((rest, fault)) = game_fields::first_fault(checker.game, &only_the_body) {
        // The path begins with the kind of the body, which a file does not name there.
        let within = rest[1..].find('.').map_or("", |dot| &rest[1 + dot..]);
        checker.faults.add(&[path, within].concat(), fault);
    }
    let name = name_of(&body).to_owned();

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

/// Declares each body of an entry, with the kinds that have it and the method that checks it.
macro_rules! bodies {
    ($($kinds:pat => $body:ident by $check:ident,)*) => {
        fn read_body(kind: EntryKind, value: &Value, path: &str, faults: &mut Faults) -> Body {
            match kind {
                $($kinds => Body::$body(json::read_all(value, path, faults))),*
            }
        }

        pub(super) fn name_of(body: &Body) -> &str {
            match body {
                $(Body::$body(it) => &it.name),*
            }
        }

        impl Checker<'_> {
            pub(super) fn body(&mut self, body: &mut Body, path: &str) {
                match body {
                    $(Body::$body(it) => self.$check(it, path)),*
                }
            }
        }
    };
}

bodies! {
    EntryKind::Template => Template by template,
    EntryKind::Spell => Spell by spell,
    EntryKind::SpellTemplate => SpellTemplate by spell_template,
    EntryKind::Modification => Modification by modification,
    EntryKind::Quirk => Quirk by quirk,
    EntryKind::Foe => Foe by foe,
    EntryKind::Vehicle => Vehicle by vehicle,
    EntryKind::Table => Table by table,
    EntryKind::Condition => Condition by condition,
    EntryKind::Specialty => Specialty by specialty,
    EntryKind::Archetype => Archetype by archetype,
    EntryKind::Scene => Scene by scene,
    _ => Item by item,
}
