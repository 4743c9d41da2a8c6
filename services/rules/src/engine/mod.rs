//! What runs a command, whatever the game: its context, records, events, steps and prompts, and the forms in which a
//! game is declared.

#[macro_use]
pub(crate) mod context;
#[macro_use]
pub(crate) mod definitions;
#[macro_use]
pub(crate) mod verbs;

pub(crate) mod caller;
pub(crate) mod candidates;
mod chains;
pub(crate) mod command;
mod decoded;
pub(crate) mod events;
pub(crate) mod game;
pub(crate) mod game_fields;
pub(crate) mod mode;
pub(crate) mod module;
pub(crate) mod narration;
pub(crate) mod parts;
pub(crate) mod prompts;
pub(crate) mod reads;
pub(crate) mod records;
pub(crate) mod roster;
pub(crate) mod ruleset;
pub(crate) mod settings;
pub(crate) mod spending;
pub(crate) mod steps;
pub(crate) mod trials;
mod untrusted;
pub(crate) mod visibility;
mod who;
