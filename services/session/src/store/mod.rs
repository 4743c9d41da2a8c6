//! Where tables are kept. To a store, a table is named bytes, a capped log, and the requests that made its last commits.

#[cfg(test)]
mod conformance;
mod embedded;
mod metered;
mod redis;

use std::{collections::BTreeMap, fmt::Display, ops::RangeInclusive, path::Path, time::Duration};

use dreadtable_proto::{Refusal, Result, refusal};

use self::metered::Metered;
pub use self::redis::RedisSettings;

pub(crate) type Fields = BTreeMap<String, Vec<u8>>;

/// How much of its past a table keeps.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Retention {
    /// The commits in the log.
    pub commits: u32,
    /// How many of those can be asked for again by their request id.
    pub repeats: u32,
}

impl Default for Retention {
    fn default() -> Self {
        Self { commits: 100_000, repeats: 10_000 }
    }
}

impl Retention {
    fn sound(self) -> Self {
        let commits = self.commits.max(1);
        Self { commits, repeats: self.repeats.clamp(1, commits) }
    }
}

/// An opened store.
pub struct Storage(pub(crate) Box<dyn Store>);

impl Storage {
    /// A file in this folder, which is made if it is missing.
    pub fn embedded(folder: &Path, retention: Retention) -> Result<Self> {
        Ok(Self(Box::new(Metered(embedded::Embedded::open(folder, retention.sound())?))))
    }

    /// Whether a folder has that file.
    pub fn is_in(folder: &Path) -> bool {
        folder.join(embedded::FILE).exists()
    }

    /// The embedded store with no file, for a table that need not outlive the process.
    pub fn in_memory() -> Result<Self> {
        Ok(Self(Box::new(embedded::Embedded::in_memory(Retention::default())?)))
    }

    /// Connects when it is first used, and again whenever the connection is lost.
    pub fn redis(settings: RedisSettings, retention: Retention) -> Result<Self> {
        Ok(Self(Box::new(Metered(redis::Redis::new(settings, retention.sound())?))))
    }
}

pub(crate) struct Write {
    pub table: String,
    /// The id of the commit that this one follows, or "" for a new table.
    pub parent: String,
    pub id: String,
    pub version: u32,
    /// The key under which a repeat finds this commit.
    pub request: String,
    pub entry: Vec<u8>,
    /// `None` removes a field.
    pub fields: Vec<(String, Option<Vec<u8>>)>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Verdict {
    Stored,
    /// The parent is not the table's last commit.
    Stale,
    /// The request made this entry before.
    Repeat(Vec<u8>),
}

#[derive(Debug, PartialEq)]
pub(crate) struct Probe {
    /// The id of the table's last commit, or "" if there is no such table.
    pub tip: String,
    pub repeat: Option<Vec<u8>>,
}

/// A claim to a name, which runs out by itself.
pub(crate) struct Hold {
    pub name: String,
    pub holder: String,
    /// Zero gives it up.
    pub lasts: Duration,
}

/// Holders, by name.
pub(crate) type Held = BTreeMap<String, String>;

/// A hint that watchers should read the log.
#[derive(Debug, PartialEq)]
pub(crate) enum Notice {
    Commit {
        table: String,
    },
    /// Notices may have been lost.
    Missed,
}

/// Returns false once nobody listens.
pub(crate) type Listener = Box<dyn Fn(Notice) -> bool + Send + Sync>;

#[tonic::async_trait]
pub(crate) trait Store: Send + Sync {
    /// Writes all of it or nothing, durably, before it answers.
    async fn commit(&self, write: Write) -> Result<Verdict>;

    /// Empty if there is no such table.
    async fn load(&self, table: &str) -> Result<Fields>;

    async fn field(&self, table: &str, name: &str) -> Result<Option<Vec<u8>>>;

    /// For lists, which have no log. False if the field is new and there are `limit` of them already.
    async fn set_field(&self, table: &str, name: &str, value: Option<Vec<u8>>, limit: u32) -> Result<bool>;

    /// False if a tip is given, and is not the table's last commit.
    async fn delete(&self, table: &str, tip: Option<&str>) -> Result<bool>;

    async fn probe(&self, table: &str, request: &str) -> Result<Probe>;

    /// The entries with these versions that the log still has, oldest first.
    async fn log(&self, table: &str, versions: RangeInclusive<u32>) -> Result<Vec<Vec<u8>>>;

    /// Takes or renews a hold unless another holder has it. Returns all of the table's holds. They need not be durable.
    async fn hold(&self, table: &str, hold: &Hold) -> Result<Held>;

    /// Tells of the commits that other processes make.
    fn listen(&self, listener: Listener);

    async fn ping(&self) -> Result<()> {
        self.probe("ping", "").await.map(drop)
    }
}

/// The cause is for the operator. It may name hosts and paths, which are not the caller's business.
fn unavailable(cause: impl Display) -> Refusal {
    tracing::warn!(%cause, "the store failed");
    refusal!(Unavailable, "STORE_UNAVAILABLE", "The store cannot be reached. Send the same request again in a moment.")
}

fn full(cause: impl Display) -> Refusal {
    tracing::error!(%cause, "the store is full");
    refusal!(ResourceExhausted, "STORE_FULL", "The server's storage is full, so this was not saved. Tell its operator.")
}
