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

pub fn is_required(field: &FieldDescriptor) -> bool {
    option(field.options(), "required") == Some(Value::Bool(true))
}

pub fn max_length(field: &FieldDescriptor) -> Option<u32> {
    option(field.options(), "max_length")?.as_u32()
}

/// The numbers that a field takes.
pub struct Range {
    /// The key of the game in which this range replaces the usual one.
    pub game: Option<String>,
    pub min: i64,
    pub max: i64,
}

pub fn ranges(field: &FieldDescriptor) -> Vec<Range> {
    let parse = |written: &str| {
        let (game, numbers) = written.split_once(": ").map_or((None, written), |(game, rest)| (Some(game), rest));
        let (min, max) = numbers.split_once("..")?;
        Some(Range { game: game.map(str::to_owned), min: min.parse().ok()?, max: max.parse().ok()? })
    };

    let Some(Value::List(all)) = option(field.options(), "number_range") else { return Vec::new() };
    all.iter().filter_map(|it| parse(it.as_str()?)).collect()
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
