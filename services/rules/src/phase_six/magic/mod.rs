//! The magic extension.

mod artifacts;
mod book;
mod cast;
mod duels;
mod lasting;
mod release;
mod stores;

pub(super) use book::write as write_spell;
use dreadtable_proto::{
    Result, refusal,
    steps::phase_six_task::Task,
    v1::{Roll, magic_command::Verb},
};
pub(super) use duels::{KIND as DUEL, OPTIONS as DUEL_OPTIONS};

use super::{edition, rites, sheet::ARCANA};
use crate::{
    prompts::{Question, Reply},
    table::{News, Table, Who},
};

const SPELL_CASTING: &str = "spell-casting";
const MAGIC_KNOWLEDGE: &str = "magic-knowledge";

pub(super) fn command(table: &mut Table, verb: &Verb) -> Result<()> {
    if !matches!(verb, Verb::Rite(_)) {
        edition::must_be_on(edition::options(table).magic(), "magic")?;
    }
    let revised = |rule| edition::must_have(edition::of(table).high_magic, rule);
    match verb {
        Verb::Learn(learn) => book::learn(table, learn),
        Verb::Modify(modify) => book::modify(table, modify),
        Verb::Forget(forget) => book::forget(table, forget),
        Verb::Cast(cast) => cast::begin(table, cast),
        Verb::Dismiss(dismiss) => lasting::dismiss(table, dismiss),
        Verb::Redirect(redirect) => revised("redirecting").and_then(|()| lasting::redirect(table, redirect)),
        Verb::Duel(challenge) => revised("duels").and_then(|()| duels::challenge(table, challenge)),
        Verb::TakeOver(take) => revised("duels").and_then(|()| duels::take_over(table, take)),
        Verb::UseArtifact(used) => revised("artifacts").and_then(|()| artifacts::set_off(table, used)),
        Verb::Store(store) => revised("arcana stores").and_then(|()| stores::fill(table, store)),
        Verb::Draw(draw) => revised("arcana stores").and_then(|()| stores::draw(table, draw)),
        Verb::Rite(rite) => rites::begin(table, rite),
    }
}

pub(super) fn question(table: &Table, who: &Who, task: &Task) -> Result<Option<Question>> {
    match task {
        Task::Release(casting) => Ok(release::question(table, who, casting)),
        Task::Challenge(duel) => duels::question(table, who, duel),
        Task::Instability(instability) => Ok(stores::ask_if_near(table, who, instability)),
        Task::Blast(blast) => stores::ask_who_is_caught(table, blast),
        _ => Ok(None),
    }
}

pub(super) fn perform(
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
    let left = table.track(who, ARCANA)?.value;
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
    let paid = table.move_track(who, ARCANA, -cost)?;
    if paid > 0 {
        table.tell(News::sheet("arcana-spent", who).number("arcana", paid).now(ARCANA))?;
    }
    Ok(paid)
}
