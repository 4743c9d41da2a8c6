//! The way of a command: authenticate, answer a repeat, resolve, write atomically, and only then tell anyone.

use std::{collections::BTreeMap, sync::Arc, time::SystemTime};

use dreadtable_proto::{
    Result, refusal, refuse,
    store::{Change, Entry, Head},
    text,
    v1::{
        Audience, CreateSeatRequest, ExecuteRequest, Finding, Outcome, PauseTableRequest, Query, Record,
        RevokeSeatRequest, Scene, Seat, UpdateSeatRequest,
    },
};
use prost::Message;
use tracing::Instrument;

use crate::{
    Shared, Tables, pause, seats,
    slots::{Slot, Tidings},
    state::{self, FORMAT, Patch, State},
    store::{Verdict, Write},
    to_the_end::to_the_end,
    token::{self, Token},
};

/// How often a command is resolved again after another replica got there first.
const MAX_ATTEMPTS: u32 = 40;
const MAX_REQUEST_ID: usize = 128;
const MAX_TABLE_BYTES: usize = 28 << 20;

/// A request that changes a table.
pub(crate) enum Intent {
    Execute(Box<ExecuteRequest>),
    CreateSeat(CreateSeatRequest),
    UpdateSeat(UpdateSeatRequest),
    RevokeSeat(RevokeSeatRequest),
    Pause(PauseTableRequest),
}

impl Intent {
    /// Its request id, and the hash of all of it.
    fn identity(&self) -> (&str, [u8; 32]) {
        let (id, kind, bytes) = match self {
            Self::Execute(request) => (&request.request_id, "execute", request.encode_to_vec()),
            Self::CreateSeat(request) => (&request.request_id, "create-seat", request.encode_to_vec()),
            Self::UpdateSeat(request) => (&request.request_id, "update-seat", request.encode_to_vec()),
            Self::RevokeSeat(request) => (&request.request_id, "revoke-seat", request.encode_to_vec()),
            Self::Pause(request) => (&request.request_id, "pause", request.encode_to_vec()),
        };
        (id, token::hash(&[kind.as_bytes(), &bytes]))
    }
}

/// A commit that has yet to be stored.
#[derive(Default)]
pub(crate) struct Draft {
    pub entry: Entry,
    pub patch: Patch,
}

impl Draft {
    pub(crate) fn of(outcome: Outcome) -> Self {
        let mut records: BTreeMap<_, _> = outcome.changed.into_iter().map(|(id, record)| (id, Some(record))).collect();
        records.extend(outcome.removed.into_iter().map(|id| (id, None)));
        Self {
            entry: Entry { events: outcome.events, ..Entry::default() },
            patch: Patch { records, ..Patch::default() },
        }
    }
}

pub(crate) struct Landed {
    pub entry: Arc<Entry>,
    pub seat: Seat,
    pub replayed: bool,
}

pub(crate) struct Submission {
    pub token: Token,
    intent: Intent,
    pub request_id: String,
    pub hash: [u8; 32],
}

impl Tables {
    pub(crate) async fn submit(&self, token: Token, intent: Intent) -> Result<Landed> {
        let (id, hash) = intent.identity();
        let request_id = if id.is_empty() { token::random_id() } else { text::line("requestId", id, MAX_REQUEST_ID)? };
        let span = tracing::debug_span!("commit", table = token.table, seat = token.seat);
        let (shared, submission) = (self.0.clone(), Submission { token, intent, request_id, hash });
        // Watchers must hear of a commit even if its sender hangs up halfway.
        let landed = to_the_end(async move { shared.land(&submission).await }.instrument(span)).await;
        landed.unwrap_or_else(|| Err(refusal!(Internal, "INTERNAL", "The server failed. Please report this command.")))
    }
}

impl Shared {
    pub(crate) async fn load(&self, table: &str) -> Result<State> {
        State::from_fields(&self.store.load(table).await?)?.ok_or_else(token::rejected)
    }

    /// Looks at the table as the store has it now, for a seat.
    pub(crate) async fn read<T>(&self, token: &Token, look: impl FnOnce(&State, &Seat) -> Result<T>) -> Result<T> {
        let slot = self.slots.get(&token.table);
        let mut cache = slot.lock().await?;
        let state = self.current(&token.table, cache.take()).await?;
        let state = cache.insert(state);
        look(state, state.authenticate(token)?.0)
    }

    /// Whose token it is. A cached table that knows it is believed, since whatever follows checks it again.
    pub(crate) async fn seat(&self, token: &Token) -> Result<Seat> {
        let slot = self.slots.get(&token.table);
        let cached = slot.lock().await?.as_ref().and_then(|state| Some(state.authenticate(token).ok()?.0.clone()));
        match cached {
            Some(seat) => Ok(seat),
            None => self.read(token, |_, seat| Ok(seat.clone())).await,
        }
    }

    /// A read that a seat has asked for, which counts against its allowance.
    pub(crate) async fn serve<T>(&self, token: &Token, look: impl FnOnce(&State, &Seat) -> Result<T>) -> Result<T> {
        let slot = self.slots.get(&token.table);
        self.read(token, |state, seat| slot.admit(&seat.id, &self.limits).and_then(|()| look(state, seat))).await
    }

    async fn current(&self, table: &str, cached: Option<State>) -> Result<State> {
        match cached {
            Some(state) if self.store.probe(table, "").await?.tip == state.head.commit_id => Ok(state),
            _ => self.load(table).await,
        }
    }

    /// Puts a question to the rules for a seat. They get no dice, so an answer says nothing of a roll to come.
    pub(crate) async fn ask(&self, token: &Token, query: &Query) -> Result<Option<Finding>> {
        let slot = self.slots.get(&token.table);
        let mut cache = slot.lock().await?;
        let mut state = self.current(&token.table, cache.take()).await?;
        let finding = async {
            let seat = Some(state.authenticate(token)?.0.clone());
            slot.admit(&token.seat, &self.limits)?;
            let records = std::mem::take(&mut state.scene.records);
            state.scene = Scene { records, seat, version: state.head.version + 1, ..Scene::default() };
            Ok(state.with_shelf(&*self.rules, query).await?.finding)
        };
        let finding = finding.await;
        *cache = Some(state);
        finding
    }

    /// Works on the cached table in the hope that it is current. The store's verdict shows whether it was.
    async fn land(&self, submission: &Submission) -> Result<Landed> {
        let Submission { token, request_id, hash, .. } = submission;
        let (slot, request) = (self.slots.get(&token.table), format!("{}/{request_id}", token.seat));
        let mut cache = slot.lock().await?;
        let mut is_admitted = false;
        for attempt in 0..MAX_ATTEMPTS {
            let mut state = match cache.take() {
                Some(state) => state,
                None => self.load(&token.table).await?,
            };
            let seat = state.authenticate(token).map(|(seat, _)| seat.clone());
            if seat.is_ok()
                && !std::mem::replace(&mut is_admitted, true)
                && let Err(refusal) = slot.admit(&token.seat, &self.limits)
            {
                *cache = Some(state);
                return Err(refusal);
            }
            let draft = match &seat {
                Ok(seat) => self.draft(&mut state, seat, submission).await,
                Err(refusal) => Err(refusal.clone()),
            };
            let repeat = match draft {
                Ok(Some(draft)) => match self.write(&slot, &token.table, &request, &mut state, draft).await? {
                    Written::Stored(entry) => {
                        *cache = Some(state);
                        return Ok(Landed { entry, seat: seat?, replayed: false });
                    }
                    Written::Repeat(entry) => Some(entry),
                    Written::Stale => None,
                },
                // A refusal, or that there is nothing to do, stands only if the table was current and the request is new.
                unwritten => match self.store.probe(&token.table, &request).await? {
                    probe if probe.tip != state.head.commit_id => None,
                    probe if probe.repeat.is_some() && seat.is_ok() => probe.repeat,
                    _ => {
                        let entry = Arc::new(state.empty_entry());
                        *cache = Some(state);
                        return unwritten.and_then(|_| Ok(Landed { entry, seat: seat?, replayed: false }));
                    }
                },
            };
            if let Some(entry) = repeat {
                *cache = Some(state);
                let entry: Entry = state::decode(&entry)?;
                if entry.request_hash != hash {
                    refuse!(
                        AlreadyExists,
                        "REQUEST_ID_REUSED",
                        "The request id {id} was used for something else. Give each request its own.",
                        id = request_id
                    );
                }
                return Ok(Landed { entry: Arc::new(entry), seat: seat?, replayed: true });
            }
            if attempt > 0 {
                tokio::time::sleep(std::time::Duration::from_millis(rand::random_range(0..=attempt.into()))).await;
            }
        }
        refuse!(Unavailable, "TABLE_BUSY", "Other commands kept getting in first. Send the request again.")
    }

    /// `None` if the table is as the request would have it already.
    async fn draft(&self, state: &mut State, seat: &Seat, submission: &Submission) -> Result<Option<Draft>> {
        let mut draft = match &submission.intent {
            Intent::Execute(request) => self.execute(state, seat, request, submission).await?,
            Intent::CreateSeat(request) => seats::create(state, seat, &submission.token, request, &self.limits)?,
            Intent::UpdateSeat(request) => seats::update(state, seat, request)?,
            Intent::RevokeSeat(request) => seats::revoke(state, seat, request)?,
            Intent::Pause(request) => match pause::set(state, seat, !request.resume)? {
                Some(draft) => draft,
                None => return Ok(None),
            },
        };
        if state.bytes_after(&draft.patch.records) > MAX_TABLE_BYTES.max(state.bytes) {
            refuse!(ResourceExhausted, "TABLE_FULL", "A table holds {limit} MiB.", limit = MAX_TABLE_BYTES >> 20);
        }
        if !matches!(submission.intent, Intent::Pause(_)) {
            draft.entry.seat.clone_from(&seat.id);
        }
        draft.entry.request_hash = submission.hash.to_vec();
        Ok(Some(draft))
    }

    /// Stores a draft, and if that worked applies it to the state and wakes the watchers.
    pub(crate) async fn write(
        &self,
        slot: &Slot,
        table: &str,
        request: &str,
        state: &mut State,
        draft: Draft,
    ) -> Result<Written> {
        let Draft { mut entry, mut patch } = draft;
        entry.version = state.head.version + 1;
        entry.id = token::random_id();
        request.clone_into(&mut entry.request);
        entry.parent.clone_from(&state.head.commit_id);
        entry.time = Some(SystemTime::now().into());
        for (id, after) in &patch.records {
            let audience = |record: &Record| record.audience.clone().unwrap_or_else(Audience::gm);
            let seen_before = state.record(id).map(audience);
            // The log is for seats to read, so it has no use for what none of them sees.
            if seen_before.iter().cloned().chain(after.iter().map(audience)).any(|it| it != Audience::nobody()) {
                entry.changes.insert(id.clone(), Change { after: after.clone(), seen_before });
            }
        }
        patch.head = Head {
            format: FORMAT,
            time: entry.time,
            version: entry.version,
            commit_id: entry.id.clone(),
            undo_floor: state.head.undo_floor.max(patch.head.undo_floor),
            seeds: state.head.seeds.max(patch.head.seeds),
        };
        let write = Write {
            table: table.to_owned(),
            parent: entry.parent.clone(),
            id: entry.id.clone(),
            version: entry.version,
            request: request.to_owned(),
            entry: entry.encode_to_vec(),
            fields: patch.fields(),
        };
        Ok(match self.store.commit(write).await? {
            Verdict::Stored => {
                let entry = Arc::new(entry);
                state.apply(patch);
                slot.announce(Tidings::Commit(entry.clone()));
                Written::Stored(entry)
            }
            Verdict::Repeat(entry) => Written::Repeat(entry),
            Verdict::Stale => Written::Stale,
        })
    }
}

pub(crate) enum Written {
    Stored(Arc<Entry>),
    Repeat(Vec<u8>),
    Stale,
}
