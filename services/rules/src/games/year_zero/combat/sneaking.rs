//! Creeping up on someone, for a sneak attack.

use std::slice;

use crate::games::year_zero::prelude::*;

/// The id of the character whom someone has crept up on within the last stretch, if any.
pub(crate) fn stalked_id(ctx: &Context, who: &Who) -> Result<Option<String>> {
    let stance = stance(ctx, who)?;
    let is_stalking = !stance.stalking.is_empty() && clock::now(ctx)? < stance.stalks_until;
    Ok(is_stalking.then(|| stance.stalking.clone()))
}

/// The roll to notice a sneak attack or an ambush.
pub(crate) fn roll_to_notice() -> Attempt {
    with_cue(with_cue(attempt::plain(OBSERVATION), Cue::THREAT), Cue::SNEAK_ATTACK)
}

pub(crate) fn sneak(ctx: &mut Context, sneak: &Sneak) -> Result<()> {
    let who = lookup::find_own(ctx, &sneak.character)?;
    let target = lookup::find_other(ctx, &who, &sneak.target)?;
    actions::pay(ctx, &who, Action::Move, Speed::Fast)?;
    conditions::require_alive(ctx, &target)?;
    if sneak.close && !zones::is_within(ctx, &who, &target, Range::Short)? {
        refuse_unless_forced!(ctx, &who, "NO_WAY.same-zone-creep", name = who.name);
    }
    if sneak.close {
        zones::require_nobody_between(ctx, &who, &target)?;
    }
    rolls::hide_dice_if_any_hidden(ctx, slice::from_ref(&target));

    let mut roll = Attempt { other: target.id.clone(), ..attempt::new(STEALTH, Purpose::Sneak(sneak.close)) };
    add_reason(ctx, &mut roll, "modifier", input::within("dice", sneak.dice, MODIFIER)?);
    add_reason(ctx, &mut roll, "sneaking-close", dice_if(sneak.close && !specialties::has(ctx, &who, ASSASSIN)?, -2));
    factors::add_for_stealth(ctx, &mut roll, &sneak.stealth)?;
    if sneak.watched {
        attempt::oppose(&mut roll, &target, roll_to_notice());
    }
    attempt::begin(ctx, &who, roll)
}

/// Reads the Stealth roll.
pub(crate) fn resolve(ctx: &mut Context, who: &Who, target: &Who, is_close: bool, successes: i32) -> Result<()> {
    ctx.tell(Report::dice(if successes > 0 { "sneaked" } else { "noticed" }, Some(who)).other(target))?;

    // A hidden character's id must stay off a player character's record.
    let is_noted = successes > 0 && (!target.hidden || who.npc);
    let stalking = if is_noted { (target.id.clone(), clock::after(ctx, STRETCH)?) } else { Default::default() };
    edit_stance(ctx, who, |stance| (stance.stalking, stance.stalks_until) = stalking)?;

    if successes > 0 && is_close { zones::place_next_to(ctx, who, target) } else { Ok(()) }
}
