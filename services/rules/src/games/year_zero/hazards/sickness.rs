//! Poison and disease.

use dreadtable_proto::steps::{Peril, PerilKind};

use super::{RATING, against, give, peril};
use crate::games::year_zero::prelude::*;

pub(crate) const POISONED: &str = "poisoned";
pub(crate) const PARALYSED: &str = "paralysed";
pub(crate) const ASLEEP: &str = "asleep";
pub(crate) const SICK: &str = "sick";
/// A strong poison, and a typical disease.
pub(crate) const USUAL: i32 = 6;

fn resist(ctx: &mut Context, who: &Who, kind: PerilKind, potency: i32) -> Result<()> {
    attempt::begin(ctx, who, Attempt { potency, ..against("stamina", peril(kind, potency)) })
}

pub(crate) fn poison(ctx: &mut Context, who: &Who, poison: &Poison) -> Result<()> {
    let kind = match input::known("kind", poison.kind)? {
        PoisonKind::Unspecified => {
            refuse!(InvalidArgument, "MISSING_FIELD.give-value-field", field = "kind")
        }
        PoisonKind::Lethal => PerilKind::LethalPoison,
        PoisonKind::Paralysing => PerilKind::ParalysingPoison,
        PoisonKind::Sleeping => PerilKind::SleepingPoison,
    };
    let toxicity = input::within("toxicity", poison.toxicity, RATING)?;
    ctx.tell(Report::dice("poison-taken", Some(who)).number("toxicity", toxicity))?;
    resist(ctx, who, kind, toxicity)
}

pub(crate) fn infect(ctx: &mut Context, who: &Who, virulence: i32) -> Result<()> {
    ctx.tell(Report::dice("infection-risked", Some(who)).number("virulence", virulence))?;
    resist(ctx, who, PerilKind::Infection, virulence)
}

/// Of two doses or two diseases, the worse counts.
pub(crate) fn take_hold(ctx: &mut Context, who: &Who, key: &str, potency: i32) -> Result<()> {
    give(ctx, who, key)?;
    conditions::edit(ctx, who, key, |it| it.potency = it.potency.max(potency))
}

pub(crate) fn nurse(ctx: &mut Context, carer: &Who, patient: &Who) -> Result<()> {
    // A hidden character's id must stay off the patient's record.
    if carer.hidden && !patient.hidden {
        refuse!(FailedPrecondition, "WRONG_TARGET.reveal-before-care", name = carer.name);
    }
    conditions::edit(ctx, patient, SICK, |it| it.carer.clone_from(&carer.id))?;
    ctx.tell(Report::about("nursing", carer).other(patient))
}

pub(crate) fn fall_due(ctx: &mut Context, who: &Who, condition: &Condition) -> Result<()> {
    let potency = if condition.potency > 0 { condition.potency } else { USUAL };
    if condition.key == POISONED {
        if !conditions::has(ctx, who, harm::BROKEN)? {
            ctx.tell(Report::effect("poison-works", who))?;
            harm::lose(ctx, who, 1)?;
        }
        return if conditions::has(ctx, who, harm::BROKEN)? {
            resist(ctx, who, PerilKind::LastStand, potency)
        } else {
            Ok(())
        };
    }
    let peril = Peril { victim: who.id.clone(), ..peril(PerilKind::Infection, potency) };
    match ctx.by_id(&condition.carer)? {
        Some(carer) if conditions::can_act(ctx, &carer)? && !carer.absent => {
            let mut roll = Attempt { potency, ..against("healing", peril) };
            attempt::modify(ctx, &mut roll, "reason", "care", 2);
            attempt::begin(ctx, &carer, roll)
        }
        _ if conditions::has(ctx, who, harm::BROKEN)? => harm::die(ctx, who),
        _ => attempt::begin(ctx, who, Attempt { potency, ..against("stamina", peril) }),
    }
}
