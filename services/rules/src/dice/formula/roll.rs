//! Rolls a formula: terms from left to right, each with its dice first and then its modifiers in written order.

use std::{collections::VecDeque, ops::RangeInclusive};

use dreadtable_proto::{
    Refusal, Result,
    v1::{Die, DieKind},
};

use super::counting::{Counted, NO_FACES, margin, recount, sum};
use super::{Comparison, Expr, Modifier, Relation, Sides, Trigger};
use crate::dice::spread::{Spread, Work};
use crate::dice::{Roller, check_term};

const MAX_SIDES: f64 = 1_000_000.0;

/// The total and the dice. `value` looks up an `@name`.
pub(crate) fn roll(expr: &Expr, roller: &mut Roller, value: &dyn Fn(&str) -> Result<i32>) -> Result<(f64, Vec<Die>)> {
    let mut evaluator = Evaluator { roller, value, dice: Vec::new(), terms: 0 };
    // Adding 0 turns a negative zero into a plain one.
    Ok((evaluator.total(expr)? + 0.0, evaluator.dice))
}

/// The kind of die that a term rolls.
pub(crate) struct Shape {
    kind: DieKind,
    pub shows: RangeInclusive<i32>,
}

impl Shape {
    pub(crate) fn of(sides: &Sides, number: impl FnOnce(&Expr) -> Result<f64>) -> Result<Self> {
        Ok(match sides {
            Sides::Fate => Self { kind: DieKind::Fate, shows: -1..=1 },
            Sides::Coin => Self { kind: DieKind::Coin, shows: 0..=1 },
            Sides::D66 => Self { kind: DieKind::D66, shows: 11..=66 },
            Sides::Numbered(expr) => {
                let sides = number(expr)?;
                if sides.fract() != 0.0 || !(1.0..=MAX_SIDES).contains(&sides) {
                    refuse!(InvalidArgument, "FORMULA_SIDES", limit = MAX_SIDES, sides = sides);
                }
                Self { kind: DieKind::Plain, shows: 1..=sides as i32 }
            }
        })
    }

    pub(crate) fn faces(&self, work: &Work) -> Result<Spread> {
        work.check_size(self.shows.clone().count())?;
        let shown = self.shows.clone().filter(|face| self.kind != DieKind::D66 || (1..=6).contains(&(face % 10)));
        let chance = 1.0 / shown.clone().count() as f64;
        Ok(shown.map(|face| (f64::from(face), chance)).collect())
    }

    /// What sets off a reroll or an explosion, with the usual face where the formula names none, and its cap.
    pub(crate) fn trigger(&self, modifier: Modifier) -> Option<(Comparison, Option<i32>)> {
        use Modifier::*;
        let (Trigger { cap, when }, face) = match modifier {
            Reroll(trigger) | RerollOnce(trigger) => (trigger, (*self.shows.start()).max(1)),
            Explode(trigger) | ExplodeOnce(trigger) | Compound(trigger) => (trigger, *self.shows.end()),
            _ => return None,
        };
        Some((when.unwrap_or(Comparison(Relation::Equal, face)), cap))
    }

    /// Refuses a reroll or an explosion that every face would set off for ever.
    pub(crate) fn check_ends(&self, modifiers: &[Modifier]) -> Result<()> {
        for modifier in modifiers.iter().filter(|modifier| modifier.repeats()) {
            if let Some((when, None)) = self.trigger(*modifier)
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

struct Evaluator<'r, 'c, 'a> {
    roller: &'r mut Roller<'c, 'a>,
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
            DieKind::D66 => 10 * self.roller.throw(die, 1..=6)? + self.roller.throw(die, 1..=6)?,
            _ => self.roller.throw(die, shape.shows.clone())?,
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
        let mut due: VecDeque<usize> = (0..dice.len()).filter(matching).collect();

        for _ in 0..cap.unwrap_or(i32::MAX) {
            let Some(index) = due.pop_front() else { break };
            let mut new = self.unthrown(shape);
            self.throw(&mut new, shape, rolled)?;
            let again = when.holds(new.face);

            let old = &mut dice[index];
            if let Modifier::Compound(_) = modifier {
                old.compound(new);
                due.extend(again.then_some(index));
                continue;
            }

            match modifier {
                Modifier::Reroll(_) | Modifier::RerollOnce(_) => old.die.rerolled = true,
                _ => old.die.exploded = true,
            }
            due.extend((again && modifier.repeats()).then_some(dice.len()));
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
            recount(&mut totals, *modifier, NO_FACES);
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
