//! What a form should not offer at a Phase Six table, and what its choices do.

use std::collections::BTreeMap;

use crate::games::phase_six::{pantheon::FORMS, prelude::*};

pub(super) fn unusable(ctx: &Context) -> Vec<&'static str> {
    let mut all = Vec::new();
    if !edition::of(ctx).special_attacks {
        all.extend(["PhaseSixAttack.massive", "PhaseSixAttack.special", "Ready.offHand"]);
    }
    if !edition::of(ctx).high_magic {
        all.push("Item.artifact");
    }
    if !ctx.caller.is_gm() {
        all.extend(["Calm.stress", "PhaseSixAttack.asleep", "Rite.cost", "ACTIVITY_DRUGS", "ACTIVITY_OTHER"]);
    }
    all
}

pub(super) fn explanations(ctx: &Context) -> Result<BTreeMap<String, String>> {
    let explained = |it: RiteForm| (it.as_str_name().to_owned(), ctx.narrator().label_of("about-rite", it));
    Ok(FORMS.map(explained).into())
}
