//! Keeping watch, and what the party does about those whom it sees first.

use dreadtable_proto::steps::JourneyStage;

use super::{doing, edit, fleet, has_task, here, hexes, ongoing, party, roll, stage, then};
use crate::games::year_zero::prelude::*;

/// The lookout is the one who has picked that task, or else the last shift's.
pub(crate) fn encounter(ctx: &mut Context, encounter: &Encounter) -> Result<()> {
    let journey = ongoing(ctx)?;
    let hex = here(ctx)?;
    let delay = input::within("delay", encounter.delay, 0..=99)?;
    let range = if hex.road { Range::Long } else { hexes::ground(hex.terrain()).sight }.min(journey.visibility());
    let label = ctx.narrator().label("range", &narration::key(range));
    ctx.tell(Report::dice("encounter", None).word("range", &narration::key(range)).fill("label", label))?;
    edit(ctx, |it| it.delay = (it.delay + delay).min(99))?;
    let last =
        party(ctx)?.into_iter().find(|who| who.id == journey.lookout && !has_task(&journey, who, &[ShiftTask::Sleep]));
    let lookout = doing(ctx, &[ShiftTask::KeepWatch])?.pop().or(last);
    let Some(who) = lookout.filter(|who| !conditions::is_helpless(ctx, who).unwrap_or(true)) else {
        return ctx.tell(Report::dice("no-lookout", None));
    };
    let mut roll = Attempt { passive: true, ..roll("observation", stage(JourneyStage::Lookout)) };
    let dice = 2 * (i32::from(encounter.motorised) - i32::from(!fleet(ctx)?.is_empty()));
    attempt::modify(ctx, &mut roll, "reason", "engine-noise", dice);
    attempt::begin(ctx, &who, attempt::cued(roll, "threat", true))
}

pub(crate) fn question(ctx: &Context, who: &Who) -> Option<Question> {
    ask(ctx, who, questions::SIGHTING, Args::default(), choices(ctx, &["show", "back-off", "ambush"]))
}

pub(crate) fn perform(ctx: &mut Context, who: &Who, option: &str, successes: i32) -> Result<()> {
    if option.is_empty() {
        if successes > 0 {
            then(ctx, who, stage(JourneyStage::Sighting));
        }
        return ctx.tell(Report::dice(if successes > 0 { "spotted-them" } else { "spotted-first" }, Some(who)));
    }
    edit(ctx, |it| it.detour = (it.detour + f64::from(option == "back-off")).min(99.0))?;
    ctx.tell(Report::public("party-reacted").word("option", option))
}
