//! The fields of shared messages that only one game reads. The option `game` marks them in the .proto files.

use std::{collections::BTreeSet, sync::LazyLock};

use dreadtable_proto::{
    Result, options, verbs,
    wire::{self, Value},
    words::Words,
};
use foldhash::HashMap;
use heck::ToLowerCamelCase;
use prost_reflect::{FieldDescriptor, Kind, MessageDescriptor};

use super::ruleset::Ruleset;

/// Each such field with its game's key, by the field's full name.
static OWNERS: LazyLock<HashMap<String, (FieldDescriptor, String)>> = LazyLock::new(|| {
    let fields = verbs::pool().all_messages().flat_map(|message| message.fields().collect::<Vec<_>>());
    let owned = fields.filter_map(|field| Some((options::game(&field)?, field)));
    owned.map(|(game, field)| (field.full_name().to_owned(), (field, game))).collect()
});

/// The fields that `check` refuses, as JSON spells them. One that is named after its game is listed once, for all
/// messages.
pub(crate) fn of_other_games(game: &Ruleset) -> Vec<String> {
    let name = |(field, owner): &(FieldDescriptor, String)| match field.json_name() {
        name if name == owner.to_lower_camel_case() => name.to_owned(),
        name => format!("{}.{name}", field.parent_message().name()),
    };
    let names: BTreeSet<String> = OWNERS.values().filter(|(_, owner)| *owner != game.key).map(name).collect();
    names.into_iter().collect()
}

/// Refuses a field that belongs to another game, which this one would pass over in silence.
pub(crate) fn check<T: prost::Name>(game: &Ruleset, message: &T) -> Result<()> {
    check_encoded(game, &verbs::descriptor::<T>(), &message.encode_to_vec())
}

/// The encoded message is walked, since a dynamic one would take many times its size.
fn check_encoded(game: &Ruleset, message: &MessageDescriptor, mut bytes: &[u8]) -> Result<()> {
    while let Some((number, value)) = wire::field(&mut bytes) {
        let Some(field) = message.get_field(number) else { continue };
        if OWNERS.get(field.full_name()).is_some_and(|(_, owner)| *owner != game.key) {
            refuse!(
                FailedPrecondition,
                "NOT_IN_THIS_GAME.no-use",
                game = game.key,
                field = Words::field(field.json_name())
            );
        }
        if let (Kind::Message(inner), Value::Bytes(bytes)) = (field.kind(), value) {
            check_encoded(game, &inner, bytes)?;
        }
    }
    Ok(())
}
