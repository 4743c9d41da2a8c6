//! Looking people over for conspicuous gear.

use dreadtable_proto::{
    Result, refuse,
    steps::{Sighting, phase_six_task::Task},
    v1::{Gear, RollConcealment},
};

use super::check::Check;
use crate::{
    common::{conditions, lookup, rolls},
    engine::{context::Table, events::News, parts::Who},
    games::phase_six::combat::weapons,
};

pub(crate) fn watch(table: &mut Table, watch: &RollConcealment) -> Result<()> {
    let who = lookup::find_own(table, &watch.character)?;
    let watched = lookup::named_or(table, &watch.watched, |other| Ok(!other.npc && other.id != who.id))?;
    let mut plainest: Option<(i32, Sighting)> = None;
    for carrier in &watched {
        if carrier.id == who.id {
            refuse!(InvalidArgument, "OWN_TARGET", "{name} cannot be both sides of that.", name = who.name);
        }
        // The size of the pool tells what is carried.
        if !table.caller.may_read(carrier) {
            table.caller.gm_may("call for a roll against a secret sheet")?;
        }
        for item in &table.part::<Gear>(carrier)?.items {
            let concealment = weapons::concealment(item);
            if plainest.as_ref().is_none_or(|(best, _)| concealment > *best) {
                plainest = Some((concealment, Sighting { carrier: carrier.id.clone(), item: item.name.clone() }));
            }
        }
    }
    conditions::must_be_able(table, &who)?;
    rolls::veil_if_hidden(table, &watched);
    let (concealment, sighting) = plainest.unwrap_or_default();
    let mut check = Check::of(table, &who, "perception")?;
    check.dice("concealment", concealment);
    check.difficulty(watch.difficulty)?;
    check.roll_and(table, &who, Task::Sighting(sighting), 1)
}

pub(crate) fn sight(table: &mut Table, who: &Who, sighting: &Sighting, successes: i32) -> Result<()> {
    match table.by_id(&sighting.carrier)?.filter(|_| successes > 0) {
        Some(carrier) => table.tell(News::dice("item-spotted", Some(who)).other(&carrier).word("item", &sighting.item)),
        None => table.tell(News::dice("nothing-spotted", Some(who))),
    }
}
