//! `pack`: checking a content pack, and loading it into a table.

use std::path::PathBuf;

use clap::Subcommand;
use data_encoding::BASE64;
use serde_json::json;

use crate::{
    call::Connection,
    failure::{Failure, Result},
    files, say,
};

#[derive(Subcommand)]
pub(crate) enum Options {
    /// Report every fault of a pack with its line
    Check {
        /// A pack as TOML or JSON
        file: PathBuf,
    },
    /// Load a pack into the table of a GM's token
    Load {
        /// A pack as TOML or JSON
        file: PathBuf,
        #[command(flatten)]
        connection: Connection,
    },
}

pub(crate) async fn run(options: Options) -> Result<()> {
    let (Options::Check { file } | Options::Load { file, .. }) = &options;
    let bytes = files::read(file)?;
    let summary = dreadtable_rules::check_pack(&bytes).map_err(|faults| {
        let lines: Vec<String> =
            faults.iter().map(|fault| format!("{}:{}: {}", file.display(), fault.line, fault.message)).collect();
        Failure::BadInput(format!("The pack cannot be used.\n{}", lines.join("\n")))
    })?;
    match &options {
        Options::Check { .. } => say(summary),
        Options::Load { connection, .. } => {
            connection
                .send(&json!({ "type": "gm.load-pack", "data": { "file": BASE64.encode(&bytes) } }), true)
                .await?;
        }
    }
    Ok(())
}
