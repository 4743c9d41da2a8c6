//! Reads a formula. Whatever it does not understand is an error that points at it.

use dreadtable_proto::{Refusal, Result, text};

use super::{Comparison, Expr, Formula, Function, Modifier, Operator, Relation, Sides, Trigger};

const MAX_LENGTH: usize = 1000;
const MAX_DEPTH: usize = 32;
const MINUS: [&str; 6] = ["-", "−", "–", "—", "‐", "‑"];
const TIMES: [&str; 6] = ["*", "×", "·", "⋅", "∗", "✕"];

pub(crate) fn parse(source: &str) -> Result<Formula> {
    if source.len() > MAX_LENGTH && source.chars().count() > MAX_LENGTH {
        let limit = MAX_LENGTH;
        refuse!(InvalidArgument, "FORMULA_TOO_LONG", limit = limit);
    }
    let mut parser = Parser { source, rest: source, depth: 0 };
    parser.skip_space();
    parser.eat_any(&["/roll", "/r"]);
    let expr = parser.sum()?;
    if !parser.eat("#") && !parser.rest.is_empty() {
        return Err(parser.error(if parser.rest.starts_with(['<', '>', '=']) {
            "To count the dice that reach a number, write cs before it, as in 5d6cs>=5. For a total's margin, write ms."
        } else {
            "Write an operator before it, or # to start a remark."
        }));
    }
    let remark =
        if parser.rest.is_empty() { String::new() } else { text::line("the remark", parser.rest, MAX_LENGTH)? };
    Ok(Formula { expr, remark })
}

struct Parser<'a> {
    source: &'a str,
    rest: &'a str,
    depth: usize,
}

impl<'a> Parser<'a> {
    #[cold]
    fn error(&self, advice: &str) -> Refusal {
        let position = self.source[..self.source.len() - self.rest.len()].chars().count() + 1;
        let word = self.rest.split(|c: char| !c.is_alphanumeric()).next().filter(|word| !word.is_empty());
        let error = match word.map(str::to_owned).or(self.rest.chars().next().map(String::from)) {
            Some(found) => refusal!(
                InvalidArgument,
                "FORMULA_SYNTAX.formula-cannot-read",
                found = found,
                position = position,
                advice = advice
            ),
            None => refusal!(InvalidArgument, "FORMULA_SYNTAX.formula-ends-too", advice = advice),
        };
        error.with("position", position)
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
            let operators =
                [(&TIMES[..], Operator::Multiply), (&["/", "÷"], Operator::Divide), (&["%"], Operator::Remainder)];
            operators.into_iter().find(|(signs, _)| parser.eat_any(signs)).map(|(_, operator)| operator)
        })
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
        let mut term = self.term()?;
        self.skip_space();
        if self.eat("[") {
            let label = self.take_while(|c| c != ']' && !c.is_control());
            self.expect("]")?;
            self.skip_space();
            term = Expr::Labelled(term.into(), label.to_owned());
        }
        Ok(if negated { Expr::Negated(term.into()) } else { term })
    }

    fn term(&mut self) -> Result<Expr> {
        let start = self.rest;
        if self.eat("@") {
            return self.value();
        }
        if self.eat("{") {
            let members = self.list("}")?;
            return Ok(Expr::Pool(members, self.modifiers(None)?));
        }
        let is_named = start.starts_with(|c: char| c.is_ascii_alphabetic());
        let word = self.take_while(|c| is_named && c.is_ascii_alphanumeric());
        if let Some(function) = self.eat("(").then(|| Function::named(word)).flatten() {
            let args = self.list(")")?;
            if !function.arity().contains(&args.len()) {
                self.rest = start;
                return Err(self.error(&format!("It takes {} values.", function.arity().start())));
            }
            return Ok(Expr::Call(function, args));
        }
        self.rest = start;
        let count = self.amount()?;
        if !self.eat_any(&["d", "w"]) {
            return count.ok_or_else(|| self.error("A number or a die, such as 2d6, belongs here."));
        }
        let sides = match self.amount()? {
            Some(Expr::Number(66.0)) => Sides::D66,
            Some(sides) => Sides::Numbered(sides.into()),
            None if self.eat("%") => Sides::Numbered(Expr::Number(100.0).into()),
            None if self.eat("f") => Sides::Fate,
            None if self.eat("c") => Sides::Coin,
            None if count.is_some() => Sides::Numbered(Expr::Number(6.0).into()),
            None => {
                self.rest = start;
                return Err(self.error("A number or a die, such as 2d6, belongs here."));
            }
        };
        let modifiers = self.modifiers(Some(&sides))?;
        Ok(Expr::Dice { count: count.unwrap_or(Expr::Number(1.0)).into(), sides, modifiers })
    }

    /// A hyphen belongs to a name only before a letter, so `@logic-1` subtracts and `@first-aid` does not.
    fn value(&mut self) -> Result<Expr> {
        let start = self.rest;
        while !self.take_while(|c| c.is_alphanumeric() || matches!(c, '_' | '.')).is_empty() {
            self.rest =
                self.rest.strip_prefix('-').filter(|rest| rest.starts_with(char::is_alphabetic)).unwrap_or(self.rest);
        }
        match &start[..start.len() - self.rest.len()] {
            "" => Err(self.error("The name of a value follows an @.")),
            name => Ok(Expr::Value(name.to_owned())),
        }
    }

    /// A number, or a formula in brackets.
    fn amount(&mut self) -> Result<Option<Expr>> {
        if self.eat("(") {
            let inner = self.nested()?;
            self.expect(")")?;
            return Ok(Some(Expr::Group(inner.into())));
        }
        let start = self.rest;
        match self.take_while(|c| c.is_ascii_digit() || c == '.') {
            "" => Ok(None),
            digits => {
                let whole = digits.parse::<u32>().ok().map(f64::from);
                whole
                    .or_else(|| digits.parse().ok())
                    .filter(|n: &f64| *n <= 1e15)
                    .map(|n| Some(Expr::Number(n)))
                    .ok_or_else(|| {
                        self.rest = start;
                        self.error("That is no number that a formula can hold.")
                    })
            }
        }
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
        if self.eat(close) { Ok(()) } else { Err(self.error(&format!("A closing {close} belongs here."))) }
    }

    /// The modifiers of dice with these sides, or of a pool.
    fn modifiers(&mut self, sides: Option<&Sides>) -> Result<Vec<Modifier>> {
        use Modifier::*;
        let mut modifiers = Vec::new();
        while self.rest.starts_with(|c: char| c.is_alphabetic() || c == '!') {
            let start = self.rest;
            let modifier = self.modifier()?;
            let keeps = matches!(modifier, KeepHighest(_) | KeepLowest(_) | DropHighest(_) | DropLowest(_));
            let counted = modifiers.iter().any(|earlier| matches!(earlier, CountSuccesses(_) | CountFailures(_)));
            let fault = match (sides, modifier) {
                (None, CountSuccesses(Some(_)) | CountFailures(Some(_))) => None,
                (None, _) => (!keeps).then_some("A pool takes only keep, drop, and cs or cf with a comparison."),
                (Some(Sides::Fate), Reroll(_) | RerollOnce(_)) | (Some(Sides::Coin), Call(0 | 1)) => None,
                (Some(Sides::Fate), _) => (!keeps).then_some("Fate dice take only reroll, keep and drop."),
                (Some(Sides::Coin), _) | (_, Call(_)) => Some("Coins, and only coins, take c0 or c1."),
                (_, DeductFailures(None) | SubtractFailures(None)) if !counted => Some("Say which faces fail."),
                _ => None,
            };
            if let Some(advice) = fault {
                self.rest = start;
                return Err(self.error(advice));
            }
            modifiers.push(modifier);
        }
        Ok(modifiers)
    }

    fn modifier(&mut self) -> Result<Modifier> {
        use Modifier::*;
        // Longer names come before their prefixes.
        const NAMES: [&str; 23] = [
            "rr", "r", "xodd", "xo", "x", "!!", "!", "kh", "kl", "k", "dh", "dl", "df", "d", "min", "max", "cs", "cf",
            "c", "even", "odd", "sf", "ms",
        ];
        let start = self.rest;
        let first = start.bytes().next().map(|byte| byte.to_ascii_lowercase());
        let modifier = match NAMES.iter().copied().find(|name| name.bytes().next() == first && self.eat(name)) {
            Some("rr") => Some(Reroll(self.trigger()?)),
            Some("r") => Some(RerollOnce(self.trigger()?)),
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
        modifier.ok_or_else(|| {
            self.rest = start;
            self.error("That is no modifier, or it lacks its number.")
        })
    }

    fn whole(&mut self) -> Result<Option<i32>> {
        let start = self.rest;
        match self.take_while(|c| c.is_ascii_digit()) {
            "" => Ok(None),
            digits => digits.parse().map(Some).map_err(|_| {
                self.rest = start;
                self.error("That number is too large.")
            }),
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
        let number = self.whole()?.ok_or_else(|| self.error("A whole number belongs here."))?;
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
