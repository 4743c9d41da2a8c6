//! What a pack file will take to parse, worked out before it is. A file of nothing but brackets and commas takes
//! hundreds of times its length.

use dreadtable_proto::words::{Phrase, ToWords, phrase_with};
use toml_parser::lexer::TokenKind;

use super::PackFault;

/// A pack of 5,000 entries with 25 values each takes about half of it.
const MAX_BYTES: usize = 192 << 20;
/// What the parser and our own tree take for each of these.
const TOKEN_BYTES: usize = 50;
const VALUE_BYTES: usize = 400;
const CONTAINER_BYTES: usize = 700;
/// For brackets within brackets, and for the parts of one dotted key.
const MAX_DEPTH: usize = 24;

/// JSON has the same strings, brackets and commas as TOML, so one lexer serves for both.
pub(crate) fn check(text: &str, format: &str) -> Result<(), PackFault> {
    let mut bytes = text.matches('\n').count() * size_of::<usize>();
    let mut open_brackets = 0_usize;
    let mut dots_in_key = 0;
    for token in toml_parser::Source::new(text).lex() {
        bytes += TOKEN_BYTES;
        match token.kind() {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => {
                open_brackets += 1;
                bytes += CONTAINER_BYTES;
            }
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                open_brackets = open_brackets.saturating_sub(1);
            }
            TokenKind::Dot => {
                dots_in_key += 1;
                bytes += CONTAINER_BYTES;
            }
            TokenKind::Equals | TokenKind::Comma => {
                dots_in_key = 0;
                // A field of an inline table has both marks.
                bytes += if token.kind() == TokenKind::Equals && open_brackets > 0 { 0 } else { VALUE_BYTES };
            }
            TokenKind::Newline => dots_in_key = 0,
            _ => {}
        }

        let words = match bytes {
            ..=MAX_BYTES if open_brackets.max(dots_in_key) <= MAX_DEPTH => continue,
            ..=MAX_BYTES => phrase_with("pack-too-deep", &[("format", &format), ("limit", &MAX_DEPTH)]),
            _ => Phrase("pack-too-large").to_words(),
        };
        let line = text.as_bytes()[..token.span().start()].iter().filter(|byte| **byte == b'\n').count() + 1;
        return Err(PackFault::new(line, words));
    }
    Ok(())
}
