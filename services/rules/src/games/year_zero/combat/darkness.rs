//! Looking for the target of an attack at Short range in the dark.

use dreadtable_proto::steps::Payment;

use crate::games::year_zero::prelude::*;

pub(super) fn actions_left(ctx: &Context, who: &Who) -> Result<[i32; 2]> {
    Ok([tracks::get(ctx, who, ACTIONS_LEFT)?.value, tracks::get(ctx, who, SLOW_LEFT)?.value])
}

pub(super) fn paid_since(ctx: &Context, who: &Who, [actions, slow]: [i32; 2], helpers: Vec<String>) -> Result<Payment> {
    let left = actions_left(ctx, who)?;
    Ok(Payment { round: fight::round(ctx)?, actions: actions - left[0], slow: slow - left[1], helpers })
}

/// Looking can be tried once in a round.
pub(super) fn has_looked(ctx: &Context, who: &Who) -> Result<bool> {
    let round = fight::round(ctx)?;
    Ok(round > 0 && stance(ctx, who)?.searched_round == round)
}

pub(super) fn require_first_look(ctx: &mut Context, who: &Who) -> Result<()> {
    if has_looked(ctx, who)? {
        refuse_unless_forced!(ctx, who, "TOO_SOON.found-nobody-in-the-dark", name = who.name);
    }
    Ok(())
}

/// The Observation roll that comes before the blow.
pub(super) fn look_for_target(ctx: &mut Context, who: &Who, blow: Blow, payment: Payment) -> Result<()> {
    attempt::begin(ctx, who, attempt::new(OBSERVATION, Purpose::Grope(Blow { payment: Some(payment), ..blow }.into())))
}

/// Looking is no action, so an attack that never came about is not paid for.
pub(crate) fn call_off(ctx: &mut Context, who: &Who, blow: &Blow) -> Result<()> {
    let round = fight::round(ctx)?;
    if let Some(paid) = blow.payment.as_ref().filter(|it| it.round == round) {
        for payer in fight::fighters(ctx)?.iter().filter(|it| it.id == who.id || paid.helpers.contains(&it.id)) {
            tracks::adjust(ctx, payer, ACTIONS_LEFT, paid.actions)?;
            tracks::adjust(ctx, payer, SLOW_LEFT, paid.slow)?;
        }
        edit_stance(ctx, who, |stance| (stance.aim, stance.searched_round) = (blow.aim, round))?;
    }
    ctx.tell(Report::dice("found-nobody", Some(who)))
}
