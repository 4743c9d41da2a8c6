//! A request that would change a table, and the draft that it comes to.

use dreadtable_proto::{Result, limits::Deadline, refuse, text, v1::*};
use prost::Message;

use super::{campaign, integrations, pause, seats, undo};
use crate::{
    shared::Shared,
    table::{
        draft::Draft,
        state::{Patch, State},
    },
    token::{self, Token},
};

const MAX_REQUEST_ID: usize = 128;

/// A request that changes a table.
pub(crate) enum Intent {
    Execute(Box<ExecuteRequest>),
    CreateSeat(CreateSeatRequest),
    UpdateSeat(UpdateSeatRequest),
    RenewSeat(RenewSeatRequest),
    RevokeSeat(RevokeSeatRequest),
    CreateToken(CreateTokenRequest),
    RevokeToken(RevokeTokenRequest),
    CreateWebhook(CreateWebhookRequest),
    RemoveWebhook(RemoveWebhookRequest),
    /// From the webhook itself, with the key of the reason.
    EndWebhook(&'static str),
    Pause(PauseTableRequest),
    Rename(RenameTableRequest),
    LoadCampaign(LoadCampaignRequest),
    /// From the host, whose key has been checked. The submission's token is the new one for the seat of this name.
    Recover(String),
}

impl Intent {
    /// The request's id, and a hash of the whole request.
    fn identity(&self) -> (&str, [u8; 32]) {
        let (id, kind, bytes) = match self {
            Self::Execute(request) => (&request.request_id[..], "execute", request.encode_to_vec()),
            Self::CreateSeat(request) => (&request.request_id[..], "create-seat", request.encode_to_vec()),
            Self::UpdateSeat(request) => (&request.request_id[..], "update-seat", request.encode_to_vec()),
            Self::RenewSeat(request) => (&request.request_id[..], "renew-seat", request.encode_to_vec()),
            Self::RevokeSeat(request) => (&request.request_id[..], "revoke-seat", request.encode_to_vec()),
            Self::CreateToken(request) => (&request.request_id[..], "create-token", request.encode_to_vec()),
            Self::RevokeToken(request) => (&request.request_id[..], "revoke-token", request.encode_to_vec()),
            Self::CreateWebhook(request) => (&request.request_id[..], "create-webhook", request.encode_to_vec()),
            Self::RemoveWebhook(request) => (&request.request_id[..], "remove-webhook", request.encode_to_vec()),
            Self::EndWebhook(_) => ("", "end-webhook", Vec::new()),
            Self::Pause(request) => (&request.request_id[..], "pause", request.encode_to_vec()),
            Self::Rename(request) => (&request.request_id[..], "rename", request.encode_to_vec()),
            Self::LoadCampaign(request) => (&request.request_id[..], "load-campaign", request.encode_to_vec()),
            Self::Recover(_) => ("", "recover", Vec::new()),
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
    /// The nonce of its dice. It is published, so it includes the token: otherwise others could test guesses at a request
    /// that they did not see.
    pub nonce: [u8; 32],
    pub deadline: Deadline,
}

impl Submission {
    /// A request that has no id gets a random one.
    pub(crate) fn new(token: Token, intent: Intent, deadline: Deadline) -> Result<Self> {
        let (id, hash) = intent.identity();
        let request_id = if id.is_empty() { token::random_id() } else { text::line("requestId", id, MAX_REQUEST_ID)? };
        let nonce = token::hash(&[token.text.as_bytes(), request_id.as_bytes(), &hash]);
        Ok(Self { token, intent, request_id, hash, nonce, deadline })
    }

    /// The key under which the store remembers this request. Each token has request ids of its own.
    pub(crate) fn repeat_key(&self) -> String {
        format!("{}/{}", self.token.seat, self.request_id)
    }

    /// The host has no seat, and stands in as one with no id and no role.
    pub(crate) fn sender(&self, state: &State) -> Result<Seat> {
        match self.intent {
            Intent::Recover(_) => Ok(Seat::default()),
            _ => state.authenticate(&self.token).map(|access| access.seat),
        }
    }

    /// Works out what the request would change. Returns `None` if the table already is as it asks.
    pub(crate) async fn draft(&self, shared: &Shared, state: &mut State, seat: &Seat) -> Result<Option<Draft>> {
        let token = &self.token;
        match self.intent {
            Intent::Execute(_) | Intent::Pause(_) | Intent::Rename(_) => state.require_may_act(token, seat)?,
            _ => state.require_may_manage(token)?,
        }

        let mut draft = match &self.intent {
            Intent::Execute(request) => shared.execute(token, state, seat, request, &self.nonce).await?,
            Intent::CreateSeat(request) => seats::create(state, seat, token, request, &shared.limits)?,
            Intent::UpdateSeat(request) => seats::update(state, seat, request)?,
            Intent::RenewSeat(request) => seats::renew(state, seat, token, request)?,
            Intent::RevokeSeat(request) => seats::revoke(state, seat, request)?,
            Intent::CreateToken(request) => integrations::create_token(state, seat, token, request)?,
            Intent::RevokeToken(request) => integrations::revoke_token(state, seat, &request.token_id)?,
            Intent::CreateWebhook(request) => Box::pin(shared.create_webhook(state, seat, token, request)).await?,
            Intent::RemoveWebhook(request) => integrations::remove_webhook(state, seat, &request.webhook_id)?,
            Intent::EndWebhook(why) => integrations::end_webhook(state, &token.seat, why)?,
            Intent::Rename(request) => campaign::rename(state, seat, token, &request.name)?,
            Intent::LoadCampaign(request) => shared.load_campaign(state, seat, token, &request.part)?,
            Intent::Recover(name) => seats::recover(state, name, token)?,
            Intent::Pause(request) => match pause::set(state, seat, request)? {
                Some(draft) => draft,
                None => return Ok(None),
            },
        };

        let bytes_after = |patch: &Patch| state.bytes_after(&patch.records) + state.picture_bytes_after(patch);
        let (before, after) = (bytes_after(&Patch::default()), bytes_after(&draft.patch));
        let limit = shared.limits.record_bytes();
        if after > limit && after > before {
            refuse!(ResourceExhausted, "TABLE_FULL", limit = limit as f64 / f64::from(1 << 20));
        }
        draft.frees_room |= seat.role() == Role::Gm && after < before;

        // A pause is anonymous, and a webhook has no seat.
        if !matches!(self.intent, Intent::Pause(_) | Intent::EndWebhook(_)) {
            draft.entry.seat.clone_from(&seat.id);
        }
        draft.entry.request_hash = self.hash.to_vec();
        Ok(Some(draft))
    }
}

/// What is deleted from a full store must really be gone, and not kept for an undo.
pub(crate) fn fit_for_a_full_store(state: &State, mut draft: Draft) -> Result<Draft> {
    undo::forget_all(state, &mut draft).map(|()| draft)
}
