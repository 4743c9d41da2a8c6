//! The values that refusals take. The macros `refusal!` and `refuse!` come from `dreadtable_proto`.

pub(crate) use dreadtable_proto::words::{Phrase, Term, ToWords, Words, phrase_with};
