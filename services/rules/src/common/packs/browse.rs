//! Looking through the packs, and what a table may have of them.

use dreadtable_proto::v1::pack_entry::Body;

use super::{Index, locate, read::SECTIONS, whole, without_body};
use crate::common::{money, prelude::*};

const PAGE: usize = 100;
const BRIEF_PAGE: usize = 2000;

/// Refuses an entry that the table's settings rule out, unless the GM forces it. An empty name passes.
pub(crate) fn require_on_offer(ctx: &mut Context, who: &Who, kinds: &[EntryKind], name: &str) -> Result<()> {
    if name.trim().is_empty() {
        return Ok(());
    }
    let index = Index::of(ctx)?;
    (ctx.game().packs.rules_out)(ctx, locate(&index, kinds, name)?)
        .map_or(Ok(()), |refusal| ctx.refuse_unless_forced(who, refusal))
}

pub(super) fn is_for_players(kind: EntryKind) -> bool {
    !matches!(kind, EntryKind::Foe | EntryKind::Table | EntryKind::Condition | EntryKind::Scene)
}

pub(crate) fn list(ctx: &Context, list: &ListEntries) -> Result<EntryList> {
    let asked: EntryKind = input::known("kind", list.kind)?;
    let is_open = |kind: &EntryKind| ctx.caller.is_gm() || is_for_players(*kind);
    if !is_open(&asked) {
        ctx.caller.require_gm_to("look-up-foes-result")?;
    }

    let kinds = SECTIONS.iter().map(|(_, kind)| *kind).filter(is_open);
    let kinds: Vec<_> = kinds.filter(|kind| asked == EntryKind::Unspecified || asked == *kind).collect();
    let index = Index::of(ctx)?;
    let search = text::without_accents(list.search.trim());
    let has_search = |name: String| name.len() >= search.len() && name.contains(&search);
    let is_found = |name: &str| search.is_empty() || has_search(text::without_accents(name));
    let found: Vec<_> = index.entries(&kinds).filter(|entry| !entry.name.is_empty() && is_found(&entry.name)).collect();

    let Ok(start) = (if list.page_token.is_empty() { Ok(0) } else { list.page_token.parse::<usize>() }) else {
        refuse!(InvalidArgument, "BAD_PAGE_TOKEN");
    };
    let buyer = (!list.character.is_empty()).then(|| lookup::find_own(ctx, &list.character)).transpose()?;
    let shown = |entry: &PackEntry| {
        let mut entry = if list.brief { without_body(entry) } else { whole(ctx, entry)? };
        (ctx.game().packs.add_prices)(ctx, &mut entry);
        buyer.iter().try_for_each(|who| add_terms(ctx, who, &mut entry))?;
        let summary = entry.body.as_ref().map(|body| (ctx.game().packs.summary)(ctx, body)).unwrap_or_default();
        let about = rules::words::of_entry(ctx, &entry)?;
        Ok(PackEntry { about, unavailable: (ctx.game().packs.rules_out)(ctx, &entry).is_some(), summary, ..entry })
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

/// Fills in whether a character can pay for an entry, and which copy of it they can give back.
fn add_terms(ctx: &Context, who: &Who, entry: &mut PackEntry) -> Result<()> {
    entry.unaffordable = match &entry.body {
        Some(Body::Item(item)) => !money::can_pay(ctx, who, gear::price(item))?,
        Some(Body::Modification(modification)) => !money::can_pay(ctx, who, modification.price)?,
        _ => (ctx.game().packs.lacks_points)(ctx, who, entry)?,
    };

    if matches!(entry.body, Some(Body::Item(_))) && gear::may_refund(ctx, who)? {
        let keys = [entry.id.clone(), format!("{}:{}", entry.pack, entry.id)];
        let gear = ctx.part::<Gear>(who)?;
        let copy = gear.items.iter().rfind(|it| keys.contains(&it.entry));
        entry.refundable_item = copy.map(|it| it.id.clone()).unwrap_or_default();
    }
    Ok(())
}
