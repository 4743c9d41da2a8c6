//! Tables and seats: who is asking, the one way to commit, and what each seat may see. It knows no game.

mod apart;
mod archive;
mod attendance;
mod commit;
mod directory;
mod execute;
mod filter;
mod history;
mod pause;
mod seats;
mod seeds;
mod service;
mod simulate;
mod slots;
mod state;
mod store;
mod tenants;
mod to_the_end;
mod token;
mod undo;
mod watch;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::SeqCst},
};

pub use archive::Archive;
use dreadtable_proto::{Result, Rules};
pub use store::{RedisSettings, Retention, Storage};

use crate::{
    slots::Slots,
    store::{Notice, Store},
};

/// The bounds that an operator can move.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Limits {
    pub commands_per_second: u32,
    pub command_burst: u32,
    pub seats: usize,
    pub undo_steps: usize,
    pub tables: u32,
    /// On one server.
    pub streams_per_seat: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            commands_per_second: 50,
            command_burst: 200,
            seats: 64,
            undo_steps: 50,
            tables: 100_000,
            streams_per_seat: 32,
        }
    }
}

/// The session service. Clones share everything.
#[derive(Clone)]
pub struct Tables(Arc<Shared>);

struct Shared {
    store: Box<dyn Store>,
    rules: Arc<dyn Rules>,
    slots: Arc<Slots>,
    limits: Limits,
    admin_key: Option<String>,
    is_closing: AtomicBool,
}

impl Tables {
    /// With an admin key, only those who know it can make tables.
    pub fn new(storage: Storage, rules: Arc<dyn Rules>, limits: Limits, admin_key: Option<String>) -> Self {
        let (store, slots) = (storage.0, Arc::new(Slots::default()));
        let listener = Arc::downgrade(&slots);
        store.listen(Box::new(move |notice| listener.upgrade().map(|slots| slots.notify(notice)).is_some()));
        Self(Arc::new(Shared { store, rules, slots, limits, admin_key, is_closing: AtomicBool::new(false) }))
    }

    /// Whether the store answers.
    pub async fn ready(&self) -> Result<()> {
        self.0.store.ping().await
    }

    /// Ends all streams, so that their clients resume elsewhere.
    pub fn close(&self) {
        self.0.is_closing.store(true, SeqCst);
        self.0.slots.notify(Notice::Missed);
    }
}
