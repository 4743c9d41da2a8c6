//! What a message will take in memory, worked out before it is decoded. An empty item is two bytes on the wire and a
//! thousand in memory, so a limit on a message's length is not enough.

use std::{collections::HashMap, sync::LazyLock};

use prost_reflect::{FieldDescriptor, Kind, MessageDescriptor};

use crate::{
    Refusal, Result, refusal, verbs,
    wire::{self, Value},
    words::Phrase,
};

/// For the lists and maps of one message, not counting the text in them.
pub const MAX_DECODED_BYTES: usize = 16 << 20;
/// For a command or a question that holds no file.
pub const MAX_COMMAND_BYTES: usize = 4 << 20;
/// For one frame or character file.
pub const MAX_JSON_VALUES: usize = 50_000;

/// As deep as prost decodes.
const MAX_DEPTH: usize = 100;
/// What a string, a list or a map takes while it is empty.
const HANDLE_BYTES: usize = 24;
const NUMBER_BYTES: usize = 8;

/// What one occurrence of a field adds.
#[derive(Clone, Copy, Default)]
struct FieldCost {
    bytes: usize,
    /// The index of its message in [`Costs::messages`].
    message: Option<usize>,
    /// Whether it may hold a number for each of its bytes.
    is_packed: bool,
}

struct Costs {
    /// The fields of each message, by their numbers.
    messages: Vec<Vec<FieldCost>>,
    indexes: HashMap<String, usize>,
}

static COSTS: LazyLock<Costs> = LazyLock::new(|| {
    let all: Vec<MessageDescriptor> = verbs::pool().all_messages().collect();
    let indexes: HashMap<_, _> = all.iter().enumerate().map(|(index, it)| (it.full_name().to_owned(), index)).collect();

    let field_cost = |field: FieldDescriptor| FieldCost {
        bytes: if field.is_list() || field.is_map() || is_boxed(&field) { value_bytes(&field.kind()) } else { 0 },
        message: field.kind().as_message().map(|message| indexes[message.full_name()]),
        is_packed: field.is_packed(),
    };
    let fields = |message: &MessageDescriptor| {
        let last = message.fields().map(|field| field.number()).max().unwrap_or(0);
        (0..=last).map(|number| message.get_field(number).map(field_cost).unwrap_or_default()).collect()
    };
    Costs { messages: all.iter().map(fields).collect(), indexes }
});

/// Whether a field's message holds the field's own message again. Prost puts such a one on the heap.
fn is_boxed(field: &FieldDescriptor) -> bool {
    let mut seen = Vec::new();
    let mut open = Vec::from_iter(field.kind().as_message().cloned());
    while let Some(message) = open.pop() {
        if message == *field.parent_message() {
            return true;
        }
        if !seen.contains(&message) {
            let single = message.fields().filter(|it| !it.is_list() && !it.is_map());
            open.extend(single.filter_map(|it| it.kind().as_message().cloned()));
            seen.push(message);
        }
    }
    false
}

/// Roughly the size of the Rust type.
fn value_bytes(kind: &Kind) -> usize {
    let message = match kind {
        Kind::Message(message) => message,
        Kind::String | Kind::Bytes => return HANDLE_BYTES,
        Kind::Bool => return 1,
        Kind::Int32 | Kind::Uint32 | Kind::Enum(_) => return 4,
        _ => return NUMBER_BYTES,
    };
    let field_bytes = |field: FieldDescriptor| match field.is_list() || field.is_map() {
        true => HANDLE_BYTES,
        false if is_boxed(&field) => NUMBER_BYTES,
        false => value_bytes(&field.kind()),
    };
    let plain = message.fields().filter(|field| field.containing_oneof().is_none()).map(field_bytes);
    let choices = message.oneofs().filter_map(|choice| choice.fields().map(field_bytes).max());
    plain.chain(choices).sum()
}

/// The bytes that the lists and maps of an encoded message will take, if that is within the limit.
pub fn decoded_size(message: &MessageDescriptor, bytes: &[u8]) -> Result<usize> {
    let size = COSTS.indexes.get(message.full_name()).and_then(|index| measure(*index, bytes, 0));
    match size {
        Some(size) if size <= MAX_DECODED_BYTES => Ok(size),
        Some(_) => Err(too_many_values(Phrase("the-message"))),
        None => Err(refusal!(InvalidArgument, "MALFORMED_MESSAGE.kind", kind = message.name())),
    }
}

/// `None` for bytes that are no message. It stops counting once it is past the limit.
fn measure(message: usize, mut bytes: &[u8], depth: usize) -> Option<usize> {
    let fields = COSTS.messages.get(message).filter(|_| depth <= MAX_DEPTH)?;
    let mut size = 0;
    while !bytes.is_empty() && size <= MAX_DECODED_BYTES {
        let (number, value) = wire::field(&mut bytes)?;
        let Some(field) = fields.get(number as usize) else { continue };
        size += match (value, field.message) {
            (Value::Bytes(inner), Some(message)) => field.bytes + measure(message, inner, depth + 1)?,
            (Value::Bytes(numbers), None) if field.is_packed => field.bytes * numbers.len(),
            _ => field.bytes,
        };
    }
    Some(size)
}

/// How many values a JSON text holds at most, counted without building any.
pub fn json_values(text: &str) -> usize {
    let mut values = 1;
    let mut is_quoted = false;
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'\\' => _ = bytes.next(),
            b',' | b'[' | b'{' if !is_quoted => values += 1,
            _ => {}
        }
    }
    values
}

pub fn message_too_large(limit: usize) -> Refusal {
    refusal!(ResourceExhausted, "MESSAGE_TOO_LARGE.limit", limit = limit >> 10)
}

pub fn too_many_values(what: Phrase) -> Refusal {
    refusal!(ResourceExhausted, "TOO_MANY_VALUES", what = what)
}

#[cfg(test)]
mod tests {
    use prost::Message;

    use super::*;
    use crate::v1::{Gear, Item, PackEntry, PackIndex};

    #[test]
    fn the_estimate_is_within_a_quarter_of_the_real_size() {
        let gear = Gear { items: vec![Item::default(); 100], ..Gear::default() };
        let index = PackIndex { entries: vec![PackEntry::default(); 100] };
        for (estimate, real) in [
            (decoded_size(&verbs::descriptor::<Gear>(), &gear.encode_to_vec()), 100 * size_of::<Item>()),
            (decoded_size(&verbs::descriptor::<PackIndex>(), &index.encode_to_vec()), 100 * size_of::<PackEntry>()),
        ] {
            assert!(estimate.clone().unwrap().abs_diff(real) < real / 4, "{estimate:?} against {real}");
        }
    }

    #[test]
    fn a_group_cannot_hide_what_follows_it() {
        // Field 15 as an empty group, which prost would skip, and then an item.
        let refusal = decoded_size(&verbs::descriptor::<Gear>(), &[0x7b, 0x7c, 0x12, 0]).unwrap_err();
        assert_eq!(refusal.reason, "MALFORMED_MESSAGE");
    }

    #[test]
    fn punctuation_in_a_string_is_no_value() {
        // The object, the list, its two numbers and the string.
        assert_eq!(json_values(r#"{"a":[1,2],"b":"[,\",{\\"}"#), 5);
    }
}
