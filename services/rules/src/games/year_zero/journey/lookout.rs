//! Keeping watch, and what the party does about those whom it sees first.

use super::{hexes, state::*};
use crate::games::year_zero::prelude::*;

/// The GM brings in others. The lookout rolls to see them first, at the range that the terrain and the weather allow.
pub(crate) fn encounter(ctx: &mut Context, encounter: &Encounter) -> Result<()> {
    let hex = here(ctx)?;
    let delay = input::within("delay", encounter.delay, 0..=99)?;
    let sight = if hex.road { Range::Long } else { hexes::ground(hex.terrain()).sight };
    let range = narration::key(sight.min(ongoing(ctx)?.visibility()));
    ctx.tell(
        Report::dice("encounter", None).word("range", &range).fill("label", ctx.narrator().label("range", &range)),
    )?;
    edit(ctx, |it| it.delay = (it.delay + delay).min(99))?;

    let Some(who) = find_lookout(ctx)? else { return ctx.tell(Report::dice("no-lookout", None)) };
    let mut roll = Attempt { passive: true, ..roll_for(OBSERVATION, new_step(Stage::Lookout)) };
    add_reason(ctx, &mut roll, "engine-noise", dice_if(encounter.motorised, 2) + dice_if(!fleet(ctx)?.is_empty(), -2));
    attempt::begin(ctx, &who, with_cue(roll, Cue::THREAT))
}

/// The one who has picked that task, or else the last shift's lookout unless they sleep now.
fn find_lookout(ctx: &Context) -> Result<Option<Who>> {
    let journey = ongoing(ctx)?;
    let is_still_up = |who: &Who| who.id == journey.lookout && !has_task(&journey, who, &[ShiftTask::Sleep]);
    let lookout = doing(ctx, &[ShiftTask::KeepWatch])?.pop().or(party(ctx)?.into_iter().find(is_still_up));
    Ok(lookout.filter(|who| !conditions::is_helpless(ctx, who).unwrap_or(true)))
}

pub(super) fn resolve_roll(ctx: &mut Context, who: &Who, successes: i32) -> Result<()> {
    if successes > 0 {
        queue_stage(ctx, who, Stage::Sighting);
    }
    ctx.tell(Report::dice(if successes > 0 { "spotted-them" } else { "spotted-first" }, Some(who)))
}

pub(super) fn question(ctx: &Context, who: &Who) -> Option<Question> {
    ask(ctx, who, questions::SIGHTING, Args::default(), choices(ctx, &["show", "back-off", "ambush"]))
}

/// Backing off is a detour of one hex.
pub(super) fn answer(ctx: &mut Context, option: &str) -> Result<()> {
    edit(ctx, |it| it.detour = (it.detour + f64::from(option == "back-off")).min(99.0))?;
    ctx.tell(Report::public("party-reacted").word("option", option))
}
