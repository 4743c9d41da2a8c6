//! An entry on its way into a pack. Whatever has no field, or is not fit for its field, stays text.

use dreadtable_proto::{Result, json::Faults, v1::EntryKind};
use serde_json::{Value, json};

use super::{tex, words};
use crate::{
    base::locales,
    common::packs::{Checker, read},
};

// The causes of remarks that a reading can settle.
pub(crate) const VALUE_IS_TEXT: &str = "a value stays text";
pub(crate) const EFFECT_IS_TEXT: &str = "its effect stays text, for the GM to apply";
pub(crate) const FIGURES_ARE_TEXT: &str = "the figures in its text are for the GM to apply";
pub(crate) const RULE_IS_TEXT: &str = "any rule in its text is for the GM to apply";
pub(crate) const DURATION_IS_TEXT: &str = "its duration stays text, so it lasts until it is ended";
pub(crate) const ATTACK_IS_TEXT: &str = "what an attack does beyond its dice stays text";

/// An entry as a pack has it.
pub(crate) struct Imported {
    pub kind: &'static str,
    pub section: EntryKind,
    pub name: String,
    pub line: usize,
    /// Of what the publisher's file says.
    pub hash: String,
    pub value: Value,
    /// Each a cause and its detail.
    pub remarks: Vec<(&'static str, String)>,
}

/// A value for a field, and the words that it was read from.
struct Fact {
    /// Such as `modifiers/logic`. One that ends in `/` is a list to add to.
    path: String,
    value: Value,
    source: String,
}

pub(crate) struct Draft<'a> {
    pub entry: &'a tex::Entry,
    pub text: String,
    kind: &'static str,
    section: EntryKind,
    facts: Vec<Fact>,
    remarks: Vec<(&'static str, String)>,
}

/// "+2", "0.30" or "2.00 kg".
pub(crate) fn number(text: &str) -> Option<Value> {
    let text = text.trim_end_matches("kg").trim();
    let decimal = || text.parse::<f64>().ok().filter(|it| it.is_finite()).map(Value::from);
    text.parse::<i64>().ok().map(Value::from).or_else(decimal)
}

impl<'a> Draft<'a> {
    pub(crate) fn new(kind: &'static str, section: EntryKind, entry: &'a tex::Entry) -> Self {
        let text = tex::plain(&format!("{}\n{}", entry.above, entry.below));
        let mut draft = Self { entry, text, kind, section, facts: Vec::new(), remarks: Vec::new() };
        draft.set("group", entry.section.as_str(), &entry.section);
        let is_timeless = entry.icons.iter().any(|icon| icon == words::EVERY_ERA);
        for icon in entry.icons.iter().filter(|icon| *icon != words::EVERY_ERA) {
            match (words::find(words::ERAS, icon), words::find(words::EXTENSIONS, icon)) {
                (Some(_), _) if is_timeless => {}
                (Some(era), _) => draft.set("eras/", era, icon),
                (_, Some(extension)) => draft.set("extensions/", extension, icon),
                _ => draft.set("tags/", icon.as_str(), icon),
            }
        }
        draft
    }

    pub(crate) fn set(&mut self, path: &str, value: impl Into<Value>, source: &str) {
        self.facts.push(Fact { path: path.to_owned(), value: value.into(), source: source.to_owned() });
    }

    pub(crate) fn remark(&mut self, cause: &'static str, detail: &str) {
        self.remarks.push((cause, detail.to_owned()));
    }

    pub(crate) fn keep_as_text(&mut self, source: &str) {
        self.text = format!("{}\n\n{source}", self.text).trim().to_owned();
        self.remark(VALUE_IS_TEXT, source);
    }

    /// The reader gives a row's field and its value, or `null` if it has dealt with the row itself.
    pub(crate) fn read_rows(&mut self, mut read: impl FnMut(&mut Self, &str, &str) -> Option<(String, Value)>) {
        for (label, value) in &self.entry.rows {
            let source = format!("{label}: {value}");
            match read(self, label, value) {
                Some((_, Value::Null)) => {}
                Some((path, value)) => self.set(&path, value, &source),
                None => self.keep_as_text(&source),
            }
        }
    }

    fn with(&self, facts: &[&Fact]) -> Value {
        let mut entry = json!({ "name": self.entry.name });
        if !self.text.is_empty() {
            entry["text"] = self.text.as_str().into();
        }
        for Fact { path, value, .. } in facts {
            let field = path.split_terminator('/').fold(&mut entry, |part, name| &mut part[name]);
            *field = match field.take() {
                Value::Array(items) if path.ends_with('/') => items.into_iter().chain([value.clone()]).collect(),
                _ if path.ends_with('/') => json!([value]),
                _ => value.clone(),
            };
        }
        entry
    }

    fn fault(&self, facts: &[&Fact]) -> Option<String> {
        let check = |faults: &mut Faults| {
            // A name with no letter in it gets its id later.
            let mut entry = self.with(facts);
            entry["id"] = "id".into();
            read::entry(self.section, entry, self.kind, locales::ENGLISH, &mut Checker::new(super::rules(), faults))
        };
        Faults::first(check).err().map(|fault| fault.to_string())
    }

    /// Fails only if the name or the text is more than a pack can hold.
    pub(crate) fn finish(mut self) -> Result<Imported, String> {
        let facts = std::mem::take(&mut self.facts);
        let mut sound = Vec::<&Fact>::new();
        let is_all_sound = self.fault(&facts.iter().collect::<Vec<_>>()).is_none();
        for fact in &facts {
            let is_repeated = !fact.path.ends_with('/') && sound.iter().any(|other| other.path == fact.path);
            if !is_repeated && (is_all_sound || self.fault(&[&sound[..], &[fact]].concat()).is_none()) {
                sound.push(fact);
            } else {
                self.keep_as_text(&fact.source);
            }
        }

        let value = self.fault(&sound).map_or_else(|| Ok(self.with(&sound)), Err)?;
        let Self { kind, section, entry, remarks, .. } = self;
        Ok(Imported { kind, section, name: entry.name.clone(), line: entry.line, hash: entry.hash(), value, remarks })
    }
}
