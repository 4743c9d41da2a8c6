//! The kinds of prompt that Phase Six has, with the options that a standing order can name.

use Asked::{AsReferee, OfDiceViewers, Openly};

use super::checks::spend;
use super::combat::{protection, reaction};
use super::magic::{duels, explosions, release};
use crate::engine::spending;
use crate::games::phase_six::prelude::*;

declare!(ALL: PromptDef {
    SPEND = PromptDef { orders: spend::ORDERS, ..spending::SPEND };
    QUIRK = PromptDef::new("quirk", Openly, &[]);
    REACTION = PromptDef::new("reaction", OfDiceViewers, reaction::OPTIONS);
    PROTECTION = PromptDef::new("protection", OfDiceViewers, protection::OPTIONS);
    DUEL = PromptDef::new("duel", Openly, duels::OPTIONS);
    SIDE_EFFECT = PromptDef::new("side-effect", AsReferee, release::OPTIONS);
    STORE = PromptDef::new("store", AsReferee, explosions::DISTANCES);
    BLAST = PromptDef::new("blast", AsReferee, &[explosions::NOBODY_ELSE]);
    GRACE = PromptDef::new("grace", AsReferee, &[]);
});

/// For a question whose default is not its first option.
pub(crate) fn with_default(default: &str, question: Option<Question>) -> Option<Question> {
    question.map(|question| Question { default: default.to_owned(), ..question })
}
