//! Checks on what users type.

mod compare;

use std::sync::LazyLock;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use icu_properties::{CodePointSetData, props::DefaultIgnorableCodePoint};

use crate::{
    Result, refusal, refuse,
    words::{Phrase, ToWords, Words},
};
pub use compare::{id_of, same_key, same_name, search_key, without_accents};

pub const MAX_FILE_BYTES: usize = 16 << 20;
pub const MAX_PICTURE_BYTES: usize = 4 << 20;

const MAX_NAME: usize = 100;
const MAX_PROSE: usize = 4000;
const MAX_EXCERPT: usize = 200;

/// Control characters, and those that break a line or turn the text after them around. They could forge lines and
/// names in a log, a page or a terminal.
fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Zero-width spaces and the like. Emoji and some scripts need them, so they are allowed, but they make no name.
fn is_invisible(c: char) -> bool {
    const BLANK_BRAILLE: char = '\u{2800}';
    !c.is_ascii() && (c == BLANK_BRAILLE || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c))
}

/// A name, trimmed: one short line that is not empty.
pub fn name(field: &str, text: &str) -> Result<String> {
    name_of(field, text)
}

/// Like [`name`], for a field that a phrase stands for.
#[doc(hidden)]
pub fn name_of(field: impl ToWords + Copy, text: &str) -> Result<String> {
    let name = line_of(field, text, MAX_NAME)?;
    if name.chars().all(|c| c.is_whitespace() || is_invisible(c)) {
        refuse!(InvalidArgument, "MISSING_FIELD.give-value-field", field = Words::field(field));
    }
    Ok(name)
}

/// One line of at most `limit` characters, trimmed.
pub fn line(field: &str, text: &str, limit: usize) -> Result<String> {
    line_of(field, text, limit)
}

/// Like [`line()`], for a field that a phrase stands for.
#[doc(hidden)]
pub fn line_of(field: impl ToWords, text: &str, limit: usize) -> Result<String> {
    checked(field, text, limit, &[])
}

/// A description, which may have several lines.
pub fn prose(field: &str, text: &str) -> Result<String> {
    prose_up_to(field, text, MAX_PROSE)
}

/// Like [`prose`], with a limit of its own.
#[doc(hidden)]
pub fn prose_up_to(field: &str, text: &str, limit: usize) -> Result<String> {
    // Text that is copied from a page may hold the marks that embed a quotation in another direction of writing.
    const ALLOWED: [char; 9] =
        ['\n', '\t', '\u{202a}', '\u{202b}', '\u{202c}', '\u{2066}', '\u{2067}', '\u{2068}', '\u{2069}'];
    checked(field, &text.replace("\r\n", "\n").replace(['\u{2028}', '\u{2029}'], "\n"), limit, &ALLOWED)
}

fn checked(field: impl ToWords, text: &str, limit: usize, allowed: &[char]) -> Result<String> {
    let text = text.trim();
    if text.chars().count() > limit {
        refuse!(InvalidArgument, "TEXT_TOO_LONG", field = Words::field(field), limit = limit);
    }
    if text.chars().any(|c| is_control(c) && !allowed.contains(&c)) {
        refuse!(InvalidArgument, "CONTROL_CHARACTER", field = Words::field(field));
    }
    Ok(text.to_owned())
}

/// Enough of a text to quote in an error, which has to fit in a gRPC header.
pub fn excerpt(text: &str) -> String {
    let mut chars = text.chars().map(|c| if is_control(c) { ' ' } else { c });
    let mut excerpt: String = chars.by_ref().take(MAX_EXCERPT).collect();
    excerpt.extend(chars.next().map(|_| '…'));
    excerpt
}

/// A text from another program's file as one line, with single spaces for its breaks and control characters.
#[doc(hidden)]
pub fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || is_control(c)).filter(|word| !word.is_empty());
    Vec::from_iter(words).join(" ")
}

/// A file as people save it: UTF-8 or UTF-16, with or without a byte-order mark, and with any kind of line end.
pub fn decode(bytes: &[u8]) -> Result<String> {
    decode_up_to(bytes, MAX_FILE_BYTES)
}

pub fn decode_up_to(bytes: &[u8], limit: usize) -> Result<String> {
    if bytes.len() > limit {
        refuse!(ResourceExhausted, "FILE_TOO_LARGE", limit = limit >> 20);
    }
    let (encoding, skip) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [0, _, ..] => (UTF_16BE, 0),
        [_, 0, ..] => (UTF_16LE, 0),
        _ => (UTF_8, 0),
    });
    let (text, is_damaged) = encoding.decode_without_bom_handling(&bytes[skip..]);
    if is_damaged {
        let line = text.split('\u{fffd}').next().map_or(0, |sound| sound.matches('\n').count()) + 1;
        let refusal = refusal!(InvalidArgument, "BAD_ENCODING");
        return Err(refusal.with("line", line));
    }
    let text = text.trim_start_matches('\u{feff}');
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.to_owned() })
}

/// A sentence to add to a syntax error, if its line has a character that only looks right.
pub fn lookalike(line: &str) -> &'static str {
    static SENTENCES: LazyLock<[String; 3]> =
        LazyLock::new(|| LOOKALIKES.map(|(phrase, _)| Words::spaced(phrase).for_programs()));
    LOOKALIKES.iter().position(|(_, has_it)| has_it(line)).map_or("", |index| &SENTENCES[index])
}

/// Like [`lookalike`], in any language.
#[doc(hidden)]
pub fn lookalike_phrase(line: &str) -> Option<Phrase> {
    LOOKALIKES.iter().find(|(_, has_it)| has_it(line)).map(|(phrase, _)| *phrase)
}

type LineTest = fn(&str) -> bool;

const LOOKALIKES: [(Phrase, LineTest); 3] = [
    (Phrase("markdown-fence"), |line| line.trim_start().starts_with("```")),
    (Phrase("no-break-space"), |line| line.contains(|c: char| c.is_whitespace() && !c.is_ascii())),
    (Phrase("curly-quotes"), |line| line.contains(['“', '”', '„', '‘', '’'])),
];
