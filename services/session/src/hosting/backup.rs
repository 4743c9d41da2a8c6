//! Reading a table's export, with all of its secrets, while it is played.

use dreadtable_proto::{
    Result,
    store::{BackupPart, Entry, Head, Segment},
    v1::BackUpTableResponse,
};
use prost::Message;

use super::directory;
use crate::{
    reads::pages::{Bookmark, Page},
    shared::Shared,
    store::Fields,
    table::{fields, history, listings::TENANTS, parts, state::State},
};

/// The parts that hold a table's fields. The first has its head and its tenant too.
pub(super) fn first_parts(head: Head, tenant: String, mut all: Fields) -> Vec<BackupPart> {
    all.retain(|name, _| fields::is_content(name));
    let split = parts::split(all, Vec::len).into_iter();
    let mut parts: Vec<_> = split.map(|fields| BackupPart { fields, ..BackupPart::default() }).collect();
    (parts[0].head, parts[0].tenant) = (Some(head), tenant);
    parts
}

/// The part for commits that follow one another.
pub(super) fn part_of_run(run: &[Entry]) -> BackupPart {
    let segment =
        run.first().map(|first| Segment { first: first.version, entries: run.iter().map(history::encode).collect() });
    BackupPart { segment, ..BackupPart::default() }
}

impl Shared {
    /// With no table, it gives the tenants.
    pub(crate) async fn back_up(&self, table: &str, page_token: &str) -> Result<BackUpTableResponse> {
        let mut response = BackUpTableResponse::default();
        if table.is_empty() {
            let tenants =
                BackupPart { is_last: true, fields: self.store.load(TENANTS).await?, ..BackupPart::default() };
            response.parts.push(parts::pack(&tenants)?);
            return Ok(response);
        }

        let listing = directory::find(&*self.store, table, None).await?;
        let (page, mut mark) = if page_token.is_empty() {
            let all = self.store.load(table).await?;
            let state = State::from_fields(&all)?.ok_or_else(|| directory::unknown(table))?;
            let mark = Bookmark::at(&state);
            (first_parts(state.head, listing.tenant, all), mark)
        } else {
            let mut mark = page_token.parse()?;
            let part = match self.next_page(table, &mut mark, |_| true).await? {
                Page::Picture { id, file, .. } => {
                    BackupPart { pictures: [(id, file.encode_to_vec())].into(), ..BackupPart::default() }
                }
                Page::Run(run) => part_of_run(&run),
                Page::End { damaged_version } => {
                    response.damaged_version = damaged_version;
                    BackupPart { is_last: true, ..BackupPart::default() }
                }
            };
            (vec![part], mark)
        };

        for part in page {
            let (index, commit_id) = (mark.take_index(), mark.commit_id.clone());
            response.next_page_token = if part.is_last { String::new() } else { mark.to_string() };
            response.parts.push(parts::pack(&BackupPart { index, table: table.to_owned(), commit_id, ..part })?);
        }
        Ok(response)
    }
}
