//! `POST /api`: one frame, one result.

use axum::{
    body::{self, Body},
    extract::State,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use dreadtable_proto::{
    Code,
    text::MAX_FILE_BYTES,
    v1::{GetTableRequest, Role},
};

use crate::{Bridge, MAX_FRAME_BYTES, foundry::Dialect, frames, methods::authorized};

pub(crate) async fn post(State(bridge): State<Bridge>, uri: Uri, headers: HeaderMap, body: Body) -> Response {
    let dialect = match Dialect::of(&uri) {
        Ok(dialect) => dialect,
        Err(refusal) => return respond(refusal.code, frames::error(&refusal).text),
    };
    let credential = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    let token = credential.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map(|(_, token)| token.trim());
    let limit = limit(&bridge, token, &headers).await;
    // A file gets the time of a frame for each MiB of it.
    let Ok(body) = tokio::time::timeout(bridge.patience.send * (limit >> 20) as u32, body::to_bytes(body, limit)).await
    else {
        return StatusCode::REQUEST_TIMEOUT.into_response();
    };
    let answer = match body {
        Ok(bytes) => match std::str::from_utf8(&bytes) {
            Ok(text) => frames::answer(&bridge, token, text).await,
            Err(_) => frames::error(&frames::malformed("it is not UTF-8")),
        },
        Err(_) => frames::error(&frames::too_large()),
    };
    respond(answer.code, dialect.speak(answer.text))
}

pub(crate) fn respond(code: Code, frame: String) -> Response {
    let headers = [(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")];
    (status(code), headers, frame).into_response()
}

/// Only a GM gets to fill the server's memory with a file.
async fn limit(bridge: &Bridge, token: Option<&str>, headers: &HeaderMap) -> usize {
    let length = headers.get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse::<usize>().ok());
    if length.is_none_or(|length| length > MAX_FRAME_BYTES * 4)
        && let Ok(request) = authorized(token, GetTableRequest {})
        && let Ok(table) = bridge.session.get_table(request).await
        && table.into_inner().seat.is_some_and(|seat| seat.role() == Role::Gm)
    {
        // Base64 makes four bytes of three.
        return MAX_FILE_BYTES / 3 * 4 + MAX_FRAME_BYTES;
    }
    MAX_FRAME_BYTES * 4
}

fn status(code: Code) -> StatusCode {
    match code {
        Code::Ok => StatusCode::OK,
        Code::InvalidArgument | Code::FailedPrecondition | Code::OutOfRange => StatusCode::BAD_REQUEST,
        Code::Unauthenticated => StatusCode::UNAUTHORIZED,
        Code::PermissionDenied => StatusCode::FORBIDDEN,
        Code::NotFound => StatusCode::NOT_FOUND,
        Code::AlreadyExists | Code::Aborted => StatusCode::CONFLICT,
        Code::ResourceExhausted => StatusCode::TOO_MANY_REQUESTS,
        Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::INTERNAL_SERVER_ERROR,
    }
}
