//! Armour against hits: a number in the classic edition, and a pool of units to spend in the revised one.

use std::cmp::Reverse;

use super::strike::{all_hits, normal_hits, stop_normal};
use super::weapons::{describe_units, unit_key};
use super::{loadout, modes};
use crate::games::phase_six::prelude::*;

pub(crate) const OPTIONS: &[&str] = &[BEST, NO_MORE];
const BEST: &str = "best";
const NO_MORE: &str = "no-more";

/// Whether a unit that stops a hit also keeps this condition of the strike off.
fn prevents(unit: Protection, condition: ConditionKey) -> bool {
    match unit {
        Protection::Bleeding => condition == BLEEDING,
        Protection::Poison => condition == POISONED,
        Protection::Fire => condition == BURNING,
        Protection::Shock => condition == SHOCKED,
        _ => false,
    }
}

/// An NPC's armour is on a secret sheet, so the players learn only what it stopped.
fn tell(ctx: &mut Context, who: &Who, kind: &str, stopped: i32, figures: impl FnOnce(Report) -> Report) -> Result<()> {
    let report = if who.npc { Report::sheet(kind, who) } else { Report::dice(kind, Some(who)) };
    ctx.tell(figures(report.number("hits", stopped)))?;
    if who.npc && stopped > 0 {
        ctx.tell(Report::dice("turned-aside", Some(who)).number("hits", stopped))?;
    }
    Ok(())
}

fn piercing(strike: &Strike) -> i32 {
    strike.hits.as_ref().map_or(0, |hits| hits.piercing)
}

/// Sets protection that is never used up against the strike, piercing first. Returns the hits that it stops.
fn absorb(strike: &mut Strike, protection: i32) -> i32 {
    let pierced = protection.clamp(0, piercing(strike).max(0));
    strike.hits.get_or_insert_default().piercing -= pierced;
    stop_normal(strike, protection - pierced)
}

/// The units to spend, in order: the fewest that stop the most wounds, and of those the commonest.
fn best(pool: &[Protection], strike: &Strike) -> Vec<Protection> {
    let count = |unit: Protection| pool.iter().filter(|other| **other == unit).count();
    let pierced = piercing(strike).max(0) as usize;
    let usable = pool.len().saturating_sub(pierced);

    // A critical hit does at least what a normal one does, so those are stopped first.
    let criticals = count(Protection::Critical).min(strike.criticals.len()).min(usable);
    let normals = (normal_hits(strike).max(0) as usize).min(usable - criticals);
    if criticals + normals == 0 {
        return Vec::new();
    }

    let mut units = pool.to_vec();
    units.sort_by_key(|&unit| (unit != Protection::Normal, unit == Protection::Critical, Reverse(count(unit)), unit));
    units.truncate(pierced + normals);

    // Piercing takes the first, so those that keep a condition off go last.
    let conditions = || strike.hits.iter().flat_map(|hits| hits.conditions.keys());
    units.sort_by_key(|unit| conditions().any(|key| prevents(*unit, ConditionKey(key))));
    units.extend(std::iter::repeat_n(Protection::Critical, criticals));
    units
}

/// The strike once innate protection has done its part, and the units that can be spent against it.
fn remaining(ctx: &Context, who: &Who, strike: &Strike) -> Result<(Strike, Vec<Protection>)> {
    let mut strike = strike.clone();
    if !strike.is_past_innate {
        absorb(&mut strike, traits::value(ctx, who, INNATE_PROTECTION)?);
    }
    let pool = if fight::includes(ctx, who)? { actions::stance(ctx, who)?.protection().collect() } else { Vec::new() };
    Ok((strike, pool))
}

pub(crate) fn question(ctx: &Context, who: &Who, strike: &Strike) -> Result<Option<Question>> {
    if ctx.part::<Stance>(who)?.phase_six.as_ref().is_none_or(|stance| stance.protection.is_empty()) {
        return Ok(None);
    }
    let (strike, pool) = remaining(ctx, who, strike)?;
    let best = best(&pool, &strike);
    if best.is_empty() {
        return Ok(None);
    }

    let args = strike::question_args(ctx, who, &strike)?.number("piercing", piercing(&strike));
    Ok(ask(ctx, who, questions::PROTECTION, args, options(ctx.narrator(), &strike, &best, pool)))
}

/// To spend the best units at once, or one unit of any kind that would be of use, or no more.
fn options(narrator: Narrator, strike: &Strike, best: &[Protection], mut pool: Vec<Protection>) -> Vec<Choice> {
    let label = |key: &str, units: &[Protection]| {
        narrator.say(key, &Args::default().text("units", describe_units(narrator, units.iter().copied())))
    };
    pool.dedup();
    pool.retain(|unit| piercing(strike) > 0 || normal_hits(strike) > 0 || *unit == Protection::Critical);

    let single_units = pool.into_iter().map(|unit| labelled(unit_key(unit), label("spend-unit", &[unit])));
    let all_at_once = labelled(BEST, label("spend-best", best));
    [all_at_once].into_iter().chain(single_units).chain([prompts::choice(narrator, NO_MORE)]).collect()
}

/// After a single unit, the character is asked again while hits are left.
pub(crate) fn take_hits(ctx: &mut Context, who: &Who, mut strike: Strike, reply: Option<Reply>) -> Result<()> {
    if !strike.is_past_innate {
        apply_fixed_protection(ctx, who, &mut strike)?;
    }
    let Some(Reply { option, .. }) = reply else { return strike::apply_hits(ctx, who, strike) };

    let (_, pool) = remaining(ctx, who, &strike)?;
    let single = pool.iter().copied().find(|unit| option != BEST && unit_key(*unit) == option);
    let units = if option == BEST { best(&pool, &strike) } else { single.into_iter().collect() };
    if !units.is_empty() {
        spend(ctx, who, &mut strike, &units)?;
    }

    if single.is_some() && all_hits(&strike) > 0 {
        return strike::continue_at(ctx, who, strike, StrikeStage::Protection);
    }
    strike::apply_hits(ctx, who, strike)
}

/// Innate protection, and in the classic edition all worn armour too.
fn apply_fixed_protection(ctx: &mut Context, who: &Who, strike: &mut Strike) -> Result<()> {
    let mut protection = traits::value(ctx, who, INNATE_PROTECTION)?;
    if !edition::of(ctx).protection_pool {
        let gear = ctx.part::<Gear>(who)?;
        protection += gear.items.iter().filter(|it| it.ready()).map(weapons::classic_protection).sum::<i32>();
    }

    let piercing = piercing(strike);
    let stopped = absorb(strike, protection);
    strike.is_past_innate = true;
    if protection > 0 {
        tell(ctx, who, "protected", stopped, |it| it.number("protection", protection).number("piercing", piercing))?;
    }
    Ok(())
}

/// Sets one unit against the strike. Returns whether it stopped a hit.
fn spend_one(strike: &mut Strike, unit: Protection) -> bool {
    if piercing(strike) > 0 {
        strike.hits.get_or_insert_default().piercing -= 1;
        return false;
    }
    (unit == Protection::Critical && strike.criticals.pop().is_some()) || stop_normal(strike, 1) == 1
}

fn spend(ctx: &mut Context, who: &Who, strike: &mut Strike, units: &[Protection]) -> Result<()> {
    let pierced = piercing(strike).min(units.len() as i32);
    let stopping: Vec<Protection> = units.iter().copied().filter(|unit| spend_one(strike, *unit)).collect();
    actions::edit_stance(ctx, who, |stance| stance.spent.extend(units.iter().map(|unit| *unit as i32)))?;
    loadout::refresh_protection(ctx, who)?;

    let named = describe_units(ctx.narrator(), units.iter().copied());
    let stopped = stopping.len() as i32;
    tell(ctx, who, "protection-spent", stopped, |report| report.number("pierced", pierced).fill("units", named))?;

    let conditions = &mut strike.hits.get_or_insert_default().conditions;
    conditions.retain(|key, _| !stopping.iter().any(|unit| prevents(*unit, ConditionKey(key))));
    ctx.by_id(&strike.attacker)?.map_or(Ok(()), |attacker| affect_attacker(ctx, &attacker, strike, &stopping))
}

/// Of the units that stopped a hit, a sticky one holds the attacker's weapon fast and a reflective one hits back.
fn affect_attacker(ctx: &mut Context, attacker: &Who, strike: &Strike, stopping: &[Protection]) -> Result<()> {
    let held = gear::by_id(ctx, attacker, &strike.weapon)?.filter(|item| weapons::hands(item) > 0);
    if let Some(item) = held.filter(|_| stopping.contains(&Protection::Sticky) && !modes::is_shot(strike.mode())) {
        gear::edit_weapon(ctx, attacker, &item.id, |weapon| weapon.stuck = true)?;
        ctx.tell(Report::effect("weapon-stuck", attacker).word("item", &item.name))?;
    }

    let count = stopping.iter().filter(|unit| **unit == Protection::Reflective).count() as i32;
    if count > 0 && !ctx.is_dead(attacker)? {
        ctx.tell(Report::dice("reflected", Some(attacker)).number("hits", count))?;
        // With no attacker of their own, these hits cannot be reflected back.
        let reflected = Strike { target: attacker.id.clone(), ..strike::of(&Hits { count, ..Hits::default() }) };
        strike::continue_at(ctx, attacker, reflected, StrikeStage::Protection)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// The wounds that get through, the units spent, and how many of those are not normal ones.
    fn cost(mut strike: Strike, units: &[Protection]) -> (i32, usize, usize) {
        for unit in units {
            spend_one(&mut strike, *unit);
        }
        let wounds = all_hits(&strike) * strike.hits.unwrap().wounds + strike.criticals.iter().sum::<i32>();
        (wounds, units.len(), units.iter().filter(|unit| **unit != Protection::Normal).count())
    }

    fn brute_force(strike: &Strike, spent: &mut Vec<Protection>, pool: &[Protection]) -> (i32, usize, usize) {
        let mut least = cost(strike.clone(), spent);
        for (index, unit) in pool.iter().enumerate().filter(|(index, unit)| !pool[..*index].contains(unit)) {
            spent.push(*unit);
            least = least.min(brute_force(strike, spent, &[&pool[..index], &pool[index + 1..]].concat()));
            spent.pop();
        }
        least
    }

    #[test]
    fn the_automatic_choice_is_as_good_as_any_order_of_any_units() {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(11);
        for _ in 0..3000 {
            let kinds = [1, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8].map(|kind| Protection::try_from(kind).unwrap());
            let pool: Vec<Protection> =
                (0..rng.random_range(0..7)).map(|_| kinds[rng.random_range(0..kinds.len())]).collect();
            let mut criticals: Vec<i32> = (0..rng.random_range(0..4)).map(|_| rng.random_range(0..3)).collect();
            criticals.sort();
            let count = rng.random_range(0..5);
            let wounds = rng.random_range(1..4);
            let piercing = rng.random_range(0..4);
            let hits = Some(Hits { count, wounds, piercing, ..Hits::default() });
            let strike = Strike { hits, criticals, ..Strike::default() };

            let chosen = best(&pool, &strike);
            let mut left = pool.clone();
            for unit in &chosen {
                left.remove(left.iter().position(|it| it == unit).expect("only units of the pool"));
            }
            let least = brute_force(&strike, &mut Vec::new(), &pool);
            assert_eq!(cost(strike.clone(), &chosen), least, "{pool:?} {strike:?}");
        }
    }
}
