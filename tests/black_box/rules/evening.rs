//! One evening of Phase Six horror, with a crash in the middle.

use serde_json::{Value, json};

use crate::support::{Client, Group, Server, in_both_arrangements};

in_both_arrangements!(an_evening_of_horror);

fn rolls(commit: &Value) -> Vec<&Value> {
    commit["events"].as_array().unwrap().iter().map(|event| &event["roll"]).filter(|roll| roll.is_object()).collect()
}

async fn end_turn(group: &mut Group, faces: &[i32]) -> Value {
    let turn = group.gm.records["initiative/gm"]["body"]["turn"].clone();
    let commit = group.gm.roll("combat.next-turn", json!({ "turn": turn }), faces).await;
    group.reach(&commit).await;
    commit
}

async fn an_evening_of_horror(mut server: Server) {
    let mut group = Group::gather(&server.address).await;
    let hagen = json!({ "courage": 5, "destinyDice": 1, "quickness": 4, "endurance": 2 });
    group.ann.must("character.create", json!({ "name": "Hagen", "values": hagen })).await;
    let jamie = json!({ "logic": 2, "willpower": 1, "resistance": 1, "stress": 8 });
    group.bo.must("character.create", json!({ "name": "Jamie", "values": jamie })).await;

    // Hagen's best die is 13. A destiny die saves him.
    let check = json!({ "character": "Hagen", "trait": "courage", "difficulty": 9 });
    let commit = group.ann.roll("roll.check", check, &[4, 2, 6, 6, 1, 6, 1, 1]).await;
    let roll = rolls(&commit)[0];
    let best = roll["dice"].as_array().unwrap().iter().map(|die| die["total"].as_i64()).max();
    assert_eq!((best, &roll["phaseSix"]["minimum"], &roll["success"]), (Some(Some(13)), &json!(14), &json!(false)));
    let commit = group.ann.roll("roll.spend", json!({ "roll": roll["id"], "option": "destiny-die" }), &[4]).await;
    assert_eq!(rolls(&commit)[0]["success"], true);

    // Jamie meets a Spectre, and is in shock for 3 hours.
    let spectre = json!({ "characters": ["Jamie"], "horrors": [{ "name": "Spectre", "passed": 1, "failed": 2 }] });
    let commit = group.gm.roll("horror.confront", spectre, &[2, 3, 4, 4, 4, 3, 4]).await;
    group.reach(&commit).await;
    assert_eq!(group.bo.track("Jamie", "stress"), 10);
    let conditions = &group.ann.must("conditions.list", json!({})).await["characters"][0]["conditions"];
    assert_eq!((&conditions[0]["key"], &conditions[1]["key"]), (&json!("dread"), &json!("dread-shock")));
    assert_eq!(conditions[1]["endsAt"], 3 * 3600);

    // A fight with one hidden foe, who comes second.
    let foe = json!({ "name": "Crawler in the Walls", "npc": true, "hidden": true, "values": { "quickness": 2 } });
    let foe = group.gm.must("character.create", foe).await["events"][0]["character"].as_str().unwrap().to_owned();
    let commit = group.gm.roll("combat.start", json!({}), &[4, 5, 1, 6, 6, 5, 2, 5, 5]).await;
    let foes_roll = rolls(&commit)[2]["id"].as_str().unwrap().to_owned();
    let order = |initiative: Value| -> Vec<Value> {
        initiative["initiative"]["combatants"].as_array().unwrap().iter().map(|it| it["initiative"].clone()).collect()
    };
    assert_eq!(order(group.gm.must("initiative.get", json!({})).await), [27, 10, 2]);
    assert_eq!(order(group.bo.must("initiative.get", json!({})).await), [27, 2]);

    // Hagen bleeds at the start of round 2, and the GM takes that back.
    let bleeding = json!({ "character": "Hagen", "condition": "bleeding", "level": 2 });
    let commit = group.gm.must("combat.set-condition", bleeding).await;
    group.reach(&commit).await;
    end_turn(&mut group, &[]).await;
    end_turn(&mut group, &[]).await;
    let before = group.ann.records.clone();
    end_turn(&mut group, &[1, 4]).await;
    assert_eq!(group.ann.track("Hagen", "health"), 8);
    let commit = group.gm.must("gm.undo", json!({})).await;
    group.reach(&commit).await;
    assert_eq!((group.ann.track("Hagen", "health"), &group.ann.records), (10, &before));

    // Nobody has read the next commits when the server dies.
    let request = json!({ "type": "roll.formula", "requestId": "once", "data": { "formula": "20d100" } });
    let first = Client::data(group.ann.send(request.clone()).await);
    server.post(&group.gm.token, json!({ "type": "combat.end" })).await;
    server.session.kill();
    server.session.restart();
    server.until_ready().await;
    for client in group.all() {
        client.resume(&server.address).await;
    }
    let mut again = Client::data(group.ann.send(request).await);
    assert_eq!(again["replayed"].take(), true);
    again["replayed"] = false.into();
    assert_eq!(again, first);

    // They rest. Only Jamie has a roll to make, and fails it.
    let commit = group.gm.roll("character.rest", json!({}), &[1, 2, 3]).await;
    group.reach(&commit).await;
    assert_eq!((group.bo.track("Jamie", "base-stress"), group.bo.track("Jamie", "stress")), (1, 1));
    assert_eq!(group.bo.part("conditions", "Jamie")["conditions"], json!([]));
    let prompt = group.bo.bodies("prompt/").remove(0);
    assert_eq!(prompt["kind"], "quirk");
    let answer = json!({ "prompt": prompt["id"], "option": "own", "text": "Afraid of mirrors" });
    let commit = group.bo.must("prompt.answer", answer).await;
    group.reach(&commit).await;
    assert_eq!(group.ann.part("sheet", "Jamie")["quirks"][0]["name"], "Afraid of mirrors");

    // Each stream held exactly that seat's history, and built exactly that seat's table.
    for client in group.all() {
        let history = client.must("table.history", json!({ "pageSize": 200 })).await;
        let versions = history["commits"].as_array().unwrap().iter().rev().map(|it| it["version"].as_u64().unwrap());
        let snapshots: Vec<&Value> = client.frames.iter().filter(|frame| frame["type"] == "snapshot").collect();
        assert_eq!(snapshots.len(), 1);
        let joined = snapshots[0]["data"]["version"].as_u64().unwrap();
        assert_eq!(client.versions, versions.filter(|version| *version > joined).collect::<Vec<_>>());
        assert_eq!(client.must("table.get", json!({})).await["snapshot"]["records"], client.records);
    }
    for secret in ["Crawler", &foe, &foes_roll] {
        assert!(group.gm.heard().contains(secret));
        assert!(!group.ann.heard().contains(secret) && !group.bo.heard().contains(secret), "{secret} leaked");
    }
}
