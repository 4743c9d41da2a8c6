//! The kinds of prompt that Year Zero has, with the options that a standing order can name.

use Asked::{AsReferee, InSecret, OfDiceViewers, OfTheGm, Openly};

use crate::engine::spending::{self, KEEP};
use crate::games::year_zero::prelude::*;

declare!(ALL: PromptDef {
    SPEND = PromptDef { orders: &["push", "push-all", "survival-point", KEEP], ..spending::SPEND };
    SPECIALTY = PromptDef::new("specialty", Openly, &["none"]);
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

    MANEUVER = PromptDef::new(
        "maneuver",
        Openly,
        &["flee", "pursue", "hide", "block", "cut-off", "stand-and-shoot", "other"],
    );
    CANCEL = PromptDef::new("cancel", Openly, &["go-on", "cancel"]);
    SHOT = PromptDef::new("shot", Openly, &["none"]);
    CATCH = PromptDef::new("catch", Openly, &["none"]);
    HIDDEN = PromptDef::new("hidden", Openly, &["escape"]);
    OLD_MAN = PromptDef::new("old-man", Openly, &["shove", "give-alms"]);

    TASK = PromptDef::new("task", Openly, &[]);
    DIRECTION = PromptDef::new("direction", Openly, &["stop"]);
    STRAGGLERS = PromptDef::new("stragglers", Openly, &["wait", "leave-behind"]);
    SIGHTING = PromptDef::new("sighting", OfDiceViewers, &["show", "back-off", "ambush"]);
    QUARRY = PromptDef::new("quarry", OfDiceViewers, &[]);
    MEAL = PromptDef::new("meal", Openly, &["go-hungry", "eat-plants", "eat-meat"]);
    LOST_GEAR = PromptDef::new("lost-gear", AsReferee, &["nothing"]);
    BROKEN_GEAR = PromptDef::new("broken-gear", AsReferee, &["nothing"]);
    RESCUE = PromptDef::new("rescue", AsReferee, &["pulled-out", "swept-away"]);
});
