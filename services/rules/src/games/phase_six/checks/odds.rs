//! The odds of a check, and of what can be spent on one.

use super::{
    scoring::{self, successes},
    spend,
};
use crate::common::odds;
use crate::dice::check_term;
use crate::dice::spread::{NEGLIGIBLE, Spread, Work};
use crate::games::phase_six::prelude::*;

/// The successes of one die.
fn die(kind: DieKind, rules: &PhaseSixRoll) -> Spread {
    let waves = (0..).map(|sixes| (sixes, 6f64.powi(-sixes - 1))).take_while(|it| it.1 > NEGLIGIBLE);
    let totals: Vec<(i32, f64)> = match rules.exploding {
        true => waves.flat_map(|(sixes, chance)| (1..=5).map(move |face| (6 * sixes + face, chance))).collect(),
        false => (1..=6).map(|face| (face, 1.0 / 6.0)).collect(),
    };
    let score = |total| f64::from(successes(&Die { total, kind: kind.into(), ..Die::default() }, rules));
    // With a second throw for a 1, each total also has the chance of coming after a 1, and a 1 has only that.
    let weight = |total| if rules.reroll_ones { f64::from(total != 1) + 1.0 / 6.0 } else { 1.0 };
    totals.into_iter().map(|(total, chance)| (score(total), chance * weight(total))).collect()
}

/// For a roll whose dice have yet to fall. With a reroll on offer, only a roll that fails is taken to be rerolled.
pub(crate) fn before(ctx: &Context, who: Option<&Who>, roll: &Roll) -> Result<Odds> {
    let rules = roll.phase_six.unwrap_or_default();
    let work = Work::new(ctx.records.budget);
    let pool = usize::try_from(rules.pool).unwrap_or(0);
    check_term(pool)?;

    let first = work.times(&die(DieKind::Plain, &rules), pool)?;
    let mut odds = odds::headed(odds::of_check(&first, roll.needed, 0.0), roll);

    // A list of bare chances is not narrated, and shows no options.
    for option in
        who.filter(|_| !ctx.narrator().is_mute()).map_or(Ok(Vec::new()), |who| spend::options(ctx, who, roll))?
    {
        let spread = match spend::effect_of(ctx, rules, &option.key) {
            (Some(added), _) => work.add(&first, &die(added, &rules))?,
            (None, rules) => {
                let again = work.times(&die(DieKind::Plain, &rules), pool)?;
                let fails = 1.0 - odds.success();
                first.iter().filter(|it| it.0 >= f64::from(roll.needed.max(1))).chain(again.scaled(fails)).collect()
            }
        };
        odds.options.insert(option.key, odds::of_check(&spread, roll.needed, 0.0));
    }
    Ok(odds)
}

/// For a roll that has been seen, if an option is taken.
pub(crate) fn after(ctx: &Context, roll: &Roll, option: &str) -> Result<Odds> {
    let (added, rules) = spend::effect_of(ctx, roll.phase_six.unwrap_or_default(), option);
    let work = Work::new(ctx.records.budget);
    let kept = if added.is_some() { roll.successes } else { 0 };
    let kinds = added.map_or_else(|| scoring::kinds(roll), |kind| vec![kind]);

    let spread = kinds
        .chunk_by(PartialEq::eq)
        .try_fold(Spread::certain(kept), |sum, run| work.add(&sum, &work.times(&die(run[0], &rules), run.len())?))?;
    Ok(odds::of_check(&spread, roll.needed, 0.0))
}
