//! `export` and `verify`: a seat's log, and whether its dice came from the seeds that were promised.

mod log;
mod verifier;

use std::path::PathBuf;

use clap::Args;
use dreadtable_proto::text;
use serde_json::{Value, json};

use crate::{
    call::Connection,
    failure::{Failure, Result},
    files,
    output::print_line,
};

const MAX_LOG_BYTES: usize = 1 << 30;

#[derive(Args)]
#[command(after_help = "Example:\n  dreadtable export --token TOKEN > evening.json")]
pub(crate) struct ExportOptions {
    #[command(flatten)]
    connection: Connection,
}

#[derive(Args)]
#[command(
    after_help = "Exits with 0 if the dice match, with 1 if one does not or none can be checked yet, and with 2 if \
                        the file is no log.\n\n\
                  Example:\n  dreadtable verify evening.json"
)]
pub(crate) struct VerifyOptions {
    /// A log from `dreadtable export` or from the table page
    file: PathBuf,
}

pub(crate) async fn export(ExportOptions { connection }: ExportOptions) -> Result<()> {
    let table = connection.ask(&json!({ "type": "table.get" })).await?;
    let mut commits = Vec::new();
    let mut page_token = Value::from("");
    loop {
        let data = json!({ "pageSize": 200, "pageToken": page_token });
        let mut page = connection.ask(&json!({ "type": "table.history", "data": data })).await?;
        commits.extend(page["commits"].as_array_mut().map(std::mem::take).unwrap_or_default());
        page_token = page["nextPageToken"].take();
        if page_token.as_str().is_none_or(str::is_empty) {
            break;
        }
    }
    commits.reverse();
    print_line(
        json!({ "table": table["snapshot"]["records"]["table"]["body"], "seat": table["seat"], "commits": commits }),
    );
    Ok(())
}

pub(crate) fn verify(VerifyOptions { file }: VerifyOptions) -> Result<()> {
    let bytes = files::read_up_to(&file, MAX_LOG_BYTES)?;
    files::require_kind(&file, &bytes, &[dreadtable_rules::FileKind::Log])?;

    let text = text::decode_up_to(&bytes, MAX_LOG_BYTES);
    let log: log::Log = serde_json::from_str(&text.map_err(|cause| files::unusable(&file, cause))?)
        .map_err(|cause| files::unusable(&file, format!("it is no exported log: {cause}")))?;

    // The file may be a stranger's, and must not steer the terminal.
    let plain = |line: &str| line.replace(char::is_control, " ");
    let report = verifier::check(log).map_err(|fault| Failure::Failed(plain(&fault)))?;

    for (heading, lines) in [
        ("Rolled by hand, and not checked:", &report.given),
        ("Overridden or taken back by the GM:", &report.overrides),
        ("Drawn out of this seat's sight or before the log begins, and not checked:", &report.unseen),
    ] {
        if !lines.is_empty() {
            print_line(heading);
            lines.iter().for_each(|line| print_line(format!("  {}", plain(line))));
        }
    }
    if report.waiting > 0 {
        print_line(format!("Faces that wait for the GM to close the evening: {}.", report.waiting));
    }

    if report.checked == 0 {
        return Err(Failure::Failed(
            "No die can be checked. Export the log after the GM has closed the evening.".into(),
        ));
    }
    print_line(format!("Faces that match the seeds that were promised: {}. None is missing.", report.checked));
    Ok(())
}
