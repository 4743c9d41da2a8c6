//! Which task each traveller takes on for a shift.

use ShiftTask::*;

use super::{food, hexes, hunting, state::*};
use crate::games::year_zero::{prelude::*, questions::Keyed};

/// A mount needs one of the day's four shifts to rest.
const MAX_SHIFTS_RIDDEN: i32 = 3;
/// The option for the only two tasks that go together.
pub(crate) const MARCH_AND_WATCH: &str = "march-and-watch";

/// In the order in which they are offered.
pub(crate) const TASKS: [Keyed<ShiftTask>; 16] = [
    Keyed { key: "march", value: March },
    Keyed { key: "drive", value: Drive },
    Keyed { key: "keep-watch", value: KeepWatch },
    Keyed { key: "forage", value: Forage },
    Keyed { key: "find-water", value: FindWater },
    Keyed { key: "hunt", value: Hunt },
    Keyed { key: "trap", value: Trap },
    Keyed { key: "fish", value: Fish },
    Keyed { key: "make-camp", value: MakeCamp },
    Keyed { key: "make-cold-camp", value: MakeColdCamp },
    Keyed { key: "cook", value: Cook },
    Keyed { key: "rest", value: Rest },
    Keyed { key: "sleep", value: Sleep },
    Keyed { key: "explore", value: Explore },
    Keyed { key: "gather", value: Gather },
    Keyed { key: "repair", value: Repair },
];

fn why_not(ctx: &Context, who: &Who, task: ShiftTask) -> Result<Option<Refusal>> {
    let hex = here(ctx)?;
    let lacks = |what| Some(refusal!(FailedPrecondition, "NOTHING_FOR_IT", name = who.name, what = what));
    Ok(match task {
        Rest | Sleep => None,
        _ if !conditions::can_act(ctx, who)? => Some(conditions::why_unable(ctx, who)?),
        March => why_not_ride(ctx, who)?,
        Drive => why_not_drive(ctx, who)?,
        KeepWatch => {
            let other = doing(ctx, &[KeepWatch])?.into_iter().find(|it| it.id != who.id);
            other.map(|other| refusal!(FailedPrecondition, "ONE_LOOKOUT", name = other.name))
        }
        Forage | MakeCamp | MakeColdCamp | Gather if hex.terrain() == Terrain::Lake => {
            Some(refusal!(FailedPrecondition, "WRONG_TERRAIN.cannot-done-lake"))
        }
        Hunt if hunting::weapon(ctx, who)?.is_none() => lacks(Phrase("yz-ranged-weapon")),
        Fish if !is_near_water(ctx, &hex)? => Some(refusal!(FailedPrecondition, "WRONG_TERRAIN.no-river-no")),
        Fish if food::find_item(ctx, who, |item| item.fishing)?.is_none() => lacks(Phrase("yz-fishing-gear")),
        Cook if food::stock(ctx).map(|it| it.raw_plants() + it.raw_meat())? == 0 => lacks(Phrase("yz-raw-food")),
        Repair if !is_anything_to_repair(ctx)? => lacks(Phrase("yz-something-to-repair")),
        _ => None,
    })
}

fn why_not_ride(ctx: &Context, who: &Who) -> Result<Option<Refusal>> {
    let Some(mount) = riders::conveyance(ctx, who)?.filter(vehicles::is_mount) else { return Ok(None) };
    if ongoing(ctx)?.ridden.get(&mount.id) >= Some(&MAX_SHIFTS_RIDDEN) {
        return Ok(Some(refusal!(FailedPrecondition, "IMMOBILE.rest-shift-today", name = mount.name)));
    }
    driving::why_stopped(ctx, &mount)
}

/// Dirty fuel does not stop a party that has spare fuel to fill the tank with.
fn why_not_drive(ctx: &Context, who: &Who) -> Result<Option<Refusal>> {
    match riders::require_driver(ctx, who) {
        Ok(vehicle) if conditions::has(ctx, &vehicle, DIRTY_FUEL)? && food::stock(ctx)?.fuel() > 0 => Ok(None),
        Ok(vehicle) => driving::why_stopped(ctx, &vehicle),
        Err(refusal) => Ok(Some(refusal)),
    }
}

fn is_near_water(ctx: &Context, hex: &Hex) -> Result<bool> {
    Ok(hexes::is_wet(hex) || hexes::around(ctx, hexes::spot(hex))?.iter().any(hexes::is_wet))
}

fn is_anything_to_repair(ctx: &Context) -> Result<bool> {
    let is_damaged = |vehicle: &Who| repair::needs(ctx, vehicle).is_ok_and(|needs| !needs.is_empty());
    Ok(ongoing(ctx)?.roadblock.is_some() || fleet(ctx)?.iter().any(is_damaged))
}

pub(crate) fn is_traveller(ctx: &Context, who: &Who) -> Result<bool> {
    Ok(current(ctx)?.is_some_and(|journey| traveller(&journey, who).is_some()))
}

pub(super) fn open_tasks(ctx: &Context, who: &Who) -> Result<Vec<ShiftTask>> {
    let if_open = |task| why_not(ctx, who, task).map(|refusal| refusal.is_none().then_some(task));
    TASKS.iter().filter_map(|task| if_open(task.value).transpose()).collect()
}

pub(crate) fn plan(ctx: &mut Context, plan: &PlanShift) -> Result<()> {
    let who = lookup::find_own(ctx, &plan.character)?;
    let journey = ongoing(ctx)?;
    let Some(own) = traveller(&journey, &who) else { refuse!(FailedPrecondition, "NOT_TRAVELLING", name = who.name) };
    conditions::require_alive(ctx, &who)?;

    let tasks = merge_tasks(own, plan)?;
    if tasks.len() > 1 && tasks != [March, KeepWatch] {
        let keys = Words::list_with(tasks.iter().map(narration::choice), Phrase("yz-and"));
        refuse!(FailedPrecondition, "TWO_TASKS", name = who.name, tasks = keys);
    }
    tasks.iter().try_for_each(|task| why_not(ctx, &who, *task)?.map_or(Ok(()), Err))?;
    assign(ctx, &who, &tasks)
}

/// The tasks of the command, and those that the traveller has unless it replaces them.
fn merge_tasks(own: &Traveller, plan: &PlanShift) -> Result<Vec<ShiftTask>> {
    input::at_most(Phrase("yz-tasks-in-a-command"), plan.tasks.len(), TASKS.len())?;
    let mut tasks = plan.tasks.iter().map(|number| input::known("tasks", *number)).collect::<Result<Vec<_>>>()?;
    tasks.extend(own.tasks().filter(|_| !plan.replace));
    tasks.sort();
    tasks.dedup();

    if tasks.contains(&Unspecified) || (plan.tasks.is_empty() && !plan.replace) {
        refuse!(InvalidArgument, "MISSING_FIELD.give-value-field", field = Words::field("tasks"));
    }
    Ok(tasks)
}

pub(super) fn assign(ctx: &mut Context, who: &Who, tasks: &[ShiftTask]) -> Result<()> {
    edit_traveller(ctx, who, |it| it.tasks = tasks.iter().copied().map(i32::from).collect())?;
    let labels: Vec<String> = tasks.iter().map(|task| ctx.narrator().label_of("task", task)).collect();
    let kind = if tasks.is_empty() { "task-dropped" } else { "task-picked" };
    ctx.tell(Report::about(kind, who).fill("tasks", ctx.narrator().list(&labels)))
}

/// Drops a traveller's tasks if one can no longer be done, so that they are asked again.
pub(super) fn drop_if_impossible(ctx: &mut Context, who: &Who) -> Result<()> {
    let open = open_tasks(ctx, who)?;
    let is_possible = traveller(&ongoing(ctx)?, who).is_none_or(|own| own.tasks().all(|task| open.contains(&task)));
    if is_possible { Ok(()) } else { assign(ctx, who, &[]) }
}

/// Asks a traveller who has no task yet.
pub(super) fn question(ctx: &Context, who: &Who) -> Result<Option<Question>> {
    let open = open_tasks(ctx, who)?;
    let option = |task: &Keyed<_>| prompts::choice_from(ctx.narrator(), "task", task.key);
    let mut options: Vec<_> = TASKS.iter().filter(|task| open.contains(&task.value)).map(option).collect();
    if open.contains(&March) && open.contains(&KeepWatch) {
        options.insert(1, prompts::choice(ctx.narrator(), MARCH_AND_WATCH));
    }

    let default = narration::key(default_task(ctx, who, &open)?);
    let has_none = traveller(&ongoing(ctx)?, who).is_some_and(|it| it.tasks.is_empty());
    Ok(ask(ctx, who, questions::TASK, Args::default(), options)
        .filter(|_| has_none)
        .map(|it| Question { default, ..it }))
}

/// A traveller goes along if others move, and otherwise rests by day and sleeps by night.
fn default_task(ctx: &Context, who: &Who, open: &[ShiftTask]) -> Result<ShiftTask> {
    let can_march = open.contains(&March) && riders::conveyance(ctx, who)?.is_none_or(|it| vehicles::is_mount(&it));
    let is_moving = !doing(ctx, &[March, Drive])?.is_empty();
    Ok(match ongoing(ctx)?.time_of_day() {
        _ if is_moving && open.contains(&Drive) => Drive,
        _ if is_moving && can_march => March,
        TimeOfDay::Night => Sleep,
        _ => Rest,
    })
}

pub(super) fn answer(ctx: &mut Context, who: &Who, option: &str) -> Result<()> {
    let is_named = |task: &ShiftTask| TASKS.iter().any(|it| it.value == *task && it.key == option);
    let mut tasks = open_tasks(ctx, who)?;
    tasks.retain(|task| is_named(task) || (option == MARCH_AND_WATCH && [March, KeepWatch].contains(task)));

    // This task can rule out one that is on offer to someone else.
    prompts::touch_waiting(ctx)?;
    if tasks.is_empty() { Ok(()) } else { assign(ctx, who, &tasks) }
}
