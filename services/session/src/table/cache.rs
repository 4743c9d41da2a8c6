//! What a replica keeps of a table between requests. All of it can be lost: the store decides.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError, Weak,
        atomic::{AtomicU64, Ordering::SeqCst},
    },
    time::{Duration, Instant},
};

use dreadtable_proto::{
    Code, Refusal, Result, locales, refusal, refuse,
    v1::{Role, Seat},
    words::Reader,
};
use tokio::sync::{Semaphore, broadcast};

use super::{shared_entry::SharedEntry, state::State, twins::Twins};
use crate::{limits::Limits, store::Notice};

/// How many tables that nobody is using stay in memory.
const IDLE_TABLES: usize = 1024;
/// A watcher that falls further behind than this reads the store instead.
const MAX_UNREAD_SIGNALS: usize = 8;
/// How many requests may wait for one table's lock.
const MAX_WAITING: usize = 2048;
/// So much of each write is left to the limit on requests.
const ORDINARY_WRITE_BYTES: usize = 16 << 10;
const GM_WRITE_SHARES: u64 = 8;
const MINUTE: Duration = Duration::from_secs(60);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What wakes a table's watchers.
#[derive(Clone)]
pub(crate) enum WatchSignal {
    /// A commit that this process made, which they need not fetch from the store.
    Commit(Arc<SharedEntry>),
    /// The store may have commits that they have not seen.
    CheckStore,
}

/// Counts what each seat has open. A permit counts until it is dropped.
#[derive(Default)]
struct PermitsBySeat(Mutex<HashMap<String, Weak<()>>>);

impl PermitsBySeat {
    fn take(&self, seat: &str, limit: usize) -> Option<Arc<()>> {
        let mut by_seat = lock(&self.0);
        by_seat.retain(|_, permits| permits.strong_count() > 0);
        let permit = by_seat.get(seat).and_then(Weak::upgrade).unwrap_or_default();
        by_seat.insert(seat.to_owned(), Arc::downgrade(&permit));
        Some(permit).filter(|permit| Arc::strong_count(permit) <= limit)
    }
}

/// One table in this process: its state, its watchers, and what its seats are using.
pub(crate) struct CachedTable {
    pub id: String,
    /// Requests take turns on this lock, which saves retries. `None` until the table is loaded, and after a failure.
    state: tokio::sync::Mutex<Option<State>>,
    waiting: Semaphore,
    /// How often a read has begun to check the state against the store.
    checks: AtomicU64,
    /// Kept apart from the state, so that a refusal finds it while the table is busy or the store is down.
    language: Mutex<&'static str>,
    pub signals: broadcast::Sender<WatchSignal>,
    simulations: PermitsBySeat,
    /// By seat: when it will have its whole burst of requests again.
    rate_limits: Mutex<HashMap<String, Instant>>,
    /// By seat: when it will have its whole minute of bytes again.
    write_limits: Mutex<HashMap<String, Instant>>,
    pub twins: Twins,
    streams: PermitsBySeat,
}

impl CachedTable {
    pub(crate) async fn lock(&self) -> Result<tokio::sync::MutexGuard<'_, Option<State>>> {
        let Ok(_permit) = self.waiting.try_acquire() else {
            refuse!(Unavailable, "TABLE_BUSY.queue");
        };
        Ok(self.state.lock().await)
    }

    pub(crate) fn try_lock(&self) -> Option<tokio::sync::MutexGuard<'_, Option<State>>> {
        self.state.try_lock().ok()
    }

    /// Numbers a check. It serves every read that came before it began, so the reads that follow a commit share a few.
    pub(crate) fn begin_check(&self) -> u64 {
        self.checks.fetch_add(1, SeqCst) + 1
    }

    pub(crate) fn checks_begun(&self) -> u64 {
        self.checks.load(SeqCst)
    }

    pub(crate) fn language(&self) -> &'static str {
        *lock(&self.language)
    }

    pub(crate) fn note_language(&self, state: &State) {
        *lock(&self.language) = locales::of_records(&state.scene.records).unwrap_or(locales::ENGLISH);
    }

    /// A bad token is refused in English, so that it learns nothing of the table.
    pub(crate) fn localize(&self, refusal: Refusal) -> Refusal {
        if refusal.code == Code::Unauthenticated { refusal } else { refusal.localize(&Reader::of(self.language())) }
    }

    pub(crate) fn signal(&self, signal: WatchSignal) {
        self.signals.send(signal).ok();
    }

    pub(crate) fn begin_simulation(&self, seat: &str) -> Result<Arc<()>> {
        self.simulations.take(seat, 1).ok_or_else(|| refusal!(ResourceExhausted, "SIMULATION_UNDER_WAY"))
    }

    pub(crate) fn open_stream(&self, seat: &str, limits: &Limits) -> Result<Arc<()>> {
        self.streams
            .take(seat, limits.streams_per_seat)
            .ok_or_else(|| refusal!(ResourceExhausted, "TOO_MANY_STREAMS", limit = limits.streams_per_seat))
    }

    /// Counts a request against its seat's rate limit.
    pub(crate) fn count_request(&self, seat: &str, limits: &Limits) -> Result<()> {
        let now = Instant::now();
        let cost = Duration::from_secs(1) / limits.commands_per_second.max(1);
        let mut rate_limits = lock(&self.rate_limits);
        rate_limits.retain(|_, refilled_at| *refilled_at > now);

        let refilled_at = rate_limits.get(seat).unwrap_or(&now).checked_add(cost).unwrap_or(now);
        if refilled_at - now > cost * limits.command_burst.max(1) {
            refuse!(ResourceExhausted, "RATE_LIMITED.seat", limit = limits.commands_per_second);
        }

        rate_limits.insert(seat.to_owned(), refilled_at);
        Ok(())
    }

    /// Refuses a large write while its seat has used up a minute's worth. So one write of any size gets through.
    pub(crate) fn check_write(&self, seat: &Seat, bytes: usize) -> Result<()> {
        if bytes <= ORDINARY_WRITE_BYTES {
            return Ok(());
        }
        let owed = lock(&self.write_limits).get(&seat.id).map(|until| until.saturating_duration_since(Instant::now()));
        match owed.and_then(|owed| owed.checked_sub(MINUTE)) {
            Some(wait) => refuse!(ResourceExhausted, "WRITE_LIMIT", seconds = wait.as_secs() + 1),
            None => Ok(()),
        }
    }

    pub(crate) fn count_write(&self, seat: &Seat, bytes: usize, limits: &Limits) {
        let Some(counted) = bytes.checked_sub(ORDINARY_WRITE_BYTES) else { return };
        let shares = if seat.role() == Role::Gm { GM_WRITE_SHARES } else { 1 };
        let cost = MINUTE.mul_f64(counted as f64 / limits.seat_bytes_per_minute.max(1).saturating_mul(shares) as f64);

        let now = Instant::now();
        let mut write_limits = lock(&self.write_limits);
        write_limits.retain(|_, until| *until > now);
        *write_limits.entry(seat.id.clone()).or_insert(now) += cost;
    }
}

#[derive(Default)]
pub(crate) struct TableCache(Mutex<Registry>);

#[derive(Default)]
struct Registry {
    /// Each with when it was last asked for.
    tables: HashMap<String, (Arc<CachedTable>, Instant)>,
    sweep_at: usize,
}

impl TableCache {
    pub(crate) fn get(&self, id: &str) -> Arc<CachedTable> {
        let mut registry = lock(&self.0);
        if let Some((table, used)) = registry.tables.get_mut(id) {
            *used = Instant::now();
            return table.clone();
        }

        if registry.tables.len() >= registry.sweep_at {
            registry.sweep();
        }

        let table = Arc::new(CachedTable {
            id: id.to_owned(),
            state: Default::default(),
            waiting: Semaphore::new(MAX_WAITING),
            checks: AtomicU64::new(0),
            language: Mutex::new(locales::ENGLISH),
            signals: broadcast::Sender::new(MAX_UNREAD_SIGNALS),
            simulations: Default::default(),
            rate_limits: Default::default(),
            write_limits: Default::default(),
            twins: Default::default(),
            streams: Default::default(),
        });
        registry.tables.insert(id.to_owned(), (table.clone(), Instant::now()));
        table
    }

    /// Makes a table's watchers check the store.
    pub(crate) fn wake(&self, table: &str) {
        self.notify(Notice::Commit { table: table.to_owned() });
    }

    pub(crate) fn notify(&self, notice: Notice) {
        let registry = lock(&self.0);
        match notice {
            Notice::Commit { table } => {
                registry.tables.get(&table).iter().for_each(|it| it.0.signal(WatchSignal::CheckStore))
            }
            Notice::Missed => registry.tables.values().for_each(|(table, _)| table.signal(WatchSignal::CheckStore)),
        }
    }
}

impl Registry {
    /// Forgets the idle tables that were used longest ago.
    fn sweep(&mut self) {
        let is_idle = |table: &Arc<CachedTable>| Arc::strong_count(table) == 1;
        let mut idle: Vec<Instant> =
            self.tables.values().filter(|(table, _)| is_idle(table)).map(|(_, used)| *used).collect();
        idle.sort_by(|a, b| b.cmp(a));
        if let Some(too_old) = idle.get(IDLE_TABLES) {
            self.tables.retain(|_, (table, used)| !is_idle(table) || *used > *too_old);
        }
        self.sweep_at = self.tables.len() + IDLE_TABLES;
    }
}
