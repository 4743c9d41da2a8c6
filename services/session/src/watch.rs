//! A seat's stream: everything since its cursor, or a snapshot, and never a hole.

use std::{
    collections::VecDeque,
    fmt,
    str::FromStr,
    sync::{Arc, atomic::Ordering::SeqCst},
    time::Duration,
};

use dreadtable_proto::{
    Code, Refusal, Result, Tally, Updates, refusal, refuse,
    store::Entry,
    v1::{Seat, WatchResponse, Welcome, watch_response::Update},
};
use futures_util::{StreamExt, TryFutureExt, stream};
use tokio::{sync::broadcast, time::timeout};

use crate::{
    Shared,
    apart::apart,
    filter,
    slots::{Slot, Tidings},
    state::{self, State},
    token::Token,
};

const BATCH: u32 = 32;
/// How long a lost notice can delay a commit.
const POLL: Duration = Duration::from_secs(15);
const RETRY: Duration = Duration::from_millis(500);

/// A place in the log. The commit's id tells whether the log is still the one that the cursor came from.
#[derive(Clone)]
pub(crate) struct Cursor {
    version: u32,
    id: String,
}

impl Cursor {
    pub(crate) fn at(state: &State) -> Self {
        Self { version: state.head.version, id: state.head.commit_id.clone() }
    }

    pub(crate) fn after(entry: &Entry) -> Self {
        Self { version: entry.version, id: entry.id.clone() }
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.version, self.id)
    }
}

impl FromStr for Cursor {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self> {
        let cursor =
            text.split_once('.').and_then(|(version, id)| Some(Self { version: version.parse().ok()?, id: id.into() }));
        cursor.ok_or_else(|| {
            refusal!(InvalidArgument, "BAD_CURSOR", "That is no cursor. Leave it out to get a snapshot.")
        })
    }
}

struct Watcher {
    shared: Arc<Shared>,
    tidings: broadcast::Receiver<Tidings>,
    token: Token,
    seat: Seat,
    role_since: u32,
    cursor: Cursor,
    unread: VecDeque<Arc<Entry>>,
    /// Whether the store may have commits that have not been heard of.
    in_doubt: bool,
    /// A slot that nobody holds may be swept.
    _share: (Arc<Slot>, Arc<()>, Tally),
}

pub(crate) async fn open(shared: Arc<Shared>, token: Token, cursor: String) -> Result<Updates> {
    let slot = shared.slots.get(&token.table);
    // Before reading, so that no commit falls between the two.
    let tidings = slot.tidings.subscribe();
    let start = shared.serve(&token, |state, seat| {
        let role_since = state.authenticate(&token)?.1.role_since;
        let given = (!cursor.is_empty()).then(|| cursor.parse::<Cursor>()).transpose()?;
        let given = given.filter(|cursor| (role_since..=state.head.version).contains(&cursor.version));
        let snapshot = given.is_none().then(|| Update::Snapshot(filter::snapshot(state, seat)));
        let cursor = given.unwrap_or_else(|| Cursor::at(state));
        Ok((seat.clone(), role_since, cursor.id != state.head.commit_id, cursor, snapshot))
    });
    let (seat, role_since, in_doubt, cursor, snapshot) = start.await?;
    let welcome = Update::Welcome(Welcome { seat: Some(seat.clone()), table_id: token.table.clone() });
    let _share =
        (slot.clone(), slot.open_stream(&seat.id, &shared.limits)?, Tally::new(metrics::gauge!("dreadtable_streams")));
    let watcher =
        Watcher { shared, tidings, token, seat, role_since, cursor, unread: VecDeque::new(), in_doubt, _share };
    let live = stream::try_unfold(watcher, |watcher| watcher.next().map_ok(Some));
    let updates = stream::iter([welcome].into_iter().chain(snapshot).map(Ok)).chain(live);
    Ok(updates.map(|update: Result<Update>| Ok(WatchResponse { update: Some(update?) })).boxed())
}

impl Watcher {
    async fn next(mut self) -> Result<(Update, Self)> {
        loop {
            if let Some(entry) = self.unread.pop_front() {
                if entry.ends_streams_of == self.seat.id {
                    return Box::pin(apart(async move { Err(self.ended().await) })).await;
                }
                self.cursor = Cursor::after(&entry);
                match filter::news(&entry, &self.seat) {
                    Some(commit) => return Ok((Update::Commit(commit), self)),
                    None => continue,
                }
            }
            if self.shared.is_closing.load(SeqCst) {
                refuse!(Unavailable, "SHUTTING_DOWN", "The server is stopping. Connect again with your cursor.")
            }
            let mut pause = POLL;
            if self.in_doubt {
                let caught_up;
                (caught_up, self) = Box::pin(apart(async move { Ok((self.catch_up().await, self)) })).await?;
                match caught_up {
                    Ok(Some(snapshot)) => return Ok((snapshot, self)),
                    Ok(None) => continue,
                    // The stream outlasts a store that is down.
                    Err(refusal) if refusal.code == Code::Unavailable => pause = RETRY,
                    Err(refusal) => return Err(refusal),
                }
            }
            match timeout(pause, self.tidings.recv()).await {
                Ok(Ok(Tidings::Commit(entry))) if entry.parent == self.cursor.id => self.unread.push_back(entry),
                Ok(Ok(Tidings::Commit(entry))) if entry.id == self.cursor.id => {}
                _ => self.in_doubt = true,
            }
        }
    }

    /// Reads on in the log. Returns a snapshot if the log no longer goes on from the cursor.
    async fn catch_up(&mut self) -> Result<Option<Update>> {
        // The store has all that has been announced so far.
        self.tidings = self.tidings.resubscribe();
        let (store, table, next) = (&self.shared.store, &self.token.table, self.cursor.version + 1);
        if store.probe(table, "").await?.tip == self.cursor.id {
            self.in_doubt = false;
            return Ok(None);
        }
        let entries = store.log(table, next..=next.saturating_add(BATCH - 1)).await?;
        let entries =
            entries.iter().map(|bytes| state::decode(bytes).map(Arc::new)).collect::<Result<VecDeque<Arc<Entry>>>>()?;
        if entries.front().is_some_and(|first| first.parent == self.cursor.id) {
            (self.in_doubt, self.unread) = (entries.len() == BATCH as usize, entries);
            return Ok(None);
        }
        let start = self.shared.read(&self.token, |state, seat| {
            if state.authenticate(&self.token)?.1.role_since != self.role_since {
                return Err(role_changed());
            }
            Ok((Cursor::at(state), filter::snapshot(state, seat)))
        });
        let (cursor, snapshot) = start.await?;
        self.cursor = cursor;
        Ok(Some(Update::Snapshot(snapshot)))
    }

    /// Why the stream ends: the token is gone, or else the role has changed.
    async fn ended(&self) -> Refusal {
        self.shared.read(&self.token, |_, _| Ok(())).await.err().unwrap_or_else(role_changed)
    }
}

fn role_changed() -> Refusal {
    refusal!(Aborted, "ROLE_CHANGED", "This seat's role has changed. Connect again to see the table as it now may.")
}
