//! Finding a thing by any part of its name that fits nothing else as well.

use crate::common::prelude::*;

/// How many names a refusal lists.
const MAX_LISTED: usize = 6;
const MIN_SUGGESTED: usize = 5;

/// How well typed words fit a name, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// Each is somewhere in a word of the name.
    Inside,
    WordStarts,
    Words,
    Whole,
}

/// The words of a text, without their case and their accents.
pub(super) fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation() || "“”„’".contains(c));
    words.filter(|word| !word.is_empty()).map(text::without_accents).collect()
}

#[derive(Clone)]
pub(super) struct Named<T> {
    pub value: T,
    /// In the table's language.
    pub label: String,
    pub about: String,
    /// What else a program may give in its place, and only as a whole.
    id: String,
    /// The words of each of its names.
    spellings: Vec<Vec<String>>,
}

impl<T> Named<T> {
    pub(super) fn new(value: T, label: &str) -> Self {
        Self { value, label: label.to_owned(), about: String::new(), id: String::new(), spellings: Vec::new() }
            .also([label])
    }

    pub(super) fn also(mut self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        for name in names {
            let name = name.as_ref().to_lowercase();
            self.spellings.push(words(&name));
            // As it is typed on a keyboard that has no umlauts.
            if name.contains(['ä', 'ö', 'ü']) {
                self.spellings.push(words(&name.replace('ä', "ae").replace('ö', "oe").replace('ü', "ue")));
            }
        }
        self
    }

    pub(super) fn with_id(self, id: &str) -> Self {
        Self { id: id.to_owned(), ..self }
    }

    pub(super) fn explained(self, about: &str) -> Self {
        Self { about: about.to_owned(), ..self }
    }

    fn fit(&self, text: &str, typed: &[String]) -> Option<Fit> {
        if text == self.label || (text == self.id && !text.is_empty()) {
            return Some(Fit::Whole);
        }
        let fit = |name: &Vec<String>| {
            let each = |fits: fn(&str, &str) -> bool| typed.iter().all(|it| name.iter().any(|word| fits(word, it)));
            match () {
                () if name.concat() == typed.concat() => Some(Fit::Whole),
                () if each(|word, it| word == it) => Some(Fit::Words),
                () if each(|word, it| word.starts_with(it)) => Some(Fit::WordStarts),
                () => each(|word, it| word.contains(it)).then_some(Fit::Inside),
            }
        };
        self.spellings.iter().filter(|_| !typed.is_empty()).filter_map(fit).max()
    }
}

/// Those that fit, the best first. Nothing typed fits all.
pub(super) fn fitting<'n, T>(text: &str, all: &'n [Named<T>]) -> Vec<(Fit, &'n Named<T>)> {
    let text = text.trim();
    let typed = words(text);
    let fit = |it: &Named<T>| if text.is_empty() { Some(Fit::Inside) } else { it.fit(text, &typed) };
    let mut found: Vec<_> = all.iter().filter_map(|it| Some((fit(it)?, it))).collect();
    found.sort_by_key(|(fit, _)| std::cmp::Reverse(*fit));
    found
}

/// The one that fits best, if any fits at least as well as `least`. Several that fit alike are refused.
pub(super) fn find<'n, T>(text: &str, all: &'n [Named<T>], least: Fit) -> Result<Option<&'n T>> {
    let mut found = fitting(text, all);
    let best = found.first().map_or(least, |(fit, _)| least.max(*fit));
    found.retain(|(fit, _)| *fit == best);
    if found.len() > 1 {
        refuse!(InvalidArgument, "AMBIGUOUS_NAME", name = text.trim(), names = listed(found.iter().map(|it| it.1)));
    }
    Ok(found.first().map(|(_, it)| &it.value))
}

/// The same, where one must be named. `what` says what sort of thing it is.
pub(super) fn pick<T: Clone>(text: &str, all: &[Named<T>], what: Phrase) -> Result<T> {
    let name = text.trim();
    if name.is_empty() && all.len() > 1 {
        refuse!(InvalidArgument, "INCOMPLETE_LINE", what = what, names = listed(all));
    }
    let found = find(name, all, Fit::Inside)?.cloned();
    found.ok_or_else(|| {
        if all.is_empty() {
            return refusal!(NotFound, "UNKNOWN_NAME.none", what = what);
        }
        let refusal = refusal!(NotFound, "UNKNOWN_NAME", what = what, name = name, names = listed(all));
        suggest(refusal, name, all.iter().map(|it| it.label.as_str()))
    })
}

/// Suggests a name, or one word of it, that begins as the typed one does. Short words are alike by chance.
pub(super) fn suggest<'n>(refusal: Refusal, typed: &str, names: impl Iterator<Item = &'n str>) -> Refusal {
    let initial = |text: &str| text.chars().next().map(|it| it.to_lowercase().to_string());
    let is_likely =
        |it: &&str| it.len() >= MIN_SUGGESTED && initial(it) == initial(typed) && !text::same_name(it, typed);
    refusal.suggest(typed, names.flat_map(|name| name.split(' ').chain([name])).filter(is_likely))
}

pub(super) fn listed<'n, T: 'n>(all: impl IntoIterator<Item = &'n Named<T>>) -> Words {
    let mut labels: Vec<_> = all.into_iter().take(MAX_LISTED + 1).map(|it| it.label.as_str()).collect();
    labels.get_mut(MAX_LISTED).into_iter().for_each(|further| *further = "…");
    Words::list(labels.into_iter().map(|label| label.to_words()))
}
