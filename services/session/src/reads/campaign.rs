//! A campaign's file: what the GM sees of a table, and what the rules keep for themselves.

use std::collections::BTreeSet;

use dreadtable_proto::{
    Result,
    records::{PICTURE, PICTURE_FILE, SEEDS, TABLE},
    steps::Action,
    v1::{Audience, CampaignPart, DownloadCampaignResponse, Record, Seat, Table},
};
use prost::Message;

use super::pages::{Bookmark, Page};
use crate::{
    shared::Shared,
    table::{access, filter, parts, state::State},
    token::Token,
};

/// No seat sees the contents of packs or the steps of an action that waits, but play cannot go on without them.
fn belongs_in_the_file(record: &Record, gm: &Seat) -> bool {
    record.admits(gm) || record.audience == Some(Audience::nobody())
}

/// The action that a record holds, if its dice are kept from the GM.
fn secret_action(id: &str, record: &Record, gm: &Seat) -> Option<Action> {
    let action: Action = record.bytes_of::<Action>().and_then(|_| record.open(id).ok())?;
    action.veil.as_ref().is_some_and(|veil| veil.without_gm && veil.seat != gm.id).then_some(action)
}

fn first_parts(state: &State, gm: &Seat) -> Vec<CampaignPart> {
    let secret_actions = state.scene.records.iter().filter_map(|(id, record)| secret_action(id, record, gm));
    let their_prompts: BTreeSet<String> = secret_actions.flat_map(|it| it.steps).map(|step| step.prompt).collect();
    let is_kept = |(id, record): &(&String, &Record)| {
        belongs_in_the_file(record, gm)
            && ![SEEDS, PICTURE].iter().any(|prefix| id.starts_with(prefix))
            && !access::has_a_secret(id)
            && secret_action(id, record, gm).is_none()
            && !id.rsplit_once('/').is_some_and(|(_, last)| !last.is_empty() && their_prompts.contains(last))
    };
    let records = state.all_records().filter(is_kept).map(|(id, record)| (id.clone(), record.clone()));
    let mut parts: Vec<_> = parts::split(records, Message::encoded_len)
        .into_iter()
        .map(|records| CampaignPart { records, ..CampaignPart::default() })
        .collect();

    let others = state.keys.values().filter_map(|key| key.seat.clone()).filter(|seat| seat.id != gm.id);
    parts[0].seats = [gm.clone()].into_iter().chain(others).collect();
    parts[0].name = state.record(TABLE).and_then(|it| it.open::<Table>(TABLE).ok()).unwrap_or_default().name;
    parts[0].version = state.head.version;
    parts[0].seeds = state.head.seeds;
    parts
}

impl Shared {
    pub(crate) async fn download_campaign(&self, token: &Token, page_token: &str) -> Result<DownloadCampaignResponse> {
        let start = self.read_rate_limited(token, |state, seat| {
            filter::require_gm(seat)?;
            Ok((seat.clone(), page_token.is_empty().then(|| (first_parts(state, seat), Bookmark::at(state)))))
        });
        let (gm, first_page) = start.await?;

        let mut response = DownloadCampaignResponse::default();
        let (page, mut mark) = match first_page {
            Some(first_page) => first_page,
            None => {
                let mut mark = page_token.parse()?;
                let wanted = |record: Option<&Record>| record.is_some_and(|record| belongs_in_the_file(record, &gm));
                let page = self.next_page(&token.table, &mut mark, wanted).await?;
                (vec![part_of(page, &gm, &mut response)], mark)
            }
        };

        for part in page {
            response.parts.push(parts::pack(&CampaignPart { index: mark.take_index(), ..part })?);
            response.next_page_token = if part.is_last { String::new() } else { mark.to_string() };
        }
        Ok(response)
    }
}

fn part_of(page: Page, gm: &Seat, response: &mut DownloadCampaignResponse) -> CampaignPart {
    let mut part = CampaignPart::default();
    match page {
        Page::Picture { id, record, file } => {
            part.records.extend(record.map(|record| ([PICTURE, &id].concat(), record)));
            part.records.insert([PICTURE_FILE, &id].concat(), file);
        }
        Page::Run(entries) => {
            part.first = entries.first().map_or(0, |entry| entry.version);
            part.last = entries.last().map_or(0, |entry| entry.version);
            part.commits = entries.iter().filter_map(|entry| filter::visible_commit(entry, gm)).collect();
        }
        Page::End { damaged_version } => {
            part.is_last = true;
            response.damaged_version = damaged_version;
        }
    }
    part
}
