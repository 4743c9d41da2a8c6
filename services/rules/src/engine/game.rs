//! How a game is declared. `common::defaults` has a game with nothing of its own, to start from.

use std::collections::BTreeMap;

use dreadtable_proto::{
    Refusal, Result,
    steps::Source,
    v1::{
        self, CardDraw, Choice, CreateCharacter, Effect, Foe, Horror, Initiative, Item, Odds, PackEntry, Range,
        ReadyHorror, Roll, RollCheck, SetValues, Settings, Sheet, Specialty, command::Family, pack_entry::Body,
    },
};

use super::{
    candidates::Candidate,
    context::Context,
    definitions::{Action, ConditionKey, TrackDef, TraitDef},
    mode::Fate,
    module::Module,
    parts::Who,
};

pub(crate) struct Game {
    pub id: v1::Game,
    /// Its own verbs, conditions, prompts and steps.
    pub module: Module,
    pub traits: Vec<TraitDef>,
    pub tracks: Vec<TrackDef>,
    /// A fight does not move the clock, so each turn takes this off what its character has.
    pub round_seconds: u32,
    /// The most that an item of a player's own writing may weigh when it is handed over, if weight hinders anyone.
    pub heaviest_gift: Option<f64>,
    pub has_vehicles: bool,
    /// Whether a knowledge can add to a skill, and a pack can say which attributes a skill rests on.
    pub has_knowledge: bool,
    /// The keys of its own specialties. A pack can add archetypes and specialties to a game that has some.
    pub specialties: Vec<&'static str>,
    /// The difficulties that its book names, from the easiest.
    pub difficulties: &'static [(&'static str, i32)],
    /// The tables that it rolls on itself.
    pub tables: Vec<TableDef>,
    /// The fields of rules and effects that it has no use for, as JSON spells them, where the option `game` does not say so.
    pub unused_fields: &'static [&'static str],
    /// The fields and enum values that it refuses from this sender at this table, as `GameGuide.unusable` names them.
    pub unusable: fn(&Context) -> Vec<&'static str>,
    /// What enum values do, by their names, for those that the rules have words for.
    pub explanations: fn(&Context) -> Result<BTreeMap<String, String>>,
    /// What horror can do to a character, for a forecast to show.
    pub horror_fate: Option<Fate>,
    /// Both are TOML. The starter pack goes on with the entries of the game's modules.
    pub starter_pack: &'static str,
    pub one_shot: &'static str,
    pub settings: SettingsHooks,
    pub sheets: SheetHooks,
    pub rolls: RollHooks,
    pub fights: FightHooks,
    pub packs: PackHooks,
    pub effects: EffectHooks,
    pub actions: ActionHooks,
}

/// For `action.list`.
pub(crate) struct ActionHooks {
    /// What a character might want to do now. Trying each on the rules shows whether they can.
    pub candidates: fn(&Context, &Who) -> Result<Vec<Candidate>>,
    /// What a combatant has left to pay with, in words. `None` for a game in which actions cost nothing.
    pub left: Option<ActionsLeft>,
}

type ActionsLeft = fn(&Context, &Who) -> Result<String>;

/// A table that a pack can replace by its id.
pub(crate) struct TableDef {
    pub id: &'static str,
    /// The results that its rows can leave to the game's own code.
    pub built_ins: Vec<String>,
    /// Whether it is rolled for a character, whose values its formula can then use.
    pub has_roller: bool,
}

pub(crate) struct EffectHooks {
    /// Pays so many actions for an ability or for a roll on an attack table.
    pub pay: fn(&mut Context, &Who, Action, i32) -> Result<()>,
    pub can_pay: fn(&Context, &Who, Action, i32) -> Result<bool>,
    /// Has the first character attack the second with a weapon, at no cost.
    pub attack: fn(&mut Context, &Who, &Who, Item) -> Result<()>,
    /// `None` for a game that does not know where characters are.
    pub is_within: Option<IsWithin>,
}

type IsWithin = fn(&Context, &Who, &Who, Range) -> Result<bool>;

/// For the game's own part of the settings.
pub(crate) struct SettingsHooks {
    pub fill_in_defaults: fn(&mut Settings),
    /// Checks what the second sets, and copies it into the first.
    pub merge: fn(&mut Settings, &Settings) -> Result<()>,
    /// Whether a change between the two would not fit the sheets that a table has.
    pub reshapes_sheets: fn(&Settings, &Settings) -> bool,
}

pub(crate) struct SheetHooks {
    /// Fills in a new character's sheet and tracks.
    pub create: fn(&mut Context, &Who, &CreateCharacter) -> Result<()>,
    pub create_foe: fn(&mut Context, &Who, &Foe) -> Result<()>,
    /// Overrides values, and works out again whatever derives from them.
    pub set_values: fn(&mut Context, &Who, &SetValues) -> Result<()>,
    /// Works out again whatever follows from a character's gear.
    pub gear_changed: fn(&mut Context, &Who) -> Result<()>,
    /// Works out again whatever follows from the influences on a sheet.
    pub refresh: fn(&mut Context, &Who) -> Result<()>,
    pub specialties: fn(&Sheet) -> &[Specialty],
    /// Applies the parts of an effect that depend on the game. Its formulas have been worked out.
    pub affect: fn(&mut Context, &Who, &Effect, Rolled) -> Result<()>,
    pub set_condition: SetCondition,
}

/// Gives a condition a level and an end, with all that follows from it.
type SetCondition = fn(&mut Context, &Who, ConditionKey, i32, Option<u32>) -> Result<()>;

/// What the formulas of an effect have come to.
#[derive(Clone, Copy)]
pub(crate) struct Rolled<'a> {
    pub wounds: i32,
    pub heals: i32,
    pub source: &'a Source,
}

pub(crate) struct RollHooks {
    /// Rolls a check and tells the table, or adds the steps that will.
    pub check: fn(&mut Context, Option<&Who>, &RollCheck) -> Result<Option<Roll>>,
    /// What the character can still do to a roll that they have seen.
    pub options: fn(&Context, &Who, &Roll) -> Result<Vec<Choice>>,
    /// Why an option is not on offer, if there is more to say than that.
    pub why_not: fn(&Roll, &str) -> Option<Refusal>,
    /// Takes one of those options, and tells the table.
    pub spend: fn(&mut Context, &Who, &mut Roll, &str) -> Result<()>,
    /// The odds of the roll if that option is taken.
    pub odds_after: fn(&Context, &Roll, &str) -> Result<Odds>,
    /// As `options` and `spend`, for a pool that was rolled for no character.
    pub pool_options: fn(&Context, &Roll) -> Vec<Choice>,
    pub spend_on_pool: fn(&mut Context, &mut Roll, &str) -> Result<()>,
}

pub(crate) struct FightHooks {
    pub initiative: RollInitiative,
    /// Whether places are secret, and drawn anew each round.
    pub conceals_initiative: fn(&Context) -> bool,
    /// `None` for a game whose fights cannot be simulated.
    pub tactics: Option<Tactics>,
}

/// Gives the places of those who join the fight, in their order.
type RollInitiative = fn(&mut Context, &Initiative, &[Who], &CardDraw) -> Result<Vec<InitiativePlace>>;

/// A place in the initiative order.
pub(crate) struct InitiativePlace {
    pub initiative: i32,
    /// The lowest goes first.
    pub rank: Vec<i32>,
    /// The same for all who share the place.
    pub group: String,
}

/// How a game's fighters behave when nobody plays them. `docs/simulator.md` states it.
#[derive(Clone, Copy)]
pub(crate) struct Tactics {
    /// What a character does next to a target on their turn, if anything. The rules must accept it.
    pub next_action: fn(&Context, &Who, &Who) -> Result<Option<Family>>,
    /// Whether they are out of the fight for good, though they are not helpless.
    pub has_fled: fn(&Context, &Who) -> Result<bool>,
}

pub(crate) struct PackHooks {
    /// An entry's values in a line.
    pub summary: fn(&Context, &Body) -> String,
    /// Fills in the `points` and the `reputation` of an entry that is paid for with them.
    pub add_prices: fn(&Context, &mut PackEntry),
    /// Whether a character lacks the points for an entry whose prices are filled in.
    pub lacks_points: fn(&Context, &Who, &PackEntry) -> Result<bool>,
    /// Why this table cannot have the entry, if it cannot.
    pub rules_out: fn(&Context, &PackEntry) -> Option<Refusal>,
    /// A horror with all that its entry says.
    pub complete_horror: fn(&Context, &Horror) -> Result<Horror>,
    /// Refuses a scene's map that could not be laid out.
    pub check_map: fn(&v1::Map) -> Result<()>,
    /// Encounters that need no foe and no story.
    pub ready_horrors: fn(&Context) -> Vec<ReadyHorror>,
}
