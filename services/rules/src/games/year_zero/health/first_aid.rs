//! The Healing skill: getting the broken up, treating an injury, and a day's care.

use super::injuries::{CRACKED_SPINE, Heals};
use crate::games::year_zero::prelude::*;

/// A Healing roll, and how long the work takes.
struct Treatment {
    roll: Attempt,
    seconds: u32,
}

pub(crate) fn first_aid(ctx: &mut Context, aid: &FirstAid) -> Result<()> {
    let who = &lookup::find_own(ctx, &aid.character)?;
    let patient = &if aid.patient.trim().is_empty() { who.clone() } else { lookup::find(ctx, &aid.patient)? };
    conditions::require_alive(ctx, patient)?;
    vehicles::require_not_vehicle(patient)?;
    input::not_both(("injury", !aid.injury.is_empty()), ("care", aid.care))?;

    actions::require_no_manner(aid.manner)?;
    actions::pay(ctx, who, ActionKind::Other, Speed::Slow)?;
    zones::require_in_same_zone(ctx, who, patient)?;

    let treatment = if aid.care { give_care(ctx, who, patient)? } else { Some(treat(ctx, who, patient, &aid.injury)?) };
    let Some(Treatment { mut roll, seconds }) = treatment else { return Ok(()) };
    take_time(ctx, who, seconds)?;

    attempt::add_difficulty(ctx, &mut roll, aid.difficulty)?;
    let gear = gear::first_aid_kit(ctx, who, aid)?.map(|item| item.id).unwrap_or_default();
    gear::use_charge(ctx, who, &gear)?;
    attempt::begin(ctx, who, Attempt { gear, other: patient.id.clone(), ..roll })
}

/// Care for a day. There is no roll now for a patient who is only sick, since the carer rolls when the disease is due.
fn give_care(ctx: &mut Context, who: &Who, patient: &Who) -> Result<Option<Treatment>> {
    lookup::find_other(ctx, who, &patient.id)?;
    if conditions::has(ctx, patient, SICK)? {
        sickness::nurse(ctx, who, patient)?;
        if !ctx.part::<Conditions>(patient)?.conditions.iter().any(|it| injuries::of(it).is_some()) {
            return Ok(None);
        }
    }

    let now = clock::now(ctx)?;
    if now < stance(ctx, patient)?.cared_at {
        refuse_unless_forced!(ctx, who, "TOO_SOON.care-helps-once", name = patient.name);
    }
    edit_stance(ctx, patient, |stance| stance.cared_at = now.saturating_add(DAY))?;
    Ok(Some(Treatment { roll: attempt::new(HEALING, Purpose::Care(())), seconds: SHIFT }))
}

/// Treats the injury that is named. With none named, it gets a broken patient up, or else treats their worst injury.
fn treat(ctx: &mut Context, who: &Who, patient: &Who, name: &str) -> Result<Treatment> {
    if name.is_empty() && conditions::has(ctx, patient, BROKEN)? {
        let roll = Attempt { enough: 0, ..attempt::new(HEALING, Purpose::Treat(String::new())) };
        return Ok(Treatment { roll, seconds: ROUND });
    }
    let Some(injury) = find_treatable(ctx, patient, name.trim())? else {
        refuse!(FailedPrecondition, "UNHURT.not-broken-no", name = patient.name);
    };
    if injury.tended {
        refuse_unless_forced!(ctx, who, "TOO_SOON.make-death-save", name = patient.name);
    }

    let seconds = match ConditionKey(&injury.key) {
        CRACKED_SPINE => SHIFT,
        LICE => STRETCH,
        _ => injury.period.max(ROUND),
    };
    let lethality = injuries::of(&injury).and_then(|it| it.lethality);
    let mut roll = with_cue(attempt::new(HEALING, Purpose::Treat(injury.key.clone())), lethality.map(|_| Cue::LETHAL));
    attempt::add_modifier(ctx, &mut roll, "condition", &injury.key, lethality.map_or(0, |it| it.dice));
    Ok(Treatment { roll, seconds })
}

fn ends_when_treated(key: ConditionKey) -> bool {
    matches!(key, MORTAL_BURNS | LICE) || injuries::find(key).is_some_and(|it| it.heals == Heals::Treated)
}

/// The condition that is named, or else the most urgent one, of those that a Healing roll can help.
fn find_treatable(ctx: &Context, patient: &Who, name: &str) -> Result<Option<Condition>> {
    let is_due = |it: &Condition| injuries::of(it).is_some() && it.due_at.is_some();
    let is_meant = |it: &Condition| name.is_empty() || text::same_key(&it.key, name) || text::same_key(&it.label, name);
    let fits = |it: &&Condition| (ends_when_treated(ConditionKey(&it.key)) || is_due(it)) && is_meant(it);
    let all = &ctx.part::<Conditions>(patient)?.conditions;
    Ok(all.iter().filter(fits).min_by_key(|it| (it.tended, it.due_at.unwrap_or(u32::MAX))).cloned())
}

/// Work that takes longer than a round cannot be done in a fight, and keeps the healer busy until the time has passed.
fn take_time(ctx: &mut Context, who: &Who, seconds: u32) -> Result<()> {
    if seconds > ROUND && fight::includes(ctx, who)? {
        refuse_unless_forced!(ctx, who, "IN_FIGHT.takes-longer-than");
    }
    let now = clock::now(ctx)?;
    if now < stance(ctx, who)?.busy_until {
        refuse_unless_forced!(ctx, who, "TOO_SOON.still-busy-patient", name = who.name);
    }
    edit_stance(ctx, who, |stance| stance.busy_until = if seconds > ROUND { now.saturating_add(seconds) } else { 0 })
}

/// Reads the Healing roll for an injury. The key is empty for a roll to get a broken patient up.
pub(crate) fn resolve(ctx: &mut Context, who: &Who, patient: &Who, key: ConditionKey, successes: i32) -> Result<()> {
    let kind = if successes > 0 { "first-aid-given" } else { "first-aid-failed" };
    ctx.tell(Report::dice(kind, Some(who)).other(patient))?;

    match conditions::get(ctx, patient, key)? {
        Some(injury) if successes > 0 => improve(ctx, patient, &injury),
        Some(_) => conditions::edit(ctx, patient, key, |it| it.tended = it.period > 0 && key != LICE),
        None if key.0.is_empty() && successes > 0 => {
            conditions::end(ctx, patient, MORTAL_BURNS)?;
            healing::heal(ctx, patient, if conditions::has(ctx, patient, BROKEN)? { successes } else { 0 })
        }
        None => healing::refresh(ctx, patient),
    }
}

/// What a successful treatment does. A lethal injury's time limit grows by a step, and after a shift it is stable.
fn improve(ctx: &mut Context, patient: &Who, injury: &Condition) -> Result<()> {
    let key = ConditionKey(&injury.key);
    if key == CRACKED_SPINE {
        return conditions::edit(ctx, patient, key, |it| it.ends_at = it.due_at.take().or(it.ends_at));
    }

    let period = match injury.period {
        _ if ends_when_treated(key) => return conditions::end(ctx, patient, key),
        ROUND => STRETCH,
        STRETCH => SHIFT,
        _ => 0,
    };
    healing::schedule_death_save(ctx, patient, key, (period > 0).then_some(clock::after(ctx, period)?), period)
}

/// After a day of successful care, each injury heals a day sooner.
pub(crate) fn speed_up_healing(ctx: &mut Context, patient: &Who) -> Result<()> {
    let now = clock::now(ctx)?;
    ctx.change(patient, |all: &mut Conditions| {
        let injuries = all.conditions.iter_mut().filter(|it| injuries::of(it).is_some());
        injuries.for_each(|it| it.ends_at = it.ends_at.map(|end| end.saturating_sub(DAY).max(now)));
    })?;
    ctx.tell(Report::about("cared-for", patient))
}
