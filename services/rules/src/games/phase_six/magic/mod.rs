//! The magic extension.

pub(crate) mod artifacts;
pub(crate) mod book;
pub(crate) mod cast;
pub(crate) mod duels;
pub(crate) mod influences;
pub(crate) mod lasting;
pub(crate) mod release;
pub(crate) mod stores;
pub(crate) mod upkeep;

pub(crate) use book::write as write_spell;
use dreadtable_proto::{Result, refusal, steps::phase_six_task::Task, v1::Roll};

use super::creation::sheet::ARCANA;
use crate::{
    common::tracks,
    engine::{
        context::Table,
        events::News,
        parts::Who,
        prompts::{Question, Reply},
    },
};

const SPELL_CASTING: &str = "spell-casting";
const MAGIC_KNOWLEDGE: &str = "magic-knowledge";

pub(crate) fn question(table: &Table, who: &Who, task: &Task) -> Result<Option<Question>> {
    match task {
        Task::Release(casting) => Ok(release::question(table, who, casting)),
        Task::Challenge(duel) => duels::question(table, who, duel),
        Task::Instability(instability) => Ok(stores::ask_if_near(table, who, instability)),
        Task::Blast(blast) => stores::ask_who_is_caught(table, blast),
        _ => Ok(None),
    }
}

pub(crate) fn perform(
    table: &mut Table,
    who: &Who,
    task: &Task,
    roll: Option<&Roll>,
    reply: Option<Reply>,
) -> Result<()> {
    let (successes, option) = (roll.map(|roll| roll.successes), reply.as_ref().map(|reply| reply.option.as_str()));
    match (task, roll) {
        (Task::Casting(casting), Some(roll)) => cast::read(table, who, *casting.clone(), roll),
        (Task::Mastery(casting), Some(roll)) => artifacts::discharge(table, who, *casting.clone(), roll.success),
        (Task::Redirection(casting), Some(roll)) => lasting::shift(table, who, casting, roll.success),
        (Task::Release(casting), _) => release::take_effect(table, who, casting, option),
        (Task::Challenge(duel), _) => duels::answer(table, who, duel, option),
        (Task::Duel(duel), _) => duels::fight(table, who, duel, successes),
        (Task::Instability(instability), _) => stores::shake(table, who, instability, successes, option),
        (Task::Blast(blast), _) => stores::explode(table, who, blast.clone(), option),
        _ => Ok(()),
    }
}

fn must_have_arcana(table: &mut Table, who: &Who, cost: i32) -> Result<()> {
    let left = tracks::get(table, who, ARCANA)?.value;
    if left < cost {
        let short = refusal!(
            FailedPrecondition,
            "NO_ARCANA",
            "That takes {cost} arcana, and {name} has {left}.",
            cost = cost,
            name = who.name,
            left = left
        );
        table.object(who, short)?;
    }
    Ok(())
}

/// Returns how much there was to pay.
fn pay_arcana(table: &mut Table, who: &Who, cost: i32) -> Result<i32> {
    let paid = tracks::adjust(table, who, ARCANA, -cost)?;
    if paid > 0 {
        table.tell(News::sheet("arcana-spent", who).number("arcana", paid).now(ARCANA))?;
    }
    Ok(paid)
}
