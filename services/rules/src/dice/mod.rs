//! Where faces come from: a seed, or dice that were rolled by hand.

pub(crate) mod formula;

use std::ops::RangeInclusive;

use data_encoding::BASE32_NOPAD;
use dreadtable_proto::{
    Result, refuse,
    v1::{Die, DieKind},
};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha20Rng;

/// Both limits count explosions and rerolls.
pub(crate) const MAX_DICE_IN_TERM: usize = 1000;
const MAX_DICE_IN_COMMAND: usize = 10_000;

/// All the randomness of one command.
pub(crate) struct Cup<'a> {
    dice: ChaCha20Rng,
    /// A stream of its own, so that an id says nothing about a die.
    ids: ChaCha20Rng,
    faces: &'a [i32],
    faces_used: usize,
    rolled: usize,
}

impl<'a> Cup<'a> {
    pub(crate) fn new(seed: &[u8], version: u32, faces: &'a [i32]) -> Result<Self> {
        let Ok(seed) = seed.try_into() else { refuse!(InvalidArgument, "BAD_SEED", "A seed has 32 bytes.") };
        let mut ids = ChaCha20Rng::from_seed(seed);
        ids.set_stream(1 + u64::from(version));
        Ok(Self { dice: ChaCha20Rng::from_seed(seed), ids, faces, faces_used: 0, rolled: 0 })
    }

    pub(crate) fn new_id(&mut self) -> String {
        BASE32_NOPAD.encode(&self.ids.next_u64().to_le_bytes()[..5]).to_lowercase()
    }

    /// The purpose is named if the faces run out.
    pub(crate) fn hand(&mut self, purpose: String) -> Hand<'_, 'a> {
        Hand { by_hand: !self.faces.is_empty(), cup: self, purpose }
    }

    /// Dice that never come from the given faces.
    pub(crate) fn unseen(&mut self) -> Hand<'_, 'a> {
        Hand { by_hand: false, cup: self, purpose: String::new() }
    }

    pub(crate) fn check_empty(&self) -> Result<()> {
        if self.faces_used < self.faces.len() {
            refuse!(
                InvalidArgument,
                "TOO_MANY_FACES",
                "Too many faces: the command uses {used} of the {given} given.",
                used = self.faces_used,
                given = self.faces.len()
            );
        }
        Ok(())
    }

    /// From 0 to `sides - 1`. Words past the last whole multiple of `sides` would favour low faces, and are skipped.
    fn draw(&mut self, sides: u32) -> u32 {
        let fair = (1u64 << 32) - (1u64 << 32) % u64::from(sides);
        loop {
            let word = self.dice.next_u32();
            if u64::from(word) < fair {
                return word % sides;
            }
        }
    }
}

/// The dice of one roll.
pub(crate) struct Hand<'c, 'a> {
    cup: &'c mut Cup<'a>,
    by_hand: bool,
    purpose: String,
}

impl Hand<'_, '_> {
    /// One face of a die that shows these numbers.
    pub(crate) fn face(&mut self, shows: RangeInclusive<i32>) -> Result<i32> {
        let (low, high) = (*shows.start(), *shows.end());
        self.cup.rolled += 1;
        if self.cup.rolled > MAX_DICE_IN_COMMAND {
            let limit = MAX_DICE_IN_COMMAND;
            refuse!(InvalidArgument, "TOO_MANY_DICE", "One command rolls at most {limit} dice.", limit = limit);
        }
        if !self.by_hand {
            return Ok(low + self.cup.draw(high.abs_diff(low) + 1) as i32);
        }
        let die = || match low {
            -1 => "fate die".to_owned(),
            0 => "coin".to_owned(),
            _ => format!("d{high}"),
        };
        self.cup.faces_used += 1;
        match self.cup.faces.get(self.cup.faces_used - 1) {
            Some(face) if shows.contains(face) => Ok(*face),
            Some(face) => refuse!(
                InvalidArgument,
                "IMPOSSIBLE_FACE",
                "Face number {position} is {face}, which a {die} cannot show.",
                position = self.cup.faces_used,
                face = face,
                die = die()
            ),
            None => refuse!(
                InvalidArgument,
                "TOO_FEW_FACES",
                "More faces are needed. Number {position} is a {die}: {purpose}.",
                position = self.cup.faces_used,
                die = die(),
                purpose = self.purpose
            ),
        }
    }

    /// Takes a card from a deck. By hand, the face is the card's number.
    pub(crate) fn card(&mut self, deck: &mut Vec<i32>) -> Result<i32> {
        let Some(highest) = deck.iter().max() else {
            refuse!(FailedPrecondition, "NO_CARD_LEFT", "The deck is empty.")
        };
        if !self.by_hand {
            return Ok(deck.remove(self.face(1..=deck.len() as i32)? as usize - 1));
        }
        let card = self.face(1..=*highest.max(&10))?;
        let Some(index) = deck.iter().position(|left| *left == card) else {
            refuse!(InvalidArgument, "IMPOSSIBLE_FACE", "The card {face} cannot be drawn here.", face = card);
        };
        Ok(deck.remove(index))
    }

    pub(crate) fn die(&mut self, sides: i32, kind: DieKind) -> Result<Die> {
        let face = self.face(1..=sides)?;
        Ok(Die { sides, faces: vec![face], total: face, kind: kind.into(), ..Die::default() })
    }

    /// Six-sided dice of these kinds: the whole pool first, then the sixes wave by wave if they explode.
    pub(crate) fn pool(&mut self, kinds: &[DieKind], exploding: bool) -> Result<Vec<Die>> {
        check_term(kinds.len())?;
        let mut dice = kinds.iter().map(|kind| self.die(6, *kind)).collect::<Result<Vec<_>>>()?;
        let explodes = |die: &Die| exploding && die.faces.last() == Some(&6);
        let mut rolled = dice.len();
        while dice.iter().any(explodes) {
            for die in dice.iter_mut().filter(|die| explodes(die)) {
                rolled += 1;
                check_term(rolled)?;
                let face = self.face(1..=6)?;
                die.faces.push(face);
                die.total += face;
            }
        }
        Ok(dice)
    }

    /// That many plain six-sided dice, or none if the count is 0 or less.
    pub(crate) fn plain(&mut self, count: i32, exploding: bool) -> Result<Vec<Die>> {
        let count = usize::try_from(count).unwrap_or(0);
        check_term(count)?;
        self.pool(&vec![DieKind::Plain; count], exploding)
    }
}

pub(crate) fn check_term(dice: usize) -> Result<()> {
    if dice > MAX_DICE_IN_TERM {
        let limit = MAX_DICE_IN_TERM;
        refuse!(InvalidArgument, "TOO_MANY_DICE", "One pool or term has at most {limit} dice.", limit = limit);
    }
    Ok(())
}

pub(crate) fn sum(dice: &[Die]) -> i32 {
    dice.iter().map(|die| die.total).sum()
}
