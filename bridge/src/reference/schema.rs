//! The API's description for programs: as JSON, which the page makes its forms from, and as TypeScript types.

use std::collections::BTreeMap;

use dreadtable_proto::{json::short_name, options};
use prost_reflect::{EnumDescriptor, FieldDescriptor, Kind, MessageDescriptor};
use serde_json::{Map, Value, json};

use super::descriptors::{self, Frame, about, element};

fn type_name(field: &FieldDescriptor) -> String {
    match element(field) {
        Kind::Message(message) if descriptors::is_ours(&message) => message.name().to_owned(),
        Kind::Message(message) if message.name() == "Any" => "Body".to_owned(),
        Kind::Message(message) if message.name() == "Struct" => "object".to_owned(),
        Kind::Enum(choices) => choices.name().to_owned(),
        Kind::String | Kind::Bytes | Kind::Message(_) => "string".to_owned(),
        Kind::Bool => "boolean".to_owned(),
        _ => "number".to_owned(),
    }
}

pub(super) fn enums() -> BTreeMap<String, EnumDescriptor> {
    let messages = descriptors::messages();
    let fields = messages.values().flat_map(MessageDescriptor::fields).chain(descriptors::options());
    fields.filter_map(|field| element(&field).as_enum().map(|it| (it.name().to_owned(), it.clone()))).collect()
}

/// Adds those of a field's options that a form needs.
fn add_options(described: &mut Value, field: &FieldDescriptor) {
    if options::is_output_only(field) {
        described["outputOnly"] = true.into();
    }
    if options::is_required(field) {
        described["required"] = true.into();
    }
    if let Some(length) = options::max_length(field) {
        described["maxLength"] = length.into();
    }
    for options::Range { game, min, max } in options::ranges(field) {
        let range = json!({ "min": min, "max": max });
        match game {
            Some(game) => described["rangeByGame"][game] = range,
            None => described["range"] = range,
        }
    }
}

pub(crate) fn json() -> String {
    let field = |field: FieldDescriptor| {
        let kind = match element(&field) {
            Kind::Bytes => "bytes".to_owned(),
            Kind::Int32 | Kind::Uint32 => "integer".to_owned(),
            _ => type_name(&field),
        };
        let shape = [("map", field.is_map()), ("list", field.is_list()), ("optional", field.supports_presence())];
        let shape = shape.into_iter().find(|(_, is)| *is).map_or("plain", |(shape, _)| shape);
        let mut described = json!({ "name": field.json_name(), "type": kind, "shape": shape, "about": about(&field) });
        add_options(&mut described, &field);
        described
    };
    let frame = |frame: Frame| {
        let takes = frame.takes.name();
        let gives = frame.gives.name();
        (frame.name, json!({ "takes": takes, "gives": gives, "command": frame.is_command, "about": frame.about }))
    };
    let message = |(name, message)| (name, descriptors::fields(&message).map(field).collect::<Value>());
    let choices = |(name, choices): (String, EnumDescriptor)| {
        (name, choices.values().skip(1).map(|it| json!({ "name": it.name(), "short": short_name(&it) })).collect())
    };
    let schema = json!({
        "frames": descriptors::frames().into_iter().map(frame).collect::<Map<_, _>>(),
        "messages": descriptors::messages().into_iter().map(message).collect::<Map<_, _>>(),
        "enums": enums().into_iter().map(choices).collect::<Map<_, _>>(),
    });
    schema.to_string()
}

fn member(field: FieldDescriptor) -> String {
    let name = field.json_name();
    let kind = type_name(&field);
    let member = match (field.is_map(), field.is_list(), field.supports_presence()) {
        (true, ..) => format!("{name}: {{ [key: string]: {kind} }}"),
        (_, true, _) => format!("{name}: {kind}[]"),
        (.., true) => format!("{name}?: {kind}"),
        _ => format!("{name}: {kind}"),
    };
    format!("  /** {} */\n  {member};\n", about(&field))
}

fn interface(about: &str, name: &str, members: impl IntoIterator<Item = String>) -> String {
    format!("\n/** {about} */\nexport interface {name} {{\n{}}}\n", members.into_iter().collect::<String>())
}

pub(crate) fn typescript() -> String {
    let mut text = include_str!("types.d.ts").to_owned();
    let frame = |Frame { name, about, takes, gives, .. }: Frame| {
        format!("  /** {about} */\n  \"{name}\": {{ takes: {}; gives: {} }};\n", takes.name(), gives.name())
    };
    text += &interface("What each frame takes and gives.", "Frames", descriptors::frames().into_iter().map(frame));
    let records = descriptors::records().into_iter().map(|(id, body)| format!("  {id:?}: {};\n", body.name()));
    text += &interface("The body of a record, by the first part of its id.", "Records", records);
    text += &interface(
        "What a command may carry beside its data.",
        "Options",
        descriptors::options().into_iter().map(member),
    );
    let enums = enums();
    let values = enums.values().flat_map(|choices| choices.values().skip(1));
    let short = values.map(|value| format!("  {}: \"{}\";\n", value.name(), short_name(&value)));
    text += &interface("How an enum's values may be written on input.", "ShortNames", short);
    for (name, choices) in &enums {
        let values: String = choices.values().map(|value| format!("\n  | \"{}\"", value.name())).collect();
        text += &format!(
            "\n/** {} */\nexport type {name} ={values};\n",
            descriptors::comment(&choices.parent_file(), choices.path())
        );
    }
    for (name, message) in descriptors::messages() {
        let about = descriptors::comment(&message.parent_file(), message.path());
        text += &interface(&about, &name, descriptors::fields(&message).map(member));
    }
    text
}
