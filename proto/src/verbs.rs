//! The verbs of the API, read from its descriptors.

use std::sync::LazyLock;

use heck::ToKebabCase;
use prost::{Message, encoding};
use prost_reflect::{DescriptorPool, DynamicMessage, FieldDescriptor, Kind, MessageDescriptor};

use crate::{
    DESCRIPTORS, Result, json,
    v1::{Command, Query},
};

static POOL: LazyLock<DescriptorPool> =
    LazyLock::new(|| DescriptorPool::decode(DESCRIPTORS).expect("the build wrote valid descriptors"));

static VERBS: LazyLock<Vec<Verb>> = LazyLock::new(|| {
    let body = |field: &FieldDescriptor| field.kind().as_message().cloned().expect("families and verbs are messages");
    let mut verbs = Vec::new();
    for family in descriptor::<Command>().fields() {
        for field in body(&family).fields() {
            let name = format!("{}.{}", family.name(), field.name().to_kebab_case());
            verbs.push(Verb { name, family: family.clone(), data: body(&field), field });
        }
    }
    verbs
});

/// One thing that a seat can do.
pub struct Verb {
    /// Such as `combat.next-turn`.
    pub name: String,
    /// Its family's field in `Command`.
    pub family: FieldDescriptor,
    /// Its own field in the family's message.
    pub field: FieldDescriptor,
    /// The message that it takes.
    pub data: MessageDescriptor,
}

impl Verb {
    /// Whether its data may be as large as a file.
    pub fn takes_a_file(&self) -> bool {
        self.data.fields().any(|field| field.kind() == Kind::Bytes)
    }

    /// The command of this verb with its data.
    pub fn command(&self, data: &DynamicMessage) -> Result<Command> {
        self.command_of(data.encode_to_vec())
    }

    /// The same from data that is encoded.
    pub fn command_of(&self, data: Vec<u8>) -> Result<Command> {
        let within = |inner: Vec<u8>, field: &FieldDescriptor| {
            let mut outer = Vec::with_capacity(inner.len() + 8);
            encoding::bytes::encode(field.number(), &inner, &mut outer);
            outer
        };
        let bytes = [&self.field, &self.family].into_iter().fold(data, within);
        json::decode(&bytes)
    }
}

pub fn all() -> &'static [Verb] {
    &VERBS
}

/// The fields of `Query`, each with the `type` of its frame, such as `pack.list`.
pub fn queries() -> Vec<(String, FieldDescriptor)> {
    descriptor::<Query>().fields().map(|field| (field.name().to_kebab_case().replacen('-', ".", 1), field)).collect()
}

/// The descriptors of the whole API.
pub fn pool() -> &'static DescriptorPool {
    &POOL
}

/// The descriptor of one of the API's messages.
pub fn descriptor<T: prost::Name>() -> MessageDescriptor {
    POOL.get_message_by_name(&T::full_name()).expect("generated messages have descriptors")
}

impl Command {
    /// Which verb this is, if it holds one.
    pub fn verb(&self) -> Option<&'static Verb> {
        // The encoding starts with the family's tag, a length, and the verb's tag.
        let bytes = self.encode_to_vec();
        let rest = &mut bytes.as_slice();
        let (family, _) = encoding::decode_key(rest).ok()?;
        encoding::decode_varint(rest).ok()?;
        let (field, _) = encoding::decode_key(rest).ok()?;
        all().iter().find(|verb| verb.family.number() == family && verb.field.number() == field)
    }
}
