//! Tables in one redb file. A single thread writes, and commits that arrive together share one sync.

mod holds;
mod layout;

use std::{
    fs::DirBuilder,
    io::ErrorKind,
    ops::RangeInclusive,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError, RwLock},
    thread::JoinHandle,
};

use dreadtable_proto::{Refusal, Result, refusal, refuse};
use holds::Holds;
use layout::{Change, FIELDS, FORMAT, LOG, REPEATS, TIPS, prepare, probe};
use redb::{Database, DatabaseError, ReadTransaction, ReadableDatabase, ReadableTable, backends::InMemoryBackend};
use tokio::sync::{mpsc, oneshot};

use super::contract::{Fields, Held, Hold, Listener, Probe, Retention, Store, Verdict, Write, full, unavailable};

pub(super) const FILE: &str = "tables.redb";
const CACHE_BYTES: usize = 64 << 20;
const MAX_BATCH: usize = 256;

/// After a failed write redb refuses everything, so the file is closed and opened again.
struct File {
    path: PathBuf,
    database: RwLock<Option<Database>>,
}

fn open_file(path: &Path) -> Result<Database, DatabaseError> {
    Database::builder().set_cache_size(CACHE_BYTES).create(path)
}

fn failure(cause: redb::Error) -> Refusal {
    let kinds = [ErrorKind::StorageFull, ErrorKind::QuotaExceeded, ErrorKind::FileTooLarge];
    if matches!(&cause, redb::Error::Io(cause) if kinds.contains(&cause.kind())) {
        full(cause)
    } else {
        unavailable(cause)
    }
}

impl File {
    fn with<T>(&self, work: impl FnOnce(&Database) -> Result<T, redb::Error>) -> Result<T> {
        if let Some(database) = &*self.database.read().unwrap_or_else(PoisonError::into_inner) {
            return work(database).map_err(failure);
        }
        let mut closed = self.database.write().unwrap_or_else(PoisonError::into_inner);
        let database =
            closed.take().map_or_else(|| open_file(&self.path), Ok).map_err(|cause| failure(cause.into()))?;
        work(closed.insert(database)).map_err(failure)
    }

    fn close(&self) {
        self.database.write().unwrap_or_else(PoisonError::into_inner).take();
    }
}

type Job = (Change, oneshot::Sender<Result<Verdict>>);

pub(super) struct Embedded {
    file: Arc<File>,
    holds: Mutex<Holds>,
    jobs: mpsc::Sender<Job>,
    /// After `jobs`, so that the queue is closed before the thread is waited for.
    _writer: Writer,
}

struct Writer(Option<JoinHandle<()>>);

impl Drop for Writer {
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}

/// The writer's thread. It writes all waiting jobs in one transaction, until the queue is closed.
fn write_batches(file: &File, mut queue: mpsc::Receiver<Job>, retention: Retention) {
    let mut batch = Vec::new();
    while queue.blocking_recv_many(&mut batch, MAX_BATCH) > 0 {
        let changes = batch.iter().map(|(change, _)| change);
        match file.with(|database| layout::write_all(database, changes, retention)) {
            Ok(verdicts) => batch.drain(..).zip(verdicts).for_each(|((_, reply), it)| _ = reply.send(Ok(it))),
            Err(refusal) => {
                file.close();
                batch.drain(..).for_each(|(_, reply)| _ = reply.send(Err(refusal.clone())));
            }
        }
    }
}

fn cannot_open(folder: &Path, cause: impl ToString) -> Refusal {
    let folder = folder.display();
    let cause = cause.to_string();
    refusal!(FailedPrecondition, "STORE_UNUSABLE", folder = folder, cause = cause)
}

impl Embedded {
    pub(super) fn open(folder: &Path, retention: Retention) -> Result<Self> {
        let mut builder = DirBuilder::new();
        // The file holds every secret of every table.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder).map_err(|cause| cannot_open(folder, cause))?;
        let database = match open_file(&folder.join(FILE)) {
            Err(DatabaseError::DatabaseAlreadyOpen) => return Err(cannot_open(folder, "another server is using it.")),
            opened => opened.map_err(|cause| cannot_open(folder, cause))?,
        };
        Self::start(database, retention, folder)
    }

    pub(super) fn in_memory(retention: Retention) -> Result<Self> {
        let database = Database::builder().create_with_backend(InMemoryBackend::new()).map_err(unavailable)?;
        Self::start(database, retention, Path::new("memory"))
    }

    fn start(database: Database, retention: Retention, folder: &Path) -> Result<Self> {
        let stored = prepare(&database).map_err(|cause| cannot_open(folder, cause))?;
        if stored > FORMAT {
            refuse!(FailedPrecondition, "FORMAT_TOO_NEW.store", stored = stored, known = FORMAT);
        }

        let file = Arc::new(File { path: folder.join(FILE), database: RwLock::new(Some(database)) });
        let (jobs, queue) = mpsc::channel(MAX_BATCH * 4);
        let writers_file = file.clone();
        let thread = std::thread::spawn(move || write_batches(&writers_file, queue, retention));
        Ok(Self { file, holds: Mutex::default(), jobs, _writer: Writer(Some(thread)) })
    }

    async fn read<T: Send + 'static>(
        &self,
        table: &str,
        read: impl FnOnce(ReadTransaction, &str) -> Result<T, redb::Error> + Send + 'static,
    ) -> Result<T> {
        let file = self.file.clone();
        let table = table.to_owned();
        let reading = tokio::task::spawn_blocking(move || file.with(|database| read(database.begin_read()?, &table)));
        reading.await.map_err(unavailable)?
    }

    async fn get(&self, map: layout::NamedBytes, table: &str, name: &str) -> Result<Option<Vec<u8>>> {
        let name = name.to_owned();
        self.read(table, move |open, table| {
            Ok(open.open_table(map)?.get((table, name.as_str()))?.map(|it| it.value().to_vec()))
        })
        .await
    }

    async fn apply(&self, change: Change) -> Result<Verdict> {
        let (reply, verdict) = oneshot::channel();
        self.jobs.send((change, reply)).await.map_err(unavailable)?;
        verdict.await.map_err(unavailable)?
    }
}

#[tonic::async_trait]
impl Store for Embedded {
    async fn commit(&self, write: Write) -> Result<Verdict> {
        self.apply(Change::Commit(write)).await
    }

    async fn field(&self, table: &str, name: &str) -> Result<Option<Vec<u8>>> {
        self.get(FIELDS, table, name).await
    }

    async fn picture(&self, table: &str, id: &str) -> Result<Option<Vec<u8>>> {
        self.get(layout::PICTURES, table, id).await
    }

    async fn set_field(&self, table: &str, name: &str, value: Option<Vec<u8>>, limit: u32) -> Result<bool> {
        Ok(self.apply(Change::SetField { table: table.to_owned(), name: name.to_owned(), value, limit }).await?
            == Verdict::Stored)
    }

    async fn delete(&self, table: &str, tip: Option<&str>) -> Result<bool> {
        Ok(self.apply(Change::Delete { table: table.to_owned(), tip: tip.map(str::to_owned) }).await?
            == Verdict::Stored)
    }

    async fn load(&self, table: &str) -> Result<Fields> {
        self.read(table, |transaction, table| {
            let mut fields = Fields::new();
            let end = layout::range_end(table);
            for field in transaction.open_table(FIELDS)?.range((table, "")..(end.as_str(), ""))? {
                let (name, value) = field?;
                fields.insert(name.value().1.to_owned(), value.value().to_vec());
            }
            Ok(fields)
        })
        .await
    }

    async fn probe(&self, table: &str, request: &str) -> Result<Probe> {
        let request = request.to_owned();
        self.read(table, move |open, table| {
            probe(&open.open_table(TIPS)?, &open.open_table(REPEATS)?, &open.open_table(LOG)?, table, &request)
        })
        .await
    }

    async fn log(&self, table: &str, versions: RangeInclusive<u32>) -> Result<Vec<Vec<u8>>> {
        self.read(table, move |transaction, table| {
            let log = transaction.open_table(LOG)?;
            let rows = log.range((table, *versions.start())..=(table, *versions.end()))?;
            rows.map(|row| Ok(row?.1.value().1.to_vec())).collect()
        })
        .await
    }

    async fn hold(&self, table: &str, hold: &Hold) -> Result<Held> {
        Ok(self.holds.lock().unwrap_or_else(PoisonError::into_inner).take(table, hold))
    }

    /// No other process can open the file.
    fn listen(&self, _: Listener) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_from_a_newer_server_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::create(folder.path().join(FILE)).unwrap();
        let transaction = database.begin_write().unwrap();
        transaction.open_table(layout::META).unwrap().insert("format", FORMAT + 1).unwrap();
        transaction.commit().unwrap();
        drop(database);

        let refusal = Embedded::open(folder.path(), Retention::default()).err().unwrap();
        assert_eq!(refusal.reason, "FORMAT_TOO_NEW");
    }
}
