//! Text that notations disagree on. It gets the one meaning that makes sense for its dice, or is refused.

use std::cell::Cell;

use dreadtable_proto::Result;

use super::{Parser, modifiers::why_unfit};
use crate::base::refusals::Phrase;
use crate::dice::formula::{Comparison, Expr, Modifier, Modifier::*, Relation, Sides, Trigger};

/// The dice that modifiers follow.
#[derive(Clone, Copy)]
pub(super) struct Term<'e> {
    pub count: &'e Expr,
    pub sides: &'e Sides,
    /// Written as in GURPS, `3d`.
    pub is_bare: bool,
}

/// The value of plain arithmetic.
fn constant(expr: &Expr) -> Option<f64> {
    match expr {
        Expr::Number(number) => Some(*number),
        Expr::Negated(inner) => constant(inner).map(|value| -value),
        Expr::Group(inner) | Expr::Labelled(inner, _) => constant(inner),
        Expr::Chain(first, rest) => {
            rest.iter().try_fold(constant(first)?, |left, (sign, right)| Some(sign.apply(left, constant(right)?)))
        }
        Expr::Call(function, args) => Some(function.apply(&args.iter().map(constant).collect::<Option<Vec<_>>>()?)),
        _ => None,
    }
}

impl Term<'_> {
    /// The lowest and the highest face, if they are known before the roll.
    pub(super) fn ends(self) -> Option<(f64, f64)> {
        match self.sides {
            Sides::Numbered(sides) => constant(sides).map(|sides| (1.0, sides)),
            Sides::Fate => Some((-1.0, 1.0)),
            Sides::Coin => Some((0.0, 1.0)),
            Sides::D66 => Some((11.0, 66.0)),
        }
    }

    fn can_show(self, face: f64) -> Option<bool> {
        let (low, high) = self.ends().or((face <= 1.0).then_some((1.0, 1.0)))?;
        let fits_d66 = *self.sides != Sides::D66 || (1.0..=6.0).contains(&(face % 10.0));
        Some(face.fract() == 0.0 && (low..=high).contains(&face) && fits_d66)
    }
}

impl<'a> Parser<'a> {
    /// Whether an `x` comes next that multiplies the dice or the pool before it, and is no explosion.
    pub(super) fn is_at_times(&self, term: Option<Term>) -> Result<bool> {
        let Some(rest) = self.rest.strip_prefix(['x', 'X']) else { return Ok(false) };
        let mut ahead = Self { rest, ..*self };
        let digits = ahead.take_while(|c| c.is_ascii_digit() || c == '.');
        ahead.skip_space();

        let Ok(number) = digits.parse::<f64>() else {
            let starts_operand = ahead.rest.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '(' | '@' | '{'));
            return Ok(starts_operand || ahead.rest.starts_with("[["));
        };
        // Before a sign, the number caps the explosions.
        if ahead.rest.starts_with(['<', '>', '=', '≤', '≥']) {
            return Ok(false);
        }
        match term.filter(|term| !term.is_bare).map(|term| term.can_show(number)) {
            Some(Some(true)) => Ok(false),
            Some(None) => Err(self.error(Phrase("formula-explode-or-multiply"))),
            Some(Some(false)) | None => Ok(true),
        }
    }

    /// Reads an `x` between two values. `@axe` and `exp(1)` have been read whole by then.
    pub(super) fn eat_letter_x(&mut self) -> bool {
        let Some(rest) = self.rest.strip_prefix(['x', 'X']) else { return false };
        let is_die = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit() || c == '%');
        let is_word = rest.starts_with(char::is_alphabetic) && !rest.strip_prefix(['d', 'D']).is_some_and(is_die);
        // `2d6 x +1` would be an explosion to some, and a product to others.
        !is_word && !rest.trim_start().starts_with(['+', '-', '−']) && self.eat("x")
    }

    /// Refuses `6x 4d6` and `6#4d6`, with which chat bots roll six times.
    pub(super) fn refuse_repetition(&self) -> Result<()> {
        let rest = self.rest.trim_start();
        let after_count = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let repeated = after_count.strip_prefix(['x', 'X']).or_else(|| after_count.trim_start().strip_prefix('#'));
        let Some(repeated) = repeated.filter(|_| after_count.len() < rest.len()) else { return Ok(()) };

        let die = repeated.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
        match die.strip_prefix(['d', 'D', 'w', 'W']) {
            Some(sides) if sides.starts_with(|c: char| c.is_ascii_digit() || c == '%') => {
                Err(self.error_at(after_count.trim_start(), Phrase("formula-no-repeats")))
            }
            _ => Ok(()),
        }
    }

    /// A pool, or in Roll20's `{4d6}dl1` the dice of its one member: dropping the only total is nobody's intent.
    pub(super) fn pool(&self, start: &'a str, members: Vec<Expr>, outer: Vec<Modifier>) -> Result<Expr> {
        match &members[..] {
            [member] if outer.first().is_some_and(Modifier::drops) && has_several_dice(member) => {
                with_modifiers(member, &outer).ok_or_else(|| self.error_at(start, Phrase("formula-pool-of-one")))
            }
            _ => Ok(Expr::Pool(members, outer)),
        }
    }
}

fn has_several_dice(expr: &Expr) -> bool {
    let has_one = Cell::new(false);
    expr.any(&|part| match part {
        Expr::Dice { count, modifiers, .. } => {
            has_one.replace(true) || **count != Expr::Number(1.0) || modifiers.iter().any(Modifier::explodes)
        }
        _ => false,
    })
}

fn with_modifiers(member: &Expr, outer: &[Modifier]) -> Option<Expr> {
    let Expr::Dice { count, sides, modifiers } = member else { return None };
    let term = Term { count, sides, is_bare: false };
    let mut modifiers = modifiers.clone();
    for modifier in outer {
        if why_unfit(*modifier, Some(sides), &modifiers).or(why_unclear(*modifier, "", term, &modifiers)).is_some() {
            return None;
        }
        modifiers.push(*modifier);
    }
    Some(Expr::Dice { count: count.clone(), sides: sides.clone(), modifiers })
}

/// Why a modifier, which is `written` so, most likely means something else than it would do here.
pub(super) fn why_unclear(modifier: Modifier, written: &str, term: Term, earlier: &[Modifier]) -> Option<Phrase> {
    // `2d6d6` would drop every die.
    if let DropLowest(count @ 2..) = modifier
        && written.get(1..).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        && constant(term.count).is_some_and(|dice| dice <= f64::from(count))
    {
        return Some(Phrase("formula-dice-of-dice"));
    }

    let (cap, Comparison(relation, target)) = match modifier {
        Reroll(it) | RerollOnce(it) | Explode(it) | ExplodeOnce(it) | Compound(it) => (it.cap, it.when?),
        CountSuccesses(when) | CountFailures(when) | DeductFailures(when) | SubtractFailures(when) => (None, when?),
        _ => return None,
    };
    let (low, high) = term.ends().filter(|_| !earlier.iter().any(|it| matches!(it, Compound(_))))?;
    let target = f64::from(target);

    // `3d6x10>=50` compares a total, and Roll20's `5d10!10>8` counts successes. Neither number is a cap.
    let counts_after = written.starts_with('!') && cap.is_some_and(|cap| f64::from(cap) == high);
    if (cap.is_some() && target > high) || (counts_after && matches!(modifier, Explode(_))) {
        return Some(Phrase("formula-write-cs"));
    }

    // No face is beyond the end, so this is Roll20's sign, which includes its number.
    let is_beyond = (relation == Relation::Below && target == low) || (relation == Relation::Above && target == high);
    is_beyond.then_some(Phrase("formula-sign-includes"))
}

/// The trigger of `ro`. Its `<` includes the number in Roll20 and does not in Avrae, so it is read only where Avrae's
/// would name one face or none, which nobody writes with a sign.
pub(super) fn reroll_once(trigger: Trigger) -> Result<Modifier, Phrase> {
    match trigger {
        Trigger { cap: Some(_), .. } => Err(Phrase("formula-write-cs")),
        Trigger { when: Some(Comparison(Relation::Below, face @ 1..=2)), .. } => {
            Ok(RerollOnce(Trigger { cap: None, when: Some(Comparison(Relation::AtMost, face)) }))
        }
        Trigger { when: Some(Comparison(Relation::Below | Relation::Above, _)), .. } => {
            Err(Phrase("formula-sign-includes"))
        }
        _ => Ok(RerollOnce(trigger)),
    }
}

/// Whether a modifier with no number, and the one that is `next`, are halves of one operator: `!!!`, `kk` or `cs!=3`.
pub(super) fn is_split(written: &str, modifier: Modifier, next: Modifier, next_written: &str) -> bool {
    if written.ends_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let is_doubled = written.len() == 1 && next_written.get(..1).is_some_and(|it| it.eq_ignore_ascii_case(written));
    let is_same_kind = (modifier.explodes() && next.explodes()) || (modifier.rerolls() && next.rerolls());
    is_doubled || is_same_kind || next_written.starts_with("!=")
}
