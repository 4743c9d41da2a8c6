//! The commit loop. It drafts against the cached table in the hope that it is current, and starts again if the store
//! says that it was not.

use std::{sync::Arc, time::Duration};

use dreadtable_proto::{Code, Result, refusal, refuse, v1::Seat};
use tracing::Instrument;

use super::write::{Terms, Written};
use crate::{
    changes::submission::{self, Submission},
    checksum,
    shared::Shared,
    table::{cache::CachedTable, draft::Committed, shared_entry::SharedEntry, state::State, twins::Arrival},
    tasks::run_uncancellable,
};

/// How often a request is drafted again after another replica got there first.
const MAX_ATTEMPTS: u32 = 40;

/// How one attempt ended, given that the store could be reached.
enum Attempt {
    /// The state was current, so this answer stands, be it a commit or a refusal.
    Answered(Result<Committed>),
    Stale,
    /// The store is full, and the request would free some of it.
    Full,
}

impl Shared {
    pub(crate) async fn submit(self: &Arc<Self>, submission: Submission) -> Result<Committed> {
        let span = tracing::debug_span!("commit", table = submission.token.table, seat = submission.token.seat);
        let shared = self.clone();

        // Watchers must be told of a commit even if its sender hangs up halfway.
        let work = async move { shared.commit_once(&submission).await };
        let committed = run_uncancellable(work.instrument(span)).await;
        committed.unwrap_or_else(|| Err(refusal!(Internal, "INTERNAL.command")))
    }

    /// Commits a request, or takes the answer of its twin if that is under way.
    async fn commit_once(&self, submission: &Submission) -> Result<Committed> {
        let table = self.cache.get(&submission.token.table);
        loop {
            let mut twin = match table.twins.arrive(submission.nonce) {
                Arrival::Twin(twin) => twin,
                Arrival::First(first) => {
                    let answer = self.commit_with_retry(&table, submission).await;
                    first.tell(&answer);
                    return answer;
                }
            };
            match twin.wait_for(Option::is_some).await.ok().and_then(|answer| answer.clone()) {
                // This one's sender may wait longer.
                Some(Err(refusal)) if refusal.code == Code::DeadlineExceeded => {}
                Some(answer) => return answer.map(|committed| Committed { replayed: true, ..committed }),
                None => {}
            }
        }
    }

    async fn commit_with_retry(&self, table: &CachedTable, submission: &Submission) -> Result<Committed> {
        let mut cached = table.lock().await?;
        let mut is_counted = false;
        let mut is_store_full = false;

        for attempt in 0..MAX_ATTEMPTS {
            submission.deadline.check()?;
            // The state goes back into the cache only with an answer. After any other end it is loaded anew.
            let mut state = match cached.take() {
                Some(state) => state,
                None => self.load(&table.id).await?,
            };
            let seat = submission.sender(&state);

            // A request counts against its seat's rate limit once, however many attempts it takes.
            if let Some(seat) = seat.as_ref().ok().filter(|_| !is_counted) {
                is_counted = true;
                if let Err(refusal) = table.count_request(&seat.id, &self.limits) {
                    *cached = Some(state);
                    return Err(refusal);
                }
            }

            match self.attempt(table, &mut state, seat, submission, is_store_full).await? {
                Attempt::Answered(answer) => {
                    *cached = Some(state);
                    return answer;
                }
                Attempt::Stale => back_off(attempt).await,
                Attempt::Full => is_store_full = true,
            }
        }
        refuse!(Unavailable, "TABLE_BUSY.overtaken")
    }

    /// Drafts the request against one state, and writes the draft.
    async fn attempt(
        &self,
        table: &CachedTable,
        state: &mut State,
        seat: Result<Seat>,
        submission: &Submission,
        is_store_full: bool,
    ) -> Result<Attempt> {
        let draft = match &seat {
            Ok(seat) => submission.draft(self, state, seat).await,
            Err(refusal) => Err(refusal.clone()),
        };
        let (draft, seat) = match (draft, seat) {
            (Ok(Some(draft)), Ok(seat)) => (draft, seat),
            (unwritten, seat) => return self.confirm_unwritten(state, seat, submission, unwritten.map(drop)).await,
        };
        let bytes = draft.patch.bytes();
        if let Err(refusal) = table.check_write(&seat, bytes) {
            return self.confirm_unwritten(state, Ok(seat), submission, Err(refusal)).await;
        }

        let may_insist = draft.frees_room && !is_store_full;
        let is_store_full = draft.frees_room && is_store_full;
        let draft = if is_store_full { submission::fit_for_a_full_store(state, draft)? } else { draft };
        let terms = Terms { repeat_key: submission.repeat_key(), deadline: submission.deadline, is_store_full };
        match self.write(table, terms, state, draft).await {
            Ok(Written::Stored(entry)) => {
                table.count_write(&seat, bytes, &self.limits);
                Ok(Attempt::Answered(Ok(Committed { entry, seat, replayed: false })))
            }
            Ok(Written::Refused(refusal)) => self.confirm_unwritten(state, Ok(seat), submission, Err(refusal)).await,
            Ok(Written::Repeat(version)) => {
                Ok(self.replay(state, version, seat, submission).await?.map_or(Attempt::Stale, Attempt::Answered))
            }
            Ok(Written::Stale) => Ok(Attempt::Stale),
            Err(refusal) if may_insist && refusal.reason == "STORE_FULL" => Ok(Attempt::Full),
            Err(refusal) => Err(refusal),
        }
    }

    /// A refusal, or that there is nothing to do, stands only if the state was current and the request is new. No write
    /// has checked that, so this asks the store.
    async fn confirm_unwritten(
        &self,
        state: &State,
        seat: Result<Seat>,
        submission: &Submission,
        answer: Result<()>,
    ) -> Result<Attempt> {
        let probe = self.store.probe(&submission.token.table, &submission.repeat_key()).await?;
        if probe.tip != state.tip() {
            return Ok(Attempt::Stale);
        }

        Ok(match (seat, probe.repeat) {
            (Err(refusal), _) => Attempt::Answered(Err(refusal)),
            (Ok(seat), Some(version)) => {
                self.replay(state, version, seat, submission).await?.map_or(Attempt::Stale, Attempt::Answered)
            }
            (Ok(seat), None) => Attempt::Answered(answer.map(|()| Committed {
                entry: SharedEntry::new(state.empty_entry()),
                seat,
                replayed: false,
            })),
        })
    }

    /// Answers a repeated request with the commit that it made before. `None` if the state has gone stale meanwhile.
    async fn replay(
        &self,
        state: &State,
        version: u32,
        seat: Seat,
        submission: &Submission,
    ) -> Result<Option<Result<Committed>>> {
        let Some(entries) = state.place_of(version).read(&*self.store, &submission.token.table, version).await? else {
            return Ok(None);
        };
        let entry = entries.into_iter().find(|entry| entry.request == submission.repeat_key());
        let entry = SharedEntry::new(entry.ok_or_else(checksum::damaged)?);
        Ok(Some(match entry.request_hash == submission.hash {
            true => Ok(Committed { entry, seat, replayed: true }),
            false => Err(refusal!(AlreadyExists, "REQUEST_ID_REUSED", id = submission.request_id)),
        }))
    }
}

/// Waits a random time, so that replicas stop colliding. The first miss is most often just an old cache, and needs none.
async fn back_off(attempt: u32) {
    if attempt > 0 {
        tokio::time::sleep(Duration::from_millis(rand::random_range(0..=attempt.into()))).await;
    }
}
