//! Four characters against six foes, to the end, over websockets and with the server's own dice.

use serde_json::{Value, json};

use crate::support::{Arrangement, Client, Group, Server};

fn is_down(client: &Client, who: &Value) -> bool {
    let conditions = client.part("conditions", who["name"].as_str().unwrap())["conditions"].to_string();
    ["dead", "dying", "unconscious"].iter().any(|key| conditions.contains(&format!("\"{key}\"")))
}

async fn fight(edition: &str) {
    let server = Server::start(Arrangement::Embedded, &["--rate", "100000"]);
    let mut group = Group::gather(&server.address).await;
    group.gm.must("gm.configure", json!({ "phaseSix": { "edition": edition } })).await;
    let kits = [
        ("Hagen", "Ann", "fire-axe"),
        ("Ilse", "Ann", "revolver"),
        ("Jamie", "Bo", "submachine-gun"),
        ("Odo", "Bo", "sabre"),
    ];
    for (name, owner, weapon) in kits {
        let values = json!({ "shooting": 4, "handToHandCombat": 4, "quickness": 2, "bonusDice": 2, "rerolls": 1 });
        let items = json!([{ "entry": weapon }, { "entry": "ballistic-vest" }]);
        group
            .gm
            .must("character.create", json!({ "name": name, "owner": owner, "values": values, "items": items }))
            .await;
    }
    group.gm.must("character.add-foes", json!({ "entry": "ghoul", "count": 4 })).await;
    group.gm.must("character.add-foes", json!({ "entry": "cellar-hound", "count": 2 })).await;
    let mut commit = group.gm.must("combat.start", json!({})).await;

    for _ in 0..5000 {
        group.gm.reach(&commit).await;
        let cast = group.gm.bodies("character/");
        let standing = |npc: bool| cast.iter().find(|who| who["npc"] == npc && !is_down(&group.gm, who));
        let find = |id: &Value| cast.iter().find(|who| who["id"] == *id).unwrap();
        let (who, frames) = if let Some(prompt) = group.gm.bodies("prompt/").pop() {
            let who = find(&prompt["character"]);
            assert_eq!(who["npc"], false, "the GM was asked for a foe: {prompt}");
            (
                who,
                vec![
                    json!({ "type": "prompt.answer", "data": { "prompt": prompt["id"], "option": prompt["options"][0]["key"] } }),
                ],
            )
        } else if standing(true).is_some() && standing(false).is_some() {
            let fight = &group.gm.records["initiative"]["body"];
            let who = find(
                &fight["combatants"].as_array().unwrap().iter().find(|it| it["active"] == true).unwrap()["character"],
            );
            let target = standing(who["npc"] == false).unwrap();
            let frames = [
                json!({ "type": "combat.attack", "data": { "character": who["id"], "target": target["id"] } }),
                json!({ "type": "combat.reload", "data": { "character": who["id"] } }),
                json!({ "type": "combat.next-turn", "data": { "turn": fight["turn"] } }),
            ];
            (who, frames.to_vec())
        } else {
            let commit = group.gm.must("combat.end", json!({})).await;
            group.reach(&commit).await;
            let pool = group.ann.part("stance", "Hagen")["phaseSix"]["protection"].as_array().unwrap().len();
            assert_eq!(pool, if edition == "revised" { 3 } else { 0 });
            assert!(group.bo.heard().contains("hits-landed") && !group.bo.heard().contains("prefers its meat"));
            return;
        };
        let client = match who["name"].as_str().unwrap() {
            "Hagen" | "Ilse" => &mut group.ann,
            "Jamie" | "Odo" => &mut group.bo,
            _ => &mut group.gm,
        };
        let mut accepted = None;
        for frame in frames {
            let result = client.send(frame).await;
            let Some(reason) = result["error"]["reason"].as_str() else {
                accepted = Some(result["data"].clone());
                break;
            };
            assert!(
                ["NO_ACTION_LEFT", "WEAPON_EMPTY", "HELPLESS", "NO_CHANGE", "NOT_READY"].contains(&reason),
                "{result}"
            );
        }
        commit = accepted.unwrap();
        // Nobody falls behind, even those who have nothing to send.
        if commit["version"].as_u64().unwrap() % 20 == 0 {
            let said = group.gm.must("roll.formula", json!({ "formula": "0" })).await;
            group.reach(&said).await;
        }
    }
    panic!("the fight did not end");
}

#[tokio::test]
async fn a_revised_fight_is_played_to_its_end() {
    fight("revised").await;
}

#[tokio::test]
async fn a_classic_fight_is_played_to_its_end() {
    fight("classic").await;
}
