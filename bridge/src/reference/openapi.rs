//! `/api/openapi.json`: the frames over HTTP, with one operation for each.

use dreadtable_proto::{v1::FrameSettings, verbs::descriptor};
use heck::ToLowerCamelCase;
use serde_json::{Map, Value, json};

use super::{
    descriptors::{self, Frame},
    json_schema::{self, reference},
};
use crate::{
    frames::{AUTH, CANCEL},
    methods::Access,
    route::Route,
    tableless,
};

fn content(schema: Value) -> Value {
    json!({ "application/json": { "schema": schema } })
}

fn refused() -> Value {
    json!({ "description": "It was refused, and changed nothing.", "content": content(reference("ErrorFrame")) })
}

fn operation(frame: &Frame) -> Value {
    let needs_no_table = tableless::TYPES.contains(&frame.name.as_str());
    let needs_no_seat = needs_no_table || Route::find(&frame.name).is_ok_and(|route| route.access() == Access::Anyone);
    let settings = descriptor::<FrameSettings>();
    let request = json_schema::request(frame, settings.fields().filter(|_| needs_no_table));
    json!({
        "operationId": frame.name.to_lower_camel_case(),
        "tags": frame.name.split('.').take(1).collect::<Vec<_>>(),
        "description": frame.about,
        "security": if needs_no_seat { json!([{ "token": [] }, {}]) } else { json!([{ "token": [] }]) },
        "requestBody": { "required": true, "content": content(request) },
        "responses": {
            "200": { "description": "Its result.", "content": content(json_schema::result(frame)) },
            "default": refused(),
        },
    })
}

fn picture() -> Value {
    json!({
        "operationId": "pictureGet",
        "tags": ["story"],
        "description": "Reads a picture that the seat may see.",
        "security": [{ "token": [] }],
        "parameters": [{ "name": "id", "in": "path", "required": true, "schema": { "type": "string" } }],
        "responses": {
            "200": { "description": "Its file.", "content": { "image/png": {}, "image/jpeg": {}, "image/webp": {} } },
            "default": refused(),
        },
    })
}

fn webhook() -> Value {
    let header = |name| json!({ "name": name, "in": "header", "required": true, "schema": { "type": "string" } });
    json!({
        "operationId": "tableCommit",
        "description": "The public events of one commit, signed as Standard Webhooks describes.",
        "parameters": (["webhook-id", "webhook-timestamp", "webhook-signature"].map(header)),
        "requestBody": { "required": true, "content": content(reference("WebhookMessage")) },
        "responses": {
            "200": { "description": "Any status from 200 to 299 takes the message." },
            "410": { "description": "Ends the webhook, as 404 does." },
        },
    })
}

pub(super) fn document() -> String {
    let frames = descriptors::frames().into_iter().filter(|frame| ![AUTH, CANCEL].contains(&frame.name.as_str()));
    let mut paths: Map<_, _> =
        frames.map(|frame| (format!("/api/{}", frame.name), json!({ "post": operation(&frame) }))).collect();
    paths.insert("/api/pictures/{id}".to_owned(), json!({ "get": picture() }));

    let token =
        json!({ "type": "http", "scheme": "bearer", "description": "The token of a seat or of a program, or a key." });
    let document = json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Dreadtable",
            "version": env!("CARGO_PKG_VERSION"),
            "description": "A referee for horror tabletop games. `POST /api` takes each of these too, with its name as `type`.",
            "license": { "name": "MIT", "identifier": "MIT" },
        },
        // Relative to this document, so that it holds under any address and sub-path.
        "servers": [{ "url": ".." }],
        "paths": paths,
        "webhooks": { "table.commit": { "post": webhook() } },
        "components": { "securitySchemes": { "token": token }, "schemas": json_schema::components() },
    });
    document.to_string()
}
