//! Reads the modifiers that follow dice or a pool, such as `kh3` or `cs>=5`.

use dreadtable_proto::Result;

use super::meaning::{Term, is_split, reroll_once, why_unclear};
use super::{MINUS, Parser};
use crate::base::refusals::Phrase;
use crate::dice::formula::{Comparison, Modifier, Modifier::*, Relation, Sides, Trigger};

/// Longer names come before their prefixes.
const NAMES: [&str; 25] = [
    "rr", "rodd", "ro", "r", "xodd", "xo", "x", "!!", "!", "kh", "kl", "k", "dh", "dl", "df", "d", "min", "max", "cs",
    "cf", "c", "even", "odd", "sf", "ms",
];

impl Parser<'_> {
    /// The modifiers of these dice, or of a pool.
    pub(super) fn modifiers(&mut self, term: Option<Term>) -> Result<Vec<Modifier>> {
        let mut modifiers = Vec::new();
        let mut last_written = "";
        while self.rest.starts_with(|c: char| c.is_alphabetic() || c == '!') && !self.is_at_times(term)? {
            let start = self.rest;
            let modifier = self.modifier()?;
            let written = &start[..start.len() - self.rest.len()];

            let is_half = modifiers.last().is_some_and(|last| is_split(last_written, *last, modifier, written));
            let advice = why_unfit(modifier, term.map(|term| term.sides), &modifiers)
                .or(is_half.then_some(Phrase("formula-no-such-operator")))
                .or_else(|| why_unclear(modifier, written, term?, &modifiers));
            if let Some(advice) = advice {
                return Err(self.error_at(start, advice));
            }

            modifiers.push(modifier);
            last_written = written;
        }
        Ok(modifiers)
    }

    fn modifier(&mut self) -> Result<Modifier> {
        let start = self.rest;
        let first = start.bytes().next().map(|byte| byte.to_ascii_lowercase());

        let modifier = match NAMES.iter().copied().find(|name| name.bytes().next() == first && self.eat(name)) {
            Some("rr") => Some(Reroll(self.trigger()?)),
            Some("r") => Some(RerollOnce(self.trigger()?)),
            Some("ro") => Some(reroll_once(self.trigger()?).map_err(|advice| self.error_at(start, advice))?),
            // These are `r` or `x` and then `odd`, not `ro` or `xo`.
            Some("rodd") => {
                self.rest = &start[1..];
                Some(RerollOnce(self.trigger()?))
            }
            Some("xodd") => {
                self.rest = &start[1..];
                Some(Explode(self.trigger()?))
            }
            Some("xo") => Some(ExplodeOnce(self.trigger()?)),
            Some("x" | "!") => Some(Explode(self.trigger()?)),
            Some("!!") => Some(Compound(self.trigger()?)),
            Some("kh" | "k") => Some(KeepHighest(self.whole()?.unwrap_or(1))),
            Some("kl") => Some(KeepLowest(self.whole()?.unwrap_or(1))),
            Some("dh") => Some(DropHighest(self.whole()?.unwrap_or(1))),
            Some("dl" | "d") => Some(DropLowest(self.whole()?.unwrap_or(1))),
            Some("min") => self.whole()?.map(Min),
            Some("max") => self.whole()?.map(Max),
            Some("cs") => Some(CountSuccesses(self.comparison()?)),
            Some("cf") => Some(CountFailures(self.comparison()?)),
            Some("df") => Some(DeductFailures(self.comparison()?)),
            Some("sf") => Some(SubtractFailures(self.comparison()?)),
            Some("ms") => self.comparison()?.map(Margin),
            Some("c") => self.whole()?.map(Call),
            Some("even") => Some(Even),
            Some("odd") => Some(Odd),
            _ => None,
        };

        modifier.ok_or_else(|| self.error_at(start, Phrase("formula-no-modifier")))
    }

    fn whole(&mut self) -> Result<Option<i32>> {
        let start = self.rest;
        match self.take_while(|c| c.is_ascii_digit()) {
            "" => Ok(None),
            digits => digits.parse().map(Some).map_err(|_| self.error_at(start, Phrase("formula-number-too-large"))),
        }
    }

    /// A sign such as `>=` and its number, with any space around the sign.
    fn relation(&mut self) -> Result<Option<Comparison>> {
        use Relation::*;
        let start = self.rest;
        self.skip_space();
        let signs =
            [("<=", AtMost), ("≤", AtMost), (">=", AtLeast), ("≥", AtLeast), ("<", Below), (">", Above), ("=", Equal)];
        let Some((_, relation)) = signs.into_iter().find(|(sign, _)| self.eat(sign)) else {
            self.rest = start;
            return Ok(None);
        };

        self.skip_space();
        let sign = if self.eat_any(&MINUS) { -1 } else { 1 };
        let number = self.whole()?.ok_or_else(|| self.error(Phrase("formula-whole-number")))?;
        Ok(Some(Comparison(relation, sign * number)))
    }

    fn comparison(&mut self) -> Result<Option<Comparison>> {
        match self.whole()? {
            Some(face) => Ok(Some(Comparison(Relation::Equal, face))),
            None => self.relation(),
        }
    }

    /// A number is a cap before a sign, and else the face that matches.
    fn trigger(&mut self) -> Result<Trigger> {
        Ok(match (self.whole()?, self.relation()?) {
            (Some(face), None) => Trigger { cap: None, when: Some(Comparison(Relation::Equal, face)) },
            (cap, when) => Trigger { cap, when },
        })
    }
}

/// Why the modifier cannot follow the earlier ones on dice with these sides, or on a pool, if it cannot.
pub(super) fn why_unfit(modifier: Modifier, sides: Option<&Sides>, earlier: &[Modifier]) -> Option<Phrase> {
    let is_counted = earlier.iter().any(|it| matches!(it, CountSuccesses(_) | CountFailures(_)));
    match (sides, modifier) {
        (None, CountSuccesses(Some(_)) | CountFailures(Some(_))) => None,
        (None, _) => (!modifier.drops()).then_some(Phrase("formula-modifiers-of-a-pool")),
        (Some(Sides::Fate), Reroll(_) | RerollOnce(_)) | (Some(Sides::Coin), Call(0 | 1)) => None,
        (Some(Sides::Fate), _) => (!modifier.drops()).then_some(Phrase("formula-modifiers-of-fate-dice")),
        (Some(Sides::Coin), _) | (_, Call(_)) => Some(Phrase("formula-modifiers-of-coins")),
        (_, DeductFailures(None) | SubtractFailures(None)) if !is_counted => Some(Phrase("formula-failing-faces")),
        _ => None,
    }
}
