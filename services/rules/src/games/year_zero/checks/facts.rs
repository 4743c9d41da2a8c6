//! A skill roll as the rules of packs and conditions see it.

use dreadtable_proto::steps::Source;

use crate::common::rules::passive::RollChanges;
use crate::games::year_zero::prelude::*;

#[derive(Default)]
pub(super) struct RollFacts<'a> {
    /// The attribute, and then the skill, the cues and the kind of attack.
    words: Vec<&'a str>,
    other: Option<Who>,
    source: Option<Source>,
}

impl<'a> RollFacts<'a> {
    pub(super) fn of(ctx: &Context, who: &Who, attempt: &'a Attempt) -> Result<Self> {
        let blow = blow_of(attempt);
        let ids = [blow.map_or("", |it| &it.target), &attempt.opponent, &attempt.other];
        let other = ctx.by_id(ids.into_iter().find(|id| !id.is_empty()).unwrap_or_default())?;
        // Most rolls meet no rule, and a simulation makes a great many.
        if !rules::bear_on_rolls(ctx, who)? && !other.as_ref().map_or(Ok(false), |it| rules::bear_on_rolls(ctx, it))? {
            return Ok(Self::default());
        }

        let mut words = vec![attempt.attribute.as_str(), &attempt.skill];
        words.extend(attempt.cues.iter().map(String::as_str));
        words.extend(blow.iter().flat_map(|it| if it.close { Action::Melee } else { Action::Ranged }.words()));
        Ok(Self { words, other, source: blow.map(|it| blow::source(ctx, who, it)).transpose()? })
    }

    /// The same roll, if it rested on another attribute.
    pub(super) fn resting_on(mut self, attribute: &'a str) -> Self {
        self.words.iter_mut().take(1).for_each(|word| *word = attribute);
        self
    }

    fn as_facts(&self) -> Facts<'_> {
        Facts { other: self.other.as_ref(), source: self.source.as_ref(), roll: &self.words }
    }

    pub(super) fn changes(&self, ctx: &Context, who: &Who) -> Result<RollChanges> {
        rules::passive::for_roll(ctx, who, &self.as_facts())
    }

    pub(super) fn fire_rules(&self, ctx: &mut Context, who: &Who, roll: &Roll) -> Result<()> {
        rules::triggers::after_roll(ctx, who, &self.as_facts(), roll)
    }
}

/// The attack that the roll is for, if it is for one.
pub(super) fn blow_of(attempt: &Attempt) -> Option<&Blow> {
    if let Some(Purpose::Blow(blow)) = &attempt.purpose { Some(blow) } else { None }
}
