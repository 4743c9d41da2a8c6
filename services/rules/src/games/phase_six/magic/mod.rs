//! The magic extension.

pub(crate) mod artifacts;
pub(crate) mod book;
pub(crate) mod cast;
pub(crate) mod duels;
pub(crate) mod explosions;
pub(crate) mod lasting;
pub(crate) mod ongoing;
pub(crate) mod release;
pub(crate) mod stores;
pub(crate) mod tactics;
pub(crate) mod upkeep;

use crate::games::phase_six::prelude::*;

pub(crate) fn question(ctx: &Context, who: &Who, task: &Task) -> Result<Option<Question>> {
    match task {
        Task::Release(casting) => Ok(release::question(ctx, who, casting)),
        Task::Challenge(duel) => duels::question(ctx, who, duel),
        Task::Instability(it) if !it.near => Ok(explosions::ask_if_near(ctx, who)),
        Task::Blast(blast) => explosions::ask_who_is_caught(ctx, who, blast),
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
        (Task::Casting(casting), Some(roll)) => cast::read_roll(ctx, who, *casting.clone(), roll),
        (Task::Mastery(casting), Some(roll)) if roll.success => artifacts::discharge(ctx, who, *casting.clone()),
        (Task::Mastery(_), Some(_)) => ctx.tell(Report::dice("artifact-still", Some(who))),
        (Task::Redirection(casting), Some(roll)) => lasting::move_to_new_targets(ctx, who, casting, roll),
        (Task::Release(casting), _) => release::take_effect(ctx, who, casting, option),
        (Task::Challenge(duel), _) => duels::answer(ctx, who, duel, option),
        (Task::Duel(duel), _) => duels::advance(ctx, who, duel, successes),
        (Task::Instability(it), _) if it.item.is_empty() => explosions::test_all_stores(ctx, who, it, option),
        (Task::Instability(it), _) => explosions::test_store(ctx, who, it, successes),
        (Task::Blast(blast), _) => explosions::advance_blast(ctx, who, blast.clone(), option),
        _ => Ok(()),
    }
}

fn require_arcana(ctx: &mut Context, who: &Who, cost: i32) -> Result<()> {
    let left = tracks::get(ctx, who, ARCANA)?.value;
    if left < cost {
        refuse_unless_forced!(ctx, who, "NO_ARCANA", cost = cost, name = who.name, left = left);
    }
    Ok(())
}

/// Pays as much of the cost as the character has, and returns that.
fn pay_arcana(ctx: &mut Context, who: &Who, cost: i32) -> Result<i32> {
    let paid = tracks::adjust(ctx, who, ARCANA, -cost)?;
    if paid > 0 {
        ctx.tell(Report::sheet("arcana-spent", who).number("arcana", paid).now(ARCANA))?;
    }
    Ok(paid)
}
