//! An export of format 1, which is read into the parts of the present format:
//!
//! ```text
//! dreadtable table 1
//! table <id> <tenant id>
//! field <name> <bytes>      both in base64
//! commit <bytes>            oldest first
//! end <SHA-256 of the lines above, each ending in \n, in hex>
//! ```

use data_encoding::{BASE64, HEXLOWER};
use dreadtable_proto::{
    Result,
    records::TABLE,
    store::{BackupPart, Entry},
    v1::Table,
};
use prost::Message;
use sha2::{Digest, Sha256};

use super::{backup, restore::bad_export};
use crate::{
    store::Fields,
    table::{
        fields::{self, HEAD},
        history::{RUN_BYTES, RUN_COMMITS},
        state::State,
    },
    token,
};

#[derive(Default)]
struct OldArchive {
    table: String,
    tenant: String,
    fields: Fields,
    log: Vec<Entry>,
}

/// The lines include the title.
pub(super) fn read(lines: &[&str]) -> Result<Vec<BackupPart>> {
    let (end, lines) = lines.split_last().ok_or_else(|| bad_export("it is empty"))?;
    let sum = lines.iter().fold(Sha256::new(), |sum, line| sum.chain_update(line).chain_update("\n"));
    if end.strip_prefix("end ").ok_or_else(|| bad_export("its end is missing"))? != HEXLOWER.encode(&sum.finalize()) {
        return Err(bad_export("its checksum does not match"));
    }

    let mut archive = OldArchive::default();
    let bytes = |text: &str| BASE64.decode(text.as_bytes()).map_err(|_| bad_export("a line is no base64"));
    for line in lines.iter().skip(1) {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["table", id, ref tenant @ ..] => (archive.table, archive.tenant) = (id.to_owned(), tenant.concat()),
            ["field", name, ref value @ ..] => {
                let name = String::from_utf8(bytes(name)?).map_err(|_| bad_export("a name is no text"))?;
                archive.fields.insert(name, bytes(&value.concat())?);
            }
            ["commit", entry] => {
                archive.log.push(Entry::decode(&bytes(entry)?[..]).map_err(|_| bad_export("a commit is unreadable"))?)
            }
            _ => return Err(bad_export("a line is of no known kind")),
        }
    }
    archive.into_parts()
}

impl OldArchive {
    fn check(&self) -> Result<State> {
        let head = fields::decode_head(self.fields.get(HEAD).ok_or_else(|| bad_export("it has no head"))?)?;
        let state = State::with_head(head, &self.fields)?;
        let own = state.record(TABLE).and_then(|record| record.open::<Table>(TABLE).ok());
        if !token::is_part(&self.table) || own.is_none_or(|own| own.id != self.table) {
            return Err(bad_export("its id is not its table's"));
        }

        let follows =
            |pair: &[Entry]| pair[1].parent == pair[0].id && pair[1].version.wrapping_sub(pair[0].version) == 1;
        let ends = |last: &Entry| (&last.id, last.version) == (&state.head.commit_id, state.head.version);
        if !self.log.windows(2).all(follows) || !self.log.last().is_some_and(ends) {
            return Err(bad_export("its log has a gap"));
        }
        Ok(state)
    }

    fn into_parts(self) -> Result<Vec<BackupPart>> {
        let head = self.check()?.head;
        let commit_id = head.commit_id.clone();
        let mut parts = backup::first_parts(head, self.tenant, self.fields);

        let mut older = &self.log[..];
        while !older.is_empty() {
            let mut bytes = 0;
            let fits = |entry: &&Entry| {
                let has_room = bytes < RUN_BYTES;
                bytes += entry.encoded_len();
                has_room
            };
            let count = older.iter().rev().take(RUN_COMMITS as usize).take_while(fits).count();
            let run;
            (older, run) = older.split_at(older.len() - count);
            parts.push(backup::part_of_run(run));
        }
        parts.push(BackupPart { is_last: true, ..BackupPart::default() });

        let number =
            |(index, part)| BackupPart { index, table: self.table.clone(), commit_id: commit_id.clone(), ..part };
        Ok((0..).zip(parts).map(number).collect())
    }
}
