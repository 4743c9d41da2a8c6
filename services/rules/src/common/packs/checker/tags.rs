//! The tags that a pack's entries carry, and those that its rules test. A test that could never hold must not pass in silence.

use dreadtable_proto::{
    text,
    v1::{pack_entry::Body, *},
};

use super::{Checker, at};
use crate::{
    base::{
        input,
        refusals::{self, Words},
    },
    common::rules::facts::CHARACTER_TAGS,
    engine::definitions::Action,
};

pub(super) const MAX_WORDS: usize = 20;
pub(super) const MAX_TAG: usize = 40;
const MAX_REMARKS: usize = 100;
/// The tags that the server gives wounds by itself, besides those of actions.
const SOURCE_TAGS: [&str; 9] = ["spell", "unarmed", "blunt", "fire", "poison", "explosion", "fall", "cold", "disease"];

/// What a tag is looked for on.
#[derive(Clone, Copy)]
pub(super) enum Carrier {
    Character,
    Source,
}

impl Carrier {
    /// Whether it can have the tag with no entry saying so.
    fn gets(self, tag: &str) -> bool {
        match self {
            Self::Character => CHARACTER_TAGS.contains(&tag),
            Self::Source => SOURCE_TAGS.contains(&tag) || Action::WORDS.contains(&tag),
        }
    }
}

pub(super) struct TestedTag {
    path: String,
    tag: String,
    carrier: Carrier,
}

/// `Cold Iron` is `cold-iron`.
pub(super) fn spelled(tag: &str) -> String {
    tag.to_lowercase().split([' ', '_', '-']).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("-")
}

impl Checker<'_> {
    pub(crate) fn tags(&mut self, path: &str, field: &str, tags: &mut Vec<String>) {
        let path = &at(path, field);
        self.at_most("", path, tags.len(), MAX_WORDS);
        tags.truncate(MAX_WORDS);
        for tag in tags.iter_mut() {
            let checked = input::required(path, tag).and_then(|tag| text::line(path, tag, MAX_TAG));
            *tag = spelled(&self.faults.note(path, checked).unwrap_or_default());
        }
        tags.dedup();
    }

    pub(super) fn carried(&mut self, path: &str, tags: &mut Vec<String>) {
        self.tags(path, "is", tags);
        self.carried_tags.extend(tags.iter().cloned());
    }

    /// Tags or conditions that a character is tested for.
    pub(super) fn tested_words(&mut self, path: &str, field: &str, words: &mut Vec<String>) {
        self.tags(path, field, words);
        words.iter_mut().for_each(|word| *word = self.tag_or_condition(&at(path, field), word));
    }

    pub(super) fn tag_or_condition(&mut self, path: &str, word: &str) -> String {
        let own = input::key(word, self.game.condition_keys(|_| true)).map(str::to_owned);
        own.or_else(|| self.added_condition(word)).unwrap_or_else(|| self.tested_tag(path, word, Carrier::Character))
    }

    pub(super) fn tested_tag(&mut self, path: &str, word: &str, carrier: Carrier) -> String {
        self.tested_tags.push(TestedTag { path: path.to_owned(), tag: spelled(word), carrier });
        spelled(word)
    }

    /// A tested tag that nothing carries is a fault if a condition, a trait or an action was meant, and else a warning.
    /// Returns the warnings, each with its path.
    pub(crate) fn check_tags(&mut self, starter: &[PackEntry]) -> Vec<(String, Words)> {
        self.carried_tags.extend(starter.iter().flat_map(tags_of).cloned());
        let mut conditions: Vec<String> = self.game.condition_keys(|_| true).into_iter().map(str::to_owned).collect();
        conditions.extend(self.conditions.iter().map(|(key, _)| key.clone()));
        let roll_words = self.roll_words();

        let mut warnings = Vec::new();
        let mut tested = std::mem::take(&mut self.tested_tags);
        tested.retain(|it| !self.carried_tags.contains(&it.tag) && !it.carrier.gets(&it.tag));
        for TestedTag { path, tag, .. } in tested.into_iter().take(MAX_REMARKS) {
            let is_misspelling = |key: &str| tag.len() > 4 && strsim::damerau_levenshtein(key, &tag) == 1;
            if let Some(key) = conditions.iter().find(|key| is_misspelling(key)) {
                self.fault_with(&path, "misspelt-condition", &[("name", &tag), ("key", key)]);
            } else if let Some(key) = roll_words.iter().find(|key| **key == tag || is_misspelling(key)) {
                self.fault_with(&path, "fact-of-a-roll", &[("name", &tag), ("key", key)]);
            } else {
                warnings.push((path, refusals::phrase_with("nothing-carries", &[("tag", &tag)])));
            }
        }
        warnings
    }
}

fn tags_of(entry: &PackEntry) -> &[String] {
    match &entry.body {
        Some(Body::Item(Item { is, .. }) | Body::Modification(Modification { is, .. }) | Body::Foe(Foe { is, .. })) => {
            is
        }
        Some(Body::Condition(ConditionEntry { is, .. }) | Body::Spell(Spell { is, .. })) => is,
        _ => &[],
    }
}
