//! The frame that the words after `call` stand for.

use std::{io::Read, path::Path};

use dreadtable_proto::text::{self, MAX_FILE_BYTES};
use serde_json::{Value, json};

use crate::{
    failure::{Failure, Result},
    files,
};

/// A frame holds a file in base64, which makes four bytes of three.
const MAX_FRAME_BYTES: usize = 2 * MAX_FILE_BYTES;

pub(super) fn of(words: &[String]) -> Result<Value> {
    let [first, rest @ ..] = words else { return Ok(json!({})) };
    let mut frame = match first.trim() {
        kind if is_a_type(kind) => json!({ "type": kind }),
        source if is_a_document(source) => document("frame", source)?,
        _ => return Ok(json!({ "type": "text.run", "data": { "line": words.join(" ") } })),
    };

    for word in rest {
        match word.split_once('=') {
            Some((key, value)) if !word.trim_start().starts_with(['{', '@']) => set(&mut frame["data"], key, value)?,
            _ => frame["data"] = document("data", word)?,
        }
    }
    Ok(frame)
}

/// Such as `combat.next-turn`. Only two types have no family.
fn is_a_type(word: &str) -> bool {
    let is_a_name = |part: &str| {
        part.starts_with(char::is_alphabetic) && part.chars().all(|c| c.is_alphabetic() || "-_".contains(c))
    };
    ["auth", "cancel"].contains(&word) || word.split_once('.').is_some_and(|(a, b)| is_a_name(a) && is_a_name(b))
}

/// Formulas can begin with these marks too, as in `{2d6,1d8}kh` and `@strength+1`.
fn is_a_document(word: &str) -> bool {
    let is_an_object = word
        .strip_prefix('{')
        .is_some_and(|rest| !rest.trim_start().starts_with(|c: char| c.is_numeric() || "d(".contains(c)));
    let is_a_file = word.strip_prefix('@').is_some_and(|path| path.ends_with(".json") || Path::new(path).exists());
    word == "-" || is_an_object || is_a_file
}

/// A JSON object that is given, or in the file after `@`, or on standard input.
fn document(what: &str, source: &str) -> Result<Value> {
    let bytes = match source.strip_prefix('@') {
        Some(path) => files::read_up_to(Path::new(path), MAX_FRAME_BYTES)?,
        None if source == "-" => {
            let mut bytes = Vec::new();
            let read = std::io::stdin().take(MAX_FRAME_BYTES as u64 + 1).read_to_end(&mut bytes);
            read.map(|_| bytes)
                .map_err(|cause| Failure::BadInput(format!("Standard input cannot be read: {cause}.")))?
        }
        None => source.as_bytes().to_vec(),
    };

    let text = text::decode_up_to(&bytes, MAX_FRAME_BYTES).map_err(|cause| Failure::BadInput(cause.to_string()))?;
    let object = serde_json::from_str(&text).map(Value::Object);
    object.map_err(|cause| Failure::BadInput(format!("The {what} is no JSON object: {cause}.")))
}

/// A dot in the key goes into an object. The server takes a number as text, so only other JSON is read as such.
fn set(data: &mut Value, key: &str, value: &str) -> Result<()> {
    let mut place = data;
    for name in key.split('.') {
        if !place.is_null() && !place.is_object() {
            return Err(Failure::BadInput(format!("{key} is within a field that has a value already.")));
        }
        place = &mut place[name];
    }
    let json = serde_json::from_str::<Value>(value).ok().filter(|json| !json.is_number() && !json.is_null());
    *place = json.unwrap_or_else(|| value.into());
    Ok(())
}
