//! What dice count for once they are thrown: keeping and dropping, successes and failures, and margins.

use std::ops::RangeInclusive;

use dreadtable_proto::v1::Die;

use super::{Comparison, Dropped, Modifier, Relation};

/// The members of a pool are totals, which have no lowest or highest face for a modifier to default to.
pub(crate) const NO_FACES: &RangeInclusive<i32> = &(0..=0);

/// A die, or a member of a pool, while modifiers work on it.
#[derive(Default)]
pub(crate) struct Counted {
    pub die: Die,
    pub face: f64,
    pub count: Option<f64>,
    pub failed: bool,
}

impl Counted {
    pub(crate) fn is_active(&self) -> bool {
        !self.die.dropped && !self.die.rerolled
    }

    /// Adds an explosion to the die that set it off.
    pub(crate) fn compound(&mut self, more: Self) {
        self.die.faces.extend(more.die.faces);
        self.die.draws.extend(more.die.draws);
        self.die.total += more.die.total;
        self.face += more.face;
    }
}

pub(crate) fn sum(dice: &[Counted]) -> f64 {
    dice.iter().filter(|die| die.is_active()).map(|die| die.count.unwrap_or(die.face)).sum()
}

pub(crate) fn margin(total: f64, modifier: Modifier) -> f64 {
    match modifier {
        Modifier::Margin(Comparison(Relation::Below | Relation::AtMost, target)) => f64::from(target) - total,
        Modifier::Margin(Comparison(_, target)) => total - f64::from(target),
        _ => total,
    }
}

/// The modifiers that roll no dice. They all look at the face, not at what it counts for.
pub(crate) fn recount(dice: &mut [Counted], modifier: Modifier, shows: &RangeInclusive<i32>) {
    use Modifier::*;
    if let Some(dropped) = modifier.dropping(dice.iter().filter(|die| die.is_active()).count()) {
        return drop_dice(dice, dropped);
    }

    for die in dice.iter_mut().filter(|die| die.is_active()) {
        let face = die.face;
        let is = |when: Option<Comparison>, usual: i32| when.map_or(face == f64::from(usual), |when| when.holds(face));
        let fails = |when: Option<Comparison>| when.map_or(die.failed, |when| when.holds(face));
        let score = |matches: bool, failed: bool| (Some(f64::from(u8::from(matches))), failed);

        (die.count, die.failed) = match modifier {
            Min(least) if face < f64::from(least) => (Some(f64::from(least)), die.failed),
            Max(most) if face > f64::from(most) => (Some(f64::from(most)), die.failed),
            CountSuccesses(when) => score(is(when, *shows.end()), !is(when, *shows.end())),
            CountFailures(when) => score(is(when, *shows.start()), is(when, *shows.start())),
            Even => score(face % 2.0 == 0.0, die.failed),
            Odd => score(face % 2.0 != 0.0, die.failed),
            Call(side) => score(is(None, side), die.failed),
            DeductFailures(when) if fails(when) => (Some(-1.0), true),
            SubtractFailures(when) if fails(when) => (Some(-face), true),
            _ => (die.count, die.failed),
        };
    }
}

/// Of equal dice, the first is dropped.
fn drop_dice(dice: &mut [Counted], dropped: Dropped) {
    let (Dropped::Lowest(count) | Dropped::Highest(count)) = dropped;
    let goes_before = |die: &Counted, other: &Counted| match dropped {
        Dropped::Lowest(_) => die.face < other.face,
        Dropped::Highest(_) => die.face > other.face,
    };

    for _ in 0..count {
        let active = dice.iter_mut().filter(|die| die.is_active());
        let next = active.reduce(|next, die| if goes_before(die, next) { die } else { next });
        next.into_iter().for_each(|it| it.die.dropped = true);
    }
}
