//! The names that nearly every rule uses: the messages, the context, and the shared rules.

pub(crate) use dreadtable_proto::{Refusal, Result, steps::Step, text, v1::*};

pub(crate) use crate::{
    base::{
        input::{self, AMOUNT, MODIFIER},
        refusals::{Phrase, Term, ToWords, Words, phrase_with},
    },
    common::{
        characters, clock, conditions, effects, fight, gear, lookup, money, packs, rolls,
        rules::{self, Facts},
        sides, tables, tracks, traits,
    },
    engine::{
        context::Context,
        definitions::{
            Action, Asked, ConditionDef, ConditionKey, DEAD, DEATH, PromptDef, TrackDef, TrackKey, TraitDef, TraitKey,
        },
        events::Report,
        mode::Fate,
        narration::{self, Args, Narrator},
        parts::Who,
        prompts::{self, Question, Reply, ask, choices, labelled},
    },
};
