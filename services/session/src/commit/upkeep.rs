//! What a write does for its table's history: it seals the log, warns the GM, drops the oldest segments and forgets old
//! requests. All of it is stored with that write or not at all, so there is no state in between to be killed in.

use dreadtable_proto::{
    Code, Result, refuse,
    store::{Change, History, Segment},
    v1::{Audience, HistoryNotice, Record},
};
use prost::Message;

use crate::{
    checksum,
    shared::Shared,
    table::{
        draft::Draft,
        history::{self, HISTORY_NOTICE, RUN_BYTES, RUN_COMMITS, is_near},
        state::{Patch, State},
    },
};

/// For one write. The next goes on where it stops.
const MAX_SEGMENTS_HANDLED: usize = 32;

pub(super) struct Upkeep<'a> {
    shared: &'a Shared,
    table: &'a str,
    state: &'a State,
    history: History,
    forgotten: Vec<(String, u32)>,
}

impl<'a> Upkeep<'a> {
    /// For a table of format 1, this is where its migration begins.
    pub(super) async fn begin(shared: &'a Shared, table: &'a str, state: &'a State, patch: &Patch) -> Result<Self> {
        let version = state.head.version;
        let history = match patch.head.history.or(state.head.history) {
            Some(history) => history,
            None => {
                let start = if version == 0 { None } else { shared.store.log_start(table).await? };
                let sealed = start.map_or(version, |start| start.saturating_sub(1).min(version));
                History {
                    first: sealed + 1,
                    sealed,
                    checked_from: version + 1,
                    forgotten: sealed.max(version.saturating_sub(shared.retention.repeats)),
                    inherited_bytes: state.undo_bytes_after(&Patch::default()) as u64,
                    ..History::default()
                }
            }
        };
        Ok(Self { shared, table, state, history, forgotten: Vec::new() })
    }

    /// Puts the history into the patch's head, and returns the requests to forget.
    pub(super) fn finish(self, patch: &mut Patch) -> Vec<(String, u32)> {
        patch.head.bytes = self.bytes(patch);
        patch.head.history = Some(self.history);
        self.forgotten
    }

    fn bytes_without_history(&self, patch: &Patch) -> u64 {
        let state = self.state;
        (state.bytes_after(&patch.records) + state.stored_picture_bytes_after(patch) + state.undo_bytes_after(patch))
            as u64
    }

    /// What counts toward the budget.
    fn bytes(&self, patch: &Patch) -> u64 {
        let History { open_bytes, sealed_bytes, inherited_bytes, .. } = self.history;
        (self.bytes_without_history(patch) + open_bytes + sealed_bytes).saturating_sub(inherited_bytes)
    }

    pub(super) fn count_entry(&mut self, draft: &Draft) {
        self.history.open_bytes += (draft.entry.encoded_len() + checksum::TRAILER_BYTES) as u64;
    }

    /// Does all that goes with a commit.
    pub(super) async fn run(&mut self, draft: &mut Draft) -> Result<()> {
        let version = draft.entry.version;
        let is_taking_old_history = !draft.patch.segments.is_empty();
        let was_warned = self.state.record(HISTORY_NOTICE).is_some();
        let is_due = self.is_sealing_due();

        let (bytes, granted) =
            (self.bytes(&draft.patch) + draft.entry.encoded_len() as u64, self.state.head.granted_bytes);
        // A table that is at its limit would otherwise ask with every commit.
        let may_ask = !was_warned || is_due || is_taking_old_history || bytes > granted;
        let granted = self.shared.grant(self.table, bytes, granted, may_ask).await?;
        draft.patch.head.granted_bytes = granted;
        self.check_quota(&draft.patch, granted)?;

        if is_due || bytes > granted {
            self.seal(&mut draft.patch).await?;
        }
        let max_commits = self.shared.retention.commits;
        let commits = version - self.history.first + 1;
        if !was_warned && (is_near(bytes, granted) || commits > max_commits - max_commits.div_ceil(10)) {
            self.warn(draft);
        }
        self.count_entry(draft);

        self.history.first = self.history.first.max((version + 1).saturating_sub(max_commits));
        if !is_taking_old_history {
            // The GM is warned before the first segment goes, however large one commit is.
            self.drop_oldest(&mut draft.patch, if was_warned { granted } else { u64::MAX });
        }
        self.forget_requests(version).await
    }

    /// Only a tenant's quota can leave a table too little room for its records.
    fn check_quota(&self, patch: &Patch, granted: u64) -> Result<()> {
        let content =
            |patch: &Patch| (self.state.bytes_after(&patch.records) + self.state.picture_bytes_after(patch)) as u64;
        if content(patch) > granted && content(patch) > content(&Patch::default()) {
            refuse!(ResourceExhausted, "QUOTA_REACHED.bytes");
        }
        Ok(())
    }

    fn has_unchecked_commits(&self) -> bool {
        self.history.sealed + 1 < self.history.checked_from
    }

    fn is_sealing_due(&self) -> bool {
        let open_commits = self.state.head.version.saturating_sub(self.history.sealed);
        open_commits >= RUN_COMMITS || self.history.open_bytes >= RUN_BYTES as u64 || self.has_unchecked_commits()
    }

    /// Moves the oldest run of the log into a segment. Its entries are not read, so a damaged one stops no play.
    pub(super) async fn seal(&mut self, patch: &mut Patch) -> Result<()> {
        let History { sealed, checked_from, .. } = self.history;
        let (first, last) = (sealed + 1, self.state.head.version.min(sealed + RUN_COMMITS));
        if first > last {
            return Ok(());
        }
        // Those of format 1 have segments of their own, since their bytes are counted apart.
        let is_inherited = self.has_unchecked_commits();
        let last = if is_inherited { last.min(checked_from - 1) } else { last };

        let mut entries = history::read_log(&*self.shared.store, self.table, (first, last), checked_from).await?;
        // One that is missing keeps its place, and is refused when it is read.
        entries.resize(entries.len().max(1), Vec::new());
        let open_bytes: usize = entries.iter().map(Vec::len).sum();
        let (listing, blob) = history::seal(&Segment { first, entries })?;

        let history = &mut self.history;
        history.sealed = listing.last;
        history.sealed_bytes += u64::from(listing.bytes);
        match is_inherited {
            true => history.inherited_bytes += u64::from(listing.bytes),
            false => history.open_bytes = history.open_bytes.saturating_sub(open_bytes as u64),
        }
        patch.segments.insert(first, Some((listing, blob)));
        Ok(())
    }

    fn warn(&self, draft: &mut Draft) {
        let notice = Record::new(&HistoryNotice { since: draft.entry.version }, Audience::gm());
        draft
            .entry
            .changes
            .insert(HISTORY_NOTICE.to_owned(), Change { after: Some(notice.clone()), seen_before: None });
        draft.patch.records.insert(HISTORY_NOTICE.to_owned(), Some(notice));
        draft.tell(self.state, "history-nearly-full", &[], Audience::gm());
    }

    /// Drops the segments that seats can no longer read, and as many more as it takes to fit.
    fn drop_oldest(&mut self, patch: &mut Patch, max_bytes: u64) {
        for (first, listing) in self.state.segments.iter().take(MAX_SEGMENTS_HANDLED) {
            if listing.last >= self.history.first && self.bytes(patch) <= max_bytes {
                return;
            }
            self.history.first = self.history.first.max(listing.last + 1);
            self.history.sealed_bytes = self.history.sealed_bytes.saturating_sub(listing.bytes.into());
            patch.segments.insert(*first, None);
        }
    }

    /// Forgets the requests of each segment that is being dropped, or is wholly older than the window for repeats.
    async fn forget_requests(&mut self, version: u32) -> Result<()> {
        let History { first, forgotten, .. } = self.history;
        let too_old = version.saturating_sub(self.shared.retention.repeats).max(first - 1);
        let segments = &self.state.segments;
        let start = segments.range(..=forgotten).next_back().map_or(0, |(first, _)| *first);
        let remembered = segments.range(start..).filter(|(_, listing)| listing.last > forgotten);

        for (first, listing) in remembered.take_while(|(_, it)| it.last <= too_old).take(MAX_SEGMENTS_HANDLED) {
            let entries = match history::open_segment(&*self.shared.store, self.table, *first).await {
                Err(refusal) if refusal.code == Code::DataLoss => Vec::new(),
                entries => entries?,
            };
            let entries = (*first..).zip(entries).filter_map(|(version, bytes)| history::decode(&bytes, version).ok());
            self.forgotten.extend(entries.map(|entry| (entry.request, entry.version)));
            self.history.forgotten = listing.last;
        }
        Ok(())
    }
}
