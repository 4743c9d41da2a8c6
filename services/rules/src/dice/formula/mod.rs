//! Dice formulas: their parts, and how they are printed.

mod counting;
mod functions;
mod hands;
mod odds;
mod parse;
mod roll;
mod term_odds;
#[cfg(test)]
mod tests;

use std::fmt::{self, Display, Formatter};

use dreadtable_proto::v1::Visibility;

pub(crate) use functions::Function;
pub(crate) use odds::spread;
pub(crate) use parse::parse;
pub(crate) use roll::roll;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Formula {
    pub expr: Expr,
    pub remark: String,
    /// Who is to see the roll, if a chat command such as `/gmr` keeps it from the table.
    pub visibility: Option<Visibility>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Expr {
    Number(f64),
    /// `@name`: a value on the sheet.
    Value(String),
    Negated(Box<Expr>),
    /// Operators of one precedence, from the left. A list, so that a long sum is not a deep tree.
    Chain(Box<Expr>, Vec<(Operator, Expr)>),
    Group(Box<Expr>),
    Labelled(Box<Expr>, String),
    Call(Function, Vec<Expr>),
    Dice {
        count: Box<Expr>,
        sides: Sides,
        modifiers: Vec<Modifier>,
    },
    Pool(Vec<Expr>, Vec<Modifier>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Sides {
    Numbered(Box<Expr>),
    Fate,
    Coin,
    D66,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Relation {
    Equal,
    Below,
    AtMost,
    Above,
    AtLeast,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Comparison(pub Relation, pub i32);

/// What sets off a reroll or an explosion, and how often at most.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Trigger {
    pub cap: Option<i32>,
    pub when: Option<Comparison>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Modifier {
    RerollOnce(Trigger),
    Reroll(Trigger),
    ExplodeOnce(Trigger),
    Explode(Trigger),
    /// An explosion that adds to its own die.
    Compound(Trigger),
    KeepHighest(i32),
    KeepLowest(i32),
    DropHighest(i32),
    DropLowest(i32),
    Min(i32),
    Max(i32),
    CountSuccesses(Option<Comparison>),
    CountFailures(Option<Comparison>),
    Even,
    Odd,
    DeductFailures(Option<Comparison>),
    SubtractFailures(Option<Comparison>),
    Margin(Comparison),
    /// The side of a coin that counts.
    Call(i32),
}

impl Expr {
    /// Whether it, or any part of it, passes the test.
    pub(crate) fn any(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        let has = |part: &Self| part.any(test);
        test(self)
            || match self {
                Self::Number(_) | Self::Value(_) => false,
                Self::Negated(part) | Self::Group(part) | Self::Labelled(part, _) => has(part),
                Self::Chain(first, rest) => has(first) || rest.iter().any(|(_, part)| has(part)),
                Self::Call(_, parts) | Self::Pool(parts, _) => parts.iter().any(has),
                Self::Dice { count, sides, .. } => has(count) || matches!(sides, Sides::Numbered(it) if has(it)),
            }
    }
}

impl Operator {
    fn sign(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Remainder => "%",
        }
    }

    pub(crate) fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            Self::Remainder => left % right,
        }
    }
}

/// How many dice a modifier drops, from which end.
#[derive(Clone, Copy)]
enum Dropped {
    Lowest(usize),
    Highest(usize),
}

impl Modifier {
    /// What it drops of so many dice, if it is one that keeps or drops.
    fn dropping(self, dice: usize) -> Option<Dropped> {
        match self {
            Self::KeepHighest(kept) => Some(Dropped::Lowest(dice.saturating_sub(kept as usize))),
            Self::KeepLowest(kept) => Some(Dropped::Highest(dice.saturating_sub(kept as usize))),
            Self::DropLowest(count) => Some(Dropped::Lowest(dice.min(count as usize))),
            Self::DropHighest(count) => Some(Dropped::Highest(dice.min(count as usize))),
            _ => None,
        }
    }

    fn drops(&self) -> bool {
        matches!(self, Self::KeepHighest(_) | Self::KeepLowest(_) | Self::DropHighest(_) | Self::DropLowest(_))
    }

    fn explodes(&self) -> bool {
        matches!(self, Self::Explode(_) | Self::ExplodeOnce(_) | Self::Compound(_))
    }

    fn rerolls(&self) -> bool {
        matches!(self, Self::Reroll(_) | Self::RerollOnce(_))
    }

    /// Whether the die that it throws can set it off again.
    fn repeats(&self) -> bool {
        matches!(self, Self::Reroll(_) | Self::Explode(_) | Self::Compound(_))
    }
}

impl Comparison {
    pub(crate) fn holds(self, value: f64) -> bool {
        let target = f64::from(self.1);
        match self.0 {
            Relation::Equal => value == target,
            Relation::Below => value < target,
            Relation::AtMost => value <= target,
            Relation::Above => value > target,
            Relation::AtLeast => value >= target,
        }
    }
}

fn joined(parts: &[impl Display], separator: &str) -> String {
    parts.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}

fn optional(part: Option<impl Display>) -> String {
    part.map(|part| part.to_string()).unwrap_or_default()
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Value(name) => write!(f, "@{name}"),
            Self::Negated(expr) => write!(f, "-{expr}"),
            Self::Chain(first, rest) => {
                write!(f, "{first}")?;
                rest.iter().try_for_each(|(operator, expr)| write!(f, " {} {expr}", operator.sign()))
            }
            Self::Group(expr) => write!(f, "({expr})"),
            Self::Labelled(expr, label) => write!(f, "{expr}[{label}]"),
            Self::Call(function, args) => write!(f, "{}({})", function.name(), joined(args, ", ")),
            Self::Dice { count, sides, modifiers } => write!(f, "{count}d{sides}{}", joined(modifiers, "")),
            Self::Pool(members, modifiers) => write!(f, "{{{}}}{}", joined(members, ", "), joined(modifiers, "")),
        }
    }
}

impl Display for Sides {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbered(sides) => write!(f, "{sides}"),
            Self::Fate => f.write_str("f"),
            Self::Coin => f.write_str("c"),
            Self::D66 => f.write_str("66"),
        }
    }
}

impl Display for Comparison {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(relation, target) = self;
        match relation {
            Relation::Equal => write!(f, "={target}"),
            Relation::Below => write!(f, "<{target}"),
            Relation::AtMost => write!(f, "<={target}"),
            Relation::Above => write!(f, ">{target}"),
            Relation::AtLeast => write!(f, ">={target}"),
        }
    }
}

impl Display for Trigger {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", optional(self.cap), optional(self.when))
    }
}

impl Display for Modifier {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::RerollOnce(trigger) => write!(f, "r{trigger}"),
            Self::Reroll(trigger) => write!(f, "rr{trigger}"),
            Self::ExplodeOnce(trigger) => write!(f, "xo{trigger}"),
            Self::Explode(trigger) => write!(f, "x{trigger}"),
            Self::Compound(trigger) => write!(f, "!!{trigger}"),
            Self::KeepHighest(count) => write!(f, "kh{count}"),
            Self::KeepLowest(count) => write!(f, "kl{count}"),
            Self::DropHighest(count) => write!(f, "dh{count}"),
            Self::DropLowest(count) => write!(f, "dl{count}"),
            Self::Min(face) => write!(f, "min{face}"),
            Self::Max(face) => write!(f, "max{face}"),
            Self::CountSuccesses(when) => write!(f, "cs{}", optional(when)),
            Self::CountFailures(when) => write!(f, "cf{}", optional(when)),
            Self::Even => f.write_str("even"),
            Self::Odd => f.write_str("odd"),
            Self::DeductFailures(when) => write!(f, "df{}", optional(when)),
            Self::SubtractFailures(when) => write!(f, "sf{}", optional(when)),
            Self::Margin(target) => write!(f, "ms{target}"),
            Self::Call(side) => write!(f, "c{side}"),
        }
    }
}
