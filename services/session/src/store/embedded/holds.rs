//! The embedded store's holds. It serves one process, so they need not outlive it.

use std::{
    collections::{BTreeMap, HashMap},
    time::{Duration, Instant},
};

use crate::store::contract::{Held, Hold};

const SWEEP: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(super) struct Holds {
    /// By table and name: the holder, and when it ends.
    tables: HashMap<String, BTreeMap<String, (String, Instant)>>,
    swept: Option<Instant>,
}

impl Holds {
    pub(super) fn take(&mut self, table: &str, hold: &Hold) -> Held {
        let now = Instant::now();
        if self.swept.is_none_or(|swept| now - swept > SWEEP) {
            self.tables.retain(|_, holds| holds.values().any(|(_, ends)| *ends > now));
            self.swept = Some(now);
        }
        let holds = self.tables.entry(table.to_owned()).or_default();
        holds.retain(|name, (holder, ends)| *ends > now && (name, &*holder) != (&hold.name, &hold.holder));
        if !hold.lasts.is_zero() {
            holds.entry(hold.name.clone()).or_insert((hold.holder.clone(), now + hold.lasts));
        }
        holds.iter().map(|(name, (holder, _))| (name.clone(), holder.clone())).collect()
    }
}
