//! Which task each traveller takes on for a shift.

use ShiftTask::*;
use dreadtable_proto::{
    Refusal, Result, refusal, refuse,
    v1::{PlanShift, ShiftTask, Terrain},
};

use super::{doing, edit_traveller, fleet, food, here, hexes, ongoing, traveller};
use crate::{
    base::input,
    common::{conditions, lookup},
    engine::{
        context::Table,
        events::News,
        narration::{self, Args},
        parts::Who,
        prompts::{self, Asked, Question},
    },
    games::year_zero::{
        ask, labelled,
        vehicles::{self, driving, repair, riders},
    },
};

/// A mount needs one of the day's four shifts to rest.
const MAX_SHIFTS_RIDDEN: i32 = 3;
const MARCH_AND_WATCH: &str = "march-and-watch";

fn why_not(table: &Table, who: &Who, task: ShiftTask) -> Result<Option<Refusal>> {
    let (journey, hex, name) = (ongoing(table)?, here(table)?, &who.name);
    let lacks = |what: &str| {
        refusal!(FailedPrecondition, "NOTHING_FOR_IT", "For that, {name} needs {what}.", name = name, what = what)
    };
    let conveyance = riders::conveyance(table, who)?;
    let is_afloat = hex.terrain() == Terrain::Lake;
    Ok(match (task, conveyance) {
        (Rest | Sleep, _) => None,
        _ if !conditions::can_act(table, who)? => Some(conditions::why_unable(table, who)?),
        (March, Some(mount)) if journey.ridden.get(&mount.id) >= Some(&MAX_SHIFTS_RIDDEN) => {
            Some(refusal!(FailedPrecondition, "IMMOBILE", "{name} must rest for a shift today.", name = mount.name))
        }
        (March, Some(mount)) if vehicles::is_mount(&mount) => driving::why_stopped(table, &mount)?,
        (Drive, _) => match riders::must_drive(table, who) {
            Ok(vehicle)
                if conditions::has(table, &vehicle, vehicles::DIRTY_FUEL)?
                    && journey.provisions.is_some_and(|it| it.fuel() > 0) =>
            {
                None
            }
            Ok(vehicle) => driving::why_stopped(table, &vehicle)?,
            Err(refusal) => Some(refusal),
        },
        (KeepWatch, _) => doing(table, &[KeepWatch])?.iter().find(|it| it.id != who.id).map(|other| {
            refusal!(
                FailedPrecondition,
                "ONE_LOOKOUT",
                "{name} keeps watch already, and only one can.",
                name = other.name
            )
        }),
        (Forage | MakeCamp | MakeColdCamp | Gather, _) if is_afloat => {
            Some(refusal!(FailedPrecondition, "WRONG_TERRAIN", "That cannot be done on a lake."))
        }
        (Hunt, _) if food::hunting_weapon(table, who)?.is_none() => Some(lacks("a ranged weapon")),
        (Fish, _)
            if !hexes::is_wet(&hex)
                && !hexes::around(table, hexes::spot(&hex))?.iter().any(|it| hexes::is_wet(&it.1)) =>
        {
            Some(refusal!(FailedPrecondition, "WRONG_TERRAIN", "There is no river and no lake here or next to here."))
        }
        (Fish, _) if food::fishing_gear(table, who)?.is_none() => Some(lacks("fishing gear")),
        (Cook, _) if journey.provisions.is_none_or(|it| it.raw_plants() + it.raw_meat() == 0) => {
            Some(lacks("raw food"))
        }
        (Repair, _)
            if journey.roadblock.is_none()
                && !fleet(table)?.iter().any(|it| repair::faults(table, it).is_ok_and(|it| !it.is_empty())) =>
        {
            Some(lacks("a damaged vehicle that someone is in, or a roadblock"))
        }
        _ => None,
    })
}

pub(crate) fn open_tasks(table: &Table, who: &Who) -> Result<Vec<ShiftTask>> {
    let mut open = Vec::new();
    for task in (1..).map_while(|number| ShiftTask::try_from(number).ok()) {
        open.extend(why_not(table, who, task)?.is_none().then_some(task));
    }
    Ok(open)
}

fn label(table: &Table, task: ShiftTask) -> String {
    table.narrator().label("task", &narration::key(task))
}

pub(crate) fn plan(table: &mut Table, plan: &PlanShift) -> Result<()> {
    let (who, journey) = (lookup::find_own(table, &plan.character)?, ongoing(table)?);
    let Some(own) = traveller(&journey, &who) else {
        refuse!(FailedPrecondition, "NOT_TRAVELLING", "{name} is not of the party.", name = who.name);
    };
    conditions::must_live(table, &who)?;
    input::at_most("tasks in a command", plan.tasks.len(), 16)?;
    let mut tasks: Vec<ShiftTask> = own.tasks().filter(|_| !plan.replace).collect();
    for number in &plan.tasks {
        tasks.push(input::known("tasks", *number)?);
    }
    tasks.sort();
    tasks.dedup();
    if tasks.contains(&Unspecified) || (plan.tasks.is_empty() && !plan.replace) {
        refuse!(InvalidArgument, "MISSING_FIELD", "Give a value for {field}.", field = "tasks");
    }
    if tasks.len() > 1 && tasks != [March, KeepWatch] {
        refuse!(
            FailedPrecondition,
            "TWO_TASKS",
            "{name} has one task in a shift, not {tasks}. Only keeping watch goes with marching. To change a task, set replace.",
            name = who.name,
            tasks = tasks.iter().map(narration::key).collect::<Vec<_>>().join(" and ")
        );
    }
    for task in &tasks {
        why_not(table, &who, *task)?.map_or(Ok(()), Err)?;
    }
    assign(table, &who, &tasks)
}

pub(crate) fn assign(table: &mut Table, who: &Who, tasks: &[ShiftTask]) -> Result<()> {
    edit_traveller(table, who, |it| it.tasks = tasks.iter().map(|task| *task as i32).collect())?;
    let labels: Vec<String> = tasks.iter().map(|task| label(table, *task)).collect();
    let kind = if tasks.is_empty() { "task-dropped" } else { "task-picked" };
    table.tell(News::about(kind, who).fill("tasks", table.narrator().list(&labels)))
}

/// Drops the tasks that can no longer be done, so that their travellers are asked again.
pub(crate) fn review(table: &mut Table, who: &Who) -> Result<()> {
    let (open, journey) = (open_tasks(table, who)?, ongoing(table)?);
    match traveller(&journey, who) {
        Some(own) if !own.tasks().all(|task| open.contains(&task)) => assign(table, who, &[]),
        _ => Ok(()),
    }
}

/// In doubt one goes along with the others, or else rests by day and sleeps by night.
pub(crate) fn question(table: &Table, who: &Who) -> Result<Option<Question>> {
    let (journey, open) = (ongoing(table)?, open_tasks(table, who)?);
    let is_on_foot = riders::conveyance(table, who)?.is_none_or(|it| vehicles::is_mount(&it));
    let is_moving = !doing(table, &[March, Drive])?.is_empty();
    let usual = match journey.time_of_day() {
        _ if is_moving && open.contains(&Drive) => Drive,
        _ if is_moving && is_on_foot && open.contains(&March) => March,
        dreadtable_proto::v1::TimeOfDay::Night => Sleep,
        _ => Rest,
    };
    let mut options: Vec<_> = open.iter().map(|task| labelled(narration::key(task), label(table, *task))).collect();
    if open.contains(&March) && open.contains(&KeepWatch) {
        options.insert(1, prompts::choice(table.narrator(), MARCH_AND_WATCH));
    }
    let question = ask(table, who, "task", Args::default(), options, Asked::Openly);
    let has_none = traveller(&journey, who).is_some_and(|it| it.tasks.is_empty());
    Ok(question.filter(|_| has_none).map(|it| Question { default: narration::key(usual), ..it }))
}

pub(crate) fn answer(table: &mut Table, who: &Who, option: &str) -> Result<()> {
    let mut tasks = open_tasks(table, who)?;
    tasks.retain(|task| {
        narration::key(task) == option || (option == MARCH_AND_WATCH && [March, KeepWatch].contains(task))
    });
    // One task can rule another's out.
    prompts::touch_waiting(table)?;
    if tasks.is_empty() { Ok(()) } else { assign(table, who, &tasks) }
}
