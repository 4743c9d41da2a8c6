//! `POST /api`: one frame, one result.

use axum::{
    body::Body,
    extract::{Request, State},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use dreadtable_proto::{
    Code, Result,
    limits::{self, BodyLimit, Lease},
    text::MAX_FILE_BYTES,
    v1::Role,
    words::Phrase,
};

use crate::{
    bridge::Bridge,
    client::Client,
    foundry::RollFormat,
    frames::{self, Answer},
    language::Language,
    limits::{MAX_FRAME_BYTES, MAX_MESSAGE_BYTES},
    methods,
    request::{self, SMALL_FRAME_BYTES},
};

/// For a pack. Base64 makes four bytes of three.
const MAX_GM_BYTES: usize = MAX_FILE_BYTES / 3 * 4 + MAX_FRAME_BYTES;
/// For a character's file, which session takes from a player up to the size of any other command.
const MAX_PLAYER_BYTES: usize = limits::MAX_COMMAND_BYTES / 3 * 4;

/// The frame's type may stand in the path instead, as in `/api/roll.check`.
pub(crate) async fn post(State(bridge): State<Bridge>, request: Request) -> Response {
    let answer = answer(&bridge, request).await.unwrap_or_else(|refusal| frames::error(&refusal));
    respond(answer.code, answer.text)
}

async fn answer(bridge: &Bridge, request: Request) -> Result<Answer> {
    let (head, body) = request.into_parts();
    let roll_format = RollFormat::of(&head.uri)?;
    let token = bearer(&head.headers);

    let (max_bytes, mut lease) = body_allowance(bridge, token, &head.headers).await;
    let limit = BodyLimit { bytes: max_bytes, too_large: |_| frames::too_large(), patience: bridge.patience.send };
    let text = match read_text(body, limit, &mut lease).await {
        Ok(text) => text,
        Err(refusal) => return Err(Language::of_token(token).localize(&*bridge.session, refusal).await),
    };

    let client = Client::of(&head.extensions);
    let is_a_file = text.len() > MAX_MESSAGE_BYTES;
    let kind = head.uri.path().strip_prefix("/api/").map(str::to_owned);
    let work = request::answer(bridge, &client, token, (kind, text));
    let answer = if is_a_file { limits::off_runtime(Box::pin(work)).await } else { work.await };
    Ok(Answer { text: roll_format.apply(answer.text), ..answer })
}

pub(crate) fn bearer(headers: &HeaderMap) -> Option<&str> {
    let credential = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    credential.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map(|(_, token)| token.trim())
}

pub(crate) async fn read_text(body: Body, limit: BodyLimit, lease: &mut Lease) -> Result<String> {
    let bytes = limits::read_body(body.into_data_stream(), limit, lease).await?;
    String::from_utf8(bytes).map_err(|_| frames::malformed(Phrase("frame-is-no-utf-8")))
}

pub(crate) fn respond(code: Code, frame: String) -> Response {
    let headers = [(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")];
    (status(code), headers, frame).into_response()
}

/// How large the sender's body may be, and whose memory it takes.
async fn body_allowance(bridge: &Bridge, token: Option<&str>, headers: &HeaderMap) -> (usize, Lease) {
    let length = headers.get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse::<usize>().ok());
    let is_over = |bytes| length.is_none_or(|length| length > bytes);
    if let Some(token) = token.filter(|_| is_over(SMALL_FRAME_BYTES))
        && let Ok(seat) = methods::seat_of(&*bridge.session, token).await
    {
        let max_bytes = match seat.role() {
            Role::Gm => MAX_GM_BYTES,
            Role::Player => MAX_PLAYER_BYTES,
            _ => MAX_MESSAGE_BYTES,
        };
        return (max_bytes, Lease::for_seat(token));
    }
    match token.filter(|_| is_over(MAX_MESSAGE_BYTES)) {
        Some(key) if methods::is_admin(&*bridge.session, key).await => (MAX_GM_BYTES, Lease::for_stranger()),
        _ => (MAX_MESSAGE_BYTES, Lease::for_stranger()),
    }
}

pub(crate) fn status(code: Code) -> StatusCode {
    match code {
        Code::Ok => StatusCode::OK,
        Code::InvalidArgument | Code::FailedPrecondition | Code::OutOfRange => StatusCode::BAD_REQUEST,
        Code::Unauthenticated => StatusCode::UNAUTHORIZED,
        Code::PermissionDenied => StatusCode::FORBIDDEN,
        Code::NotFound => StatusCode::NOT_FOUND,
        Code::AlreadyExists | Code::Aborted => StatusCode::CONFLICT,
        Code::ResourceExhausted => StatusCode::TOO_MANY_REQUESTS,
        Code::DeadlineExceeded => StatusCode::REQUEST_TIMEOUT,
        Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::INTERNAL_SERVER_ERROR,
    }
}
