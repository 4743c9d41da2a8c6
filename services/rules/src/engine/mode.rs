//! Odds, trials and simulations play the real rules. A game's code meets them in three calls only: `before_throw`,
//! `note_cost` and `note_fate`. Shared rules also ask `is_for_odds`, to keep secrets out of what a player is told.

use dreadtable_proto::{
    Code, Refusal, Result,
    steps::{Action, Step},
    v1::{Command, Odds, Roll, Scene, command::Family},
};

use super::{
    command,
    context::{Call, Context},
    narration::Narrator,
    parts::Who,
    prompts::{self, Question, Reply},
    spending, steps,
};
use crate::dice::DiceStream;

pub(super) enum Mode {
    Play,
    /// The command is played on a copy of the table, to learn the odds of its first roll.
    Odds(Option<Box<Odds>>),
    /// The command is played on a copy of the table as far as its first roll, to learn whether it is accepted.
    Trial {
        has_thrown: bool,
        /// Whether it ends as soon as its cost is known.
        is_for_cost: bool,
        cost: Option<i32>,
        /// The refusals that forcing the command has set aside.
        overruled: Vec<Refusal>,
    },
    /// An encounter is played over and over. Nothing is narrated or stored, and prompts answer themselves.
    Simulation {
        holds_back: bool,
        fates: Vec<(Who, Fate)>,
    },
}

/// What a forecast counts for each character.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fate {
    Down,
    Dying,
    Dead,
    Dread,
    Panic,
    FailedNerve,
}

/// What becomes of a question that a step asks.
pub(super) enum Handling {
    /// The step goes on with this reply, or with none.
    Continue(Option<Reply>),
    Prompt(Question),
}

impl Mode {
    pub(super) fn is_simulation(&self) -> bool {
        matches!(self, Self::Simulation { .. })
    }

    /// Whether odds or a trial have reached their throw, so that the rest of the command does not matter.
    pub(super) fn is_settled(&self) -> bool {
        matches!(self, Self::Odds(Some(_)) | Self::Trial { has_thrown: true, .. })
    }
}

pub(super) fn handle_question(ctx: &Context, who: &Who, question: Question, roll: Option<&Roll>) -> Result<Handling> {
    // Odds must not tell what others could do or have ordered, so nobody takes anything that is on offer.
    if ctx.is_for_odds() {
        return Ok(Handling::Continue(None));
    }
    if let Some(reply) = prompts::standing_answer(ctx, who, &question)? {
        return Ok(Handling::Continue(Some(reply)));
    }
    let Mode::Simulation { holds_back, .. } = ctx.mode else { return Ok(Handling::Prompt(question)) };

    // A simulated player spends the first thing on offer to save a failed roll, and takes every other default.
    let spends =
        question.kind.key == spending::SPEND.key && !holds_back && roll.is_some_and(|roll| roll.successes == 0);
    let option = question.options.into_iter().next().filter(|_| spends).map_or(question.default, |first| first.key);
    Ok(Handling::Continue(Some(Reply { option, text: String::new() })))
}

/// The odds of the first roll that a command would make at this table, if it would make one.
pub(crate) fn odds_of(ctx: &Context, command: &Command) -> Result<Option<Odds>> {
    odds_of_first_throw(ctx, |copy| command::run(copy, command))
}

/// The odds of the roll that an answer to a waiting step would have its character make, if there is one.
pub(crate) fn odds_of_answer(ctx: &Context, who: &Who, step: &Step, option: &str) -> Result<Option<Odds>> {
    odds_of_first_throw(ctx, |copy| {
        copy.game().each_module(|module| (module.roll_for_answer)(copy, who, step, option))?;
        steps::run(copy)
    })
}

fn odds_of_first_throw(ctx: &Context, play: impl FnOnce(&mut Context) -> Result<()>) -> Result<Option<Odds>> {
    let mut copy = Context { mode: Mode::Odds(None), ..ctx.fresh_copy()? };
    let done = play(&mut copy);
    match copy.mode {
        Mode::Odds(Some(odds)) => Ok(Some(*odds)),
        _ => {
            copy.records.needs().iter().for_each(|id| ctx.records.need(id));
            done.map(|()| None)
        }
    }
}

impl Context<'_> {
    /// Comes just before the dice of a check are thrown. `odds` is worked out only if someone has asked for them. Odds
    /// and trials end here, with a refusal that nobody is shown.
    #[inline]
    pub(crate) fn before_throw(&mut self, odds: impl FnOnce(&mut Self) -> Result<Odds>) -> Result<()> {
        match &mut self.mode {
            Mode::Odds(None) => self.mode = Mode::Odds(Some(Box::new(odds(self)?))),
            Mode::Trial { has_thrown, .. } => *has_thrown = true,
            _ => return Ok(()),
        }
        self.stop()
    }

    fn stop(&mut self) -> Result<()> {
        self.narrator = Narrator::MUTE;
        Err(Refusal::new(Code::Cancelled, "", String::new()))
    }

    /// Whether the command is only played for its odds or as a trial. Neither may depend on what the sender may not know.
    pub(crate) fn is_for_odds(&self) -> bool {
        matches!(self.mode, Mode::Odds(_) | Mode::Trial { .. })
    }

    /// Notes what a command is about to pay in a fight, as the `$cost` of the game's sentence `can-cost`. Only a trial
    /// keeps it, and only the first, since helpers and defenders pay later.
    pub(crate) fn note_cost(&mut self, amount: i32) -> Result<()> {
        let Mode::Trial { cost, is_for_cost, .. } = &mut self.mode else { return Ok(()) };
        cost.get_or_insert(amount);
        if *is_for_cost { self.stop() } else { Ok(()) }
    }

    /// Notes what a forecast counts. At a real table it does nothing.
    pub(crate) fn note_fate(&mut self, who: &Who, fate: Fate) {
        if let Mode::Simulation { fates, .. } = &mut self.mode {
            fates.push((who.clone(), fate));
        }
    }
}

/// A table on which runs are played.
pub(crate) struct Simulated<'a> {
    pub ctx: Context<'a>,
}

impl<'a> Simulated<'a> {
    pub(crate) fn new(scene: &'a Scene, call: Call<'a>, holds_back: bool) -> Result<Self> {
        let mode = Mode::Simulation { holds_back, fates: Vec::new() };
        Ok(Self { ctx: Context { mode, narrator: Narrator::MUTE, ..Context::for_command(scene, call)? } })
    }

    /// Puts the records back as they were given.
    pub(crate) fn begin_run(&mut self, seed: &[u8]) -> Result<()> {
        self.ctx.revert();
        self.ctx.dice = DiceStream::new(seed, 0, &[], &[])?;
        if let Mode::Simulation { fates, .. } = &mut self.ctx.mode {
            fates.clear();
        }
        Ok(())
    }

    pub(crate) fn send(&mut self, family: &Family) -> Result<()> {
        let ctx = &mut self.ctx;
        ctx.action = Action { steps: std::mem::take(&mut ctx.action.steps), ..Action::default() };
        ctx.dice.rolled = 0;
        ctx.steps_done = 0;
        ctx.lane.clear();
        command::perform(ctx, family)
    }

    pub(crate) fn fates(&self) -> &[(Who, Fate)] {
        if let Mode::Simulation { fates, .. } = &self.ctx.mode { fates } else { &[] }
    }
}
