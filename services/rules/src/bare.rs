//! Formulas with no table and no narration, as a dice library offers them. It is for the benchmark, and no part of the API.

use dreadtable_proto::{
    Result, refuse,
    v1::{Audience, Die},
};

use crate::dice::{Cup, formula};

fn no_sheet(name: &str) -> Result<i32> {
    refuse!(InvalidArgument, "MISSING_FIELD", "Name the character whose @{name} it is.", name = name)
}

pub struct Dice(Cup<'static>);

impl Dice {
    pub fn new(seed: &[u8; 32]) -> Result<Self> {
        Cup::new(seed, 0, &[], &[]).map(Self)
    }

    pub fn roll(&mut self, source: &str) -> Result<(f64, Vec<Die>)> {
        self.0.rolled = 0;
        formula::roll(&formula::parse(source)?.expr, &mut self.0.hand(&Audience::everyone(), None), &no_sheet)
    }
}
