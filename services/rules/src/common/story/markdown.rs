//! From Markdown to a tree that a client can draw without reading any text as HTML.

use dreadtable_proto::v1::TextNode;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag};

pub(crate) const MAX_CHARACTERS: usize = 10_000;
/// What is nested deeper keeps its text and loses its form.
const MAX_DEPTH: usize = 10;
const LINK_STARTS: [&str; 3] = ["https://", "http://", "mailto:"];
const INLINE_TAGS: [&str; 6] = ["", "a", "code", "del", "em", "strong"];

/// HTML stays text, and a picture leaves only its description, since fetching it would tell its host who is reading.
pub(crate) fn parse(source: &str) -> Vec<TextNode> {
    let mut open = vec![TextNode::default()];
    // For each tag that has started, whether it has a node in `open`.
    let mut has_node = Vec::new();
    // One address can be named once and linked to thousands of times.
    let mut link_bytes = 0;

    for event in Parser::new_ext(source, Options::ENABLE_STRIKETHROUGH) {
        let finished = match event {
            Event::Start(tag) => {
                let node = node_for(&tag).filter(|_| open.len() <= MAX_DEPTH);
                link_bytes += node.as_ref().map_or(0, |node| node.link.len());
                let node = node.filter(|node| node.link.is_empty() || link_bytes <= 2 * source.len());
                has_node.push(node.is_some());
                open.extend(node);
                None
            }
            Event::End(_) => has_node.pop().filter(|has_node| *has_node).and_then(|_| open.pop()),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => Some(plain(&text)),
            Event::Code(text) => Some(TextNode { children: vec![plain(&text)], ..element("code") }),
            // People who type a letter or a verse expect their lines to stay.
            Event::SoftBreak | Event::HardBreak => Some(element("br")),
            Event::Rule => Some(element("hr")),
            _ => None,
        };
        if let Some((parent, node)) = open.last_mut().zip(finished) {
            append(parent, node);
        }
    }
    open.pop().unwrap_or_default().children
}

fn element(tag: &str) -> TextNode {
    TextNode { tag: tag.to_owned(), ..TextNode::default() }
}

fn plain(text: &str) -> TextNode {
    TextNode { text: text.to_owned(), ..TextNode::default() }
}

fn node_for(tag: &Tag) -> Option<TextNode> {
    let is_safe = |address: &str| LINK_STARTS.iter().any(|start| address.to_lowercase().starts_with(start));
    Some(match tag {
        Tag::Paragraph | Tag::HtmlBlock => element("p"),
        // The title of what holds the text is a heading already.
        Tag::Heading { level: HeadingLevel::H1, .. } => element("h4"),
        Tag::Heading { .. } => element("h5"),
        Tag::BlockQuote(_) => element("blockquote"),
        Tag::CodeBlock(_) => element("pre"),
        Tag::List(first_number) => element(if first_number.is_some() { "ol" } else { "ul" }),
        Tag::Item => element("li"),
        Tag::Emphasis => element("em"),
        Tag::Strong => element("strong"),
        Tag::Strikethrough => element("del"),
        Tag::Link { dest_url, .. } if is_safe(dest_url) => TextNode { link: dest_url.to_string(), ..element("a") },
        _ => return None,
    })
}

/// The parser cuts text at every mark that might have meant something, so neighbouring pieces are joined.
fn append(parent: &mut TextNode, node: TextNode) {
    match parent.children.last_mut() {
        Some(last) if last.tag.is_empty() && node.tag.is_empty() => last.text += &node.text,
        _ => parent.children.push(node),
    }
}

/// The text with no form, on one line.
pub(crate) fn plain_text(nodes: &[TextNode]) -> String {
    fn add(nodes: &[TextNode], text: &mut String) {
        for node in nodes {
            text.push_str(&node.text);
            add(&node.children, text);
            text.extend((!INLINE_TAGS.contains(&node.tag.as_str())).then_some(' '));
        }
    }

    let mut text = String::new();
    add(nodes, &mut text);
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
