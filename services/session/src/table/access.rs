//! Whom a token stands for: a seat, a program that acts for some seats, or a webhook.

use std::time::{Duration, SystemTime};

use dreadtable_proto::{
    Result,
    records::{TOKEN, WEBHOOK},
    refusal, refuse,
    store::SeatKey,
    text,
    v1::{ProgramToken, Role, Seat},
};

use super::state::State;
use crate::token::{self, Token};

pub(crate) struct Access {
    pub seat: Seat,
    /// The versions since which the seat has had its role and its token.
    pub role_since: u32,
    pub token_since: u32,
    pub expires: Option<SystemTime>,
}

impl Access {
    fn of(key: &SeatKey) -> Result<Self> {
        let seat = key.seat.clone().ok_or_else(token::rejected)?;
        Ok(Self { seat, role_since: key.role_since, token_since: key.token_since, expires: None })
    }

    /// Its id is in no audience, so it sees only what everyone sees.
    fn as_spectator(id: &str, name: &str) -> Self {
        let seat = Seat { id: id.to_owned(), name: name.to_owned(), role: Role::Spectator.into() };
        Self { seat, role_since: 0, token_since: 0, expires: None }
    }
}

/// How long a token has left, if it expires. One that has expired is refused.
pub(crate) fn time_left(expires: Option<SystemTime>) -> Result<Option<Duration>> {
    let left = expires.map(|time| time.duration_since(SystemTime::now()));
    left.transpose().map_err(|_| refusal!(Unauthenticated, "BAD_TOKEN.expired"))
}

pub(crate) fn expiry(program: &ProgramToken) -> Option<SystemTime> {
    program.expires.and_then(|time| time.try_into().ok())
}

/// Whether a record is a token's or a webhook's. Those never leave their table.
pub(crate) fn has_a_secret(id: &str) -> bool {
    id.starts_with(TOKEN) || id.starts_with(WEBHOOK)
}

fn is_named(seat: &Seat, name: &str) -> bool {
    seat.id == name || text::same_name(&seat.name, name)
}

impl State {
    pub(crate) fn authenticate(&self, token: &Token) -> Result<Access> {
        if token.is_of_a_webhook() {
            let exists = self.secrets.contains_key(&[WEBHOOK, &token.seat].concat());
            return exists.then(|| Access::as_spectator(&token.seat, "")).ok_or_else(token::rejected);
        }

        let claim = token.claim();
        let opens = |key: &&SeatKey| token::same(&key.token_hash, &claim.0);
        // A seat keeps its id when it gets a new token, so only its first token names it.
        let renewed = || self.keys.values().find(opens).filter(|_| token.seat == claim.seat());
        if let Some(key) = self.keys.get(&token.seat).filter(opens).or_else(renewed) {
            let access = Access::of(key)?;
            if !token.acts_for.is_empty() && !is_named(&access.seat, &token.acts_for) {
                refuse!(PermissionDenied, "NOT_THIS_SEAT", name = token.acts_for);
            }
            return Ok(access);
        }

        let secret = self.secrets.get(&[TOKEN, &token.seat].concat());
        let program = secret.filter(|it| token::same(&it.token_hash, &claim.0)).and_then(|_| self.program(token));
        self.access_of_program(&program.ok_or_else(token::rejected)?, &token.acts_for)
    }

    fn access_of_program(&self, program: &ProgramToken, name: &str) -> Result<Access> {
        let expires = expiry(program);
        time_left(expires)?;

        let mut keys = program.seats.iter().filter_map(|id| self.keys.get(id));
        let key = if name.is_empty() {
            keys.next().filter(|_| program.seats.len() == 1)
        } else {
            let named = keys.find(|key| key.seat.as_ref().is_some_and(|seat| is_named(seat, name)));
            Some(named.ok_or_else(|| refusal!(PermissionDenied, "NOT_THIS_SEAT", name = name))?)
        };
        let access = key.map_or_else(|| Ok(Access::as_spectator(&program.id, &program.name)), Access::of)?;
        Ok(Access { expires, ..access })
    }

    /// The limits of a token that has been checked, if it is a program's.
    pub(crate) fn program(&self, token: &Token) -> Option<ProgramToken> {
        if self.secrets.is_empty() {
            return None;
        }
        let id = [TOKEN, &token.seat].concat();
        self.record(&id)?.open(&id).ok()
    }

    /// Refuses a program that only reads, or that has not said whom it acts for.
    pub(crate) fn require_may_act(&self, token: &Token, seat: &Seat) -> Result<()> {
        match self.program(token) {
            Some(program) if program.read_only => refuse!(PermissionDenied, "LIMITED_TOKEN.reads"),
            Some(program) if program.id == seat.id => refuse!(PermissionDenied, "LIMITED_TOKEN.needs-a-seat"),
            _ => Ok(()),
        }
    }

    /// Refuses every program, even one that acts for a GM.
    pub(crate) fn require_may_manage(&self, token: &Token) -> Result<()> {
        if self.program(token).is_some() {
            refuse!(PermissionDenied, "LIMITED_TOKEN.manages");
        }
        Ok(())
    }
}
