//! Facts about the API that the .proto files state as options. `options.proto` explains each.

use prost_reflect::{DynamicMessage, FieldDescriptor, MessageDescriptor, Value};

use crate::verbs;

fn option(options: DynamicMessage, name: &str) -> Option<Value> {
    let extension = verbs::pool().get_extension_by_name(&format!("dreadtable.v1.{name}"))?;
    options.has_extension(&extension).then(|| options.get_extension(&extension).into_owned())
}

pub fn game(field: &FieldDescriptor) -> Option<String> {
    Some(option(field.options(), "game")?.as_str()?.to_owned())
}

pub fn is_output_only(field: &FieldDescriptor) -> bool {
    option(field.options(), "output_only") == Some(Value::Bool(true))
}

pub fn record(message: &MessageDescriptor) -> Option<String> {
    Some(option(message.options(), "record")?.as_str()?.to_owned())
}

/// The field that takes a text which this one cannot hold.
pub fn otherwise(field: &FieldDescriptor) -> Option<FieldDescriptor> {
    field.parent_message().get_field_by_name(option(field.options(), "otherwise")?.as_str()?)
}

pub fn refers_to(field: &FieldDescriptor) -> Option<String> {
    Some(option(field.options(), "refers_to")?.as_str()?.to_owned())
}

/// The field that a text in place of the message fills.
pub fn short_form(message: &MessageDescriptor) -> Option<FieldDescriptor> {
    message.get_field_by_name(option(message.options(), "short_form")?.as_str()?)
}
