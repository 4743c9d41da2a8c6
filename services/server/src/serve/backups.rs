//! The backups that a server with the embedded store makes by itself. Each is a folder of exports, named by its time.

use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use clap::Args;
use dreadtable_session::{Storage, Tables};

use super::limits::nonzero_duration;
use crate::{
    failure::Result,
    files,
    tables::{backup, host::Host},
};

/// A backup has this name until it is whole.
const UNFINISHED: &str = "unfinished";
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

/// Windows allows no colon in a name.
fn name_of(time: SystemTime) -> String {
    humantime::format_rfc3339_seconds(time).to_string().replace(':', "_")
}

/// Newest first.
fn backups_in(folder: &Path) -> Vec<(SystemTime, PathBuf)> {
    let time_of = |path: &Path| humantime::parse_rfc3339(&path.file_name()?.to_str()?.replace('_', ":")).ok();
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut found: Vec<_> = paths.filter_map(|path| Some((time_of(&path)?, path))).collect();
    found.sort_by(|a, b| b.cmp(a));
    found
}

async fn back_up_if_due(host: &Host, folder: &Path, options: &BackupOptions) -> Result<()> {
    let now = SystemTime::now();
    let older = backups_in(folder);
    let last = older.first().map_or(SystemTime::UNIX_EPOCH, |(time, _)| *time);
    if now.duration_since(last).is_ok_and(|age| age < *options.backup_every) {
        return Ok(());
    }
    // If the clock has been set back, every table counts as changed.
    if last <= now && host.tables().await?.iter().all(|table| table.changed() <= last) {
        return Ok(());
    }

    let unfinished = folder.join(UNFINISHED);
    fs::remove_dir_all(&unfinished).ok();
    for (table, cause) in backup::all(host, &unfinished).await?.faults {
        tracing::error!(table, cause, "a table could not be backed up whole");
        // Its last good export must not be rotated away.
        let file = backup::file_name(&table);
        if let Some((_, previous)) = older.first().filter(|_| !unfinished.join(&file).exists()) {
            fs::copy(previous.join(&file), unfinished.join(&file)).ok();
        }
    }

    let finished = folder.join(name_of(now));
    fs::rename(&unfinished, &finished).map_err(|cause| files::unusable(&finished, cause))?;
    for (_, path) in older.iter().skip(options.backups - 1) {
        fs::remove_dir_all(path).map_err(|cause| files::unusable(path, cause))?;
    }
    tracing::info!(folder = %finished.display(), "the tables are backed up");
    Ok(())
}
