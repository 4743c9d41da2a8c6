//! `pack`: checking a content pack, loading it into a table, and making one from the publisher's catalogue.

use std::{
    fs,
    path::{Path, PathBuf},
};

use clap::{Args, Subcommand};
use data_encoding::BASE64;
use dreadtable_rules::{Catalogue, Remark};
use serde_json::{Value, json};

use crate::{
    call::{Connection, Print},
    failure::{Failure, Result},
    files,
    output::print_line,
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
    /// Turn the appendix files of Phase Six's publisher into a pack
    #[command(
        after_help = "Example:\n  dreadtable pack import appendix/latex --world phasesix --language en --output catalogue.toml"
    )]
    Import(Import),
}

#[derive(Args)]
pub(crate) struct Import {
    /// The folder with files such as weapons_phasesix_en.tex
    dir: PathBuf,
    /// The world, as the files name it
    #[arg(long, default_value = "phasesix")]
    world: String,
    /// The language, as the files name it
    #[arg(long, default_value = "en", value_parser = ["en", "de"])]
    language: String,
    /// The pack to write: as JSON if its name ends in .json, or else as TOML
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
    /// Print the counts, and what stayed text, as JSON
    #[arg(long)]
    json: bool,
}

fn check(file: &Path, bytes: &[u8]) -> Result<String> {
    dreadtable_rules::check_pack(bytes).map_err(|faults| {
        let lines: Vec<String> =
            faults.iter().map(|fault| format!("{}:{}: {}", file.display(), fault.line, fault.message)).collect();
        Failure::BadInput(format!("The pack cannot be used.\n{}", lines.join("\n")))
    })
}

pub(crate) async fn run(options: Options) -> Result<()> {
    match options {
        Options::Check { file } => print_line(check(&file, &files::read(&file)?)?),
        Options::Load { file, connection } => {
            let bytes = files::read(&file)?;
            check(&file, &bytes)?;
            let frame = json!({ "type": "gm.load-pack", "data": { "file": BASE64.encode(&bytes) } });
            connection.send(&frame, Print::Text).await?;
        }
        Options::Import(options) => import(&options)?,
    }
    Ok(())
}

fn import(Import { dir, world, language, output, json }: &Import) -> Result<()> {
    let names = dreadtable_rules::catalogue_files(world, language);
    let passed_over = unknown_kinds(dir, &format!("_{world}_{language}.tex"), &names)?;
    let read =
        |name: &String| Some(dir.join(name)).filter(|path| path.exists()).map(|path| files::read(&path)).transpose();
    let sources = names.iter().map(read).collect::<Result<Vec<_>>>()?;
    let catalogue = dreadtable_rules::import_catalogue(world, language, &sources)?;
    let text = match output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json")) {
        true => format!("{:#}\n", catalogue.pack),
        false => toml::to_string(&catalogue.pack).map_err(|cause| Failure::Failed(cause.to_string()))?,
    };
    let summary = check(output, text.as_bytes())?;
    files::write(output, text.as_bytes())?;

    let missing: Vec<&String> =
        names.iter().zip(&sources).filter(|(_, it)| it.is_none()).map(|(name, _)| name).collect();
    if *json {
        print_line(report(&catalogue, &missing, &passed_over));
        return Ok(());
    }
    list_remarks(&catalogue.remarks);
    missing.iter().for_each(|name| print_line(format!("There is no {name}, so the pack has none of that kind.")));
    if !passed_over.is_empty() {
        print_line(format!("Files of these kinds were passed over: {}.", passed_over.join(", ")));
    }
    list_readings(&catalogue.readings);
    print_line(format!("{summary}\nIt is in {}, for `dreadtable pack load`.", output.display()));
    Ok(())
}

/// The kinds of the folder's files that have this ending, but none of the known names.
fn unknown_kinds(dir: &Path, ending: &str, known: &[String]) -> Result<Vec<String>> {
    let mut kinds = Vec::new();
    for file in fs::read_dir(dir).map_err(|cause| files::unusable(dir, cause))? {
        let name = file.map_err(|cause| files::unusable(dir, cause))?.file_name().to_string_lossy().into_owned();
        kinds.extend(name.strip_suffix(ending).filter(|_| !known.contains(&name)).map(str::to_owned));
    }
    kinds.sort();
    Ok(kinds)
}

fn list_readings(readings: &[(&str, usize)]) {
    let counts: Vec<String> =
        readings.iter().filter(|(_, count)| *count > 0).map(|(kind, count)| format!("{kind} {count}")).collect();
    if !counts.is_empty() {
        print_line(format!("Entries that got rules from Dreadtable's own readings: {}.", counts.join(", ")));
    }
}

fn report(catalogue: &Catalogue, missing: &[&String], passed_over: &[String]) -> Value {
    let remark = |it: &Remark| json!({ "kind": it.kind, "name": it.name, "line": it.line, "cause": it.cause, "detail": it.detail });
    json!({
        "counts": Value::from_iter(catalogue.counts.iter().copied()),
        "readings": Value::from_iter(catalogue.readings.iter().copied()),
        "missingFiles": missing,
        "passedOver": passed_over,
        "unstructured": Value::from_iter(catalogue.remarks.iter().map(remark)),
    })
}

/// One paragraph for each kind and cause.
fn list_remarks(remarks: &[Remark]) {
    let mut remarks: Vec<&Remark> = remarks.iter().collect();
    remarks.sort_by_key(|it| (it.kind, it.cause));
    for alike in remarks.chunk_by(|a, b| (a.kind, a.cause) == (b.kind, b.cause)) {
        let name =
            |it: &&Remark| if it.detail.is_empty() { it.name.clone() } else { format!("{} ({})", it.name, it.detail) };
        let names: Vec<String> = alike.iter().map(name).collect();
        print_line(format!("{}, {} where {}:\n  {}\n", alike[0].kind, alike.len(), alike[0].cause, names.join("; ")));
    }
}
