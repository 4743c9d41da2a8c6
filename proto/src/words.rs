//! What a refusal says, before it is put into a language. No part of the API.
//!
//! The sentences are in `locales/<tag>/refusals/`, and are written for people. A refusal's `message` is the English one,
//! unless `locales/en/api/` words it for programmers.

mod people;

use std::{
    borrow::Cow,
    fmt::Display,
    sync::{LazyLock, OnceLock},
};

use fluent_bundle::FluentArgs;
pub use people::{GameLabels, Reader};

use crate::{
    locales::{self, Bundle, ENGLISH},
    text::excerpt,
};

/// Each variant is spelled with keys for programs, and with labels for people.
#[derive(Debug, Clone, PartialEq)]
pub enum Words {
    /// The same for every reader, such as a name or a number.
    Plain(String),
    /// A message of the locale tree. An attribute is written `message.attribute`.
    Message { id: Cow<'static, str>, values: Vec<(&'static str, Words)> },
    /// The path of a field, such as `weapons[2].range`, or the short name of an enum's value.
    Field(String),
    /// The type of a frame, such as `combat.end`.
    Verb(String),
    /// See [`Term`].
    Term { families: &'static [&'static str], key: String },
    /// A key whose label is at hand already.
    Labelled { key: String, label: String },
    /// Sentences without their last full stop, to stand within another.
    Clause(Box<Words>),
    /// Its parts, with nothing between them.
    Joined(Vec<Words>),
}

/// A value that a refusal can take. Whatever can be displayed is one.
pub trait ToWords {
    fn to_words(&self) -> Words;
}

impl<T: Display + ?Sized> ToWords for T {
    fn to_words(&self) -> Words {
        Words::Plain(excerpt(&self.to_string()))
    }
}

impl ToWords for Words {
    fn to_words(&self) -> Words {
        self.clone()
    }
}

/// A few words that a refusal takes as a value, such as what there are too many of. It names `phrase-<key>`.
#[derive(Clone, Copy)]
pub struct Phrase(pub &'static str);

impl ToWords for Phrase {
    fn to_words(&self) -> Words {
        phrase_with(self.0, &[])
    }
}

/// A phrase that takes values.
pub fn phrase_with(key: &str, values: &[(&'static str, &dyn ToWords)]) -> Words {
    Words::message(["phrase-", key].concat(), values)
}

/// A key of a game, after the families that may have its label: `trait` for the label `trait-strength`.
#[derive(Clone, Copy)]
pub struct Term<'a>(pub &'static [&'static str], pub &'a str);

impl<'a> Term<'a> {
    /// A trait or a track.
    pub fn value(key: &'a str) -> Self {
        Self(&["trait", "track"], key)
    }

    pub fn condition(key: &'a str) -> Self {
        Self(&["condition"], key)
    }
}

impl ToWords for Term<'_> {
    fn to_words(&self) -> Words {
        Words::Term { families: self.0, key: excerpt(self.1) }
    }
}

impl Words {
    pub fn message(id: impl Into<Cow<'static, str>>, values: &[(&'static str, &dyn ToWords)]) -> Self {
        Self::Message { id: id.into(), values: values.iter().map(|(name, value)| (*name, value.to_words())).collect() }
    }

    /// Takes plain text as a field's path. A phrase or a term that stands for a field stays as it is.
    pub fn field(path: impl ToWords) -> Self {
        match path.to_words() {
            Self::Plain(path) => Self::Field(path),
            other => other,
        }
    }

    pub fn labelled(key: impl Display, label: &str) -> Self {
        Self::Labelled { key: excerpt(&key.to_string()), label: excerpt(label) }
    }

    /// With commas between the items.
    pub fn list(items: impl IntoIterator<Item = impl ToWords>) -> Self {
        Self::separated(items, &", ".to_words())
    }

    /// With a phrase such as "and" between the items.
    pub fn list_with(items: impl IntoIterator<Item = impl ToWords>, conjunction: Phrase) -> Self {
        Self::separated(items, &Self::Joined(vec![Self::spaced(conjunction), " ".to_words()]))
    }

    fn separated(items: impl IntoIterator<Item = impl ToWords>, separator: &Self) -> Self {
        Self::Joined(items.into_iter().flat_map(|item| [separator.clone(), item.to_words()]).skip(1).collect())
    }

    /// After a space, to follow a sentence.
    pub fn spaced(words: impl ToWords) -> Self {
        Self::Joined(vec![" ".to_words(), words.to_words()])
    }

    /// Spells each field in one way for every reader, as the author of a file needs it.
    pub fn with_fields_as(self, spell: &dyn Fn(&str) -> String) -> Self {
        let within = |words: Self| words.with_fields_as(spell);
        match self {
            Self::Field(key) | Self::Term { key, .. } => Self::Plain(spell(&key)),
            Self::Message { id, values } => {
                Self::Message { id, values: values.into_iter().map(|(name, value)| (name, within(value))).collect() }
            }
            Self::Clause(words) => Self::Clause(Box::new(within(*words))),
            Self::Joined(parts) => Self::Joined(parts.into_iter().map(within).collect()),
            other => other,
        }
    }

    /// In English, with the API's names.
    pub fn for_programs(&self) -> String {
        match self {
            Self::Plain(text) | Self::Field(text) | Self::Verb(text) => text.clone(),
            Self::Term { key, .. } | Self::Labelled { key, .. } => key.clone(),
            Self::Message { id, values } => message_for_programs(id, &values_for_programs(values)),
            Self::Clause(words) => words.for_programs().trim_end_matches('.').to_owned(),
            Self::Joined(parts) => parts.iter().map(Self::for_programs).collect(),
        }
    }
}

pub(crate) fn values_for_programs(values: &[(&'static str, Words)]) -> Vec<(&'static str, String)> {
    values.iter().map(|(name, value)| (*name, excerpt(&value.for_programs()))).collect()
}

pub(crate) fn message_for_programs(id: &str, values: &[(&'static str, String)]) -> String {
    static API: LazyLock<Bundle> = LazyLock::new(|| locales::bundle(ENGLISH, &["api"]));
    format(&API, id, values).or_else(|| format(sentences(ENGLISH)?, id, values)).unwrap_or_else(|| id.to_owned())
}

/// A language's refusals, and the page's names for the fields and verbs in them.
fn sentences(language: &str) -> Option<&'static Bundle> {
    static ALL: LazyLock<Vec<(&str, OnceLock<Bundle>)>> =
        LazyLock::new(|| locales::tags().map(|tag| (tag, OnceLock::new())).collect());
    let (tag, bundle) = ALL.iter().find(|(tag, _)| *tag == language)?;
    Some(bundle.get_or_init(|| locales::bundle(tag, &["refusals", "page"])))
}

fn format(bundle: &Bundle, id: &str, values: &[(&'static str, String)]) -> Option<String> {
    let pattern = match id.split_once('.') {
        Some((message, attribute)) => bundle.get_message(message)?.get_attribute(attribute)?.value(),
        None => bundle.get_message(id)?.value()?,
    };
    let args: FluentArgs = values.iter().map(|(name, value)| (*name, value.as_str())).collect();
    Some(bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned())
}
