//! An entry on its way into a pack. Whatever has no field, or is not fit for its field, stays text.

use dreadtable_proto::{Result, json::Faults, v1::EntryKind};
use serde_json::{Value, json};

use self::Field::{List, Nested, Plain};
use super::{Kind, rules, tex, words};
use crate::base::locales;
use crate::common::packs::{Checker, read};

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

/// Where in an entry a value goes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Field {
    Plain(&'static str),
    /// A key of a field that is a table, such as `logic` of `modifiers`.
    Nested(&'static str, &'static str),
    /// A list that the value is added to.
    List(&'static str),
}

impl Field {
    pub(crate) fn write(self, entry: &mut Value, value: Value) {
        match self {
            Plain(name) => entry[name] = value,
            Nested(name, key) => entry[name][key] = value,
            List(name) => entry[name] = entry[name].as_array().into_iter().flatten().cloned().chain([value]).collect(),
        }
    }
}

/// A value for a field, and the words that it was read from.
struct Fact {
    field: Field,
    value: Value,
    source: String,
}

pub(crate) struct Draft<'a> {
    pub entry: &'a tex::Entry,
    pub text: String,
    kind: &'a Kind,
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
    pub(crate) fn new(kind: &'a Kind, entry: &'a tex::Entry) -> Self {
        let text = tex::plain(&format!("{}\n{}", entry.above, entry.below));
        let mut draft = Self { entry, text, kind, facts: Vec::new(), remarks: Vec::new() };
        draft.set(Plain("group"), entry.section.as_str(), &entry.section);

        let is_timeless = entry.icons.iter().any(|icon| icon == words::EVERY_ERA);
        for icon in entry.icons.iter().filter(|icon| *icon != words::EVERY_ERA) {
            match (words::find(words::ERAS, icon), words::find(words::EXTENSIONS, icon)) {
                (Some(_), _) if is_timeless => {}
                (Some(era), _) => draft.set(List("eras"), era, icon),
                (_, Some(extension)) => draft.set(List("extensions"), extension, icon),
                _ => draft.set(List("tags"), icon.as_str(), icon),
            }
        }
        draft
    }

    pub(crate) fn set(&mut self, field: Field, value: impl Into<Value>, source: &str) {
        self.facts.push(Fact { field, value: value.into(), source: source.to_owned() });
    }

    pub(crate) fn remark(&mut self, cause: &'static str, detail: &str) {
        self.remarks.push((cause, detail.to_owned()));
    }

    pub(crate) fn keep_as_text(&mut self, source: &str) {
        self.text = format!("{}\n\n{source}", self.text).trim().to_owned();
        self.remark(VALUE_IS_TEXT, source);
    }

    /// Sets the field that was found for a row, or else keeps the row as text.
    pub(crate) fn take_row(&mut self, label: &str, value: &str, found: Option<(Field, Value)>) {
        let source = format!("{label}: {value}");
        match found {
            Some((field, value)) => self.set(field, value, &source),
            None => self.keep_as_text(&source),
        }
    }

    /// The reader takes a row's label and its value.
    pub(crate) fn read_rows(&mut self, mut read: impl FnMut(&mut Self, &str, &str) -> Option<(Field, Value)>) {
        for (label, value) in &self.entry.rows {
            let found = read(self, label, value);
            self.take_row(label, value, found);
        }
    }

    fn entry_with(&self, facts: &[&Fact]) -> Value {
        let mut entry = json!({ "name": self.entry.name });
        if !self.text.is_empty() {
            entry["text"] = self.text.as_str().into();
        }
        facts.iter().for_each(|fact| fact.field.write(&mut entry, fact.value.clone()));
        entry
    }

    fn fault(&self, facts: &[&Fact]) -> Option<String> {
        let check = |faults: &mut Faults| {
            // A name with no letter in it gets its id later.
            let mut entry = self.entry_with(facts);
            entry["id"] = "id".into();
            read::entry(self.kind.section, entry, self.kind.name, locales::ENGLISH, &mut Checker::new(rules(), faults))
        };
        Faults::first(check).err().map(|fault| fault.to_string())
    }

    /// Fails only if the name or the text is more than a pack can hold.
    pub(crate) fn finish(mut self) -> Result<Imported, String> {
        let facts = std::mem::take(&mut self.facts);
        let mut sound = Vec::<&Fact>::new();
        let is_all_sound = self.fault(&facts.iter().collect::<Vec<_>>()).is_none();
        for fact in &facts {
            let is_repeated = !matches!(fact.field, List(_)) && sound.iter().any(|other| other.field == fact.field);
            if !is_repeated && (is_all_sound || self.fault(&[&sound[..], &[fact]].concat()).is_none()) {
                sound.push(fact);
            } else {
                self.keep_as_text(&fact.source);
            }
        }

        let value = self.fault(&sound).map_or_else(|| Ok(self.entry_with(&sound)), Err)?;
        let Self { kind, entry, remarks, .. } = self;
        let name = entry.name.clone();
        Ok(Imported {
            kind: kind.name,
            section: kind.section,
            name,
            line: entry.line,
            hash: entry.hash(),
            value,
            remarks,
        })
    }
}
