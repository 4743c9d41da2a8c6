//! One client of each server, in that server's own protocol. Each checks that its move was made.

use dreadtable_proto::v1::{GetTableRequest, session_service_client::SessionServiceClient};
use futures_util::{SinkExt, StreamExt};
use prost::Message as _;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, Utf8Bytes, protocol::WebSocketConfig},
};

use crate::{arrangements::Server, table::Table};

const TABLE_BYTES: usize = 8000;
/// At 1 or 2 stress a test, this many stay clear of dread.
const TESTS_BETWEEN_RESTS: u32 = 400;

pub(crate) struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    pub(crate) async fn open(address: &str, path: &str) -> Self {
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let config = WebSocketConfig::default().read_buffer_size(8192);
        Self(client_async_with_config(format!("ws://{address}{path}"), stream, Some(config)).await.unwrap().0)
    }

    pub(crate) async fn send(&mut self, text: String) {
        self.0.send(Message::text(text)).await.unwrap();
    }

    pub(crate) async fn receive(&mut self) -> Utf8Bytes {
        loop {
            if let Message::Text(text) = self.0.next().await.expect("the server hung up").unwrap() {
                return text;
            }
        }
    }

    /// Waits for the result of a Dreadtable frame, and passes over the commits that come meanwhile.
    async fn result(&mut self) -> Utf8Bytes {
        loop {
            let frame = self.receive().await;
            if let Some(body) = result_body(&frame) {
                assert!(body.starts_with("\"data\""), "{frame}");
                return frame;
            }
        }
    }

    pub(crate) async fn request(&mut self, kind: &str, data: &Value) {
        self.send(format!(r#"{{"type":"{kind}","requestId":"{}","data":{data}}}"#, request_id())).await;
    }

    pub(crate) async fn call(&mut self, kind: &str, data: Value) -> Value {
        self.request(kind, &data).await;
        serde_json::from_str::<Value>(&self.result().await).unwrap()["data"].take()
    }
}

/// What follows the type and the request id, if the frame is a result.
pub(crate) fn result_body(frame: &str) -> Option<&str> {
    let mut parts = frame.splitn(3, ',');
    parts.next()?.ends_with("-result\"").then(|| parts.nth(1))?
}

fn request_id() -> String {
    format!("{:036x}", rand::random::<u128>())
}

/// A stress test of five dice, which adds to the stress on the sheet whether it is passed or not.
pub(crate) fn stress_test(character: &str) -> String {
    let data = format!(r#"{{"characters":["{character}"],"horrors":[{{"name":"the cellar","passed":1,"failed":2}}]}}"#);
    format!(r#"{{"type":"horror.confront","requestId":"{}","data":{data}}}"#, request_id())
}

/// The GM's seat at a Phase Six table.
pub(crate) struct Keeper {
    pub socket: Socket,
    pub token: String,
    /// The id of the guest who rolls.
    pub guest: String,
    tests: u32,
    /// Players who only listen.
    listeners: Vec<Socket>,
}

impl Keeper {
    pub(crate) async fn with_guests(address: &str, guests: usize) -> Self {
        let mut socket = Socket::open(address, "/ws").await;
        let made = socket.call("table.create", json!({ "name": "Lindfield", "game": "phase-six" })).await;
        socket.call("auth", json!({ "token": made["token"] })).await;
        let mut keeper = Self {
            socket,
            token: made["token"].as_str().unwrap().to_owned(),
            guest: String::new(),
            tests: 0,
            listeners: Vec::new(),
        };
        for number in 0..guests {
            keeper.add_guest(number).await;
        }
        keeper
    }

    async fn add_guest(&mut self, number: usize) {
        let values = json!({ "logic": 3, "willpower": 2, "maxStress": 999 });
        let made =
            self.socket.call("character.create", json!({ "name": format!("Guest {number}"), "values": values })).await;
        made["events"][0]["character"].as_str().unwrap().clone_into(&mut self.guest);
    }

    pub(crate) async fn add_listeners(&mut self, address: &str, count: usize) {
        let mut tokens = Vec::new();
        for number in 0..count {
            tokens.push(
                self.socket.call("seat.create", json!({ "name": format!("Player {number}") })).await["token"].take(),
            );
        }
        for token in tokens {
            let mut socket = Socket::open(address, "/ws").await;
            socket.call("auth", json!({ "token": token })).await;
            socket.receive().await;
            self.listeners.push(socket);
        }
    }

    async fn let_listeners_hear(&mut self) {
        for socket in &mut self.listeners {
            assert!(socket.receive().await.starts_with(r#"{"type":"commit""#));
        }
    }

    /// How many characters make a table of 8 KB.
    pub(crate) async fn guests_to_fill(server: &Server) -> usize {
        let mut keeper = Self::with_guests(&server.address, 0).await;
        let mut session = SessionServiceClient::connect(format!("http://{}", server.session.address)).await.unwrap();
        for guests in 0.. {
            let mut request = tonic::Request::new(GetTableRequest {});
            request.metadata_mut().insert("authorization", format!("Bearer {}", keeper.token).parse().unwrap());
            if session.get_table(request).await.unwrap().into_inner().snapshot.unwrap().encoded_len() >= TABLE_BYTES {
                return guests;
            }
            keeper.add_guest(guests).await;
        }
        unreachable!()
    }

    pub(crate) async fn roll(&mut self) -> Utf8Bytes {
        self.socket.send(stress_test(&self.guest)).await;
        let result = self.socket.result().await;
        self.let_listeners_hear().await;
        if self.tests == 0 {
            let commit: Value = serde_json::from_str(&result).unwrap();
            assert_eq!(commit["data"]["events"][1]["roll"]["dice"].as_array().unwrap().len(), 5, "{result}");
            assert!(commit["data"]["changed"].as_object().unwrap().keys().any(|id| id.starts_with("tracks/")));
        }
        self.tests = (self.tests + 1) % TESTS_BETWEEN_RESTS;
        if self.tests == 0 {
            // It takes the server's time, and is not counted.
            self.socket.call("gm.set", json!({ "character": self.guest, "values": { "stress": 0 } })).await;
            self.let_listeners_hear().await;
        }
        result
    }
}

/// A match of boardgame.io, with a socket for each player. The first makes the moves.
pub(crate) struct Match {
    sockets: Vec<Socket>,
    id: String,
    state: u32,
}

impl Match {
    /// Socket.IO: 0 opens, 2 and 3 are ping and pong, 40 joins a namespace and 42 is an event.
    pub(crate) async fn join(address: &str, players: usize) -> Self {
        let id = request_id();
        let mut sockets = Vec::new();
        for player in 0..players {
            let mut socket = Socket::open(address, "/socket.io/?EIO=4&transport=websocket").await;
            socket.receive().await;
            socket.send("40/check,".to_owned()).await;
            socket.receive().await;
            socket.send(format!("42/check,{}", json!(["sync", id, player.to_string(), null, players]))).await;
            let synced = socket.receive().await;
            assert!(synced.starts_with("42/check,[\"sync\"") && synced.len() > TABLE_BYTES, "{synced}");
            sockets.push(socket);
        }
        Self { sockets, id, state: 0 }
    }

    async fn roll(&mut self) {
        let action = r#"{"type":"MAKE_MOVE","payload":{"type":"check","args":[],"playerID":"0"}}"#;
        self.sockets[0].send(format!(r#"42/check,["update",{action},{},"{}","0"]"#, self.state, self.id)).await;
        for socket in &mut self.sockets {
            loop {
                match socket.receive().await.as_str() {
                    "2" => socket.send("3".to_owned()).await,
                    patch if patch.starts_with("42/check,[\"patch\"") => break,
                    _ => {}
                }
            }
        }
        self.state += 1;
    }
}

pub(crate) enum Client {
    Dreadtable(Keeper),
    Table(Box<Table>),
    Boardgame(Match),
    Floor(Socket),
}

impl Client {
    /// Returns once the server has answered, and every seat has heard.
    pub(crate) async fn roll(&mut self) {
        match self {
            Self::Dreadtable(keeper) => drop(keeper.roll().await),
            Self::Table(table) => table.play().await,
            Self::Boardgame(game) => game.roll().await,
            Self::Floor(socket) => {
                socket.send(stress_test("guest123")).await;
                socket.receive().await;
            }
        }
    }
}
