//! The kinds of prompt that every game has, with the options that a standing order can name.

use super::{
    effects::near::{EVERYONE, NOBODY_ELSE},
    horrors::HARMLESS,
    rules::{
        attack_tables::{AT_RANDOM, NOBODY},
        triggers::{NO, YES},
    },
    story::calls::{DECLINE, ROLL},
};
use crate::common::prelude::*;

declare!(ALL: PromptDef {
    RULE = PromptDef::new("rule", Asked::AsReferee, &[YES, NO]);
    PREY = PromptDef::new("prey", Asked::AsReferee, &[AT_RANDOM, NOBODY]);
    NEAR = PromptDef::new("near", Asked::AsReferee, &[EVERYONE, NOBODY_ELSE]);
    HORROR = PromptDef::new("horror", Asked::AlwaysOfTheGm, &[HARMLESS]);
    CALLED_ROLL = PromptDef::new("called-roll", Asked::Openly, &[ROLL, DECLINE]).named_by("call");
});
