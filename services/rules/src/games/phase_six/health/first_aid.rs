//! First aid: treating wounds, stopping blood and stabilising the dying.

use dreadtable_proto::steps::Treatment;

use super::saving_throws::{BLEEDING, DYING};
use crate::games::phase_six::{
    combat::actions::Deed,
    creation::sheet::{HEALTH, half_up},
    prelude::*,
};

pub(crate) fn give(ctx: &mut Context, aid: &FirstAid) -> Result<()> {
    let who = lookup::find_own(ctx, &aid.character)?;
    let patient = if aid.patient.trim().is_empty() { who.clone() } else { lookup::find(ctx, &aid.patient)? };
    let deed = Deed::new("first-aid", 1, aid.manner)?;
    deed.pay(ctx, &who)?;
    conditions::require_alive(ctx, &patient)?;
    let dying = conditions::level(ctx, &patient, DYING)?;
    let heals = edition::of(ctx).first_aid_heals;
    let wounds = tracks::get(ctx, &patient, HEALTH)?.lack();
    let is_open = ctx.caller.may_read(&patient);
    if is_open && wounds + dying == 0 && !conditions::has(ctx, &patient, BLEEDING)? {
        let name = &patient.name;
        refuse_unless_forced!(ctx, &who, "UNHURT.no-wound-treat", name = name);
    }
    let item = gear::first_aid_kit(ctx, &who, aid)?;
    if heals && dying == 0 && item.is_none() {
        let name = &who.name;
        refuse_unless_forced!(ctx, &who, "NO_BANDAGE", name = name);
    }

    let mut check = Check::of(ctx, &who, if aid.r#trait.is_empty() { "first-aid" } else { &aid.r#trait })?;
    if let Some(item) = &item {
        check.dice("aid", item.first_aid.unwrap_or_default().dice);
    }
    deed.hinder(ctx, &mut check);
    check.difficulty(aid.difficulty)?;
    check.needed = dying.max(1);
    let enough = match (heals && dying == 0, patient.npc) {
        (false, _) => check.needed,
        (true, false) => (2 * wounds - 1).max(1),
        // Whether more would help is on a secret sheet.
        (true, true) => 0,
    };
    let item = item.filter(|item| item.charges != Some(0)).map(|item| item.id).unwrap_or_default();
    let treatment = Treatment { patient: patient.id.clone(), item };
    check.roll_and(ctx, &who, Task::Treatment(treatment), enough)
}

pub(crate) fn treat(ctx: &mut Context, who: &Who, treatment: &Treatment, successes: i32) -> Result<()> {
    let Some(patient) = ctx.by_id(&treatment.patient)? else { return Ok(()) };
    let dying = conditions::level(ctx, &patient, DYING)?;
    let kit =
        gear::by_id(ctx, who, &treatment.item)?.filter(|item| item.charges != Some(0)).and_then(|item| item.first_aid);
    // While the roll was open, its aid may have gone to someone else.
    let is_aid_gone = !treatment.item.is_empty() && kit.is_none() && dying == 0 && edition::of(ctx).first_aid_heals;
    if successes == 0 || is_aid_gone || ctx.is_dead(&patient)? {
        return ctx.tell(Report::dice("first-aid-failed", Some(who)).other(&patient));
    }
    ctx.tell(Report::dice("first-aid-given", Some(who)).other(&patient))?;
    let bled = conditions::has(ctx, &patient, BLEEDING)?;
    conditions::end(ctx, &patient, BLEEDING)?;
    match dying {
        0 if edition::of(ctx).first_aid_heals => wounds::mend(ctx, &patient, half_up(successes))?,
        0 => wounds::boost(ctx, &patient, kit.map_or(1, |kit| kit.boosts.max(1)))?,
        _ if successes >= dying => wounds::stabilise(ctx, &patient)?,
        _ => ctx.tell(Report::dice("still-dying", Some(&patient)))?,
    }
    if bled || successes >= dying { gear::use_charge(ctx, who, &treatment.item) } else { Ok(()) }
}
