//! Magical duels, for their own sake or for a spell.

use dreadtable_proto::{
    Result,
    steps::{Duel, phase_six_task::Task},
    v1::{Challenge, TakeOverSpell},
};

use super::{SPELL_CASTING, influences, lasting, upkeep};
use crate::{
    common::{conditions, lookup, rolls},
    engine::{
        context::Table,
        events::News,
        narration::Args,
        parts::Who,
        prompts::{self, Asked, Question},
    },
    games::phase_six::{checks::check::Check, combat::actions::Deed, health::wounds, step},
};

pub(crate) const KIND: &str = "duel";
pub(crate) const OPTIONS: &[&str] = &[TAKE_UP, DECLINE];
const TAKE_UP: &str = "take-up";
const DECLINE: &str = "decline";

fn between(table: &mut Table, who: &Who, opponent: &Who, manner: i32) -> Result<Duel> {
    Deed::new("duel", 1, manner)?.pay(table, who)?;
    rolls::veil_if_hidden(table, &[who.clone(), opponent.clone()]);
    Ok(Duel { challenger: who.id.clone(), opponent: opponent.id.clone(), ..Duel::default() })
}

pub(crate) fn challenge(table: &mut Table, challenge: &Challenge) -> Result<()> {
    let who = lookup::find_own(table, &challenge.character)?;
    let opponent = lookup::find_other(table, &who, &challenge.target)?;
    conditions::must_be_able(table, &opponent)?;
    let duel = between(table, &who, &opponent, challenge.manner)?;
    table.tell(News::dice("duel-offered", Some(&who)).other(&opponent))?;
    table.then(step(&opponent, Task::Challenge(duel)));
    Ok(())
}

pub(crate) fn question(table: &Table, who: &Who, duel: &Duel) -> Result<Option<Question>> {
    let Some(challenger) = table.by_id(&duel.challenger)? else { return Ok(None) };
    let narrator = table.narrator();
    let name = if challenger.hidden { narrator.phrase("an-unseen-mind") } else { challenger.name.clone() };
    Ok(Some(Question {
        kind: KIND,
        text: narrator.say("ask-duel", &Args::default().text("who", &who.name).text("other", name)),
        options: OPTIONS.iter().map(|key| prompts::choice(narrator, key)).collect(),
        default: DECLINE.to_owned(),
        asked: if who.npc { Asked::AsReferee } else { Asked::Openly },
    }))
}

pub(crate) fn answer(table: &mut Table, who: &Who, duel: &Duel, option: Option<&str>) -> Result<()> {
    match table.by_id(&duel.challenger)?.filter(|_| option == Some(TAKE_UP)) {
        Some(challenger) => table.then(step(&challenger, Task::Duel(duel.clone()))),
        None => table.tell(News::dice("duel-declined", Some(who)))?,
    }
    Ok(())
}

pub(crate) fn take_over(table: &mut Table, take: &TakeOverSpell) -> Result<()> {
    let who = lookup::find_own(table, &take.character)?;
    let holder = lookup::find_other(table, &who, &take.target)?;
    if !table.caller.may_read(&holder) {
        table.caller.gm_may("name a spell on a secret sheet")?;
    }
    let spell = lasting::find(table, &holder, &take.active_spell)?;
    let duel = Duel { spell: spell.id, ..between(table, &who, &holder, take.manner)? };
    table.tell(News::dice("spell-contested", Some(&who)).other(&holder).word("spell", &spell.name))?;
    table.then(step(&who, Task::Duel(duel)));
    Ok(())
}

/// The challenger rolls, and then the opponent. `who` is the one whose roll it is.
pub(crate) fn fight(table: &mut Table, who: &Who, duel: &Duel, successes: Option<i32>) -> Result<()> {
    let (Some(challenger), Some(opponent)) = (table.by_id(&duel.challenger)?, table.by_id(&duel.opponent)?) else {
        return Ok(());
    };
    match (duel.successes, successes) {
        (_, None) => {
            let mut check = Check::of(table, who, SPELL_CASTING)?;
            check.needed = 0;
            check.roll_and(table, who, Task::Duel(duel.clone()), 0)
        }
        // The dead put up no fight for a spell that has outlived them.
        (None, Some(first)) if table.is_dead(&opponent)? => settle(table, &challenger, &opponent, duel, first),
        (None, first) => {
            table.then(step(&opponent, Task::Duel(Duel { successes: first, ..duel.clone() })));
            Ok(())
        }
        (Some(first), Some(second)) => settle(table, &challenger, &opponent, duel, first - second),
    }
}

fn settle(table: &mut Table, challenger: &Who, opponent: &Who, duel: &Duel, lead: i32) -> Result<()> {
    if lead == 0 {
        return table.tell(News::dice("duel-drawn", Some(challenger)).other(opponent));
    }
    let (winner, loser) = if lead > 0 { (challenger, opponent) } else { (opponent, challenger) };
    table.tell(News::dice("duel-won", Some(winner)).other(loser).number("by", lead.abs()))?;
    // The spell changes hands before the wounds could break its holder's concentration.
    if let Some(kept) = lasting::by_id(table, opponent, &duel.spell)?.filter(|_| lead > 0) {
        upkeep::remove(table, opponent, &kept)?;
        let name = influences::spell_of(&kept.active).name;
        table.tell(News::dice("spell-taken-over", Some(challenger)).word("spell", &name))?;
        influences::keep_up(table, challenger, kept.active)?;
    }
    if table.is_dead(loser)? { Ok(()) } else { wounds::take(table, loser, lead.abs()) }
}
