//! Phase Six's part of a table's settings.

use crate::common::prelude::*;
use crate::engine::{game::SettingsHooks, settings::choose};

/// Of magic, and of faith.
const USUAL_LEVEL: i32 = 3;

pub(super) const HOOKS: SettingsHooks = SettingsHooks {
    fill_in_defaults,
    merge,
    reshapes_sheets: |old, new| {
        let shape = |it: &Settings| it.phase_six.map(|options| (options.edition, options.horror));
        shape(old) != shape(new)
    },
};

fn fill_in_defaults(settings: &mut Settings) {
    settings.phase_six = Some(PhaseSixSettings {
        edition: Edition::Revised.into(),
        horror: HorrorModel::Dread.into(),
        dread_table: DreadTable::Printed.into(),
        ticks_max_stress: Some(8),
        quick_reaction: Some(false),
        foes_die_outright: Some(false),
        era: Era::Any.into(),
        starting_capital: Some(1000.0),
        magic: Some(false),
        magic_level: Some(USUAL_LEVEL),
        pantheon: Some(false),
        faith_level: Some(USUAL_LEVEL),
        range_rule: Some(true),
    });
}

fn merge(settings: &mut Settings, patch: &Settings) -> Result<()> {
    let (Some(options), Some(patch)) = (&mut settings.phase_six, &patch.phase_six) else { return Ok(()) };
    options.quick_reaction = patch.quick_reaction.or(options.quick_reaction);
    options.range_rule = patch.range_rule.or(options.range_rule);
    options.foes_die_outright = patch.foes_die_outright.or(options.foes_die_outright);

    choose::<Edition>("edition", &mut options.edition, patch.edition)?;
    choose::<HorrorModel>("horror", &mut options.horror, patch.horror)?;
    choose::<DreadTable>("dreadTable", &mut options.dread_table, patch.dread_table)?;
    choose::<Era>("era", &mut options.era, patch.era)?;

    let number = |field, given: Option<i32>, range| given.map(|it| input::within(field, it, range)).transpose();
    options.ticks_max_stress = number("ticksMaxStress", patch.ticks_max_stress, 1..=99)?.or(options.ticks_max_stress);
    options.magic_level = number("magicLevel", patch.magic_level, 0..=99)?.or(options.magic_level);
    options.faith_level = number("faithLevel", patch.faith_level, 0..=99)?.or(options.faith_level);
    let capital = patch.starting_capital.map(|it| input::money("startingCapital", it)).transpose()?;
    options.starting_capital = capital.or(options.starting_capital);

    options.magic = patch.magic.or(options.magic);
    options.pantheon = patch.pantheon.or(options.pantheon);
    require_fitting_edition(options)
}

fn require_fitting_edition(options: &PhaseSixSettings) -> Result<()> {
    if options.edition() == Edition::Classic && (options.pantheon() || options.magic_level() != USUAL_LEVEL) {
        let rule = if options.pantheon() { Phrase("the-pantheon") } else { Phrase("magic-levels") };
        refuse!(FailedPrecondition, "NOT_IN_THIS_EDITION", rule = rule);
    }
    Ok(())
}
