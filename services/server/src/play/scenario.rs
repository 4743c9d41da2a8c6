//! The scenario file: a table, then commands with their faces and what must follow.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde::Deserialize;
use serde_json::{Map, Value};

use crate::{failure::Result, files};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Scenario {
    pub title: String,
    /// Where in the books the expected values come from.
    #[serde(default)]
    pub source: String,
    /// The table's settings.
    #[serde(default)]
    pub table: Map<String, Value>,
    /// Roles by seat name, for seats that own no character.
    #[serde(default)]
    pub seats: BTreeMap<String, String>,
    /// Pack files to load first, by their paths from the scenario's folder.
    #[serde(default)]
    pub packs: Vec<PathBuf>,
    /// A pack that is written in the scenario itself, and loaded after those.
    pub pack: Option<Map<String, Value>>,
    /// Each is the data of a `character.create`.
    #[serde(default)]
    pub characters: Vec<Map<String, Value>>,
    pub steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Step {
    #[serde(rename = "do")]
    pub verb: String,
    /// The GM if left out.
    pub seat: Option<String>,
    #[serde(default)]
    pub data: Map<String, Value>,
    #[serde(default)]
    pub faces: Vec<i32>,
    pub visibility: Option<String>,
    #[serde(default)]
    pub force: bool,
    #[serde(default)]
    pub cautious: bool,
    /// The reason of the refusal that must come.
    pub refused: Option<String>,
    /// What the GM must see.
    #[serde(default)]
    pub expect: Map<String, Value>,
    /// What other seats must see, by their names.
    #[serde(default)]
    pub seen: BTreeMap<String, Value>,
}

impl Scenario {
    pub(super) fn read(path: &Path) -> Result<Self> {
        let mut scenario: Self = files::read_toml(path, &[dreadtable_rules::FileKind::Scenario])?;
        scenario.packs.iter_mut().for_each(|pack| *pack = path.with_file_name("").join(&pack));
        if scenario.steps.is_empty() {
            return Err(files::unusable(path, "a scenario needs at least one step"));
        }
        Ok(scenario)
    }
}
