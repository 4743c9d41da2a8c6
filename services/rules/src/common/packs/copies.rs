//! Copying an entry, with the fields that a command gives beside it.

use dreadtable_proto::{
    verbs,
    wire::{self, Value},
};
use prost_reflect::{Kind, MessageDescriptor};

use super::find::wrong_body;
use crate::common::prelude::*;

/// What was given, laid over the entry that it names, if it names one. Lists add up, but for what the entry has already.
pub(crate) fn copy<T: prost::Name + Clone>(
    ctx: &Context,
    given: &T,
    entry: &str,
    find: fn(&Context, &str) -> Result<T>,
) -> Result<T> {
    if entry.trim().is_empty() {
        return Ok(given.clone());
    }
    let mut copy = find(ctx, entry)?;
    let added = without_repeats(&verbs::descriptor::<T>(), &given.encode_to_vec(), &copy.encode_to_vec());
    copy.merge(added.as_slice()).map(|()| copy).map_err(|_| wrong_body(entry))
}

/// The given fields, without the lists that begin with all of the entry's: a whole copy must not get those twice.
fn without_repeats(message: &MessageDescriptor, given: &[u8], entry: &[u8]) -> Vec<u8> {
    fn fields(mut bytes: &[u8]) -> Vec<(u32, Value<'_>, &[u8])> {
        let next = || {
            let before = bytes;
            let (number, value) = wire::field(&mut bytes)?;
            Some((number, value, &before[..before.len() - bytes.len()]))
        };
        std::iter::from_fn(next).collect()
    }

    let mut own = fields(entry);
    let mut added = Vec::new();
    for (number, value, whole) in fields(given) {
        let Some(field) = message.get_field(number) else { continue };
        let place = own.iter().position(|it| it.0 == number);
        match (place.map(|place| own[place]), field.kind(), value) {
            (Some((.., same)), ..) if field.is_list() && same == whole => drop(own.remove(place.unwrap_or(0))),
            (Some((_, Value::Bytes(theirs), _)), Kind::Message(inner), Value::Bytes(ours))
                if !field.is_list() && !field.is_map() =>
            {
                prost::encoding::bytes::encode(number, &without_repeats(&inner, ours, theirs), &mut added);
            }
            _ => added.extend(whole),
        }
    }
    added
}
