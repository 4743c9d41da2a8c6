//! Poison and disease.

use super::{RATING, inflict, rated_peril, roll_against};
use crate::games::year_zero::prelude::*;

/// The dice of a strong poison, and of a typical disease.
pub(crate) const USUAL_POTENCY: i32 = 6;

/// Rolls Stamina, opposed by the dice of the poison or the disease.
fn resist(ctx: &mut Context, who: &Who, kind: PerilKind, potency: i32) -> Result<()> {
    attempt::begin(ctx, who, Attempt { potency, ..roll_against(STAMINA, rated_peril(kind, potency)) })
}

pub(super) fn poison(ctx: &mut Context, who: &Who, poison: &Poison) -> Result<()> {
    let kind = match input::known("kind", poison.kind)? {
        PoisonKind::Unspecified => {
            refuse!(InvalidArgument, "MISSING_FIELD.give-value-field", field = Words::field("kind"))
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

/// Makes a character poisoned or sick. Of two doses or two diseases, the worse counts.
pub(super) fn take_hold(ctx: &mut Context, who: &Who, key: ConditionKey, potency: i32) -> Result<()> {
    inflict(ctx, who, key)?;
    conditions::edit(ctx, who, key, |it| it.potency = it.potency.max(potency))
}

/// From now on the carer makes the patient's daily roll against their disease.
pub(crate) fn nurse(ctx: &mut Context, carer: &Who, patient: &Who) -> Result<()> {
    // A hidden character's id must stay off the patient's record.
    if carer.hidden && !patient.hidden {
        refuse!(FailedPrecondition, "WRONG_TARGET.reveal-before-care", name = carer.name);
    }
    conditions::edit(ctx, patient, SICK, |it| it.carer.clone_from(&carer.id))?;
    ctx.tell(Report::about("nursing", carer).other(patient))
}

fn potency_of(condition: &Condition) -> i32 {
    if condition.potency > 0 { condition.potency } else { USUAL_POTENCY }
}

/// A lethal poison does a point of damage each round. Once that has broken its victim, they roll for their life.
pub(super) fn poison_falls_due(ctx: &mut Context, who: &Who, poison: &Condition) -> Result<()> {
    if !conditions::has(ctx, who, BROKEN)? {
        ctx.tell(Report::effect("poison-works", who))?;
        harm::damage_without_injury(ctx, who, 1, &["poison"])?;
    }
    if conditions::has(ctx, who, BROKEN)? { resist(ctx, who, PerilKind::LastStand, potency_of(poison)) } else { Ok(()) }
}

/// The daily roll against a disease: the carer's, or else the patient's own. A broken patient with no carer dies.
pub(super) fn disease_falls_due(ctx: &mut Context, who: &Who, disease: &Condition) -> Result<()> {
    let potency = potency_of(disease);
    let peril = Peril { victim: who.id.clone(), ..rated_peril(PerilKind::Infection, potency) };
    match ctx.by_id(&disease.carer)? {
        Some(carer) if conditions::can_act(ctx, &carer)? && !carer.absent => {
            let mut roll = Attempt { potency, ..roll_against(HEALING, peril) };
            add_reason(ctx, &mut roll, "care", 2);
            attempt::begin(ctx, &carer, roll)
        }
        _ if conditions::has(ctx, who, BROKEN)? => harm::die(ctx, who),
        _ => attempt::begin(ctx, who, Attempt { potency, ..roll_against(STAMINA, peril) }),
    }
}
