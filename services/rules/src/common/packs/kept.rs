//! The entries that rules and effects name. When a pack is removed, those that anything at the table still names are kept.

use std::collections::BTreeSet;

use dreadtable_proto::{
    options,
    records::SHELF,
    verbs,
    wire::{self, Value},
};
use prost::Message;
use prost_reflect::{Kind, MessageDescriptor};

use super::{ITEMS, index::Positions, meant, shelf_id};
use crate::base::budget::cost;
use crate::common::prelude::*;

const KEPT: &str = "kept/";
const SECTIONS: [(&str, &[EntryKind]); 4] =
    [("foes", &[EntryKind::Foe]), ("tables", &[EntryKind::Table]), ("items", ITEMS), ("quirks", &[EntryKind::Quirk])];

/// A section, and a name in it.
type Reference = (String, String);

pub(super) fn find(ctx: &Context, kinds: &[EntryKind], name: &str) -> Result<Option<PackEntry>> {
    let kept = ctx.records.all::<PackEntry>(KEPT)?;
    Ok(meant(kept.iter().map(|it| &**it).collect(), kinds, name).pop().cloned())
}

/// Comes before a pack's entries are removed.
pub(super) fn keep_those_named(ctx: &mut Context, index: &PackIndex) -> Result<()> {
    let mut named = named_at_the_table(ctx)?;
    let mut entries = Vec::new();
    if !named.is_empty() {
        let can_be_named = |entry: &&PackEntry| SECTIONS.iter().any(|(_, kinds)| kinds.contains(&entry.kind()));
        entries = ctx.records.fetch_all::<PackEntry>(index.entries.iter().filter(can_be_named).map(shelf_id))?;
    }
    entries.extend(ctx.records.all::<PackEntry>(KEPT)?);
    let entries: Vec<PackEntry> = entries.iter().map(|it| PackEntry::clone(it)).collect();
    ctx.records.ids(KEPT).iter().for_each(|id| ctx.records.remove(id));

    let positions = Positions::of(&entries);
    let mut seen = named.clone();
    while let Some((section, name)) = named.pop_first() {
        let kinds = SECTIONS.iter().find(|(known, _)| *known == section).map_or(&[][..], |(_, kinds)| kinds);
        let Some(entry) = meant(positions.candidates(&entries, &name), kinds, &name).pop() else { continue };
        ctx.records.put(&format!("{KEPT}{}/{}", entry.kind, entry.id), entry.clone(), Audience::nobody());

        let mut further = BTreeSet::new();
        collect(&verbs::descriptor::<PackEntry>(), &entry.encode_to_vec(), Copies::AreStillToBeMade, &mut further);
        named.extend(further.into_iter().filter(|it| seen.insert(it.clone())));
    }
    Ok(())
}

fn named_at_the_table(ctx: &Context) -> Result<BTreeSet<Reference>> {
    let mut named = BTreeSet::new();
    for (id, record) in ctx.records.given().iter().filter(|(id, _)| !id.starts_with(SHELF) && !id.starts_with(KEPT)) {
        let Some(body) = record.body.as_ref().filter(|_| !id.starts_with(super::PACK)) else { continue };
        ctx.records.budget.spend(body.value.len() * cost::RECORD_BYTE)?;
        if let Some(message) = body.type_url.rsplit('/').next().and_then(|name| verbs::pool().get_message_by_name(name))
        {
            // This also bounds its depth.
            dreadtable_proto::limits::decoded_size(&message, &body.value)?;
            collect(&message, &body.value, Copies::AreMade, &mut named);
        }
    }
    Ok(named)
}

/// Whether what has an `entry` is a whole copy of it, as it is on a sheet.
#[derive(Clone, Copy, PartialEq)]
enum Copies {
    AreMade,
    AreStillToBeMade,
}

fn collect(message: &MessageDescriptor, mut bytes: &[u8], copies: Copies, named: &mut BTreeSet<Reference>) {
    let copies = if message.name() == "Effect" { Copies::AreStillToBeMade } else { copies };
    while let Some((number, value)) = wire::field(&mut bytes) {
        let (Some(field), Value::Bytes(inner)) = (message.get_field(number), value) else { continue };
        match field.kind() {
            Kind::Message(message) => collect(&message, inner, copies, named),
            Kind::String if field.name() == "entry" && copies == Copies::AreMade => {}
            Kind::String => named.extend(options::refers_to(&field).zip(String::from_utf8(inner.to_vec()).ok())),
            _ => {}
        }
    }
}
