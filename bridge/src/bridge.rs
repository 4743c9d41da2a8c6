//! What all connections share.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use dreadtable_proto::{
    Code, Result, Rules, Session, Updates,
    shared_commits::SharedCommits,
    v1::{CreateTableRequest, session_service_server::SessionService},
};
use tokio::sync::watch;

use crate::{commits::Copies, limits::Patience, site::Site, tableless::Tableless};

/// Clones share everything.
#[derive(Clone)]
pub struct Bridge {
    pub(crate) session: Arc<Session>,
    pub(crate) commits: Arc<dyn SharedCommits>,
    pub(crate) site: Arc<Site>,
    pub(crate) patience: Patience,
    pub(crate) tableless: Arc<Tableless>,
    /// Each open socket holds a receiver.
    pub(crate) closing: watch::Sender<bool>,
    /// Set once the session service has been seen to ask for one.
    has_admin_key: Arc<AtomicBool>,
}

impl Bridge {
    pub fn new(session: Arc<Session>) -> Self {
        Self {
            commits: Arc::new(Copies::new(session.clone())),
            session,
            site: Arc::default(),
            patience: Patience::default(),
            tableless: Arc::default(),
            closing: watch::Sender::default(),
            has_admin_key: Arc::default(),
        }
    }

    /// For a session service in this process, whose commits then reach the seats without being copied.
    pub fn beside(session: impl SessionService<WatchStream = Updates> + SharedCommits) -> Self {
        let session = Arc::new(session);
        Self { commits: session.clone(), ..Self::new(session) }
    }

    pub fn at(self, site: Site, patience: Patience) -> Self {
        Self { site: Arc::new(site), patience, ..self }
    }

    /// Lets `POST /api` roll with no table. With a key, only those who send it may.
    pub fn with_rules(self, rules: Arc<dyn Rules>, key: Option<String>) -> Self {
        Self { tableless: Arc::new(Tableless { rules: Some(rules), key }), ..self }
    }

    /// Whether the session service has an admin key. The bridge finds out by asking for a table that cannot be made.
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

    /// Tells every socket to connect again, and waits until they have finished what they were doing.
    pub async fn close(&self) {
        self.closing.send_replace(true);
        self.closing.closed().await;
    }
}
