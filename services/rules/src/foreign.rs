//! The fields of shared messages that belong to another game than the table's.

use std::sync::LazyLock;

use dreadtable_proto::{
    Result, refuse, v1, verbs,
    wire::{self, Value},
};
use foldhash::HashMap;
use heck::ToLowerCamelCase;
use prost_reflect::{FieldDescriptor, Kind, MessageDescriptor};

use crate::game::{EXCLUSIVE, Game};

fn others(game: &dyn Game) -> impl Iterator<Item = &'static dyn Game> {
    EXCLUSIVE.into_iter().filter(|other| other.key() != game.key())
}

/// The fields that `check` refuses, as JSON spells them.
pub(crate) fn fields(game: &dyn Game) -> Vec<String> {
    let lists = others(game).flat_map(Game::own_fields).filter_map(|list| list.split_once('.'));
    let fields =
        lists.flat_map(|(of, names)| names.split(' ').map(move |it| format!("{of}.{}", it.to_lower_camel_case())));
    others(game).map(|other| other.key().to_lower_camel_case()).chain(fields).collect()
}

/// Refuses a field that belongs to another game, which this one would pass over in silence.
pub(crate) fn check<T: prost::Name>(game: &dyn Game, message: &T) -> Result<()> {
    /// The key of the one game that a field is for, by the field's full name.
    static OWNERS: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
        let owned = |field: FieldDescriptor| {
            let is_listed = |list: &&str| {
                list.split_once('.').is_some_and(|(of, names)| {
                    of == field.parent_message().name() && names.split(' ').any(|it| it == field.name())
                })
            };
            let owns =
                |it: &&dyn Game| it.key().replace('-', "_") == field.name() || it.own_fields().iter().any(is_listed);
            Some((field.full_name().to_owned(), EXCLUSIVE.into_iter().find(owns)?.key()))
        };
        let messages = verbs::descriptor::<v1::Command>().parent_pool().all_messages().collect::<Vec<_>>();
        messages.iter().flat_map(|message| message.fields()).filter_map(owned).collect()
    });

    // The encoded message is walked, since a dynamic one would take many times its size.
    fn walk(game: &dyn Game, message: &MessageDescriptor, mut bytes: &[u8]) -> Result<()> {
        while let Some((number, value)) = wire::field(&mut bytes) {
            let Some(field) = message.get_field(number) else { continue };
            if OWNERS.get(field.full_name()).is_some_and(|owner| *owner != game.key()) {
                refuse!(
                    FailedPrecondition,
                    "NOT_IN_THIS_GAME",
                    "{game} has no use for {field}.",
                    game = game.key(),
                    field = field.json_name()
                );
            }
            if let (Kind::Message(inner), Value::Bytes(bytes)) = (field.kind(), value)
                && !field.is_map()
            {
                walk(game, &inner, bytes)?;
            }
        }
        Ok(())
    }
    walk(game, &verbs::descriptor::<T>(), &message.encode_to_vec())
}
