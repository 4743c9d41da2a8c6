//! A chain is all that follows from one rule or effect. A rule fires once for each character in a chain, so that two
//! rules cannot set each other off without end.

use dreadtable_proto::{Result, steps::Chain};

use super::context::Context;

impl Context<'_> {
    /// Does something as part of the current chain, or of a new one. The steps that it adds are part of that too.
    pub(crate) fn in_chain<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.chain != 0 {
            return work(self);
        }
        self.drop_ended_chains();
        self.chain = self.action.chains.last().map_or(1, |last| last.number.saturating_add(1));
        self.action.chains.push(Chain { number: self.chain, ..Chain::default() });

        let done = work(self);
        self.chain = 0;
        done
    }

    /// Whether a rule or an effect is at work, and not a command itself.
    pub(crate) fn is_in_a_chain(&self) -> bool {
        self.chain != 0
    }

    pub(super) fn drop_ended_chains(&mut self) {
        let (steps, next_steps) = (&self.action.steps, &self.next_steps);
        self.action.chains.retain(|chain| steps.iter().chain(next_steps).any(|step| step.chain == chain.number));
    }

    fn current_chain(&mut self) -> Option<&mut Chain> {
        self.action.chains.iter_mut().find(|chain| chain.number == self.chain)
    }

    pub(crate) fn has_fired(&self, character: &str, rule: &str) -> bool {
        let chain = self.action.chains.iter().find(|chain| chain.number == self.chain);
        chain.is_some_and(|it| it.characters.iter().zip(&it.rules).any(|(who, key)| who == character && key == rule))
    }

    pub(crate) fn note_fired(&mut self, character: &str, rule: &str) {
        if let Some(chain) = self.current_chain() {
            chain.characters.push(character.to_owned());
            chain.rules.push(rule.to_owned());
        }
    }

    /// Counts one more effect, and returns how many the chain has had.
    pub(crate) fn count_effect(&mut self) -> i32 {
        self.current_chain().map_or(0, |chain| {
            chain.effects += 1;
            chain.effects
        })
    }
}
