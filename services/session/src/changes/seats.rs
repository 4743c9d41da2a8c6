//! Making seats, changing them, giving them new tokens, and taking them away.

use dreadtable_proto::{Result, records::SEAT, refusal, refuse, store::SeatKey, text, v1::*};

use super::seeds;
use crate::{
    limits::Limits,
    table::{draft::Draft, state::State},
    token::{self, Claim, Token},
};

/// Makes a token, and the claim with which a GM can admit it. It does not look for the table, so that it cannot reveal
/// which ones exist.
pub(crate) fn request(table: &str) -> Result<RequestSeatResponse> {
    if !token::is_part(table) {
        refuse!(InvalidArgument, "BAD_VALUE.table-id", field = "tableId");
    }
    let token = Token::new(table, &rand::random());
    Ok(RequestSeatResponse { claim: token.claim().text(), token: token.text })
}

/// With no claim, no token opens the seat until it is renewed.
pub(crate) fn add(state: &State, draft: &mut Draft, seat: Seat, claim: Option<&Claim>) {
    let id = seat.id.clone();
    let mut key = SeatKey {
        seat: Some(seat),
        token_hash: claim.map(|claim| claim.0.to_vec()).unwrap_or_default(),
        seed: rand::random::<[u8; 32]>().to_vec(),
        role_since: draft.entry.version.max(state.head.version + 1),
        ..SeatKey::default()
    };
    seeds::issue_seeds(state, draft, &id, &mut key);
    put(draft, key);
}

fn put(draft: &mut Draft, key: SeatKey) {
    let seat = key.seat.clone().unwrap_or_default();
    draft.patch.records.insert(format!("{SEAT}{}", seat.id), Some(Record::new(&seat, Audience::everyone())));
    draft.patch.keys.insert(seat.id, Some(key));
}

fn all(state: &State) -> impl Iterator<Item = &Seat> {
    state.keys.values().filter_map(|key| key.seat.as_ref())
}

fn require_gm(seat: &Seat) -> Result<()> {
    if seat.role() != Role::Gm {
        refuse!(PermissionDenied, "GM_ONLY.seats");
    }
    Ok(())
}

pub(super) fn find<'a>(state: &'a State, name: &str) -> Result<&'a Seat> {
    let found =
        all(state).find(|seat| seat.id == name).or_else(|| all(state).find(|seat| text::same_name(&seat.name, name)));
    found
        .ok_or_else(|| refusal!(NotFound, "UNKNOWN_SEAT", name = name).suggest(name, all(state).map(|seat| &seat.name)))
}

/// The name, if it is valid and no other seat has it.
fn free_name(state: &State, name: &str, own_id: &str) -> Result<String> {
    let name = text::name("name", name)?;
    if all(state).any(|seat| seat.id != own_id && text::same_name(&seat.name, &name)) {
        refuse!(AlreadyExists, "NAME_TAKEN.seat", name = name);
    }
    Ok(name)
}

fn role_or(given: i32, default: Role) -> Result<Role> {
    match Role::try_from(given) {
        Ok(Role::Unspecified) => Ok(default),
        Ok(role) => Ok(role),
        Err(_) => refuse!(InvalidArgument, "BAD_VALUE.role", value = given),
    }
}

fn require_another_gm(state: &State, leaving: &Seat) -> Result<()> {
    if !all(state).any(|seat| seat.id != leaving.id && seat.role() == Role::Gm) {
        refuse!(FailedPrecondition, "LAST_GM", name = leaving.name);
    }
    Ok(())
}

pub(crate) fn create(
    state: &State,
    by: &Seat,
    token: &Token,
    request: &CreateSeatRequest,
    limits: &Limits,
) -> Result<Draft> {
    require_gm(by)?;
    if state.keys.len() >= limits.seats {
        refuse!(ResourceExhausted, "TOO_MANY.seats", limit = limits.seats);
    }

    let mut draft = Draft::default();
    let claim = new_claim(state, &mut draft, token, &request.claim)?;
    let name = free_name(state, &request.name, "")?;
    let role = role_or(request.role, Role::Player)?;
    add(state, &mut draft, Seat { id: claim.seat(), name, role: role.into() }, Some(&claim));
    Ok(draft)
}

/// The claim that is given, or else that of a token which is derived from the sender's.
fn new_claim(state: &State, draft: &mut Draft, token: &Token, given: &str) -> Result<Claim> {
    draft.entry.token_salt = rand::random::<[u8; 32]>().to_vec();
    let claim = if given.is_empty() { token.derive(&draft.entry.token_salt).claim() } else { Claim::read(given)? };
    if state.keys.contains_key(&claim.seat()) || state.keys.values().any(|key| key.token_hash == claim.0) {
        refuse!(AlreadyExists, "CLAIM_TAKEN");
    }
    Ok(claim)
}

pub(crate) fn renew(state: &State, by: &Seat, token: &Token, request: &RenewSeatRequest) -> Result<Draft> {
    require_gm(by)?;
    let seat = find(state, &request.seat)?;
    if seat.id == by.id && request.claim.is_empty() {
        refuse!(InvalidArgument, "MISSING_FIELD.own-claim");
    }

    let mut draft = Draft::default();
    let claim = new_claim(state, &mut draft, token, &request.claim)?;
    give_token(state, &mut draft, seat, &claim);
    draft.tell(state, "link-renewed", &[("by", &by.name), ("name", &seat.name)], Audience::everyone());
    Ok(draft)
}

/// Lets a token of the host's open a GM's seat.
pub(crate) fn recover(state: &State, name: &str, token: &Token) -> Result<Draft> {
    let is_gm = |seat: &Seat| seat.role() == Role::Gm;
    let gms = state.keys.values().filter(|key| key.seat.as_ref().is_some_and(is_gm));
    // Among seats that came from a campaign's file, one that has no token yet may be as old as the GM's own.
    let longest = gms.min_by_key(|key| (key.token_hash.is_empty(), key.role_since)).and_then(|key| key.seat.as_ref());
    let seat = longest.filter(|_| name.is_empty()).map_or_else(|| find(state, name), Ok)?;
    if !is_gm(seat) {
        refuse!(FailedPrecondition, "NOT_A_GM", name = seat.name);
    }

    let mut draft = Draft::default();
    give_token(state, &mut draft, seat, &token.claim());
    draft.tell(state, "link-recovered", &[("name", &seat.name)], Audience::everyone());
    Ok(draft)
}

fn give_token(state: &State, draft: &mut Draft, seat: &Seat, claim: &Claim) {
    let old = state.keys.get(&seat.id).cloned().unwrap_or_default();
    draft.entry.ends_streams_of.clone_from(&seat.id);
    let key = SeatKey { token_hash: claim.0.to_vec(), token_since: state.head.version + 1, ..old };
    draft.patch.keys.insert(seat.id.clone(), Some(key));
}

pub(crate) fn update(state: &State, by: &Seat, request: &UpdateSeatRequest) -> Result<Draft> {
    require_gm(by)?;
    let old = find(state, &request.seat)?;
    let mut draft = Draft::default();
    let mut key = state.keys.get(&old.id).cloned().unwrap_or_default();

    let role = role_or(request.role, old.role())?;
    if role != old.role() {
        require_another_gm(state, old)?;
        key.role_since = state.head.version + 1;
        draft.entry.ends_streams_of.clone_from(&old.id);
    }

    let name = free_name(state, request.name.as_ref().unwrap_or(&old.name), &old.id)?;
    key.seat = Some(Seat { id: old.id.clone(), name, role: role.into() });
    put(&mut draft, key);
    Ok(draft)
}

pub(crate) fn revoke(state: &State, by: &Seat, request: &RevokeSeatRequest) -> Result<Draft> {
    require_gm(by)?;
    let seat = find(state, &request.seat)?;
    require_another_gm(state, seat)?;

    let mut draft = Draft { frees_room: true, ..Draft::default() };
    draft.entry.ends_streams_of.clone_from(&seat.id);
    draft.patch.records.insert(format!("{SEAT}{}", seat.id), None);
    state.keys.get(&seat.id).inspect(|key| seeds::reveal(&mut draft, &seat.id, key));
    draft.patch.keys.insert(seat.id.clone(), None);
    Ok(draft)
}
