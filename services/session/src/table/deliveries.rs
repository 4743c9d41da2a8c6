//! The list of all webhooks, each with how far it has sent. It is kept outside their tables, so sending makes no commit.

use std::time::SystemTime;

use dreadtable_proto::{Result, refuse, store::Delivery};

use crate::{checksum, store::Store};

pub(crate) const WEBHOOKS: &str = "~webhooks";
/// One process sends them all, and keeps each one's table in memory.
const MAX_WEBHOOKS: u32 = 10_000;

fn field(table: &str, webhook: &str) -> String {
    format!("{table}/{webhook}")
}

pub(crate) async fn add(store: &dyn Store, table: &str, webhook: &str, cursor: String) -> Result<()> {
    save(store, table, webhook, &Delivery { cursor, messages: 0, listed: Some(SystemTime::now().into()) }).await
}

pub(crate) async fn save(store: &dyn Store, table: &str, webhook: &str, delivery: &Delivery) -> Result<()> {
    let name = field(table, webhook);
    if !store.set_field(WEBHOOKS, &name, Some(checksum::encode(&name, delivery)), MAX_WEBHOOKS).await? {
        refuse!(ResourceExhausted, "TOO_MANY.webhooks-in-all", limit = MAX_WEBHOOKS);
    }
    Ok(())
}

/// One that is damaged goes on from its table's present.
pub(crate) async fn get(store: &dyn Store, table: &str, webhook: &str) -> Result<Option<Delivery>> {
    let name = field(table, webhook);
    Ok(store.field(WEBHOOKS, &name).await?.map(|bytes| checksum::decode_any_format(&name, &bytes).unwrap_or_default()))
}

pub(crate) async fn remove(store: &dyn Store, table: &str, webhook: &str) -> Result<()> {
    store.set_field(WEBHOOKS, &field(table, webhook), None, 0).await.map(drop)
}

/// The ids of each table and webhook.
pub(crate) async fn all(store: &dyn Store) -> Result<Vec<(String, String)>> {
    let ids = |name: &String| name.split_once('/').map(|(table, webhook)| (table.to_owned(), webhook.to_owned()));
    Ok(store.load(WEBHOOKS).await?.keys().filter_map(ids).collect())
}
