//! The log, page by page.

use dreadtable_proto::{
    Code, Result, refusal, refuse,
    v1::{ListCommitsRequest, ListCommitsResponse},
};
use prost::Message;

use crate::{
    shared::Shared,
    table::{filter, history::RUN_COMMITS},
    token::Token,
};

const DEFAULT_PAGE: usize = 50;
const MAX_PAGE: usize = 200;
const MAX_PAGE_BYTES: usize = 1 << 20;
/// One page reads no more than this, however few of those commits the seat may see.
const MAX_READS: usize = 6;
const MAX_READ_BYTES: usize = 4 << 20;

pub(crate) async fn page(shared: &Shared, token: &Token, request: &ListCommitsRequest) -> Result<ListCommitsResponse> {
    let ends =
        shared.read_rate_limited(token, |state, seat| Ok((seat.clone(), state.first_version(), state.head.version)));
    let (seat, first, version) = ends.await?;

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
    let mut read_bytes = 0;
    'pages: for read in 0..MAX_READS {
        if commits.len() == size || bytes > MAX_PAGE_BYTES || read_bytes > MAX_READ_BYTES {
            break;
        }
        // Most often the seat sees all of the first few, and no more need be read.
        let count = if read == 0 { size as u32 } else { RUN_COMMITS };
        let entries = match shared.commits(&token.table, newest, newest.saturating_sub(count - 1)).await {
            // What is newer than the damage can be read. The next page is refused.
            Err(refusal) if refusal.code == Code::DataLoss && !commits.is_empty() => break,
            entries => entries?,
        };
        if entries.is_empty() {
            return Ok(ListCommitsResponse { commits, next_page_token: String::new() });
        }
        read_bytes += entries.iter().map(Message::encoded_len).sum::<usize>();
        for entry in entries {
            if commits.len() == size || bytes > MAX_PAGE_BYTES {
                break 'pages;
            }
            newest = entry.version.saturating_sub(1);
            commits.extend(filter::visible_commit(&entry, &seat).inspect(|commit| bytes += commit.encoded_len()));
        }
    }
    let next_page_token = if newest < first { String::new() } else { newest.to_string() };
    Ok(ListCommitsResponse { commits, next_page_token })
}
