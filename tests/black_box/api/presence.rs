//! What a table knows of its seats besides the game: who is here, leases, and the anonymous pause.

use serde_json::json;

use crate::support::{Arrangement, Client, Server};

async fn seats(server: &Server) -> (Client, Client, Client) {
    let create = json!({ "type": "table.create", "data": { "name": "Lindfield", "game": "fright" } });
    let table = server.post("", create).await.1;
    let mut gm = Client::join(&server.address, table["data"]["token"].as_str().unwrap()).await;
    let mut join = async |name, role| {
        let seat = gm.must("seat.create", json!({ "name": name, "role": role })).await;
        Client::join(&server.address, seat["token"].as_str().unwrap()).await
    };
    let (ann, sam) = (join("Ann", "player").await, join("Sam", "spectator").await);
    (gm, ann, sam)
}

#[tokio::test]
async fn a_pause_names_nobody_and_only_the_gm_ends_it() {
    let server = Server::start(Arrangement::Split, &[]);
    let (mut gm, mut ann, mut sam) = seats(&server).await;
    let paused = sam.must("table.pause", json!({})).await;
    gm.reach(&paused).await;
    assert_eq!(gm.records["pause"]["body"]["paused"], true);
    let told =
        [gm.frames.last().unwrap()["data"].clone(), gm.must("table.history", json!({})).await["commits"][0].clone()];
    let seats = gm.records.as_object().unwrap().keys().filter_map(|id| id.strip_prefix("seat/"));
    for seat in seats {
        assert!(told.iter().all(|commit| commit["version"] == paused["version"] && !commit.to_string().contains(seat)));
    }
    assert_eq!(ann.refusal("table.pause", json!({ "resume": true })).await, "GM_ONLY");
    let resumed = gm.must("table.pause", json!({ "resume": true })).await;
    assert_eq!(resumed["changed"]["pause"]["body"]["paused"], false);
}

#[tokio::test]
async fn seats_see_who_attends_and_a_lease_has_one_holder() {
    for arrangement in [Arrangement::Embedded, Arrangement::Split] {
        let server = Server::start(arrangement, &[]);
        let (mut gm, mut ann, _) = seats(&server).await;
        let own = ann.must("table.get", json!({})).await["seat"]["id"].clone();
        assert_eq!(ann.must("seat.attend", json!({})).await["present"], json!([own]));
        let mut holds = async |holder, release| {
            gm.must("seat.attend", json!({ "lease": "pen", "holder": holder, "release": release })).await["holdsLease"]
                .clone()
        };
        assert_eq!([holds("a", false).await, holds("b", false).await, holds("a", false).await], [true, false, true]);
        assert_eq!([holds("b", true).await, holds("a", true).await, holds("b", false).await], [false, false, true]);
        assert_eq!(ann.refusal("seat.attend", json!({ "lease": "pen", "holder": "c" })).await, "GM_ONLY");
        assert_eq!(gm.refusal("seat.attend", json!({ "lease": "pen" })).await, "MISSING_FIELD");
    }
}

#[tokio::test]
async fn a_claim_is_admitted_without_its_token_changing_hands() {
    let server = Server::start(Arrangement::Split, &[]);
    let (mut gm, mut ann, _) = seats(&server).await;
    let table = gm.records["table"]["body"]["id"].clone();
    let request =
        server.post("", json!({ "type": "seat.request", "data": { "tableId": table } })).await.1["data"].take();
    let (token, claim) = (request["token"].as_str().unwrap(), request["claim"].as_str().unwrap());
    let status = async |token: &str| server.post(token, json!({ "type": "table.get" })).await.0;
    assert_eq!(status(token).await, 401);
    assert_eq!(ann.refusal("seat.create", json!({ "name": "Cy", "claim": claim })).await, "GM_ONLY");
    let seat = gm.must("seat.create", json!({ "name": "Cy", "claim": claim })).await;
    assert_eq!(seat["token"], "");
    let cy = server.post(token, json!({ "type": "table.get" })).await.1["data"]["seat"].take();
    assert_eq!((&cy["id"], &cy["name"]), (&seat["seatId"], &json!("Cy")));
    assert_eq!(status(&format!("{}.{claim}", token.rsplit_once('.').unwrap().0)).await, 401);
    assert_eq!(gm.refusal("seat.create", json!({ "name": "Eve", "claim": claim })).await, "CLAIM_TAKEN");
    assert_eq!(gm.refusal("seat.create", json!({ "name": "Eve", "claim": "x" })).await, "BAD_CLAIM");
    assert_eq!(gm.refusal("seat.request", json!({ "tableId": "a.b" })).await, "BAD_VALUE");
}
