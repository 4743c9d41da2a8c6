//! The log, page by page.

use dreadtable_proto::{
    Result, refusal, refuse,
    v1::{ListCommitsRequest, ListCommitsResponse},
};
use prost::Message;

use crate::{
    shared::Shared,
    table::{filter, state},
    token::Token,
};

const DEFAULT_PAGE: usize = 50;
const MAX_PAGE: usize = 200;
const MAX_PAGE_BYTES: usize = 1 << 20;
/// One page looks at no more than this many batches, however few of their commits the seat may see.
const MAX_BATCHES: usize = 20;
const BATCH: u32 = 50;

pub(crate) async fn page(shared: &Shared, token: &Token, request: &ListCommitsRequest) -> Result<ListCommitsResponse> {
    let (seat, version) = shared.read_rate_limited(token, |state, seat| Ok((seat.clone(), state.head.version))).await?;

    let size = match usize::try_from(request.page_size) {
        Ok(0) => DEFAULT_PAGE,
        Ok(size) => size.min(MAX_PAGE),
        Err(_) => refuse!(InvalidArgument, "OUT_OF_RANGE.page-size"),
    };
    let mut newest = match request.page_token.as_str() {
        "" => version,
        token => token
            .parse::<u32>()
            .map(|start| start.min(version))
            .map_err(|_| refusal!(InvalidArgument, "BAD_PAGE_TOKEN"))?,
    };

    let mut commits = Vec::new();
    let mut bytes = 0;
    'pages: for _ in 0..MAX_BATCHES {
        let entries = shared.store.log(&token.table, newest.saturating_sub(BATCH - 1)..=newest).await?;
        if entries.is_empty() {
            return Ok(ListCommitsResponse { commits, next_page_token: String::new() });
        }
        for entry in entries.iter().rev() {
            if commits.len() == size || bytes > MAX_PAGE_BYTES {
                break 'pages;
            }
            let entry: dreadtable_proto::store::Entry = state::decode(entry)?;
            newest = entry.version.saturating_sub(1);
            commits.extend(filter::visible_commit(&entry, &seat).inspect(|commit| bytes += commit.encoded_len()));
        }
    }
    Ok(ListCommitsResponse { commits, next_page_token: newest.to_string() })
}
