//! What a seat's stream and history hold, and when a stream ends.

use serde_json::{Value, json};

use crate::support::{Arrangement, Client, Group, Process, Server, in_both_arrangements, run};

in_both_arrangements!(
    revoking_a_seat_ends_its_stream,
    a_new_role_gets_a_new_view,
    a_stream_that_waits_for_its_socket_keeps_nobody_waiting,
    history_comes_in_pages_without_what_is_hidden,
    a_blind_roll_shows_a_player_no_die,
);

fn d6() -> Value {
    json!({ "formula": "1d6" })
}

async fn revoking_a_seat_ends_its_stream(server: Server) {
    let Group { mut gm, mut ann, .. } = Group::gather(&server.address).await;
    gm.must("seat.revoke", json!({ "seat": "Ann" })).await;
    gm.must("roll.formula", json!({ "formula": "1d6 # after Ann left" })).await;
    assert_eq!(ann.result().await["error"]["reason"], "BAD_TOKEN");
    assert_eq!(ann.next().await, None);
    assert!(!ann.heard().contains("after Ann left"));

    // Undo never brings a seat back.
    gm.must("gm.undo", json!({})).await;
    assert_eq!(gm.send(json!({ "type": "gm.undo" })).await["error"]["reason"], "NOTHING_TO_UNDO");
    assert_eq!(server.post(&ann.token, json!({ "type": "table.get" })).await.0, 401);
    assert_eq!(gm.send(json!({ "type": "seat.revoke", "data": { "seat": "GM" } })).await["error"]["reason"], "LAST_GM");
}

/// The stream looks at the table to say why it ends, while its socket is busy with the next frame.
async fn a_stream_that_waits_for_its_socket_keeps_nobody_waiting(server: Server) {
    let Group { mut gm, mut ann, .. } = Group::gather(&server.address).await;
    for _ in 0..10 {
        let seat = gm.must("seat.create", json!({ "name": "Guest", "role": "gm" })).await;
        let mut guest = Client::join(&server.address, seat["token"].as_str().unwrap()).await;
        guest.write(json!({ "type": "seat.revoke", "data": { "seat": "Guest" } })).await;
        guest.write(json!({ "type": "roll.formula", "data": d6() })).await;
        assert!(guest.result().await["error"].is_null());
        assert_eq!(guest.result().await["error"]["reason"], "BAD_TOKEN");
        ann.must("roll.formula", d6()).await;
    }
}

async fn a_new_role_gets_a_new_view(server: Server) {
    let Group { mut gm, mut ann, .. } = Group::gather(&server.address).await;
    gm.must("character.create", json!({ "name": "Lurker", "npc": true, "hidden": true })).await;
    for (role, characters) in [("gm", 1), ("spectator", 0)] {
        gm.must("seat.update", json!({ "seat": "Ann", "role": role })).await;
        assert_eq!(ann.result().await["error"]["reason"], "ROLE_CHANGED");
        ann.resume(&server.address).await;
        assert_eq!(ann.next().await.unwrap()["type"], "snapshot");
        assert_eq!(ann.bodies("character/").len(), characters);
    }
}

async fn history_comes_in_pages_without_what_is_hidden(server: Server) {
    let Group { mut gm, mut ann, .. } = Group::gather(&server.address).await;
    for visibility in ["public", "gm", "public", "blind", "self", "public"] {
        Client::data(gm.send(json!({ "type": "roll.formula", "data": d6(), "visibility": visibility })).await);
    }
    let (mut pages, mut token) = (Vec::new(), json!(""));
    while pages.is_empty() || token != "" {
        let page = ann.must("table.history", json!({ "pageSize": 2, "pageToken": token })).await;
        pages.push(page["commits"].as_array().unwrap().iter().map(|it| it["version"].clone()).collect::<Vec<_>>());
        token = page["nextPageToken"].clone();
    }
    assert_eq!(pages, [[9, 6], [4, 3], [2, 1]]);
    ann.reach(&json!({ "version": 9 })).await;
    assert_eq!(ann.versions, [3, 4, 6, 9]);
}

async fn a_blind_roll_shows_a_player_no_die(server: Server) {
    let Group { mut gm, mut ann, mut bo } = Group::gather(&server.address).await;
    let blind = json!({ "type": "roll.formula", "requestId": "b", "data": { "formula": "1d1000" }, "faces": [777], "visibility": "blind" });
    ann.send(blind.clone()).await;
    ann.send(blind).await;
    let last = gm.must("roll.formula", json!({ "formula": "1" })).await;
    for player in [&mut ann, &mut bo] {
        player.reach(&last).await;
        player.must("table.history", json!({})).await;
        assert!(!["[777]", ":777,", " 777"].iter().any(|secret| player.heard().contains(secret)));
    }
    gm.reach(&last).await;
    assert!(["[777]", ":777,", " 777"].iter().all(|secret| gm.heard().contains(secret)));
}

#[tokio::test]
async fn a_cursor_that_the_log_cannot_continue_gets_a_snapshot() {
    let server = Server::start(Arrangement::Redis, &["--history", "4"]);
    let Group { mut gm, mut ann, .. } = Group::gather(&server.address).await;
    let old = ann.cursor.clone();
    for _ in 0..16 {
        gm.must("roll.formula", d6()).await;
    }
    for cursor in [&old, "8.fromanotherlog", "4000.future"] {
        ann.cursor = cursor.to_owned();
        ann.resume(&server.address).await;
        let frame = ann.next().await.unwrap();
        assert_eq!((&frame["type"], &frame["data"]["version"]), (&json!("snapshot"), &json!(19)));
    }
    let nonsense = ann.send(json!({ "type": "auth", "data": { "token": ann.token, "cursor": "?" } })).await;
    assert_eq!(nonsense["error"]["reason"], "BAD_CURSOR");
}

#[tokio::test]
async fn two_servers_on_one_redis_share_a_table() {
    let server = Server::start(Arrangement::Redis, &[]);
    let other = Process::serve(&["--redis", &server.redis.as_ref().unwrap().url()]);
    let Group { mut gm, mut ann, .. } = Group::gather(&server.address).await;
    let mut far_gm = Client::join(&other.address, &gm.token).await;
    ann.must("character.create", json!({ "name": "Hagen", "values": { "health": 100 } })).await;

    let wound = async |client: &mut Client| {
        for _ in 0..30 {
            client.must("combat.wound", json!({ "character": "Hagen", "wounds": 1 })).await;
        }
    };
    tokio::join!(wound(&mut gm), wound(&mut far_gm));
    for client in [&mut ann, &mut far_gm] {
        client.reach(&json!({ "version": 64 })).await;
        assert_eq!(client.track("Hagen", "health"), 40);
        assert!(client.versions.ends_with(&(4..=64).collect::<Vec<_>>()));
    }

    // Two GMs end the same turn at once. It moves by one, and the round starts once.
    gm.roll("combat.start", json!({}), &[3]).await;
    let commit = gm.must("combat.set-condition", json!({ "character": "Hagen", "condition": "bleeding" })).await;
    ann.reach(&commit).await;
    let end = json!({ "type": "combat.next-turn", "data": { "turn": ann.records["initiative"]["body"]["turn"] }, "faces": [1] });
    let (near, far) = tokio::join!(gm.send(end.clone()), far_gm.send(end));
    let (won, lost) = if near["error"].is_null() { (near, far) } else { (far, near) };
    assert_eq!(lost["error"]["reason"], "TURN_OVER");
    ann.reach(&won["data"]).await;
    assert_eq!((ann.track("Hagen", "health"), &ann.records["initiative"]["body"]["round"]), (39, &json!(2)));

    // A server that nobody watches hears of nothing, and must still not answer from what it has cached.
    let third = Process::serve(&["--redis", &server.redis.as_ref().unwrap().url()]);
    let version = |token: &str| {
        let ran = run(&["call", "--url", &third.address, "--token", token, "table.get"]);
        serde_json::from_str::<Value>(&ran.out).unwrap()["data"]["snapshot"]["version"].clone()
    };
    assert_eq!(version(&gm.token), won["data"]["version"]);
    let later = gm.must("roll.formula", d6()).await;
    assert_eq!(version(&gm.token), later["version"]);

    // A token that one server revokes is dead on the other, whatever that one has cached.
    far_gm.must("seat.revoke", json!({ "seat": "Ann" })).await;
    assert_eq!(server.post(&ann.token, json!({ "type": "roll.formula", "data": d6() })).await.0, 401);
    assert_eq!(ann.result().await["error"]["reason"], "BAD_TOKEN");
}
