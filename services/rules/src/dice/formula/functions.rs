//! The functions of a formula, which behave as JavaScript's `Math` does.

use std::ops::RangeInclusive;

enum Body {
    One(fn(f64) -> f64),
    Two(fn(f64, f64) -> f64),
    /// Folds any number of arguments, from a start.
    Many(f64, fn(f64, f64) -> f64),
    Clamp,
}

const FUNCTIONS: [(&str, Body); 30] = [
    ("floor", Body::One(f64::floor)),
    ("ceil", Body::One(f64::ceil)),
    // Halves go up, also below zero.
    ("round", Body::One(|x| if x - x.floor() >= 0.5 { x.ceil() } else { x.floor() })),
    ("trunc", Body::One(f64::trunc)),
    ("abs", Body::One(f64::abs)),
    ("sign", Body::One(|x| if x == 0.0 { 0.0 } else { x.signum() })),
    ("sqrt", Body::One(f64::sqrt)),
    ("cbrt", Body::One(f64::cbrt)),
    ("exp", Body::One(f64::exp)),
    ("log", Body::One(f64::ln)),
    ("log2", Body::One(f64::log2)),
    ("log10", Body::One(f64::log10)),
    ("sin", Body::One(f64::sin)),
    ("cos", Body::One(f64::cos)),
    ("tan", Body::One(f64::tan)),
    ("asin", Body::One(f64::asin)),
    ("acos", Body::One(f64::acos)),
    ("atan", Body::One(f64::atan)),
    ("sinh", Body::One(f64::sinh)),
    ("cosh", Body::One(f64::cosh)),
    ("tanh", Body::One(f64::tanh)),
    ("asinh", Body::One(f64::asinh)),
    ("acosh", Body::One(f64::acosh)),
    ("atanh", Body::One(f64::atanh)),
    ("atan2", Body::Two(f64::atan2)),
    ("pow", Body::Two(f64::powf)),
    ("min", Body::Many(f64::INFINITY, f64::min)),
    ("max", Body::Many(f64::NEG_INFINITY, f64::max)),
    ("hypot", Body::Many(0.0, f64::hypot)),
    ("clamp", Body::Clamp),
];

/// By its place in `FUNCTIONS`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Function(usize);

impl Function {
    pub(crate) fn named(name: &str) -> Option<Self> {
        FUNCTIONS.iter().position(|(known, _)| known.eq_ignore_ascii_case(name)).map(Self)
    }

    pub(crate) fn name(self) -> &'static str {
        FUNCTIONS[self.0].0
    }

    pub(crate) fn arity(self) -> RangeInclusive<usize> {
        match FUNCTIONS[self.0].1 {
            Body::One(_) => 1..=1,
            Body::Two(_) => 2..=2,
            Body::Clamp => 3..=3,
            Body::Many(..) => 1..=usize::MAX,
        }
    }

    pub(crate) fn apply(self, args: &[f64]) -> f64 {
        match (&FUNCTIONS[self.0].1, args) {
            (Body::One(body), [x]) => body(*x),
            (Body::Two(body), [x, y]) => body(*x, *y),
            (Body::Clamp, [x, low, high]) => x.max(*low).min(*high),
            (Body::Many(start, body), _) => args.iter().copied().fold(*start, body),
            _ => f64::NAN,
        }
    }
}
