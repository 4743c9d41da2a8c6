//! The initiative order, turns and rounds.

use dreadtable_proto::{
    Result,
    records::{GM_INITIATIVE, INITIATIVE},
    refusal, refuse,
    v1::{Audience, Combatant, Draw, Initiative, JoinFight, LeaveFight, NextTurn, StartFight, Step, step::Task},
};

use crate::{
    conditions::DEAD,
    game::Moment,
    input, prompts,
    table::{News, Table, Who},
};

pub(crate) fn current(table: &Table) -> Result<Option<Initiative>> {
    Ok(table.records.get::<Initiative>(GM_INITIATIVE)?.map(|fight| Initiative::clone(&fight)))
}

pub(crate) fn ongoing(table: &Table) -> Result<Initiative> {
    current(table)?.ok_or_else(|| refusal!(FailedPrecondition, "NO_FIGHT", "No fight is going on."))
}

pub(crate) fn position(fight: &Initiative, who: &Who) -> Option<usize> {
    fight.combatants.iter().position(|combatant| combatant.character == who.id)
}

pub(crate) fn includes(table: &Table, who: &Who) -> Result<bool> {
    Ok(table.records.get::<Initiative>(GM_INITIATIVE)?.is_some_and(|fight| position(&fight, who).is_some()))
}

pub(crate) fn must_include(table: &Table, who: &Who) -> Result<()> {
    if position(&ongoing(table)?, who).is_none() {
        refuse!(FailedPrecondition, "NOT_IN_FIGHT", "{name} is not in the fight.", name = who.name);
    }
    Ok(())
}

/// Objects to what takes peace and quiet.
pub(crate) fn must_spare(table: &mut Table, who: &Who) -> Result<()> {
    if includes(table, who)? {
        table.object(who, refusal!(FailedPrecondition, "IN_FIGHT", "{name} is in a fight.", name = who.name))?;
    }
    Ok(())
}

/// 0 when there is no fight.
pub(crate) fn round(table: &Table) -> Result<i32> {
    Ok(table.records.get::<Initiative>(GM_INITIATIVE)?.map_or(0, |fight| fight.round))
}

pub(crate) fn is_turn_of(table: &Table, who: &Who) -> Result<bool> {
    let fight = table.records.get::<Initiative>(GM_INITIATIVE)?;
    Ok(fight.is_some_and(|fight| fight.combatants.iter().any(|it| it.active && it.character == who.id)))
}

/// A combatant acts on their turn, or reacts once to each thing that the active one does.
pub(crate) fn must_have_the_word(table: &mut Table, who: &Who, is_reaction: bool) -> Result<()> {
    let mut fight = ongoing(table)?;
    let Some(own) = position(&fight, who).map(|index| &mut fight.combatants[index]) else { return Ok(()) };
    if own.active {
        fight.combatants.iter_mut().for_each(|combatant| combatant.reacted = false);
    } else if !is_reaction {
        let early = refusal!(
            FailedPrecondition,
            "NOT_YOUR_TURN",
            "It is not the turn of {name}. With a saved action, set the manner to reaction.",
            name = who.name
        );
        table.object(who, early)?;
    } else if std::mem::replace(&mut own.reacted, true) {
        table.object(
            who,
            refusal!(FailedPrecondition, "REACTED_ALREADY", "{name} has reacted to that already.", name = who.name),
        )?;
    }
    store(table, fight);
    Ok(())
}

/// Being attacked is always something new to react to.
pub(crate) fn expect_reaction(table: &mut Table, who: &Who) -> Result<()> {
    let mut fight = ongoing(table)?;
    fight.combatants.iter_mut().filter(|it| it.character == who.id).for_each(|combatant| combatant.reacted = false);
    store(table, fight);
    Ok(())
}

fn all_at(table: &mut Table, fight: &Initiative, moment: Moment) -> Result<()> {
    for combatant in &fight.combatants {
        if let Some(who) = table.by_id(&combatant.character)? {
            table.game().at(table, &who, moment)?;
        }
    }
    Ok(())
}

/// Writes the GM's record, and from it everyone's.
pub(crate) fn store(table: &mut Table, fight: Initiative) {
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
    table.records.put(GM_INITIATIVE, fight, Audience::gm());
}

pub(crate) fn start(table: &mut Table, start: &StartFight) -> Result<()> {
    table.gm_only()?;
    if current(table)?.is_some() {
        refuse!(FailedPrecondition, "FIGHT_UNDER_WAY", "A fight is going on. Join it, or end it first.");
    }
    let fighters = table.named_or(&start.characters, |who| Ok(!table.has(who, DEAD)?))?;
    let concealed = table.game().conceals_initiative(table);
    let fight = Initiative { fight: table.new_id(), concealed, ..Initiative::default() };
    let first_round = Task::BeginRound(fight.fight.clone());
    table.tell(News::public("fight-started"))?;
    enlist(table, fight, &fighters, &start.year_zero.clone().unwrap_or_default())?;
    all_at(table, &ongoing(table)?, Moment::FightOpens)?;
    table.then(Step { task: Some(first_round), ..Step::default() });
    Ok(())
}

pub(crate) fn join(table: &mut Table, join: &JoinFight) -> Result<()> {
    input::required("characters", join.characters.first().map_or("", String::as_str))?;
    let fighters = table.find_all(&join.characters)?;
    fighters.iter().try_for_each(|who| table.must_control(who))?;
    if join.year_zero.is_some() {
        table.gm_may("say how cards are drawn")?;
    }
    fighters.iter().try_for_each(|who| table.tell(News::about("fight-joined", who)))?;
    enlist(table, ongoing(table)?, &fighters, &join.year_zero.clone().unwrap_or_default())?;
    fighters.iter().try_for_each(|who| table.game().at(table, who, Moment::Joins))
}

fn enlist(table: &mut Table, mut fight: Initiative, fighters: &[Who], draw: &Draw) -> Result<()> {
    for who in fighters {
        table.must_live(who)?;
        if position(&fight, who).is_some() {
            refuse!(FailedPrecondition, "ALREADY_IN_FIGHT", "{name} is in the fight already.", name = who.name);
        }
    }
    for (who, place) in fighters.iter().zip(table.game().initiative(table, &fight, fighters, draw)?) {
        // After all who tie, so that the order of joining decides last.
        let index = fight.combatants.partition_point(|other| other.rank <= place.rank);
        let combatant = Combatant {
            character: who.id.clone(),
            name: who.name.clone(),
            initiative: Some(place.initiative),
            active: false,
            hidden: who.hidden,
            rank: place.rank,
            veiled: table.veil().drawn || who.hidden || fight.concealed,
            group: place.group,
            reacted: false,
        };
        fight.combatants.insert(index, combatant);
        table.rely_on_character(who);
    }
    store(table, fight);
    Ok(())
}

pub(crate) fn leave(table: &mut Table, leave: &LeaveFight) -> Result<()> {
    let who = table.find_own(&leave.character)?;
    must_include(table, &who)?;
    table.tell(News::about("fight-left", &who))?;
    withdraw(table, &who)
}

/// Takes a character out of the order, if they are in it. If it was their turn, the next one begins.
pub(crate) fn withdraw(table: &mut Table, who: &Who) -> Result<()> {
    let Some(mut fight) = current(table)? else { return Ok(()) };
    let Some(index) = position(&fight, who) else { return Ok(()) };
    let was_active = fight.combatants.remove(index).active;
    table.game().at(table, who, Moment::StandsDown)?;
    prompts::touch_waiting(table)?;
    match was_active {
        _ if fight.combatants.is_empty() => close(table),
        true => give_turn(table, fight, index),
        false => {
            store(table, fight);
            Ok(())
        }
    }
}

pub(crate) fn update_combatant(table: &mut Table, who: &Who) -> Result<()> {
    let Some(mut fight) = current(table)? else { return Ok(()) };
    if let Some(index) = position(&fight, who) {
        fight.combatants[index].name.clone_from(&who.name);
        fight.combatants[index].hidden = who.hidden;
        store(table, fight);
    }
    Ok(())
}

pub(crate) fn next_turn(table: &mut Table, next: &NextTurn) -> Result<()> {
    let fight = ongoing(table)?;
    let Some(index) =
        fight.combatants.iter().position(|combatant| combatant.active).filter(|_| fight.turn == next.turn)
    else {
        input::required("turn", &next.turn)?;
        refuse!(Aborted, "TURN_OVER", "The turn {turn} is over already.", turn = next.turn);
    };
    if let Some(who) = table.by_id(&fight.combatants[index].character)? {
        // Someone who was hidden during their turn must not be named to those who still hold its id.
        if !table.knows(&who) {
            refuse!(Aborted, "TURN_OVER", "The turn {turn} is over already.", turn = next.turn);
        }
        table.must_control(&who)?;
        table.game().at(table, &who, Moment::TurnEnds)?;
    }
    give_turn(table, fight, index + 1)
}

/// Begins the turn of the combatant at an index, or after the last one the next round.
pub(crate) fn give_turn(table: &mut Table, mut fight: Initiative, index: usize) -> Result<()> {
    fight.combatants.iter_mut().enumerate().for_each(|(place, it)| (it.active, it.reacted) = (place == index, false));
    let Some(next) = fight.combatants.get(index) else {
        fight.turn.clear();
        // At the bottom of the stack: whatever ended the turn is resolved first.
        table.action.steps.insert(0, Step { task: Some(Task::BeginRound(fight.fight.clone())), ..Step::default() });
        store(table, fight);
        return Ok(());
    };
    let who = table.by_id(&next.character)?;
    fight.combatants[index].veiled &= !fight.concealed;
    fight.turn = table.new_id();
    store(table, fight);
    let Some(who) = who else { return Ok(()) };
    table.tell(News::about("turn-began", &who))?;
    crate::fright::wear_off(table, &who)?;
    table.game().at(table, &who, Moment::TurnBegins)
}

/// The fight with this id, unless it ended while its step was waiting.
fn still_on(table: &Table, id: &str) -> Result<Option<Initiative>> {
    Ok(current(table)?.filter(|fight| fight.fight == id))
}

pub(crate) fn begin_round(table: &mut Table, id: &str) -> Result<()> {
    let Some(mut fight) = still_on(table, id)? else { return Ok(()) };
    // A player who ends the last turn has no say in who sees everyone else's dice.
    table.action.veil.take_if(|veil| !veil.by_gm);
    fight.round = (fight.round + 1).min(9999);
    table.tell(News::public("round-began").number("round", fight.round))?;
    if fight.concealed && fight.round > 1 {
        redraw(table, fight)?;
    } else {
        store(table, fight);
    }
    all_at(table, &ongoing(table)?, Moment::RoundBegins)?;
    table.then(Step { task: Some(Task::BeginTurns(id.to_owned())), ..Step::default() });
    Ok(())
}

/// Everyone takes a new place, and those who shared one still do.
fn redraw(table: &mut Table, mut fight: Initiative) -> Result<()> {
    let old = std::mem::take(&mut fight.combatants);
    let mut fighters = table.cast_and_conveyances()?;
    fighters.retain(|who| old.iter().any(|it| it.character == who.id));
    let mut groups = std::collections::BTreeMap::<_, Vec<String>>::new();
    old.into_iter().for_each(|it| groups.entry(it.group).or_default().push(it.character));
    let groups = groups.into_values().filter(|members| members.len() > 1);
    let groups = groups.map(|characters| dreadtable_proto::v1::CardGroup { characters }).collect();
    enlist(table, fight, &fighters, &Draw { groups, ..Draw::default() })
}

pub(crate) fn begin_turns(table: &mut Table, id: &str) -> Result<()> {
    still_on(table, id)?.filter(|fight| !fight.combatants.is_empty()).map_or(Ok(()), |fight| give_turn(table, fight, 0))
}

pub(crate) fn end(table: &mut Table) -> Result<()> {
    table.gm_only()?;
    all_at(table, &ongoing(table)?, Moment::StandsDown)?;
    close(table)
}

fn close(table: &mut Table) -> Result<()> {
    table.records.remove(INITIATIVE);
    table.records.remove(GM_INITIATIVE);
    table.tell(News::public("fight-ended"))
}
