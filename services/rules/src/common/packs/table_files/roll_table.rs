//! A RollTable that Foundry has exported. Its fields differ between versions, so those that are filled decide.

use std::{collections::BTreeSet, sync::LazyLock};

use dreadtable_proto::{limits, words::Reader};
use html5gum::{Token, Tokenizer};
use regex_lite::Regex;
use serde_json::Value;

use super::{
    Draft, MAX_ROWS, Row,
    ranges::{self, MAX_TOTAL, Range},
    row_text,
};
use crate::common::prelude::*;

/// The tags that may stand within a word. Any other separates two.
const INLINE_TAGS: [&[u8]; 10] = [b"a", b"b", b"i", b"u", b"s", b"em", b"strong", b"span", b"sub", b"sup"];
const HIDDEN_TAGS: [&[u8]; 2] = [b"script", b"style"];
const TEXT_FIELDS: [&str; 3] = ["name", "text", "description"];
const LINK_FIELDS: [&str; 5] = ["documentUuid", "documentCollection", "collection", "documentId", "resultId"];

/// Foundry's links and inline rolls, each with the part that a reader needs: the label if there is one.
static MARKUP: LazyLock<[Regex; 4]> = LazyLock::new(|| {
    [
        r"@\w+\[[^\]]*\]\{([^}]*)\}",
        r"@\w+\[([^\]]*)\]",
        r"\[\[[^{}]{0,200}?\]\]\{([^}]*)\}",
        r"\[\[\s*(?:/\w+\s+)?(.{0,200}?)\s*\]\]",
    ]
    .map(|pattern| Regex::new(pattern).expect("a valid pattern"))
});

/// To Foundry it is a die with 66 sides.
static D66: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?i)d66\b").expect("a valid pattern"));

fn without_html(html: &str) -> String {
    let mut text = String::new();
    let mut is_hidden = false;
    for token in Tokenizer::new(html).flatten() {
        let (name, opens) = match token {
            Token::StartTag(tag) => (tag.name, true),
            Token::EndTag(tag) => (tag.name, false),
            Token::String(part) if !is_hidden => {
                text += &String::from_utf8_lossy(&part);
                continue;
            }
            _ => continue,
        };
        is_hidden = opens && HIDDEN_TAGS.contains(&name.as_slice());
        text.extend((!INLINE_TAGS.contains(&name.as_slice())).then_some(' '));
    }
    text
}

fn plain_text(field: &Value) -> String {
    let text = without_html(field.as_str().unwrap_or_default());
    text::one_line(&MARKUP.iter().fold(text, |text, pattern| pattern.replace_all(&text, "$1").into_owned()))
}

/// Some modules write numbers as text.
fn whole_number(value: &Value) -> Option<i32> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    (number.fract() == 0.0 && number.abs() <= MAX_TOTAL.into()).then_some(number as i32)
}

fn place(index: usize) -> Words {
    phrase_with("row-of-a-table", &[("number", &(index + 1))])
}

pub(super) fn read(text: &str, reader: &Reader) -> Result<Draft> {
    if limits::json_values(text) > limits::MAX_JSON_VALUES {
        return Err(limits::too_many_values(Phrase("the-imported-file")));
    }
    let table: Value = serde_json::from_str(text)
        .map_err(|cause| refusal!(InvalidArgument, "BAD_TABLE.no-roll-table", cause = cause))?;
    let results = table["results"].as_array().map_or(&[][..], Vec::as_slice);
    input::at_most(Phrase("rows-of-a-table"), results.len(), MAX_ROWS)?;

    let mut remarks = Vec::new();
    let mut rows: Vec<Row> = Vec::new();
    for (index, result) in results.iter().enumerate() {
        let range = range_of(result, rows.last())
            .ok_or_else(|| refusal!(InvalidArgument, "BAD_TABLE.range", place = place(index), limit = MAX_TOTAL))?;
        let text = row_text(&text_of(result), &place(index))?;
        if links(result).any(|link| link.split('.').any(|part| part == "RollTable")) {
            remarks.push(phrase_with("remark-link", &[("text", &text)]));
        }
        rows.push(Row { range, text });
    }

    let rows = fill_gaps(without_overlaps(&rows)?, reader, &mut remarks);
    Ok(Draft {
        name: table["name"].as_str().unwrap_or_default().to_owned(),
        description: plain_text(&table["description"]),
        formula: D66.replace_all(table["formula"].as_str().unwrap_or_default(), "d(66)").into_owned(),
        rows,
        remarks,
        ..Draft::default()
    })
}

/// A row with no range follows the one before it, with as many totals as it has weight.
fn range_of(result: &Value, before: Option<&Row>) -> Option<Range> {
    let (low, high) = match result["range"].as_array().map_or(&[][..], Vec::as_slice) {
        [] | [Value::Null, Value::Null] => {
            let low = before.map_or(1, |row| row.range.high + 1);
            (low, low + whole_number(&result["weight"]).unwrap_or(1).max(1) - 1)
        }
        [low, high] => (whole_number(low)?, whole_number(high)?),
        _ => return None,
    };
    (low <= high && high <= MAX_TOTAL).then_some(Range { low, high })
}

fn links(result: &Value) -> impl Iterator<Item = &str> {
    LINK_FIELDS.iter().filter_map(|field| result[field].as_str()).filter(|link| !link.is_empty())
}

/// A row that says nothing has its link as its text, or else a dash.
fn text_of(result: &Value) -> String {
    let mut parts = Vec::from_iter(TEXT_FIELDS.iter().map(|field| plain_text(&result[field])));
    parts.retain(|part| !part.is_empty());
    parts.dedup();
    if parts.is_empty() {
        parts.push(Vec::from_iter(links(result)).join("."));
    }
    Some(parts.join(": ")).filter(|text| !text.trim().is_empty()).unwrap_or_else(|| "—".to_owned())
}

/// Foundry draws every row that has the total, so their texts are joined where they overlap.
fn without_overlaps(rows: &[Row]) -> Result<Vec<Row>> {
    let bounds = Vec::from_iter(BTreeSet::from_iter(rows.iter().flat_map(|row| [row.range.low, row.range.high + 1])));
    let mut joined = Vec::new();
    for pair in bounds.windows(2) {
        let has_it = |row: &Row| (row.range.low..=row.range.high).contains(&pair[0]);
        let Some(first) = rows.iter().position(has_it) else { continue };

        let texts = Vec::from_iter(rows.iter().filter(|row| has_it(row)).map(|row| row.text.as_str()));
        let range = Range { low: pair[0], high: pair[1] - 1 };
        joined.push(Row { range, text: row_text(&texts.join(" + "), &place(first))? });
    }
    Ok(joined)
}

/// Foundry rolls again when no row has the total.
fn fill_gaps(rows: Vec<Row>, reader: &Reader, remarks: &mut Vec<Words>) -> Vec<Row> {
    let all = Vec::from_iter(rows.iter().map(|row| row.range));
    let mut filled = Vec::new();
    for (index, row) in rows.into_iter().enumerate() {
        if let Some(low) = ranges::missing_before(&all, index) {
            let range = Range { low, high: row.range.low - 1 };
            filled.push(Row { range, text: reader.say(&Phrase("roll-again").to_words()) });
            remarks.push(phrase_with("remark-gap", &[("total", &low)]));
        }
        filled.push(row);
    }
    filled
}
