//! What writing a message takes, read once from the descriptors.

use std::{collections::HashMap, sync::LazyLock};

use dreadtable_proto::{v1::Commit, verbs};
use prost::encoding::WireType;
use prost_reflect::{FieldDescriptor, Kind, MessageDescriptor};

use crate::reference::descriptors;

pub(super) static SHAPES: LazyLock<Shapes> = LazyLock::new(|| {
    let messages: Vec<_> = verbs::descriptor::<Commit>().parent_pool().all_messages().collect();
    let places = messages.iter().enumerate().map(|(place, it)| (it.full_name().to_owned(), place)).collect();
    let shape = |message: &MessageDescriptor| match message.full_name() {
        "google.protobuf.Any" => Shape::Any,
        "google.protobuf.Timestamp" => Shape::Timestamp,
        _ if descriptors::is_ours(message) => Shape::Ours(message.fields().map(|it| Field::of(&it, &places)).collect()),
        _ => Shape::WellKnown(message.clone()),
    };
    Shapes { all: messages.iter().map(shape).collect(), places }
});

pub(super) struct Shapes {
    all: Vec<Shape>,
    places: HashMap<String, usize>,
}

impl Shapes {
    pub(super) fn named(&self, name: &str) -> Option<&Shape> {
        self.places.get(name).map(|place| self.at(*place))
    }

    pub(super) fn at(&self, place: usize) -> &Shape {
        &self.all[place]
    }
}

pub(super) enum Shape {
    /// In the order of their numbers.
    Ours(Vec<Field>),
    Any,
    Timestamp,
    /// One that is too rare to be worth writing by hand.
    WellKnown(MessageDescriptor),
}

pub(super) struct Field {
    pub number: u32,
    /// `"name":`
    pub key: String,
    /// The whole member with its default, or nothing for a field that can be unset.
    pub when_missing: String,
    pub form: Form,
    pub of: Type,
}

pub(super) enum Form {
    One,
    List,
    /// Its keys are strings.
    Map,
}

pub(super) enum Type {
    Bool,
    Signed,
    Unsigned,
    Double,
    /// Numbers, with their names in quotes.
    Enum(Vec<(i32, String)>),
    String,
    Bytes,
    /// Its place among the shapes.
    Message(usize),
    /// The API has no use for the other numbers of protobuf.
    Unused,
}

impl Type {
    pub(super) fn packed_as(&self) -> Option<WireType> {
        match self {
            Self::Bool | Self::Signed | Self::Unsigned | Self::Enum(_) => Some(WireType::Varint),
            Self::Double => Some(WireType::SixtyFourBit),
            _ => None,
        }
    }
}

impl Field {
    fn of(field: &FieldDescriptor, places: &HashMap<String, usize>) -> Self {
        let of = match descriptors::element(field) {
            Kind::Bool => Type::Bool,
            Kind::Int32 => Type::Signed,
            Kind::Uint32 => Type::Unsigned,
            Kind::Double => Type::Double,
            Kind::Enum(it) => Type::Enum(it.values().map(|it| (it.number(), format!("\"{}\"", it.name()))).collect()),
            Kind::String => Type::String,
            Kind::Bytes => Type::Bytes,
            Kind::Message(message) => Type::Message(places[message.full_name()]),
            _ => Type::Unused,
        };
        let (form, default) = match &of {
            _ if field.is_map() => (Form::Map, "{}"),
            _ if field.is_list() => (Form::List, "[]"),
            Type::Bool => (Form::One, "false"),
            Type::Enum(names) => (Form::One, names[0].1.as_str()),
            Type::String | Type::Bytes => (Form::One, "\"\""),
            _ => (Form::One, "0"),
        };
        let key = format!("\"{}\":", field.json_name());
        let when_missing = if field.supports_presence() { String::new() } else { format!("{key}{default},") };
        Self { number: field.number(), key, when_missing, form, of }
    }
}
