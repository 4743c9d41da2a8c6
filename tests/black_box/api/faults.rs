//! Bad requests get a named error and change nothing.

use serde_json::{Value, json};

use crate::support::{Arrangement, Client, Group, Server, in_both_arrangements};

in_both_arrangements!(
    bad_frames_are_named_and_change_nothing,
    a_wrong_token_opens_nothing,
    a_request_id_is_good_for_one_request,
    a_hidden_character_fails_like_one_that_never_was,
    http_takes_the_same_frames,
);

fn reason(result: &Value) -> &str {
    result["error"]["reason"].as_str().unwrap_or("no error")
}

async fn bad_frames_are_named_and_change_nothing(server: Server) {
    let Group { mut gm, mut ann, mut bo } = Group::gather(&server.address).await;
    bo.must("character.create", json!({ "name": "Jamie" })).await;
    ann.must("character.create", json!({ "name": "Odo" })).await;
    let before = gm.must("table.get", json!({})).await;

    let check = |data: Value| json!({ "type": "roll.check", "data": data }).to_string();
    let formula = |formula: String| json!({ "type": "roll.formula", "data": { "formula": formula } }).to_string();
    let cases = [
        ("{\"type\":".to_owned(), "MALFORMED_FRAME", "line 1"),
        ("[1]".to_owned(), "MALFORMED_FRAME", "object"),
        ("{\"data\":{}}".to_owned(), "MALFORMED_FRAME", "type is missing"),
        (format!("{{\"data\":{}", "[".repeat(100_000)), "MALFORMED_FRAME", "recursion"),
        ("{\"type\":\"roll.formla\"}".to_owned(), "UNKNOWN_TYPE", "roll.formula"),
        ("{\"type\":\"roll.check\",\"visiblity\":\"gm\"}".to_owned(), "UNKNOWN_FIELD", "visibility"),
        ("{\"type\":\"roll.check\",\"visibility\":\"secret\"}".to_owned(), "BAD_VALUE", "public, gm, blind, self"),
        ("{\"type\":\"roll.check\",\"visibility\":9}".to_owned(), "BAD_VALUE", "visibility"),
        ("{\"type\":\"roll.check\",\"expectedVersion\":1}".to_owned(), "VERSION_MISMATCH", "version 5"),
        ("{\"type\":\"table.get\",\"faces\":[1]}".to_owned(), "UNKNOWN_FIELD", "faces"),
        ("{\"type\":\"seat.create\",\"data\":{\"name\":\"Eve\"}}".to_owned(), "GM_ONLY", "GM"),
        (check(json!({ "phaseSix": { "minimun": 4 } })), "UNKNOWN_FIELD", "data.phaseSix.minimun"),
        (check(json!({ "dice": 2.5 })), "BAD_VALUE", "data.dice"),
        (check(json!({ "dice": 1e10 })), "BAD_VALUE", "data.dice"),
        (check(json!({ "dice": i32::MAX })), "OUT_OF_RANGE", "dice"),
        (check(json!({ "phaseSix": {}, "phase_six": {} })), "NAMED_TWICE", "phase_six"),
        (check(json!({ "dice": 1, "remark": "a\u{1b}[2J" })), "CONTROL_CHARACTER", "remark"),
        (check(json!({ "character": "Jaime", "trait": "logic" })), "UNKNOWN_CHARACTER", "Did you mean \"Jamie\""),
        (check(json!({ "character": "ä".repeat(50_000) })), "UNKNOWN_CHARACTER", "ää…"),
        (check(json!({ "character": "Jamie", "trait": "logic" })), "NOT_YOUR_CHARACTER", "Jamie"),
        (
            json!({ "type": "combat.use-item", "data": { "character": "Odo", "item": "Rope" } }).to_string(),
            "UNKNOWN_ITEM",
            "Odo carries no \"Rope\"",
        ),
        (formula("2d6 fire".into()), "FORMULA_SYNTAX", "\"fire\", character 5"),
        (formula("1+".repeat(600)), "FORMULA_TOO_LONG", "1000"),
        (formula("(".repeat(40)), "FORMULA_TOO_DEEP", "32"),
        (formula(["1000d6"; 11].join("+")), "TOO_MANY_DICE", "10000"),
        (formula("x".repeat(300 << 10)), "FRAME_TOO_LARGE", "256"),
    ];
    for (frame, expected, named) in cases {
        ann.write(&frame).await;
        let result = ann.result().await;
        assert_eq!(reason(&result), expected, "{result}");
        assert!(result["error"]["message"].as_str().unwrap().contains(named), "{result}");
    }
    ann.write_binary().await;
    assert_eq!(reason(&ann.result().await), "MALFORMED_FRAME");

    assert_eq!(gm.must("table.get", json!({})).await, before);
    ann.must("roll.formula", json!({ "formula": "1d6" })).await;
}

async fn a_wrong_token_opens_nothing(server: Server) {
    let Group { gm, ann, .. } = Group::gather(&server.address).await;
    let mut stranger = Client::connect(&server.address).await;
    let roll = json!({ "type": "roll.formula", "data": { "formula": "1d6" } });
    assert_eq!(reason(&stranger.send(roll.clone()).await), "NO_TOKEN");

    let (gms_seat, anns_secret) = (gm.token.rsplit_once('.').unwrap().0, ann.token.rsplit_once('.').unwrap().1);
    for token in ["nonsense", "no.such.table", "sch\u{f6}n\n", &format!("{gms_seat}.{anns_secret}"), &gm.token[1..]] {
        let result = stranger.send(json!({ "type": "auth", "data": { "token": token } })).await;
        assert_eq!((reason(&result), &result["error"]["code"]), ("BAD_TOKEN", &json!("UNAUTHENTICATED")));
    }
    assert_eq!(server.post(&format!("{gms_seat}.{anns_secret}"), roll).await.0, 401);
}

async fn a_request_id_is_good_for_one_request(server: Server) {
    let Group { mut gm, mut ann, .. } = Group::gather(&server.address).await;
    let roll = |formula: &str| json!({ "type": "roll.formula", "requestId": "same", "data": { "formula": formula } });
    let first = Client::data(gm.send(roll("9d100")).await);
    assert_eq!(reason(&gm.send(roll("1d6")).await), "REQUEST_ID_REUSED");
    assert_eq!(reason(&gm.send(roll("no formula")).await), "REQUEST_ID_REUSED");
    assert_eq!(Client::data(gm.send(roll("9d100")).await)["events"], first["events"]);
    assert_eq!(Client::data(ann.send(roll("9d100")).await)["replayed"], false);

    // Sent anew, this one would be refused: the name is taken.
    let invite = json!({ "type": "seat.create", "requestId": "cy", "data": { "name": "Cy" } });
    let (first, again) = (Client::data(gm.send(invite.clone()).await), Client::data(gm.send(invite).await));
    assert_eq!((&again["token"], &again["replayed"]), (&first["token"], &json!(true)));
}

async fn a_hidden_character_fails_like_one_that_never_was(server: Server) {
    let Group { mut gm, mut ann, .. } = Group::gather(&server.address).await;
    let mut ask = async |name: &str| {
        ann.send(json!({ "type": "roll.check", "data": { "character": name, "trait": "logic" } })).await["error"].take()
    };
    let before = (ask("Lurker").await, ask("Lurkr").await);
    gm.must("character.create", json!({ "name": "Lurker", "npc": true, "hidden": true })).await;
    assert_eq!((ask("Lurker").await, ask("Lurkr").await), before);
    ann.must("character.create", json!({ "name": "Lurker" })).await;
}

async fn http_takes_the_same_frames(server: Server) {
    let (status, table) =
        server.post("", json!({ "type": "table.create", "data": { "name": "L", "game": "phase-six" } })).await;
    assert_eq!((status, &table["type"]), (200, &json!("table.create-result")));
    let token = table["data"]["token"].as_str().unwrap();
    let (_, rolled) =
        server.post(token, json!({ "type": "roll.formula", "requestId": "a", "data": { "formula": "3+4" } })).await;
    assert_eq!((&rolled["requestId"], &rolled["data"]["version"]), (&json!("a"), &json!(2)));
    assert_eq!(rolled["data"]["events"][0]["roll"]["total"].to_string(), "7");
    assert_eq!((&rolled["data"]["removed"], &rolled["data"]["replayed"]), (&json!([]), &json!(false)));
    assert_eq!(server.post(token, "{").await.0, 400);

    let (status, page) = server.get("/api").await;
    assert_eq!(status, 200);
    for verb in dreadtable_proto::verbs::all() {
        assert!(page.contains(&format!("<h3 id=\"{}\">", verb.name)), "{} is not on the page", verb.name);
    }
    assert!(page.contains("Such as <code>2d6+1</code>") && page.contains("<h3 id=\"Tracks\">"));
}

#[tokio::test]
async fn an_admin_key_guards_the_making_of_tables() {
    let server = Server::start(Arrangement::Embedded, &["--admin-key", "sesame"]);
    let create =
        |key: &str| json!({ "type": "table.create", "data": { "name": "L", "game": "phase-six", "adminKey": key } });
    assert_eq!(reason(&server.post("", create("")).await.1), "BAD_ADMIN_KEY");
    assert_eq!(reason(&server.post("", create("sesam")).await.1), "BAD_ADMIN_KEY");
    assert_eq!(server.post("", create("sesame")).await.0, 200);
    assert_eq!(server.post("sesame", create("")).await.0, 200);
}

#[tokio::test]
async fn limits_are_refused_by_name() {
    let server =
        Server::start(Arrangement::Embedded, &["--rate", "1", "--burst", "8", "--seats", "3", "--undo-steps", "2"]);
    let Group { mut gm, mut ann, mut bo } = Group::gather(&server.address).await;
    assert_eq!(reason(&gm.send(json!({ "type": "seat.create", "data": { "name": "Cy" } })).await), "TOO_MANY");

    let (roll, mut reasons) = (json!({ "type": "roll.formula", "data": { "formula": "1d6" } }), Vec::new());
    for _ in 0..100 {
        reasons.push(reason(&ann.send(roll.clone()).await).to_owned());
    }
    // Her `auth` was the first of eight.
    assert_eq!(reasons[..7], ["no error"; 7]);
    assert!(reasons.contains(&"RATE_LIMITED".to_owned()));
    Client::data(bo.send(roll).await);

    for expected in ["no error", "no error", "NOTHING_TO_UNDO"] {
        assert_eq!(reason(&gm.send(json!({ "type": "gm.undo" })).await), expected);
    }
}
