//! Reading the files that a command line names.

use std::{fs::File, io::Read, path::Path};

use dreadtable_proto::text::{self, MAX_FILE_BYTES};

use crate::failure::{Failure, Result};

pub(crate) fn unusable(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::BadInput(format!("{}: {cause}", path.display()))
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    read_up_to(path, MAX_FILE_BYTES)
}

/// Stops just past the limit, which is enough to have the file refused.
pub(crate) fn read_up_to(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let file = File::open(path).map(|file| file.take(limit as u64 + 1));
    file.and_then(|mut file| file.read_to_end(&mut bytes)).map_err(|cause| unusable(path, cause))?;
    Ok(bytes)
}

pub(crate) fn read_text(path: &Path) -> Result<String> {
    text::decode(&read(path)?).map_err(|cause| unusable(path, cause))
}
