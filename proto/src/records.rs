//! The record ids that more than one service knows, and the way into and out of a record's envelope.

use std::{collections::BTreeMap, ops::Bound};

use prost::Name;
use prost_types::Any;

use crate::{
    Result, refusal,
    v1::{Audience, Record, Seat},
};

/// The newest format of stored tables that this release reads, and the one that it writes.
pub const FORMAT: u32 = 2;
/// The metadata in which the rules service names that format.
#[doc(hidden)]
pub const FORMAT_HEADER: &str = "dreadtable-format";

pub const TABLE: &str = "table";
pub const SETTINGS: &str = "settings";
pub const INITIATIVE: &str = "initiative";
pub const GM_INITIATIVE: &str = "initiative/gm";
/// The prefixes of ids that go on with the id of a seat, a token, a webhook or a character.
pub const SEAT: &str = "seat/";
pub const SEEDS: &str = "seeds/";
pub const TOKEN: &str = "token/";
pub const WEBHOOK: &str = "webhook/";
pub const CHARACTER: &str = "character/";
pub const CONDITIONS: &str = "conditions/";
/// The contents of packs. They are too many to hand to the rules unasked.
pub const SHELF: &str = "shelf/";
/// The prefixes of a picture's two records. The first says who may see it, and the second holds its file.
pub const PICTURE: &str = "picture/";
pub const PICTURE_FILE: &str = "shelf/~picture/";

impl Record {
    pub fn new<T: Name>(body: &T, audience: Audience) -> Self {
        Self { audience: Some(audience), body: Some(Any { type_url: T::type_url(), value: body.encode_to_vec() }) }
    }

    /// A record with no audience is the GM's alone.
    pub fn admits(&self, seat: &Seat) -> bool {
        self.audience.as_ref().unwrap_or(&Audience::gm()).admits(seat)
    }

    /// The encoded body, if it is of this type.
    pub fn bytes_of<T: Name>(&self) -> Option<&[u8]> {
        let is_one = |url: &str| url.strip_suffix(T::NAME).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'));
        self.body.as_ref().filter(|body| is_one(&body.type_url)).map(|body| body.value.as_slice())
    }

    /// Decodes the body. The id is only for the error.
    pub fn open<T: Name + Default>(&self, id: &str) -> Result<T> {
        self.bytes_of::<T>()
            .and_then(|bytes| T::decode(bytes).ok())
            .ok_or_else(|| refusal!(InvalidArgument, "BAD_RECORD.wrong-kind", id = id, kind = T::NAME))
    }
}

/// The entries whose ids start with a prefix.
pub fn under<'a, T>(map: &'a BTreeMap<String, T>, prefix: &str) -> impl Iterator<Item = (&'a String, &'a T)> {
    map.range::<str, _>((Bound::Included(prefix), Bound::Unbounded)).take_while(move |(id, _)| id.starts_with(prefix))
}
