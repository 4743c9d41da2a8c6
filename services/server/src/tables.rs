//! `table`: an operator's work on the store itself.

use std::{
    io::BufWriter,
    path::PathBuf,
    time::{SystemTime, UNIX_EPOCH},
};

use clap::{Args, Subcommand};
use dreadtable_proto::text::{self, MAX_FILE_BYTES};
use dreadtable_rules::FileKind;
use dreadtable_session::{Archive, Storage};

use crate::{failure::Result, files, output::print_line, store::StoreOptions};

#[derive(Args)]
pub(crate) struct OneTable {
    /// The table's id, as `table list` shows it
    table: String,
    #[command(flatten)]
    store: StoreOptions,
}

#[derive(Subcommand)]
#[command(after_help = "An embedded store must not be in use by a server. Redis may be.

Examples:
  dreadtable table list --data ./tables
  dreadtable table export ID --data ./tables > lindfield.table
  dreadtable table import lindfield.table --redis redis://127.0.0.1")]
pub(crate) enum Options {
    /// List the tables: id, last commit, commits, tenant and name
    List(StoreOptions),
    /// Print a whole table, with its history and its secrets
    Export(OneTable),
    /// Add an exported table. Its links keep working
    Import {
        /// The file, or /dev/stdin
        file: PathBuf,
        /// The largest file to read
        #[arg(long, env = "DREADTABLE_IMPORT_MIB", value_name = "MIB", default_value_t = MAX_FILE_BYTES as u32 >> 20)]
        import_mib: u32,
        #[command(flatten)]
        store: StoreOptions,
    },
    /// Delete a table for good
    Delete(OneTable),
}

pub(crate) async fn run(options: Options) -> Result<()> {
    // Why a store cannot be reached is told only to the log.
    tracing_subscriber::fmt().with_max_level(tracing::Level::WARN).with_ansi(false).with_writer(std::io::stderr).init();
    match options {
        Options::List(store) => list(&store.open_existing()?).await?,
        Options::Export(OneTable { table, store }) => {
            store.open_existing()?.export(&table, &mut BufWriter::new(std::io::stdout())).await?
        }
        Options::Import { file, import_mib, store } => {
            let limit = (import_mib as usize) << 20;
            let bytes = files::read_up_to(&file, limit)?;
            if bytes.len() > limit {
                return Err(files::unusable(
                    &file,
                    format!("It has more than {import_mib} MiB. Allow that with --import-mib."),
                ));
            }
            files::require_kind(&file, &bytes, &[FileKind::TableArchive])?;

            let archive = text::decode_up_to(&bytes, limit).and_then(|text| Archive::read(&text));
            let archive = archive.map_err(|cause| files::unusable(&file, cause))?;
            print_line(format!("Imported {}.", store.open()?.0.import(archive).await?));
        }
        Options::Delete(OneTable { table, store }) => {
            store.open_existing()?.delete(&table).await?;
            print_line(format!("Deleted {table}."));
        }
    }
    Ok(())
}

async fn list(storage: &Storage) -> Result<()> {
    let mut token = String::new();
    loop {
        let page = storage.tables(&token).await?;
        for table in page.tables {
            let changed =
                table.changed.and_then(|time| SystemTime::try_from(time).ok()).unwrap_or(UNIX_EPOCH).max(UNIX_EPOCH);
            let tenant = if table.tenant_id.is_empty() { "-" } else { &table.tenant_id };
            print_line(format!(
                "{}\t{}\t{}\t{tenant}\t{}",
                table.id,
                humantime::format_rfc3339_seconds(changed),
                table.version,
                table.name
            ));
        }
        token = page.next_page_token;
        if token.is_empty() {
            return Ok(());
        }
    }
}
