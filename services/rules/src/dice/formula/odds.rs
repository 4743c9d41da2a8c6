//! The distribution of a formula's total.

use dreadtable_proto::Result;

use super::{
    Expr, Function, Modifier, Operator, Sides,
    counting::{NO_FACES, margin},
    hands::{self, Token},
    roll::{Shape, dice_in, undefined},
    term_odds,
};
use crate::dice::spread::{SORTED, Spread, Work, too_costly};

/// `value` looks up an `@name`.
pub(crate) fn spread(expr: &Expr, value: &dyn Fn(&str) -> Result<i32>, work: Work) -> Result<Spread> {
    let spread = Evaluator { value, work }.total(expr)?;
    // As in `pow(9, 1d6x)`: if the rarest totals still weigh on the mean, so do those that were cut off.
    let rare: f64 = spread.iter().filter(|it| it.1 < 1e-16).map(|(value, chance)| value.abs() * chance).sum();
    if rare > 1e-11 * spread.mean().abs().max(1.0) { Err(too_costly()) } else { Ok(spread) }
}

struct Evaluator<'r> {
    value: &'r dyn Fn(&str) -> Result<i32>,
    work: Work<'r>,
}

impl Evaluator<'_> {
    fn total(&self, expr: &Expr) -> Result<Spread> {
        let spread = match expr {
            Expr::Number(number) => Spread::certain(*number),
            Expr::Value(name) => Spread::certain((self.value)(name)?),
            Expr::Negated(inner) => self.total(inner)?.map(|total| -total),
            Expr::Group(inner) | Expr::Labelled(inner, _) => self.total(inner)?,
            Expr::Chain(first, rest) => rest.iter().try_fold(self.total(first)?, |left, (operator, right)| {
                let right = self.total(right)?;
                match operator {
                    Operator::Add => self.work.add(&left, &right),
                    Operator::Subtract => self.work.add(&left, &right.map(|total| -total)),
                    _ => self.work.combine(&left, &right, |a, b| operator.apply(a, b)),
                }
            })?,
            Expr::Call(function, args) => self.call(*function, &self.all(args)?)?,
            Expr::Dice { count, sides, modifiers } => self.term(count, sides, modifiers)?,
            Expr::Pool(members, modifiers) => self.pool(&self.all(members)?, modifiers)?,
        };

        self.work.spend(spread.iter().len() * 4)?;
        if spread.iter().all(|(total, _)| total.is_finite()) { Ok(spread) } else { Err(undefined(expr)) }
    }

    fn call(&self, function: Function, args: &[Spread]) -> Result<Spread> {
        match args {
            [x] => Ok(x.map(|x| function.apply(&[x]))),
            // Only `clamp` takes exactly three.
            [x, low, high] if function.arity() == (3..=3) => {
                self.work.combine(&self.work.combine(x, low, f64::max)?, high, f64::min)
            }
            _ => args.iter().skip(1).try_fold(args.first().cloned().unwrap_or_default(), |so_far, next| {
                self.work.combine(&so_far, next, |a, b| function.apply(&[a, b]))
            }),
        }
    }

    fn all(&self, exprs: &[Expr]) -> Result<Vec<Spread>> {
        exprs.iter().map(|expr| self.total(expr)).collect()
    }

    fn term(&self, count: &Expr, sides: &Sides, modifiers: &[Modifier]) -> Result<Spread> {
        let counts = self.total(count)?;
        let numbers = if let Sides::Numbered(expr) = sides { self.total(expr)? } else { Spread::certain(0) };
        self.work.given(numbers.iter(), |number| {
            let shape = Shape::of(sides, |_| Ok(number))?;
            shape.check_ends(modifiers)?;
            self.work.given(counts.iter(), |count| {
                let sum = term_odds::sum(&self.work, dice_in(count)?, &shape, modifiers)?;
                let sign = if count < 0.0 { -1.0 } else { 1.0 };
                Ok(sum.map(|sum| sign * modifiers.iter().fold(sum, |total, modifier| margin(total, *modifier))))
            })
        })
    }

    fn pool(&self, members: &[Spread], modifiers: &[Modifier]) -> Result<Spread> {
        if modifiers.iter().any(Modifier::drops) {
            return hands::of_pool(&self.work, members, modifiers);
        }

        let counted =
            |face| modifiers.iter().fold(Token::new(face), |token, it| token.recounted(*it, NO_FACES)).worth();
        members.iter().try_fold(Spread::certain(0), |sum, member| {
            self.work.spend(member.iter().len() * modifiers.len() * SORTED)?;
            self.work.add(&sum, &member.map(counted))
        })
    }
}
