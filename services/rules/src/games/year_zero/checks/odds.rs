//! The odds of a throw, of its push, and of the panic that either can cause.

use super::push;
use crate::common::odds::{self, PUSH};
use crate::dice::spread::{NEGLIGIBLE, Spread, Work};
use crate::games::year_zero::prelude::*;

const SIX: f64 = 1.0 / 6.0;
/// The chance that a die which shows no six shows no bane either, so that a push throws it again.
const NO_BANE: f64 = 4.0 / 5.0;

/// The dice whose sixes are successes.
#[derive(Clone, Copy)]
struct Pool {
    base: usize,
    stress: usize,
    /// Whether a base die that shows a 1 is thrown once more.
    rerolls_ones: bool,
}

impl Pool {
    fn of(kinds: impl IntoIterator<Item = DieKind>) -> Self {
        let (stress, base): (Vec<_>, Vec<_>) =
            kinds.into_iter().filter(|kind| *kind != DieKind::Ammo).partition(|kind| *kind == DieKind::Stress);
        Self { base: base.len(), stress: stress.len(), rerolls_ones: false }
    }

    fn before_throw(kinds: &[DieKind], roll: &Roll) -> Self {
        Self { rerolls_ones: pool::details(roll).reroll_ones, ..Self::of(kinds.iter().copied()) }
    }

    /// For a base die: the chance of a six, and the chance of no bane if it shows no six.
    fn base_chances(self) -> (f64, f64) {
        if self.rerolls_ones { (7.0 / 36.0, 28.0 / 29.0) } else { (SIX, NO_BANE) }
    }

    fn sixes(self, work: &Work) -> Result<Spread> {
        if self.rerolls_ones {
            return work.add(&work.hits(self.base, self.base_chances().0)?, &work.hits(self.stress, SIX)?);
        }
        work.hits(self.base + self.stress, SIX)
    }

    /// The sixes and the chance of panic, if the roll is pushed whenever it has fewer sixes than `enough`.
    fn pushed(self, work: &Work, enough: f64, is_strict: bool) -> Result<(Spread, f64)> {
        let (base_six, base_no_bane) = self.base_chances();
        let base = work.hits(self.base, base_six)?;
        let stress = work.hits(self.stress, SIX)?;
        let throws =
            base.iter().flat_map(|(base, p)| stress.iter().map(move |(stress, q)| ((base, stress, p * q), p * q)));

        let mut panic = chance_of_a_bane(self.stress);
        let sixes = work.given(throws.filter(|(_, chance)| *chance > NEGLIGIBLE), |(base, stress, chance)| {
            let kept = Spread::certain(base + stress);
            if base + stress >= enough {
                return Ok(kept);
            }
            let left = Self { base: self.base - base as usize, stress: self.stress - stress as usize, ..self };
            let was_calm = NO_BANE.powi(left.stress as i32);
            panic += chance * was_calm * chance_of_a_bane(left.stress + 1);

            // Played strictly, only a throw with no bane on a stress die is pushed, so all of those are thrown again.
            let stress = work.hits(left.stress, if is_strict { SIX } else { NO_BANE * SIX })?;
            let parts = [work.hits(left.base, base_no_bane * SIX)?, stress, Spread::toss(SIX)];
            let pushed = parts.iter().try_fold(kept.clone(), |sum, part| work.add(&sum, part))?;
            let is_pushed = if is_strict { was_calm } else { 1.0 };
            Ok(pushed.scaled(is_pushed).chain(kept.scaled(1.0 - is_pushed)).collect())
        })?;
        Ok((sixes, panic))
    }
}

fn chance_of_a_bane(stress_dice: usize) -> f64 {
    1.0 - (1.0 - SIX).powi(stress_dice as i32)
}

fn odds_of(roll: &Roll, successes: &Spread, panic: f64) -> Odds {
    odds::of_check(successes, roll.needed, if pool::details(roll).ignores_panic { 0.0 } else { panic })
}

/// The sixes against a roll, or `None` if they would give away a sheet that the sender may not see.
pub(crate) fn opposition(ctx: &mut Context, attempt: &Attempt) -> Result<Option<Spread>> {
    let (Some(opponent), Some(theirs)) = (ctx.by_id(&attempt.opponent)?, &attempt.opposition) else {
        return Ok(Some(Spread::certain(0)));
    };
    if !ctx.caller.may_read(&opponent) {
        return Ok(None);
    }
    if conditions::is_helpless(ctx, &opponent)? {
        return Ok(Some(Spread::certain(0)));
    }

    let mut theirs = Attempt::clone(theirs);
    specialties::apply_and_offer(ctx, &opponent, &mut theirs)?;
    let (roll, kinds) = pool::prepare(ctx, &opponent, &theirs)?;
    Ok(Some(
        Pool::before_throw(&kinds, &roll)
            .sixes(&Work::new(ctx.records.budget))?
            .map(|sixes| sixes + f64::from(theirs.granted)),
    ))
}

/// A broken character cannot push, and an injury can make the throw itself break them.
fn will_be_able_to_push(ctx: &Context, who: &Who, details: &YearZeroRoll) -> Result<bool> {
    let health = tracks::get(ctx, who, HEALTH)?.value - injuries::strain(ctx, who, TraitKey(&details.skill))?;
    Ok(details.max_pushes > 0 && health > 0 && !conditions::has(ctx, who, BROKEN)?)
}

/// The odds of a roll whose dice have yet to fall, without and with a push.
pub(crate) fn before_throw(
    ctx: &Context,
    who: Option<&Who>,
    roll: &Roll,
    kinds: &[DieKind],
    against: Option<Spread>,
) -> Result<Odds> {
    let details = pool::details(roll);
    let pool = Pool::before_throw(kinds, roll);
    let work = Work::new(ctx.records.budget);
    let opposed = against.is_none();
    let against = against.unwrap_or(Spread::certain(0));
    let net = |sixes: &Spread, theirs: f64| sixes.map(|sixes| (sixes + f64::from(details.granted) - theirs).max(0.0));

    let first = pool.sixes(&work)?;
    let successes = work.given(against.iter(), |theirs| Ok(net(&first, theirs)))?;
    let mut odds = odds_of(roll, &successes, chance_of_a_bane(pool.stress));

    if who.map_or(Ok(details.max_pushes > 0), |who| will_be_able_to_push(ctx, who, &details))? {
        let is_strict = settings(ctx).strict_panic() && !details.ignores_panic;
        let mut panic = 0.0;
        let successes = work.given(against.iter().map(|case| (case, case.1)), |(theirs, chance)| {
            let (sixes, panics) = pool.pushed(&work, f64::from(roll.needed.max(1)) + theirs, is_strict)?;
            panic += chance * panics;
            Ok(net(&sixes, theirs))
        })?;
        odds.options.insert(PUSH.to_owned(), odds_of(roll, &successes, panic));
    }
    Ok(odds::headed(Odds { opposed, ..odds }, roll))
}

/// The odds of a roll that has been thrown, if it is pushed or a Survival Point is spent on it.
pub(crate) fn after_option(ctx: &Context, roll: &Roll, option: &str) -> Result<Odds> {
    let details = pool::details(roll);
    let is_push = option.starts_with(PUSH);
    let (thrown, kept): (Vec<&Die>, Vec<&Die>) =
        roll.dice.iter().partition(|die| is_push && push::is_thrown_again(die, option));
    let pool = Pool::of(thrown.iter().map(|die| die.kind()).chain(is_push.then_some(DieKind::Stress)));

    let kept: i32 = kept.iter().filter(|die| die.kind() != DieKind::Ammo).map(|die| die.successes).sum();
    let certain = f64::from(kept + details.granted + i32::from(!is_push) - details.opposing);
    let successes = pool.sixes(&Work::new(ctx.records.budget))?.map(|sixes| (sixes + certain).max(0.0));
    Ok(odds_of(roll, &successes, chance_of_a_bane(pool.stress)))
}
