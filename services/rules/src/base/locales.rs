//! The sentences under `locales/`. Each folder there is a language, named by its tag.

use fluent_bundle::{FluentResource, FluentValue, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};

pub(crate) type Bundle = FluentBundle<FluentResource>;

/// It has every sentence, and stands in where another language lacks one.
pub(crate) const ENGLISH: &str = "en";

static TREE: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../locales");

pub(crate) fn tags() -> impl Iterator<Item = &'static str> {
    TREE.dirs().filter_map(|folder| folder.path().to_str())
}

/// A tag as its folder spells it, if there is such a language.
pub(crate) fn find(tag: &str) -> Option<&'static str> {
    tags().find(|known| known.eq_ignore_ascii_case(tag))
}

/// The sentences in some folders of a language. Those of a later folder replace those of an earlier one.
pub(crate) fn bundle(tag: &str, folders: &[&str]) -> Bundle {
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
