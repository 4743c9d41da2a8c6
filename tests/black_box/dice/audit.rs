//! An evening is played, closed, exported and verified.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Client, Group, Ran, Server, in_both_arrangements, repository, run, run_on_file};

in_both_arrangements!(an_honest_log_passes_and_a_doctored_one_fails, a_reveal_opens_no_hidden_roll);

fn export(server: &Server, client: &Client) -> Value {
    let ran = run(&["export", "--url", &server.address, "--token", &client.token]);
    serde_json::from_str(&ran.out).expect(&ran.err)
}

fn verify(bytes: impl AsRef<[u8]>) -> Ran {
    run_on_file(&["verify"], bytes, &[])
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

async fn an_honest_log_passes_and_a_doctored_one_fails(server: Server) {
    let mut group = Group::gather_for(&server.address, "year-zero", json!({ "physicalDice": true })).await;
    let Group { gm, ann, bo } = &mut group;
    gm.must("character.create", json!({ "name": "Ada", "owner": "Ann", "values": { "agility": 5 } })).await;
    for formula in ["4d6kh3 # first", "3d6!! + 4df + 2dc + 2D66r<30 + 1d1000000 # second"] {
        ann.must("roll.formula", json!({ "formula": formula })).await;
    }
    let check = ann.must("roll.check", json!({ "character": "Ada", "trait": "mobility" })).await;
    ann.must("roll.spend", json!({ "roll": check["events"][0]["roll"]["id"], "option": "push" })).await;
    bo.roll("roll.formula", json!({ "formula": "1d6 # by hand" }), &[6]).await;
    gm.must("gm.set", json!({ "character": "Ada", "values": { "agility": 1 } })).await;
    bo.must("roll.formula", json!({ "formula": "2d20 # last" })).await;
    let early = verify(export(&server, ann).to_string());
    assert!(early.code == 1 && early.err.contains("closed the evening"), "{}", early.err);
    gm.must("gm.close-evening", json!({})).await;
    ann.must("roll.formula", json!({ "formula": "3d6" })).await;

    let log = export(&server, ann);
    let honest = verify(log.to_string());
    assert_eq!(honest.code, 0, "{}", honest.err);
    for part in ["Rolled by hand", "by hand”): 6", "overrides the sheet of Ada", "close the evening: 3."] {
        assert!(honest.out.contains(part), "{}", honest.out);
    }
    // As PowerShell saves it.
    assert_eq!(
        verify(format!("\u{feff}{log:#}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).code,
        0
    );
    assert_eq!(verify("{}").code, 2);

    let at = |text: &str| list(&log["commits"]).iter().position(|it| it["events"].to_string().contains(text)).unwrap();
    let fails = |doctor: &dyn Fn(&mut Vec<Value>), cause: &str| {
        let mut log = log.clone();
        doctor(log["commits"].as_array_mut().unwrap());
        let ran = verify(log.to_string());
        assert!(ran.code == 1 && ran.err.contains(cause), "{cause}: {}{}", ran.out, ran.err);
    };
    let turn_over = |die: &mut Value, fields: &[&str]| {
        let face = 7 - die["total"].as_i64().unwrap();
        fields.iter().for_each(|field| *die.pointer_mut(field).unwrap() = face.into());
    };
    for fields in [&["/faces/0", "/total"][..], &["/faces/0"], &["/total"]] {
        fails(&|log| turn_over(&mut log[at("first")]["events"][0]["roll"]["dice"][2], fields), "“first”");
        fails(&|log| turn_over(&mut log[at("roll-pushed")]["events"][0]["roll"]["dice"][0], fields), "pushes");
    }
    fails(&|log| _ = log.remove(at("first")), "missing before this one, or is there twice: Ann rolls 3d6!!");
    fails(&|log| _ = log.remove(at("“last”")), "a roll is missing");
    fails(&|log| log[at("first")]["events"] = json!([]), "shown nowhere");
    fails(&|log| log[at("first")]["draws"] = json!([]), "“first”");
    fails(&|log| log[at("first")]["events"][0]["roll"]["dice"][0]["given"] = true.into(), "shown nowhere");
    fails(&|log| log[at("evening-closed")]["reveals"][0]["secret"] = "00".repeat(32).into(), "not the one");

    // The manual's method, in another language.
    let manual = std::fs::read_to_string(repository("docs/dice.md")).unwrap();
    let method = manual.split("```js\n").nth(1).unwrap().split("```").next().unwrap();
    let (roll, reveals) = (&log["commits"][at("first")], &log["commits"][at("evening-closed")]["reveals"]);
    let secret = &list(reveals).iter().find(|it| it["seed"] == roll["draws"][0]["seed"]).unwrap()["secret"];
    let script = format!(
        "{method} const face = stream({secret}, {}); console.log(`[${{[6, 6, 6, 6].map((n) => face(n))}}]`)",
        roll["draws"][0]
    );
    let ran: Ran = Command::new("node").args(["--input-type=module", "-e", &script]).output().unwrap().into();
    let faces: Value = list(&roll["events"][0]["roll"]["dice"]).iter().map(|die| die["total"].clone()).collect();
    assert_eq!(ran.out.trim(), faces.to_string(), "{}", ran.err);
}

async fn a_reveal_opens_no_hidden_roll(server: Server) {
    let Group { mut gm, mut ann, mut bo } = Group::gather(&server.address).await;
    gm.must("character.create", json!({ "name": "Lurker", "npc": true, "hidden": true })).await;
    gm.must("roll.formula", json!({ "formula": "1d20", "character": "Lurker" })).await;
    for visibility in ["public", "gm", "blind", "self"] {
        for client in [&mut gm, &mut ann, &mut bo] {
            Client::data(
                client
                    .send(json!({ "type": "roll.formula", "data": { "formula": "1d20" }, "visibility": visibility }))
                    .await,
            );
        }
    }
    gm.must("seat.revoke", json!({ "seat": "Bo" })).await;
    assert_eq!(gm.must("gm.close-evening", json!({})).await["action"], 0);

    let all = |log: &Value, field: &str| -> Vec<Value> {
        list(&log["commits"]).iter().flat_map(|it| list(&it[field])).cloned().collect()
    };
    let (hers, the_gms) = (export(&server, &ann), export(&server, &gm));
    let hidden: Vec<Value> =
        all(&the_gms, "draws").into_iter().filter(|draw| !all(&hers, "draws").contains(draw)).collect();
    // Lurker's, three blind rolls, the GM's two private ones, and Bo's.
    assert_eq!(hidden.len(), 7);
    assert!(all(&hers, "reveals").iter().all(|reveal| hidden.iter().all(|draw| draw["seed"] != reveal["seed"])));
    for (log, faces) in [(hers, 5), (the_gms, 11)] {
        let ran = verify(log.to_string());
        assert!(
            ran.code == 0
                && ran.out == format!("Faces that match the seeds that were promised: {faces}. None is missing.\n"),
            "{}{}",
            ran.out,
            ran.err
        );
    }
}
