//! What all requests share, and reading a table on a seat's behalf.

use std::sync::{Arc, OnceLock, atomic::AtomicBool};

use dreadtable_proto::{Code, Refusal, Result, Rules, refuse, store::Entry, v1::Seat, webhooks::WebhookClient};

use crate::{
    limits::Limits,
    store::{Retention, Storage, Store},
    table::{answers::Answers, cache::TableCache, pictures::PictureFiles, state::State},
    token::{self, Token},
};

/// How often a read of the history begins again because what it looked for was sealed or dropped meanwhile.
const MAX_HISTORY_ATTEMPTS: u32 = 10;

pub(crate) struct Shared {
    pub store: Arc<dyn Store>,
    pub retention: Retention,
    pub rules: Arc<dyn Rules>,
    pub cache: Arc<TableCache>,
    pub answers: Answers,
    pub limits: Limits,
    pub admin_key: Option<String>,
    /// It counts as the admin key, also where there is none.
    pub operator_key: OnceLock<String>,
    /// Without one, no webhook can be made.
    pub webhook_client: OnceLock<Arc<dyn WebhookClient>>,
    pub is_closing: AtomicBool,
}

impl Shared {
    pub(crate) fn new(storage: Storage, rules: Arc<dyn Rules>, limits: Limits, admin_key: Option<String>) -> Self {
        Self {
            store: storage.store,
            retention: storage.retention,
            rules,
            cache: Arc::default(),
            answers: Answers::default(),
            limits,
            admin_key,
            operator_key: OnceLock::new(),
            webhook_client: OnceLock::new(),
            is_closing: AtomicBool::new(false),
        }
    }

    /// Loads a table from the store. One that does not exist is refused like a wrong token.
    pub(crate) async fn load(&self, table: &str) -> Result<State> {
        let loaded = self.store.load(table).await.and_then(|fields| State::from_fields(&fields));
        let state = loaded.map_err(|refusal| note_damage(table, refusal))?.ok_or_else(token::rejected)?;
        self.cache.get(table).note_language(&state);
        Ok(state)
    }

    /// Returns the cached state if the store has no later commit, and otherwise loads the table.
    pub(crate) async fn refresh(&self, table: &str, cached: Option<State>) -> Result<State> {
        match cached {
            Some(state) if self.store.probe(table, "").await?.tip == state.tip() => Ok(state),
            _ => self.load(table).await,
        }
    }

    /// Lets `look` see a table as the store has it now.
    pub(crate) async fn look_at<T>(&self, id: &str, look: impl FnOnce(&State) -> Result<T>) -> Result<T> {
        let table = self.cache.get(id);
        let checks_before = table.checks_begun();
        let mut cached = table.lock().await?;
        if let Some(state) = cached.as_ref().filter(|state| state.confirmed_by > checks_before) {
            return look(state);
        }

        let check = table.begin_check();
        let mut state = self.refresh(id, cached.take()).await?;
        state.confirmed_by = check;
        look(cached.insert(state))
    }

    /// The same, once the token is checked.
    pub(crate) async fn read<T>(&self, token: &Token, look: impl FnOnce(&State, &Seat) -> Result<T>) -> Result<T> {
        self.look_at(&token.table, |state| look(state, &state.authenticate(token)?.seat)).await
    }

    /// Reads commits from one version toward another, at most one run of them. There are none if the history lacks the first.
    pub(crate) async fn commits(&self, table: &str, from: u32, to: u32) -> Result<Vec<Entry>> {
        for _ in 0..MAX_HISTORY_ATTEMPTS {
            let found = self.look_at(table, |state| {
                let (first, last) = (state.first_version(), state.head.version);
                Ok((first..=last).contains(&from).then(|| (state.place_of(from), to.clamp(first, last))))
            });
            let Some((place, to)) = found.await? else { return Ok(Vec::new()) };
            if let Some(entries) = place.read(&*self.store, table, to).await.map_err(|it| note_damage(table, it))? {
                return Ok(entries);
            }
        }
        refuse!(Unavailable, "TABLE_BUSY.overtaken")
    }

    /// Like `read`, for a read that the seat has asked for, which counts against its rate limit.
    pub(crate) async fn read_rate_limited<T>(
        &self,
        token: &Token,
        look: impl FnOnce(&State, &Seat) -> Result<T>,
    ) -> Result<T> {
        let table = self.cache.get(&token.table);
        self.read(token, |state, seat| table.count_request(&seat.id, &self.limits).and_then(|()| look(state, seat)))
            .await
    }

    /// The seat that a token belongs to. The cache is believed, since whatever follows checks the token again.
    pub(crate) async fn seat(&self, token: &Token) -> Result<Seat> {
        let table = self.cache.get(&token.table);
        let cached = table.lock().await?.as_ref().and_then(|state| Some(state.authenticate(token).ok()?.seat));
        match cached {
            Some(seat) => Ok(seat),
            None => self.read(token, |_, seat| Ok(seat.clone())).await,
        }
    }

    pub(crate) fn picture_files<'a>(&'a self, token: &'a Token) -> PictureFiles<'a> {
        PictureFiles { store: &*self.store, table: &token.table }
    }

    /// Puts a refusal into the language of the token's table.
    pub(crate) async fn localized<T>(&self, token: &Token, result: Result<T>) -> Result<T> {
        match result {
            Err(refusal) if refusal.needs_language() => Err(Box::pin(self.localize(token, refusal)).await),
            result => result,
        }
    }

    async fn localize(&self, token: &Token, refusal: Refusal) -> Refusal {
        let table = self.cache.get(&token.table);
        // Some requests are refused before their table is loaded and their token is checked. That is made up for here,
        // unless the token is known to be bad or the server is short of something.
        let skips_check = matches!(refusal.code, Code::Unauthenticated | Code::Unavailable | Code::ResourceExhausted);
        if skips_check || self.seat(token).await.is_ok() { table.localize(refusal) } else { refusal }
    }
}

/// Tells the operator which table is damaged, and names it in the refusal.
fn note_damage(table: &str, refusal: Refusal) -> Refusal {
    if refusal.code != Code::DataLoss {
        return refusal;
    }
    tracing::error!(table, "a table is damaged");
    refusal.with("table", table)
}
