//! What every store does. To a store, a table is a tip that names its last write, small fields, large blobs, a log of
//! its newest commits, and the requests that made its last commits.

use std::{collections::BTreeMap, fmt::Display, sync::Arc, time::Duration};

use dreadtable_proto::{Refusal, Result, limits::Deadline, refusal};

pub(crate) type Fields = BTreeMap<String, Vec<u8>>;

/// The field in which `load` gives a table's tip.
pub(crate) const TIP: &str = "tip";

/// How much of its past a table keeps.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Retention {
    /// The commits in its history.
    pub commits: u32,
    /// How many of those can at least be asked for again by their request id.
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

/// One change to a table.
#[derive(Clone)]
pub(crate) struct Write {
    pub table: String,
    /// The tip that the table must have, or "" for a new table.
    pub parent: String,
    /// Its tip afterwards. No two writes have the same.
    pub tip: String,
    /// `None` for a write that is no commit.
    pub entry: Option<LogEntry>,
    /// The log may drop its entries before this version.
    pub keep_from: u32,
    /// `None` removes a field.
    pub fields: Vec<(String, Option<Vec<u8>>)>,
    /// They are like fields, but `load` leaves them out.
    pub blobs: Vec<(String, Option<Vec<u8>>)>,
    /// Requests besides the entry's own, each with the version that it made.
    pub remembered: Vec<(String, u32)>,
    /// Requests to forget, unless they have since made another version.
    pub forgotten: Vec<(String, u32)>,
    /// A write that is still waiting then is refused.
    pub deadline: Deadline,
    /// Whether a store that is full must take it all the same.
    pub frees_room: bool,
}

impl Write {
    pub(crate) fn new(table: &str, parent: String, tip: String) -> Self {
        Self {
            table: table.to_owned(),
            parent,
            tip,
            entry: None,
            keep_from: 0,
            fields: Vec::new(),
            blobs: Vec::new(),
            remembered: Vec::new(),
            forgotten: Vec::new(),
            deadline: Deadline::NEVER,
            frees_room: false,
        }
    }
}

#[derive(Clone)]
pub(crate) struct LogEntry {
    pub version: u32,
    /// The key under which a repeat finds this commit.
    pub request: String,
    pub bytes: Vec<u8>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Verdict {
    Stored,
    /// The parent is not the table's tip.
    Stale,
    /// The request has made this version before.
    Repeat(u32),
    /// The deadline has passed.
    Late,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Probe {
    /// "" if there is no such table.
    pub tip: String,
    /// The version that the request has made.
    pub repeat: Option<u32>,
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

pub(crate) type Following = Arc<dyn Send + Sync>;

#[tonic::async_trait]
pub(crate) trait Store: Send + Sync {
    /// Writes all of it or nothing, durably, before it answers.
    async fn commit(&self, write: Write) -> Result<Verdict>;

    /// All of a table's fields, or none if there is no such table.
    async fn load(&self, table: &str) -> Result<Fields>;

    async fn field(&self, table: &str, name: &str) -> Result<Option<Vec<u8>>>;

    async fn blob(&self, table: &str, name: &str) -> Result<Option<Vec<u8>>>;

    /// Sets or removes a field with no commit. Returns false if it is new and the table has `limit` fields already.
    async fn set_field(&self, table: &str, name: &str, value: Option<Vec<u8>>, limit: u32) -> Result<bool>;

    /// Deletes a table. Returns false instead if a tip is given that is not the table's.
    async fn delete(&self, table: &str, tip: Option<&str>) -> Result<bool>;

    /// Reads the table's tip, and the version that a request has made, if any.
    async fn probe(&self, table: &str, request: &str) -> Result<Probe>;

    /// The log's entries from one version to another, in either direction. It stops before one that is missing, and
    /// after the one that brings it to `max_bytes`.
    async fn log(&self, table: &str, from: u32, to: u32, max_bytes: usize) -> Result<Vec<Vec<u8>>>;

    /// The version of the log's oldest entry.
    async fn log_start(&self, table: &str) -> Result<Option<u32>>;

    /// Takes or renews a hold unless another holder has it. Returns all of the table's holds. They need not be durable.
    async fn hold(&self, table: &str, hold: &Hold) -> Result<Held>;

    /// Tells of the commits that other processes make to the tables that are followed.
    fn listen(&self, listener: Listener);

    /// Follows a table until the guard is dropped. A notice for it comes once that has taken effect.
    fn follow(&self, table: &str) -> Following;

    /// Fails unless the store could write. One that is full can still delete.
    async fn ping(&self) -> Result<()>;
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
