//! A strike is a number of hits on their way to a target. It passes reaction, cover and protection, and then wounds.

use dreadtable_proto::steps::{Source, StrikeStage as Stage};

use super::handling::{self, Spares};
use super::{protection, reaction};
use crate::common::hiding::Threat;
use crate::games::phase_six::prelude::*;

const HUNKERED_COVER: i32 = 6;

pub(crate) fn task(strike: Strike, stage: Stage) -> Task {
    Task::Strike(Strike { stage: stage.into(), ..strike })
}

/// Adds the step that takes the strike through a stage.
pub(crate) fn continue_at(ctx: &mut Context, who: &Who, strike: Strike, stage: Stage) -> Result<()> {
    ctx.then(step(who, task(strike, stage)));
    Ok(())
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

/// Says, for a question to the target, who attacks them with what, and how many hits are left.
pub(super) fn question_args(ctx: &Context, who: &Who, strike: &Strike) -> Result<Args> {
    if ctx.narrator().is_mute() {
        return Ok(Args::default());
    }
    let threat = Threat { attacker: &strike.attacker, target: &who.id, means: &strike.means };
    let manner =
        Args::default().text("mode", narration::key(strike.mode())).text("special", narration::key(strike.special()));
    Ok(threat.args(ctx, who, manner)?.text("hits", describe(ctx.narrator(), normal_hits(strike), &strike.criticals)))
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

pub(crate) fn hit(ctx: &mut Context, hit: &Hit) -> Result<()> {
    let hits = effects::hits_in(ctx, hit)?;
    let cover = input::cover("cover", hit.cover)?;
    let source = text::line("source", &hit.source, 100)?;

    for target in lookup::find_all(ctx, &hit.targets)? {
        conditions::require_alive(ctx, &target)?;
        hit_without_attacker(ctx, &target, Strike { cover, ..of(&hits) }, &source)?;
    }
    Ok(())
}

/// There is no reaction to such hits, but cover and protection count.
pub(crate) fn hit_without_attacker(ctx: &mut Context, target: &Who, mut strike: Strike, source: &str) -> Result<()> {
    let hits = strike.hits.clone().unwrap_or_default();
    if strike.source.is_none() {
        strike.source = Some(rules::source_of_hits(ctx, &hits, Source::default())?.into());
    }
    let report = Report::dice(if source.is_empty() { "hit" } else { "hit-by" }, Some(target)).word("source", source);
    ctx.tell(report.number("hits", hits.count).number("wounds", hits.wounds))?;
    continue_at(ctx, target, Strike { target: target.id.clone(), ..strike }, Stage::Cover)
}

pub(crate) fn question(ctx: &Context, who: &Who, strike: &Strike) -> Result<Option<Question>> {
    match strike.stage() {
        Stage::Reaction => reaction::question(ctx, who, strike),
        Stage::Protection => protection::question(ctx, who, strike),
        _ => Ok(None),
    }
}

/// Performs one stage. `who` is the attacker while the hit roll is read, and the target from then on.
pub(crate) fn advance(
    ctx: &mut Context,
    who: &Who,
    strike: Strike,
    roll: Option<&Roll>,
    reply: Option<Reply>,
) -> Result<()> {
    let successes = roll.map_or(0, |roll| roll.successes);
    match strike.stage() {
        Stage::HitRoll => read_hit_roll(ctx, who, strike, roll.unwrap_or(&Roll::default())),
        Stage::Reaction => reaction::react(ctx, who, strike, reply),
        Stage::Dodge if successes > 0 => ctx.tell(Report::dice("dodged", Some(who))),
        Stage::Dodge => pass_on(ctx, who, strike, Stage::Cover),
        Stage::Cover | Stage::CriticalCover if roll.is_none() => roll_cover(ctx, who, strike),
        Stage::Parry | Stage::Cover | Stage::CriticalCover => stop_hits(ctx, who, strike, successes),
        Stage::Protection => protection::take_hits(ctx, who, strike, reply),
        Stage::Resist => read_resistance(ctx, who, &strike, successes),
        Stage::Unspecified => Ok(()),
    }
}

fn read_hit_roll(ctx: &mut Context, who: &Who, mut strike: Strike, roll: &Roll) -> Result<()> {
    (strike.hits.get_or_insert_default().count, strike.criticals) = hits_of(roll);
    strike.source.iter_mut().for_each(|source| source.successes = roll.successes);
    let Some(target) = ctx.by_id(&strike.target)? else { return lapse(ctx, who, "target") };

    match roll.successes {
        0 if strike.mode() == AttackMode::Throw => handling::deviate(ctx, who),
        0 => Ok(()),
        _ if ctx.is_dead(&target)? => lapse(ctx, who, "target"),
        hits if strike.special() == SpecialAttack::CoupDeGrace && !conditions::has(ctx, &target, DYING)? => {
            wounds::set_dying(ctx, &target, hits)
        }
        _ => {
            scale_hits(ctx, who, &target, &mut strike)?;
            pass_on(ctx, &target, strike, Stage::Reaction)
        }
    }
}

/// Critical hits keep their share of the hits.
fn scale_hits(ctx: &mut Context, who: &Who, target: &Who, strike: &mut Strike) -> Result<()> {
    let rolled = all_hits(strike);
    let facts = rules::Facts { other: Some(target), source: strike.source.as_deref(), roll: &[] };
    let scored = rules::scale_hits(ctx, who, &facts, rolled)?;
    if scored == rolled {
        return Ok(());
    }

    let criticals = strike.criticals.len() as i32 * scored / rolled.max(1);
    strike.criticals = strike.criticals.iter().copied().cycle().take(criticals as usize).collect();
    strike.criticals.sort();
    strike.hits.get_or_insert_default().count = scored - criticals;
    Ok(())
}

/// The best of all that covers the target, if anything does.
pub(crate) fn cover(ctx: &Context, who: &Who, strike: &Strike) -> Result<Option<i32>> {
    let hunkered = conditions::has(ctx, who, HUNKERED)?.then_some(HUNKERED_COVER);
    let given = [strike.cover, ctx.part::<Stance>(who)?.cover].into_iter().filter(|cover| *cover > 0);
    Ok(given.chain(hunkered).chain(shield_block(ctx, who)?).min())
}

/// The cover of a raised shield, which it gives from the next round.
fn shield_block(ctx: &Context, who: &Who) -> Result<Option<i32>> {
    let stance = ctx.part::<Stance>(who)?;
    let Some(stance) = stance.phase_six.as_ref().filter(|it| it.shield_block) else { return Ok(None) };
    let is_new = stance.shield_round > 0 && stance.shield_round == fight::round(ctx)?;
    if is_new || conditions::is_helpless(ctx, who)? { Ok(None) } else { weapons::shield(ctx, who) }
}

/// Cover is rolled against the normal hits in one stage, and against the critical ones in the next.
fn roll_cover(ctx: &mut Context, who: &Who, strike: Strike) -> Result<()> {
    let Some(cover) = cover(ctx, who, &strike)? else { return pass_on(ctx, who, strike, Stage::Protection) };
    let is_critical = strike.stage() == Stage::CriticalCover;
    let hits = if is_critical { strike.criticals.len() as i32 } else { normal_hits(&strike) };
    if hits <= 0 {
        return pass_on(ctx, who, strike, if is_critical { Stage::Protection } else { Stage::CriticalCover });
    }

    let label = if is_critical { "critical-cover" } else { "cover" };
    let mut check = Check::cover(ctx, who, label, hits, cover)?;
    // Each die of a shield stops one hit at most.
    check.counts_once = (strike.is_shield_parried && strike.cover == cover) || shield_block(ctx, who)? == Some(cover);
    check.roll_and(ctx, who, Task::Strike(strike), hits)
}

/// Each success of a parry or of a cover roll stops one hit.
fn stop_hits(ctx: &mut Context, who: &Who, mut strike: Strike, successes: i32) -> Result<()> {
    let stage = strike.stage();
    let stopped = match stage {
        Stage::CriticalCover => (0..successes).map_while(|_| strike.criticals.pop()).count() as i32,
        _ => stop_normal(&mut strike, successes),
    };

    let tell_and_pass_on = |kind: &str, next: Stage| {
        ctx.tell(Report::dice(kind, Some(who)).number("hits", stopped))?;
        pass_on(ctx, who, strike, next)
    };
    match stage {
        Stage::Parry => tell_and_pass_on("parried", Stage::Cover),
        Stage::Cover => tell_and_pass_on("covered", Stage::CriticalCover),
        _ => tell_and_pass_on("covered-critical", Stage::Protection),
    }
}

/// Goes on to the next stage if any hits are left. Hits that get past cover spoil the target's aim.
fn pass_on(ctx: &mut Context, who: &Who, strike: Strike, next: Stage) -> Result<()> {
    if all_hits(&strike) == 0 {
        return Ok(());
    }
    if next == Stage::Protection && actions::stance(ctx, who)?.aim > 0 {
        actions::edit_stance(ctx, who, |stance| stance.aim = 0)?;
        ctx.tell(Report::effect("aim-lost", who))?;
    }

    match (next, strike.special()) {
        // Disarming does no damage, so armour has no part in it.
        (Stage::Protection, SpecialAttack::Disarm) => roll_resistance(ctx, who, strike),
        _ => continue_at(ctx, who, strike, next),
    }
}

/// Gives the wounds and conditions of the hits that nothing stopped.
pub(crate) fn apply_hits(ctx: &mut Context, who: &Who, strike: Strike) -> Result<()> {
    let count = all_hits(&strike);
    if count == 0 {
        return Ok(());
    }
    if strike.special() == SpecialAttack::Knockout {
        return roll_resistance(ctx, who, strike);
    }

    let mut hits = strike.hits.unwrap_or_default();
    let mega = strike.criticals.iter().sum::<i32>();
    let report = Report::dice("hits-landed", Some(who)).number("hits", count).number("each", hits.wounds);
    ctx.tell(report.number("mega", mega).number("bonus", strike.bonus_wounds))?;

    let was_dying = conditions::has(ctx, who, DYING)?;
    let steps_before = ctx.next_steps.len();
    let wounds = count.saturating_mul(hits.wounds).saturating_add(mega + strike.bonus_wounds);
    let taken = wounds::take(ctx, who, wounds, Some(&strike.source.unwrap_or_default()))?;
    let is_cleared = !was_dying && edition::of(ctx).dying_clears_conditions && conditions::has(ctx, who, DYING)?;
    if taken == 0 && wounds > 0 {
        return Ok(());
    }

    // Beginning to die also clears those of the book's conditions that the same blow gives.
    if is_cleared && ctx.next_steps.len() > steps_before {
        wounds::clear_after_rules(ctx, who);
    }
    hits.conditions.retain(|key, _| !is_cleared || !BODY_CONDITIONS.iter().any(|it| *key == it.key));
    hits.conditions.iter().try_for_each(|(key, level)| conditions::worsen(ctx, who, ConditionKey(key), *level, None))
}

/// Against being knocked out or disarmed. It needs a success for each hit.
fn roll_resistance(ctx: &mut Context, who: &Who, strike: Strike) -> Result<()> {
    let attribute = match strike.special() {
        SpecialAttack::Knockout => RESISTANCE,
        _ if traits::value(ctx, who, DEFTNESS)? > traits::value(ctx, who, STRENGTH)? => DEFTNESS,
        _ => STRENGTH,
    };
    let needed = all_hits(&strike);
    Check::of(ctx, who, attribute)?.needing(needed).roll_and(ctx, who, task(strike, Stage::Resist), needed)
}

fn read_resistance(ctx: &mut Context, who: &Who, strike: &Strike, successes: i32) -> Result<()> {
    let left = all_hits(strike) - successes;
    match (strike.special(), weapons::main(ctx, who)?) {
        _ if left <= 0 => ctx.tell(Report::dice("withstood", Some(who))),
        (SpecialAttack::Knockout, _) => {
            let gained = left - conditions::level(ctx, who, UNCONSCIOUS)?;
            if gained > 0 { conditions::worsen(ctx, who, UNCONSCIOUS, gained, None) } else { Ok(()) }
        }
        (_, Some(item)) => {
            handling::let_fall(ctx, who, &item.id, Spares::None)?;
            ctx.tell(Report::effect("disarmed", who).word("item", &item.name))
        }
        _ => Ok(()),
    }
}
