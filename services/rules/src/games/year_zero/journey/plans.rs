//! Which task each traveller takes on for a shift.

use ShiftTask::*;

use super::{doing, edit_traveller, fleet, food, here, hexes, ongoing, traveller};
use crate::games::year_zero::{prelude::*, vehicles::repair};

/// A mount needs one of the day's four shifts to rest.
const MAX_SHIFTS_RIDDEN: i32 = 3;
const MARCH_AND_WATCH: &str = "march-and-watch";

fn why_not(ctx: &Context, who: &Who, task: ShiftTask) -> Result<Option<Refusal>> {
    let journey = ongoing(ctx)?;
    let hex = here(ctx)?;
    let name = &who.name;
    let lacks = |what: &str| refusal!(FailedPrecondition, "NOTHING_FOR_IT", name = name, what = what);
    let conveyance = riders::conveyance(ctx, who)?;
    let is_afloat = hex.terrain() == Terrain::Lake;
    Ok(match (task, conveyance) {
        (Rest | Sleep, _) => None,
        _ if !conditions::can_act(ctx, who)? => Some(conditions::why_unable(ctx, who)?),
        (March, Some(mount)) if journey.ridden.get(&mount.id) >= Some(&MAX_SHIFTS_RIDDEN) => {
            Some(refusal!(FailedPrecondition, "IMMOBILE.rest-shift-today", name = mount.name))
        }
        (March, Some(mount)) if vehicles::is_mount(&mount) => driving::why_stopped(ctx, &mount)?,
        (Drive, _) => match riders::require_driver(ctx, who) {
            Ok(vehicle)
                if conditions::has(ctx, &vehicle, vehicles::DIRTY_FUEL)?
                    && journey.provisions.is_some_and(|it| it.fuel() > 0) =>
            {
                None
            }
            Ok(vehicle) => driving::why_stopped(ctx, &vehicle)?,
            Err(refusal) => Some(refusal),
        },
        (KeepWatch, _) => doing(ctx, &[KeepWatch])?
            .iter()
            .find(|it| it.id != who.id)
            .map(|other| refusal!(FailedPrecondition, "ONE_LOOKOUT", name = other.name)),
        (Forage | MakeCamp | MakeColdCamp | Gather, _) if is_afloat => {
            Some(refusal!(FailedPrecondition, "WRONG_TERRAIN.cannot-done-lake"))
        }
        (Hunt, _) if food::hunting_weapon(ctx, who)?.is_none() => Some(lacks("a ranged weapon")),
        (Fish, _)
            if !hexes::is_wet(&hex)
                && !hexes::around(ctx, hexes::spot(&hex))?.iter().any(|it| hexes::is_wet(&it.1)) =>
        {
            Some(refusal!(FailedPrecondition, "WRONG_TERRAIN.no-river-no"))
        }
        (Fish, _) if food::fishing_gear(ctx, who)?.is_none() => Some(lacks("fishing gear")),
        (Cook, _) if journey.provisions.is_none_or(|it| it.raw_plants() + it.raw_meat() == 0) => {
            Some(lacks("raw food"))
        }
        (Repair, _)
            if journey.roadblock.is_none()
                && !fleet(ctx)?.iter().any(|it| repair::faults(ctx, it).is_ok_and(|it| !it.is_empty())) =>
        {
            Some(lacks("a damaged vehicle that someone is in, or a roadblock"))
        }
        _ => None,
    })
}

pub(crate) fn open_tasks(ctx: &Context, who: &Who) -> Result<Vec<ShiftTask>> {
    let mut open = Vec::new();
    for task in (1..).map_while(|number| ShiftTask::try_from(number).ok()) {
        open.extend(why_not(ctx, who, task)?.is_none().then_some(task));
    }
    Ok(open)
}

fn label(ctx: &Context, task: ShiftTask) -> String {
    ctx.narrator().label("task", &narration::key(task))
}

pub(crate) fn plan(ctx: &mut Context, plan: &PlanShift) -> Result<()> {
    let who = lookup::find_own(ctx, &plan.character)?;
    let journey = ongoing(ctx)?;
    let Some(own) = traveller(&journey, &who) else {
        refuse!(FailedPrecondition, "NOT_TRAVELLING", name = who.name);
    };
    conditions::require_alive(ctx, &who)?;
    input::at_most("tasks in a command", plan.tasks.len(), 16)?;
    let mut tasks: Vec<ShiftTask> = own.tasks().filter(|_| !plan.replace).collect();
    for number in &plan.tasks {
        tasks.push(input::known("tasks", *number)?);
    }
    tasks.sort();
    tasks.dedup();
    if tasks.contains(&Unspecified) || (plan.tasks.is_empty() && !plan.replace) {
        refuse!(InvalidArgument, "MISSING_FIELD.give-value-field", field = "tasks");
    }
    if tasks.len() > 1 && tasks != [March, KeepWatch] {
        refuse!(
            FailedPrecondition,
            "TWO_TASKS",
            name = who.name,
            tasks = tasks.iter().map(narration::key).collect::<Vec<_>>().join(" and ")
        );
    }
    for task in &tasks {
        why_not(ctx, &who, *task)?.map_or(Ok(()), Err)?;
    }
    assign(ctx, &who, &tasks)
}

pub(crate) fn assign(ctx: &mut Context, who: &Who, tasks: &[ShiftTask]) -> Result<()> {
    edit_traveller(ctx, who, |it| it.tasks = tasks.iter().map(|task| *task as i32).collect())?;
    let labels: Vec<String> = tasks.iter().map(|task| label(ctx, *task)).collect();
    let kind = if tasks.is_empty() { "task-dropped" } else { "task-picked" };
    ctx.tell(Report::about(kind, who).fill("tasks", ctx.narrator().list(&labels)))
}

/// Drops the tasks that can no longer be done, so that their travellers are asked again.
pub(crate) fn review(ctx: &mut Context, who: &Who) -> Result<()> {
    let open = open_tasks(ctx, who)?;
    let journey = ongoing(ctx)?;
    match traveller(&journey, who) {
        Some(own) if !own.tasks().all(|task| open.contains(&task)) => assign(ctx, who, &[]),
        _ => Ok(()),
    }
}

/// In doubt one goes along with the others, or else rests by day and sleeps by night.
pub(crate) fn question(ctx: &Context, who: &Who) -> Result<Option<Question>> {
    let journey = ongoing(ctx)?;
    let open = open_tasks(ctx, who)?;
    let is_on_foot = riders::conveyance(ctx, who)?.is_none_or(|it| vehicles::is_mount(&it));
    let is_moving = !doing(ctx, &[March, Drive])?.is_empty();
    let usual = match journey.time_of_day() {
        _ if is_moving && open.contains(&Drive) => Drive,
        _ if is_moving && is_on_foot && open.contains(&March) => March,
        dreadtable_proto::v1::TimeOfDay::Night => Sleep,
        _ => Rest,
    };
    let mut options: Vec<_> = open.iter().map(|task| labelled(narration::key(task), label(ctx, *task))).collect();
    if open.contains(&March) && open.contains(&KeepWatch) {
        options.insert(1, prompts::choice(ctx.narrator(), MARCH_AND_WATCH));
    }
    let question = ask(ctx, who, questions::TASK, Args::default(), options);
    let has_none = traveller(&journey, who).is_some_and(|it| it.tasks.is_empty());
    Ok(question.filter(|_| has_none).map(|it| Question { default: narration::key(usual), ..it }))
}

pub(crate) fn answer(ctx: &mut Context, who: &Who, option: &str) -> Result<()> {
    let mut tasks = open_tasks(ctx, who)?;
    tasks.retain(|task| {
        narration::key(task) == option || (option == MARCH_AND_WATCH && [March, KeepWatch].contains(task))
    });
    // One task can rule another's out.
    prompts::touch_waiting(ctx)?;
    if tasks.is_empty() { Ok(()) } else { assign(ctx, who, &tasks) }
}
