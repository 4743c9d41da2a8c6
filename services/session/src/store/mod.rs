//! Where tables are kept.

#[cfg(test)]
mod conformance;
mod contract;
mod embedded;
mod metered;
mod redis;

use std::{path::Path, sync::Arc};

use dreadtable_proto::Result;

pub(crate) use self::contract::{Fields, Following, Hold, LogEntry, Notice, Store, TIP, Verdict, Write};
use self::metered::Metered;
pub use self::{contract::Retention, redis::RedisSettings};

/// An opened store. Clones share it.
#[derive(Clone)]
pub struct Storage {
    pub(crate) store: Arc<dyn Store>,
    pub(crate) retention: Retention,
}

impl Storage {
    /// The folder beside the embedded store's file that holds its backups.
    pub const BACKUPS: &str = "backups";

    fn new(store: impl Store + 'static, retention: Retention) -> Self {
        Self { store: Arc::new(store), retention: retention.clamped() }
    }

    /// Opens the embedded store: a file in this folder, which is made if it is missing. A file of an older format is
    /// first copied to the backups.
    pub fn embedded(folder: &Path, retention: Retention) -> Result<Self> {
        Ok(Self::new(Metered(embedded::Embedded::open(folder)?), retention))
    }

    /// Whether a folder has the embedded store's file.
    pub fn is_in(folder: &Path) -> bool {
        folder.join(embedded::FILE).exists()
    }

    /// The embedded store with no file, for a table that need not outlive the process.
    pub fn in_memory() -> Result<Self> {
        Ok(Self::new(embedded::Embedded::in_memory()?, Retention::default()))
    }

    /// Connects when it is first used, and again whenever the connection is lost.
    pub fn redis(settings: RedisSettings, retention: Retention) -> Result<Self> {
        Ok(Self::new(Metered(redis::Redis::new(settings)?), retention))
    }
}
