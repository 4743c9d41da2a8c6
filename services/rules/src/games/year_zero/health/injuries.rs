//! The table of critical injuries, and what each one does.

use Heals::{AtOnce, Days, Fatal, Never, Treated};
use dreadtable_proto::steps::Wounding;

use crate::dice;
use crate::games::year_zero::{hazards::sickness, prelude::*};

pub(crate) const PARALYSIS: &str = "cracked-spine";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Heals {
    AtOnce,
    /// Once a Healing roll has succeeded.
    Treated,
    /// In as many days as this many dice show.
    Days(i32),
    Never,
    Fatal,
}

pub(crate) struct Injury {
    result: i32,
    pub key: &'static str,
    /// `skill-2` takes dice; `slow`, `arm`, `strain` and `disease` are the other effects.
    effects: &'static str,
    pub heals: Heals,
    /// If it is lethal: the time limit, and the modifier to stabilise it.
    pub lethal: Option<(u32, i32)>,
}

const fn row(
    result: i32,
    key: &'static str,
    effects: &'static str,
    heals: Heals,
    lethal: Option<(u32, i32)>,
) -> Injury {
    Injury { result, key, effects, heals, lethal }
}

const INJURIES: [Injury; 36] = [
    row(11, "winded", "", AtOnce, None),
    row(12, "stunned", "", AtOnce, None),
    row(13, "crippling-pain", "", AtOnce, None),
    row(14, "sprained-ankle", "mobility-2 slow", Treated, None),
    row(15, "blood-in-eyes", "observation-2 marksmanship-2", Treated, None),
    row(16, "concussion", "mobility-2", Days(1), None),
    row(21, "severed-ear", "observation-2", Days(1), None),
    row(22, "broken-toes", "slow", Days(1), None),
    row(23, "broken-hand", "arm", Days(1), None),
    row(24, "knocked-out-teeth", "persuasion-2", Days(1), None),
    row(25, "impaled-thigh", "slow", Days(2), None),
    row(26, "slashed-shoulder", "arm", Days(1), None),
    row(31, "broken-nose", "persuasion-1 observation-1", Days(1), None),
    row(32, "crotch-hit", "strain", Days(1), None),
    row(33, "broken-ribs", "mobility-2 observation-2", Days(2), None),
    row(34, "gouged-eye", "marksmanship-2 observation-2", Days(2), None),
    row(35, "busted-kneecap", "slow", Days(2), None),
    row(36, "broken-arm", "arm", Days(2), None),
    row(41, "broken-leg", "slow", Days(2), None),
    row(42, "crushed-foot", "slow", Days(3), None),
    row(43, "crushed-elbow", "arm", Days(3), None),
    row(44, "punctured-lung", "stamina-2 mobility-2", Days(1), Some((SHIFT, 0))),
    row(45, "bleeding-gut", "strain", Days(1), Some((SHIFT, 0))),
    row(46, "ruptured-intestines", "disease", Days(2), Some((SHIFT, 0))),
    row(51, "busted-kidney", "mobility-2 slow", Days(2), Some((DAY, -1))),
    row(52, "severed-arm-artery", "arm", Days(1), Some((STRETCH, -1))),
    row(53, "severed-leg-artery", "slow", Days(1), Some((STRETCH, -1))),
    row(54, "severed-arm", "arm", Never, Some((SHIFT, -1))),
    row(55, "severed-leg", "slow", Never, Some((SHIFT, -1))),
    row(56, PARALYSIS, "", Days(3), None),
    row(61, "ruptured-jugular", "stamina-1", Days(2), Some((ROUND, -1))),
    row(62, "ruptured-aorta", "stamina-2", Days(3), Some((ROUND, -2))),
    row(63, "disemboweled", "", Fatal, None),
    row(64, "crushed-skull", "", Fatal, None),
    row(65, "pierced-head", "", Fatal, None),
    row(66, "impaled-heart", "", Fatal, None),
];

pub(crate) fn keys() -> impl Iterator<Item = &'static str> {
    INJURIES.iter().map(|injury| injury.key)
}

pub(crate) fn by_key(key: &str) -> Option<&'static Injury> {
    INJURIES.iter().find(|injury| injury.key == key)
}

fn by_result(result: i32) -> &'static Injury {
    INJURIES.iter().find(|injury| injury.result == result).unwrap_or(&INJURIES[0])
}

/// Each effect that the character suffers, with its injury and how often they have that.
fn effects(ctx: &Context, who: &Who) -> Result<Vec<(&'static str, &'static str, i32)>> {
    let conditions = ctx.part::<Conditions>(who)?;
    let injuries = conditions.conditions.iter().filter_map(|it| Some((by_key(&it.key)?, it.level)));
    Ok(injuries
        .flat_map(|(injury, level)| injury.effects.split(' ').map(move |effect| (effect, injury.key, level)))
        .collect())
}

fn count(ctx: &Context, who: &Who, effect: &str) -> Result<i32> {
    Ok(effects(ctx, who)?.iter().filter(|it| it.0 == effect).map(|it| it.2).sum())
}

pub(crate) fn slows(ctx: &Context, who: &Who) -> Result<bool> {
    Ok(count(ctx, who, "slow")? > 0)
}

pub(crate) fn useless_arms(ctx: &Context, who: &Who) -> Result<i32> {
    count(ctx, who, "arm")
}

/// The damage that rolling a skill costs.
pub(crate) fn strain(ctx: &Context, who: &Who, skill: &str) -> Result<i32> {
    if matches!(skill, "mobility" | "melee") { count(ctx, who, "strain") } else { Ok(0) }
}

pub(crate) fn hinder(ctx: &Context, who: &Who, roll: &mut Attempt) -> Result<()> {
    for (effect, key, level) in effects(ctx, who)? {
        let dice = effect.strip_prefix(&roll.skill).and_then(|dice| dice.parse::<i32>().ok());
        attempt::modify(ctx, roll, "condition", key, dice.unwrap_or(0) * level);
    }
    Ok(())
}

fn roll(ctx: &mut Context, who: &Who) -> Result<i32> {
    let narrator = ctx.narrator();
    let mut roll = ctx.new_roll(Some(who), narrator.label("roll", "injury"), Scoring::Total);
    roll.dice = ctx.roller(Some(who), &roll.label).pool(&[DieKind::Plain; 2], false)?;
    let result = roll.dice[0].total * 10 + roll.dice[1].total;
    roll.total = f64::from(result);
    let report = Report::dice("injury-rolled", Some(who)).number("total", result).word("injury", by_result(result).key);
    ctx.tell_roll(report.fill("result", narrator.label("condition", by_result(result).key)), &roll).map(|()| result)
}

/// A Killer chooses between two rolls, and then someone Lucky between that and a third.
pub(crate) fn begin(ctx: &mut Context, who: &Who, attacker: Option<&Who>) -> Result<()> {
    let killer = attacker.filter(|attacker| specialties::has(ctx, attacker, "killer").unwrap_or(false));
    let mut results = (0..=usize::from(killer.is_some())).map(|_| roll(ctx, who)).collect::<Result<Vec<_>>>()?;
    results.sort_by(|a, b| b.cmp(a));
    then(ctx, killer.unwrap_or(who), Task::Injury(Wounding { victim: who.id.clone(), results, is_last_choice: false }));
    Ok(())
}

pub(crate) fn question(ctx: &Context, who: &Who, wounding: &Wounding) -> Option<Question> {
    let [first, second] = wounding.results[..] else { return None };
    let option = |result| labelled(result, ctx.narrator().label("condition", by_result(result).key));
    ask(ctx, who, questions::INJURY, Args::default(), vec![option(first), option(second)]).filter(|_| first != second)
}

pub(crate) fn advance(ctx: &mut Context, wounding: Wounding, option: &str) -> Result<()> {
    let Some(who) = ctx.by_id(&wounding.victim)?.filter(|who| !ctx.is_dead(who).unwrap_or(true)) else {
        return Ok(());
    };
    let result = option.parse().ok().or(wounding.results.first().copied()).unwrap_or(0);
    if wounding.is_last_choice || !specialties::has(ctx, &who, "lucky")? {
        return inflict(ctx, &who, by_result(result));
    }
    let mut results = vec![result, roll(ctx, &who)?];
    results.sort();
    then(ctx, &who, Task::Injury(Wounding { results, is_last_choice: true, ..wounding }));
    Ok(())
}

pub(crate) fn inflict_by_key(ctx: &mut Context, who: &Who, key: &str) -> Result<()> {
    by_key(key).map_or(Ok(()), |injury| inflict(ctx, who, injury))
}

fn inflict(ctx: &mut Context, who: &Who, injury: &Injury) -> Result<()> {
    let old = conditions::get(ctx, who, injury.key)?;
    let now = clock::now(ctx)?;
    let healed_at = match injury.heals {
        AtOnce => return Ok(()),
        Fatal => return harm::die(ctx, who),
        Treated | Never => None,
        Days(count) => {
            let mut roll = ctx.new_roll(Some(who), ctx.narrator().label("roll", "healing-time"), Scoring::Total);
            roll.dice = ctx.roller(Some(who), &roll.label).plain(count, false)?;
            let days = dice::sum(&roll.dice);
            roll.total = f64::from(days);
            ctx.tell_roll(Report::dice("healing-time-rolled", Some(who)).number("days", days), &roll)?;
            let seconds = days.unsigned_abs() * DAY / (1 + u32::from(specialties::has(ctx, who, "healer")?));
            now.saturating_add(seconds).max(old.as_ref().and_then(|old| old.ends_at).unwrap_or(0)).into()
        }
    };
    // A spine heals only if it is treated before its healing time is up.
    let is_spine = injury.key == PARALYSIS;
    conditions::afflict(
        ctx,
        who,
        injury.key,
        old.as_ref().map_or(0, |old| old.level) + 1,
        healed_at.filter(|_| !is_spine),
    )?;
    if is_spine {
        conditions::edit(ctx, who, injury.key, |it| it.due_at = healed_at)?;
    }
    if let Some((period, _)) = injury.lethal {
        ctx.note_fate(who, Fate::Dying);
        let due_at = now.saturating_add(period).min(old.and_then(|old| old.due_at).unwrap_or(u32::MAX));
        conditions::edit(ctx, who, injury.key, |it| (it.due_at, it.period, it.tended) = (Some(due_at), period, false))?;
        ctx.tell(Report::about("injury-lethal", who).word("limit", healing::period_key(period)))?;
    }
    if injury.effects == "disease" { sickness::infect(ctx, who, sickness::USUAL) } else { Ok(()) }
}
