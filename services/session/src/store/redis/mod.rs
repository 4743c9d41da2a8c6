//! Tables in Redis, which any number of servers can share.

mod connection;
mod notices;

use std::sync::{
    Arc, LazyLock,
    atomic::{AtomicI64, Ordering::Relaxed},
};

pub use connection::RedisSettings;
use connection::{Connection, Connector, TIMEOUT};
use dreadtable_proto::{Result, limits::Deadline};
use notices::Notices;
use redis::{ErrorKind, FromRedisValue, Pipeline, RedisError, RedisResult, Script, Value, pipe};
use tokio::sync::Mutex;

use super::contract::{Fields, Following, Held, Hold, Listener, Probe, Store, TIP, Verdict, Write, full, unavailable};
use crate::token;

const NOTIFY: &str = include_str!("notify.lua");
static COMMIT: LazyLock<Script> = LazyLock::new(|| Script::new(&[NOTIFY, include_str!("commit.lua")].concat()));
static COMMIT_WHEN_FULL: LazyLock<Script> =
    LazyLock::new(|| Script::new(&["#!lua flags=allow-oom\n", NOTIFY, include_str!("commit.lua")].concat()));
static LOG: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("log.lua")));
static PING: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("ping.lua")));
static HOLD: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("hold.lua")));
static SET_FIELD: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("set_field.lua")));
static DELETE: LazyLock<Script> = LazyLock::new(|| Script::new(&[NOTIFY, include_str!("delete.lua")].concat()));
static BARRIER: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("barrier.lua")));

const WAIT_MILLIS: u32 = 1000;

pub(super) struct Redis {
    connector: Arc<Connector>,
    current: Mutex<Current>,
    /// By how many milliseconds Redis's clock is known to be ahead of ours.
    clock_lead: AtomicI64,
    /// This process's id in the notices that it publishes, so that it can skip its own.
    replica: String,
    notices: Arc<Notices>,
}

/// The connection in use.
#[derive(Default)]
struct Current {
    /// Counts the connections so far, so that a late failure of an old one does not drop a newer one.
    number: u64,
    connection: Option<Connection>,
}

/// The braces keep a table's keys in one slot of a cluster.
fn key(table: &str, part: &str) -> String {
    ["dreadtable:{", table, "}:", part].concat()
}

fn has_code(error: &RedisError, code: &str) -> bool {
    error.clone().into_server_errors().is_some_and(|all| all.iter().any(|(_, error)| error.code() == code))
}

impl Redis {
    pub(super) fn new(settings: RedisSettings) -> Result<Self> {
        Ok(Self {
            connector: Arc::new(Connector::new(settings)?),
            current: Mutex::default(),
            clock_lead: AtomicI64::new(0),
            replica: token::random_id(),
            notices: Arc::default(),
        })
    }

    async fn connection(&self) -> RedisResult<(u64, Connection)> {
        let mut current = self.current.lock().await;
        let connection = match current.connection.clone() {
            Some(connection) => connection,
            None => {
                let connection = self.connector.open().await?;
                *current = Current { number: current.number + 1, connection: Some(connection.clone()) };
                connection
            }
        };
        Ok((current.number, connection))
    }

    /// Runs a pipeline once, loading the scripts if Redis lacks them.
    async fn attempt(&self, pipeline: &Pipeline) -> RedisResult<Vec<Value>> {
        let timed_out = |_| RedisError::from((ErrorKind::Client, "no connection in time"));
        let (number, mut connection) =
            tokio::time::timeout(2 * TIMEOUT, self.connection()).await.map_err(timed_out)??;
        let mut result = connection.run(pipeline).await;
        if result.as_ref().is_err_and(|error| has_code(error, "NOSCRIPT")) {
            let barrier = (self.connector.replicas() > 0).then_some(&BARRIER);
            for script in
                [&COMMIT, &COMMIT_WHEN_FULL, &LOG, &PING, &HOLD, &SET_FIELD, &DELETE].into_iter().chain(barrier)
            {
                connection.load(script).await?;
            }
            result = connection.run(pipeline).await;
        }

        // The last value is the answer to WAIT.
        let wanted = i64::from(self.connector.replicas());
        let result = result.and_then(|mut values| match values.pop_if(|_| wanted > 0) {
            Some(Value::Int(have)) if have < wanted => {
                Err((ErrorKind::Client, "too few replicas have answered").into())
            }
            _ => Ok(values),
        });

        // After any error but a full memory the master may have changed, so the next call connects anew.
        if result.as_ref().is_err_and(|error| !has_code(error, "OOM")) {
            let mut current = self.current.lock().await;
            if current.number == number {
                current.connection = None;
            }
        }
        result
    }

    /// Runs commands on one table's keys. Every one here is safe to repeat.
    async fn call<T: FromRedisValue>(&self, table: &str, pipeline: &mut Pipeline) -> Result<T> {
        // Reads wait too, or a seat could see a commit that a failover then takes away.
        if self.connector.replicas() > 0 {
            pipeline.invoke_script(&BARRIER.key(key(table, "barrier"))).ignore();
            pipeline.cmd("WAIT").arg(self.connector.replicas()).arg(WAIT_MILLIS);
        }
        let values = match self.attempt(pipeline).await {
            // The first call after Redis is back only finds the old connection dead.
            Err(error) if error.is_io_error() && !error.is_timeout() => self.attempt(pipeline).await,
            result => result,
        };
        let values = values.map_err(|error| if has_code(&error, "OOM") { full(error) } else { unavailable(error) })?;
        redis::from_redis_value(Value::Array(values)).map_err(unavailable)
    }

    async fn one<T: FromRedisValue>(&self, table: &str, pipeline: &mut Pipeline) -> Result<T> {
        self.call(table, pipeline).await.map(|(value,)| value)
    }

    /// The arguments of `notify.lua`.
    fn notice(&self, table: &str) -> (String, String, bool, bool) {
        let text = [&self.replica, " ", table].concat();
        (notices::channel(table), text, self.connector.is_cluster(), self.notices.is_subscribed(table))
    }

    /// The script's verdict, and the number that goes with it.
    async fn send(&self, write: &Write) -> Result<(String, i64)> {
        let Write { table, parent, tip, entry, .. } = write;
        let deadline = (write.deadline != Deadline::NEVER)
            .then(|| write.deadline.0.saturating_add_signed(self.clock_lead.load(Relaxed)).to_string());
        let (version, request, bytes) =
            entry.as_ref().map_or((0, "", &[][..]), |it| (it.version, &it.request, &it.bytes));

        // EVALSHA is written out, since `invoke_script` copies its arguments twice more.
        let mut script = pipe();
        script.cmd("EVALSHA").arg(if write.frees_room { &COMMIT_WHEN_FULL } else { &COMMIT }.get_hash());
        script.arg(4).arg(&["fields", "log", "repeats", "blobs"].map(|part| key(table, part)));
        script.arg(self.notice(table)).arg(parent).arg(tip).arg(deadline.unwrap_or_default());
        script.arg(version).arg(request).arg(bytes).arg(write.keep_from);

        add_changes(&mut script, &write.fields, Some((TIP, tip.as_bytes())));
        add_changes(&mut script, &write.blobs, None);
        script.arg(2 * write.forgotten.len()).arg(&write.forgotten);
        let own = entry.as_ref().map(|it| (&it.request, it.version));
        script.arg(2 * (write.remembered.len() + own.iter().len())).arg(&write.remembered).arg(own);
        self.one(table, &mut script).await
    }
}

/// Adds two lists: the names and values to set, and the names to remove.
fn add_changes(script: &mut Pipeline, changes: &[(String, Option<Vec<u8>>)], more: Option<(&str, &[u8])>) {
    let set: Vec<_> =
        changes.iter().filter_map(|(name, value)| Some((&name[..], value.as_deref()?))).chain(more).collect();
    let removed: Vec<_> = changes.iter().filter(|(_, value)| value.is_none()).map(|(name, _)| name).collect();
    script.arg(2 * set.len()).arg(set).arg(removed.len()).arg(removed);
}

#[tonic::async_trait]
impl Store for Redis {
    async fn commit(&self, write: Write) -> Result<Verdict> {
        let mut answer = self.send(&write).await?;
        if answer.0 == "late" && !write.deadline.has_passed() {
            self.clock_lead.store(answer.1.saturating_sub_unsigned(Deadline::now().0), Relaxed);
            answer = self.send(&write).await?;
        }

        Ok(match answer.0.as_str() {
            "stored" => Verdict::Stored,
            "repeat" => Verdict::Repeat(answer.1 as u32),
            "late" => Verdict::Late,
            _ => Verdict::Stale,
        })
    }

    async fn load(&self, table: &str) -> Result<Fields> {
        let fields: Vec<(Vec<u8>, Vec<u8>)> = self.one(table, pipe().hgetall(key(table, "fields"))).await?;
        // A name that is no text any more is left for the table's checksum to find.
        Ok(fields.into_iter().map(|(name, value)| (String::from_utf8_lossy(&name).into_owned(), value)).collect())
    }

    async fn field(&self, table: &str, name: &str) -> Result<Option<Vec<u8>>> {
        self.one(table, pipe().hget(key(table, "fields"), name)).await
    }

    async fn blob(&self, table: &str, name: &str) -> Result<Option<Vec<u8>>> {
        self.one(table, pipe().hget(key(table, "blobs"), name)).await
    }

    async fn set_field(&self, table: &str, name: &str, value: Option<Vec<u8>>, limit: u32) -> Result<bool> {
        let fields = key(table, "fields");
        match value {
            Some(value) => {
                self.one(table, pipe().invoke_script(SET_FIELD.key(fields).arg(name).arg(value).arg(limit))).await
            }
            None => self.one(table, pipe().hdel(fields, name)).await.map(|_: u32| true),
        }
    }

    async fn delete(&self, table: &str, tip: Option<&str>) -> Result<bool> {
        let mut script =
            DELETE.key(["fields", "log", "repeats", "holds", "blobs"].map(|part| key(table, part)).to_vec());
        script.arg(self.notice(table)).arg(tip.unwrap_or_default());
        self.one(table, pipe().invoke_script(&script)).await
    }

    async fn probe(&self, table: &str, request: &str) -> Result<Probe> {
        let mut reads = pipe();
        reads.hget(key(table, "fields"), TIP).hget(key(table, "repeats"), request);
        let (tip, repeat): (Option<Vec<u8>>, Option<u32>) = self.call(table, &mut reads).await?;
        Ok(Probe { tip: String::from_utf8_lossy(&tip.unwrap_or_default()).into_owned(), repeat })
    }

    async fn log(&self, table: &str, from: u32, to: u32, max_bytes: usize) -> Result<Vec<Vec<u8>>> {
        self.one(table, pipe().invoke_script(LOG.key(key(table, "log")).arg(from).arg(to).arg(max_bytes))).await
    }

    async fn log_start(&self, table: &str) -> Result<Option<u32>> {
        let mut read = pipe();
        read.cmd("XRANGE").arg(key(table, "log")).arg(&["-", "+", "COUNT", "1"]);
        let rows: Vec<Value> = self.one(table, &mut read).await?;
        let version = |row| redis::from_redis_value::<(String, Value)>(row).ok()?.0.split_once('-')?.0.parse().ok();
        Ok(rows.into_iter().next().and_then(version))
    }

    async fn ping(&self) -> Result<()> {
        self.one("ping", pipe().invoke_script(&PING.key(key("ping", "fields")))).await.map(|_: u32| ())
    }

    async fn hold(&self, table: &str, hold: &Hold) -> Result<Held> {
        let mut script = HOLD.key(key(table, "holds"));
        script.arg(&hold.name).arg(&hold.holder).arg(hold.lasts.as_millis() as u64);
        let held: Vec<[String; 2]> = self.one(table, pipe().invoke_script(&script)).await?;
        Ok(held.into_iter().map(|[name, holder]| (name, holder)).collect())
    }

    fn listen(&self, listener: Listener) {
        tokio::spawn(self.notices.clone().listen(self.connector.clone(), self.replica.clone(), listener));
    }

    fn follow(&self, table: &str) -> Following {
        self.notices.follow(table)
    }
}
