//! What kind of file someone has brought, so that one in the wrong place is answered with where it goes.

use std::{fmt, sync::LazyLock};

use regex_lite::Regex;
use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};

use super::packs::{read::SECTIONS, table_files::csv};
use crate::common::prelude::*;

/// A file of a known kind has far fewer keys at its top.
const MAX_KEYS: usize = 200;

/// What the files that are no text have near their start, and at which byte.
const SIGNATURES: [(usize, &[u8], FileKind); 10] = [
    (0, b"\x89PNG", FileKind::Picture),
    (0, b"\xff\xd8\xff", FileKind::Picture),
    (0, b"GIF87a", FileKind::Picture),
    (0, b"GIF89a", FileKind::Picture),
    (8, b"WEBPVP8", FileKind::Picture),
    (4, b"ftypavif", FileKind::Picture),
    (4, b"ftypheic", FileKind::Picture),
    (0, b"PK\x03\x04", FileKind::Workbook),
    (0, b"\xd0\xcf\x11\xe0", FileKind::Workbook),
    (0, b"%PDF-", FileKind::Pdf),
];

/// The kinds of file that Dreadtable takes somewhere, and those that people mistake for them.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum FileKind {
    Pack,
    Character,
    GcsSheet,
    /// In XML.
    OldGcsSheet,
    RollTable,
    /// Any other document that Foundry has exported.
    FoundryDocument,
    Csv,
    Workbook,
    Pdf,
    Picture,
    TableArchive,
    Campaign,
    Log,
    Scenario,
}

impl FileKind {
    /// `None` for a file that is damaged or of no known kind. Its reader then says what is wrong with it.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let has = |at: usize, signature: &[u8]| bytes.get(at..).is_some_and(|rest| rest.starts_with(signature));
        if let Some((.., kind)) = SIGNATURES.iter().find(|(at, signature, _)| has(*at, signature)) {
            return Some(*kind);
        }

        // It can be larger than any file that is decoded here.
        if has(0, b"dreadtable campaign ") {
            return Some(Self::Campaign);
        }

        let text = text::decode(bytes).unwrap_or_default();
        let text = text.trim_start();
        match text.chars().next() {
            Some('{') => of_json(text),
            Some('<') if text.contains("<svg") => Some(Self::Picture),
            Some('<') if text.contains("<character") => Some(Self::OldGcsSheet),
            _ if text.starts_with("dreadtable table ") => Some(Self::TableArchive),
            _ if is_toml(text) => of_toml(text),
            _ => csv::has_rows(bytes).then_some(Self::Csv),
        }
    }

    pub fn is_result_table(self) -> bool {
        matches!(self, Self::Csv | Self::RollTable)
    }

    /// The refusal of such a file where another kind is needed.
    pub fn misplaced(self) -> Refusal {
        refusal!(InvalidArgument, "BAD_FILE.wrong-kind", advice = self.advice()).with("kind", narration::key(self))
    }

    /// The same where a pack is needed, for which programs know another reason.
    pub(crate) fn no_pack(self) -> Refusal {
        refusal!(InvalidArgument, "BAD_PACK.wrong-kind", advice = self.advice(), faults = 1)
            .with("kind", narration::key(self))
    }

    /// One sentence that says what it is and where it goes.
    fn advice(self) -> Phrase {
        match self {
            Self::Pack => Phrase("is-a-pack"),
            Self::Character => Phrase("is-a-character"),
            Self::GcsSheet => Phrase("is-a-gcs-sheet"),
            Self::OldGcsSheet => Phrase("is-an-old-gcs-sheet"),
            Self::RollTable => Phrase("is-a-roll-table"),
            Self::FoundryDocument => Phrase("is-from-foundry"),
            Self::Csv => Phrase("is-a-csv-table"),
            Self::Workbook => Phrase("is-a-workbook"),
            Self::Pdf => Phrase("is-a-pdf"),
            Self::Picture => Phrase("is-a-picture"),
            Self::TableArchive => Phrase("is-a-table-archive"),
            Self::Campaign => Phrase("is-a-campaign"),
            Self::Log => Phrase("is-a-log"),
            Self::Scenario => Phrase("is-a-scenario"),
        }
    }
}

/// Collects the keys of an object and skips its values, which may be too many to hold.
struct TopKeys;

impl<'de> Visitor<'de> for TopKeys {
    type Value = Vec<String>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'de>>(self, mut map: Map) -> Result<Self::Value, Map::Error> {
        let mut keys = Vec::new();
        while let Some((key, IgnoredAny)) = map.next_entry::<String, _>()? {
            keys.extend((keys.len() < MAX_KEYS).then(|| text::excerpt(&key)));
        }
        Ok(keys)
    }
}

fn of_json(text: &str) -> Option<FileKind> {
    let keys = serde_json::Deserializer::from_str(text).deserialize_map(TopKeys).ok()?;
    let has = |name: &str| keys.iter().any(|key| text::same_key(key, name));

    // In this order, since characters and Foundry's actors have `items` as a pack does.
    let kinds = [
        (has("format"), FileKind::Character),
        (has("version") && (has("attributes") || has("profile")), FileKind::GcsSheet),
        (has("results"), FileKind::RollTable),
        (has("flags") || has("_stats") || has("system"), FileKind::FoundryDocument),
        (has("commits"), FileKind::Log),
        (
            has("name")
                && (["rules", "characters", "handouts", "clocks"].into_iter().any(has)
                    || SECTIONS.iter().any(|(section, _)| has(section))),
            FileKind::Pack,
        ),
    ];
    kinds.into_iter().find(|(fits, _)| *fits).map(|(_, kind)| kind)
}

/// The lines that are neither empty nor comments.
fn toml_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Whether it begins with a key or a section. A spreadsheet may begin with `sep=;`.
fn is_toml(text: &str) -> bool {
    static START: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"^(\[|[\w."-]+\s*=\s*(["'\[{\d]|true|false))"#).expect("a valid pattern"));
    toml_lines(text).next().is_some_and(|line| START.is_match(&text::excerpt(line)))
}

fn of_toml(text: &str) -> Option<FileKind> {
    let is_name = |line: &str| line.split(['=', '.']).next().is_some_and(|key| key.trim().eq_ignore_ascii_case("name"));
    if toml_lines(text).take_while(|line| !line.starts_with('[')).any(is_name) {
        return Some(FileKind::Pack);
    }
    toml_lines(text).any(|line| line.starts_with("[[steps]]")).then_some(FileKind::Scenario)
}
