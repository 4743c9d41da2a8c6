//! The distribution of one dice term. Dice are worked out one at a time wherever the modifiers allow it.

use dreadtable_proto::Result;

use super::{
    Dropped,
    Modifier::{self, *},
    hands::{self, Order, Token},
    roll::Shape,
};
use crate::dice::spread::{SORTED, Spread, Work};

pub(crate) fn sum(work: &Work, count: usize, shape: &Shape, modifiers: &[Modifier]) -> Result<Spread> {
    let term = Term { work, shape, faces: shape.faces(work)? };
    let is_capped = modifiers.iter().any(|it| shape.trigger(*it).is_some_and(|(_, cap)| cap.is_some()));
    let (before, rest) = modifiers.split_at(modifiers.iter().position(Modifier::drops).unwrap_or(modifiers.len()));
    let (dropping, after) = rest.split_at(rest.iter().take_while(|it| it.drops()).count());
    let stays_one_die = before.iter().all(|it| matches!(it, Reroll(_) | RerollOnce(_) | Compound(_)));

    if is_capped || after.iter().any(Modifier::drops) || !(dropping.is_empty() || stays_one_die) {
        let rolls = |modifier: &Modifier| shape.trigger(*modifier).is_some();
        let rolls_after_counting = modifiers.iter().skip_while(|it| rolls(it) || it.drops()).any(rolls);
        let order = if is_capped || rolls_after_counting { Order::Matters } else { Order::Ignored };
        hands::of_term(work, count, shape, modifiers, order)
    } else if dropping.is_empty() {
        work.times(&term.die(modifiers)?, count)
    } else {
        term.ranked(count, &term.die(before)?, dropping, after)
    }
}

/// Places among the dice of a term, counted from the lowest.
type Ranks = std::ops::Range<usize>;

struct Term<'t> {
    work: &'t Work<'t>,
    shape: &'t Shape,
    faces: Spread,
}

/// A modifier, with what it adds to a die that sets it off.
struct Stage {
    modifier: Modifier,
    added: Spread,
}

impl Term<'_> {
    /// What one die comes to, with all the dice that it leads to.
    fn die(&self, modifiers: &[Modifier]) -> Result<Spread> {
        self.thrown(self.faces.iter(), &self.stages(modifiers)?)
    }

    /// From the last to the first, since new dice meet only the modifiers that follow.
    fn stages(&self, modifiers: &[Modifier]) -> Result<Vec<Stage>> {
        let mut stages = Vec::new();
        for &modifier in modifiers.iter().rev() {
            stages.insert(0, Stage { modifier, added: self.added_by(modifier, &stages)? });
        }
        Ok(stages)
    }

    fn added_by(&self, modifier: Modifier, later: &[Stage]) -> Result<Spread> {
        let Some((when, _)) = self.shape.trigger(modifier) else { return Ok(Spread::default()) };
        let again = self.faces.iter().filter(|(face, _)| when.holds(*face));
        let last = self.faces.iter().filter(|(face, _)| !when.holds(*face));

        match modifier {
            Compound(_) => self.work.run(&again.collect(), &last.collect()),
            Explode(_) => self.work.run(&self.thrown(again, later)?, &self.thrown(last, later)?),
            Reroll(_) => Ok(self.thrown(last, later)?.scaled(1.0 / self.faces.chance(|it| !when.holds(it))).collect()),
            _ => self.thrown(self.faces.iter(), later),
        }
    }

    fn thrown(&self, faces: impl Iterator<Item = (f64, f64)>, stages: &[Stage]) -> Result<Spread> {
        self.work.given(faces, |face| self.worth(Token::new(face), stages))
    }

    fn worth(&self, token: Token, stages: &[Stage]) -> Result<Spread> {
        let [Stage { modifier, added }, rest @ ..] = stages else { return Ok(Spread::certain(token.worth())) };
        self.work.spend(SORTED)?;
        match (self.shape.trigger(*modifier), modifier) {
            (None, _) => self.worth(token.recounted(*modifier, &self.shape.shows), rest),
            (Some((when, _)), _) if !when.holds(token.face()) => self.worth(token, rest),
            (_, Compound(_)) => self.work.given(added.iter(), |more| self.worth(token.raised(more), rest)),
            (_, Explode(_) | ExplodeOnce(_)) => self.work.add(&self.worth(token, rest)?, added),
            _ => Ok(added.clone()),
        }
    }

    /// Deals the dice out to the faces from the lowest up, and adds those whose rank is kept.
    fn ranked(&self, count: usize, die: &Spread, dropping: &[Modifier], after: &[Modifier]) -> Result<Spread> {
        let kept = kept_ranks(count, dropping);
        let stages = self.stages(after)?;
        let mut higher: Vec<f64> =
            die.iter().rev().scan(0.0, |sum, it| Some(std::mem::replace(sum, *sum + it.1))).collect();

        // By how many dice have been dealt. Past the last kept rank that no longer matters.
        let mut sums = vec![Spread::default(); kept.end + 1];
        sums[0] = Spread::certain(0);
        for (face, chance) in die.iter() {
            let share = chance / (chance + higher.pop().unwrap_or(0.0));
            let worth = self.worth(Token::new(face), &stages)?;
            sums = self.deal(&sums, count, &kept, share, &worth)?;
        }
        Ok(sums.swap_remove(kept.end))
    }

    /// The sums after one more face. Each die that is not dealt yet shows it with the chance `share`.
    fn deal(&self, sums: &[Spread], count: usize, kept: &Ranks, share: f64, worth: &Spread) -> Result<Vec<Spread>> {
        let mut next = vec![Vec::new(); kept.end + 1];
        next[kept.end].extend(sums[kept.end].iter());

        for (dealt, sum) in sums[..kept.end].iter().enumerate().filter(|(_, sum)| sum.iter().len() > 0) {
            let reached = self.work.hits(count - dealt, share)?.map(|more| (dealt as f64 + more).min(kept.end as f64));
            for (end, chance) in reached.iter() {
                let counted = (end as usize).saturating_sub(dealt.max(kept.start));
                let sum = self.work.add(sum, &self.work.times(worth, counted)?)?;
                self.work.spend(sum.iter().len() * SORTED / 4)?;
                next[end as usize].extend(sum.scaled(chance));
            }
        }

        let sums: Vec<Spread> = next.into_iter().map(Spread::from_iter).collect();
        self.work.spend((sums.len() + sums[kept.end].iter().len()) * 4)?;
        Ok(sums)
    }
}

/// The ranks that are left of so many dice.
fn kept_ranks(count: usize, dropping: &[Modifier]) -> Ranks {
    dropping.iter().fold(0..count, |kept, modifier| match modifier.dropping(kept.len()) {
        Some(Dropped::Lowest(dropped)) => kept.start + dropped..kept.end,
        Some(Dropped::Highest(dropped)) => kept.start..kept.end - dropped,
        None => kept,
    })
}
