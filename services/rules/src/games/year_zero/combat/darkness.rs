//! Looking for the target of an attack at Short range in the dark.

use dreadtable_proto::steps::Payment;

use crate::games::year_zero::prelude::*;

pub(super) fn actions_left(ctx: &Context, who: &Who) -> Result<[i32; 2]> {
    Ok([tracks::get(ctx, who, ACTIONS_LEFT)?.value, tracks::get(ctx, who, SLOW_LEFT)?.value])
}

/// The Observation roll before an attack in the dark. It can be tried once in a round.
pub(super) fn look_for_target(ctx: &mut Context, who: &Who, blow: Blow, [actions, slow]: [i32; 2]) -> Result<()> {
    let round = fight::round(ctx)?;
    if round > 0 && stance(ctx, who)?.searched_round == round {
        refuse_unless_forced!(ctx, who, "TOO_SOON.found-nobody-in-the-dark", name = who.name);
    }
    let left = actions_left(ctx, who)?;
    let payment = Some(Payment { round, actions: actions - left[0], slow: slow - left[1] });
    attempt::begin(ctx, who, attempt::new(OBSERVATION, Purpose::Grope(Blow { payment, ..blow })))
}

/// Looking is no action, so an attack that never came about is not paid for.
pub(crate) fn call_off(ctx: &mut Context, who: &Who, blow: &Blow) -> Result<()> {
    let round = fight::round(ctx)?;
    if let Some(paid) = blow.payment.filter(|it| it.round == round)
        && fight::includes(ctx, who)?
    {
        tracks::adjust(ctx, who, ACTIONS_LEFT, paid.actions)?;
        tracks::adjust(ctx, who, SLOW_LEFT, paid.slow)?;
        edit_stance(ctx, who, |stance| (stance.aim, stance.searched_round) = (blow.aim, round))?;
    }
    ctx.tell(Report::dice("found-nobody", Some(who)))
}
