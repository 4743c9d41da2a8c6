//! Turns JSON frames into RPCs. It holds connections and no game state, and has no list of commands.

mod catalogue;
mod client;
mod conversation;
mod files;
mod follow;
mod foundry;
mod frames;
mod http;
pub mod json;
mod locales;
mod meter;
mod methods;
mod origins;
mod reference;
mod request;
mod schema;
mod site;
mod socket;
mod socket_io;

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use axum::{
    Router,
    http::request::Parts,
    middleware,
    routing::{any, get, post},
};
pub use client::Client;
use dreadtable_proto::{Code, Result, Session, v1::CreateTableRequest};
pub use meter::{Meter, Metered};
pub use site::Site;
use tokio::sync::watch;

pub(crate) const MAX_FRAME_BYTES: usize = 256 << 10;

/// How long a client may take.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Patience {
    /// For a socket to authenticate.
    pub auth: Duration,
    /// To accept a frame. One that is closed for it resumes from its cursor.
    pub send: Duration,
}

impl Default for Patience {
    fn default() -> Self {
        Self { auth: Duration::from_secs(30), send: Duration::from_secs(20) }
    }
}

/// Clones share everything.
#[derive(Clone)]
pub struct Bridge {
    session: Arc<Session>,
    site: Arc<Site>,
    patience: Patience,
    /// Each open socket holds a receiver.
    closing: watch::Sender<bool>,
    /// Set once the session service has been seen to ask for one.
    has_admin_key: Arc<AtomicBool>,
}

impl Bridge {
    pub fn new(session: Arc<Session>) -> Self {
        Self {
            session,
            site: Arc::default(),
            patience: Patience::default(),
            closing: watch::Sender::default(),
            has_admin_key: Arc::default(),
        }
    }

    pub fn at(self, site: Site, patience: Patience) -> Self {
        Self { site: Arc::new(site), patience, ..self }
    }

    /// The frames, their reference, the table page and the Foundry module.
    pub fn routes(&self) -> Router {
        Router::new()
            .route("/api", get(reference::page).post(http::post))
            .route("/api/address", get(site::address))
            .route("/api/qr-code", post(site::qr_code))
            .layer(middleware::from_fn_with_state(self.clone(), origins::guard))
            .route("/ws", any(socket::upgrade))
            .route("/api/{file}", get(files::get))
            .route("/client/{*file}", get(files::get))
            .route("/web/{*file}", get(files::get))
            .route("/", get(files::get).layer(middleware::from_fn_with_state(self.clone(), origins::guard_page)))
            .route("/foundry/module.json", get(foundry::package::manifest))
            .route("/foundry/module.zip", get(foundry::package::archive))
            .with_state(self.clone())
            .merge(socket_io::routes(self.clone()))
    }

    /// What both kinds of socket check before their first frame.
    async fn admit(&self, head: &Parts) -> Result<foundry::Dialect> {
        self.check_browser(&head.headers).await?;
        foundry::Dialect::of(&head.uri)
    }

    /// The key is the session service's business, so a bridge finds out by asking for a table that cannot be made.
    pub async fn has_admin_key(&self) -> Result<bool> {
        if self.has_admin_key.load(Relaxed) {
            return Ok(true);
        }
        let has_key = match self.session.create_table(tonic::Request::new(CreateTableRequest::default())).await {
            Err(status) if status.code() == Code::Unauthenticated => true,
            Err(status) if status.code() != Code::InvalidArgument => return Err(status.into()),
            _ => false,
        };
        self.has_admin_key.store(has_key, Relaxed);
        Ok(has_key)
    }

    /// Answers one frame, as `POST /api` does.
    pub async fn call(&self, token: Option<&str>, frame: &str) -> String {
        request::answer(self, &Client::default(), token, frame.to_owned()).await.text
    }

    /// Tells every socket to connect again, and waits until they have finished what they were doing.
    pub async fn close(&self) {
        self.closing.send_replace(true);
        self.closing.closed().await;
    }
}
