//! Turns and rounds.

use dreadtable_proto::steps::step::Task;

use super::{Turn, all_at, at, current, edit, enlist, fighters, includes, ongoing, position, round, turn};
use crate::common::prelude::*;
use crate::engine::module::FightStage;

pub(crate) fn next_turn(ctx: &mut Context, next: &NextTurn) -> Result<()> {
    let place = Some(ongoing(ctx)?).and_then(|fight| fight.combatants.iter().position(|combatant| combatant.active));
    // Someone who was hidden during their turn must not be named to those who still hold its id.
    let Some((turn, index)) =
        turn(ctx)?.filter(|turn| turn.id == next.turn && !turn.id.is_empty() && ctx.caller.knows(&turn.who)).zip(place)
    else {
        input::required("turn", &next.turn)?;
        refuse!(Aborted, "TURN_OVER", turn = next.turn);
    };

    ctx.caller.require_control(&turn.who)?;
    if next.pass_helpless {
        pass_helpless_at_last(ctx, &ongoing(ctx)?.fight.clone());
    }
    finish_turn(ctx, &turn.who, index)
}

/// Ends the turn of the combatant at an index.
fn finish_turn(ctx: &mut Context, who: &Who, index: usize) -> Result<()> {
    at(ctx, who, FightStage::TurnEnds)?;
    if ctx.next_steps.is_empty() {
        return give_turn(ctx, index + 1);
    }

    // Rules have fired. Until they are done the turn has no id, so that it cannot be ended twice.
    let id = edit(ctx, |fight| {
        fight.turn.clear();
        fight.fight.clone()
    })?;
    ctx.then(Step { task: Some(Task::EndTurn(id)), ..Step::default() });
    Ok(())
}

/// Puts the step at the bottom of the stack, so that it comes once the next turn has begun.
fn pass_helpless_at_last(ctx: &mut Context, id: &str) {
    ctx.action.steps.insert(0, Step { task: Some(Task::PassHelpless(id.to_owned())), ..Step::default() });
}

/// Ends the turn of a helpless NPC. If only such are left it stays theirs, since the rounds would never stop.
pub(crate) fn pass_helpless(ctx: &mut Context, id: &str) -> Result<()> {
    // A new round is put below this step.
    if !ctx.action.steps.is_empty() {
        pass_helpless_at_last(ctx, id);
        return Ok(());
    }

    let fight = current(ctx)?.filter(|fight| fight.fight == id && !fight.turn.is_empty());
    let index = fight.and_then(|fight| fight.combatants.iter().position(|it| it.active));
    let Some((Turn { who, .. }, index)) = turn(ctx)?.zip(index) else { return Ok(()) };
    let is_passed = |who: &Who| Ok(who.npc && conditions::is_helpless(ctx, who)?);
    let all_passed: Vec<bool> = fighters(ctx)?.iter().map(is_passed).collect::<Result<_>>()?;
    if !is_passed(&who)? || !all_passed.contains(&false) || ctx.is_busy() {
        return Ok(());
    }

    ctx.tell(Report::about("turn-passed", &who))?;
    pass_helpless_at_last(ctx, id);
    finish_turn(ctx, &who, index)
}

/// Passes the turn on, unless its character has left the fight meanwhile and so passed it on already.
pub(crate) fn end_turn(ctx: &mut Context, id: &str) -> Result<()> {
    let fight = current(ctx)?.filter(|fight| fight.fight == id && fight.turn.is_empty());
    fight
        .and_then(|fight| fight.combatants.iter().position(|it| it.active))
        .map_or(Ok(()), |index| give_turn(ctx, index + 1))
}

/// Begins the turn of the combatant at an index, or after the last one the next round.
pub(crate) fn give_turn(ctx: &mut Context, index: usize) -> Result<()> {
    let id = if index < ongoing(ctx)?.combatants.len() { ctx.new_id() } else { String::new() };
    edit(ctx, |fight| {
        fight.turn = id;
        for (place, it) in fight.combatants.iter_mut().enumerate() {
            (it.active, it.reacted) = (place == index, false);
            it.veiled &= !(it.active && fight.concealed);
        }
    })?;

    let Some(next) = ongoing(ctx)?.combatants.get(index).map(|next| ctx.by_id(&next.character)) else {
        let round = Step { task: Some(Task::BeginRound(ongoing(ctx)?.fight.clone())), ..Step::default() };
        // At the bottom of the stack: whatever ended the turn is resolved first.
        ctx.action.steps.insert(0, round);
        return Ok(());
    };
    let Some(who) = next? else { return Ok(()) };
    ctx.tell(Report::about("turn-began", &who))?;
    if position(&*ongoing(ctx)?, &who) == Some(index) {
        at(ctx, &who, FightStage::RoundPasses)?;
    }
    at(ctx, &who, FightStage::TurnBegins)
}

/// Whether the fight with this id goes on, or ended while its step was waiting.
fn is_still_on(ctx: &Context, id: &str) -> Result<bool> {
    Ok(current(ctx)?.is_some_and(|fight| fight.fight == id && !fight.combatants.is_empty()))
}

pub(crate) fn begin_round(ctx: &mut Context, id: &str) -> Result<()> {
    if !is_still_on(ctx, id)? {
        return Ok(());
    }
    // A player who ends the last turn has no say in who sees everyone else's dice.
    ctx.action.veil.take_if(|veil| !veil.by_gm);

    let round = (round(ctx)? + 1).min(9999);
    edit(ctx, |fight| fight.round = round)?;
    ctx.tell(Report::public("round-began").number("round", round))?;
    if round > 1 && ongoing(ctx)?.concealed {
        redraw(ctx)?;
    }

    if round > 1 {
        clock::pass_round(ctx)?;
    }
    for who in &ctx.all_characters()? {
        if !includes(ctx, who)? && !ctx.is_dead(who)? && (round > 1 || who.conveyance() != Conveyance::Unspecified) {
            at(ctx, who, FightStage::RoundPasses)?;
        }
    }
    all_at(ctx, FightStage::RoundBegins)?;
    ctx.then(Step { task: Some(Task::BeginTurns(id.to_owned())), ..Step::default() });
    Ok(())
}

/// Everyone takes a new place, and those who shared one still do.
fn redraw(ctx: &mut Context) -> Result<()> {
    let old = edit(ctx, |fight| std::mem::take(&mut fight.combatants))?;
    let mut fighters = ctx.all_characters()?;
    fighters.retain(|who| old.iter().any(|it| it.character == who.id));
    let mut groups = std::collections::BTreeMap::<_, Vec<String>>::new();
    old.iter().for_each(|it| groups.entry(&it.group).or_default().push(it.character.clone()));
    let groups = groups.into_values().filter(|members| members.len() > 1);
    let groups = groups.map(|characters| dreadtable_proto::v1::CardGroup { characters }).collect();
    enlist(ctx, &fighters, &CardDraw { groups, ..CardDraw::default() })?;

    let attacked =
        |id: &String| old.iter().filter(|it| it.character == *id).flat_map(|it| it.attacked.clone()).collect();
    edit(ctx, |fight| {
        fight
            .combatants
            .iter_mut()
            .filter(|it| it.turn_number == 0)
            .for_each(|it| it.attacked = attacked(&it.character))
    })
}

pub(crate) fn begin_turns(ctx: &mut Context, id: &str) -> Result<()> {
    if is_still_on(ctx, id)? { give_turn(ctx, 0) } else { Ok(()) }
}
