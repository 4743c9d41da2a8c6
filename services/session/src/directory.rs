//! The list of tables, of all and of each tenant. A table is listed before it is made and struck off after it is gone,
//! so a crash can leave a line with no table, but never a table that nobody can find.

use std::time::{Duration, SystemTime};

use dreadtable_proto::{
    Result,
    records::TABLE,
    refusal, refuse,
    store::{Head, Listing},
    v1::{ListTablesResponse, Record, Table, TableSummary, Tenant},
};
use prost::Message;

use crate::{
    Storage, Tables,
    state::{self, HEAD, RECORD},
    store::{Hold, Store},
    token,
};

const ALL: &str = "~tables";
const PAGE: usize = 100;
/// A line with no table is struck off after this, which is longer than any import takes.
const UNFINISHED: Duration = Duration::from_secs(3600);

fn of_tenant(id: &str) -> String {
    format!("{ALL}/{id}")
}

fn age(time: Option<prost_types::Timestamp>) -> Duration {
    time.and_then(|time| SystemTime::try_from(time).ok()?.elapsed().ok()).unwrap_or_default()
}

pub(crate) fn unknown(id: &str) -> dreadtable_proto::Refusal {
    refusal!(NotFound, "UNKNOWN_TABLE", "There is no table {id}.", id = id)
}

pub(crate) async fn listing(store: &dyn Store, id: &str) -> Result<Option<Listing>> {
    store.field(ALL, id).await?.map(|bytes| state::decode(&bytes)).transpose()
}

pub(crate) async fn head(store: &dyn Store, id: &str) -> Result<Option<Head>> {
    store.field(id, HEAD).await?.map(|bytes| state::decode(&bytes)).transpose()
}

pub(crate) async fn enter(store: &dyn Store, id: &str, tenant: Option<&Tenant>, limit: u32) -> Result<()> {
    let tenant_id = tenant.map(|tenant| tenant.id.clone()).unwrap_or_default();
    let line = Listing { tenant: tenant_id, time: Some(SystemTime::now().into()) }.encode_to_vec();
    if !store.set_field(ALL, id, Some(line.clone()), limit).await? {
        refuse!(ResourceExhausted, "TOO_MANY", "This server holds at most {limit} tables.", limit = limit);
    }
    if let Some(tenant) = tenant
        && !store.set_field(&of_tenant(&tenant.id), id, Some(line), tenant.quota).await?
    {
        store.set_field(ALL, id, None, 0).await?;
        refuse!(
            ResourceExhausted,
            "QUOTA_REACHED",
            "This key has reached its quota of {quota}. Delete a table first.",
            quota = tenant.quota
        );
    }
    Ok(())
}

/// With a tip, only if that is still the table's last commit.
pub(crate) async fn remove(store: &dyn Store, id: &str, tenant: &str, tip: Option<&str>) -> Result<bool> {
    if !store.delete(id, tip).await? {
        return Ok(false);
    }
    if !tenant.is_empty() {
        store.set_field(&of_tenant(tenant), id, None, 0).await?;
    }
    store.set_field(ALL, id, None, 0).await
}

/// Another tenant's table fails like one that never was.
pub(crate) async fn delete(store: &dyn Store, id: &str, by: Option<&Tenant>) -> Result<()> {
    let found = listing(store, id).await?.filter(|it| token::is_part(id) && by.is_none_or(|by| by.id == it.tenant));
    remove(store, id, &found.ok_or_else(|| unknown(id))?.tenant, None).await.map(drop)
}

pub(crate) async fn page(store: &dyn Store, tenant: Option<&Tenant>, after: &str) -> Result<ListTablesResponse> {
    let lines = store.load(&tenant.map_or_else(|| ALL.to_owned(), |tenant| of_tenant(&tenant.id))).await?;
    let (mut rest, mut page) = (lines.iter().filter(|(id, _)| id.as_str() > after), ListTablesResponse::default());
    for (id, line) in rest.by_ref().take(PAGE) {
        let Listing { tenant, time } = state::decode(line)?;
        page.next_page_token.clone_from(id);
        let Some(head) = head(store, id).await? else {
            if age(time) > UNFINISHED {
                remove(store, id, &tenant, None).await?;
            }
            continue;
        };
        let record = store.field(id, &format!("{RECORD}{TABLE}")).await?.unwrap_or_default();
        // A damaged table must still be listed, so that it can be deleted.
        let name = state::decode::<Record>(&record).and_then(|it| it.open::<Table>(TABLE)).unwrap_or_default().name;
        page.tables.push(TableSummary {
            id: id.clone(),
            name,
            tenant_id: tenant,
            version: head.version,
            changed: head.time,
        });
    }
    if rest.next().is_none() {
        page.next_page_token.clear();
    }
    Ok(page)
}

impl Storage {
    /// The page of tables after a page token, which is empty at first.
    pub async fn tables(&self, page_token: &str) -> Result<ListTablesResponse> {
        page(&*self.0, None, page_token).await
    }

    pub async fn delete(&self, table: &str) -> Result<()> {
        delete(&*self.0, table, None).await
    }
}

impl Tables {
    /// Deletes the tables that have had no commit for so long, and that nobody sits at.
    pub async fn expire(&self, idle: Duration) -> Result<()> {
        let store = &*self.0.store;
        let look = Hold { name: String::new(), holder: String::new(), lasts: Duration::ZERO };
        for (id, line) in store.load(ALL).await? {
            let (Listing { tenant, time }, Ok(Some(head))) = (state::decode(&line)?, head(store, &id).await) else {
                continue;
            };
            // A table that was just imported has not been idle here.
            if age(head.time).min(age(time)) > idle
                && store.hold(&id, &look).await?.is_empty()
                && remove(store, &id, &tenant, Some(&head.commit_id)).await?
            {
                tracing::info!(table = id, "an idle table has expired");
                self.0.slots.wake(&id);
            }
        }
        Ok(())
    }
}
