//! Sends every flood to a server, with no token and as a player.

use std::collections::{BTreeMap, HashSet};

use dreadtable_proto::{MAX_MESSAGE_BYTES, text::MAX_FILE_BYTES};
use serde_json::{Value, json};
use tonic::transport::Channel;

use crate::flood;

const FRAME_BYTES: usize = 256 << 10;
/// For a player, and for any command that holds no file.
const COMMAND_BYTES: usize = 4 << 20;
/// A list of this size passes the bounds on decoding, and so reaches the rules.
const DECODABLE_BYTES: usize = 24 << 10;

/// How often each reason was given, and the last request that got it.
pub(crate) type Answers = BTreeMap<String, (usize, String)>;

#[derive(Clone)]
pub(crate) struct Api {
    http: reqwest::Client,
    address: String,
}

impl Api {
    pub(crate) fn at(address: &str) -> Self {
        #[allow(deprecated, reason = "as in the server")]
        rustls::crypto::ring::default_provider().install_default().ok();
        let http = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
        Self { http, address: format!("http://{address}") }
    }

    pub(crate) async fn post(&self, token: &str, frame: String) -> Value {
        let request = self.http.post(format!("{}/api", self.address)).body(frame);
        let request = if token.is_empty() { request } else { request.bearer_auth(token) };
        request.send().await.unwrap().json().await.unwrap()
    }

    pub(crate) async fn must(&self, token: &str, kind: &str, data: Value) -> Value {
        let mut result = self.post(token, json!({ "type": kind, "data": data }).to_string()).await;
        assert!(result["error"].is_null(), "{kind}: {}", result["error"]);
        result["data"].take()
    }

    /// Gives the GM's token.
    pub(crate) async fn new_table(&self, game: &str) -> String {
        let table = self.must("", "table.create", json!({ "name": "Lindfield", "game": game })).await;
        table["token"].as_str().unwrap().to_owned()
    }

    /// Gives the token of a player who has Hagen, at a table with a Ghoul.
    async fn new_player(&self, game: &str) -> String {
        let gm = self.new_table(game).await;
        if game == "phase-six" {
            self.must(&gm, "gm.configure", json!({ "phaseSix": { "magic": true, "pantheon": true } })).await;
        }
        let seat = self.must(&gm, "seat.create", json!({ "name": "Ann" })).await;
        self.must(&gm, "character.create", json!({ "name": "Hagen", "owner": "Ann" })).await;
        self.must(&gm, "character.create", json!({ "name": "Ghoul", "npc": true })).await;
        seat["token"].as_str().unwrap().to_owned()
    }

    pub(crate) async fn flood_with_frames(&self) -> Answers {
        let schema = self.http.get(format!("{}/api/schema.json", self.address)).send().await.unwrap();
        let players = [self.new_player("phase-six").await, self.new_player("year-zero").await];
        let mut answers = Answers::new();
        let mut filled = HashSet::new();
        for (kind, message) in flood::frames(&schema.json().await.unwrap()) {
            for target in flood::targets(&message).into_iter().filter(|target| !target.is_covered(&mut filled, 2)) {
                let sizes = if target.is_text() { &[FRAME_BYTES][..] } else { &[FRAME_BYTES, DECODABLE_BYTES] };
                for frame in sizes.iter().filter_map(|size| target.frame(&kind, *size)) {
                    for token in ["", &players[0], &players[1]] {
                        let result = self.post(token, frame.clone()).await;
                        let reason = result["error"]["reason"].as_str().unwrap_or("OK").to_owned();
                        note(&mut answers, reason, format!("{kind} {}", target.name()));
                    }
                }
            }
        }
        answers
    }

    pub(crate) async fn flood_with_messages(&self) -> Answers {
        let channel = Channel::from_shared(self.address.clone()).unwrap().connect().await.unwrap();
        let player = self.new_player("phase-six").await;
        let mut answers = Answers::new();
        for (service, token) in [("SessionService", ""), ("SessionService", &player), ("RulesService", "")] {
            let mut filled = HashSet::new();
            for method in flood::methods(service) {
                for (index, target) in flood::targets(&method.input()).into_iter().enumerate() {
                    let name = target.name();
                    let is_in_the_scene = name.starts_with("scene.");
                    // Each method of the rules has the same scene.
                    if target.is_covered(&mut filled, if is_in_the_scene { 0 } else { 3 }) {
                        continue;
                    }

                    // One field shows that a method refuses the largest message. A scene or a file may be that large.
                    let is_a_file = name.contains("load_pack.") || name.contains("import.");
                    let largest = index == 0 || is_in_the_scene || is_a_file;
                    let sizes = [
                        largest.then_some(MAX_MESSAGE_BYTES),
                        (is_a_file && service == "RulesService").then_some(MAX_FILE_BYTES),
                        Some(COMMAND_BYTES),
                        (!target.is_text()).then_some(DECODABLE_BYTES),
                    ];
                    for size in sizes.into_iter().flatten() {
                        let reason = flood::call(&channel, &method, token, target.message(size)).await;
                        note(&mut answers, reason, format!("{} {}", method.name(), target.name()));
                    }
                }
            }
        }
        answers
    }
}

fn note(answers: &mut Answers, reason: String, request: String) {
    let answer = answers.entry(reason).or_default();
    *answer = (answer.0 + 1, request);
}
