//! The way of a command through the rules: check its fields, find its verb, run its steps, and tidy up.

use dreadtable_proto::{
    Result,
    records::CHARACTER,
    refuse,
    v1::{Command, Outcome, command::Family},
};

use super::{
    context::Table,
    game_fields, prompts, steps,
    verbs::{Gm, InFamily},
};

pub(crate) fn run(table: &mut Table, command: &Command) -> Result<()> {
    let Some(family) = &command.family else { refuse!(InvalidArgument, "NO_COMMAND", "The request holds no command.") };
    // Settings are checked when they are merged, since a new table has no game yet. A pack names its own game.
    if !matches!(Gm::of(family), Some(Gm::Configure(_) | Gm::LoadPack(_))) {
        game_fields::check(table.game(), command)?;
    }

    perform(table, family)?;
    if table.mode.has_odds() {
        return Ok(());
    }

    table.game().each_module(|module| (module.after_command)(table))?;
    table.touched()?.iter().try_for_each(|who| prompts::refresh(table, who))
}

/// Plays a command as far as it goes without an answer.
pub(crate) fn perform(table: &mut Table, family: &Family) -> Result<()> {
    let Some(verb) = table.game().verb(family) else {
        // A player is not told which of the GM's verbs a game has.
        if let Family::Gm(_) = family {
            table.caller.gm_only()?;
        }
        let command = Command { family: Some(family.clone()) };
        let Some(verb) = command.verb() else { refuse!(InvalidArgument, "NO_COMMAND", "The command holds no verb.") };
        return Err(table.game().lacks(&verb.name));
    };

    verb.require_open(table)?;
    (verb.handler)(table, family)?;
    steps::run(table)
}

/// What the command has changed, and its events.
pub(crate) fn finish(mut table: Table) -> Result<Outcome> {
    table.cup.check_empty()?;
    table.game().each_module(|module| (module.before_outcome)(&mut table))?;

    let (changed, removed) = table.records.changes();
    let mut relies_on = table.relies_on;
    relies_on.extend(table.roster.touched.iter().map(|id| format!("{CHARACTER}{id}")));
    relies_on.retain(|id| !changed.contains_key(id) && !removed.contains(id));
    Ok(Outcome {
        changed,
        removed,
        action: table.action.number,
        relies_on: relies_on.into_iter().collect(),
        drawn: table.cup.drawn(),
        ..table.outcome
    })
}
