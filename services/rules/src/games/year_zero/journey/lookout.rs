//! Keeping watch, and what the party does about those whom it sees first.

use dreadtable_proto::{
    Result,
    steps::{Attempt, JourneyStage},
    v1::{Encounter, Range, ShiftTask},
};

use super::{doing, edit, fleet, has_task, here, hexes, ongoing, party, roll, stage, then};
use crate::{
    base::input,
    common::conditions,
    engine::{
        context::Table,
        events::News,
        narration::{self, Args},
        parts::Who,
        prompts::{Asked, Question},
    },
    games::year_zero::{ask, checks::attempt, choices},
};

/// The lookout is the one who has picked that task, or else the last shift's.
pub(crate) fn encounter(table: &mut Table, encounter: &Encounter) -> Result<()> {
    let (journey, hex, delay) = (ongoing(table)?, here(table)?, input::within("delay", encounter.delay, 0..=99)?);
    let range = if hex.road { Range::Long } else { hexes::ground(hex.terrain()).sight }.min(journey.visibility());
    let label = table.narrator().label("range", &narration::key(range));
    table.tell(News::dice("encounter", None).word("range", &narration::key(range)).fill("label", label))?;
    edit(table, |it| it.delay = (it.delay + delay).min(99))?;
    let last = party(table)?
        .into_iter()
        .find(|who| who.id == journey.lookout && !has_task(&journey, who, &[ShiftTask::Sleep]));
    let lookout = doing(table, &[ShiftTask::KeepWatch])?.pop().or(last);
    let Some(who) = lookout.filter(|who| !conditions::is_helpless(table, who).unwrap_or(true)) else {
        return table.tell(News::dice("no-lookout", None));
    };
    let mut roll = Attempt { passive: true, ..roll("observation", stage(JourneyStage::Lookout)) };
    let dice = 2 * (i32::from(encounter.motorised) - i32::from(!fleet(table)?.is_empty()));
    attempt::modify(table, &mut roll, "reason", "engine-noise", dice);
    attempt::begin(table, &who, attempt::cued(roll, "threat", true))
}

pub(crate) fn question(table: &Table, who: &Who) -> Option<Question> {
    ask(table, who, "sighting", Args::default(), choices(table, &["show", "back-off", "ambush"]), Asked::BehindTheVeil)
}

pub(crate) fn perform(table: &mut Table, who: &Who, option: &str, successes: i32) -> Result<()> {
    if option.is_empty() {
        if successes > 0 {
            then(table, who, stage(JourneyStage::Sighting));
        }
        return table.tell(News::dice(if successes > 0 { "spotted-them" } else { "spotted-first" }, Some(who)));
    }
    edit(table, |it| it.detour = (it.detour + f64::from(option == "back-off")).min(99.0))?;
    table.tell(News::public("party-reacted").word("option", option))
}
