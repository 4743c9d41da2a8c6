//! What a replica keeps of a table between requests. All of it can be lost: the store decides.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::{Duration, Instant},
};

use dreadtable_proto::{Result, refuse, store::Entry};
use tokio::sync::{Semaphore, watch};

use crate::{Limits, state::State, store::Notice};

/// How many tables that nobody is using stay in memory.
const IDLE_TABLES: usize = 1024;
const RECENT_ENTRIES: usize = 8;
const MAX_WAITING: usize = 2048;

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) struct Slot {
    /// Holding this lock saves retries. It is empty until the table is loaded, and whenever it is in doubt.
    state: tokio::sync::Mutex<Option<State>>,
    waiting: Semaphore,
    /// The last commits made here, so that watchers need not ask the store for them.
    recent: Mutex<VecDeque<Arc<Entry>>>,
    /// The latest version that was heard of.
    pub bell: watch::Sender<u32>,
    /// By seat: when its allowance of commands will be whole again.
    allowances: Mutex<HashMap<String, Instant>>,
    /// By seat: one share for each of its streams.
    streams: Mutex<HashMap<String, Weak<()>>>,
}

impl Slot {
    pub(crate) async fn lock(&self) -> Result<tokio::sync::MutexGuard<'_, Option<State>>> {
        let Ok(_place) = self.waiting.try_acquire() else {
            refuse!(Unavailable, "TABLE_BUSY", "Too many requests wait for this table. Try again in a moment.");
        };
        Ok(self.state.lock().await)
    }

    pub(crate) fn announce(&self, entry: Arc<Entry>) {
        let version = entry.version;
        if self.bell.receiver_count() > 0 {
            let mut recent = lock(&self.recent);
            if recent.len() == RECENT_ENTRIES {
                recent.pop_front();
            }
            recent.push_back(entry);
        }
        self.bell.send_replace(version);
    }

    /// The commit that follows the one with this id, if it was made here a moment ago.
    pub(crate) fn child_of(&self, id: &str) -> Option<Arc<Entry>> {
        lock(&self.recent).iter().rev().find(|entry| entry.parent == id).cloned()
    }

    /// A stream holds its share for as long as it is open.
    pub(crate) fn open_stream(&self, seat: &str, limits: &Limits) -> Result<Arc<()>> {
        let mut streams = lock(&self.streams);
        streams.retain(|_, shares| shares.strong_count() > 0);
        let share = streams.get(seat).and_then(Weak::upgrade).unwrap_or_default();
        if Arc::strong_count(&share) > limits.streams_per_seat {
            refuse!(
                ResourceExhausted,
                "TOO_MANY_STREAMS",
                "A seat has at most {limit} connections. Close some.",
                limit = limits.streams_per_seat
            );
        }
        streams.insert(seat.to_owned(), Arc::downgrade(&share));
        Ok(share)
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
            recent: Default::default(),
            bell: Default::default(),
            allowances: Default::default(),
            streams: Default::default(),
        });
        registry.slots.insert(table.to_owned(), (slot.clone(), Instant::now()));
        slot
    }

    /// Has a table's watchers look for themselves.
    pub(crate) fn wake(&self, table: &str) {
        self.notify(Notice::Commit { table: table.to_owned(), version: 0 });
    }

    pub(crate) fn notify(&self, notice: Notice) {
        let registry = lock(&self.0);
        match notice {
            Notice::Commit { table, version } => {
                registry.slots.get(&table).inspect(|(slot, _)| _ = slot.bell.send_replace(version));
            }
            // No table is at version 0, so every watcher looks for itself.
            Notice::Missed => registry.slots.values().for_each(|(slot, _)| _ = slot.bell.send_replace(0)),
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
