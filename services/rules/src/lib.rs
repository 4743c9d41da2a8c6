//! The games as pure functions: from records, a seat, a command and dice to changed records and events.
//!
//! The modules are layers. Each imports only those above it in this list, and a test holds them to that.

#[macro_use(refusal, refuse)]
extern crate dreadtable_proto;

mod base;

mod dice;

#[macro_use]
mod engine;

mod common;

mod games;

mod analysis;

mod service;

#[cfg(feature = "bare")]
pub mod bare;

pub use crate::common::files::FileKind;
pub use crate::common::packs::{PackFault, table_files::ImportedTable};
pub use crate::games::phase_six::catalogue::{Catalogue, Remark, catalogue_files, import_catalogue};
#[doc(hidden)]
pub use crate::service::PublicReferee;
pub use crate::service::{Referee, check_pack, import_table};
