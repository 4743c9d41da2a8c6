//! From a foe's short sheet to a full one.

use super::sheet::{HEALTH, PERSONA, PROTECTION};
use crate::games::phase_six::prelude::*;

pub(crate) fn create(ctx: &mut Context, who: &Who, foe: &Foe) -> Result<()> {
    let stands_for: [(Option<i32>, &[&str]); 5] = [
        (foe.strength, &["strength", "endurance", "resistance"]),
        (foe.dexterity, &["deftness", "quickness"]),
        (foe.mind, &PERSONA),
        (Some(foe.health).filter(|health| *health > 0), &[HEALTH]),
        (Some(foe.protection), &[PROTECTION]),
    ];
    let mut create = CreateCharacter::default();
    for (value, keys) in stands_for {
        create.values.extend(keys.iter().filter_map(|key| Some(((*key).to_owned(), value?))));
    }
    create.values.extend(foe.values.clone());
    sheet::create(ctx, who, &create)?;
    if foe.movement > 0 {
        // It runs as much faster than it walks as anyone of its Quickness.
        let run = (foe.movement + traits::value(ctx, who, "run")? - traits::value(ctx, who, "walk")?).clamp(0, 99);
        super::derive::all(ctx, who, &[("walk".to_owned(), foe.movement), ("run".to_owned(), run)].into())?;
    }
    ctx.change(who, |sheet: &mut Sheet| sheet.short = true)
}
