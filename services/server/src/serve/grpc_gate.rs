//! What a gRPC call passes before its message is decoded: who is calling, then how much they send, and how fast.

use std::{sync::Arc, time::Duration};

use axum::{
    body::Body,
    extract::{Request, State},
    http::{header, request::Parts},
    middleware::Next,
    response::Response,
};
use dreadtable_bridge::{Client, Site};
use dreadtable_proto::{
    Code, MAX_MESSAGE_BYTES, Result,
    limits::{self, BodyLimit, Lease},
    refuse,
    text::MAX_FILE_BYTES,
    v1::{Role, rules_service_server, session_service_server},
    verbs,
};
use dreadtable_session::Tables;
use futures_util::TryStreamExt;
use prost_reflect::MethodDescriptor;
use subtle::ConstantTimeEq;
use tonic::{Status, metadata::MetadataMap};

/// For health, reflection and the session methods that take no seat.
pub(super) const MAX_OTHER_BYTES: usize = 64 << 10;
const MAX_PLAYER_BYTES: usize = limits::MAX_COMMAND_BYTES;
/// A file of the largest size, with room to refuse a larger one by name.
const MAX_GM_BYTES: usize = MAX_FILE_BYTES + MAX_PLAYER_BYTES;
/// A message that takes more memory is decoded off the runtime's threads.
const LARGE_BYTES: usize = 256 << 10;
/// Before each message: a flag and a length.
const PREFIX_BYTES: usize = 5;
const RESTORE: &str = "RestoreTable";
const SEATLESS_METHODS: [&str; 12] = [
    "CreateTable",
    "ListTables",
    "DeleteTable",
    "RecoverTable",
    "CheckTable",
    "BackUpTable",
    RESTORE,
    "CreateTenant",
    "ListTenants",
    "UpdateTenant",
    "RevokeTenant",
    "RequestSeat",
];

pub(super) struct Gate {
    pub tables: Option<Tables>,
    pub rules_key: Option<String>,
    /// For a loopback server with no admin key. A page can post to a gRPC path as it can to any other.
    pub keyless_site: Option<Site>,
    pub patience: Duration,
}

pub(super) async fn admit(State(gate): State<Arc<Gate>>, request: Request, next: Next) -> Response {
    gate.pass(request, next).await.unwrap_or_else(|refusal| Status::from(refusal).into_http())
}

/// `None` for a service that is not ours.
fn method_at(path: &str) -> Option<MethodDescriptor> {
    let (service, method) = path.strip_prefix('/')?.split_once('/')?;
    verbs::pool().get_service_by_name(service)?.methods().find(|it| it.name() == method)
}

fn bearer(head: &Parts) -> &str {
    let credential = head.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    credential.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map_or("", |(_, token)| token.trim())
}

impl Gate {
    async fn pass(&self, request: Request, next: Next) -> Result<Response> {
        let (head, body) = request.into_parts();
        if let Some(site) = &self.keyless_site {
            site.check_host(&head.headers)?;
            site.check_origin(&head.headers)?;
        }

        let Some(method) = method_at(head.uri.path()) else {
            // Reflection streams its requests, so its body cannot be read beforehand.
            let chunks = limits::bounded_body(body.into_data_stream(), self.limit(MAX_OTHER_BYTES));
            return Ok(next.run(Request::from_parts(head, Body::from_stream(chunks.map_err(Status::from)))).await);
        };
        let (max_bytes, mut lease) = self.authorize(&method, &head).await?;
        let limit = self.limit(max_bytes + PREFIX_BYTES);
        let body = limits::read_body(body.into_data_stream(), limit, &mut lease).await?;

        let decoded_size = if body.len() > LARGE_BYTES {
            limits::off_runtime(async { decoded_size(&method, &body) }).await?
        } else {
            decoded_size(&method, &body)?
        };
        lease.grow(decoded_size)?;
        let is_large = body.len() + decoded_size > LARGE_BYTES;
        let call = next.run(Request::from_parts(head, Body::from(body)));
        Ok(if is_large { limits::off_runtime(call).await } else { call.await })
    }

    fn limit(&self, bytes: usize) -> BodyLimit {
        BodyLimit { bytes, too_large: limits::message_too_large, patience: self.patience }
    }

    /// How much the caller may send, and whose memory it takes.
    async fn authorize(&self, method: &MethodDescriptor, head: &Parts) -> Result<(usize, Lease)> {
        let client = Client::of(&head.extensions);
        let checked = match (method.parent_service().full_name(), &self.tables) {
            (rules_service_server::SERVICE_NAME, _) => self.authorize_rules(&client, bearer(head)),
            (session_service_server::SERVICE_NAME, Some(tables)) if !SEATLESS_METHODS.contains(&method.name()) => {
                let seat = tables.authenticate(&MetadataMap::from_headers(head.headers.clone())).await;
                let max_bytes = seat.map(|it| if it.role() == Role::Gm { MAX_GM_BYTES } else { MAX_PLAYER_BYTES });
                max_bytes.map(|max_bytes| (max_bytes, Lease::for_seat(bearer(head))))
            }
            (session_service_server::SERVICE_NAME, Some(tables)) if method.name() == RESTORE => {
                client.count_seatless_request()?;
                let is_admin = tables.is_admin(&MetadataMap::from_headers(head.headers.clone())).await;
                Ok((if is_admin { MAX_GM_BYTES } else { MAX_OTHER_BYTES }, Lease::for_stranger()))
            }
            _ => client.count_seatless_request().map(|()| (MAX_OTHER_BYTES, Lease::for_stranger())),
        };

        // A wrong token is counted afterwards, so that nobody can lock a seat out from the same address.
        if checked.as_ref().is_err_and(|refusal| refusal.code == Code::Unauthenticated) {
            client.count_seatless_request()?;
        }
        checked
    }

    fn authorize_rules(&self, client: &Client, given: &str) -> Result<(usize, Lease)> {
        match &self.rules_key {
            None => client.count_seatless_request()?,
            Some(key) if bool::from(key.as_bytes().ct_eq(given.as_bytes())) => {}
            Some(_) => refuse!(Unauthenticated, "BAD_RULES_KEY"),
        }
        Ok((MAX_MESSAGE_BYTES, Lease::for_stranger()))
    }
}

/// Our methods take one message, so the body must be exactly that.
fn decoded_size(method: &MethodDescriptor, body: &[u8]) -> Result<usize> {
    match body.split_first_chunk::<PREFIX_BYTES>() {
        Some(([0, length @ ..], message)) if u32::from_be_bytes(*length) as usize == message.len() => {
            limits::decoded_size(&method.input(), message)
        }
        // Tonic refuses a compressed message, and says which encodings it takes.
        Some(([1, ..], _)) => Ok(0),
        _ => refuse!(InvalidArgument, "MALFORMED_MESSAGE.body"),
    }
}
