//! The initiative order: who is in a fight, and in which place.

mod turns;

use std::rc::Rc;

use dreadtable_proto::{
    records::{GM_INITIATIVE, INITIATIVE},
    steps::step::Task,
};

pub(crate) use self::turns::{begin_round, begin_turns, end_turn, give_turn, next_turn, pass_helpless};
use crate::common::prelude::*;
use crate::engine::module::FightStage;

/// The most places that one foe has in the order.
pub(crate) const MAX_TURNS: i32 = 6;

pub(crate) fn current(ctx: &Context) -> Result<Option<Rc<Initiative>>> {
    ctx.records.get_at(ctx.records.fixed(GM_INITIATIVE))
}

fn no_fight() -> Refusal {
    refusal!(FailedPrecondition, "NO_FIGHT")
}

pub(crate) fn ongoing(ctx: &Context) -> Result<Rc<Initiative>> {
    current(ctx)?.ok_or_else(no_fight)
}

/// Changes the GM's record. Everyone's is made from it when the command ends.
pub(crate) fn edit<T>(ctx: &mut Context, change: impl FnOnce(&mut Initiative) -> T) -> Result<T> {
    ctx.records.edit(ctx.records.fixed(GM_INITIATIVE), Audience::gm(), || Err(no_fight()), change)
}

pub(crate) struct Turn {
    pub id: String,
    pub round: i32,
    pub who: Who,
}

pub(crate) fn turn(ctx: &Context) -> Result<Option<Turn>> {
    let Some(fight) = current(ctx)? else { return Ok(None) };
    let who = fight.combatants.iter().find(|it| it.active).map_or(Ok(None), |it| ctx.by_id(&it.character))?;
    Ok(who.map(|who| Turn { id: fight.turn.clone(), round: fight.round, who }))
}

pub(crate) fn is_still(ctx: &Context, turn: &Turn) -> Result<bool> {
    Ok(current(ctx)?.is_some_and(|fight| fight.turn == turn.id))
}

pub(crate) fn position(fight: &Initiative, who: &Who) -> Option<usize> {
    fight.combatants.iter().position(|combatant| who.is(&combatant.character))
}

pub(crate) fn includes(ctx: &Context, who: &Who) -> Result<bool> {
    Ok(current(ctx)?.is_some_and(|fight| position(&fight, who).is_some()))
}

pub(crate) fn require_in_fight(ctx: &Context, who: &Who) -> Result<()> {
    if position(&*ongoing(ctx)?, who).is_none() {
        refuse!(FailedPrecondition, "NOT_IN_FIGHT", name = who.name);
    }
    Ok(())
}

/// Refuses during a fight, unless the GM forces it.
pub(crate) fn require_not_in_fight(ctx: &mut Context, who: &Who) -> Result<()> {
    if includes(ctx, who)? {
        refuse_unless_forced!(ctx, who, "IN_FIGHT.fight", name = who.name);
    }
    Ok(())
}

/// 0 when there is no fight.
pub(crate) fn round(ctx: &Context) -> Result<i32> {
    Ok(current(ctx)?.map_or(0, |fight| fight.round))
}

pub(crate) fn is_turn_of(ctx: &Context, who: &Who) -> Result<bool> {
    let fight = current(ctx)?;
    Ok(fight.is_some_and(|fight| fight.combatants.iter().any(|it| it.active && it.character == who.id)))
}

/// From the second on, a round passes for a combatant on their turn, and for everyone else as it begins.
pub(crate) fn is_round_yet_to_pass(ctx: &Context, who: &Who) -> Result<bool> {
    let fight = ongoing(ctx)?;
    Ok(fight.round > 1 && position(&fight, who) > fight.combatants.iter().position(|it| it.active))
}

/// A combatant acts on their turn, or reacts once to each thing that the active one does.
pub(crate) fn require_turn_or_reaction(ctx: &mut Context, who: &Who, is_reaction: bool) -> Result<()> {
    let Some(index) = position(&*ongoing(ctx)?, who) else { return Ok(()) };
    if is_turn_of(ctx, who)? {
        edit(ctx, |fight| fight.combatants.iter_mut().for_each(|combatant| combatant.reacted = false))?;
    } else if !is_reaction {
        let early = refusal!(FailedPrecondition, "NOT_YOUR_TURN.not-turn-saved", name = who.name);
        ctx.refuse_unless_forced(who, early)?;
    } else if edit(ctx, |fight| std::mem::replace(&mut fight.combatants[index].reacted, true))? {
        refuse_unless_forced!(ctx, who, "REACTED_ALREADY", name = who.name);
    }
    Ok(())
}

/// Reactions to one action come in the order of initiative. A defence is asked for at once, so it does not count.
pub(crate) fn require_reaction_in_order(ctx: &mut Context, who: &Who) -> Result<()> {
    let fight = ongoing(ctx)?;
    let Some(index) = position(&fight, who) else { return Ok(()) };
    if fight.combatants[index + 1..].iter().any(|it| it.reacted && it.interrupted && !it.hidden) {
        refuse_unless_forced!(ctx, who, "REACTED_LATE", name = who.name);
    }
    edit(ctx, |fight| fight.combatants[index].interrupted = true)
}

/// Lets a combatant react again. An attack on them always allows that.
pub(crate) fn expect_reaction(ctx: &mut Context, who: &Who) -> Result<()> {
    edit(ctx, |fight| {
        fight
            .combatants
            .iter_mut()
            .filter(|it| it.character == who.id)
            .for_each(|it| (it.reacted, it.interrupted) = (false, false))
    })
}

fn at(ctx: &mut Context, who: &Who, stage: FightStage) -> Result<()> {
    ctx.game().each_module(|module| (module.at)(ctx, who, stage))
}

/// Those in the fight in their order, each of them once.
pub(crate) fn fighters(ctx: &Context) -> Result<Vec<Who>> {
    let fight = current(ctx)?.unwrap_or_default();
    let first_turns = fight.combatants.iter().filter(|it| it.turn_number == 0);
    first_turns.filter_map(|it| ctx.by_id(&it.character).transpose()).collect()
}

fn all_at(ctx: &mut Context, stage: FightStage) -> Result<()> {
    ongoing(ctx)?;
    fighters(ctx)?.iter().try_for_each(|who| at(ctx, who, stage))
}

/// Writes everyone's record, if the GM's has changed.
pub(crate) fn show(ctx: &mut Context) -> Result<()> {
    if !ctx.records.was_put(GM_INITIATIVE) {
        return Ok(());
    }
    let fight = ongoing(ctx)?;
    let shown = fight.combatants.iter().filter(|combatant| !combatant.hidden).map(|combatant| Combatant {
        initiative: combatant.initiative.filter(|_| !combatant.veiled),
        rank: Vec::new(),
        veiled: false,
        group: String::new(),
        reacted: false,
        interrupted: false,
        attacked: Vec::new(),
        ..combatant.clone()
    });
    let mut combatants: Vec<_> = shown.collect();
    if fight.concealed {
        combatants.sort_by_key(|it| it.initiative.is_none().then(|| (it.name.clone(), it.character.clone())));
    }

    let turn = if combatants.iter().any(|combatant| combatant.active) { fight.turn.clone() } else { String::new() };
    let hidden_turn = fight.combatants.iter().any(|combatant| combatant.active && combatant.hidden);
    let public = Initiative {
        round: fight.round,
        turn,
        combatants,
        fight: fight.fight.clone(),
        concealed: fight.concealed,
        hidden_turn,
    };
    ctx.records.put(INITIATIVE, public, Audience::everyone());
    Ok(())
}

pub(crate) fn start(ctx: &mut Context, names: &[String], draw: &CardDraw) -> Result<()> {
    if current(ctx)?.is_some() {
        refuse!(FailedPrecondition, "FIGHT_UNDER_WAY");
    }
    let fighters = lookup::named_or(ctx, names, |who| Ok(!ctx.is_dead(who)?))?;

    let concealed = (ctx.game().fights.conceals_initiative)(ctx);
    let fight = Initiative { fight: ctx.new_id(), concealed, ..Initiative::default() };
    let first_round = Task::BeginRound(fight.fight.clone());
    ctx.tell(Report::public("fight-started"))?;
    ctx.records.put(GM_INITIATIVE, fight, Audience::gm());
    enlist(ctx, &fighters, draw)?;
    all_at(ctx, FightStage::FightOpens)?;
    ctx.then(Step { task: Some(first_round), ..Step::default() });
    Ok(())
}

/// Those whom `combat.join` names, if the sender acts for all of them.
pub(crate) fn joiners(ctx: &Context, join: &JoinFight) -> Result<Vec<Who>> {
    input::required("characters", join.characters.first().map_or("", String::as_str))?;
    let fighters = lookup::find_all(ctx, &join.characters)?;
    fighters.iter().try_for_each(|who| ctx.caller.require_control(who))?;
    Ok(fighters)
}

pub(crate) fn join(ctx: &mut Context, fighters: &[Who], draw: &CardDraw) -> Result<()> {
    fighters.iter().try_for_each(|who| ctx.tell(Report::about("fight-joined", who)))?;
    enlist(ctx, fighters, draw)?;
    fighters.iter().try_for_each(|who| at(ctx, who, FightStage::Joins))
}

fn enlist(ctx: &mut Context, fighters: &[Who], draw: &CardDraw) -> Result<()> {
    let fight = ongoing(ctx)?;
    for who in fighters {
        conditions::require_alive(ctx, who)?;
        if position(&fight, who).is_some() {
            refuse!(FailedPrecondition, "ALREADY_IN_FIGHT", name = who.name);
        }
    }

    take_places(ctx, &fight, fighters, draw, 0)?;

    for turn_number in 1..MAX_TURNS {
        let has_it = |who: &&Who| {
            ctx.part_if_any::<CharacterRules>(who).is_ok_and(|it| it.is_some_and(|it| it.turns > turn_number))
        };
        let faster: Vec<Who> = fighters.iter().filter(has_it).cloned().collect();
        if faster.is_empty() {
            break;
        }
        // A further turn has a place of its own, so the game must not take it for one that shares an earlier place.
        let mut fight = Initiative::clone(&*ongoing(ctx)?);
        fight.combatants.iter_mut().for_each(|it| it.group.push('+'));
        take_places(ctx, &fight, &faster, &CardDraw::default(), turn_number)?;
    }
    Ok(())
}

fn take_places(
    ctx: &mut Context,
    fight: &Initiative,
    fighters: &[Who],
    draw: &CardDraw,
    turn_number: i32,
) -> Result<()> {
    let places = (ctx.game().fights.initiative)(ctx, fight, fighters, draw)?;
    let is_secret = ctx.dice_viewers().drawn || fight.concealed;
    for (who, place) in fighters.iter().zip(places) {
        let combatant = Combatant {
            character: who.id.clone(),
            name: who.name.clone(),
            initiative: Some(place.initiative),
            hidden: who.hidden,
            rank: place.rank,
            veiled: is_secret || who.hidden,
            group: if turn_number == 0 { place.group } else { format!("{} {turn_number}", who.id) },
            turn_number,
            ..Combatant::default()
        };
        // After all who tie, so that the order of joining decides last.
        edit(ctx, |it| {
            it.combatants.insert(it.combatants.partition_point(|other| other.rank <= combatant.rank), combatant)
        })?;
        ctx.rely_on_character(who);
    }
    Ok(())
}

pub(crate) fn leave(ctx: &mut Context, leave: &LeaveFight) -> Result<()> {
    let who = lookup::find_own(ctx, &leave.character)?;
    require_in_fight(ctx, &who)?;
    // Leaving would spare the dying their saving throws.
    if !ctx.caller.is_gm() {
        conditions::require_aware(ctx, &who)?;
    }

    ctx.tell(Report::about("fight-left", &who))?;
    if is_round_yet_to_pass(ctx, &who)? {
        at(ctx, &who, FightStage::RoundPasses)?;
    }
    withdraw(ctx, &who)
}

/// Takes a character out of the order, if they are in it. If it was their turn, the next one begins.
pub(crate) fn withdraw(ctx: &mut Context, who: &Who) -> Result<()> {
    let Some(fight) = current(ctx)?.filter(|fight| position(fight, who).is_some()) else { return Ok(()) };
    let is_theirs = |it: &Combatant| it.character == who.id;
    let own_turn = fight.combatants.iter().position(|it| it.active && is_theirs(it));
    let next = own_turn.map(|index| fight.combatants[..index].iter().filter(|it| !is_theirs(it)).count());
    let was_last = fight.combatants.iter().all(is_theirs);
    drop(fight);

    edit(ctx, |fight| fight.combatants.retain(|it| !is_theirs(it)))?;
    at(ctx, who, FightStage::StandsDown)?;
    prompts::touch_waiting(ctx)?;
    if was_last { close(ctx) } else { next.map_or(Ok(()), |index| give_turn(ctx, index)) }
}

pub(crate) fn update_combatant(ctx: &mut Context, who: &Who) -> Result<()> {
    if !includes(ctx, who)? {
        return Ok(());
    }
    edit(ctx, |fight| {
        for combatant in fight.combatants.iter_mut().filter(|it| it.character == who.id) {
            combatant.name.clone_from(&who.name);
            combatant.hidden = who.hidden;
        }
    })
}

pub(crate) fn end(ctx: &mut Context) -> Result<()> {
    all_at(ctx, FightStage::StandsDown)?;
    close(ctx)
}

fn close(ctx: &mut Context) -> Result<()> {
    ctx.records.remove(INITIATIVE);
    ctx.records.remove(GM_INITIATIVE);
    ctx.tell(Report::public("fight-ended"))
}
