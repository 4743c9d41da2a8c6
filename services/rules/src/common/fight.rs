//! The initiative order, turns and rounds.

use std::rc::Rc;

use dreadtable_proto::{
    records::{GM_INITIATIVE, INITIATIVE},
    steps::step::Task,
};

use crate::common::prelude::*;
use crate::engine::module::Moment;

pub(crate) fn current(ctx: &Context) -> Result<Option<Rc<Initiative>>> {
    ctx.records.get(GM_INITIATIVE)
}

fn no_fight() -> Refusal {
    refusal!(FailedPrecondition, "NO_FIGHT")
}

pub(crate) fn ongoing(ctx: &Context) -> Result<Rc<Initiative>> {
    current(ctx)?.ok_or_else(no_fight)
}

/// Changes the GM's record. Everyone's is made from it when the command ends.
pub(crate) fn edit<T>(ctx: &mut Context, change: impl FnOnce(&mut Initiative) -> T) -> Result<T> {
    ctx.records.edit(ctx.records.index(GM_INITIATIVE), Audience::gm(), || Err(no_fight()), change)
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
    fight.combatants.iter().position(|combatant| combatant.character == who.id)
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

/// Lets a combatant react again. An attack on them always allows that.
pub(crate) fn expect_reaction(ctx: &mut Context, who: &Who) -> Result<()> {
    edit(ctx, |fight| fight.combatants.iter_mut().filter(|it| it.character == who.id).for_each(|it| it.reacted = false))
}

fn at(ctx: &mut Context, who: &Who, moment: Moment) -> Result<()> {
    ctx.game().each_module(|module| (module.at)(ctx, who, moment))
}

fn all_at(ctx: &mut Context, moment: Moment) -> Result<()> {
    for combatant in &ongoing(ctx)?.combatants {
        if let Some(who) = ctx.by_id(&combatant.character)? {
            at(ctx, &who, moment)?;
        }
    }
    Ok(())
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
        ..combatant.clone()
    });
    let mut combatants: Vec<_> = shown.collect();
    if fight.concealed {
        combatants.sort_by_key(|it| it.initiative.is_none().then(|| (it.name.clone(), it.character.clone())));
    }

    let turn = if combatants.iter().any(|combatant| combatant.active) { fight.turn.clone() } else { String::new() };
    let public =
        Initiative { round: fight.round, turn, combatants, fight: fight.fight.clone(), concealed: fight.concealed };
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
    all_at(ctx, Moment::FightOpens)?;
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
    fighters.iter().try_for_each(|who| at(ctx, who, Moment::Joins))
}

fn enlist(ctx: &mut Context, fighters: &[Who], draw: &CardDraw) -> Result<()> {
    let fight = ongoing(ctx)?;
    for who in fighters {
        conditions::require_alive(ctx, who)?;
        if position(&fight, who).is_some() {
            refuse!(FailedPrecondition, "ALREADY_IN_FIGHT", name = who.name);
        }
    }

    let places = (ctx.game().fights.initiative)(ctx, &fight, fighters, draw)?;
    let is_secret = ctx.dice_viewers().drawn || fight.concealed;
    for (who, place) in fighters.iter().zip(places) {
        let combatant = Combatant {
            character: who.id.clone(),
            name: who.name.clone(),
            initiative: Some(place.initiative),
            active: false,
            hidden: who.hidden,
            rank: place.rank,
            veiled: is_secret || who.hidden,
            group: place.group,
            reacted: false,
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
    ctx.tell(Report::about("fight-left", &who))?;
    withdraw(ctx, &who)
}

/// Takes a character out of the order, if they are in it. If it was their turn, the next one begins.
pub(crate) fn withdraw(ctx: &mut Context, who: &Who) -> Result<()> {
    let Some(index) = current(ctx)?.and_then(|fight| position(&fight, who)) else { return Ok(()) };
    let (was_active, was_last) =
        edit(ctx, |fight| (fight.combatants.remove(index).active, fight.combatants.is_empty()))?;
    at(ctx, who, Moment::StandsDown)?;
    prompts::touch_waiting(ctx)?;
    match was_active {
        _ if was_last => close(ctx),
        true => give_turn(ctx, index),
        false => Ok(()),
    }
}

pub(crate) fn update_combatant(ctx: &mut Context, who: &Who) -> Result<()> {
    let Some(index) = current(ctx)?.and_then(|fight| position(&fight, who)) else { return Ok(()) };
    edit(ctx, |fight| (fight.combatants[index].name, fight.combatants[index].hidden) = (who.name.clone(), who.hidden))
}

pub(crate) fn next_turn(ctx: &mut Context, next: &NextTurn) -> Result<()> {
    let place = Some(ongoing(ctx)?).and_then(|fight| fight.combatants.iter().position(|combatant| combatant.active));
    // Someone who was hidden during their turn must not be named to those who still hold its id.
    let Some((turn, index)) = turn(ctx)?.filter(|turn| turn.id == next.turn && ctx.caller.knows(&turn.who)).zip(place)
    else {
        input::required("turn", &next.turn)?;
        refuse!(Aborted, "TURN_OVER", turn = next.turn);
    };

    ctx.caller.require_control(&turn.who)?;
    at(ctx, &turn.who, Moment::TurnEnds)?;
    give_turn(ctx, index + 1)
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
    at(ctx, &who, Moment::TurnBegins)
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

    all_at(ctx, Moment::RoundBegins)?;
    ctx.then(Step { task: Some(Task::BeginTurns(id.to_owned())), ..Step::default() });
    Ok(())
}

/// Everyone takes a new place, and those who shared one still do.
fn redraw(ctx: &mut Context) -> Result<()> {
    let old = edit(ctx, |fight| std::mem::take(&mut fight.combatants))?;
    let mut fighters = ctx.all_characters()?;
    fighters.retain(|who| old.iter().any(|it| it.character == who.id));
    let mut groups = std::collections::BTreeMap::<_, Vec<String>>::new();
    old.into_iter().for_each(|it| groups.entry(it.group).or_default().push(it.character));
    let groups = groups.into_values().filter(|members| members.len() > 1);
    let groups = groups.map(|characters| dreadtable_proto::v1::CardGroup { characters }).collect();
    enlist(ctx, &fighters, &CardDraw { groups, ..CardDraw::default() })
}

pub(crate) fn begin_turns(ctx: &mut Context, id: &str) -> Result<()> {
    if is_still_on(ctx, id)? { give_turn(ctx, 0) } else { Ok(()) }
}

pub(crate) fn end(ctx: &mut Context) -> Result<()> {
    all_at(ctx, Moment::StandsDown)?;
    close(ctx)
}

fn close(ctx: &mut Context) -> Result<()> {
    ctx.records.remove(INITIATIVE);
    ctx.records.remove(GM_INITIATIVE);
    ctx.tell(Report::public("fight-ended"))
}
