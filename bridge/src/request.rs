//! The one handler behind every transport: a frame in, its result out. A frame's type is read first, then its token is
//! checked, and only then is the rest of it decoded.

use std::{
    collections::HashSet,
    sync::{Arc, LazyLock},
    time::Instant,
};

use dreadtable_proto::{
    Code, Refusal, Result, json,
    limits::{self, Lease, MAX_DECODED_BYTES, MAX_JSON_VALUES},
    no_token, refuse,
    shared_commits::SeenCommit,
    text,
    v1::{AuthFrame, CancelFrame},
    words::Phrase,
};
use serde::Deserialize;
use serde_json::{Value, value::RawValue};
use tracing::Instrument;

use crate::{
    bridge::Bridge,
    client::Client,
    commits,
    decode::{Frame, ask_request, execute_request, method_request},
    frames::{self, Answer, Head, malformed},
    json::{write, write_choice},
    language::Language,
    limits::MAX_FRAME_BYTES,
    methods::{self, Access, with_metadata},
    route::{Route, TYPES},
    subscription::Subscription,
    tableless,
};

/// A frame up to this size is cheaper to decode than its token is to check.
pub(crate) const SMALL_FRAME_BYTES: usize = 4 << 10;
const SMALL_FRAME_VALUES: usize = 64;
/// A frame past this size is decoded off the runtime's threads.
const LARGE_FRAME_BYTES: usize = 64 << 10;
const LARGE_FRAME_VALUES: usize = 1000;
/// The most that one JSON value can come to, which is an item.
const BYTES_PER_VALUE: usize = 1024;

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

/// What a handler gives. Each begins with what becomes the result's `data`.
enum Handled {
    Data(String),
    Seated(String, Box<Subscription>),
    Committed(Arc<SeenCommit>),
}

impl Request {
    pub(crate) fn read(text: String) -> Result<Self, Unread> {
        Self::read_as(None, text)
    }

    /// A type that is given here need not be in the frame.
    fn read_as(kind: Option<String>, mut text: String) -> Result<Self, Unread> {
        text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
        let is_too_large = text.len() > MAX_FRAME_BYTES;
        let envelope: Envelope = match serde_json::from_str(&text) {
            Ok(envelope) if text.trim_start().starts_with('{') => envelope,
            _ if is_too_large => return Err(frames::too_large().into()),
            Ok(_) => return Err(malformed(Phrase("frame-is-a-list")).into()),
            Err(cause) => return Err(malformed(early_fault(&text).unwrap_or(cause)).into()),
        };

        let id = envelope.id.map(RawValue::get).filter(|id| id.len() <= MAX_FRAME_BYTES).unwrap_or("null");
        let Some(kind) = kind.or_else(|| serde_json::from_str(envelope.kind?.get()).ok()) else {
            return Err(Unread { head: Some(Head::new("error", id)), refusal: malformed(Phrase("frame-has-no-type")) });
        };
        let head = Head::new(&(text::excerpt(&kind) + "-result"), id);
        let route = Route::find(&kind);
        if is_too_large && !route.as_ref().is_ok_and(|route| route.takes_a_file()) {
            return Err(Unread { head: Some(head), refusal: frames::too_large() });
        }
        Ok(Self { kind, head, route, text })
    }

    /// After `auth` it also gives the stream.
    pub(crate) async fn answer(
        self,
        bridge: &Bridge,
        client: &Client,
        token: Option<&str>,
        language: Language<'_>,
    ) -> (Answer, Option<Box<Subscription>>) {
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
            Ok(Handled::Seated(data, subscription)) => (head.succeed(&data), Some(subscription)),
            Ok(Handled::Committed(seen)) => {
                (commits::json_of(&seen).map_or_else(|it| head.refuse(&it), |data| head.succeed(data)), None)
            }
            Err(refusal) => (head.refuse(&language.localize(&*bridge.session, refusal).await), None),
        }
    }

    async fn answer_with_no_table(self, bridge: &Bridge, client: &Client, key: Option<&str>) -> Answer {
        let Self { kind, head, route, text } = self;
        let work = async {
            if key.is_none() {
                client.count_seatless_request()?;
            }
            let rules = bridge.tableless.admit(key)?;
            if limits::json_values(&text) > LARGE_FRAME_VALUES {
                return Err(limits::too_many_values(Phrase("the-frame")));
            }
            match (route?, Frame::parse(text)?) {
                (Route::Verb(verb), frame) => tableless::roll(rules, verb, frame).await,
                (Route::Query(field), frame) => tableless::odds(rules, field, frame).await,
                _ => Err(no_token()),
            }
        };
        observed(&kind, work).await.map_or_else(|refusal| head.refuse(&refusal), |data| head.succeed(&data))
    }
}

/// Reading the envelope skips the rest at any depth, so it misses a frame that is nested too deep from its start.
fn early_fault(text: &str) -> Option<serde_json::Error> {
    let start = &text[..text.floor_char_boundary(SMALL_FRAME_BYTES)];
    serde_json::from_str::<Value>(start).err().filter(|fault| !fault.is_eof())
}

/// Answers a frame that has come by itself, and not on a socket. Only such a one can be a roll with no table.
pub(crate) async fn answer(
    bridge: &Bridge,
    client: &Client,
    token: Option<&str>,
    (kind, text): (Option<String>, String),
) -> Answer {
    let language = Language::of_token(token);
    match Request::read_as(kind, text) {
        Ok(request) if bridge.tableless.takes(&request.kind, token) => {
            request.answer_with_no_table(bridge, client, token).await
        }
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
    if !matches!(route, Route::Verb(_)) {
        frame.require_no_options(kind)?;
    }
    frame.deadline.check()?;
    let metadata = frame.metadata(token)?;

    match route {
        Route::Verb(verb) => {
            let request = with_metadata(metadata, execute_request(verb, frame)?);
            Ok(Handled::Committed(bridge.commits.execute_shared(request).await?))
        }
        Route::Query(field) => {
            let request = with_metadata(metadata, ask_request(field, frame)?);
            let finding = bridge.session.ask(request).await?.into_inner().finding;
            write_choice(&finding.unwrap_or_default()).map(Handled::Data)
        }
        Route::Method(method) if method.name == "table.create" && bridge.site.is_for_guests => {
            refuse!(PermissionDenied, "GUESTS_MAKE_NO_TABLES")
        }
        Route::Method(method) => {
            let request = method_request(&(method.takes)(), frame)?;
            (method.call)(&*bridge.session, metadata, request).await.map(Handled::Data)
        }
        Route::Auth if !frame.acts_for.is_empty() => {
            refuse!(InvalidArgument, "UNKNOWN_FIELD.of-frame", kind = kind, field = "as")
        }
        Route::Auth => {
            let auth: AuthFrame = json::read(&frame.data)?;
            let token = Some(auth.token.as_str()).filter(|token| !token.is_empty()).or(token);
            let subscription = Subscription::start(bridge.commits.clone(), token, auth.cursor.clone()).await?;
            Ok(Handled::Seated(write(&subscription.welcome)?, subscription.into()))
        }
        // Only a socket has something to stop, and its loop has already done so.
        Route::Cancel => write(&json::read::<CancelFrame>(&frame.data)?).map(Handled::Data),
    }
}
