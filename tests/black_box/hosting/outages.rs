//! Play goes on after a part of the server was down.

use std::process::Command;

use serde_json::json;

use crate::support::{Arrangement, Client, Group, Server};

async fn redis_goes_down(arrangement: Arrangement) {
    let mut server = Server::start(arrangement, &[]);
    let Group { mut gm, mut ann, .. } = Group::gather(&server.address).await;
    assert_eq!(server.get("/readyz").await.0, 200);

    server.redis.as_mut().unwrap().kill();
    let roll = json!({ "type": "roll.formula", "requestId": "a", "data": { "formula": "1d6" } });
    for frame in [roll.clone(), json!({ "type": "table.get" })] {
        let error = gm.send(frame).await["error"].take();
        assert_eq!((&error["code"], &error["reason"]), (&json!("UNAVAILABLE"), &json!("STORE_UNAVAILABLE")));
    }
    crate::support::eventually(async || server.get("/readyz").await.0 == 503).await;
    assert_eq!(server.get("/healthz").await.0, 200);

    server.redis.as_mut().unwrap().restart();
    server.until_ready().await;
    let commit = Client::data(gm.send(roll).await);
    assert_eq!((&commit["version"], &commit["replayed"]), (&json!(4), &json!(false)));
    ann.reach(&commit).await;
    assert_eq!(ann.versions, [3, 4]);
}

#[tokio::test]
async fn one_process_outlasts_redis() {
    redis_goes_down(Arrangement::Redis).await;
}

#[tokio::test]
async fn three_processes_outlast_redis() {
    redis_goes_down(Arrangement::Split).await;
}

#[tokio::test]
async fn a_table_that_redis_lost_is_not_played_on_from_memory() {
    let server = Server::start(Arrangement::Redis, &[]);
    let Group { gm, .. } = Group::gather(&server.address).await;
    server.redis.as_ref().unwrap().ask("FLUSHALL");
    assert_eq!(server.post(&gm.token, json!({ "type": "roll.formula", "data": { "formula": "1d6" } })).await.0, 401);
}

#[tokio::test]
async fn sockets_outlast_the_other_services() {
    let mut server = Server::start(Arrangement::Split, &[]);
    let Group { mut gm, mut ann, .. } = Group::gather(&server.address).await;
    let roll = json!({ "type": "roll.formula", "data": { "formula": "1d6" } });
    server.rules.as_mut().unwrap().kill();
    assert_eq!(gm.send(roll.clone()).await["error"]["code"], "UNAVAILABLE");
    server.session.kill();
    assert_eq!(gm.send(roll.clone()).await["error"]["code"], "UNAVAILABLE");

    server.session.restart();
    server.rules.as_mut().unwrap().restart();
    server.until_ready().await;
    let commit = Client::data(gm.send(roll).await);
    ann.reach(&commit).await;
    assert_eq!(ann.versions, [3, 4]);
}

#[tokio::test]
async fn sigterm_tells_clients_and_leaves_cleanly() {
    let mut server = Server::start(Arrangement::Embedded, &[]);
    let Group { mut gm, .. } = Group::gather(&server.address).await;
    let kill = format!("kill -TERM {}", server.session.child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert_eq!(gm.result().await["error"]["reason"], "SHUTTING_DOWN");
    assert!(server.session.child.wait().unwrap().success());

    // Only the hash of a token is stored.
    let file = std::fs::read(server.folder.path().join("tables.redb")).unwrap();
    let holds = |text: &str| file.windows(text.len()).any(|window| window == text.as_bytes());
    assert!(holds("Lindfield") && !holds(gm.token.rsplit('.').next().unwrap()));
}
