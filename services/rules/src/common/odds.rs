//! The odds of one roll, as the games work them out just before its dice are thrown.

use dreadtable_proto::v1::{Chance, Odds, Roll};

use crate::dice::spread::Spread;

pub(crate) const PUSH: &str = "push";

pub(crate) fn of(spread: &Spread) -> Odds {
    let distribution = spread.iter().map(|(value, chance)| Chance { value, probability: chance.min(1.0) }).collect();
    Odds { distribution, mean: spread.mean(), ..Odds::default() }
}

pub(crate) fn of_check(successes: &Spread, needed: i32, panic: f64) -> Odds {
    let success = Some(successes.chance(|count| count >= f64::from(needed.max(1))));
    Odds { success, panic: Some(panic.min(1.0)), ..of(successes) }
}

/// Says whose roll it is, and what it is made of.
pub(crate) fn headed(odds: Odds, roll: &Roll) -> Odds {
    Odds { character: roll.character.clone(), label: roll.label.clone(), modifiers: roll.modifiers.clone(), ..odds }
}
