//! A bit that flips in the store is noticed, or changes nothing that a seat is sent.

use std::{fs, sync::Arc};

use dreadtable_bridge::Bridge;
use dreadtable_rules::Referee;
use dreadtable_session::{Limits, RedisSettings, Retention, Storage, Tables};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use redis::Commands;
use serde_json::{Value, json};

use crate::redis_server::RedisServer;

const PAGE_BYTES: usize = 4096;

fn serve(storage: Storage) -> Bridge {
    let mut limits = Limits::default();
    limits.commands_per_second = u32::MAX;
    Bridge::new(Arc::new(Tables::new(storage, Arc::new(Referee), limits, None)))
}

async fn send(bridge: &Bridge, token: &str, kind: &str, data: Value) -> String {
    bridge.call(Some(token), &json!({ "type": kind, "data": data }).to_string()).await
}

/// Two tables, each with a secret, and the first with a sealed history too. Returns the GMs' tokens.
async fn play(bridge: &Bridge) -> Vec<String> {
    let mut tokens = Vec::new();
    for pauses in [124, 0] {
        let made = send(bridge, "", "table.create", json!({ "name": "Lindfield", "game": "phase-six" })).await;
        let token = serde_json::from_str::<Value>(&made).unwrap()["data"]["token"].as_str().unwrap().to_owned();
        send(bridge, &token, "character.create", json!({ "name": "It", "npc": true, "hidden": true })).await;
        for resume in [false, true].repeat(pauses) {
            send(bridge, &token, "table.pause", json!({ "resume": resume })).await;
        }
        for _ in 0..4 {
            send(bridge, &token, "roll.formula", json!({ "formula": "3d6", "character": "It" })).await;
        }
        tokens.push(token);
    }
    tokens
}

/// Each seat's snapshot, its newest commits, and some that are sealed.
async fn answers(bridge: &Bridge, tokens: &[String]) -> Vec<String> {
    let mut all = Vec::new();
    for token in tokens {
        all.push(send(bridge, token, "table.get", json!({})).await);
        for (size, start) in [(4, ""), (2, "2")] {
            all.push(send(bridge, token, "table.history", json!({ "pageSize": size, "pageToken": start })).await);
        }
    }
    all
}

/// Whether anything was refused. A page of history may end early, if the next would be refused.
fn is_noticed(before: &[String], after: &[String], flip: &str) -> bool {
    for (before, after) in before.iter().zip(after).filter(|(before, after)| before != after) {
        let [before, after] = [before, after].map(|text| serde_json::from_str::<Value>(text).unwrap());
        let commits = |answer: &Value| answer["data"]["commits"].as_array().cloned();
        let ends_early = commits(&before).zip(commits(&after)).is_some_and(|(all, some)| all.starts_with(&some));
        let goes_on = after["data"]["nextPageToken"] != "";
        assert!(after["error"].is_object() || (ends_early && goes_on), "{flip} changed {before} into {after}");
    }
    before != after
}

#[tokio::test]
async fn in_the_embedded_file() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Storage::embedded(folder.path(), Retention::default()).map(serve);
    let bridge = open().unwrap();
    let tokens = play(&bridge).await;
    let before = answers(&bridge, &tokens).await;
    drop(bridge);

    let path = folder.path().join("tables.redb");
    let sound = fs::read(&path).unwrap();
    // Most of the file is empty, and a flip there would prove nothing.
    let is_used = |at: &usize| sound[at / 64 * 64..][..64].iter().any(|byte| *byte != 0);
    let used: Vec<usize> = (0..sound.len() / PAGE_BYTES * PAGE_BYTES).filter(is_used).collect();
    let mut rng = ChaCha8Rng::seed_from_u64(1);

    let mut noticed = 0;
    for _ in 0..1000 {
        let (at, bit) = (used[rng.random_range(..used.len())], rng.random_range(0..8));
        let mut bytes = sound.clone();
        bytes[at] ^= 1 << bit;
        fs::write(&path, bytes).unwrap();
        noticed += usize::from(match open() {
            Ok(bridge) => is_noticed(&before, &answers(&bridge, &tokens).await, &format!("bit {bit} of byte {at}")),
            Err(refusal) => {
                refusal.reason == "STORE_UNUSABLE" || refusal.reason == "FORMAT_TOO_NEW" || panic!("{refusal}")
            }
        });
    }
    println!("{noticed} of 1000 flips were noticed");
    assert!(noticed > 20);
}

#[tokio::test]
async fn in_redis() {
    let server = RedisServer::start();
    let mut settings = RedisSettings::default();
    settings.url = server.url();
    let storage = Storage::redis(settings, Retention::default()).unwrap();
    let tokens = play(&serve(storage.clone())).await;
    let before = answers(&serve(storage.clone()), &tokens).await;

    let mut redis = redis::Client::open(server.url()).unwrap().get_connection().unwrap();
    let table = tokens[0].split('.').next().unwrap();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for flip in 0..200 {
        let key = format!("dreadtable:{{{table}}}:{}", if flip % 4 == 0 { "blobs" } else { "fields" });
        let sound: Vec<(Vec<u8>, Vec<u8>)> = redis.hgetall(&key).unwrap();
        let mut fields = sound.clone();
        let (name, value) = &mut fields[rng.random_range(..sound.len())];
        let bytes = if rng.random_ratio(1, 5) { name } else { value };
        let at = rng.random_range(..bytes.len());
        bytes[at] ^= 1 << rng.random_range(0..8);

        let mut put = |fields| redis::pipe().del(&key).hset_multiple(&key, fields).exec(&mut redis).unwrap();
        put(&fields);
        let after = answers(&serve(storage.clone()), &tokens).await;
        put(&sound);
        assert!(is_noticed(&before, &after, &key), "flip {flip} was not noticed");
        assert_eq!(after[3..], before[3..], "the other table plays on");
    }
}
