//! A table on which an encounter is played over and over. It narrates nothing, asks nobody and stores nothing.

use dreadtable_proto::{Result, steps::Action, v1::Scene};

use super::{Origin, Table, Who};
use crate::{
    budget::Budget,
    dice::Cup,
    simulator::{Fate, Trial},
};

impl<'a> Table<'a> {
    pub(crate) fn for_trials(scene: &'a Scene, origin: Origin, budget: &'a Budget, holds_back: bool) -> Result<Self> {
        Ok(Self { trial: Some(Trial { holds_back, befallen: Vec::new() }), ..Self::new(scene, origin, budget)? })
    }

    pub(crate) fn trial(&self) -> Option<&Trial> {
        self.trial.as_ref()
    }

    /// Puts the records back as they were given.
    pub(crate) fn begin_trial(&mut self, seed: &[u8]) -> Result<()> {
        if !self.records.revert() {
            self.places.take();
            self.cast.take();
        }
        self.cup = Cup::new(seed, 0, &[], &[])?;
        self.trial.iter_mut().for_each(|trial| trial.befallen.clear());
        Ok(())
    }

    pub(crate) fn begin_command(&mut self) {
        self.action = Action { steps: std::mem::take(&mut self.action.steps), ..Action::default() };
        self.cup.rolled = 0;
        self.lane.clear();
    }

    /// Notes what a forecast counts. At a real table it does nothing.
    pub(crate) fn befall(&mut self, who: &Who, fate: Fate) {
        self.trial.iter_mut().for_each(|trial| trial.befallen.push((who.clone(), fate)));
    }

    pub(crate) fn befallen(&self) -> &[(Who, Fate)] {
        self.trial.as_ref().map_or(&[], |trial| &trial.befallen)
    }

    pub(crate) fn draw_lots<'t, T>(&mut self, things: &'t [T]) -> Option<&'t T> {
        things.get(self.cup.lot(things.len().max(1)))
    }
}
