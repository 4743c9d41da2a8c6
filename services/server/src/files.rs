//! Reading and writing the files that a command line names.

use std::{
    fs::File,
    io::{Read, Write},
    path::Path,
};

use dreadtable_proto::text::{self, MAX_FILE_BYTES};
use dreadtable_rules::FileKind;
use tempfile::NamedTempFile;

use crate::failure::{Failure, Result};

pub(crate) fn unusable(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::BadInput(format!("{}: {cause}", path.display()))
}

/// Refuses a file that is known to be of another kind, and says where it goes.
pub(crate) fn require_kind(path: &Path, bytes: &[u8], wanted: &[FileKind]) -> Result<()> {
    let other = FileKind::of(bytes).filter(|kind| !wanted.contains(kind));
    other.map_or(Ok(()), |kind| Err(unusable(path, kind.misplaced())))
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

pub(crate) fn read_toml<T: serde::de::DeserializeOwned>(path: &Path, wanted: &[FileKind]) -> Result<T> {
    let bytes = read(path)?;
    require_kind(path, &bytes, wanted)?;

    let text = text::decode(&bytes).map_err(|cause| unusable(path, cause))?;
    toml::from_str(&text).map_err(|cause: toml::de::Error| {
        let line = cause.span().and_then(|span| text.lines().nth(text.get(..span.start)?.matches('\n').count()));
        unusable(path, format!("{}{}", cause.to_string().trim_end(), text::lookalike(line.unwrap_or(""))).trim_end())
    })
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A file that only its owner can read. It gets its name with `keep`.
pub(crate) fn private_draft(path: &Path) -> Result<NamedTempFile> {
    NamedTempFile::new_in(folder_of(path)).map_err(|cause| unusable(path, cause))
}

/// Names a draft once it is on the disk.
pub(crate) fn keep(draft: NamedTempFile, path: &Path) -> Result<()> {
    let kept = draft.as_file().sync_all().and_then(|()| Ok(draft.persist(path)?));
    kept.map(drop).map_err(|cause| unusable(path, cause))
}

/// Whole or not at all, so that a full disk does not cost the file that was there.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    // As for any new file, the umask decides who may read it.
    let mut file = tempfile::Builder::new()
        .make_in(folder_of(path), |path| File::create_new(path))
        .map_err(|cause| unusable(path, cause))?;
    file.write_all(bytes).map_err(|cause| unusable(path, cause))?;
    keep(file, path)
}
