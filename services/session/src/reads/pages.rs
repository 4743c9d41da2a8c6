//! Reading a whole table in pages, for an export or a campaign's file. The first page has its records. Each later one
//! has a picture or a run of the history, which do not change, so the table can be played meanwhile.

use std::{fmt, ops::Bound, str::FromStr};

use dreadtable_proto::{Code, Refusal, Result, records::PICTURE, refusal, store::Entry, v1::Record};

use crate::{
    shared::Shared,
    table::{history::RUN_COMMITS, pictures::PictureFiles, state::State},
};

/// What a page token says.
pub(crate) struct Bookmark {
    /// Of the next part.
    pub index: u32,
    /// The table's last commit at the first page.
    pub commit_id: String,
    /// The newest commit that is yet to be read.
    version: u32,
    /// The last picture that was read, or "" before the first. `None` once all are.
    picture: Option<String>,
}

impl Bookmark {
    pub(crate) fn at(state: &State) -> Self {
        let (version, commit_id) = (state.head.version, state.head.commit_id.clone());
        Self { index: 0, commit_id, version, picture: Some(String::new()) }
    }

    pub(crate) fn take_index(&mut self) -> u32 {
        let index = self.index;
        self.index = index.saturating_add(1);
        index
    }
}

impl fmt::Display for Bookmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}", self.index, self.commit_id, self.version)?;
        self.picture.iter().try_for_each(|picture| write!(f, ".{picture}"))
    }
}

impl FromStr for Bookmark {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self> {
        let mut words = text.splitn(4, '.');
        let mut read = || {
            let (index, commit_id) = (words.next()?.parse().ok()?, words.next()?.to_owned());
            Some(Self { index, commit_id, version: words.next()?.parse().ok()?, picture: words.next().map(Into::into) })
        };
        read().ok_or_else(|| refusal!(InvalidArgument, "BAD_PAGE_TOKEN"))
    }
}

pub(crate) enum Page {
    /// With the record that says who sees it. One that is kept for an undo has none.
    Picture { id: String, record: Option<Record>, file: Record },
    /// Oldest first.
    Run(Vec<Entry>),
    /// With the version of the damaged commit that ends the history early, or 0.
    End { damaged_version: u32 },
}

impl Shared {
    /// Reads the page at a bookmark, and moves that on. Pictures are passed over unless their record is `wanted`.
    pub(crate) async fn next_page(
        &self,
        table: &str,
        mark: &mut Bookmark,
        wanted: impl Fn(Option<&Record>) -> bool,
    ) -> Result<Page> {
        while let Some(after) = mark.picture.take() {
            let found = self.look_at(table, |state| {
                let ids = state.pictures.range((Bound::Excluded(after), Bound::Unbounded)).map(|(id, _)| id);
                let mut pictures = ids.map(|id| (id, state.record(&[PICTURE, id].concat())));
                Ok(pictures.find(|(_, record)| wanted(*record)).map(|(id, record)| (id.clone(), record.cloned())))
            });
            let Some((id, record)) = found.await? else { break };
            mark.picture = Some(id.clone());
            if let Some(file) = (PictureFiles { store: &*self.store, table }).get(&id).await? {
                return Ok(Page::Picture { id, record, file });
            }
        }

        let mut run = match self.commits(table, mark.version, mark.version.saturating_sub(RUN_COMMITS - 1)).await {
            Err(refusal) if refusal.code == Code::DataLoss => return Ok(Page::End { damaged_version: mark.version }),
            run => run?,
        };
        run.reverse();
        let Some(oldest) = run.first() else { return Ok(Page::End { damaged_version: 0 }) };
        mark.version = oldest.version - 1;
        Ok(Page::Run(run))
    }
}
