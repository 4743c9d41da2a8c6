//! What all requests share, and reading a table on a seat's behalf.

use std::sync::{Arc, atomic::AtomicBool};

use dreadtable_proto::{Code, Refusal, Result, Rules, v1::Seat};

use crate::{
    limits::Limits,
    store::Store,
    table::{cache::TableCache, pictures::PictureFiles, state::State},
    token::{self, Token},
};

pub(crate) struct Shared {
    pub store: Box<dyn Store>,
    pub rules: Arc<dyn Rules>,
    pub cache: Arc<TableCache>,
    pub limits: Limits,
    pub admin_key: Option<String>,
    pub is_closing: AtomicBool,
}

impl Shared {
    /// Loads a table from the store. One that does not exist is refused like a wrong token.
    pub(crate) async fn load(&self, table: &str) -> Result<State> {
        let state = State::from_fields(&self.store.load(table).await?)?.ok_or_else(token::rejected)?;
        self.cache.get(table).note_language(&state);
        Ok(state)
    }

    /// Returns the cached state if the store has no later commit, and otherwise loads the table.
    pub(crate) async fn refresh(&self, table: &str, cached: Option<State>) -> Result<State> {
        match cached {
            Some(state) if self.store.probe(table, "").await?.tip == state.head.commit_id => Ok(state),
            _ => self.load(table).await,
        }
    }

    /// Checks the token, and lets `look` see the table as the store has it now.
    pub(crate) async fn read<T>(&self, token: &Token, look: impl FnOnce(&State, &Seat) -> Result<T>) -> Result<T> {
        let table = self.cache.get(&token.table);
        let mut cached = table.lock().await?;
        let state = self.refresh(&token.table, cached.take()).await?;
        let state = cached.insert(state);
        look(state, state.authenticate(token)?.0)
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
        let cached = table.lock().await?.as_ref().and_then(|state| Some(state.authenticate(token).ok()?.0.clone()));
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
