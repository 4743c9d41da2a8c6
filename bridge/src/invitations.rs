//! What the page needs to invite players: the address to give them, and a link as a QR code.

use axum::{
    Json,
    extract::{Request, State},
    http::{HeaderMap, StatusCode},
};
use dreadtable_proto::{
    Code, Refusal, Result,
    limits::{self, BodyLimit, Lease},
    refusal,
    words::Phrase,
};
use qrcode::{Color, QrCode};
use serde_json::{Value, json};

use crate::{
    bridge::Bridge,
    client::Client,
    http,
    site::{Site, host, is_loopback},
};

const MAX_LINK_BYTES: usize = 1024;

/// The address for invitations, where the one that the browser has used will not do for others.
pub(crate) async fn address(State(bridge): State<Bridge>, headers: HeaderMap) -> Json<Value> {
    let is_local = host(&headers).is_some_and(is_loopback);
    let site = &bridge.site;
    let guests = site.guests.as_ref().map(|guests| guests.borrow().clone());
    let local_url = site.local_url.as_ref().or(guests.as_ref().and_then(|it| it.url.as_ref())).filter(|_| is_local);
    let url = site.public_url.as_ref().or(local_url);
    Json(json!({
        "url": url,
        "reachable": url.is_some() || !is_local,
        "isLocalNetwork": site.public_url.is_none() && local_url.is_some() || site.is_for_guests,
        "inContainer": site.is_in_container,
        "guestsAllowed": guests.as_ref().filter(|_| Site::is_from_this_machine(&headers)).map(|it| it.is_allowed),
        "isGuest": site.is_for_guests,
    }))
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
    refusal!(OutOfRange, "TEXT_TOO_LONG", field = Phrase("the-link"), limit = limit)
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
