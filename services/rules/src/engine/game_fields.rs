//! The fields of shared messages that only one game reads. The option `game` marks them in the .proto files.

use std::{collections::BTreeSet, sync::LazyLock};

use dreadtable_proto::{
    Refusal, Result, options, verbs,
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
    first_fault(game, message).map_or(Ok(()), |(_, refusal)| Err(refusal))
}

/// The same refusal, with the path of the field within the message, such as `.rules[1].pushes`.
pub(crate) fn first_fault<T: prost::Name>(game: &Ruleset, message: &T) -> Option<(String, Refusal)> {
    fault_in(game, &verbs::descriptor::<T>(), &message.encode_to_vec())
}

/// The encoded message is walked, since a dynamic one would take many times its size.
fn fault_in(game: &Ruleset, message: &MessageDescriptor, mut bytes: &[u8]) -> Option<(String, Refusal)> {
    // The items of a list follow each other.
    let (mut last_number, mut index) = (0, 0);
    while let Some((number, value)) = wire::field(&mut bytes) {
        index = if number == last_number { index + 1 } else { 0 };
        last_number = number;
        let Some(field) = message.get_field(number) else { continue };

        let name = field.json_name();
        if OWNERS.get(field.full_name()).is_some_and(|(_, owner)| *owner != game.key) {
            let refusal =
                refusal!(FailedPrecondition, "NOT_IN_THIS_GAME.no-use", game = game.key, field = Words::field(name));
            return Some((format!(".{name}"), refusal));
        }
        if let (Kind::Message(inner), Value::Bytes(bytes)) = (field.kind(), value)
            && let Some((rest, refusal)) = fault_in(game, &inner, bytes)
        {
            let item = if field.is_list() { format!("[{index}]") } else { String::new() };
            return Some((format!(".{name}{item}{rest}"), refusal));
        }
    }
    None
}
