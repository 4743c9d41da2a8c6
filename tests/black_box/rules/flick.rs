//! A Flick from its first act to a death, over websockets.

use serde_json::{Value, json};

use crate::support::{Client, Group, Server, in_both_arrangements};

in_both_arrangements!(a_flick_is_played_to_a_death);

async fn answer(client: &mut Client, after: &Value, option: &str, faces: &[i32]) -> Value {
    client.reach(after).await;
    let prompt = client.bodies("prompt/").remove(0);
    client.roll("prompt.answer", json!({ "prompt": prompt["id"], "option": option }), faces).await
}

async fn a_flick_is_played_to_a_death(server: Server) {
    let options = json!({ "physicalDice": true, "yearZero": { "mode": "flick", "hiddenInitiative": true } });
    let mut group = Group::gather_for(&server.address, "year-zero", options).await;
    let archetypes = group.ann.must("archetype.list", json!({})).await;
    assert_eq!(archetypes["archetypes"][7]["keySkills"], json!(["marksmanship", "observation", "insight"]));
    for archetype in archetypes["archetypes"].as_array().unwrap() {
        let three = [&archetype["personality"], &archetype["suggestions"][0], &archetype["suggestions"][1]];
        for part in ["agenda", "darkSecret", "weakness"] {
            let sentences = three.iter().filter_map(|it| it[part].as_str()).filter(|it| it.ends_with('.'));
            assert_eq!(sentences.collect::<std::collections::BTreeSet<_>>().len(), 3, "{archetype}");
        }
    }
    for (name, owner, secret) in [("Mara", "Ann", "She left the gate open"), ("Tom", "Bo", "He heard it first")] {
        let sheet = json!({ "name": name, "owner": owner, "yearZero": { "personality": { "darkSecret": secret } } });
        group.gm.must("character.create", sheet).await;
    }

    // Act 1: a noise in the walls. Mara pushes; Tom lets it stand.
    group.gm.must("gm.next-act", json!({ "agendas": { "Mara": "Burn the letters", "Tom": "Read the diary" } })).await;
    let noise = json!({ "horrors": [{ "situation": "unnatural-sight" }] });
    let commit = group.gm.roll("horror.confront", noise, &[2, 2, 2, 6, 2, 2]).await;
    answer(&mut group.ann, &commit, "push", &[6, 2, 2, 2]).await;

    // Act 2: the Lodger comes out, and gets the first card.
    group.gm.must("gm.next-act", json!({ "characters": ["Tom"], "agendas": { "Tom": "Get out alone" } })).await;
    group.gm.must("character.add-foes", json!({ "entry": "the-lodger" })).await;
    let commit = group.gm.roll("combat.start", json!({}), &[7, 9, 3]).await;
    group.reach(&commit).await;
    assert_eq!(group.ann.part("secrets", "Mara")["card"], 7);
    assert_eq!(
        group.bo.must("initiative.get", json!({})).await["initiative"]["combatants"][1]["initiative"],
        Value::Null
    );

    // Two successes are 3 damage. Tom is broken, with a torn aorta: 3 dice of healing time.
    let attack = json!({ "character": "The Lodger", "target": "Tom" });
    group.gm.roll("combat.attack", attack, &[6, 6, 2, 2, 2, 2, 2, 2, 2, 6, 2, 1, 1, 1]).await;
    group.gm.must("combat.end", json!({})).await;

    // Act 3: a Survival Point buys him one more round, and no more.
    group.gm.must("gm.next-act", json!({})).await;
    let commit = group.gm.roll("gm.pass-time", json!({ "minutes": 1 }), &[2]).await;
    assert_eq!(commit["changed"]["clock"]["body"]["seconds"], 10);
    let commit = answer(&mut group.bo, &commit, "survival-point", &[3]).await;
    group.reach(&commit).await;
    assert_eq!(group.ann.part("conditions", "Tom")["conditions"][0]["key"], "dead");
    assert_eq!((group.ann.track("Mara", "stress"), &group.ann.records["clock"]["body"]["seconds"]), (1, &json!(60)));

    // Streams, snapshots, history and results have all kept the secrets.
    for client in group.all() {
        client.must("table.history", json!({})).await;
        client.must("table.get", json!({})).await;
    }
    let maras = ["gate open", "Burn the letters", "has card 7", "\"card\":7"];
    let toms = ["heard it first", "Read the diary", "Get out alone", "has card 9", "\"card\":9"];
    for (secrets, owner, other) in [(&maras[..], &group.ann, &group.bo), (&toms, &group.bo, &group.ann)] {
        for secret in secrets {
            assert!(group.gm.heard().contains(secret) && owner.heard().contains(secret), "{secret}");
            assert!(!other.heard().contains(secret), "{secret} leaked");
        }
    }
}
