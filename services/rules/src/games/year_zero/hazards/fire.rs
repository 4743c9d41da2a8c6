//! Fire and explosions.

use dreadtable_proto::{
    Result, refuse,
    steps::{Blow, Peril, PerilKind},
    v1::{Explosion, Extinguish, Range},
};

use super::{RATING, against, follow, give, peril, set};
use crate::{
    base::input,
    common::{conditions, lookup},
    engine::{
        context::{Table, object},
        events::News,
        parts::Who,
    },
    games::year_zero::{
        checks::{attempt, throws},
        combat::{
            actions::{self, Deed},
            zones,
        },
        health::harm,
    },
};

/// Its level is the intensity of its next attack.
pub(crate) const BURNING: &str = "burning";
pub(crate) const MORTAL_BURNS: &str = "mortal-burns";
const LOST_AT_MEDIUM_RANGE: i32 = 6;

pub(crate) fn expose(table: &mut Table, who: &Who, intensity: i32) {
    follow(table, who, PerilKind::Fire, intensity);
}

/// Returns whether the fire did damage.
pub(crate) fn burn(table: &mut Table, who: &Who, intensity: i32) -> Result<bool> {
    let damage = throws::sixes(table, who, "fire", intensity)?;
    if damage > 0 {
        harm::lose(table, who, damage)?;
    }
    if damage > 0 && !table.is_dead(who)? {
        set(
            table,
            who,
            BURNING,
            (intensity + 1).max(conditions::level(table, who, BURNING)?).min(*RATING.end()),
            None,
        )?;
        if conditions::has(table, who, harm::BROKEN)? {
            give(table, who, MORTAL_BURNS)?;
        }
    }
    Ok(damage > 0)
}

pub(crate) fn burn_on(table: &mut Table, who: &Who, intensity: i32) -> Result<()> {
    if conditions::has(table, who, crate::games::year_zero::vehicles::WRECKED)? || !burn(table, who, intensity)? {
        conditions::end(table, who, BURNING)?;
    }
    Ok(())
}

pub(crate) fn extinguish(table: &mut Table, it: &Extinguish) -> Result<()> {
    let who = lookup::find_own(table, &it.character)?;
    let victim = if it.target.trim().is_empty() { who.clone() } else { lookup::find(table, &it.target)? };
    if !conditions::has(table, &victim, BURNING)? {
        refuse!(FailedPrecondition, "NO_SUCH_CONDITION", "{name} is not burning.", name = victim.name);
    }
    actions::pay(table, &who, Deed::Other, true, 0)?;
    let is_mapped = zones::both_zones(table, &who, &victim)?.is_some();
    if is_mapped && victim.id != who.id && !zones::is_engaged(table, &who, &victim)? {
        object!(table, &who, "OUT_OF_REACH", "{name} is not at Engaged range.", name = victim.name);
    }
    let mut roll = against("mobility", Peril { victim: victim.id.clone(), ..peril(PerilKind::Douse, 0) });
    attempt::modify(table, &mut roll, "reason", "blanket", if it.blanket { 2 } else { 0 });
    table.tell(News::about("beat-the-flames", &who).other(&victim))?;
    attempt::begin(table, &who, roll)
}

pub(crate) fn explode(table: &mut Table, who: &Who, explosion: &Explosion) -> Result<()> {
    let power = input::within("blastPower", explosion.blast_power, RATING)?;
    match input::known("range", explosion.range)? {
        Range::Engaged => follow(table, who, PerilKind::CloseBlast, power),
        Range::Unspecified | Range::Short => follow(table, who, PerilKind::Blast, power),
        Range::Medium => follow(table, who, PerilKind::Blast, power - LOST_AT_MEDIUM_RANGE),
        _ => refuse!(InvalidArgument, "OUT_OF_REACH", "An explosion reaches Medium range at most."),
    }
    Ok(())
}

pub(crate) fn blast(table: &mut Table, who: &Who, power: i32, extra: i32) -> Result<()> {
    let successes = if power > 0 { throws::sixes(table, who, "explosion", power)? } else { 0 };
    let damage = extra + if successes > 0 { (power / 3).max(1) + successes - 1 } else { 0 };
    if damage == 0 {
        return table.tell(News::dice("blast-missed", Some(who)));
    }
    harm::land(table, who, &Blow { damage, successes, ..Blow::default() }, None)
}
