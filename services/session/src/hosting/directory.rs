//! The list of tables, of all and of each tenant. A table is listed before it is made and unlisted after it is gone,
//! so a crash can leave a listing with no table, but never a table that nobody can find.

use std::time::{Duration, SystemTime};

use dreadtable_proto::{
    Code, Result,
    records::TABLE,
    refusal, refuse,
    store::Listing,
    v1::{ListTablesResponse, Record, Table, TableSummary, Tenant},
};

use crate::{
    checksum,
    shared::Shared,
    store::{Hold, Storage, Store},
    table::{
        fields::{self, RECORD},
        history,
        listings::{self, ALL_TABLES, tables_of},
    },
    token,
};

const PAGE: usize = 100;
/// A listing with no table is removed after this, which is longer than any import takes.
const UNFINISHED: Duration = Duration::from_secs(3600);

fn age(time: Option<prost_types::Timestamp>) -> Duration {
    time.and_then(|time| SystemTime::try_from(time).ok()?.elapsed().ok()).unwrap_or_default()
}

pub(crate) fn unknown(id: &str) -> dreadtable_proto::Refusal {
    refusal!(NotFound, "UNKNOWN_TABLE", id = id)
}

/// The listing of a table that the admin or this tenant may manage. Another tenant's is refused like one that does not exist.
pub(crate) async fn find(store: &dyn Store, id: &str, by: Option<&Tenant>) -> Result<Listing> {
    let listing = match listings::table(store, id).await {
        // The admin must be able to delete a table whose listing is damaged.
        Err(refusal) if refusal.code == Code::DataLoss && by.is_none() => Some(Listing::default()),
        listing => listing?,
    };
    listing.filter(|it| token::is_part(id) && by.is_none_or(|by| by.id == it.tenant)).ok_or_else(|| unknown(id))
}

/// Lists a table, unless the server or the tenant has as many as it may.
pub(crate) async fn add(store: &dyn Store, id: &str, tenant: Option<&Tenant>, limit: u32) -> Result<()> {
    let tenant_id = tenant.map(|tenant| tenant.id.clone()).unwrap_or_default();
    let listing = Listing { tenant: tenant_id, time: Some(SystemTime::now().into()), granted_bytes: 0 };
    let listing = checksum::encode(id, &listing);
    if !store.set_field(ALL_TABLES, id, Some(listing.clone()), limit).await? {
        refuse!(ResourceExhausted, "TOO_MANY.tables", limit = limit);
    }
    if let Some(tenant) = tenant
        && !store.set_field(&tables_of(&tenant.id), id, Some(listing), tenant.quota).await?
    {
        store.set_field(ALL_TABLES, id, None, 0).await?;
        refuse!(ResourceExhausted, "QUOTA_REACHED", quota = tenant.quota);
    }
    Ok(())
}

/// Deletes a table and its listings. If a tip is given, it does so only while that is still the table's.
pub(crate) async fn remove(store: &dyn Store, id: &str, tenant: &str, tip: Option<&str>) -> Result<bool> {
    if !store.delete(id, tip).await? {
        return Ok(false);
    }
    if !tenant.is_empty() {
        store.set_field(&tables_of(tenant), id, None, 0).await?;
    }
    store.set_field(ALL_TABLES, id, None, 0).await
}

pub(crate) async fn delete(store: &dyn Store, id: &str, by: Option<&Tenant>) -> Result<()> {
    remove(store, id, &find(store, id, by).await?.tenant, None).await.map(drop)
}

/// `None` if the table has not been made. A damaged table is still listed, so that it can be checked and deleted.
async fn summary(store: &dyn Store, id: &str) -> Result<Option<TableSummary>> {
    let mut summary = TableSummary { id: id.to_owned(), ..TableSummary::default() };
    let read = async {
        let Some(head) = fields::head(store, id).await? else {
            return Ok(!fields::hold_no_table(&store.load(id).await?));
        };
        (summary.version, summary.changed, summary.kib) = (head.version, head.time, head.bytes.div_ceil(1024) as u32);
        let record: Record =
            checksum::decode_unchecked(&store.field(id, &[RECORD, TABLE].concat()).await?.unwrap_or_default())?;
        summary.name = record.open::<Table>(TABLE).unwrap_or_default().name;
        Ok(true)
    };
    let is_made: Result<bool> = read.await;
    match is_made {
        Err(refusal) if refusal.code == Code::Unavailable => Err(refusal),
        Ok(false) => Ok(None),
        _ => Ok(Some(summary)),
    }
}

pub(crate) async fn page(store: &dyn Store, tenant: Option<&Tenant>, after: &str) -> Result<ListTablesResponse> {
    let listings = store.load(&tenant.map_or_else(|| ALL_TABLES.to_owned(), |tenant| tables_of(&tenant.id))).await?;
    let mut rest = listings.iter().filter(|(id, _)| id.as_str() > after);
    let mut page = ListTablesResponse::default();

    for (id, listing) in rest.by_ref().take(PAGE) {
        let Listing { tenant, time, .. } = checksum::decode_any_format(id, listing).unwrap_or_default();
        page.next_page_token.clone_from(id);
        match summary(store, id).await? {
            Some(summary) => page.tables.push(TableSummary { tenant_id: tenant, ..summary }),
            None if age(time) > UNFINISHED => _ = remove(store, id, &tenant, None).await?,
            None => {}
        }
    }

    if rest.next().is_none() {
        page.next_page_token.clear();
    }
    Ok(page)
}

impl Storage {
    /// The page of tables after a page token, which is empty at first.
    pub async fn tables(&self, page_token: &str) -> Result<ListTablesResponse> {
        page(&*self.store, None, page_token).await
    }

    pub async fn delete(&self, table: &str) -> Result<()> {
        delete(&*self.store, table, None).await
    }
}

impl Shared {
    /// Deletes the tables that have had no commit for so long, and that nobody sits at.
    pub(crate) async fn expire(&self, idle: Duration) -> Result<()> {
        let store = &*self.store;
        // A hold that lasts no time takes nothing, and only lists the others.
        let list_only = Hold { name: String::new(), holder: String::new(), lasts: Duration::ZERO };
        for (id, listing) in store.load(ALL_TABLES).await? {
            let listing = checksum::decode_any_format(&id, &listing);
            let (Ok(Listing { tenant, time, .. }), Ok(Some(head))) = (listing, fields::head(store, &id).await) else {
                continue;
            };
            // A table that was just imported has not been idle here.
            if age(head.time).min(age(time)) > idle
                && store.hold(&id, &list_only).await?.is_empty()
                && remove(store, &id, &tenant, Some(&fields::tip_of(&head))).await?
            {
                tracing::info!(table = id, "an idle table has expired");
                self.cache.wake(&id);
            }
        }
        Ok(())
    }

    /// Brings every table of format 1 into this format. One that is damaged is left as it is.
    pub(crate) async fn migrate(&self) -> Result<()> {
        for id in self.store.load(ALL_TABLES).await?.into_keys() {
            let migrated = async {
                if fields::head(&*self.store, &id).await?.is_some_and(|head| !history::is_migrated(&head)) {
                    while self.migrate_step(&id).await? {}
                    tracing::info!(table = id, "a table has been migrated");
                }
                Ok(())
            };
            let migrated: Result<()> = migrated.await;
            migrated.or_else(|refusal| if refusal.code == Code::DataLoss { Ok(()) } else { Err(refusal) })?;
        }
        Ok(())
    }
}
