//! Compiles the .proto files with protox, so that building needs no protoc.

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=dreadtable");
    // The locale tree is embedded, and Cargo does not otherwise notice a new file in it.
    println!("cargo::rerun-if-changed=../locales");
    let mut compiler = protox::Compiler::new(["."])?;
    compiler.include_source_info(true).include_imports(true);
    compiler.open_files([
        "dreadtable/v1/rules.proto",
        "dreadtable/v1/session.proto",
        "dreadtable/steps/v1/action.proto",
    ])?;

    // Written before the store's messages are added, which no caller meets. Callers of the rules hand steps back.
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("descriptors.bin"), compiler.encode_file_descriptor_set())?;
    compiler.open_file("dreadtable/store/v1/store.proto")?;

    let mut config = tonic_prost_build::Config::new();
    // Hash maps would encode in a different order each time, and requests are compared by their bytes.
    config.btree_map(["."]).enable_type_names().type_name_domain(["."], "type.googleapis.com");
    // Every step would be as large as a roll and the largest task, and steps are moved about a lot.
    for field in [
        "Step.roll",
        "Step.task.phase_six",
        "Step.task.year_zero",
        "Step.task.fright",
        "Step.task.effect",
        "Step.task.rate_horror",
        "Step.task.called_roll",
        "Attempt.purpose.effect",
        "Attempt.purpose.blow",
        "Attempt.purpose.guard",
        "Attempt.purpose.duel",
        "Attempt.purpose.grope",
        "Source.effect",
        "Blow.source",
        "Blow.item",
        "Strike.source",
        "Flight.thrown",
    ] {
        config.boxed(format!(".dreadtable.steps.v1.{field}"));
    }
    for task in ["casting", "mastery", "release", "redirection", "praying", "flight"] {
        config.boxed(format!(".dreadtable.steps.v1.PhaseSixTask.task.{task}"));
    }
    // Every command and query would be as large as a pack's entry.
    config.boxed(".dreadtable.v1.SaveEntry.draft").boxed(".dreadtable.v1.CheckEntry.draft");
    tonic_prost_build::configure().compile_fds_with_config(compiler.file_descriptor_set(), config)?;
    Ok(())
}
