//! Looking through the packs, and what a table may have of them.

use dreadtable_proto::{
    Result, refuse,
    v1::{EntryKind, EntryList, ListEntries, PackEntry},
};

use super::{Index, locate, read::SECTIONS, whole, without_body};
use crate::{
    base::input,
    engine::{context::Table, parts::Who},
};

const PAGE: usize = 100;
const BRIEF_PAGE: usize = 2000;

/// Refuses an entry that the table's settings rule out, unless the GM forces it. An empty name passes.
pub(crate) fn must_be_on_offer(table: &mut Table, who: &Who, kinds: &[EntryKind], name: &str) -> Result<()> {
    if name.trim().is_empty() {
        return Ok(());
    }
    let index = Index::of(table)?;
    (table.game().packs.rules_out)(table, locate(&index, kinds, name)?)
        .map_or(Ok(()), |objection| table.object(who, objection))
}

pub(crate) fn list(table: &Table, list: &ListEntries) -> Result<EntryList> {
    let asked: EntryKind = input::known("kind", list.kind)?;
    let is_open = |kind: &EntryKind| table.caller.is_gm() || !matches!(kind, EntryKind::Foe | EntryKind::Table);
    if !is_open(&asked) {
        table.caller.gm_may("look up foes and result tables")?;
    }
    let kinds = SECTIONS.iter().map(|(_, kind)| *kind).filter(is_open);
    let kinds: Vec<_> = kinds.filter(|kind| asked == EntryKind::Unspecified || asked == *kind).collect();
    let index = Index::of(table)?;
    let search = list.search.trim().to_lowercase();
    let is_found = |name: String| name.len() >= search.len() && name.contains(&search);
    let found: Vec<_> = index.entries(&kinds).filter(|entry| is_found(entry.name.to_lowercase())).collect();
    let Ok(start) = (if list.page_token.is_empty() { Ok(0) } else { list.page_token.parse::<usize>() }) else {
        refuse!(InvalidArgument, "BAD_PAGE_TOKEN", "Use the nextPageToken of the page before, or none.");
    };
    let shown = |entry: &PackEntry| {
        let entry = if list.brief { without_body(entry) } else { whole(table, entry)? };
        let summary = entry.body.as_ref().map(|body| (table.game().packs.summary)(table, body)).unwrap_or_default();
        Ok(PackEntry { unavailable: (table.game().packs.rules_out)(table, &entry).is_some(), summary, ..entry })
    };
    let page = if list.brief { BRIEF_PAGE } else { PAGE };
    // All are asked for before one can fail, so that one round fetches the page.
    let entries: Vec<Result<PackEntry>> = found.iter().copied().skip(start).take(page).map(shown).collect();
    let next = Some(start.saturating_add(page)).filter(|next| *next < found.len());
    Ok(EntryList {
        entries: entries.into_iter().collect::<Result<_>>()?,
        next_page_token: next.map(|next| next.to_string()).unwrap_or_default(),
    })
}
