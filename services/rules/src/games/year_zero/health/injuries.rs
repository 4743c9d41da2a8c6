//! The table of critical injuries, and what each one does.

use Heals::{AtOnce, Days, Fatal, Never, Treated};
use Impairment::{Dice, Infection, Paralysis, Slow, Strain, UselessArm};
use dreadtable_proto::steps::Wounding;

use crate::dice;
use crate::games::year_zero::prelude::*;

/// The one injury that heals only if it is treated before its healing time is up.
pub(crate) const CRACKED_SPINE: ConditionKey = ConditionKey("cracked-spine");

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

/// What an injury does to a character until it has healed.
#[derive(Clone, Copy, PartialEq)]
enum Impairment {
    /// A modifier to the rolls of a skill.
    Dice(TraitKey<'static>, i32),
    /// Moving is a slow action.
    Slow,
    UselessArm,
    /// Each roll of Mobility or Melee does a point of damage.
    Strain,
    /// They are exposed to a disease when they get the injury.
    Infection,
    Paralysis,
}

#[derive(Clone, Copy)]
pub(crate) struct Lethality {
    /// The seconds between death saves.
    time_limit: u32,
    /// The modifier to the Healing roll that stabilises it.
    pub dice: i32,
}

pub(crate) struct Injury {
    result: i32,
    key: ConditionKey<'static>,
    pub heals: Heals,
    impairments: &'static [Impairment],
    pub lethality: Option<Lethality>,
}

const fn row(result: i32, key: &'static str, heals: Heals, impairments: &'static [Impairment]) -> Injury {
    Injury { result, key: ConditionKey(key), heals, impairments, lethality: None }
}

impl Injury {
    const fn lethal(self, time_limit: u32, dice: i32) -> Self {
        Self { lethality: Some(Lethality { time_limit, dice }), ..self }
    }
}

static INJURIES: [Injury; 36] = [
    row(11, "winded", AtOnce, &[]),
    row(12, "stunned", AtOnce, &[]),
    row(13, "crippling-pain", AtOnce, &[]),
    row(14, "sprained-ankle", Treated, &[Dice(MOBILITY, -2), Slow]),
    row(15, "blood-in-eyes", Treated, &[Dice(OBSERVATION, -2), Dice(MARKSMANSHIP, -2)]),
    row(16, "concussion", Days(1), &[Dice(MOBILITY, -2)]),
    row(21, "severed-ear", Days(1), &[Dice(OBSERVATION, -2)]),
    row(22, "broken-toes", Days(1), &[Slow]),
    row(23, "broken-hand", Days(1), &[UselessArm]),
    row(24, "knocked-out-teeth", Days(1), &[Dice(PERSUASION, -2)]),
    row(25, "impaled-thigh", Days(2), &[Slow]),
    row(26, "slashed-shoulder", Days(1), &[UselessArm]),
    row(31, "broken-nose", Days(1), &[Dice(PERSUASION, -1), Dice(OBSERVATION, -1)]),
    row(32, "crotch-hit", Days(1), &[Strain]),
    row(33, "broken-ribs", Days(2), &[Dice(MOBILITY, -2), Dice(OBSERVATION, -2)]),
    row(34, "gouged-eye", Days(2), &[Dice(MARKSMANSHIP, -2), Dice(OBSERVATION, -2)]),
    row(35, "busted-kneecap", Days(2), &[Slow]),
    row(36, "broken-arm", Days(2), &[UselessArm]),
    row(41, "broken-leg", Days(2), &[Slow]),
    row(42, "crushed-foot", Days(3), &[Slow]),
    row(43, "crushed-elbow", Days(3), &[UselessArm]),
    row(44, "punctured-lung", Days(1), &[Dice(STAMINA, -2), Dice(MOBILITY, -2)]).lethal(SHIFT, 0),
    row(45, "bleeding-gut", Days(1), &[Strain]).lethal(SHIFT, 0),
    row(46, "ruptured-intestines", Days(2), &[Infection]).lethal(SHIFT, 0),
    row(51, "busted-kidney", Days(2), &[Dice(MOBILITY, -2), Slow]).lethal(DAY, -1),
    row(52, "severed-arm-artery", Days(1), &[UselessArm]).lethal(STRETCH, -1),
    row(53, "severed-leg-artery", Days(1), &[Slow]).lethal(STRETCH, -1),
    row(54, "severed-arm", Never, &[UselessArm]).lethal(SHIFT, -1),
    row(55, "severed-leg", Never, &[Slow]).lethal(SHIFT, -1),
    row(56, CRACKED_SPINE.0, Days(3), &[Paralysis]),
    row(61, "ruptured-jugular", Days(2), &[Dice(STAMINA, -1)]).lethal(ROUND, -1),
    row(62, "ruptured-aorta", Days(3), &[Dice(STAMINA, -2)]).lethal(ROUND, -2),
    row(63, "disemboweled", Fatal, &[]),
    row(64, "crushed-skull", Fatal, &[]),
    row(65, "pierced-head", Fatal, &[]),
    row(66, "impaled-heart", Fatal, &[]),
];

/// Each injury is a condition, whose level is how often the character has it.
pub(crate) fn conditions() -> Vec<ConditionDef> {
    let all = INJURIES.iter().map(|injury| (injury.impairments, ConditionDef::new(injury.key.0)));
    all.map(|(impairments, it)| if impairments.contains(&Paralysis) { it.helpless() } else { it }).collect()
}

pub(crate) fn find(key: ConditionKey) -> Option<&'static Injury> {
    INJURIES.iter().find(|injury| injury.key == key)
}

/// The injury that a character's condition is, if it is one.
pub(crate) fn of(condition: &Condition) -> Option<&'static Injury> {
    find(ConditionKey(&condition.key))
}

fn by_result(result: i32) -> &'static Injury {
    INJURIES.iter().find(|injury| injury.result == result).unwrap_or(&INJURIES[0])
}

/// How many of a character's injuries have an impairment.
fn count(ctx: &Context, who: &Who, impairment: Impairment) -> Result<i32> {
    let has_it = |it: &&Condition| of(it).is_some_and(|injury| injury.impairments.contains(&impairment));
    Ok(ctx.part::<Conditions>(who)?.conditions.iter().filter(has_it).map(|it| it.level).sum())
}

pub(crate) fn is_slowed(ctx: &Context, who: &Who) -> Result<bool> {
    Ok(count(ctx, who, Slow)? > 0)
}

pub(crate) fn usable_arms(ctx: &Context, who: &Who) -> Result<i32> {
    Ok((2 - count(ctx, who, UselessArm)?).max(0))
}

/// The damage that rolling a skill costs.
pub(crate) fn strain(ctx: &Context, who: &Who, skill: TraitKey) -> Result<i32> {
    if matches!(skill, MOBILITY | MELEE) { count(ctx, who, Strain) } else { Ok(0) }
}

/// Adds what the character's injuries take from a roll of a skill.
pub(crate) fn add_penalties(ctx: &Context, who: &Who, skill: TraitKey, modifiers: &mut Vec<Modifier>) -> Result<()> {
    for condition in &ctx.part::<Conditions>(who)?.conditions {
        modifiers.extend(of(condition).iter().flat_map(|it| it.impairments).filter_map(
            |impairment| match impairment {
                Dice(key, dice) if *key == skill => {
                    attempt::modifier(ctx, "condition", &condition.key, dice * condition.level)
                }
                _ => None,
            },
        ));
    }
    Ok(())
}

/// Rolls a D66 on the table, tells the table, and returns the result.
fn roll(ctx: &mut Context, who: &Who) -> Result<i32> {
    let mut roll = plain_dice::roll(ctx, who, "injury", Scoring::Total, 2)?;
    let result = roll.dice[0].total * 10 + roll.dice[1].total;
    roll.total = f64::from(result);

    let key = by_result(result).key;
    let report = Report::dice("injury-rolled", Some(who)).number("total", result).word("injury", key);
    ctx.tell_roll(report.fill("result", ctx.narrator().label("condition", key)), &roll).map(|()| result)
}

/// Rolls a critical injury. An attacker who is a Killer rolls twice and chooses.
pub(crate) fn begin(ctx: &mut Context, who: &Who, attacker: Option<&Who>) -> Result<()> {
    let killer = attacker.filter(|attacker| specialties::has(ctx, attacker, KILLER).unwrap_or(false));
    let mut results = (0..=usize::from(killer.is_some())).map(|_| roll(ctx, who)).collect::<Result<Vec<_>>>()?;
    results.sort_by(|a, b| b.cmp(a));
    queue(
        ctx,
        killer.unwrap_or(who),
        Task::Injury(Wounding { victim: who.id.clone(), results, is_last_choice: false }),
    );
    Ok(())
}

/// Asks which of two different results counts.
pub(crate) fn question(ctx: &Context, who: &Who, wounding: &Wounding) -> Option<Question> {
    let [first, second] = wounding.results[..] else { return None };
    let option = |result| labelled(result, ctx.narrator().label("condition", by_result(result).key));
    ask(ctx, who, questions::INJURY, Args::default(), vec![option(first), option(second)]).filter(|_| first != second)
}

/// Inflicts the result that was chosen. A victim who is Lucky first rolls once more, and chooses between the two.
pub(crate) fn perform(ctx: &mut Context, wounding: Wounding, option: &str) -> Result<()> {
    let Some(who) = find_living(ctx, &wounding.victim)? else { return Ok(()) };
    let result = option.parse().ok().or(wounding.results.first().copied()).unwrap_or(0);
    if wounding.is_last_choice || !specialties::has(ctx, &who, LUCKY)? {
        return inflict(ctx, &who, by_result(result));
    }

    let mut results = vec![result, roll(ctx, &who)?];
    results.sort();
    queue(ctx, &who, Task::Injury(Wounding { results, is_last_choice: true, ..wounding }));
    Ok(())
}

/// Gives an injury. If the character has it already, the later time of healing and the earlier death save count.
pub(crate) fn inflict(ctx: &mut Context, who: &Who, injury: &Injury) -> Result<()> {
    let key = injury.key;
    let old = conditions::get(ctx, who, key)?.unwrap_or_default();
    let healed_at = match injury.heals {
        AtOnce => return Ok(()),
        Fatal => return harm::die(ctx, who),
        Treated | Never => None,
        Days(dice) => Some(roll_healing_time(ctx, who, dice)?).max(old.ends_at),
    };

    conditions::afflict(ctx, who, key, old.level + 1, healed_at.filter(|_| key != CRACKED_SPINE))?;
    if key == CRACKED_SPINE {
        conditions::edit(ctx, who, key, |it| it.due_at = healed_at)?;
    }

    if let Some(Lethality { time_limit, .. }) = injury.lethality {
        ctx.note_fate(who, Fate::Dying);
        let due_at = clock::now(ctx)?.saturating_add(time_limit).min(old.due_at.unwrap_or(u32::MAX));
        healing::schedule_death_save(ctx, who, key, Some(due_at), time_limit)?;
    }
    if injury.impairments.contains(&Infection) { sickness::infect(ctx, who, sickness::USUAL_POTENCY) } else { Ok(()) }
}

/// Rolls the days that an injury takes to heal, which a Healer halves. Returns when it will have healed.
fn roll_healing_time(ctx: &mut Context, who: &Who, dice: i32) -> Result<u32> {
    let mut roll = plain_dice::roll(ctx, who, "healing-time", Scoring::Total, dice)?;
    let days = dice::sum(&roll.dice);
    roll.total = f64::from(days);
    ctx.tell_roll(Report::dice("healing-time-rolled", Some(who)).number("days", days), &roll)?;

    let seconds = days.unsigned_abs() * DAY / (1 + u32::from(specialties::has(ctx, who, HEALER)?));
    Ok(clock::now(ctx)?.saturating_add(seconds))
}
