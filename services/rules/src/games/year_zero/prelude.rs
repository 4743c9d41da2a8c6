//! The names that most chapters of this game use.

pub(super) use dreadtable_proto::steps::{Attempt, Blow, BlowStage, attempt::Purpose, year_zero_task::Task};
pub(super) use dreadtable_proto::steps::{ChaseStep, JourneyStep, Peril, PerilKind, Ride, RideStage};

pub(super) use super::checks::attempt::{self, Cue, add_reason, dice_if, with_cue};
pub(super) use super::checks::{factors, help, plain_dice, pool};
pub(super) use super::combat::actions::{self, Speed};
pub(super) use super::combat::{
    attack, blow, hidden_zones, maneuvers, reach, turns, weapons, weapons::AttackKind, zones,
};
pub(super) use super::creation::{equipment, sheet, specialties, specialty_table::*, supplies};
pub(super) use super::hazards::{self, fire, privation, sickness};
pub(super) use super::health::{armour, harm, healing, injuries};
pub(super) use super::horror::{berserk, friends, panic, stress};
pub(super) use super::vehicles::{self, driving, repair, repair::Repairable, riders};
pub(super) use super::{chase, definitions::*, helpers::*, journey, questions, tasks::queue};
pub(super) use crate::common::{gear::Carried, prelude::*};
