//! What is where in the file, and the changes that a transaction can make.

use dreadtable_proto::records::FORMAT;
use redb::{Database, ReadableDatabase, ReadableTable, TableDefinition, WriteTransaction};

use crate::store::contract::{Probe, Verdict, Write};

/// It holds the format of the file. Each table has a format of its own as well.
pub(super) const META: TableDefinition<&str, u32> = TableDefinition::new("meta");
pub(super) const TIPS: TableDefinition<&str, &str> = TableDefinition::new("tips");
pub(super) const FIELDS: NamedBytes = TableDefinition::new("fields");
pub(super) const BLOBS: NamedBytes = TableDefinition::new("blobs");
/// Each entry after a text, in which format 1 kept its request.
pub(super) const LOG: TableDefinition<(&str, u32), Logged> = TableDefinition::new("log");
pub(super) const REPEATS: TableDefinition<(&str, &str), u32> = TableDefinition::new("repeats");
/// Bytes that are given up when the disk is full, so that there is room to delete something.
const RESERVE: TableDefinition<u32, &[u8]> = TableDefinition::new("reserve");
const RESERVE_PAGES: u32 = 64;

pub(super) type NamedBytes = TableDefinition<'static, (&'static str, &'static str), &'static [u8]>;
type Logged = (&'static str, &'static [u8]);

/// A change to the file. If its condition does not hold, its verdict is `Stale`.
pub(super) enum Change {
    Commit(Box<Write>),
    SetField { table: String, name: String, value: Option<Vec<u8>>, limit: u32 },
    Delete { table: String, tip: Option<String> },
}

/// The id that sorts right after a table's own, as the end of a range over its keys.
pub(super) fn range_end(table: &str) -> String {
    format!("{table}\0")
}

pub(super) fn format(database: &Database) -> Result<u32, redb::Error> {
    let format = database.begin_read()?.open_table(META)?.get("format")?.map(|format| format.value());
    format.ok_or_else(|| redb::Error::Corrupted("it names no format".into()))
}

/// Makes a new file, or one of an older format, one of this format. Its tables are migrated one by one later.
pub(super) fn prepare(database: &Database) -> Result<(), redb::Error> {
    let transaction = database.begin_write()?;
    transaction.open_table(META)?.insert("format", FORMAT)?;
    drop(OpenTables::new(&transaction)?);
    Ok(transaction.commit()?)
}

/// Fills the reserve, unless it is there.
pub(super) fn keep_reserve(database: &Database) -> Result<(), redb::Error> {
    if database.begin_read()?.open_table(RESERVE).is_ok() {
        return Ok(());
    }
    let transaction = database.begin_write()?;
    for page in 0..RESERVE_PAGES {
        transaction.open_table(RESERVE)?.insert(page, &[0; 4000][..])?;
    }
    Ok(transaction.commit()?)
}

pub(super) fn release_reserve(database: &Database) -> Result<(), redb::Error> {
    let transaction = database.begin_write()?;
    transaction.delete_table(RESERVE)?;
    transaction.commit()?;
    // Pages become free with the transaction after the one that gave them up.
    Ok(database.begin_write()?.commit()?)
}

/// Applies the changes in one transaction.
pub(super) fn write_all(database: &Database, changes: &[Change]) -> Result<Vec<Verdict>, redb::Error> {
    let transaction = database.begin_write()?;
    let mut open = OpenTables::new(&transaction)?;
    let verdicts = changes.iter().map(|change| open.apply(change)).collect::<Result<_, _>>()?;
    drop(open);
    transaction.commit()?;
    Ok(verdicts)
}

struct OpenTables<'t> {
    tips: redb::Table<'t, &'static str, &'static str>,
    fields: redb::Table<'t, (&'static str, &'static str), &'static [u8]>,
    blobs: redb::Table<'t, (&'static str, &'static str), &'static [u8]>,
    log: redb::Table<'t, (&'static str, u32), Logged>,
    repeats: redb::Table<'t, (&'static str, &'static str), u32>,
}

impl<'t> OpenTables<'t> {
    fn new(transaction: &'t WriteTransaction) -> Result<Self, redb::Error> {
        Ok(Self {
            tips: transaction.open_table(TIPS)?,
            fields: transaction.open_table(FIELDS)?,
            blobs: transaction.open_table(BLOBS)?,
            log: transaction.open_table(LOG)?,
            repeats: transaction.open_table(REPEATS)?,
        })
    }

    fn apply(&mut self, change: &Change) -> Result<Verdict, redb::Error> {
        match change {
            Change::Commit(write) => return self.write(write),
            Change::SetField { table, name, value: None, .. } => {
                _ = self.fields.remove((table.as_str(), name.as_str()))?
            }
            Change::SetField { table, name, value: Some(value), limit } => {
                let key = (table.as_str(), name.as_str());
                let end = range_end(table);
                let count = self.fields.range((table.as_str(), "")..(end.as_str(), ""))?.count();
                if self.fields.get(key)?.is_none() && count >= *limit as usize {
                    return Ok(Verdict::Stale);
                }
                self.fields.insert(key, value.as_slice())?;
            }
            Change::Delete { table, tip } => {
                let (table, end) = (table.as_str(), range_end(table));
                if tip.is_some() && self.tips.get(table)?.map(|own| own.value().to_owned()) != *tip {
                    return Ok(Verdict::Stale);
                }
                self.tips.remove(table)?;
                self.fields.retain_in((table, "")..(end.as_str(), ""), |_, _| false)?;
                self.blobs.retain_in((table, "")..(end.as_str(), ""), |_, _| false)?;
                self.repeats.retain_in((table, "")..(end.as_str(), ""), |_, _| false)?;
                self.log.retain_in((table, 0)..=(table, u32::MAX), |_, _| false)?;
            }
        }
        Ok(Verdict::Stored)
    }

    fn write(&mut self, write: &Write) -> Result<Verdict, redb::Error> {
        let table = write.table.as_str();
        if let Some(verdict) = self.verdict_without_writing(write)? {
            return Ok(verdict);
        }

        self.tips.insert(table, write.tip.as_str())?;
        write.fields.iter().try_for_each(|(name, value)| set(&mut self.fields, (table, name), value))?;
        write.blobs.iter().try_for_each(|(name, value)| set(&mut self.blobs, (table, name), value))?;

        for (request, version) in &write.forgotten {
            if self.repeats.get((table, request.as_str()))?.is_some_and(|stored| stored.value() == *version) {
                self.repeats.remove((table, request.as_str()))?;
            }
        }
        for (request, version) in &write.remembered {
            self.repeats.insert((table, request.as_str()), version)?;
        }

        if let Some(entry) = &write.entry {
            self.repeats.insert((table, entry.request.as_str()), entry.version)?;
            self.log.insert((table, entry.version), ("", entry.bytes.as_slice()))?;
        }
        self.log.retain_in((table, 0)..(table, write.keep_from), |_, _| false)?;
        Ok(Verdict::Stored)
    }

    fn verdict_without_writing(&self, write: &Write) -> Result<Option<Verdict>, redb::Error> {
        let request = write.entry.as_ref().map_or("", |entry| &entry.request);
        let Probe { tip, repeat } = probe(&self.tips, &self.repeats, &write.table, request)?;
        let logged = repeat.map(|version| self.log.get((write.table.as_str(), version))).transpose()?.flatten();
        let is_logged = logged.zip(write.entry.as_ref()).is_some_and(|(logged, entry)| logged.value().1 == entry.bytes);

        Ok(match repeat {
            _ if tip == write.tip || is_logged => Some(Verdict::Stored),
            _ if tip != write.parent => Some(Verdict::Stale),
            Some(version) => Some(Verdict::Repeat(version)),
            None => write.deadline.has_passed().then_some(Verdict::Late),
        })
    }
}

fn set(
    map: &mut redb::Table<(&'static str, &'static str), &'static [u8]>,
    key: (&str, &str),
    value: &Option<Vec<u8>>,
) -> Result<(), redb::StorageError> {
    match value {
        Some(value) => map.insert(key, value.as_slice()).map(drop),
        None => map.remove(key).map(drop),
    }
}

pub(super) fn probe(
    tips: &impl ReadableTable<&'static str, &'static str>,
    repeats: &impl ReadableTable<(&'static str, &'static str), u32>,
    table: &str,
    request: &str,
) -> Result<Probe, redb::Error> {
    let tip = tips.get(table)?.map(|tip| tip.value().to_owned()).unwrap_or_default();
    Ok(Probe { tip, repeat: repeats.get((table, request))?.map(|version| version.value()) })
}
