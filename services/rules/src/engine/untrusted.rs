//! Checks on the records that a gRPC caller hands in, which anyone may have written.

use dreadtable_proto::{
    Result, limits, verbs,
    wire::{self, Value},
    words::Phrase,
};
use prost::{Name, encoding::WireType};
use prost_reflect::{Kind, MessageDescriptor};

/// No number that the rules write is larger, so that the product of two fits in 32 bits.
const MAX_NUMBER: u32 = 30_000;
/// For all the records that one call decodes. The indexes of 20 packs of the largest size fit.
const MAX_DECODED_BYTES: usize = 128 << 20;

/// Returns the memory that a record will take when it is decoded.
pub(super) fn check<T: Name>(id: &str, bytes: &[u8]) -> Result<usize> {
    let message = verbs::descriptor::<T>();
    let size = limits::decoded_size(&message, bytes)
        .map_err(|cause| refusal!(InvalidArgument, "BAD_RECORD.record-cannot-read", id = id, cause = cause))?;
    if is_moderate(bytes, &message) != Some(true) {
        refuse!(InvalidArgument, "BAD_RECORD.record-holds-number", id = id, limit = MAX_NUMBER);
    }
    Ok(size)
}

/// Refuses once the records that one call has decoded take too much memory together.
pub(super) fn check_total(size: usize) -> Result<()> {
    if size > MAX_DECODED_BYTES { Err(limits::too_many_values(Phrase("the-scene"))) } else { Ok(()) }
}

/// Whether every `int32` in an encoded message is small. It has been measured, so its depth is bounded.
fn is_moderate(mut bytes: &[u8], message: &MessageDescriptor) -> Option<bool> {
    let is_small = |value| matches!(value, Value::Number(number) if (number as i32).unsigned_abs() <= MAX_NUMBER);
    let mut moderate = true;
    while !bytes.is_empty() {
        let (number, value) = wire::field(&mut bytes)?;
        if is_small(value) {
            continue;
        }
        match (message.get_field(number).map(|field| field.kind()), value) {
            (Some(Kind::Message(message)), Value::Bytes(inner)) => moderate &= is_moderate(inner, &message)?,
            (Some(Kind::Int32), Value::Bytes(mut packed)) => {
                while !packed.is_empty() {
                    moderate &= is_small(wire::value(&mut packed, WireType::Varint)?);
                }
            }
            (Some(Kind::Int32), Value::Number(_)) => moderate = false,
            _ => {}
        }
    }
    Some(moderate)
}
