//! Finding entries by id or name, in a time that does not grow with the packs.

use std::rc::Rc;

use dreadtable_proto::{
    records::SHELF,
    verbs,
    wire::{self, Value},
};
use foldhash::HashMap;
use prost::{Message, Name};
use prost_reflect::{Kind, MessageDescriptor};

use super::{shelf_id, starter};
use crate::base::budget::cost;
use crate::common::prelude::*;

/// Of the entries that share a name, only so many are found by it, which is enough to call it ambiguous.
const MAX_ALIKE: usize = 100;

/// Where the entries of one pack are, by the search keys of their ids and names.
#[derive(Default)]
pub(crate) struct Positions(HashMap<String, Vec<usize>>);

impl Positions {
    pub(crate) fn of(entries: &[PackEntry]) -> Self {
        let mut positions = Self::default();
        for (position, entry) in entries.iter().enumerate() {
            for (key, limit) in
                [(&entry.id, 2 * MAX_ALIKE), (&entry.name, MAX_ALIKE)].into_iter().filter(|it| !it.0.is_empty())
            {
                let alike = positions.0.entry(text::search_key(key)).or_default();
                if alike.last() != Some(&position) && alike.len() < limit {
                    alike.push(position);
                }
            }
        }
        positions
    }

    /// The entries that a name could mean, of any kind and in their order.
    pub(crate) fn candidates<'e>(&self, entries: &'e [PackEntry], name: &str) -> Vec<&'e PackEntry> {
        let keys = [Some(name), name.split_once(':').map(|(_, id)| id)].into_iter().flatten();
        let lists = keys.filter_map(|key| self.0.get(&text::search_key(key)));
        let mut found: Vec<usize> = lists.flatten().copied().collect();
        found.sort_unstable();
        found.dedup();
        found.into_iter().map(|position| &entries[position]).collect()
    }
}

/// Of some candidates, those that a name means: by `pack:id`, by id or by name, and only those of the first pack that
/// has any.
pub(crate) fn meant<'e>(candidates: Vec<&'e PackEntry>, kinds: &[EntryKind], name: &str) -> Vec<&'e PackEntry> {
    let is_id =
        |entry: &PackEntry| text::same_key(&entry.id, name) || name.split_once(':') == Some((&entry.pack, &entry.id));
    let mut found = candidates;
    found.retain(|entry| kinds.contains(&entry.kind()) && (is_id(entry) || text::same_name(&entry.name, name)));

    let first = found.first().map(|entry| entry.pack.clone());
    found.retain(|entry| Some(&entry.pack) == first.as_ref());
    if found.iter().any(|entry| is_id(entry)) {
        found.retain(|entry| is_id(entry));
    }

    // Case folding makes "Maße" and "Masse" alike, and the spelling tells them apart.
    if found.len() > 1 {
        let id = text::id_of(name);
        if found.iter().any(|entry| entry.id == id) {
            found.retain(|entry| entry.id == id);
        }
    }
    found
}

/// The indexes of a table's own packs, the latest first. A command builds it once.
#[derive(Default)]
struct LoadedPacks(Vec<(Rc<PackIndex>, Positions)>);

fn loaded(ctx: &Context) -> Result<Rc<LoadedPacks>> {
    if let Some(loaded) = ctx.pack_index.get().and_then(|index| index.clone().downcast().ok()) {
        return Ok(loaded);
    }

    let ids = super::loaded(ctx)?.into_iter().map(|pack| format!("{SHELF}{}", pack.id));
    let mut loaded = LoadedPacks::default();
    for index in ctx.records.fetch_all::<PackIndex>(ids)? {
        ctx.records.budget.spend(index.entries.len() * cost::PACK_ENTRY)?;
        let positions = Positions::of(&index.entries);
        loaded.0.push((index, positions));
    }
    let loaded = Rc::new(loaded);
    ctx.pack_index.set(loaded.clone()).ok();
    Ok(loaded)
}

/// All entries of a table: those of the latest pack first, and the starter pack's last.
pub(crate) struct Index {
    loaded: Rc<LoadedPacks>,
    starter: &'static starter::Starter,
}

impl Index {
    pub(crate) fn of(ctx: &Context) -> Result<Self> {
        Ok(Self { loaded: loaded(ctx)?, starter: starter::of_table(ctx) })
    }

    pub(crate) fn has_loaded_packs(&self) -> bool {
        !self.loaded.0.is_empty()
    }

    fn packs(&self) -> impl Iterator<Item = (&[PackEntry], &Positions)> {
        let loaded = self.loaded.0.iter().map(|(index, positions)| (&index.entries[..], positions));
        loaded.chain([(&self.starter.entries[..], &self.starter.positions)])
    }

    /// Only the starter pack's entries come with their bodies.
    pub(crate) fn entries<'i>(&'i self, kinds: &'i [EntryKind]) -> impl Iterator<Item = &'i PackEntry> {
        self.packs().flat_map(|(entries, _)| entries).filter(|entry| kinds.contains(&entry.kind()))
    }

    pub(crate) fn candidates(&self, name: &str) -> Vec<&PackEntry> {
        self.packs().flat_map(|(entries, positions)| positions.candidates(entries, name)).collect()
    }
}

/// For a request that has stopped at an entry that it was not given. Asks for every entry that the request, or an entry
/// that it has, could name, so that the request is not run again for each of them.
pub(crate) fn ask_for_named_entries<T: Name>(ctx: &Context, request: &T) -> Result<()> {
    // Without the indexes, they are all that can be asked for.
    let Ok(index) = Index::of(ctx) else { return Ok(()) };
    let mut ask = |name: &str| {
        ctx.records.budget.count(cost::PACK_ENTRY);
        let on_the_shelf = index.candidates(name.trim()).into_iter().filter(|entry| entry.body.is_none());
        on_the_shelf.map(shelf_id).filter(|id| !ctx.records.has(id)).for_each(|id| ctx.records.need(&id));
    };

    each_string(&verbs::descriptor::<T>(), &request.encode_to_vec(), &mut ask);
    for entry in ctx.records.opened::<PackEntry>(SHELF) {
        each_string(&verbs::descriptor::<PackEntry>(), &entry.encode_to_vec(), &mut ask);
    }
    ctx.records.budget.spend(0)
}

/// The bytes are those of a message that has been decoded, so their depth is bounded.
pub(super) fn each_string(message: &MessageDescriptor, mut bytes: &[u8], visit: &mut impl FnMut(&str)) {
    while let Some((number, value)) = wire::field(&mut bytes) {
        match (message.get_field(number).map(|field| field.kind()), value) {
            (Some(Kind::Message(inner)), Value::Bytes(bytes)) => each_string(&inner, bytes, visit),
            (Some(Kind::String), Value::Bytes(bytes)) => str::from_utf8(bytes).into_iter().for_each(&mut *visit),
            _ => {}
        }
    }
}
