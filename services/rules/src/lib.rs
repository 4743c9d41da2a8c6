//! The games as pure functions: from records, a seat, a command and dice to changed records and events.

mod characters;
mod clock;
mod conditions;
mod dice;
mod fight;
mod game;
mod gear;
mod input;
mod narration;
mod phase_six;
mod prompts;
mod rolls;
mod service;
mod settings;
mod sheet;
mod steps;
mod table;

use dreadtable_proto::{
    Result, refuse,
    v1::{
        Command, Outcome, Scene, character_command::Verb as Character, combat_command::Verb as Combat, command::Family,
        gm_command::Verb as Gm, prompt_command::Verb as Prompt, roll_command::Verb as Roll,
    },
};
pub use service::Referee;

use crate::table::{Origin, Table};

fn resolve(scene: &Scene, command: &Command, origin: Origin) -> Result<Outcome> {
    let mut table = Table::new(scene, origin)?;
    let Some(family) = &command.family else { refuse!(InvalidArgument, "NO_COMMAND", "The request holds no command.") };
    if !dispatch(&mut table, family)? && !table.game().command(&mut table, family)? {
        let Some(verb) = command.verb() else { refuse!(InvalidArgument, "NO_COMMAND", "The command holds no verb.") };
        let game = table.game().key();
        refuse!(FailedPrecondition, "NOT_IN_THIS_GAME", "{game} has no {verb}.", game = game, verb = verb.name);
    }
    steps::run(&mut table)?;
    for who in table.touched()? {
        rolls::refresh_open(&mut table, &who)?;
        prompts::refresh(&mut table, &who)?;
    }
    table.finish()
}

/// Carries out the verbs that are alike in every game. Returns false for one that is the game's own business.
fn dispatch(table: &mut Table, family: &Family) -> Result<bool> {
    match family {
        Family::Roll(roll) => match &roll.verb {
            Some(Roll::Formula(formula)) => rolls::formula(table, formula),
            Some(Roll::Check(check)) => rolls::check(table, check),
            Some(Roll::Spend(spend)) => rolls::spend(table, spend),
            _ => return Ok(false),
        },
        Family::Combat(combat) => match &combat.verb {
            Some(Combat::Start(start)) => fight::start(table, start),
            Some(Combat::Join(join)) => fight::join(table, join),
            Some(Combat::Leave(leave)) => fight::leave(table, leave),
            Some(Combat::NextTurn(next)) => fight::next_turn(table, next),
            Some(Combat::End(_)) => fight::end(table),
            Some(Combat::SetCondition(set)) => conditions::set(table, set),
            _ => return Ok(false),
        },
        Family::Character(character) => match &character.verb {
            Some(Character::Create(create)) => characters::create(table, create),
            Some(Character::Update(update)) => characters::update(table, update),
            Some(Character::Remove(remove)) => characters::remove(table, remove),
            Some(Character::AddItem(add)) => gear::add(table, add),
            Some(Character::RemoveItem(remove)) => gear::remove(table, remove),
            _ => return Ok(false),
        },
        Family::Prompt(prompt) => match &prompt.verb {
            Some(Prompt::Answer(answer)) => prompts::answer(table, answer),
            Some(Prompt::SetOrders(orders)) => prompts::set_orders(table, orders),
            None => return Ok(false),
        },
        Family::Gm(gm) => {
            table.gm_only()?;
            match &gm.verb {
                Some(Gm::Configure(patch)) => settings::configure(table, patch),
                Some(Gm::Set(set)) => sheet::set_values(table, set),
                Some(Gm::PassTime(span)) => clock::pass_time(table, span),
                Some(Gm::Undo(undo)) => table.ask_to_undo(*undo),
                _ => return Ok(false),
            }
        }
        Family::Horror(_) => return Ok(false),
    }?;
    Ok(true)
}
