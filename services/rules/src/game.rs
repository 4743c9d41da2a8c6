//! What the shared verbs ask of a game.

use dreadtable_proto::{
    Refusal, Result, refuse,
    steps::Step,
    v1::{
        self, CardDraw, Choice, CreateCharacter, Effect, Foe, Initiative, Roll, RollCheck, SetValues, command::Family,
    },
};

use crate::{
    phase_six::PhaseSix,
    prompts::{Question, Reply},
    simulator::Tactics,
    table::{Table, Who},
    year_zero::YearZero,
};

/// A place in the initiative order.
pub(crate) struct Place {
    pub initiative: i32,
    /// The lowest goes first.
    pub rank: Vec<i32>,
    /// The same for all who share the place.
    pub group: String,
}

#[derive(Clone, Copy)]
pub(crate) enum Moment {
    FightOpens,
    /// They come to a fight that is under way.
    Joins,
    RoundBegins,
    TurnBegins,
    TurnEnds,
    /// The fight is over, or they are out of it.
    StandsDown,
}

pub(crate) trait Game {
    fn key(&self) -> &'static str;

    /// The fields of shared messages that only this game reads, as `Message.field field ...`.
    fn own_fields(&self) -> &'static [&'static str];

    /// Carries out a verb that is not alike in every game. Returns false if this game lacks it.
    fn command(&self, table: &mut Table, family: &Family) -> Result<bool>;

    /// Fills in a new character's sheet and tracks.
    fn create(&self, table: &mut Table, who: &Who, create: &CreateCharacter) -> Result<()>;

    fn create_foe(&self, table: &mut Table, who: &Who, foe: &Foe) -> Result<()>;

    /// A horror with all that its entry says.
    fn horror(&self, table: &Table, given: &v1::Horror) -> Result<v1::Horror> {
        crate::content::horror(table, given)
    }

    /// `None` for a game whose fights cannot be simulated.
    fn tactics(&self) -> Option<&'static dyn Tactics> {
        None
    }

    /// The keys of the traits on every sheet.
    fn traits(&self) -> Vec<&'static str>;

    /// The keys of the skills that a knowledge can add to.
    fn skills(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// The keys of the attributes that a pack can pair for a skill.
    fn attributes(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// A pack entry's values in a line.
    fn summary(&self, _table: &Table, _entry: &v1::pack_entry::Body) -> String {
        String::new()
    }

    /// Brings whatever follows from the characters and the clock up to date, at the end of a command.
    fn tidy(&self, _table: &mut Table) -> Result<()> {
        Ok(())
    }

    /// Ends whatever a character who is leaving the table keeps up on others.
    fn leaves(&self, _table: &mut Table, _who: &Who) -> Result<()> {
        Ok(())
    }

    /// Takes the hidden off the records of those who no longer know them, after a character's audience has changed.
    fn forget_hidden(&self, _table: &mut Table) -> Result<()> {
        Ok(())
    }

    /// The most that an item of a player's own writing may weigh when it is handed over, if weight hinders anyone.
    fn heaviest_gift(&self) -> Option<f64> {
        None
    }

    /// The keys of the conditions that a weapon or an effect can give or cure.
    fn afflictions(&self) -> Vec<&'static str>;

    /// Works out again whatever follows from a character's gear.
    fn gear_changed(&self, table: &mut Table, who: &Who) -> Result<()>;

    /// Applies an effect but for its conditions. Its wounds and its healing have been rolled.
    fn affect(&self, table: &mut Table, who: &Who, effect: &Effect, wounds: i32, heals: i32) -> Result<()>;

    /// Overrides values, and works out again whatever derives from them.
    fn set_values(&self, table: &mut Table, who: &Who, set: &SetValues) -> Result<()>;

    /// The keys of the game's own conditions that leave a character helpless.
    fn helpless(&self) -> &'static [&'static str];

    /// Rolls a check and tells the table, or adds the steps that will.
    fn check(&self, table: &mut Table, who: Option<&Who>, check: &RollCheck) -> Result<Option<Roll>>;

    /// Why an option is not on offer, if there is more to say than that.
    fn why_not(&self, _roll: &Roll, _option: &str) -> Option<Refusal> {
        None
    }

    /// When the clock next has something in store for the character, besides what their conditions say.
    fn next_due(&self, _table: &Table, _who: &Who) -> Result<Option<u32>> {
        Ok(None)
    }

    /// Deals with all that is due now, if anything is, and moves each of those moments on.
    fn fall_due(&self, _table: &mut Table, _who: &Who) -> Result<()> {
        Ok(())
    }

    /// What the character can still do to a roll that they have seen.
    fn options(&self, table: &Table, who: &Who, roll: &Roll) -> Result<Vec<Choice>>;

    /// Takes one of those options, and tells the table.
    fn spend(&self, table: &mut Table, who: &Who, roll: &mut Roll, option: &str) -> Result<()>;

    /// The odds of the roll if that option is taken.
    fn odds_after(&self, table: &Table, roll: &Roll, option: &str) -> Result<v1::Odds>;

    /// The keys of the conditions that the GM can set.
    fn conditions(&self, table: &Table) -> Vec<&'static str>;

    /// Encounters that need no foe and no story.
    fn horrors(&self, table: &Table) -> Vec<v1::ReadyHorror>;

    fn specialties(&self, _table: &Table) -> Vec<Choice> {
        Vec::new()
    }

    /// Sets a condition, with all that follows from it.
    fn set_condition(&self, table: &mut Table, who: &Who, key: &str, level: i32, ends_at: Option<u32>) -> Result<()>;

    /// The places of those who join the fight, in their order.
    fn initiative(
        &self,
        table: &mut Table,
        fight: &Initiative,
        fighters: &[Who],
        draw: &CardDraw,
    ) -> Result<Vec<Place>>;

    /// Whether places are secret, and drawn anew each round.
    fn conceals_initiative(&self, _table: &Table) -> bool {
        false
    }

    /// Does, or adds as steps, what a moment of the fight means for a combatant.
    fn at(&self, table: &mut Table, who: &Who, moment: Moment) -> Result<()>;

    /// The kinds of prompt in the game, each with the options that a standing order can name.
    fn prompt_kinds(&self) -> &'static [(&'static str, &'static [&'static str])];

    /// What one of the game's steps must know before it is performed. It changes nothing, and is asked again
    /// whenever the character changes.
    fn question(&self, table: &Table, who: &Who, step: &Step) -> Result<Option<Question>>;

    fn perform(&self, table: &mut Table, who: &Who, step: Step, reply: Option<Reply>) -> Result<()>;

    /// Performs a step that is about no one character.
    fn perform_for_all(&self, _table: &mut Table, _step: Step) -> Result<()> {
        Ok(())
    }
}

pub(crate) fn of(game: v1::Game) -> &'static dyn Game {
    match game {
        v1::Game::Unspecified | v1::Game::PhaseSix => &PhaseSix,
        v1::Game::YearZero => &YearZero,
        v1::Game::Fright => &crate::fright::FrightGame,
    }
}

/// The games whose fields no other game reads. Those of `fright` work at any table.
pub(crate) const EXCLUSIVE: [&dyn Game; 2] = [&PhaseSix, &YearZero];

/// Refuses what only one game has at another's table.
pub(crate) fn must_be(table: &Table, game: v1::Game, what: &str) -> Result<()> {
    if table.settings.game() != game {
        refuse!(
            FailedPrecondition,
            "NOT_IN_THIS_GAME",
            "{game} has no {verb}.",
            game = table.game().key(),
            verb = what
        );
    }
    Ok(())
}
