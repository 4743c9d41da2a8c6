//! Where faces come from: a seed, or dice that were rolled by hand.

pub(crate) mod formula;
pub(crate) mod spread;
#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, ops::RangeInclusive};

use data_encoding::BASE32_NOPAD;
use dreadtable_proto::{
    Result,
    dice::Stream,
    v1::{Audience, DiceSource, Die, DieKind},
};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha20Rng;

use crate::base::refusals::{Phrase, ToWords, phrase_with};

/// Both limits count explosions and rerolls.
pub(crate) const MAX_DICE_IN_TERM: usize = 1000;
const MAX_DICE_IN_COMMAND: usize = 10_000;

/// All the randomness of one command.
pub(crate) struct DiceStream<'a> {
    /// For cards, and for dice that nobody will audit.
    own: Stream,
    sources: &'a [DiceSource],
    /// The sources in use, by their seed's number, each with how many faces it has given.
    streams: BTreeMap<u32, (Stream, u32)>,
    /// A stream of its own, so that an id says nothing about a die.
    ids: ChaCha20Rng,
    faces: &'a [i32],
    faces_used: usize,
    pub rolled: usize,
}

impl<'a> DiceStream<'a> {
    pub(crate) fn new(seed: &[u8], version: u32, faces: &'a [i32], sources: &'a [DiceSource]) -> Result<Self> {
        let mut ids = ChaCha20Rng::from_seed(key(seed)?);
        ids.set_stream(1 + u64::from(version));
        let own = Stream::new(key(seed)?);
        Ok(Self { own, sources, streams: BTreeMap::new(), ids, faces, faces_used: 0, rolled: 0 })
    }

    pub(crate) fn new_id(&mut self) -> String {
        let mut id = BASE32_NOPAD.encode(&self.ids.next_u64().to_le_bytes()[..5]);
        id.make_ascii_lowercase();
        id
    }

    /// A random index below the count. It is not a die, so it is neither shown nor audited.
    pub(crate) fn lot(&mut self, count: usize) -> usize {
        self.own.face(1..=count as i32) as usize - 1
    }

    /// Dice for an audience to see. The command's own faces are used if it has any and the roll has a purpose to name.
    pub(crate) fn roller(&mut self, audience: &Audience, purpose: Option<String>) -> Roller<'_, 'a> {
        let of = |audience: &Audience| self.sources.iter().find(|source| source.audience.as_ref() == Some(audience));
        // A seat that has no source has left the table.
        let source = of(audience).or_else(|| of(&Audience { seats: Vec::new(), ..*audience }));
        Roller { by_hand: purpose.filter(|_| !self.faces.is_empty()), source, stream: self }
    }

    pub(crate) fn drawn(&self) -> BTreeMap<u32, u32> {
        self.streams.iter().map(|(seed, (_, count))| (*seed, *count)).collect()
    }

    pub(crate) fn check_empty(&self) -> Result<()> {
        if self.faces_used < self.faces.len() {
            refuse!(InvalidArgument, "TOO_MANY_FACES", used = self.faces_used, given = self.faces.len());
        }
        Ok(())
    }
}

fn key(bytes: &[u8]) -> Result<[u8; 32]> {
    bytes.try_into().map_err(|_| refusal!(InvalidArgument, "BAD_SEED.seed-bytes"))
}

/// The dice of one roll.
pub(crate) struct Roller<'c, 'a> {
    stream: &'c mut DiceStream<'a>,
    source: Option<&'a DiceSource>,
    /// What to call the roll if the given faces run out.
    by_hand: Option<String>,
}

impl Roller<'_, '_> {
    /// Throws a die that shows these numbers once more, and notes on it where the face came from.
    #[inline]
    pub(crate) fn throw(&mut self, die: &mut Die, shows: RangeInclusive<i32>) -> Result<i32> {
        self.stream.rolled += 1;
        if self.stream.rolled > MAX_DICE_IN_COMMAND {
            refuse!(InvalidArgument, "TOO_MANY_DICE.command-rolls-most", limit = MAX_DICE_IN_COMMAND);
        }

        die.given = self.by_hand.is_some();
        let face = if die.given { self.given(shows)? } else { self.random(die, shows)? };

        // Growing an empty list is slower, and most dice are thrown once.
        if die.faces.is_empty() {
            die.faces = vec![face]
        } else {
            die.faces.push(face)
        }
        die.total += face;
        Ok(face)
    }

    /// A face from the roll's source, where it can be audited, or else from the command's own stream.
    #[inline]
    fn random(&mut self, die: &mut Die, shows: RangeInclusive<i32>) -> Result<i32> {
        let Some(source) = self.source else { return Ok(self.stream.own.face(shows)) };
        let key = key(&source.key)?;
        let (stream, count) = self.stream.streams.entry(source.seed).or_insert_with(|| (Stream::new(key), 0));

        die.seed = source.seed;
        die.draws.push(source.first.wrapping_add(*count));
        *count += 1;
        Ok(stream.face(shows))
    }

    /// The next of the faces that came with the command.
    #[cold]
    fn given(&mut self, shows: RangeInclusive<i32>) -> Result<i32> {
        let die = || match shows.start() {
            -1 => Phrase("fate-die").to_words(),
            0 => Phrase("coin").to_words(),
            _ => phrase_with("die", &[("sides", shows.end())]),
        };

        self.stream.faces_used += 1;
        let position = self.stream.faces_used;
        let purpose = self.by_hand.as_deref().unwrap_or_default();
        let Some(&face) = self.stream.faces.get(position - 1) else {
            refuse!(InvalidArgument, "TOO_FEW_FACES", position = position, die = die(), purpose = purpose);
        };
        if !shows.contains(&face) {
            refuse!(
                InvalidArgument,
                "IMPOSSIBLE_FACE.face-number-which",
                position = position,
                face = face,
                die = die()
            );
        }
        Ok(face)
    }

    /// Takes a card from a deck. By hand, the face is the card's number.
    pub(crate) fn card(&mut self, deck: &mut Vec<i32>) -> Result<i32> {
        let Some(highest) = deck.iter().max() else { refuse!(FailedPrecondition, "NO_CARD_LEFT") };
        if self.by_hand.is_none() {
            return Ok(deck.remove(self.stream.lot(deck.len())));
        }

        let card = self.given(1..=*highest.max(&10))?;
        let Some(index) = deck.iter().position(|left| *left == card) else {
            refuse!(InvalidArgument, "IMPOSSIBLE_FACE.card-cannot-drawn", face = card);
        };
        Ok(deck.remove(index))
    }

    pub(crate) fn die(&mut self, sides: i32, kind: DieKind) -> Result<Die> {
        let mut die = Die { sides, kind: kind.into(), ..Die::default() };
        self.throw(&mut die, 1..=sides).map(|_| die)
    }

    /// Six-sided dice of these kinds: the whole pool first, then the sixes wave by wave if they explode.
    pub(crate) fn pool(&mut self, kinds: &[DieKind], exploding: bool) -> Result<Vec<Die>> {
        let dice = self.first_throw(kinds)?;
        self.explode(dice, exploding)
    }

    /// The same, but each 1 is thrown once more before the sixes are. It stays among the dice, marked as rerolled.
    pub(crate) fn pool_with_ones_rerolled(&mut self, kinds: &[DieKind], exploding: bool) -> Result<Vec<Die>> {
        let mut dice = self.first_throw(kinds)?;
        dice.iter_mut().for_each(|die| die.rerolled = die.total == 1);
        let ones: Vec<_> = dice.iter().filter(|die| die.rerolled).map(Die::kind).collect();
        let again = self.first_throw(&ones)?;
        self.explode([dice, again].concat(), exploding)
    }

    fn first_throw(&mut self, kinds: &[DieKind]) -> Result<Vec<Die>> {
        check_term(kinds.len())?;
        let mut dice: Vec<Die> =
            kinds.iter().map(|kind| Die { sides: 6, kind: (*kind).into(), ..Die::default() }).collect();
        dice.iter_mut().try_for_each(|die| self.throw(die, 1..=6).map(drop))?;
        Ok(dice)
    }

    fn explode(&mut self, mut dice: Vec<Die>, exploding: bool) -> Result<Vec<Die>> {
        let explodes = |die: &Die| exploding && die.faces.last() == Some(&6);
        let mut rolled = dice.len();
        while dice.iter().any(explodes) {
            for die in dice.iter_mut().filter(|die| explodes(die)) {
                rolled += 1;
                check_term(rolled)?;
                self.throw(die, 1..=6)?;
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

    pub(crate) fn d6(&mut self, count: i32) -> Result<Vec<Die>> {
        self.plain(count, false)
    }

    pub(crate) fn exploding_d6(&mut self, count: i32) -> Result<Vec<Die>> {
        self.plain(count, true)
    }
}

pub(crate) fn check_term(dice: usize) -> Result<()> {
    if dice > MAX_DICE_IN_TERM {
        refuse!(InvalidArgument, "TOO_MANY_DICE.pool-term-most", limit = MAX_DICE_IN_TERM);
    }
    Ok(())
}

pub(crate) fn sum(dice: &[Die]) -> i32 {
    dice.iter().map(|die| die.total).sum()
}
