//! The distribution of a term or a pool, by going through every hand, which is one way that all of its dice can fall.
//! That is slow, but it fits any modifier.

use std::{collections::BTreeMap, ops::RangeInclusive};

use dreadtable_proto::Result;

use super::{
    Modifier::{self, *},
    counting::{Counted, NO_FACES, recount},
    roll::Shape,
};
use crate::dice::spread::{NEGLIGIBLE, SORTED, Spread, Work};

/// A die that is still in the roll. Its numbers are held as bits, so that hands can be compared.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Token {
    face: u64,
    count: Option<u64>,
    failed: bool,
    /// Its place in the queue for a reroll or an explosion.
    due: Option<usize>,
}

impl Token {
    pub(crate) fn new(face: f64) -> Self {
        Self { face: face.to_bits(), count: None, failed: false, due: None }
    }

    pub(crate) fn face(self) -> f64 {
        f64::from_bits(self.face)
    }

    pub(crate) fn worth(self) -> f64 {
        f64::from_bits(self.count.unwrap_or(self.face))
    }

    pub(crate) fn raised(self, by: f64) -> Self {
        Self { face: (self.face() + by).to_bits(), ..self }
    }

    /// For a modifier that drops no dice.
    pub(crate) fn recounted(self, modifier: Modifier, shows: &RangeInclusive<i32>) -> Self {
        recounted(&[self], modifier, shows).pop().unwrap_or(self)
    }
}

fn recounted(hand: &[Token], modifier: Modifier, shows: &RangeInclusive<i32>) -> Vec<Token> {
    let counted = |it: &Token| Counted {
        face: it.face(),
        count: it.count.map(f64::from_bits),
        failed: it.failed,
        ..Default::default()
    };
    let mut dice: Vec<Counted> = hand.iter().map(counted).collect();
    recount(&mut dice, modifier, shows);
    let token = |it: &Counted| Token { count: it.count.map(f64::to_bits), failed: it.failed, ..Token::new(it.face) };
    dice.iter().filter(|die| die.is_active()).map(token).collect()
}

/// Order matters where a cap gives the first dice their turn, or where equal faces can count differently.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Order {
    Matters,
    Ignored,
}

struct Hands<'w> {
    work: &'w Work<'w>,
    chances: BTreeMap<Vec<Token>, f64>,
    order: Order,
}

impl<'w> Hands<'w> {
    fn new(work: &'w Work<'w>, order: Order) -> Self {
        Self { work, chances: BTreeMap::from([(Vec::new(), 1.0)]), order }
    }

    fn put(&mut self, mut hand: Vec<Token>, chance: f64) -> Result<()> {
        self.work.spend(4 * SORTED + 16 * hand.len())?;
        if self.order == Order::Ignored {
            hand.sort_unstable();
        }
        *self.chances.entry(hand).or_default() += chance;
        Ok(())
    }

    fn deal(&mut self, faces: &Spread) -> Result<()> {
        for (hand, chance) in std::mem::take(&mut self.chances) {
            for (face, chance) in faces.scaled(chance) {
                self.put([&hand[..], &[Token::new(face)]].concat(), chance)?;
            }
        }
        Ok(())
    }

    fn change(&mut self, change: impl Fn(Vec<Token>) -> Vec<Token>) -> Result<()> {
        std::mem::take(&mut self.chances).into_iter().try_for_each(|(hand, chance)| self.put(change(hand), chance))
    }

    /// One more throw for each hand that has a die in the queue, until none has or the cap is reached.
    fn roll_more(&mut self, shape: &Shape, faces: &Spread, modifier: Modifier) -> Result<()> {
        let Some((when, cap)) = shape.trigger(modifier) else { return Ok(()) };
        self.change(|hand| {
            hand.into_iter().map(|it| Token { due: when.holds(it.face()).then_some(0), ..it }).collect()
        })?;

        let mut done = Vec::new();
        for throw in 1..=cap.unwrap_or(i32::MAX) as usize {
            if self.chances.values().sum::<f64>() < NEGLIGIBLE {
                self.chances.clear();
                break;
            }

            for (hand, chance) in std::mem::take(&mut self.chances) {
                let Some(index) = next_due(&hand) else {
                    done.push((hand, chance));
                    continue;
                };
                for (face, chance) in faces.scaled(chance) {
                    let place = if self.order == Order::Matters { throw } else { 0 };
                    let due = (when.holds(face) && modifier.repeats()).then_some(place);
                    self.put(after_throw(hand.clone(), index, modifier, Token { due, ..Token::new(face) }), chance)?;
                }
            }
        }
        done.into_iter().try_for_each(|(hand, chance)| self.put(hand, chance))
    }

    fn sum(self) -> Result<Spread> {
        let sum: Spread =
            self.chances.iter().map(|(hand, chance)| (hand.iter().map(|it| it.worth()).sum(), *chance)).collect();
        self.work.check_size(sum.iter().len())?;
        Ok(sum)
    }
}

/// The index of the die that is first in the queue.
fn next_due(hand: &[Token]) -> Option<usize> {
    hand.iter().enumerate().filter_map(|(index, it)| Some((it.due?, index))).min().map(|(_, index)| index)
}

/// The hand once the die at the index has been rerolled or has exploded.
fn after_throw(mut hand: Vec<Token>, index: usize, modifier: Modifier, new: Token) -> Vec<Token> {
    match modifier {
        Compound(_) => hand[index] = Token { due: new.due, ..hand[index].raised(new.face()) },
        Reroll(_) | RerollOnce(_) => _ = hand.remove(index),
        _ => hand[index].due = None,
    }
    hand.extend((!matches!(modifier, Compound(_))).then_some(new));
    hand
}

pub(crate) fn of_term(
    work: &Work,
    count: usize,
    shape: &Shape,
    modifiers: &[Modifier],
    order: Order,
) -> Result<Spread> {
    let mut hands = Hands::new(work, order);
    let faces = shape.faces(work)?;
    (0..count).try_for_each(|_| hands.deal(&faces))?;

    for &modifier in modifiers {
        match shape.trigger(modifier) {
            Some(_) => hands.roll_more(shape, &faces, modifier)?,
            None => hands.change(|hand| recounted(&hand, modifier, &shape.shows))?,
        }
    }
    hands.sum()
}

pub(crate) fn of_pool(work: &Work, members: &[Spread], modifiers: &[Modifier]) -> Result<Spread> {
    let mut hands = Hands::new(work, Order::Ignored);
    members.iter().try_for_each(|member| hands.deal(member))?;
    modifiers.iter().try_for_each(|modifier| hands.change(|hand| recounted(&hand, *modifier, NO_FACES)))?;
    hands.sum()
}
