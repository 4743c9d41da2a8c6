//! `table`: an operator's work on the tables of a store.

pub(crate) mod backup;
pub(crate) mod host;
pub(crate) mod rotation;

use std::{
    io::BufWriter,
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use clap::{Args, Subcommand};
use data_encoding::HEXLOWER;
use host::{Host, HostOptions};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    failure::{Failure, Result},
    output::print_line,
};

#[derive(Args)]
pub(crate) struct OneTable {
    /// The table's id, as `table list` shows it
    table: String,
    #[command(flatten)]
    host: HostOptions,
}

#[derive(Args)]
pub(crate) struct ImportOptions {
    /// Replace a table that is there already. What was played since the export is lost
    #[arg(long)]
    replace: bool,
    /// The largest file to read
    #[arg(long, env = "DREADTABLE_IMPORT_MIB", value_name = "MIB", default_value_t = 256)]
    import_mib: u32,
    #[command(flatten)]
    host: HostOptions,
}

#[derive(Subcommand)]
#[command(after_help = "Each works while a server is using the store.

Examples:
  dreadtable table list --data ./tables
  dreadtable table backup ./monday --server https://table.example.org --admin-key SECRET
  dreadtable table export ID --data ./tables > lindfield.table
  dreadtable table import lindfield.table --redis redis://127.0.0.1")]
pub(crate) enum Options {
    /// List the tables: id, last commit, commits, tenant and name
    List(HostOptions),
    /// Read all that is stored, and say what is damaged
    Check {
        /// One table's id. All tables if left out
        table: Option<String>,
        #[command(flatten)]
        host: HostOptions,
    },
    /// Print a whole table, with its history and its secrets
    Export(OneTable),
    /// Add an exported table. Its links keep working
    Import {
        /// The file, or /dev/stdin
        file: PathBuf,
        /// Add it as another table, and print a new link for its GM
        #[arg(long, conflicts_with = "replace")]
        copy: bool,
        #[command(flatten)]
        options: ImportOptions,
    },
    /// Export every table and the tenants into a new folder
    Backup {
        /// The folder to make
        folder: PathBuf,
        /// Make it inside that folder, named by the time, and delete all but the newest so many there
        #[arg(long, value_name = "N")]
        keep: Option<NonZeroUsize>,
        #[command(flatten)]
        host: HostOptions,
    },
    /// Import all that a backup's folder holds
    Restore {
        /// The folder of one backup
        folder: PathBuf,
        #[command(flatten)]
        options: ImportOptions,
    },
    /// Print a new link for a table's GM. The old one stops working, and the table is told
    Link {
        #[command(flatten)]
        table: OneTable,
        /// The name of the GM's seat [default: the one who has been GM longest]
        #[arg(long, value_name = "NAME")]
        seat: Option<String>,
    },
    /// Delete a table for good
    Delete(OneTable),
}

pub(crate) async fn run(options: Options) -> Result<()> {
    // Why a store cannot be reached is told only to the log.
    tracing_subscriber::fmt().with_max_level(tracing::Level::WARN).with_ansi(false).with_writer(std::io::stderr).init();

    match options {
        Options::List(host) => list(&host.open_existing()?).await,
        Options::Check { table, host } => check(&host.open_existing()?, table).await,
        Options::Export(OneTable { table, host }) => {
            let warning =
                backup::export(&host.open_existing()?, &table, &mut BufWriter::new(std::io::stdout())).await?;
            warning.map_or(Ok(()), |warning| Err(Failure::Failed(warning)))
        }
        Options::Import { file, copy, options } => {
            let archive = backup::read(&file, options.import_mib)?;
            let host = options.host.open()?;
            let copy_id = if copy { HEXLOWER.encode(&rand::random::<[u8; 8]>()) } else { String::new() };
            print_imported(&backup::import(&host, &archive, options.replace, &copy_id).await?);
            if copy { link(&host, &copy_id, None).await } else { Ok(()) }
        }
        Options::Backup { folder, keep, host } => back_up(&host.open_existing()?, &folder, keep).await,
        Options::Restore { folder, options } => restore(backup::files_in(&folder)?, options).await,
        Options::Link { table: OneTable { table, host }, seat } => link(&host.open_existing()?, &table, seat).await,
        Options::Delete(OneTable { table, host }) => {
            host.open_existing()?.ask::<Value>("table.delete", json!({ "tableId": table })).await?;
            print_line(format!("Deleted {table}."));
            Ok(())
        }
    }
}

async fn back_up(host: &Host, folder: &Path, keep: Option<NonZeroUsize>) -> Result<()> {
    let report = match keep {
        Some(keep) => rotation::add(host, folder, keep.get()).await?,
        None => backup::all(host, folder).await?,
    };

    print_line(format!("Tables backed up whole: {} of {}.", report.tables - report.faults.len(), report.tables));
    if keep.is_some() {
        print_line(format!("The backup is in {}.", report.folder.display()));
    }
    fail_if_any(report.faults.into_iter().map(|(table, fault)| format!("{table}: {fault}")).collect())
}

fn fail_if_any(faults: Vec<String>) -> Result<()> {
    if faults.is_empty() { Ok(()) } else { Err(Failure::Failed(faults.join("\n"))) }
}

fn print_imported(id: &str) {
    print_line(format!("Imported {}.", if id.is_empty() { "the tenants" } else { id }));
}

async fn list(host: &Host) -> Result<()> {
    for table in host.tables().await? {
        let changed = humantime::format_rfc3339_seconds(table.changed());
        let tenant = if table.tenant_id.is_empty() { "-" } else { &table.tenant_id };
        print_line(format!("{}\t{changed}\t{}\t{tenant}\t{}", table.id, table.version, table.name));
    }
    Ok(())
}

async fn check(host: &Host, only: Option<String>) -> Result<()> {
    #[derive(Deserialize)]
    struct Found {
        format: u32,
        commits: u32,
        faults: Vec<String>,
    }

    let ids = match only {
        Some(id) => vec![id],
        None => host.tables().await?.into_iter().map(|table| table.id).collect(),
    };
    let mut damaged = Vec::new();
    for id in ids {
        let Found { format, commits, faults } = host.ask("table.check", json!({ "tableId": id })).await?;
        print_line(match (faults.is_empty(), format) {
            (true, 1) => format!("{id}\treadable\t{commits} commits, in format 1, which has no checksums"),
            (true, _) => format!("{id}\tsound\t{commits} commits"),
            (false, _) => format!("{id}\tdamaged\t{}", faults.join("; ")),
        });
        damaged.extend((!faults.is_empty()).then(|| format!("{id} is damaged. Restore it from a backup.")));
    }
    fail_if_any(damaged)
}

/// A file that is refused does not keep the others from being restored.
async fn restore(files: Vec<PathBuf>, options: ImportOptions) -> Result<()> {
    let host = options.host.open()?;
    let mut faults = Vec::new();
    for file in files {
        let imported =
            async { backup::import(&host, &backup::read(&file, options.import_mib)?, options.replace, "").await };
        match imported.await {
            Ok(id) => print_imported(&id),
            Err(Failure::BadInput(fault)) => faults.push(fault),
            Err(failure) => return Err(failure),
        }
    }
    fail_if_any(faults)
}

async fn link(host: &Host, table: &str, seat: Option<String>) -> Result<()> {
    let answer: Value =
        host.ask("table.recover", json!({ "tableId": table, "seat": seat.unwrap_or_default() })).await?;
    print_line(format!("{}/#token={}", host.url(), answer["token"].as_str().unwrap_or_default()));
    Ok(())
}
