//! Fire and explosions.

use dreadtable_proto::steps::{Blow, Peril, PerilKind};

use super::{RATING, against, follow, give, peril, set};
use crate::games::year_zero::{combat::actions::Deed, prelude::*};

/// Its level is the intensity of its next attack.
pub(crate) const BURNING: &str = "burning";
pub(crate) const MORTAL_BURNS: &str = "mortal-burns";
const LOST_AT_MEDIUM_RANGE: i32 = 6;

pub(crate) fn expose(ctx: &mut Context, who: &Who, intensity: i32) {
    follow(ctx, who, PerilKind::Fire, intensity);
}

/// Returns whether the fire did damage.
pub(crate) fn burn(ctx: &mut Context, who: &Who, intensity: i32) -> Result<bool> {
    let damage = throws::sixes(ctx, who, "fire", intensity)?;
    if damage > 0 {
        harm::lose(ctx, who, damage)?;
    }
    if damage > 0 && !ctx.is_dead(who)? {
        set(ctx, who, BURNING, (intensity + 1).max(conditions::level(ctx, who, BURNING)?).min(*RATING.end()), None)?;
        if conditions::has(ctx, who, harm::BROKEN)? {
            give(ctx, who, MORTAL_BURNS)?;
        }
    }
    Ok(damage > 0)
}

pub(crate) fn burn_on(ctx: &mut Context, who: &Who, intensity: i32) -> Result<()> {
    if conditions::has(ctx, who, crate::games::year_zero::vehicles::WRECKED)? || !burn(ctx, who, intensity)? {
        conditions::end(ctx, who, BURNING)?;
    }
    Ok(())
}

pub(crate) fn extinguish(ctx: &mut Context, it: &Extinguish) -> Result<()> {
    let who = lookup::find_own(ctx, &it.character)?;
    let victim = if it.target.trim().is_empty() { who.clone() } else { lookup::find(ctx, &it.target)? };
    if !conditions::has(ctx, &victim, BURNING)? {
        refuse!(FailedPrecondition, "NO_SUCH_CONDITION.not-burning", name = victim.name);
    }
    actions::pay(ctx, &who, Deed::Other, true, 0)?;
    let is_mapped = zones::both_zones(ctx, &who, &victim)?.is_some();
    if is_mapped && victim.id != who.id && !zones::is_engaged(ctx, &who, &victim)? {
        refuse_unless_forced!(ctx, &who, "OUT_OF_REACH.not-engaged-range", name = victim.name);
    }
    let mut roll = against("mobility", Peril { victim: victim.id.clone(), ..peril(PerilKind::Douse, 0) });
    attempt::modify(ctx, &mut roll, "reason", "blanket", if it.blanket { 2 } else { 0 });
    ctx.tell(Report::about("beat-the-flames", &who).other(&victim))?;
    attempt::begin(ctx, &who, roll)
}

pub(crate) fn explode(ctx: &mut Context, who: &Who, explosion: &Explosion) -> Result<()> {
    let power = input::within("blastPower", explosion.blast_power, RATING)?;
    match input::known("range", explosion.range)? {
        Range::Engaged => follow(ctx, who, PerilKind::CloseBlast, power),
        Range::Unspecified | Range::Short => follow(ctx, who, PerilKind::Blast, power),
        Range::Medium => follow(ctx, who, PerilKind::Blast, power - LOST_AT_MEDIUM_RANGE),
        _ => refuse!(InvalidArgument, "OUT_OF_REACH.explosion-reaches-medium"),
    }
    Ok(())
}

pub(crate) fn blast(ctx: &mut Context, who: &Who, power: i32, extra: i32) -> Result<()> {
    let successes = if power > 0 { throws::sixes(ctx, who, "explosion", power)? } else { 0 };
    let damage = extra + if successes > 0 { (power / 3).max(1) + successes - 1 } else { 0 };
    if damage == 0 {
        return ctx.tell(Report::dice("blast-missed", Some(who)));
    }
    harm::land(ctx, who, &Blow { damage, successes, ..Blow::default() }, None)
}
