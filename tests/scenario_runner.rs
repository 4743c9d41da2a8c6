//! Makes each file under `tests/scenarios` a test named after its path, and plays it in English and in German, unless
//! it names a language.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    process::{Command, ExitCode},
};

use libtest_mimic::{Arguments, Failed, Trial};

fn main() -> ExitCode {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/scenarios");
    let mut files = files_under(&folder);
    files.sort();

    let mut tests = Vec::new();
    for file in files.clone() {
        let name = file.strip_prefix(&folder).unwrap().display().to_string();
        tests.push(Trial::test(format!("scenarios/{name}"), move || play(&file)));
    }
    tests.push(Trial::test("every_verb_has_a_scenario", move || every_verb_has_a_scenario(&files)));
    libtest_mimic::run(&Arguments::from_args(), tests).exit_code()
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let found = entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] });
    found.filter(|path| path.extension().is_some_and(|extension| extension == "toml")).collect()
}

fn play(file: &Path) -> Result<(), Failed> {
    let scenario: toml::Table = fs::read_to_string(file)?.parse()?;
    let own_language = scenario.get("table").and_then(|table| table.get("language")?.as_str());

    for language in own_language.map_or(vec!["en", "de"], |language| vec![language]) {
        let output =
            Command::new(env!("CARGO_BIN_EXE_dreadtable")).args(["play", "--language", language]).arg(file).output()?;
        let printed = String::from_utf8_lossy(&output.stdout);
        if !output.status.success() || !printed.contains("went as expected") {
            return Err(
                format!("With --language {language}:\n{printed}{}", String::from_utf8_lossy(&output.stderr)).into()
            );
        }
    }
    Ok(())
}

fn every_verb_has_a_scenario(files: &[PathBuf]) -> Result<(), Failed> {
    let mut played = BTreeSet::new();
    for file in files {
        let scenario: toml::Table = fs::read_to_string(file)?.parse()?;
        let steps = scenario["steps"].as_array().unwrap().iter().filter(|step| step.get("refused").is_none());
        played.extend(steps.map(|step| step["do"].as_str().unwrap().to_owned()));
    }

    match dreadtable_proto::verbs::all().iter().find(|verb| !played.contains(&verb.name)) {
        Some(verb) => Err(format!("{} has no scenario", verb.name).into()),
        None => Ok(()),
    }
}
