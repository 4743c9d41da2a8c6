//! Formulas with no table and no narration, as a dice library offers them. It is for the benchmark, and no part of the API.

use dreadtable_proto::{
    Result, refuse,
    v1::{Audience, Die},
};

use crate::dice::{Cup, formula};

fn no_sheet(name: &str) -> Result<i32> {
    refuse!(InvalidArgument, "MISSING_FIELD", "Name the character whose @{name} it is.", name = name)
}

pub fn roll(source: &str, seed: &[u8; 32]) -> Result<(f64, Vec<Die>)> {
    let mut cup = Cup::new(seed, 0, &[], &[])?;
    formula::roll(&formula::parse(source)?.expr, &mut cup.hand(&Audience::everyone(), None), &no_sheet)
}
