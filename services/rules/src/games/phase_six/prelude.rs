//! The names that most chapters of this game use.

pub(super) use dreadtable_proto::steps::phase_six_task::Task;

pub(super) use super::{
    checks::check::Check,
    combat::{actions, strike, weapons},
    creation::sheet,
    edition,
    health::wounds,
    horror::stress,
    magic::influences,
    questions,
    tasks::step,
};
pub(super) use crate::common::prelude::*;
