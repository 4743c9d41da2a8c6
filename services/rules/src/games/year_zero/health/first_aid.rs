//! The Healing skill: getting the broken up, treating an injury, and a day's care.

use super::injuries::CRACKED_SPINE;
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
    actions::pay(ctx, who, Action::Other, Speed::Slow)?;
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
        if injuries::all_of(ctx, patient)?.is_empty() {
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
    if injury.treated_at.is_some() {
        refuse!(FailedPrecondition, "TOO_SOON.being-treated");
    }

    let entry = injuries::find(ctx, &injury.key)?.unwrap_or_default();
    let roll = Attempt { injury_number: injury.number, ..attempt::new(HEALING, Purpose::Treat(injury.key.clone())) };
    let mut roll = with_cue(roll, entry.death_save.map(|_| Cue::LETHAL));
    let Condition { key, label, .. } = injury.clone();
    roll.modifiers.extend((entry.treatment != 0).then(|| Modifier {
        key,
        label,
        dice: entry.treatment,
        ..Modifier::default()
    }));
    Ok(Treatment { roll, seconds: treatment_time(&injury) })
}

fn treatment_time(injury: &Condition) -> u32 {
    match ConditionKey(&injury.key) {
        CRACKED_SPINE => SHIFT,
        LICE => STRETCH,
        _ => injury.period.max(ROUND),
    }
}

fn ends_when_treated(ctx: &Context, key: &str) -> Result<bool> {
    Ok(matches!(ConditionKey(key), MORTAL_BURNS | LICE) || injuries::find(ctx, key)?.is_some_and(|it| it.until_treated))
}

/// The condition that is named, or else the most urgent one, of those that a Healing roll can help.
fn find_treatable(ctx: &Context, patient: &Who, name: &str) -> Result<Option<Condition>> {
    let is_meant =
        |it: &&Condition| name.is_empty() || text::same_key(&it.key, name) || text::same_key(&it.label, name);
    let mut found = Vec::new();
    for it in ctx.part::<Conditions>(patient)?.conditions.iter().filter(is_meant) {
        let is_due = it.due_at.is_some() && injuries::find(ctx, &it.key)?.is_some();
        found.extend((is_due || ends_when_treated(ctx, &it.key)?).then(|| it.clone()));
    }
    Ok(found.into_iter().min_by_key(|it| (it.treated_at.is_some(), it.tended, it.due_at.unwrap_or(u32::MAX))))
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

/// Reads the Healing roll. `injury` is `None` for a roll to get a broken patient up, and holds none if that has healed.
pub(crate) fn resolve(
    ctx: &mut Context,
    who: &Who,
    patient: &Who,
    injury: Option<Option<Condition>>,
    successes: i32,
) -> Result<()> {
    let kind = if successes > 0 { "first-aid-given" } else { "first-aid-failed" };
    ctx.tell(Report::dice(kind, Some(who)).other(patient))?;

    match injury {
        Some(Some(injury)) if successes > 0 => begin_treatment(ctx, who, patient, &injury),
        Some(Some(injury)) => {
            conditions::edit_one(ctx, patient, &injury, |it| it.tended = it.period > 0 && it.key != LICE)
        }
        None if successes > 0 => {
            conditions::end(ctx, patient, MORTAL_BURNS)?;
            healing::heal(ctx, patient, if conditions::has(ctx, patient, BROKEN)? { successes } else { 0 })
        }
        _ => healing::refresh(ctx, patient),
    }
}

/// A treatment works only once its time has passed, so a death save can come first. A round's work is done at once.
fn begin_treatment(ctx: &mut Context, who: &Who, patient: &Who, injury: &Condition) -> Result<()> {
    let seconds = treatment_time(injury);
    if seconds <= ROUND {
        return finish_treatment(ctx, patient, injury);
    }
    let treated_at = Some(clock::after(ctx, seconds)?);
    conditions::edit_one(ctx, patient, injury, |it| {
        it.treated_at = it.treated_at.or(treated_at);
        it.carer.clone_from(&who.id);
    })?;
    ctx.tell(Report::about("treatment-begun", patient).fill("time", ctx.narrator().duration(seconds)))
}

/// A lethal injury's time limit grows by a step, and after a shift it is stable.
pub(super) fn finish_treatment(ctx: &mut Context, patient: &Who, injury: &Condition) -> Result<()> {
    conditions::edit_one(ctx, patient, injury, |it| (it.treated_at, it.carer) = Default::default())?;
    if !injury.carer.is_empty() && find_living(ctx, &injury.carer)?.is_none() {
        return ctx.tell(Report::about("treatment-unfinished", patient));
    }
    if injury.key == CRACKED_SPINE {
        return conditions::edit_one(ctx, patient, injury, |it| it.ends_at = it.due_at.take().or(it.ends_at));
    }
    if ends_when_treated(ctx, &injury.key)? {
        return conditions::end_one(ctx, patient, injury);
    }

    let longer = [STRETCH, SHIFT].into_iter().find(|limit| injury.period > 0 && *limit > injury.period);
    healing::schedule_death_save(ctx, patient, injury, longer.unwrap_or(0))
}

/// After a day of successful care, each injury heals a day sooner, but not before the shift of care is over.
pub(crate) fn speed_up_healing(ctx: &mut Context, patient: &Who) -> Result<()> {
    let over = clock::after(ctx, SHIFT)?;
    for injury in &injuries::all_of(ctx, patient)? {
        conditions::edit_one(ctx, patient, injury, |it| {
            it.ends_at = it.ends_at.map(|end| end.saturating_sub(DAY).max(end.min(over)))
        })?;
    }
    ctx.tell(Report::about("cared-for", patient))
}
