//! What is where in the file, and the changes that a transaction can make.

use redb::{Database, ReadableTable, TableDefinition, WriteTransaction};

use crate::store::contract::{Probe, Retention, Verdict, Write};

/// The layout of the file. Each table has a format of its own as well.
pub(super) const FORMAT: u32 = 1;

pub(super) const META: TableDefinition<&str, u32> = TableDefinition::new("meta");
pub(super) const TIPS: TableDefinition<&str, &str> = TableDefinition::new("tips");
pub(super) const FIELDS: NamedBytes = TableDefinition::new("fields");
pub(super) const PICTURES: NamedBytes = TableDefinition::new("pictures");
/// Each entry with its request, so that the request can be forgotten when its time comes.
pub(super) const LOG: TableDefinition<(&str, u32), Logged> = TableDefinition::new("log");
pub(super) const REPEATS: TableDefinition<(&str, &str), u32> = TableDefinition::new("repeats");

pub(super) type NamedBytes = TableDefinition<'static, (&'static str, &'static str), &'static [u8]>;
type Logged = (&'static str, &'static [u8]);

/// A change to the file. If its condition does not hold, its verdict is `Stale`.
pub(super) enum Change {
    Commit(Write),
    SetField { table: String, name: String, value: Option<Vec<u8>>, limit: u32 },
    Delete { table: String, tip: Option<String> },
}

/// The id that sorts right after a table's own, as the end of a range over its keys.
pub(super) fn range_end(table: &str) -> String {
    format!("{table}\0")
}

/// Returns the file's format. One that is too new is left untouched.
pub(super) fn prepare(database: &Database) -> Result<u32, redb::Error> {
    let transaction = database.begin_write()?;
    if let Some(format) = transaction.open_table(META)?.get("format")? {
        return Ok(format.value());
    }
    transaction.open_table(META)?.insert("format", FORMAT)?;
    drop(OpenTables::new(&transaction)?);
    transaction.commit()?;
    Ok(FORMAT)
}

/// Applies the changes in one transaction.
pub(super) fn write_all<'a>(
    database: &Database,
    changes: impl Iterator<Item = &'a Change>,
    retention: Retention,
) -> Result<Vec<Verdict>, redb::Error> {
    let transaction = database.begin_write()?;
    let mut open = OpenTables::new(&transaction)?;
    let verdicts = changes.map(|change| open.apply(change, retention)).collect::<Result<_, _>>()?;
    drop(open);
    transaction.commit()?;
    Ok(verdicts)
}

struct OpenTables<'t> {
    tips: redb::Table<'t, &'static str, &'static str>,
    fields: redb::Table<'t, (&'static str, &'static str), &'static [u8]>,
    pictures: redb::Table<'t, (&'static str, &'static str), &'static [u8]>,
    log: redb::Table<'t, (&'static str, u32), Logged>,
    repeats: redb::Table<'t, (&'static str, &'static str), u32>,
}

impl<'t> OpenTables<'t> {
    fn new(transaction: &'t WriteTransaction) -> Result<Self, redb::Error> {
        Ok(Self {
            tips: transaction.open_table(TIPS)?,
            fields: transaction.open_table(FIELDS)?,
            pictures: transaction.open_table(PICTURES)?,
            log: transaction.open_table(LOG)?,
            repeats: transaction.open_table(REPEATS)?,
        })
    }

    fn apply(&mut self, change: &Change, retention: Retention) -> Result<Verdict, redb::Error> {
        match change {
            Change::Commit(write) => return self.write(write, retention),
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
                self.pictures.retain_in((table, "")..(end.as_str(), ""), |_, _| false)?;
                self.repeats.retain_in((table, "")..(end.as_str(), ""), |_, _| false)?;
                self.log.retain_in((table, 0)..=(table, u32::MAX), |_, _| false)?;
            }
        }
        Ok(Verdict::Stored)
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
        write.fields.iter().try_for_each(|(name, value)| set(&mut self.fields, (table, name), value))?;
        write.pictures.iter().try_for_each(|(id, file)| set(&mut self.pictures, (table, id), file))?;

        let oldest = write.version.saturating_sub(retention.repeats);
        if let Some(logged) = self.log.get((table, oldest))? {
            let request = (table, logged.value().0);
            // After a change of the retention, its id may be a later commit's by now.
            if self.repeats.get(request)?.is_some_and(|version| version.value() == oldest) {
                self.repeats.remove(request)?;
            }
        }

        self.repeats.insert((table, write.request.as_str()), write.version)?;
        self.log.insert((table, write.version), (write.request.as_str(), write.entry.as_slice()))?;
        if let Some(last_gone) = write.version.checked_sub(retention.commits) {
            self.log.retain_in((table, 0)..=(table, last_gone), |_, _| false)?;
        }
        Ok(Verdict::Stored)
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
    log: &impl ReadableTable<(&'static str, u32), Logged>,
    table: &str,
    request: &str,
) -> Result<Probe, redb::Error> {
    let tip = tips.get(table)?.map(|tip| tip.value().to_owned()).unwrap_or_default();
    let repeat = match repeats.get((table, request))? {
        Some(version) => log.get((table, version.value()))?.map(|entry| entry.value().1.to_vec()),
        None => None,
    };
    Ok(Probe { tip, repeat })
}
