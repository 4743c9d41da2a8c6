//! A request that would change a table, and the draft that it comes to.

use dreadtable_proto::{
    Result, refuse, text,
    v1::{CreateSeatRequest, ExecuteRequest, PauseTableRequest, RevokeSeatRequest, Seat, UpdateSeatRequest},
};
use prost::Message;

use super::{pause, seats};
use crate::{
    shared::Shared,
    table::{
        draft::Draft,
        state::{Patch, State},
    },
    token::{self, Token},
};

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
    /// The request's id, and a hash of the whole request.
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

/// An intent with its sender, and with what tells a repeat of it from another request.
pub(crate) struct Submission {
    pub token: Token,
    intent: Intent,
    pub request_id: String,
    pub hash: [u8; 32],
}

impl Submission {
    /// A request that has no id gets a random one.
    pub(crate) fn new(token: Token, intent: Intent) -> Result<Self> {
        let (id, hash) = intent.identity();
        let request_id = if id.is_empty() { token::random_id() } else { text::line("requestId", id, MAX_REQUEST_ID)? };
        Ok(Self { token, intent, request_id, hash })
    }

    /// The key under which the store remembers this request. Each seat has request ids of its own.
    pub(crate) fn repeat_key(&self) -> String {
        format!("{}/{}", self.token.seat, self.request_id)
    }

    /// The nonce of this request's dice. It is published, so it includes the token: otherwise others could test guesses
    /// at a request that they did not see.
    fn dice_nonce(&self) -> [u8; 32] {
        token::hash(&[self.token.text.as_bytes(), self.request_id.as_bytes(), &self.hash])
    }

    /// Works out what the request would change. Returns `None` if the table already is as it asks.
    pub(crate) async fn draft(&self, shared: &Shared, state: &mut State, seat: &Seat) -> Result<Option<Draft>> {
        let mut draft = match &self.intent {
            Intent::Execute(request) => shared.execute(&self.token, state, seat, request, &self.dice_nonce()).await?,
            Intent::CreateSeat(request) => seats::create(state, seat, &self.token, request, &shared.limits)?,
            Intent::UpdateSeat(request) => seats::update(state, seat, request)?,
            Intent::RevokeSeat(request) => seats::revoke(state, seat, request)?,
            Intent::Pause(request) => match pause::set(state, seat, request)? {
                Some(draft) => draft,
                None => return Ok(None),
            },
        };

        let bytes_after = |patch: &Patch| state.bytes_after(&patch.records) + state.picture_bytes_after(patch);
        let bytes = bytes_after(&draft.patch);
        if bytes > MAX_TABLE_BYTES && bytes > bytes_after(&Patch::default()) {
            refuse!(ResourceExhausted, "TABLE_FULL", limit = MAX_TABLE_BYTES >> 20);
        }

        // A pause is anonymous.
        if !matches!(self.intent, Intent::Pause(_)) {
            draft.entry.seat.clone_from(&seat.id);
        }
        draft.entry.request_hash = self.hash.to_vec();
        Ok(Some(draft))
    }
}
