//! A whole table as a file, with its secrets. It is text, so that it survives a terminal and a change of line ends. After
//! its first line, each line is a `BackupPart`, compressed and in base64.

use std::{io::Write as Sink, sync::Arc};

use data_encoding::BASE64;
use dreadtable_proto::{Result, Rules, records::FORMAT, refusal, refuse, v1::*};

use super::{
    old_archive,
    restore::{bad_export, read_part},
};
use crate::{checksum, limits::Limits, shared::Shared, store::Storage, table::parts};

const TITLE: &str = "dreadtable table ";

/// A file that has passed every check.
pub struct Archive {
    parts: Vec<Vec<u8>>,
}

impl Archive {
    /// The first line of a file. Those that follow are the parts that `BackUpTable` gives.
    pub fn title() -> String {
        format!("{TITLE}{FORMAT}")
    }

    pub fn read(text: &str) -> Result<Self> {
        let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        let format = lines.first().and_then(|line| line.strip_prefix(TITLE)?.parse::<u32>().ok());
        let parts = match format.ok_or_else(|| bad_export("it does not begin as one"))? {
            ..=1 => old_archive::read(&lines)?.iter().map(parts::pack).collect::<Result<_>>()?,
            FORMAT => checked_parts(&lines[1..])?,
            _ => refuse!(FailedPrecondition, "FORMAT_TOO_NEW.export"),
        };
        Ok(Self { parts })
    }

    /// What `RestoreTable` takes, in this order.
    pub fn parts(&self) -> &[Vec<u8>] {
        &self.parts
    }
}

fn checked_parts(lines: &[&str]) -> Result<Vec<Vec<u8>>> {
    let mut parts = Vec::new();
    let mut export = None;
    let mut has_ended = false;
    for (index, line) in (0..).zip(lines) {
        let packed = BASE64.decode(line.as_bytes()).map_err(|_| bad_export("a line is cut short, or is no base64"))?;
        let part = read_part(&packed)?;
        let own = (part.table, part.commit_id);
        if has_ended || part.index != index || *export.get_or_insert_with(|| own.clone()) != own {
            return Err(bad_export("its lines have a gap"));
        }
        has_ended = part.is_last;
        parts.push(packed);
    }
    if has_ended { Ok(parts) } else { Err(bad_export("its end is missing")) }
}

/// Moving a table plays no command.
struct NoRules;

#[tonic::async_trait]
impl Rules for NoRules {
    async fn resolve(&self, _: &Scene, _: &Command) -> Result<Outcome> {
        refuse!(Internal, "INTERNAL")
    }

    async fn consult(&self, _: &Scene, _: &Query) -> Result<ConsultResponse> {
        refuse!(Internal, "INTERNAL")
    }

    async fn simulate(&self, _: &Scene, _: &Simulation) -> Result<RulesServiceSimulateResponse> {
        refuse!(Internal, "INTERNAL")
    }
}

impl Storage {
    pub(crate) fn without_rules(&self) -> Shared {
        Shared::new(self.clone(), Arc::new(NoRules), Limits::default(), None)
    }

    /// Writes a table as it was when the export began. It may be played meanwhile.
    pub async fn export(&self, table: &str, sink: &mut (dyn Sink + Send)) -> Result<()> {
        let shared = self.without_rules();
        let failed = |cause: std::io::Error| refusal!(Unavailable, "EXPORT_FAILED", cause = cause);
        let mut page = shared.back_up(table, "").await?;
        writeln!(sink, "{}", Archive::title()).map_err(failed)?;

        loop {
            page.parts.iter().try_for_each(|part| writeln!(sink, "{}", BASE64.encode(part))).map_err(failed)?;
            if page.next_page_token.is_empty() {
                sink.flush().map_err(failed)?;
                return if page.damaged_version == 0 { Ok(()) } else { Err(checksum::damaged()) };
            }
            page = shared.back_up(table, &page.next_page_token).await?;
        }
    }

    /// Returns the table's id. Its tokens and cursors work as before. It stays its tenant's if this store knows them.
    pub async fn import(&self, archive: Archive) -> Result<String> {
        let shared = self.without_rules();
        let mut id = String::new();
        for part in archive.parts {
            id = shared.restore(&RestoreTableRequest { part, ..RestoreTableRequest::default() }).await?;
        }
        Ok(id)
    }
}
