//! Text files as people save them.

use std::{fs::File, io::Read, path::Path};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::failure::{Failure, Result};

const MAX_BYTES: u64 = 16 << 20;

/// Reads UTF-8 or UTF-16, with or without a byte-order mark and with any kind of line end.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    let bad = |cause: &dyn std::fmt::Display| Failure::BadInput(format!("{}: {cause}", path.display()));
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes)).map_err(|cause| bad(&cause))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(bad(&"the file is larger than 16 MiB"));
    }
    let (encoding, skip) = Encoding::for_bom(&bytes).unwrap_or(match bytes[..] {
        [0, _, ..] => (UTF_16BE, 0),
        [_, 0, ..] => (UTF_16LE, 0),
        _ => (UTF_8, 0),
    });
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[skip..]);
    let text = text.ok_or_else(|| bad(&"the file is neither UTF-8 nor UTF-16; save it as UTF-8"))?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
