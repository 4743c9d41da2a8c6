//! `roll` and `check`, which need no server.

use clap::Args;
use dreadtable_bridge::json::write;
use dreadtable_proto::{Rules, json, v1::Scene};
use dreadtable_rules::Referee;
use serde_json::{Value, json};

use crate::{
    checks::{self, Check},
    failure::Result,
    output::print_line,
};

#[derive(Args)]
pub(crate) struct Output {
    /// Use these faces in place of random ones, such as 4,2,6
    #[arg(long, value_delimiter = ',', allow_hyphen_values = true, value_parser = face)]
    pub faces: Vec<i32>,
    /// Print the roll as JSON
    #[arg(long)]
    pub json: bool,
    /// The language of the sentence
    #[arg(long, default_value = "en", value_parser = ["en", "de"], ignore_case = true)]
    pub language: String,
}

/// Lets `--faces "4,2,6, 5"` keep its spaces.
pub(crate) fn face(text: &str) -> Result<i32, std::num::ParseIntError> {
    text.trim().parse()
}

#[derive(Args)]
#[command(
    after_help = "Examples:\n  dreadtable roll 2d6+1\n  dreadtable roll '4d6kh3 # the cellar' --faces 3,1,5,6 --json"
)]
pub(crate) struct RollOptions {
    /// Such as 2d6+1 or 4d6kh3
    #[arg(allow_hyphen_values = true)]
    formula: String,
    #[command(flatten)]
    output: Output,
}

pub(crate) async fn roll(options: RollOptions) -> Result<()> {
    let scene = checks::scene(json!({}), &options.output.language)?;
    resolve(scene, json!({ "formula": { "formula": options.formula } }), &options.output).await
}

pub(crate) async fn check(check: Check<Output>) -> Result<()> {
    let (scene, data) = check.prepare(&check.output().language).await?;
    match &check {
        Check::YearZero { pool, output } => crate::year_zero::check(scene, data, pool, output).await,
        _ => resolve(scene, json!({ "check": data }), check.output()).await,
    }
}

async fn resolve(scene: Scene, verb: Value, output: &Output) -> Result<()> {
    let scene = Scene { faces: output.faces.clone(), ..scene };
    let events = Referee.resolve(&scene, &json::read(&json!({ "roll": verb }))?).await?.events;
    let Some(roll) = events.first().and_then(|event| event.roll.as_ref()).filter(|_| output.json) else {
        events.iter().for_each(|event| print_line(&event.text));
        return Ok(());
    };
    let mut result: Value = serde_json::from_str(&write(roll)?).unwrap_or_default();
    for (name, value) in result["fright"].as_object().cloned().unwrap_or_default() {
        result[name] = value;
    }
    if let Some(table) = events.iter().find(|event| event.kind == "fright-table-rolled") {
        result["tableTotal"] = table.numbers["total"].into();
    }
    print_line(result);
    Ok(())
}
