//! Renaming a table, and loading a campaign's file into a new one. Anyone can have written that file, so nothing in it is
//! trusted further than what its GM could have sent.

use dreadtable_proto::{
    Refusal, Result, limits,
    records::{PICTURE_FILE, SEAT, SEEDS, TABLE},
    refusal, refuse,
    store::{Change, Entry, History, SeatKey, Segment},
    text,
    v1::{Audience, CampaignPart, Commit, PictureFile, Record, Role, Seat, Table},
    verbs,
};
use prost::Message;

use super::seats;
use crate::{
    shared::Shared,
    table::{
        access,
        draft::Draft,
        filter,
        history::{self, HISTORY_NOTICE, RUN_COMMITS},
        parts,
        state::State,
    },
    token::{self, Token},
};

const MAX_PART_BYTES: usize = 24 << 20;
/// Leaves the numbers of commits and seeds room to grow.
const MAX_NUMBER: u32 = 1 << 30;
/// A record that the rules wrote takes at most about half as many times its size in memory.
const MAX_DECODED_PER_BYTE: usize = 64;
/// By how much a record's id may be longer than the record. Only the record counts toward the table's bytes.
const MAX_ID_EXCESS: usize = 200;
const MEDIA_TYPES: [&str; 3] = ["image/png", "image/jpeg", "image/webp"];

fn bad_file() -> Refusal {
    refusal!(InvalidArgument, "BAD_CAMPAIGN")
}

fn named(id: &str, name: &str) -> Result<Option<Record>> {
    let table = Table { id: id.to_owned(), name: text::name("name", name)? };
    Ok(Some(Record::new(&table, Audience::everyone())))
}

pub(crate) fn rename(state: &State, by: &Seat, token: &Token, name: &str) -> Result<Draft> {
    filter::require_gm(by)?;
    let mut draft = Draft::default();
    draft.patch.records.insert(TABLE.to_owned(), named(&token.table, name)?);
    draft.tell(state, "table-renamed", &[("by", &by.name), ("name", name.trim())], Audience::everyone());
    Ok(draft)
}

impl Shared {
    pub(crate) fn load_campaign(&self, state: &State, by: &Seat, token: &Token, packed: &[u8]) -> Result<Draft> {
        filter::require_gm(by)?;
        let part = limits::blocking(|| read_part(packed))?;
        if part.index != state.head.next_part || (part.index == 0 && state.head.version != 1) {
            refuse!(FailedPrecondition, "BAD_CAMPAIGN.out-of-order");
        }

        let mut draft = Draft { is_unlogged: true, ..Draft::default() };
        draft.patch.head.next_part = if part.is_last { 0 } else { part.index + 1 };
        draft.entry.ends_streams_of.clone_from(&by.id);
        if part.index == 0 {
            self.take_over(state, by, token, &part, &mut draft)?;
        } else if let Some(key) = state.keys.get(&by.id) {
            let key = SeatKey { token_since: state.head.version + 1, ..key.clone() };
            draft.patch.keys.insert(by.id.clone(), Some(key));
        }

        self.add_history(state, &part, &mut draft)?;
        let own = |id: &str| {
            [TABLE, HISTORY_NOTICE].contains(&id)
                || id.starts_with(SEAT)
                || id.starts_with(SEEDS)
                || access::has_a_secret(id)
        };
        draft.patch.records.extend(part.records.into_iter().filter(|(id, _)| !own(id)).map(|(id, it)| (id, Some(it))));
        draft.patch.set_pictures_apart();
        // A file with no record would count toward no limit.
        state.drop_unused_pictures(&mut draft.patch, 0).map(|()| draft)
    }

    /// Gives the table the file's name and seats, and goes on counting where the file's table stopped.
    fn take_over(&self, state: &State, by: &Seat, token: &Token, part: &CampaignPart, draft: &mut Draft) -> Result<()> {
        let is_sound = |seat: &Seat| {
            token::is_part(&seat.id) && seat.role() != Role::Unspecified && text::name("name", &seat.name).is_ok()
        };
        let has_seats = part.seats.first().is_some_and(|gm| gm.role() == Role::Gm) && part.seats.iter().all(is_sound);
        if !has_seats || !(1..MAX_NUMBER).contains(&part.version) || part.seeds >= MAX_NUMBER {
            return Err(bad_file());
        }
        if part.seats.len() > self.limits.seats {
            refuse!(ResourceExhausted, "TOO_MANY.seats", limit = self.limits.seats);
        }

        draft.entry.version = part.version + 1;
        draft.patch.head.seeds = part.seeds;
        let (sealed, forgotten) = (part.version, part.version);
        draft.patch.head.history = Some(History { first: sealed + 1, sealed, forgotten, ..History::default() });
        draft.patch.records.insert(TABLE.to_owned(), named(&token.table, &part.name)?);

        draft.patch.keys.insert(by.id.clone(), None);
        draft.patch.records.extend([SEAT, SEEDS].map(|prefix| ([prefix, &by.id].concat(), None)));
        // The sender's seat comes last, so that no other of the same id can take its token away.
        for (index, seat) in part.seats.iter().enumerate().rev() {
            seats::add(state, draft, seat.clone(), (index == 0).then(|| token.claim()).as_ref());
        }
        Ok(())
    }

    /// Puts a run before the history that the table has. The rest is passed over once the table has no room for more.
    fn add_history(&self, state: &State, part: &CampaignPart, draft: &mut Draft) -> Result<()> {
        let Some(mut history) = state.head.history.filter(|_| part.first > 0 && part.index > 0) else { return Ok(()) };
        if part.last.checked_sub(part.first).is_none_or(|others| others >= RUN_COMMITS) {
            return Err(bad_file());
        }
        let has_room = !state.is_nearly_full() && state.head.version - history.first < self.retention.commits;
        if !has_room || part.last != history.first - 1 {
            return Ok(());
        }

        let entry_at = |version| {
            let commit = part.commits.iter().find(|commit| commit.version == version);
            history::encode(&commit.map_or_else(|| Entry { version, ..Entry::default() }, entry_of))
        };
        let sealed =
            history::seal(&Segment { first: part.first, entries: (part.first..=part.last).map(entry_at).collect() })?;
        history.first = part.first;
        history.sealed_bytes += u64::from(sealed.0.bytes);
        draft.patch.head.history = Some(history);
        draft.patch.segments.insert(part.first, Some(sealed));
        Ok(())
    }
}

fn read_part(packed: &[u8]) -> Result<CampaignPart> {
    let bytes = parts::unpack(packed, MAX_PART_BYTES).ok_or_else(bad_file)?;
    limits::decoded_size(&verbs::descriptor::<CampaignPart>(), &bytes).map_err(|_| bad_file())?;
    let part = CampaignPart::decode(&bytes[..]).map_err(|_| bad_file())?;

    let mut records = part.records.iter().chain(part.commits.iter().flat_map(|commit| &commit.changed));
    if part.index < MAX_NUMBER && records.all(|(id, record)| is_sound(id, record)) { Ok(part) } else { Err(bad_file()) }
}

/// Whether a record is of a known kind, and takes no more memory than its size suggests.
fn is_sound(id: &str, record: &Record) -> bool {
    let Some(body) = &record.body else { return false };
    let kind = body.type_url.rsplit('/').next().and_then(|name| verbs::pool().get_message_by_name(name));
    let size = kind.and_then(|kind| limits::decoded_size(&kind, &body.value).ok());

    let is_a_picture = || record.open::<PictureFile>(id).is_ok_and(|file| MEDIA_TYPES.contains(&&file.media_type[..]));
    size.is_some_and(|size| size <= MAX_DECODED_PER_BYTE * record.encoded_len())
        && id.len() <= record.encoded_len() + MAX_ID_EXCESS
        && (!id.starts_with(PICTURE_FILE) || is_a_picture())
}

fn entry_of(commit: &Commit) -> Entry {
    let commit = commit.clone();
    let changed =
        commit.changed.into_iter().map(|(id, record)| (id, Change { after: Some(record), seen_before: None }));
    // The file does not say who else saw a record that was removed.
    let removed = commit.removed.into_iter().map(|id| (id, Change { after: None, seen_before: Some(Audience::gm()) }));
    Entry {
        version: commit.version,
        time: commit.time,
        seat: commit.seat,
        events: commit.events,
        changes: changed.chain(removed).collect(),
        action: commit.action,
        undoes: commit.undoes,
        redoes: commit.redoes,
        given_faces: commit.given_faces,
        draws: commit.draws,
        reveals: commit.reveals,
        ..Entry::default()
    }
}
