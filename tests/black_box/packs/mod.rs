//! Content packs: as files, at a table, and imported from the catalogue.

mod catalogue;
mod forecasts;
mod rule_faults;
mod loading;
