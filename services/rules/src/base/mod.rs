//! What every layer uses: the budget of a call, checks on input, the locale tree and refusals.

#[macro_use]
pub(crate) mod refusals;

pub(crate) mod budget;
pub(crate) mod input;
pub(crate) mod locales;
