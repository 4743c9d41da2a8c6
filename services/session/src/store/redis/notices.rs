//! Hearing of other servers' commits. It only wakes watchers, so a notice that is lost loses nothing.

use std::{sync::Arc, time::Duration};

use futures_util::StreamExt;
use tokio::time::timeout;

use super::connection::{Connector, TIMEOUT};
use crate::store::contract::{Listener, Notice};

pub(super) const CHANNEL: &str = "dreadtable:commits";
const RESUBSCRIBE: Duration = Duration::from_millis(500);
/// How long the channel may be silent before its connection is tested.
const QUIET: Duration = Duration::from_secs(3);

pub(super) async fn listen(connector: Arc<Connector>, replica: String, listener: Listener) {
    while follow(&connector, &replica, &listener).await.is_none() {
        tokio::time::sleep(RESUBSCRIBE).await;
    }
}

/// Passes notices on until nobody listens any more, or returns `None` when the connection is lost.
async fn follow(connector: &Connector, replica: &str, listener: &Listener) -> Option<()> {
    let client = connector.node().await.ok()?;
    let (mut sink, mut messages) = timeout(TIMEOUT, client.get_async_pubsub()).await.ok()?.ok()?.split();
    timeout(TIMEOUT, sink.subscribe(CHANNEL)).await.ok()?.ok()?;
    let mut notice = Some(Notice::Missed);
    while notice.take().is_none_or(listener) {
        let Ok(message) = timeout(QUIET, messages.next()).await else {
            timeout(TIMEOUT, sink.ping::<redis::Value>()).await.ok()?.ok()?;
            continue;
        };
        let text: String = message?.get_payload().unwrap_or_default();
        let elsewhere = text.split_once(' ').filter(|(from, _)| *from != replica);
        notice = elsewhere.map(|(_, table)| Notice::Commit { table: table.to_owned() });
    }
    Some(())
}
