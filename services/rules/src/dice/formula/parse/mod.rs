//! Reads a formula. Whatever it does not understand is an error that points at it.

mod meaning;
mod modifiers;
mod pasted;

use dreadtable_proto::{Refusal, Result, text};

use self::meaning::Term;
use super::{Expr, Formula, Function, Operator, Sides};
use crate::base::refusals::{Phrase, ToWords, phrase_with};

const MAX_LENGTH: usize = 1000;
const MAX_DEPTH: usize = 32;
const MINUS: [&str; 8] = ["-", "−", "–", "—", "‐", "‑", "‒", "﹣"];
const TIMES: [&str; 8] = ["*", "×", "·", "⋅", "∗", "✕", "✖", "⨯"];

pub(crate) fn parse(source: &str) -> Result<Formula> {
    if source.len() > MAX_LENGTH && source.chars().count() > MAX_LENGTH {
        refuse!(InvalidArgument, "FORMULA_TOO_LONG", limit = MAX_LENGTH);
    }

    let source = &*pasted::narrowed(source);
    let mut parser = Parser { source, rest: source, depth: 0 };
    parser.skip_space();
    parser.unwrap_inline_roll();
    let visibility = parser.chat_command();
    parser.refuse_repetition()?;
    let expr = parser.sum()?;

    if !parser.eat("#") && !parser.rest.is_empty() {
        let is_comparison = parser.rest.starts_with(['<', '>', '=']);
        return Err(parser.error(if is_comparison { Phrase("formula-write-cs") } else { Phrase("formula-operator") }));
    }

    let remark = text::line_of(Phrase("formula-remark"), parser.rest, MAX_LENGTH)?;
    Ok(Formula { expr, remark, visibility })
}

struct Parser<'a> {
    source: &'a str,
    rest: &'a str,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn read(&self) -> &'a str {
        &self.source[..self.source.len() - self.rest.len()]
    }

    #[cold]
    fn error(&self, advice: impl ToWords) -> Refusal {
        let at = self.read().chars().count() + 1;
        let word = self.rest.split(|c: char| !c.is_alphanumeric()).next().filter(|word| !word.is_empty());
        let Some(found) = word.map(str::to_owned).or(self.rest.chars().next().map(String::from)) else {
            return refusal!(InvalidArgument, "FORMULA_SYNTAX.formula-ends-too", advice = advice).with("position", at);
        };
        refusal!(InvalidArgument, "FORMULA_SYNTAX.formula-cannot-read", found = found, position = at, advice = advice)
    }

    /// An error about the part that begins at `start`, which has been read already.
    fn error_at(&self, start: &'a str, advice: impl ToWords) -> Refusal {
        Self { rest: start, ..*self }.error(advice)
    }

    fn take_while(&mut self, fits: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.char_indices().find(|(_, c)| !fits(*c)).map_or(self.rest.len(), |(at, _)| at);
        let (taken, rest) = self.rest.split_at(end);
        self.rest = rest;
        taken
    }

    #[inline]
    fn skip_space(&mut self) {
        self.take_while(|c| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}'));
    }

    fn eat(&mut self, word: &str) -> bool {
        let found =
            self.rest.as_bytes().get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes()));
        if found {
            self.rest = &self.rest[word.len()..];
        }
        found
    }

    fn eat_any(&mut self, words: &[&str]) -> bool {
        !self.rest.is_empty() && words.iter().any(|word| self.eat(word))
    }

    fn sum(&mut self) -> Result<Expr> {
        self.chain(Self::product, |parser| {
            parser.eat("+").then_some(Operator::Add).or_else(|| parser.eat_any(&MINUS).then_some(Operator::Subtract))
        })
    }

    fn product(&mut self) -> Result<Expr> {
        self.chain(Self::signed, |parser| {
            if parser.eat_any(&TIMES) || parser.eat_letter_x() {
                Some(Operator::Multiply)
            } else if parser.eat_any(&["/", "÷", "∕"]) {
                Some(Operator::Divide)
            } else {
                (!parser.is_at_percent() && parser.eat("%")).then_some(Operator::Remainder)
            }
        })
    }

    /// Whether the `%` that comes next is that of `50% + 10`, which is no remainder.
    fn is_at_percent(&self) -> bool {
        let Some(after) = self.rest.strip_prefix('%').map(str::trim_start) else { return false };
        let follows_number = self.read().ends_with(|c: char| c.is_ascii_digit());
        follows_number && (after.starts_with('+') || MINUS.iter().any(|minus| after.starts_with(minus)))
    }

    fn chain(
        &mut self,
        operand: fn(&mut Self) -> Result<Expr>,
        operator: fn(&mut Self) -> Option<Operator>,
    ) -> Result<Expr> {
        let first = operand(self)?;
        let mut rest = Vec::new();
        while let Some(operator) = if self.rest.is_empty() { None } else { operator(self) } {
            rest.push((operator, operand(self)?));
        }
        Ok(if rest.is_empty() { first } else { Expr::Chain(first.into(), rest) })
    }

    fn signed(&mut self) -> Result<Expr> {
        let mut negated = false;
        while !self.rest.starts_with(|c: char| c.is_ascii_alphanumeric()) {
            self.skip_space();
            if self.eat_any(&MINUS) {
                negated = !negated;
            } else if !self.eat("+") {
                break;
            }
        }

        let term = self.labelled()?;
        Ok(if negated { Expr::Negated(term.into()) } else { term })
    }

    /// A term, which may have a label in square brackets.
    fn labelled(&mut self) -> Result<Expr> {
        let mut term = self.term()?;
        self.skip_space();
        if !self.rest.starts_with("[[") && self.eat("[") {
            let label = self.take_while(|c| c != ']' && !c.is_control());
            self.expect("]")?;
            self.skip_space();
            term = Expr::Labelled(term.into(), label.to_owned());
        }
        Ok(term)
    }

    fn term(&mut self) -> Result<Expr> {
        let start = self.rest;
        if self.eat("@") {
            return self.value();
        }
        if self.eat("{") {
            let members = self.list("}")?;
            let modifiers = self.modifiers(None)?;
            return self.pool(start, members, modifiers);
        }

        let is_named = start.starts_with(|c: char| c.is_ascii_alphabetic());
        let word = self.take_while(|c| is_named && c.is_ascii_alphanumeric());
        let Some(function) = self.eat("(").then(|| Function::named(word)).flatten() else {
            self.rest = start;
            return self.number_or_dice();
        };

        let args = self.list(")")?;
        if !function.arity().contains(&args.len()) {
            return Err(
                self.error_at(start, phrase_with("formula-takes-values", &[("value", function.arity().start())]))
            );
        }
        Ok(Expr::Call(function, args))
    }

    fn number_or_dice(&mut self) -> Result<Expr> {
        let start = self.rest;
        let count = self.amount()?;
        if !self.eat_any(&["d", "w"]) {
            return count.ok_or_else(|| self.error(Phrase("formula-number-or-die")));
        }

        let before_sides = self.rest;
        let sides = match self.amount()? {
            Some(Expr::Number(66.0)) => Sides::D66,
            Some(Expr::Number(666.0)) => return Err(self.error_at(start, Phrase("formula-d666"))),
            Some(sides) => Sides::Numbered(sides.into()),
            None if self.eat("%") => Sides::Numbered(Expr::Number(100.0).into()),
            None if self.eat("f") => Sides::Fate,
            None if self.eat("c") => Sides::Coin,
            None if self.is_at_list_of_faces() => return Err(self.error(Phrase("formula-own-faces"))),
            None if count.is_some() => Sides::Numbered(Expr::Number(6.0).into()),
            None => return Err(self.error_at(start, Phrase("formula-number-or-die"))),
        };

        let count = count.unwrap_or(Expr::Number(1.0));
        let is_bare = self.rest.len() == before_sides.len();
        let modifiers = self.modifiers(Some(Term { count: &count, sides: &sides, is_bare }))?;
        Ok(Expr::Dice { count: count.into(), sides, modifiers })
    }

    /// `3d[1,2,3]` names faces, and must not pass for 3d6 with a label.
    fn is_at_list_of_faces(&self) -> bool {
        let list = self.rest.strip_prefix('[').map(str::trim_start);
        list.is_some_and(|list| list.starts_with(|c: char| c.is_ascii_digit() || c == '-'))
    }

    /// A hyphen belongs to a name only before a letter, so `@logic-1` subtracts and `@first-aid` does not.
    fn value(&mut self) -> Result<Expr> {
        let start = self.rest;
        while !self.take_while(|c| c.is_alphanumeric() || matches!(c, '_' | '.')).is_empty() {
            self.rest =
                self.rest.strip_prefix('-').filter(|rest| rest.starts_with(char::is_alphabetic)).unwrap_or(self.rest);
        }
        match &start[..start.len() - self.rest.len()] {
            "" => Err(self.error(Phrase("formula-name-of-value"))),
            name => Ok(Expr::Value(name.to_owned())),
        }
    }

    /// A number, or a formula in round brackets or in the double ones of an inline roll.
    fn amount(&mut self) -> Result<Option<Expr>> {
        if let Some((_, close)) = [("(", ")"), ("[[", "]]")].into_iter().find(|(open, _)| self.eat(open)) {
            let inner = self.nested()?;
            self.expect(close)?;
            return Ok(Some(Expr::Group(inner.into())));
        }

        let start = self.rest;
        let digits = self.take_while(|c| c.is_ascii_digit() || c == '.');
        if digits.is_empty() {
            return Ok(None);
        }

        let number = digits.parse::<u32>().ok().map(f64::from).or_else(|| digits.parse().ok()).filter(|it| *it <= 1e15);
        number.map(|it| Some(Expr::Number(it))).ok_or_else(|| self.error_at(start, Phrase("formula-bad-number")))
    }

    fn nested(&mut self) -> Result<Expr> {
        if self.depth == MAX_DEPTH {
            refuse!(InvalidArgument, "FORMULA_TOO_DEEP", limit = MAX_DEPTH);
        }
        self.depth += 1;
        let expr = self.sum();
        self.depth -= 1;
        expr
    }

    fn list(&mut self, close: &str) -> Result<Vec<Expr>> {
        let mut items = vec![self.nested()?];
        while self.eat(",") {
            items.push(self.nested()?);
        }
        self.expect(close).map(|()| items)
    }

    fn expect(&mut self, close: &str) -> Result<()> {
        if self.eat(close) {
            Ok(())
        } else {
            Err(self.error(phrase_with("formula-closing-bracket", &[("value", &close)])))
        }
    }
}
