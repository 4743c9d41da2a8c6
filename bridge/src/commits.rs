//! The JSON of commits. Most seats of a table are sent the same commit, and its sender gets it twice.

use std::sync::Arc;

use dreadtable_proto::{
    Result, Session,
    shared_commits::{SeenCommit, SharedCommits, SharedUpdate, SharedUpdates},
    v1::{Commit, ExecuteRequest, WatchRequest, WatchResponse, watch_response::Update},
};
use futures_util::{StreamExt, TryStreamExt, future::ready};
use prost::Message;
use quick_cache::sync::Cache;
use tonic::{Request, Response, Status};

use crate::json;

/// A commit reaches all of its seats within a moment, so few need be kept.
const MAX_COMMITS: usize = 256;
const MAX_COMMIT_BYTES: usize = 8 << 10;

pub(crate) fn json_of(seen: &SeenCommit) -> Result<&str> {
    match seen.json.get() {
        Some(text) => Ok(text),
        None => json::write(&seen.commit).map(|text| seen.json.get_or_init(|| text).as_str()),
    }
}

/// Over gRPC each seat is sent a copy of a commit. This finds those that are equal.
#[derive(Clone)]
pub(crate) struct Copies {
    session: Arc<Session>,
    /// By the cursor and the numbers of events and records, since the GM often sees more than the players do.
    latest: Arc<Cache<(String, usize, usize), Arc<SeenCommit>>>,
}

impl Copies {
    pub(crate) fn new(session: Arc<Session>) -> Self {
        Self { session, latest: Arc::new(Cache::new(MAX_COMMITS)) }
    }

    /// Only equal commits are shared, so what session has filtered out for one seat cannot reach it.
    fn share(&self, commit: Commit) -> Arc<SeenCommit> {
        let key = (commit.cursor.clone(), commit.events.len(), commit.changed.len());
        if let Some(known) = self.latest.get(&key).filter(|known| known.commit == commit) {
            return known;
        }

        let seen = SeenCommit::new(commit);
        if seen.commit.encoded_len() <= MAX_COMMIT_BYTES {
            self.latest.insert(key, seen.clone());
        }
        seen
    }
}

#[tonic::async_trait]
impl SharedCommits for Copies {
    async fn execute_shared(&self, request: Request<ExecuteRequest>) -> Result<Arc<SeenCommit>, Status> {
        Ok(self.share(self.session.execute(request).await?.into_inner().commit.unwrap_or_default()))
    }

    async fn watch_shared(&self, request: Request<WatchRequest>) -> Result<Response<SharedUpdates>, Status> {
        let copies = self.clone();
        let share = move |response: WatchResponse| {
            ready(Ok(response.update.map(|update| match update {
                Update::Welcome(welcome) => SharedUpdate::Welcome(welcome.into()),
                Update::Snapshot(snapshot) => SharedUpdate::Snapshot(snapshot.into()),
                Update::Commit(commit) => SharedUpdate::Commit(copies.share(commit)),
            })))
        };
        Ok(self.session.watch(request).await?.map(|updates| updates.try_filter_map(share).boxed()))
    }
}
