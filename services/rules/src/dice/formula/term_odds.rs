//! The distribution of one dice term. Dice are reckoned one at a time wherever the modifiers allow it.

use dreadtable_proto::Result;

use super::{
    Modifier::{self, *},
    hands::{self, Token},
    roll::Shape,
};
use crate::dice::spread::{SORTED, Spread, Work};

pub(crate) fn sum(work: &Work, count: usize, shape: &Shape, modifiers: &[Modifier]) -> Result<Spread> {
    let term = Term { work, shape, faces: shape.faces(work)? };
    let is_capped = modifiers.iter().any(|it| shape.trigger(*it).is_some_and(|(_, cap)| cap.is_some()));
    let drops = |modifier: &Modifier| modifier.dropping(0).is_some();
    let (before, rest) = modifiers.split_at(modifiers.iter().position(drops).unwrap_or(modifiers.len()));
    let (dropping, after) = rest.split_at(rest.iter().take_while(|it| drops(it)).count());
    let stays_one_die = before.iter().all(|it| matches!(it, Reroll(_) | RerollOnce(_) | Compound(_)));
    if is_capped || after.iter().any(drops) || !(dropping.is_empty() || stays_one_die) {
        let rolls = |modifier: &Modifier| shape.trigger(*modifier).is_some();
        let rolls_after_counting = modifiers.iter().skip_while(|it| rolls(it) || drops(it)).any(rolls);
        hands::of_term(work, count, shape, modifiers, is_capped || rolls_after_counting)
    } else if dropping.is_empty() {
        work.times(&term.die(modifiers)?, count)
    } else {
        term.ranked(count, &term.die(before)?, dropping, after)
    }
}

struct Term<'t> {
    work: &'t Work<'t>,
    shape: &'t Shape,
    faces: Spread,
}

/// A modifier, with what it adds to a die that sets it off.
type Stage = (Modifier, Spread);

impl Term<'_> {
    /// What one die comes to, with all the dice that it leads to.
    fn die(&self, modifiers: &[Modifier]) -> Result<Spread> {
        self.thrown(self.faces.iter(), &self.stages(modifiers)?)
    }

    /// From the last to the first, since new dice meet only the modifiers that follow.
    fn stages(&self, modifiers: &[Modifier]) -> Result<Vec<Stage>> {
        let mut stages = Vec::new();
        for &modifier in modifiers.iter().rev() {
            let mut added = Spread::default();
            if let Some((when, _)) = self.shape.trigger(modifier) {
                let faces = |again: bool| self.faces.iter().filter(move |it| when.holds(it.0) == again);
                added = match modifier {
                    Compound(_) => self.work.run(&faces(true).collect(), &faces(false).collect())?,
                    Explode(_) => {
                        self.work.run(&self.thrown(faces(true), &stages)?, &self.thrown(faces(false), &stages)?)?
                    }
                    Reroll(_) => {
                        let stays = self.faces.chance(|face| !when.holds(face));
                        self.thrown(faces(false), &stages)?.scaled(1.0 / stays).collect()
                    }
                    _ => self.thrown(self.faces.iter(), &stages)?,
                };
            }
            stages.insert(0, (modifier, added));
        }
        Ok(stages)
    }

    fn thrown(&self, faces: impl Iterator<Item = (f64, f64)>, stages: &[Stage]) -> Result<Spread> {
        self.work.given(faces, |face| self.worth(Token::new(face), stages))
    }

    fn worth(&self, token: Token, stages: &[Stage]) -> Result<Spread> {
        let Some(((modifier, added), rest)) = stages.split_first() else { return Ok(Spread::certain(token.worth())) };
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
        let mut kept = 0..count;
        for modifier in dropping {
            match modifier.dropping(kept.len()) {
                Some((dropped, true)) => kept.start += dropped,
                Some((dropped, false)) => kept.end -= dropped,
                None => {}
            }
        }
        let stages = self.stages(after)?;
        let mut higher: Vec<f64> =
            die.iter().rev().scan(0.0, |sum, it| Some(std::mem::replace(sum, *sum + it.1))).collect();
        // By how many dice have been dealt. Past the last kept rank that no longer matters.
        let mut sums = vec![Spread::default(); kept.end + 1];
        sums[0] = Spread::certain(0);
        for (face, chance) in die.iter() {
            let share = chance / (chance + higher.pop().unwrap_or(0.0));
            let worth = self.worth(Token::new(face), &stages)?;
            let mut next = vec![Vec::new(); kept.end + 1];
            next[kept.end].extend(sums[kept.end].iter());
            for (dealt, sum) in sums[..kept.end].iter().enumerate().filter(|it| it.1.iter().len() > 0) {
                let reached =
                    self.work.hits(count - dealt, share)?.map(|more| (dealt as f64 + more).min(kept.end as f64));
                for (end, chance) in reached.iter() {
                    let counted = (end as usize).saturating_sub(dealt.max(kept.start));
                    let sum = self.work.add(sum, &self.work.times(&worth, counted)?)?;
                    self.work.spend(sum.iter().len() * SORTED / 4)?;
                    next[end as usize].extend(sum.scaled(chance));
                }
            }
            sums = next.into_iter().map(Spread::from_iter).collect();
            self.work.spend((sums.len() + sums[kept.end].iter().len()) * 4)?;
        }
        Ok(sums.swap_remove(kept.end))
    }
}
