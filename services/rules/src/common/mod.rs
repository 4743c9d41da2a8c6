//! The rules that all games share: characters, conditions, fights, gear, the clock, rolls, packs and effects.

pub(crate) mod authorship;
pub(crate) mod candidates;
pub(crate) mod characters;
pub(crate) mod clock;
pub(crate) mod conditions;
mod configure;
pub(crate) mod defaults;
pub(crate) mod effects;
pub(crate) mod fight;
pub(crate) mod files;
pub(crate) mod gear;
pub(crate) mod hiding;
pub(crate) mod horrors;
pub(crate) mod influences;
mod lines;
pub(crate) mod lookup;
pub(crate) mod modifications;
pub(crate) mod money;
pub(crate) mod odds;
pub(crate) mod open_pools;
pub(crate) mod orders;
pub(crate) mod packs;
pub(crate) mod prelude;
mod questions;
pub(crate) mod rolls;
pub(crate) mod rules;
pub(crate) mod sides;
pub(crate) mod story;
pub(crate) mod tables;
pub(crate) mod tracks;
pub(crate) mod traits;
pub(crate) mod transfer;

use dreadtable_proto::steps::step::Task;

use self::prelude::*;
use crate::engine::{
    module::Module,
    parts::{engine_parts, known_to, parts, sheet_readers},
    verbs::VerbDef,
};

parts!(
    own_parts: Gear in gear at "gear/" => sheet_readers,
    Career at "career/" => sheet_readers,
    Stance in stance at "stance/" => sheet_readers,
    Position in position at "position/" => known_to,
    CharacterRules in rules at "rules/" => |_| Audience::gm(),
    HiddenConditions at "hidden-conditions/" => |_| Audience::gm()
);

pub(crate) fn module() -> Module {
    Module {
        verbs: verbs().into_iter().chain(story::verbs()).collect(),
        queries: vec![
            query!(PackList => packs::list),
            query!(EntryCheck => packs::workshop::check),
            query!(AdventureExport => story::export::export),
            query!(TextComplete => lines::complete),
            query!(AbilityList => rules::abilities::list),
            query!(CharacterExport => transfer::export),
        ],
        parts: engine_parts().into_iter().chain(own_parts()).collect(),
        prompts: questions::ALL.into(),
        // The games' modules are asked first.
        owns: |_| true,
        question: |ctx, who, step| match &step.task {
            Some(Task::Effect(task)) => effects::question(ctx, who, task),
            Some(Task::RateHorror(confront)) => Ok(horrors::question(ctx, who, confront)),
            Some(Task::CalledRoll(called)) => story::calls::question(ctx, who, called),
            _ => Ok(None),
        },
        perform,
        roll_for_answer: |ctx, _, step, option| story::calls::roll_for_answer(ctx, step, option),
        perform_for_all: |ctx, step| match step.task {
            Some(Task::BeginRound(id)) => fight::begin_round(ctx, &id),
            Some(Task::BeginTurns(id)) => fight::begin_turns(ctx, &id),
            Some(Task::EndTurn(id)) => fight::end_turn(ctx, &id),
            Some(Task::PassHelpless(id)) => fight::pass_helpless(ctx, &id),
            Some(Task::PassTime(until)) => clock::tick(ctx, until),
            Some(Task::CloseGroupRoll(needed)) => rolls::close_group(ctx, needed),
            Some(Task::CloseCall(asked)) => story::calls::close(ctx, asked),
            _ => Ok(()),
        },
        at: rules::at,
        next_due: |ctx, who| Ok(influences::next_end(ctx, who)?.into_iter().chain(rules::next_due(ctx, who)?).min()),
        fall_due: |ctx, who| influences::run_out(ctx, who, 0).and_then(|()| rules::fall_due(ctx, who)),
        after_command,
        before_outcome: fight::show,
        ..Module::default()
    }
}

fn perform(ctx: &mut Context, who: &Who, step: Step, reply: Option<Reply>) -> Result<()> {
    let option = reply.as_ref().map(|reply| reply.option.as_str());
    match step.task {
        Some(Task::Effect(task)) => effects::perform(ctx, who, *task, step.roll.as_deref(), option),
        Some(Task::RateHorror(confront)) => horrors::answer(ctx, *confront, option),
        Some(Task::CalledRoll(called)) => story::calls::perform(ctx, who, &called, step.roll.as_deref(), option),
        _ => Ok(()),
    }
}

fn after_command(ctx: &mut Context) -> Result<()> {
    // Nothing here refuses, and no answer to a query must rest on earlier rolls.
    if ctx.is_for_odds() {
        return Ok(());
    }
    for who in &ctx.touched()? {
        if ctx.has_changed::<Sheet>(who) || ctx.has_changed::<Career>(who) {
            rules::refresh(ctx, who)?;
        }
        influences::forget_ended_conditions(ctx, who)?;
        rolls::refresh_open(ctx, who)?;
    }
    Ok(())
}

fn verbs() -> Vec<VerbDef> {
    vec![
        verb!(Text::Run => lines::run),
        verb!(Roll::Formula => rolls::formula),
        verb!(Roll::Check => rolls::check),
        verb!(Roll::Spend => rolls::spend),
        verb!(Roll::Table => tables::roll_table).for_the_gm(),
        verb!(Combat::Start => |ctx, it| fight::start(ctx, &it.characters, &CardDraw::default())).for_the_gm(),
        verb!(Combat::Join => |ctx, it| fight::join(ctx, &fight::joiners(ctx, it)?, &CardDraw::default())),
        verb!(Combat::Leave => fight::leave),
        verb!(Combat::NextTurn => fight::next_turn),
        verb!(Combat::End => |ctx, _| fight::end(ctx)).for_the_gm(),
        verb!(Combat::SetCondition => conditions::set).for_the_gm(),
        verb!(Combat::UseAbility => rules::abilities::use_ability),
        verb!(Character::Create => characters::create),
        verb!(Character::Import => transfer::import),
        verb!(Character::Update => characters::update),
        verb!(Character::Remove => characters::remove).for_the_gm(),
        verb!(Character::AddFoes => |ctx, it| characters::add_foes(ctx, it).map(drop)).for_the_gm(),
        verb!(Character::Pay => money::pay),
        verb!(Character::AddItem => gear::add),
        verb!(Character::RemoveItem => gear::remove),
        verb!(Character::GiveItem => gear::give),
        verb!(Prompt::Answer => prompts::answer),
        verb!(Prompt::SetOrders => orders::set),
        verb!(Gm::Configure => configure::configure).for_the_gm(),
        verb!(Gm::Set => traits::set_values).for_the_gm(),
        verb!(Gm::SetScene => rules::scene::set).for_the_gm(),
        verb!(Gm::PassTime => clock::pass_time).for_the_gm(),
        verb!(Gm::LoadPack => packs::load).for_the_gm(),
        verb!(Gm::RemovePack => packs::remove).for_the_gm(),
        verb!(Gm::SaveEntry => packs::workshop::save).for_the_gm(),
        verb!(Gm::RemoveEntry => packs::workshop::remove).for_the_gm(),
        verb!(Gm::Undo => undo).for_the_gm(),
        verb!(Gm::Redo => redo).for_the_gm(),
        verb!(Gm::CloseEvening => |ctx, _| close_evening(ctx)).for_the_gm(),
    ]
}

/// The rules keep no past, so they only narrate. The keeper of the records does the rest.
fn undo(ctx: &mut Context, undo: &Undo) -> Result<()> {
    ctx.outcome.undo = Some(*undo);
    ctx.tell(Report::public("undone"))
}

fn redo(ctx: &mut Context, redo: &Redo) -> Result<()> {
    ctx.outcome.redo = Some(*redo);
    ctx.tell(Report::public("redone"))
}

fn close_evening(ctx: &mut Context) -> Result<()> {
    ctx.outcome.closes_evening = true;
    rules::begin_evening(ctx)?;
    ctx.tell(Report::public("evening-closed"))
}
