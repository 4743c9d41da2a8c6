//! Letting devices on the local network join a server that listens on loopback. They get a listener of their own, at the
//! same port number, which serves the page and the frames and makes no tables.

use std::{
    fs,
    net::{IpAddr, SocketAddr},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, State},
    http::{HeaderMap, StatusCode},
    routing::post,
};
use dreadtable_bridge::{Bridge, GuestAccess, Site};
use dreadtable_session::Tables;
use serde::Deserialize;
use tokio::{
    net::TcpListener,
    sync::{Mutex, watch},
};
use tokio_util::sync::{CancellationToken, DropGuard};

use super::{addresses, port::Port};

/// While this file is in the data folder, guests are let in after a restart too.
pub(super) const MARKER: &str = "guests-allowed";
/// A laptop's address changes with its network.
const LOOK_EVERY: Duration = Duration::from_secs(5);
const MAX_BODY_BYTES: usize = 256;

pub(super) struct Guests {
    pub access: watch::Sender<GuestAccess>,
    pub marker: Option<PathBuf>,
    pub tables: Tables,
    /// The origins of other sites whose pages may use the server.
    pub origins: Vec<String>,
    /// The main port, whose limits the guests' has too.
    pub port: Port,
    pub port_number: u16,
    pub listener: Mutex<Option<Listener>>,
}

pub(super) struct Listener {
    ip: IpAddr,
    bridge: Bridge,
    stop: DropGuard,
}

impl Listener {
    async fn close(self) {
        drop(self.stop);
        self.bridge.close().await;
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Choice {
    allowed: bool,
}

impl Guests {
    /// Lets guests in if they were before the last stop, and gives the route by which the page changes that.
    pub(super) async fn start(self: &Arc<Self>) -> Router {
        self.update(Some(self.marker.as_ref().is_some_and(|marker| marker.exists()))).await;
        let guests = self.clone();
        tokio::spawn(async move {
            while guests.port.stop.run_until_cancelled(tokio::time::sleep(LOOK_EVERY)).await.is_some() {
                guests.update(None).await;
            }
        });
        Router::new()
            .route("/api/guests", post(choose))
            .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
            .with_state(self.clone())
    }

    pub(super) async fn close(&self) {
        if let Some(listener) = self.listener.lock().await.take() {
            listener.close().await;
        }
    }

    /// Listens at the machine's present address while guests are allowed, and nowhere else.
    async fn update(&self, choice: Option<bool>) {
        let mut listener = self.listener.lock().await;
        let mut access = self.access.borrow().clone();
        access.is_allowed = choice.unwrap_or(access.is_allowed);
        let ip = access.is_allowed.then(addresses::local_ip).flatten();

        if let Some(outdated) = listener.take_if(|it| Some(it.ip) != ip) {
            tokio::spawn(outdated.close());
        }
        if let Some(ip) = ip.filter(|_| listener.is_none()) {
            let opened = self.listen(ip).await;
            *listener = opened.inspect_err(|cause| tracing::warn!(%ip, %cause, "guests cannot be let in")).ok();
        }

        access.url = listener.as_ref().map(|it| format!("http://{}:{}", it.ip, self.port_number));
        self.access.send_replace(access);
    }

    async fn listen(&self, ip: IpAddr) -> std::io::Result<Listener> {
        let socket = TcpListener::bind(SocketAddr::new(ip, self.port_number)).await?;
        let mut site = Site::default();
        site.origins = self.origins.clone();
        site.is_for_guests = true;

        let bridge = Bridge::beside(self.tables.clone()).at(site, self.port.patience);
        let stop = CancellationToken::new();
        tokio::spawn(Port { routes: bridge.routes(), stop: stop.clone(), ..self.port.clone() }.serve(socket));
        Ok(Listener { ip, bridge, stop: stop.drop_guard() })
    }
}

async fn choose(
    State(guests): State<Arc<Guests>>,
    headers: HeaderMap,
    Json(Choice { allowed }): Json<Choice>,
) -> Result<Json<serde_json::Value>, (StatusCode, &'static str)> {
    if !Site::is_from_this_machine(&headers) {
        return Err((
            StatusCode::FORBIDDEN,
            "Only the server's own page, on the server's machine, can let guests in.\n",
        ));
    }
    guests.update(Some(allowed)).await;

    if let Some(marker) = &guests.marker
        && marker.exists() != allowed
        && let Err(cause) = if allowed { fs::write(marker, "") } else { fs::remove_file(marker) }
    {
        tracing::warn!(%cause, "the choice about guests will not outlast a restart");
    }
    Ok(Json(serde_json::json!({ "allowed": allowed, "url": guests.access.borrow().url })))
}
