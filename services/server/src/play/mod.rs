//! `play`: scenario files as tests, examples and bug reports.

mod runner;
mod scenario;
mod view;

use std::path::{Path, PathBuf};

use clap::Args;
use runner::Runner;
use scenario::Scenario;

use crate::{
    failure::{Failure, Result},
    output::print_line,
};

#[derive(Args)]
#[command(after_help = "Example:\n  dreadtable play tests/scenarios/phase-six/horror/dread.toml")]
pub(crate) struct Options {
    /// The scenario files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Narrate in this language, whatever the scenario says
    #[arg(long, value_parser = ["en", "de"], ignore_case = true)]
    language: Option<String>,
    /// Print only what fails
    #[arg(long, short)]
    quiet: bool,
}

pub(crate) async fn run(options: Options) -> Result<()> {
    let mut failed = 0;
    for file in &options.files {
        let scenario = Scenario::read(file)?;
        let passed = play(file, &scenario, &options).await.map_err(|failure| match failure {
            Failure::BadInput(cause) => Failure::BadInput(format!("{}: {cause}", file.display())),
            failure => failure,
        })?;
        failed += usize::from(!passed);
    }
    match failed {
        0 => Ok(()),
        _ => Err(Failure::Failed(format!("{failed} of {} scenarios failed.", options.files.len()))),
    }
}

/// Stops at the first step that fails, since the rest builds on it.
async fn play(file: &Path, scenario: &Scenario, options: &Options) -> Result<bool> {
    let narrate = |line: String| (!options.quiet).then(|| print_line(line));
    let mut runner = Runner::set_up(scenario, options.language.as_deref()).await?;
    let source = if scenario.source.is_empty() { String::new() } else { format!(" ({})", scenario.source) };
    narrate(format!("{}{source}\n", scenario.title));
    for (index, step) in scenario.steps.iter().enumerate() {
        let report = runner.play(step).await?;
        for (line, text) in report.narration.iter().enumerate() {
            narrate(if line == 0 { format!("{:>3}. {text}", index + 1) } else { format!("     {text}") });
        }
        if !report.faults.is_empty() {
            print_line(format!("\nFAILED {}, step {} ({}):", file.display(), index + 1, step.verb));
            report.faults.iter().for_each(|fault| print_line(format!("  {fault}")));
            return Ok(false);
        }
    }
    narrate(format!("\nAll {} steps went as expected.", scenario.steps.len()));
    Ok(true)
}
