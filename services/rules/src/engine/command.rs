//! The way of a command through the rules: check its fields, find its verb, run its steps, and tidy up.

use dreadtable_proto::{
    Result,
    records::CHARACTER,
    v1::{Command, Outcome, command::Family},
    words::Words,
};

use super::{
    context::Context,
    game_fields, prompts, steps,
    verbs::{Gm, InFamily},
};

pub(crate) fn run(ctx: &mut Context, command: &Command) -> Result<()> {
    // Settings are checked when they are merged, since a new table has no game yet. A pack names its own game.
    if !matches!(command.family.as_ref().and_then(Gm::of), Some(Gm::Configure(_) | Gm::LoadPack(_))) {
        game_fields::check(ctx.game(), command)?;
    }
    run_checked(ctx, command)
}

/// For a command that is known to have no field of another game, such as one that the rules have made up.
pub(super) fn run_checked(ctx: &mut Context, command: &Command) -> Result<()> {
    let Some(family) = &command.family else { refuse!(InvalidArgument, "NO_COMMAND.request-holds-no-command") };
    perform(ctx, family)?;
    ctx.game().each_module(|module| (module.after_command)(ctx))?;
    ctx.touched()?.iter().try_for_each(|who| prompts::refresh(ctx, who))
}

/// Plays a command as far as it goes without an answer.
pub(crate) fn perform(ctx: &mut Context, family: &Family) -> Result<()> {
    let Some(verb) = ctx.game().verb(family) else {
        // A player is not told which of the GM's verbs a game has.
        if let Family::Gm(_) = family {
            ctx.caller.require_gm()?;
        }
        let command = Command { family: Some(family.clone()) };
        let Some(verb) = command.verb() else { refuse!(InvalidArgument, "NO_COMMAND.command-holds-no") };
        return Err(ctx.game().lacks(Words::Verb(verb.name.clone())));
    };

    verb.require_open(ctx)?;
    (verb.handler)(ctx, family)?;
    steps::run(ctx)
}

/// What the command has changed, and its events.
pub(crate) fn finish(mut ctx: Context) -> Result<Outcome> {
    ctx.dice.check_empty()?;
    ctx.game().each_module(|module| (module.before_outcome)(&mut ctx))?;

    let (changed, removed) = ctx.records.changes();
    let mut relies_on = ctx.relies_on;
    relies_on.extend(ctx.roster.touched.iter().map(|id| format!("{CHARACTER}{id}")));
    relies_on.retain(|id| !changed.contains_key(id) && !removed.contains(id));
    Ok(Outcome {
        changed,
        removed,
        action: ctx.action.number,
        relies_on: relies_on.into_iter().collect(),
        drawn: ctx.dice.drawn(),
        ..ctx.outcome
    })
}
