//! Comparing names and keys by Unicode's rules for caseless matching. ASCII takes a path without tables.

use heck::ToKebabCase;
use icu_casemap::CaseMapper;
use icu_normalizer::{ComposingNormalizer, DecomposingNormalizer, DecomposingNormalizerBorrowed};
use icu_properties::{
    CodePointMapData,
    props::{GeneralCategory, GeneralCategoryGroup},
};

use super::is_invisible;

/// No name or key is longer. A longer text is compared as it is, so that padding cannot make a search slow.
const MAX_KEY_BYTES: usize = 1024;

static DECOMPOSER: DecomposingNormalizerBorrowed = DecomposingNormalizer::new_nfkd();

/// The visible characters, decomposed and case-folded. It is lazy, so that a comparison ends at the first difference.
fn folded(text: &str) -> impl Iterator<Item = char> {
    DECOMPOSER.normalize_iter(text.chars().filter(|c| !is_invisible(*c))).flat_map(fold_case).flatten()
}

/// A character folds to at most three.
fn fold_case(c: char) -> [Option<char>; 3] {
    if c.is_ascii() {
        return [Some(c.to_ascii_lowercase()), None, None];
    }
    let mut bytes = [0; 4];
    let folded = CaseMapper::new().fold_string(c.encode_utf8(&mut bytes));
    let mut chars = folded.chars();
    std::array::from_fn(|_| chars.next())
}

/// Whether two names differ only in letter case, in how their letters are encoded, in invisible characters, and in the
/// kind and amount of space.
pub fn same_name(a: &str, b: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        let words = name.split_whitespace().filter(|word| !word.chars().all(is_invisible));
        words.flat_map(|word| folded(word).chain([' ']))
    }
    fn ascii_letters(name: &str) -> impl Iterator<Item = u8> {
        name.split_whitespace().flat_map(|word| word.bytes().chain([b' '])).map(|byte| byte.to_ascii_lowercase())
    }

    if a == b || starts_apart(a, b) || a.len().max(b.len()) > MAX_KEY_BYTES {
        return a == b;
    }
    if a.is_ascii() && b.is_ascii() { ascii_letters(a).eq(ascii_letters(b)) } else { letters(a).eq(letters(b)) }
}

/// Whether two keys differ only as names may, and in spaces, hyphens and underscores: `firstAid` is `first-aid`.
pub fn same_key(a: &str, b: &str) -> bool {
    if starts_apart(a, b) {
        return false;
    }
    if a == b || a.len().max(b.len()) > MAX_KEY_BYTES {
        return a == b;
    }
    if a.is_ascii() && b.is_ascii() {
        ascii_key_letters(a).eq(ascii_key_letters(b))
    } else {
        key_letters(a).eq(key_letters(b))
    }
}

/// Most texts that differ do so in their first letters.
fn starts_apart(a: &str, b: &str) -> bool {
    let first = a.as_bytes().first().unwrap_or(&0);
    let other = b.as_bytes().first().unwrap_or(&0);
    first.is_ascii_alphabetic() && other.is_ascii_alphabetic() && !first.eq_ignore_ascii_case(other)
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, '-' | '_')
}

fn key_letters(key: &str) -> impl Iterator<Item = char> {
    folded(key).filter(|c| !is_separator(*c))
}

fn ascii_key_letters(key: &str) -> impl Iterator<Item = char> {
    key.bytes().map(|byte| char::from(byte.to_ascii_lowercase())).filter(|c| !is_separator(*c))
}

/// What all texts share that are the same name or the same key, for finding them in a map.
pub fn search_key(text: &str) -> String {
    match text {
        _ if text.len() > MAX_KEY_BYTES => String::new(),
        _ if text.is_ascii() => ascii_key_letters(text).collect(),
        _ => key_letters(text).collect(),
    }
}

/// A text as a search sees it: case-folded, and without the marks that people leave out when they type.
pub fn without_accents(text: &str) -> String {
    if text.is_ascii() || text.len() > MAX_KEY_BYTES {
        return text.to_ascii_lowercase();
    }

    let mut plain = String::with_capacity(text.len());
    for c in folded(text) {
        match c {
            // Accents, and the vowel points of Hebrew and Arabic. The marks of other scripts spell the word.
            '\u{300}'..='\u{36f}' | '\u{591}'..='\u{5c7}' | '\u{64b}'..='\u{65f}' if is_mark(c) => {}
            // Unicode does not decompose these.
            'æ' => plain.push_str("ae"),
            'œ' => plain.push_str("oe"),
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' => plain.push('d'),
            'ı' => plain.push('i'),
            '’' => plain.push('\''),
            _ => plain.push(c),
        }
    }
    plain
}

fn is_mark(c: char) -> bool {
    GeneralCategoryGroup::Mark.contains(CodePointMapData::<GeneralCategory>::new().get(c))
}

/// A name in kebab case. Combining marks stay with their letters, since in many scripts they tell words apart.
pub fn id_of(name: &str) -> String {
    if name.is_ascii() {
        return name.to_kebab_case();
    }

    let name = ComposingNormalizer::new_nfc().normalize(name);
    let words = name.split(|c: char| !c.is_alphanumeric() && (!is_mark(c) || is_invisible(c)));
    let words = words.map(|word| word.trim_start_matches(|c: char| !c.is_alphanumeric()));
    let in_kebab_case =
        |word: &str| if word.chars().all(char::is_alphanumeric) { word.to_kebab_case() } else { word.to_lowercase() };
    words.filter(|word| !word.is_empty()).map(in_kebab_case).collect::<Vec<_>>().join("-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_the_same_however_it_is_encoded() {
        for (a, b) in [
            ("Zoë", "ZOE\u{308}"),
            ("Straße", "STRASSE"),
            ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
            ("한", "\u{1112}\u{1161}\u{11ab}"),
            ("Việt", "Vie\u{302}\u{323}t"),
            ("ガス", "ｶﾞｽ"),
            ("Old  Tom", "old\u{a0}\u{200b} tom"),
            ("Old  Tom", "old\ttom"),
        ] {
            assert!(same_name(a, b) && same_key(a, b), "{a} and {b}");
            assert_eq!(search_key(a), search_key(b));
        }
    }

    #[test]
    fn different_words_stay_apart() {
        for (a, b) in [("schön", "schon"), ("ılık", "ilik"), ("ข้าว", "ข่าว"), ("कर्म", "करम"), ("ọ̀kọ̀", "ọkọ")]
        {
            assert!(!same_name(a, b) && !same_key(&id_of(a), &id_of(b)), "{a} and {b}");
        }
    }

    #[test]
    fn latin_names_keep_their_ids() {
        assert_eq!(id_of("Épée d’Armes (großeKlinge)"), "épée-d-armes-große-klinge");
        assert_eq!(id_of("E\u{301}pe\u{301}e"), "épée");
        assert_eq!(id_of("Sword ⚔\u{fe0f} 1\u{fe0f}\u{20e3}"), "sword-1");
    }

    #[test]
    fn a_search_passes_over_accents_only() {
        assert_eq!(without_accents("Épée of Łódź"), "epee of lodz");
        assert_ne!(without_accents("ガス"), without_accents("カス"));
    }
}
