//! All that differs between the editions.

use dreadtable_proto::v1::{self, HorrorModel, PhaseSixSettings};

use crate::table::Table;

pub(super) struct Edition {
    pub health: i32,
    /// Whether a skill rests on the mean of two attributes, where the book names a pair.
    pub attribute_pairs: bool,
    pub explodes_in_fights: bool,
    pub critical_successes: bool,
    /// Whether every die of a reroll that a destiny die bought succeeds on 4+.
    pub destined_rerolls: bool,
    /// From Quickness: how many dice to roll, and what to add.
    pub initiative: fn(i32) -> (i32, i32),
    /// Whether first aid needs a bandage and heals wounds, rather than giving boosts.
    pub first_aid_heals: bool,
    pub dying_clears_conditions: bool,
    pub saving_throws_suffer_penalties: bool,
    pub boosts_outlast_rest: bool,
    /// Under ticks: from the successes of a rest's stress test to the stress that it takes away.
    pub rest_relief: fn(i32) -> i32,
}

const CLASSIC: Edition = Edition {
    health: 6,
    attribute_pairs: true,
    explodes_in_fights: false,
    critical_successes: false,
    destined_rerolls: false,
    initiative: |quickness| (1, quickness),
    first_aid_heals: false,
    dying_clears_conditions: false,
    saving_throws_suffer_penalties: true,
    boosts_outlast_rest: true,
    rest_relief: |successes| successes,
};

const REVISED: Edition = Edition {
    health: 10,
    attribute_pairs: false,
    explodes_in_fights: true,
    critical_successes: true,
    destined_rerolls: true,
    initiative: |quickness| (quickness, 0),
    first_aid_heals: true,
    dying_clears_conditions: true,
    saving_throws_suffer_penalties: false,
    boosts_outlast_rest: false,
    rest_relief: |successes| successes.min(1),
};

pub(super) fn options(table: &Table) -> PhaseSixSettings {
    table.settings.phase_six.unwrap_or_default()
}

pub(super) fn of(table: &Table) -> &'static Edition {
    if options(table).edition() == v1::Edition::Classic { &CLASSIC } else { &REVISED }
}

/// The horror model is chosen apart from the edition.
pub(super) fn has_ticks(table: &Table) -> bool {
    options(table).horror() == HorrorModel::Ticks
}
