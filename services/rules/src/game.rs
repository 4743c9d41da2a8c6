//! What the shared verbs ask of a game.

use dreadtable_proto::{
    Result,
    v1::{self, Choice, CreateCharacter, Effect, Foe, Roll, RollCheck, SetValues, Step, command::Family},
};

use crate::{
    phase_six::PhaseSix,
    prompts::{Question, Reply},
    table::{Table, Who},
};

/// A place in the initiative order.
pub(crate) struct Place {
    pub initiative: i32,
    /// The lowest goes first.
    pub rank: Vec<i32>,
}

#[derive(Clone, Copy)]
pub(crate) enum Moment {
    FightOpens,
    RoundBegins,
    TurnBegins,
    TurnEnds,
    /// The fight is over, or they are out of it.
    StandsDown,
}

pub(crate) trait Game {
    fn key(&self) -> &'static str;

    /// Carries out a verb that is not alike in every game. Returns false if this game lacks it.
    fn command(&self, table: &mut Table, family: &Family) -> Result<bool>;

    /// Fills in a new character's sheet and tracks.
    fn create(&self, table: &mut Table, who: &Who, create: &CreateCharacter) -> Result<()>;

    fn create_foe(&self, table: &mut Table, who: &Who, foe: &Foe) -> Result<()>;

    /// The keys of the traits on every sheet.
    fn traits(&self) -> Vec<&'static str>;

    /// The keys of the conditions that a weapon or an effect can give or cure.
    fn afflictions(&self) -> Vec<&'static str>;

    /// Works out again whatever follows from a character's gear.
    fn gear_changed(&self, table: &mut Table, who: &Who) -> Result<()>;

    /// Applies an effect but for its conditions. Its wounds and its healing have been rolled.
    fn affect(&self, table: &mut Table, who: &Who, effect: &Effect, wounds: i32, heals: i32) -> Result<()>;

    /// Overrides values, and works out again whatever derives from them.
    fn set_values(&self, table: &mut Table, who: &Who, set: &SetValues) -> Result<()>;

    /// Whether the character is in no state to act, or to notice anything.
    fn is_helpless(&self, table: &Table, who: &Who) -> Result<bool>;

    /// Rolls a check, and tells the table.
    fn check(&self, table: &mut Table, who: Option<&Who>, check: &RollCheck) -> Result<Roll>;

    /// What the character can still do to a roll that they have seen.
    fn options(&self, table: &Table, who: &Who, roll: &Roll) -> Result<Vec<Choice>>;

    /// Takes one of those options, and tells the table.
    fn spend(&self, table: &mut Table, who: &Who, roll: &mut Roll, option: &str) -> Result<()>;

    /// The keys of the conditions that the GM can set.
    fn conditions(&self, table: &Table) -> Vec<&'static str>;

    /// Sets one of them, with all that follows from it.
    fn set_condition(&self, table: &mut Table, who: &Who, key: &str, level: i32, ends_at: Option<u32>) -> Result<()>;

    fn initiative(&self, table: &mut Table, who: &Who) -> Result<Place>;

    /// Does, or adds as steps, what a moment of the fight means for a combatant.
    fn at(&self, table: &mut Table, who: &Who, moment: Moment) -> Result<()>;

    /// The kinds of prompt in the game, each with the options that a standing order can name.
    fn prompt_kinds(&self) -> &'static [(&'static str, &'static [&'static str])];

    /// What one of the game's steps must know before it is performed. It changes nothing, and is asked again
    /// whenever the character changes.
    fn question(&self, table: &Table, who: &Who, step: &Step) -> Result<Option<Question>>;

    fn perform(&self, table: &mut Table, who: &Who, step: Step, reply: Option<Reply>) -> Result<()>;
}

pub(crate) fn of(game: v1::Game) -> &'static dyn Game {
    match game {
        v1::Game::Unspecified | v1::Game::PhaseSix => &PhaseSix,
    }
}
