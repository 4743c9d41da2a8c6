//! A whole table as a file, with its secrets. It is text, so that it survives a terminal and a change of line ends:
//!
//! ```text
//! dreadtable table 1
//! table <id> <tenant id>
//! field <name> <bytes>      both in base64
//! picture <id> <bytes>
//! commit <bytes>            oldest first
//! end <SHA-256 of the lines above, each ending in \n, in hex>
//! ```

use std::io::Write as Sink;

use data_encoding::{BASE64, HEXLOWER};
use dreadtable_proto::{
    Refusal, Result,
    records::TABLE,
    refusal, refuse,
    store::Entry,
    v1::{Table, Tenant},
};
use sha2::{Digest, Sha256};

use super::{directory, tenants};
use crate::{
    store::{Fields, Storage, Verdict, Write},
    table::state::{self, State},
    token,
};

const TITLE: &str = "dreadtable table ";
const FORMAT: u32 = 1;
const BATCH: u32 = 500;

fn damaged(cause: &str) -> Refusal {
    refusal!(InvalidArgument, "BAD_EXPORT", cause = cause)
}

/// A file that has passed every check.
pub struct Archive {
    table: String,
    tenant: String,
    fields: Fields,
    pictures: Fields,
    log: Vec<(Entry, Vec<u8>)>,
}

impl Archive {
    pub fn read(text: &str) -> Result<Self> {
        let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        let format = lines.first().and_then(|line| line.strip_prefix(TITLE)?.parse::<u32>().ok());
        if format.ok_or_else(|| damaged("it does not begin as one"))? > FORMAT {
            refuse!(FailedPrecondition, "FORMAT_TOO_NEW.export");
        }

        let (end, lines) = lines.split_last().ok_or_else(|| damaged("it is empty"))?;
        let sum = lines.iter().fold(Sha256::new(), |sum, line| sum.chain_update(line).chain_update("\n"));
        if end.strip_prefix("end ").ok_or_else(|| damaged("its end is missing"))? != HEXLOWER.encode(&sum.finalize()) {
            return Err(damaged("its checksum does not match"));
        }

        let mut archive = Self {
            table: String::new(),
            tenant: String::new(),
            fields: Fields::new(),
            pictures: Fields::new(),
            log: Vec::new(),
        };
        let bytes = |text: &str| BASE64.decode(text.as_bytes()).map_err(|_| damaged("a line is no base64"));
        for line in lines.iter().skip(1) {
            match line.split(' ').collect::<Vec<_>>()[..] {
                ["table", id, ref tenant @ ..] => (archive.table, archive.tenant) = (id.to_owned(), tenant.concat()),
                ["field", name, ref value @ ..] => {
                    let name = String::from_utf8(bytes(name)?).map_err(|_| damaged("a name is no text"))?;
                    archive.fields.insert(name, bytes(&value.concat())?);
                }
                ["picture", id, file] => drop(archive.pictures.insert(id.to_owned(), bytes(file)?)),
                ["commit", entry] => {
                    let entry = bytes(entry)?;
                    archive.log.push((state::decode(&entry).map_err(|_| damaged("a commit is unreadable"))?, entry));
                }
                _ => return Err(damaged("a line is of no known kind")),
            }
        }
        archive.check().map(|()| archive)
    }

    fn check(&self) -> Result<()> {
        let state = State::from_fields(&self.fields)?.ok_or_else(|| damaged("it has no head"))?;
        let own = state.record(TABLE).and_then(|record| record.open::<Table>(TABLE).ok());
        if !token::is_part(&self.table) || own.is_none_or(|own| own.id != self.table) {
            return Err(damaged("its id is not its table's"));
        }

        if !state.pictures.keys().eq(self.pictures.keys()) {
            return Err(damaged("its pictures are not its table's"));
        }

        let follows = |pair: &[(Entry, _)]| pair[1].0.parent == pair[0].0.id && pair[1].0.version > pair[0].0.version;
        let ends = |(last, _): &(Entry, _)| (&last.id, last.version) == (&state.head.commit_id, state.head.version);
        if !self.log.windows(2).all(follows) || !self.log.last().is_some_and(ends) {
            return Err(damaged("its log has a gap"));
        }
        Ok(())
    }
}

impl Storage {
    /// Writes a table as it was when the export began. It may be played meanwhile.
    pub async fn export(&self, table: &str, sink: &mut (dyn Sink + Send)) -> Result<()> {
        let listing = directory::listing(&*self.0, table).await?.ok_or_else(|| directory::unknown(table))?;
        let fields = self.0.load(table).await?;
        let State { head, pictures, .. } = State::from_fields(&fields)?.ok_or_else(|| directory::unknown(table))?;

        let failed = |cause: std::io::Error| refusal!(Unavailable, "EXPORT_FAILED.unwritten", cause = cause);
        let mut sum = Sha256::new();
        let mut write = |line: String| {
            let line = format!("{}\n", line.trim_end());
            sum.update(&line);
            sink.write_all(line.as_bytes()).map_err(failed)
        };

        write(format!("{TITLE}{FORMAT}"))?;
        write(format!("table {table} {}", listing.tenant))?;
        for (name, value) in &fields {
            write(format!("field {} {}", BASE64.encode(name.as_bytes()), BASE64.encode(value)))?;
        }
        for id in pictures.keys() {
            let Some(file) = self.0.picture(table, id).await? else { refuse!(Aborted, "EXPORT_FAILED.replaced") };
            write(format!("picture {id} {}", BASE64.encode(&file)))?;
        }

        let mut last = None;
        for first in (1..=head.version).step_by(BATCH as usize) {
            for bytes in self.0.log(table, first..=head.version.min(first.saturating_add(BATCH - 1))).await? {
                let Entry { id, parent, .. } = state::decode(&bytes)?;
                if last.replace(id).is_some_and(|last| last != parent) {
                    refuse!(Aborted, "EXPORT_FAILED.trimmed");
                }
                write(format!("commit {}", BASE64.encode(&bytes)))?;
            }
        }
        if last != Some(head.commit_id) {
            refuse!(Aborted, "EXPORT_FAILED.replaced");
        }

        writeln!(sink, "end {}", HEXLOWER.encode(&sum.finalize())).and_then(|()| sink.flush()).map_err(failed)
    }

    /// Returns the table's id. Its tokens and cursors work as before. It stays its tenant's if this store knows them.
    pub async fn import(&self, archive: Archive) -> Result<String> {
        let store = &*self.0;
        let id = archive.table.clone();
        if directory::head(store, &id).await?.is_some() {
            refuse!(AlreadyExists, "TABLE_EXISTS.here", id = id);
        }

        let tenant = tenants::find(store, &archive.tenant).await?.and_then(|kept| kept.tenant);
        let tenant = tenant.map(|tenant| Tenant { quota: u32::MAX, ..tenant });
        let owner = tenant.as_ref().map_or("", |tenant| &tenant.id);

        // Clears whatever an interrupted import has left.
        store.delete(&id, None).await?;
        directory::add(store, &id, tenant.as_ref(), u32::MAX).await?;

        let written = self.write_archive(archive).await;
        // A failed import is removed, unless it lost a race: then the table is the winner's.
        if written.as_ref().is_err_and(|refusal| refusal.reason != "TABLE_EXISTS") {
            directory::remove(store, &id, owner, None).await.ok();
        }
        written.map(|()| id)
    }

    /// Writes the log commit by commit. The fields come with the last one, so until then nobody can see the table.
    async fn write_archive(&self, Archive { table, mut fields, mut pictures, log, .. }: Archive) -> Result<()> {
        let mut parent = String::new();
        let count = log.len();
        for (index, (Entry { id, version, request, .. }, entry)) in log.into_iter().enumerate() {
            let with_the_last = |all: &mut Fields| {
                let all = if index + 1 == count { std::mem::take(all) } else { Fields::new() };
                all.into_iter().map(|(name, value)| (name, Some(value)))
            };
            let fields = with_the_last(&mut fields).collect();
            let pictures = with_the_last(&mut pictures).collect();
            let parent = std::mem::replace(&mut parent, id.clone());
            // A log can hold one request id twice, if the first was forgotten. This store must not take it for a repeat.
            let is_new = self.0.probe(&table, &request).await?.repeat.is_none();
            let request = if is_new { request } else { id.clone() };
            if self
                .0
                .commit(Write { table: table.clone(), parent, id, version, request, entry, fields, pictures })
                .await?
                != Verdict::Stored
            {
                refuse!(Aborted, "TABLE_EXISTS.importing", id = table);
            }
        }
        Ok(())
    }
}
