//! The way of hits to their target: reaction, cover, protection, wounds, conditions.

use dreadtable_proto::steps::{Strike, StrikeStage as Stage};

use super::{handling, protection, reaction};
use crate::engine::steps;
use crate::games::phase_six::{
    health::saving_throws::{self, DYING, HUNKERED, UNCONSCIOUS},
    prelude::*,
};

const HUNKERED_COVER: i32 = 6;

pub(crate) fn at(who: &Who, strike: Strike, stage: Stage) -> Step {
    step(who, Task::Strike(Strike { stage: stage.into(), ..strike }))
}

pub(crate) fn normal_hits(strike: &Strike) -> i32 {
    strike.hits.as_ref().map_or(0, |hits| hits.count)
}

pub(crate) fn all_hits(strike: &Strike) -> i32 {
    normal_hits(strike) + strike.criticals.len() as i32
}

/// Returns how many were stopped.
pub(crate) fn stop_normal(strike: &mut Strike, count: i32) -> i32 {
    let stopped = count.clamp(0, normal_hits(strike).max(0));
    strike.hits.get_or_insert_default().count -= stopped;
    stopped
}

/// "2 hits and 1 critical hit".
pub(crate) fn describe(narrator: Narrator, normal: i32, criticals: &[i32]) -> String {
    if narrator.is_mute() {
        return String::new();
    }
    let say = |key: &str, count: i32| (count > 0).then(|| narrator.say(key, &Args::default().number("count", count)));
    let plain = criticals.iter().filter(|extra| **extra == 0).count() as i32;
    let mut parts: Vec<String> = say("hits", normal).into_iter().chain(say("critical-hits", plain)).collect();
    parts.extend(criticals.iter().filter_map(|extra| say("megacritical-hit", *extra)));
    if parts.is_empty() { narrator.phrase("no-hit") } else { narrator.list(&parts) }
}

/// The normal hits of a hit roll, and the wounds that each of its critical hits adds.
pub(crate) fn hits_of(roll: &Roll) -> (i32, Vec<i32>) {
    let mut criticals: Vec<i32> = roll.dice.iter().filter(|die| die.critical > 0).map(|die| die.critical - 1).collect();
    criticals.sort();
    (roll.successes - criticals.len() as i32, criticals)
}

pub(crate) fn of(hits: &Hits) -> Strike {
    Strike { hits: Some(Hits { wounds: hits.wounds.max(1), ..hits.clone() }), ..Strike::default() }
}

/// Hits with no attacker, to which there is no reaction.
pub(crate) fn loose(ctx: &mut Context, target: &Who, strike: Strike, source: &str) -> Result<()> {
    let hits = strike.hits.clone().unwrap_or_default();
    let report = Report::dice(if source.is_empty() { "hit" } else { "hit-by" }, Some(target)).word("source", source);
    ctx.tell(report.number("hits", hits.count).number("wounds", hits.wounds))?;
    ctx.then(at(target, Strike { target: target.id.clone(), ..strike }, Stage::Cover));
    Ok(())
}

/// The best of all that covers the target, if anything does.
pub(crate) fn cover(ctx: &Context, who: &Who, strike: &Strike) -> Result<Option<i32>> {
    let hunkered = conditions::has(ctx, who, HUNKERED)?.then_some(HUNKERED_COVER);
    let stance = ctx.part::<Stance>(who)?;
    let holds_up = stance.phase_six.as_ref().is_some_and(|it| it.shield_block) && !conditions::is_helpless(ctx, who)?;
    let shield = if holds_up { weapons::shield(ctx, who)? } else { None };
    Ok([strike.cover, stance.cover].into_iter().filter(|cover| *cover > 0).chain(hunkered).chain(shield).min())
}

pub(crate) fn question(ctx: &Context, who: &Who, strike: &Strike) -> Result<Option<Question>> {
    match strike.stage() {
        Stage::Reaction => reaction::question(ctx, who, strike),
        Stage::Protection => protection::question(ctx, who, strike),
        _ => Ok(None),
    }
}

/// `who` is the attacker while the hit roll is read, and the target from then on.
pub(crate) fn advance(
    ctx: &mut Context,
    who: &Who,
    mut strike: Strike,
    roll: Option<&Roll>,
    reply: Option<Reply>,
) -> Result<()> {
    let successes = roll.map(|roll| roll.successes);
    let next = match (strike.stage(), successes) {
        (Stage::HitRoll, _) => return read_hit_roll(ctx, who, strike, roll.unwrap_or(&Roll::default())),
        (Stage::Reaction, _) => return reaction::react(ctx, who, strike, reply),
        (Stage::Dodge, Some(1..)) => return ctx.tell(Report::dice("dodged", Some(who))),
        (Stage::Dodge, _) => Stage::Cover,
        (Stage::Parry, _) => {
            let stopped = stop_normal(&mut strike, successes.unwrap_or(0));
            ctx.tell(Report::dice("parried", Some(who)).number("hits", stopped))?;
            Stage::Cover
        }
        (stage @ (Stage::Cover | Stage::CriticalCover), None) => {
            let count = if stage == Stage::Cover { normal_hits(&strike) } else { strike.criticals.len() as i32 };
            let cover = cover(ctx, who, &strike)?;
            if let Some(cover) = cover.filter(|_| count > 0) {
                let label = if stage == Stage::Cover { "cover" } else { "critical-cover" };
                let roll = Check::cover(ctx, who, label, count, cover)?.roll(ctx)?;
                ctx.then(steps::reading(at(who, strike, stage), roll, count));
                return Ok(());
            }
            if stage == Stage::Cover && cover.is_some() { Stage::CriticalCover } else { Stage::Protection }
        }
        (Stage::Cover, Some(successes)) => {
            ctx.tell(Report::dice("covered", Some(who)).number("hits", stop_normal(&mut strike, successes)))?;
            Stage::CriticalCover
        }
        (Stage::CriticalCover, Some(successes)) => {
            let stopped = (0..successes).map_while(|_| strike.criticals.pop()).count();
            ctx.tell(Report::dice("covered-critical", Some(who)).number("hits", stopped as i32))?;
            Stage::Protection
        }
        (Stage::Protection, _) => return protection::take_hits(ctx, who, strike, reply),
        (Stage::Resist, _) => return succumb(ctx, who, &strike, successes.unwrap_or(0)),
        (Stage::Unspecified, _) => return Ok(()),
    };
    if all_hits(&strike) == 0 {
        return Ok(());
    }
    if next == Stage::Protection {
        if actions::stance(ctx, who)?.aim > 0 {
            actions::adjust(ctx, who, |stance| stance.aim = 0)?;
            ctx.tell(Report::effect("aim-lost", who))?;
        }
        // It does no damage, so armour has no part in it.
        if strike.special() == SpecialAttack::Disarm {
            return resist(ctx, who, strike);
        }
    }
    ctx.then(at(who, strike, next));
    Ok(())
}

fn read_hit_roll(ctx: &mut Context, who: &Who, mut strike: Strike, roll: &Roll) -> Result<()> {
    (strike.hits.get_or_insert_default().count, strike.criticals) = hits_of(roll);
    let Some(target) = ctx.by_id(&strike.target)? else { return Ok(()) };
    match roll.successes {
        0 if strike.mode() == AttackMode::Throw => handling::deviate(ctx, who),
        0 => Ok(()),
        _ if ctx.is_dead(&target)? => Ok(()),
        hits if strike.special() == SpecialAttack::CoupDeGrace && !conditions::has(ctx, &target, DYING)? => {
            wounds::set_dying(ctx, &target, hits)
        }
        _ => {
            ctx.then(at(&target, strike, Stage::Reaction));
            Ok(())
        }
    }
}

/// What the hits that nothing stopped do.
pub(crate) fn land(ctx: &mut Context, who: &Who, strike: Strike) -> Result<()> {
    if all_hits(&strike) == 0 {
        return Ok(());
    }
    if strike.special() == SpecialAttack::Knockout {
        return resist(ctx, who, strike);
    }
    let hits = strike.hits.clone().unwrap_or_default();
    let mega = strike.criticals.iter().sum::<i32>();
    let count = all_hits(&strike);
    let report = Report::dice("hits-landed", Some(who)).number("hits", count).number("each", hits.wounds);
    ctx.tell(report.number("mega", mega).number("bonus", strike.bonus_wounds))?;
    wounds::take(ctx, who, count.saturating_mul(hits.wounds).saturating_add(mega + strike.bonus_wounds))?;
    hits.conditions.iter().try_for_each(|(key, level)| conditions::worsen(ctx, who, key, *level, None))
}

fn resist(ctx: &mut Context, who: &Who, strike: Strike) -> Result<()> {
    let attribute = match strike.special() {
        SpecialAttack::Knockout => "resistance",
        _ if traits::value(ctx, who, "deftness")? > traits::value(ctx, who, "strength")? => "deftness",
        _ => "strength",
    };
    let mut check = Check::of(ctx, who, attribute)?;
    check.needed = all_hits(&strike);
    let needed = check.needed;
    let roll = check.roll(ctx)?;
    ctx.then(steps::reading(at(who, strike, Stage::Resist), roll, needed));
    Ok(())
}

fn succumb(ctx: &mut Context, who: &Who, strike: &Strike, successes: i32) -> Result<()> {
    let left = all_hits(strike) - successes;
    match (strike.special(), weapons::in_hand(ctx, who)?.first()) {
        _ if left <= 0 => ctx.tell(Report::dice("withstood", Some(who))),
        (SpecialAttack::Knockout, _) => {
            saving_throws::set(ctx, who, UNCONSCIOUS, left.max(conditions::level(ctx, who, UNCONSCIOUS)?), None)
        }
        (_, Some(item)) => {
            handling::let_fall(ctx, who, &item.id, true)?;
            ctx.tell(Report::effect("disarmed", who).word("item", &item.name))
        }
        _ => Ok(()),
    }
}
