//! The names that most chapters of this game use.

pub(super) use dreadtable_proto::steps::{Attempt, attempt::Purpose, year_zero_task::Task};

pub(super) use super::{
    DAY, ROUND, SHIFT, STRETCH, adjust, chase,
    checks::{attempt, throws},
    combat::{actions, blow, zones},
    creation::{equipment, sheet, specialties},
    hazards,
    health::{harm, healing, injuries},
    horror::stress,
    journey, questions, settings, stance,
    tasks::then,
    vehicles::{self, driving, riders},
};
pub(super) use crate::common::prelude::*;
