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

use super::creation::sheet::ARCANA;
use crate::games::phase_six::prelude::*;
pub(crate) use book::write as write_spell;

const SPELL_CASTING: &str = "spell-casting";
const MAGIC_KNOWLEDGE: &str = "magic-knowledge";

pub(crate) fn question(ctx: &Context, who: &Who, task: &Task) -> Result<Option<Question>> {
    match task {
        Task::Release(casting) => Ok(release::question(ctx, who, casting)),
        Task::Challenge(duel) => duels::question(ctx, who, duel),
        Task::Instability(instability) => Ok(stores::ask_if_near(ctx, who, instability)),
        Task::Blast(blast) => stores::ask_who_is_caught(ctx, blast),
        _ => Ok(None),
    }
}

pub(crate) fn perform(
    ctx: &mut Context,
    who: &Who,
    task: &Task,
    roll: Option<&Roll>,
    reply: Option<Reply>,
) -> Result<()> {
    let successes = roll.map(|roll| roll.successes);
    let option = reply.as_ref().map(|reply| reply.option.as_str());
    match (task, roll) {
        (Task::Casting(casting), Some(roll)) => cast::read(ctx, who, *casting.clone(), roll),
        (Task::Mastery(casting), Some(roll)) => artifacts::discharge(ctx, who, *casting.clone(), roll.success),
        (Task::Redirection(casting), Some(roll)) => lasting::shift(ctx, who, casting, roll.success),
        (Task::Release(casting), _) => release::take_effect(ctx, who, casting, option),
        (Task::Challenge(duel), _) => duels::answer(ctx, who, duel, option),
        (Task::Duel(duel), _) => duels::fight(ctx, who, duel, successes),
        (Task::Instability(instability), _) => stores::shake(ctx, who, instability, successes, option),
        (Task::Blast(blast), _) => stores::explode(ctx, who, blast.clone(), option),
        _ => Ok(()),
    }
}

fn require_arcana(ctx: &mut Context, who: &Who, cost: i32) -> Result<()> {
    let left = tracks::get(ctx, who, ARCANA)?.value;
    if left < cost {
        let short = refusal!(FailedPrecondition, "NO_ARCANA", cost = cost, name = who.name, left = left);
        ctx.refuse_unless_forced(who, short)?;
    }
    Ok(())
}

/// Returns how much there was to pay.
fn pay_arcana(ctx: &mut Context, who: &Who, cost: i32) -> Result<i32> {
    let paid = tracks::adjust(ctx, who, ARCANA, -cost)?;
    if paid > 0 {
        ctx.tell(Report::sheet("arcana-spent", who).number("arcana", paid).now(ARCANA))?;
    }
    Ok(paid)
}
