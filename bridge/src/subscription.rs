//! A seat's stream as frames. It outlasts a restart of the session service.

use std::{sync::Arc, time::Duration};

use dreadtable_proto::{
    Code, Refusal, Result, Session, Updates, locales, refusal, refuse,
    v1::{Commit, Snapshot, WatchRequest, Welcome, watch_response::Update},
};
use futures_util::{StreamExt, stream, stream::BoxStream};

use crate::{frames, json, methods::authorized, written_commits};

const RETRY: Duration = Duration::from_millis(250);
const MAX_RETRIES: u32 = 120;

pub(crate) struct Subscription {
    pub token: String,
    pub welcome: Welcome,
    /// The table's, as of the last frame.
    pub language: &'static str,
    /// It ends with the refusal that says why.
    updates: BoxStream<'static, Result<Update>>,
}

/// A `Watch` call, and what it takes to make it again.
struct Upstream {
    session: Arc<Session>,
    token: String,
    cursor: String,
    role: i32,
    updates: Updates,
}

fn broken() -> Refusal {
    refusal!(Unavailable, "SERVICE_UNAVAILABLE.stream")
}

async fn next(updates: &mut Updates) -> Result<Option<Update>> {
    Ok(updates.next().await.ok_or_else(broken)??.update)
}

/// Gives the table's language too, since a stream that goes on from a cursor does not bring the settings.
async fn watch(session: &Session, token: Option<&str>, cursor: &str) -> Result<(Welcome, Updates, &'static str)> {
    let response = session.watch(authorized(token, WatchRequest { cursor: cursor.to_owned() })?).await?;
    let language = locales::of_response(&response);
    let mut updates = response.into_inner();
    match next(&mut updates).await? {
        Some(Update::Welcome(welcome)) => Ok((welcome, updates, language)),
        _ => Err(broken()),
    }
}

fn role(welcome: &Welcome) -> i32 {
    welcome.seat.as_ref().map_or(0, |seat| seat.role)
}

impl Subscription {
    pub(crate) async fn start(session: Arc<Session>, token: Option<&str>, cursor: String) -> Result<Self> {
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
        if let Update::Snapshot(Snapshot { records, .. }) | Update::Commit(Commit { changed: records, .. }) = &update {
            self.language = locales::of_records(records).unwrap_or(self.language);
        }

        Ok(match update {
            Update::Welcome(welcome) => frames::push("auth-result", &json::write(&welcome)?),
            Update::Snapshot(snapshot) => frames::push("snapshot", &json::write(&snapshot)?),
            Update::Commit(commit) => frames::push("commit", &written_commits::json_of(commit)?),
        })
    }

    /// Puts an `auth-result` first, for a client that gave its token with no `auth` frame.
    pub(crate) fn with_auth_result(self) -> Self {
        Self { updates: stream::iter([Ok(Update::Welcome(self.welcome.clone()))]).chain(self.updates).boxed(), ..self }
    }
}

impl Upstream {
    async fn update(&mut self) -> Result<Update> {
        loop {
            match next(&mut self.updates).await {
                Ok(Some(update)) => {
                    if let Update::Snapshot(Snapshot { cursor, .. }) | Update::Commit(Commit { cursor, .. }) = &update {
                        self.cursor.clone_from(cursor);
                        return Ok(update);
                    }
                }
                Ok(None) => {}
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
