//! Result tables in the files that people have, each of which becomes a pack with one table.

pub(crate) mod csv;
mod ranges;
mod roll_table;

use std::path::Path;

use dreadtable_proto::{v1::pack_entry::Body, words::Reader};
use serde_json::{Value, json};

use self::ranges::Range;
use super::{
    checker::{MAX_ROW_TEXT, MAX_ROWS},
    starter,
};
use crate::common::{files::FileKind, prelude::*};
use crate::dice::formula;
use crate::engine::{ruleset::Ruleset, settings};

/// Several times the longest table, which leaves room for empty rows and for Foundry's other fields.
const MAX_BYTES: usize = 2 << 20;
const MAX_NAME: usize = 100;
const MAX_DESCRIPTION: usize = 4000;
const MAX_REMARKS: usize = 20;

/// A result table as a pack.
#[non_exhaustive]
pub struct ImportedTable {
    /// It names no game, so that any table can load it.
    pub pack: Value,
    /// What was assumed or left out, in sentences.
    pub remarks: Vec<String>,
}

struct Row {
    range: Range,
    text: String,
}

/// What a file says. The rows rise and do not overlap.
#[derive(Default)]
struct Draft {
    name: String,
    /// A line above the rows, which may or may not be a name.
    title: String,
    description: String,
    formula: String,
    rows: Vec<Row>,
    remarks: Vec<Words>,
}

/// A table of the game's own.
struct Replaced {
    id: String,
    name: String,
    formula: String,
}

fn bytes_of(load: &LoadPack) -> &[u8] {
    if load.file.is_empty() { load.text.as_bytes() } else { &load.file }
}

/// The pack that `gm.load-pack` is given or that its result table makes, and the remarks on that table.
pub(super) fn pack_text(ctx: &Context, load: &LoadPack) -> Result<(String, Vec<String>)> {
    let has_table_options = [&load.name, &load.formula, &load.replaces].iter().any(|it| !it.trim().is_empty());
    let is_named_csv = load.file_name.to_lowercase().ends_with(".csv");
    match FileKind::of(bytes_of(load)) {
        Some(FileKind::Pack) if has_table_options => refuse!(InvalidArgument, "BAD_TABLE.not-a-table"),
        Some(FileKind::Pack) => return Ok((text::decode(bytes_of(load))?, Vec::new())),
        None if !has_table_options && !is_named_csv => return Ok((text::decode(bytes_of(load))?, Vec::new())),
        Some(other) if !other.is_result_table() => return Err(other.no_pack()),
        _ => {}
    }

    let table = import(load, std::slice::from_ref(ctx.game()), settings::language(&ctx.settings))?;
    Ok((table.pack.to_string(), table.remarks))
}

/// `games` are those whose tables it may replace.
pub(crate) fn import(load: &LoadPack, games: &'static [Ruleset], language: &'static str) -> Result<ImportedTable> {
    let reader = Reader::of(language);
    let mut draft = read(bytes_of(load), &reader)?;
    input::at_most(Phrase("rows-of-a-table"), draft.rows.len(), MAX_ROWS)?;

    let replaces = Some(load.replaces.trim()).filter(|name| !name.is_empty());
    let replaced = replaces.map(|name| find_replaced(name, games, language)).transpose()?;
    let formula = choose_formula(load, &mut draft, replaced.as_ref())?;
    let name = choose_name(load, &draft, &reader)?;
    let id = replaced.as_ref().map_or_else(|| text::id_of(&name), |it| it.id.clone());

    let rows = Value::from_iter(draft.rows.iter().map(|row| json!({ "from": row.range.low, "text": row.text })));
    let mut table = json!({ "id": id, "name": name, "formula": formula, "rows": rows });
    if !draft.description.is_empty() {
        table["text"] = shortened(&draft.description, MAX_DESCRIPTION).into();
    }

    let replacing = replaced.map(|it| phrase_with("remark-replaces", &[("name", &it.name)]));
    let remarks = replacing.iter().chain(&draft.remarks).take(MAX_REMARKS).map(|words| reader.say(words)).collect();
    // With an id of its own, it does not take the place of a whole pack of the same name.
    Ok(ImportedTable { pack: json!({ "id": format!("table-{id}"), "name": name, "tables": [table] }), remarks })
}

fn read(bytes: &[u8], reader: &Reader) -> Result<Draft> {
    let kind = FileKind::of(bytes);
    if let Some(other) = kind.filter(|kind| !kind.is_result_table()) {
        return Err(other.misplaced());
    }
    if bytes.len() > MAX_BYTES {
        refuse!(ResourceExhausted, "FILE_TOO_LARGE", limit = MAX_BYTES >> 20);
    }

    // A RollTable that breaks off is of no known kind.
    let is_json = kind.is_none() && bytes.trim_ascii_start().starts_with(b"{");
    let draft = match is_json || kind == Some(FileKind::RollTable) {
        true => roll_table::read(&text::decode(bytes)?, reader)?,
        false => csv::read(bytes)?,
    };
    if draft.rows.is_empty() {
        refuse!(InvalidArgument, "BAD_TABLE.no-rows");
    }
    Ok(draft)
}

fn find_replaced(name: &str, games: &'static [Ruleset], language: &'static str) -> Result<Replaced> {
    let mut known = Vec::new();
    for game in games {
        for entry in &starter::of(game, language).entries {
            if let Some(Body::Table(table)) = &entry.body {
                known.push(Replaced { id: entry.id.clone(), name: entry.name.clone(), formula: table.formula.clone() });
            }
        }
        known.extend(game.tables.iter().map(|it| Replaced {
            id: it.id.to_owned(),
            name: it.id.to_owned(),
            formula: String::new(),
        }));
    }

    match known.iter().position(|it| text::same_key(&it.id, name) || text::same_name(&it.name, name)) {
        Some(index) => Ok(known.swap_remove(index)),
        None => Err(refusal!(NotFound, "BAD_TABLE.nothing-to-replace", name = name)
            .suggest(name, known.iter().map(|it| &it.id))),
    }
}

fn choose_formula(load: &LoadPack, draft: &mut Draft, replaced: Option<&Replaced>) -> Result<String> {
    let stated = [load.formula.as_str(), &draft.formula, replaced.map_or("", |it| &it.formula)];
    let Some(formula) = stated.into_iter().map(str::trim).find(|it| !it.is_empty()) else {
        let formula = ranges::fitting_formula(&Vec::from_iter(draft.rows.iter().map(|row| row.range)));
        draft.remarks.insert(0, phrase_with("remark-formula", &[("formula", &formula)]));
        return Ok(formula);
    };

    formula::parse(formula).map(|_| formula.to_owned()).map_err(|cause| {
        refusal!(InvalidArgument, "BAD_TABLE.formula", formula = formula, cause = Words::Clause(cause.words().into()))
    })
}

fn choose_name(load: &LoadPack, draft: &Draft, reader: &Reader) -> Result<String> {
    if !load.name.trim().is_empty() {
        return text::name("name", &load.name);
    }
    let stem = Path::new(&load.file_name).file_stem().unwrap_or_default().to_string_lossy();
    let names = [draft.name.as_str(), &stem, &draft.title].map(|name| shortened(name, MAX_NAME));
    let usable = names.into_iter().find(|name| !text::id_of(name).is_empty());
    Ok(usable.unwrap_or_else(|| reader.say(&Phrase("unnamed-table").to_words())))
}

fn shortened(text: &str, limit: usize) -> String {
    text::one_line(text).chars().take(limit).collect()
}

/// A row's text as a pack needs it. `place` says where the file has it.
fn row_text(text: &str, place: &Words) -> Result<String> {
    let text = text::one_line(text);
    if text.chars().count() > MAX_ROW_TEXT {
        refuse!(InvalidArgument, "BAD_TABLE.long-text", place = *place, limit = MAX_ROW_TEXT);
    }
    Ok(text)
}
