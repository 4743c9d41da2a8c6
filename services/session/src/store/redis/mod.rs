//! Tables in Redis, which any number of servers can share.

mod connection;
mod notices;

use std::{
    ops::RangeInclusive,
    sync::{Arc, LazyLock},
};

pub use connection::RedisSettings;
use connection::{Connection, Connector, TIMEOUT};
use dreadtable_proto::Result;
use notices::CHANNEL;
use redis::{ErrorKind, FromRedisValue, Pipeline, RedisError, RedisResult, Script, Value, pipe};
use tokio::sync::Mutex;

use super::contract::{Fields, Held, Hold, Listener, Probe, Retention, Store, Verdict, Write, full, unavailable};
use crate::token;

static COMMIT: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("commit.lua")));
static HOLD: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("hold.lua")));
static SET_FIELD: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("set_field.lua")));
static DELETE: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("delete.lua")));
static BARRIER: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("barrier.lua")));

const TIP: &str = "tip";
const WAIT_MILLIS: u32 = 1000;

pub(super) struct Redis {
    connector: Arc<Connector>,
    current: Mutex<Current>,
    retention: Retention,
    /// This process's id in the notices that it publishes, so that it can skip its own.
    replica: String,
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
    pub(super) fn new(settings: RedisSettings, retention: Retention) -> Result<Self> {
        Ok(Self {
            connector: Arc::new(Connector::new(settings)?),
            current: Mutex::default(),
            retention,
            replica: token::random_id(),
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
            for script in [&COMMIT, &HOLD, &SET_FIELD, &DELETE].into_iter().chain(barrier) {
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
}

#[tonic::async_trait]
impl Store for Redis {
    async fn commit(&self, write: Write) -> Result<Verdict> {
        let Write { table, parent, id, version, request, entry, fields, pictures } = &write;
        let removed: Vec<&String> = fields.iter().filter(|(_, value)| value.is_none()).map(|(name, _)| name).collect();
        let changed: Vec<_> = fields.iter().filter_map(|(name, value)| Some((name, value.as_ref()?))).collect();

        // EVALSHA is written out, since `invoke_script` copies its arguments twice more.
        let mut script = pipe();
        script
            .cmd("EVALSHA")
            .arg(COMMIT.get_hash())
            .arg(4)
            .arg(&["fields", "log", "repeats", "pictures"].map(|part| key(table, part)));
        script.arg(parent).arg(version).arg(request).arg(entry).arg(self.retention.commits);
        script.arg(format!("#{}", version.saturating_sub(self.retention.repeats)));
        script.arg(CHANNEL).arg([&self.replica, " ", table].concat());
        script.arg(pictures.len());
        for (id, file) in pictures {
            script.arg(id).arg(file.as_deref().unwrap_or_default());
        }
        script.arg(removed.len()).arg(removed).arg(TIP).arg(id).arg(changed);

        Ok(match self.one(table, &mut script).await? {
            Value::Int(1) => Verdict::Stored,
            Value::BulkString(entry) => Verdict::Repeat(entry),
            _ => Verdict::Stale,
        })
    }

    async fn load(&self, table: &str) -> Result<Fields> {
        let mut fields: Fields = self.one(table, pipe().hgetall(key(table, "fields"))).await?;
        fields.remove(TIP);
        Ok(fields)
    }

    async fn field(&self, table: &str, name: &str) -> Result<Option<Vec<u8>>> {
        self.one(table, pipe().hget(key(table, "fields"), name)).await
    }

    async fn picture(&self, table: &str, id: &str) -> Result<Option<Vec<u8>>> {
        self.one(table, pipe().hget(key(table, "pictures"), id)).await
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
            DELETE.key(["fields", "log", "repeats", "holds", "pictures"].map(|part| key(table, part)).to_vec());
        script.arg(tip.unwrap_or_default()).arg(CHANNEL).arg(format!("{} {table}", self.replica));
        self.one(table, pipe().invoke_script(&script)).await
    }

    async fn probe(&self, table: &str, request: &str) -> Result<Probe> {
        let mut reads = pipe();
        reads.hget(key(table, "fields"), TIP).hget(key(table, "repeats"), request);
        let (tip, version): (Option<String>, Option<u32>) = self.call(table, &mut reads).await?;
        let repeat = match version {
            Some(version) => self.log(table, version..=version).await?.pop(),
            None => None,
        };
        Ok(Probe { tip: tip.unwrap_or_default(), repeat })
    }

    async fn log(&self, table: &str, versions: RangeInclusive<u32>) -> Result<Vec<Vec<u8>>> {
        let mut read = pipe();
        read.cmd("XRANGE").arg(key(table, "log")).arg(versions.start()).arg(versions.end());
        let rows: Vec<Value> = self.one(table, &mut read).await?;
        let entry = |row| redis::from_redis_value::<(String, (String, Vec<u8>))>(row).map(|(_, (_, entry))| entry);
        rows.into_iter().map(|row| entry(row).map_err(unavailable)).collect()
    }

    async fn hold(&self, table: &str, hold: &Hold) -> Result<Held> {
        let mut script = HOLD.key(key(table, "holds"));
        script.arg(&hold.name).arg(&hold.holder).arg(hold.lasts.as_millis() as u64);
        let held: Vec<[String; 2]> = self.one(table, pipe().invoke_script(&script)).await?;
        Ok(held.into_iter().map(|[name, holder]| (name, holder)).collect())
    }

    fn listen(&self, listener: Listener) {
        tokio::spawn(notices::listen(self.connector.clone(), self.replica.clone(), listener));
    }
}
