//! Content packs: as files, at a table, and imported from the catalogue.

mod catalogue;
mod loading;
