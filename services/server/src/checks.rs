//! The flags that `check` and `odds` share.

use clap::{Args, Subcommand};
use dreadtable_proto::{
    Rules, json,
    v1::{Role, Scene, Seat},
};
use dreadtable_rules::Referee;
use serde_json::{Value, json};

use crate::failure::Result;

const NAME: &str = "Dreadtable";

#[derive(Subcommand)]
pub(crate) enum Check<Output: Args> {
    /// A pool of exploding dice against a minimum roll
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
    YearZero {
        #[command(flatten)]
        pool: Pool,
        #[command(flatten)]
        output: Output,
    },
    /// A fright check, and for a failure its total on the result table
    Fright(Will<Output>),
    /// A Will roll
    Will(Will<Output>),
}

#[derive(Args)]
pub(crate) struct Pool {
    /// The attribute's score
    #[arg(long, value_parser = 1..100)]
    attribute: i64,
    /// The skill's level
    #[arg(long, default_value_t = 0, value_parser = 0..100)]
    skill: i64,
    /// The gear's bonus
    #[arg(long, default_value_t = 0, value_parser = 0..100)]
    gear: i64,
    /// The stress level before the roll
    #[arg(long, default_value_t = 0, value_parser = 0..99)]
    pub stress: i64,
    /// Dice to add, or to take away
    #[arg(long, default_value_t = 0, allow_negative_numbers = true)]
    modifier: i32,
    /// Push the roll, keeping its sixes. For odds: whenever the first throw fails
    #[arg(long)]
    pub push: bool,
}

#[derive(Args)]
pub(crate) struct Will<Output: Args> {
    /// The Will score
    #[arg(long)]
    will: i32,
    /// The sum of all modifiers
    #[arg(long, default_value_t = 0, allow_negative_numbers = true)]
    modifier: i32,
    #[command(flatten)]
    output: Output,
}

/// A scene with no table.
pub(crate) fn scene(mut settings: Value, language: &str) -> Result<Scene> {
    settings["language"] = language.into();
    Ok(Scene {
        settings: Some(json::read(&settings)?),
        seat: Some(Seat { id: "cli".into(), name: NAME.into(), role: Role::Gm.into() }),
        seed: rand::random::<[u8; 32]>().to_vec(),
        ..Scene::default()
    })
}

impl<Output: Args> Check<Output> {
    pub(crate) fn output(&self) -> &Output {
        match self {
            Self::PhaseSix { output, .. } | Self::YearZero { output, .. } => output,
            Self::Fright(will) | Self::Will(will) => &will.output,
        }
    }

    /// The scene, and the data of the `roll.check` to make in it.
    pub(crate) async fn prepare(&self, language: &str) -> Result<(Scene, Value)> {
        match self {
            Self::PhaseSix { dice, minimum, edition, .. } => Ok((
                scene(json!({ "phaseSix": { "edition": edition } }), language)?,
                json!({ "dice": dice, "phaseSix": { "minimum": minimum } }),
            )),
            Self::Fright(Will { will, modifier, .. }) | Self::Will(Will { will, modifier, .. }) => Ok((
                scene(json!({ "game": "fright" }), language)?,
                json!({ "fright": { "will": will, "modifier": modifier, "frightCheck": matches!(self, Self::Fright(_)) } }),
            )),
            // A character of one roll, so that the push and the panic go as they do at a table.
            Self::YearZero { pool, .. } => {
                let mut scene = scene(json!({ "game": "year-zero" }), language)?;
                let values = json!({ "agility": pool.attribute, "mobility": pool.skill, "stress": pool.stress });
                let items = json!([{ "name": "Gear", "bonus": pool.gear }]);
                let create = json!({ "character": { "create": { "name": NAME, "npc": true, "values": values, "items": items } } });
                scene.records = Referee.resolve(&scene, &json::read(&create)?).await?.changed;
                Ok((
                    scene,
                    json!({ "character": NAME, "trait": "mobility", "dice": pool.modifier, "yearZero": { "gear": "Gear" } }),
                ))
            }
        }
    }
}
