//! What forms leave out at a Year Zero table, and what they say of their choices.

use std::collections::BTreeMap;

use super::chase::obstacles;
use crate::games::year_zero::prelude::*;

/// The only manner in this game is the reaction of a shot from overwatch.
const MANNERS: [&str; 8] = [
    "Act.manner",
    "Aim.manner",
    "FirstAid.manner",
    "Move.manner",
    "Ready.manner",
    "Reload.manner",
    "UseItem.manner",
    "MANNER_WALKING",
];

pub(super) fn unusable(ctx: &Context) -> Vec<&'static str> {
    let mut all = Vec::from(MANNERS);
    if !ctx.caller.is_gm() {
        all.extend(["Advance.teacher", "Calm.stress", "JoinFight.yearZero"]);
        all.extend((settings(ctx).mode() == PlayMode::Flick).then_some("Personality.agenda"));
    }
    all
}

pub(super) fn explanations(ctx: &Context) -> Result<BTreeMap<String, String>> {
    let explained = |name: &str, family, key: String| (name.to_owned(), ctx.narrator().label(family, key));
    let maneuver = |it: ChaseManeuver| explained(it.as_str_name(), "about-maneuver", narration::key(it));
    let task = |it: ShiftTask| explained(it.as_str_name(), "about-task", narration::key(it));
    let mut all: BTreeMap<_, _> = enum_values().map(maneuver).chain(enum_values().map(task)).collect();
    all.extend(enum_values().map(|it: Maneuver| explained(it.as_str_name(), "about-close-combat", narration::key(it))));

    // An obstacle's text comes from a table, and players do not see those.
    for obstacle in enum_values::<Obstacle>().filter(|_| ctx.caller.is_gm()) {
        all.insert(obstacle.as_str_name().to_owned(), obstacles::row_of(ctx, obstacle)?.text);
    }
    Ok(all)
}
