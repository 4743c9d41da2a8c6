//! Helping with someone else's roll.

use crate::games::year_zero::prelude::*;

pub(crate) const MAX_HELPERS: usize = 3;

/// Offers help to a target, or with none takes the offer back.
pub(crate) fn offer(ctx: &mut Context, help: &OfferHelp) -> Result<()> {
    let who = lookup::find_own(ctx, &help.character)?;
    conditions::require_able(ctx, &who)?;
    let target = find_other_if_named(ctx, &who, &help.target)?;

    let helping = target.iter().filter(|it| !it.hidden).map(|it| it.id.as_str()).collect();
    edit_stance(ctx, &who, |stance| stance.helping = helping)?;
    let offered = |target: Who| Report::about("help-offered", &who).other(&target);
    ctx.tell(target.map_or(Report::about("help-withdrawn", &who), offered))
}

/// Checks that each helper is willing, and has them pay an action as slow or as fast as the one that they help with.
pub(crate) fn pay(ctx: &mut Context, who: &Who, helpers: &[String], speed: Speed) -> Result<()> {
    input::at_most(Phrase("yz-helpers"), helpers.len(), MAX_HELPERS)?;
    for helper in lookup::find_all(ctx, helpers)? {
        lookup::find_other(ctx, who, &helper.id)?;
        if !ctx.caller.controls(&helper) && stance(ctx, &helper)?.helping != who.id {
            refuse!(PermissionDenied, "NO_HELP_OFFERED", name = helper.name);
        }
        actions::pay_out_of_turn(ctx, &helper, Action::Other, speed)?;
        edit_stance(ctx, &helper, |stance| stance.helping.clear())?;
    }
    Ok(())
}

/// Each helper pays a slow action, and adds a die to the roll.
pub(crate) fn add(ctx: &mut Context, who: &Who, roll: &mut Attempt, helpers: &[String]) -> Result<()> {
    pay(ctx, who, helpers, Speed::Slow).map(|()| add_reason(ctx, roll, "help", helpers.len() as i32))
}
