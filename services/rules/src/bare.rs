//! Formulas with no table and no narration, as a dice library offers them. It is for the benchmark, and no part of the API.

use dreadtable_proto::{
    Result,
    v1::{Audience, Die},
};

use crate::dice::{DiceStream, formula};

fn no_sheet(name: &str) -> Result<i32> {
    refuse!(InvalidArgument, "MISSING_FIELD.name-character-whose", name = name)
}

pub struct Dice(DiceStream<'static>);

impl Dice {
    pub fn new(seed: &[u8; 32]) -> Result<Self> {
        DiceStream::new(seed, 0, &[], &[]).map(Self)
    }

    pub fn roll(&mut self, source: &str) -> Result<(f64, Vec<Die>)> {
        self.0.rolled = 0;
        formula::roll(&formula::parse(source)?.expr, &mut self.0.roller(&Audience::everyone(), None), &no_sheet)
    }
}
