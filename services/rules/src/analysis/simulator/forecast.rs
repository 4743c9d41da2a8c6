//! From the endings of runs to chances with their intervals.

use std::collections::BTreeMap;

use dreadtable_proto::v1::{Estimate, Forecast, Prospects};

use super::run::{Ending, Verdict};
use super::setup::Setup;
use crate::engine::mode::Fate;

/// The standard deviations that hold 95% of a normal distribution.
const Z: f64 = 1.959_963_984_540_054;

/// Whole numbers only, so that the order in which threads add them up does not matter.
#[derive(Default)]
pub(crate) struct Counts {
    pub runs: u32,
    verdicts: BTreeMap<Verdict, u32>,
    by_rounds: BTreeMap<usize, u32>,
    in_peril: u32,
    /// By a character's index in `Setup::characters`.
    fates: BTreeMap<(usize, Fate), u32>,
}

fn add<Key: Ord>(sums: &mut BTreeMap<Key, u32>, more: impl IntoIterator<Item = (Key, u32)>) {
    more.into_iter().for_each(|(key, count)| *sums.entry(key).or_default() += count);
}

impl Counts {
    pub(crate) fn note(&mut self, ending: &Ending) {
        self.runs += 1;
        add(&mut self.verdicts, ending.fight.map(|(verdict, _)| (verdict, 1)));
        add(&mut self.by_rounds, ending.fight.map(|(_, rounds)| (rounds, 1)));
        self.in_peril += u32::from(ending.fates[..ending.party_size].iter().any(|fates| fates.contains(&Fate::Dying)));
        for (index, fates) in ending.fates.iter().enumerate() {
            add(&mut self.fates, fates.iter().map(|fate| ((index, *fate), 1)));
        }
    }

    pub(crate) fn plus(mut self, other: Self) -> Self {
        self.runs += other.runs;
        self.in_peril += other.in_peril;
        add(&mut self.verdicts, other.verdicts);
        add(&mut self.by_rounds, other.by_rounds);
        add(&mut self.fates, other.fates);
        self
    }

    /// Wilson's interval, which has a width even for what never or always happened.
    fn chance(&self, count: u32) -> Estimate {
        let hits = f64::from(count);
        let runs = f64::from(self.runs);
        let middle = hits + Z * Z / 2.0;
        let reach = Z * (hits * (runs - hits) / runs + Z * Z / 4.0).sqrt();
        let value = hits / runs;
        let [low, high] = [middle - reach, middle + reach].map(|end| end / (runs + Z * Z));
        Estimate { value, low: low.clamp(0.0, value), high: high.clamp(value, 1.0) }
    }

    fn mean_rounds(&self) -> Estimate {
        let runs = f64::from(self.runs);
        let sum = |term: &dyn Fn(f64) -> f64| {
            self.by_rounds.iter().map(|(at, count)| term(*at as f64) * f64::from(*count)).sum::<f64>()
        };
        let value = sum(&|rounds| rounds) / runs;
        let reach = Z * (sum(&|rounds| (rounds - value).powi(2)) / (runs - 1.0).max(1.0) / runs).sqrt();
        Estimate { value, low: (value - reach).max(0.0), high: value + reach }
    }

    /// A fate that could not befall the character and never did is left out, rather than given as 0.
    fn prospects(&self, setup: &Setup, place: usize) -> Prospects {
        let in_party = place < setup.party_size;
        let has_fright = in_party && setup.horrors.iter().any(|it| it.fright.is_some());
        let chance = |fate: Fate| {
            let is_possible = match fate {
                Fate::Down => true,
                Fate::Dying | Fate::Dead => setup.has_fight(),
                _ => (in_party && setup.horror_fate == Some(fate)) || (fate == Fate::FailedNerve && has_fright),
            };
            self.fates.get(&(place, fate)).copied().or(is_possible.then_some(0)).map(|count| self.chance(count))
        };

        Prospects {
            name: setup.characters[place].name.clone(),
            in_party,
            down: chance(Fate::Down),
            dying: chance(Fate::Dying),
            dead: chance(Fate::Dead),
            dread: chance(Fate::Dread),
            panic: chance(Fate::Panic),
            fright: chance(Fate::FailedNerve),
        }
    }

    pub(crate) fn forecast(&self, setup: &Setup, seed: u32, asked: u32) -> Forecast {
        let has_fight = setup.has_fight();
        let verdict = |verdict| has_fight.then(|| self.chance(self.verdicts.get(&verdict).copied().unwrap_or(0)));
        let rounds = self.by_rounds.keys().max().map_or(0, |longest| longest + 1);

        Forecast {
            runs: self.runs as i32,
            cut_short: self.runs < asked,
            seed,
            party_wins: verdict(Verdict::PartyWins),
            foes_win: verdict(Verdict::FoesWin),
            undecided: verdict(Verdict::Undecided),
            rounds: has_fight.then(|| self.mean_rounds()),
            fights_by_rounds: (0..rounds).map(|at| self.by_rounds.get(&at).map_or(0, |count| *count as i32)).collect(),
            party_in_peril: Some(self.chance(self.in_peril)),
            characters: (0..setup.characters.len()).map(|place| self.prospects(setup, place)).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(estimate: Estimate) -> [f64; 3] {
        [estimate.low, estimate.value, estimate.high].map(|figure| (figure * 1e4).round() / 1e4)
    }

    /// From Newcombe, "Two-sided confidence intervals for the single proportion" (1998).
    #[test]
    fn intervals_are_wilsons() {
        let of = |count, runs| rounded(Counts { runs, ..Counts::default() }.chance(count));
        assert_eq!(of(81, 263), [0.2553, 0.308, 0.3662]);
        assert_eq!(of(0, 20), [0.0, 0.0, 0.1611]);
        assert_eq!(of(1, 29), [0.0061, 0.0345, 0.1718]);
    }

    /// Rounds 1, 1, 3, 3: the variance is 4/3, so the mean's deviation is the root of 1/3, and 1.96 of those are 1.1316.
    #[test]
    fn the_mean_has_an_interval() {
        let counts = Counts { runs: 4, by_rounds: [(1, 2), (3, 2)].into(), ..Counts::default() };
        assert_eq!(rounded(counts.mean_rounds()), [0.8684, 2.0, 3.1316]);
    }
}
