//! A seat's stream: everything since its cursor, or a snapshot, and never a hole.

use std::{
    collections::VecDeque,
    sync::{Arc, atomic::Ordering::SeqCst},
    time::{Duration, SystemTime},
};

use dreadtable_proto::{
    Code, Refusal, Result, Tally, refusal, refuse,
    shared_commits::{SharedUpdate, SharedUpdates},
    v1::Welcome,
};
use futures_util::{StreamExt, TryFutureExt, TryStreamExt, stream};
use tokio::{sync::broadcast, time::timeout};

use crate::{
    shared::Shared,
    store::Following,
    table::{
        access::{self, Access},
        cache::{CachedTable, WatchSignal},
        cursor::Cursor,
        fields, filter, history,
        shared_entry::SharedEntry,
        state::State,
    },
    tasks::spawn_abort_on_drop,
    token::Token,
};

const BATCH: u32 = 32;
/// How long a lost notice can delay a commit.
const POLL: Duration = Duration::from_secs(15);
const RETRY: Duration = Duration::from_millis(500);

struct Watcher {
    shared: Arc<Shared>,
    signals: broadcast::Receiver<WatchSignal>,
    token: Token,
    access: Access,
    cursor: Cursor,
    unread: VecDeque<Arc<SharedEntry>>,
    /// Whether the store may have commits that this watcher has not seen.
    may_be_behind: bool,
    /// Keeps the table in the cache and followed, and counts the stream against its seat's limit and in the metrics.
    _guards: (Arc<CachedTable>, Following, Arc<()>, Tally),
}

pub(crate) async fn open(shared: Arc<Shared>, token: Token, cursor: String) -> Result<SharedUpdates> {
    let table = shared.cache.get(&token.table);
    // Subscribes before reading, so that no commit falls between the two.
    let signals = table.signals.subscribe();
    let start = shared.read_rate_limited(&token, |state, _| Start::find(state, &token, &cursor)).await?;
    let Start { access, cursor, may_be_behind, snapshot } = start;

    let permit = table.open_stream(&access.seat.id, &shared.limits)?;
    let _guards =
        (table.clone(), shared.store.follow(&table.id), permit, Tally::new(metrics::gauge!("dreadtable_streams")));
    let time = Some(SystemTime::now().into());
    let welcome = Welcome { seat: Some(access.seat.clone()), table_id: token.table.clone(), time };
    let watcher = Watcher { shared, signals, token, access, cursor, unread: VecDeque::new(), may_be_behind, _guards };

    let live = stream::try_unfold(watcher, |watcher| watcher.next().map_ok(Some));
    let updates = stream::iter([SharedUpdate::Welcome(welcome.into())].into_iter().chain(snapshot).map(Ok)).chain(live);
    Ok(updates.map_err(move |refusal| table.localize(refusal).into()).boxed())
}

/// Where a new stream begins.
struct Start {
    access: Access,
    cursor: Cursor,
    may_be_behind: bool,
    snapshot: Option<SharedUpdate>,
}

impl Start {
    /// Resumes from the client's cursor if the seat has had its role and its token since then, and otherwise begins with a snapshot.
    fn find(state: &State, token: &Token, cursor: &str) -> Result<Self> {
        let access = state.authenticate(token)?;
        let given = (!cursor.is_empty()).then(|| cursor.parse::<Cursor>()).transpose()?;
        let earliest = access.role_since.max(access.token_since).max(state.first_version() - 1);
        let usable = given.filter(|cursor| (earliest..=state.head.version).contains(&cursor.version));

        let snapshot = usable.is_none().then(|| SharedUpdate::Snapshot(filter::snapshot(state, &access.seat).into()));
        let cursor = usable.unwrap_or_else(|| Cursor::at(state));
        let may_be_behind = cursor.id != state.head.commit_id;
        Ok(Self { access, cursor, may_be_behind, snapshot })
    }
}

impl Watcher {
    /// Waits for the seat's next update. It takes the watcher by value, since catching up moves it to a task.
    async fn next(mut self) -> Result<(SharedUpdate, Self)> {
        loop {
            let time_left = access::time_left(self.access.expires)?;
            if let Some(entry) = self.unread.pop_front() {
                if [&self.access.seat.id, &self.token.seat].contains(&&entry.ends_streams_of) {
                    return Box::pin(spawn_abort_on_drop(async move { Err(self.end_reason().await) })).await;
                }
                self.cursor = Cursor::after(&entry);
                let seen = entry.seen_by(&self.access.seat);
                if filter::is_worth_sending(&seen.commit) {
                    return Ok((SharedUpdate::Commit(seen), self));
                }
                continue;
            }

            if self.shared.is_closing.load(SeqCst) {
                refuse!(Unavailable, "SHUTTING_DOWN")
            }

            let mut pause = time_left.map_or(POLL, |left| left.min(POLL));
            if self.may_be_behind {
                let caught_up;
                (caught_up, self) =
                    Box::pin(spawn_abort_on_drop(async move { Ok((self.catch_up().await, self)) })).await?;
                match caught_up {
                    Ok(Some(snapshot)) => return Ok((snapshot, self)),
                    Ok(None) => continue,
                    // The stream outlasts a store that is down.
                    Err(refusal) if refusal.code == Code::Unavailable => pause = RETRY,
                    Err(refusal) => return Err(refusal),
                }
            }

            match timeout(pause, self.signals.recv()).await {
                Ok(Ok(WatchSignal::Commit(entry))) if entry.parent == self.cursor.id => self.unread.push_back(entry),
                Ok(Ok(WatchSignal::Commit(entry))) if entry.id == self.cursor.id => {}
                _ => self.may_be_behind = true,
            }
        }
    }

    /// Reads the next batch of the log. Returns a snapshot if the log no longer goes on from the cursor.
    async fn catch_up(&mut self) -> Result<Option<SharedUpdate>> {
        // The store has all that has been signalled so far.
        self.signals = self.signals.resubscribe();
        let store = &self.shared.store;
        let table = &self.token.table;
        let next = self.cursor.version + 1;
        let tip = store.probe(table, "").await?.tip;
        let newest = fields::commit_at(&tip);
        if newest == self.cursor.id {
            self.may_be_behind = false;
            return Ok(None);
        }

        // Looking in the log first spares this replica from loading the table after each of another's commits.
        let last = next.saturating_add(BATCH - 1);
        let mut entries =
            history::sound_entries(&history::read_log(&**store, table, (next, last), 0).await?, next, last);
        if entries.is_empty() {
            entries = match self.shared.commits(table, next, last).await {
                Err(refusal) if refusal.code == Code::DataLoss => Vec::new(),
                entries => entries?,
            };
        }
        if entries.first().is_some_and(|first| first.parent == self.cursor.id) {
            self.may_be_behind = entries.last().is_some_and(|last| last.id != newest);
            self.unread = entries.into_iter().map(SharedEntry::new).collect();
            return Ok(None);
        }

        let start = self.shared.read(&self.token, |state, seat| {
            if state.authenticate(&self.token)?.role_since != self.access.role_since {
                return Err(role_changed());
            }
            Ok((Cursor::at(state), filter::snapshot(state, seat)))
        });
        let (cursor, snapshot) = start.await?;
        self.cursor = cursor;
        Ok(Some(SharedUpdate::Snapshot(snapshot.into())))
    }

    /// Why the stream ends: the token is gone, or else the role has changed.
    async fn end_reason(&self) -> Refusal {
        self.shared.read(&self.token, |_, _| Ok(())).await.err().unwrap_or_else(role_changed)
    }
}

fn role_changed() -> Refusal {
    refusal!(Aborted, "ROLE_CHANGED")
}
