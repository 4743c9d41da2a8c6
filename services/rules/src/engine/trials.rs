//! Trying commands on a copy of the table, to learn whether the rules accept them and what they cost.

use std::collections::BTreeSet;

use dreadtable_proto::{Refusal, Result, v1::Command, words::Words};

use super::{command, context::Context, mode::Mode, narration::Narrator};

/// What setting the copy back takes from a call's budget.
const RESET_COST: usize = 5000;

pub(crate) struct Verdict {
    pub refusal: Option<Refusal>,
    /// What `note_cost` was given, if the command got as far as paying.
    pub cost: Option<i32>,
}

/// One copy serves all trials of a query, so that each record is decoded once.
pub(crate) struct Trials<'q, 'a> {
    query: &'q Context<'a>,
    copy: Context<'a>,
}

impl<'q, 'a> Trials<'q, 'a> {
    pub(crate) fn new(query: &'q Context<'a>) -> Result<Self> {
        Ok(Self { query, copy: untouched(query)? })
    }

    /// The same, with its labels in another language than the table's.
    pub(crate) fn in_language(query: &'q Context<'a>, language: &str) -> Result<Self> {
        Ok(Self { query, copy: Context { narrator: query.game().narrator(language), ..untouched(query)? } })
    }

    /// The table as it stands, without the rules that the sender may not know of.
    pub(crate) fn table(&self) -> &Context<'a> {
        &self.copy
    }

    pub(crate) fn run(&mut self, command: &Command) -> Result<Verdict> {
        self.copy.caller.is_forcing = false;
        self.play(command)
    }

    /// What a command that is refused would cost if the GM forced it.
    pub(crate) fn cost_if_forced(&mut self, command: &Command) -> Result<Option<i32>> {
        self.copy.caller.is_forcing = true;
        self.copy.mode = trial(true);
        self.copy.narrator = Narrator::MUTE;
        self.play(command).map(|verdict| verdict.cost)
    }

    /// The chance that the first roll of a command succeeds, if it would make one.
    pub(crate) fn chance(&mut self, command: &Command) -> Result<Option<f64>> {
        self.copy.mode = Mode::Odds(None);
        self.copy.narrator = Narrator::MUTE;
        command::run_checked(&mut self.copy, command).ok();
        let chance = if let Mode::Odds(Some(odds)) = &self.copy.mode { Some(odds.success()) } else { None };
        self.reset().map(|()| chance)
    }

    fn play(&mut self, command: &Command) -> Result<Verdict> {
        let done = command::run_checked(&mut self.copy, command);
        // What follows the throw depends on dice that the real command will not have.
        let refusal = done.err().filter(|_| !self.copy.mode.is_settled());
        let cost = if let Mode::Trial { cost, .. } = self.copy.mode { cost } else { None };
        self.reset().map(|()| Verdict { refusal, cost })
    }

    /// It fails once the call's budget is used up, which no verdict may report.
    fn reset(&mut self) -> Result<()> {
        self.query.call.budget.spend(RESET_COST)?;
        self.copy.start_over()?;
        self.copy.mode = trial(false);
        Ok(())
    }
}

impl Drop for Trials<'_, '_> {
    /// The query is asked again with the pack entries that its trials lacked.
    fn drop(&mut self) {
        self.copy.records.needs().iter().for_each(|id| self.query.records.need(id));
    }
}

fn trial(is_for_cost: bool) -> Mode {
    Mode::Trial { has_thrown: false, is_for_cost, cost: None, overruled: Vec::new() }
}

fn untouched<'a>(query: &Context<'a>) -> Result<Context<'a>> {
    Ok(Context { mode: trial(false), ..query.fresh_copy()? })
}

/// Adds to a refusal by a rule of the game the further rules that the command breaks, each on a line of its own.
pub(crate) fn with_further_faults(query: &Context, command: &Command, first: Refusal) -> Result<Refusal> {
    let mut copy = untouched(query)?;
    copy.caller.is_forcing = true;
    // Whatever stops the forced command is no rule of the game, and may only be a pack entry that was not fetched.
    command::run(&mut copy, command).ok();
    let Mode::Trial { overruled, .. } = &copy.mode else { return Ok(first) };

    // One reason for each rule is enough, however many characters break it.
    let mut reasons = BTreeSet::from([first.reason.clone()]);
    let further = overruled.iter().filter(|it| reasons.insert(it.reason.clone()));
    Ok(further.fold(first, |all, it| all.followed_by(Words::Joined(vec![Words::Plain("\n".to_owned()), it.words()]))))
}
