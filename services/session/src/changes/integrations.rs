//! Making and ending programs' tokens and webhooks. Each is a record, with a secret that is stored apart from it.

use std::time::{Duration, SystemTime};

use data_encoding::BASE64;
use dreadtable_proto::{
    Result,
    records::{TOKEN, WEBHOOK, under},
    refusal, refuse,
    store::{Entry, Secret},
    text,
    v1::*,
    words::Phrase,
};

use super::seats;
use crate::{
    checksum,
    shared::Shared,
    table::{access, cursor::Cursor, deliveries, draft::Draft, filter, state::State},
    token::{self, Token},
};

const MAX_TOKENS: usize = 32;
const MAX_WEBHOOKS: usize = 4;
const MAX_URL: usize = 1000;

fn all<T: prost::Name + Default>(state: &State, prefix: &str) -> Result<Vec<T>> {
    under(&state.scene.records, prefix).map(|(id, record)| record.open(id)).collect()
}

fn put(draft: &mut Draft, id: String, record: Record, secret: Secret) {
    draft.patch.records.insert(id.clone(), Some(record));
    draft.patch.secrets.insert(id, Some(secret));
}

fn remove(draft: &mut Draft, prefix: &str, id: &str) {
    draft.patch.records.insert([prefix, id].concat(), None);
    draft.patch.secrets.insert([prefix, id].concat(), None);
}

/// Removes one whose stream may be open.
fn ending(prefix: &str, id: &str) -> Draft {
    let mut draft = Draft { frees_room: true, ..Draft::default() };
    remove(&mut draft, prefix, id);
    id.clone_into(&mut draft.entry.ends_streams_of);
    draft
}

/// Everyone is told, since the token sees its seats' secrets and speaks in their names.
pub(crate) fn create_token(state: &State, by: &Seat, token: &Token, request: &CreateTokenRequest) -> Result<Draft> {
    filter::require_gm(by)?;
    let name = text::name("name", &request.name)?;
    let mut seats = request.seats.iter().map(|name| seats::find(state, name)).collect::<Result<Vec<_>>>()?;
    seats.sort_by_key(|seat| &seat.name);
    seats.dedup_by_key(|seat| &seat.id);

    let mut draft = Draft::default();
    let has_expired = |it: &ProgramToken| access::time_left(access::expiry(it)).is_err();
    let (expired, others): (Vec<_>, Vec<_>) = all(state, TOKEN)?.into_iter().partition(has_expired);
    expired.iter().for_each(|it| remove(&mut draft, TOKEN, &it.id));
    if others.len() >= MAX_TOKENS {
        refuse!(ResourceExhausted, "TOO_MANY.tokens", limit = MAX_TOKENS);
    }
    if others.iter().any(|other| text::same_name(&other.name, &name)) {
        refuse!(AlreadyExists, "NAME_TAKEN.token", name = name);
    }

    draft.entry.token_salt = rand::random::<[u8; 32]>().to_vec();
    let new = token.derive(&draft.entry.token_salt);
    let lasts = (request.expires_in > 0).then(|| Duration::from_secs(request.expires_in.into()));
    let program = ProgramToken {
        id: new.seat.clone(),
        name,
        seats: seats.iter().map(|seat| seat.id.clone()).collect(),
        read_only: request.read_only || seats.is_empty(),
        expires: lasts.map(|lasts| (SystemTime::now() + lasts).into()),
    };
    let record = Record::new(&program, Audience { seats: program.seats.clone(), ..Audience::gm() });
    let secret = Secret { token_hash: new.claim().0.to_vec(), ..Secret::default() };
    put(&mut draft, [TOKEN, &program.id].concat(), record, secret);

    let names = seats.iter().map(|seat| seat.name.as_str()).collect::<Vec<_>>().join(", ");
    let may = if seats.is_empty() {
        "watch"
    } else if program.read_only {
        "read"
    } else {
        "act"
    };
    let words = [("by", by.name.as_str()), ("name", &program.name), ("may", may), ("seats", &names)];
    draft.tell(state, "token-made", &words, Audience::everyone());
    Ok(draft)
}

pub(crate) fn revoke_token(state: &State, by: &Seat, name: &str) -> Result<Draft> {
    filter::require_gm(by)?;
    let found =
        all::<ProgramToken>(state, TOKEN)?.into_iter().find(|it| it.id == name || text::same_name(&it.name, name));
    // The name is not repeated, since it may be the token itself.
    let program = found.ok_or_else(|| refusal!(NotFound, "UNKNOWN_TOKEN"))?;

    let mut draft = ending(TOKEN, &program.id);
    draft.tell(state, "token-revoked", &[("by", &by.name), ("name", &program.name)], Audience::everyone());
    Ok(draft)
}

/// A new webhook's id and signing key. They are derived, so that a repeated request gets them again.
fn webhook_identity(creator: &Token, salt: &[u8]) -> (String, [u8; 32]) {
    (creator.derive(salt).seat, token::hash(&[b"webhook", creator.text.as_bytes(), salt]))
}

/// The answer to the request that made an entry.
pub(crate) fn created_webhook(creator: &Token, entry: &Entry) -> Result<CreateWebhookResponse> {
    let (webhook_id, key) = webhook_identity(creator, &entry.token_salt);
    let id = [WEBHOOK, &webhook_id].concat();
    let record = entry.changes.get(&id).and_then(|change| change.after.as_ref()).ok_or_else(checksum::damaged)?;
    let is_signed = record.open::<Webhook>(&id)?.format() == WebhookFormat::Json;
    let secret = if is_signed { format!("whsec_{}", BASE64.encode(&key)) } else { String::new() };
    Ok(CreateWebhookResponse { webhook_id, secret })
}

impl Shared {
    /// Everyone is told, since what they say in public now leaves the table.
    pub(crate) async fn create_webhook(
        &self,
        state: &State,
        by: &Seat,
        token: &Token,
        request: &CreateWebhookRequest,
    ) -> Result<Draft> {
        filter::require_gm(by)?;
        let url = text::line_of(Phrase("the-address"), &request.url, MAX_URL)?;
        let client =
            self.webhook_client.get().ok_or_else(|| refusal!(FailedPrecondition, "WEBHOOK_NOT_ALLOWED.none"))?;
        let (host, format) = client.check(&url, request.format())?;
        let name = if request.name.trim().is_empty() { host.clone() } else { text::name("name", &request.name)? };
        if under(&state.scene.records, WEBHOOK).count() >= MAX_WEBHOOKS {
            refuse!(ResourceExhausted, "TOO_MANY.webhooks", limit = MAX_WEBHOOKS);
        }
        if state.secrets.values().any(|secret| secret.url == url) {
            refuse!(AlreadyExists, "WEBHOOK_EXISTS");
        }

        let mut draft = Draft::default();
        draft.entry.token_salt = rand::random::<[u8; 32]>().to_vec();
        let (id, signing_key) = webhook_identity(token, &draft.entry.token_salt);
        // Listed first, so that no crash can leave a webhook that nobody sends. The sender drops a listing that has none.
        deliveries::add(&*self.store, &token.table, &id, Cursor::at(state).to_string()).await?;

        draft.tell(state, "webhook-made", &[("by", &by.name), ("host", &host)], Audience::everyone());
        let record = Record::new(&Webhook { id: id.clone(), name, format: format.into(), host }, Audience::gm());
        let secret = Secret { url, signing_key: signing_key.to_vec(), ..Secret::default() };
        put(&mut draft, [WEBHOOK, &id].concat(), record, secret);
        Ok(draft)
    }
}

fn find_webhook(state: &State, name: &str) -> Result<Webhook> {
    let mut found = all::<Webhook>(state, WEBHOOK)?;
    found.retain(|it| it.id == name || text::same_name(&it.name, name));
    found.pop().filter(|_| found.is_empty()).ok_or_else(|| refusal!(NotFound, "UNKNOWN_WEBHOOK"))
}

pub(crate) fn remove_webhook(state: &State, by: &Seat, name: &str) -> Result<Draft> {
    filter::require_gm(by)?;
    let webhook = find_webhook(state, name)?;
    let mut draft = ending(WEBHOOK, &webhook.id);
    draft.tell(state, "webhook-removed", &[("by", &by.name), ("host", &webhook.host)], Audience::everyone());
    Ok(draft)
}

/// Ends a webhook that cannot go on, and tells the GM why.
pub(crate) fn end_webhook(state: &State, id: &str, why: &str) -> Result<Draft> {
    let webhook = find_webhook(state, id)?;
    let mut draft = ending(WEBHOOK, id);
    draft.tell(state, "webhook-ended", &[("name", &webhook.name), ("why", why)], Audience::gm());
    Ok(draft)
}
