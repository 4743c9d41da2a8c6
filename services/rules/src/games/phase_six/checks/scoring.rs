//! Counting the successes of a check, and telling the table of them.

use crate::games::phase_six::prelude::*;

const DESTINY_MINIMUM: i32 = 4;

pub(super) fn throw(
    ctx: &mut Context,
    who: Option<&Who>,
    label: &str,
    kinds: &[DieKind],
    rules: &PhaseSixRoll,
) -> Result<Vec<Die>> {
    let mut roller = ctx.roller(who, label);
    if rules.reroll_ones {
        roller.pool_with_ones_rerolled(kinds, rules.exploding)
    } else {
        roller.pool(kinds, rules.exploding)
    }
}

/// The kinds of the dice that a reroll throws again.
pub(super) fn kinds(roll: &Roll) -> Vec<DieKind> {
    roll.dice.iter().filter(|die| !die.rerolled).map(Die::kind).collect()
}

pub(super) fn successes(die: &Die, rules: &PhaseSixRoll) -> i32 {
    let minimum = if rules.destined || die.kind() == DieKind::Destiny {
        DESTINY_MINIMUM.min(rules.minimum)
    } else {
        rules.minimum
    };
    match die.total {
        total if total < minimum => 0,
        // One more at 11, 17, 23 and so on.
        total if rules.critical_successes => 1 + (total - 5).max(0) / 6,
        _ => 1,
    }
}

pub(super) fn score(roll: &mut Roll) {
    let rules = roll.phase_six.unwrap_or_default();
    for die in &mut roll.dice {
        die.successes = successes(die, &rules);
        let is_critical = die.successes > 0 && (1..=die.total).contains(&rules.critical_from);
        die.critical = if is_critical { 1 + (die.total - rules.critical_from) / 6 } else { 0 };
    }

    roll.successes = roll.dice.iter().fold(0, |sum, die| sum.saturating_add(die.successes));
    roll.success = roll.successes >= roll.needed.max(1);
}

/// Also tells how the pool, the minimum roll and the threshold of a critical hit came about.
pub(super) fn tell_first_throw(ctx: &mut Context, who: Option<&Who>, roll: &Roll) -> Result<()> {
    let narrator = ctx.narrator();
    let rules = roll.phase_six.unwrap_or_default();
    let moved = roll.modifiers.iter().filter(|it| it.critical != 0).map(|it| format!("{} {:+}", it.label, it.critical));
    let why = moved.collect::<Vec<_>>().join(", ");
    let args = Args::default().number("from", rules.critical_from).text("why", &why);

    let report = Report::dice("check-rolled", who)
        .fill("critical", if why.is_empty() { String::new() } else { narrator.say("critical-from", &args) })
        .number("pool", rules.pool.max(0))
        .number("minimum", rules.minimum)
        .fill("whyPool", narrator.reasons(&roll.modifiers, |modifier| modifier.dice))
        .fill("whyMinimum", narrator.reasons(&roll.modifiers, |modifier| modifier.minimum));
    tell(ctx, report, roll)
}

/// Adds the dice and the outcome to a report, and tells it.
pub(super) fn tell(ctx: &mut Context, report: Report, roll: &Roll) -> Result<()> {
    let narrator = ctx.narrator();
    let (normal, criticals) = strike::hits_of(roll);
    let verdict = match roll.needed {
        _ if roll.phase_six.is_some_and(|rules| rules.hit_roll) => "verdict-hits",
        0 => "verdict-share",
        1 => "verdict",
        _ if roll.success => "verdict-enough",
        _ => "verdict-short",
    };
    let args = Args::default().number("successes", roll.successes).number("needed", roll.needed);
    let verdict = narrator.say(verdict, &args.text("hits", strike::describe(narrator, normal, &criticals)));

    let report = report.number("successes", roll.successes).fill("dice", narrator.dice(&roll.dice));
    ctx.tell_roll(report.fill("verdict", verdict), roll)
}
