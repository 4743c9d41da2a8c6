//! What a form should not offer at a Phase Six table.

use crate::games::phase_six::prelude::*;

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
