//! Making tables and seats, changing seats, and taking them away.

use dreadtable_proto::{
    Result,
    records::{SEAT, TABLE},
    refusal, refuse,
    store::SeatKey,
    text,
    v1::{command::Family, *},
};

use crate::{
    Limits, Shared,
    commit::{Draft, Written},
    directory, seeds,
    state::State,
    tenants::Host,
    token::{self, Claim, Token},
};

impl Shared {
    pub(crate) async fn create_table(&self, request: &CreateTableRequest, key: &str) -> Result<Token> {
        let tenant = match self.host(key).await? {
            Host::Tenant(tenant) => Some(tenant),
            Host::Admin | Host::Anyone => None,
        };
        let mut settings = request.settings.clone().unwrap_or_default();
        settings.game = match (request.game, settings.game) {
            (0, 0) => refuse!(InvalidArgument, "MISSING_FIELD", "Give the game, such as phase-six."),
            (game, 0) | (0, game) => game,
            (game, other) if game == other => game,
            _ => refuse!(InvalidArgument, "CONFLICTING_FIELDS", "The game and the game of the settings differ."),
        };
        let table = Table { id: token::random_id(), name: text::name("name", &request.name)? };
        let token = Token::new(&table.id, &rand::random());
        let name = if request.gm_name.is_empty() { "GM".to_owned() } else { text::name("gmName", &request.gm_name)? };
        let seat = Seat { id: token.seat.clone(), name, role: Role::Gm.into() };

        let scene = Scene { seat: Some(seat.clone()), version: 1, seed: vec![0; 32], ..Scene::default() };
        let configure = Family::Gm(GmCommand { verb: Some(gm_command::Verb::Configure(settings)) });
        let mut draft = Draft::of(self.rules.resolve(&scene, &Command { family: Some(configure) }).await?);
        draft.entry.seat.clone_from(&seat.id);
        draft.patch.records.insert(TABLE.to_owned(), Some(Record::new(&table, Audience::everyone())));
        let (slot, mut state) = (self.slots.get(&table.id), State::default());
        add(&state, &mut draft, seat, &token.claim());
        let mut cache = slot.lock().await?;
        directory::enter(&*self.store, &table.id, tenant.as_ref(), self.limits.tables).await?;
        match self.write(&slot, &table.id, "table", &mut state, draft).await {
            Ok(Written::Stored(_)) => *cache = Some(state),
            Ok(_) => refuse!(Aborted, "TABLE_EXISTS", "The new table's id is taken. Send the request again."),
            Err(refusal) => {
                // Nobody has its token, so it must not count against a quota.
                directory::delete(&*self.store, &table.id, None).await.ok();
                return Err(refusal);
            }
        }
        Ok(token)
    }
}

/// It does not look for the table, so it cannot tell which ones exist.
pub(crate) fn request(table: &str) -> Result<RequestSeatResponse> {
    if !token::is_part(table) {
        refuse!(InvalidArgument, "BAD_VALUE", "{field} must be a table's id.", field = "tableId");
    }
    let token = Token::new(table, &rand::random());
    Ok(RequestSeatResponse { claim: token.claim().text(), token: token.text })
}

fn add(state: &State, draft: &mut Draft, seat: Seat, claim: &Claim) {
    let mut key = SeatKey {
        seat: Some(seat),
        token_hash: claim.0.to_vec(),
        seed: rand::random::<[u8; 32]>().to_vec(),
        role_since: state.head.version + 1,
        ..SeatKey::default()
    };
    seeds::sow(state, draft, &claim.seat(), &mut key);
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

fn gm_only(seat: &Seat) -> Result<()> {
    if seat.role() != Role::Gm {
        refuse!(PermissionDenied, "GM_ONLY", "Only the GM can make, change and revoke seats.");
    }
    Ok(())
}

fn find<'a>(state: &'a State, name: &str) -> Result<&'a Seat> {
    let found =
        all(state).find(|seat| seat.id == name).or_else(|| all(state).find(|seat| text::same_name(&seat.name, name)));
    found.ok_or_else(|| {
        refusal!(NotFound, "UNKNOWN_SEAT", "There is no seat \"{name}\".", name = name)
            .suggest(name, all(state).map(|seat| &seat.name))
    })
}

fn free_name(state: &State, name: &str, own_id: &str) -> Result<String> {
    let name = text::name("name", name)?;
    if all(state).any(|seat| seat.id != own_id && text::same_name(&seat.name, &name)) {
        refuse!(AlreadyExists, "NAME_TAKEN", "There is a seat called {name} already.", name = name);
    }
    Ok(name)
}

fn role_or(given: i32, default: Role) -> Result<Role> {
    match Role::try_from(given) {
        Ok(Role::Unspecified) => Ok(default),
        Ok(role) => Ok(role),
        Err(_) => refuse!(InvalidArgument, "BAD_VALUE", "role cannot be {value}.", value = given),
    }
}

fn keep_a_gm(state: &State, leaving: &Seat) -> Result<()> {
    if !all(state).any(|seat| seat.id != leaving.id && seat.role() == Role::Gm) {
        refuse!(
            FailedPrecondition,
            "LAST_GM",
            "{name} is the only GM. Make another GM seat first.",
            name = leaving.name
        );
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
    gm_only(by)?;
    if state.keys.len() >= limits.seats {
        refuse!(ResourceExhausted, "TOO_MANY", "There can be at most {limit} seats at a table.", limit = limits.seats);
    }
    let mut draft = Draft::default();
    draft.entry.token_salt = rand::random::<[u8; 32]>().to_vec();
    let claim = if request.claim.is_empty() {
        token.beget(&draft.entry.token_salt).claim()
    } else {
        Claim::read(&request.claim)?
    };
    if state.keys.contains_key(&claim.seat()) {
        refuse!(AlreadyExists, "CLAIM_TAKEN", "That claim has been admitted already.");
    }
    let (name, role) = (free_name(state, &request.name, "")?, role_or(request.role, Role::Player)?);
    add(state, &mut draft, Seat { id: claim.seat(), name, role: role.into() }, &claim);
    Ok(draft)
}

pub(crate) fn update(state: &State, by: &Seat, request: &UpdateSeatRequest) -> Result<Draft> {
    gm_only(by)?;
    let old = find(state, &request.seat)?;
    let (mut draft, mut key) = (Draft::default(), state.keys.get(&old.id).cloned().unwrap_or_default());
    let role = role_or(request.role, old.role())?;
    if role != old.role() {
        keep_a_gm(state, old)?;
        key.role_since = state.head.version + 1;
        draft.entry.ends_streams_of.clone_from(&old.id);
    }
    let name = free_name(state, request.name.as_ref().unwrap_or(&old.name), &old.id)?;
    key.seat = Some(Seat { id: old.id.clone(), name, role: role.into() });
    put(&mut draft, key);
    Ok(draft)
}

pub(crate) fn revoke(state: &State, by: &Seat, request: &RevokeSeatRequest) -> Result<Draft> {
    gm_only(by)?;
    let seat = find(state, &request.seat)?;
    keep_a_gm(state, seat)?;
    let mut draft = Draft::default();
    draft.entry.ends_streams_of.clone_from(&seat.id);
    draft.patch.records.insert(format!("{SEAT}{}", seat.id), None);
    state.keys.get(&seat.id).inspect(|key| seeds::reveal(&mut draft, &seat.id, key));
    draft.patch.keys.insert(seat.id.clone(), None);
    Ok(draft)
}
