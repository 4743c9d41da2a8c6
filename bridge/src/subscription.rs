//! A seat's stream as frames. It outlasts a restart of the session service.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use dreadtable_proto::{
    Code, Refusal, Result, locales, refusal, refuse,
    shared_commits::{SharedCommits, SharedUpdate, SharedUpdates},
    v1::{Record, WatchRequest, Welcome},
};
use futures_util::{StreamExt, stream, stream::BoxStream};

use crate::{commits, frames, json, methods::authorized};

const RETRY: Duration = Duration::from_millis(250);
const MAX_RETRIES: u32 = 120;

pub(crate) struct Subscription {
    pub token: String,
    pub welcome: Welcome,
    /// The table's, as of the last frame.
    pub language: &'static str,
    /// It ends with the refusal that says why.
    updates: BoxStream<'static, Result<SharedUpdate>>,
}

/// A `Watch` call, and what it takes to make it again.
struct Upstream {
    session: Arc<dyn SharedCommits>,
    token: String,
    cursor: String,
    role: i32,
    updates: SharedUpdates,
}

fn broken() -> Refusal {
    refusal!(Unavailable, "SERVICE_UNAVAILABLE.stream")
}

async fn next(updates: &mut SharedUpdates) -> Result<SharedUpdate> {
    Ok(updates.next().await.ok_or_else(broken)??)
}

/// Gives the table's language too, since a stream that goes on from a cursor does not bring the settings.
async fn watch(
    session: &dyn SharedCommits,
    token: Option<&str>,
    cursor: &str,
) -> Result<(Welcome, SharedUpdates, &'static str)> {
    let response = session.watch_shared(authorized(token, WatchRequest { cursor: cursor.to_owned() })?).await?;
    let language = locales::of_response(&response);
    let mut updates = response.into_inner();
    match next(&mut updates).await? {
        SharedUpdate::Welcome(welcome) => Ok((*welcome, updates, language)),
        _ => Err(broken()),
    }
}

/// The cursor and the records of a commit or a snapshot.
fn contents(update: &SharedUpdate) -> Option<(&String, &BTreeMap<String, Record>)> {
    match update {
        SharedUpdate::Commit(seen) => Some((&seen.commit.cursor, &seen.commit.changed)),
        SharedUpdate::Snapshot(snapshot) => Some((&snapshot.cursor, &snapshot.records)),
        SharedUpdate::Welcome(_) => None,
    }
}

fn role(welcome: &Welcome) -> i32 {
    welcome.seat.as_ref().map_or(0, |seat| seat.role)
}

impl Subscription {
    pub(crate) async fn start(session: Arc<dyn SharedCommits>, token: Option<&str>, cursor: String) -> Result<Self> {
        let (welcome, updates, language) = watch(&*session, token, &cursor).await?;
        let token = token.unwrap_or_default().to_owned();
        let upstream = Upstream { session, token: token.clone(), cursor, role: role(&welcome), updates };
        let updates =
            stream::try_unfold(upstream, |mut upstream| async move { Ok(Some((upstream.update().await?, upstream))) });
        Ok(Self { token, welcome, language, updates: updates.boxed() })
    }

    /// The next frame. It is cancel safe.
    pub(crate) async fn frame(&mut self) -> Result<String> {
        let update = self.updates.next().await.ok_or_else(broken)??;
        self.language =
            contents(&update).and_then(|(_, records)| locales::of_records(records)).unwrap_or(self.language);

        Ok(match update {
            SharedUpdate::Welcome(welcome) => frames::push("auth-result", &json::write(&*welcome)?),
            SharedUpdate::Snapshot(snapshot) => frames::push("snapshot", &json::write(&*snapshot)?),
            SharedUpdate::Commit(seen) => frames::push("commit", commits::json_of(&seen)?),
        })
    }

    /// Puts an `auth-result` first, for a client that gave its token with no `auth` frame.
    pub(crate) fn with_auth_result(self) -> Self {
        Self {
            updates: stream::iter([Ok(SharedUpdate::Welcome(self.welcome.clone().into()))]).chain(self.updates).boxed(),
            ..self
        }
    }
}

impl Upstream {
    async fn update(&mut self) -> Result<SharedUpdate> {
        loop {
            match next(&mut self.updates).await {
                Ok(update) => {
                    if let Some((cursor, _)) = contents(&update) {
                        self.cursor.clone_from(cursor);
                        return Ok(update);
                    }
                }
                Err(refusal) if refusal.code == Code::Unavailable => Box::pin(self.resume()).await?,
                Err(refusal) => return Err(refusal),
            }
        }
    }

    async fn resume(&mut self) -> Result<()> {
        for _ in 0..MAX_RETRIES {
            tokio::time::sleep(RETRY).await;
            match watch(&*self.session, Some(&self.token), &self.cursor).await {
                Ok((welcome, ..)) if role(&welcome) != self.role => {
                    refuse!(Aborted, "ROLE_CHANGED.while-away")
                }
                Ok((_, updates, _)) => {
                    self.updates = updates;
                    return Ok(());
                }
                Err(refusal) if refusal.code == Code::Unavailable => {}
                Err(refusal) => return Err(refusal),
            }
        }
        Err(broken())
    }
}
