//! Probability distributions, and a bound on the work that they take.

use std::cell::Cell;

use dreadtable_proto::{Refusal, Result};

use crate::base::budget::Budget;

/// About a twentieth of a second.
const MAX_WORK: usize = 60_000_000;
const MAX_VALUES: usize = 20_000;
/// The steps that a pair of values costs where results must be sorted. Among consecutive whole numbers it costs 1.
pub(crate) const SORTED: usize = 60;
/// An endless run of explosions is followed until its chance is below this.
pub(crate) const NEGLIGIBLE: f64 = 1e-18;
/// The ends of a long sum are cut off below this.
const NOTHING: f64 = 1e-40;

/// Values in rising order, each with its chance. A part of a distribution adds up to less than 1.
#[derive(Debug, Clone, Default)]
pub(crate) struct Spread(Vec<(f64, f64)>);

impl FromIterator<(f64, f64)> for Spread {
    fn from_iter<T: IntoIterator<Item = (f64, f64)>>(pairs: T) -> Self {
        // Adding 0 turns a negative zero into a plain one.
        let mut pairs: Vec<_> = pairs.into_iter().filter(|it| it.1 > 0.0).map(|it| (it.0 + 0.0, it.1)).collect();
        pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
        pairs.dedup_by(|next, kept| {
            kept.1 += if next.0 == kept.0 { next.1 } else { 0.0 };
            next.0 == kept.0
        });
        Self(pairs)
    }
}

impl Spread {
    pub(crate) fn certain(value: impl Into<f64>) -> Self {
        Self(vec![(value.into(), 1.0)])
    }

    /// 1 with that chance, and otherwise 0.
    pub(crate) fn toss(chance: f64) -> Self {
        [(0.0, 1.0 - chance), (1.0, chance)].into_iter().collect()
    }

    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = (f64, f64)> + ExactSizeIterator + Clone {
        self.0.iter().copied()
    }

    pub(crate) fn scaled(&self, weight: f64) -> impl Iterator<Item = (f64, f64)> {
        self.iter().map(move |(value, chance)| (value, chance * weight))
    }

    pub(crate) fn map(&self, change: impl Fn(f64) -> f64) -> Self {
        self.iter().map(|(value, chance)| (change(value), chance)).collect()
    }

    pub(crate) fn chance(&self, holds: impl Fn(f64) -> bool) -> f64 {
        self.iter().filter(|it| holds(it.0)).fold(0.0, |sum, it| sum + it.1).min(1.0)
    }

    pub(crate) fn mean(&self) -> f64 {
        self.iter().fold(0.0, |sum, (value, chance)| sum + value * chance)
    }

    /// The lowest value and the chance of each whole number from there, unless the gaps are too wide for that to pay.
    fn dense(&self) -> Option<(f64, Vec<f64>)> {
        let low = self.0.first()?.0;
        let high = self.0.last()?.0;
        let is_whole = self.iter().all(|(value, _)| value.abs() < 1e15 && value as i64 as f64 == value);

        let mut row =
            (is_whole && high - low < 4.0 * self.0.len() as f64).then(|| vec![0.0; (high - low) as usize + 1])?;
        self.iter().for_each(|(value, chance)| row[(value - low) as usize] = chance);
        Some((low, row))
    }
}

pub(crate) fn too_costly() -> Refusal {
    refusal!(ResourceExhausted, "ODDS_TOO_COSTLY")
}

/// What one question has cost so far. Each step is paid for before it is taken.
pub(crate) struct Work<'b> {
    steps: Cell<usize>,
    /// That of the whole call, which may ask many questions.
    budget: &'b Budget,
}

impl<'b> Work<'b> {
    pub(crate) fn new(budget: &'b Budget) -> Self {
        Self { steps: Cell::new(0), budget }
    }

    pub(crate) fn spend(&self, steps: usize) -> Result<()> {
        self.steps.set(self.steps.get().saturating_add(steps));
        if self.steps.get() > MAX_WORK { Err(too_costly()) } else { self.budget.spend(steps) }
    }

    pub(crate) fn check_size(&self, values: usize) -> Result<()> {
        if values > MAX_VALUES { Err(too_costly()) } else { Ok(()) }
    }

    /// Of two independent results.
    pub(crate) fn combine(&self, left: &Spread, right: &Spread, operate: impl Fn(f64, f64) -> f64) -> Result<Spread> {
        self.spend(left.0.len() * right.0.len() * SORTED)?;
        let operate = &operate;
        let all: Spread =
            left.iter().flat_map(|(a, p)| right.iter().map(move |(b, q)| (operate(a, b), p * q))).collect();
        self.check_size(all.0.len()).map(|()| all)
    }

    pub(crate) fn add(&self, left: &Spread, right: &Spread) -> Result<Spread> {
        let Some(((low, a), (other_low, b))) = left.dense().zip(right.dense()) else {
            return self.combine(left, right, |a, b| a + b);
        };

        self.spend((a.len() + 8) * (b.len() + 8))?;
        let mut sums = vec![0.0; a.len() + b.len() - 1];
        for (offset, p) in a.iter().enumerate().filter(|it| *it.1 > 0.0) {
            sums[offset..].iter_mut().zip(&b).for_each(|(sum, q)| *sum += p * q);
        }

        let sums = sums.into_iter().enumerate().filter(|it| it.1 > NOTHING);
        let all = Spread(sums.map(|(offset, chance)| (low + other_low + offset as f64, chance)).collect());
        self.check_size(all.0.len()).map(|()| all)
    }

    /// The sum of so many independent results.
    pub(crate) fn times(&self, one: &Spread, count: usize) -> Result<Spread> {
        match count {
            0 => Ok(Spread::certain(0)),
            1 => Ok(one.clone()),
            _ => {
                let half = self.times(one, count / 2)?;
                let both = self.add(&half, &half)?;
                if count % 2 == 1 { self.add(&both, one) } else { Ok(both) }
            }
        }
    }

    /// How many of so many dice succeed.
    pub(crate) fn hits(&self, dice: usize, chance: f64) -> Result<Spread> {
        self.times(&Spread::toss(chance), dice)
    }

    /// What follows from each case, weighted by the case's chance.
    pub(crate) fn given<T>(
        &self,
        cases: impl IntoIterator<Item = (T, f64)>,
        mut follows: impl FnMut(T) -> Result<Spread>,
    ) -> Result<Spread> {
        let mut pairs = Vec::new();
        for (case, chance) in cases {
            let spread = follows(case)?;
            self.spend((spread.0.len() + 1) * SORTED)?;
            pairs.extend(spread.scaled(chance));
        }
        let all: Spread = pairs.into_iter().collect();
        self.check_size(all.0.len()).map(|()| all)
    }

    /// The sum of a series of throws that goes on with each result of `again`, and stops at one of `last`.
    pub(crate) fn run(&self, again: &Spread, last: &Spread) -> Result<Spread> {
        let mut pairs = Vec::new();
        let mut longer = last.clone();
        while longer.chance(|_| true) > NEGLIGIBLE {
            self.spend(longer.0.len() * SORTED)?;
            pairs.extend(longer.iter());
            longer = self.add(again, &longer)?;
        }
        let all: Spread = pairs.into_iter().collect();
        self.check_size(all.0.len()).map(|()| all)
    }
}
