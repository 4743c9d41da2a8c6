//! Writes JSON straight into an encoded message. A value that has a fault is noted and left out.

use std::fmt::{self, Write};

use data_encoding::{BASE64_NOPAD, BASE64URL_NOPAD};
use prost::encoding;
use prost_reflect::{EnumDescriptor, FieldDescriptor, Kind, MessageDescriptor};
use serde_json::Value;

use super::{Faults, short_name};
use crate::{
    options, refusal, text,
    words::{Phrase, ToWords, Words, phrase_with},
};

/// The numbers of the two fields of a map's entry.
const KEY: u32 = 1;
const VALUE: u32 = 2;

pub(super) struct Encoder<'f> {
    /// That of the value which is being read.
    path: String,
    faults: &'f mut Faults,
}

#[derive(Default)]
pub(super) struct Fields {
    pub bytes: Vec<u8>,
    /// Of the fields whose values were taken.
    pub numbers: Vec<u32>,
}

impl<'f> Encoder<'f> {
    pub(super) fn new(path: &str, faults: &'f mut Faults) -> Self {
        Self { path: path.to_owned(), faults }
    }

    /// Reads something with one more part at the end of the path.
    fn within(&mut self, part: fmt::Arguments, read: impl FnOnce(&mut Self)) {
        let length = self.path.len();
        self.path.write_fmt(part).ok();
        read(self);
        self.path.truncate(length);
    }

    fn wrong(&mut self, expected: impl ToWords, value: &Value) {
        let field = Words::field(&self.path);
        let fault = refusal!(InvalidArgument, "BAD_VALUE.expected", field = field, expected = expected, value = value);
        self.faults.add(&self.path, fault);
    }

    pub(super) fn message(&mut self, descriptor: &MessageDescriptor, value: &Value) -> Vec<u8> {
        let mut bytes = Vec::new();
        match value {
            Value::Object(_) => bytes = self.fields(descriptor, value, |_| true).bytes,
            Value::Null => {}
            _ => match (options::short_form(descriptor), value) {
                (Some(field), Value::String(text)) => encoding::string::encode(field.number(), text, &mut bytes),
                _ => self.wrong(Phrase("json-object"), value),
            },
        }
        bytes
    }

    pub(super) fn fields(
        &mut self,
        descriptor: &MessageDescriptor,
        object: &Value,
        is_allowed: fn(&FieldDescriptor) -> bool,
    ) -> Fields {
        let mut given = Fields::default();
        let mut seen = Vec::new();
        let allowed = || descriptor.fields().filter(is_allowed);

        for (name, value) in object.as_object().into_iter().flatten() {
            if self.faults.is_full() {
                break;
            }
            let exact = descriptor.get_field_by_json_name(name).filter(is_allowed);
            let found = exact.or_else(|| allowed().find(|field| text::same_key(field.name(), name)));

            let dot = if self.path.is_empty() { "" } else { "." };
            self.within(format_args!("{dot}{name}"), |this| match found {
                None => {
                    let fault = refusal!(InvalidArgument, "UNKNOWN_FIELD", field = this.path);
                    let names = allowed().map(|field| field.json_name().to_owned());
                    this.faults.add(&this.path, fault.suggest(name, names));
                }
                Some(field) if seen.contains(&field.number()) => {
                    let fault = refusal!(InvalidArgument, "NAMED_TWICE.given-twice", field = Words::field(&this.path));
                    this.faults.add(&this.path, fault);
                }
                Some(field) => {
                    seen.push(field.number());
                    let field = field_for(field, value);
                    let (length, faults) = (given.bytes.len(), this.faults.0.len());
                    this.field(&field, value, &mut given.bytes);
                    let is_taken = given.bytes.len() > length || (this.faults.0.len() == faults && !value.is_null());
                    given.numbers.extend(is_taken.then(|| field.number()));
                }
            });
        }
        given
    }

    fn field(&mut self, field: &FieldDescriptor, value: &Value, out: &mut Vec<u8>) {
        match (value, field.kind()) {
            (Value::Null, _) => {}
            (Value::Object(entries), Kind::Message(entry)) if field.is_map() => {
                let kind = entry.map_entry_value_field().kind();
                for (key, value) in entries {
                    let mut entry = Vec::new();
                    self.within(format_args!(".{key}"), |this| this.single(VALUE, &kind, value, &mut entry));
                    if !entry.is_empty() {
                        encoding::string::encode(KEY, key, &mut entry);
                        encoding::bytes::encode(field.number(), &entry, out);
                    }
                }
            }
            _ if field.is_map() => self.wrong(Phrase("json-object"), value),
            (Value::Array(items), kind) if field.is_list() => {
                for (index, item) in items.iter().enumerate() {
                    self.within(format_args!("[{index}]"), |this| this.single(field.number(), &kind, item, out));
                }
            }
            _ if field.is_list() => self.wrong(Phrase("json-list"), value),
            // Zero is no value here, whatever its sign.
            (_, Kind::Double) if !field.supports_presence() && as_number(value) == Some(0.0) => {}
            (_, kind) => self.single(field.number(), &kind, value, out),
        }
    }

    fn single(&mut self, number: u32, kind: &Kind, value: &Value, out: &mut Vec<u8>) {
        if self.faults.is_full() {
            return;
        }
        match kind {
            Kind::Message(descriptor) => encoding::bytes::encode(number, &self.message(descriptor, value), out),
            Kind::Enum(descriptor) => match as_enum(descriptor, value) {
                Some(found) => encoding::int32::encode(number, &found, out),
                None => {
                    let names = Words::list(descriptor.values().skip(1).map(|known| Words::Field(short_name(&known))));
                    self.wrong(phrase_with("json-one-of", &[("names", &names)]), value);
                }
            },
            _ => scalar(number, kind, value, out).unwrap_or_else(|expected| self.wrong(expected, value)),
        }
    }
}

/// Fails with what was expected.
fn scalar(number: u32, kind: &Kind, value: &Value, out: &mut Vec<u8>) -> Result<(), Phrase> {
    match (kind, value) {
        (Kind::String, Value::String(text)) => encoding::string::encode(number, text, out),
        // A whole number is as good as its digits, where a formula or a name is wanted.
        (Kind::String, _) => {
            encoding::string::encode(number, &value.as_i64().ok_or(Phrase("json-string"))?.to_string(), out)
        }
        (Kind::Bytes, _) => encoding::bytes::encode(number, &as_bytes(value).ok_or(Phrase("json-base64"))?, out),
        (Kind::Bool, _) => encoding::bool::encode(number, &value.as_bool().ok_or(Phrase("json-boolean"))?, out),
        (Kind::Int32, _) => encoding::int32::encode(number, &as_whole(value).ok_or(Phrase("json-integer"))?, out),
        (Kind::Uint32, _) => encoding::uint32::encode(number, &as_whole(value).ok_or(Phrase("json-count"))?, out),
        (Kind::Double, _) => encoding::double::encode(number, &as_number(value).ok_or(Phrase("json-number"))?, out),
        _ => return Err(Phrase("json-nothing")),
    }
    Ok(())
}

fn as_number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.parse().ok()).filter(|number| number.is_finite())
}

fn as_whole<T: TryFrom<i64>>(value: &Value) -> Option<T> {
    (as_number(value).filter(|number| number.fract() == 0.0)? as i64).try_into().ok()
}

/// ProtoJSON takes the standard and the URL-safe alphabet, with or without padding.
fn as_bytes(value: &Value) -> Option<Vec<u8>> {
    let text = value.as_str()?;
    let alphabet = if text.contains(['-', '_']) { &BASE64URL_NOPAD } else { &BASE64_NOPAD };
    alphabet.decode(text.trim_end_matches('=').as_bytes()).ok()
}

fn as_enum(descriptor: &EnumDescriptor, value: &Value) -> Option<i32> {
    let found = descriptor.values().find(|known| match value {
        Value::String(name) => text::same_key(known.name(), name) || text::same_key(&short_name(known), name),
        _ => value.as_i64() == Some(known.number().into()),
    });
    found.map(|found| found.number())
}

/// The field itself, or the one that its option `otherwise` names for a text that it cannot hold.
fn field_for(field: FieldDescriptor, value: &Value) -> FieldDescriptor {
    let is_other_text = |value: &Value| match (value.as_str(), field.kind()) {
        (None, _) | (_, Kind::String) => false,
        (Some(_), Kind::Enum(descriptor)) => as_enum(&descriptor, value).is_none(),
        (Some(text), _) => text.parse::<f64>().is_err(),
    };
    let has_other_text = match value {
        Value::Object(entries) => field.is_map() && entries.values().any(is_other_text),
        _ => is_other_text(value),
    };
    has_other_text.then(|| options::otherwise(&field)).flatten().unwrap_or(field)
}
