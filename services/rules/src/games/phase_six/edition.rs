//! All that differs between the editions.

use dreadtable_proto::v1;

use crate::games::phase_six::prelude::*;

pub(crate) struct Edition {
    pub health: i32,
    /// Whether a skill rests on the mean of two attributes, where the book names a pair.
    pub attribute_pairs: bool,
    pub explodes_in_fights: bool,
    pub critical_successes: bool,
    /// Whether every die of a reroll that a destiny die bought succeeds on 4+.
    pub destined_rerolls: bool,
    /// From Quickness: how many dice to roll for initiative, and what to add to them.
    pub initiative_dice: fn(i32) -> i32,
    pub initiative_bonus: fn(i32) -> i32,
    /// Whether conditions take dice from it.
    pub initiative_is_a_pool: bool,
    /// Whether first aid needs a bandage and heals wounds, rather than giving boosts.
    pub first_aid_heals: bool,
    pub dying_clears_conditions: bool,
    pub saving_throws_suffer_penalties: bool,
    pub boosts_outlast_rest: bool,
    /// Under ticks: from the successes of a rest's stress test to the stress that it takes away.
    pub rest_relief: fn(i32) -> i32,

    /// From Quickness: the metres of a run and of a crawl.
    pub run: fn(i32) -> i32,
    pub crawl: fn(i32) -> i32,
    pub walking_penalty: i32,
    /// Whether a stolen action is one that the victim has saved, rather than one of their next turn.
    pub steals_saved_actions: bool,
    /// What a weapon's mode is in this edition.
    pub fire_mode: fn(AttackMode) -> AttackMode,
    /// The modes that a weapon is on unless its owner says otherwise, before its first one.
    pub usual_modes: &'static [AttackMode],
    /// The dice that a mode adds, by whether it is the weapon's usual one.
    pub mode_dice: fn(AttackMode, bool) -> i32,
    pub damage_potential: bool,
    /// Whether a weapon's bonus wounds count. If not, a strong fist pierces instead.
    pub bonus_wounds: bool,
    /// What an attack past the weapon's range does to the hit roll.
    pub long_range: Change,
    pub critical_hits: bool,
    /// Also recoil, aiming, bracing and fighting with two weapons.
    pub special_attacks: bool,
    pub shields: bool,
    /// Whether Evasion rests on Quickness and Deftness and suffers from encumbrance, rather than being 1.
    pub derived_evasion: bool,
    pub dodge_counts_hits: bool,
    pub protection_pool: bool,
    pub wounds_deepen_dying: bool,

    pub career_points: i32,
    /// Whether the human lineage comes with a template of bonus dice and rerolls.
    pub human_template: bool,
    /// Heavy armour's hindrance, side effects, duels, redirecting, artifacts and arcana stores.
    pub high_magic: bool,
    pub spell_template_points: fn(&SpellTemplate) -> i32,
}

const CLASSIC: Edition = Edition {
    health: 6,
    attribute_pairs: true,
    explodes_in_fights: false,
    critical_successes: false,
    destined_rerolls: false,
    initiative_dice: |_| 1,
    initiative_bonus: |quickness| quickness,
    initiative_is_a_pool: false,
    first_aid_heals: false,
    dying_clears_conditions: false,
    saving_throws_suffer_penalties: true,
    boosts_outlast_rest: true,
    rest_relief: |successes| successes,

    run: |quickness| 2 * quickness + 1,
    crawl: |quickness| quickness.div_euclid(2) + 1,
    walking_penalty: 2,
    steals_saved_actions: false,
    fire_mode: |mode| mode,
    usual_modes: &[AttackMode::Burst, AttackMode::SemiAutomatic],
    mode_dice: |mode, is_usual| match mode {
        _ if is_usual => 0,
        AttackMode::SingleShot => 1,
        AttackMode::SemiAutomatic => 2,
        AttackMode::FullAuto => 4,
        _ => 0,
    },
    damage_potential: false,
    bonus_wounds: true,
    long_range: Change { dice: -2, ..NO_CHANGE },
    critical_hits: false,
    special_attacks: false,
    shields: false,
    derived_evasion: false,
    dodge_counts_hits: false,
    protection_pool: false,
    wounds_deepen_dying: false,

    career_points: 50,
    human_template: false,
    high_magic: false,
    spell_template_points: |template| template.classic_points.unwrap_or(template.points),
};

const REVISED: Edition = Edition {
    health: 10,
    attribute_pairs: false,
    explodes_in_fights: true,
    critical_successes: true,
    destined_rerolls: true,
    initiative_dice: |quickness| quickness,
    initiative_bonus: |_| 0,
    initiative_is_a_pool: true,
    first_aid_heals: true,
    dying_clears_conditions: true,
    saving_throws_suffer_penalties: false,
    boosts_outlast_rest: false,
    rest_relief: |successes| successes.min(1),

    run: |quickness| quickness + 5,
    crawl: |quickness| half_up(quickness) + 1,
    walking_penalty: 1,
    steals_saved_actions: true,
    fire_mode: |mode| match mode {
        AttackMode::SemiAutomatic => AttackMode::SingleShot,
        AttackMode::FullAuto => AttackMode::Burst,
        mode => mode,
    },
    usual_modes: &[],
    mode_dice: |mode, _| if mode == AttackMode::Burst { 2 } else { 0 },
    damage_potential: true,
    bonus_wounds: false,
    long_range: Change { minimum: 2, ..NO_CHANGE },
    critical_hits: true,
    special_attacks: true,
    shields: true,
    derived_evasion: true,
    dodge_counts_hits: true,
    protection_pool: true,
    wounds_deepen_dying: true,

    career_points: 20,
    human_template: true,
    high_magic: true,
    spell_template_points: |template| template.points,
};

pub(crate) fn require_revised(has_it: bool, rule: Phrase) -> Result<()> {
    if !has_it {
        refuse!(FailedPrecondition, "NOT_IN_THIS_EDITION", rule = rule);
    }
    Ok(())
}

pub(crate) fn require_extension(is_on: bool, extension: &str) -> Result<()> {
    if !is_on {
        refuse!(FailedPrecondition, "EXTENSION_OFF.table-plays-without", extension = Words::field(extension));
    }
    Ok(())
}

pub(crate) fn options(ctx: &Context) -> PhaseSixSettings {
    ctx.settings.phase_six.unwrap_or_default()
}

pub(crate) fn of(ctx: &Context) -> &'static Edition {
    if options(ctx).edition() == v1::Edition::Classic { &CLASSIC } else { &REVISED }
}

/// The horror model is a setting of its own, whatever the edition.
pub(crate) fn has_ticks(ctx: &Context) -> bool {
    options(ctx).horror() == HorrorModel::Ticks
}
