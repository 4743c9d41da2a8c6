//! Reading all that is stored of a table, to say what is damaged.

use dreadtable_proto::{Code, Result, v1::CheckTableResponse};

use super::directory;
use crate::{
    shared::Shared,
    table::{history::RUN_COMMITS, listings, pictures::PictureFiles, state::State},
};

/// The check of a table's history stops at so many faults.
const MAX_FAULTS: usize = 20;

/// `None` for what is damaged.
fn if_sound<T>(read: Result<T>) -> Result<Option<T>> {
    match read {
        Err(refusal) if refusal.code == Code::DataLoss => Ok(None),
        read => read.map(Some),
    }
}

impl Shared {
    pub(crate) async fn check(&self, table: &str) -> Result<CheckTableResponse> {
        let store = &*self.store;
        let mut found = CheckTableResponse::default();
        directory::find(store, table, None).await?;
        if if_sound(listings::table(store, table).await)?.is_none() {
            found.faults.push("its line in the list of tables".to_owned());
        }

        // The cache would hide damage that has come since the table was loaded.
        let Some(state) = if_sound(store.load(table).await.and_then(|fields| State::from_fields(&fields)))? else {
            found.faults.push("its records, seats or undo steps".to_owned());
            return Ok(found);
        };
        let state = state.ok_or_else(|| directory::unknown(table))?;
        found.format = state.head.format;

        for id in state.pictures.keys() {
            let file = if_sound(PictureFiles { store, table }.get(id).await)?.flatten();
            if file.is_none() && self.look_at(table, |now| Ok(now.pictures.contains_key(id))).await? {
                found.faults.push(format!("the picture {id}"));
            }
        }
        self.check_history(table, &state, &mut found).await.map(|()| found)
    }

    async fn check_history(&self, table: &str, state: &State, found: &mut CheckTableResponse) -> Result<()> {
        let mut version = state.head.version;
        while version > 0 && found.faults.len() < MAX_FAULTS {
            let run = if_sound(self.commits(table, version, version.saturating_sub(RUN_COMMITS - 1)).await)?;
            let count = match run.map(|run| run.len() as u32) {
                Some(0) => break,
                Some(count) => count,
                None => {
                    let segment = state.segments.range(..=version).next_back().filter(|(_, it)| version <= it.last);
                    let first = segment.map_or(version, |(first, _)| *first);
                    found.faults.push(format!("its history from commit {first} to {version}"));
                    version = first - 1;
                    continue;
                }
            };
            found.commits += count;
            version -= count;
        }
        Ok(())
    }
}
