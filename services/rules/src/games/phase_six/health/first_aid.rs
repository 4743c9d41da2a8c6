//! First aid: treating wounds, stopping blood and stabilising the dying.

use dreadtable_proto::steps::Treatment;

use crate::games::phase_six::prelude::*;

/// The modifier for the dice that an aid adds.
const AID: &str = "aid";

pub(crate) fn give(ctx: &mut Context, aid: &FirstAid) -> Result<()> {
    let who = lookup::find_own(ctx, &aid.character)?;
    let patient = if aid.patient.trim().is_empty() { who.clone() } else { lookup::find(ctx, &aid.patient)? };
    let cost = ActionCost::new("first-aid", 1).in_manner(aid.manner)?;
    cost.pay(ctx, &who)?;
    require_treatable(ctx, &who, &patient)?;

    let dying = conditions::level(ctx, &patient, DYING)?;
    let wounds = tracks::get(ctx, &patient, HEALTH)?.lack();
    let heals = edition::of(ctx).first_aid_heals && dying == 0;
    let item = gear::first_aid_kit(ctx, &who, aid)?;
    if heals && item.is_none() {
        refuse_unless_forced!(ctx, &who, "NO_BANDAGE", name = who.name);
    }

    let check = pool(ctx, &who, aid, item.as_ref(), &cost)?.needing(dying.max(1));
    let enough = match (heals, patient.npc) {
        (false, _) => check.needed,
        (true, false) => (2 * wounds - 1).max(1),
        // Whether more would help is on a secret sheet.
        (true, true) => NEVER_ENOUGH,
    };
    let item = item.filter(|item| item.charges != Some(0)).map(|item| item.id).unwrap_or_default();
    check.roll_and(ctx, &who, Task::Treatment(Treatment { patient: patient.id.clone(), item }), enough)
}

fn require_treatable(ctx: &mut Context, who: &Who, patient: &Who) -> Result<()> {
    conditions::require_alive(ctx, patient)?;
    let is_hurt =
        tracks::get(ctx, patient, HEALTH)?.lack() > 0 || conditions::has_any(ctx, patient, &[DYING, BLEEDING])?;

    // The refusal would give away what is on a secret sheet.
    if !is_hurt && ctx.caller.may_read(patient) {
        refuse_unless_forced!(ctx, who, "UNHURT.no-wound-treat", name = patient.name);
    }
    Ok(())
}

fn pool(ctx: &Context, who: &Who, aid: &FirstAid, item: Option<&Item>, cost: &ActionCost) -> Result<Check> {
    let mut check = Check::by_name(ctx, who, if aid.r#trait.is_empty() { FIRST_AID.0 } else { &aid.r#trait })?;
    check.dice(AID, item.and_then(|item| item.first_aid).map_or(0, |kit| kit.dice));
    cost.add_walking_penalty(ctx, &mut check);
    check.difficulty(aid.difficulty).map(|()| check)
}

/// Reads the roll.
pub(crate) fn treat(ctx: &mut Context, who: &Who, treatment: &Treatment, roll: &Roll) -> Result<()> {
    let Some(patient) = ctx.by_id(&treatment.patient)? else { return lapse(ctx, who, "target") };
    let successes = roll.successes;
    let dying = conditions::level(ctx, &patient, DYING)?;
    let kit = gear::by_id(ctx, who, &treatment.item)?.filter(|it| it.charges != Some(0)).and_then(|it| it.first_aid);

    // While the roll was open, the kit may have been used up or given away.
    let needs_kit = (dying == 0 && edition::of(ctx).first_aid_heals) || roll.modifiers.iter().any(|it| it.key == AID);
    if needs_kit && !treatment.item.is_empty() && kit.is_none() {
        return lapse(ctx, who, "item");
    }
    if successes == 0 || ctx.is_dead(&patient)? {
        return ctx.tell(Report::dice("first-aid-failed", Some(who)).other(&patient));
    }

    ctx.tell(Report::dice("first-aid-given", Some(who)).other(&patient))?;
    let bled = conditions::has(ctx, &patient, BLEEDING)?;
    conditions::end(ctx, &patient, BLEEDING)?;
    match dying {
        0 if edition::of(ctx).first_aid_heals => wounds::heal(ctx, &patient, half_up(successes))?,
        0 => wounds::boost(ctx, &patient, kit.map_or(1, |kit| kit.boosts.max(1)))?,
        _ if successes >= dying => wounds::stabilise(ctx, &patient)?,
        _ => ctx.tell(Report::dice("still-dying", Some(&patient)))?,
    }

    if bled || successes >= dying { gear::use_charge(ctx, who, &treatment.item) } else { Ok(()) }
}
