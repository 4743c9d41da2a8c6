//! A folder that keeps the newest few backups. Each is a folder of exports, named by its time.

use std::{
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{
    backup::{self, Report},
    host::Host,
};
use crate::{failure::Result, files};

/// A backup has this name until it is whole.
const UNFINISHED: &str = "unfinished";

/// Windows allows no colon in a name.
fn name_of(time: SystemTime) -> String {
    humantime::format_rfc3339_seconds(time).to_string().replace(':', "_")
}

/// Newest first.
pub(crate) fn backups_in(folder: &Path) -> Vec<(SystemTime, PathBuf)> {
    let time_of = |path: &Path| humantime::parse_rfc3339(&path.file_name()?.to_str()?.replace('_', ":")).ok();
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut found: Vec<_> = paths.filter_map(|path| Some((time_of(&path)?, path))).collect();
    found.sort_by(|a, b| b.cmp(a));
    found
}

/// Makes a backup, and then deletes all but the newest `keep`, which is at least 1.
pub(crate) async fn add(host: &Host, folder: &Path, keep: usize) -> Result<Report> {
    let finished = folder.join(name_of(SystemTime::now()));
    let older = backups_in(folder);
    let unfinished = folder.join(UNFINISHED);
    fs::remove_dir_all(&unfinished).ok();

    let report = backup::all(host, &unfinished).await?;
    for (table, _) in &report.faults {
        // Its last good export must not be rotated away.
        let file = backup::file_name(table);
        if let Some((_, previous)) = older.first().filter(|_| !unfinished.join(&file).exists()) {
            fs::copy(previous.join(&file), unfinished.join(&file)).ok();
        }
    }

    fs::rename(&unfinished, &finished).map_err(|cause| files::unusable(&finished, cause))?;
    for (_, path) in older.iter().skip(keep - 1) {
        fs::remove_dir_all(path).map_err(|cause| files::unusable(path, cause))?;
    }
    Ok(Report { folder: finished, ..report })
}
