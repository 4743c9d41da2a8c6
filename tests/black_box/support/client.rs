use std::{
    cell::Cell,
    sync::atomic::{AtomicU32, Ordering},
};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, tungstenite::Message};

use super::PATIENCE;

thread_local! {
    /// Whether this test's clients wrap their frames as Socket.IO's events.
    pub(crate) static OVER_SOCKET_IO: Cell<bool> = const { Cell::new(false) };
}

/// A websocket client that keeps a live copy of its table, and every frame that it was sent.
pub(crate) struct Client {
    pub socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    pub token: String,
    pub cursor: String,
    pub records: Value,
    /// The versions of the commit frames, in the order in which they came.
    pub versions: Vec<u64>,
    pub frames: Vec<Value>,
}

impl Client {
    pub(crate) async fn connect(address: &str) -> Self {
        let route = if OVER_SOCKET_IO.get() { "socket.io/?EIO=4&transport=websocket" } else { "ws" };
        let (mut socket, _) =
            tokio_tungstenite::connect_async_with_config(format!("ws://{address}/{route}"), None, true).await.unwrap();
        if OVER_SOCKET_IO.get() {
            socket.send(Message::text("40")).await.unwrap();
            while !socket.next().await.unwrap().unwrap().to_text().unwrap().starts_with("40") {}
        }
        Self {
            socket,
            token: String::new(),
            cursor: String::new(),
            records: json!({}),
            versions: vec![],
            frames: vec![],
        }
    }

    pub(crate) async fn join(address: &str, token: &str) -> Self {
        let mut client = Self::connect(address).await;
        client.token = token.to_owned();
        client.must("auth", json!({ "token": token })).await;
        assert_eq!(client.next().await.unwrap()["type"], "snapshot");
        client
    }

    /// Opens a new socket, and goes on from the cursor.
    pub(crate) async fn resume(&mut self, address: &str) {
        self.socket = Self::connect(address).await.socket;
        self.must("auth", json!({ "token": self.token, "cursor": self.cursor })).await;
    }

    /// `None` once the server has closed the socket.
    pub(crate) async fn next(&mut self) -> Option<Value> {
        let frame: Value = loop {
            match tokio::time::timeout(PATIENCE, self.socket.next()).await.expect("no frame came")?.ok()? {
                Message::Text(text) if text == "2" => self.socket.send(Message::text("3")).await.ok()?,
                Message::Text(text) if text.starts_with("41") => return None,
                Message::Text(text) if OVER_SOCKET_IO.get() => {
                    let mut arguments: Vec<Value> = serde_json::from_str(&text[text.find('[')?..]).unwrap();
                    break arguments.pop().unwrap();
                }
                Message::Text(text) => break serde_json::from_str(&text).unwrap(),
                Message::Close(_) => return None,
                _ => {}
            }
        };
        let data = &frame["data"];
        if frame["type"] == "snapshot" {
            self.records = data["records"].clone();
        } else if frame["type"] == "commit" {
            let records = self.records.as_object_mut().unwrap();
            records.extend(data["changed"].as_object().unwrap().clone());
            for id in data["removed"].as_array().unwrap() {
                assert!(records.remove(id.as_str().unwrap()).is_some(), "{id} was removed, but never sent");
            }
            self.versions.push(data["version"].as_u64().unwrap());
        }
        if frame["type"] == "snapshot" || frame["type"] == "commit" {
            self.cursor = data["cursor"].as_str().unwrap().to_owned();
        }
        self.frames.push(frame.clone());
        Some(frame)
    }

    pub(crate) async fn write(&mut self, text: impl ToString) {
        let mut text = text.to_string();
        if OVER_SOCKET_IO.get() {
            text = format!("421{}", json!(["module.dreadtable", serde_json::from_str(&text).unwrap_or(json!(text))]));
        }
        self.socket.send(Message::text(text)).await.unwrap();
    }

    pub(crate) async fn write_binary(&mut self) {
        if OVER_SOCKET_IO.get() {
            let announcement = r#"451-1["module.dreadtable",{"_placeholder":true,"num":0}]"#;
            self.socket.send(Message::text(announcement)).await.unwrap();
        }
        self.socket.send(Message::binary(vec![1, 2])).await.unwrap();
    }

    /// The next frame that is not part of the stream.
    pub(crate) async fn result(&mut self) -> Value {
        loop {
            let frame = self.next().await.expect("the socket was closed");
            if frame["type"] != "commit" && frame["type"] != "snapshot" {
                return frame;
            }
        }
    }

    pub(crate) async fn send(&mut self, mut frame: Value) -> Value {
        static REQUESTS: AtomicU32 = AtomicU32::new(0);
        if frame["requestId"].is_null() {
            frame["requestId"] = format!("r{}", REQUESTS.fetch_add(1, Ordering::Relaxed)).into();
        }
        self.write(&frame).await;
        let result = self.result().await;
        assert_eq!(result["requestId"], frame["requestId"], "{result}");
        result
    }

    pub(crate) async fn roll(&mut self, verb: &str, data: Value, faces: &[i32]) -> Value {
        Self::data(self.send(json!({ "type": verb, "data": data, "faces": faces })).await)
    }

    pub(crate) async fn must(&mut self, verb: &str, data: Value) -> Value {
        Self::data(self.send(json!({ "type": verb, "data": data })).await)
    }

    /// The reason for which a command is refused.
    pub(crate) async fn refusal(&mut self, verb: &str, data: Value) -> String {
        let result = self.send(json!({ "type": verb, "data": data })).await;
        result["error"]["reason"].as_str().unwrap_or_else(|| panic!("{verb} {data} was accepted")).to_owned()
    }

    pub(crate) fn data(result: Value) -> Value {
        assert!(result["error"].is_null(), "{result}");
        result["data"].clone()
    }

    /// Reads on until the stream has brought a commit.
    pub(crate) async fn reach(&mut self, commit: &Value) {
        let version = commit["version"].as_u64().unwrap();
        while self.cursor.split('.').next().unwrap().parse::<u64>().unwrap() < version {
            self.next().await.expect("the socket was closed");
        }
    }

    pub(crate) fn bodies(&self, prefix: &str) -> Vec<Value> {
        let records = self.records.as_object().unwrap().iter();
        records.filter(|(id, _)| id.starts_with(prefix)).map(|(_, record)| record["body"].clone()).collect()
    }

    /// One of a character's records, such as their `tracks`.
    pub(crate) fn part(&self, part: &str, name: &str) -> Value {
        let who = self.bodies("character/").into_iter().find(|who| who["name"] == name).unwrap();
        self.records[format!("{part}/{}", who["id"].as_str().unwrap())]["body"].clone()
    }

    pub(crate) fn track(&self, name: &str, track: &str) -> i64 {
        self.part("tracks", name)["tracks"][track]["value"].as_i64().unwrap()
    }

    pub(crate) fn heard(&self) -> String {
        json!(self.frames).to_string()
    }
}

/// A GM and two players at a new table that allows physical dice.
pub(crate) struct Group {
    pub gm: Client,
    pub ann: Client,
    pub bo: Client,
}

impl Group {
    pub(crate) async fn gather(address: &str) -> Self {
        Self::gather_for(address, "phase-six", json!({ "physicalDice": true })).await
    }

    pub(crate) async fn gather_for(address: &str, game: &str, settings: Value) -> Self {
        let table = json!({ "name": "Lindfield", "game": game, "settings": settings });
        let table = Client::connect(address).await.must("table.create", table).await;
        let mut gm = Client::join(address, table["token"].as_str().unwrap()).await;
        let mut invite = async |name: &str| {
            let seat = gm.must("seat.create", json!({ "name": name, "role": "player" })).await;
            Client::join(address, seat["token"].as_str().unwrap()).await
        };
        let (ann, bo) = (invite("Ann").await, invite("Bo").await);
        Self { gm, ann, bo }
    }

    pub(crate) fn all(&mut self) -> [&mut Client; 3] {
        [&mut self.gm, &mut self.ann, &mut self.bo]
    }

    pub(crate) async fn reach(&mut self, commit: &Value) {
        for client in self.all() {
            client.reach(commit).await;
        }
    }
}
