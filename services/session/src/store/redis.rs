//! Tables in Redis, which any number of servers can share.

use std::{ops::RangeInclusive, sync::LazyLock, time::Duration};

use dreadtable_proto::{Result, refusal};
use futures_util::StreamExt;
use redis::{
    AsyncCommands, Client, RedisResult, Script,
    aio::{ConnectionManager, ConnectionManagerConfig},
};

use super::{Fields, Held, Hold, Listener, Notice, Probe, Retention, Store, Verdict, Write, unavailable};
use crate::token;

static COMMIT: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("commit.lua")));
static HOLD: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("hold.lua")));

const CHANNEL: &str = "dreadtable:commits";
const TIP: &str = "tip";
const TIMEOUT: Duration = Duration::from_secs(2);
const RESUBSCRIBE: Duration = Duration::from_millis(500);
/// How long the channel may be silent before its connection is tested.
const QUIET: Duration = Duration::from_secs(10);

pub(super) struct Redis {
    client: Client,
    connection: ConnectionManager,
    retention: Retention,
    /// Marks this process's own notices, which it has no use for.
    replica: String,
}

/// The braces keep a table's keys in one slot of a cluster.
fn key(table: &str, part: &str) -> String {
    format!("dreadtable:{{{table}}}:{part}")
}

impl Redis {
    pub(super) fn new(url: &str, retention: Retention) -> Result<Self> {
        // The URL may hold a password, so it is never repeated.
        let bad_url = |cause: redis::RedisError| {
            refusal!(InvalidArgument, "BAD_REDIS_URL", "The Redis URL is unusable: {cause}", cause = cause)
        };
        let client = Client::open(url).map_err(bad_url)?;
        let config = ConnectionManagerConfig::new()
            .set_number_of_retries(0)
            .set_connection_timeout(Some(TIMEOUT))
            .set_response_timeout(Some(TIMEOUT));
        let connection = ConnectionManager::new_lazy_with_config(client.clone(), config).map_err(bad_url)?;
        Ok(Self { client, connection, retention, replica: token::random_id() })
    }

    /// Tries twice, since the first call after Redis is back only finds the old connection dead. Every call here is
    /// safe to repeat.
    async fn call<T, F: Future<Output = RedisResult<T>>>(&self, call: impl Fn(ConnectionManager) -> F) -> Result<T> {
        match call(self.connection.clone()).await {
            Err(error) if error.is_io_error() && !error.is_timeout() => call(self.connection.clone()).await,
            result => result,
        }
        .map_err(unavailable)
    }
}

#[tonic::async_trait]
impl Store for Redis {
    async fn commit(&self, write: Write) -> Result<Verdict> {
        let mut script = COMMIT.prepare_invoke();
        for part in ["fields", "log", "repeats"] {
            script.key(key(&write.table, part));
        }
        let removed: Vec<&String> =
            write.fields.iter().filter(|(_, value)| value.is_none()).map(|(name, _)| name).collect();
        script.arg(&write.parent).arg(&write.id).arg(write.version).arg(&write.request).arg(&write.entry);
        script.arg(self.retention.commits).arg(self.retention.repeats);
        script.arg(CHANNEL).arg(format!("{} {} {}", self.replica, write.table, write.version));
        script.arg(removed.len()).arg(removed);
        for (name, value) in write.fields.iter().filter_map(|(name, value)| Some((name, value.as_ref()?))) {
            script.arg(name).arg(value);
        }
        let script = &script;
        let (verdict, entry): (String, Vec<u8>) =
            self.call(|mut redis| async move { script.invoke_async(&mut redis).await }).await?;
        Ok(match verdict.as_str() {
            "stored" => Verdict::Stored,
            "repeat" => Verdict::Repeat(entry),
            _ => Verdict::Stale,
        })
    }

    async fn load(&self, table: &str) -> Result<Fields> {
        let mut fields: Fields =
            self.call(|mut redis| async move { redis.hgetall(key(table, "fields")).await }).await?;
        fields.remove(TIP);
        Ok(fields)
    }

    async fn probe(&self, table: &str, request: &str) -> Result<Probe> {
        let mut reads = redis::pipe();
        let reads = &*reads.hget(key(table, "fields"), TIP).hget(key(table, "repeats"), request);
        let (tip, version): (Option<String>, Option<u32>) =
            self.call(|mut redis| async move { reads.query_async(&mut redis).await }).await?;
        let repeat = match version {
            Some(version) => self.log(table, version..=version).await?.pop(),
            None => None,
        };
        Ok(Probe { tip: tip.unwrap_or_default(), repeat })
    }

    async fn log(&self, table: &str, versions: RangeInclusive<u32>) -> Result<Vec<Vec<u8>>> {
        let mut read = redis::cmd("XRANGE");
        let read = &*read.arg(key(table, "log")).arg(versions.start()).arg(versions.end());
        let rows: Vec<redis::Value> = self.call(|mut redis| async move { read.query_async(&mut redis).await }).await?;
        let entry = |row| redis::from_redis_value::<(String, (String, Vec<u8>))>(row).map(|(_, (_, entry))| entry);
        rows.into_iter().map(|row| entry(row).map_err(unavailable)).collect()
    }

    async fn hold(&self, table: &str, hold: &Hold) -> Result<Held> {
        let mut script = HOLD.key(key(table, "holds"));
        let script = &*script.arg(&hold.name).arg(&hold.holder).arg(hold.lasts.as_millis() as u64);
        let held: Vec<[String; 2]> =
            self.call(|mut redis| async move { script.invoke_async(&mut redis).await }).await?;
        Ok(held.into_iter().map(|[name, holder]| (name, holder)).collect())
    }

    fn listen(&self, listener: Listener) {
        let (client, replica) = (self.client.clone(), self.replica.clone());
        tokio::spawn(async move {
            while !matches!(follow(&client, &replica, &listener).await, Some(Gone)) {
                tokio::time::sleep(RESUBSCRIBE).await;
            }
        });
    }
}

/// Nobody listens any more.
struct Gone;

/// Passes notices on until the connection is lost.
async fn follow(client: &Client, replica: &str, listener: &Listener) -> Option<Gone> {
    let (mut sink, mut messages) = tokio::time::timeout(TIMEOUT, client.get_async_pubsub()).await.ok()?.ok()?.split();
    tokio::time::timeout(TIMEOUT, sink.subscribe(CHANNEL)).await.ok()?.ok()?;
    let mut notice = Some(Notice::Missed);
    while notice.take().is_none_or(listener) {
        let Ok(message) = tokio::time::timeout(QUIET, messages.next()).await else {
            tokio::time::timeout(TIMEOUT, sink.ping::<redis::Value>()).await.ok()?.ok()?;
            continue;
        };
        let text: String = message?.get_payload().unwrap_or_default();
        if let [from, table, version] = text.split(' ').collect::<Vec<_>>()[..]
            && from != replica
        {
            notice = Some(Notice::Commit { table: table.to_owned(), version: version.parse().unwrap_or(0) });
        }
    }
    Some(Gone)
}
