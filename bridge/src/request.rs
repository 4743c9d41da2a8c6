//! The one handler behind every transport: a frame in, its result out. A frame's type is read first, then its token is
//! checked, and only then is the rest of it decoded.

use std::{collections::HashSet, sync::LazyLock, time::Instant};

use dreadtable_proto::{
    Code, Refusal, Result, json,
    limits::{self, Lease, MAX_DECODED_BYTES, MAX_JSON_VALUES},
    no_token, refusal, refuse, text,
    v1::{AuthFrame, CancelFrame},
    verbs::{self, Verb},
    words::Phrase,
};
use prost_reflect::{FieldDescriptor, Value as Proto};
use serde::Deserialize;
use serde_json::{Value, value::RawValue};
use tracing::Instrument;

use crate::{
    bridge::Bridge,
    client::Client,
    decode::{Frame, ask_request, execute_request, read_data},
    descriptors,
    frames::{self, AUTH, Answer, CANCEL, Head, malformed},
    json::{write, write_choice},
    language::Language,
    limits::MAX_FRAME_BYTES,
    methods::{self, Access, METHODS, Method, authorized, with_metadata},
    subscription::{OwnCommit, Subscription},
};

/// A frame up to this size is cheaper to decode than its token is to check.
pub(crate) const SMALL_FRAME_BYTES: usize = 4 << 10;
const SMALL_FRAME_VALUES: usize = 64;
/// A frame past this size is decoded off the runtime's threads.
const LARGE_FRAME_BYTES: usize = 64 << 10;
const LARGE_FRAME_VALUES: usize = 1000;
/// The most that one JSON value can come to, which is an item.
const BYTES_PER_VALUE: usize = 1024;

/// What a frame's `type` names.
#[derive(Clone, Copy)]
enum Route {
    Verb(&'static Verb),
    Query(&'static FieldDescriptor),
    Method(&'static Method),
    Auth,
    Cancel,
}

static QUERIES: LazyLock<Vec<(String, FieldDescriptor)>> = LazyLock::new(verbs::queries);

impl Route {
    fn find(kind: &str) -> Result<Self> {
        let verb = |is_it: &dyn Fn(&str) -> bool| verbs::all().iter().find(|verb| is_it(&verb.name)).map(Self::Verb);
        let found = verb(&|name| name == kind)
            .or_else(|| QUERIES.iter().find(|(name, _)| name == kind).map(|(_, field)| Self::Query(field)))
            .or_else(|| METHODS.iter().find(|method| method.name == kind).map(Self::Method))
            .or_else(|| (kind == AUTH).then_some(Self::Auth))
            .or_else(|| (kind == CANCEL).then_some(Self::Cancel))
            .or_else(|| verb(&|name| text::same_key(name, kind)));
        found.ok_or_else(|| refusal!(InvalidArgument, "UNKNOWN_TYPE", kind = kind).suggest(kind, TYPES.iter()))
    }

    fn access(self) -> Access {
        match self {
            Self::Verb(_) | Self::Query(_) => Access::Seat,
            Self::Method(method) => method.access,
            Self::Auth | Self::Cancel => Access::Anyone,
        }
    }

    fn takes_a_file(self) -> bool {
        match self {
            Self::Verb(verb) => verb.takes_a_file(),
            Self::Method(method) => method.takes_a_file(),
            _ => false,
        }
    }
}

static TYPES: LazyLock<Vec<String>> = LazyLock::new(|| descriptors::frames().into_iter().map(|it| it.name).collect());

/// The part of a frame that is read before its token is checked.
#[derive(Deserialize)]
struct Envelope<'a> {
    #[serde(rename = "type", borrow)]
    kind: Option<&'a RawValue>,
    #[serde(rename = "requestId", alias = "request_id", borrow)]
    id: Option<&'a RawValue>,
}

/// A frame that has a type.
pub(crate) struct Request {
    pub kind: String,
    pub head: Head,
    route: Result<Route>,
    text: String,
}

/// A frame that is refused before it is a request.
pub(crate) struct Unread {
    /// `None` if not even its request id could be read.
    head: Option<Head>,
    refusal: Refusal,
}

impl From<Refusal> for Unread {
    fn from(refusal: Refusal) -> Self {
        Self { head: None, refusal }
    }
}

impl Unread {
    pub(crate) async fn answer(self, bridge: &Bridge, language: Language<'_>) -> Answer {
        let refusal = language.localize(&*bridge.session, self.refusal).await;
        self.head.map_or_else(|| frames::error(&refusal), |head| head.refuse(&refusal))
    }
}

/// What an answered frame means for its socket's stream.
pub(crate) enum StreamChange {
    /// After `auth`.
    Subscribed(Box<Subscription>),
    /// The result's commit will come on the stream too.
    Committed(OwnCommit),
}

/// What a handler gives. Each begins with the result's `data`.
enum Handled {
    Data(String),
    Seated(String, Box<Subscription>),
    /// With the new commit's cursor.
    Committed(String, String),
}

impl Request {
    pub(crate) fn read(mut text: String) -> Result<Self, Unread> {
        text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
        let is_too_large = text.len() > MAX_FRAME_BYTES;
        let envelope: Envelope = match serde_json::from_str(&text) {
            Ok(envelope) if text.trim_start().starts_with('{') => envelope,
            _ if is_too_large => return Err(frames::too_large().into()),
            Ok(_) => return Err(malformed(Phrase("frame-is-a-list")).into()),
            Err(cause) => return Err(malformed(early_fault(&text).unwrap_or(cause)).into()),
        };

        let id = envelope.id.map(RawValue::get).filter(|id| id.len() <= MAX_FRAME_BYTES).unwrap_or("null");
        let Some(Ok(kind)) = envelope.kind.map(|kind| serde_json::from_str::<String>(kind.get())) else {
            return Err(Unread { head: Some(Head::new("error", id)), refusal: malformed(Phrase("frame-has-no-type")) });
        };
        let head = Head::new(&(text::excerpt(&kind) + "-result"), id);
        let route = Route::find(&kind);
        if is_too_large && !route.as_ref().is_ok_and(|route| route.takes_a_file()) {
            return Err(Unread { head: Some(head), refusal: frames::too_large() });
        }
        Ok(Self { kind, head, route, text })
    }

    pub(crate) async fn answer(
        self,
        bridge: &Bridge,
        client: &Client,
        token: Option<&str>,
        language: Language<'_>,
    ) -> (Answer, Option<StreamChange>) {
        let Self { kind, head, route, text } = self;
        let is_seatless = token.is_none() || route.as_ref().is_ok_and(|route| route.access() == Access::Anyone);
        let work = async {
            if is_seatless {
                client.count_seatless_request()?;
            }
            match admit_and_handle(bridge, token, (&kind, route?), text).await {
                // Counted afterwards, so that nobody can lock a seat out from the same address.
                Err(refusal) if refusal.code == Code::Unauthenticated && !is_seatless => {
                    client.count_seatless_request().and(Err(refusal))
                }
                handled => handled,
            }
        };

        match observed(&kind, work).await {
            Ok(Handled::Data(data)) => (head.succeed(&data), None),
            Ok(Handled::Seated(data, subscription)) => {
                (head.succeed(&data), Some(StreamChange::Subscribed(subscription)))
            }
            Ok(Handled::Committed(json, cursor)) => {
                (head.succeed(&json), Some(StreamChange::Committed(OwnCommit { cursor, json })))
            }
            Err(refusal) => (head.refuse(&language.localize(&*bridge.session, refusal).await), None),
        }
    }
}

/// Reading the envelope skips the rest at any depth, so it misses a frame that is nested too deep from its start.
fn early_fault(text: &str) -> Option<serde_json::Error> {
    let start = &text[..text.floor_char_boundary(SMALL_FRAME_BYTES)];
    serde_json::from_str::<Value>(start).err().filter(|fault| !fault.is_eof())
}

pub(crate) async fn answer(bridge: &Bridge, client: &Client, token: Option<&str>, text: String) -> Answer {
    let language = Language::of_token(token);
    match Request::read(text) {
        Ok(request) => request.answer(bridge, client, token, language).await.0,
        Err(unread) => unread.answer(bridge, language).await,
    }
}

/// Traces, logs and counts a frame. Only its type and reason are recorded, since the rest may be anyone's secret.
async fn observed<T>(kind: &str, work: impl Future<Output = Result<T>>) -> Result<T> {
    static KNOWN: LazyLock<HashSet<&str>> = LazyLock::new(|| TYPES.iter().map(String::as_str).collect());
    // Unknown types share one label, or clients could make any number of metrics.
    let kind: &'static str = KNOWN.get(kind).unwrap_or(&"unknown");
    let start = Instant::now();
    let span = tracing::debug_span!("frame", otel.name = kind);
    let result = work.instrument(span.clone()).await;

    let (code, reason) = result.as_ref().err().map_or((Code::Ok, ""), |refusal| (refusal.code, &refusal.reason));
    let code = frames::name_of(code);
    tracing::debug!(parent: &span, frame = kind, code, reason, "answered");
    metrics::counter!("dreadtable_frames_total", "type" => kind, "code" => code).increment(1);
    metrics::histogram!("dreadtable_frame_seconds").record(start.elapsed());
    result
}

/// Checks the token and the size, and finds the frame the memory and the thread that it needs.
async fn admit_and_handle(
    bridge: &Bridge,
    token: Option<&str>,
    (kind, route): (&str, Route),
    text: String,
) -> Result<Handled> {
    let seat_token = (route.access() == Access::Seat).then(|| token.ok_or_else(no_token)).transpose()?;
    let values = limits::json_values(&text);
    if text.len() <= SMALL_FRAME_BYTES && values <= SMALL_FRAME_VALUES {
        return handle(bridge, token, (kind, route), text).await;
    }

    let mut lease = match seat_token {
        Some(token) => methods::seat_of(&*bridge.session, token).await.map(|_| Lease::for_seat(token))?,
        None => Lease::for_stranger(),
    };
    if values > MAX_JSON_VALUES {
        return Err(limits::too_many_values(Phrase("the-frame")));
    }
    lease.grow(MAX_DECODED_BYTES.min(values * BYTES_PER_VALUE))?;

    let is_large = text.len() > LARGE_FRAME_BYTES || values > LARGE_FRAME_VALUES;
    let work = Box::pin(handle(bridge, token, (kind, route), text));
    if is_large { limits::off_runtime(work).await } else { work.await }
}

async fn handle(bridge: &Bridge, token: Option<&str>, (kind, route): (&str, Route), text: String) -> Result<Handled> {
    let frame = Frame::parse(text)?;
    if let Some(name) = frame.options.keys().next().filter(|_| !matches!(route, Route::Verb(_))) {
        refuse!(InvalidArgument, "UNKNOWN_FIELD.of-frame", kind = kind, field = name);
    }

    frame.deadline.check()?;
    let deadline = frame.deadline;
    let metadata = || {
        let (mut metadata, ..) = authorized(token, ())?.into_parts();
        deadline.pass_on(&mut metadata);
        Ok::<_, Refusal>(metadata)
    };

    match route {
        Route::Verb(verb) => {
            let request = execute_request(verb, frame)?;
            let request = with_metadata(metadata()?, request);
            let commit = bridge.session.execute(request).await?.into_inner().commit.unwrap_or_default();
            let data = write(&commit)?;
            Ok(if commit.replayed { Handled::Data(data) } else { Handled::Committed(data, commit.cursor) })
        }
        Route::Query(field) => {
            let request = authorized(token, ask_request(field, frame)?)?;
            let finding = bridge.session.ask(request).await?.into_inner().finding;
            write_choice(&finding.unwrap_or_default()).map(Handled::Data)
        }
        Route::Method(method) => {
            let mut request = read_data(&(method.takes)(), frame.data)?;
            if !frame.id.is_empty() {
                // Only the methods that change something have the field.
                request.try_set_field_by_name("request_id", Proto::String(frame.id)).ok();
            }
            (method.call)(&*bridge.session, metadata()?, request).await.map(Handled::Data)
        }
        Route::Auth => {
            let auth: AuthFrame = json::read(&frame.data)?;
            let token = Some(auth.token.as_str()).filter(|token| !token.is_empty()).or(token);
            let subscription = Subscription::start(bridge.session.clone(), token, auth.cursor.clone()).await?;
            Ok(Handled::Seated(write(&subscription.welcome)?, subscription.into()))
        }
        // Only a socket has something to stop, and its loop has already done so.
        Route::Cancel => write(&json::read::<CancelFrame>(&frame.data)?).map(Handled::Data),
    }
}
