//! The words of the page and the Foundry module, compiled from `locales/<tag>/page/*.ftl`.
//!
//! The browser gets no Fluent parser. It gets each message as JSON, which `web/lib/fluent.js` formats.

use std::{collections::BTreeMap, sync::LazyLock};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};
use include_dir::{Dir, include_dir};
use serde_json::{Map, Value, json};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../locales");

/// The language whose message is used where another language has none.
const FALLBACK: &str = "en";

/// The keys by which Foundry looks up the labels of the module's settings, each with its message.
const FOUNDRY_KEYS: [(&str, &str); 2] =
    [("DREADTABLE.Address", "foundry-setting-address"), ("DREADTABLE.AddressHint", "foundry-setting-address-hint")];

/// Compiled patterns by id. A term's id is `-term`, and an attribute's is `message.attribute`.
type Messages = BTreeMap<String, Value>;

/// The messages of each language that has a `page` folder, by language tag.
static LANGUAGES: LazyLock<BTreeMap<String, Messages>> = LazyLock::new(|| {
    let language = |folder: &Dir| {
        let page = LOCALES.get_dir(folder.path().join("page"))?;
        Some((folder.path().display().to_string(), compile_folder(page)))
    };
    LOCALES.dirs().filter_map(language).collect()
});

/// The files that are made from the messages, each with its path under `bridge/`.
pub(crate) fn generated_files() -> Vec<(String, String)> {
    let script =
        format!("export const FALLBACK = {};\nexport const MESSAGES = {};\n", json!(FALLBACK), json!(*LANGUAGES));
    let mut files = vec![("web/lib/messages.js".to_owned(), script)];

    for tag in LANGUAGES.keys() {
        let labels: Map<_, _> =
            FOUNDRY_KEYS.iter().map(|(key, id)| ((*key).to_owned(), text(tag, id).into())).collect();
        files.push((foundry_file(tag), Value::Object(labels).to_string()));
    }
    files
}

/// The `languages` of the Foundry module's manifest.
pub(crate) fn foundry_languages() -> Value {
    let entry = |tag: &String| json!({ "lang": tag, "name": text(tag, "language-name"), "path": foundry_file(tag) });
    LANGUAGES.keys().map(entry).collect()
}

/// One message in every language, for a reader whose language is not known.
pub(crate) fn in_every_language(id: &str) -> String {
    let others = LANGUAGES.keys().map(String::as_str).filter(|tag| *tag != FALLBACK);
    [FALLBACK].into_iter().chain(others).map(|tag| text(tag, id)).collect::<Vec<_>>().join(" ")
}

fn foundry_file(tag: &str) -> String {
    format!("foundry/lang/{tag}.json")
}

/// A message that has no variables.
fn text(tag: &str, id: &str) -> &'static str {
    [tag, FALLBACK].into_iter().find_map(|tag| LANGUAGES.get(tag)?.get(id)?.as_str()).unwrap_or_default()
}

/// The files are part of the binary, so an error in one is a bug, which this module's tests catch.
fn compile_folder(folder: &Dir) -> Messages {
    let mut messages = Messages::new();
    for file in folder.files().filter(|file| file.path().extension().is_some_and(|it| it == "ftl")) {
        let source = file.contents_utf8().ok_or_else(|| "it is not UTF-8".to_owned());
        if let Err(cause) = source.and_then(|source| compile_file(source, &mut messages)) {
            panic!("locales/{}: {cause}", file.path().display());
        }
    }
    messages
}

fn compile_file(source: &str, messages: &mut Messages) -> Result<(), String> {
    let resource = parser::parse_runtime(source).map_err(|(_, errors)| format!("{errors:?}"))?;

    for entry in resource.body {
        let (id, value, attributes) = match entry {
            Entry::Message(message) => (message.id.name.to_owned(), message.value, message.attributes),
            Entry::Term(term) => (format!("-{}", term.id.name), Some(term.value), term.attributes),
            _ => continue,
        };
        let attributes = attributes.into_iter().map(|it| (format!("{id}.{}", it.id.name), it.value));

        for (id, pattern) in value.map(|pattern| (id.clone(), pattern)).into_iter().chain(attributes) {
            let compiled = compile_pattern(&pattern).map_err(|cause| format!("{id}: {cause}"))?;
            if messages.insert(id.clone(), compiled).is_some() {
                return Err(format!("{id} is defined twice"));
            }
        }
    }
    Ok(())
}

/// Plain text becomes a string, and anything else a list of parts.
fn compile_pattern(pattern: &Pattern<&str>) -> Result<Value, String> {
    let compile_part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Ok(json!(value)),
        PatternElement::Placeable { expression } => compile_expression(expression),
    };
    let parts: Vec<Value> = pattern.elements.iter().map(compile_part).collect::<Result<_, _>>()?;

    let plain: Option<String> = parts.iter().map(Value::as_str).collect();
    Ok(plain.map_or(Value::Array(parts), Value::String))
}

fn compile_expression(expression: &Expression<&str>) -> Result<Value, String> {
    let (selector, variants) = match expression {
        Expression::Inline(inline) => return compile_inline(inline),
        Expression::Select { selector, variants } => (selector, variants),
    };

    let mut compiled = json!({ "select": compile_inline(selector)?, "variants": {} });
    for variant in variants {
        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
        compiled["variants"][key] = compile_pattern(&variant.value)?;
        if variant.default {
            compiled["default"] = key.into();
        }
    }
    Ok(compiled)
}

fn compile_inline(inline: &InlineExpression<&str>) -> Result<Value, String> {
    let reference = |id: String, attribute: Option<&str>| match attribute {
        Some(attribute) => json!({ "message": format!("{id}.{attribute}") }),
        None => json!({ "message": id }),
    };

    Ok(match inline {
        InlineExpression::StringLiteral { value } => fluent_syntax::unicode::unescape_unicode_to_string(value).into(),
        InlineExpression::NumberLiteral { value } => json!(value),
        InlineExpression::VariableReference { id } => json!({ "variable": id.name }),
        InlineExpression::MessageReference { id, attribute } => {
            reference(id.name.to_owned(), attribute.as_ref().map(|it| it.name))
        }
        InlineExpression::TermReference { id, attribute, arguments: None } => {
            reference(format!("-{}", id.name), attribute.as_ref().map(|it| it.name))
        }
        InlineExpression::Placeable { expression } => compile_expression(expression)?,
        InlineExpression::TermReference { .. } | InlineExpression::FunctionReference { .. } => {
            return Err("the page has no functions, and its terms take no arguments".to_owned());
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn compiled(source: &str) -> Result<Value, String> {
        let mut messages = Messages::new();
        compile_file(source, &mut messages).map(|()| json!(messages))
    }

    #[test]
    fn every_language_compiles_and_names_itself() {
        assert!(LANGUAGES.contains_key(FALLBACK));
        for (tag, messages) in LANGUAGES.iter() {
            assert!(messages.get("language-name").is_some_and(Value::is_string), "{tag}");
        }
    }

    #[test]
    fn selectors_terms_and_attributes_are_compiled() {
        let source =
            "-die = W{\"\\u00FC\"}rfel\nrolled = { $count ->\n [0] none\n *[other] { -die }\n }\n .short = x\n";
        let variants = json!({ "0": "none", "other": [{ "message": "-die" }] });
        let rolled = json!([{ "select": { "variable": "count" }, "variants": variants, "default": "other" }]);
        assert_eq!(compiled(source), Ok(json!({ "-die": "Würfel", "rolled": rolled, "rolled.short": "x" })));
    }

    #[test]
    fn what_the_page_could_not_format_is_an_error() {
        for source in ["a = { NUMBER($n) }", "a = { -b(case: 1) }", "a = {", "a = x\na = y"] {
            assert!(compiled(source).is_err(), "{source}");
        }
    }
}
