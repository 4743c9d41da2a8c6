//! From JSON to a message. An enum may be written short and a field in any case style, and each fault names its field.

mod encoder;

use heck::ToKebabCase;
use prost::{Message, Name};
use prost_reflect::{DynamicMessage, EnumValueDescriptor, FieldDescriptor, MessageDescriptor, ReflectMessage};
use serde_json::Value;

use self::encoder::Encoder;
use crate::{Refusal, Result, limits, refusal, verbs};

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
}

pub fn read<T: Name + Default>(value: &Value) -> Result<T> {
    Faults::first(|faults| read_all(value, "data", faults))
}

/// Reads what can be read, and notes the rest.
pub fn read_all<T: Name + Default>(value: &Value, path: &str, faults: &mut Faults) -> T {
    let message = decode(&encode(&verbs::descriptor::<T>(), value, path, faults));
    faults.note(path, message).unwrap_or_default()
}

/// The same for a message whose type is known only by its descriptor. It gives the encoded message.
pub fn encode(descriptor: &MessageDescriptor, value: &Value, path: &str, faults: &mut Faults) -> Vec<u8> {
    Encoder::new(path, faults).message(descriptor, value)
}

/// The same for an object that may have only some of the message's fields.
pub fn encode_allowed(
    descriptor: &MessageDescriptor,
    object: &Value,
    path: &str,
    is_allowed: fn(&FieldDescriptor) -> bool,
    faults: &mut Faults,
) -> Vec<u8> {
    Encoder::new(path, faults).fields(descriptor, object, is_allowed).bytes
}

/// Refuses a message that would take too much memory.
pub fn decode<T: Name + Default>(bytes: &[u8]) -> Result<T> {
    if bytes.len() > SHORT_MESSAGE_BYTES {
        limits::decoded_size(&verbs::descriptor::<T>(), bytes)?;
    }
    T::decode(bytes).map_err(undecodable)
}

fn undecodable(cause: prost::DecodeError) -> Refusal {
    refusal!(InvalidArgument, "BAD_VALUE.undecodable", cause = cause)
}

pub fn typed<T: Name + Default>(message: &DynamicMessage) -> Result<T> {
    decode(&message.encode_to_vec())
}

/// As [`encode`], for a program that wants a dynamic message.
pub fn message(descriptor: &MessageDescriptor, value: &Value, path: &str, faults: &mut Faults) -> DynamicMessage {
    let mut message = DynamicMessage::new(descriptor.clone());
    let merged = message.merge(&encode(descriptor, value, path, faults)[..]);
    faults.note(path, merged.map_err(undecodable));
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
    let given = Encoder::new(path, faults).fields(&message.descriptor(), object, is_allowed);
    given.numbers.into_iter().for_each(|number| message.clear_field_by_number(number));
    faults.note(path, message.merge(&given.bytes[..]).map_err(undecodable));
}

/// `GAME_PHASE_SIX` is `phase-six`.
pub fn short_name(value: &EnumValueDescriptor) -> String {
    let name = value.name().to_kebab_case();
    let prefix = value.parent_enum().name().to_kebab_case();
    name.strip_prefix(&prefix).map_or(name.as_str(), |rest| rest.trim_start_matches('-')).to_owned()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::v1::{Effect, ExecuteRequest};

    #[test]
    fn filling_replaces_the_fields_that_are_given_and_sound() {
        let descriptor = verbs::descriptor::<ExecuteRequest>();
        let mut faults = Faults::default();
        let mut request =
            message(&descriptor, &json!({ "faces": [1], "force": true, "requestId": "a" }), "", &mut faults);
        fill(&mut request, &json!({ "faces": [2, 3], "force": "perhaps" }), "", |_| true, &mut faults);

        let expected = ExecuteRequest { faces: vec![2, 3], force: true, request_id: "a".into(), ..Default::default() };
        assert_eq!(typed(&request), Ok(expected));
        assert_eq!(Vec::from_iter(faults.0.iter().map(|(path, _)| path.as_str())), ["force"]);
    }

    #[test]
    fn formulas_from_two_fields_are_all_kept() {
        let given = json!({ "conditions": { "stunned": "1d3" }, "conditionFormulas": { "prone": "1" } });
        let formulas = read::<Effect>(&given).unwrap().condition_formulas;
        assert_eq!(formulas, [("prone".into(), "1".into()), ("stunned".into(), "1d3".into())].into());
    }
}
