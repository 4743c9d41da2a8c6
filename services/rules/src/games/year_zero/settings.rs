//! Year Zero's part of a table's settings.

use dreadtable_proto::{
    Result,
    v1::{Ammunition, PlayMode, Settings, YearZeroSettings},
};

use crate::engine::{game::SettingsHooks, settings::choose};

pub(super) const HOOKS: SettingsHooks = SettingsHooks {
    fill_in_defaults,
    merge,
    reshapes_sheets: |old, new| old.year_zero.map(|it| it.mode) != new.year_zero.map(|it| it.mode),
};

fn fill_in_defaults(settings: &mut Settings) {
    settings.year_zero = Some(YearZeroSettings {
        mode: PlayMode::Franchise.into(),
        ammunition: Ammunition::Counted.into(),
        strict_panic: Some(false),
        crits_on_two_successes: Some(true),
        hidden_initiative: Some(false),
    });
}

fn merge(settings: &mut Settings, patch: &Settings) -> Result<()> {
    let (Some(options), Some(patch)) = (&mut settings.year_zero, &patch.year_zero) else { return Ok(()) };
    choose::<PlayMode>("mode", &mut options.mode, patch.mode)?;
    choose::<Ammunition>("ammunition", &mut options.ammunition, patch.ammunition)?;
    options.strict_panic = patch.strict_panic.or(options.strict_panic);
    options.crits_on_two_successes = patch.crits_on_two_successes.or(options.crits_on_two_successes);
    options.hidden_initiative = patch.hidden_initiative.or(options.hidden_initiative);
    Ok(())
}
