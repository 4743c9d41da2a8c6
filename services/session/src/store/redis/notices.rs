//! Hearing of other servers' commits. Each table has a channel, which only the servers that follow it subscribe to. A
//! notice only wakes watchers, so one that is lost loses nothing.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::Duration,
};

use futures_util::future::try_join_all;
use redis::{PushInfo, PushKind, RedisResult, aio::SendError};
use tokio::{sync::Notify, time::timeout};
use tokio_util::sync::CancellationToken;

use super::{
    connection::{Connection, Connector},
    key,
};
use crate::store::contract::{Following, Listener, Notice};

/// Where servers of release 0.1.0 tell of all their commits.
const OLD_CHANNEL: &str = "dreadtable:commits";
const RESUBSCRIBE: Duration = Duration::from_millis(500);
/// How long the connection may be unused before it is tested.
const QUIET: Duration = Duration::from_secs(3);
const BATCH: usize = 256;

pub(super) fn channel(table: &str) -> String {
    key(table, "commits")
}

#[derive(Default)]
pub(super) struct Notices {
    tables: Mutex<Tables>,
    has_changed: Notify,
}

#[derive(Default)]
struct Tables {
    followed: HashMap<String, Weak<Guard>>,
    /// Those whose channels Redis is known to send.
    subscribed: HashSet<String>,
    /// Those for which the two may differ.
    changed: HashSet<String>,
}

struct Guard {
    notices: Arc<Notices>,
    table: String,
}

impl Drop for Guard {
    fn drop(&mut self) {
        let mut tables = self.notices.tables();
        // It may have been followed anew meanwhile.
        if tables.followed.get(&self.table).is_some_and(|guard| guard.strong_count() == 0) {
            tables.followed.remove(&self.table);
            tables.changed.insert(self.table.clone());
            self.notices.has_changed.notify_one();
        }
    }
}

impl Notices {
    fn tables(&self) -> MutexGuard<'_, Tables> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn follow(self: &Arc<Self>, table: &str) -> Following {
        let mut tables = self.tables();
        tables.followed.get(table).and_then(Weak::upgrade).unwrap_or_else(|| {
            let guard = Arc::new(Guard { notices: self.clone(), table: table.to_owned() });
            tables.followed.insert(table.to_owned(), Arc::downgrade(&guard));
            tables.changed.insert(table.to_owned());
            self.has_changed.notify_one();
            guard
        })
    }

    pub(super) fn is_subscribed(&self, table: &str) -> bool {
        self.tables().subscribed.contains(table)
    }

    /// Passes notices on until nobody listens any more. `replica` is this server's id, by which it knows its own.
    pub(super) async fn listen(self: Arc<Self>, connector: Arc<Connector>, replica: String, listener: Listener) {
        let listener = Arc::new(listener);
        loop {
            let lost = CancellationToken::new();
            let on_push = push_handler(self.clone(), replica.clone(), listener.clone(), lost.clone());
            let ended = lost.run_until_cancelled(async {
                self.keep_subscribed(connector.open_for_pushes(on_push).await?, &listener).await
            });
            if let Some(Ok(())) = ended.await {
                return;
            }

            self.begin_anew();
            tokio::time::sleep(RESUBSCRIBE).await;
        }
    }

    fn begin_anew(&self) {
        let mut tables = self.tables();
        tables.subscribed.clear();
        tables.changed = tables.followed.keys().cloned().collect();
    }

    /// Returns `Ok` once nobody listens.
    async fn keep_subscribed(&self, mut connection: Connection, listener: &Listener) -> RedisResult<()> {
        connection.subscribe(OLD_CHANNEL).await?;
        let mut is_heard = listener(Notice::Missed);
        while is_heard {
            let batch: Vec<String> = self.tables().changed.extract_if(|_| true).take(BATCH).collect();
            if batch.is_empty() && timeout(QUIET, self.has_changed.notified()).await.is_err() {
                connection.ping().await?;
            }
            let updates = batch.into_iter().map(|table| self.update(connection.clone(), table, listener));
            is_heard = try_join_all(updates).await?.into_iter().all(|is_heard| is_heard);
        }
        Ok(())
    }

    /// Subscribes to a table's channel or leaves it, whichever is due. Returns false once nobody listens.
    async fn update(&self, mut connection: Connection, table: String, listener: &Listener) -> RedisResult<bool> {
        let is_followed = self.tables().followed.contains_key(&table);
        if !is_followed {
            if self.tables().subscribed.remove(&table) {
                connection.unsubscribe_from_table(&channel(&table)).await?;
            }
            return Ok(true);
        }

        if !self.is_subscribed(&table) {
            connection.subscribe_to_table(&channel(&table)).await?;
            self.tables().subscribed.insert(table.clone());
        }
        Ok(listener(Notice::Commit { table }))
    }
}

fn push_handler(
    notices: Arc<Notices>,
    replica: String,
    listener: Arc<Listener>,
    lost: CancellationToken,
) -> impl Fn(PushInfo) -> Result<(), SendError> + Send + Sync + 'static {
    move |push| {
        let text_at = |index: usize| push.data.get(index).and_then(|it| redis::from_redis_value_ref::<String>(it).ok());
        match push.kind {
            PushKind::Message | PushKind::SMessage => {
                let text = text_at(1).unwrap_or_default();
                if let Some((_, table)) = text.split_once(' ').filter(|(from, _)| *from != replica) {
                    listener(Notice::Commit { table: table.to_owned() });
                }
            }
            PushKind::Disconnection => lost.cancel(),
            // A cluster ends a subscription by itself when the table's slot moves to another node.
            PushKind::SUnsubscribe => {
                let channel = text_at(0).unwrap_or_default();
                if channel.split(['{', '}']).nth(1).is_some_and(|table| notices.is_subscribed(table)) {
                    lost.cancel();
                }
            }
            _ => {}
        }
        Ok(())
    }
}
