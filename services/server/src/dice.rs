//! `roll` and `check`, which need no server.

use clap::{Args, Subcommand};
use dreadtable_bridge::json::write;
use dreadtable_proto::{
    Rules, json,
    v1::{Command, Role, RollCommand, Scene, Seat, command::Family, roll_command::Verb},
};
use dreadtable_rules::Referee;
use serde_json::{Value, json};

use crate::{failure::Result, say};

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

#[derive(Subcommand)]
pub(crate) enum CheckOptions {
    /// A pool of exploding dice against a minimum roll
    #[command(after_help = "Example:\n  dreadtable check phase-six --dice 5 --minimum 14 --faces 4,2,6,6,1,6,1,1")]
    PhaseSix {
        /// How many dice to roll
        #[arg(long, allow_negative_numbers = true)]
        dice: i32,
        /// What a die must reach
        #[arg(long, default_value_t = 5, allow_negative_numbers = true)]
        minimum: i32,
        /// Only the revised edition has critical successes
        #[arg(long, default_value = "revised", value_parser = ["classic", "revised"], ignore_case = true)]
        edition: String,
        #[command(flatten)]
        output: Output,
    },
    /// A pool of base and stress dice, with its push and its panic. It is told as a Mobility roll
    #[command(
        after_help = "Example:\n  dreadtable check year-zero --attribute 2 --skill 2 --push --faces 2,1,4,5,6,2,3,1,6"
    )]
    YearZero(crate::year_zero::Options),
    /// A fright check, and for a failure its total on the result table
    #[command(after_help = "Example:\n  dreadtable check fright --will 12 --modifier -6 --faces 4,3,3,2,5,4")]
    Fright(WillOptions),
    /// A Will roll
    Will(WillOptions),
}

#[derive(Args)]
pub(crate) struct WillOptions {
    /// The Will score
    #[arg(long)]
    will: i32,
    /// The sum of all modifiers
    #[arg(long, default_value_t = 0, allow_negative_numbers = true)]
    modifier: i32,
    #[command(flatten)]
    output: Output,
}

impl WillOptions {
    async fn roll(self, is_fright: bool) -> Result<()> {
        let check = json::read(
            &json!({ "fright": { "will": self.will, "modifier": self.modifier, "frightCheck": is_fright } }),
        )?;
        resolve(Verb::Check(check), json!({ "game": "fright" }), self.output).await
    }
}

pub(crate) async fn roll(options: RollOptions) -> Result<()> {
    resolve(Verb::Formula(json::read(&json!({ "formula": options.formula }))?), json!({}), options.output).await
}

pub(crate) async fn check(options: CheckOptions) -> Result<()> {
    let (dice, minimum, edition, output) = match options {
        CheckOptions::PhaseSix { dice, minimum, edition, output } => (dice, minimum, edition, output),
        CheckOptions::Fright(options) => return options.roll(true).await,
        CheckOptions::Will(options) => return options.roll(false).await,
        CheckOptions::YearZero(options) => return crate::year_zero::check(options).await,
    };
    let check = json::read(&json!({ "dice": dice, "phaseSix": { "minimum": minimum } }))?;
    resolve(Verb::Check(check), json!({ "phaseSix": { "edition": edition } }), output).await
}

async fn resolve(verb: Verb, mut settings: Value, output: Output) -> Result<()> {
    settings["language"] = output.language.into();
    let scene = Scene {
        settings: Some(json::read(&settings)?),
        seat: Some(Seat { id: "cli".into(), name: "Dreadtable".into(), role: Role::Gm.into() }),
        seed: rand::random::<[u8; 32]>().to_vec(),
        faces: output.faces,
        ..Scene::default()
    };
    let command = Command { family: Some(Family::Roll(RollCommand { verb: Some(verb) })) };
    let events = Referee.resolve(&scene, &command).await?.events;
    let Some(roll) = events.first().and_then(|event| event.roll.as_ref()).filter(|_| output.json) else {
        events.iter().for_each(|event| say(&event.text));
        return Ok(());
    };
    let mut result: Value = serde_json::from_str(&write(roll)?).unwrap_or_default();
    for (name, value) in result["fright"].as_object().cloned().unwrap_or_default() {
        result[name] = value;
    }
    if let Some(table) = events.iter().find(|event| event.kind == "fright-table-rolled") {
        result["tableTotal"] = table.numbers["total"].into();
    }
    say(result);
    Ok(())
}
