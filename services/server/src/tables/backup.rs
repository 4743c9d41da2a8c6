//! Exports, and backups of all tables. A backup is a folder with an export of each table and one of the tenants.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use data_encoding::BASE64;
use dreadtable_proto::text;
use dreadtable_rules::FileKind;
use dreadtable_session::Archive;
use serde::Deserialize;
use serde_json::{Value, json};

use super::host::Host;
use crate::{
    failure::{Failure, Result},
    files,
};

const EXTENSION: &str = "table";
/// No table has so short an id.
const TENANTS: &str = "tenants";

pub(crate) fn file_name(table: &str) -> PathBuf {
    Path::new(table).with_extension(EXTENSION)
}

/// Writes a table's export, or with no id that of the tenants. Returns a warning if damage cuts its history short.
pub(super) async fn export(host: &Host, table: &str, sink: &mut (impl Write + Send)) -> Result<Option<String>> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Page {
        parts: Vec<String>,
        next_page_token: String,
        damaged_version: u32,
    }

    let unwritten = |cause| Failure::Failed(format!("The export could not be written: {cause}"));
    let mut title = Some(Archive::title());
    let mut token = String::new();
    loop {
        let page: Page = host.ask("table.back-up", json!({ "tableId": table, "pageToken": token })).await?;
        title.take().iter().chain(&page.parts).try_for_each(|line| writeln!(sink, "{line}")).map_err(unwritten)?;
        token = page.next_page_token;
        if token.is_empty() {
            sink.flush().map_err(unwritten)?;
            let damaged = (page.damaged_version > 0).then_some(page.damaged_version);
            return Ok(
                damaged.map(|version| format!("Commit {version} is damaged, so the export has only those after it."))
            );
        }
    }
}

async fn export_to_file(host: &Host, table: &str, path: &Path) -> Result<Option<String>> {
    let mut draft = files::private_draft(path)?;
    let warning = export(host, table, &mut draft).await?;
    files::keep(draft, path).map(|()| warning)
}

pub(crate) struct Report {
    pub folder: PathBuf,
    pub tables: usize,
    /// The id of each table that was left out or cut short, and why.
    pub faults: Vec<(String, String)>,
}

/// One table's damage does not keep the others from being saved.
pub(crate) async fn all(host: &Host, folder: &Path) -> Result<Report> {
    if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(files::unusable(folder, "It is not empty. Name a new folder."));
    }
    let tables = host.tables().await?;
    fs::create_dir_all(folder).map_err(|cause| files::unusable(folder, cause))?;
    export_to_file(host, "", &folder.join(file_name(TENANTS))).await?;

    let mut faults = Vec::new();
    for table in &tables {
        let fault = match export_to_file(host, &table.id, &folder.join(file_name(&table.id))).await {
            Ok(warning) => warning,
            // It has been deleted since it was listed.
            Err(Failure::BadInput(cause)) if cause.ends_with("(UNKNOWN_TABLE)") => None,
            Err(Failure::Failed(cause)) if cause.ends_with("(TABLE_DAMAGED)") => Some(cause),
            Err(failure) => return Err(failure),
        };
        faults.extend(fault.map(|fault| (table.id.clone(), fault)));
    }
    Ok(Report { folder: folder.to_owned(), tables: tables.len(), faults })
}

pub(super) fn read(file: &Path, max_mib: u32) -> Result<Archive> {
    let limit = (max_mib as usize) << 20;
    let bytes = files::read_up_to(file, limit)?;
    if bytes.len() > limit {
        return Err(files::unusable(file, format!("It has more than {max_mib} MiB. Allow that with --import-mib.")));
    }
    files::require_kind(file, &bytes, &[FileKind::TableArchive])?;
    text::decode_up_to(&bytes, limit)
        .and_then(|text| Archive::read(&text))
        .map_err(|cause| files::unusable(file, cause))
}

/// Returns the table's id, which is empty for the tenants.
pub(super) async fn import(host: &Host, archive: &Archive, replace: bool, copy_id: &str) -> Result<String> {
    let mut id = String::new();
    for part in archive.parts() {
        let data = json!({ "part": BASE64.encode(part), "replace": replace, "copyId": copy_id });
        host.ask::<Value>("table.restore", data).await?["tableId"].as_str().unwrap_or_default().clone_into(&mut id);
    }
    Ok(id)
}

/// The exports in a backup. The tenants come first, so that each table finds its own.
pub(super) fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).map_err(|cause| files::unusable(folder, cause))?;
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION)));
    if paths.is_empty() {
        return Err(files::unusable(folder, "There is no export in it. Name the folder of one backup."));
    }
    paths.sort_by_key(|path| (!path.ends_with(file_name(TENANTS)), path.clone()));
    Ok(paths)
}
