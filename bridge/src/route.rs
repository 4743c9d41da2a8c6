//! Finding what a frame's `type` names.

use std::sync::LazyLock;

use dreadtable_proto::{
    Result, refusal, text,
    verbs::{self, Verb},
};
use prost_reflect::FieldDescriptor;

use crate::{
    frames::{AUTH, CANCEL},
    methods::{Access, METHODS, Method},
    reference::descriptors,
};

#[derive(Clone, Copy)]
pub(crate) enum Route {
    Verb(&'static Verb),
    Query(&'static FieldDescriptor),
    Method(&'static Method),
    Auth,
    Cancel,
}

static QUERIES: LazyLock<Vec<(String, FieldDescriptor)>> = LazyLock::new(verbs::queries);

impl Route {
    pub(crate) fn find(kind: &str) -> Result<Self> {
        let verb = |is_it: &dyn Fn(&str) -> bool| verbs::all().iter().find(|verb| is_it(&verb.name)).map(Self::Verb);
        let found = verb(&|name| name == kind)
            .or_else(|| QUERIES.iter().find(|(name, _)| name == kind).map(|(_, field)| Self::Query(field)))
            .or_else(|| METHODS.iter().find(|method| method.name == kind).map(Self::Method))
            .or_else(|| (kind == AUTH).then_some(Self::Auth))
            .or_else(|| (kind == CANCEL).then_some(Self::Cancel))
            .or_else(|| verb(&|name| text::same_key(name, kind)));
        found.ok_or_else(|| refusal!(InvalidArgument, "UNKNOWN_TYPE", kind = kind).suggest(kind, TYPES.iter()))
    }

    pub(crate) fn access(self) -> Access {
        match self {
            Self::Verb(_) | Self::Query(_) => Access::Seat,
            Self::Method(method) => method.access,
            Self::Auth | Self::Cancel => Access::Anyone,
        }
    }

    pub(crate) fn takes_a_file(self) -> bool {
        match self {
            Self::Verb(verb) => verb.takes_a_file(),
            Self::Method(method) => method.takes_a_file(),
            _ => false,
        }
    }
}

pub(crate) static TYPES: LazyLock<Vec<String>> =
    LazyLock::new(|| descriptors::frames().into_iter().map(|it| it.name).collect());
