//! Events as messages for a Discord channel.

use dreadtable_proto::v1::{Event, Moment};
use reqwest::Url;
use serde_json::json;

/// Counted in UTF-16 units, which is the stricter way.
const MAX_CONTENT: usize = 2000;
/// The flag that keeps a link from showing its preview.
const SUPPRESS_EMBEDS: u32 = 1 << 2;
/// What begins a style, a list, a heading, a quotation, a link, a mention or an emoji.
const MARKDOWN: &str = r"\*_~`|<>#[]@:-";
const BOLD: &str = "**";

/// Whether the path is `/api/webhooks/<id>/<token>`, with or without a version.
pub(super) fn is_webhook(url: &Url) -> bool {
    let segments: Vec<_> = url.path().trim_matches('/').split('/').collect();
    matches!(segments[..], ["api", "webhooks", id, _] | ["api", _, "webhooks", id, _] if id.parse::<u64>().is_ok())
}

/// Without `wait`, Discord answers before it has stored the message, and may lose it.
pub(super) fn wait_for_the_message(url: &mut Url) {
    let others: Vec<_> = url.query_pairs().into_owned().filter(|(name, _)| name != "wait").collect();
    url.query_pairs_mut().clear().extend_pairs(others).append_pair("wait", "true");
}

/// A line for each event, in as few messages as will hold them. What is grave is bold.
pub(super) fn bodies(events: &[Event]) -> Vec<String> {
    let mut contents: Vec<String> = Vec::new();
    for event in events {
        let style = if event.moment() == Moment::Unspecified { "" } else { BOLD };
        for piece in event.text.lines().flat_map(escaped_pieces) {
            let line = [style, &piece, style].concat();
            match contents.last_mut().filter(|last| length(last) + 1 + length(&line) <= MAX_CONTENT) {
                Some(last) => last.extend(["\n", &line]),
                None => contents.push(line),
            }
        }
    }

    let body = |content| json!({ "content": content, "allowed_mentions": { "parse": [] }, "flags": SUPPRESS_EMBEDS });
    contents.into_iter().map(|content| body(content).to_string()).collect()
}

fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// A line with its Markdown escaped, cut into pieces that each fit a message. Discord refuses a blank one.
fn escaped_pieces(line: &str) -> Vec<String> {
    let mut pieces = vec![String::new()];
    let mut room = MAX_CONTENT - 2 * BOLD.len();
    let mut is_a_number = true;
    for c in line.trim().chars() {
        // A number with a full stop begins a list.
        let is_escaped = MARKDOWN.contains(c) || (c == '.' && is_a_number);
        is_a_number &= c.is_ascii_digit();

        let needed = c.len_utf16() + usize::from(is_escaped);
        if needed > room {
            pieces.push(String::new());
            room = MAX_CONTENT - 2 * BOLD.len();
        }
        room -= needed;
        pieces.last_mut().into_iter().for_each(|piece| piece.extend(is_escaped.then_some('\\').into_iter().chain([c])));
    }
    pieces.retain(|piece| !piece.trim().is_empty());
    pieces
}
