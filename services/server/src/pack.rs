//! `pack`: checking a content pack, loading it into a table, and making one from a result table or the publisher's
//! catalogue.

use std::{
    fs,
    path::{Path, PathBuf},
};

use clap::{Args, Subcommand};
use data_encoding::BASE64;
use dreadtable_proto::v1::LoadPack;
use dreadtable_rules::{Catalogue, FileKind, ImportedTable, Remark};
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
    /// Load a pack or a result table into the table of a GM's token
    Load {
        /// A pack as TOML or JSON, or a result table as CSV or as a Foundry RollTable
        file: PathBuf,
        #[command(flatten)]
        connection: Connection,
        #[command(flatten)]
        table: TableOptions,
    },
    /// Turn a result table, or the appendix files of Phase Six's publisher, into a pack
    #[command(after_help = "Each row of a CSV file has a roll or a range, such as 4, 4-5 or 40+, and then its text.

Examples:
  dreadtable pack import omens.csv --output omens.toml
  dreadtable pack import fvtt-RollTable-omens.json --output omens.toml
  dreadtable pack import frights.csv --replaces fear --output frights.toml    your book's table, for fright checks
  dreadtable pack import appendix/latex --world phasesix --language en --output catalogue.toml")]
    Import(Import),
}

#[derive(Args)]
#[command(next_help_heading = "For a result table")]
pub(crate) struct TableOptions {
    /// Its name [default: a RollTable's own, or the file's]
    #[arg(long)]
    name: Option<String>,
    /// What to roll [default: what the file says, or what fits its rows]
    #[arg(long, allow_hyphen_values = true)]
    formula: Option<String>,
    /// The game's own table whose place it takes: `fear` for fright checks
    #[arg(long, value_name = "TABLE")]
    replaces: Option<String>,
}

impl TableOptions {
    fn request(&self, path: &Path, file: Vec<u8>) -> LoadPack {
        LoadPack {
            file,
            file_name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            name: self.name.clone().unwrap_or_default(),
            formula: self.formula.clone().unwrap_or_default(),
            replaces: self.replaces.clone().unwrap_or_default(),
            ..LoadPack::default()
        }
    }
}

#[derive(Args)]
pub(crate) struct Import {
    /// A CSV file, a Foundry RollTable, or the folder with files such as weapons_phasesix_en.tex
    #[arg(value_name = "FILE|DIR")]
    source: PathBuf,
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
    #[command(flatten)]
    table: TableOptions,
}

fn check(file: &Path, bytes: &[u8]) -> Result<String> {
    files::require_kind(file, bytes, &[FileKind::Pack])?;
    dreadtable_rules::check_pack(bytes).map_err(|faults| {
        let lines: Vec<String> =
            faults.iter().map(|fault| format!("{}:{}: {}", file.display(), fault.line, fault.message)).collect();
        Failure::BadInput(format!("The pack cannot be used.\n{}", lines.join("\n")))
    })
}

pub(crate) async fn run(options: Options) -> Result<()> {
    match options {
        Options::Check { file } => print_line(check(&file, &files::read(&file)?)?),
        Options::Load { file, connection, table } => {
            let load = table.request(&file, files::read(&file)?);
            let is_named_csv = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
            if !FileKind::of(&load.file).map_or(is_named_csv, FileKind::is_result_table) {
                check(&file, &load.file)?;
            }
            let data = json!({
                "file": BASE64.encode(&load.file),
                "fileName": load.file_name,
                "name": load.name,
                "formula": load.formula,
                "replaces": load.replaces,
            });
            connection.send(&json!({ "type": "gm.load-pack", "data": data }), Print::Text).await?;
        }
        Options::Import(options) if options.source.is_dir() => import_catalogue(&options)?,
        Options::Import(options) => import_table(&options)?,
    }
    Ok(())
}

/// Writes a pack if it is sound, and returns the lines that say so.
fn write(output: &Path, pack: &Value) -> Result<String> {
    let text = match output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json")) {
        true => format!("{pack:#}\n"),
        false => toml::to_string(pack).map_err(|cause| Failure::Failed(cause.to_string()))?,
    };
    let summary = check(output, text.as_bytes())?;
    files::write(output, text.as_bytes())?;
    Ok(format!("{summary}\nIt is in {}, for `dreadtable pack load`.", output.display()))
}

fn import_table(Import { source, language, output, json, table, .. }: &Import) -> Result<()> {
    let load = table.request(source, files::read(source)?);
    let ImportedTable { pack, remarks, .. } =
        dreadtable_rules::import_table(&load, language).map_err(|cause| files::unusable(source, cause))?;
    let summary = write(output, &pack)?;

    if *json {
        print_line(json!({ "table": pack["tables"][0], "remarks": remarks }));
        return Ok(());
    }
    remarks.iter().for_each(print_line);
    print_line(summary);
    if table.replaces.is_none() && pack["tables"][0]["formula"] == "3d6" {
        print_line("To have fright checks use it, import it with --replaces fear.");
    }
    Ok(())
}

fn import_catalogue(Import { source: dir, world, language, output, json, table }: &Import) -> Result<()> {
    if [&table.name, &table.formula, &table.replaces].iter().any(|option| option.is_some()) {
        return Err(files::unusable(dir, "--name, --formula and --replaces are for a result table, not for a folder."));
    }

    let names = dreadtable_rules::catalogue_files(world, language);
    let passed_over = unknown_kinds(dir, &format!("_{world}_{language}.tex"), &names)?;
    let read =
        |name: &String| Some(dir.join(name)).filter(|path| path.exists()).map(|path| files::read(&path)).transpose();
    let sources = names.iter().map(read).collect::<Result<Vec<_>>>()?;
    let catalogue = dreadtable_rules::import_catalogue(world, language, &sources)?;
    let summary = write(output, &catalogue.pack)?;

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
    print_line(summary);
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
