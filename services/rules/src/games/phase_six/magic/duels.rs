//! Magical duels, for their own sake or for a spell.

use dreadtable_proto::steps::Duel;

use super::{lasting, upkeep};
use crate::games::phase_six::prelude::*;

pub(crate) const OPTIONS: &[&str] = &[TAKE_UP, DECLINE];
const TAKE_UP: &str = "take-up";
const DECLINE: &str = "decline";

fn begin(ctx: &mut Context, who: &Who, opponent: &Who, manner: i32) -> Result<Duel> {
    ActionCost::new("duel", 1).in_manner(manner)?.pay(ctx, who)?;
    rolls::hide_dice_if_any_hidden(ctx, &[who.clone(), opponent.clone()]);
    Ok(Duel { challenger: who.id.clone(), opponent: opponent.id.clone(), ..Duel::default() })
}

pub(crate) fn challenge(ctx: &mut Context, challenge: &Challenge) -> Result<()> {
    let who = lookup::find_own(ctx, &challenge.character)?;
    let opponent = lookup::find_other(ctx, &who, &challenge.target)?;
    conditions::require_able(ctx, &opponent)?;
    let duel = begin(ctx, &who, &opponent, challenge.manner)?;
    ctx.tell(Report::dice("duel-offered", Some(&who)).other(&opponent))?;
    ctx.then(step(&opponent, Task::Challenge(duel)));
    Ok(())
}

pub(crate) fn question(ctx: &Context, who: &Who, duel: &Duel) -> Result<Option<Question>> {
    let Some(challenger) = ctx.by_id(&duel.challenger)? else { return Ok(None) };
    let name = if challenger.hidden { ctx.narrator().phrase("an-unseen-mind") } else { challenger.name.clone() };
    let kind = if who.npc { PromptDef { asked: Asked::AlwaysOfTheGm, ..questions::DUEL } } else { questions::DUEL };
    let question = ask(ctx, who, kind, Args::default().text("other", name), choices(ctx, OPTIONS));
    Ok(questions::with_default(DECLINE, question))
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
    let duel = Duel { spell: spell.id, ..begin(ctx, &who, &holder, take.manner)? };
    ctx.tell(Report::dice("spell-contested", Some(&who)).other(&holder).word("spell", &spell.name))?;
    ctx.then(step(&who, Task::Duel(duel)));
    Ok(())
}

/// The challenger rolls, and then the opponent. `who` is the one whose roll it is.
pub(crate) fn advance(ctx: &mut Context, who: &Who, duel: &Duel, successes: Option<i32>) -> Result<()> {
    let (Some(challenger), Some(opponent)) = (ctx.by_id(&duel.challenger)?, ctx.by_id(&duel.opponent)?) else {
        return lapse(ctx, who, "target");
    };

    match (duel.successes, successes) {
        (_, None) => {
            let mut check = Check::of(ctx, who, SPELL_CASTING)?;
            check.needed = 0;
            check.roll_and(ctx, who, Task::Duel(duel.clone()), NEVER_ENOUGH)
        }
        // A spell can outlast its holder. The dead do not roll for it.
        (None, Some(first)) if ctx.is_dead(&opponent)? => decide(ctx, &challenger, &opponent, duel, first),
        (None, first) => {
            ctx.then(step(&opponent, Task::Duel(Duel { successes: first, ..duel.clone() })));
            Ok(())
        }
        (Some(first), Some(second)) => decide(ctx, &challenger, &opponent, duel, first - second),
    }
}

/// `lead` is how many successes the challenger has more than the opponent. The loser takes the difference in wounds.
fn decide(ctx: &mut Context, challenger: &Who, opponent: &Who, duel: &Duel, lead: i32) -> Result<()> {
    if lead == 0 {
        return ctx.tell(Report::dice("duel-drawn", Some(challenger)).other(opponent));
    }

    let (winner, loser) = if lead > 0 { (challenger, opponent) } else { (opponent, challenger) };
    ctx.tell(Report::dice("duel-won", Some(winner)).other(loser).number("by", lead.abs()))?;

    // The spell changes hands before the wounds could break its holder's concentration.
    if let Some(kept) = lasting::by_id(ctx, opponent, &duel.spell)?.filter(|_| lead > 0) {
        upkeep::remove(ctx, opponent, &kept)?;
        let name = ongoing::spell_of(&kept.active).name;
        ctx.tell(Report::dice("spell-taken-over", Some(challenger)).word("spell", &name))?;
        ongoing::keep_up(ctx, challenger, kept.active)?;
    }
    if ctx.is_dead(loser)? { Ok(()) } else { wounds::take(ctx, loser, lead.abs(), None).map(drop) }
}
