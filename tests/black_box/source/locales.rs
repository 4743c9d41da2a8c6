//! The sentences of the rules. The page's own are checked in `tests/browser/locales.test.js`.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{ast::Entry, parser};

use super::{files, words};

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

#[test]
fn german_narrates_all_that_english_does_with_the_same_values() {
    let english = messages("locales/en/narration");
    let german = messages("locales/de/narration");
    for (id, variables) in &english {
        assert_eq!(german.get(id), Some(variables), "{id:?}");
    }
    assert_eq!(german.keys().find(|id| !english.contains_key(id)), None);
}

#[test]
fn every_refusal_of_the_rules_has_its_sentence_and_no_sentence_is_left_over() {
    let source: String = files("services/rules/src", "rs").into_iter().map(|(_, text)| text).collect();
    let sentences: BTreeMap<_, _> = messages("locales/en/refusals").into_iter().map(|((_, id), it)| (id, it)).collect();
    let mut used = BTreeSet::new();

    for (start, prefix) in [("Phrase(\"", "phrase-"), ("require_gm_to(\"", "gm-only-")] {
        for rest in source.split(start).skip(1) {
            let id = format!("{prefix}{}", rest.split('"').next().unwrap());
            assert!(sentences.contains_key(&id), "{id}");
        }
    }
    for start in ["refuse!(", "refusal!(", "refuse_unless_forced!("] {
        for rest in
            source.split(start).skip(1).filter(|rest| !rest.contains("$($refusal)") || !rest[..40].contains('$'))
        {
            let (id, values) = rest.split_once('"').unwrap().1.split_once('"').unwrap();
            let variables = sentences.get(id).unwrap_or_else(|| panic!("{id} has no sentence"));
            let given = values.split(";\n").next().unwrap();
            assert_eq!(variables.iter().find(|name| !given.contains(&format!("{name} = "))), None, "{id}");
            used.insert(id);
        }
    }

    let is_named = |id: &str| {
        let key = id.strip_prefix("phrase-").or(id.strip_prefix("gm-only-"));
        used.contains(id) || key.is_some_and(|key| source.contains(&format!("\"{key}\"")))
    };
    assert_eq!(sentences.keys().find(|id| !is_named(id)), None);
}
