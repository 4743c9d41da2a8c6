//! Messages and frames as JSON Schema, in the part of it that OpenAPI 3.1 and AsyncAPI 3 share.

use dreadtable_proto::{Code, json::short_name, options};
use prost_reflect::{EnumDescriptor, FieldDescriptor, Kind};
use serde_json::{Map, Value, json};

use super::{
    descriptors::{self, Frame, about, comment, element},
    schema, vocabulary,
};
use crate::frames;

pub(super) fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/components/schemas/{name}") })
}

fn value_of(field: &FieldDescriptor) -> Value {
    match element(field) {
        Kind::Message(message) if descriptors::is_ours(&message) => reference(message.name()),
        Kind::Message(message) if message.name() == "Any" => reference("RecordBody"),
        Kind::Message(message) if message.name() == "Timestamp" => json!({ "type": "string", "format": "date-time" }),
        Kind::Message(_) => json!({ "type": "object", "additionalProperties": true }),
        Kind::Enum(choices) => reference(choices.name()),
        Kind::String if field.full_name() == "dreadtable.v1.Event.kind" => reference("EventKind"),
        Kind::String => json!({ "type": "string" }),
        Kind::Bytes => json!({ "type": "string", "contentEncoding": "base64" }),
        Kind::Bool => json!({ "type": "boolean" }),
        Kind::Int32 | Kind::Uint32 => json!({ "type": "integer" }),
        _ => json!({ "type": "number" }),
    }
}

fn property(field: FieldDescriptor) -> (String, Value) {
    let mut value = value_of(&field);
    if let Some(length) = options::max_length(&field).filter(|_| value["type"] == "string") {
        value["maxLength"] = length.into();
    }
    let mut property = match (field.is_map(), field.is_list()) {
        (true, _) => json!({ "type": "object", "additionalProperties": value }),
        (_, true) => json!({ "type": "array", "items": value }),
        _ => value,
    };
    property["description"] = about(&field).into();
    (field.json_name().to_owned(), property)
}

pub(super) fn object(required: &[&str], properties: Value) -> Value {
    json!({ "type": "object", "required": required, "properties": properties })
}

pub(super) fn constant(text: &str) -> Value {
    json!({ "type": "string", "enum": [text] })
}

/// What a client sends, less its `type`.
pub(super) fn request(frame: &Frame, more_options: impl IntoIterator<Item = FieldDescriptor>) -> Value {
    let options = if frame.is_command { descriptors::options() } else { descriptors::common_options() };
    let mut properties: Map<_, _> = options.into_iter().chain(more_options).map(property).collect();
    let id =
        json!({ "type": "string", "description": "Comes back with the result, and makes a repeat safe. Use a UUID." });
    properties.extend([("requestId".to_owned(), id), ("data".to_owned(), reference(frame.takes.name()))]);
    json!({ "type": "object", "properties": properties })
}

/// A result with its `data`, or with `error` in place of that.
pub(super) fn result(frame: &Frame) -> Value {
    let properties = json!({
        "type": constant(&format!("{}-result", frame.name)),
        "requestId": { "type": ["string", "null"] },
        "data": reference(frame.gives.name()),
        "error": reference("Refusal"),
    });
    object(&["type"], properties)
}

fn enumeration(choices: &EnumDescriptor) -> Value {
    let short: Vec<_> = choices.values().skip(1).map(|value| format!("`{}`", short_name(&value))).collect();
    let about = comment(&choices.parent_file(), choices.path());
    json!({
        "type": "string",
        "enum": choices.values().map(|value| value.name().to_owned()).collect::<Vec<_>>(),
        "description": format!("{about} On input it may be short: {}.", short.join(", ")),
    })
}

/// The known values with their sentences. Any other text is allowed too, so that a later release can add some.
fn open_list(about: &str, terms: vocabulary::Terms) -> Value {
    let known = json!({
        "type": "string",
        "enum": terms.keys().collect::<Vec<_>>(),
        "x-enum-descriptions": terms.values().collect::<Vec<_>>(),
    });
    json!({ "description": about, "anyOf": [known, { "type": "string" }] })
}

fn refusal() -> Value {
    let codes: Vec<_> = (1..=Code::Unauthenticated as i32).map(|code| frames::name_of(code.into())).collect();
    let properties = json!({
        "code": { "type": "string", "enum": codes, "description": "The gRPC status." },
        "reason": reference("RefusalReason"),
        "message": { "type": "string", "description": "In English, for logs." },
        "localizedMessage": { "type": "string", "description": "In the table's language, for people." },
        "metadata": { "type": "object", "additionalProperties": { "type": "string" } },
    });
    object(&["code", "reason", "message", "localizedMessage", "metadata"], properties)
}

fn record_body() -> Value {
    let body = |message: &prost_reflect::MessageDescriptor| {
        let tag =
            object(&["@type"], json!({ "@type": constant(&format!("type.googleapis.com/{}", message.full_name())) }));
        json!({ "allOf": [tag, reference(message.name())] })
    };
    json!({ "description": "What a record holds.", "oneOf": descriptors::records().values().map(body).collect::<Vec<_>>() })
}

/// Every schema that a reference can name. No field is required, since a request may leave any out.
pub(super) fn components() -> Map<String, Value> {
    let mut all = Map::new();
    for (name, message) in descriptors::messages() {
        let properties: Map<_, _> = descriptors::fields(&message).map(property).collect();
        let about = comment(&message.parent_file(), message.path());
        all.insert(name, json!({ "type": "object", "description": about, "properties": properties }));
    }
    all.extend(schema::enums().into_iter().map(|(name, choices)| (name, enumeration(&choices))));

    let error = object(&["type", "error"], json!({ "type": { "type": "string" }, "error": reference("Refusal") }));
    let own = [
        ("EventKind", open_list("What happened.", vocabulary::event_kinds())),
        ("RefusalReason", open_list("Why a request was refused.", vocabulary::reasons())),
        ("Refusal", refusal()),
        ("ErrorFrame", error),
        ("RecordBody", record_body()),
    ];
    all.extend(own.map(|(name, schema)| (name.to_owned(), schema)));
    all
}
