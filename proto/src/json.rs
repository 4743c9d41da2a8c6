//! From JSON to a message. An enum may be written short and a field in any case style, and each fault names its field.

use data_encoding::{BASE64_NOPAD, BASE64URL_NOPAD};
use heck::ToKebabCase;
use prost::{Message, Name};
use prost_reflect::{
    DynamicMessage, EnumValueDescriptor, FieldDescriptor, Kind, MapKey, MessageDescriptor, ReflectMessage,
    Value as Proto,
};
use serde_json::Value;

use crate::{
    Refusal, Result, limits, options, refusal, text, verbs,
    words::{Phrase, ToWords, Words, phrase_with},
};

const MAX_FAULTS: usize = 1000;
/// A shorter message cannot decode to more than the limit, so it is not measured.
const SHORT_MESSAGE_BYTES: usize = 4096;

/// What is wrong with some input. Each fault has the path of its field, such as `weapons[2].range`.
#[derive(Default)]
pub struct Faults(pub Vec<(String, Refusal)>);

impl Faults {
    pub fn note<T>(&mut self, path: &str, result: Result<T>) -> Option<T> {
        result.map_err(|fault| self.add(path, fault)).ok()
    }

    pub fn add(&mut self, path: &str, fault: Refusal) {
        if !self.is_full() {
            self.0.push((path.to_owned(), fault));
        }
    }

    /// Whether further faults would go unnoted, so that there is no use in reading on.
    pub fn is_full(&self) -> bool {
        self.0.len() >= MAX_FAULTS
    }

    /// Runs a check, and fails with the first fault that it finds.
    pub fn first<T>(check: impl FnOnce(&mut Self) -> T) -> Result<T> {
        let mut faults = Self::default();
        let value = check(&mut faults);
        faults.0.into_iter().next().map_or(Ok(value), |(_, fault)| Err(fault))
    }

    fn wrong<T>(&mut self, path: &str, expected: impl ToWords, value: &Value) -> Option<T> {
        let fault = refusal!(
            InvalidArgument,
            "BAD_VALUE.expected",
            field = Words::field(path),
            expected = expected,
            value = value
        );
        self.note(path, Err(fault))
    }
}

pub fn read<T: Name + Default>(value: &Value) -> Result<T> {
    Faults::first(|faults| read_all(value, "data", faults))
}

/// Reads what can be read, and notes the rest.
pub fn read_all<T: Name + Default>(value: &Value, path: &str, faults: &mut Faults) -> T {
    let message = typed(&message(&verbs::descriptor::<T>(), value, path, faults));
    faults.note(path, message).unwrap_or_default()
}

pub fn typed<T: Name + Default>(message: &DynamicMessage) -> Result<T> {
    decode(&message.encode_to_vec())
}

pub(crate) fn decode<T: Name + Default>(bytes: &[u8]) -> Result<T> {
    if bytes.len() > SHORT_MESSAGE_BYTES {
        limits::decoded_size(&verbs::descriptor::<T>(), bytes)?;
    }
    T::decode(bytes).map_err(|cause| refusal!(InvalidArgument, "BAD_VALUE.undecodable", cause = cause))
}

pub fn message(descriptor: &MessageDescriptor, value: &Value, path: &str, faults: &mut Faults) -> DynamicMessage {
    let mut message = DynamicMessage::new(descriptor.clone());
    match value {
        Value::Object(_) => fill(&mut message, value, path, |_| true, faults),
        Value::Null => {}
        _ => match options::short_form(descriptor).zip(value.as_str()) {
            Some((field, text)) => message.set_field(&field, Proto::String(text.to_owned())),
            None => _ = faults.wrong::<()>(path, Phrase("json-object"), value),
        },
    }
    message
}

/// Sets the allowed fields of a message from those of an object.
pub fn fill(
    message: &mut DynamicMessage,
    object: &Value,
    path: &str,
    is_allowed: fn(&FieldDescriptor) -> bool,
    faults: &mut Faults,
) {
    let descriptor = message.descriptor();
    let mut seen = Vec::new();
    let fields = || descriptor.fields().filter(is_allowed);
    for (name, value) in object.as_object().into_iter().flatten() {
        if faults.is_full() {
            return;
        }
        let path = if path.is_empty() { name.clone() } else { format!("{path}.{name}") };
        match fields().find(|field| text::same_key(field.name(), name)) {
            None => {
                let fault = refusal!(InvalidArgument, "UNKNOWN_FIELD", field = path);
                faults.add(&path, fault.suggest(name, fields().map(|field| field.json_name().to_owned())));
            }
            Some(field) if seen.contains(&field.number()) => {
                faults.add(&path, refusal!(InvalidArgument, "NAMED_TWICE.given-twice", field = Words::field(&path)));
            }
            Some(field) => {
                seen.push(field.number());
                let field = field_for(field, value);
                if let Some(converted) = field_value(&field, value, &path, faults) {
                    message.set_field(&field, converted);
                }
            }
        }
    }
}

/// The field itself, or the one that its option `otherwise` names for a text that it cannot hold.
fn field_for(field: FieldDescriptor, value: &Value) -> FieldDescriptor {
    let is_other_text = |value: &Value| match (value.as_str(), field.kind()) {
        (None, _) | (_, Kind::String) => false,
        (Some(_), kind @ Kind::Enum(_)) => single(&kind, value, "", &mut Faults::default()).is_none(),
        (Some(text), _) => text.parse::<f64>().is_err(),
    };
    let has_other_text = match value {
        Value::Object(entries) => field.is_map() && entries.values().any(is_other_text),
        _ => is_other_text(value),
    };
    has_other_text.then(|| options::otherwise(&field)).flatten().unwrap_or(field)
}

fn field_value(field: &FieldDescriptor, value: &Value, path: &str, faults: &mut Faults) -> Option<Proto> {
    match (value, field.kind()) {
        (Value::Null, _) => None,
        (Value::Object(entries), Kind::Message(entry)) if field.is_map() => {
            let kind = entry.map_entry_value_field().kind();
            let entry = |(key, value): (&String, _)| {
                Some((MapKey::String(key.clone()), single(&kind, value, &format!("{path}.{key}"), faults)?))
            };
            Some(Proto::Map(entries.iter().filter_map(entry).collect()))
        }
        _ if field.is_map() => faults.wrong(path, Phrase("json-object"), value),
        (Value::Array(items), kind) if field.is_list() => {
            let item = |(index, item)| single(&kind, item, &format!("{path}[{index}]"), faults);
            Some(Proto::List(items.iter().enumerate().filter_map(item).collect()))
        }
        _ if field.is_list() => faults.wrong(path, Phrase("json-list"), value),
        (_, kind) => single(&kind, value, path, faults),
    }
}

fn single(kind: &Kind, value: &Value, path: &str, faults: &mut Faults) -> Option<Proto> {
    if faults.is_full() {
        return None;
    }
    let number = || value.as_f64().or_else(|| value.as_str()?.parse().ok()).filter(|number| number.is_finite());
    let whole = || number().filter(|number| number.fract() == 0.0).map(|number| number as i64);
    let (converted, expected) = match kind {
        Kind::Message(descriptor) => return Some(Proto::Message(message(descriptor, value, path, faults))),
        Kind::Enum(descriptor) => {
            let found = descriptor.values().find(|known| match value {
                Value::String(name) => text::same_key(known.name(), name) || text::same_key(&short_name(known), name),
                _ => value.as_i64() == Some(known.number().into()),
            });
            return found.map(|found| Proto::EnumNumber(found.number())).or_else(|| {
                let names = Words::list(descriptor.values().skip(1).map(|known| Words::Field(short_name(&known))));
                faults.wrong(path, phrase_with("json-one-of", &[("names", &names)]), value)
            });
        }
        // A whole number is as good as its digits, where a formula or a name is wanted.
        Kind::String if value.is_i64() => return Some(Proto::String(value.to_string())),
        Kind::String => (value.as_str().map(|text| Proto::String(text.to_owned())), Phrase("json-string")),
        Kind::Bytes => (value.as_str().and_then(base64).map(|it| Proto::Bytes(it.into())), Phrase("json-base64")),
        Kind::Bool => (value.as_bool().map(Proto::Bool), Phrase("json-boolean")),
        Kind::Int32 => (whole().and_then(|whole| whole.try_into().ok()).map(Proto::I32), Phrase("json-integer")),
        Kind::Uint32 => (whole().and_then(|whole| whole.try_into().ok()).map(Proto::U32), Phrase("json-count")),
        Kind::Double => (number().map(Proto::F64), Phrase("json-number")),
        _ => (None, Phrase("json-nothing")),
    };
    converted.or_else(|| faults.wrong(path, expected, value))
}

/// ProtoJSON takes the standard and the URL-safe alphabet, with or without padding.
fn base64(text: &str) -> Option<Vec<u8>> {
    let alphabet = if text.contains(['-', '_']) { &BASE64URL_NOPAD } else { &BASE64_NOPAD };
    alphabet.decode(text.trim_end_matches('=').as_bytes()).ok()
}

/// `GAME_PHASE_SIX` is `phase-six`.
pub fn short_name(value: &EnumValueDescriptor) -> String {
    let name = value.name().to_kebab_case();
    let prefix = value.parent_enum().name().to_kebab_case();
    name.strip_prefix(&prefix).map_or(name.as_str(), |rest| rest.trim_start_matches('-')).to_owned()
}
