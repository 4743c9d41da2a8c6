//! The form that all of the publisher's files share: sections of entries, each with text, a table and icons.

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use super::fault_at;
use crate::base::refusals::{Phrase, ToWords};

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
        let after = &rest[start + 1..];
        rest = if rest[start..].starts_with('\\') { read_command(after, &mut text) } else { after };
    }
    tidy(&(text + rest))
}

/// Takes what follows a backslash. Adds what the command prints to the text, and returns what is left to read.
fn read_command<'t>(after: &'t str, text: &mut String) -> &'t str {
    let (name, tail) = after.split_at(after.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(after.len()));
    match (name, group(tail)) {
        ("", _) => {
            let mut escaped = after.chars();
            text.extend(escaped.next().map(|c| if c == '\\' { '\n' } else { c }));
            escaped.as_str()
        }
        ("trans", Some((key, tail))) => {
            *text += key.trim_end_matches("_label");
            tail
        }
        ("begin" | "end", Some((environment, tail))) => {
            let author = group(tail).filter(|_| name == "begin" && environment == "pquote");
            *text += &author.map_or("\n".to_owned(), |(author, _)| format!("\n\n{author}:"));
            author.map_or(tail, |(_, tail)| tail)
        }
        (_, Some((_, tail))) if LAYOUT.contains(&name) => tail,
        _ => tail,
    }
}

/// One space between words, and at most one empty line between paragraphs.
fn tidy(text: &str) -> String {
    let words = |line| str::split(line, |c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    let mut lines: Vec<String> = text.lines().map(|line| words(line).collect::<Vec<_>>().join(" ")).collect();
    lines.dedup_by(|a, b| a.is_empty() && b.is_empty());
    lines.join("\n").trim().to_owned()
}

/// Finds a file that has lost its end or a part, by an environment that is never begun or never ended.
fn check_whole(source: &str) -> Result<(), String> {
    let mut open = Vec::new();
    for (number, line) in (1..).zip(source.lines()) {
        for (start, _) in line.match_indices('\\') {
            let named = |command| Some(group(line[start..].strip_prefix(command)?)?.0);
            open.extend(named("\\begin").map(|name| (name, number)));
            match named("\\end").map(|name| (name, open.pop())) {
                Some((name, Some((begun, _)))) if begun == name => {}
                Some((name, _)) => return Err(fault_at("catalogue-never-begun", number, name)),
                None => {}
            }
        }
    }

    match open.pop() {
        Some((name, number)) => Err(fault_at("catalogue-never-ended", number, name)),
        None if !source.contains("\\end{multicols}") => Err(Phrase("catalogue-cut-off").to_words().for_programs()),
        None => Ok(()),
    }
}

pub(crate) fn entries(source: &str) -> Result<Vec<Entry>, String> {
    check_whole(source)?;
    let mut section = String::new();
    // Each entry has only its line and section so far, and all of its LaTeX in `above`.
    let mut found = Vec::<Entry>::new();
    // What stands between a section's heading and its first entry belongs to no entry.
    let mut is_in_entry = false;

    for (number, line) in (1..).zip(source.lines().map(str::trim)) {
        if let Some(heading) = line.strip_prefix("\\section") {
            section = plain(heading.trim_start_matches('*'));
            is_in_entry = false;
        } else if let Some(heading) = line.strip_prefix("\\subsection") {
            let above = format!("{}\n", heading.trim_start_matches('*'));
            found.push(Entry { line: number, section: section.clone(), above, ..Entry::default() });
            is_in_entry = true;
        } else if let Some(entry) = found.last_mut().filter(|_| is_in_entry && !line.starts_with('%')) {
            entry.above.extend([line, "\n"]);
        }
    }
    found.into_iter().map(take_apart).collect()
}

/// Sorts the LaTeX of an entry into its heading, its table, its icons and its text.
fn take_apart(mut entry: Entry) -> Result<Entry, String> {
    let tex = std::mem::take(&mut entry.above);
    let (heading, body) = group(&tex).ok_or_else(|| fault_at("catalogue-no-heading", entry.line, ""))?;
    let (name, aside) = heading.split_once("\\hfill").unwrap_or((heading, ""));
    entry.name = plain(name);
    entry.aside = plain(aside);
    entry.icons = body.split("\\faIcon").skip(1).filter_map(|rest| Some(group(rest)?.0.to_owned())).collect();
    read_body(&mut entry, body);
    Ok(entry)
}

fn read_body(entry: &mut Entry, body: &str) {
    let mut table = None::<String>;
    let mut is_past_table = false;

    for line in body.lines() {
        // `\wbif{world}{` opens the icons, which print only in that world's book.
        let line = line.strip_prefix("\\wbif").and_then(group).map_or(line, |(_, rest)| rest);
        match &mut table {
            Some(rows) if line.starts_with("\\end{tabular}") => {
                entry.rows.extend(rows.split("\\\\").filter_map(row));
                table = None;
                is_past_table = true;
            }
            Some(rows) => rows.extend([line, " "]),
            None if line.starts_with("\\begin{tabular}") => table = Some(String::new()),
            None if line.starts_with("{\\small ") => entry.small.push(plain(line)),
            None if line.starts_with("\\textbf{\\trans{") => entry.rows.extend(row(line)),
            None if is_past_table => entry.below.extend([line, "\n"]),
            None => entry.above.extend([line, "\n"]),
        }
    }
}

fn row(tex: &str) -> Option<(String, String)> {
    let bold = tex.trim_start().strip_prefix("\\textbf").and_then(group);
    let (label, value) = bold.or_else(|| tex.split_once('&')).unwrap_or((tex, ""));
    let label = plain(label);
    let value = plain(value.trim_start().trim_start_matches('&'));
    (!label.is_empty() || !value.is_empty()).then(|| (label.trim_end_matches(':').to_owned(), value))
}
