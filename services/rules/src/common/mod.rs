//! The rules that all games share: characters, conditions, fights, gear, the clock, rolls, packs and effects.

pub(crate) mod authorship;
pub(crate) mod characters;
pub(crate) mod clock;
pub(crate) mod conditions;
mod configure;
pub(crate) mod defaults;
pub(crate) mod effects;
pub(crate) mod fight;
pub(crate) mod gear;
pub(crate) mod hiding;
pub(crate) mod lookup;
pub(crate) mod odds;
pub(crate) mod one_shot;
mod orders;
pub(crate) mod packs;
pub(crate) mod rolls;
pub(crate) mod tracks;
pub(crate) mod traits;

use dreadtable_proto::{
    Result,
    steps::step::Task,
    v1::{CardDraw, Undo},
};

use crate::engine::{
    context::Table,
    events::News,
    module::Module,
    parts::{engine_parts, known_to, parts, sheet_readers},
    prompts,
    verbs::VerbDef,
};

parts!(
    own_parts: Gear at "gear/" => sheet_readers,
    Career at "career/" => sheet_readers,
    Stance at "stance/" => sheet_readers,
    Position at "position/" => known_to
);

pub(crate) fn module() -> Module {
    Module {
        verbs: verbs(),
        queries: vec![query!(PackList => packs::list)],
        parts: engine_parts().into_iter().chain(own_parts()).collect(),
        owns: |task| {
            matches!(task, Task::BeginRound(_) | Task::BeginTurns(_) | Task::PassTime(_) | Task::CloseGroupRoll(_))
        },
        perform_for_all: |table, step| match step.task {
            Some(Task::BeginRound(id)) => fight::begin_round(table, &id),
            Some(Task::BeginTurns(id)) => fight::begin_turns(table, &id),
            Some(Task::PassTime(until)) => clock::tick(table, until),
            Some(Task::CloseGroupRoll(needed)) => rolls::close_group(table, needed),
            _ => Ok(()),
        },
        after_command: |table| table.touched()?.iter().try_for_each(|who| rolls::refresh_open(table, who)),
        before_outcome: fight::show,
        ..Module::default()
    }
}

fn verbs() -> Vec<VerbDef> {
    vec![
        verb!(Roll::Formula => rolls::formula),
        verb!(Roll::Check => rolls::check),
        verb!(Roll::Spend => rolls::spend),
        verb!(Roll::Table => effects::roll_table).for_the_gm(),
        verb!(Combat::Start => |table, it| fight::start(table, &it.characters, &CardDraw::default())).for_the_gm(),
        verb!(Combat::Join => |table, it| fight::join(table, &fight::joiners(table, it)?, &CardDraw::default())),
        verb!(Combat::Leave => fight::leave),
        verb!(Combat::NextTurn => fight::next_turn),
        verb!(Combat::End => |table, _| fight::end(table)).for_the_gm(),
        verb!(Combat::SetCondition => conditions::set).for_the_gm(),
        verb!(Character::Create => characters::create),
        verb!(Character::Update => characters::update),
        verb!(Character::Remove => characters::remove).for_the_gm(),
        verb!(Character::AddFoes => |table, it| characters::add_foes(table, it).map(drop)).for_the_gm(),
        verb!(Character::Pay => gear::pay),
        verb!(Character::AddItem => gear::add),
        verb!(Character::RemoveItem => gear::remove),
        verb!(Character::GiveItem => gear::give),
        verb!(Prompt::Answer => prompts::answer),
        verb!(Prompt::SetOrders => orders::set),
        verb!(Gm::Configure => configure::configure).for_the_gm(),
        verb!(Gm::Set => traits::set_values).for_the_gm(),
        verb!(Gm::PassTime => clock::pass_time).for_the_gm(),
        verb!(Gm::LoadPack => packs::load).for_the_gm(),
        verb!(Gm::RemovePack => packs::remove).for_the_gm(),
        verb!(Gm::OpenOneShot => |table, _| one_shot::open(table)).for_the_gm(),
        verb!(Gm::Undo => undo).for_the_gm(),
        verb!(Gm::CloseEvening => |table, _| close_evening(table)).for_the_gm(),
    ]
}

/// The rules keep no past, so they only narrate. The keeper of the records does the rest.
fn undo(table: &mut Table, undo: &Undo) -> Result<()> {
    table.outcome.undo = Some(*undo);
    table.tell(News::public("undone"))
}

fn close_evening(table: &mut Table) -> Result<()> {
    table.outcome.closes_evening = true;
    table.tell(News::public("evening-closed"))
}
