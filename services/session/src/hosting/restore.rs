//! Storing an export part by part. The head is written last, so until then nobody can see the table.

use dreadtable_proto::{
    Refusal, Result,
    records::{TABLE, WEBHOOK},
    refusal, refuse,
    store::{BackupPart, Head, History, SeatKey},
    v1::{Audience, Record, RestoreTableRequest, Table, Tenant},
};
use prost::Message;

use super::directory;
use crate::{
    checksum,
    shared::Shared,
    store::{Verdict, Write},
    table::{
        cursor::Cursor,
        deliveries,
        fields::{self, HEAD, UNFINISHED},
        history, listings, parts,
        state::{Patch, State},
    },
    token,
};

/// The field that holds the export's head until the last part comes.
const WAITING_HEAD: &str = "waiting-head";
const MAX_PART_BYTES: usize = 128 << 20;

pub(super) fn bad_export(cause: &str) -> Refusal {
    refusal!(InvalidArgument, "BAD_EXPORT", cause = cause)
}

pub(super) fn read_part(packed: &[u8]) -> Result<BackupPart> {
    let part = parts::unpack(packed, MAX_PART_BYTES).and_then(|bytes| BackupPart::decode(&bytes[..]).ok());
    part.ok_or_else(|| bad_export("the checksum of a line does not match"))
}

impl Shared {
    /// Returns the table's id.
    pub(crate) async fn restore(&self, request: &RestoreTableRequest) -> Result<String> {
        let part = read_part(&request.part)?;
        if part.table.is_empty() {
            return self.restore_tenants(&part, request.replace).await.map(|()| String::new());
        }
        let id = if request.copy_id.is_empty() { &part.table } else { &request.copy_id };
        if !token::is_part(id) {
            refuse!(InvalidArgument, "BAD_VALUE.table-id", field = "copyId");
        }

        let tip_after = |index: u32| format!("{UNFINISHED}{}.{index}", part.commit_id);
        let parent = part.index.checked_sub(1).map(tip_after).unwrap_or_default();
        let write = if part.is_last {
            Write { parent, ..self.last_write(id, *id != part.table).await? }
        } else {
            let head = match &part.head {
                Some(head) if part.index == 0 => {
                    self.make_way(id, &part.tenant, request.replace).await.map(|()| head.clone())?
                }
                _ => waiting_head(self.store.field(id, WAITING_HEAD).await?)?,
            };
            self.write_of_part(Write::new(id, parent, tip_after(part.index)), &part, &head)?
        };

        if self.store.commit(write).await? != Verdict::Stored {
            refuse!(Aborted, "TABLE_EXISTS.importing", id = id);
        }
        self.cache.wake(id);
        Ok(id.clone())
    }

    /// A tenant who is here already stays as they are, unless `replace` is given.
    async fn restore_tenants(&self, part: &BackupPart, replace: bool) -> Result<()> {
        for (id, bytes) in &part.fields {
            if replace || listings::tenant(&*self.store, id).await?.is_none() {
                self.put_tenant(id, &checksum::decode_any_format(id, bytes)?).await?;
            }
        }
        Ok(())
    }

    /// Deletes what has the id, and lists the table. It stays its tenant's if this store knows them.
    async fn make_way(&self, id: &str, tenant: &str, replace: bool) -> Result<()> {
        let store = &*self.store;
        if !replace && store.field(id, HEAD).await?.is_some() {
            refuse!(AlreadyExists, "TABLE_EXISTS.here", id = id);
        }
        let old_tenant = directory::find(store, id, None).await.map(|old| old.tenant).unwrap_or_default();
        directory::remove(store, id, &old_tenant, None).await?;

        let tenant = listings::tenant(store, tenant).await?.and_then(|kept| kept.tenant);
        directory::add(store, id, tenant.map(|tenant| Tenant { quota: u32::MAX, ..tenant }).as_ref(), u32::MAX).await
    }

    fn write_of_part(&self, mut write: Write, part: &BackupPart, head: &Head) -> Result<Write> {
        let content = part.fields.iter().filter(|(name, _)| fields::is_content(name));
        write.fields.extend(content.map(|(name, bytes)| (name.clone(), Some(bytes.clone()))));
        write.fields.push((WAITING_HEAD.to_owned(), Some(head.encode_to_vec())));

        let mut patch = Patch::default();
        patch.pictures.extend(part.pictures.iter().map(|(id, file)| (id.clone(), Some(file.clone()))));
        if let Some(segment) = part.segment.as_ref().filter(|segment| !segment.entries.is_empty()) {
            let versions = segment.first.max(1)..=head.version;
            let entries = versions.zip(&segment.entries).map_while(|(version, it)| history::decode(it, version).ok());
            let requests: Vec<_> = entries.map(|entry| (entry.request, entry.version)).collect();
            if requests.len() != segment.entries.len() {
                return Err(bad_export("a commit is unreadable"));
            }
            let too_old = head.version.saturating_sub(self.retention.repeats);
            write
                .remembered
                .extend(requests.into_iter().filter(|(key, version)| !key.is_empty() && *version > too_old));
            patch.segments.insert(segment.first, Some(history::seal(segment)?));
        }
        patch.add_to(&mut write);
        Ok(write)
    }

    /// Checks what the other parts have stored, and gives it its head.
    async fn last_write(&self, id: &str, is_copy: bool) -> Result<Write> {
        let mut stored = self.store.load(id).await?;
        let head = waiting_head(stored.remove(WAITING_HEAD))?;
        // With no format, its fields are summed anew.
        let state = State::with_head(Head { format: 0, ..head.clone() }, &stored);
        let state = state.map_err(|_| bad_export("a record is unreadable"))?;

        let mut patch = Patch::default();
        let history = self.history_of(&state, &head)?;
        patch.head = Head { history: Some(history), revision: rand::random(), granted_bytes: 0, ..head };
        if is_copy {
            make_a_copy(&state, id, &mut patch);
        } else {
            for webhook in state.secrets.keys().filter_map(|record| record.strip_prefix(WEBHOOK)) {
                deliveries::add(&*self.store, id, webhook, Cursor::at(&state).to_string()).await?;
            }
        }

        let mut write = state.prepare_write(id, &mut patch);
        write.fields.push((WAITING_HEAD.to_owned(), None));
        Ok(write)
    }

    /// All of a restored table's commits are in segments.
    fn history_of(&self, state: &State, head: &Head) -> Result<History> {
        let mut first = head.version.saturating_add(1);
        for (start, listing) in state.segments.iter().rev() {
            if listing.last + 1 != first {
                return Err(bad_export("its log has a gap"));
            }
            first = *start;
        }

        let sealed_bytes = state.segments.values().map(|listing| u64::from(listing.bytes)).sum();
        let all_inherited = sealed_bytes + state.undo_bytes_after(&Patch::default()) as u64;
        let unmigrated = (!history::is_migrated(head)).then_some(all_inherited);
        Ok(History {
            first,
            sealed: head.version,
            forgotten: head.version.saturating_sub(self.retention.repeats),
            sealed_bytes,
            inherited_bytes: unmigrated.unwrap_or(head.history.unwrap_or_default().inherited_bytes),
            ..History::default()
        })
    }
}

fn waiting_head(bytes: Option<Vec<u8>>) -> Result<Head> {
    bytes.and_then(|bytes| Head::decode(&bytes[..]).ok()).ok_or_else(|| bad_export("its first line is missing"))
}

/// No token of the original opens the copy, and no webhook goes with it.
fn make_a_copy(state: &State, id: &str, patch: &mut Patch) {
    let original: Table = state.record(TABLE).and_then(|record| record.open(TABLE).ok()).unwrap_or_default();
    let table = Record::new(&Table { id: id.to_owned(), ..original }, Audience::everyone());
    patch.records.insert(TABLE.to_owned(), Some(table));

    let without_token = |key: &SeatKey| SeatKey { token_hash: Vec::new(), ..key.clone() };
    patch.keys.extend(state.keys.iter().map(|(seat, key)| (seat.clone(), Some(without_token(key)))));
    patch.records.extend(state.secrets.keys().map(|id| (id.clone(), None)));
    patch.secrets.extend(state.secrets.keys().map(|id| (id.clone(), None)));
}
