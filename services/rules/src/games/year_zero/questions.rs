//! The kinds of prompt that Year Zero has, with the options that a standing order can name.

use Asked::{AsReferee, InSecret, OfDiceViewers, OfTheGm, Openly};

use super::chase::attacks::{AMBUSH_RANGES, ESCAPE, OVERTAKE};
use super::checks::push::{PUSH_ALL, SURVIVAL_POINT};
use super::definitions::{AGILITY, EMPATHY, STRENGTH, WITS};
use super::horror::friends;
use super::journey::{course::STOP, hexes::DIRECTIONS, hunting::ANIMALS, plans};
use crate::common::{odds::PUSH, prelude::*};
use crate::engine::spending::{self, KEEP};

/// An option of a question, and the value that it stands for.
pub(crate) struct Keyed<T> {
    pub key: &'static str,
    pub value: T,
}

/// A constant list of options: the `key` of each row of a table, which may come after one other option.
macro_rules! options {
    (keys of $table:expr $(, after $first:expr)?) => {
        &const {
            const FIRST: &[&str] = &[$($first)?];
            let mut keys = [""; FIRST.len() + $table.len()];
            let mut index = 0;
            while index < keys.len() {
                keys[index] = if index < FIRST.len() { FIRST[index] } else { $table[index - FIRST.len()].key };
                index += 1;
            }
            keys
        }
    };
}

const MANEUVERS: &[&str] = &["flee", "pursue", "hide", "block", "cut-off", "stand-and-shoot", "other"];

declare!(ALL: PromptDef {
    SPEND = PromptDef { orders: &[PUSH, PUSH_ALL, SURVIVAL_POINT, KEEP], ..spending::SPEND };
    SPECIALTY = PromptDef::new("specialty", Openly, &["none"]);
    /// Only a standing order about it has it asked. Otherwise a roll rests on whatever gives more dice.
    ATTRIBUTE = PromptDef::new("attribute", Openly, &[STRENGTH.0, AGILITY.0, WITS.0, EMPATHY.0]).named_by("trait");
    WITNESSES = PromptDef::new("witnesses", AsReferee, &[friends::SEEN, friends::NOT_SEEN]);
    HARDENED = PromptDef::new("hardened", OfDiceViewers, &["keep", "reroll"]);

    BLOCK = PromptDef::new("block", Openly, &["block", "dodge", "none"]);
    OVERWATCH = PromptDef::new("overwatch", Openly, &["fire", "none"]);
    GUARD = PromptDef::new("guard", OfDiceViewers, &["dive", "none"]);
    SECOND_WIND = PromptDef::new("second-wind", Openly, &["rise", "none"]);
    AUTOFIRE = PromptDef::new("autofire", OfDiceViewers, &["none"]);
    AMMO = PromptDef::new("ammo", OfDiceViewers, &["damage"]);
    CARD = PromptDef::new("card", InSecret, &[]);
    INJURY = PromptDef::new("injury", OfDiceViewers, &[]);
    DROP = PromptDef::new("drop", OfTheGm, &[]);

    MANEUVER = PromptDef::new("maneuver", Openly, MANEUVERS).named_by("maneuver");
    CANCEL = PromptDef::new("cancel", Openly, &["go-on", "cancel"]);
    SHOT = PromptDef::new("shot", Openly, &["none"]);
    CATCH = PromptDef::new("catch", Openly, &["none", OVERTAKE]);
    HIDDEN = PromptDef::new("hidden", Openly, options!(keys of AMBUSH_RANGES, after ESCAPE)).named_by("range");
    OLD_MAN = PromptDef::new("old-man", Openly, &["shove", "give-alms"]);

    TASK = PromptDef::new("task", Openly, options!(keys of plans::TASKS, after plans::MARCH_AND_WATCH)).named_by("task");
    DIRECTION = PromptDef::new("direction", Openly, options!(keys of DIRECTIONS, after STOP)).named_by("direction");
    STRAGGLERS = PromptDef::new("stragglers", Openly, &["wait", "leave-behind"]);
    SIGHTING = PromptDef::new("sighting", OfDiceViewers, &["show", "back-off", "ambush"]);
    QUARRY = PromptDef::new("quarry", OfDiceViewers, options!(keys of ANIMALS)).named_by("animal");
    MEAL = PromptDef::new("meal", Openly, &["go-hungry", "eat-plants", "eat-meat"]);
    LOST_GEAR = PromptDef::new("lost-gear", AsReferee, &["nothing"]);
    BROKEN_GEAR = PromptDef::new("broken-gear", AsReferee, &["nothing"]);
    RESCUE = PromptDef::new("rescue", AsReferee, &["pulled-out", "swept-away"]);
});
