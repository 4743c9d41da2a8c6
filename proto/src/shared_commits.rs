//! Commits by reference, so that the seats who see the same of one share it and its JSON. No part of the API.

use std::sync::{Arc, OnceLock};

use futures_util::stream::BoxStream;
use tonic::{Request, Response, Status};

use crate::v1::{Commit, ExecuteRequest, Snapshot, WatchRequest, Welcome, watch_response::Update};

/// A commit after filtering.
pub struct SeenCommit {
    pub commit: Commit,
    /// Set by the first to need it.
    pub json: OnceLock<String>,
}

impl SeenCommit {
    pub fn new(commit: Commit) -> Arc<Self> {
        Arc::new(Self { commit, json: OnceLock::new() })
    }
}

pub enum SharedUpdate {
    Welcome(Box<Welcome>),
    Snapshot(Box<Snapshot>),
    Commit(Arc<SeenCommit>),
}

impl From<SharedUpdate> for Update {
    fn from(update: SharedUpdate) -> Self {
        match update {
            SharedUpdate::Welcome(welcome) => Self::Welcome(*welcome),
            SharedUpdate::Snapshot(snapshot) => Self::Snapshot(*snapshot),
            SharedUpdate::Commit(seen) => Self::Commit(seen.commit.clone()),
        }
    }
}

pub type SharedUpdates = BoxStream<'static, Result<SharedUpdate, Status>>;

/// Session's `Execute` and `Watch`, as the bridge takes them.
#[tonic::async_trait]
pub trait SharedCommits: Send + Sync {
    async fn execute_shared(&self, request: Request<ExecuteRequest>) -> Result<Arc<SeenCommit>, Status>;

    async fn watch_shared(&self, request: Request<WatchRequest>) -> Result<Response<SharedUpdates>, Status>;
}
