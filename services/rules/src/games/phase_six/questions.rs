//! The kinds of prompt that Phase Six has, with the options that a standing order can name.

use Asked::{AsReferee, OfDiceViewers, Openly};

use super::{
    combat::{protection, reaction},
    magic::duels,
};
use crate::engine::spending::{self, KEEP};
use crate::games::phase_six::prelude::*;

declare!(ALL: PromptDef {
    SPEND = PromptDef { orders: &["bonus-die", "destiny-die", "reroll", "destiny-reroll", KEEP], ..spending::SPEND };
    QUIRK = PromptDef::new("quirk", Openly, &[]);
    REACTION = PromptDef::new("reaction", OfDiceViewers, reaction::OPTIONS);
    PROTECTION = PromptDef::new("protection", OfDiceViewers, protection::OPTIONS);
    DUEL = PromptDef::new("duel", Openly, duels::OPTIONS);
    SIDE_EFFECT = PromptDef::new("side-effect", AsReferee, &[]);
    STORE = PromptDef::new("store", AsReferee, &[]);
    BLAST = PromptDef::new("blast", AsReferee, &[]);
    GRACE = PromptDef::new("grace", AsReferee, &[]);
});
