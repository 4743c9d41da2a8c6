//! A table's settings. Each game looks after its own part of them.

use std::rc::Rc;

use dreadtable_proto::{
    Result, text,
    v1::{self, Language, Scene, Settings},
};

use super::{game_fields, records::Records, ruleset::Ruleset};
pub(crate) use crate::base::locales::of_settings as language;
use crate::base::{input, locales};

pub(crate) const ID: &str = dreadtable_proto::records::SETTINGS;

/// Those of the record, or for a caller that has none, those that it gives.
pub(super) fn of_scene(scene: &Scene, records: &Records, games: &'static [Ruleset]) -> Result<Rc<Settings>> {
    match records.get::<Settings>(ID)? {
        Some(settings) if !scene.faces.is_empty() && !settings.physical_dice() => {
            refuse!(FailedPrecondition, "PHYSICAL_DICE_OFF")
        }
        Some(settings) => Ok(settings),
        None => from_defaults(games, &scene.settings.clone().unwrap_or_default()).map(Rc::new),
    }
}

/// The settings that decide the wording of a refusal. They are not checked, since they may be what is refused.
pub(crate) fn unchecked(scene: &Scene) -> Settings {
    let stored = scene.records.get(ID).and_then(|record| record.open(ID).ok());
    stored.or_else(|| scene.settings.clone()).unwrap_or_default()
}

pub(crate) fn from_defaults(games: &'static [Ruleset], patch: &Settings) -> Result<Settings> {
    let game = Ruleset::find(games, patch.game());
    let mut defaults = Settings {
        game: game.id.into(),
        language: Language::En.into(),
        physical_dice: Some(false),
        currency: Some(String::new()),
        ..Settings::default()
    };
    (game.settings.fill_in_defaults)(&mut defaults);
    merged(games, defaults, patch)
}

pub(crate) fn merged(games: &'static [Ruleset], mut settings: Settings, patch: &Settings) -> Result<Settings> {
    let game = Ruleset::find(games, settings.game());
    choose::<v1::Game>("game", &mut settings.game, patch.game)?;
    merge_language(&mut settings, patch)?;
    settings.physical_dice = patch.physical_dice.or(settings.physical_dice);
    if let Some(currency) = &patch.currency {
        settings.currency = Some(text::line("currency", currency, 30)?);
    }

    (game.settings.merge)(&mut settings, patch)?;
    game_fields::check(Ruleset::find(games, settings.game()), patch)?;
    Ok(settings)
}

fn merge_language(settings: &mut Settings, patch: &Settings) -> Result<()> {
    choose::<Language>("language", &mut settings.language, patch.language)?;
    if patch.language != 0 {
        settings.language_tag.clear();
    }
    if patch.language_tag.trim().is_empty() {
        return Ok(());
    }

    let Some(tag) = locales::find(patch.language_tag.trim()) else {
        let known = locales::tags().collect::<Vec<_>>().join(", ");
        refuse!(InvalidArgument, "BAD_VALUE.languagetag", known = known);
    };
    // Programs that know only the enum see the language there if it has a value for it.
    let named = Language::from_str_name(&format!("LANGUAGE_{}", tag.to_uppercase()));
    settings.set_language(named.unwrap_or(Language::En));
    settings.language_tag = if named.is_some() { String::new() } else { tag.to_owned() };
    Ok(())
}

/// Sets an enum, unless it is given as 0.
pub(crate) fn choose<T: TryFrom<i32>>(field: &str, setting: &mut i32, given: i32) -> Result<()> {
    if given != 0 {
        input::known::<T>(field, given)?;
        *setting = given;
    }
    Ok(())
}
