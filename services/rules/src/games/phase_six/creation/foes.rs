//! From a foe's short sheet to a full one.

use super::derive;
use crate::games::phase_six::prelude::*;

pub(crate) fn create(ctx: &mut Context, who: &Who, foe: &Foe) -> Result<()> {
    // Each figure of a short sheet stands for several values of a full one.
    let body = [STRENGTH, ENDURANCE, RESISTANCE].map(|key| (key.0, foe.strength));
    let agility = [DEFTNESS, QUICKNESS].map(|key| (key.0, foe.dexterity));
    let mind = PERSONA.iter().map(|it| (it.key.0, foe.mind));
    let others = [(HEALTH.0, (foe.health > 0).then_some(foe.health)), (INNATE_PROTECTION.0, Some(foe.protection))];
    let figures = body.into_iter().chain(agility).chain(mind).chain(others);

    let mut create = CreateCharacter::default();
    create.values.extend(figures.filter_map(|(key, value)| Some((key.to_owned(), value?))).chain(foe.values.clone()));
    sheet::create(ctx, who, &create)?;

    if foe.movement > 0 {
        // Its run exceeds its walk by as much as that of anyone with its Quickness.
        let run = (foe.movement + traits::value(ctx, who, RUN)? - traits::value(ctx, who, WALK)?).clamp(0, 99);
        derive::all(ctx, who, &[(WALK.to_string(), foe.movement), (RUN.to_string(), run)].into())?;
    }
    ctx.change(who, |sheet: &mut Sheet| sheet.short = true)
}
