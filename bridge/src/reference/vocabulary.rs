//! The kinds of event and the reasons for a refusal, each with its English sentence.

use std::collections::BTreeMap;

use dreadtable_proto::locales;
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};

pub(super) type Terms = BTreeMap<String, String>;

pub(super) fn event_kinds() -> Terms {
    let mut all = sentences(&["narration", "session"]);
    all.retain(|id, _| locales::is_event_kind(id));
    all
}

/// The other sentences in those folders are parts of these, and their ids are in lower case.
pub(super) fn reasons() -> Terms {
    let mut all = sentences(&["refusals"]);
    all.retain(|id, _| !id.contains(char::is_lowercase));
    all
}

/// A message with no value of its own has that of its first attribute.
fn sentences(folders: &[&str]) -> Terms {
    let mut found = Terms::new();
    for source in folders.iter().flat_map(|folder| locales::english_sources(folder)) {
        for entry in parser::parse_runtime(source).map_or_else(|(resource, _)| resource.body, |resource| resource.body)
        {
            let Entry::Message(message) = entry else { continue };
            let pattern = message.value.as_ref().or(message.attributes.first().map(|it| &it.value));
            found.entry(message.id.name.to_owned()).or_insert_with(|| pattern.map(outline).unwrap_or_default());
        }
    }
    found
}

/// A sentence with the names of its values in braces, and the default of each of its choices.
fn outline(pattern: &Pattern<&str>) -> String {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => (*value).to_owned(),
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
            variants.iter().filter(|variant| variant.default).map(|variant| outline(&variant.value)).collect()
        }
        PatternElement::Placeable { expression: Expression::Inline(inline) } => match inline {
            InlineExpression::StringLiteral { value } => (*value).to_owned(),
            InlineExpression::VariableReference { id } | InlineExpression::MessageReference { id, .. } => {
                format!("{{{}}}", id.name)
            }
            _ => "…".to_owned(),
        },
    };
    pattern.elements.iter().map(part).collect()
}
