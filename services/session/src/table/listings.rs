//! The lists of tables and of tenants. A store keeps each as the fields of a table whose id no token can name.

use dreadtable_proto::{
    Result,
    store::{Listing, TenantKey},
};

use crate::{checksum, store::Store};

pub(crate) const ALL_TABLES: &str = "~tables";
pub(crate) const TENANTS: &str = "~tenants";

pub(crate) fn tables_of(tenant: &str) -> String {
    format!("{ALL_TABLES}/{tenant}")
}

pub(crate) async fn table(store: &dyn Store, id: &str) -> Result<Option<Listing>> {
    store.field(ALL_TABLES, id).await?.map(|bytes| checksum::decode_any_format(id, &bytes)).transpose()
}

pub(crate) async fn tenant(store: &dyn Store, id: &str) -> Result<Option<TenantKey>> {
    store.field(TENANTS, id).await?.map(|bytes| checksum::decode_any_format(id, &bytes)).transpose()
}
