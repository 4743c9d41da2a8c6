//! Checksums of stored messages. Each is a last field of its message, which a reader that knows none passes over.

use dreadtable_proto::{Refusal, Result, refusal};
use prost::Message;

/// The start of field 1000 with seven bytes. No text can end a message of format 1 in this way, since it is no UTF-8.
const MARKER: &[u8] = b"\xc2\x3e\x07sum";
pub(crate) const TRAILER_BYTES: usize = MARKER.len() + 4;

pub(crate) fn damaged() -> Refusal {
    refusal!(DataLoss, "TABLE_DAMAGED")
}

/// It covers the name that the bytes are stored under, so that one thing cannot pass for another.
pub(crate) fn of(name: &str, bytes: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(name.as_bytes());
    hasher.update(bytes);
    hasher.finalize()
}

pub(crate) fn add(name: &str, mut bytes: Vec<u8>) -> Vec<u8> {
    let sum = of(name, &bytes);
    bytes.extend(MARKER.iter().copied().chain(sum.to_be_bytes()));
    bytes
}

pub(crate) fn encode(name: &str, message: &impl Message) -> Vec<u8> {
    add(name, message.encode_to_vec())
}

fn split(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (content, trailer) = bytes.split_at(bytes.len().checked_sub(TRAILER_BYTES)?);
    Some((content, trailer.strip_prefix(MARKER)?))
}

pub(crate) fn is_in(bytes: &[u8]) -> bool {
    split(bytes).is_some()
}

/// The bytes before the checksum, if they have one and it is right.
pub(crate) fn verify<'a>(name: &str, bytes: &'a [u8]) -> Result<&'a [u8]> {
    let sound = split(bytes).filter(|(content, sum)| of(name, content).to_be_bytes() == *sum);
    sound.map(|(content, _)| content).ok_or_else(damaged)
}

/// For bytes that another checksum covers.
pub(crate) fn decode_unchecked<T: Message + Default>(bytes: &[u8]) -> Result<T> {
    T::decode(bytes).map_err(|_| damaged())
}

pub(crate) fn decode<T: Message + Default>(name: &str, bytes: &[u8]) -> Result<T> {
    decode_unchecked(verify(name, bytes)?)
}

/// For a message that may be of format 1, and then has no checksum.
pub(crate) fn decode_any_format<T: Message + Default>(name: &str, bytes: &[u8]) -> Result<T> {
    if is_in(bytes) { decode(name, bytes) } else { decode_unchecked(bytes) }
}
