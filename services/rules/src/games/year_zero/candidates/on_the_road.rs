//! The candidates of someone who leads a side in a chase, or who is on a journey.

use crate::common::candidates::Actor;
use crate::engine::{candidates::Candidate, verbs};
use crate::games::year_zero::{journey::plans, prelude::*};

pub(super) fn all(actor: &Actor) -> Result<Vec<Candidate>> {
    let mut all = chase_maneuvers(actor)?;
    if plans::is_traveller(actor.ctx, actor.who)? {
        all.extend(tasks(actor));
    }
    Ok(all)
}

fn chase_maneuvers(actor: &Actor) -> Result<Vec<Candidate>> {
    let ctx = actor.ctx;
    let candidate = |it: ChaseManeuver| {
        let choose = verbs::Chase::Choose(ChooseManeuver { character: actor.id(), maneuver: it.into() });
        Candidate::new(ctx, &narration::key(it), choose).in_group(ctx, "chase", "maneuver").main()
    };
    Ok(chase::choosing::maneuvers_of(ctx, actor.who)?.into_iter().map(candidate).collect())
}

fn tasks(actor: &Actor) -> Vec<Candidate> {
    let ctx = actor.ctx;
    let candidate = |key: &str, family: &str, tasks: &[ShiftTask]| {
        let tasks = tasks.iter().copied().map(i32::from).collect();
        let plan = verbs::Journey::Plan(PlanShift { character: actor.id(), tasks, replace: true });
        Candidate::new(ctx, key, plan).in_group(ctx, "task", family).main_if(!actor.is_fighting)
    };

    let mut all: Vec<_> = plans::TASKS.iter().map(|it| candidate(it.key, "task", &[it.value])).collect();
    all.insert(1, candidate(plans::MARCH_AND_WATCH, "option", &[ShiftTask::March, ShiftTask::KeepWatch]));
    all
}
