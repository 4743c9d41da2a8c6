//! What a replica keeps of a table between requests. All of it can be lost: the store decides.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::{Duration, Instant},
};

use dreadtable_proto::{Result, refusal, refuse, store::Entry};
use tokio::sync::{Semaphore, broadcast};

use crate::{Limits, state::State, store::Notice};

/// How many tables that nobody is using stay in memory.
const IDLE_TABLES: usize = 1024;
/// A watcher that is further behind reads the store.
const UNREAD_TIDINGS: usize = 8;
const MAX_WAITING: usize = 2048;

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What a table's watchers hear.
#[derive(Clone)]
pub(crate) enum Tidings {
    /// One that was made here, so that they need not ask the store for it.
    Commit(Arc<Entry>),
    /// The store may have more.
    Look,
}

/// Counts what each seat has open. A share counts until it is dropped.
#[derive(Default)]
struct Shares(Mutex<HashMap<String, Weak<()>>>);

impl Shares {
    fn take(&self, seat: &str, limit: usize) -> Option<Arc<()>> {
        let mut by_seat = lock(&self.0);
        by_seat.retain(|_, shares| shares.strong_count() > 0);
        let share = by_seat.get(seat).and_then(Weak::upgrade).unwrap_or_default();
        by_seat.insert(seat.to_owned(), Arc::downgrade(&share));
        Some(share).filter(|share| Arc::strong_count(share) <= limit)
    }
}

pub(crate) struct Slot {
    /// Holding this lock saves retries. It is empty until the table is loaded, and whenever it is in doubt.
    state: tokio::sync::Mutex<Option<State>>,
    waiting: Semaphore,
    pub tidings: broadcast::Sender<Tidings>,
    simulations: Shares,
    /// By seat: when its allowance of commands will be whole again.
    allowances: Mutex<HashMap<String, Instant>>,
    streams: Shares,
}

impl Slot {
    pub(crate) async fn lock(&self) -> Result<tokio::sync::MutexGuard<'_, Option<State>>> {
        let Ok(_place) = self.waiting.try_acquire() else {
            refuse!(Unavailable, "TABLE_BUSY", "Too many requests wait for this table. Try again in a moment.");
        };
        Ok(self.state.lock().await)
    }

    pub(crate) fn announce(&self, tidings: Tidings) {
        self.tidings.send(tidings).ok();
    }

    pub(crate) fn begin_simulation(&self, seat: &str) -> Result<Arc<()>> {
        self.simulations.take(seat, 1).ok_or_else(|| {
            refusal!(
                ResourceExhausted,
                "SIMULATION_UNDER_WAY",
                "This seat has a simulation going. Wait for it, or stop it."
            )
        })
    }

    pub(crate) fn open_stream(&self, seat: &str, limits: &Limits) -> Result<Arc<()>> {
        self.streams.take(seat, limits.streams_per_seat).ok_or_else(|| {
            refusal!(
                ResourceExhausted,
                "TOO_MANY_STREAMS",
                "A seat has at most {limit} connections. Close some.",
                limit = limits.streams_per_seat
            )
        })
    }

    /// Counts a command against its seat's allowance.
    pub(crate) fn admit(&self, seat: &str, limits: &Limits) -> Result<()> {
        let (now, cost) = (Instant::now(), Duration::from_secs(1) / limits.commands_per_second.max(1));
        let mut allowances = lock(&self.allowances);
        allowances.retain(|_, whole_at| *whole_at > now);
        let whole_at = allowances.get(seat).unwrap_or(&now).checked_add(cost).unwrap_or(now);
        if whole_at - now > cost * limits.command_burst.max(1) {
            refuse!(
                ResourceExhausted,
                "RATE_LIMITED",
                "A seat sends at most {limit} commands a second. Slow down and send it again.",
                limit = limits.commands_per_second
            );
        }
        allowances.insert(seat.to_owned(), whole_at);
        Ok(())
    }
}

#[derive(Default)]
pub(crate) struct Slots(Mutex<Registry>);

#[derive(Default)]
struct Registry {
    /// Each with when it was last asked for.
    slots: HashMap<String, (Arc<Slot>, Instant)>,
    sweep_at: usize,
}

impl Slots {
    pub(crate) fn get(&self, table: &str) -> Arc<Slot> {
        let mut registry = lock(&self.0);
        if let Some((slot, used)) = registry.slots.get_mut(table) {
            *used = Instant::now();
            return slot.clone();
        }
        if registry.slots.len() >= registry.sweep_at {
            registry.sweep();
        }
        let slot = Arc::new(Slot {
            state: Default::default(),
            waiting: Semaphore::new(MAX_WAITING),
            tidings: broadcast::Sender::new(UNREAD_TIDINGS),
            simulations: Default::default(),
            allowances: Default::default(),
            streams: Default::default(),
        });
        registry.slots.insert(table.to_owned(), (slot.clone(), Instant::now()));
        slot
    }

    /// Has a table's watchers look for themselves.
    pub(crate) fn wake(&self, table: &str) {
        self.notify(Notice::Commit { table: table.to_owned() });
    }

    pub(crate) fn notify(&self, notice: Notice) {
        let registry = lock(&self.0);
        match notice {
            Notice::Commit { table } => registry.slots.get(&table).iter().for_each(|it| it.0.announce(Tidings::Look)),
            Notice::Missed => registry.slots.values().for_each(|(slot, _)| slot.announce(Tidings::Look)),
        }
    }
}

impl Registry {
    fn sweep(&mut self) {
        let is_idle = |slot: &Arc<Slot>| Arc::strong_count(slot) == 1;
        let mut idle: Vec<Instant> = self.slots.values().filter(|(slot, _)| is_idle(slot)).map(|slot| slot.1).collect();
        idle.sort_by(|a, b| b.cmp(a));
        if let Some(too_old) = idle.get(IDLE_TABLES) {
            self.slots.retain(|_, (slot, used)| !is_idle(slot) || *used > *too_old);
        }
        self.sweep_at = self.slots.len() + IDLE_TABLES;
    }
}
