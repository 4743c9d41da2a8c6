//! The names that most chapters of this game use.

pub(super) use dreadtable_proto::steps::{Casting, Strike, StrikeStage, phase_six_task::Task};

pub(super) use super::{
    checks::check::{Bearing, Change, Check, NEVER_ENOUGH, NO_CHANGE},
    combat::{actions, cost::ActionCost, strike, weapons},
    creation::sheet::{self, half_up},
    definitions::*,
    edition,
    health::wounds,
    horror::stress,
    magic::ongoing,
    questions, summary,
    tasks::{lapse, step},
};
pub(super) use crate::common::{clock::HOUR, gear::Carried, influences, prelude::*};
