//! The commit loop. It drafts against the cached table in the hope that it is current, and starts again if the store
//! says that it was not.

use std::{sync::Arc, time::Duration};

use dreadtable_proto::{Result, refusal, refuse, store::Entry, v1::Seat};
use tracing::Instrument;

use super::write::Written;
use crate::{
    changes::submission::{Intent, Submission},
    shared::Shared,
    table::{
        cache::CachedTable,
        state::{self, State},
    },
    tasks::run_uncancellable,
    token::Token,
};

/// How often a request is drafted again after another replica got there first.
const MAX_ATTEMPTS: u32 = 40;

/// The commit that answers a request.
pub(crate) struct Committed {
    pub entry: Arc<Entry>,
    /// The sender.
    pub seat: Seat,
    /// Whether the request was a repeat, and this is the commit that it made the first time.
    pub replayed: bool,
}

/// How one attempt ended, given that the store could be reached.
enum Attempt {
    /// The state was current, so this answer stands, be it a commit or a refusal.
    Answered(Result<Committed>),
    Stale,
}

impl Shared {
    pub(crate) async fn submit(self: &Arc<Self>, token: Token, intent: Intent) -> Result<Committed> {
        let submission = Submission::new(token, intent)?;
        let span = tracing::debug_span!("commit", table = submission.token.table, seat = submission.token.seat);
        let shared = self.clone();

        // Watchers must be told of a commit even if its sender hangs up halfway.
        let work = async move { shared.commit_with_retry(&submission).await };
        let committed = run_uncancellable(work.instrument(span)).await;
        committed.unwrap_or_else(|| Err(refusal!(Internal, "INTERNAL.command")))
    }

    async fn commit_with_retry(&self, submission: &Submission) -> Result<Committed> {
        let token = &submission.token;
        let table = self.cache.get(&token.table);
        let mut cached = table.lock().await?;
        let mut is_counted = false;

        for attempt in 0..MAX_ATTEMPTS {
            // The state goes back into the cache only with an answer. After any other end it is loaded anew.
            let mut state = match cached.take() {
                Some(state) => state,
                None => self.load(&token.table).await?,
            };
            let seat = state.authenticate(token).map(|(seat, _)| seat.clone());

            // A request counts against its seat's rate limit once, however many attempts it takes.
            if seat.is_ok() && !is_counted {
                is_counted = true;
                if let Err(refusal) = table.count_request(&token.seat, &self.limits) {
                    *cached = Some(state);
                    return Err(refusal);
                }
            }

            match self.attempt(&table, &mut state, seat, submission).await? {
                Attempt::Answered(answer) => {
                    *cached = Some(state);
                    return answer;
                }
                Attempt::Stale => back_off(attempt).await,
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
    ) -> Result<Attempt> {
        let draft = match &seat {
            Ok(seat) => submission.draft(self, state, seat).await,
            Err(refusal) => Err(refusal.clone()),
        };
        let draft = match draft {
            Ok(Some(draft)) => draft,
            unwritten => return self.confirm_unwritten(state, seat, submission, unwritten.map(drop)).await,
        };

        let seat = seat?;
        Ok(match self.write(table, &submission.repeat_key(), state, draft).await? {
            Written::Stored(entry) => Attempt::Answered(Ok(Committed { entry, seat, replayed: false })),
            Written::Repeat(entry) => Attempt::Answered(replay(&entry, seat, submission)),
            Written::Stale => Attempt::Stale,
        })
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
        if probe.tip != state.head.commit_id {
            return Ok(Attempt::Stale);
        }

        Ok(Attempt::Answered(seat.and_then(|seat| match probe.repeat {
            Some(entry) => replay(&entry, seat, submission),
            None => answer.map(|()| Committed { entry: Arc::new(state.empty_entry()), seat, replayed: false }),
        })))
    }
}

/// Answers a repeated request with the commit that it made before.
fn replay(entry: &[u8], seat: Seat, submission: &Submission) -> Result<Committed> {
    let entry: Entry = state::decode(entry)?;
    if entry.request_hash != submission.hash {
        refuse!(AlreadyExists, "REQUEST_ID_REUSED", id = submission.request_id);
    }
    Ok(Committed { entry: Arc::new(entry), seat, replayed: true })
}

/// Waits a random time, so that replicas stop colliding. The first miss is most often just an old cache, and needs none.
async fn back_off(attempt: u32) {
    if attempt > 0 {
        tokio::time::sleep(Duration::from_millis(rand::random_range(0..=attempt.into()))).await;
    }
}
