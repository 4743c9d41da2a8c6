//! The narration and the refusals. The page's own are checked in `tests/browser/locales.test.js`.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{ast::Entry, parser};

use super::{files, words};

/// The crates that refuse.
const CRATES: [&str; 5] =
    ["proto/src", "bridge/src", "services/rules/src", "services/session/src", "services/server/src"];

/// The variables of each message and attribute under a folder, by its folder and its id.
fn messages(folder: &str) -> BTreeMap<(String, String), BTreeSet<String>> {
    let variables = |pattern: &dyn std::fmt::Debug| {
        let tree = format!("{pattern:?}");
        let names = tree.split("VariableReference { id: Identifier { name: ").skip(1);
        names.map(|rest| words(rest).next().unwrap().to_owned()).collect()
    };

    let mut found = BTreeMap::new();
    for (path, source) in files(folder, "ftl") {
        let parent = path.rsplit_once('/').map_or("", |(parent, _)| parent);
        for entry in parser::parse(source.as_str()).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let attributes = message.attributes.iter().map(|it| (format!("{id}.{}", it.id.name), &it.value));
            for (id, pattern) in message.value.iter().map(|value| (id.to_owned(), value)).chain(attributes) {
                let earlier = found.insert((parent.to_owned(), id.clone()), variables(pattern));
                assert!(earlier.is_none(), "{folder}/{path} has {id} again");
            }
        }
    }
    found
}

/// The same, for a folder that has no folders in it.
fn by_id(folder: &str) -> BTreeMap<String, BTreeSet<String>> {
    messages(folder).into_iter().map(|((_, id), variables)| (id, variables)).collect()
}

fn text_of(folders: &[&str], extension: &str) -> String {
    folders.iter().flat_map(|folder| files(folder, extension)).map(|(_, text)| text).collect()
}

/// The first string of each call that begins with `start`, which ends with the opening quote.
fn first_strings<'a>(source: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    source.split(start).skip(1).map(|rest| rest.split('"').next().unwrap())
}

fn assert_german_matches_english(folder: &str) {
    let english = messages(&format!("locales/en/{folder}"));
    let german = messages(&format!("locales/de/{folder}"));
    for (id, variables) in &english {
        assert_eq!(german.get(id), Some(variables), "{id:?}");
    }
    assert_eq!(german.keys().find(|id| !english.contains_key(id)), None);
}

#[test]
fn german_narrates_all_that_english_does_with_the_same_values() {
    assert_german_matches_english("narration");
}

#[test]
fn german_has_every_refusal_and_phrase_with_the_same_values() {
    assert_german_matches_english("refusals");
}

#[test]
fn every_refusal_has_its_sentence_and_no_sentence_is_left_over() {
    let source = text_of(&CRATES, "rs");
    let sentences = by_id("locales/en/refusals");
    let for_programs = by_id("locales/en/api");
    let mut used = BTreeSet::from(["label"]);

    for (start, prefix) in [("Phrase(\"", "phrase-"), ("phrase_with(\"", "phrase-"), ("require_gm_to(\"", "gm-only-")] {
        for key in first_strings(&source, start) {
            assert!(sentences.contains_key(&format!("{prefix}{key}")), "{prefix}{key}");
        }
    }
    for start in ["refuse!(", "refusal!(", "refuse_unless_forced!("] {
        for rest in
            source.split(start).skip(1).filter(|rest| !rest.contains("$($refusal)") || !rest[..40].contains('$'))
        {
            let (id, values) = rest.split_once('"').unwrap().1.split_once('"').unwrap();
            let is_inline = values.strip_prefix(',').is_some_and(|rest| rest.trim_start().starts_with('"'));
            assert!(!is_inline, "the sentence of {id} belongs in the locale tree");

            let variables = sentences.get(id).unwrap_or_else(|| panic!("{id} has no sentence"));
            let mut variables = variables.iter().chain(for_programs.get(id).into_iter().flatten());
            let given = values.split(";\n").next().unwrap();
            assert_eq!(variables.find(|name| !given.contains(&format!("{name} = "))), None, "{id}");
            used.insert(id);
        }
    }

    let is_named = |id: &str| {
        let key = id.strip_prefix("phrase-").or(id.strip_prefix("gm-only-"));
        used.contains(id) || key.is_some_and(|key| source.contains(&format!("\"{key}\"")))
    };
    assert_eq!(sentences.keys().find(|id| !is_named(id)), None);
    assert_eq!(for_programs.keys().find(|id| !sentences.contains_key(*id)), None);
}

#[test]
fn a_refusal_names_verbs_and_fields_by_labels_that_the_page_has() {
    let source = text_of(&CRATES, "rs");
    let checks = ["input::within", "input::positive", "input::money", "input::required", "input::known"];
    let starts = checks.iter().chain(&["text::name", "text::line", "text::prose"]).map(|check| format!("{check}(\""));
    let starts: Vec<String> = starts.chain(["not_both((\"".to_owned()]).collect();
    let fields = starts.iter().flat_map(|start| first_strings(&source, start)).flat_map(|path| path.split('.'));
    // A request id is in no form.
    let fields: BTreeSet<String> =
        fields.filter(|field| *field != "requestId").map(|field| format!("name-{field}")).collect();
    assert!(fields.contains("name-blastPower"));

    for language in ["en", "de"] {
        let labels = by_id(&format!("locales/{language}/page"));
        assert_eq!(fields.iter().find(|id| !labels.contains_key(*id)), None, "{language}");

        let sentences = text_of(&[&format!("locales/{language}/refusals")], "ftl");
        let placed = sentences.split("{ ").skip(1).map(|rest| rest.split(' ').next().unwrap());
        assert_eq!(placed.filter(|id| !id.starts_with('$')).find(|id| !labels.contains_key(*id)), None, "{language}");

        let mut verbs = dreadtable_proto::verbs::all().iter().map(|verb| &verb.name);
        assert_eq!(verbs.find(|verb| sentences.contains(*verb)), None, "{language}");
    }
}
