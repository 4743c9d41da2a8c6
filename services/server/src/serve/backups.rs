//! The backups that a server with the embedded store makes by itself.

use std::{
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use clap::Args;
use dreadtable_session::{Storage, Tables};

use super::limits::nonzero_duration;
use crate::{
    failure::Result,
    tables::{host::Host, rotation},
};

/// How often it looks whether one is due. A timer for the whole wait would stand still while a laptop sleeps.
const LOOK_EVERY: Duration = Duration::from_secs(600);

#[derive(Args, Clone)]
#[command(next_help_heading = "Store")]
pub(super) struct BackupOptions {
    /// Backups that the embedded store keeps in its folder, or 0 to make none
    #[arg(long, env = "DREADTABLE_BACKUPS", value_name = "N", default_value_t = 5)]
    backups: usize,
    /// How often it makes one, if any table has changed
    #[arg(long, env = "DREADTABLE_BACKUP_EVERY", value_name = "TIME", default_value = "6h", value_parser = nonzero_duration)]
    backup_every: humantime::Duration,
}

/// Migrates the tables of an older format, and then makes backups for as long as the server runs.
pub(super) async fn migrate_and_keep(tables: Tables, data: PathBuf, options: BackupOptions) {
    if let Err(cause) = tables.migrate().await {
        tracing::warn!(%cause, "the tables could not all be migrated yet");
    }
    if options.backups == 0 {
        return;
    }

    let host = Host::of(tables);
    loop {
        if let Err(cause) = back_up_if_due(&host, &data.join(Storage::BACKUPS), &options).await {
            tracing::error!(?cause, "no backup could be made");
        }
        tokio::time::sleep(LOOK_EVERY.min(*options.backup_every)).await;
    }
}

async fn back_up_if_due(host: &Host, folder: &Path, options: &BackupOptions) -> Result<()> {
    let now = SystemTime::now();
    let last = rotation::backups_in(folder).first().map_or(SystemTime::UNIX_EPOCH, |(time, _)| *time);
    if now.duration_since(last).is_ok_and(|age| age < *options.backup_every) {
        return Ok(());
    }
    // If the clock has been set back, every table counts as changed.
    if last <= now && host.tables().await?.iter().all(|table| table.changed() <= last) {
        return Ok(());
    }

    let report = rotation::add(host, folder, options.backups).await?;
    for (table, cause) in report.faults {
        tracing::error!(table, cause, "a table could not be backed up whole");
    }
    tracing::info!(folder = %report.folder.display(), "the tables are backed up");
    Ok(())
}
