//! A text in a pack may be given in several languages, as `{ en = "...", pt-BR = "..." }`.

use std::{collections::HashSet, sync::LazyLock};

use dreadtable_proto::{text, verbs};
use serde_json::{Map, Value};

use crate::base::locales;

/// The names of the fields that hold an object of their own, whose keys may look like languages.
static OBJECT_FIELDS: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let fields = verbs::pool().all_messages().flat_map(|message| message.fields().collect::<Vec<_>>());
    fields.filter(|it| it.kind().as_message().is_some()).map(|it| text::search_key(it.name())).collect()
});

/// Picks one text wherever several are given: that of the language, or else the English one, or else the first.
pub(crate) fn in_language(value: Value, language: &str) -> Value {
    under_field(value, None, language)
}

fn under_field(value: Value, field: Option<&str>, language: &str) -> Value {
    match value {
        Value::Object(texts) if are_translations(&texts, field) => {
            let rank = |tag: &str| (!text::same_key(tag, language), !text::same_key(tag, locales::ENGLISH));
            texts.into_iter().min_by_key(|(tag, _)| rank(tag)).map(|(_, text)| text).unwrap_or_default()
        }
        Value::Object(fields) => {
            let translated = |(key, value): (String, Value)| {
                let value = under_field(value, Some(&key), language);
                (key, value)
            };
            fields.into_iter().map(translated).collect()
        }
        Value::Array(items) => items.into_iter().map(|item| under_field(item, field, language)).collect(),
        other => other,
    }
}

fn are_translations(object: &Map<String, Value>, field: Option<&str>) -> bool {
    let is_tag = |key: &String| key.split(['-', '_']).next().is_some_and(|it| (2..=3).contains(&it.len()));
    let holds_text = || field.is_some_and(|field| !OBJECT_FIELDS.contains(&text::search_key(field)));
    let are_all_ours = || object.keys().all(|key| locales::find(key).is_some());
    !object.is_empty() && object.keys().all(is_tag) && (are_all_ours() || holds_text())
}
