//! Tables in one redb file. A single thread writes, and commits that arrive together share one sync.

use std::{
    fs::DirBuilder,
    ops::RangeInclusive,
    path::Path,
    sync::{Arc, Mutex, PoisonError},
    thread::JoinHandle,
};

use dreadtable_proto::{Refusal, Result, refusal, refuse};
use redb::{
    Database, DatabaseError, ReadTransaction, ReadableDatabase, ReadableTable, TableDefinition, WriteTransaction,
    backends::InMemoryBackend,
};
use tokio::sync::{mpsc, oneshot};

use super::{Fields, Held, Hold, Listener, Probe, Retention, Store, Verdict, Write, holds::Holds, unavailable};

const FILE: &str = "tables.redb";
/// The layout of the file. Each table has a format of its own as well.
const FORMAT: u32 = 1;
const CACHE_BYTES: usize = 64 << 20;
const MAX_BATCH: usize = 256;

const META: TableDefinition<&str, u32> = TableDefinition::new("meta");
const TIPS: TableDefinition<&str, &str> = TableDefinition::new("tips");
const FIELDS: TableDefinition<(&str, &str), &[u8]> = TableDefinition::new("fields");
const LOG: TableDefinition<(&str, u32), &[u8]> = TableDefinition::new("log");
const REPEATS: TableDefinition<(&str, &str), u32> = TableDefinition::new("repeats");
/// The other way round, so that a request can be forgotten when its time comes.
const REQUESTS: TableDefinition<(&str, u32), &str> = TableDefinition::new("requests");

type Job = (Write, oneshot::Sender<Result<Verdict>>);

pub(super) struct Embedded {
    database: Arc<Database>,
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

fn cannot_open(folder: &Path, cause: impl ToString) -> Refusal {
    let (folder, cause) = (folder.display(), cause.to_string());
    refusal!(
        FailedPrecondition,
        "STORE_UNUSABLE",
        "The data in {folder} cannot be opened: {cause}",
        folder = folder,
        cause = cause
    )
}

impl Embedded {
    pub(super) fn open(folder: &Path, retention: Retention) -> Result<Self> {
        let mut builder = DirBuilder::new();
        // The file holds every secret of every table.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder).map_err(|cause| cannot_open(folder, cause))?;
        let database = match Database::builder().set_cache_size(CACHE_BYTES).create(folder.join(FILE)) {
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
            refuse!(
                FailedPrecondition,
                "FORMAT_TOO_NEW",
                "The data is stored in format {stored}, and this server reads up to {known}. Upgrade the server.",
                stored = stored,
                known = FORMAT
            );
        }
        let (database, (jobs, mut queue)) = (Arc::new(database), mpsc::channel::<Job>(MAX_BATCH * 4));
        let writer = database.clone();
        let thread = std::thread::spawn(move || {
            let mut batch = Vec::new();
            while queue.blocking_recv_many(&mut batch, MAX_BATCH) > 0 {
                match write_all(&writer, &batch, retention).map_err(unavailable) {
                    Ok(verdicts) => batch.drain(..).zip(verdicts).for_each(|((_, reply), it)| _ = reply.send(Ok(it))),
                    Err(refusal) => batch.drain(..).for_each(|(_, reply)| _ = reply.send(Err(refusal.clone()))),
                }
            }
        });
        Ok(Self { database, holds: Mutex::default(), jobs, _writer: Writer(Some(thread)) })
    }

    async fn read<T: Send + 'static>(
        &self,
        table: &str,
        read: impl FnOnce(ReadTransaction, &str) -> Result<T, redb::Error> + Send + 'static,
    ) -> Result<T> {
        let (transaction, table) = (self.database.begin_read().map_err(unavailable)?, table.to_owned());
        tokio::task::spawn_blocking(move || read(transaction, &table)).await.map_err(unavailable)?.map_err(unavailable)
    }
}

/// Returns the file's format. One that is too new is left untouched.
fn prepare(database: &Database) -> Result<u32, redb::Error> {
    let transaction = database.begin_write()?;
    if let Some(format) = transaction.open_table(META)?.get("format")? {
        return Ok(format.value());
    }
    transaction.open_table(META)?.insert("format", FORMAT)?;
    drop(Open::new(&transaction)?);
    transaction.commit()?;
    Ok(FORMAT)
}

fn write_all(database: &Database, batch: &[Job], retention: Retention) -> Result<Vec<Verdict>, redb::Error> {
    let transaction = database.begin_write()?;
    let mut open = Open::new(&transaction)?;
    let verdicts = batch.iter().map(|(write, _)| open.write(write, retention)).collect::<Result<_, _>>()?;
    drop(open);
    transaction.commit()?;
    Ok(verdicts)
}

struct Open<'t> {
    tips: redb::Table<'t, &'static str, &'static str>,
    fields: redb::Table<'t, (&'static str, &'static str), &'static [u8]>,
    log: redb::Table<'t, (&'static str, u32), &'static [u8]>,
    repeats: redb::Table<'t, (&'static str, &'static str), u32>,
    requests: redb::Table<'t, (&'static str, u32), &'static str>,
}

impl<'t> Open<'t> {
    fn new(transaction: &'t WriteTransaction) -> Result<Self, redb::Error> {
        Ok(Self {
            tips: transaction.open_table(TIPS)?,
            fields: transaction.open_table(FIELDS)?,
            log: transaction.open_table(LOG)?,
            repeats: transaction.open_table(REPEATS)?,
            requests: transaction.open_table(REQUESTS)?,
        })
    }

    fn write(&mut self, write: &Write, retention: Retention) -> Result<Verdict, redb::Error> {
        let table = write.table.as_str();
        match probe(&self.tips, &self.repeats, &self.log, table, &write.request)? {
            Probe { repeat: Some(entry), .. } if entry == write.entry => return Ok(Verdict::Stored),
            Probe { tip, .. } if tip != write.parent => return Ok(Verdict::Stale),
            Probe { repeat: Some(entry), .. } => return Ok(Verdict::Repeat(entry)),
            _ => {}
        }
        self.tips.insert(table, write.id.as_str())?;
        for (name, value) in &write.fields {
            match value {
                Some(value) => self.fields.insert((table, name.as_str()), value.as_slice())?,
                None => self.fields.remove((table, name.as_str()))?,
            };
        }
        self.log.insert((table, write.version), write.entry.as_slice())?;
        if let Some(last_gone) = write.version.checked_sub(retention.commits) {
            self.log.retain_in((table, 0)..=(table, last_gone), |_, _| false)?;
        }
        if let Some(forgotten) = self.requests.remove((table, write.version.saturating_sub(retention.repeats)))? {
            self.repeats.remove((table, forgotten.value()))?;
        }
        self.repeats.insert((table, write.request.as_str()), write.version)?;
        self.requests.insert((table, write.version), write.request.as_str())?;
        Ok(Verdict::Stored)
    }
}

fn probe(
    tips: &impl ReadableTable<&'static str, &'static str>,
    repeats: &impl ReadableTable<(&'static str, &'static str), u32>,
    log: &impl ReadableTable<(&'static str, u32), &'static [u8]>,
    table: &str,
    request: &str,
) -> Result<Probe, redb::Error> {
    let tip = tips.get(table)?.map(|tip| tip.value().to_owned()).unwrap_or_default();
    let repeat = match repeats.get((table, request))? {
        Some(version) => log.get((table, version.value()))?.map(|entry| entry.value().to_vec()),
        None => None,
    };
    Ok(Probe { tip, repeat })
}

#[tonic::async_trait]
impl Store for Embedded {
    async fn commit(&self, write: Write) -> Result<Verdict> {
        let (reply, verdict) = oneshot::channel();
        self.jobs.send((write, reply)).await.map_err(unavailable)?;
        verdict.await.map_err(unavailable)?
    }

    async fn load(&self, table: &str) -> Result<Fields> {
        self.read(table, |transaction, table| {
            let (mut fields, past) = (Fields::new(), format!("{table}\0"));
            for field in transaction.open_table(FIELDS)?.range((table, "")..(past.as_str(), ""))? {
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
            rows.map(|row| Ok(row?.1.value().to_vec())).collect()
        })
        .await
    }

    /// No other process can open the file.
    async fn hold(&self, table: &str, hold: &Hold) -> Result<Held> {
        Ok(self.holds.lock().unwrap_or_else(PoisonError::into_inner).take(table, hold))
    }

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
        transaction.open_table(META).unwrap().insert("format", FORMAT + 1).unwrap();
        transaction.commit().unwrap();
        drop(database);

        let refusal = Embedded::open(folder.path(), Retention::default()).err().unwrap();
        assert_eq!(refusal.reason, "FORMAT_TOO_NEW");
    }
}
