//! What every store does. To a store, a table is named bytes, pictures, a capped log, and the requests that made its
//! last commits.

use std::{collections::BTreeMap, fmt::Display, ops::RangeInclusive, time::Duration};

use dreadtable_proto::{Refusal, Result, refusal};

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
    /// Keeps at least one commit, and remembers no request for longer than its commit.
    pub(super) fn clamped(self) -> Self {
        let commits = self.commits.max(1);
        Self { commits, repeats: self.repeats.clamp(1, commits) }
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
    /// By id. They are like fields, but `load` leaves them out.
    pub pictures: BTreeMap<String, Option<Vec<u8>>>,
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

/// A lock on a name that expires by itself, such as a seat's presence or a lease.
pub(crate) struct Hold {
    pub name: String,
    pub holder: String,
    /// Zero releases it.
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

    /// All of a table's fields, or none if there is no such table.
    async fn load(&self, table: &str) -> Result<Fields>;

    async fn field(&self, table: &str, name: &str) -> Result<Option<Vec<u8>>>;

    async fn picture(&self, table: &str, id: &str) -> Result<Option<Vec<u8>>>;

    /// Sets or removes a field with no commit. Returns false if it is new and the table has `limit` fields already.
    async fn set_field(&self, table: &str, name: &str, value: Option<Vec<u8>>, limit: u32) -> Result<bool>;

    /// Deletes a table. Returns false instead if a tip is given that is not the table's last commit.
    async fn delete(&self, table: &str, tip: Option<&str>) -> Result<bool>;

    /// Reads the id of the table's last commit, and the entry that a request has made, if any.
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

/// Logs the cause and leaves it out of the refusal, since it may name hosts and paths.
pub(super) fn unavailable(cause: impl Display) -> Refusal {
    tracing::warn!(%cause, "the store failed");
    refusal!(Unavailable, "STORE_UNAVAILABLE")
}

pub(super) fn full(cause: impl Display) -> Refusal {
    tracing::error!(%cause, "the store is full");
    refusal!(ResourceExhausted, "STORE_FULL")
}
