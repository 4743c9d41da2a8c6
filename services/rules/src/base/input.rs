//! Checks on the numbers and keys in a command.

use std::ops::RangeInclusive;

use dreadtable_proto::{Result, text};

use super::refusals::{Phrase, ToWords, Words};

/// What a count of wounds, stress, successes or the like may be.
pub(crate) const AMOUNT: RangeInclusive<i32> = 0..=999;
/// What a modifier may be.
pub(crate) const MODIFIER: RangeInclusive<i32> = -99..=99;

pub(crate) fn within(field: impl ToWords, value: i32, range: RangeInclusive<i32>) -> Result<i32> {
    if !range.contains(&value) {
        refuse!(
            InvalidArgument,
            "OUT_OF_RANGE.from-not",
            field = Words::field(field),
            min = range.start(),
            max = range.end(),
            value = value
        );
    }
    Ok(value)
}

/// An amount that must be given.
pub(crate) fn positive(field: &str, value: i32) -> Result<i32> {
    within(field, value, 1..=*AMOUNT.end())
}

/// A cover of 4+ to 6+, or 0 for none. Shields from packs may be better.
pub(crate) fn cover(field: &str, value: i32) -> Result<i32> {
    if value == 0 { Ok(0) } else { within(field, value, 2..=6) }
}

pub(crate) const MAX_MONEY: f64 = 1e12;

/// An amount of money or a weight, to two decimal places.
pub(crate) fn money(field: &str, value: f64) -> Result<f64> {
    if !(0.0..=MAX_MONEY).contains(&value) {
        refuse!(
            InvalidArgument,
            "OUT_OF_RANGE.from-not-value",
            field = Words::field(field),
            max = MAX_MONEY,
            value = value
        );
    }
    Ok((value * 100.0).round() / 100.0)
}

pub(crate) fn at_most(what: impl ToWords, count: usize, limit: usize) -> Result<()> {
    if count > limit {
        refuse!(ResourceExhausted, "TOO_MANY", limit = limit, what = Words::field(what));
    }
    Ok(())
}

pub(crate) fn required(field: impl ToWords, text: &str) -> Result<&str> {
    let text = text.trim();
    if text.is_empty() {
        let field = Words::field(field);
        let hint = match field.for_programs().as_str() {
            "prompt" | "roll" => Words::spaced(Phrase("id-is-in-the-record")),
            "turn" => Words::spaced(Phrase("turn-is-in-the-initiative")),
            _ => "".to_words(),
        };
        refuse!(InvalidArgument, "MISSING_FIELD.give-value", field = field, hint = hint);
    }
    Ok(text)
}

/// Refuses two fields that exclude each other.
pub(crate) fn not_both(first: (impl ToWords, bool), second: (impl ToWords, bool)) -> Result<()> {
    if first.1 && second.1 {
        refuse!(
            InvalidArgument,
            "CONFLICTING_FIELDS.give-not-both",
            a = Words::field(first.0),
            b = Words::field(second.0)
        );
    }
    Ok(())
}

/// An enum's value. A number that this server does not know must not pass for the default.
pub(crate) fn known<T: TryFrom<i32>>(field: &str, number: i32) -> Result<T> {
    T::try_from(number)
        .map_err(|_| refusal!(InvalidArgument, "BAD_VALUE.cannot", field = Words::field(field), value = number))
}

/// The key that a user means, however they spell it.
pub(crate) fn key<'a>(given: &str, keys: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    keys.into_iter().find(|key| text::same_key(key, given))
}
