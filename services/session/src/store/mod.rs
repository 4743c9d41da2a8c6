//! Where tables are kept.

#[cfg(test)]
mod conformance;
mod contract;
mod embedded;
mod metered;
mod redis;

use std::path::Path;

use dreadtable_proto::Result;

pub(crate) use self::contract::{Fields, Hold, Notice, Store, Verdict, Write};
use self::metered::Metered;
pub use self::{contract::Retention, redis::RedisSettings};

/// An opened store.
pub struct Storage(pub(crate) Box<dyn Store>);

impl Storage {
    /// Opens the embedded store: a file in this folder, which is made if it is missing.
    pub fn embedded(folder: &Path, retention: Retention) -> Result<Self> {
        Ok(Self(Box::new(Metered(embedded::Embedded::open(folder, retention.clamped())?))))
    }

    /// Whether a folder has the embedded store's file.
    pub fn is_in(folder: &Path) -> bool {
        folder.join(embedded::FILE).exists()
    }

    /// The embedded store with no file, for a table that need not outlive the process.
    pub fn in_memory() -> Result<Self> {
        Ok(Self(Box::new(embedded::Embedded::in_memory(Retention::default())?)))
    }

    /// Connects when it is first used, and again whenever the connection is lost.
    pub fn redis(settings: RedisSettings, retention: Retention) -> Result<Self> {
        Ok(Self(Box::new(Metered(redis::Redis::new(settings, retention.clamped())?))))
    }
}
