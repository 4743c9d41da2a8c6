//! The form that all of the publisher's files share: sections of entries, each with text, a table and icons.

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

const HASH_BYTES: usize = 6;

/// Their argument is layout, not text.
const LAYOUT: [&str; 5] = ["vspace", "hspace", "label", "faIcon", "footnote"];

#[derive(Default)]
pub(crate) struct Entry {
    pub line: usize,
    pub section: String,
    pub name: String,
    /// What the heading has beside the name.
    pub aside: String,
    /// The lines in small print, which are a weapon's modes.
    pub small: Vec<String>,
    /// Each a label and its value, in plain text.
    pub rows: Vec<(String, String)>,
    /// The LaTeX above the table, and below it.
    pub above: String,
    pub below: String,
    pub icons: Vec<String>,
}

impl Entry {
    /// The start of a SHA-256 of its section, its values and its words. Markup, spacing and icons do not count.
    pub(crate) fn hash(&self) -> String {
        let rows = self.rows.iter().map(|(label, value)| format!("{label}: {value}"));
        let prose = [&self.above, &self.below].map(|tex| plain(tex));
        let parts = [&self.section, &self.aside].into_iter().chain(&self.small).cloned().chain(rows).chain(prose);

        let parts: Vec<String> = parts.map(|part| part.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
        HEXLOWER.encode(&Sha256::digest(parts.join("\n"))[..HASH_BYTES])
    }
}

/// The contents of the braces that a text starts with, and the rest.
pub(crate) fn group(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start().strip_prefix('{')?;
    let mut depth = 0;
    let mut is_escaped = false;
    for (index, c) in text.char_indices() {
        match c {
            '}' if !is_escaped && depth == 0 => return Some((&text[..index], &text[index + 1..])),
            '}' if !is_escaped => depth -= 1,
            '{' if !is_escaped => depth += 1,
            _ => {}
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    None
}

/// Text without its markup. Paragraphs stay apart.
pub(crate) fn plain(tex: &str) -> String {
    let mut text = String::new();
    let mut rest = tex;
    while let Some(start) = rest.find(['\\', '{', '}']) {
        text += &rest[..start];
        let is_command = rest[start..].starts_with('\\');
        let after = &rest[start + 1..];
        let (name, tail) = after.split_at(after.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(after.len()));
        rest = match (name, group(tail)) {
            _ if !is_command => after,
            ("", _) => {
                let mut escaped = after.chars();
                text.extend(escaped.next().map(|c| if c == '\\' { '\n' } else { c }));
                escaped.as_str()
            }
            ("trans", Some((key, tail))) => {
                text += key.trim_end_matches("_label");
                tail
            }
            ("begin" | "end", Some((environment, tail))) => {
                let author = group(tail).filter(|_| name == "begin" && environment == "pquote");
                text += &author.map_or("\n".to_owned(), |(author, _)| format!("\n\n{author}:"));
                author.map_or(tail, |(_, tail)| tail)
            }
            (_, Some((_, tail))) if LAYOUT.contains(&name) => tail,
            _ => tail,
        };
    }
    text += rest;
    let tidy = |line: &str| {
        let words = line.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
        words.collect::<Vec<_>>().join(" ")
    };
    let mut lines: Vec<String> = text.lines().map(tidy).collect();
    lines.dedup_by(|a, b| a.is_empty() && b.is_empty());
    lines.join("\n").trim().to_owned()
}

/// A file that has lost its end, or a part, leaves something open.
fn check_whole(source: &str) -> Result<(), String> {
    let mut open = Vec::new();
    for (number, line) in (1..).zip(source.lines()) {
        for (start, _) in line.match_indices('\\') {
            let named = |command| Some(group(line[start..].strip_prefix(command)?)?.0);
            open.extend(named("\\begin").map(|name| (name, number)));
            match named("\\end").map(|name| (name, open.pop())) {
                Some((name, Some((begun, _)))) if begun == name => {}
                Some((name, _)) => {
                    return Err(format!("line {number} ends a {name} that is not open; a part is missing."));
                }
                None => {}
            }
        }
    }
    match open.pop() {
        Some((name, number)) => Err(format!("it is cut off: the {name} of line {number} never ends.")),
        None if !source.contains("\\end{multicols}") => {
            Err("it is cut off, or is no file of the catalogue.".to_owned())
        }
        None => Ok(()),
    }
}

pub(crate) fn entries(source: &str) -> Result<Vec<Entry>, String> {
    check_whole(source)?;
    let mut section = String::new();
    let mut parts = Vec::<(usize, String, String)>::new();
    // What stands between a section's heading and its first entry belongs to no entry.
    let mut is_in_entry = false;
    for (number, line) in (1..).zip(source.lines().map(str::trim)) {
        if let Some(heading) = line.strip_prefix("\\section") {
            (section, is_in_entry) = (plain(heading.trim_start_matches('*')), false);
        } else if let Some(heading) = line.strip_prefix("\\subsection") {
            parts.push((number, section.clone(), format!("{}\n", heading.trim_start_matches('*'))));
            is_in_entry = true;
        } else if let Some((.., body)) = parts.last_mut().filter(|_| is_in_entry && !line.starts_with('%')) {
            body.extend([line, "\n"]);
        }
    }
    let read = |(line, section, body): (usize, String, String)| {
        let entry = entry(&body).ok_or_else(|| format!("the entry of line {line} has no whole heading."))?;
        Ok(Entry { line, section, ..entry })
    };
    parts.into_iter().map(read).collect()
}

fn entry(tex: &str) -> Option<Entry> {
    let (heading, body) = group(tex)?;
    let (name, aside) = heading.split_once("\\hfill").unwrap_or((heading, ""));
    let icons = body.split("\\faIcon").skip(1).filter_map(|rest| Some(group(rest)?.0.to_owned())).collect();
    let mut entry = Entry { name: plain(name), aside: plain(aside), icons, ..Entry::default() };
    let mut table = None::<String>;
    let mut is_past_table = false;
    for line in body.lines() {
        // `\wbif{world}{` opens the icons, which print only in that world's book.
        let line = line.strip_prefix("\\wbif").and_then(group).map_or(line, |(_, rest)| rest);
        match &mut table {
            Some(rows) if line.starts_with("\\end{tabular}") => {
                entry.rows.extend(rows.split("\\\\").filter_map(row));
                (table, is_past_table) = (None, true);
            }
            Some(rows) => rows.extend([line, " "]),
            None if line.starts_with("\\begin{tabular}") => table = Some(String::new()),
            None if line.starts_with("{\\small ") => entry.small.push(plain(line)),
            None if line.starts_with("\\textbf{\\trans{") => entry.rows.extend(row(line)),
            None if is_past_table => entry.below.extend([line, "\n"]),
            None => entry.above.extend([line, "\n"]),
        }
    }
    Some(entry)
}

fn row(tex: &str) -> Option<(String, String)> {
    let bold = tex.trim_start().strip_prefix("\\textbf").and_then(group);
    let (label, value) = bold.or_else(|| tex.split_once('&')).unwrap_or((tex, ""));
    let label = plain(label);
    let value = plain(value.trim_start().trim_start_matches('&'));
    (!label.is_empty() || !value.is_empty()).then(|| (label.trim_end_matches(':').to_owned(), value))
}
