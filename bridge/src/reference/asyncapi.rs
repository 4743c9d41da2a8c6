//! `/api/asyncapi.json`: the frames on a websocket, as the server receives and sends them.

use heck::ToUpperCamelCase;
use serde_json::{Map, Value, json};

use super::{
    descriptors::{self, Frame},
    json_schema::{self, constant, object, reference},
};

const CHANNEL: &str = "#/channels/table";

fn links(messages: &Map<String, Value>) -> Vec<Value> {
    messages.keys().map(|name| json!({ "$ref": format!("{CHANNEL}/messages/{name}") })).collect()
}

fn correlation() -> Value {
    json!({ "location": "$message.payload#/requestId" })
}

fn request(frame: &Frame) -> (String, Value) {
    let mut payload = json_schema::request(frame, []);
    payload["properties"]["type"] = constant(&frame.name);
    payload["required"] = json!(["type"]);
    let about = format!("{} Its result is {}.", frame.about, frame.gives.name());
    let message =
        json!({ "name": frame.name, "description": about, "payload": payload, "correlationId": correlation() });
    (frame.name.to_upper_camel_case(), message)
}

/// One message for all frames that give the same data. Tools unfold each in full, and a commit is large.
fn results(frames: &[Frame]) -> Map<String, Value> {
    let mut all = Map::new();
    for frame in frames {
        let alike = frames.iter().filter(|other| other.gives == frame.gives);
        let mut payload = json_schema::result(frame);
        payload["properties"]["type"]["enum"] = alike.map(|it| format!("{}-result", it.name)).collect();
        all.insert(
            format!("{}Result", frame.gives.name()),
            json!({ "payload": payload, "correlationId": correlation() }),
        );
    }
    all
}

fn pushes() -> Map<String, Value> {
    let pushed = |kind, data| object(&["type", "data"], json!({ "type": constant(kind), "data": reference(data) }));
    let all = [
        ("Snapshot", "The whole table. It replaces what the client has.", pushed("snapshot", "Snapshot")),
        ("Commit", "Each change that the seat may see, in order.", pushed("commit", "Commit")),
        ("Error", "A frame could not be read, or the socket is about to close.", reference("ErrorFrame")),
    ];
    let message = |(name, about, payload): (&str, &str, Value)| {
        (name.to_owned(), json!({ "name": name.to_lowercase(), "description": about, "payload": payload }))
    };
    all.into_iter().map(message).collect()
}

pub(super) fn document() -> String {
    let frames = descriptors::frames();
    let requests: Map<_, _> = frames.iter().map(request).collect();
    let results = results(&frames);
    let pushes = pushes();

    let channel = json!({ "$ref": CHANNEL });
    let reply = json!({ "channel": channel, "messages": links(&results) });
    let operations = json!({
        "answer": { "action": "receive", "channel": channel, "messages": links(&requests), "reply": reply },
        "push": { "action": "send", "channel": channel, "messages": links(&pushes) },
    });
    let messages: Map<_, _> = requests.into_iter().chain(results).chain(pushes).collect();

    let document = json!({
        "asyncapi": "3.0.0",
        "info": {
            "title": "Dreadtable",
            "version": env!("CARGO_PKG_VERSION"),
            "description": "A referee for horror tabletop games. Send `auth` first. Socket.IO carries the same frames as the event `module.dreadtable`.",
            "license": { "name": "MIT" },
        },
        "defaultContentType": "application/json",
        "servers": {
            "own": { "host": "{host}", "protocol": "ws", "variables": { "host": { "default": "127.0.0.1:8666" } } },
        },
        "channels": { "table": { "address": "/ws", "messages": messages } },
        "operations": operations,
        "components": { "schemas": json_schema::components() },
    });
    document.to_string()
}
