//! Passing time among hazards, and what the frames of a chase and a journey keep back.

use dreadtable_proto::v1::{Clock, Conditions};
use serde_json::{Value, json};

use crate::{
    support::harness::Harness,
    support::{Arrangement, Group, Server},
};

/// Each shift the cold takes Ray's three dice and his stress dice. Bo's day of sickness ends with the third.
#[tokio::test]
async fn three_shifts_at_once_are_three_shifts_one_by_one() {
    let shifts: [&[i32]; 3] = [&[2, 2, 2], &[6, 2, 2, 2], &[2, 2, 2, 2, 2, 2, 2, 6, 2, 2]];
    let mut tables = Vec::new();
    for steps in [vec![(18, shifts.concat())], shifts.map(|faces| (6, faces.to_vec())).into()] {
        let mut table = Harness::new(0, json!({ "game": "year-zero", "physicalDice": true })).await;
        for name in ["Ray", "Bo"] {
            table
                .gm("character.create", json!({ "name": name, "npc": true, "values": { "maxHealth": 9, "health": 5 } }))
                .await;
        }
        let disease = json!({ "characters": ["Bo"], "disease": { "virulence": 3 } });
        table.send(0, "combat.expose", disease, json!({ "faces": [2, 2, 2, 2, 2, 2] })).await.unwrap();
        table.gm("gm.pass-time", json!({ "hours": 6 })).await;
        table.gm("combat.expose", json!({ "characters": ["Ray"], "cold": {} })).await;
        for (hours, faces) in steps {
            table.send(0, "gm.pass-time", json!({ "hours": hours }), json!({ "faces": faces })).await.unwrap();
        }
        // Seats and the table have ids of their own.
        table.seats[0].records.retain(|id, _| !["seat/", "seeds/", "table"].iter().any(|own| id.starts_with(own)));
        let bodies = table.seats[0].records.iter().map(|(id, record)| (id.clone(), record.body.clone()));
        tables.push((Vec::from_iter(bodies), conditions(&table)));
    }
    assert_eq!(tables[0], tables[1]);
    assert_eq!(tables[0].1, ["cold", "hypothermic", "sick"]);
}

fn conditions(table: &Harness) -> Vec<String> {
    let all = table.all::<Conditions>("conditions/").into_iter().flat_map(|it| it.conditions);
    let mut keys = Vec::from_iter(all.map(|it| it.key));
    keys.sort();
    keys
}

#[tokio::test]
async fn a_year_takes_one_bounded_command() {
    let mut table = Harness::new(0, json!({ "game": "year-zero" })).await;
    let hazards =
        [("cold", json!({ "every": "stretch" })), ("privation", json!({ "food": true })), ("water", json!({}))];
    for (name, hazard) in hazards {
        table.gm("character.create", json!({ "name": name, "npc": true })).await;
        table.gm("combat.expose", json!({ "characters": [name], name: hazard })).await;
    }
    let commit = table.gm("gm.pass-time", json!({ "days": 365 })).await;
    assert_eq!(table.all::<Clock>("clock")[0].seconds, 365 * 86_400);
    assert_eq!(conditions(&table), ["dead"; 3]);
    assert!(commit.events.len() < 300);

    // This one would swim for all of it, so the clock stops.
    table.gm("character.create", json!({ "name": "Seal", "npc": true, "values": { "stamina": 99 } })).await;
    table.gm("combat.expose", json!({ "characters": ["Seal"], "water": {} })).await;
    let commit = table.gm("gm.pass-time", json!({ "days": 365 })).await;
    assert_eq!(commit.events.last().unwrap().kind, "time-halted");
}

async fn gather(server: &Server) -> Group {
    let mut group = Group::gather_for(&server.address, "year-zero", json!({ "physicalDice": true })).await;
    for name in ["Ann", "Bo"] {
        group.gm.must("character.create", json!({ "name": name, "owner": name })).await;
    }
    group
}

/// All that each seat has been sent and can ask for: the GM's, Ann's and Bo's.
async fn heard(group: &mut Group) -> Vec<String> {
    let mark = group.gm.must("roll.formula", json!({ "formula": "1" })).await;
    group.reach(&mark).await;
    let mut heard = Vec::new();
    for client in group.all() {
        client.must("table.history", json!({})).await;
        client.must("table.get", json!({})).await;
        heard.push(client.heard());
    }
    heard
}

#[tokio::test]
async fn no_frame_shows_a_maneuver_to_the_other_side() {
    let server = Server::start(Arrangement::Split, &[]);
    let mut group = gather(&server).await;
    group.gm.must("chase.start", json!({ "prey": ["Ann"], "pursuers": ["Bo"] })).await;
    group.ann.must("chase.choose", json!({ "character": "Ann", "maneuver": "block" })).await;
    // Everyone is sent the list of maneuvers that each side could choose.
    let chosen = r#""maneuver":"CHASE_MANEUVER_BLOCK""#;
    let knows = |heard: Vec<String>| Vec::from_iter(heard.iter().map(|it| it.contains(chosen)));
    let before = heard(&mut group).await;
    assert!(!before[2].to_lowercase().contains("\"block\""));
    assert_eq!(knows(before), [false, true, false]);
    group.bo.must("chase.choose", json!({ "character": "Bo", "maneuver": "pursue" })).await;
    group.gm.must("chase.reveal", json!({ "obstacle": "none" })).await;
    assert_eq!(knows(heard(&mut group).await), [true; 3]);
}

#[tokio::test]
async fn no_frame_shows_a_player_an_undiscovered_hex_or_an_unsprung_mishap() {
    let server = Server::start(Arrangement::Split, &[]);
    let mut group = gather(&server).await;
    let abbey = json!({ "x": 5, "y": 1, "terrain": "ruins", "name": "Abbey" });
    let setup: [(&str, Value); 5] = [
        ("journey.set-map", json!({ "width": 5, "height": 1 })),
        ("journey.paint", json!({ "hexes": [abbey, { "x": 1, "y": 1, "notes": "Wolves" }] })),
        ("journey.start", json!({ "at": { "x": 1, "y": 1 } })),
        ("journey.plan", json!({ "character": "Ann", "tasks": ["make-camp"] })),
        ("journey.plan", json!({ "character": "Bo", "tasks": ["rest"] })),
    ];
    for (verb, data) in setup {
        group.gm.must(verb, data).await;
    }
    group.ann.must("journey.set-course", json!({ "waypoints": [{ "x": 5, "y": 1 }] })).await;
    let played = group.gm.roll("journey.play-shift", json!({}), &[2, 2, 2]).await;
    group.reach(&played).await;
    // Ann's answer sets the mishap off. Her one face is the weather's, since she must not roll the mishap.
    let prompt = group.ann.bodies("prompt/")[0]["id"].clone();
    group.ann.roll("prompt.answer", json!({ "prompt": prompt }), &[3]).await;
    let heard = heard(&mut group).await;
    // A seed's hash is hex, and may hold d66 by chance.
    for secret in ["Abbey", "TERRAIN_RUINS", "Wolves", "CAMP_MISHAP", "mishap", "\"1d66\"", " 1d66"] {
        assert_eq!(Vec::from_iter(heard.iter().map(|it| it.contains(secret))), [true, false, false], "{secret}");
    }
}
