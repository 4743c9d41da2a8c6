//! What the server gives a browser besides frames.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Arrangement, Client, Server, repository, run};

#[tokio::test]
async fn the_clients_types_are_those_of_the_descriptors() {
    let served = Server::start(Arrangement::Embedded, &[]).get("/api/types.d.ts").await.1;
    let file = repository("bridge/client/api.d.ts");
    if std::env::var_os("WRITE_TYPES").is_some() {
        fs::write(&file, &served).unwrap();
    }
    assert!(fs::read_to_string(file).unwrap() == served, "run WRITE_TYPES=1 cargo test clients_types");
}

#[tokio::test]
async fn the_page_has_a_strict_policy_and_is_not_sent_twice() {
    let server = Server::start(Arrangement::Embedded, &[]);
    let get = || Server::http().get(format!("http://{}/", server.address));
    let headers = get().send().await.unwrap().headers().clone();
    let policy = headers["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"), "{policy}");
    assert_eq!(get().header("if-none-match", &headers["etag"]).send().await.unwrap().status(), 304);
    for path in ["/web/nothing.js", "/web/%2e%2e/Cargo.toml", "/api/nothing"] {
        assert_eq!(server.get(path).await.0, 404, "{path}");
    }
}

#[tokio::test]
async fn invitations_use_the_public_address() {
    let address = async |flags| {
        let text = Server::start(Arrangement::Embedded, flags).get("/api/address").await.1;
        let all: Value = serde_json::from_str(&text).unwrap();
        json!(["url", "reachable", "inContainer", "guestsAllowed"].map(|name| &all[name]))
    };
    assert_eq!(address(&[]).await, json!([null, false, false, false]));
    assert_eq!(address(&["--admin-key", "sesame"]).await, json!([null, false, false, null]));
    let contained = address(&["--in-container"]).await;
    assert_eq!(contained, json!([null, false, true, null]));
    let named = address(&["--public-url", "https://table.example.org/dt/"]).await;
    assert_eq!(named, json!(["https://table.example.org/dt", true, false, null]));
    let ran = run(&["serve", "--public-url", "table.example.org"]);
    assert!(ran.code == 2 && ran.err.contains("https://host"), "{}", ran.err);
}

#[tokio::test]
async fn the_guide_offers_only_what_the_game_and_the_role_allow() {
    let server = Server::start(Arrangement::Embedded, &[]);
    for (game, has, lacks) in [
        ("phase-six", "combat.brace", "combat.sneak"),
        ("year-zero", "combat.sneak", "combat.brace"),
        ("fright", "roll.check", "combat.attack"),
    ] {
        let table = server.post("", json!({ "type": "table.create", "data": { "name": "T", "game": game } })).await.1;
        let mut gm = Client::join(&server.address, table["data"]["token"].as_str().unwrap()).await;
        gm.must("gm.open-one-shot", json!({})).await;
        let seat = gm.must("seat.create", json!({ "name": "Ann" })).await;
        let mut ann = Client::join(&server.address, seat["token"].as_str().unwrap()).await;
        let (gms, anns) = (gm.must("game.get", json!({})).await, ann.must("game.get", json!({})).await);
        let offers = |guide: &Value, verb: &str| guide["verbs"].as_array().unwrap().contains(&verb.into());
        assert!(offers(&anns, has) && !offers(&gms, lacks), "{game}");
        assert_eq!(anns["horrors"], json!([]));
        assert!(ann.records["briefing"].is_null() && !ann.records["story"].is_null());
        for verb in dreadtable_proto::verbs::all().iter().filter(|verb| offers(&gms, &verb.name)) {
            let is_gms = gm_only(&verb.field) || verb.name.starts_with("gm.");
            assert_eq!(offers(&anns, &verb.name), !is_gms, "{game}: {}", verb.name);
        }
        let horrors = gms["horrors"].as_array().unwrap();
        assert!(horrors.len() > 3);
        for horror in horrors {
            gm.must("horror.confront", horror["confront"].clone()).await;
            gm.must("gm.undo", json!({})).await;
        }
    }
}

/// Whether the reference says so.
fn gm_only(field: &prost_reflect::FieldDescriptor) -> bool {
    let file = field.parent_file();
    let mut locations = file.file_descriptor_proto().source_code_info.iter().flat_map(|info| &info.location);
    locations.any(|it| it.path == field.path() && it.leading_comments().contains("GM only"))
}

#[tokio::test]
async fn the_manifest_names_the_address_that_foundry_can_reach() {
    let download = async |flags, headers: &[(&str, &str)]| {
        let server = Server::start(Arrangement::Embedded, flags);
        let request = Server::http().get(format!("http://{}/foundry/module.json", server.address));
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let manifest: Value = request.send().await.unwrap().json().await.unwrap();
        assert_eq!(manifest["compatibility"], json!({ "minimum": "13" }));
        manifest["download"].as_str().unwrap().replace(&server.address, "own")
    };
    let proxied = [("x-forwarded-proto", "https"), ("x-forwarded-host", "table.example.org, inner")];
    assert_eq!(download(&[], &[]).await, "http://own/foundry/module.zip");
    assert_eq!(download(&[], &proxied).await, "https://table.example.org/foundry/module.zip");
    assert_eq!(
        download(&["--public-url", "https://example.org/dt"], &proxied).await,
        "https://example.org/dt/foundry/module.zip"
    );
}
