//! The games as pure functions: from records, a seat, a command and dice to changed records and events.

mod authorship;
#[cfg(feature = "bare")]
pub mod bare;
mod budget;
mod characters;
mod clock;
mod conditions;
mod content;
mod dice;
mod fight;
mod foreign;
mod fright;
mod game;
mod gear;
mod guide;
mod hiding;
mod input;
mod narration;
mod odds;
mod phase_six;
mod prompts;
mod rolls;
mod service;
mod settings;
mod sheet;
mod simulator;
mod steps;
mod table;
mod workers;
mod year_zero;

pub use content::{Catalogue, PackFault, Remark, catalogue_files, check_pack, import_catalogue};
use dreadtable_proto::{
    Result, refuse,
    v1::{
        self, Command, Confront, ConsultResponse, Finding, Outcome, Query, RollCheck, Scene,
        character_command::Verb as Character, combat_command::Verb as Combat, command::Family, finding,
        gm_command::Verb as Gm, horror_command::Verb as Horror, prompt_command::Verb as Prompt, query::Question,
        roll_command::Verb as Roll,
    },
};
pub use service::Referee;

use crate::{
    budget::Budget,
    table::{Origin, Table},
};

fn resolve(scene: &Scene, command: &Command, origin: Origin, budget: &Budget) -> Result<Outcome> {
    let mut table = Table::new(scene, origin, budget)?;
    let done = carry_out(&mut table, command);
    match content::needs(&table, command)? {
        needs if needs.is_empty() => done.and_then(|()| table.finish()),
        needs => Ok(Outcome { needs, ..Outcome::default() }),
    }
}

fn consult(scene: &Scene, query: &Query, origin: Origin, budget: &Budget) -> Result<ConsultResponse> {
    let table = Table::to_look_at(scene, origin, budget)?;
    let answer = match &query.question {
        Some(Question::PackList(list)) => content::list(&table, list).map(finding::Answer::PackList),
        Some(Question::ArchetypeList(_)) => year_zero::archetypes(&table).map(finding::Answer::ArchetypeList),
        Some(Question::OddsGet(get)) => odds::get(&table, get).map(finding::Answer::OddsGet),
        Some(Question::OddsList(list)) => odds::list(&table, list).map(finding::Answer::OddsList),
        Some(Question::GameGet(_)) => guide::get(&table).map(finding::Answer::GameGet),
        Some(Question::SheetExplain(it)) => phase_six::explain(&table, it).map(finding::Answer::SheetExplain),
        Some(Question::CharacterExport(it)) => phase_six::export(&table, it).map(finding::Answer::CharacterExport),
        None => refuse!(InvalidArgument, "NO_COMMAND", "The request holds no question."),
    };
    match content::needs(&table, query)? {
        needs if needs.is_empty() => Ok(ConsultResponse { finding: Some(Finding { answer: Some(answer?) }), needs }),
        needs => Ok(ConsultResponse { finding: None, needs }),
    }
}

fn carry_out(table: &mut Table, command: &Command) -> Result<()> {
    let Some(family) = &command.family else { refuse!(InvalidArgument, "NO_COMMAND", "The request holds no command.") };
    // A table that is being made has no game yet, and its settings are checked when they are merged.
    if !matches!(family, Family::Gm(gm) if matches!(gm.verb, Some(Gm::Configure(_) | Gm::LoadPack(_)))) {
        foreign::check(table.game(), command)?;
    }
    perform(table, family)?;
    table.game().tidy(table)?;
    for who in table.touched()? {
        rolls::refresh_open(table, &who)?;
        prompts::refresh(table, &who)?;
    }
    Ok(())
}

/// Plays a command as far as it goes without an answer.
fn perform(table: &mut Table, family: &Family) -> Result<()> {
    if !dispatch(table, family)? && !table.game().command(table, family)? {
        let Some(verb) = Command { family: Some(family.clone()) }.verb() else {
            refuse!(InvalidArgument, "NO_COMMAND", "The command holds no verb.")
        };
        let game = table.game().key();
        refuse!(FailedPrecondition, "NOT_IN_THIS_GAME", "{game} has no {verb}.", game = game, verb = verb.name);
    }
    steps::run(table)
}

/// Carries out the verbs that are alike in every game. Returns false for one that is the game's own business.
fn dispatch(table: &mut Table, family: &Family) -> Result<bool> {
    match family {
        Family::Roll(roll) => match &roll.verb {
            Some(Roll::Formula(formula)) => rolls::formula(table, formula),
            Some(Roll::Check(check @ RollCheck { fright: Some(options), .. })) => {
                fright::will_roll(table, check, options)
            }
            Some(Roll::Check(check)) if table.settings.game() == v1::Game::Fright => {
                fright::check_of_will(table, check)
            }
            Some(Roll::Check(check)) => rolls::check(table, check),
            Some(Roll::Spend(spend)) => rolls::spend(table, spend),
            Some(Roll::Table(roll)) => content::roll_table(table, roll),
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
            Some(Character::AddFoes(add)) => characters::add_foes(table, add).map(drop),
            Some(Character::ModifyWeapon(modify)) => gear::modify(table, modify),
            Some(Character::Pay(pay)) => gear::pay(table, pay),
            Some(Character::AddItem(add)) => gear::add(table, add),
            Some(Character::RemoveItem(remove)) => gear::remove(table, remove),
            Some(Character::GiveItem(give)) => gear::give(table, give),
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
                Some(Gm::LoadPack(load)) => content::load(table, load),
                Some(Gm::RemovePack(remove)) => content::remove(table, remove),
                Some(Gm::OpenOneShot(_)) => content::open_one_shot(table),
                Some(Gm::Undo(undo)) => table.ask_to_undo(*undo),
                Some(Gm::CloseEvening(_)) => table.ask_to_close_evening(),
                _ => return Ok(false),
            }
        }
        Family::Horror(horror) => match &horror.verb {
            Some(Horror::Confront(confront @ Confront { fright: Some(it), .. })) => {
                fright::confront(table, confront, it)
            }
            Some(Horror::SetWill(set)) => fright::set_will(table, set),
            _ => return Ok(false),
        },
        Family::Magic(_) | Family::Chase(_) | Family::Journey(_) => return Ok(false),
    }?;
    Ok(true)
}
