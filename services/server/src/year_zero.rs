//! `check year-zero`: a character of one roll, so that the push and the panic go as they do at a table.

use clap::Args;
use dreadtable_bridge::json::write;
use dreadtable_proto::{
    Refusal, Rules, json,
    v1::{Event, Scene},
};
use dreadtable_rules::Referee;
use serde_json::{Value, json};

use crate::{
    dice::Output,
    failure::{Failure, Result},
    say,
};

const NAME: &str = "Dreadtable";

#[derive(Args)]
pub(crate) struct Options {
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
    stress: i64,
    /// Dice to add, or to take away
    #[arg(long, default_value_t = 0, allow_negative_numbers = true)]
    modifier: i32,
    /// Push the roll, keeping its sixes
    #[arg(long)]
    push: bool,
    #[command(flatten)]
    output: Output,
}

async fn send(scene: &mut Scene, command: &Value, faces: &[i32]) -> Result<Vec<Event>, Refusal> {
    (scene.seed, scene.faces) = (rand::random::<[u8; 32]>().to_vec(), faces.to_vec());
    let outcome = Referee.resolve(scene, &json::read(command)?).await?;
    scene.records.extend(outcome.changed);
    Ok(outcome.events)
}

pub(crate) async fn check(options: Options) -> Result<()> {
    let settings = json!({ "game": "year-zero", "language": options.output.language });
    let mut scene = Scene { settings: Some(json::read(&settings)?), ..Scene::default() };
    let values = json!({ "agility": options.attribute, "mobility": options.skill, "stress": options.stress });
    let create =
        json!({ "name": NAME, "npc": true, "values": values, "items": [{ "name": "Gear", "bonus": options.gear }] });
    send(&mut scene, &json!({ "character": { "create": create } }), &[]).await?;

    let check =
        json!({ "character": NAME, "trait": "mobility", "dice": options.modifier, "yearZero": { "gear": "Gear" } });
    let (check, faces) = (json!({ "roll": { "check": check } }), &options.output.faces[..]);
    let (mut events, used) = match send(&mut scene, &check, faces).await {
        // The faces that the first throw leaves over are the push's.
        Err(refusal) if options.push && refusal.reason == "TOO_MANY_FACES" => {
            let used = refusal.metadata["used"].parse().unwrap_or(0);
            (send(&mut scene, &check, &faces[..used]).await?, used)
        }
        events => (events?, faces.len()),
    };
    let last_roll =
        |events: &[Event]| events.iter().rev().find_map(|it| it.roll.clone().filter(|it| it.year_zero.is_some()));
    if options.push {
        if !faces.is_empty() && used == faces.len() {
            return Err(Failure::BadInput(format!("More faces are needed. Number {} is a d6: the push.", used + 1)));
        }
        let push = json!({ "roll": { "spend": { "roll": last_roll(&events).map(|roll| roll.id), "option": "push" } } });
        events.extend(
            send(&mut scene, &push, &faces[used..])
                .await
                .map_err(|cause| Failure::BadInput(format!("In the push: {cause}")))?,
        );
    }
    if !options.output.json {
        events.iter().for_each(|event| say(&event.text));
        return Ok(());
    }
    let mut result: Value = serde_json::from_str(&write(&last_roll(&events).unwrap_or_default())?).unwrap_or_default();
    let numbers = |kind: &str, name: &str| -> Vec<i32> {
        events.iter().filter(|event| event.kind == kind).map(|event| event.numbers[name]).collect()
    };
    let total = |kind| numbers(kind, "stress").into_iter().map(i64::from).sum::<i64>();
    result["stress"] = (options.stress + total("stressed") - total("relieved")).into();
    result["panic"] = numbers("panic-rolled", "total").into();
    say(result);
    Ok(())
}
