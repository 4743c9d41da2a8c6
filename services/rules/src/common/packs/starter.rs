//! The pack that every table has. It is read once for each game and language.

use std::{
    any::Any,
    sync::{PoisonError, RwLock},
};

use dreadtable_proto::v1::{self, ConditionEntry, PackEntry, pack_entry::Body};
use foldhash::{HashMap, fast::RandomState};
use indexmap::IndexMap;

use super::{
    index::Positions,
    read::{self, Source},
};
use crate::engine::{context::Context, ruleset::Ruleset, settings};

pub(super) struct Starter {
    pub entries: Vec<PackEntry>,
    pub positions: Positions,
    /// In the order of their keys. The game's own have no name here, since the locale tree has it.
    pub conditions: IndexMap<String, ConditionEntry, RandomState>,
    /// The position of each result table, by its id.
    pub tables: HashMap<String, usize>,
}

static READ: RwLock<Vec<(v1::Game, &str, &Starter)>> = RwLock::new(Vec::new());

pub(super) fn of_table(ctx: &Context) -> &'static Starter {
    let look_up = || of(ctx.game(), settings::language(&ctx.settings));
    ctx.starter_pack.get_or_init(|| look_up() as &dyn Any).downcast_ref().unwrap_or_else(look_up)
}

pub(super) fn of(game: &'static Ruleset, language: &'static str) -> &'static Starter {
    let known = READ.read().unwrap_or_else(PoisonError::into_inner);
    if let Some((.., starter)) = known.iter().find(|(id, tag, _)| (*id, *tag) == (game.id, language)) {
        return starter;
    }
    drop(known);

    let header = format!("id = \"{}\"\nname = \"Starter Pack\"\n", super::STARTER_ID);
    let own = [&header[..], game.starter_pack];
    let source: String = own.into_iter().chain(game.modules().iter().map(|module| module.starter_entries)).collect();
    let read = read::pack(&source, language, Source::Starter(game));
    let entries = read.unwrap_or_else(|faults| panic!("{faults:?}")).entries;
    let condition = |entry: &PackEntry| match &entry.body {
        Some(Body::Condition(it)) => Some((entry.id.clone(), it.clone())),
        _ => None,
    };
    let mut conditions: IndexMap<_, _, _> = entries.iter().filter_map(condition).collect();
    conditions.sort_keys();
    let tables = entries.iter().enumerate().filter(|(_, entry)| entry.kind() == v1::EntryKind::Table);
    let tables = tables.map(|(position, entry)| (entry.id.clone(), position)).collect();

    // Two threads may both get here at first, and then one small pack is kept twice.
    let starter = &*Box::leak(Box::new(Starter { positions: Positions::of(&entries), entries, conditions, tables }));
    READ.write().unwrap_or_else(PoisonError::into_inner).push((game.id, language, starter));
    starter
}
