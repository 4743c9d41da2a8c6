//! The one handler behind every transport: a frame in, its result out.

use dreadtable_proto::{
    Code, Refusal, Result, refusal, refuse, text,
    v1::{AuthFrame, Command, ExecuteRequest},
    verbs::{self, Verb},
};
use heck::ToShoutySnakeCase;
use prost_reflect::{DynamicMessage, FieldDescriptor, Value as Proto};
use serde_json::{Map, Value, json};

use crate::{
    Bridge, MAX_FRAME_BYTES,
    follow::Follower,
    json,
    methods::{METHODS, authorized},
};

pub(crate) const AUTH: &str = "auth";

pub(crate) struct Answer {
    pub text: String,
    pub code: Code,
    /// After `auth`: the seat's stream.
    pub follower: Option<Follower>,
}

/// A frame that the server sends unasked. `data` is JSON already.
pub(crate) fn push(kind: &str, data: &str) -> String {
    format!(r#"{{"type":"{kind}","data":{data}}}"#)
}

fn error_body(refusal: &Refusal) -> Value {
    let code = format!("{:?}", refusal.code).to_shouty_snake_case();
    json!({ "code": code, "reason": refusal.reason, "message": refusal.message, "metadata": refusal.metadata })
}

/// An error that belongs to no request, or to one whose `type` could not be read.
pub(crate) fn error(refusal: &Refusal) -> Answer {
    let text = json!({ "type": "error", "error": error_body(refusal) }).to_string();
    Answer { text, code: refusal.code, follower: None }
}

pub(crate) fn too_large() -> Refusal {
    refusal!(ResourceExhausted, "FRAME_TOO_LARGE", "A frame has at most {limit} KiB.", limit = MAX_FRAME_BYTES >> 10)
}

pub(crate) fn malformed(cause: impl ToString) -> Refusal {
    let cause = cause.to_string();
    refusal!(InvalidArgument, "MALFORMED_FRAME", "A frame is a JSON object with a type: {cause}.", cause = cause)
}

pub(crate) async fn answer(bridge: &Bridge, token: Option<&str>, text: &str) -> Answer {
    if text.len() > MAX_FRAME_BYTES {
        return error(&too_large());
    }
    let mut frame: Map<String, Value> = match serde_json::from_str(text.trim_start_matches('\u{feff}')) {
        Ok(frame) => frame,
        Err(cause) => return error(&malformed(cause)),
    };
    let id = frame.remove("requestId").or_else(|| frame.remove("request_id")).unwrap_or_default();
    let (kind, result) = match frame.remove("type") {
        Some(Value::String(kind)) => {
            (format!("{}-result", text::excerpt(&kind)), handle(bridge, token, &kind, &id, frame).await)
        }
        _ => ("error".to_owned(), Err(malformed("its type is missing, or is no string"))),
    };
    let head = format!(r#""type":{},"requestId":{id}"#, Value::String(kind));
    match result {
        Ok((data, follower)) => Answer { text: format!(r#"{{{head},"data":{data}}}"#), code: Code::Ok, follower },
        Err(refusal) => Answer {
            text: format!(r#"{{{head},"error":{}}}"#, error_body(&refusal)),
            code: refusal.code,
            follower: None,
        },
    }
}

async fn handle(
    bridge: &Bridge,
    token: Option<&str>,
    kind: &str,
    id: &Value,
    mut rest: Map<String, Value>,
) -> Result<(String, Option<Follower>)> {
    let id = match id {
        Value::String(id) => id.clone(),
        Value::Number(id) => id.to_string(),
        Value::Null => String::new(),
        _ => return Err(malformed("its requestId is no string")),
    };
    let data = rest.remove("data").unwrap_or_default();
    if let Some(verb) = verbs::all().iter().find(|verb| text::same_key(&verb.name, kind)) {
        let request = authorized(token, execute_request(verb, id, &data, &rest)?)?;
        let commit = bridge.session.execute(request).await?.into_inner().commit.unwrap_or_default();
        return Ok((json::write(&commit)?, None));
    }
    let method = METHODS.iter().find(|method| method.name == kind);
    if method.is_none() && kind != AUTH {
        let names = verbs::all().iter().map(|verb| verb.name.as_str()).chain(METHODS.iter().map(|method| method.name));
        let refusal =
            refusal!(InvalidArgument, "UNKNOWN_TYPE", "There is no type \"{kind}\"; GET /api lists them.", kind = kind);
        return Err(refusal.suggest(kind, names.chain([AUTH])));
    }
    if let Some(name) = rest.keys().next() {
        refuse!(InvalidArgument, "UNKNOWN_FIELD", "A {kind} frame has no field {field}.", kind = kind, field = name);
    }
    let Some(method) = method else {
        let auth: AuthFrame = json::read(&data)?;
        let token = Some(auth.token.as_str()).filter(|token| !token.is_empty()).or(token);
        let (welcome, follower) = Follower::start(bridge.session.clone(), token, auth.cursor.clone()).await?;
        return Ok((json::write(&welcome)?, Some(follower)));
    };
    let mut request = json::message(&(method.takes)(), &data, "data")?;
    if !id.is_empty() {
        // Only the methods that change something have the field.
        request.try_set_field_by_name("request_id", Proto::String(id)).ok();
    }
    Ok(((method.call)(&*bridge.session, token, request).await?, None))
}

/// The fields of ExecuteRequest that stand in a frame beside `data`.
pub(crate) fn is_option(field: &FieldDescriptor) -> bool {
    !matches!(field.name(), "request_id" | "command")
}

fn execute_request(
    verb: &Verb,
    request_id: String,
    data: &Value,
    options: &Map<String, Value>,
) -> Result<ExecuteRequest> {
    let mut request = DynamicMessage::new(verbs::descriptor::<ExecuteRequest>());
    for (name, value) in options {
        json::set_field(&mut request, name, value, name, is_option)?;
    }
    let mut family = DynamicMessage::new(verb.field.parent_message().clone());
    family.set_field(&verb.field, Proto::Message(json::message(&verb.data, data, "data")?));
    let mut command = DynamicMessage::new(verbs::descriptor::<Command>());
    command.set_field(&verb.family, Proto::Message(family));
    Ok(ExecuteRequest { request_id, command: Some(json::typed(&command)?), ..json::typed(&request)? })
}
