//! How a table plays.

use std::rc::Rc;

use dreadtable_proto::{Result, records::CHARACTER, refuse, text, v1::*};

use crate::{
    characters, clock, foreign, game, input,
    table::{News, Table},
};

pub(crate) const ID: &str = "settings";
/// Of magic, and of faith.
const USUAL_LEVEL: i32 = 3;

pub(crate) fn from_defaults(patch: &Settings) -> Result<Settings> {
    let phase_six = PhaseSixSettings {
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
    };
    let year_zero = YearZeroSettings {
        mode: PlayMode::Franchise.into(),
        ammunition: Ammunition::Counted.into(),
        strict_panic: Some(false),
        crits_on_two_successes: Some(true),
        hidden_initiative: Some(false),
    };
    let is_year_zero = patch.game() == Game::YearZero;
    let defaults = Settings {
        game: Game::PhaseSix.into(),
        language: Language::En.into(),
        physical_dice: Some(false),
        phase_six: (patch.game() <= Game::PhaseSix).then_some(phase_six),
        year_zero: is_year_zero.then_some(year_zero),
        currency: Some(String::new()),
    };
    merged(defaults, patch)
}

fn merged(mut settings: Settings, patch: &Settings) -> Result<Settings> {
    choose::<Game>("game", &mut settings.game, patch.game)?;
    choose::<Language>("language", &mut settings.language, patch.language)?;
    settings.physical_dice = patch.physical_dice.or(settings.physical_dice);
    if let Some(currency) = &patch.currency {
        settings.currency = Some(text::line("currency", currency, 30)?);
    }
    if let (Some(options), Some(patch)) = (&mut settings.phase_six, &patch.phase_six) {
        options.quick_reaction = patch.quick_reaction.or(options.quick_reaction);
        options.foes_die_outright = patch.foes_die_outright.or(options.foes_die_outright);
        choose::<Edition>("edition", &mut options.edition, patch.edition)?;
        choose::<HorrorModel>("horror", &mut options.horror, patch.horror)?;
        choose::<DreadTable>("dreadTable", &mut options.dread_table, patch.dread_table)?;
        choose::<Era>("era", &mut options.era, patch.era)?;
        let number =
            |field, given: Option<i32>, least| given.map(|it| input::within(field, it, least..=99)).transpose();
        options.ticks_max_stress = number("ticksMaxStress", patch.ticks_max_stress, 1)?.or(options.ticks_max_stress);
        options.magic_level = number("magicLevel", patch.magic_level, 0)?.or(options.magic_level);
        options.faith_level = number("faithLevel", patch.faith_level, 0)?.or(options.faith_level);
        let capital = patch.starting_capital.map(|it| input::money("startingCapital", it)).transpose()?;
        options.starting_capital = capital.or(options.starting_capital);
        (options.magic, options.pantheon) = (patch.magic.or(options.magic), patch.pantheon.or(options.pantheon));
        if options.edition() == Edition::Classic && (options.pantheon() || options.magic_level() != USUAL_LEVEL) {
            let rule = if options.pantheon() { "the pantheon" } else { "magic levels" };
            refuse!(FailedPrecondition, "NOT_IN_THIS_EDITION", "Only the revised edition has {rule}.", rule = rule);
        }
    }
    if let (Some(options), Some(patch)) = (&mut settings.year_zero, &patch.year_zero) {
        choose::<PlayMode>("mode", &mut options.mode, patch.mode)?;
        choose::<Ammunition>("ammunition", &mut options.ammunition, patch.ammunition)?;
        options.strict_panic = patch.strict_panic.or(options.strict_panic);
        options.crits_on_two_successes = patch.crits_on_two_successes.or(options.crits_on_two_successes);
        options.hidden_initiative = patch.hidden_initiative.or(options.hidden_initiative);
    }
    foreign::check(game::of(settings.game()), patch).map(|()| settings)
}

fn choose<T: TryFrom<i32>>(field: &str, setting: &mut i32, given: i32) -> Result<()> {
    if given != 0 {
        input::known::<T>(field, given)?;
        *setting = given;
    }
    Ok(())
}

/// Changes the settings. On a table that has none, this is what begins the game.
pub(crate) fn configure(table: &mut Table, patch: &Settings) -> Result<()> {
    let is_new = !table.records.has(ID);
    let old = table.settings.clone();
    let new = if is_new { from_defaults(patch)? } else { merged(Settings::clone(&old), patch)? };
    if !is_new && new.game != old.game {
        refuse!(FailedPrecondition, "SETTING_FIXED", "A table keeps its game. Make a new table for another one.");
    }
    let sheets =
        |it: &Settings| (it.phase_six.map(|options| (options.edition, options.horror)), it.year_zero.map(|it| it.mode));
    if sheets(&new) != sheets(&old) && !table.records.ids(CHARACTER).is_empty() {
        refuse!(
            FailedPrecondition,
            "SETTING_FIXED",
            "The edition, the horror model and the mode shape the sheets, so they are fixed once a table has characters."
        );
    }
    table.settings = Rc::new(new.clone());
    table.records.put(ID, new.clone(), Audience::everyone());
    if is_new {
        table.records.put(clock::ID, Clock::default(), Audience::everyone());
    }
    if new.language != old.language {
        for who in table.cast_and_conveyances()? {
            characters::relabel(table, &who)?;
            table.game().gear_changed(table, &who)?;
        }
    }
    let game = table.narrator().label("game", table.game().key());
    table.tell(News::public(if is_new { "table-opened" } else { "settings-changed" }).fill("game", game))
}
