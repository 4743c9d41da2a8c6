//! The cursor with which a client resumes its stream.

use std::{fmt, str::FromStr};

use dreadtable_proto::{Refusal, Result, refusal, store::Entry};

use super::state::State;

/// A place in the log. The commit's id tells whether the log is still the one that the cursor came from.
#[derive(Clone)]
pub(crate) struct Cursor {
    pub version: u32,
    pub id: String,
}

impl Cursor {
    pub(crate) fn at(state: &State) -> Self {
        Self { version: state.head.version, id: state.head.commit_id.clone() }
    }

    pub(crate) fn after(entry: &Entry) -> Self {
        Self { version: entry.version, id: entry.id.clone() }
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.version, self.id)
    }
}

impl FromStr for Cursor {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self> {
        let cursor =
            text.split_once('.').and_then(|(version, id)| Some(Self { version: version.parse().ok()?, id: id.into() }));
        cursor.ok_or_else(|| refusal!(InvalidArgument, "BAD_CURSOR"))
    }
}
