//! Turns JSON frames into RPCs. It holds connections and no game state, and has no list of commands.

mod follow;
mod frames;
mod http;
pub mod json;
mod methods;
mod reference;
mod socket;

use std::sync::Arc;

use axum::{
    Router,
    routing::{any, get},
};
use dreadtable_proto::Session;
use tokio::sync::watch;

pub(crate) const MAX_FRAME_BYTES: usize = 256 << 10;

/// Clones share everything.
#[derive(Clone)]
pub struct Bridge {
    session: Arc<Session>,
    /// Each open socket holds a receiver.
    closing: watch::Sender<bool>,
}

impl Bridge {
    pub fn new(session: Arc<Session>) -> Self {
        Self { session, closing: watch::Sender::default() }
    }

    /// `/ws` and `/api`.
    pub fn routes(&self) -> Router {
        Router::new()
            .route("/ws", any(socket::upgrade))
            .route("/api", get(reference::page).post(http::post))
            .with_state(self.clone())
    }

    /// Answers one frame, as `POST /api` does.
    pub async fn call(&self, token: Option<&str>, frame: &str) -> String {
        frames::answer(self, token, frame).await.text
    }

    /// Tells every socket to connect again, and waits until they have finished what they were doing.
    pub async fn close(&self) {
        self.closing.send_replace(true);
        self.closing.closed().await;
    }
}
