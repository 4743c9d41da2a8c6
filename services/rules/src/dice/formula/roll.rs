//! Rolls a formula: terms from left to right, each with its dice first and then its modifiers in written order.

use std::ops::RangeInclusive;

use dreadtable_proto::{
    Refusal, Result,
    v1::{Die, DieKind},
};

use super::{Comparison, Expr, Modifier, Relation, Sides, Trigger};
use crate::dice::{
    Roller, check_term,
    spread::{Spread, Work},
};

const MAX_SIDES: f64 = 1_000_000.0;

/// The total and the dice. `value` looks up an `@name`.
pub(crate) fn roll(expr: &Expr, hand: &mut Roller, value: &dyn Fn(&str) -> Result<i32>) -> Result<(f64, Vec<Die>)> {
    let mut roller = Evaluator { hand, value, dice: Vec::new(), terms: 0 };
    // Adding 0 turns a negative zero into a plain one.
    Ok((roller.total(expr)? + 0.0, roller.dice))
}

/// The kind of die that a term rolls.
pub(crate) struct Shape {
    kind: DieKind,
    pub shows: RangeInclusive<i32>,
}

impl Shape {
    pub(crate) fn of(sides: &Sides, number: impl FnOnce(&Expr) -> Result<f64>) -> Result<Self> {
        let (kind, shows) = match sides {
            Sides::Fate => (DieKind::Fate, -1..=1),
            Sides::Coin => (DieKind::Coin, 0..=1),
            Sides::D66 => (DieKind::D66, 11..=66),
            Sides::Numbered(expr) => match number(expr)? {
                sides if sides.fract() == 0.0 && (1.0..=MAX_SIDES).contains(&sides) => {
                    (DieKind::Plain, 1..=sides as i32)
                }
                sides => refuse!(InvalidArgument, "FORMULA_SIDES", limit = MAX_SIDES, sides = sides),
            },
        };
        Ok(Self { kind, shows })
    }

    pub(crate) fn faces(&self, work: &Work) -> Result<Spread> {
        work.bounded(self.shows.clone().count())?;
        let shown = self.shows.clone().filter(|face| self.kind != DieKind::D66 || (1..=6).contains(&(face % 10)));
        let chance = 1.0 / shown.clone().count() as f64;
        Ok(shown.map(|face| (f64::from(face), chance)).collect())
    }

    /// What sets off a reroll or an explosion when the formula does not say.
    pub(crate) fn trigger(&self, modifier: Modifier) -> Option<(Comparison, Option<i32>)> {
        use Modifier::*;
        let (Trigger { cap, when }, face) = match modifier {
            Reroll(trigger) | RerollOnce(trigger) => (trigger, (*self.shows.start()).max(1)),
            Explode(trigger) | ExplodeOnce(trigger) | Compound(trigger) => (trigger, *self.shows.end()),
            _ => return None,
        };
        Some((when.unwrap_or(Comparison(Relation::Equal, face)), cap))
    }

    pub(crate) fn check_ends(&self, modifiers: &[Modifier]) -> Result<()> {
        for modifier in modifiers {
            let repeats = matches!(modifier, Modifier::Reroll(_) | Modifier::Explode(_) | Modifier::Compound(_));
            if let Some((when, None)) = self.trigger(*modifier).filter(|_| repeats)
                && when.holds(f64::from(*self.shows.start()))
                && when.holds(f64::from(*self.shows.end()))
            {
                refuse!(InvalidArgument, "FORMULA_ENDLESS", modifier = modifier);
            }
        }
        Ok(())
    }
}

/// How many dice a count stands for. A negative one negates their total.
pub(crate) fn dice_in(count: f64) -> Result<usize> {
    if count.fract() != 0.0 {
        refuse!(InvalidArgument, "FORMULA_COUNT", count = count);
    }
    check_term(count.abs() as usize).map(|()| count.abs() as usize)
}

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
}

struct Evaluator<'r, 'c, 'a> {
    hand: &'r mut Roller<'c, 'a>,
    value: &'r dyn Fn(&str) -> Result<i32>,
    dice: Vec<Die>,
    terms: i32,
}

impl Evaluator<'_, '_, '_> {
    fn total(&mut self, expr: &Expr) -> Result<f64> {
        let total = match expr {
            Expr::Number(number) => *number,
            Expr::Value(name) => f64::from((self.value)(name)?),
            Expr::Negated(inner) => -self.total(inner)?,
            Expr::Group(inner) | Expr::Labelled(inner, _) => self.total(inner)?,
            Expr::Chain(first, rest) => {
                let mut total = self.total(first)?;
                for (operator, right) in rest {
                    total = operator.apply(total, self.total(right)?);
                }
                total
            }
            Expr::Call(function, args) => {
                function.apply(&args.iter().map(|arg| self.total(arg)).collect::<Result<Vec<_>>>()?)
            }
            Expr::Dice { count, sides, modifiers } => self.term(count, sides, modifiers)?,
            Expr::Pool(members, modifiers) => self.pool(members, modifiers)?,
        };
        if total.is_finite() { Ok(total) } else { Err(undefined(expr)) }
    }

    fn unthrown(&self, shape: &Shape) -> Counted {
        let sides = shape.shows.end() - (*shape.shows.start()).min(1) + 1;
        Counted {
            die: Die { sides, kind: shape.kind.into(), term: self.terms, ..Die::default() },
            ..Counted::default()
        }
    }

    fn throw(&mut self, Counted { die, face, .. }: &mut Counted, shape: &Shape, rolled: &mut usize) -> Result<()> {
        *rolled += 1;
        check_term(*rolled)?;
        die.total = match shape.kind {
            DieKind::D66 => 10 * self.hand.throw(die, 1..=6)? + self.hand.throw(die, 1..=6)?,
            _ => self.hand.throw(die, shape.shows.clone())?,
        };
        *face = f64::from(die.total);
        Ok(())
    }

    fn term(&mut self, count: &Expr, sides: &Sides, modifiers: &[Modifier]) -> Result<f64> {
        let count = self.total(count)?;
        let shape = Shape::of(sides, |sides| self.total(sides))?;
        shape.check_ends(modifiers)?;
        let mut dice: Vec<Counted> = (0..dice_in(count)?).map(|_| self.unthrown(&shape)).collect();
        let mut rolled = 0;
        dice.iter_mut().try_for_each(|die| self.throw(die, &shape, &mut rolled))?;
        for modifier in modifiers {
            match shape.trigger(*modifier) {
                Some(trigger) => self.roll_more(&mut dice, &shape, *modifier, trigger, &mut rolled)?,
                None => recount(&mut dice, *modifier, &shape.shows),
            }
        }
        let total = modifiers.iter().fold(sum(&dice), |total, modifier| margin(total, *modifier));
        self.terms += 1;
        dice.iter_mut().for_each(|it| it.die.count = it.count.map(|count| count as i32));
        self.dice.extend(dice.into_iter().map(|it| it.die));
        Ok(if count < 0.0 { -total } else { total })
    }

    /// Rerolls and explosions, wave by wave. New dice go on the end.
    fn roll_more(
        &mut self,
        dice: &mut Vec<Counted>,
        shape: &Shape,
        modifier: Modifier,
        (when, cap): (Comparison, Option<i32>),
        rolled: &mut usize,
    ) -> Result<()> {
        let matching = |index: &usize| dice[*index].is_active() && when.holds(dice[*index].face);
        let mut due: std::collections::VecDeque<usize> = (0..dice.len()).filter(matching).collect();
        for _ in 0..cap.unwrap_or(i32::MAX) {
            let Some(index) = due.pop_front() else { break };
            let mut new = self.unthrown(shape);
            self.throw(&mut new, shape, rolled)?;
            let again = when.holds(new.face);
            let old = &mut dice[index];
            if let Modifier::Compound(_) = modifier {
                old.die.faces.extend(new.die.faces);
                old.die.draws.extend(new.die.draws);
                old.die.total += new.die.total;
                old.face += new.face;
                due.extend(again.then_some(index));
                continue;
            }
            match modifier {
                Modifier::Reroll(_) | Modifier::RerollOnce(_) => old.die.rerolled = true,
                _ => old.die.exploded = true,
            }
            due.extend((again && matches!(modifier, Modifier::Reroll(_) | Modifier::Explode(_))).then_some(dice.len()));
            dice.push(new);
        }
        Ok(())
    }

    fn pool(&mut self, members: &[Expr], modifiers: &[Modifier]) -> Result<f64> {
        let mut totals = Vec::new();
        let mut spans = Vec::new();
        for member in members {
            let start = self.dice.len();
            totals.push(Counted { face: self.total(member)?, ..Counted::default() });
            spans.push(start..self.dice.len());
        }
        for modifier in modifiers {
            recount(&mut totals, *modifier, &(0..=0));
        }
        for (_, span) in totals.iter().zip(spans).filter(|(total, _)| !total.is_active()) {
            self.dice[span].iter_mut().for_each(|die| die.dropped = true);
        }
        Ok(sum(&totals))
    }
}

pub(crate) fn undefined(part: &Expr) -> Refusal {
    refusal!(InvalidArgument, "FORMULA_UNDEFINED", part = part)
}

fn sum(dice: &[Counted]) -> f64 {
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
    if let Some((count, lowest)) = modifier.dropping(dice.iter().filter(|die| die.is_active()).count()) {
        // Of equal dice, the first is dropped.
        let is_worse =
            |die: &Counted, worst: &Counted| if lowest { die.face < worst.face } else { die.face > worst.face };
        for _ in 0..count {
            let active = dice.iter_mut().filter(|die| die.is_active());
            active
                .reduce(|worst, die| if is_worse(die, worst) { die } else { worst })
                .into_iter()
                .for_each(|it| it.die.dropped = true);
        }
        return;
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
