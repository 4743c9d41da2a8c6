//! The initiative order, turns and rounds.

use std::rc::Rc;

use dreadtable_proto::{
    Refusal, Result,
    records::{GM_INITIATIVE, INITIATIVE},
    refusal, refuse,
    steps::{Step, step::Task},
    v1::{Audience, CardDraw, Combatant, Initiative, JoinFight, LeaveFight, NextTurn},
};

use super::{conditions, lookup};
use crate::{
    base::input,
    engine::{
        context::{Table, object},
        events::News,
        module::Moment,
        parts::Who,
        prompts,
    },
};

pub(crate) fn current(table: &Table) -> Result<Option<Rc<Initiative>>> {
    table.records.get(GM_INITIATIVE)
}

fn no_fight() -> Refusal {
    refusal!(FailedPrecondition, "NO_FIGHT", "No fight is going on.")
}

pub(crate) fn ongoing(table: &Table) -> Result<Rc<Initiative>> {
    current(table)?.ok_or_else(no_fight)
}

/// Changes the GM's record. Everyone's is made from it when the command ends.
pub(crate) fn edit<T>(table: &mut Table, change: impl FnOnce(&mut Initiative) -> T) -> Result<T> {
    table.records.edit(table.records.place(GM_INITIATIVE), Audience::gm(), || Err(no_fight()), change)
}

pub(crate) struct Turn {
    pub id: String,
    pub round: i32,
    pub who: Who,
}

pub(crate) fn turn(table: &Table) -> Result<Option<Turn>> {
    let Some(fight) = current(table)? else { return Ok(None) };
    let who = fight.combatants.iter().find(|it| it.active).map_or(Ok(None), |it| table.by_id(&it.character))?;
    Ok(who.map(|who| Turn { id: fight.turn.clone(), round: fight.round, who }))
}

pub(crate) fn is_still(table: &Table, turn: &Turn) -> Result<bool> {
    Ok(current(table)?.is_some_and(|fight| fight.turn == turn.id))
}

pub(crate) fn position(fight: &Initiative, who: &Who) -> Option<usize> {
    fight.combatants.iter().position(|combatant| combatant.character == who.id)
}

pub(crate) fn includes(table: &Table, who: &Who) -> Result<bool> {
    Ok(current(table)?.is_some_and(|fight| position(&fight, who).is_some()))
}

pub(crate) fn must_include(table: &Table, who: &Who) -> Result<()> {
    if position(&*ongoing(table)?, who).is_none() {
        refuse!(FailedPrecondition, "NOT_IN_FIGHT", "{name} is not in the fight.", name = who.name);
    }
    Ok(())
}

/// Objects to what takes peace and quiet.
pub(crate) fn must_spare(table: &mut Table, who: &Who) -> Result<()> {
    if includes(table, who)? {
        object!(table, who, "IN_FIGHT", "{name} is in a fight.", name = who.name);
    }
    Ok(())
}

/// 0 when there is no fight.
pub(crate) fn round(table: &Table) -> Result<i32> {
    Ok(current(table)?.map_or(0, |fight| fight.round))
}

pub(crate) fn is_turn_of(table: &Table, who: &Who) -> Result<bool> {
    let fight = current(table)?;
    Ok(fight.is_some_and(|fight| fight.combatants.iter().any(|it| it.active && it.character == who.id)))
}

/// A combatant acts on their turn, or reacts once to each thing that the active one does.
pub(crate) fn must_have_the_word(table: &mut Table, who: &Who, is_reaction: bool) -> Result<()> {
    let Some(index) = position(&*ongoing(table)?, who) else { return Ok(()) };
    if is_turn_of(table, who)? {
        edit(table, |fight| fight.combatants.iter_mut().for_each(|combatant| combatant.reacted = false))?;
    } else if !is_reaction {
        let early = refusal!(
            FailedPrecondition,
            "NOT_YOUR_TURN",
            "It is not the turn of {name}. With a saved action, set the manner to reaction.",
            name = who.name
        );
        table.object(who, early)?;
    } else if edit(table, |fight| std::mem::replace(&mut fight.combatants[index].reacted, true))? {
        object!(table, who, "REACTED_ALREADY", "{name} has reacted to that already.", name = who.name);
    }
    Ok(())
}

/// Being attacked is always something new to react to.
pub(crate) fn expect_reaction(table: &mut Table, who: &Who) -> Result<()> {
    edit(table, |fight| {
        fight.combatants.iter_mut().filter(|it| it.character == who.id).for_each(|it| it.reacted = false)
    })
}

fn at(table: &mut Table, who: &Who, moment: Moment) -> Result<()> {
    table.game().each_module(|module| (module.at)(table, who, moment))
}

fn all_at(table: &mut Table, moment: Moment) -> Result<()> {
    for combatant in &ongoing(table)?.combatants {
        if let Some(who) = table.by_id(&combatant.character)? {
            at(table, &who, moment)?;
        }
    }
    Ok(())
}

/// Writes everyone's record, if the GM's has changed.
pub(crate) fn show(table: &mut Table) -> Result<()> {
    if !table.records.was_put(GM_INITIATIVE) {
        return Ok(());
    }
    let fight = ongoing(table)?;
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
    table.records.put(INITIATIVE, public, Audience::everyone());
    Ok(())
}

pub(crate) fn start(table: &mut Table, names: &[String], draw: &CardDraw) -> Result<()> {
    if current(table)?.is_some() {
        refuse!(FailedPrecondition, "FIGHT_UNDER_WAY", "A fight is going on. Join it, or end it first.");
    }
    let fighters = lookup::named_or(table, names, |who| Ok(!table.is_dead(who)?))?;
    let concealed = (table.game().fights.conceals_initiative)(table);
    let fight = Initiative { fight: table.new_id(), concealed, ..Initiative::default() };
    let first_round = Task::BeginRound(fight.fight.clone());
    table.tell(News::public("fight-started"))?;
    table.records.put(GM_INITIATIVE, fight, Audience::gm());
    enlist(table, &fighters, draw)?;
    all_at(table, Moment::FightOpens)?;
    table.then(Step { task: Some(first_round), ..Step::default() });
    Ok(())
}

/// Those whom `combat.join` names, if the sender acts for all of them.
pub(crate) fn joiners(table: &Table, join: &JoinFight) -> Result<Vec<Who>> {
    input::required("characters", join.characters.first().map_or("", String::as_str))?;
    let fighters = lookup::find_all(table, &join.characters)?;
    fighters.iter().try_for_each(|who| table.caller.must_control(who))?;
    Ok(fighters)
}

pub(crate) fn join(table: &mut Table, fighters: &[Who], draw: &CardDraw) -> Result<()> {
    fighters.iter().try_for_each(|who| table.tell(News::about("fight-joined", who)))?;
    enlist(table, fighters, draw)?;
    fighters.iter().try_for_each(|who| at(table, who, Moment::Joins))
}

fn enlist(table: &mut Table, fighters: &[Who], draw: &CardDraw) -> Result<()> {
    let fight = ongoing(table)?;
    for who in fighters {
        conditions::must_live(table, who)?;
        if position(&fight, who).is_some() {
            refuse!(FailedPrecondition, "ALREADY_IN_FIGHT", "{name} is in the fight already.", name = who.name);
        }
    }
    let (places, is_veiled) =
        ((table.game().fights.initiative)(table, &fight, fighters, draw)?, table.veil().drawn || fight.concealed);
    for (who, place) in fighters.iter().zip(places) {
        let combatant = Combatant {
            character: who.id.clone(),
            name: who.name.clone(),
            initiative: Some(place.initiative),
            active: false,
            hidden: who.hidden,
            rank: place.rank,
            veiled: is_veiled || who.hidden,
            group: place.group,
            reacted: false,
        };
        // After all who tie, so that the order of joining decides last.
        edit(table, |it| {
            it.combatants.insert(it.combatants.partition_point(|other| other.rank <= combatant.rank), combatant)
        })?;
        table.rely_on_character(who);
    }
    Ok(())
}

pub(crate) fn leave(table: &mut Table, leave: &LeaveFight) -> Result<()> {
    let who = lookup::find_own(table, &leave.character)?;
    must_include(table, &who)?;
    table.tell(News::about("fight-left", &who))?;
    withdraw(table, &who)
}

/// Takes a character out of the order, if they are in it. If it was their turn, the next one begins.
pub(crate) fn withdraw(table: &mut Table, who: &Who) -> Result<()> {
    let Some(index) = current(table)?.and_then(|fight| position(&fight, who)) else { return Ok(()) };
    let (was_active, was_last) =
        edit(table, |fight| (fight.combatants.remove(index).active, fight.combatants.is_empty()))?;
    at(table, who, Moment::StandsDown)?;
    prompts::touch_waiting(table)?;
    match was_active {
        _ if was_last => close(table),
        true => give_turn(table, index),
        false => Ok(()),
    }
}

pub(crate) fn update_combatant(table: &mut Table, who: &Who) -> Result<()> {
    let Some(index) = current(table)?.and_then(|fight| position(&fight, who)) else { return Ok(()) };
    edit(table, |fight| (fight.combatants[index].name, fight.combatants[index].hidden) = (who.name.clone(), who.hidden))
}

pub(crate) fn next_turn(table: &mut Table, next: &NextTurn) -> Result<()> {
    let place = Some(ongoing(table)?).and_then(|fight| fight.combatants.iter().position(|combatant| combatant.active));
    // Someone who was hidden during their turn must not be named to those who still hold its id.
    let Some((turn, index)) =
        turn(table)?.filter(|turn| turn.id == next.turn && table.caller.knows(&turn.who)).zip(place)
    else {
        input::required("turn", &next.turn)?;
        refuse!(Aborted, "TURN_OVER", "The turn {turn} is over already.", turn = next.turn);
    };
    table.caller.must_control(&turn.who)?;
    at(table, &turn.who, Moment::TurnEnds)?;
    give_turn(table, index + 1)
}

/// Begins the turn of the combatant at an index, or after the last one the next round.
pub(crate) fn give_turn(table: &mut Table, index: usize) -> Result<()> {
    let id = if index < ongoing(table)?.combatants.len() { table.new_id() } else { String::new() };
    edit(table, |fight| {
        fight.turn = id;
        for (place, it) in fight.combatants.iter_mut().enumerate() {
            (it.active, it.reacted) = (place == index, false);
            it.veiled &= !(it.active && fight.concealed);
        }
    })?;
    let Some(next) = ongoing(table)?.combatants.get(index).map(|next| table.by_id(&next.character)) else {
        let round = Step { task: Some(Task::BeginRound(ongoing(table)?.fight.clone())), ..Step::default() };
        // At the bottom of the stack: whatever ended the turn is resolved first.
        table.action.steps.insert(0, round);
        return Ok(());
    };
    let Some(who) = next? else { return Ok(()) };
    table.tell(News::about("turn-began", &who))?;
    at(table, &who, Moment::TurnBegins)
}

/// Whether the fight with this id goes on, or ended while its step was waiting.
fn is_still_on(table: &Table, id: &str) -> Result<bool> {
    Ok(current(table)?.is_some_and(|fight| fight.fight == id && !fight.combatants.is_empty()))
}

pub(crate) fn begin_round(table: &mut Table, id: &str) -> Result<()> {
    if !is_still_on(table, id)? {
        return Ok(());
    }
    // A player who ends the last turn has no say in who sees everyone else's dice.
    table.action.veil.take_if(|veil| !veil.by_gm);
    let round = (round(table)? + 1).min(9999);
    edit(table, |fight| fight.round = round)?;
    table.tell(News::public("round-began").number("round", round))?;
    if round > 1 && ongoing(table)?.concealed {
        redraw(table)?;
    }
    all_at(table, Moment::RoundBegins)?;
    table.then(Step { task: Some(Task::BeginTurns(id.to_owned())), ..Step::default() });
    Ok(())
}

/// Everyone takes a new place, and those who shared one still do.
fn redraw(table: &mut Table) -> Result<()> {
    let old = edit(table, |fight| std::mem::take(&mut fight.combatants))?;
    let mut fighters = table.cast_and_conveyances()?;
    fighters.retain(|who| old.iter().any(|it| it.character == who.id));
    let mut groups = std::collections::BTreeMap::<_, Vec<String>>::new();
    old.into_iter().for_each(|it| groups.entry(it.group).or_default().push(it.character));
    let groups = groups.into_values().filter(|members| members.len() > 1);
    let groups = groups.map(|characters| dreadtable_proto::v1::CardGroup { characters }).collect();
    enlist(table, &fighters, &CardDraw { groups, ..CardDraw::default() })
}

pub(crate) fn begin_turns(table: &mut Table, id: &str) -> Result<()> {
    if is_still_on(table, id)? { give_turn(table, 0) } else { Ok(()) }
}

pub(crate) fn end(table: &mut Table) -> Result<()> {
    all_at(table, Moment::StandsDown)?;
    close(table)
}

fn close(table: &mut Table) -> Result<()> {
    table.records.remove(INITIATIVE);
    table.records.remove(GM_INITIATIVE);
    table.tell(News::public("fight-ended"))
}
