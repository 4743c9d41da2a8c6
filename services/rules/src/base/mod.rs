//! What every layer uses: the budget of a call, checks on input, the locale tree and refusals.

pub(crate) mod budget;
pub(crate) mod input;
pub(crate) mod refusals;

pub(crate) use dreadtable_proto::locales;
