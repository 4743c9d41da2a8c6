//! Content packs: as files, at a table, and imported from the catalogue.

mod bestiary;
mod catalogue;
mod forecasts;
mod loading;
mod rule_faults;
