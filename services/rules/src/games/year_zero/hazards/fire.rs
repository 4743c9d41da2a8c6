//! Fire and explosions.

use super::{RATING, inflict, new_peril, rated_peril, roll_against};
use crate::games::year_zero::prelude::*;

/// The blast power that an explosion has lost at Medium range.
const LOST_AT_MEDIUM_RANGE: i32 = 6;

/// Queues a fire's attack.
pub(crate) fn expose(ctx: &mut Context, who: &Who, intensity: i32) {
    queue(ctx, who, Task::Peril(rated_peril(PerilKind::Fire, intensity)));
}

/// Rolls a fire's attack, and returns whether it did damage. If so, the victim catches fire and the fire grows.
pub(super) fn burn(ctx: &mut Context, who: &Who, intensity: i32) -> Result<bool> {
    let sixes = plain_dice::roll_hazard(ctx, who, "fire", intensity)?;
    let damage = if sixes > 0 { harm::damage_without_injury(ctx, who, sixes, &["fire"])? } else { 0 };

    if damage > 0 && !ctx.is_dead(who)? && !rules::passive::wards_off(ctx, who, BURNING)? {
        let next = (intensity + 1).max(conditions::level(ctx, who, BURNING)?).min(*RATING.end());
        hazards::start(ctx, who, BURNING, next, None)?;
        if conditions::has(ctx, who, BROKEN)? && !conditions::has(ctx, who, MORTAL_BURNS)? {
            inflict(ctx, who, MORTAL_BURNS)?;
            friends::may_see(ctx, who, Situation::FriendInjured, friends::near(ctx, who)?);
        }
    }
    Ok(damage > 0)
}

/// The fire attacks again each round, and goes out once it does no damage or has wrecked its vehicle.
pub(super) fn keep_burning(ctx: &mut Context, who: &Who, intensity: i32) -> Result<()> {
    let goes_out = conditions::has(ctx, who, WRECKED)? || !burn(ctx, who, intensity)?;
    if goes_out { conditions::end(ctx, who, BURNING) } else { Ok(()) }
}

pub(crate) fn extinguish(ctx: &mut Context, command: &Extinguish) -> Result<()> {
    let who = lookup::find_own(ctx, &command.character)?;
    let victim = if command.target.trim().is_empty() { who.clone() } else { lookup::find(ctx, &command.target)? };
    if !conditions::has(ctx, &victim, BURNING)? {
        refuse!(FailedPrecondition, "NO_SUCH_CONDITION.not-burning", name = victim.name);
    }

    actions::pay(ctx, &who, Action::Other, Speed::Slow)?;
    let is_mapped = zones::both_zones(ctx, &who, &victim)?.is_some();
    if is_mapped && victim.id != who.id && !zones::is_engaged(ctx, &who, &victim)? {
        refuse_unless_forced!(ctx, &who, "OUT_OF_REACH.not-engaged-range", name = victim.name);
    }

    let mut roll = roll_against(MOBILITY, Peril { victim: victim.id.clone(), ..new_peril(PerilKind::Douse) });
    add_reason(ctx, &mut roll, "blanket", dice_if(command.blanket, 2));
    ctx.tell(Report::about("beat-the-flames", &who).other(&victim))?;
    attempt::begin(ctx, &who, roll)
}

/// Queues an explosion's attack.
pub(crate) fn explode(ctx: &mut Context, who: &Who, explosion: &Explosion) -> Result<()> {
    let power = input::within("blastPower", explosion.blast_power, RATING)?;
    let peril = match input::known("range", explosion.range)? {
        Range::Engaged => rated_peril(PerilKind::CloseBlast, power),
        Range::Unspecified | Range::Short => rated_peril(PerilKind::Blast, power),
        Range::Medium => rated_peril(PerilKind::Blast, power - LOST_AT_MEDIUM_RANGE),
        _ => refuse!(InvalidArgument, "OUT_OF_REACH.explosion-reaches-medium"),
    };
    queue(ctx, who, Task::Peril(peril));
    Ok(())
}

/// Rolls an explosion's attack. At Engaged range it does a point more, even with no success.
pub(super) fn blast(ctx: &mut Context, who: &Who, peril: &Peril) -> Result<()> {
    let power = peril.rating;
    let successes = if power > 0 { plain_dice::roll_hazard(ctx, who, "explosion", power)? } else { 0 };
    let rolled = if successes > 0 { (power / 3).max(1) + successes - 1 } else { 0 };
    match rolled + i32::from(peril.kind() == PerilKind::CloseBlast) {
        0 => ctx.tell(Report::dice("blast-missed", Some(who))),
        damage => {
            let source = Some(rules::tagged(&[armour::EXPLOSION]).into());
            harm::apply_hit(ctx, who, &Blow { damage, successes, source, ..Blow::default() }, None)
        }
    }
}
