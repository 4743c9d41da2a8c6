//! The embedded store's file: making it, opening it, and outlasting its failures.

use std::{
    fs::{self, DirBuilder},
    io::{self, ErrorKind},
    panic::{AssertUnwindSafe, catch_unwind},
    path::{Path, PathBuf},
    sync::{PoisonError, RwLock},
};

use dreadtable_proto::{Refusal, Result, records::FORMAT, refusal, refuse};
use redb::{Database, backends::InMemoryBackend};
use tempfile::NamedTempFile;

use super::layout;
use crate::{
    checksum,
    store::{
        Storage,
        contract::{full, unavailable},
    },
};

pub(crate) const FILE: &str = "tables.redb";
const CACHE_BYTES: usize = 64 << 20;

pub(super) struct File {
    path: PathBuf,
    /// After a failed write redb refuses everything, so the file is closed and opened again.
    database: RwLock<Option<Database>>,
}

/// Redb trusts the pages that it reads, and panics on some damaged ones.
fn without_panic<T>(work: impl FnOnce() -> Result<T, redb::Error>) -> Result<T, redb::Error> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(redb::Error::Corrupted("a page is unreadable".into())))
}

fn open_database(path: &Path) -> Result<Database, redb::Error> {
    without_panic(|| Ok(Database::builder().set_cache_size(CACHE_BYTES).open(path)?))
}

fn failure(cause: redb::Error) -> Refusal {
    let no_room = [ErrorKind::StorageFull, ErrorKind::QuotaExceeded, ErrorKind::FileTooLarge];
    match cause {
        redb::Error::Io(cause) if no_room.contains(&cause.kind()) => full(cause),
        redb::Error::Corrupted(cause) => {
            tracing::error!(cause, "the store's file is damaged");
            checksum::damaged()
        }
        cause => unavailable(cause),
    }
}

fn cannot_open(folder: &Path, cause: redb::Error) -> Refusal {
    let backups = folder.join(Storage::BACKUPS);
    let (folder, backups) = (folder.display(), backups.display());
    let cut_short = [ErrorKind::InvalidData, ErrorKind::UnexpectedEof];
    match cause {
        redb::Error::DatabaseAlreadyOpen => {
            refusal!(FailedPrecondition, "STORE_UNUSABLE.in-use", folder = folder).with("inUse", true)
        }
        redb::Error::Io(cause) if !cut_short.contains(&cause.kind()) => {
            refusal!(FailedPrecondition, "STORE_UNUSABLE", folder = folder, cause = cause)
        }
        cause => refusal!(DataLoss, "STORE_UNUSABLE.damaged", folder = folder, cause = cause, backups = backups),
    }
}

/// The files in it hold every secret of every table.
fn make_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// It gets its name only when it is whole, so that an empty or cut file is always a damaged store and never a new one.
fn create(folder: &Path) -> Result<(), redb::Error> {
    make_private_folder(folder)?;
    let new = NamedTempFile::new_in(folder)?.into_temp_path();
    layout::prepare(&Database::create(&new)?)?;
    Ok(new.persist_noclobber(folder.join(FILE)).map_err(io::Error::from)?)
}

/// Keeps a copy that the older release can still open, and only then changes the file.
fn upgrade(folder: &Path, format: u32) -> Result<Database, redb::Error> {
    let backups = folder.join(Storage::BACKUPS);
    make_private_folder(&backups)?;
    let unfinished = backups.join("unfinished.redb");
    fs::copy(folder.join(FILE), &unfinished)?;
    fs::OpenOptions::new().write(true).open(&unfinished)?.sync_all()?;
    fs::rename(unfinished, backups.join(format!("format-{format}.redb")))?;

    let database = open_database(&folder.join(FILE))?;
    layout::prepare(&database).map(|()| database)
}

impl File {
    pub(super) fn open(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE);
        let opened = without_panic(|| {
            if !path.exists() {
                create(folder)?;
            }
            let database = open_database(&path)?;
            match layout::format(&database)? {
                older @ ..FORMAT => {
                    drop(database);
                    Ok((upgrade(folder, older)?, FORMAT))
                }
                format => Ok((database, format)),
            }
        });

        let (database, stored) = opened.map_err(|cause| cannot_open(folder, cause))?;
        if stored > FORMAT {
            refuse!(FailedPrecondition, "FORMAT_TOO_NEW.store", stored = stored, known = FORMAT);
        }
        Ok(Self { path, database: RwLock::new(Some(database)) })
    }

    pub(super) fn in_memory() -> Result<Self> {
        let database = Database::builder().create_with_backend(InMemoryBackend::new()).map_err(unavailable)?;
        layout::prepare(&database).map_err(unavailable)?;
        Ok(Self { path: PathBuf::new(), database: RwLock::new(Some(database)) })
    }

    pub(super) fn is_on_disk(&self) -> bool {
        !self.path.as_os_str().is_empty()
    }

    pub(super) fn read<T>(&self, work: impl FnOnce(&Database) -> Result<T, redb::Error>) -> Result<T> {
        if let Some(database) = &*self.database.read().unwrap_or_else(PoisonError::into_inner) {
            return without_panic(|| work(database)).map_err(failure);
        }
        let mut closed = self.database.write().unwrap_or_else(PoisonError::into_inner);
        let database = closed.take().map_or_else(|| open_database(&self.path), Ok).map_err(failure)?;
        without_panic(|| work(closed.insert(database))).map_err(failure)
    }

    pub(super) fn write<T>(&self, work: impl FnOnce(&Database) -> Result<T, redb::Error>) -> Result<T> {
        self.read(work).inspect_err(|_| self.close())
    }

    fn close(&self) {
        let mut open = self.database.write().unwrap_or_else(PoisonError::into_inner);
        // Closing writes to the file too.
        without_panic(|| Ok(open.take().map(drop))).ok();
    }
}

impl Drop for File {
    fn drop(&mut self) {
        self.close();
    }
}
