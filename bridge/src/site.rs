//! Where the server is, as others see it, and invitations to it as QR codes.

use axum::{
    Json,
    extract::{Request, State},
    http::{HeaderMap, StatusCode},
};
use dreadtable_proto::{
    Code, Refusal, Result,
    limits::{self, BodyLimit, Lease},
    refusal,
};
use qrcode::{Color, QrCode};
use serde_json::{Value, json};

use crate::{Bridge, Client, http};

const MAX_LINK_BYTES: usize = 1024;

/// How the server is reached. An address is a URL with no slash at its end.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Site {
    /// The address that the operator has named.
    pub public_url: Option<String>,
    /// The address on the local network, if the server listens there.
    pub local_url: Option<String>,
    /// The origins of other sites whose pages may use the server, or `*`.
    pub origins: Vec<String>,
    pub has_tls: bool,
    /// Whether only this machine can reach the server.
    pub is_loopback: bool,
}

/// The first of a header's values, which is the one from the proxy nearest the client.
fn first<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()?.split(',').next().map(str::trim)
}

/// The host that the client asked for.
pub(crate) fn host(headers: &HeaderMap) -> Option<&str> {
    first(headers, "x-forwarded-host").or_else(|| first(headers, "host"))
}

impl Site {
    /// Where the sender of a request reaches the server.
    pub(crate) fn url(&self, headers: &HeaderMap) -> String {
        let scheme =
            if self.has_tls || first(headers, "x-forwarded-proto") == Some("https") { "https" } else { "http" };
        self.public_url.clone().unwrap_or_else(|| format!("{scheme}://{}", host(headers).unwrap_or("localhost")))
    }
}

pub(crate) fn without_port(host: &str) -> &str {
    host.rsplit_once(':').filter(|(_, port)| !port.ends_with(']')).map_or(host, |(name, _)| name)
}

/// Browsers keep all names under `localhost` on this machine.
pub(crate) fn is_loopback(host: &str) -> bool {
    let name = without_port(host);
    name.trim_end_matches('.').rsplit('.').next() == Some("localhost")
        || name.trim_matches(['[', ']']).parse().is_ok_and(|ip: std::net::IpAddr| ip.is_loopback())
}

/// The address for invitations, where the one that the browser has used will not do for others.
pub(crate) async fn address(State(bridge): State<Bridge>, headers: HeaderMap) -> Json<Value> {
    let is_local = host(&headers).is_some_and(is_loopback);
    let url = bridge.site.public_url.as_ref().or(bridge.site.local_url.as_ref().filter(|_| is_local));
    Json(json!({ "url": url, "reachable": url.is_some() || !is_local }))
}

/// The link is posted, since it holds a token. The answer is the code's rows, with 1 for dark.
pub(crate) async fn qr_code(
    State(bridge): State<Bridge>,
    request: Request,
) -> Result<Json<Vec<String>>, (StatusCode, String)> {
    let rows = qr_rows(&bridge, request).await;
    rows.map(Json).map_err(|refusal| match refusal.code {
        Code::OutOfRange => (StatusCode::PAYLOAD_TOO_LARGE, format!("{refusal}\n")),
        code => (http::status(code), format!("{refusal}\n")),
    })
}

fn link_too_long(limit: usize) -> Refusal {
    refusal!(OutOfRange, "TEXT_TOO_LONG", "Keep {field} to {limit} characters.", field = "the link", limit = limit)
}

async fn qr_rows(bridge: &Bridge, request: Request) -> Result<Vec<String>> {
    Client::of(request.extensions()).count_seatless_request()?;
    let limit = BodyLimit { bytes: MAX_LINK_BYTES, too_large: link_too_long, patience: bridge.patience.send };
    let link = http::read_text(request.into_body(), limit, &mut Lease::for_stranger()).await?;

    let code = limits::off_runtime(async { QrCode::new(link) }).await;
    let code = code.map_err(|_| link_too_long(MAX_LINK_BYTES))?;
    let row = |row: &[Color]| row.iter().map(|module| module.select('1', '0')).collect();
    Ok(code.to_colors().chunks(code.width()).map(row).collect())
}
