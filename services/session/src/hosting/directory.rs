//! The list of tables, of all and of each tenant. A table is listed before it is made and unlisted after it is gone,
//! so a crash can leave a listing with no table, but never a table that nobody can find.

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
    shared::Shared,
    store::{Hold, Storage, Store},
    table::state::{self, HEAD, RECORD},
    token,
};

const ALL: &str = "~tables";
const PAGE: usize = 100;
/// A listing with no table is removed after this, which is longer than any import takes.
const UNFINISHED: Duration = Duration::from_secs(3600);

fn of_tenant(id: &str) -> String {
    format!("{ALL}/{id}")
}

fn age(time: Option<prost_types::Timestamp>) -> Duration {
    time.and_then(|time| SystemTime::try_from(time).ok()?.elapsed().ok()).unwrap_or_default()
}

pub(crate) fn unknown(id: &str) -> dreadtable_proto::Refusal {
    refusal!(NotFound, "UNKNOWN_TABLE", id = id)
}

pub(crate) async fn listing(store: &dyn Store, id: &str) -> Result<Option<Listing>> {
    store.field(ALL, id).await?.map(|bytes| state::decode(&bytes)).transpose()
}

pub(crate) async fn head(store: &dyn Store, id: &str) -> Result<Option<Head>> {
    store.field(id, HEAD).await?.map(|bytes| state::decode(&bytes)).transpose()
}

/// Lists a table, unless the server or the tenant has as many as it may.
pub(crate) async fn add(store: &dyn Store, id: &str, tenant: Option<&Tenant>, limit: u32) -> Result<()> {
    let tenant_id = tenant.map(|tenant| tenant.id.clone()).unwrap_or_default();
    let listing = Listing { tenant: tenant_id, time: Some(SystemTime::now().into()) }.encode_to_vec();
    if !store.set_field(ALL, id, Some(listing.clone()), limit).await? {
        refuse!(ResourceExhausted, "TOO_MANY.tables", limit = limit);
    }
    if let Some(tenant) = tenant
        && !store.set_field(&of_tenant(&tenant.id), id, Some(listing), tenant.quota).await?
    {
        store.set_field(ALL, id, None, 0).await?;
        refuse!(ResourceExhausted, "QUOTA_REACHED", quota = tenant.quota);
    }
    Ok(())
}

/// Deletes a table and its listings. If a tip is given, it does so only while that is the table's last commit.
pub(crate) async fn remove(store: &dyn Store, id: &str, tenant: &str, tip: Option<&str>) -> Result<bool> {
    if !store.delete(id, tip).await? {
        return Ok(false);
    }
    if !tenant.is_empty() {
        store.set_field(&of_tenant(tenant), id, None, 0).await?;
    }
    store.set_field(ALL, id, None, 0).await
}

/// Deletes a table for the admin or a tenant. Another tenant's table is refused like one that does not exist.
pub(crate) async fn delete(store: &dyn Store, id: &str, by: Option<&Tenant>) -> Result<()> {
    let found = listing(store, id).await?.filter(|it| token::is_part(id) && by.is_none_or(|by| by.id == it.tenant));
    remove(store, id, &found.ok_or_else(|| unknown(id))?.tenant, None).await.map(drop)
}

pub(crate) async fn page(store: &dyn Store, tenant: Option<&Tenant>, after: &str) -> Result<ListTablesResponse> {
    let listings = store.load(&tenant.map_or_else(|| ALL.to_owned(), |tenant| of_tenant(&tenant.id))).await?;
    let mut rest = listings.iter().filter(|(id, _)| id.as_str() > after);
    let mut page = ListTablesResponse::default();

    for (id, listing) in rest.by_ref().take(PAGE) {
        let Listing { tenant, time } = state::decode(listing)?;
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

impl Shared {
    /// Deletes the tables that have had no commit for so long, and that nobody sits at.
    pub(crate) async fn expire(&self, idle: Duration) -> Result<()> {
        let store = &*self.store;
        // A hold that lasts no time takes nothing, and only lists the others.
        let list_only = Hold { name: String::new(), holder: String::new(), lasts: Duration::ZERO };
        for (id, listing) in store.load(ALL).await? {
            let (Listing { tenant, time }, Ok(Some(head))) = (state::decode(&listing)?, head(store, &id).await) else {
                continue;
            };
            // A table that was just imported has not been idle here.
            if age(head.time).min(age(time)) > idle
                && store.hold(&id, &list_only).await?.is_empty()
                && remove(store, &id, &tenant, Some(&head.commit_id)).await?
            {
                tracing::info!(table = id, "an idle table has expired");
                self.cache.wake(&id);
            }
        }
        Ok(())
    }
}
