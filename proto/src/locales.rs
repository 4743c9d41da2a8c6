//! The sentences under `locales/`. Each folder there is a language, named by its tag. No part of the API.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

use fluent_bundle::{FluentResource, FluentValue, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};
use tonic::{Response, metadata::MetadataValue};

use crate::{
    records::SETTINGS,
    v1::{Record, Settings},
};

pub type Bundle = FluentBundle<FluentResource>;

/// It has every sentence, and stands in where another language lacks one.
pub const ENGLISH: &str = "en";

/// The metadata in which session tells a bridge the language of a seat's table.
const HEADER: &str = "content-language";

static TREE: Dir = include_dir!("$CARGO_MANIFEST_DIR/../locales");

pub fn tags() -> impl Iterator<Item = &'static str> {
    static TAGS: LazyLock<Vec<&str>> = LazyLock::new(|| TREE.dirs().filter_map(|it| it.path().to_str()).collect());
    TAGS.iter().copied()
}

/// A tag as its folder spells it, if there is such a language.
pub fn find(tag: &str) -> Option<&'static str> {
    tags().find(|known| known.eq_ignore_ascii_case(tag))
}

/// The tag of a table's language.
pub fn of_settings(settings: &Settings) -> &'static str {
    let named = || find(settings.language().as_str_name().trim_start_matches("LANGUAGE_"));
    find(&settings.language_tag).or_else(named).unwrap_or(ENGLISH)
}

/// `None` if the settings are not among the records.
pub fn of_records(records: &BTreeMap<String, Record>) -> Option<&'static str> {
    Some(of_settings(&records.get(SETTINGS)?.open(SETTINGS).ok()?))
}

pub fn of_response<T>(response: &Response<T>) -> &'static str {
    response.metadata().get(HEADER).and_then(|tag| find(tag.to_str().ok()?)).unwrap_or(ENGLISH)
}

/// A response that [`of_response`] finds the language in.
pub fn response_in<T>(language: &'static str, message: T) -> Response<T> {
    let mut response = Response::new(message);
    response.metadata_mut().insert(HEADER, MetadataValue::from_static(language));
    response
}

/// One of the few lines of the log that session writes itself.
pub fn session_sentence(tag: &str, id: &str, values: &BTreeMap<String, String>) -> String {
    let bundle = bundle(tag, &["session"]);
    let args = values.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect();
    let pattern = bundle.get_message(id).and_then(|message| message.value());
    pattern.map_or_else(|| id.to_owned(), |it| bundle.format_pattern(it, Some(&args), &mut Vec::new()).into_owned())
}

/// Whether an event may have this `kind`. The reference lists these, and debug builds tell no other.
pub fn is_event_kind(kind: &str) -> bool {
    static KINDS: LazyLock<BTreeSet<&str>> = LazyLock::new(|| include_str!("../event-kinds.txt").lines().collect());
    KINDS.contains(kind)
}

/// The Fluent source of each file in a folder of the English tree, and in the folders within it.
pub fn english_sources(folder: &str) -> impl Iterator<Item = &'static str> + use<> {
    let folders = TREE.get_dir(format!("{ENGLISH}/{folder}")).into_iter().flat_map(|it| it.dirs().chain([it]));
    folders.flat_map(Dir::files).filter_map(|file| file.contents_utf8())
}

/// The sentences in some folders of a language. Those of a later folder replace those of an earlier one.
pub fn bundle(tag: &str, folders: &[&str]) -> Bundle {
    let mut bundle = Bundle::new_concurrent(tag.parse().into_iter().collect());
    // Isolation marks would end up in logs and terminals.
    bundle.set_use_isolating(false);
    // All numbers are whole, and Fluent would print them as floats.
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some((number.value as i32).to_string()),
        _ => None,
    }));

    let languages = std::iter::once(ENGLISH).chain((tag != ENGLISH).then_some(tag));
    let paths = languages.flat_map(|tag| folders.iter().map(move |folder| format!("{tag}/{folder}")));
    for file in paths.filter_map(|path| TREE.get_dir(path)).flat_map(Dir::files) {
        let source = file.contents_utf8().expect("a Fluent file is UTF-8").to_owned();
        bundle.add_resource_overriding(FluentResource::try_new(source).expect("valid Fluent"));
    }
    bundle
}
