//! `check year-zero`: the throw, and then the push.

use dreadtable_bridge::json::write;
use dreadtable_proto::{
    Refusal, Rules, json,
    v1::{Event, Scene},
};
use dreadtable_rules::Referee;
use serde_json::{Value, json};

use crate::{
    checks::Pool,
    dice::Output,
    failure::{Failure, Result},
    output::print_line,
};

async fn send(scene: &mut Scene, command: &Value, faces: &[i32]) -> Result<Vec<Event>, Refusal> {
    scene.seed = rand::random::<[u8; 32]>().to_vec();
    scene.faces = faces.to_vec();
    let outcome = Referee.resolve(scene, &json::read(command)?).await?;
    scene.records.extend(outcome.changed);
    Ok(outcome.events)
}

pub(crate) async fn check(mut scene: Scene, check: Value, options: &Pool, output: &Output) -> Result<()> {
    let check = json!({ "roll": { "check": check } });
    let faces = &output.faces[..];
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

    if !output.json {
        events.iter().for_each(|event| print_line(&event.text));
        return Ok(());
    }
    let mut result: Value = serde_json::from_str(&write(&last_roll(&events).unwrap_or_default())?).unwrap_or_default();
    let numbers = |kind: &str, name: &str| -> Vec<i32> {
        events.iter().filter(|event| event.kind == kind).map(|event| event.numbers[name]).collect()
    };
    let total = |kind| numbers(kind, "stress").into_iter().map(i64::from).sum::<i64>();
    result["stress"] = (options.stress + total("stressed") - total("relieved")).into();
    result["panic"] = numbers("panic-rolled", "total").into();
    print_line(result);
    Ok(())
}
