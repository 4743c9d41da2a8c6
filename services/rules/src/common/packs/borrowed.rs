//! The entries that other entries name. A saved adventure takes along those that it has from other packs.

use std::collections::{BTreeMap, BTreeSet};

use dreadtable_proto::{json::Faults, v1::pack_entry::Body, verbs};

use super::{Checker, Definitions, Index, STARTER_ID, index::each_string, kept, locate, meant, whole};
use crate::common::prelude::*;

/// The kinds that a name may mean, and the name.
type Reference = (&'static [EntryKind], String);

fn references(ctx: &Context, check: impl FnOnce(&mut Checker)) -> Result<Vec<Reference>> {
    let mut faults = Faults::default();
    let mut checker = Checker::at_table(ctx, &mut faults)?;
    check(&mut checker);
    Ok(checker.references.into_iter().map(|(_, kinds, name)| (kinds, name)).collect())
}

fn named_by_entry(ctx: &Context, entry: &PackEntry) -> Result<Vec<Reference>> {
    references(ctx, |checker| {
        checker.entry_id.clone_from(&entry.id);
        entry.body.clone().iter_mut().for_each(|body| checker.body(body, ""));
    })
}

/// What each of an adventure's clocks, characters and waiting foes names, with its own name.
fn named_by_adventure(ctx: &Context, adventure: &Adventure) -> Result<Vec<(String, Vec<Reference>)>> {
    let mut all = Vec::new();
    for it in &adventure.clocks {
        all.push((it.name.clone(), references(ctx, |checker| checker.countdown(&mut it.clone(), ""))?));
    }
    for it in &adventure.characters {
        let items = |checker: &mut Checker| it.items.clone().iter_mut().for_each(|item| checker.item(item, ""));
        all.push((it.name.clone(), references(ctx, items)?));
    }
    for it in adventure.waiting.iter().filter(|it| !it.entry.is_empty()) {
        all.push((ctx.narrator().phrase("the-start"), vec![(&[EntryKind::Foe][..], it.entry.clone())]));
    }
    Ok(all)
}

/// The name of the first entry, clock or character that needs an entry which no other pack could stand in for.
pub(super) fn first_to_name(
    ctx: &Context,
    entry: &PackEntry,
    others: &[PackEntry],
    adventure: &Adventure,
) -> Result<Option<String>> {
    let index = Index::of(ctx)?;
    let needs_it = |(kinds, name): &Reference| {
        let elsewhere = index.candidates(name).into_iter().filter(|it| it.pack != entry.pack).collect();
        !meant(vec![entry], kinds, name).is_empty() && meant(elsewhere, kinds, name).is_empty()
    };

    let mut users = named_by_adventure(ctx, adventure)?;
    for other in others {
        users.push((other.name.clone(), named_by_entry(ctx, other)?));
    }
    Ok(users.into_iter().find(|(_, named)| named.iter().any(needs_it)).map(|(name, _)| name))
}

/// Adds all that the entries and the adventure name of other packs than the starter pack. Returns the id that is to take
/// the place of each name which says its pack.
pub(crate) fn add(
    ctx: &Context,
    entries: &mut Vec<PackEntry>,
    adventure: &Adventure,
) -> Result<BTreeMap<String, String>> {
    let index = Index::of(ctx)?;
    let mut renamed = BTreeMap::new();
    let mut named: Vec<Reference> = named_by_adventure(ctx, adventure)?.into_iter().flat_map(|it| it.1).collect();
    let mut found = conditions_named(ctx, adventure)?;

    // Each round adds what the entries of the last one name.
    let mut scanned = 0;
    loop {
        for entry in &entries[scanned..] {
            named.extend(named_by_entry(ctx, entry)?);
            found.extend(conditions_named(ctx, entry)?);
        }
        scanned = entries.len();

        // All are asked for before one can fail, so that one call fetches a round.
        let looked_up: Vec<_> =
            named.drain(..).map(|(kinds, name)| (look_up(ctx, &index, kinds, &name), name)).collect();
        for (entry, name) in looked_up {
            let Some(entry) = entry?.filter(|entry| entry.pack != STARTER_ID) else { continue };
            renamed.extend(name.contains(':').then(|| (name, entry.id.clone())));
            found.push(entry);
        }
        for entry in found.drain(..) {
            if !entries.iter().any(|it| (it.kind, &it.id) == (entry.kind, &entry.id)) {
                entries.push(entry);
            }
        }
        if scanned == entries.len() {
            return Ok(renamed);
        }
    }
}

fn look_up(ctx: &Context, index: &Index, kinds: &[EntryKind], name: &str) -> Result<Option<PackEntry>> {
    match locate(index, kinds, name) {
        Ok(entry) => whole(ctx, entry).map(Some),
        Err(_) => kept::find(ctx, kinds, name),
    }
}

/// A condition is named in maps, lists and facts, so any text that ends in its key counts.
fn conditions_named<T: prost::Name>(ctx: &Context, message: &T) -> Result<Vec<PackEntry>> {
    let definitions = Definitions::of(ctx)?;
    let mut keys = BTreeSet::new();
    each_string(&verbs::descriptor::<T>(), &message.encode_to_vec(), &mut |text| {
        keys.extend(text.rsplit(':').next().filter(|key| definitions.is_from_a_pack(key)).map(str::to_owned));
    });

    let entry = |id: String| {
        let it = definitions.condition(&id)?.clone();
        let kind = EntryKind::Condition.into();
        Some(PackEntry { id, kind, name: it.name.clone(), body: Some(Body::Condition(it)), ..PackEntry::default() })
    };
    Ok(keys.into_iter().filter_map(entry).collect())
}
