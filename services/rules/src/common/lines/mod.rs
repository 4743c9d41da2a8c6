//! The text language: a typed line such as `attack ghoul with revolver` becomes an ordinary command.
//!
//! `grammar` splits a line into its parts, `choices` lists what each part can name, and `names` matches the two.

mod actions;
mod choices;
mod completion;
mod grammar;
mod names;
mod parse;
mod talk;

pub(super) use completion::complete;

use crate::common::prelude::*;
use crate::engine::{command, game_fields};

const MAX_LINE: usize = 2000;

pub(super) fn run(ctx: &mut Context, run: &RunLine) -> Result<()> {
    let line = text::line("line", input::required("line", &run.line)?, MAX_LINE)?;
    let family = parse::command(ctx, &line, run)?;

    let command = Command { family: Some(family.clone()) };
    game_fields::check(ctx.game(), &command)?;
    ctx.outcome.verb = command.verb().map(|verb| verb.name.clone()).unwrap_or_default();
    command::perform(ctx, &family)
}
