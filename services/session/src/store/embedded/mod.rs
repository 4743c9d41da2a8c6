//! Tables in one redb file.

mod file;
mod holds;
mod layout;
mod writer;

use std::{
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use dreadtable_proto::Result;
pub(super) use file::FILE;
use file::File;
use holds::Holds;
use layout::{Change, FIELDS, LOG, REPEATS, TIPS, probe};
use redb::{ReadTransaction, ReadableDatabase, ReadableTable};
use writer::Writer;

use super::contract::{Fields, Following, Held, Hold, Listener, Probe, Store, TIP, Verdict, Write, unavailable};

pub(super) struct Embedded {
    file: Arc<File>,
    holds: Mutex<Holds>,
    writer: Writer,
}

impl Embedded {
    pub(super) fn open(folder: &Path) -> Result<Self> {
        File::open(folder).map(Self::start)
    }

    pub(super) fn in_memory() -> Result<Self> {
        File::in_memory().map(Self::start)
    }

    fn start(file: File) -> Self {
        let file = Arc::new(file);
        Self { writer: Writer::start(file.clone()), file, holds: Mutex::default() }
    }

    async fn read<T: Send + 'static>(
        &self,
        table: &str,
        read: impl FnOnce(ReadTransaction, &str) -> Result<T, redb::Error> + Send + 'static,
    ) -> Result<T> {
        let file = self.file.clone();
        let table = table.to_owned();
        let reading = tokio::task::spawn_blocking(move || file.read(|database| read(database.begin_read()?, &table)));
        reading.await.map_err(unavailable)?
    }

    async fn get(&self, map: layout::NamedBytes, table: &str, name: &str) -> Result<Option<Vec<u8>>> {
        let name = name.to_owned();
        self.read(table, move |open, table| {
            Ok(open.open_table(map)?.get((table, name.as_str()))?.map(|it| it.value().to_vec()))
        })
        .await
    }
}

#[tonic::async_trait]
impl Store for Embedded {
    async fn commit(&self, write: Write) -> Result<Verdict> {
        self.writer.apply(Change::Commit(write.into())).await
    }

    async fn field(&self, table: &str, name: &str) -> Result<Option<Vec<u8>>> {
        self.get(FIELDS, table, name).await
    }

    async fn blob(&self, table: &str, name: &str) -> Result<Option<Vec<u8>>> {
        self.get(layout::BLOBS, table, name).await
    }

    async fn set_field(&self, table: &str, name: &str, value: Option<Vec<u8>>, limit: u32) -> Result<bool> {
        Ok(self.writer.apply(Change::SetField { table: table.to_owned(), name: name.to_owned(), value, limit }).await?
            == Verdict::Stored)
    }

    async fn delete(&self, table: &str, tip: Option<&str>) -> Result<bool> {
        Ok(self.writer.apply(Change::Delete { table: table.to_owned(), tip: tip.map(str::to_owned) }).await?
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
            let tips = transaction.open_table(TIPS)?;
            fields.extend(tips.get(table)?.map(|tip| (TIP.to_owned(), tip.value().into())));
            Ok(fields)
        })
        .await
    }

    async fn probe(&self, table: &str, request: &str) -> Result<Probe> {
        let request = request.to_owned();
        self.read(table, move |open, table| probe(&open.open_table(TIPS)?, &open.open_table(REPEATS)?, table, &request))
            .await
    }

    async fn log(&self, table: &str, from: u32, to: u32, max_bytes: usize) -> Result<Vec<Vec<u8>>> {
        self.read(table, move |transaction, table| {
            let log = transaction.open_table(LOG)?;
            let mut entries = Vec::new();
            let mut bytes = 0;
            for step in 0..=from.abs_diff(to) {
                let version = if from <= to { from + step } else { from - step };
                let Some(row) = log.get((table, version))? else { break };
                entries.push(row.value().1.to_vec());
                bytes += row.value().1.len();
                if bytes >= max_bytes {
                    break;
                }
            }
            Ok(entries)
        })
        .await
    }

    async fn log_start(&self, table: &str) -> Result<Option<u32>> {
        self.read(table, |transaction, table| {
            let log = transaction.open_table(LOG)?;
            let first = log.range((table, 0)..=(table, u32::MAX))?.next().transpose()?;
            Ok(first.map(|(key, _)| key.value().1))
        })
        .await
    }

    /// It writes only while there is doubt, so that an idle server leaves the disk alone.
    async fn ping(&self) -> Result<()> {
        match self.writer.is_in_doubt() {
            true => self.set_field("ping", "", None, 0).await.map(drop),
            false => self.probe("ping", "").await.map(drop),
        }
    }

    async fn hold(&self, table: &str, hold: &Hold) -> Result<Held> {
        Ok(self.holds.lock().unwrap_or_else(PoisonError::into_inner).take(table, hold))
    }

    /// No other process can open the file.
    fn listen(&self, _: Listener) {}

    fn follow(&self, _: &str) -> Following {
        Arc::new(())
    }
}

#[cfg(test)]
mod tests {
    use dreadtable_proto::records::FORMAT;
    use redb::Database;

    use super::*;

    #[test]
    fn a_file_from_a_newer_server_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::create(folder.path().join(FILE)).unwrap();
        let transaction = database.begin_write().unwrap();
        transaction.open_table(layout::META).unwrap().insert("format", FORMAT + 1).unwrap();
        transaction.commit().unwrap();
        drop(database);

        let refusal = Embedded::open(folder.path()).err().unwrap();
        assert_eq!(refusal.reason, "FORMAT_TOO_NEW");
    }
}
