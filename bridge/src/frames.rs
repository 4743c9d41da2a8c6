//! The one handler behind every transport: a frame in, its result out.

use std::{collections::HashSet, sync::LazyLock, time::Instant};

use dreadtable_proto::{
    Code, Refusal, Result,
    json::{self, Faults},
    refusal, refuse, text,
    v1::{AskRequest, AuthFrame, CancelFrame, ExecuteRequest, Query},
    verbs::{self, Verb},
};
use heck::ToShoutySnakeCase;
use prost_reflect::{DynamicMessage, FieldDescriptor, Kind, MessageDescriptor, Value as Proto};
use serde_json::{Map, Value, json};

use tracing::Instrument;

use crate::{
    Bridge, MAX_FRAME_BYTES, catalogue,
    follow::Follower,
    json::{write, write_choice},
    methods::{METHODS, authorized},
};

pub(crate) const AUTH: &str = "auth";
pub(crate) const CANCEL: &str = "cancel";
pub(crate) const SIMULATE: &str = "table.simulate";

pub(crate) struct Answer {
    pub text: String,
    pub code: Code,
    pub sequel: Sequel,
}

/// What a socket sends after a result.
pub(crate) enum Sequel {
    None,
    /// After `auth`.
    Stream(Box<Follower>),
    /// The commit with this cursor comes on the stream too, and this is its JSON.
    Commit(String, String),
}

/// A frame that the server sends unasked. `data` is JSON already.
pub(crate) fn push(kind: &str, data: &str) -> String {
    [r#"{"type":""#, kind, r#"","data":"#, data, "}"].concat()
}

/// As gRPC spells it.
fn name_of(code: Code) -> &'static str {
    static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
        (0..=Code::Unauthenticated as i32).map(|it| format!("{:?}", Code::from(it)).to_shouty_snake_case()).collect()
    });
    &NAMES[code as usize]
}

fn error_body(refusal: &Refusal) -> Value {
    json!({ "code": name_of(refusal.code), "reason": refusal.reason, "message": refusal.message, "metadata": refusal.metadata })
}

/// An error that belongs to no request, or to one whose `type` could not be read.
pub(crate) fn error(refusal: &Refusal) -> Answer {
    let text = json!({ "type": "error", "error": error_body(refusal) }).to_string();
    Answer { text, code: refusal.code, sequel: Sequel::None }
}

pub(crate) fn too_large() -> Refusal {
    refusal!(
        ResourceExhausted,
        "FRAME_TOO_LARGE",
        "A frame has at most {limit} KiB. Send a larger pack as a file to POST /api.",
        limit = MAX_FRAME_BYTES >> 10
    )
}

pub(crate) fn malformed(cause: impl ToString) -> Refusal {
    let cause = cause.to_string();
    refusal!(InvalidArgument, "MALFORMED_FRAME", "A frame is a JSON object with a type: {cause}.", cause = cause)
}

/// What a result is headed with.
#[derive(Clone)]
pub(crate) struct Head(String);

impl Head {
    fn new(kind: &str, id: &Value) -> Self {
        Self(format!(r#"{{"type":{},"requestId":{id}"#, Value::from(kind)))
    }

    fn succeed(&self, data: &str) -> Answer {
        Answer { text: [&self.0, r#","data":"#, data, "}"].concat(), code: Code::Ok, sequel: Sequel::None }
    }

    pub(crate) fn refuse(&self, refusal: &Refusal) -> Answer {
        Answer {
            text: format!(r#"{},"error":{}}}"#, self.0, error_body(refusal)),
            code: refusal.code,
            sequel: Sequel::None,
        }
    }
}

/// A frame that has a type.
pub(crate) struct Request {
    pub kind: String,
    pub head: Head,
    id: Value,
    rest: Map<String, Value>,
}

impl Request {
    pub(crate) fn read(text: &str) -> Result<Self, Answer> {
        let mut rest: Map<String, Value> = match serde_json::from_str(text.trim_start_matches('\u{feff}')) {
            Ok(frame) => frame,
            Err(_) if text.len() > MAX_FRAME_BYTES => return Err(error(&too_large())),
            Err(cause) => return Err(error(&malformed(cause))),
        };
        let id = rest.remove("requestId").or_else(|| rest.remove("request_id")).unwrap_or_default();
        let Some(Value::String(kind)) = rest.remove("type") else {
            return Err(Head::new("error", &id).refuse(&malformed("its type is missing, or is no string")));
        };
        let head = Head::new(&(text::excerpt(&kind) + "-result"), &id);
        if text.len() > MAX_FRAME_BYTES && !verb(&kind).is_some_and(takes_a_file) {
            return Err(head.refuse(&too_large()));
        }
        Ok(Self { kind, head, id, rest })
    }

    pub(crate) async fn answer(self, bridge: &Bridge, token: Option<&str>) -> Answer {
        match observed(&self.kind, handle(bridge, token, &self.kind, &self.id, self.rest)).await {
            Ok(Handled::Data(data)) => self.head.succeed(&data),
            Ok(Handled::Seated(data, follower)) => {
                Answer { sequel: Sequel::Stream(follower), ..self.head.succeed(&data) }
            }
            Ok(Handled::Committed(data, cursor)) => {
                let answer = self.head.succeed(&data);
                Answer { sequel: Sequel::Commit(cursor, data), ..answer }
            }
            Err(refusal) => self.head.refuse(&refusal),
        }
    }
}

pub(crate) async fn answer(bridge: &Bridge, token: Option<&str>, text: &str) -> Answer {
    match Request::read(text) {
        Ok(request) => request.answer(bridge, token).await,
        Err(refused) => refused,
    }
}

/// Only the type and the reason are told: the rest of a frame may be anyone's secret.
async fn observed<T>(kind: &str, work: impl Future<Output = Result<T>>) -> Result<T> {
    static KNOWN: LazyLock<HashSet<String>> =
        LazyLock::new(|| catalogue::frames().into_iter().map(|it| it.name).collect());
    // Labels are bounded, and what clients send is not.
    let kind: &'static str = KNOWN.get(kind).map_or("unknown", String::as_str);
    let (start, span) = (Instant::now(), tracing::debug_span!("frame", otel.name = kind));
    let result = work.instrument(span.clone()).await;
    let (code, reason) = result.as_ref().err().map_or((Code::Ok, ""), |refusal| (refusal.code, &refusal.reason));
    let code = name_of(code);
    tracing::debug!(parent: &span, frame = kind, code, reason, "answered");
    metrics::counter!("dreadtable_frames_total", "type" => kind, "code" => code).increment(1);
    metrics::histogram!("dreadtable_frame_seconds").record(start.elapsed());
    result
}

fn verb(kind: &str) -> Option<&'static Verb> {
    let all = verbs::all();
    all.iter().find(|verb| verb.name == kind).or_else(|| all.iter().find(|verb| text::same_key(&verb.name, kind)))
}

fn takes_a_file(verb: &Verb) -> bool {
    verb.data.fields().any(|field| field.kind() == Kind::Bytes)
}

/// Each begins with the result's `data`.
enum Handled {
    Data(String),
    Seated(String, Box<Follower>),
    /// With the new commit's cursor.
    Committed(String, String),
}

async fn handle(
    bridge: &Bridge,
    token: Option<&str>,
    kind: &str,
    id: &Value,
    mut rest: Map<String, Value>,
) -> Result<Handled> {
    let id = match id {
        Value::String(id) => id.clone(),
        Value::Number(id) => id.to_string(),
        Value::Null => String::new(),
        _ => return Err(malformed("its requestId is no string")),
    };
    let data = rest.remove("data").unwrap_or_default();
    if let Some(verb) = verb(kind) {
        let request = authorized(token, execute_request(verb, id, &data, rest.into())?)?;
        let commit = bridge.session.execute(request).await?.into_inner().commit.unwrap_or_default();
        let data = write(&commit)?;
        return Ok(if commit.replayed { Handled::Data(data) } else { Handled::Committed(data, commit.cursor) });
    }
    let method = METHODS.iter().find(|method| method.name == kind);
    let queries = verbs::queries();
    let query = queries.iter().find(|(name, _)| name == kind);
    if method.is_none() && query.is_none() && ![AUTH, CANCEL].contains(&kind) {
        let names = verbs::all().iter().map(|verb| verb.name.as_str()).chain(METHODS.iter().map(|method| method.name));
        let refusal =
            refusal!(InvalidArgument, "UNKNOWN_TYPE", "There is no type \"{kind}\"; GET /api lists them.", kind = kind);
        return Err(
            refusal.suggest(kind, names.chain(queries.iter().map(|(name, _)| name.as_str())).chain([AUTH, CANCEL]))
        );
    }
    if let Some(name) = rest.keys().next() {
        refuse!(InvalidArgument, "UNKNOWN_FIELD", "A {kind} frame has no field {field}.", kind = kind, field = name);
    }
    if let Some((_, field)) = query {
        return ask(bridge, token, field, &data).await.map(Handled::Data);
    }
    if kind == CANCEL {
        // Only a socket has something to stop, and its conversation has seen to that.
        return write(&json::read::<CancelFrame>(&data)?).map(Handled::Data);
    }
    let Some(method) = method else {
        let auth: AuthFrame = json::read(&data)?;
        let token = Some(auth.token.as_str()).filter(|token| !token.is_empty()).or(token);
        let follower = Follower::start(bridge.session.clone(), token, auth.cursor.clone()).await?;
        return Ok(Handled::Seated(write(&follower.welcome)?, follower.into()));
    };
    let mut request = Faults::first(|faults| json::message(&(method.takes)(), &data, "data", faults))?;
    if !id.is_empty() {
        // Only the methods that change something have the field.
        request.try_set_field_by_name("request_id", Proto::String(id)).ok();
    }
    (method.call)(&*bridge.session, token, request).await.map(Handled::Data)
}

async fn ask(bridge: &Bridge, token: Option<&str>, field: &FieldDescriptor, data: &Value) -> Result<String> {
    let mut query = DynamicMessage::new(verbs::descriptor::<Query>());
    if let Kind::Message(takes) = field.kind() {
        query.set_field(field, Proto::Message(Faults::first(|faults| json::message(&takes, data, "data", faults))?));
    }
    let request = authorized(token, AskRequest { query: Some(json::typed(&query)?) })?;
    write_choice(&bridge.session.ask(request).await?.into_inner().finding.unwrap_or_default())
}

/// The fields of ExecuteRequest that stand in a frame beside `data`.
pub(crate) fn is_option(field: &FieldDescriptor) -> bool {
    !matches!(field.name(), "request_id" | "command")
}

fn execute_request(verb: &Verb, request_id: String, data: &Value, options: Value) -> Result<ExecuteRequest> {
    static REQUEST: LazyLock<MessageDescriptor> = LazyLock::new(verbs::descriptor::<ExecuteRequest>);
    let mut request = DynamicMessage::new(REQUEST.clone());
    Faults::first(|faults| json::fill(&mut request, &options, "", is_option, faults))?;
    let data = Faults::first(|faults| json::message(&verb.data, data, "data", faults))?;
    Ok(ExecuteRequest { request_id, command: Some(verb.command(&data)?), ..json::typed(&request)? })
}
