//! Poison and disease.

use dreadtable_proto::{
    Result, refuse,
    steps::{Attempt, Peril, PerilKind},
    v1::{Condition, Poison, PoisonKind},
};

use super::{RATING, against, give, peril};
use crate::{
    base::input,
    common::conditions,
    engine::{context::Table, events::News, parts::Who},
    games::year_zero::{checks::attempt, health::harm},
};

pub(crate) const POISONED: &str = "poisoned";
pub(crate) const PARALYSED: &str = "paralysed";
pub(crate) const ASLEEP: &str = "asleep";
pub(crate) const SICK: &str = "sick";
/// A strong poison, and a typical disease.
pub(crate) const USUAL: i32 = 6;

fn resist(table: &mut Table, who: &Who, kind: PerilKind, potency: i32) -> Result<()> {
    attempt::begin(table, who, Attempt { potency, ..against("stamina", peril(kind, potency)) })
}

pub(crate) fn poison(table: &mut Table, who: &Who, poison: &Poison) -> Result<()> {
    let kind = match input::known("kind", poison.kind)? {
        PoisonKind::Unspecified => {
            refuse!(InvalidArgument, "MISSING_FIELD", "Give a value for {field}.", field = "kind")
        }
        PoisonKind::Lethal => PerilKind::LethalPoison,
        PoisonKind::Paralysing => PerilKind::ParalysingPoison,
        PoisonKind::Sleeping => PerilKind::SleepingPoison,
    };
    let toxicity = input::within("toxicity", poison.toxicity, RATING)?;
    table.tell(News::dice("poison-taken", Some(who)).number("toxicity", toxicity))?;
    resist(table, who, kind, toxicity)
}

pub(crate) fn infect(table: &mut Table, who: &Who, virulence: i32) -> Result<()> {
    table.tell(News::dice("infection-risked", Some(who)).number("virulence", virulence))?;
    resist(table, who, PerilKind::Infection, virulence)
}

/// Of two doses or two diseases, the worse counts.
pub(crate) fn take_hold(table: &mut Table, who: &Who, key: &str, potency: i32) -> Result<()> {
    give(table, who, key)?;
    conditions::edit(table, who, key, |it| it.potency = it.potency.max(potency))
}

pub(crate) fn nurse(table: &mut Table, carer: &Who, patient: &Who) -> Result<()> {
    // A hidden character's id must stay off the patient's record.
    if carer.hidden && !patient.hidden {
        refuse!(FailedPrecondition, "WRONG_TARGET", "Reveal {name} before they care for someone.", name = carer.name);
    }
    conditions::edit(table, patient, SICK, |it| it.carer.clone_from(&carer.id))?;
    table.tell(News::about("nursing", carer).other(patient))
}

pub(crate) fn fall_due(table: &mut Table, who: &Who, condition: &Condition) -> Result<()> {
    let potency = if condition.potency > 0 { condition.potency } else { USUAL };
    if condition.key == POISONED {
        if !conditions::has(table, who, harm::BROKEN)? {
            table.tell(News::effect("poison-works", who))?;
            harm::lose(table, who, 1)?;
        }
        return if conditions::has(table, who, harm::BROKEN)? {
            resist(table, who, PerilKind::LastStand, potency)
        } else {
            Ok(())
        };
    }
    let peril = Peril { victim: who.id.clone(), ..peril(PerilKind::Infection, potency) };
    match table.by_id(&condition.carer)? {
        Some(carer) if conditions::can_act(table, &carer)? && !carer.absent => {
            let mut roll = Attempt { potency, ..against("healing", peril) };
            attempt::modify(table, &mut roll, "reason", "care", 2);
            attempt::begin(table, &carer, roll)
        }
        _ if conditions::has(table, who, harm::BROKEN)? => harm::die(table, who),
        _ => attempt::begin(table, who, Attempt { potency, ..against("stamina", peril) }),
    }
}
