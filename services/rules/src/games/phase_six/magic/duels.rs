//! Magical duels, for their own sake or for a spell.

use dreadtable_proto::steps::Duel;

use super::{SPELL_CASTING, lasting, upkeep};
use crate::games::phase_six::{combat::actions::Deed, prelude::*};

pub(crate) const OPTIONS: &[&str] = &[TAKE_UP, DECLINE];
const TAKE_UP: &str = "take-up";
const DECLINE: &str = "decline";

fn between(ctx: &mut Context, who: &Who, opponent: &Who, manner: i32) -> Result<Duel> {
    Deed::new("duel", 1, manner)?.pay(ctx, who)?;
    rolls::hide_dice_if_any_hidden(ctx, &[who.clone(), opponent.clone()]);
    Ok(Duel { challenger: who.id.clone(), opponent: opponent.id.clone(), ..Duel::default() })
}

pub(crate) fn challenge(ctx: &mut Context, challenge: &Challenge) -> Result<()> {
    let who = lookup::find_own(ctx, &challenge.character)?;
    let opponent = lookup::find_other(ctx, &who, &challenge.target)?;
    conditions::require_able(ctx, &opponent)?;
    let duel = between(ctx, &who, &opponent, challenge.manner)?;
    ctx.tell(Report::dice("duel-offered", Some(&who)).other(&opponent))?;
    ctx.then(step(&opponent, Task::Challenge(duel)));
    Ok(())
}

pub(crate) fn question(ctx: &Context, who: &Who, duel: &Duel) -> Result<Option<Question>> {
    let Some(challenger) = ctx.by_id(&duel.challenger)? else { return Ok(None) };
    let narrator = ctx.narrator();
    let name = if challenger.hidden { narrator.phrase("an-unseen-mind") } else { challenger.name.clone() };
    Ok(Some(Question {
        kind: if who.npc { PromptDef { asked: Asked::AlwaysOfTheGm, ..questions::DUEL } } else { questions::DUEL },
        text: narrator.say("ask-duel", &Args::default().text("who", &who.name).text("other", name)),
        options: OPTIONS.iter().map(|key| prompts::choice(narrator, key)).collect(),
        default: DECLINE.to_owned(),
    }))
}

pub(crate) fn answer(ctx: &mut Context, who: &Who, duel: &Duel, option: Option<&str>) -> Result<()> {
    match ctx.by_id(&duel.challenger)?.filter(|_| option == Some(TAKE_UP)) {
        Some(challenger) => ctx.then(step(&challenger, Task::Duel(duel.clone()))),
        None => ctx.tell(Report::dice("duel-declined", Some(who)))?,
    }
    Ok(())
}

pub(crate) fn take_over(ctx: &mut Context, take: &TakeOverSpell) -> Result<()> {
    let who = lookup::find_own(ctx, &take.character)?;
    let holder = lookup::find_other(ctx, &who, &take.target)?;
    if !ctx.caller.may_read(&holder) {
        ctx.caller.require_gm_to("name-spell-secret-sheet")?;
    }
    let spell = lasting::find(ctx, &holder, &take.active_spell)?;
    let duel = Duel { spell: spell.id, ..between(ctx, &who, &holder, take.manner)? };
    ctx.tell(Report::dice("spell-contested", Some(&who)).other(&holder).word("spell", &spell.name))?;
    ctx.then(step(&who, Task::Duel(duel)));
    Ok(())
}

/// The challenger rolls, and then the opponent. `who` is the one whose roll it is.
pub(crate) fn fight(ctx: &mut Context, who: &Who, duel: &Duel, successes: Option<i32>) -> Result<()> {
    let (Some(challenger), Some(opponent)) = (ctx.by_id(&duel.challenger)?, ctx.by_id(&duel.opponent)?) else {
        return Ok(());
    };
    match (duel.successes, successes) {
        (_, None) => {
            let mut check = Check::of(ctx, who, SPELL_CASTING)?;
            check.needed = 0;
            check.roll_and(ctx, who, Task::Duel(duel.clone()), 0)
        }
        // The dead put up no fight for a spell that has outlived them.
        (None, Some(first)) if ctx.is_dead(&opponent)? => settle(ctx, &challenger, &opponent, duel, first),
        (None, first) => {
            ctx.then(step(&opponent, Task::Duel(Duel { successes: first, ..duel.clone() })));
            Ok(())
        }
        (Some(first), Some(second)) => settle(ctx, &challenger, &opponent, duel, first - second),
    }
}

fn settle(ctx: &mut Context, challenger: &Who, opponent: &Who, duel: &Duel, lead: i32) -> Result<()> {
    if lead == 0 {
        return ctx.tell(Report::dice("duel-drawn", Some(challenger)).other(opponent));
    }
    let (winner, loser) = if lead > 0 { (challenger, opponent) } else { (opponent, challenger) };
    ctx.tell(Report::dice("duel-won", Some(winner)).other(loser).number("by", lead.abs()))?;
    // The spell changes hands before the wounds could break its holder's concentration.
    if let Some(kept) = lasting::by_id(ctx, opponent, &duel.spell)?.filter(|_| lead > 0) {
        upkeep::remove(ctx, opponent, &kept)?;
        let name = influences::spell_of(&kept.active).name;
        ctx.tell(Report::dice("spell-taken-over", Some(challenger)).word("spell", &name))?;
        influences::keep_up(ctx, challenger, kept.active)?;
    }
    if ctx.is_dead(loser)? { Ok(()) } else { wounds::take(ctx, loser, lead.abs()) }
}
