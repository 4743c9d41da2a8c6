//! Compressed messages: a segment of the history, and the parts of an export or of a campaign's file.

use std::io::{Read, Write};

use dreadtable_proto::{Result, limits, refusal};
use prost::Message;

/// A part is ended once it has this much. One large value can take it past that.
pub(crate) const PART_BYTES: usize = 2 << 20;

/// The frame has a checksum of its content.
pub(crate) fn pack(message: &impl Message) -> Result<Vec<u8>> {
    let bytes = message.encode_to_vec();
    let packed = limits::blocking(|| {
        let mut encoder = zstd::Encoder::new(Vec::new(), zstd::DEFAULT_COMPRESSION_LEVEL)?;
        encoder.include_checksum(true)?;
        encoder.set_pledged_src_size(Some(bytes.len() as u64))?;
        encoder.write_all(&bytes)?;
        encoder.finish()
    });
    packed.map_err(|_| refusal!(Internal, "INTERNAL"))
}

/// `None` if it is damaged, or would come to more than `max_bytes`.
pub(crate) fn unpack(packed: &[u8], max_bytes: usize) -> Option<Vec<u8>> {
    let mut decoder = zstd::Decoder::with_buffer(packed).ok()?;
    // A frame names the memory that it needs, and ours need 2 MiB.
    decoder.window_log_max(23).ok()?;
    let mut bytes = Vec::new();
    decoder.take(max_bytes as u64 + 1).read_to_end(&mut bytes).ok()?;
    (bytes.len() <= max_bytes).then_some(bytes)
}

/// Cuts a map into as many as it takes, and at least one.
pub(crate) fn split<T, M: Default + Extend<(String, T)>>(
    all: impl IntoIterator<Item = (String, T)>,
    size: impl Fn(&T) -> usize,
) -> Vec<M> {
    let mut full = Vec::new();
    let (mut part, mut bytes) = (M::default(), 0);
    for (name, value) in all {
        if bytes >= PART_BYTES {
            full.push(std::mem::take(&mut part));
            bytes = 0;
        }
        bytes += name.len() + size(&value);
        part.extend([(name, value)]);
    }
    full.push(part);
    full
}
