//! From JSON to a message, with errors that name the field.

use dreadtable_proto::{Refusal, Result, refusal, refuse, text};
use heck::ToKebabCase;
use prost_reflect::{
    DynamicMessage, EnumDescriptor, EnumValueDescriptor, FieldDescriptor, Kind, MapKey, MessageDescriptor,
    ReflectMessage, Value as Proto,
};
use serde_json::Value;

fn wrong(path: &str, expected: &str, value: &Value) -> Refusal {
    refusal!(
        InvalidArgument,
        "BAD_VALUE",
        "{field} must be {expected}, not {value}.",
        field = path,
        expected = expected,
        value = value
    )
}

pub(crate) fn message(descriptor: &MessageDescriptor, value: &Value, path: &str) -> Result<DynamicMessage> {
    let mut message = DynamicMessage::new(descriptor.clone());
    let fields = match value {
        Value::Object(fields) => fields,
        Value::Null => return Ok(message),
        _ => return Err(wrong(path, "an object", value)),
    };
    let mut seen = Vec::new();
    for (name, value) in fields {
        let number = set_field(&mut message, name, value, &format!("{path}.{name}"), |_| true)?;
        if seen.contains(&number) {
            refuse!(InvalidArgument, "NAMED_TWICE", "{field} is given twice.", field = format!("{path}.{name}"));
        }
        seen.push(number);
    }
    Ok(message)
}

/// Sets one of the allowed fields, and returns its number.
pub(crate) fn set_field(
    message: &mut DynamicMessage,
    name: &str,
    value: &Value,
    path: &str,
    is_allowed: fn(&FieldDescriptor) -> bool,
) -> Result<u32> {
    let descriptor = message.descriptor();
    let fields = || descriptor.fields().filter(is_allowed);
    let Some(field) = fields().find(|field| text::same_key(field.name(), name)) else {
        let refusal = refusal!(InvalidArgument, "UNKNOWN_FIELD", "There is no field {field}.", field = path);
        return Err(refusal.suggest(name, fields().map(|field| field.json_name().to_owned())));
    };
    let converted = match (value, field.kind()) {
        (Value::Null, _) => return Ok(field.number()),
        (Value::Object(entries), Kind::Message(entry)) if field.is_map() => {
            let kind = entry.map_entry_value_field().kind();
            let entry = |(key, value): (&String, _)| {
                Ok((MapKey::String(key.clone()), single(&kind, value, &format!("{path}.{key}"))?))
            };
            Proto::Map(entries.iter().map(entry).collect::<Result<_>>()?)
        }
        _ if field.is_map() => return Err(wrong(path, "an object", value)),
        (Value::Array(items), kind) if field.is_list() => {
            let item = |(index, item)| single(&kind, item, &format!("{path}[{index}]"));
            Proto::List(items.iter().enumerate().map(item).collect::<Result<_>>()?)
        }
        _ if field.is_list() => return Err(wrong(path, "a list", value)),
        (_, kind) => single(&kind, value, path)?,
    };
    message.try_set_field(&field, converted).map_err(|_| wrong(path, "of another type", value))?;
    Ok(field.number())
}

fn single(kind: &Kind, value: &Value, path: &str) -> Result<Proto> {
    let number = value.as_f64().or_else(|| value.as_str()?.parse().ok()).filter(|number| number.is_finite());
    let whole = number.filter(|number| number.fract() == 0.0).map(|number| number as i64);
    let (converted, expected) = match kind {
        Kind::Message(descriptor) => return message(descriptor, value, path).map(Proto::Message),
        Kind::Enum(descriptor) => return choice(descriptor, value, path),
        Kind::String => (value.as_str().map(|text| Proto::String(text.to_owned())), "a string"),
        Kind::Bool => (value.as_bool().map(Proto::Bool), "true or false"),
        Kind::Int32 => (whole.and_then(|whole| whole.try_into().ok()).map(Proto::I32), "a whole number of 32 bits"),
        Kind::Uint32 => (whole.and_then(|whole| whole.try_into().ok()).map(Proto::U32), "a whole number from 0"),
        Kind::Double => (number.map(Proto::F64), "a number"),
        _ => (None, "left out"),
    };
    converted.ok_or_else(|| wrong(path, expected, value))
}

/// `GAME_PHASE_SIX` is `phase-six`.
pub(crate) fn short_name(value: &EnumValueDescriptor) -> String {
    let (name, prefix) = (value.name().to_kebab_case(), value.parent_enum().name().to_kebab_case());
    name.strip_prefix(&prefix).map_or(name.as_str(), |rest| rest.trim_start_matches('-')).to_owned()
}

fn choice(descriptor: &EnumDescriptor, value: &Value, path: &str) -> Result<Proto> {
    let found = descriptor.values().find(|known| match value {
        Value::String(name) => text::same_key(known.name(), name) || text::same_key(&short_name(known), name),
        _ => value.as_i64() == Some(known.number().into()),
    });
    found.map(|found| Proto::EnumNumber(found.number())).ok_or_else(|| {
        let names: Vec<String> = descriptor.values().skip(1).map(|known| short_name(&known)).collect();
        wrong(path, &format!("one of {}", names.join(", ")), value)
    })
}
