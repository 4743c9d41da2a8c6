//! How many bytes a table may take. It is granted a little more than it has, and asks again when it comes close. So the
//! tables of a tenant share a quota, and most commits need not look at the others.

use dreadtable_proto::{Result, store::Listing};

use crate::{
    checksum,
    shared::Shared,
    table::{history::is_near, listings},
};

const LEAST_SPARE_BYTES: u64 = 128 << 10;
/// A table gives back what it has been granted beyond twice its size and this.
const MOST_SPARE_BYTES: u64 = 1 << 20;

impl Shared {
    /// What a table of this size may take. One that is near its grant asks for more only if `may_ask`.
    pub(super) async fn grant(&self, table: &str, bytes: u64, granted: u64, may_ask: bool) -> Result<u64> {
        let budget = self.limits.table_bytes;
        let wants_more = may_ask && granted < budget && is_near(bytes, granted);
        if !wants_more && granted <= 2 * bytes + MOST_SPARE_BYTES {
            return Ok(granted.min(budget));
        }

        let wanted = budget.min(bytes + bytes / 3 + LEAST_SPARE_BYTES);
        let store = &*self.store;
        let Some(listing) = listings::table(store, table).await?.filter(|it| !it.tenant.is_empty()) else {
            return Ok(wanted);
        };
        let quota_mib = listings::tenant(store, &listing.tenant).await?.and_then(|key| Some(key.tenant?.quota_mib));

        // It takes what it wants before it looks at the others, so that two who ask at once cannot both get the last room.
        self.note_grant(table, &listing, wanted).await?;
        let Some(quota_mib @ 1..) = quota_mib else { return Ok(wanted) };
        let all = store.load(&listings::tables_of(&listing.tenant)).await?;
        let others = all.iter().filter(|(id, _)| *id != table);
        let others = others.filter_map(|(id, bytes)| checksum::decode_any_format::<Listing>(id, bytes).ok());
        let room = (u64::from(quota_mib) << 20).saturating_sub(others.map(|it| it.granted_bytes).sum());

        let possible = wanted.min(room.max(granted));
        if possible < wanted {
            self.note_grant(table, &listing, possible).await?;
        }
        Ok(possible)
    }

    async fn note_grant(&self, table: &str, listing: &Listing, granted_bytes: u64) -> Result<()> {
        let noted = checksum::encode(table, &Listing { granted_bytes, ..listing.clone() });
        // With a limit of 0, a table that has just been deleted is not listed again.
        self.store.set_field(&listings::tables_of(&listing.tenant), table, Some(noted), 0).await.map(drop)
    }
}
