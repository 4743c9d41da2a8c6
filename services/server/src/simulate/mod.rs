//! `simulate`: an encounter from a file, played on all cores.

mod chart;

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use clap::Args;
use data_encoding::BASE64;
use dreadtable_proto::{
    Rules,
    json::{self, Faults},
    limits,
    v1::{Command, Scene, Simulation},
};
use dreadtable_rules::Referee;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::{failure::Result, files, output::print_line};

#[derive(Args)]
#[command(after_help = "Examples:\n  dreadtable simulate docs/examples/phase-six-fight.toml\n  \
                        dreadtable simulate cellar.toml --runs 100000 --seed 7 --json\n\n\
                        Ctrl-C stops it, and prints what the runs so far have shown.")]
pub(crate) struct Options {
    /// A TOML file with the table's settings, its characters, and the foes or horrors
    file: PathBuf,
    /// How often to play it [default: what the file says, or 1000]
    #[arg(long, value_parser = clap::value_parser!(i32).range(1..))]
    runs: Option<i32>,
    /// The same seed gives the same forecast [default: what the file says, or a random one]
    #[arg(long)]
    seed: Option<u32>,
    /// [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print the forecast as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Deserialize)]
struct Encounter {
    #[serde(default)]
    table: Map<String, Value>,
    /// Relative to the file.
    #[serde(default)]
    packs: Vec<PathBuf>,
    /// Each is the data of a `character.create`.
    #[serde(default)]
    characters: Vec<Value>,
    /// Each is the data of a `magic.learn`.
    #[serde(default)]
    spells: Vec<Value>,
    #[serde(flatten)]
    simulation: Value,
}

/// The table that the file describes, and what is to be played on it.
async fn read_encounter(path: &Path) -> Result<(Scene, Simulation)> {
    let Encounter { mut table, packs, characters, spells, simulation } = files::read_toml(path, &[])?;
    table.entry("game").or_insert("phase-six".into());
    let mut commands = vec![("table".to_owned(), json!({ "gm": { "configure": table } }))];
    for pack in packs {
        let file = BASE64.encode(&files::read(&path.with_file_name("").join(&pack))?);
        commands.push((pack.display().to_string(), json!({ "gm": { "loadPack": { "file": file } } })));
    }
    let create = |(index, data)| (format!("character {}", index + 1), json!({ "character": { "create": data } }));
    commands.extend(characters.into_iter().enumerate().map(create));
    let learn = |(index, data)| (format!("spell {}", index + 1), json!({ "magic": { "learn": data } }));
    commands.extend(spells.into_iter().enumerate().map(learn));

    // The same ids each time, since they break ties.
    let mut scene = Scene { seed: vec![0; 32], ..Scene::default() };
    for (part, command) in commands {
        let unusable = |cause| files::unusable(path, format!("{part}: {cause}"));
        let command: Command = Faults::first(|faults| json::read_all(&command, "", faults)).map_err(unusable)?;
        scene.version += 1;
        let outcome = Referee.resolve(&scene, &command).await.map_err(unusable)?;
        scene.records.extend(outcome.changed);
    }

    let simulation = Faults::first(|faults| json::read_all(&simulation, "", faults));
    Ok((scene, simulation.map_err(|cause| files::unusable(path, cause))?))
}

pub(crate) async fn run(options: Options) -> Result<()> {
    let (scene, mut simulation) = read_encounter(&options.file).await?;
    simulation.runs = options.runs.unwrap_or(simulation.runs);
    simulation.seed = options.seed.or(simulation.seed);

    let is_stopped = Arc::new(AtomicBool::new(false));
    let stop = is_stopped.clone();
    tokio::spawn(async move { stop.store(tokio::signal::ctrl_c().await.is_ok(), Relaxed) });

    // It draws only on a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} runs, {eta} left");
    let bar = ProgressBar::no_length().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let go_on = |done: u32, runs: u32| {
        if done.is_multiple_of(64) {
            bar.update(|state| (state.set_len(runs.into()), state.set_pos(done.into())).0);
        }
        !is_stopped.load(Relaxed)
    };

    let forecast =
        Referee.forecast(&scene, &simulation, options.threads.map_or_else(limits::cores, usize::from), go_on);
    bar.finish_and_clear();
    let forecast = forecast.map_err(|cause| files::unusable(&options.file, cause))?;
    if options.json {
        print_line(dreadtable_bridge::json::write(&forecast)?)
    } else {
        chart::draw(&forecast)
    }
    Ok(())
}
