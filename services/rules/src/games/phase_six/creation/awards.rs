//! What the GM hands out: destiny dice, reputation and grace.

use crate::games::phase_six::{pantheon::rites, prelude::*};

pub(crate) const MAX_POINTS: i32 = 9999;

pub(crate) fn award(ctx: &mut Context, award: &Award) -> Result<()> {
    let named = Vec::from_iter(Some(award.character.clone()).filter(|name| !name.trim().is_empty()));
    let reputation = input::within("reputation", award.reputation, AMOUNT)?;
    let grace = input::within("grace", award.grace, MODIFIER)?;
    let dice = input::within("destinyDice", award.destiny_dice, 0..=*MODIFIER.end())?;
    if [dice, reputation, grace] == [0; 3] {
        refuse!(InvalidArgument, "MISSING_FIELD.give-award");
    }

    for who in lookup::named_or(ctx, &named, |who| Ok(!who.npc && !ctx.is_dead(who)?))? {
        if dice > 0 {
            give_destiny_dice(ctx, &who, dice)?;
        }
        // One who is still being built must not keep the rest of the party from theirs.
        if reputation > 0 && named.is_empty() && ctx.part::<Career>(&who)?.draft {
            ctx.tell(Report::sheet("reputation-withheld", &who))?;
        } else if reputation > 0 {
            give_reputation(ctx, &who, reputation)?;
        }
        if grace != 0 {
            edition::require_extension(edition::options(ctx).pantheon(), "pantheon")?;
            rites::move_grace(ctx, &who, grace)?;
        }
    }
    Ok(())
}

/// They may take the track past its maximum.
fn give_destiny_dice(ctx: &mut Context, who: &Who, dice: i32) -> Result<()> {
    tracks::set(ctx, who, DESTINY_DICE, tracks::get(ctx, who, DESTINY_DICE)?.value + dice)?;
    ctx.tell(Report::sheet("destiny-awarded", who).number("dice", dice).now(DESTINY_DICE))
}

fn give_reputation(ctx: &mut Context, who: &Who, amount: i32) -> Result<()> {
    if ctx.part::<Career>(who)?.draft {
        refuse!(FailedPrecondition, "UNFINISHED", name = who.name);
    }

    let left = ctx.change(who, |career: &mut Career| {
        career.reputation = (career.reputation + amount).min(MAX_POINTS);
        career.points_left = (career.points_left + amount).min(MAX_POINTS);
        career.points_left
    })?;
    ctx.tell(Report::sheet("reputation-awarded", who).number("reputation", amount).number("left", left))
}
